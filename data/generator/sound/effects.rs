//! Weapons, footsteps and the fortress's machinery, each built up in layers.

use super::cries;
use super::signal::Sound;
use crate::noise::Rng;

pub fn all() -> Vec<(String, Sound)> {
    let sounds = [
        ("shot", pistol()),
        ("rifle", rifle()),
        ("shotgun", shotgun()),
        ("hit", hit()),
        ("ricochet", ricochet()),
        ("step1", step(70, 1.0)),
        ("step2", step(80, 0.86)),
        ("jump", jump()),
        ("land", land()),
        ("scope", scope()),
        ("empty", empty()),
        ("door", door()),
        ("switch", switch()),
        ("pickup", pickup()),
        ("hurt", hurt()),
    ];
    sounds.map(|(name, sound)| (name.to_owned(), sound)).into()
}

/// Small steel parts meeting.
fn clack(seed: u64, hertz: f32, decay: f32) -> Sound {
    let modes = [
        (1.0, 1.0, 1.0),
        (1.58, 0.8, 0.8),
        (2.31, 0.6, 0.7),
        (3.17, 0.4, 0.5),
    ];
    let modes = modes.map(|(ratio, lasting, level)| (hertz * ratio, decay * lasting, level));
    Sound::mix(
        8.0 * decay,
        [
            (0.0, 0.7, Sound::ring(&modes)),
            (0.0, 1.0, Sound::burst(seed, 0.3 * decay).above(0.6 * hertz)),
        ],
    )
}

/// One surface drawn along another.
fn scrape(seed: u64, seconds: f32, from_hertz: f32, to_hertz: f32) -> Sound {
    Sound::noise(seed, seconds)
        .sweeping(&[(0.0, from_hertz), (seconds, to_hertz)], 2.0)
        .swell(&[(0.0, 0.0), (0.4 * seconds, 1.0), (seconds, 0.0)])
}

fn grit(seed: u64, decay: f32) -> Sound {
    Sound::crackle(seed, 8.0 * decay, 700.0)
        .around(3200.0, 0.9)
        .decay(decay)
}

/// The crack, blast and kick of a gun, and its roll round the walls. A pistol's `size` is 1.
fn report(seed: u64, seconds: f32, size: f32, bark_hertz: f32) -> Sound {
    let closing = [(0.0, 9000.0), (0.03 * size, 3500.0), (0.15 * size, 800.0)];
    let layers = [
        (0.0, 1.0, Sound::burst(seed, 0.005).above(1800.0)),
        (
            0.0,
            1.0,
            Sound::burst(seed + 1, 0.035 * size).closing(&closing),
        ),
        (
            0.001,
            0.8,
            Sound::burst(seed + 2, 0.03 * size).around(bark_hertz, 1.6),
        ),
        (0.0, 0.55, Sound::thump(110.0 / size.sqrt(), 0.028 * size)),
        (0.01, 0.16, Sound::burst(seed + 3, 0.11 * size).below(320.0)),
    ];
    Sound::mix(seconds, layers)
        .drive(4.0)
        .among_walls(0.12 * size, 0.3)
}

fn pistol() -> Sound {
    Sound::mix(
        0.6,
        [
            (0.0, 1.0, report(10, 0.6, 1.0, 900.0)),
            (0.075, 0.2, clack(15, 1700.0, 0.012)),
            // The spent case, bouncing.
            (0.38, 0.045, clack(16, 3100.0, 0.03)),
            (0.47, 0.025, clack(17, 3180.0, 0.025)),
        ],
    )
}

fn rifle() -> Sound {
    let shot = report(20, 1.15, 1.6, 1400.0);
    Sound::mix(
        1.15,
        [
            (0.0, 1.0, shot.clone()),
            (0.21, 0.2, shot.clone().below(1500.0)),
            (0.46, 0.08, shot.below(800.0)),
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
            (0.0, 1.0, report(30, 1.0, 2.1, 420.0)),
            (0.004, 0.35, Sound::burst(35, 0.07).around(2400.0, 0.7)),
            // The pump.
            (0.47, 0.12, scrape(36, 0.09, 900.0, 2000.0)),
            (0.54, 0.3, clack(37, 760.0, 0.02)),
            (0.63, 0.12, scrape(38, 0.08, 2200.0, 1100.0)),
            (0.7, 0.36, clack(39, 980.0, 0.02)),
        ],
    )
}

fn hit() -> Sound {
    let squelch = Sound::burst(42, 0.045).sweeping(&[(0.0, 1900.0), (0.14, 450.0)], 4.0);
    let layers = [
        (0.0, 0.9, Sound::burst(40, 0.008).around(1500.0, 0.8)),
        (0.0, 0.9, Sound::thump(95.0, 0.035)),
        (0.0, 0.7, Sound::burst(41, 0.03).around(330.0, 1.2)),
        (0.012, 0.55, squelch.flutter(63.0, 0.7)),
        (
            0.03,
            0.2,
            Sound::crackle(43, 0.25, 160.0)
                .around(1700.0, 5.0)
                .decay(0.07),
        ),
    ];
    Sound::mix(0.28, layers).drive(2.0)
}

fn ricochet() -> Sound {
    let falling = [
        (0.0, 4300.0),
        (0.07, 3100.0),
        (0.25, 2000.0),
        (0.55, 1450.0),
    ];
    // The bullet tumbles, which is what makes it buzz.
    let flying = |sound: Sound| {
        sound
            .flutter(118.0, 0.6)
            .swell(&[(0.0, 0.0), (0.025, 1.0)])
            .decay(0.14)
    };
    let layers = [
        (0.0, 1.0, clack(50, 2100.0, 0.008)),
        (0.0, 0.6, Sound::burst(51, 0.014).around(800.0, 1.0)),
        (0.008, 0.35, flying(Sound::tone(&falling))),
        (
            0.008,
            0.4,
            flying(Sound::noise(52, 0.55).sweeping(&falling, 14.0)),
        ),
        (0.02, 0.3, grit(53, 0.07)),
    ];
    Sound::mix(0.55, layers).among_walls(0.1, 0.15)
}

/// A boot on flagstones: heel, then sole.
fn step(seed: u64, pitch: f32) -> Sound {
    let sole = 0.055 / pitch;
    let layers = [
        (0.0, 0.7, Sound::thump(90.0 * pitch, 0.012)),
        (
            0.0,
            1.0,
            Sound::burst(seed, 0.007).around(520.0 * pitch, 1.3),
        ),
        (0.0, 0.3, Sound::burst(seed + 1, 0.003).above(2000.0)),
        (
            sole,
            0.35,
            Sound::burst(seed + 2, 0.012).around(950.0 * pitch, 1.0),
        ),
        (sole, 0.14, grit(seed + 3, 0.035)),
    ];
    Sound::mix(0.24, layers).among_walls(0.05, 0.08)
}

fn jump() -> Sound {
    Sound::mix(
        0.3,
        [
            (0.0, 0.45, step(90, 1.1)),
            (0.02, 1.0, cries::effort()),
            (0.03, 0.12, scrape(95, 0.24, 900.0, 2600.0)),
        ],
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
    Sound::mix(0.4, layers).drive(1.5)
}

fn scope() -> Sound {
    let detents = (0..6).map(|notch| {
        let turned = notch as f32;
        (
            0.06 + 0.032 * turned,
            0.35,
            clack(122 + notch, 2200.0 + 130.0 * turned, 0.004),
        )
    });
    let layers = [
        (0.0, 0.6, clack(120, 1500.0, 0.008)),
        (0.02, 0.22, scrape(121, 0.25, 1200.0, 3600.0)),
        (0.27, 1.0, clack(129, 1250.0, 0.012)),
    ];
    Sound::mix(0.38, detents.chain(layers))
}

fn empty() -> Sound {
    Sound::mix(
        0.2,
        [
            (0.0, 0.3, clack(130, 2600.0, 0.004)),
            (0.035, 1.0, clack(131, 1450.0, 0.011)),
            (
                0.035,
                0.35,
                Sound::ring(&[(410.0, 0.012, 1.0), (3900.0, 0.04, 0.2)]),
            ),
        ],
    )
}

/// Heavy planks and iron bands, shaken.
fn slam(seed: u64) -> Sound {
    let planks = [
        (68.0, 0.1, 1.0),
        (113.0, 0.08, 0.9),
        (187.0, 0.06, 0.8),
        (301.0, 0.04, 0.6),
    ];
    Sound::mix(
        0.8,
        [
            (0.0, 1.0, Sound::ring(&planks)),
            (0.0, 0.9, Sound::burst(seed, 0.04).below(1100.0)),
            (0.01, 0.3, clack(seed + 1, 470.0, 0.06)),
        ],
    )
}

fn door() -> Sound {
    let moving = [(0.0, 0.0), (0.15, 0.8), (0.7, 1.0), (1.0, 0.0)];
    // A hinge sticks and slips, and each slip knocks on the wood.
    let (mut rng, mut last_phase) = (Rng::new(140), 0.0);
    let slips = Sound::cycles(
        &[
            (0.0, 24.0),
            (0.3, 70.0),
            (0.5, 135.0),
            (0.7, 105.0),
            (1.0, 38.0),
        ],
        |phase| {
            let has_slipped = phase < last_phase;
            last_phase = phase;
            if has_slipped {
                rng.between(0.5, 1.0)
            } else {
                0.0
            }
        },
    );
    let creak = [(430.0, 1.0), (890.0, 0.8), (1470.0, 0.6), (2350.0, 0.3)]
        .map(|(hertz, height)| (0.0, height, slips.clone().around(hertz, 16.0)));
    let layers = [
        (0.0, 0.6, clack(141, 620.0, 0.03)),
        (0.1, 0.45, Sound::mix(1.0, creak).swell(&moving)),
        (
            0.1,
            0.35,
            Sound::noise(142, 1.0)
                .below(190.0)
                .flutter(11.0, 0.4)
                .swell(&moving),
        ),
        (
            0.1,
            0.12,
            Sound::crackle(143, 1.0, 260.0)
                .around(1500.0, 1.0)
                .swell(&moving),
        ),
        (1.06, 1.0, slam(144)),
    ];
    Sound::mix(1.6, layers).among_walls(0.17, 0.25)
}

fn switch() -> Sound {
    let layers = [
        (0.0, 0.5, clack(150, 1150.0, 0.009)),
        (0.01, 0.2, scrape(151, 0.12, 700.0, 1700.0)),
        (0.12, 1.0, clack(152, 560.0, 0.028)),
        (0.12, 0.7, Sound::thump(120.0, 0.025)),
        (0.17, 0.25, clack(153, 830.0, 0.012)),
    ];
    Sound::mix(0.42, layers).among_walls(0.09, 0.15)
}

/// Something snatched up and stowed, with a rising glint so that it is heard in a fight.
fn pickup() -> Sound {
    let glint = |hertz: f32| {
        Sound::ring(&[
            (hertz, 0.12, 1.0),
            (2.01 * hertz, 0.07, 0.4),
            (2.76 * hertz, 0.05, 0.35),
        ])
    };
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

fn hurt() -> Sound {
    Sound::mix(0.42, [(0.0, 0.55, hit()), (0.015, 1.0, cries::wince())])
}
