//! Plays a demo that can be paused, sped up, and sought in both directions.

use super::history::Checkpoints;
use super::{Playthrough, Workshop};
use crate::formats::demo::Demo;
use crate::input::{Input, TICKS_PER_SECOND};
use crate::platform::Video;
use anyhow::Result;

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Projector {
    demo: Demo,
    /// The tick at which each of its runs ends.
    ends: Vec<u64>,
    checkpoints: Checkpoints,
    speed: usize,
    pub is_paused: bool,
}

impl Projector {
    pub fn new(demo: Demo) -> Self {
        let ends = demo.runs.iter().scan(0, |end, run| {
            *end += u64::from(run.ticks);
            Some(*end)
        });
        Self {
            ends: ends.collect(),
            demo,
            checkpoints: Checkpoints::every(5 * u64::from(TICKS_PER_SECOND)),
            speed: 2,
            is_paused: false,
        }
    }

    pub fn length(&self) -> u64 {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// Nothing, at its end.
    pub fn input(&mut self, play: &Playthrough) -> Option<Input> {
        self.checkpoints.offer(play);
        self.demo.runs.get(self.ends.partition_point(|&end| end <= play.ticks())).map(|run| run.input)
    }

    /// Says whether that led into another level.
    pub fn seek(
        &mut self,
        play: &mut Playthrough,
        goal: u64,
        workshop: &Workshop,
        mut video: Option<&mut Video>,
    ) -> Result<bool> {
        let mut has_moved_on = false;
        if let Some((_, checkpoint)) =
            self.checkpoints.before(goal).filter(|&&(tick, _)| goal < play.ticks() || tick > play.ticks())
        {
            has_moved_on = checkpoint.level != play.level;
            if has_moved_on {
                play.enter(checkpoint.level.clone(), Default::default(), workshop, video.as_deref_mut())?;
            }
            play.restore(checkpoint)?;
        }
        while let Some(input) = self.input(play).filter(|_| play.ticks() < goal) {
            has_moved_on |= play.tick(&input, workshop, video.as_deref_mut())?;
        }
        Ok(has_moved_on)
    }
}
