//! The watchman is a giant with a hollow, chanting voice, a ring of keys and a whistle.

use super::CharacterSounds;
use crate::noise::Rng;
use crate::sound::formant::{A, E, H, M, N, O, R, T, U, UH, Voice, VoiceKey};
use crate::sound::primitives::clack;
use crate::sound::signal::Sound;

const VOICE: Voice = Voice {
    seed: 12,
    hertz: 82.0,
    tract_length: 1.35,
    jitter: 0.006,
    growl: 0.25,
    breath: 0.08,
    vibrato: 0.015,
    overdrive: 2.4,
};

pub fn sounds() -> CharacterSounds {
    [(2, idle()), (3, alert()), (4, windup()), (4, pain()), (4, death())]
}

/// An echo after 6 ms makes the voice hollow, as if it came down a pipe.
fn call(keys: &[VoiceKey]) -> Sound {
    let voice = VOICE.synthesise(keys);
    let layers = [(0.0, 1.0, voice.clone()), (0.006, 0.7, voice)];
    Sound::mix(keys[keys.len() - 1].0 + 0.12, layers).overdrive(1.8).reverb(0.22, 0.35)
}

/// His keys are large, so they ring lower than those that the player finds.
fn jangle(seed: u64, count: u64) -> Sound {
    let mut rng = Rng::new(seed);
    let key = |index| {
        let start = 0.045 * index as f32 + rng.range(0.0, 0.03);
        (start, rng.range(0.4, 1.0), clack(seed + index, rng.range(1150.0, 2300.0), 0.04))
    };
    Sound::mix(0.045 * count as f32 + 0.2, (0..count).map(key))
}

/// The call falls by a minor third, as a street cry does.
fn idle() -> Sound {
    let keys =
        [(0.0, M, 1.1, 0.0), (0.12, O, 1.19, 0.8), (0.36, O, 1.19, 0.8), (0.46, U, 1.0, 0.7), (0.8, U, 0.98, 0.0)];
    Sound::mix(1.2, [(0.0, 1.0, jangle(780, 8)), (0.28, 0.7, call(&keys))])
}

/// He blows his whistle and cries "¡Sereno!"
fn alert() -> Sound {
    let blowing = [(0.0, 0.0), (0.02, 1.0), (0.1, 1.0), (0.12, 0.0), (0.16, 0.0), (0.18, 1.0), (0.46, 1.0), (0.5, 0.0)];
    let pipe = |hertz: f32| {
        Sound::sine(&[(0.0, 0.95 * hertz), (0.04, hertz), (0.5, hertz)]).tremolo(31.0, 0.6).envelope(&blowing)
    };
    let keys = [
        (0.0, T, 1.3, 0.0),
        (0.05, T, 1.3, 0.6),
        (0.1, E, 1.5, 0.9),
        (0.2, R, 1.5, 0.4),
        (0.27, E, 2.0, 1.0),
        (0.62, E, 2.0, 1.0),
        (0.7, N, 1.8, 0.7),
        (0.78, O, 1.68, 1.0),
        (1.05, O, 1.66, 0.9),
        (1.22, U, 1.4, 0.0),
    ];
    Sound::mix(1.8, [(0.0, 0.6, pipe(1870.0)), (0.0, 0.5, pipe(2140.0)), (0.46, 1.0, call(&keys))])
}

fn windup() -> Sound {
    let keys = [(0.0, H, 1.0, 0.0), (0.05, U, 1.0, 0.9), (0.3, O, 1.5, 1.0), (0.5, A, 2.25, 1.0), (0.56, A, 2.3, 0.0)];
    Sound::mix(0.68, [(0.0, 0.7, jangle(790, 3)), (0.0, 1.0, call(&keys))])
}

fn pain() -> Sound {
    let keys = [(0.0, UH, 1.5, 0.0), (0.03, O, 1.9, 1.0), (0.18, O, 1.4, 0.8), (0.32, M, 1.0, 0.0)];
    Sound::mix(0.44, [(0.0, 1.0, call(&keys)), (0.04, 0.5, jangle(794, 3))])
}

/// He groans until his breath is gone, and then he falls on his keys.
fn death() -> Sound {
    let keys = [
        (0.0, UH, 1.5, 0.0),
        (0.1, A, 2.2, 1.0),
        (0.6, A, 2.0, 1.0),
        (1.15, O, 1.4, 0.8),
        (1.65, U, 0.9, 0.5),
        (2.0, M, 0.55, 0.3),
        (2.2, H, 0.4, 0.0),
    ];
    let layers = [(0.0, 1.0, call(&keys)), (2.1, 0.7, Sound::thump(52.0, 0.08)), (2.12, 0.6, jangle(798, 5))];
    Sound::mix(2.65, layers)
}
