//! The keys, mouse buttons and gamepad buttons that can be bound. Their names are those in settings files, so a
//! variant must never be renamed.

/// Defines an enum, with the list of its variants and the name of each.
macro_rules! named_enum {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident,)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($variant),)*
                }
            }
        }
    };
}

named_enum! {
    /// A key by its position on the keyboard, whatever is printed on it.
    #[allow(clippy::enum_variant_names, reason = "settings files spell the letters `KeyA` to `KeyZ`")]
    Key {
        Backquote, Backslash, BracketLeft, BracketRight, Comma, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6,
        Digit7, Digit8, Digit9, Equal, IntlBackslash, IntlRo, IntlYen, KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH,
        KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Minus, Period, Quote, Semicolon, Slash, AltLeft, AltRight, Backspace, CapsLock, ContextMenu, ControlLeft,
        ControlRight, Enter, SuperLeft, SuperRight, ShiftLeft, ShiftRight, Space, Tab, Convert, KanaMode, Lang1, Lang2,
        Lang3, Lang4, Lang5, NonConvert, Delete, End, Home, Insert, PageDown, PageUp, ArrowDown, ArrowLeft, ArrowRight,
        ArrowUp, NumLock, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadAdd, NumpadComma, NumpadDecimal, NumpadDivide, NumpadEnter, NumpadEqual, NumpadMultiply, NumpadSubtract,
        Escape, PrintScreen, ScrollLock, Pause, BrowserBack, BrowserFavorites, BrowserForward, BrowserHome,
        BrowserRefresh, BrowserSearch, BrowserStop, LaunchApp1, LaunchApp2, LaunchMail, MediaPlayPause, MediaSelect,
        MediaStop, MediaTrackNext, MediaTrackPrevious, Power, AudioVolumeDown, AudioVolumeMute, AudioVolumeUp, F1, F2,
        F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    }
}

named_enum! {
    /// Each notch of the wheel counts as a press.
    MouseButton { Left, Right, Middle, Back, Forward, WheelUp, WheelDown, }
}

named_enum! {
    /// A gamepad button, named by its position on an Xbox controller. A plain joystick's buttons count in this order.
    #[allow(clippy::upper_case_acronyms, reason = "as they are printed on the controller")]
    PadButton { RT, A, B, LT, X, Y, Back, Start, LB, RB, LS, RS, Up, Down, Left, Right, }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
}

impl Button {
    pub fn all() -> impl Iterator<Item = Self> {
        let keys = Key::ALL.into_iter().map(Self::Key);
        keys.chain(MouseButton::ALL.map(Self::Mouse)).chain(PadButton::ALL.map(Self::Pad))
    }

    /// The button's name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => key.name().into(),
            Self::Mouse(button) => format!("Mouse{}", button.name()),
            Self::Pad(button) => format!("Pad{}", button.name()),
        }
    }

    /// Finds a button by its name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|button| button.name().eq_ignore_ascii_case(name))
    }

    /// The button that a turn of the wheel presses.
    pub fn of_wheel(notches: f32) -> Self {
        Self::Mouse(if notches > 0.0 { MouseButton::WheelUp } else { MouseButton::WheelDown })
    }

    pub fn is_on_wheel(self) -> bool {
        matches!(self, Self::Mouse(MouseButton::WheelUp | MouseButton::WheelDown))
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_is_found_by_its_name_in_any_case() {
        for button in Button::all() {
            assert_eq!(Button::from_name(&button.name().to_uppercase()), Some(button));
        }
        assert_eq!(Button::from_name("W"), None);
    }

    #[test]
    fn names_are_spelt_as_in_settings_files() {
        let buttons = [Button::Key(Key::KeyW), Button::Mouse(MouseButton::Back), Button::Pad(PadButton::RT)];
        assert_eq!(buttons.map(Button::name), ["KeyW", "MouseBack", "PadRT"]);
    }
}
