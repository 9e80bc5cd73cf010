//! The voices of the player and the first five characters: grunts, and cries of alert, pain and death.

use super::formant::{A, E, H, I, J, L, M, N, O, Phoneme, R, T, U, UH, Voice, VoiceKey};
use super::signal::Sound;

const REVERB_TAIL_SECONDS: f32 = 0.1;

const PLAYER_VOICE: Voice = Voice {
    seed: 1,
    hertz: 118.0,
    tract_length: 1.02,
    jitter: 0.03,
    growl: 0.15,
    breath: 0.12,
    vibrato: 0.0,
    overdrive: 1.8,
};

pub fn jump_grunt() -> Sound {
    PLAYER_VOICE.synthesise(&[
        (0.0, H, 1.0, 0.0),
        (0.03, H, 1.1, 0.6),
        (0.06, UH, 1.3, 1.0),
        (0.13, UH, 1.4, 0.8),
        (0.17, M, 1.1, 0.0),
    ])
}

pub fn pain_grunt() -> Sound {
    PLAYER_VOICE.synthesise(&[
        (0.0, UH, 1.5, 0.0),
        (0.02, A, 1.7, 1.0),
        (0.12, UH, 1.35, 0.9),
        (0.24, U, 0.8, 0.4),
        (0.29, H, 0.7, 0.3),
        (0.39, H, 0.7, 0.0),
    ])
}

pub struct CharacterVoice {
    pub voice: Voice,
    alert: Vec<VoiceKey>,
    pain: Vec<VoiceKey>,
    death: Vec<VoiceKey>,
}

pub fn all() -> Vec<(String, Sound)> {
    let mut sounds = Vec::new();
    for (number, character) in (1..).zip([soldier(), civilian(), brute(), swordsman(), goblin()]) {
        let CharacterVoice { voice, alert, pain, death } = character;
        for (name, keys) in [("alert", alert), ("pain", pain), ("death", death)] {
            sounds.push((format!("{name}{number}"), cry(&voice, &keys)));
        }
    }
    sounds
}

/// An utterance with a short echo after it.
pub fn cry(voice: &Voice, keys: &[VoiceKey]) -> Sound {
    let seconds = keys[keys.len() - 1].0 + REVERB_TAIL_SECONDS;
    Sound::mix(seconds, [(0.0, 1.0, voice.synthesise(keys))]).reverb(0.08, 0.16)
}

/// Short syllables one after another, as in a laugh or a last rattle: one for each pitch.
pub fn syllables(start: f32, syllable_seconds: f32, vowel: Phoneme, pitches: &[f32], loudness: f32) -> Vec<VoiceKey> {
    let syllable = |(index, &pitch): (usize, &f32)| {
        let time_at = |fraction: f32| start + (index as f32 + fraction) * syllable_seconds;
        [
            (time_at(0.0), J, pitch, 0.0),
            (time_at(0.15), J, pitch, 0.5 * loudness),
            (time_at(0.35), vowel, 1.08 * pitch, loudness),
            (time_at(0.7), vowel, 0.92 * pitch, 0.7 * loudness),
            (time_at(0.95), vowel, 0.8 * pitch, 0.0),
        ]
    };
    pitches.iter().enumerate().flat_map(syllable).collect()
}

/// The soldier has a parade-ground bark: "¡Alto!"
pub fn soldier() -> CharacterVoice {
    CharacterVoice {
        voice: Voice {
            seed: 2,
            hertz: 145.0,
            tract_length: 1.0,
            jitter: 0.02,
            growl: 0.15,
            breath: 0.08,
            vibrato: 0.0,
            overdrive: 2.4,
        },
        alert: vec![
            (0.0, A, 1.1, 0.0),
            (0.03, A, 1.35, 1.0),
            (0.17, A, 1.6, 1.0),
            (0.24, L, 1.5, 0.8),
            (0.29, L, 1.4, 0.0),
            (0.34, T, 1.4, 0.0),
            (0.35, T, 1.4, 0.7),
            (0.38, O, 1.35, 1.0),
            (0.5, O, 1.05, 0.8),
            (0.6, O, 0.8, 0.0),
        ],
        pain: vec![
            (0.0, UH, 1.3, 0.0),
            (0.02, A, 1.65, 1.0),
            (0.13, UH, 1.35, 0.9),
            (0.24, J, 0.9, 0.4),
            (0.32, J, 0.8, 0.0),
        ],
        death: vec![
            (0.0, UH, 1.3, 0.0),
            (0.04, A, 1.8, 1.0),
            (0.25, A, 2.05, 1.0),
            (0.55, A, 1.5, 0.8),
            (0.8, UH, 0.9, 0.5),
            (0.98, O, 0.45, 0.3),
            (1.05, H, 0.4, 0.25),
            (1.2, H, 0.4, 0.0),
        ],
    }
}

/// The civilian's voice is high and frightened: "¡No, no!" and "¡Ay!"
pub fn civilian() -> CharacterVoice {
    CharacterVoice {
        voice: Voice {
            seed: 3,
            hertz: 225.0,
            tract_length: 0.88,
            jitter: 0.008,
            growl: 0.0,
            breath: 0.1,
            vibrato: 0.03,
            overdrive: 1.4,
        },
        alert: vec![
            (0.0, N, 1.0, 0.0),
            (0.05, N, 1.1, 0.8),
            (0.1, O, 1.4, 1.0),
            (0.2, O, 1.25, 0.8),
            (0.26, N, 1.1, 0.6),
            (0.31, N, 1.2, 0.8),
            (0.37, O, 1.65, 1.0),
            (0.55, O, 1.4, 0.8),
            (0.7, U, 1.0, 0.0),
        ],
        pain: vec![
            (0.0, A, 1.3, 0.0),
            (0.025, A, 1.7, 1.0),
            (0.13, A, 1.75, 1.0),
            (0.24, I, 1.35, 0.7),
            (0.34, I, 1.1, 0.0),
        ],
        death: vec![
            (0.0, A, 1.4, 0.0),
            (0.06, A, 2.1, 1.0),
            (0.35, A, 2.3, 1.0),
            (0.65, E, 1.8, 0.8),
            (0.9, I, 1.2, 0.45),
            (1.02, H, 0.9, 0.25),
            (1.2, H, 0.9, 0.0),
        ],
    }
}

/// The brute roars from a chest half as big again as a man's.
pub fn brute() -> CharacterVoice {
    let last_roar = vec![
        (0.0, U, 1.0, 0.0),
        (0.07, A, 1.7, 1.0),
        (0.35, A, 1.55, 1.0),
        (0.7, O, 1.0, 0.8),
        (0.9, U, 0.65, 0.5),
        (0.97, U, 0.6, 0.0),
    ];
    CharacterVoice {
        voice: Voice {
            seed: 4,
            hertz: 78.0,
            tract_length: 1.45,
            jitter: 0.11,
            growl: 0.55,
            breath: 0.35,
            vibrato: 0.04,
            overdrive: 4.5,
        },
        alert: vec![
            (0.0, R, 0.6, 0.0),
            (0.08, R, 0.75, 0.7),
            (0.2, O, 1.1, 0.9),
            (0.36, A, 1.55, 1.0),
            (0.62, A, 1.35, 1.0),
            (0.8, UH, 0.85, 0.5),
            (0.92, H, 0.6, 0.0),
        ],
        pain: vec![
            (0.0, UH, 1.2, 0.0),
            (0.03, E, 1.9, 1.0),
            (0.16, A, 1.45, 0.9),
            (0.3, R, 0.8, 0.5),
            (0.42, H, 0.7, 0.0),
        ],
        death: [last_roar, syllables(0.98, 0.15, U, &[0.7, 0.55, 0.45], 0.5)].concat(),
    }
}

/// The swordsman has a low, cold voice: "¡Muere!"
fn swordsman() -> CharacterVoice {
    let groan = vec![
        (0.0, N, 1.3, 0.0),
        (0.04, E, 1.9, 1.0),
        (0.2, O, 1.75, 1.0),
        (0.55, O, 1.25, 0.8),
        (0.75, U, 0.8, 0.5),
        (0.82, U, 0.7, 0.0),
    ];
    CharacterVoice {
        voice: Voice {
            seed: 5,
            hertz: 102.0,
            tract_length: 1.13,
            jitter: 0.035,
            growl: 0.3,
            breath: 0.2,
            vibrato: 0.01,
            overdrive: 2.0,
        },
        alert: vec![
            (0.0, M, 0.9, 0.0),
            (0.06, M, 1.0, 0.8),
            (0.13, U, 1.2, 0.9),
            (0.21, E, 1.55, 1.0),
            (0.37, E, 1.5, 1.0),
            (0.41, R, 1.3, 0.4),
            (0.46, E, 1.2, 0.9),
            (0.6, E, 0.9, 0.6),
            (0.7, E, 0.7, 0.0),
        ],
        pain: vec![
            (0.0, T, 1.4, 0.0),
            (0.015, T, 1.4, 0.5),
            (0.05, E, 1.75, 1.0),
            (0.15, E, 1.5, 0.8),
            (0.24, N, 1.0, 0.7),
            (0.33, N, 0.8, 0.0),
        ],
        death: [groan, syllables(0.84, 0.19, UH, &[0.9, 0.6], 0.35)].concat(),
    }
}

/// The goblin cackles and squeals.
pub fn goblin() -> CharacterVoice {
    let squeal =
        vec![(0.0, I, 1.2, 0.0), (0.04, I, 2.0, 1.0), (0.2, E, 2.3, 1.0), (0.45, A, 1.4, 0.8), (0.56, A, 1.0, 0.0)];
    CharacterVoice {
        voice: Voice {
            seed: 6,
            hertz: 390.0,
            tract_length: 0.62,
            jitter: 0.04,
            growl: 0.35,
            breath: 0.15,
            vibrato: 0.06,
            overdrive: 2.6,
        },
        alert: syllables(0.0, 0.115, E, &[1.15, 1.5, 1.42, 1.3, 1.15, 1.0], 1.0),
        pain: vec![
            (0.0, I, 1.3, 0.0),
            (0.02, I, 1.8, 1.0),
            (0.09, E, 2.2, 1.0),
            (0.19, A, 1.3, 0.6),
            (0.25, J, 1.0, 0.0),
        ],
        death: [squeal, syllables(0.57, 0.1, O, &[1.0, 0.8, 0.62, 0.45], 0.4)].concat(),
    }
}
