//! The General MIDI families that are struck or plucked.

use super::sustained::strings;
use super::synthetic::BREATH;
use crate::audio::synth::patch::{Pass, Patch, STEADY};
use crate::audio::synth::waves::Wave::*;

pub const BELL: Patch = Patch::struck(Sine, 1.3, 0.7).second(Triangle, 2.76, 0.7, 0.9);
const MALLET: Patch = Patch::struck(Sine, 0.25, 0.15).second(Sine, 4.0, 0.6, 0.04);
const NYLON: Patch = Patch::struck(Pluck, 0.8, 0.09).sweep(4200.0, 1100.0, 0.22).noise(0.5, 0.008);

pub fn piano(member: u8) -> Patch {
    let grand = Patch::struck(Hammer, 1.1, 0.07).second(Hammer, 1.0012, 0.5, 0.25).noise(0.25, 0.01).gain(0.85);
    match member {
        0 => grand.sweep(5000.0, 1300.0, 0.5),
        1 | 2 => grand.sweep(8000.0, 2400.0, 0.6),
        3 => grand.chorused(1.009).sweep(6500.0, 2000.0, 0.5),
        4 => Patch::struck(Sine, 1.3, 0.07).second(Triangle, 2.0, 0.45, 0.35).tremolo(4.5, 0.2),
        5 => Patch::struck(Triangle, 1.2, 0.08).second(Sine, 14.0, 0.2, 0.12),
        6 => Patch::struck(Reed, 0.7, 0.05).second(Saw, 2.001, 0.5, 0.5).gain(0.7),
        _ => Patch::struck(Reed, 0.5, 0.02).sweep(6000.0, 1500.0, 0.12).resonant(2.0).gain(0.8),
    }
}

pub fn tuned_percussion(member: u8) -> Patch {
    match member {
        0 | 2 => Patch::struck(Sine, 0.6, 0.3).second(Sine, 5.0, 0.3, 0.15),
        1 => Patch::struck(Sine, 0.7, 0.4).second(Sine, 5.4, 0.55, 0.3),
        3 => Patch::struck(Sine, 1.4, 0.2).second(Sine, 4.0, 0.35, 0.3).tremolo(5.0, 0.4),
        4 => MALLET,
        5 => Patch::struck(Sine, 0.14, 0.1).second(Sine, 3.0, 0.8, 0.05).noise(0.4, 0.005),
        6 => BELL,
        _ => Patch::struck(Pluck, 0.8, 0.4).chorused(1.004).sweep(8000.0, 2500.0, 0.3),
    }
}

pub fn guitar(member: u8) -> Patch {
    let amplified = Patch::struck(Fuzz, 3.0, 0.035).chorused(1.004).noise(0.5, 0.015).resonant(1.3).gain(0.6);
    match member {
        0 => NYLON,
        1 => NYLON.second(Saw, 1.001, 0.3, 0.5).sweep(8000.0, 2400.0, 0.3).gain(0.8),
        2 => NYLON.sweep(2000.0, 800.0, 0.2),
        3 => Patch::struck(Pluck, 1.1, 0.05).chorused(1.003).sweep(5000.0, 2400.0, 0.3).resonant(1.4).gain(0.85),
        4 => Patch::struck(Pluck, 0.13, 0.03).sweep(3500.0, 600.0, 0.04).noise(0.5, 0.008),
        5 => amplified.sweep(3800.0, 2600.0, 0.3),
        6 => amplified.sweep(6000.0, 4400.0, 0.2),
        _ => Patch::struck(Sine, 1.0, 0.1).second(Sine, 2.0, 0.6, 0.8),
    }
}

pub fn bass(member: u8) -> Patch {
    let string = Patch::struck(Pluck, 1.0, 0.04).first(0.7, STEADY).second(Sine, 1.0, 0.55, STEADY);
    match member {
        0 => string.sweep(1800.0, 600.0, 0.08).noise(0.6, 0.015),
        1 => string.sweep(2600.0, 1000.0, 0.14),
        2 => string.sweep(5500.0, 1500.0, 0.1).noise(0.5, 0.006),
        3 => string.attack(0.02).sweep(900.0, 1800.0, 0.15).vibrato(0.08),
        4 | 5 => string.sweep(11_000.0, 1600.0, 0.05).resonant(2.0).noise(0.8, 0.01),
        6 => Patch::struck(Saw, 1.2, 0.03).sweep(5000.0, 700.0, 0.09).resonant(2.5),
        _ => Patch::struck(Square, 1.2, 0.03).chorused(1.004).sweep(3600.0, 900.0, 0.13).resonant(1.6),
    }
}

pub fn ethnic(member: u8) -> Patch {
    let twang = |decay| Patch::struck(Reed, decay, 0.14).swoop(0.4, 0.03).noise(0.5, 0.006).gain(0.85);
    match member {
        0 => twang(1.2).sweep(7000.0, 2200.0, 0.6).resonant(4.0),
        1 => twang(0.28).sweep(8000.0, 2500.0, 0.1),
        2 => twang(0.25).sweep(5000.0, 1200.0, 0.08),
        3 => NYLON.swoop(0.5, 0.05).resonant(2.0),
        4 => MALLET.second(Sine, 5.9, 0.4, 0.03),
        5 => Patch::held(Reed, 0.02, 0.04).second(Saw, 0.5, 0.4, STEADY).gain(0.8),
        6 => strings(0).attack(0.02),
        _ => Patch::held(Reed, 0.03, 0.05).filter(Pass::High, 700.0).vibrato(0.2),
    }
}

pub fn percussive(member: u8) -> Patch {
    let skin = |decay| Patch::struck(Sine, decay, decay).noise(1.2, 0.02).filter(Pass::Low, 2200.0).gain(1.4);
    match member {
        0 => BELL.second(Sine, 5.4, 0.8, 0.4).gain(0.8),
        1 => Patch::struck(Triangle, 0.15, 0.15).second(Sine, 2.6, 0.8, 0.1),
        2 => Patch::struck(Sine, 0.45, 0.25).second(Triangle, 2.01, 0.8, 0.3).attack(0.008),
        3 => skin(0.04).second(Sine, 2.7, 0.6, 0.02),
        4 => skin(0.28).swoop(5.0, 0.03).second(Sine, 0.5, 0.7, STEADY),
        5 => skin(0.2).swoop(4.0, 0.07),
        6 => skin(0.22).swoop(14.0, 0.09),
        _ => BREATH.attack(1.2).filter(Pass::High, 4000.0).gain(0.4),
    }
}
