//! Gets a level compiled while the user watches, or fetches it from the cache.

use super::compile_progress::CompileProgress;
use super::leak;
use crate::content::{CachedLevel, LevelData, LevelName, LevelSource, Vfs};
use crate::files::Asset;
use crate::platform::{Home, Log, StopSignal, Video};
use crate::world::{CompileInput, Level, ProgressTracker, PvsQuality, level_file};
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The compiler recurses as deep as its tree is.
pub(super) const COMPILER_STACK_BYTES: usize = 32 << 20;
/// A quicker compile shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(200);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const STAGE_LOG_LINES: [&str; 4] =
    ["Arbol BSP construido", "Portales construidos", "Datos PVS calculados", "Vértices iluminados"];

#[derive(Clone, Copy)]
pub struct LevelLoader<'a> {
    pub vfs: &'a Vfs,
    pub home: &'a Home,
    pub log: &'a Log,
    pub threads: usize,
}

pub struct CompileResult {
    pub level: Level,
    /// For each stage.
    pub stage_times: Vec<Duration>,
}

impl LevelLoader<'_> {
    /// Already compiled, if that is quicker than reading it.
    pub fn read_cached_or_parse(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        match self
            .vfs
            .built_in_hash(&file)
            .and_then(|content_hash| CachedLevel::new(self.home.cache(), content_hash).read())
        {
            Some(level) => Ok(LevelSource {
                name,
                file_name: file.name,
                data: LevelData::Compiled(level.into()),
                warnings: Vec::new(),
            }),
            None => self.parse_level(name, file),
        }
    }

    pub fn parse_level(&self, level: LevelName, file: Asset) -> Result<LevelSource> {
        let source = self.vfs.parse_level(level, file)?;
        source.warnings.iter().for_each(|warning| self.log.warn(warning));
        Ok(source)
    }

    /// Compiles only when it must.
    pub fn load_or_compile(&self, source: LevelSource, video: Option<&mut Video>) -> Result<Level> {
        let cached = match &source.data {
            LevelData::Uncompiled(_, content_hash) => CachedLevel::new(self.home.cache(), *content_hash).read(),
            LevelData::Compiled(_) => None,
        };
        let form = cached.map_or(source.data, |level| LevelData::Compiled(level.into()));
        self.compile(LevelSource { data: form, ..source }, PvsQuality::Full, video).map(|compiled| compiled.level)
    }

    pub fn compile(
        &self,
        source: LevelSource,
        quality: PvsQuality,
        video: Option<&mut Video>,
    ) -> Result<CompileResult> {
        self.log.line("Escenario cargado");
        let compiled = match source.data {
            LevelData::Compiled(level) => {
                self.log.line("Se usa el escenario ya compilado");
                STAGE_LOG_LINES.iter().for_each(|line| self.log.line(line));
                CompileResult { level: *level, stage_times: vec![Duration::ZERO; STAGE_LOG_LINES.len()] }
            }
            LevelData::Uncompiled(input, content_hash) => {
                let compiled =
                    self.compile_with_progress(*input, quality, video).with_context(|| source.file_name.clone())?;
                if compiled.level.polygon_count == 0 {
                    bail!("{}: there is nothing in this level to be seen", source.file_name);
                }
                let cache_write = (quality == PvsQuality::Full).then(|| {
                    CachedLevel::new(self.home.cache(), content_hash).write(&level_file::write(&compiled.level))
                });
                if let Some(Err(error)) = cache_write {
                    self.log.warn(format_args!("{error:#}; the level will be compiled again next time"));
                }
                compiled
            }
        };
        leak::report_leak(self.log, &compiled.level, &source.name, &source.file_name);
        Ok(compiled)
    }

    fn compile_with_progress(
        &self,
        input: CompileInput,
        quality: PvsQuality,
        mut video: Option<&mut Video>,
    ) -> Result<CompileResult> {
        // An abandoned compile unwinds, which rayon would otherwise answer by ending the process.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .stack_size(COMPILER_STACK_BYTES)
            .panic_handler(drop)
            .build()?;
        let progress = Arc::new(ProgressTracker::default());
        let (sender, receiver) = mpsc::channel();
        let shared = Arc::clone(&progress);
        pool.spawn(move || _ = sender.send(Level::compile(input, quality, &shared)));

        let stop = StopSignal::watch();
        let start = Instant::now();
        let mut progress_display = CompileProgress::default();
        let mut logged = 0;
        loop {
            let received = receiver.recv_timeout(PROGRESS_INTERVAL);
            let times = progress.stage_durations();
            STAGE_LOG_LINES[std::mem::replace(&mut logged, times.len())..times.len()]
                .iter()
                .for_each(|line| self.log.line(line));
            match received {
                Ok(level) => return Ok(CompileResult { level, stage_times: times }),
                Err(RecvTimeoutError::Disconnected) => bail!("the compiler failed"),
                Err(RecvTimeoutError::Timeout) if start.elapsed() < PROGRESS_DELAY => {}
                Err(RecvTimeoutError::Timeout) => {
                    if progress_display.show(&progress, video.as_deref_mut(), self.vfs)? || stop.is_raised() {
                        progress.cancel();
                        bail!("the compile was stopped, and nothing was written");
                    }
                }
            }
        }
    }
}
