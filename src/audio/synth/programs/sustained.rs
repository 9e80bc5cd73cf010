//! The General MIDI families that are blown, bowed or sung.

use crate::audio::synth::patch::{Pass, Patch, STEADY};
use crate::audio::synth::waves::Wave::*;

const SECTION: Patch = Patch::held(Bowed, 0.09, 0.16).chorused(1.006).sweep(1800.0, 3200.0, 0.2).vibrato(0.06);
const CHOIR: Patch =
    Patch::held(Vowel, 0.14, 0.2).chorused(1.007).noise(0.05, STEADY).filter(Pass::Low, 3200.0).vibrato(0.1);

pub fn organ(member: u8) -> Patch {
    let drawbars = Patch::held(Organ, 0.006, 0.025);
    let bellows = Patch::held(Reed, 0.04, 0.04).filter(Pass::Low, 4200.0);
    match member {
        0 => drawbars.tremolo(6.2, 0.15),
        1 => drawbars.second(Sine, 3.0, 0.9, 0.15),
        2 => drawbars.second(Fuzz, 1.003, 0.4, STEADY).tremolo(6.8, 0.3).filter(Pass::Low, 5000.0),
        3 => Patch::held(Organ, 0.05, 0.2).second(Organ, 2.002, 0.5, STEADY).gain(0.85),
        4 => bellows,
        6 => bellows.second(Square, 1.0, 0.3, STEADY).vibrato(0.12).gain(0.8),
        _ => bellows.chorused(1.008),
    }
}

pub fn strings(member: u8) -> Patch {
    let bowed = Patch::held(Bowed, 0.05, 0.09).noise(0.12, 0.15).vibrato(0.16).resonant(1.4);
    match member {
        0 => bowed.filter(Pass::Low, 3300.0),
        1 => bowed.filter(Pass::Low, 2600.0),
        2 | 3 => bowed.filter(Pass::Low, 2100.0).vibrato(0.1),
        4 => SECTION.attack(0.03).tremolo(12.0, 0.6).gain(1.3),
        5 => Patch::struck(Saw, 0.16, 0.1).chorused(1.005).sweep(2600.0, 600.0, 0.06),
        6 => Patch::struck(Hammer, 0.9, 0.5).sweep(3000.0, 700.0, 0.15),
        _ => Patch::struck(Sine, 0.6, 0.45)
            .second(Triangle, 1.504, 0.6, 0.4)
            .noise(3.0, 0.05)
            .swoop(1.0, 0.04)
            .filter(Pass::Low, 1100.0)
            .gain(1.2),
    }
}

pub fn ensemble(member: u8) -> Patch {
    match member {
        0 => SECTION,
        1 => SECTION.attack(0.35).sweep(1000.0, 2400.0, 0.5),
        2 | 3 => SECTION.chorused(1.009).sweep(3000.0, 4500.0, 0.3).vibrato(0.0),
        4 => CHOIR,
        5 => CHOIR.attack(0.05).filter(Pass::Low, 800.0),
        6 => CHOIR.second(Triangle, 2.004, 0.4, STEADY),
        _ => {
            Patch::struck(Saw, 0.22, 0.18).second(Fuzz, 0.501, 0.8, STEADY).noise(0.8, 0.08).sweep(7000.0, 1500.0, 0.15)
        }
    }
}

pub fn brass(member: u8) -> Patch {
    // The lips take a moment to reach the pitch, and the tone opens as they do.
    let horn = Patch::held(Brass, 0.025, 0.05).swoop(-0.6, 0.025).resonant(1.0);
    match member {
        0 => horn.sweep(600.0, 3000.0, 0.05).vibrato(0.09),
        1 => horn.sweep(400.0, 2400.0, 0.06),
        2 => horn.second(Sine, 1.0, 0.5, STEADY).sweep(300.0, 1000.0, 0.05),
        3 => horn.filter(Pass::Band, 1400.0).resonant(1.6).gain(1.9),
        4 => horn.attack(0.05).second(Sine, 1.002, 0.6, STEADY).sweep(350.0, 850.0, 0.08),
        5 => horn.chorused(1.005).sweep(700.0, 3800.0, 0.05),
        _ => horn.chorused(1.007).sweep(6000.0, 1800.0, 0.25),
    }
}

pub fn reed(member: u8) -> Patch {
    let double_reed = Patch::held(Reed, 0.025, 0.04).vibrato(0.07).resonant(1.8).gain(0.85);
    match member {
        0..=3 => double_reed
            .second(Square, 1.0, 0.4, STEADY)
            .noise(0.15, 0.4)
            .sweep(1200.0, 3200.0 - 300.0 * f32::from(member), 0.04)
            .gain(0.7),
        4 => double_reed.filter(Pass::Low, 2300.0),
        5 => double_reed.filter(Pass::Low, 1600.0),
        6 => double_reed.filter(Pass::Low, 1100.0),
        _ => Patch::held(Square, 0.03, 0.04).filter(Pass::Low, 2000.0),
    }
}

pub fn pipe(member: u8) -> Patch {
    let flute = Patch::held(Triangle, 0.04, 0.06).filter(Pass::Low, 3000.0).vibrato(0.12).gain(1.1);
    match member {
        0 | 1 => flute.second(Sine, 2.0, 0.3, STEADY).noise(0.2, 0.5),
        2 => flute.noise(0.3, 0.03).vibrato(0.0),
        3 | 4 => flute.second(Sine, 3.0, 0.3, 0.06).noise(0.9, 0.25),
        5 => flute.noise(0.7, 0.9).swoop(-1.0, 0.09).vibrato(0.25),
        _ => Patch::held(Sine, 0.03, 0.05).swoop(-0.7, 0.03).vibrato(0.15),
    }
}
