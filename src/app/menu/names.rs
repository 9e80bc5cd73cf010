//! Display names of keys, mouse buttons and controller buttons.

use crate::language::Language;
use crate::platform::{Button, Key, MouseButton, Pad, Video};

/// The button's name as the player knows it: translated, and following the keyboard layout.
pub fn name_of(button: Button, video: &mut Video, language: Language) -> String {
    let words = match button {
        Button::Key(key) => match (video.legend(key), key) {
            (_, Key::Space) => ["Space", "Espacio"],
            (_, Key::ArrowUp) | (_, Key::ArrowDown) | (_, Key::ArrowLeft) | (_, Key::ArrowRight) => {
                let ways = [
                    (Key::ArrowUp, ["Up", "Arriba"]),
                    (Key::ArrowDown, ["Down", "Abajo"]),
                    (Key::ArrowLeft, ["Left", "Izq."]),
                ];
                ways.into_iter().find(|way| way.0 == key).map_or(["Right", "Der."], |way| way.1)
            }
            (_, Key::ControlLeft) => ["Left Ctrl", "Ctrl izq."],
            (_, Key::ControlRight) => ["Right Ctrl", "Ctrl der."],
            (_, Key::ShiftLeft) => ["Left Shift", "Mayús izq."],
            (_, Key::ShiftRight) => ["Right Shift", "Mayús der."],
            (Some(legend), _) if !button.name().starts_with("Digit") => return legend.to_uppercase().collect(),
            _ => return button.name().trim_start_matches("Key").trim_start_matches("Digit").into(),
        },
        Button::Mouse(MouseButton::Left) => ["Mouse 1", "Ratón 1"],
        Button::Mouse(MouseButton::Right) => ["Mouse 2", "Ratón 2"],
        Button::Mouse(MouseButton::Middle) => ["Mouse 3", "Ratón 3"],
        Button::Mouse(_) => return button.name(),
        Button::Pad(Pad::Up) => ["(Up)", "(Arriba)"],
        Button::Pad(Pad::Down) => ["(Down)", "(Abajo)"],
        Button::Pad(pad) => return format!("({pad:?})"),
    };
    language.of(words).into()
}
