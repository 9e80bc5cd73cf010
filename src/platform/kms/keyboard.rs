//! What evdev's keys and buttons mean to the game and to the console.

use crate::input::{Button, Key, MouseButton};
use crate::platform::Event;
use crate::platform::winit::key_from_scancode;
use evdev::KeyCode;

const FUNCTION_KEYS: [Key; 12] =
    [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10, Key::F11, Key::F12];

/// A combination that the console would act on, if the game had not taken the keyboard from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    SwitchConsole(u16),
    Quit,
    /// Alt+Enter, which has no window to toggle here, and must not pick a menu's row instead.
    Ignored,
}

pub fn button_of(code: KeyCode) -> Option<Button> {
    Some(match code {
        KeyCode::BTN_LEFT => Button::Mouse(MouseButton::Left),
        KeyCode::BTN_RIGHT => Button::Mouse(MouseButton::Right),
        KeyCode::BTN_MIDDLE => Button::Mouse(MouseButton::Middle),
        KeyCode::BTN_SIDE | KeyCode::BTN_BACK => Button::Mouse(MouseButton::Back),
        KeyCode::BTN_EXTRA | KeyCode::BTN_FORWARD => Button::Mouse(MouseButton::Forward),
        key => Button::Key(key_from_scancode(key.code().into())?),
    })
}

/// What a key types on a US keyboard, as far as the game's console needs it. evdev knows no layouts.
pub fn character_of(button: Button, has_shift: bool) -> Option<char> {
    let Button::Key(key) = button else { return None };
    Some(match key {
        Key::Space => ' ',
        Key::Period => '.',
        Key::Comma => ',',
        Key::Slash => '/',
        Key::Minus if has_shift => '_',
        Key::Minus => '-',
        Key::Backspace => Event::BACKSPACE,
        _ => {
            let letter = key.name().strip_prefix("Key").or(key.name().strip_prefix("Digit"))?.chars().next()?;
            if has_shift { letter } else { letter.to_ascii_lowercase() }
        }
    })
}

pub fn shortcut_of(pressed: Button, is_held: impl Fn(Key) -> bool) -> Option<Shortcut> {
    let Button::Key(key) = pressed else { return None };
    let has_control = is_held(Key::ControlLeft) || is_held(Key::ControlRight);
    match key {
        _ if !is_held(Key::AltLeft) && !is_held(Key::AltRight) => None,
        Key::Enter | Key::NumpadEnter => Some(Shortcut::Ignored),
        Key::Delete if has_control => Some(Shortcut::Quit),
        _ => {
            (1..).zip(FUNCTION_KEYS).find(|&(_, known)| known == key).map(|(number, _)| Shortcut::SwitchConsole(number))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_go_by_their_place() {
        let buttons = [KeyCode::KEY_W, KeyCode::KEY_KPENTER, KeyCode::BTN_SIDE, KeyCode::BTN_TOUCH].map(button_of);
        let expected = [Button::Key(Key::KeyW), Button::Key(Key::NumpadEnter), Button::Mouse(MouseButton::Back)];
        assert_eq!(buttons[..3], expected.map(Some));
        assert_eq!(buttons[3], None);
    }

    #[test]
    fn keys_type_as_on_a_us_keyboard() {
        let keys = [(Key::KeyG, false), (Key::KeyG, true), (Key::Minus, true), (Key::Digit7, false), (Key::F1, false)];
        let typed: String =
            keys.into_iter().filter_map(|(key, has_shift)| character_of(Button::Key(key), has_shift)).collect();
        assert_eq!(typed, "gG_7");
    }

    #[test]
    fn a_function_key_switches_consoles_only_with_alt() {
        let with = |held: &[Key], key| shortcut_of(Button::Key(key), |key| held.contains(&key));
        assert_eq!(with(&[Key::ControlLeft], Key::F5), None);
        assert_eq!(with(&[Key::AltLeft], Key::F5), Some(Shortcut::SwitchConsole(5)));
        assert_eq!(with(&[Key::ControlRight, Key::AltLeft], Key::F12), Some(Shortcut::SwitchConsole(12)));
        assert_eq!(with(&[Key::AltLeft], Key::Delete), None);
        assert_eq!(with(&[Key::AltLeft, Key::ControlLeft], Key::Delete), Some(Shortcut::Quit));
    }
}
