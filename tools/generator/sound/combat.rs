//! Sound effects for the knife, the machine gun, what is thrown or spat, and blows to a boss.

use super::ambience::bubbles;
use super::primitives::{clack, grit, scrape, wet_hiss};
use super::signal::Sound;
use super::weapons::{gunshot, hit};
use crate::noise::Rng;

/// Each sound with the stride that its treble allows.
pub fn all() -> Vec<(&'static str, usize, Sound)> {
    vec![
        ("stab", 2, stab()),
        ("machine-gun", 1, machine_gun()),
        ("bounce", 2, bounce()),
        ("explosion", 3, explosion()),
        ("fire-pot", 2, fire_pot()),
        ("spit", 2, spit()),
        ("clang", 2, clang()),
        ("glass", 1, glass()),
    ]
}

/// The blade cuts cloth, lands, and is drawn out.
fn stab() -> Sound {
    let layers = [
        (0.0, 0.7, scrape(800, 0.05, 3800.0, 2000.0)),
        (0.025, 1.0, hit().low_pass(900.0)),
        (0.1, 0.3, wet_hiss(801, 0.14, 800.0, 2400.0)),
    ];
    Sound::mix(0.26, layers)
}

/// The shot has all but died away after 90 ms, so that those of a burst stay distinct.
fn machine_gun() -> Sound {
    let layers = [
        (0.0, 1.0, gunshot(810, 0.17, 0.6, 680.0).envelope(&[(0.0, 1.0), (0.035, 1.0), (0.085, 0.25), (0.17, 0.05)])),
        (0.0, 0.35, Sound::thump(105.0, 0.02)),
        (0.045, 0.2, clack(815, 1250.0, 0.007)),
    ];
    Sound::mix(0.17, layers)
}

/// A hollow iron ball on stone.
fn bounce() -> Sound {
    let layers =
        [(0.0, 1.0, clack(820, 640.0, 0.022)), (0.0, 0.7, Sound::thump(170.0, 0.014)), (0.005, 0.25, grit(821, 0.03))];
    Sound::mix(0.18, layers).overdrive(1.5)
}

fn explosion() -> Sound {
    let cutoff = [(0.0, 5000.0), (0.12, 1500.0), (0.5, 450.0), (1.3, 140.0)];
    let layers = [
        (0.0, 0.9, Sound::noise_burst(830, 0.015)),
        (0.0, 1.0, Sound::noise_burst(831, 0.24).low_pass_sweep(&cutoff)),
        (0.0, 0.7, Sound::thump(44.0, 0.13)),
        (0.04, 0.4, Sound::noise_burst(832, 0.36).low_pass(150.0).tremolo(9.0, 0.4)),
    ];
    let blast = Sound::mix(1.3, layers).overdrive(5.0).reverb(0.28, 0.3);
    let rubble = Sound::crackle(833, 1.0, 70.0).band_pass(1600.0, 2.5).decay(0.4);
    Sound::mix(1.3, [(0.0, 1.0, blast), (0.28, 0.2, rubble)]).overdrive(2.4)
}

/// Pieces of something brittle, which land ever more thinly and faintly. `decay` is how long each one rings.
fn shards(seed: u64, seconds: f32, count: u64, [low, high]: [f32; 2], decay: f32) -> Sound {
    let mut rng = Rng::new(seed);
    let shard = |index| {
        let progress = index as f32 / count as f32;
        let amplitude = (1.0 - 0.8 * progress) * rng.range(0.4, 1.0);
        (0.85 * seconds * progress * progress, amplitude, clack(seed + index, rng.range(low, high), decay))
    };
    Sound::mix(seconds, (0..count).map(shard))
}

fn fire_pot() -> Sound {
    let flaring = [(0.0, 0.0), (0.16, 1.0), (0.35, 0.6), (0.72, 0.1)];
    let flame = Sound::noise(840, 0.72).low_pass_sweep(&[(0.0, 200.0), (0.18, 1500.0), (0.72, 350.0)]);
    let layers = [
        (0.0, 1.0, shards(841, 0.25, 11, [750.0, 2100.0], 0.008)),
        (0.0, 0.6, Sound::modal(&[(310.0, 0.018, 1.0), (545.0, 0.012, 0.7)])),
        (0.08, 0.9, flame.tremolo(17.0, 0.3).envelope(&flaring)),
        (0.25, 0.3, Sound::crackle(855, 0.55, 45.0).band_pass(2200.0, 1.3)),
    ];
    Sound::mix(0.8, layers).overdrive(1.8)
}

fn spit() -> Sound {
    let layers = [
        (0.0, 0.9, Sound::sine(&[(0.0, 140.0), (0.09, 480.0)]).decay(0.025)),
        (0.02, 1.0, wet_hiss(860, 0.3, 3400.0, 1100.0).decay(0.14)),
        (0.04, 0.35, bubbles(861, 0.25, 9, [600.0, 1700.0], 0.009)),
    ];
    Sound::mix(0.32, layers).overdrive(2.0)
}

/// Thick plate rings on one pitch, where a ricochet whines and falls.
fn clang() -> Sound {
    let modes = [(587.0, 0.12, 0.8), (941.0, 0.1, 1.0), (1523.0, 0.09, 0.9), (2210.0, 0.06, 0.7), (3370.0, 0.04, 0.6)];
    Sound::mix(0.36, [(0.0, 1.0, clack(865, 1650.0, 0.008)), (0.0, 0.9, Sound::modal(&modes))]).overdrive(1.8)
}

fn glass() -> Sound {
    let layers = [
        (0.0, 0.5, Sound::thump(120.0, 0.03)),
        (0.0, 0.9, Sound::noise_burst(870, 0.07).high_pass(2400.0)),
        (0.0, 0.7, shards(871, 0.3, 7, [900.0, 1900.0], 0.05)),
        (0.02, 1.0, shards(880, 0.73, 34, [2100.0, 3450.0], 0.03)),
    ];
    Sound::mix(0.75, layers).overdrive(1.8)
}
