//! `Video` owns the window and the graphics device, and keeps them working through resizes and lost devices.

use super::backend::{Backend, BackendConfig, DeviceInfo};
use super::cascade::{Attempt, Preferences, RendererKind, Rung};
use super::desktop::Desktop;
use super::events::{self, Event};
use super::request::{VideoError, VideoRequest, WindowPolicy, last_failure_reason};
use super::startup::{self, RungSearch, Startup};
use super::window::GameWindow;
use super::{Home, Key, Log};
use crate::device::{Aspect, DeviceError, Frame, Resources, Size, SurfaceLayout, TextureId};
use anyhow::{Result, bail, ensure};
use image::RgbImage;
use std::time::Duration;

/// A device that is lost this often, with hardly a frame between, gives way to the built-in one.
const MAX_DEVICE_LOSSES: u32 = 3;
const FRAMES_TO_RESET_LOSSES: u32 = 100;

pub struct Video<'a> {
    pub attempts: Vec<Attempt>,
    pub rung: Rung,
    /// `None` only between closing one backend and opening another. Declared before the desktop, so that it is dropped
    /// first.
    backend: Option<Backend>,
    desktop: Option<Desktop>,
    config: BackendConfig,
    preferences: Preferences,
    /// The fraction of the full width and height that is drawn.
    pub render_scale: f32,
    pub aspect: Aspect,
    /// Multisampling is used only if the device supports it.
    pub wants_multisampling: bool,
    is_shown: bool,
    /// The layout last asked of the backend, and the layout that it gave.
    layouts: Option<[SurfaceLayout; 2]>,
    resources: Resources,
    are_resources_loaded: bool,
    postponed: Vec<Event>,
    losses: u32,
    frames_since_loss: u32,
    home: &'a Home,
    log: &'a Log,
}

impl<'a> Video<'a> {
    pub fn open(request: VideoRequest, home: &'a Home, log: &'a Log) -> Result<Self, VideoError> {
        super::release_idle_pages();
        // Only the main thread may have a display, and a unit test runs on another.
        let desktop = match if cfg!(test) { Err("this is a test".into()) } else { Desktop::connect() } {
            Err(reason) if request.window_policy == WindowPolicy::Required => {
                return Err(VideoError::NoDisplay(reason));
            }
            desktop => desktop.inspect_err(|reason| log.line(format_args!("No hay pantalla: {reason}"))).ok(),
        };
        super::release_idle_pages();
        let is_for_window = request.window_policy != WindowPolicy::Headless && desktop.is_some();
        let config =
            BackendConfig { window: request.window, is_for_window, vsync: request.vsync, threads: request.threads };
        let run_cascade =
            |preferences| Startup { desktop: desktop.as_ref(), config, preferences, home, log }.run(request.search);
        let (mut attempts, mut chosen) = run_cascade(request.preferences);
        if let Some(fallback) = request.fallback.filter(|&fallback| chosen.is_none() && fallback != request.preferences)
        {
            log.warn(format_args!(
                "the saved renderer or colour depth does not work ({}); going on without it",
                last_failure_reason(&attempts)
            ));
            (attempts, chosen) = run_cascade(fallback);
        }
        let Some((rung, backend)) = chosen else {
            return Err(VideoError::NoDevice { attempts, log: log.path().into() });
        };
        let mut video = Self {
            attempts,
            rung,
            backend: Some(backend),
            desktop,
            config,
            preferences: request.preferences,
            render_scale: 1.0,
            aspect: request.aspect,
            wants_multisampling: false,
            is_shown: is_for_window && request.window_policy != WindowPolicy::Hidden,
            layouts: None,
            resources: Resources::default(),
            are_resources_loaded: false,
            postponed: Vec::new(),
            losses: 0,
            frames_since_loss: 0,
            home,
            log,
        };
        if let Some(window) = video.window() {
            if request.window.monitor.is_some_and(|index| index >= window.monitor_count()) {
                log.warn(format_args!(
                    "the last monitor is number {}; using the usual one",
                    window.monitor_count().saturating_sub(1)
                ));
            }
            window.show();
        }
        let size = video.wanted_layout().render_size;
        startup::log_device(log, &video.rung, video.device_info(), size);
        Ok(video)
    }

    /// Applies a new request. If no device suits it, this fails and the previous configuration is restored.
    pub fn reconfigure(&mut self, request: VideoRequest) -> Result<()> {
        let needs_new_device = (request.preferences, request.vsync) != (self.preferences, self.config.vsync);
        if !needs_new_device {
            self.config.window = request.window;
            self.window().into_iter().for_each(|window| window.reconfigure(request.window));
            return Ok(());
        }
        let config = BackendConfig { window: request.window, vsync: request.vsync, ..self.config };
        self.config.window = self.window().map(|window| window.request).unwrap_or(self.config.window);
        self.backend = None;
        self.layouts = None;
        self.are_resources_loaded = false;
        let run_cascade = |config, preferences| {
            Startup { desktop: self.desktop.as_ref(), config, preferences, home: self.home, log: self.log }
                .run(RungSearch::Cached)
        };
        let (attempts, chosen) = run_cascade(config, request.preferences);
        let has_changed = chosen.is_some();
        let built_in = || {
            Some((Rung::built_in(None), Backend::open(&Rung::built_in(None), self.desktop.as_ref(), self.config).ok()?))
        };
        let Some((rung, backend)) = chosen.or_else(|| run_cascade(self.config, self.preferences).1).or_else(built_in)
        else {
            return Err(VideoError::NoDevice { attempts, log: self.log.path().into() }.into());
        };
        self.rung = rung;
        self.backend = Some(backend);
        if has_changed {
            self.config = config;
            self.preferences = request.preferences;
        }
        self.window().into_iter().for_each(GameWindow::show);
        let size = self.wanted_layout().render_size;
        startup::log_device(self.log, &self.rung, self.device_info(), size);
        if has_changed { Ok(()) } else { bail!("no such device opens: {}", last_failure_reason(&attempts)) }
    }

    /// Whether the window is fullscreen, and its size.
    pub fn window_state(&mut self) -> Option<(bool, Size)> {
        self.window().map(|window| (window.request.fullscreen, window.size))
    }

    pub fn monitor_count(&mut self) -> usize {
        self.window().map_or(0, |window| window.monitor_count())
    }

    pub fn refresh_rate(&mut self) -> Option<f32> {
        self.window()?.refresh_rate()
    }

    pub fn key_label(&mut self, key: Key) -> Option<char> {
        self.window()?.key_label(key).filter(|label| !label.is_whitespace() && !label.is_control())
    }

    /// Converts a position from the window's pixels to the rendered image's.
    pub fn window_to_image(&self, position: [f32; 2]) -> [f32; 2] {
        let Some([_, layout]) = self.layouts else { return position };
        let (corner, shown) = layout.viewport();
        let render_size = layout.render_size;
        [
            (position[0] - corner[0] as f32) * render_size.width as f32 / shown.width as f32,
            (position[1] - corner[1] as f32) * render_size.height as f32 / shown.height as f32,
        ]
    }

    pub fn replace_texture(&mut self, texture: TextureId, picture: image::RgbaImage) {
        self.resources.replace_texture(texture, picture);
        self.are_resources_loaded = false;
    }

    pub fn device_info(&self) -> &DeviceInfo {
        &self.backend.as_ref().expect("it is open").info
    }

    fn backend(&mut self) -> &mut Backend {
        self.backend.as_mut().expect("it is open")
    }

    fn window(&mut self) -> Option<&mut GameWindow> {
        self.backend.as_mut()?.window.as_mut().filter(|_| self.is_shown)
    }

    /// False only if no device could be opened to replace the last one.
    pub fn is_open(&self) -> bool {
        self.backend.is_some()
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    pub fn load(&mut self, resources: Resources) -> Result<()> {
        self.resources = resources;
        self.are_resources_loaded = false;
        let prepared = self.prepare();
        super::release_idle_pages();
        prepared.map(drop)
    }

    pub fn set_title(&mut self, title: &str) {
        if let Some(window) = self.window() {
            window.handle.set_title(&crate::formats::text::printable(title));
        }
    }

    /// The mouse is captured only while the window also has the focus.
    pub fn capture_mouse(&mut self, is_wanted: bool) {
        if let Some(window) = self.window() {
            window.wants_mouse = is_wanted;
        }
    }

    /// Queues an event for the next `poll` to return.
    pub fn postpone(&mut self, event: Event) {
        self.postponed.push(event);
    }

    /// Replaces `events` with the pending events, waiting up to `timeout` for one.
    pub fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) {
        events.clear();
        events.append(&mut self.postponed);
        let window = self.backend.as_mut().and_then(|backend| backend.window.as_mut()).filter(|_| self.is_shown);
        match self.desktop.as_mut().zip(window) {
            Some((desktop, window)) => {
                events::pump(&mut desktop.event_loop, window, timeout, events);
                window.after_events(events);
            }
            None => std::thread::sleep(timeout),
        }
    }

    /// False while the window is hidden, when nothing should be drawn.
    pub fn wants_frame(&mut self) -> bool {
        self.window().is_none_or(|window| window.can_show_frame())
    }

    fn wanted_layout(&mut self) -> SurfaceLayout {
        let multisampled = self.wants_multisampling && self.rung.renderer != RendererKind::Soft;
        let scale = self.render_scale;
        let aspect = self.aspect;
        let headless_size = self.config.window.size_or_default();
        let layout = self.window().map_or(
            SurfaceLayout::unscaled(aspect.largest_within(headless_size)),
            |GameWindow { request, size, .. }| {
                // An image with a fixed aspect ratio keeps its resolution when its window is enlarged.
                let Size { width, height } = request.size_or_default();
                let kept =
                    (aspect != Aspect::Window).then(|| Size::new(width.min(size.width), height.min(size.height)));
                let drawn = if request.fullscreen { request.fullscreen_size } else { kept };
                SurfaceLayout::new(drawn.unwrap_or(*size), scale, aspect, *size)
            },
        );
        SurfaceLayout { multisampled, ..layout }
    }

    /// Readies the device for a frame, and gives that frame's size.
    pub fn prepare(&mut self) -> Result<Size> {
        ensure!(self.is_open(), "no graphics device is open");
        loop {
            match self.try_prepare() {
                Ok(size) => return Ok(size),
                Err(error) => self.recover(&error)?,
            }
        }
    }

    fn try_prepare(&mut self) -> Result<Size, DeviceError> {
        let wanted = self.wanted_layout();
        let output = &mut self.backend.as_mut().expect("it is open").output;
        if !self.are_resources_loaded {
            output.device().load(&self.resources)?;
            self.are_resources_loaded = true;
        }
        let obtained = match self.layouts {
            Some([asked, obtained]) if asked == wanted => obtained,
            _ => output.set_layout(wanted)?,
        };
        if self.layouts.replace([wanted, obtained]).is_none_or(|[asked, _]| !asked.multisampled) && wanted.multisampled
        {
            self.log.line(if obtained.multisampled {
                "Multimuestreo 4x"
            } else {
                "Sin multimuestreo: el controlador no lo da"
            });
        }
        Ok(obtained.render_size)
    }

    /// Returns once the frame is completely drawn.
    pub fn draw(&mut self, frame: &Frame) -> Result<()> {
        while let Err(error) = self.backend.as_mut().expect("it is open").output.device().draw(frame, &self.resources) {
            self.recover(&error)?;
            self.prepare()?;
        }
        self.frames_since_loss = self.frames_since_loss.saturating_add(1);
        Ok(())
    }

    /// Reads the frame just drawn, before it is presented. With no window, black bars pad it to the size asked for.
    pub fn read_back(&mut self) -> RgbImage {
        let picture = self.backend().output.device().read_back();
        let full_size = self.config.window.size_or_default();
        if self.is_shown || picture.dimensions() == (full_size.width, full_size.height) {
            return picture;
        }
        let mut letterboxed = RgbImage::new(full_size.width, full_size.height);
        let [left, top] =
            [full_size.width - picture.width(), full_size.height - picture.height()].map(|spare| spare / 2);
        image::imageops::replace(&mut letterboxed, &picture, left.into(), top.into());
        letterboxed
    }

    #[cfg(any(test, feature = "soak"))]
    pub fn count_objects(&mut self) -> usize {
        self.backend().output.device().count_objects()
    }

    pub fn present(&mut self) -> Result<()> {
        let vsync = self.config.vsync;
        let Some(window) = self.window() else { return Ok(()) };
        if vsync {
            window.request_frame_callback();
        }
        self.backend().output.present().or_else(|error| self.recover(&error))
    }

    /// Opens the same rung again, or failing that the built-in device.
    fn recover(&mut self, error: &DeviceError) -> Result<()> {
        self.log.line(format_args!("Dispositivo perdido: {error}"));
        self.losses = if self.frames_since_loss > FRAMES_TO_RESET_LOSSES { 1 } else { self.losses + 1 };
        self.frames_since_loss = 0;
        if self.losses > MAX_DEVICE_LOSSES {
            bail!("the graphics device keeps failing: {error}");
        }
        let wants_mouse = self.window().is_some_and(|window| window.wants_mouse);
        self.config.window = self.window().map(|window| window.request).unwrap_or(self.config.window);
        let built_in = Rung::built_in(Some(self.device_info().format));
        self.backend = None;
        self.layouts = None;
        self.are_resources_loaded = false;
        let rungs = (self.losses < MAX_DEVICE_LOSSES).then(|| self.rung.clone()).into_iter().chain([built_in]);
        let mut opened =
            rungs.filter_map(|rung| Some((Backend::open(&rung, self.desktop.as_ref(), self.config).ok()?, rung)));
        let Some((backend, rung)) = opened.next() else {
            bail!("the graphics device was lost, and none opens in its place: {error}")
        };
        if rung.renderer != self.rung.renderer {
            self.log
                .warn(format_args!("the graphics driver keeps failing ({error}); going on with the built-in device"));
        }
        self.log.line(format_args!("Dispositivo recuperado: {rung}"));
        self.backend = Some(backend);
        self.rung = rung;
        if let Some(window) = self.window() {
            window.wants_mouse = wants_mouse;
            window.show();
        }
        Ok(())
    }
}
