//! Sound effects for a level's bells, teleporters, lifts, locks, keys, secrets and water.

use super::ambience::bubbles;
use super::primitives::{bell_ring, clack, scrape};
use super::signal::Sound;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("bell", bell()),
        ("teleport", teleport()),
        ("lift", lift()),
        ("secret", secret()),
        ("locked", locked()),
        ("key", key()),
        ("plop", plop()),
        ("plunge", plunge()),
    ]
}

/// One stroke of a bell.
fn bell() -> Sound {
    const PRIME_HERTZ: f32 = 392.0;
    let layers = [
        (0.0, 1.0, bell_ring(PRIME_HERTZ, 1.0)),
        // No bell is quite round, so each partial has a twin that beats against it.
        (0.0, 0.35, bell_ring(1.006 * PRIME_HERTZ, 1.0)),
        (0.0, 0.6, clack(240, 1130.0, 0.015)),
    ];
    Sound::mix(1.8, layers).overdrive(2.0).reverb(0.2, 0.2)
}

fn teleport() -> Sound {
    let rising = |hertz: f32| [(0.0, hertz), (0.12, 3.0 * hertz), (0.55, 6.0 * hertz)];
    let passing = |sound: Sound| sound.envelope(&[(0.0, 0.0), (0.08, 1.0), (0.25, 0.5), (0.55, 0.0)]);
    let voices = [(220.0, 23.0), (331.0, 29.0), (527.0, 37.0)]
        .map(|(hertz, shimmer)| (0.0, 0.4, passing(Sound::sine(&rising(hertz)).tremolo(shimmer, 0.7))));
    let layers = [
        (0.0, 0.7, Sound::thump(75.0, 0.06)),
        (0.0, 0.7, passing(Sound::noise(250, 0.55).band_pass_sweep(&rising(900.0), 4.0))),
    ];
    Sound::mix(0.55, voices.into_iter().chain(layers)).reverb(0.12, 0.3)
}

/// The brake comes off, and a chain runs over a ratchet.
fn lift() -> Sound {
    let running = [(0.0, 0.0), (0.15, 1.0), (0.8, 0.9), (1.1, 0.0)];
    let pawl = (0..10).map(|tooth| {
        (
            0.16 + 0.095 * tooth as f32,
            0.5 - 0.03 * tooth as f32,
            clack(260 + tooth, 610.0 + 70.0 * (tooth % 2) as f32, 0.014),
        )
    });
    let drum = Sound::oscillator(&[(0.0, 38.0), (0.3, 61.0), (1.1, 64.0)], |phase| phase - 0.5);
    let layers = [
        (0.0, 1.0, clack(270, 330.0, 0.04)),
        (0.0, 0.8, Sound::thump(70.0, 0.05)),
        (0.03, 0.4, drum.low_pass(420.0).envelope(&running)),
        (0.03, 0.35, Sound::noise(271, 1.1).low_pass(240.0).tremolo(10.5, 0.5).envelope(&running)),
    ];
    Sound::mix(1.15, pawl.chain(layers)).reverb(0.12, 0.2)
}

/// A chime of four rising notes.
fn secret() -> Sound {
    let bar = |hertz: f32| Sound::modal(&[(hertz, 0.25, 1.0), (2.0 * hertz, 0.1, 0.25)]);
    let notes = [(0.0, 659.3), (0.1, 830.6), (0.2, 987.8), (0.3, 1318.5)];
    Sound::mix(1.1, notes.map(|(start, hertz)| (start, 0.7 + start, bar(hertz)))).reverb(0.2, 0.2)
}

/// A latch tried twice, against a door that does not give.
fn locked() -> Sound {
    let tug = |start: f32, seed, hertz: f32| {
        [
            (start, 0.7, clack(seed, hertz, 0.014)),
            (start + 0.012, 1.0, Sound::modal(&[(118.0, 0.03, 1.0), (193.0, 0.025, 0.9), (317.0, 0.02, 0.7)])),
        ]
    };
    Sound::mix(0.32, [tug(0.0, 280, 720.0), tug(0.14, 281, 610.0)].concat()).reverb(0.06, 0.12)
}

/// Keys on a ring.
fn key() -> Sound {
    let jingles =
        [(0.0, 0.7, 2350.0), (0.045, 0.5, 2960.0), (0.1, 1.0, 2090.0), (0.135, 0.5, 3140.0), (0.19, 0.3, 2630.0)];
    let jingles =
        (290..).zip(jingles).map(|(seed, (start, amplitude, hertz))| (start, amplitude, clack(seed, hertz, 0.05)));
    Sound::mix(0.38, jingles.chain([(0.0, 0.2, scrape(296, 0.1, 1500.0, 3500.0))]))
}

/// A shot into water.
fn plop() -> Sound {
    let layers = [
        (0.0, 0.7, Sound::noise_burst(300, 0.012).band_pass(2400.0, 0.8)),
        (0.008, 1.0, Sound::sine(&[(0.0, 420.0), (0.1, 1150.0)]).decay(0.022)),
        (0.1, 0.25, bubbles(301, 0.2, 6, [900.0, 2400.0], 0.008)),
    ];
    Sound::mix(0.32, layers)
}

/// A body into water.
fn plunge() -> Sound {
    let layers = [
        (0.0, 0.9, Sound::thump(85.0, 0.07)),
        (
            0.0,
            1.0,
            Sound::noise_burst(302, 0.2)
                .band_pass_sweep(&[(0.0, 600.0), (0.3, 2400.0)], 0.7)
                .envelope(&[(0.0, 0.5), (0.08, 1.0)]),
        ),
        (0.1, 0.45, bubbles(303, 0.8, 40, [220.0, 1300.0], 0.018).decay(0.45)),
    ];
    Sound::mix(0.95, layers)
}
