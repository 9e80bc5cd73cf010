//! The General MIDI families that are struck or plucked.

use super::sustained::strings;
use super::synthetic::BREATH;
use crate::audio::synth::patch::{FilterKind, NO_DECAY, Patch};
use crate::audio::synth::wavetables::Wave::*;

pub const BELL: Patch = Patch::struck(Sine, 1.3, 0.7).second_oscillator(Triangle, 2.76, 0.7, 0.9);
const MALLET: Patch = Patch::struck(Sine, 0.25, 0.15).second_oscillator(Sine, 4.0, 0.6, 0.04);
const NYLON: Patch = Patch::struck(Pluck, 0.8, 0.09).filter_sweep(4200.0, 1100.0, 0.22).noise(0.5, 0.008);

pub fn piano(index: u8) -> Patch {
    let grand =
        Patch::struck(Hammer, 1.1, 0.07).second_oscillator(Hammer, 1.0012, 0.5, 0.25).noise(0.25, 0.01).gain(0.85);
    match index {
        0 => grand.filter_sweep(5000.0, 1300.0, 0.5),
        1 | 2 => grand.filter_sweep(8000.0, 2400.0, 0.6),
        3 => grand.chorused(1.009).filter_sweep(6500.0, 2000.0, 0.5),
        4 => Patch::struck(Sine, 1.3, 0.07).second_oscillator(Triangle, 2.0, 0.45, 0.35).tremolo(4.5, 0.2),
        5 => Patch::struck(Triangle, 1.2, 0.08).second_oscillator(Sine, 14.0, 0.2, 0.12),
        6 => Patch::struck(Reed, 0.7, 0.05).second_oscillator(Saw, 2.001, 0.5, 0.5).gain(0.7),
        _ => Patch::struck(Reed, 0.5, 0.02).filter_sweep(6000.0, 1500.0, 0.12).resonant(2.0).gain(0.8),
    }
}

pub fn tuned_percussion(index: u8) -> Patch {
    match index {
        0 | 2 => Patch::struck(Sine, 0.6, 0.3).second_oscillator(Sine, 5.0, 0.3, 0.15),
        1 => Patch::struck(Sine, 0.7, 0.4).second_oscillator(Sine, 5.4, 0.55, 0.3),
        3 => Patch::struck(Sine, 1.4, 0.2).second_oscillator(Sine, 4.0, 0.35, 0.3).tremolo(5.0, 0.4),
        4 => MALLET,
        5 => Patch::struck(Sine, 0.14, 0.1).second_oscillator(Sine, 3.0, 0.8, 0.05).noise(0.4, 0.005),
        6 => BELL,
        _ => Patch::struck(Pluck, 0.8, 0.4).chorused(1.004).filter_sweep(8000.0, 2500.0, 0.3),
    }
}

pub fn guitar(index: u8) -> Patch {
    let amplified = Patch::struck(Fuzz, 3.0, 0.035).chorused(1.004).noise(0.5, 0.015).resonant(1.3).gain(0.6);
    match index {
        0 => NYLON,
        1 => NYLON.second_oscillator(Saw, 1.001, 0.3, 0.5).filter_sweep(8000.0, 2400.0, 0.3).gain(0.8),
        2 => NYLON.filter_sweep(2000.0, 800.0, 0.2),
        3 => Patch::struck(Pluck, 1.1, 0.05).chorused(1.003).filter_sweep(5000.0, 2400.0, 0.3).resonant(1.4).gain(0.85),
        4 => Patch::struck(Pluck, 0.13, 0.03).filter_sweep(3500.0, 600.0, 0.04).noise(0.5, 0.008),
        5 => amplified.filter_sweep(3800.0, 2600.0, 0.3),
        6 => amplified.filter_sweep(6000.0, 4400.0, 0.2),
        _ => Patch::struck(Sine, 1.0, 0.1).second_oscillator(Sine, 2.0, 0.6, 0.8),
    }
}

pub fn bass(index: u8) -> Patch {
    let string =
        Patch::struck(Pluck, 1.0, 0.04).first_oscillator(0.7, NO_DECAY).second_oscillator(Sine, 1.0, 0.55, NO_DECAY);
    match index {
        0 => string.filter_sweep(1800.0, 600.0, 0.08).noise(0.6, 0.015),
        1 => string.filter_sweep(2600.0, 1000.0, 0.14),
        2 => string.filter_sweep(5500.0, 1500.0, 0.1).noise(0.5, 0.006),
        3 => string.attack(0.02).filter_sweep(900.0, 1800.0, 0.15).vibrato(0.08),
        4 | 5 => string.filter_sweep(11_000.0, 1600.0, 0.05).resonant(2.0).noise(0.8, 0.01),
        6 => Patch::struck(Saw, 1.2, 0.03).filter_sweep(5000.0, 700.0, 0.09).resonant(2.5),
        _ => Patch::struck(Square, 1.2, 0.03).chorused(1.004).filter_sweep(3600.0, 900.0, 0.13).resonant(1.6),
    }
}

pub fn ethnic(index: u8) -> Patch {
    let twang = |decay| Patch::struck(Reed, decay, 0.14).pitch_envelope(0.4, 0.03).noise(0.5, 0.006).gain(0.85);
    match index {
        0 => twang(1.2).filter_sweep(7000.0, 2200.0, 0.6).resonant(4.0),
        1 => twang(0.28).filter_sweep(8000.0, 2500.0, 0.1),
        2 => twang(0.25).filter_sweep(5000.0, 1200.0, 0.08),
        3 => NYLON.pitch_envelope(0.5, 0.05).resonant(2.0),
        4 => MALLET.second_oscillator(Sine, 5.9, 0.4, 0.03),
        5 => Patch::sustained(Reed, 0.02, 0.04).second_oscillator(Saw, 0.5, 0.4, NO_DECAY).gain(0.8),
        6 => strings(0).attack(0.02),
        _ => Patch::sustained(Reed, 0.03, 0.05).filter(FilterKind::High, 700.0).vibrato(0.2),
    }
}

pub fn percussive(index: u8) -> Patch {
    let skin = |decay| Patch::struck(Sine, decay, decay).noise(1.2, 0.02).filter(FilterKind::Low, 2200.0).gain(1.4);
    match index {
        0 => BELL.second_oscillator(Sine, 5.4, 0.8, 0.4).gain(0.8),
        1 => Patch::struck(Triangle, 0.15, 0.15).second_oscillator(Sine, 2.6, 0.8, 0.1),
        2 => Patch::struck(Sine, 0.45, 0.25).second_oscillator(Triangle, 2.01, 0.8, 0.3).attack(0.008),
        3 => skin(0.04).second_oscillator(Sine, 2.7, 0.6, 0.02),
        4 => skin(0.28).pitch_envelope(5.0, 0.03).second_oscillator(Sine, 0.5, 0.7, NO_DECAY),
        5 => skin(0.2).pitch_envelope(4.0, 0.07),
        6 => skin(0.22).pitch_envelope(14.0, 0.09),
        _ => BREATH.attack(1.2).filter(FilterKind::High, 4000.0).gain(0.4),
    }
}
