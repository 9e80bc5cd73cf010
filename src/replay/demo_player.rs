//! Plays a demo that can be paused, sped up, and sought in both directions.

use super::rewind::Checkpoints;
use crate::content::Vfs;
use crate::formats::demo::Demo;
use crate::game::{LevelChange, Playthrough};
use crate::input::{TICKS_PER_SECOND, TickInputs};
use anyhow::Result;

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct DemoPlayer {
    demo: Demo,
    /// The tick at which each of the demo's input runs ends.
    run_ends: Vec<u64>,
    checkpoints: Checkpoints,
    /// An index into `SPEEDS`.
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

    /// Returns `None` at the demo's end.
    pub fn next_input(&mut self, play: &Playthrough) -> Option<TickInputs> {
        self.checkpoints.record_if_due(play);
        let run = self.run_ends.partition_point(|&end| end <= play.ticks());
        (run < self.run_ends.len()).then(|| self.demo.inputs_of_run(run))
    }

    /// Goes towards the tick `target`. If that needs another level, the caller must enter it and then seek again.
    pub fn seek(&mut self, play: &mut Playthrough, target: u64, vfs: &Vfs) -> Result<Option<LevelChange>> {
        let is_a_shortcut = |&&(tick, _): &&(u64, _)| target < play.ticks() || tick > play.ticks();
        match self.checkpoints.at_or_before(target).filter(is_a_shortcut) {
            Some((_, checkpoint)) if checkpoint.level == play.level => play.restore(checkpoint)?,
            Some((_, checkpoint)) => return Ok(Some(LevelChange::to_checkpoint(checkpoint.clone()))),
            None => {}
        }
        while let Some(input) = self.next_input(play).filter(|_| play.ticks() < target) {
            if let Some(exit) = play.tick(&input)
                && let Some(change) = play.follow_exit(exit, vfs)?
            {
                return Ok(Some(change));
            }
        }
        Ok(None)
    }
}
