//! The sounds of places: loops of sea, wind, water, fire and machines, and birds, bells and thunder.

use super::primitives::{bell_ring, clack};
use super::signal::Sound;
use crate::noise::Rng;
use libm::sinf;
use std::f32::consts::TAU;

/// Each loop with the stride that its treble allows. A loop loses its last second to the seam.
pub fn loops() -> Vec<(&'static str, usize, Sound)> {
    vec![
        ("sea", 2, sea()),
        ("wind", 4, wind()),
        ("stream", 2, stream()),
        ("rain", 1, rain()),
        ("drips", 2, drips()),
        ("fire", 2, fire()),
        ("furnace", 4, furnace()),
        ("steam", 1, steam()),
        ("drone", 8, drone()),
        ("underwater", 8, underwater()),
        ("buzz", 2, buzz()),
        ("hum", 4, hum()),
        ("frogs", 4, frogs()),
        ("crickets", 2, crickets()),
    ]
}

pub fn single_sounds() -> Vec<(&'static str, usize, Sound)> {
    vec![
        ("gull", 2, gull()),
        ("toll", 4, toll()),
        ("thunder", 8, thunder()),
        ("creak", 4, creak()),
        ("hammer", 2, hammer()),
        ("great_bell", 5, great_bell()),
        ("birds", 2, birds()),
    ]
}

/// A curve that wanders between two values, with a new point every `step` seconds.
fn wander(seed: u64, seconds: f32, step: f32, [low, high]: [f32; 2]) -> Vec<(f32, f32)> {
    let mut rng = Rng::new(seed);
    (0..=(seconds / step) as u32 + 1).map(|point| (point as f32 * step, rng.range(low, high))).collect()
}

/// Bubbles at random times, each of which rises in pitch as it dies away.
pub fn bubbles(seed: u64, seconds: f32, count: u32, [low, high]: [f32; 2], decay: f32) -> Sound {
    let mut rng = Rng::new(seed);
    let bubble = |_| {
        let hertz = rng.range(low, high);
        let sound = Sound::sine(&[(0.0, hertz), (6.0 * decay, 1.7 * hertz)]).decay(decay);
        (rng.range(0.0, seconds - 6.0 * decay), rng.range(0.3, 1.0).powi(2), sound)
    };
    Sound::mix(seconds, (0..count).map(bubble).collect::<Vec<_>>())
}

fn sea() -> Sound {
    const SECONDS: f32 = 11.0;
    let swell = [(0.0, 0.3), (1.6, 0.45), (2.6, 1.0), (4.4, 0.4), (5.8, 0.3), (7.2, 0.85), (8.8, 0.4), (SECONDS, 0.3)];
    let foam = [(0.0, 0.1), (2.3, 0.1), (3.0, 1.0), (5.6, 0.12), (7.0, 0.1), (7.6, 0.8), (9.8, 0.1)];
    let layers = [
        (
            0.0,
            1.0,
            Sound::noise(501, SECONDS)
                .low_pass_sweep(&swell.map(|(time, level)| (time, 150.0 + 650.0 * level)))
                .envelope(&swell),
        ),
        (0.0, 0.4, Sound::noise(502, SECONDS).band_pass(2100.0, 0.6).envelope(&foam)),
        (0.0, 0.22, bubbles(503, SECONDS, 60, [180.0, 620.0], 0.03)),
    ];
    Sound::mix(SECONDS, layers)
}

fn wind() -> Sound {
    const SECONDS: f32 = 13.0;
    let gusts = wander(510, SECONDS, 1.7, [0.35, 1.0]);
    let pitched = |hertz: f32| gusts.iter().map(|&(time, gust)| (time, hertz * (0.6 + 0.7 * gust))).collect::<Vec<_>>();
    let layers = [
        (0.0, 1.0, Sound::noise(511, SECONDS).band_pass_sweep(&pitched(260.0), 1.1).envelope(&gusts)),
        (0.0, 0.4, Sound::noise(512, SECONDS).band_pass_sweep(&pitched(640.0), 11.0).envelope(&gusts).envelope(&gusts)),
        (0.0, 0.5, Sound::noise(513, SECONDS).low_pass(90.0)),
    ];
    Sound::mix(SECONDS, layers)
}

fn stream() -> Sound {
    const SECONDS: f32 = 5.0;
    let rush = Sound::noise(520, SECONDS).band_pass(1100.0, 0.5).envelope(&wander(521, SECONDS, 0.13, [0.7, 1.0]));
    Sound::mix(SECONDS, [(0.0, 0.6, rush), (0.0, 1.0, bubbles(522, SECONDS, 700, [380.0, 2100.0], 0.009))])
}

fn rain() -> Sound {
    const SECONDS: f32 = 4.0;
    let layers = [
        (0.0, 0.6, Sound::noise(530, SECONDS).band_pass(3200.0, 0.5)),
        (0.0, 1.0, Sound::crackle(531, SECONDS, 420.0).band_pass(2300.0, 1.6)),
        (0.0, 0.35, Sound::noise(532, SECONDS).low_pass(380.0)),
    ];
    Sound::mix(SECONDS, layers)
}

fn drips() -> Sound {
    const SECONDS: f32 = 8.0;
    bubbles(540, SECONDS, 13, [750.0, 1900.0], 0.022).reverb(0.45, 0.35)
}

fn fire() -> Sound {
    const SECONDS: f32 = 5.0;
    let layers = [
        (0.0, 0.7, Sound::noise(550, SECONDS).low_pass(230.0).envelope(&wander(551, SECONDS, 0.11, [0.45, 1.0]))),
        (0.0, 1.0, Sound::crackle(552, SECONDS, 17.0).band_pass(2000.0, 1.3)),
        (0.0, 0.1, Sound::noise(553, SECONDS).band_pass(2800.0, 0.7).envelope(&wander(554, SECONDS, 0.2, [0.2, 1.0]))),
    ];
    Sound::mix(SECONDS, layers)
}

fn furnace() -> Sound {
    const SECONDS: f32 = 7.0;
    let layers = [
        (0.0, 1.0, Sound::noise(560, SECONDS).low_pass(120.0).tremolo(0.5, 0.3)),
        (
            0.0,
            0.6,
            Sound::noise(561, SECONDS).band_pass(420.0, 0.9).tremolo(0.5, 0.5).envelope(&wander(
                562,
                SECONDS,
                0.07,
                [0.6, 1.0],
            )),
        ),
        (0.0, 0.25, bubbles(563, SECONDS, 20, [70.0, 170.0], 0.06)),
    ];
    Sound::mix(SECONDS, layers).overdrive(1.4)
}

fn steam() -> Sound {
    const SECONDS: f32 = 3.0;
    Sound::noise(570, SECONDS).band_pass(4200.0, 1.2).envelope(&wander(571, SECONDS, 0.09, [0.7, 1.0]))
}

/// The air in a stone vault.
fn drone() -> Sound {
    const SECONDS: f32 = 11.0;
    let resonance = |(seed, hertz, level): (u64, f32, f32)| {
        (
            0.0,
            level,
            Sound::noise(seed, SECONDS).band_pass(hertz, 14.0).envelope(&wander(seed, SECONDS, 2.3, [0.4, 1.0])),
        )
    };
    let resonances = [(580, 73.0, 1.0), (581, 111.0, 0.8), (582, 176.0, 0.55), (583, 293.0, 0.3)].map(resonance);
    Sound::mix(SECONDS, resonances.into_iter().chain([(0.0, 0.5, Sound::noise(584, SECONDS).low_pass(330.0))]))
}

fn underwater() -> Sound {
    const SECONDS: f32 = 6.0;
    let pressure = Sound::noise(590, SECONDS).low_pass(140.0).envelope(&wander(591, SECONDS, 0.8, [0.5, 1.0]));
    Sound::mix(SECONDS, [(0.0, 1.0, pressure), (0.0, 0.6, bubbles(592, SECONDS, 36, [150.0, 420.0], 0.035))])
}

/// The mains, in a failing lamp.
fn buzz() -> Sound {
    Sound::oscillator(&[(0.0, 100.0), (2.0, 100.0)], |phase| (phase - 0.5) * (1.0 + 0.6 * sinf(9.0 * TAU * phase)))
        .low_pass(2600.0)
}

fn hum() -> Sound {
    const SECONDS: f32 = 3.0;
    let tone = |(hertz, level)| (0.0, level, Sound::sine(&[(0.0, hertz), (SECONDS, hertz)]));
    let tones = [(60.0, 1.0), (120.0, 0.7), (121.0, 0.3), (360.0, 0.25), (905.0, 0.06)].map(tone);
    Sound::mix(SECONDS, tones.into_iter().chain([(0.0, 0.4, Sound::noise(600, SECONDS).band_pass(520.0, 0.8))]))
}

fn frogs() -> Sound {
    const SECONDS: f32 = 7.0;
    let mut rng = Rng::new(610);
    let croak = |index: u32| {
        let pulses = Sound::oscillator(&[(0.0, 34.0), (0.3, 46.0)], |phase| libm::expf(-14.0 * phase));
        let voice = pulses.band_pass([430.0, 610.0, 840.0][index as usize % 3], 9.0).envelope(&[
            (0.0, 0.0),
            (0.08, 1.0),
            (0.3, 0.0),
        ]);
        (rng.range(0.0, SECONDS - 0.3), rng.range(0.3, 1.0), voice)
    };
    Sound::mix(SECONDS, (0..17).map(croak).collect::<Vec<_>>())
}

fn crickets() -> Sound {
    const SECONDS: f32 = 5.0;
    let cricket = |(hertz, chirps, level): (f32, f32, f32)| {
        let chirp = |time: f32| sinf(TAU * chirps * time + hertz).max(0.0).powi(2) * sinf(TAU * 15.0 * time).powi(2);
        (0.0, level, Sound::from_fn(SECONDS, |time| sinf(TAU * (hertz * time).fract()) * chirp(time)))
    };
    Sound::mix(SECONDS, [(3650.0, 1.75, 1.0), (3910.0, 2.25, 0.5), (3380.0, 1.25, 0.35)].map(cricket))
}

pub fn gull_cry(seconds: f32, hertz: f32) -> Sound {
    let pitch = [(0.0, 0.8 * hertz), (0.15 * seconds, 1.15 * hertz), (0.6 * seconds, hertz), (seconds, 0.68 * hertz)];
    let reed = Sound::oscillator(&pitch, |phase| {
        [0.6, 1.0, 0.7, 0.25].iter().zip(1..).map(|(level, n)| level * sinf(TAU * phase * n as f32)).sum()
    });
    reed.tremolo(63.0, 0.25).envelope(&[(0.0, 0.0), (0.12 * seconds, 1.0), (0.65 * seconds, 0.8), (seconds, 0.0)])
}

/// One long cry and three short ones.
fn gull() -> Sound {
    let cry = |(start, seconds, hertz, level)| (start, level, gull_cry(seconds, hertz));
    let cries =
        [(0.0, 0.5, 1080.0, 1.0), (0.62, 0.19, 1010.0, 0.85), (0.88, 0.18, 980.0, 0.75), (1.13, 0.2, 930.0, 0.55)];
    Sound::mix(1.7, cries.map(cry)).reverb(0.12, 0.15)
}

/// A songbird's phrase: two slurred whistles, a trill and a flourish.
fn birds() -> Sound {
    let note = |(start, seconds, [from, middle, to], level): (f32, f32, [f32; 3], f32)| {
        let whistle = Sound::sine(&[(0.0, from), (0.4 * seconds, middle), (seconds, to)]);
        (start, level, whistle.envelope(&[(0.0, 0.0), (0.25 * seconds, 1.0), (0.7 * seconds, 0.8), (seconds, 0.0)]))
    };
    let whistles = [
        (0.0, 0.15, [1900.0, 2650.0, 2500.0], 0.8),
        (0.2, 0.17, [2950.0, 2200.0, 2350.0], 0.9),
        (0.82, 0.09, [2300.0, 3300.0, 3500.0], 1.0),
        (0.94, 0.16, [3400.0, 2750.0, 2050.0], 0.7),
    ];
    let trill = (0..6).map(|index| (0.45 + 0.055 * index as f32, 0.038, [3700.0, 3200.0, 2600.0], 0.8));
    Sound::mix(1.25, whistles.into_iter().chain(trill).map(note)).reverb(0.12, 0.12)
}

/// The town's great bell, from close by. It is tuned to E, the key of the main theme.
fn great_bell() -> Sound {
    let layers = [
        (0.0, 1.0, bell_ring(164.8, 3.0)),
        (0.0, 0.4, bell_ring(165.7, 3.0)),
        (0.0, 0.5, clack(630, 520.0, 0.03)),
        (0.0, 0.4, Sound::thump(60.0, 0.06)),
    ];
    Sound::mix(4.0, layers).reverb(0.4, 0.25).overdrive(2.0).envelope(&[(0.0, 1.0), (2.0, 1.0), (4.0, 0.4)])
}

/// A large bell, far away.
fn toll() -> Sound {
    let partials = [
        (0.5, 1.6, 0.6),
        (1.0, 1.2, 0.8),
        (1.19, 1.0, 0.9),
        (1.5, 0.6, 0.3),
        (2.0, 0.9, 1.0),
        (3.01, 0.45, 0.5),
        (4.16, 0.25, 0.3),
    ];
    let ring = |hertz: f32| Sound::modal(&partials.map(|(ratio, decay, level)| (hertz * ratio, decay, level)));
    Sound::mix(4.5, [(0.0, 1.0, ring(220.0)), (0.0, 0.4, ring(221.1))]).reverb(0.4, 0.3)
}

fn thunder() -> Sound {
    const SECONDS: f32 = 5.0;
    let roll = Sound::noise(620, SECONDS).low_pass_sweep(&[(0.0, 700.0), (0.8, 220.0), (SECONDS, 70.0)]);
    roll.envelope(&wander(621, SECONDS, 0.17, [0.3, 1.0]))
        .envelope(&[(0.0, 0.0), (0.25, 1.0), (1.8, 0.7), (SECONDS, 0.0)])
        .overdrive(1.6)
}

/// A rope that takes a boat's weight.
fn creak() -> Sound {
    let slips = Sound::oscillator(&[(0.0, 24.0), (0.4, 62.0), (0.9, 31.0)], |phase| libm::expf(-30.0 * phase));
    let layers = [(310.0, 1.0), (740.0, 0.7), (1280.0, 0.4)]
        .map(|(hertz, level)| (0.0, level, slips.clone().band_pass(hertz, 12.0)));
    Sound::mix(0.9, layers).envelope(&[(0.0, 0.0), (0.3, 1.0), (0.9, 0.0)])
}

/// Iron struck in another hall.
fn hammer() -> Sound {
    let iron = Sound::modal(&[(410.0, 0.2, 1.0), (1090.0, 0.14, 0.7), (1730.0, 0.09, 0.5), (2610.0, 0.05, 0.3)]);
    Sound::mix(1.3, [(0.0, 1.0, Sound::thump(62.0, 0.07)), (0.0, 0.6, iron)]).reverb(0.3, 0.4)
}
