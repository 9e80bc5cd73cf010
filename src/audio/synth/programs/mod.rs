//! The 128 General MIDI programs, counted from 0, in their sixteen families of eight.

mod struck;
mod sustained;
mod synthetic;

use super::patch::Patch;

/// Each function takes the program's index within its family, in 0..8.
const FAMILIES: [fn(u8) -> Patch; 16] = [
    struck::piano,
    struck::tuned_percussion,
    sustained::organ,
    struck::guitar,
    struck::bass,
    sustained::strings,
    sustained::ensemble,
    sustained::brass,
    sustained::reed,
    sustained::pipe,
    synthetic::lead,
    synthetic::pad,
    synthetic::synth_effect,
    struck::ethnic,
    struck::percussive,
    synthetic::sound_effect,
];

pub fn patch(program: u8) -> Patch {
    FAMILIES[usize::from(program / 8)](program % 8)
}
