//! Sound effects for armour, and for the start and the end of a timed power-up.

use super::primitives::{clack, scrape};
use super::signal::Sound;
use libm::sinf;
use std::f32::consts::TAU;

/// Each sound with the stride that its treble allows.
pub fn all() -> Vec<(&'static str, usize, Sound)> {
    vec![("armour", 2, armour()), ("power-up", 3, power_up()), ("power-down", 4, power_down())]
}

/// The plate is lifted, settles on the chest, and is buckled.
fn armour() -> Sound {
    let layers = [
        (0.0, 0.4, scrape(920, 0.12, 900.0, 2600.0)),
        (0.09, 1.0, clack(921, 370.0, 0.07)),
        (0.09, 0.6, Sound::thump(110.0, 0.03)),
        (0.25, 0.45, clack(922, 1500.0, 0.01)),
        (0.31, 0.6, clack(923, 1900.0, 0.018)),
    ];
    Sound::mix(0.44, layers).overdrive(1.6)
}

/// A chord of fifths that slides between multiples of its pitch. Both sounds use it, so that they are heard as a pair.
fn sliding_chord(from: f32, to: f32, slide_seconds: f32, seconds: f32) -> Sound {
    let notes = [(220.0, 1.0), (330.0, 0.8), (442.0, 0.7), (662.0, 0.5)].map(|(hertz, amplitude)| {
        let pitch = [(0.0, from * hertz), (slide_seconds, to * hertz), (seconds, to * hertz)];
        (0.0, amplitude, Sound::oscillator(&pitch, |phase| sinf(TAU * phase + 0.8 * sinf(TAU * phase))))
    });
    Sound::mix(seconds, notes)
}

fn power_up() -> Sound {
    let chord = sliding_chord(0.5, 2.0, 0.28, 0.7).envelope(&[(0.0, 0.2), (0.28, 1.0), (0.45, 0.7), (0.7, 0.0)]);
    Sound::mix(0.7, [(0.0, 1.0, chord.tremolo(16.0, 0.25)), (0.0, 0.5, Sound::thump(80.0, 0.05))]).reverb(0.15, 0.2)
}

fn power_down() -> Sound {
    sliding_chord(2.0, 0.4, 0.6, 0.7)
        .tremolo(9.0, 0.7)
        .envelope(&[(0.0, 1.0), (0.3, 0.7), (0.7, 0.0)])
        .reverb(0.15, 0.2)
}
