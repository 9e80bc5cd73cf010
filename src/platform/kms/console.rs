//! The `WindowSystem` of a console.

use super::card::{self, Card};
use super::dumb_buffers::DumbPresenter;
use super::gbm::GbmDevice;
use super::gl_surface::GbmContext;
use super::input_devices::{InputDevices, RawInput};
use super::keyboard::{self, Shortcut};
use super::scanout::Scanout;
use super::terminal::Terminal;
use super::window::ConsoleWindow;
use crate::device::{DeviceError, Frame, PixelFormat, Resources};
use crate::input::{Button, Key};
use crate::platform::backend::{Backend, BackendConfig, gl, soft};
use crate::platform::cascade::{Adapter, DriverRoute, FailureReach, GlPlatform, MachineInfo, Rung, RungFailure};
use crate::platform::{Event, Window, WindowRequest, WindowSystem, gl_context};
use drm::Device as _;
use std::any::Any;
use std::cell::OnceCell;
use std::io;
use std::process::Stdio;
use std::rc::Rc;
use std::time::Duration;

pub struct Console {
    card: Rc<Card>,
    format: PixelFormat,
    /// Making this loads the card's GL driver, so it waits for a rung that has passed its trial.
    gbm: OnceCell<Rc<GbmDevice>>,
    /// `None` if the process has no virtual terminal, and so cannot switch consoles.
    terminal: Option<Rc<Terminal>>,
    state: ConsoleState,
    held: Vec<Button>,
    inputs: Vec<RawInput>,
}

enum ConsoleState {
    /// A trial or a probe draws, and leaves the monitor and the keyboard alone.
    Hidden,
    /// Nothing has been polled yet. The process may still restart, which would lose its signal handlers.
    Starting(InputDevices),
    InView(InputDevices),
    SwitchedAway,
}

impl Console {
    /// Takes the card. An error says why it cannot be used.
    pub fn connect(is_shown: bool) -> Result<Self, String> {
        let terminal = Terminal::open();
        if is_shown && terminal.as_ref().is_some_and(|terminal| !terminal.bring_into_view()) {
            return Err("another console is in view, and does not give way".into());
        }
        let card = Card::find()?;
        if !card.is_master() {
            return Err(format!("{}: another program, such as a desktop, is using it", card.path.display()));
        }
        let devices = InputDevices::open().map_err(|error| format!("cannot watch for keyboards: {error}"))?;
        if let Some(advice) = devices.missing_permission() {
            return Err(advice.into());
        }
        Ok(match is_shown {
            true => Self::new(card, terminal, ConsoleState::Starting(devices)),
            false => Self::new(card, None, ConsoleState::Hidden),
        })
    }

    pub fn for_trial() -> Result<Self, String> {
        Ok(Self::new(Card::from_stdin().map_err(|error| error.to_string())?, None, ConsoleState::Hidden))
    }

    fn new(card: Card, terminal: Option<Terminal>, state: ConsoleState) -> Self {
        Self {
            format: card.console_format(),
            card: card.into(),
            gbm: OnceCell::new(),
            terminal: terminal.map(Rc::new),
            state,
            held: Vec::new(),
            inputs: Vec::new(),
        }
    }

    fn gbm_device(&self, route: &DriverRoute) -> Result<&Rc<GbmDevice>, RungFailure> {
        if let Some(device) = self.gbm.get() {
            return Ok(device);
        }
        let device = GbmDevice::open(&self.card).map_err(|error| gl_context::display_failure(route, error))?;
        Ok(self.gbm.get_or_init(|| device.into()))
    }

    /// Follows a switch of consoles, whoever asked for it.
    fn follow_terminal(&mut self, scanout: &Scanout, events: &mut Vec<Event>) {
        self.state = match (std::mem::replace(&mut self.state, ConsoleState::SwitchedAway), &self.terminal) {
            (ConsoleState::Starting(devices), terminal) => {
                if let Some(terminal) = terminal {
                    // If this fails, the kernel switches without asking, and the game notices afterwards.
                    let _ = terminal.take_over_switching();
                }
                ConsoleState::InView(devices)
            }
            (ConsoleState::InView(devices), Some(terminal))
                if terminal.take_release_request() || !terminal.is_in_view() =>
            {
                drop(devices);
                self.held.clear();
                scanout.set_suspended(true);
                // Before Linux 5.8 only root may do this. Text consoles do not need it.
                let _ = self.card.release_master_lock();
                terminal.allow_release();
                events.push(Event::FocusLost);
                ConsoleState::SwitchedAway
            }
            (ConsoleState::SwitchedAway, Some(terminal)) if terminal.is_in_view() => {
                // The user may have gone on to a third console, before the game has noticed its return.
                if terminal.take_release_request() {
                    return terminal.allow_release();
                }
                terminal.acknowledge_return();
                let Some(devices) = self.card.is_master().then(InputDevices::open).and_then(Result::ok) else { return };
                scanout.set_suspended(false);
                events.extend([Event::FocusGained, Event::Exposed]);
                ConsoleState::InView(devices)
            }
            (state, _) => state,
        };
    }

    fn handle_press(&mut self, button: Button, events: &mut Vec<Event>) {
        self.held.push(button);
        match (keyboard::shortcut_of(button, |key| self.held.contains(&Button::Key(key))), &self.terminal) {
            (None, _) => {
                let has_shift =
                    [Key::ShiftLeft, Key::ShiftRight].iter().any(|&key| self.held.contains(&Button::Key(key)));
                events.extend(keyboard::character_of(button, has_shift).map(Event::Typed));
                events.push(Event::Pressed(button));
            }
            (Some(Shortcut::Quit), _) => events.push(Event::CloseRequested),
            (Some(Shortcut::SwitchConsole(number)), Some(terminal)) => terminal.switch_to(number),
            (Some(_), _) => {}
        }
    }
}

/// A card may draw in a format or a size that it cannot show, and says so only when it is asked to.
fn show_black_frame(backend: &mut Backend) -> Result<(), DeviceError> {
    let resources = Resources::default();
    backend.output.device().load(&resources)?;
    backend.output.device().draw(&Frame::default(), &resources)?;
    backend.output.present()
}

impl WindowSystem for Console {
    fn machine(&self) -> MachineInfo {
        MachineInfo { desktop_format: Some(self.format), apis: vec![GlPlatform::Gbm], adapters: vec![Adapter::Default] }
    }

    fn open(&self, rung: &Rung, config: BackendConfig) -> Result<Backend, RungFailure> {
        let format = rung.format.unwrap_or(self.format);
        let monitor = self.card.monitor(config.window.monitor);
        let scanout = Rc::new(Scanout::new(&self.card, monitor, config.vsync));
        scanout.set_suspended(matches!(self.state, ConsoleState::Hidden | ConsoleState::SwitchedAway));
        let window = Box::new(ConsoleWindow::new(Rc::clone(&scanout), self.terminal.clone(), config.window));
        let config = BackendConfig { window: WindowRequest { size: Some(monitor.size()), ..config.window }, ..config };
        let Some(route) = &rung.route else {
            let presenter = DumbPresenter::open(&scanout, format).map_err(|error| {
                FailureReach::Renderer.with_reason(format_args!("the card shows no dumb buffer: {error}"))
            })?;
            return Ok(soft::open(format, Some((window, Box::new(presenter))), config));
        };
        let context = GbmContext::open(rung, route, format, self.gbm_device(route)?, &scanout)?;
        let mut backend = gl::open(rung, route, format, Some(window), Box::new(context), config)?;
        show_black_frame(&mut backend)?;
        Ok(backend)
    }

    fn trial_stdin(&self) -> io::Result<Stdio> {
        self.card.open_authenticated().map(Stdio::from)
    }

    fn missing_card_permission(&self) -> Option<String> {
        card::missing_render_permission()
    }

    fn poll(&mut self, window: Option<&mut dyn Window>, timeout: Duration, events: &mut Vec<Event>) {
        let Some(window) = window.and_then(|window| (window as &mut dyn Any).downcast_mut::<ConsoleWindow>()) else {
            return std::thread::sleep(timeout);
        };
        let mut inputs = std::mem::take(&mut self.inputs);
        match &mut self.state {
            ConsoleState::InView(devices) => devices.poll(timeout, &mut inputs),
            ConsoleState::SwitchedAway => std::thread::sleep(timeout),
            ConsoleState::Starting(_) | ConsoleState::Hidden => {}
        }
        for input in inputs.drain(..) {
            match input {
                RawInput::Pressed(button) => self.handle_press(button, events),
                RawInput::Released(button) => {
                    self.held.retain(|&held| held != button);
                    events.push(Event::Released(button));
                }
                RawInput::Moved(motion) => window.move_pointer(motion, events),
                RawInput::Wheel(notches) => events.push(Event::Wheel(notches)),
            }
        }
        self.inputs = inputs;
        self.follow_terminal(&window.scanout, events);
    }

    fn has_display(&self) -> bool {
        true
    }

    fn has_gamepads(&self) -> bool {
        true
    }

    fn has_windows(&self) -> bool {
        false
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if let Some(terminal) = &self.terminal {
            terminal.hand_back();
        }
        // A GL driver keeps the card open to the end of the process.
        let _ = self.card.release_master_lock();
    }
}
