//! The General MIDI families that imitate no instrument.

use super::struck::BELL;
use crate::audio::synth::patch::{FilterKind, NO_DECAY, Patch};
use crate::audio::synth::wavetables::Wave::*;

pub const BREATH: Patch = Patch::sustained(Sine, 0.05, 0.08).first_oscillator(0.0, NO_DECAY).noise(3.0, NO_DECAY);

pub fn lead(index: u8) -> Patch {
    let plain = |wave| Patch::sustained(wave, 0.004, 0.03).filter(FilterKind::Low, 7000.0).gain(0.85);
    match index {
        0 => plain(Square),
        1 => plain(Saw).chorused(1.004),
        2 => plain(Triangle).noise(0.3, 0.6),
        3 => plain(Square).noise(1.2, 0.03).filter_sweep(7000.0, 1500.0, 0.08),
        4 => plain(Fuzz).vibrato(0.1),
        5 => plain(Vowel).vibrato(0.15),
        6 => plain(Saw).second_oscillator(Saw, 1.4983, 0.6, NO_DECAY),
        _ => plain(Saw).second_oscillator(Square, 0.5, 0.5, NO_DECAY).filter_sweep(7000.0, 2200.0, 0.2),
    }
}

pub fn pad(index: u8) -> Patch {
    let slow = |wave| Patch::sustained(wave, 0.35, 0.4).chorused(1.005);
    match index {
        0 => slow(Triangle).attack(0.02).second_oscillator(Sine, 4.003, 0.5, 0.6),
        1 => slow(Saw).filter(FilterKind::Low, 900.0),
        2 => slow(Saw).attack(0.02).filter_sweep(5000.0, 1500.0, 0.4),
        3 => slow(Vowel).filter(FilterKind::Low, 2200.0),
        4 => slow(Triangle).second_oscillator(Sine, 3.004, 0.35, NO_DECAY),
        5 => slow(Reed).second_oscillator(Triangle, 2.76, 0.35, NO_DECAY).filter(FilterKind::Low, 2500.0),
        6 => slow(Vowel).second_oscillator(Organ, 2.006, 0.3, NO_DECAY).tremolo(0.7, 0.3),
        _ => slow(Saw).filter_sweep(300.0, 4500.0, 1.6).resonant(3.0),
    }
}

pub fn synth_effect(index: u8) -> Patch {
    let shimmer = |wave| Patch::struck(wave, 2.2, 0.45).chorused(1.008).gain(0.8);
    match index {
        0 => shimmer(Triangle).second_oscillator(Sine, 6.02, 0.5, 1.0).tremolo(9.0, 0.7),
        1 => shimmer(Saw).attack(0.4).second_oscillator(Saw, 1.5, 0.6, NO_DECAY).filter_sweep(600.0, 2600.0, 0.8),
        2 => BELL.second_oscillator(Sine, 7.1, 0.5, 0.5),
        3 => shimmer(Pluck).filter_sweep(5000.0, 900.0, 0.4),
        4 => shimmer(Organ).second_oscillator(Saw, 2.005, 0.5, NO_DECAY),
        5 => shimmer(Vowel).attack(0.5).vibrato(0.6).filter_sweep(400.0, 1800.0, 1.0).resonant(3.0),
        6 => shimmer(Vowel).tremolo(3.3, 0.8),
        _ => shimmer(Fuzz).filter_sweep(8000.0, 500.0, 0.6).resonant(4.0),
    }
}

pub fn sound_effect(index: u8) -> Patch {
    match index {
        0 => Patch::struck(Reed, 0.08, 0.05)
            .pitch_envelope(-9.0, 0.05)
            .noise(1.0, NO_DECAY)
            .filter(FilterKind::High, 1500.0),
        1 => BREATH.filter(FilterKind::Band, 1600.0),
        2 => Patch::sustained(Sine, 0.7, 0.6)
            .first_oscillator(0.0, NO_DECAY)
            .noise(3.0, NO_DECAY)
            .filter_sweep(3000.0, 700.0, 1.5)
            .tremolo(0.25, 0.6),
        3 => Patch::sustained(Sine, 0.01, 0.04)
            .first_oscillator(0.0, NO_DECAY)
            .second_oscillator(Sine, 8.0, 0.9, NO_DECAY)
            .vibrato(3.0)
            .tremolo(11.0, 1.0),
        4 => Patch::sustained(Square, 0.004, 0.05).second_oscillator(Sine, 3.1, 0.7, NO_DECAY).tremolo(20.0, 0.9),
        5 => BREATH.filter(FilterKind::Low, 700.0).tremolo(13.0, 1.0).gain(2.0),
        6 => BREATH.attack(0.3).filter(FilterKind::Band, 2000.0).tremolo(17.0, 0.4),
        _ => Patch::struck(Sine, 0.14, 0.14)
            .first_oscillator(0.6, 0.03)
            .noise(3.0, NO_DECAY)
            .filter_sweep(9000.0, 900.0, 0.08),
    }
}
