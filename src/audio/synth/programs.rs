//! The 128 General MIDI programs, counted from 0, in their sixteen families of eight.

use super::patch::{Pass, Patch, STEADY};
use super::waves::Wave::*;

pub fn patch(program: u8) -> Patch {
    const FAMILIES: [fn(u8) -> Patch; 16] = [
        piano,
        tuned_percussion,
        organ,
        guitar,
        bass,
        strings,
        ensemble,
        brass,
        reed,
        pipe,
        lead,
        pad,
        synth_effect,
        ethnic,
        percussive,
        sound_effect,
    ];
    FAMILIES[usize::from(program / 8)](program % 8)
}

const BELL: Patch = Patch::struck(Sine, 1.3, 0.7).second(Triangle, 2.76, 0.7, 0.9);
const MALLET: Patch = Patch::struck(Sine, 0.25, 0.15).second(Sine, 4.0, 0.6, 0.04);
const NYLON: Patch = Patch::struck(Pluck, 0.8, 0.09)
    .sweep(4200.0, 1100.0, 0.22)
    .noise(0.5, 0.008);
const SECTION: Patch = Patch::held(Saw, 0.09, 0.16)
    .chorused(1.006)
    .sweep(1800.0, 3200.0, 0.2)
    .vibrato(0.06);
const CHOIR: Patch = Patch::held(Vowel, 0.14, 0.2)
    .chorused(1.007)
    .noise(0.05, STEADY)
    .filter(Pass::Low, 3200.0)
    .vibrato(0.1);
const BREATH: Patch = Patch::held(Sine, 0.05, 0.08)
    .first(0.0, STEADY)
    .noise(3.0, STEADY);

fn piano(member: u8) -> Patch {
    let grand = Patch::struck(Hammer, 1.1, 0.07)
        .second(Hammer, 1.0012, 0.5, 0.25)
        .noise(0.25, 0.01)
        .gain(0.85);
    match member {
        0 => grand.sweep(5000.0, 1300.0, 0.5),
        1 | 2 => grand.sweep(8000.0, 2400.0, 0.6),
        3 => grand.chorused(1.009).sweep(6500.0, 2000.0, 0.5),
        4 => Patch::struck(Sine, 1.3, 0.07)
            .second(Triangle, 2.0, 0.45, 0.35)
            .tremolo(4.5, 0.2),
        5 => Patch::struck(Triangle, 1.2, 0.08).second(Sine, 14.0, 0.2, 0.12),
        6 => Patch::struck(Reed, 0.7, 0.05)
            .second(Saw, 2.001, 0.5, 0.5)
            .gain(0.7),
        _ => Patch::struck(Reed, 0.5, 0.02)
            .sweep(6000.0, 1500.0, 0.12)
            .resonant(2.0)
            .gain(0.8),
    }
}

fn tuned_percussion(member: u8) -> Patch {
    match member {
        0 | 2 => Patch::struck(Sine, 0.6, 0.3).second(Sine, 5.0, 0.3, 0.15),
        1 => Patch::struck(Sine, 0.7, 0.4).second(Sine, 5.4, 0.55, 0.3),
        3 => Patch::struck(Sine, 1.4, 0.2)
            .second(Sine, 4.0, 0.35, 0.3)
            .tremolo(5.0, 0.4),
        4 => MALLET,
        5 => Patch::struck(Sine, 0.14, 0.1)
            .second(Sine, 3.0, 0.8, 0.05)
            .noise(0.4, 0.005),
        6 => BELL,
        _ => Patch::struck(Pluck, 0.8, 0.4)
            .chorused(1.004)
            .sweep(8000.0, 2500.0, 0.3),
    }
}

fn organ(member: u8) -> Patch {
    let drawbars = Patch::held(Organ, 0.006, 0.025);
    let bellows = Patch::held(Reed, 0.04, 0.04).filter(Pass::Low, 4200.0);
    match member {
        0 => drawbars.tremolo(6.2, 0.15),
        1 => drawbars.second(Sine, 3.0, 0.9, 0.15),
        2 => drawbars
            .second(Fuzz, 1.003, 0.4, STEADY)
            .tremolo(6.8, 0.3)
            .filter(Pass::Low, 5000.0),
        3 => Patch::held(Organ, 0.05, 0.2)
            .second(Organ, 2.002, 0.5, STEADY)
            .gain(0.85),
        4 => bellows,
        6 => bellows
            .second(Square, 1.0, 0.3, STEADY)
            .vibrato(0.12)
            .gain(0.8),
        _ => bellows.chorused(1.008),
    }
}

fn guitar(member: u8) -> Patch {
    let amplified = Patch::struck(Fuzz, 3.0, 0.035)
        .chorused(1.004)
        .noise(0.5, 0.015)
        .resonant(1.3)
        .gain(0.6);
    match member {
        0 => NYLON,
        1 => NYLON
            .second(Saw, 1.001, 0.3, 0.5)
            .sweep(8000.0, 2400.0, 0.3)
            .gain(0.8),
        2 => NYLON.sweep(2000.0, 800.0, 0.2),
        3 => Patch::struck(Pluck, 1.1, 0.05)
            .chorused(1.003)
            .sweep(5000.0, 2400.0, 0.3)
            .resonant(1.4)
            .gain(0.85),
        4 => Patch::struck(Pluck, 0.13, 0.03)
            .sweep(3500.0, 600.0, 0.04)
            .noise(0.5, 0.008),
        5 => amplified.sweep(3800.0, 2600.0, 0.3),
        6 => amplified.sweep(6000.0, 4400.0, 0.2),
        _ => Patch::struck(Sine, 1.0, 0.1).second(Sine, 2.0, 0.6, 0.8),
    }
}

fn bass(member: u8) -> Patch {
    let string = Patch::struck(Pluck, 1.0, 0.04)
        .first(0.7, STEADY)
        .second(Sine, 1.0, 0.55, STEADY);
    match member {
        0 => string.sweep(1800.0, 600.0, 0.08).noise(0.6, 0.015),
        1 => string.sweep(2600.0, 1000.0, 0.14),
        2 => string.sweep(5500.0, 1500.0, 0.1).noise(0.5, 0.006),
        3 => string.attack(0.02).sweep(900.0, 1800.0, 0.15).vibrato(0.08),
        4 | 5 => string
            .sweep(11_000.0, 1600.0, 0.05)
            .resonant(2.0)
            .noise(0.8, 0.01),
        6 => Patch::struck(Saw, 1.2, 0.03)
            .sweep(5000.0, 700.0, 0.09)
            .resonant(2.5),
        _ => Patch::struck(Square, 1.2, 0.03)
            .chorused(1.004)
            .sweep(3600.0, 900.0, 0.13)
            .resonant(1.6),
    }
}

fn strings(member: u8) -> Patch {
    let bowed = Patch::held(Saw, 0.05, 0.09)
        .noise(0.12, 0.15)
        .vibrato(0.16)
        .resonant(1.4);
    match member {
        0 => bowed.filter(Pass::Low, 3300.0),
        1 => bowed.filter(Pass::Low, 2600.0),
        2 | 3 => bowed.filter(Pass::Low, 2100.0).vibrato(0.1),
        4 => SECTION.attack(0.03).tremolo(12.0, 0.6).gain(1.3),
        5 => Patch::struck(Saw, 0.16, 0.1)
            .chorused(1.005)
            .sweep(2600.0, 600.0, 0.06),
        6 => Patch::struck(Hammer, 0.9, 0.5).sweep(3000.0, 700.0, 0.15),
        _ => Patch::struck(Sine, 0.6, 0.45)
            .second(Triangle, 1.504, 0.6, 0.4)
            .noise(3.0, 0.05)
            .swoop(1.0, 0.04)
            .filter(Pass::Low, 1100.0)
            .gain(1.2),
    }
}

fn ensemble(member: u8) -> Patch {
    match member {
        0 => SECTION,
        1 => SECTION.attack(0.35).sweep(1000.0, 2400.0, 0.5),
        2 | 3 => SECTION
            .chorused(1.009)
            .sweep(3000.0, 4500.0, 0.3)
            .vibrato(0.0),
        4 => CHOIR,
        5 => CHOIR.attack(0.05).filter(Pass::Low, 800.0),
        6 => CHOIR.second(Triangle, 2.004, 0.4, STEADY),
        _ => Patch::struck(Saw, 0.22, 0.18)
            .second(Fuzz, 0.501, 0.8, STEADY)
            .noise(0.8, 0.08)
            .sweep(7000.0, 1500.0, 0.15),
    }
}

fn brass(member: u8) -> Patch {
    // The lips take a moment to reach the pitch, and the tone opens as they do.
    let horn = Patch::held(Saw, 0.025, 0.05)
        .swoop(-0.6, 0.025)
        .resonant(1.3)
        .gain(1.1);
    match member {
        0 => horn
            .second(Reed, 1.0, 0.3, STEADY)
            .sweep(600.0, 3400.0, 0.05)
            .vibrato(0.09)
            .gain(0.9),
        1 => horn.sweep(400.0, 2400.0, 0.06),
        2 => horn.sweep(300.0, 1100.0, 0.05),
        3 => horn.filter(Pass::Band, 1700.0).resonant(2.2).gain(1.6),
        4 => horn.attack(0.05).chorused(1.002).sweep(350.0, 950.0, 0.08),
        5 => horn.chorused(1.005).sweep(700.0, 3800.0, 0.05),
        _ => horn.chorused(1.007).sweep(6000.0, 1800.0, 0.25),
    }
}

fn reed(member: u8) -> Patch {
    let double_reed = Patch::held(Reed, 0.025, 0.04)
        .vibrato(0.07)
        .resonant(1.8)
        .gain(0.85);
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

fn pipe(member: u8) -> Patch {
    let flute = Patch::held(Triangle, 0.04, 0.06)
        .filter(Pass::Low, 3000.0)
        .vibrato(0.12)
        .gain(1.1);
    match member {
        0 | 1 => flute.second(Sine, 2.0, 0.3, STEADY).noise(0.2, 0.5),
        2 => flute.noise(0.3, 0.03).vibrato(0.0),
        3 | 4 => flute.second(Sine, 3.0, 0.3, 0.06).noise(0.9, 0.25),
        5 => flute.noise(0.7, 0.9).swoop(-1.0, 0.09).vibrato(0.25),
        _ => Patch::held(Sine, 0.03, 0.05)
            .swoop(-0.7, 0.03)
            .vibrato(0.15),
    }
}

fn lead(member: u8) -> Patch {
    let plain = |wave| {
        Patch::held(wave, 0.004, 0.03)
            .filter(Pass::Low, 7000.0)
            .gain(0.85)
    };
    match member {
        0 => plain(Square),
        1 => plain(Saw).chorused(1.004),
        2 => plain(Triangle).noise(0.3, 0.6),
        3 => plain(Square).noise(1.2, 0.03).sweep(7000.0, 1500.0, 0.08),
        4 => plain(Fuzz).vibrato(0.1),
        5 => plain(Vowel).vibrato(0.15),
        6 => plain(Saw).second(Saw, 1.4983, 0.6, STEADY),
        _ => plain(Saw)
            .second(Square, 0.5, 0.5, STEADY)
            .sweep(7000.0, 2200.0, 0.2),
    }
}

fn pad(member: u8) -> Patch {
    let slow = |wave| Patch::held(wave, 0.35, 0.4).chorused(1.005);
    match member {
        0 => slow(Triangle).attack(0.02).second(Sine, 4.003, 0.5, 0.6),
        1 => slow(Saw).filter(Pass::Low, 900.0),
        2 => slow(Saw).attack(0.02).sweep(5000.0, 1500.0, 0.4),
        3 => slow(Vowel).filter(Pass::Low, 2200.0),
        4 => slow(Triangle).second(Sine, 3.004, 0.35, STEADY),
        5 => slow(Reed)
            .second(Triangle, 2.76, 0.35, STEADY)
            .filter(Pass::Low, 2500.0),
        6 => slow(Vowel)
            .second(Organ, 2.006, 0.3, STEADY)
            .tremolo(0.7, 0.3),
        _ => slow(Saw).sweep(300.0, 4500.0, 1.6).resonant(3.0),
    }
}

fn synth_effect(member: u8) -> Patch {
    let shimmer = |wave| Patch::struck(wave, 2.2, 0.45).chorused(1.008).gain(0.8);
    match member {
        0 => shimmer(Triangle)
            .second(Sine, 6.02, 0.5, 1.0)
            .tremolo(9.0, 0.7),
        1 => shimmer(Saw)
            .attack(0.4)
            .second(Saw, 1.5, 0.6, STEADY)
            .sweep(600.0, 2600.0, 0.8),
        2 => BELL.second(Sine, 7.1, 0.5, 0.5),
        3 => shimmer(Pluck).sweep(5000.0, 900.0, 0.4),
        4 => shimmer(Organ).second(Saw, 2.005, 0.5, STEADY),
        5 => shimmer(Vowel)
            .attack(0.5)
            .vibrato(0.6)
            .sweep(400.0, 1800.0, 1.0)
            .resonant(3.0),
        6 => shimmer(Vowel).tremolo(3.3, 0.8),
        _ => shimmer(Fuzz).sweep(8000.0, 500.0, 0.6).resonant(4.0),
    }
}

fn ethnic(member: u8) -> Patch {
    let twang = |decay| {
        Patch::struck(Reed, decay, 0.14)
            .swoop(0.4, 0.03)
            .noise(0.5, 0.006)
            .gain(0.85)
    };
    match member {
        0 => twang(1.2).sweep(7000.0, 2200.0, 0.6).resonant(4.0),
        1 => twang(0.28).sweep(8000.0, 2500.0, 0.1),
        2 => twang(0.25).sweep(5000.0, 1200.0, 0.08),
        3 => NYLON.swoop(0.5, 0.05).resonant(2.0),
        4 => MALLET.second(Sine, 5.9, 0.4, 0.03),
        5 => Patch::held(Reed, 0.02, 0.04)
            .second(Saw, 0.5, 0.4, STEADY)
            .gain(0.8),
        6 => strings(0).attack(0.02),
        _ => Patch::held(Reed, 0.03, 0.05)
            .filter(Pass::High, 700.0)
            .vibrato(0.2),
    }
}

fn percussive(member: u8) -> Patch {
    let skin = |decay| {
        Patch::struck(Sine, decay, decay)
            .noise(1.2, 0.02)
            .filter(Pass::Low, 2200.0)
            .gain(1.4)
    };
    match member {
        0 => BELL.second(Sine, 5.4, 0.8, 0.4).gain(0.8),
        1 => Patch::struck(Triangle, 0.15, 0.15).second(Sine, 2.6, 0.8, 0.1),
        2 => Patch::struck(Sine, 0.45, 0.25)
            .second(Triangle, 2.01, 0.8, 0.3)
            .attack(0.008),
        3 => skin(0.04).second(Sine, 2.7, 0.6, 0.02),
        4 => skin(0.28).swoop(5.0, 0.03).second(Sine, 0.5, 0.7, STEADY),
        5 => skin(0.2).swoop(4.0, 0.07),
        6 => skin(0.22).swoop(14.0, 0.09),
        _ => BREATH.attack(1.2).filter(Pass::High, 4000.0).gain(0.4),
    }
}

fn sound_effect(member: u8) -> Patch {
    match member {
        0 => Patch::struck(Reed, 0.08, 0.05)
            .swoop(-9.0, 0.05)
            .noise(1.0, STEADY)
            .filter(Pass::High, 1500.0),
        1 => BREATH.filter(Pass::Band, 1600.0),
        2 => Patch::held(Sine, 0.7, 0.6)
            .first(0.0, STEADY)
            .noise(3.0, STEADY)
            .sweep(3000.0, 700.0, 1.5)
            .tremolo(0.25, 0.6),
        3 => Patch::held(Sine, 0.01, 0.04)
            .first(0.0, STEADY)
            .second(Sine, 8.0, 0.9, STEADY)
            .vibrato(3.0)
            .tremolo(11.0, 1.0),
        4 => Patch::held(Square, 0.004, 0.05)
            .second(Sine, 3.1, 0.7, STEADY)
            .tremolo(20.0, 0.9),
        5 => BREATH.filter(Pass::Low, 700.0).tremolo(13.0, 1.0).gain(2.0),
        6 => BREATH
            .attack(0.3)
            .filter(Pass::Band, 2000.0)
            .tremolo(17.0, 0.4),
        _ => Patch::struck(Sine, 0.14, 0.14)
            .first(0.6, 0.03)
            .noise(3.0, STEADY)
            .sweep(9000.0, 900.0, 0.08),
    }
}
