//! Runs the cascade on this machine, and writes what happens in the log.

use super::backend::{Backend, BackendConfig, DeviceInfo};
use super::cascade::trial::Trial;
use super::cascade::{self, Attempt, FailureReach, Preferences, RendererKind, Rung, RungCache, RungFailure, Tier};
use super::environment::{self, EnvironmentChanges, OtherThreadsRunning};
use super::{Home, Log, WindowSystem};

/// How much of the cascade to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RungSearch {
    /// Start with the rung that worked last time.
    Cached,
    /// As `Cached`, when the program has only just started and so may restart instead of running a trial.
    CachedAtLaunch,
    Fresh,
    /// Ignore the cache, and go on past the first rung that works.
    Exhaustive,
}

pub struct CascadeRunner<'a> {
    pub system: &'a dyn WindowSystem,
    pub config: BackendConfig,
    pub preferences: Preferences,
    pub avoids_slow_driver: bool,
    pub home: &'a Home,
    pub log: &'a Log,
}

impl CascadeRunner<'_> {
    pub fn run(&self, search: RungSearch) -> (Vec<Attempt>, Option<(Rung, Backend)>) {
        let machine = self.system.machine();
        let mut rungs = cascade::rungs(self.preferences, &machine);
        let mut cache = RungCache::load(self.home, self.preferences, &machine);
        let uses_cache = matches!(search, RungSearch::Cached | RungSearch::CachedAtLaunch);
        let cached = cache.rung().filter(|_| uses_cache);
        let skips_driver = uses_cache && self.avoids_slow_driver && cache.is_driver_slow();
        if let Some(index) = rungs.iter().position(|rung| skips_driver && rung.route.is_none()) {
            self.log.line(
                "Ajuste automático: el controlador por software fue lento, y se prueba primero el dispositivo propio",
            );
            rungs[..=index].rotate_right(1);
        } else if let Some(index) = rungs.iter().position(|rung| cached == Some(rung)) {
            self.log.line("Se prueba primero el dispositivo que funcionó la última vez");
            rungs[..=index].rotate_right(1);
        }
        let mut attempts = Vec::new();
        let mut chosen = None;
        let mut is_choosing = true;
        let mut fallback = rungs.iter().find(|rung| rung.is_software_driver()).cloned();
        let mut early_trial = None;
        let mut may_cache = !skips_driver;
        let open = |rung: &Rung| {
            self.log.line(format_args!("Probando dispositivo: {rung}"));
            let is_known_good = cached == Some(rung);
            #[cfg(unix)]
            if is_known_good
                && search == RungSearch::CachedAtLaunch
                && let Some(backend) = self.open_with_restart_guard(rung)
            {
                return Ok(Some(backend));
            }
            let variables = variables_for(rung, is_choosing);
            let started =
                early_trial.take_if(|(started, with, _)| started == rung && Some(&*with) == variables.as_ref());
            let trial = started.map(|(.., trial)| trial);
            let backend = match &variables {
                Some(variables) => self.try_rung(rung, variables, trial, is_known_good, is_choosing),
                None => self.try_rung_without_variables(rung),
            };
            // The next start can set the variables, and may find a better rung than this run does.
            may_cache &= variables.is_some() || backend.is_ok();
            // A machine with no card on one route seldom has one on another, so the software trial starts early.
            if rung.tier == Tier::Software {
                fallback = None;
            } else if let Some(next) =
                fallback.take_if(|_| backend.as_ref().is_err_and(|failure| failure.reach == FailureReach::Route))
            {
                early_trial = variables_for(&next, is_choosing).and_then(|variables| {
                    let trial = Trial::start(&next, &variables, false, self.system.trial_stdin()).ok()?;
                    Some((next, variables, trial))
                });
            }
            is_choosing &= backend.is_err();
            backend.inspect_err(|failure| self.log.line(format_args!("    Falla: {}", failure.reason)))
        };
        for (attempt, backend) in cascade::try_in_order(rungs, open) {
            chosen = chosen.or(backend.flatten().map(|backend| (attempt.rung.clone(), backend)));
            attempts.push(attempt);
            if chosen.is_some() && search != RungSearch::Exhaustive {
                break;
            }
        }
        let stored = chosen.as_ref().filter(|_| may_cache).map_or(Ok(()), |(rung, _)| cache.store(rung));
        if let Err(error) = stored.and_then(|()| if uses_cache { Ok(()) } else { cache.forget_slow_drivers() }) {
            self.log.warn(format_args!("{error:#}; the next start will try each device again"));
        }
        (attempts, chosen)
    }

    #[cfg(unix)]
    fn open_with_restart_guard(&self, rung: &Rung) -> Option<Backend> {
        let guard = rung
            .route
            .as_ref()
            .and_then(|_| super::crash_restart::CrashRestartGuard::arm(super::cascade::trial::time_limit()))?;
        environment::swap(&cascade::driver_environment(rung)).ok()?;
        let backend = self.system.open(rung, self.config).ok();
        if backend.is_none() {
            // No other driver can be loaded in this one's place.
            guard.restart_now();
        }
        backend
    }

    /// A driver is loaded into this process only after it has passed a trial in a child.
    fn try_rung(
        &self,
        rung: &Rung,
        variables: &EnvironmentChanges,
        started: Option<Trial>,
        is_known_good: bool,
        keep: bool,
    ) -> Result<Option<Backend>, RungFailure> {
        if rung.renderer != RendererKind::Soft {
            started
                .map_or_else(|| Trial::start(rung, variables, is_known_good, self.system.trial_stdin()), Ok)?
                .wait_for_result()?;
            if !keep {
                return Ok(None);
            }
        }
        let undo = environment::swap(variables).map_err(|error| FailureReach::Route.with_reason(error))?;
        let backend = self.system.open(rung, self.config);
        if backend.is_err() {
            // The variables stay if the driver has left a thread behind. Later trials inherit them, so they stay true.
            let _ = environment::swap(&undo);
        }
        backend.map(|backend| keep.then_some(backend))
    }

    /// Mesa falls back to software by itself where it has no card, but no other card can be reached this way.
    fn try_rung_without_variables(&self, rung: &Rung) -> Result<Option<Backend>, RungFailure> {
        if rung.tier == Tier::Hardware {
            return Err(FailureReach::Route.with_reason(OtherThreadsRunning));
        }
        self.try_rung(rung, &Vec::new(), None, false, true).map_err(|failure| {
            failure.reach.with_reason(format_args!("{OtherThreadsRunning}, and with the usual one: {}", failure.reason))
        })
    }
}

/// The variables that choose a rung's driver, or `None` if it is to open in this process and they cannot be set here.
fn variables_for(rung: &Rung, opens_here: bool) -> Option<EnvironmentChanges> {
    Some(cascade::driver_environment(rung)).filter(|variables| !opens_here || environment::can_apply(variables))
}

/// Logs the lines that the original game wrote about its device.
pub fn log_device(log: &Log, rung: &Rung, info: &DeviceInfo, size: crate::device::Size) {
    log.line(if rung.renderer == RendererKind::Soft {
        "OpenGL no se usa: dibuja el dispositivo propio."
    } else {
        "OpenGL detectado."
    });
    log.line(format_args!("Tarjeta gráfica detectada: {}", info.adapter));
    log.line(format_args!("Librería del controlador: {}", info.driver));
    log.line(format_args!("Versión del controlador: {}", info.version));
    log.line(format_args!("Resolución del modo gráfico: {} x {}", size.width, size.height));
    log.line(format_args!("Formato: {}, profundidad de {} bits", info.format, info.depth_bits));
    let free_memory = info.free_megabytes.map_or("desconocida".into(), |megabytes| format!("{megabytes} Mb"));
    log.line(format_args!("Memoria libre disponible en la tarjeta: {free_memory}"));
}
