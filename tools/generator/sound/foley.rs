//! Sound effects for movement, and for what the player handles.

use super::primitives::{clack, grit, scrape};
use super::signal::Sound;
use super::{voices, weapons};
use crate::noise::Rng;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("step1", step(70, 1.0)),
        ("step2", step(80, 0.86)),
        ("jump", jump()),
        ("land", land()),
        ("door", door()),
        ("switch", switch()),
        ("pickup", pickup()),
        ("hurt", hurt()),
        ("swing", swing()),
        ("splash", splash()),
        ("stomp", stomp()),
        ("click", click()),
    ]
}

/// A boot on flagstones: heel, then sole.
fn step(seed: u64, pitch: f32) -> Sound {
    let sole = 0.055 / pitch;
    let layers = [
        (0.0, 0.7, Sound::thump(90.0 * pitch, 0.012)),
        (0.0, 1.0, Sound::noise_burst(seed, 0.007).band_pass(520.0 * pitch, 1.3)),
        (0.0, 0.3, Sound::noise_burst(seed + 1, 0.003).high_pass(2000.0)),
        (sole, 0.35, Sound::noise_burst(seed + 2, 0.012).band_pass(950.0 * pitch, 1.0)),
        (sole, 0.14, grit(seed + 3, 0.035)),
    ];
    Sound::mix(0.24, layers).reverb(0.05, 0.08)
}

fn jump() -> Sound {
    Sound::mix(
        0.3,
        [(0.0, 0.45, step(90, 1.1)), (0.02, 1.0, voices::jump_grunt()), (0.03, 0.12, scrape(95, 0.24, 900.0, 2600.0))],
    )
}

fn land() -> Sound {
    let layers = [
        (0.0, 1.0, Sound::thump(62.0, 0.04)),
        (0.0, 0.9, step(100, 0.75)),
        (0.03, 0.8, step(105, 0.9)),
        (0.02, 0.25, grit(110, 0.07)),
        // Buckles and cloth.
        (0.08, 0.12, clack(111, 2500.0, 0.018)),
        (0.04, 0.1, scrape(112, 0.22, 2000.0, 800.0)),
    ];
    Sound::mix(0.4, layers).overdrive(1.5)
}

/// Heavy planks and iron bands, shaken.
fn slam(seed: u64) -> Sound {
    let planks = [(68.0, 0.1, 1.0), (113.0, 0.08, 0.9), (187.0, 0.06, 0.8), (301.0, 0.04, 0.6)];
    Sound::mix(
        0.8,
        [
            (0.0, 1.0, Sound::modal(&planks)),
            (0.0, 0.9, Sound::noise_burst(seed, 0.04).low_pass(1100.0)),
            (0.01, 0.3, clack(seed + 1, 470.0, 0.06)),
        ],
    )
}

fn door() -> Sound {
    let moving = [(0.0, 0.0), (0.15, 0.8), (0.7, 1.0), (1.0, 0.0)];
    // A hinge sticks and slips, and each slip knocks on the wood.
    let mut rng = Rng::new(140);
    let mut last_phase = 0.0;
    let slips = Sound::oscillator(&[(0.0, 24.0), (0.3, 70.0), (0.5, 135.0), (0.7, 105.0), (1.0, 38.0)], |phase| {
        let has_slipped = phase < last_phase;
        last_phase = phase;
        if has_slipped { rng.range(0.5, 1.0) } else { 0.0 }
    });
    let creak = [(430.0, 1.0), (890.0, 0.8), (1470.0, 0.6), (2350.0, 0.3)]
        .map(|(hertz, amplitude)| (0.0, amplitude, slips.clone().band_pass(hertz, 16.0)));
    let layers = [
        (0.0, 0.6, clack(141, 620.0, 0.03)),
        (0.1, 0.45, Sound::mix(1.0, creak).envelope(&moving)),
        (0.1, 0.35, Sound::noise(142, 1.0).low_pass(190.0).tremolo(11.0, 0.4).envelope(&moving)),
        (0.1, 0.12, Sound::crackle(143, 1.0, 260.0).band_pass(1500.0, 1.0).envelope(&moving)),
        (1.06, 1.0, slam(144)),
    ];
    Sound::mix(1.6, layers).reverb(0.17, 0.25)
}

fn switch() -> Sound {
    let layers = [
        (0.0, 0.5, clack(150, 1150.0, 0.009)),
        (0.01, 0.2, scrape(151, 0.12, 700.0, 1700.0)),
        (0.12, 1.0, clack(152, 560.0, 0.028)),
        (0.12, 0.7, Sound::thump(120.0, 0.025)),
        (0.17, 0.25, clack(153, 830.0, 0.012)),
    ];
    Sound::mix(0.42, layers).reverb(0.09, 0.15)
}

/// An item being picked up, with a rising chime so that it is heard in a fight.
fn pickup() -> Sound {
    let glint = |hertz: f32| Sound::modal(&[(hertz, 0.12, 1.0), (2.01 * hertz, 0.07, 0.4), (2.76 * hertz, 0.05, 0.35)]);
    Sound::mix(
        0.55,
        [
            (0.0, 0.35, scrape(160, 0.12, 900.0, 3000.0)),
            (0.02, 0.7, clack(161, 1350.0, 0.012)),
            (0.1, 1.0, clack(162, 900.0, 0.016)),
            (0.1, 0.4, Sound::thump(140.0, 0.02)),
            (0.04, 0.3, glint(988.0)),
            (0.12, 0.4, glint(1319.0)),
        ],
    )
}

/// A blade or a fist through the air.
fn swing() -> Sound {
    let pitch = [(0.0, 450.0), (0.1, 1700.0), (0.24, 500.0)];
    let passing = [(0.0, 0.0), (0.05, 0.25), (0.1, 1.0), (0.16, 0.25), (0.24, 0.0)];
    let air = |seed, resonance| {
        Sound::noise(seed, 0.24).band_pass_sweep(&pitch, resonance).low_pass(3000.0).envelope(&passing)
    };
    Sound::mix(0.24, [(0.0, 1.0, air(170, 6.0)), (0.0, 0.5, air(171, 1.2))])
}

fn splash() -> Sound {
    let mut rng = Rng::new(175);
    // A bubble's pitch rises as it nears the surface.
    let bubbles = (0..16).map(|index| {
        let start = 0.03 + 0.023 * index as f32 + rng.range(0.0, 0.02);
        let hertz = rng.range(450.0, 1900.0);
        (start, 0.45 - 0.6 * start, Sound::sine(&[(0.0, hertz), (0.08, 1.9 * hertz)]).decay(0.013))
    });
    let layers = [
        (0.0, 0.8, Sound::noise_burst(176, 0.02).band_pass(900.0, 0.8)),
        (0.01, 0.6, Sound::sine(&[(0.0, 130.0), (0.2, 330.0)]).decay(0.04)),
        (0.0, 0.8, Sound::noise_burst(177, 0.11).band_pass(3000.0, 0.7).envelope(&[(0.0, 0.2), (0.06, 1.0)])),
        (0.08, 0.3, Sound::crackle(178, 0.4, 220.0).band_pass(3600.0, 5.0).decay(0.18)),
    ];
    Sound::mix(0.48, bubbles.chain(layers))
}

/// The brute's step, with enough above the bass for a small speaker.
fn stomp() -> Sound {
    let layers = [
        (0.0, 1.0, Sound::thump(48.0, 0.06)),
        (0.0, 0.7, Sound::noise_burst(180, 0.03).band_pass(240.0, 1.2)),
        (0.0, 0.3, Sound::noise_burst(181, 0.012).band_pass(800.0, 1.0)),
        (0.03, 0.12, grit(182, 0.07)),
    ];
    Sound::mix(0.4, layers).overdrive(2.2).reverb(0.1, 0.15)
}

fn click() -> Sound {
    Sound::mix(0.06, [(0.0, 1.0, clack(185, 1900.0, 0.004)), (0.018, 0.55, clack(186, 1250.0, 0.005))])
}

fn hurt() -> Sound {
    Sound::mix(0.42, [(0.0, 0.55, weapons::hit()), (0.015, 1.0, voices::pain_grunt())])
}
