//! Display names of keys, mouse buttons and controller buttons.

use crate::language::Language;
use crate::platform::{Button, Key, MouseButton, PadButton, Video};

/// The button's name as the player knows it: translated, and following the keyboard layout.
pub fn button_name(button: Button, video: &mut Video, language: Language) -> String {
    let words = match button {
        Button::Key(key) => match (video.key_label(key), key) {
            (_, Key::Space) => ["Space", "Espacio"],
            (_, Key::ArrowUp) | (_, Key::ArrowDown) | (_, Key::ArrowLeft) | (_, Key::ArrowRight) => {
                let arrows = [
                    (Key::ArrowUp, ["Up", "Arriba"]),
                    (Key::ArrowDown, ["Down", "Abajo"]),
                    (Key::ArrowLeft, ["Left", "Izq."]),
                ];
                arrows.into_iter().find(|arrow| arrow.0 == key).map_or(["Right", "Der."], |arrow| arrow.1)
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
        Button::Pad(PadButton::Up) => ["(Up)", "(Arriba)"],
        Button::Pad(PadButton::Down) => ["(Down)", "(Abajo)"],
        Button::Pad(pad) => return format!("({pad:?})"),
    };
    language.pick(words).into()
}
