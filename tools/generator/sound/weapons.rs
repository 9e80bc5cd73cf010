//! Sound effects for guns, and for what their bullets strike.

use super::primitives::{clack, grit, scrape};
use super::signal::Sound;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("shot", pistol()),
        ("rifle", rifle()),
        ("shotgun", shotgun()),
        ("hit", hit()),
        ("ricochet", ricochet()),
        ("scope", scope()),
        ("empty", dry_fire()),
    ]
}

/// The crack, blast and kick of a gun, and its roll round the walls. A pistol's `size` is 1.
pub fn gunshot(seed: u64, seconds: f32, size: f32, bark_hertz: f32) -> Sound {
    let cutoff = [(0.0, 9000.0), (0.03 * size, 3500.0), (0.15 * size, 800.0)];
    let layers = [
        (0.0, 1.0, Sound::noise_burst(seed, 0.005).high_pass(1800.0)),
        (0.0, 1.0, Sound::noise_burst(seed + 1, 0.035 * size).low_pass_sweep(&cutoff)),
        (0.001, 0.8, Sound::noise_burst(seed + 2, 0.03 * size).band_pass(bark_hertz, 1.6)),
        (0.0, 0.55, Sound::thump(110.0 / size.sqrt(), 0.028 * size)),
        (0.01, 0.16, Sound::noise_burst(seed + 3, 0.11 * size).low_pass(320.0)),
    ];
    Sound::mix(seconds, layers).overdrive(4.0).reverb(0.12 * size, 0.3).low_pass(7000.0).overdrive(2.2)
}

fn pistol() -> Sound {
    Sound::mix(
        0.6,
        [
            (0.0, 1.0, gunshot(10, 0.6, 1.0, 900.0)),
            (0.075, 0.2, clack(15, 1700.0, 0.012)),
            // The spent case, bouncing.
            (0.38, 0.045, clack(16, 3100.0, 0.03)),
            (0.47, 0.025, clack(17, 3180.0, 0.025)),
        ],
    )
}

fn rifle() -> Sound {
    let shot = gunshot(20, 1.15, 1.6, 1400.0);
    Sound::mix(
        1.15,
        [
            (0.0, 1.0, shot.clone()),
            (0.21, 0.2, shot.clone().low_pass(1500.0)),
            (0.46, 0.08, shot.low_pass(800.0)),
            // The bolt, worked back and home.
            (0.66, 0.13, clack(25, 1300.0, 0.014)),
            (0.69, 0.05, scrape(26, 0.14, 1800.0, 3200.0)),
            (0.87, 0.17, clack(27, 1050.0, 0.018)),
        ],
    )
}

fn shotgun() -> Sound {
    Sound::mix(
        1.0,
        [
            (0.0, 1.0, gunshot(30, 1.0, 2.1, 420.0)),
            (0.004, 0.35, Sound::noise_burst(35, 0.07).band_pass(2400.0, 0.7)),
            // The pump.
            (0.47, 0.12, scrape(36, 0.09, 900.0, 2000.0)),
            (0.54, 0.3, clack(37, 760.0, 0.02)),
            (0.63, 0.12, scrape(38, 0.08, 2200.0, 1100.0)),
            (0.7, 0.36, clack(39, 980.0, 0.02)),
        ],
    )
}

pub fn hit() -> Sound {
    let squelch = Sound::noise_burst(42, 0.045).band_pass_sweep(&[(0.0, 1900.0), (0.14, 450.0)], 4.0);
    let layers = [
        (0.0, 0.9, Sound::noise_burst(40, 0.008).band_pass(1500.0, 0.8)),
        (0.0, 0.9, Sound::thump(95.0, 0.035)),
        (0.0, 0.7, Sound::noise_burst(41, 0.03).band_pass(330.0, 1.2)),
        (0.012, 0.55, squelch.tremolo(63.0, 0.7)),
        (0.03, 0.2, Sound::crackle(43, 0.25, 160.0).band_pass(1700.0, 5.0).decay(0.07)),
    ];
    Sound::mix(0.28, layers).overdrive(2.0)
}

fn ricochet() -> Sound {
    let falling = [(0.0, 4300.0), (0.07, 3100.0), (0.25, 2000.0), (0.55, 1450.0)];
    // The bullet tumbles, which is what makes it buzz.
    let flying = |sound: Sound| sound.tremolo(118.0, 0.6).envelope(&[(0.0, 0.0), (0.025, 1.0)]).decay(0.14);
    let layers = [
        (0.0, 1.0, clack(50, 2100.0, 0.008)),
        (0.0, 0.6, Sound::noise_burst(51, 0.014).band_pass(800.0, 1.0)),
        (0.008, 0.35, flying(Sound::sine(&falling))),
        (0.008, 0.4, flying(Sound::noise(52, 0.55).band_pass_sweep(&falling, 14.0))),
        (0.02, 0.3, grit(53, 0.07)),
    ];
    Sound::mix(0.55, layers).reverb(0.1, 0.15)
}

fn scope() -> Sound {
    let detents = (0..6).map(|notch| {
        let turned = notch as f32;
        (0.06 + 0.032 * turned, 0.35, clack(122 + notch, 2200.0 + 130.0 * turned, 0.004))
    });
    let layers = [
        (0.0, 0.6, clack(120, 1500.0, 0.008)),
        (0.02, 0.22, scrape(121, 0.25, 1200.0, 3600.0)),
        (0.27, 1.0, clack(129, 1250.0, 0.012)),
    ];
    Sound::mix(0.38, detents.chain(layers))
}

fn dry_fire() -> Sound {
    Sound::mix(
        0.2,
        [
            (0.0, 0.3, clack(130, 2600.0, 0.004)),
            (0.035, 1.0, clack(131, 1450.0, 0.011)),
            (0.035, 0.35, Sound::modal(&[(410.0, 0.012, 1.0), (3900.0, 0.04, 0.2)])),
        ],
    )
}
