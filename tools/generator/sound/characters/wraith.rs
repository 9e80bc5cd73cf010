//! The wraith whispers and wails. It cannot be seen, so its sounds are how the player finds it.

use super::CharacterSounds;
use crate::sound::formant::{A, E, H, I, O, T, U, Voice, VoiceKey, whispered};
use crate::sound::signal::Sound;

const VOICE: Voice = Voice {
    seed: 10,
    hertz: 520.0,
    tract_length: 0.8,
    jitter: 0.003,
    growl: 0.0,
    breath: 0.5,
    vibrato: 0.035,
    overdrive: 1.6,
};

pub fn sounds() -> CharacterSounds {
    [(1, idle()), (3, alert()), (2, windup()), (2, pain()), (3, death())]
}

/// Three voices at once, a semitone and a tritone apart, which no throat could make.
fn wail(keys: &[VoiceKey]) -> Sound {
    let voices = [(10, 1.0, 1.0), (11, 1.06, 0.7), (12, 1.414, 0.5)].map(|(seed, ratio, amplitude)| {
        (0.0, amplitude, Voice { seed, hertz: ratio * VOICE.hertz, ..VOICE }.synthesise(keys))
    });
    Sound::mix(keys[keys.len() - 1].0 + 0.06, voices).overdrive(1.6).reverb(0.15, 0.3)
}

/// A sound is easiest to locate when it has a wide band, several sharp onsets and no echo.
fn idle() -> Sound {
    Voice { overdrive: 2.2, ..VOICE }.synthesise(&[
        (0.0, H, 1.0, 0.0),
        (0.015, whispered(A), 1.0, 0.9),
        (0.2, whispered(I), 1.0, 0.6),
        (0.26, T, 1.0, 0.0),
        (0.27, T, 1.0, 1.0),
        (0.36, T, 1.0, 0.8),
        (0.4, whispered(E), 1.0, 0.8),
        (0.5, whispered(E), 1.0, 0.0),
        (0.53, T, 1.0, 0.0),
        (0.54, T, 1.0, 1.0),
        (0.6, whispered(A), 1.0, 1.0),
        (0.8, whispered(O), 1.0, 0.7),
        (0.95, whispered(U), 1.0, 0.0),
    ])
}

fn alert() -> Sound {
    wail(&[(0.0, H, 0.7, 0.0), (0.06, U, 0.75, 0.9), (0.25, O, 1.1, 1.0), (0.45, U, 0.9, 0.9), (0.62, U, 0.7, 0.0)])
}

fn windup() -> Sound {
    wail(&[(0.0, H, 0.9, 0.0), (0.04, A, 1.0, 0.7), (0.25, E, 1.8, 1.0), (0.48, I, 3.1, 1.0), (0.52, I, 3.2, 0.0)])
}

fn pain() -> Sound {
    wail(&[(0.0, I, 1.9, 0.0), (0.015, I, 2.1, 1.0), (0.1, E, 1.5, 0.7), (0.19, H, 1.2, 0.0)])
}

fn death() -> Sound {
    wail(&[
        (0.0, I, 2.0, 0.0),
        (0.04, E, 2.3, 1.0),
        (0.35, A, 1.4, 0.8),
        (0.62, U, 0.6, 0.4),
        (0.72, whispered(U), 0.5, 0.3),
        (0.9, whispered(U), 0.5, 0.0),
    ])
}
