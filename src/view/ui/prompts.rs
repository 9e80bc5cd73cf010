//! Texts that name a button, as in "{flashlight} lights the flashlight".

use crate::input::InputCommand;
use crate::settings::Bindings;

pub struct Prompts {
    /// Each command's key in the settings file, with the name of its button.
    names: Vec<(&'static str, String)>,
}

impl Default for Prompts {
    /// Names the default buttons, for a picture that is drawn with no settings.
    fn default() -> Self {
        let bindings = Bindings::default();
        let mut prompts = Self { names: Vec::new() };
        prompts.set_button_names(&mut |command| {
            bindings.buttons_for(command)[0].name().trim_start_matches("Key").trim_start_matches("Digit").into()
        });
        prompts
    }
}

impl Prompts {
    pub fn set_button_names(&mut self, name: &mut dyn FnMut(InputCommand) -> String) {
        self.names = InputCommand::all().map(|command| (command.key(), name(command))).collect();
    }

    pub fn button_name(&self, command: InputCommand) -> &str {
        self.name_for_key(command.key()).unwrap_or_default()
    }

    fn name_for_key(&self, key: &str) -> Option<&str> {
        self.names.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, name)| name.as_str())
    }

    /// Replaces the contents of `filled` with the text. Braces round anything but a command stay as they are.
    pub fn fill_into(&self, text: &str, filled: &mut String) {
        let mut parts = text.split('{');
        filled.clear();
        filled.extend(parts.next());
        for part in parts {
            match part.split_once('}').and_then(|(key, rest)| Some([self.name_for_key(key)?, rest])) {
                Some(pieces) => filled.extend(pieces),
                None => filled.extend(["{", part]),
            }
        }
    }

    pub fn fill(&self, text: &str) -> String {
        let mut filled = String::new();
        self.fill_into(text, &mut filled);
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_in_braces_becomes_its_button_and_other_braces_stay() {
        let mut prompts = Prompts::default();
        assert_eq!(prompts.fill("{flashlight}, {MAP} {{quick_save} {x} {"), "F, Tab {F5 {x} {");
        prompts.set_button_names(&mut |_| "{map}".into());
        assert_eq!(prompts.fill("{rewind}!"), "{map}!");
    }
}
