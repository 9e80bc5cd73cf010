//! Converts between winit's keys and mouse buttons and the game's.

use crate::input::{Key, MouseButton};
use winit::event::MouseButton as WinitButton;
use winit::keyboard::KeyCode;
#[cfg(any(unix, test))]
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};

macro_rules! same_names {
    ($($name:ident,)*) => {
        pub fn key_from_winit(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$name => Some(Key::$name),)*
                _ => None,
            }
        }

        #[cfg(unix)]
        fn key_to_winit(key: Key) -> KeyCode {
            match key {
                $(Key::$name => KeyCode::$name,)*
            }
        }
    };
}

same_names! {
    Backquote, Backslash, BracketLeft, BracketRight, Comma, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6,
    Digit7, Digit8, Digit9, Equal, IntlBackslash, IntlRo, IntlYen, KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI,
    KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Minus, Period,
    Quote, Semicolon, Slash, AltLeft, AltRight, Backspace, CapsLock, ContextMenu, ControlLeft, ControlRight, Enter,
    SuperLeft, SuperRight, ShiftLeft, ShiftRight, Space, Tab, Convert, KanaMode, Lang1, Lang2, Lang3, Lang4, Lang5,
    NonConvert, Delete, End, Home, Insert, PageDown, PageUp, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, NumLock,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadComma,
    NumpadDecimal, NumpadDivide, NumpadEnter, NumpadEqual, NumpadMultiply, NumpadSubtract, Escape, PrintScreen,
    ScrollLock, Pause, BrowserBack, BrowserFavorites, BrowserForward, BrowserHome, BrowserRefresh, BrowserSearch,
    BrowserStop, LaunchApp1, LaunchApp2, LaunchMail, MediaPlayPause, MediaSelect, MediaStop, MediaTrackNext,
    MediaTrackPrevious, Power, AudioVolumeDown, AudioVolumeMute, AudioVolumeUp, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
    F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
}

/// On Linux, a scancode is evdev's number for the key.
#[cfg(target_os = "linux")]
pub fn key_from_scancode(scancode: u32) -> Option<Key> {
    match PhysicalKey::from_scancode(scancode) {
        PhysicalKey::Code(code) => key_from_winit(code),
        PhysicalKey::Unidentified(_) => None,
    }
}

#[cfg(unix)]
pub fn key_to_scancode(key: Key) -> Option<u32> {
    PhysicalKey::Code(key_to_winit(key)).to_scancode()
}

pub fn mouse_button_from_winit(button: WinitButton) -> Option<MouseButton> {
    match button {
        WinitButton::Left => Some(MouseButton::Left),
        WinitButton::Right => Some(MouseButton::Right),
        WinitButton::Middle => Some(MouseButton::Middle),
        WinitButton::Back => Some(MouseButton::Back),
        WinitButton::Forward => Some(MouseButton::Forward),
        WinitButton::Other(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_winit_reports_can_be_bound_by_its_usual_name() {
        // The second range holds Windows's extended keys.
        for scancode in (0..0x100).chain(0xE000..0xE100) {
            if let PhysicalKey::Code(code) = PhysicalKey::from_scancode(scancode) {
                assert_eq!(key_from_winit(code).map(Key::name), Some(format!("{code:?}").as_str()));
            }
        }
    }
}
