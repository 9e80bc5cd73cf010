//! Runs the cascade on this machine, and writes what happens in the log.

use super::cascade::trial::Trial;
use super::cascade::{self, Attempt, Failure, Machine, Memory, Reach, Renderer, Rung, Tier, Wishes};
use super::desktop::Desktop;
use super::screen::{Report, Screen, Setup};
use super::{Home, Log, process};

/// How much of the cascade to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// Start with the rung that worked last time.
    Remembered,
    /// As `Cached`, when the program has only just started and so may restart instead of running a trial.
    RememberedAtLaunch,
    Afresh,
    /// Ignore the cache, and go on past the first rung that works.
    Exhaustive,
}

pub struct Startup<'a> {
    pub desktop: Option<&'a Desktop>,
    pub setup: Setup,
    pub wishes: Wishes,
    pub home: &'a Home,
    pub log: &'a Log,
}

impl Startup<'_> {
    pub fn run(&self, search: Search) -> (Vec<Attempt>, Option<(Rung, Screen)>) {
        let machine = Machine::survey(self.desktop);
        let mut rungs = cascade::rungs(self.wishes, &machine);
        let memory = Memory::open(self.home, self.wishes, &machine);
        let remembered = memory.rung().filter(|_| matches!(search, Search::Remembered | Search::RememberedAtLaunch));
        if let Some(place) = rungs.iter().position(|rung| remembered == Some(rung)) {
            self.log.line("Se prueba primero el dispositivo que funcionó la última vez");
            rungs[..=place].rotate_right(1);
        }
        let mut attempts = Vec::new();
        let mut chosen = None;
        let mut is_choosing = true;
        let mut fallback = rungs.iter().find(|rung| rung.tier == Tier::Software && rung.route.is_some()).cloned();
        let mut early = None;
        let open = |rung: &Rung| {
            self.log.line(format_args!("Probando dispositivo: {rung}"));
            let trial = early.take_if(|(started, _)| started == rung).map(|(_, trial)| trial);
            let is_proved = remembered == Some(rung);
            #[cfg(unix)]
            if is_proved
                && search == Search::RememberedAtLaunch
                && let Some(screen) = self.open_on_a_lifeline(rung)
            {
                return Ok(Some(screen));
            }
            let screen = self.try_rung(rung, trial, is_proved, is_choosing);
            // A machine with no card on one route seldom has one on another, so the software trial starts early.
            if rung.tier == Tier::Software {
                fallback = None;
            } else if let Some(next) =
                fallback.take_if(|_| screen.as_ref().is_err_and(|failure| failure.reach == Reach::Route))
            {
                early = Trial::start(&next, false).ok().map(|trial| (next, trial));
            }
            is_choosing &= screen.is_err();
            screen.inspect_err(|failure| self.log.line(format_args!("    Falla: {}", failure.reason)))
        };
        for (attempt, screen) in cascade::descend(rungs, open) {
            chosen = chosen.or(screen.flatten().map(|screen| (attempt.rung.clone(), screen)));
            attempts.push(attempt);
            if chosen.is_some() && search != Search::Exhaustive {
                break;
            }
        }
        if let Some(Err(error)) = chosen.as_ref().map(|(rung, _)| memory.keep(rung)) {
            self.log.warn(format_args!("{error:#}; the next start will try each device again"));
        }
        (attempts, chosen)
    }

    #[cfg(unix)]
    fn open_on_a_lifeline(&self, rung: &Rung) -> Option<Screen> {
        let lifeline =
            rung.route.as_ref().and_then(|_| super::lifeline::Lifeline::hold(super::cascade::trial::time_limit()))?;
        process::swap_environment(cascade::environment(rung));
        let screen = Screen::open(rung, self.desktop, self.setup).ok();
        if screen.is_none() {
            // No other driver can be loaded in this one's place.
            lifeline.pull();
        }
        screen
    }

    /// A driver is loaded into this process only after it has passed a trial in a child.
    fn try_rung(
        &self,
        rung: &Rung,
        started: Option<Trial>,
        is_proved: bool,
        keep: bool,
    ) -> Result<Option<Screen>, Failure> {
        if rung.renderer != Renderer::Soft {
            started.map_or_else(|| Trial::start(rung, is_proved), Ok)?.verdict()?;
            if !keep {
                return Ok(None);
            }
        }
        let undo = process::swap_environment(cascade::environment(rung));
        let screen = Screen::open(rung, self.desktop, self.setup);
        if screen.is_err() {
            process::swap_environment(undo);
        }
        screen.map(|screen| keep.then_some(screen))
    }
}

/// Logs the lines that the original game wrote about its device.
pub fn log_device(log: &Log, rung: &Rung, report: &Report, size: crate::device::Size) {
    log.line(if rung.renderer == Renderer::Soft {
        "OpenGL no se usa: dibuja el dispositivo propio."
    } else {
        "OpenGL detectado."
    });
    log.line(format_args!("Tarjeta gráfica detectada: {}", report.adapter));
    log.line(format_args!("Librería del controlador: {}", report.driver));
    log.line(format_args!("Versión del controlador: {}", report.version));
    log.line(format_args!("Resolución del modo gráfico: {} x {}", size.width, size.height));
    log.line(format_args!("Formato: {}, profundidad de {} bits", report.format, report.depth_bits));
    let memory = report.free_megabytes.map_or("desconocida".into(), |megabytes| format!("{megabytes} Mb"));
    log.line(format_args!("Memoria libre disponible en la tarjeta: {memory}"));
}
