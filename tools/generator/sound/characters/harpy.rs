//! The harpy screeches like a gull, but hoarsely and over wingbeats, so that it is not taken for one.

use super::CharacterSounds;
use crate::sound::ambience::gull_cry;
use crate::sound::primitives::scrape;
use crate::sound::signal::{Layer, Sound};

pub fn sounds() -> CharacterSounds {
    [(2, idle()), (2, alert()), (2, windup()), (2, pain()), (2, death())]
}

fn rasp(cry: Sound) -> Sound {
    cry.tremolo(147.0, 0.8).overdrive(3.0).high_pass(700.0)
}

fn screech(start: f32, seconds: f32, hertz: f32, amplitude: f32) -> Layer {
    (start, amplitude, rasp(gull_cry(seconds, hertz)))
}

fn wingbeat(seed: u64, start: f32, amplitude: f32) -> Layer {
    (start, amplitude, scrape(seed, 0.11, 620.0, 190.0))
}

fn idle() -> Sound {
    let layers = [
        wingbeat(700, 0.0, 0.8),
        screech(0.08, 0.07, 930.0, 0.7),
        screech(0.18, 0.09, 860.0, 0.6),
        wingbeat(701, 0.26, 0.8),
    ];
    Sound::mix(0.42, layers)
}

fn alert() -> Sound {
    let layers = [screech(0.0, 0.15, 1150.0, 0.9), screech(0.17, 0.38, 1330.0, 1.0), wingbeat(702, 0.1, 0.4)];
    Sound::mix(0.6, layers).reverb(0.08, 0.16)
}

/// The cries quicken and climb as it starts its dive.
fn windup() -> Sound {
    let cries = [(0.0, 0.09, 950.0), (0.09, 0.08, 1120.0), (0.17, 0.07, 1300.0), (0.24, 0.16, 1560.0)];
    let cries = cries.map(|(start, seconds, hertz)| screech(start, seconds, hertz, 1.0));
    Sound::mix(0.42, cries.into_iter().chain([(0.0, 0.4, scrape(703, 0.42, 500.0, 2600.0))])).overdrive(1.5)
}

fn pain() -> Sound {
    Sound::mix(0.22, [screech(0.0, 0.18, 1620.0, 1.0), wingbeat(704, 0.08, 0.5)])
}

fn death() -> Sound {
    let layers = [
        screech(0.0, 0.34, 1480.0, 1.0),
        screech(0.33, 0.16, 940.0, 0.6),
        screech(0.5, 0.17, 620.0, 0.35),
        wingbeat(705, 0.24, 0.5),
        wingbeat(706, 0.38, 0.4),
        wingbeat(707, 0.56, 0.3),
    ];
    Sound::mix(0.72, layers).reverb(0.08, 0.16)
}
