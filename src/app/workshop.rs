//! Gets a level compiled while the user watches, or fetches it from the cache.

use super::asks_to_leave;
use crate::content::{Asset, CachedLevel, LevelForm, LevelName, LevelSource, Library, files};
use crate::device::{Frame, Resources};
use crate::formats::map::to_quake;
use crate::geometry::{Vec3, widen};
use crate::platform::{Home, Log, StopSignal, Video};
use crate::view::Curtain;
use crate::world::{Blueprint, Level, Progress, PvsQuality, Stage, stored};
use anyhow::{Context, Result, bail};
use cgmath::{MetricSpace, VectorSpace};
use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The compiler recurses as deep as its tree is.
const STACK_BYTES: usize = 32 << 20;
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
        self.report_leak(&compiled.level, &source.name, &source.file_name);
        Ok(compiled)
    }

    /// The compiler's threads are left to end with the process if the user gives up.
    fn watch(&self, blueprint: Blueprint, quality: PvsQuality, mut video: Option<&mut Video>) -> Result<Compiled> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).stack_size(STACK_BYTES).build()?;
        let (progress, (sender, receiver)) = (Arc::new(Progress::default()), mpsc::channel());
        let shared = Arc::clone(&progress);
        pool.spawn(move || _ = sender.send(Level::compile(blueprint, quality, &shared)));

        let (stop, start, mut gauge, mut logged) = (StopSignal::watch(), Instant::now(), Gauge::default(), 0);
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
                        bail!("the compile was stopped, and nothing was written");
                    }
                }
            }
        }
    }

    fn report_leak(&self, level: &Level, name: &LevelName, file_name: &str) {
        let Some(leak) = &level.leak else {
            // An editor would go on showing a leak that has been mended.
            if let LevelName::File(path) = name
                && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map"))
            {
                let _ = std::fs::remove_file(path.with_extension("pts"));
            }
            return;
        };
        let trail = match name {
            LevelName::File(path) if !leak.trail.is_empty() => {
                let path = path.with_extension("pts");
                let written = files::write_atomically(&path, point_file(&leak.trail).as_bytes());
                written.map_or_else(
                    |error| format!("; {error:#}"),
                    |()| format!("; load {} in the editor to follow the way", path.display()),
                )
            }
            _ => String::new(),
        };
        self.log.warn(format_args!("{file_name}: {}, so the level has no PVS{trail}", leak.description));
    }
}

/// Dots every few Quake units, as editors draw them.
fn point_file(trail: &[Vec3]) -> String {
    let dots = |leg: &[Vec3]| {
        let (from, to, count) = (leg[0], leg[1], (leg[0].distance(leg[1]) / 0.8).clamp(1.0, 1000.0) as u32);
        (0..count).map(move |dot| from.lerp(to, dot as f32 / count as f32))
    };
    let line = |point| {
        let point = to_quake(widen(point));
        format!("{:.1} {:.1} {:.1}\n", point.x, point.y, point.z)
    };
    trail.windows(2).flat_map(dots).chain(trail.last().copied()).map(line).collect()
}

/// Progress on a terminal and in the window.
#[derive(Default)]
struct Gauge {
    is_on_terminal: bool,
    curtain: Option<Curtain>,
    frame: Frame,
}

impl Gauge {
    /// Says whether the user has asked to leave.
    fn show(&mut self, progress: &Progress, video: Option<&mut Video>, library: &Library) -> Result<bool> {
        let (stage, share, left) = progress.estimate();
        let doing = match stage {
            Stage::Bsp => "Building the tree",
            Stage::Portals => "Finding portals",
            Stage::Pvs => "Working out visibility",
            Stage::Light => "Lighting",
        };
        let left = left.map(|left| format!(", {} s left", left.as_secs() + 1)).unwrap_or_default();
        let caption = format!("{doing}: {:.0}%{left}", share * 100.0);
        if std::io::stderr().is_terminal() {
            self.is_on_terminal = write!(std::io::stderr(), "\r{caption:<50}").is_ok();
        }
        let Some(video) = video.filter(|video| video.is_shown()) else { return Ok(false) };
        let curtain = match &mut self.curtain {
            Some(curtain) => curtain,
            empty => {
                let mut resources = Resources::default();
                let curtain = empty.insert(Curtain::load(library, &mut resources)?);
                video.load(resources)?;
                curtain
            }
        };
        if video.wants_a_frame() {
            curtain.draw(&mut self.frame, video.prepare()?, &caption, share);
            video.draw(&self.frame)?;
            video.present()?;
        }
        let mut events = Vec::new();
        video.poll(Duration::ZERO, &mut events);
        Ok(events.iter().any(asks_to_leave))
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        if self.is_on_terminal {
            let _ = write!(std::io::stderr(), "\r{:50}\r", "");
        }
    }
}
