//! Enemies' animation clips, and the two frames of a model that are blended to show one.
//!
//! The rules keep their own time, so any model can stand in without changing how a demo plays.

use crate::rules::shooter::STANDARD_FRAME_COUNT;
use crate::rules::shooter::{Animation, Animations, sequences};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimClip {
    Idle,
    Run,
    Attack,
    Leap,
    Shout,
    /// Pain and death each have three variants.
    Pain(u8),
    Death(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnimState {
    pub clip: AnimClip,
    /// How far through the clip the animation is, from 0 to 1. A looping clip wraps round.
    pub phase: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameBlend {
    pub from: u16,
    pub to: u16,
    pub fraction: f32,
}

impl FrameBlend {
    /// The blend at `phase`, from 0 to 1, of a clip. One that loops blends its last frame into its first.
    pub fn within(frames: &RangeInclusive<u16>, phase: f32, loops: bool) -> Self {
        let count = frames.len() as u16;
        let along = phase * f32::from(if loops { count } else { count - 1 });
        let from = (along as u16).min(count - 1);
        let to = if loops { (from + 1) % count } else { (from + 1).min(count - 1) };
        Self { from: frames.start() + from, to: frames.start() + to, fraction: along.fract() }
    }

    pub fn nearest(self) -> u16 {
        if self.fraction < 0.5 { self.from } else { self.to }
    }
}

/// A model's frames for each clip.
pub struct ClipTable([RangeInclusive<u16>; 11]);

impl ClipTable {
    pub fn from_frame_names(frame_names: &[&str]) -> Self {
        if frame_names.len() == STANDARD_FRAME_COUNT {
            return Self([
                0..=39,
                40..=45,
                46..=53,
                66..=71,
                112..=122,
                54..=57,
                58..=61,
                62..=65,
                178..=183,
                184..=189,
                190..=197,
            ]);
        }
        let animations = Animations::from_frame_names(frame_names);
        let sequences = sequences(frame_names.iter().copied());
        let [idle, run, attack, death] = Animation::ALL.map(|animation| animations.frames(animation));
        let find_named = |word: &str| {
            sequences.iter().find(|sequence| sequence.name.starts_with(word)).map(|sequence| sequence.frames.clone())
        };
        let leap = find_named("jump").unwrap_or(attack.clone());
        let shout = find_named("shout").unwrap_or(attack.clone());
        let pain = find_named("pain").unwrap_or(idle.clone());
        Self([idle, run, attack, leap, shout, pain.clone(), pain.clone(), pain, death.clone(), death.clone(), death])
    }

    pub fn contains_frame(&self, frame: u16) -> bool {
        self.0.iter().any(|frames| frames.contains(&frame))
    }

    fn sample(&self, AnimState { clip, phase }: AnimState) -> FrameBlend {
        let frames = &self.0[match clip {
            AnimClip::Idle => 0,
            AnimClip::Run => 1,
            AnimClip::Attack => 2,
            AnimClip::Leap => 3,
            AnimClip::Shout => 4,
            AnimClip::Pain(variant) => 5 + usize::from(variant % 3),
            AnimClip::Death(variant) => 8 + usize::from(variant % 3),
        }];
        let loops = matches!(clip, AnimClip::Idle | AnimClip::Run);
        FrameBlend::within(frames, if loops { phase.fract() } else { phase.min(1.0) }, loops)
    }

    pub fn interpolate(&self, before: AnimState, after: AnimState, fraction: f32) -> FrameBlend {
        if before.clip != after.clip {
            return FrameBlend { from: self.sample(before).nearest(), to: self.sample(after).nearest(), fraction };
        }
        let has_looped = matches!(after.clip, AnimClip::Idle | AnimClip::Run) && after.phase < before.phase;
        self.sample(AnimState {
            phase: before.phase + (after.phase + f32::from(has_looped) - before.phase) * fraction,
            ..after
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_blends_from_its_last_frame_into_its_first_and_a_death_holds() {
        let clips = ClipTable::from_frame_names(&["x"; 198]);
        let run = |phase| AnimState { clip: AnimClip::Run, phase };
        assert_eq!(clips.interpolate(run(0.75), run(0.0), 0.5), FrameBlend { from: 45, to: 40, fraction: 0.25 });
        let dead = AnimState { clip: AnimClip::Death(2), phase: 1.0 };
        assert_eq!(clips.interpolate(dead, dead, 0.3).nearest(), 197);
        assert_eq!(clips.interpolate(run(0.0), dead, 0.3), FrameBlend { from: 40, to: 197, fraction: 0.3 });
    }
}
