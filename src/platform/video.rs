//! `Video` owns the window and the graphics device, and keeps them working through resizes and lost devices.

use super::backend::{BackendConfig, DeviceInfo};
use super::cascade::{Attempt, Preferences, RendererKind, Rung, RungCache, Tier};
use super::display_connection::DisplayConnection;
use super::off_screen::OffScreen;
use super::rung_search::{self, CascadeRunner, RungSearch};
use super::video_request::{VideoError, VideoRequest, WindowPolicy, last_failure_reason};
use super::{Event, Home, Log, Window, WindowSystem};
use crate::device::{Aspect, DeviceError, Frame, Resources, Size, SurfaceLayout, TextureId};
use crate::input::Key;
use anyhow::{Result, bail};
use image::RgbImage;
use std::time::Duration;

/// A device that is lost this often, with hardly a frame between, gives way to the built-in one.
const MAX_DEVICE_LOSSES: u32 = 3;
const FRAMES_TO_RESET_LOSSES: u32 = 100;

pub struct Video<'a> {
    pub attempts: Vec<Attempt>,
    pub rung: Rung,
    display: DisplayConnection,
    /// Describes the last device that was open.
    device_info: DeviceInfo,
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
    /// The size that the user had given the window before another took its place.
    inherited_size: Option<Size>,
    wants_mouse: bool,
    title: Option<String>,
    has_logged_disconnection: bool,
    device_losses: u32,
    frames_since_loss: u32,
    home: &'a Home,
    log: &'a Log,
}

impl<'a> Video<'a> {
    /// Opens on the user's desktop or console, or off screen if there is none and the request allows that.
    pub fn open(request: VideoRequest, home: &'a Home, log: &'a Log) -> Result<Self, VideoError> {
        super::trim_heap();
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

    /// Whether the window is fullscreen, and its size.
    pub fn window_state(&mut self) -> Option<(bool, Size)> {
        self.window().map(|window| (window.request().fullscreen, window.size()))
    }

    /// The window's size, if the user has changed it.
    pub fn dragged_size(&mut self) -> Option<Size> {
        let inherited_size = self.inherited_size;
        let window = self.window().filter(|window| !window.request().fullscreen)?;
        Some(window.size()).filter(|&size| size != window.opening_size() || Some(size) == inherited_size)
    }

    pub fn hold_off_screen_saver(&mut self, is_wanted: bool) {
        if let Some(window) = self.window() {
            window.hold_off_screen_saver(is_wanted);
        }
    }

    /// False on a console, where the picture always fills the monitor.
    pub fn has_windows(&self) -> bool {
        self.display.system.has_windows()
    }

    /// The cursor's position in the rendered image, where the frame must show it.
    pub fn cursor_to_draw(&mut self) -> Option<[f32; 2]> {
        let position = self.window()?.cursor_to_draw()?;
        Some(self.window_to_image(position))
    }

    pub fn monitor_count(&mut self) -> usize {
        self.with_window(|window| window.monitor_count()).unwrap_or(0)
    }

    pub fn refresh_rate(&mut self) -> Option<f32> {
        self.with_window(|window| window.refresh_rate())?
    }

    pub fn key_label(&mut self, key: Key) -> Option<char> {
        self.with_window(|window| window.key_label(key))?.filter(|label| !label.is_whitespace() && !label.is_control())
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

    /// Describes the open device, or the last one if none is open.
    pub fn device_info(&self) -> &DeviceInfo {
        &self.device_info
    }

    /// The window that is shown, for calls that do not reach the display's server.
    fn window(&mut self) -> Option<&mut dyn Window> {
        self.display.window().filter(|_| self.is_shown)
    }

    /// Gives `None` if no window is shown, or the display is gone.
    fn with_window<T>(&mut self, action: impl FnOnce(&mut dyn Window) -> T) -> Option<T> {
        self.display.while_connected(|display| display.window().filter(|_| self.is_shown).map(action)).ok()?
    }

    /// False once the display is gone, or no device could be opened to replace the last one.
    pub fn is_open(&self) -> bool {
        self.display.backend.is_some() && !self.display.system.is_disconnected()
    }

    /// Whether controllers are to be read through SDL.
    pub fn has_gamepads(&self) -> bool {
        self.is_shown && self.display.system.has_gamepads()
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
        let prepared = self.prepare_frame();
        super::trim_heap();
        prepared.map(drop)
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = Some(title.into());
        self.with_window(|window| window.set_title(&crate::formats::text::printable(title)));
    }

    /// The mouse is captured only while the window also has the focus.
    pub fn capture_mouse(&mut self, is_wanted: bool) {
        self.wants_mouse = is_wanted;
        if let Some(window) = self.window() {
            window.capture_mouse(is_wanted);
        }
    }

    /// Replaces `events` with the pending events, waiting up to `timeout` for one. Once the display is gone, every call
    /// gives `CloseRequested` at once.
    pub fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) {
        events.clear();
        let polled = self.display.while_connected(|DisplayConnection { system, backend }| {
            let window = backend.as_mut().and_then(|backend| backend.window.as_deref_mut());
            system.poll(window.filter(|_| self.is_shown), timeout, events);
        });
        if polled.is_err() {
            if !std::mem::replace(&mut self.has_logged_disconnection, true) {
                self.log.line("Se perdió la conexión con la pantalla");
            }
            events.push(Event::CloseRequested);
        }
    }

    /// False while the window is hidden, when nothing should be drawn.
    pub fn wants_frame(&mut self) -> bool {
        self.window().is_none_or(|window| window.can_show_frame())
    }

    /// Whether the device has refused to draw at another size than the window's.
    pub fn has_refused_scaling(&self) -> bool {
        self.layouts.is_some_and(|[wanted, obtained]| wanted.render_size != obtained.render_size)
    }

    /// The size that would be drawn with another render scale.
    pub fn render_size_at(&mut self, scale: f32) -> Size {
        self.layout_at(scale).render_size
    }

    fn wanted_layout(&mut self) -> SurfaceLayout {
        self.layout_at(self.render_scale)
    }

    fn layout_at(&mut self, scale: f32) -> SurfaceLayout {
        let multisampled = self.wants_multisampling && self.rung.renderer != RendererKind::Soft;
        let aspect = self.aspect;
        let headless_size = self.config.window.size_or_default();
        let layout = self.window().map_or(SurfaceLayout::unscaled(aspect.largest_within(headless_size)), |window| {
            let request = window.request();
            let size = window.size();
            // An image with a fixed aspect ratio keeps its resolution when its window is enlarged.
            let Size { width, height } = request.size_or_default();
            let kept = (aspect != Aspect::Window).then(|| Size::new(width.min(size.width), height.min(size.height)));
            let drawn = if request.fullscreen { request.fullscreen_size } else { kept };
            SurfaceLayout::new(drawn.unwrap_or(size), scale, aspect, size)
        });
        SurfaceLayout { multisampled, ..layout }
    }

    /// Readies the device for a frame, and gives that frame's size.
    pub fn prepare_frame(&mut self) -> Result<Size> {
        let (wanted, obtained) = loop {
            let wanted = self.wanted_layout();
            let known = self.layouts.filter(|&[asked, _]| asked == wanted).map(|[_, obtained]| obtained);
            let prepared = self.display.with_output(|output| {
                if !self.are_resources_loaded {
                    output.device().load(&self.resources)?;
                    self.are_resources_loaded = true;
                }
                known.map_or_else(|| output.set_layout(wanted), Ok)
            });
            match prepared? {
                Ok(obtained) => break (wanted, obtained),
                Err(error) => self.recover(&error)?,
            }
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

    pub fn draw(&mut self, frame: &Frame) -> Result<()> {
        while let Err(error) = self.display.with_output(|output| output.device().draw(frame, &self.resources))? {
            self.recover(&error)?;
            self.prepare_frame()?;
        }
        self.frames_since_loss = self.frames_since_loss.saturating_add(1);
        Ok(())
    }

    /// Reads the frame just drawn, before it is presented. With no window, black bars pad it to the size asked for.
    pub fn read_back(&mut self) -> Result<RgbImage> {
        let picture = self.display.with_output(|output| output.device().read_back())?;
        let full_size = self.config.window.size_or_default();
        if self.is_shown || picture.dimensions() == (full_size.width, full_size.height) {
            return Ok(picture);
        }
        let mut letterboxed = RgbImage::new(full_size.width, full_size.height);
        let [left, top] =
            [full_size.width - picture.width(), full_size.height - picture.height()].map(|spare| spare / 2);
        image::imageops::replace(&mut letterboxed, &picture, left.into(), top.into());
        Ok(letterboxed)
    }

    #[cfg(feature = "internals")]
    pub fn count_objects(&mut self) -> usize {
        self.display.with_output(|output| output.device().count_objects()).unwrap_or(0)
    }

    pub fn present(&mut self) -> Result<()> {
        if !self.is_shown {
            return Ok(());
        }
        if self.config.vsync {
            self.with_window(|window| window.request_frame_callback());
        }
        self.display.with_output(|output| output.present())?.or_else(|error| self.recover(&error))
    }

    /// Opens the same rung again, or failing that the built-in device.
    fn recover(&mut self, error: &DeviceError) -> Result<()> {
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
}
