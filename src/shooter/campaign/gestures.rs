//! Enemies' animation clips, and the two frames of a model that are blended to show one.
//!
//! The rules keep their own time, so any model can stand in without changing how a demo plays.

use crate::shooter::animation::STANDARD_FRAME_COUNT;
use crate::shooter::{Animation, Animations, sequences};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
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
pub struct Gesture {
    pub clip: Clip,
    /// How far through the clip the animation is, from 0 to 1. A looping clip wraps round.
    pub phase: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend {
    pub from: u16,
    pub to: u16,
    pub share: f32,
}

impl Blend {
    pub fn nearest(self) -> u16 {
        if self.share < 0.5 { self.from } else { self.to }
    }
}

/// A model's frames for each clip.
pub struct Repertoire([RangeInclusive<u16>; 11]);

impl Repertoire {
    pub fn of(frame_names: &[&str]) -> Self {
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
        let animations = Animations::of(frame_names);
        let sequences = sequences(frame_names.iter().copied());
        let [idle, run, attack, death] = Animation::ALL.map(|animation| animations.frames(animation));
        let named = |word: &str| {
            sequences.iter().find(|sequence| sequence.name.starts_with(word)).map(|sequence| sequence.frames.clone())
        };
        let leap = named("jump").unwrap_or(attack.clone());
        let pain = named("pain").unwrap_or(idle.clone());
        Self([
            idle,
            run,
            attack.clone(),
            leap,
            attack,
            pain.clone(),
            pain.clone(),
            pain,
            death.clone(),
            death.clone(),
            death,
        ])
    }

    pub fn has(&self, frame: u16) -> bool {
        self.0.iter().any(|frames| frames.contains(&frame))
    }

    fn at(&self, Gesture { clip, phase }: Gesture) -> Blend {
        let frames = &self.0[match clip {
            Clip::Idle => 0,
            Clip::Run => 1,
            Clip::Attack => 2,
            Clip::Leap => 3,
            Clip::Shout => 4,
            Clip::Pain(which) => 5 + usize::from(which % 3),
            Clip::Death(which) => 8 + usize::from(which % 3),
        }];
        let first = *frames.start();
        let count = frames.len() as u16;
        let loops = matches!(clip, Clip::Idle | Clip::Run);
        let along = if loops { phase.fract() * f32::from(count) } else { phase.min(1.0) * f32::from(count - 1) };
        let from = (along as u16).min(count - 1);
        let to = if loops { (from + 1) % count } else { (from + 1).min(count - 1) };
        Blend { from: first + from, to: first + to, share: along.fract() }
    }

    pub fn between(&self, before: Gesture, after: Gesture, share: f32) -> Blend {
        if before.clip != after.clip {
            return Blend { from: self.at(before).nearest(), to: self.at(after).nearest(), share };
        }
        let has_looped = matches!(after.clip, Clip::Idle | Clip::Run) && after.phase < before.phase;
        self.at(Gesture { phase: before.phase + (after.phase + f32::from(has_looped) - before.phase) * share, ..after })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_blends_from_its_last_frame_into_its_first_and_a_death_holds() {
        let repertoire = Repertoire::of(&["x"; 198]);
        let run = |phase| Gesture { clip: Clip::Run, phase };
        assert_eq!(repertoire.between(run(0.75), run(0.0), 0.5), Blend { from: 45, to: 40, share: 0.25 });
        let dead = Gesture { clip: Clip::Death(2), phase: 1.0 };
        assert_eq!(repertoire.between(dead, dead, 0.3).nearest(), 197);
        assert_eq!(repertoire.between(run(0.0), dead, 0.3), Blend { from: 40, to: 197, share: 0.3 });
    }
}
