//! Game controllers and plain joysticks, through SDL. Each is reported by itself, and all together as one.

use super::{Event, PadEvent, PadId};
use crate::input::PadButton;
use sdl2::controller::{self, Axis, GameController};
use sdl2::joystick::Joystick;
use sdl2::{GameControllerSubsystem, JoystickSubsystem};

/// A trigger counts as pressed above the first threshold, until it falls below the second.
const TRIGGER_THRESHOLDS: [f32; 2] = [0.35, 0.2];

enum PadDevice {
    Controller(GameController),
    /// A joystick, and its axes' values when it was plugged in, as a throttle may rest at one end.
    Joystick(Joystick, [f32; 4]),
}

#[derive(Clone, Copy, Default)]
struct PadState {
    held: [bool; PadButton::ALL.len()],
    sticks: [[f32; 2]; 2],
}

impl PadState {
    /// Becomes `new`, and reports each difference.
    fn change_to(&mut self, new: Self, mut report: impl FnMut(PadEvent)) {
        for (button, (was_held, is_held)) in PadButton::ALL.into_iter().zip(self.held.into_iter().zip(new.held)) {
            if was_held != is_held {
                report(if is_held { PadEvent::Pressed(button) } else { PadEvent::Released(button) });
            }
        }
        if std::mem::replace(self, new).sticks != new.sticks {
            report(PadEvent::Sticks(new.sticks));
        }
    }
}

pub struct Gamepads {
    devices: Vec<(PadDevice, PadState)>,
    joystick_count: u32,
    merged: PadState,
    controllers: GameControllerSubsystem,
    joysticks: JoystickSubsystem,
}

fn normalise_axis(value: i16) -> f32 {
    f32::from(value) / 32768.0
}

impl PadDevice {
    fn id(&self) -> PadId {
        PadId(match self {
            Self::Controller(controller) => controller.instance_id(),
            Self::Joystick(joystick, _) => joystick.instance_id(),
        })
    }

    fn is_attached(&self) -> bool {
        match self {
            Self::Controller(controller) => controller.attached(),
            Self::Joystick(joystick, _) => joystick.attached(),
        }
    }

    fn is_pressed(&self, button: PadButton, was_pressed: bool) -> bool {
        use controller::Button::*;
        match self {
            Self::Controller(controller) => {
                let is_pulled =
                    |axis| normalise_axis(controller.axis(axis)) > TRIGGER_THRESHOLDS[usize::from(was_pressed)];
                controller.button(match button {
                    PadButton::RT => return is_pulled(Axis::TriggerRight),
                    PadButton::LT => return is_pulled(Axis::TriggerLeft),
                    PadButton::A => A,
                    PadButton::B => B,
                    PadButton::X => X,
                    PadButton::Y => Y,
                    PadButton::Back => Back,
                    PadButton::Start => Start,
                    PadButton::LB => LeftShoulder,
                    PadButton::RB => RightShoulder,
                    PadButton::LS => LeftStick,
                    PadButton::RS => RightStick,
                    PadButton::Up => DPadUp,
                    PadButton::Down => DPadDown,
                    PadButton::Left => DPadLeft,
                    PadButton::Right => DPadRight,
                })
            }
            Self::Joystick(joystick, _) => {
                let hat_has =
                    |bit: u8| joystick.num_hats() > 0 && joystick.hat(0).is_ok_and(|hat| hat.to_raw() & bit != 0);
                match button {
                    PadButton::Up => hat_has(1),
                    PadButton::Right => hat_has(2),
                    PadButton::Down => hat_has(4),
                    PadButton::Left => hat_has(8),
                    _ => (button as u32) < joystick.num_buttons() && joystick.button(button as u32).unwrap_or(false),
                }
            }
        }
    }

    /// The stick for moving and the stick for looking, each positive to the right and down.
    fn sticks(&self) -> [[f32; 2]; 2] {
        match self {
            Self::Controller(controller) => [[Axis::LeftX, Axis::LeftY], [Axis::RightX, Axis::RightY]]
                .map(|stick| stick.map(|axis| normalise_axis(controller.axis(axis)))),
            Self::Joystick(joystick, rest) => {
                let [x, y, look_x, look_y] = read_axes(joystick);
                let has_two_sticks = joystick.num_axes() >= 4 && rest[2].abs() < 0.5 && rest[3].abs() < 0.5;
                // A single stick both moves and turns.
                if has_two_sticks { [[x, y], [look_x, look_y]] } else { [[0.0, y], [x, 0.0]] }
            }
        }
    }
}

fn read_axes(joystick: &Joystick) -> [f32; 4] {
    [0, 1, 2, 3]
        .map(|axis| if axis < joystick.num_axes() { joystick.axis(axis).map_or(0.0, normalise_axis) } else { 0.0 })
}

impl Gamepads {
    pub fn open() -> Result<Self, String> {
        // SDL does not own the window, and must not handle Ctrl+C.
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let sdl = sdl2::init()?;
        let controllers = sdl.game_controller()?;
        let joysticks = sdl.joystick()?;
        controllers.set_event_state(false);
        joysticks.set_event_state(false);
        Ok(Self { devices: Vec::new(), joystick_count: 0, merged: PadState::default(), controllers, joysticks })
    }

    pub fn is_any_plugged_in(&self) -> bool {
        !self.devices.is_empty()
    }

    /// Appends an event for each change since the last call.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.controllers.update();
        let count = self.joysticks.num_joysticks().unwrap_or(0);
        if std::mem::replace(&mut self.joystick_count, count) != count
            || !self.devices.iter().all(|(device, _)| device.is_attached())
        {
            let open = |index| match self.controllers.is_game_controller(index) {
                true => self.controllers.open(index).ok().map(PadDevice::Controller),
                false => {
                    self.joysticks.open(index).ok().filter(|joystick| joystick.num_buttons() > 0).map(|joystick| {
                        self.joysticks.update();
                        let rest = read_axes(&joystick);
                        PadDevice::Joystick(joystick, rest)
                    })
                }
            };
            let with_state = |device: PadDevice| {
                let known = self.devices.iter().find(|(known, _)| known.id() == device.id());
                (device, known.map_or_else(PadState::default, |&(_, state)| state))
            };
            let devices: Vec<_> = (0..count).filter_map(open).map(with_state).collect();
            events.push(Event::PadsChanged(devices.iter().map(|(device, _)| device.id()).collect()));
            events.extend(
                (devices.len() != self.devices.len()).then_some(Event::PadPlugged(devices.len() > self.devices.len())),
            );
            self.devices = devices;
        }
        for (device, state) in &mut self.devices {
            let held = std::array::from_fn(|index| device.is_pressed(PadButton::ALL[index], state.held[index]));
            state.change_to(PadState { held, sticks: device.sticks() }, |event| {
                events.push(Event::OnPad(device.id(), event))
            });
        }
        let most_deflected = |stick: usize| {
            let deflections = self.devices.iter().map(|(_, state)| state.sticks[stick]);
            deflections.max_by(|a, b| a[0].hypot(a[1]).total_cmp(&b[0].hypot(b[1]))).unwrap_or_default()
        };
        let held = std::array::from_fn(|index| self.devices.iter().any(|(_, state)| state.held[index]));
        let merged = PadState { held, sticks: [0, 1].map(most_deflected) };
        self.merged.change_to(merged, |event| events.push(event.into()));
    }
}
