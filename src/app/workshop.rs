//! Gets a level compiled while the user watches, or fetches it from the cache.

use super::gauge::Gauge;
use super::leak;
use crate::content::{CachedLevel, LevelForm, LevelName, LevelSource, Library};
use crate::files::Asset;
use crate::platform::{Home, Log, StopSignal, Video};
use crate::world::{Blueprint, Level, Progress, PvsQuality, stored};
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The compiler recurses as deep as its tree is.
pub(super) const STACK_BYTES: usize = 32 << 20;
/// A quicker compile shows no progress.
const FIRST_REPORT: Duration = Duration::from_millis(200);
const REPORT_EVERY: Duration = Duration::from_millis(100);
const STAGE_LINES: [&str; 4] =
    ["Arbol BSP construido", "Portales construidos", "Datos PVS calculados", "Vértices iluminados"];

#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub library: &'a Library,
    pub home: &'a Home,
    pub log: &'a Log,
    pub threads: usize,
}

pub struct Compiled {
    pub level: Level,
    /// For each stage.
    pub times: Vec<Duration>,
}

impl Workshop<'_> {
    /// Already compiled, if that is quicker than reading it.
    pub fn level_to_play(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        match self
            .library
            .foregone_digest(&file)
            .and_then(|content| CachedLevel::new(self.home.cache(), content).read())
        {
            Some(level) => Ok(LevelSource {
                name,
                file_name: file.name,
                form: LevelForm::Compiled(level.into()),
                warnings: Vec::new(),
            }),
            None => self.level_from(name, file),
        }
    }

    pub fn level_from(&self, level: LevelName, file: Asset) -> Result<LevelSource> {
        let source = self.library.level_from(level, file)?;
        source.warnings.iter().for_each(|warning| self.log.warn(warning));
        Ok(source)
    }

    /// Compiles only when it must.
    pub fn obtain(&self, source: LevelSource, video: Option<&mut Video>) -> Result<Level> {
        let cached = match &source.form {
            LevelForm::Blueprint(_, content) => CachedLevel::new(self.home.cache(), *content).read(),
            LevelForm::Compiled(_) => None,
        };
        let form = cached.map_or(source.form, |level| LevelForm::Compiled(level.into()));
        self.compile(LevelSource { form, ..source }, PvsQuality::Full, video).map(|compiled| compiled.level)
    }

    pub fn compile(&self, source: LevelSource, quality: PvsQuality, video: Option<&mut Video>) -> Result<Compiled> {
        self.log.line("Escenario cargado");
        let compiled = match source.form {
            LevelForm::Compiled(level) => {
                self.log.line("Se usa el escenario ya compilado");
                STAGE_LINES.iter().for_each(|line| self.log.line(line));
                Compiled { level: *level, times: vec![Duration::ZERO; STAGE_LINES.len()] }
            }
            LevelForm::Blueprint(blueprint, content) => {
                let compiled = self.watch(*blueprint, quality, video).with_context(|| source.file_name.clone())?;
                if compiled.level.polygon_count == 0 {
                    bail!("{}: there is nothing in this level to be seen", source.file_name);
                }
                let kept = (quality == PvsQuality::Full)
                    .then(|| CachedLevel::new(self.home.cache(), content).write(&stored::write(&compiled.level)));
                if let Some(Err(error)) = kept {
                    self.log.warn(format_args!("{error:#}; the level will be compiled again next time"));
                }
                compiled
            }
        };
        leak::report(self.log, &compiled.level, &source.name, &source.file_name);
        Ok(compiled)
    }

    fn watch(&self, blueprint: Blueprint, quality: PvsQuality, mut video: Option<&mut Video>) -> Result<Compiled> {
        // An abandoned compile unwinds, which rayon would otherwise answer by ending the process.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .stack_size(STACK_BYTES)
            .panic_handler(drop)
            .build()?;
        let progress = Arc::new(Progress::default());
        let (sender, receiver) = mpsc::channel();
        let shared = Arc::clone(&progress);
        pool.spawn(move || _ = sender.send(Level::compile(blueprint, quality, &shared)));

        let stop = StopSignal::watch();
        let start = Instant::now();
        let mut gauge = Gauge::default();
        let mut logged = 0;
        loop {
            let received = receiver.recv_timeout(REPORT_EVERY);
            let times = progress.times();
            STAGE_LINES[std::mem::replace(&mut logged, times.len())..times.len()]
                .iter()
                .for_each(|line| self.log.line(line));
            match received {
                Ok(level) => return Ok(Compiled { level, times }),
                Err(RecvTimeoutError::Disconnected) => bail!("the compiler failed"),
                Err(RecvTimeoutError::Timeout) if start.elapsed() < FIRST_REPORT => {}
                Err(RecvTimeoutError::Timeout) => {
                    if gauge.show(&progress, video.as_deref_mut(), self.library)? || stop.is_raised() {
                        progress.abandon();
                        bail!("the compile was stopped, and nothing was written");
                    }
                }
            }
        }
    }
}
