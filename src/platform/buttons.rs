//! The keys, mouse buttons and gamepad buttons that can be bound, and their names.

use std::sync::LazyLock;
pub use winit::event::MouseButton;
/// A key by its position on the keyboard, whatever is printed on it.
pub use winit::keyboard::KeyCode as Key;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
}

/// A gamepad button, named by its position on an Xbox controller. A plain joystick's buttons count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::upper_case_acronyms, reason = "as they are printed on the controller")]
pub enum PadButton {
    RT,
    A,
    B,
    LT,
    X,
    Y,
    Back,
    Start,
    LB,
    RB,
    LS,
    RS,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::RT, Self::A, Self::B, Self::LT, Self::X, Self::Y, Self::Back, Self::Start,
        Self::LB, Self::RB, Self::LS, Self::RS, Self::Up, Self::Down, Self::Left, Self::Right,
    ];
}

static BUTTON_NAMES: LazyLock<Vec<(Button, String)>> = LazyLock::new(|| {
    use MouseButton::{Back, Forward, Left, Middle, Right};
    // The second range holds Windows's extended keys.
    let keys = (0..0x100).chain(0xE000..0xE100).filter_map(|scancode| match PhysicalKey::from_scancode(scancode) {
        PhysicalKey::Code(key) => Some(Button::Key(key)),
        PhysicalKey::Unidentified(_) => None,
    });
    let others =
        [Left, Right, Middle, Back, Forward].map(Button::Mouse).into_iter().chain(PadButton::ALL.map(Button::Pad));
    keys.chain([Button::Key(Key::Pause)]).chain(others).map(|button| (button, button.name())).collect()
});

impl Button {
    /// The button's name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("Pad{button:?}"),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        BUTTON_NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(button, _)| button)
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}
