//! `Video` owns the window and the graphics device, and keeps them working through resizes and lost devices.

use super::cascade::{Attempt, Renderer, Rung, Wishes};
use super::desktop::Desktop;
use super::events::{self, Event};
use super::request::{Presence, StartError, VideoRequest, last_reason};
use super::screen::{Report, Screen, Setup};
use super::startup::{self, Search, Startup};
use super::window::GameWindow;
use super::{Home, Key, Log};
use crate::device::{Aspect, DeviceError, Frame, Layout, Resources, Size, TextureId};
use anyhow::{Result, bail, ensure};
use image::RgbImage;
use std::time::Duration;

/// A device that is lost this often, with hardly a frame between, gives way to the built-in one.
const MOST_LOSSES: u32 = 3;
const FRAMES_TO_FORGIVE: u32 = 100;

pub struct Video<'a> {
    pub attempts: Vec<Attempt>,
    pub rung: Rung,
    /// `None` only between closing one backend and opening another. Declared before the desktop, so that it is dropped
    /// first.
    screen: Option<Screen>,
    desktop: Option<Desktop>,
    setup: Setup,
    wishes: Wishes,
    /// The fraction of the full width and height that is drawn.
    pub render_share: f32,
    pub aspect: Aspect,
    /// Multisampling is used only if the device supports it.
    pub wants_multisampling: bool,
    is_shown: bool,
    /// The layout last asked of the backend, and the layout that it gave.
    layouts: Option<[Layout; 2]>,
    resources: Resources,
    is_loaded: bool,
    postponed: Vec<Event>,
    losses: u32,
    frames_since_loss: u32,
    home: &'a Home,
    log: &'a Log,
}

impl<'a> Video<'a> {
    pub fn open(request: VideoRequest, home: &'a Home, log: &'a Log) -> Result<Self, StartError> {
        super::release_idle_pages();
        // Only the main thread may have a display, and a unit test runs on another.
        let desktop = match if cfg!(test) { Err("this is a test".into()) } else { Desktop::connect() } {
            Err(reason) if request.presence == Presence::Window => return Err(StartError::NoDisplay(reason)),
            desktop => desktop.inspect_err(|reason| log.line(format_args!("No hay pantalla: {reason}"))).ok(),
        };
        super::release_idle_pages();
        let is_for_window = request.presence != Presence::Unseen && desktop.is_some();
        let setup = Setup { window: request.window, is_for_window, vsync: request.vsync, threads: request.threads };
        let descend = |wishes| Startup { desktop: desktop.as_ref(), setup, wishes, home, log }.run(request.search);
        let (mut attempts, mut chosen) = descend(request.wishes);
        if let Some(fallback) = request.fallback.filter(|&fallback| chosen.is_none() && fallback != request.wishes) {
            log.warn(format_args!(
                "the saved renderer or colour depth does not work ({}); going on without it",
                last_reason(&attempts)
            ));
            (attempts, chosen) = descend(fallback);
        }
        let Some((rung, screen)) = chosen else {
            return Err(StartError::NoDevice { attempts, log: log.path().into() });
        };
        let mut video = Self {
            attempts,
            rung,
            screen: Some(screen),
            desktop,
            setup,
            wishes: request.wishes,
            render_share: 1.0,
            aspect: request.aspect,
            wants_multisampling: false,
            is_shown: is_for_window && request.presence != Presence::Withheld,
            layouts: None,
            resources: Resources::default(),
            is_loaded: false,
            postponed: Vec::new(),
            losses: 0,
            frames_since_loss: 0,
            home,
            log,
        };
        if let Some(window) = video.window() {
            if request.window.monitor.is_some_and(|number| number >= window.monitor_count()) {
                log.warn(format_args!(
                    "the last monitor is number {}; using the usual one",
                    window.monitor_count().saturating_sub(1)
                ));
            }
            window.show();
        }
        let size = video.wanted_layout().picture;
        startup::log_device(log, &video.rung, video.report(), size);
        Ok(video)
    }

    /// Applies a new request. If no device suits it, this fails and the previous configuration is restored.
    pub fn change_to(&mut self, request: VideoRequest) -> Result<()> {
        let needs_another = (request.wishes, request.vsync) != (self.wishes, self.setup.vsync);
        if !needs_another {
            self.setup.window = request.window;
            self.window().into_iter().for_each(|window| window.change_to(request.window));
            return Ok(());
        }
        let setup = Setup { window: request.window, vsync: request.vsync, ..self.setup };
        self.setup.window = self.window().map(|window| window.request).unwrap_or(self.setup.window);
        self.screen = None;
        self.layouts = None;
        self.is_loaded = false;
        let descend = |setup, wishes| {
            Startup { desktop: self.desktop.as_ref(), setup, wishes, home: self.home, log: self.log }
                .run(Search::Remembered)
        };
        let (attempts, chosen) = descend(setup, request.wishes);
        let has_changed = chosen.is_some();
        let built_in = || {
            Some((Rung::built_in(None), Screen::open(&Rung::built_in(None), self.desktop.as_ref(), self.setup).ok()?))
        };
        let Some((rung, screen)) = chosen.or_else(|| descend(self.setup, self.wishes).1).or_else(built_in) else {
            return Err(StartError::NoDevice { attempts, log: self.log.path().into() }.into());
        };
        self.rung = rung;
        self.screen = Some(screen);
        if has_changed {
            self.setup = setup;
            self.wishes = request.wishes;
        }
        self.window().into_iter().for_each(GameWindow::show);
        let size = self.wanted_layout().picture;
        startup::log_device(self.log, &self.rung, self.report(), size);
        if has_changed { Ok(()) } else { bail!("no such device opens: {}", last_reason(&attempts)) }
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

    pub fn legend(&mut self, key: Key) -> Option<char> {
        self.window()?.legend(key).filter(|legend| !legend.is_whitespace() && !legend.is_control())
    }

    /// Converts a position from the window's pixels to the rendered image's.
    pub fn in_picture(&self, at: [f32; 2]) -> [f32; 2] {
        let Some([_, layout]) = self.layouts else { return at };
        let (corner, shown) = layout.placement();
        let picture = layout.picture;
        [
            (at[0] - corner[0] as f32) * picture.width as f32 / shown.width as f32,
            (at[1] - corner[1] as f32) * picture.height as f32 / shown.height as f32,
        ]
    }

    pub fn replace_texture(&mut self, texture: TextureId, picture: image::RgbaImage) {
        self.resources.replace_texture(texture, picture);
        self.is_loaded = false;
    }

    pub fn report(&self) -> &Report {
        &self.screen.as_ref().expect("it is open").report
    }

    fn screen(&mut self) -> &mut Screen {
        self.screen.as_mut().expect("it is open")
    }

    fn window(&mut self) -> Option<&mut GameWindow> {
        self.screen.as_mut()?.window.as_mut().filter(|_| self.is_shown)
    }

    /// False only if no device could be opened to replace the last one.
    pub fn is_open(&self) -> bool {
        self.screen.is_some()
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    pub fn load(&mut self, resources: Resources) -> Result<()> {
        self.resources = resources;
        self.is_loaded = false;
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
    pub fn poll(&mut self, wait: Duration, events: &mut Vec<Event>) {
        events.clear();
        events.append(&mut self.postponed);
        let window = self.screen.as_mut().and_then(|screen| screen.window.as_mut()).filter(|_| self.is_shown);
        match self.desktop.as_mut().zip(window) {
            Some((desktop, window)) => {
                events::pump(&mut desktop.event_loop, window, wait, events);
                window.settle(events);
            }
            None => std::thread::sleep(wait),
        }
    }

    /// False while the window is hidden, when nothing should be drawn.
    pub fn wants_a_frame(&mut self) -> bool {
        self.window().is_none_or(|window| window.can_show_a_frame())
    }

    fn wanted_layout(&mut self) -> Layout {
        let multisampled = self.wants_multisampling && self.rung.renderer != Renderer::Soft;
        let share = self.render_share;
        let aspect = self.aspect;
        let unseen = self.setup.window.size_or_default();
        let layout =
            self.window().map_or(Layout::unscaled(aspect.within(unseen)), |GameWindow { request, size, .. }| {
                // An image with a fixed aspect ratio keeps its resolution when its window is enlarged.
                let Size { width, height } = request.size_or_default();
                let kept =
                    (aspect != Aspect::Window).then(|| Size::new(width.min(size.width), height.min(size.height)));
                let drawn = if request.fullscreen { request.fullscreen_size } else { kept };
                Layout::of(drawn.unwrap_or(*size), share, aspect, *size)
            });
        Layout { multisampled, ..layout }
    }

    /// Readies the device for a frame, and gives that frame's size.
    pub fn prepare(&mut self) -> Result<Size> {
        ensure!(self.is_open(), "no graphics device is open");
        loop {
            match self.try_to_prepare() {
                Ok(size) => return Ok(size),
                Err(error) => self.recover(&error)?,
            }
        }
    }

    fn try_to_prepare(&mut self) -> Result<Size, DeviceError> {
        let wanted = self.wanted_layout();
        let output = &mut self.screen.as_mut().expect("it is open").output;
        if !self.is_loaded {
            output.device().load(&self.resources)?;
            self.is_loaded = true;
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
        Ok(obtained.picture)
    }

    /// Returns once the frame is completely drawn.
    pub fn draw(&mut self, frame: &Frame) -> Result<()> {
        while let Err(error) = self.screen.as_mut().expect("it is open").output.device().draw(frame, &self.resources) {
            self.recover(&error)?;
            self.prepare()?;
        }
        self.frames_since_loss = self.frames_since_loss.saturating_add(1);
        Ok(())
    }

    /// Reads the frame just drawn, before it is presented. With no window, black bars pad it to the size asked for.
    pub fn read_back(&mut self) -> RgbImage {
        let picture = self.screen().output.device().read_back();
        let whole = self.setup.window.size_or_default();
        if self.is_shown || picture.dimensions() == (whole.width, whole.height) {
            return picture;
        }
        let mut barred = RgbImage::new(whole.width, whole.height);
        let [left, top] = [whole.width - picture.width(), whole.height - picture.height()].map(|spare| spare / 2);
        image::imageops::replace(&mut barred, &picture, left.into(), top.into());
        barred
    }

    #[cfg(any(test, feature = "soak"))]
    pub fn count_objects(&mut self) -> usize {
        self.screen().output.device().count_objects()
    }

    pub fn present(&mut self) -> Result<()> {
        let vsync = self.setup.vsync;
        let Some(window) = self.window() else { return Ok(()) };
        if vsync {
            window.throttle();
        }
        self.screen().output.present().or_else(|error| self.recover(&error))
    }

    /// Opens the same rung again, or failing that the built-in device.
    fn recover(&mut self, error: &DeviceError) -> Result<()> {
        self.log.line(format_args!("Dispositivo perdido: {error}"));
        self.losses = if self.frames_since_loss > FRAMES_TO_FORGIVE { 1 } else { self.losses + 1 };
        self.frames_since_loss = 0;
        if self.losses > MOST_LOSSES {
            bail!("the graphics device keeps failing: {error}");
        }
        let wants_mouse = self.window().is_some_and(|window| window.wants_mouse);
        self.setup.window = self.window().map(|window| window.request).unwrap_or(self.setup.window);
        let built_in = Rung::built_in(Some(self.report().format));
        self.screen = None;
        self.layouts = None;
        self.is_loaded = false;
        let rungs = (self.losses < MOST_LOSSES).then(|| self.rung.clone()).into_iter().chain([built_in]);
        let mut opened =
            rungs.filter_map(|rung| Some((Screen::open(&rung, self.desktop.as_ref(), self.setup).ok()?, rung)));
        let Some((screen, rung)) = opened.next() else {
            bail!("the graphics device was lost, and none opens in its place: {error}")
        };
        if rung.renderer != self.rung.renderer {
            self.log
                .warn(format_args!("the graphics driver keeps failing ({error}); going on with the built-in device"));
        }
        self.log.line(format_args!("Dispositivo recuperado: {rung}"));
        self.screen = Some(screen);
        self.rung = rung;
        if let Some(window) = self.window() {
            window.wants_mouse = wants_mouse;
            window.show();
        }
        Ok(())
    }
}
