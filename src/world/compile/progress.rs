//! How far a compile has got, for another thread to show.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompileStage {
    Bsp,
    Portals,
    Pvs,
    Light,
}

impl CompileStage {
    pub const ALL: [Self; 4] = [Self::Bsp, Self::Portals, Self::Pvs, Self::Light];
    /// The fraction of a typical map's compile at which each stage starts.
    const START_FRACTIONS: [f32; 5] = [0.0, 0.04, 0.05, 0.25, 1.0];
}

pub struct ProgressTracker {
    /// When each stage so far started, and last of all when the compile ended.
    start_times: Mutex<Vec<Instant>>,
    steps_done: AtomicUsize,
    step_count: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Default for ProgressTracker {
    fn default() -> Self {
        Self {
            start_times: Mutex::new(vec![Instant::now()]),
            steps_done: 0.into(),
            step_count: 1.into(),
            is_cancelled: false.into(),
        }
    }
}

impl ProgressTracker {
    fn start_times(&self) -> std::sync::MutexGuard<'_, Vec<Instant>> {
        self.start_times.lock().expect("nothing panics while holding it")
    }

    /// Makes the compile unwind at its next step.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub(super) fn start_stage(&self, stage: CompileStage, steps: usize) {
        self.advance(0);
        self.steps_done.store(0, Relaxed);
        self.step_count.store(steps.max(1), Relaxed);
        self.start_times().resize(stage as usize + 1, Instant::now());
    }

    pub(super) fn advance(&self, steps: usize) {
        if self.is_cancelled.load(Relaxed) {
            std::panic::resume_unwind(Box::new(()));
        }
        self.steps_done.fetch_add(steps, Relaxed);
    }

    pub(super) fn finish(&self) {
        self.start_times().push(Instant::now());
    }

    /// How long each finished stage took.
    pub fn stage_durations(&self) -> Vec<Duration> {
        self.start_times().windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// The current stage, the fraction of the compile that is done, and the time left once that can be estimated.
    pub fn estimate(&self) -> (CompileStage, f32, Option<Duration>) {
        let start_times = self.start_times();
        let stage = (start_times.len() - 1).min(CompileStage::Light as usize);
        let stage_fraction = (self.steps_done.load(Relaxed) as f32 / self.step_count.load(Relaxed) as f32).min(1.0);
        let fraction = CompileStage::START_FRACTIONS[stage]
            + stage_fraction * (CompileStage::START_FRACTIONS[stage + 1] - CompileStage::START_FRACTIONS[stage]);
        let time_left = (stage_fraction > 0.02).then(|| {
            // The current stage is estimated from its own pace, and later stages from the overall pace so far.
            start_times[stage].elapsed().mul_f32((1.0 - stage_fraction) / stage_fraction)
                + start_times[0]
                    .elapsed()
                    .mul_f32((1.0 - CompileStage::START_FRACTIONS[stage + 1]).min(fraction) / fraction)
        });
        (CompileStage::ALL[stage], fraction, time_left)
    }
}
