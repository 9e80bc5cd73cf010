//! The sniper is a quiet man, who hums and hardly opens his mouth.

use super::CharacterSounds;
use crate::sound::formant::{A, E, H, I, M, N, O, T, UH, Voice};
use crate::sound::primitives::{clack, scrape};
use crate::sound::signal::Sound;
use crate::sound::voices::cry;

const VOICE: Voice = Voice {
    seed: 9,
    hertz: 128.0,
    tract_length: 0.95,
    jitter: 0.008,
    growl: 0.0,
    breath: 0.3,
    vibrato: 0.0,
    overdrive: 1.0,
};

pub fn sounds() -> CharacterSounds {
    [(4, idle()), (2, alert()), (2, windup()), (2, pain()), (3, death())]
}

fn idle() -> Sound {
    let keys = [
        (0.0, M, 1.25, 0.0),
        (0.05, M, 1.33, 1.0),
        (0.18, M, 1.33, 0.8),
        (0.23, M, 1.12, 0.2),
        (0.28, M, 1.0, 0.9),
        (0.48, M, 1.0, 0.0),
    ];
    cry(&VOICE, &keys).decay(0.25)
}

/// He says "Te veo" in a level voice, which is compressed to carry as far as a shout.
fn alert() -> Sound {
    let keys = [
        (0.0, T, 1.0, 0.0),
        (0.01, T, 1.0, 0.7),
        (0.05, E, 1.05, 0.9),
        (0.11, E, 1.0, 0.8),
        (0.16, M, 0.95, 0.3),
        (0.22, E, 1.15, 1.0),
        (0.31, E, 1.1, 1.0),
        (0.38, O, 0.9, 0.9),
        (0.48, O, 0.8, 0.0),
    ];
    cry(&Voice { overdrive: 2.4, ..VOICE }, &keys).overdrive(1.2)
}

/// No other character makes a pure tone that rises. It stays under 3 kHz, since distance takes the treble off.
fn windup() -> Sound {
    let ring = |ratio: f32| {
        Sound::sine(&[(0.0, 1300.0 * ratio), (0.5, 1850.0 * ratio), (0.88, 2900.0 * ratio)]).envelope(&[
            (0.0, 0.0),
            (0.06, 0.55),
            (0.88, 1.0),
        ])
    };
    let bolt = [
        (0.0, 0.9, clack(740, 1750.0, 0.01)),
        (0.01, 0.25, scrape(741, 0.07, 2000.0, 3200.0)),
        (0.08, 1.0, clack(742, 1250.0, 0.016)),
    ];
    // The two tones beat, faster as they rise.
    let layers = [(0.0, 1.0, Sound::mix(0.2, bolt).overdrive(4.0)), (0.12, 0.55, ring(1.0)), (0.12, 0.15, ring(1.008))];
    Sound::mix(1.0, layers)
}

/// He sucks air through his teeth.
fn pain() -> Sound {
    cry(
        &VOICE,
        &[(0.0, N, 1.4, 0.0), (0.015, I, 1.55, 1.0), (0.06, N, 1.2, 0.7), (0.09, T, 1.0, 0.7), (0.19, T, 1.0, 0.0)],
    )
}

/// He gasps, and sighs.
fn death() -> Sound {
    let keys = [
        (0.0, H, 1.4, 0.0),
        (0.03, A, 1.6, 1.0),
        (0.1, H, 1.5, 0.5),
        (0.15, H, 1.2, 0.0),
        (0.24, UH, 1.1, 0.6),
        (0.42, H, 0.7, 0.5),
        (0.65, H, 0.6, 0.0),
    ];
    cry(&VOICE, &keys)
}
