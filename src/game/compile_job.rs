//! Compiles a level on other threads, while the caller shows its progress.

use super::{LevelLoader, leak_report};
use crate::content::{CachedLevel, LevelData, LevelName, LevelSource, placement_problems};
use crate::files::Problem;
use crate::i18n::Language;
use crate::platform::{StopSignal, trim_heap};
use crate::stable_hash::StableHash;
use crate::world::{CompileInput, CompileStage, Level, ProgressTracker, PvsQuality};
use anyhow::{Context, Result, bail};
use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// The compiler recurses as deep as its tree is.
pub const COMPILER_STACK_BYTES: usize = 32 << 20;
const TERMINAL_REPORT_INTERVAL: Duration = Duration::from_millis(200);
const STAGE_LOG_LINES: [&str; 4] =
    ["Arbol BSP construido", "Portales construidos", "Datos PVS calculados", "Vértices iluminados"];

/// No thread starts before the first `poll`. Dropping the job stops the compiler.
pub struct CompileJob {
    name: LevelName,
    file_name: String,
    pub(super) quality: PvsQuality,
    /// The line of each entity, in a map whose entities are checked.
    entity_lines: Vec<usize>,
    /// The level's data, until the first `poll` takes it.
    data: Option<LevelData>,
    worker: Option<Worker>,
}

pub struct CompileResult {
    pub level: Level,
    /// How long each stage took.
    pub stage_times: Vec<Duration>,
}

struct Worker {
    content_hash: StableHash,
    progress: Arc<ProgressTracker>,
    receiver: Receiver<Level>,
    logged_stages: usize,
    has_used_terminal: bool,
}

impl CompileJob {
    pub const CANCELLED: &str = "the compile was stopped, and nothing was written";

    pub fn new(source: LevelSource, quality: PvsQuality) -> Self {
        let LevelSource { name, file_name, data, entity_lines, .. } = source;
        Self { name, file_name, quality, entity_lines, data: Some(data), worker: None }
    }

    pub fn needs_compiling(&self) -> bool {
        !matches!(self.data, Some(LevelData::Compiled(_)))
    }

    /// A line that says how far the compiler has got, and the fraction that is done.
    pub fn progress(&self, language: Language) -> Option<(String, f32)> {
        Some(describe_progress(&self.worker.as_ref()?.progress, language))
    }

    /// Waits up to `timeout` for the level. Must not be called again after a level or an error.
    pub fn poll(&mut self, loader: &LevelLoader, timeout: Duration) -> Result<Option<CompileResult>> {
        let compiled = self.advance(loader, timeout).with_context(|| self.file_name.clone())?;
        if let Some(compiled) = &compiled {
            leak_report::report_leak(loader.log, &compiled.level, &self.name, &self.file_name);
            for error in placement_problems(&compiled.level, &self.entity_lines) {
                loader.log.report(Problem::new(&self.file_name, error));
            }
        }
        Ok(compiled)
    }

    /// Waits for the level, unless a signal asks the program to stop.
    pub fn finish(mut self, loader: &LevelLoader) -> Result<CompileResult> {
        let stop = StopSignal::watch();
        loop {
            if let Some(compiled) = self.poll(loader, TERMINAL_REPORT_INTERVAL)? {
                return Ok(compiled);
            }
            if stop.is_raised() {
                bail!("{}: {}", self.file_name, Self::CANCELLED);
            }
        }
    }

    fn advance(&mut self, loader: &LevelLoader, timeout: Duration) -> Result<Option<CompileResult>> {
        if let Some(data) = self.data.take() {
            loader.log.line("Escenario cargado");
            match data {
                LevelData::Compiled(level) => {
                    loader.log.line("Se usa el escenario ya compilado");
                    STAGE_LOG_LINES.iter().for_each(|line| loader.log.line(line));
                    let stage_times = vec![Duration::ZERO; STAGE_LOG_LINES.len()];
                    return Ok(Some(CompileResult { level: *level, stage_times }));
                }
                LevelData::Uncompiled(input, content_hash) => {
                    self.worker = Some(Worker::start(*input, content_hash, self.quality, loader.threads)?);
                }
            }
        }
        let worker = self.worker.as_mut().context("the level has been taken already")?;
        let received = worker.receiver.recv_timeout(timeout);
        let stage_times = worker.progress.stage_durations();
        STAGE_LOG_LINES[worker.logged_stages..stage_times.len()].iter().for_each(|line| loader.log.line(line));
        worker.logged_stages = stage_times.len();
        let level = match received {
            Ok(level) if level.polygon_count == 0 => bail!("there is nothing in this level to be seen"),
            Ok(level) => level,
            Err(RecvTimeoutError::Disconnected) => bail!("the compiler failed"),
            Err(RecvTimeoutError::Timeout) => {
                worker.report_on_terminal();
                return Ok(None);
            }
        };
        let cached = CachedLevel::new(loader.home.cache(), worker.content_hash);
        self.worker = None;
        if self.quality == PvsQuality::Full
            && let Err(error) = cached.write(&level)
        {
            loader.log.warn(format_args!("{error:#}; the level will be compiled again next time"));
        }
        Ok(Some(CompileResult { level, stage_times }))
    }
}

impl Worker {
    fn start(input: CompileInput, content_hash: StableHash, quality: PvsQuality, threads: usize) -> Result<Self> {
        // Each stage's lists then go back to the system before the next stage needs its own.
        trim_heap();
        // A cancelled compile unwinds, which rayon would otherwise answer by ending the process.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .stack_size(COMPILER_STACK_BYTES)
            .panic_handler(drop)
            .build()?;
        let progress = Arc::new(ProgressTracker::default());
        let shared = Arc::clone(&progress);
        let (sender, receiver) = mpsc::channel();
        pool.spawn(move || _ = sender.send(Level::compile(input, quality, &shared)));
        Ok(Self { content_hash, progress, receiver, logged_stages: 0, has_used_terminal: false })
    }

    fn report_on_terminal(&mut self) {
        if std::io::stderr().is_terminal() {
            let (caption, _) = describe_progress(&self.progress, Language::ENGLISH);
            self.has_used_terminal = write!(std::io::stderr(), "\r{caption:<50}").is_ok();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.progress.cancel();
        if self.has_used_terminal {
            let _ = write!(std::io::stderr(), "\r{:50}\r", "");
        }
    }
}

fn describe_progress(progress: &ProgressTracker, language: Language) -> (String, f32) {
    let (stage, fraction, time_left) = progress.estimate();
    let stage = language.text(match stage {
        CompileStage::Bsp => "loading-tree",
        CompileStage::Portals => "loading-portals",
        CompileStage::Pvs => "loading-visibility",
        CompileStage::Light => "loading-light",
    });
    let percent = (fraction * 100.0).round();
    let caption = match time_left.map(|time| time.as_secs() + 1) {
        Some(seconds) => {
            language.format("loading-time-left", &[("stage", &stage), ("percent", &percent), ("seconds", &seconds)])
        }
        None => language.format("loading-progress", &[("stage", &stage), ("percent", &percent)]),
    };
    (caption, fraction)
}
