//! The grenadier is a gruff man, with a smoker's cough.

use super::CharacterSounds;
use crate::sound::formant::{A, E, H, J, M, O, R, U, UH, Voice};
use crate::sound::primitives::scrape;
use crate::sound::signal::Sound;
use crate::sound::voices::{cry, syllables};

const VOICE: Voice = Voice {
    seed: 8,
    hertz: 92.0,
    tract_length: 1.06,
    jitter: 0.09,
    growl: 0.6,
    breath: 0.45,
    vibrato: 0.0,
    overdrive: 3.4,
};

pub fn sounds() -> CharacterSounds {
    [(3, idle()), (3, alert()), (2, windup()), (3, pain()), (3, death())]
}

fn idle() -> Sound {
    let cough = |start: f32, loudness: f32| {
        [
            (start, H, 1.4, 0.0),
            (start + 0.01, H, 1.4, loudness),
            (start + 0.05, UH, 1.3, 0.8 * loudness),
            (start + 0.17, H, 0.8, 0.0),
        ]
    };
    cry(&Voice { overdrive: 2.0, ..VOICE }, &[cough(0.0, 1.0), cough(0.21, 0.7)].concat())
}

/// He laughs from the belly.
fn alert() -> Sound {
    cry(&VOICE, &syllables(0.0, 0.2, O, &[1.7, 1.45, 1.15], 1.0)).overdrive(1.4)
}

/// A match is struck, the fuse sputters, and he heaves.
fn windup() -> Sound {
    let burning = [(0.0, 0.0), (0.03, 1.0), (0.3, 0.8), (0.52, 0.3)];
    let grunt =
        VOICE.synthesise(&[(0.0, M, 1.0, 0.0), (0.04, UH, 1.2, 0.9), (0.16, A, 1.7, 1.0), (0.22, U, 1.75, 0.0)]);
    let layers = [
        (0.0, 0.9, scrape(730, 0.08, 1100.0, 3000.0)),
        (0.08, 0.6, Sound::noise(731, 0.52).band_pass(3500.0, 2.5).envelope(&burning)),
        (0.08, 0.9, Sound::crackle(732, 0.52, 150.0).band_pass(2600.0, 2.0).envelope(&burning)),
        (0.35, 1.0, grunt),
    ];
    Sound::mix(0.6, layers).overdrive(3.0)
}

fn pain() -> Sound {
    cry(
        &VOICE,
        &[(0.0, U, 1.3, 0.0), (0.02, O, 1.6, 1.0), (0.1, U, 1.1, 0.8), (0.15, H, 0.9, 0.5), (0.22, H, 0.8, 0.0)],
    )
}

fn death() -> Sound {
    let keys = [
        (0.0, UH, 1.3, 0.0),
        (0.04, A, 1.9, 1.0),
        (0.24, E, 1.6, 1.0),
        (0.42, R, 1.0, 0.8),
        (0.58, J, 0.6, 0.5),
        (0.75, J, 0.5, 0.0),
    ];
    cry(&VOICE, &keys)
}
