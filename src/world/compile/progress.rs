//! How far a compile has got, for another thread to show.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Bsp,
    Portals,
    Pvs,
    Light,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Bsp, Self::Portals, Self::Pvs, Self::Light];
    /// The fraction of a typical map's compile at which each stage starts.
    const STARTS: [f32; 5] = [0.0, 0.04, 0.05, 0.25, 1.0];
}

pub struct Progress {
    /// When each stage so far started, and last of all when the compile ended.
    starts: Mutex<Vec<Instant>>,
    done: AtomicUsize,
    steps: AtomicUsize,
    is_abandoned: AtomicBool,
}

impl Default for Progress {
    fn default() -> Self {
        Self { starts: Mutex::new(vec![Instant::now()]), done: 0.into(), steps: 1.into(), is_abandoned: false.into() }
    }
}

impl Progress {
    fn starts(&self) -> std::sync::MutexGuard<'_, Vec<Instant>> {
        self.starts.lock().expect("nothing panics while holding it")
    }

    /// Makes the compile unwind at its next step.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Relaxed);
    }

    pub(super) fn start(&self, stage: Stage, steps: usize) {
        self.advance(0);
        self.done.store(0, Relaxed);
        self.steps.store(steps.max(1), Relaxed);
        self.starts().resize(stage as usize + 1, Instant::now());
    }

    pub(super) fn advance(&self, steps: usize) {
        if self.is_abandoned.load(Relaxed) {
            std::panic::resume_unwind(Box::new(()));
        }
        self.done.fetch_add(steps, Relaxed);
    }

    pub(super) fn finish(&self) {
        self.starts().push(Instant::now());
    }

    /// How long each finished stage took.
    pub fn times(&self) -> Vec<Duration> {
        self.starts().windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// The current stage, the fraction of the compile that is done, and the time left once that can be estimated.
    pub fn estimate(&self) -> (Stage, f32, Option<Duration>) {
        let starts = self.starts();
        let stage = (starts.len() - 1).min(Stage::Light as usize);
        let within = (self.done.load(Relaxed) as f32 / self.steps.load(Relaxed) as f32).min(1.0);
        let share = Stage::STARTS[stage] + within * (Stage::STARTS[stage + 1] - Stage::STARTS[stage]);
        let left = (within > 0.02).then(|| {
            // The current stage is estimated from its own pace, and later stages from the overall pace so far.
            starts[stage].elapsed().mul_f32((1.0 - within) / within)
                + starts[0].elapsed().mul_f32((1.0 - Stage::STARTS[stage + 1]).min(share) / share)
        });
        (Stage::ALL[stage], share, left)
    }
}
