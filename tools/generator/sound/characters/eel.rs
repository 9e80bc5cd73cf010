//! The eel has no voice: it hisses, gurgles and snaps.

use super::CharacterSounds;
use crate::sound::ambience::bubbles;
use crate::sound::primitives::wet_hiss;
use crate::sound::signal::Sound;

pub fn sounds() -> CharacterSounds {
    [(4, idle()), (2, alert()), (2, windup()), (2, pain()), (3, death())]
}

/// Jaws that shut on nothing.
fn snap(seed: u64) -> Sound {
    let layers = [
        (0.0, 1.0, Sound::noise_burst(seed, 0.006).band_pass(2300.0, 1.0)),
        (0.0, 0.9, Sound::modal(&[(520.0, 0.014, 1.0), (1240.0, 0.009, 0.8)])),
    ];
    Sound::mix(0.08, layers).overdrive(3.0)
}

fn idle() -> Sound {
    let layers =
        [(0.0, 1.0, bubbles(710, 0.55, 16, [240.0, 720.0], 0.02)), (0.05, 0.25, wet_hiss(711, 0.45, 900.0, 1500.0))];
    Sound::mix(0.55, layers).overdrive(1.5)
}

fn alert() -> Sound {
    let layers =
        [(0.0, 0.7, bubbles(712, 0.25, 12, [300.0, 900.0], 0.015)), (0.04, 1.0, wet_hiss(713, 0.5, 3300.0, 2200.0))];
    Sound::mix(0.55, layers).overdrive(3.0)
}

fn windup() -> Sound {
    let layers = [(0.0, 1.0, snap(714)), (0.09, 1.0, snap(715)), (0.12, 1.0, wet_hiss(716, 0.28, 1200.0, 3600.0))];
    Sound::mix(0.4, layers).overdrive(3.5)
}

fn pain() -> Sound {
    let layers = [
        (0.0, 0.8, snap(717)),
        (0.0, 1.0, wet_hiss(718, 0.2, 3600.0, 1300.0)),
        (0.03, 0.6, bubbles(719, 0.2, 6, [500.0, 1200.0], 0.012)),
    ];
    Sound::mix(0.24, layers).overdrive(2.0)
}

fn death() -> Sound {
    let layers = [
        (0.0, 1.0, wet_hiss(720, 0.45, 2700.0, 600.0)),
        (0.15, 0.8, bubbles(721, 0.3, 14, [380.0, 900.0], 0.016)),
        (0.38, 0.6, bubbles(722, 0.36, 7, [150.0, 380.0], 0.026)),
    ];
    Sound::mix(0.75, layers).overdrive(1.8)
}
