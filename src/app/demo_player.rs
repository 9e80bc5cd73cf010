//! Plays a demo that can be paused, sped up, and sought in both directions.

use super::rewind::Checkpoints;
use super::{LevelLoader, Playthrough};
use crate::formats::demo::Demo;
use crate::input::{Input, TICKS_PER_SECOND};
use crate::platform::Video;
use anyhow::Result;

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct DemoPlayer {
    demo: Demo,
    /// The tick at which each of its runs ends.
    run_ends: Vec<u64>,
    checkpoints: Checkpoints,
    speed: usize,
    pub is_paused: bool,
}

impl DemoPlayer {
    pub fn new(demo: Demo) -> Self {
        let run_ends = demo.runs.iter().scan(0, |end, run| {
            *end += u64::from(run.ticks);
            Some(*end)
        });
        Self {
            run_ends: run_ends.collect(),
            demo,
            checkpoints: Checkpoints::with_spacing(5 * u64::from(TICKS_PER_SECOND)),
            speed: 2,
            is_paused: false,
        }
    }

    pub fn length_ticks(&self) -> u64 {
        self.run_ends.last().copied().unwrap_or(0)
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// Nothing, at its end.
    pub fn next_input(&mut self, play: &Playthrough) -> Option<Input> {
        self.checkpoints.record_if_due(play);
        self.demo.runs.get(self.run_ends.partition_point(|&end| end <= play.ticks())).map(|run| run.input)
    }

    /// Says whether that led into another level.
    pub fn seek(
        &mut self,
        play: &mut Playthrough,
        target: u64,
        loader: &LevelLoader,
        mut video: Option<&mut Video>,
    ) -> Result<bool> {
        let mut has_changed_level = false;
        if let Some((_, checkpoint)) =
            self.checkpoints.at_or_before(target).filter(|&&(tick, _)| target < play.ticks() || tick > play.ticks())
        {
            has_changed_level = checkpoint.level != play.level;
            if has_changed_level {
                play.enter_level(checkpoint.level.clone(), Default::default(), loader, video.as_deref_mut())?;
            }
            play.restore(checkpoint)?;
        }
        while let Some(input) = self.next_input(play).filter(|_| play.ticks() < target) {
            has_changed_level |= play.tick(&input, loader, video.as_deref_mut())?;
        }
        Ok(has_changed_level)
    }
}
