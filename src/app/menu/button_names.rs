//! Display names of keys, mouse buttons and controller buttons.

use crate::i18n::Language;
use crate::input::{Button, Key, MouseButton, PadButton};
use crate::platform::Video;

/// The button's name as the player knows it: translated, and following the keyboard layout.
pub fn button_name(button: Button, video: &mut Video, language: Language) -> String {
    let id = match button {
        Button::Key(key) => match (video.key_label(key), key) {
            (_, Key::Space) => "button-space",
            (_, Key::ArrowUp) => "button-up",
            (_, Key::ArrowDown) => "button-down",
            (_, Key::ArrowLeft) => "button-left",
            (_, Key::ArrowRight) => "button-right",
            (_, Key::ControlLeft) => "button-left-control",
            (_, Key::ControlRight) => "button-right-control",
            (_, Key::ShiftLeft) => "button-left-shift",
            (_, Key::ShiftRight) => "button-right-shift",
            (Some(legend), _) if !button.name().starts_with("Digit") => return legend.to_uppercase().collect(),
            _ => return button.name().trim_start_matches("Key").trim_start_matches("Digit").into(),
        },
        Button::Mouse(MouseButton::Left) => "button-mouse-left",
        Button::Mouse(MouseButton::Right) => "button-mouse-right",
        Button::Mouse(MouseButton::Middle) => "button-mouse-middle",
        Button::Mouse(MouseButton::WheelUp) => "button-wheel-up",
        Button::Mouse(MouseButton::WheelDown) => "button-wheel-down",
        Button::Mouse(_) => return button.name(),
        Button::Pad(PadButton::Up) => "button-pad-up",
        Button::Pad(PadButton::Down) => "button-pad-down",
        Button::Pad(PadButton::Left) => return format!("({})", language.text("button-left")),
        Button::Pad(PadButton::Right) => return format!("({})", language.text("button-right")),
        Button::Pad(pad) => return format!("({pad:?})"),
    };
    language.text(id).into()
}
