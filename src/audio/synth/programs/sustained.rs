//! The General MIDI families that are blown, bowed or sung.

use crate::audio::synth::patch::{FilterKind, NO_DECAY, Patch};
use crate::audio::synth::wavetables::Wave::*;

const SECTION: Patch =
    Patch::sustained(Bowed, 0.09, 0.16).chorused(1.006).filter_sweep(1800.0, 3200.0, 0.2).vibrato(0.06);
const CHOIR: Patch = Patch::sustained(Vowel, 0.14, 0.2)
    .chorused(1.007)
    .noise(0.05, NO_DECAY)
    .filter(FilterKind::Low, 3200.0)
    .vibrato(0.1);

pub fn organ(index: u8) -> Patch {
    let drawbars = Patch::sustained(Organ, 0.006, 0.025);
    let bellows = Patch::sustained(Reed, 0.04, 0.04).filter(FilterKind::Low, 4200.0);
    match index {
        0 => drawbars.tremolo(6.2, 0.15),
        1 => drawbars.second_oscillator(Sine, 3.0, 0.9, 0.15),
        2 => drawbars.second_oscillator(Fuzz, 1.003, 0.4, NO_DECAY).tremolo(6.8, 0.3).filter(FilterKind::Low, 5000.0),
        3 => Patch::sustained(Organ, 0.05, 0.2).second_oscillator(Organ, 2.002, 0.5, NO_DECAY).gain(0.85),
        4 => bellows,
        6 => bellows.second_oscillator(Square, 1.0, 0.3, NO_DECAY).vibrato(0.12).gain(0.8),
        _ => bellows.chorused(1.008),
    }
}

pub fn strings(index: u8) -> Patch {
    let bowed = Patch::sustained(Bowed, 0.05, 0.09).noise(0.12, 0.15).vibrato(0.16).resonant(1.4);
    match index {
        0 => bowed.filter(FilterKind::Low, 3300.0),
        1 => bowed.filter(FilterKind::Low, 2600.0),
        2 | 3 => bowed.filter(FilterKind::Low, 2100.0).vibrato(0.1),
        4 => SECTION.attack(0.03).tremolo(12.0, 0.6).gain(1.3),
        5 => Patch::struck(Saw, 0.16, 0.1).chorused(1.005).filter_sweep(2600.0, 600.0, 0.06),
        6 => Patch::struck(Hammer, 0.9, 0.5).filter_sweep(3000.0, 700.0, 0.15),
        _ => Patch::struck(Sine, 0.6, 0.45)
            .second_oscillator(Triangle, 1.504, 0.6, 0.4)
            .noise(3.0, 0.05)
            .pitch_envelope(1.0, 0.04)
            .filter(FilterKind::Low, 1100.0)
            .gain(1.2),
    }
}

pub fn ensemble(index: u8) -> Patch {
    match index {
        0 => SECTION,
        1 => SECTION.attack(0.35).filter_sweep(1000.0, 2400.0, 0.5),
        2 | 3 => SECTION.chorused(1.009).filter_sweep(3000.0, 4500.0, 0.3).vibrato(0.0),
        4 => CHOIR,
        5 => CHOIR.attack(0.05).filter(FilterKind::Low, 800.0),
        6 => CHOIR.second_oscillator(Triangle, 2.004, 0.4, NO_DECAY),
        _ => Patch::struck(Saw, 0.22, 0.18)
            .second_oscillator(Fuzz, 0.501, 0.8, NO_DECAY)
            .noise(0.8, 0.08)
            .filter_sweep(7000.0, 1500.0, 0.15),
    }
}

pub fn brass(index: u8) -> Patch {
    // The lips take a moment to reach the pitch, and the tone opens as they do.
    let horn = Patch::sustained(Brass, 0.025, 0.05).pitch_envelope(-0.6, 0.025).resonant(1.0);
    match index {
        0 => horn.filter_sweep(600.0, 3000.0, 0.05).vibrato(0.09),
        1 => horn.filter_sweep(400.0, 2400.0, 0.06),
        2 => horn.second_oscillator(Sine, 1.0, 0.5, NO_DECAY).filter_sweep(300.0, 1000.0, 0.05),
        3 => horn.filter(FilterKind::Band, 1400.0).resonant(1.6).gain(1.9),
        4 => horn.attack(0.05).second_oscillator(Sine, 1.002, 0.6, NO_DECAY).filter_sweep(350.0, 850.0, 0.08),
        5 => horn.chorused(1.005).filter_sweep(700.0, 3800.0, 0.05),
        _ => horn.chorused(1.007).filter_sweep(6000.0, 1800.0, 0.25),
    }
}

pub fn reed(index: u8) -> Patch {
    let double_reed = Patch::sustained(Reed, 0.025, 0.04).vibrato(0.07).resonant(1.8).gain(0.85);
    match index {
        0..=3 => double_reed
            .second_oscillator(Square, 1.0, 0.4, NO_DECAY)
            .noise(0.15, 0.4)
            .filter_sweep(1200.0, 3200.0 - 300.0 * f32::from(index), 0.04)
            .gain(0.7),
        4 => double_reed.filter(FilterKind::Low, 2300.0),
        5 => double_reed.filter(FilterKind::Low, 1600.0),
        6 => double_reed.filter(FilterKind::Low, 1100.0),
        _ => Patch::sustained(Square, 0.03, 0.04).filter(FilterKind::Low, 2000.0),
    }
}

pub fn pipe(index: u8) -> Patch {
    let flute = Patch::sustained(Triangle, 0.04, 0.06).filter(FilterKind::Low, 3000.0).vibrato(0.12).gain(1.1);
    match index {
        0 | 1 => flute.second_oscillator(Sine, 2.0, 0.3, NO_DECAY).noise(0.2, 0.5),
        2 => flute.noise(0.3, 0.03).vibrato(0.0),
        3 | 4 => flute.second_oscillator(Sine, 3.0, 0.3, 0.06).noise(0.9, 0.25),
        5 => flute.noise(0.7, 0.9).pitch_envelope(-1.0, 0.09).vibrato(0.25),
        _ => Patch::sustained(Sine, 0.03, 0.05).pitch_envelope(-0.7, 0.03).vibrato(0.15),
    }
}
