//! The serpent roars from a throat that is full of water.

use super::CharacterSounds;
use crate::sound::ambience::bubbles;
use crate::sound::formant::{A, E, H, I, O, R, U, Voice, VoiceKey};
use crate::sound::primitives::wet_hiss;
use crate::sound::signal::Sound;

const VOICE: Voice = Voice {
    seed: 11,
    hertz: 54.0,
    tract_length: 2.1,
    jitter: 0.09,
    growl: 0.5,
    breath: 0.5,
    vibrato: 0.08,
    overdrive: 4.5,
};

pub fn sounds() -> CharacterSounds {
    [(6, idle()), (4, alert()), (3, windup()), (4, pain()), (5, death())]
}

/// The gargle and the bubbles tell it from the brute, and give a small speaker something to play.
fn roar(seed: u64, keys: &[VoiceKey], [from_hertz, to_hertz]: [f32; 2]) -> Sound {
    let seconds = keys[keys.len() - 1].0;
    let layers = [
        (0.0, 1.0, VOICE.synthesise(keys).tremolo(13.0, 0.55)),
        (0.0, 0.55, bubbles(seed, seconds, (34.0 * seconds) as u32, [170.0, 760.0], 0.024)),
        (0.0, 0.3, wet_hiss(seed + 1, seconds, from_hertz, to_hertz)),
    ];
    Sound::mix(seconds + 0.1, layers).overdrive(2.4).reverb(0.2, 0.25)
}

fn idle() -> Sound {
    roar(760, &[(0.0, U, 0.6, 0.0), (0.3, O, 0.75, 0.4), (0.6, U, 0.6, 0.3), (0.9, U, 0.5, 0.0)], [500.0, 300.0])
}

fn alert() -> Sound {
    let keys = [(0.0, R, 0.7, 0.0), (0.12, O, 1.0, 0.8), (0.45, A, 1.8, 1.0), (0.95, A, 1.5, 1.0), (1.35, U, 0.7, 0.0)];
    roar(762, &keys, [1700.0, 700.0])
}

fn windup() -> Sound {
    let keys = [(0.0, U, 0.8, 0.0), (0.06, O, 0.9, 0.8), (0.35, A, 1.7, 1.0), (0.58, I, 2.9, 1.0), (0.65, I, 3.0, 0.0)];
    roar(764, &keys, [700.0, 2700.0])
}

fn pain() -> Sound {
    roar(766, &[(0.0, A, 2.0, 0.0), (0.03, E, 2.8, 1.0), (0.2, A, 1.8, 0.9), (0.4, O, 1.0, 0.0)], [1900.0, 800.0])
}

/// Only bubbles are left when it has sunk.
fn death() -> Sound {
    let keys = [
        (0.0, A, 1.6, 0.0),
        (0.08, E, 2.9, 1.0),
        (0.55, A, 2.3, 1.0),
        (1.05, O, 1.2, 0.8),
        (1.45, U, 0.6, 0.4),
        (1.7, H, 0.4, 0.0),
    ];
    let sinking = roar(768, &keys, [1700.0, 400.0]).low_pass_sweep(&[(0.0, 2500.0), (0.7, 2000.0), (1.8, 250.0)]);
    Sound::mix(2.2, [(0.0, 1.0, sinking), (1.3, 0.5, bubbles(770, 0.9, 14, [110.0, 420.0], 0.035))])
}
