//! Opens the graphics device, and replaces it when the settings change or it is lost.

use super::Video;
use crate::device::{DeviceError, Resources};
use crate::platform::backend::BackendConfig;
use crate::platform::cascade::{RendererKind, Rung, RungCache, Tier};
use crate::platform::display_connection::DisplayConnection;
use crate::platform::off_screen::OffScreen;
use crate::platform::rung_search::{self, CascadeRunner, RungSearch};
use crate::platform::video_request::{VideoError, VideoRequest, WindowPolicy, last_failure_reason};
use crate::platform::{Home, Log, WindowSystem, trim_heap};
use anyhow::{Result, bail};

/// A device that is lost this often, with hardly a frame between, gives way to the built-in one.
const MAX_DEVICE_LOSSES: u32 = 3;
const FRAMES_TO_RESET_LOSSES: u32 = 100;

impl<'a> Video<'a> {
    /// Opens on the user's desktop or console, or off screen if there is none and the request allows that.
    pub fn open(request: VideoRequest, home: &'a Home, log: &'a Log) -> Result<Self, VideoError> {
        trim_heap();
        let system: Box<dyn WindowSystem> = match request.backend.connect(request.window_policy) {
            Ok(system) => system,
            Err(reason) if request.window_policy == WindowPolicy::Required => {
                return Err(VideoError::NoDisplay(reason));
            }
            Err(reason) => {
                log.line(format_args!("No hay pantalla: {reason}"));
                if request.window_policy != WindowPolicy::Headless && request.backend.expects_display() {
                    log.warn(VideoError::NoDisplay(reason));
                }
                Box::new(OffScreen)
            }
        };
        Self::open_on(system, request, home, log)
    }

    pub fn open_on(
        system: Box<dyn WindowSystem>,
        request: VideoRequest,
        home: &'a Home,
        log: &'a Log,
    ) -> Result<Self, VideoError> {
        let is_for_window = request.window_policy != WindowPolicy::Headless && system.has_display();
        let config =
            BackendConfig { window: request.window, is_for_window, vsync: request.vsync, threads: request.threads };
        let mut display = DisplayConnection { system, backend: None };
        let opened = display.while_connected(|display| {
            let system = &*display.system;
            let avoids_slow_driver = request.avoids_slow_driver;
            let run_cascade = |preferences| {
                CascadeRunner { system, config, preferences, avoids_slow_driver, home, log }.run(request.search)
            };
            let (mut attempts, mut chosen) = run_cascade(request.preferences);
            if let Some(fallback) =
                request.fallback.filter(|&fallback| chosen.is_none() && fallback != request.preferences)
            {
                log.warn(format_args!(
                    "the saved renderer or colour depth does not work ({}); going on without it",
                    last_failure_reason(&attempts)
                ));
                (attempts, chosen) = run_cascade(fallback);
            }
            let (rung, backend) = chosen.unzip();
            display.backend = backend;
            (attempts, rung)
        });
        let (attempts, rung) = opened.map_err(|error| VideoError::NoDisplay(error.to_string()))?;
        let Some((rung, backend)) = rung.zip(display.backend.as_ref()) else {
            return Err(VideoError::NoDevice { attempts, log: log.path().into() });
        };
        let mut video = Self {
            attempts,
            rung,
            device_info: backend.info.clone(),
            display,
            config,
            preferences: request.preferences,
            render_scale: 1.0,
            aspect: request.aspect,
            wants_multisampling: false,
            is_shown: is_for_window && request.window_policy != WindowPolicy::Hidden,
            layouts: None,
            resources: Resources::default(),
            are_resources_loaded: false,
            inherited_size: None,
            wants_mouse: false,
            title: None,
            has_logged_disconnection: false,
            device_losses: 0,
            frames_since_loss: 0,
            home,
            log,
        };
        if video.rung.tier == Tier::Software
            && request.preferences.renderer != Some(RendererKind::Soft)
            && let Some(advice) = video.display.system.missing_card_permission()
        {
            log.warn(format_args!("the graphics card is not used: {advice}"));
        }
        let monitor_count = video.monitor_count();
        if video.is_shown && request.window.monitor.is_some_and(|index| index >= monitor_count) {
            log.warn(format_args!(
                "the last monitor is number {}; using the usual one",
                monitor_count.saturating_sub(1)
            ));
        }
        video.with_window(|window| window.show());
        video.log_device();
        Ok(video)
    }

    /// Applies a new request. If no device suits it, this fails and the previous configuration is restored.
    pub fn reconfigure(&mut self, request: VideoRequest) -> Result<()> {
        let needs_new_device = (request.preferences, request.vsync) != (self.preferences, self.config.vsync)
            || !self.has_windows() && request.window.monitor != self.config.window.monitor;
        if !needs_new_device {
            self.config.window = request.window;
            self.with_window(|window| window.reconfigure(request.window));
            return Ok(self.display.while_connected(|_| ())?);
        }
        let config = BackendConfig { window: request.window, vsync: request.vsync, ..self.config };
        self.close_device()?;
        let (attempts, has_changed, rung) = self.display.while_connected(|display| {
            let system = &*display.system;
            let run_cascade = |config, preferences| {
                CascadeRunner {
                    system,
                    config,
                    preferences,
                    avoids_slow_driver: request.avoids_slow_driver,
                    home: self.home,
                    log: self.log,
                }
                .run(RungSearch::Cached)
            };
            let (attempts, chosen) = run_cascade(config, request.preferences);
            let has_changed = chosen.is_some();
            let built_in = || Some((Rung::built_in(None), system.open(&Rung::built_in(None), self.config).ok()?));
            let (rung, backend) =
                chosen.or_else(|| run_cascade(self.config, self.preferences).1).or_else(built_in).unzip();
            display.backend = backend;
            (attempts, has_changed, rung)
        })?;
        let Some(rung) = rung else {
            return Err(VideoError::NoDevice { attempts, log: self.log.path().into() }.into());
        };
        if has_changed {
            self.config = config;
            self.preferences = request.preferences;
        }
        self.start_device(rung);
        self.log_device();
        if has_changed { Ok(()) } else { bail!("no such device opens: {}", last_failure_reason(&attempts)) }
    }

    /// Goes from a software GL driver to the built-in device, and has later starts do so too.
    pub fn leave_slow_driver(&mut self) -> Result<()> {
        self.close_device()?;
        let Some(rung) = self.open_first([Rung::built_in(self.rung.format), self.rung.clone()])? else {
            bail!("no graphics device opens in place of the software driver");
        };
        let mut cache = RungCache::load(self.home, self.preferences, &self.display.system.machine());
        if let Err(error) = cache.store_slow_driver() {
            self.log.warn(format_args!("{error:#}; the next start will try the software driver again"));
        }
        self.start_device(rung);
        self.log_device();
        Ok(())
    }

    /// Opens the same rung again, or failing that the built-in device.
    pub(super) fn recover(&mut self, error: &DeviceError) -> Result<()> {
        self.log.line(format_args!("Dispositivo perdido: {error}"));
        self.device_losses = if self.frames_since_loss > FRAMES_TO_RESET_LOSSES { 1 } else { self.device_losses + 1 };
        self.frames_since_loss = 0;
        if self.device_losses > MAX_DEVICE_LOSSES {
            bail!("the graphics device keeps failing: {error}");
        }
        self.close_device()?;
        let built_in = Rung::built_in(Some(self.device_info.format));
        let same = (self.device_losses < MAX_DEVICE_LOSSES).then(|| self.rung.clone());
        let Some(rung) = self.open_first(same.into_iter().chain([built_in]))? else {
            bail!("the graphics device was lost, and none opens in its place: {error}")
        };
        if rung.renderer != self.rung.renderer {
            self.log
                .warn(format_args!("the graphics driver keeps failing ({error}); going on with the built-in device"));
        }
        self.log.line(format_args!("Dispositivo recuperado: {rung}"));
        self.start_device(rung);
        Ok(())
    }

    /// Opens the first of these rungs that will, with no trial.
    fn open_first(&mut self, rungs: impl IntoIterator<Item = Rung>) -> Result<Option<Rung>> {
        Ok(self.display.while_connected(|display| {
            rungs.into_iter().find(|rung| {
                display.backend = display.system.open(rung, self.config).ok();
                display.backend.is_some()
            })
        })?)
    }

    /// Closes the backend, and keeps what the next one's window must be like.
    fn close_device(&mut self) -> Result<()> {
        self.config.window = self.with_window(|window| window.request()).unwrap_or(self.config.window);
        self.inherited_size = self.dragged_size();
        self.config.window.size = self.inherited_size.or(self.config.window.size);
        self.layouts = None;
        self.are_resources_loaded = false;
        Ok(self.display.while_connected(DisplayConnection::close_backend)?)
    }

    /// Puts a backend that has just been opened in the place of the last one.
    fn start_device(&mut self, rung: Rung) {
        self.rung = rung;
        if let Some(backend) = &self.display.backend {
            self.device_info = backend.info.clone();
        }
        self.capture_mouse(self.wants_mouse);
        if let Some(title) = self.title.take() {
            self.set_title(&title);
        }
        self.with_window(|window| window.show());
    }

    fn log_device(&mut self) {
        let size = self.wanted_layout().render_size;
        rung_search::log_device(self.log, &self.rung, &self.device_info, size);
    }
}
