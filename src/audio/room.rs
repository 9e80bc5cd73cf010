//! What the listener's surroundings do to a sound: a room's reverb, and the muffling of water.

use super::Soundscape;
use super::block::{self, BLOCK_FRAMES, BLOCK_SECONDS, Block, SUBNORMAL_GUARD, StereoFrame};
use super::reverb::Reverb;

/// Three rooms: the mean distance to their walls, the size of their reverb, and its seconds. Any other is a mix of two.
const ROOMS: [(f32, f32, f32); 3] = [(7.0, 0.3, 0.45), (15.0, 0.65, 1.3), (30.0, 1.2, 3.2)];
const SEND_GAIN: f32 = 0.75;
const CHANGE_SECONDS: f32 = 0.4;
const DIVE_SECONDS: f32 = 0.08;
/// Two filters with this coefficient take away what is over about 500 Hz.
const MUFFLE_COEFFICIENT: f32 = 0.09;

struct RoomReverb {
    reverb: Reverb,
    send: f32,
    /// The reverb is left alone once it has died away.
    seconds_left: f32,
}

pub struct Room {
    reverbs: [RoomReverb; 3],
    muffling: f32,
    low_passed: [StereoFrame; 2],
}

impl Room {
    pub fn new() -> Self {
        let reverb =
            |(_, size, seconds)| RoomReverb { reverb: Reverb::new(size, seconds), send: 0.0, seconds_left: 0.0 };
        Self { reverbs: ROOMS.map(reverb), muffling: 0.0, low_passed: [[0.0; 2]; 2] }
    }

    /// Adds the reverb of `dry` to `block`.
    pub fn add_reverb(&mut self, soundscape: &Soundscape, dry: &Block, block: &mut Block) {
        let [small, medium, large] = ROOMS.map(|(size, ..)| size);
        let between = |from: f32, to: f32| ((soundscape.room_size - from) / (to - from)).clamp(0.0, 1.0);
        let weights =
            [1.0 - between(small, medium), between(small, medium) - between(medium, large), between(medium, large)];
        for ((room, weight), (.., seconds)) in self.reverbs.iter_mut().zip(weights).zip(ROOMS) {
            room.send = block::approach(room.send, SEND_GAIN * weight.sqrt() * soundscape.enclosure, CHANGE_SECONDS);
            let input: [f32; BLOCK_FRAMES] = dry.map(|[left, right]| 0.5 * (left + right) * room.send);
            let is_fed = input.iter().any(|sample| sample.abs() > 1e-6);
            room.seconds_left = if is_fed { 1.5 * seconds } else { (room.seconds_left - BLOCK_SECONDS).max(0.0) };
            if room.seconds_left > 0.0 {
                room.reverb.render(&input, block);
            }
        }
    }

    pub fn muffle(&mut self, soundscape: &Soundscape, block: &mut Block) {
        self.muffling = block::approach(self.muffling, soundscape.is_under_water.into(), DIVE_SECONDS);
        if self.muffling == 0.0 {
            return;
        }
        for frame in block {
            let mut filtered = frame.map(|sample| sample + SUBNORMAL_GUARD);
            for stage in &mut self.low_passed {
                *stage = [0, 1].map(|side| stage[side] + (filtered[side] - stage[side]) * MUFFLE_COEFFICIENT);
                filtered = *stage;
            }
            *frame = [0, 1].map(|side| frame[side] + (filtered[side] - frame[side]) * self.muffling);
        }
    }
}
