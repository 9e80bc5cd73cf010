//! An entity's keys, set by chained calls.

use super::{Brush, Translations};
use std::fmt::{self, Display};

pub struct Entity {
    keys: Vec<(String, String)>,
    flags: u32,
    pub(super) brushes: Vec<Brush>,
}

impl Entity {
    pub(super) fn new(class: &str) -> Self {
        Self { keys: vec![("classname".to_owned(), class.to_owned())], flags: 0, brushes: Vec::new() }
    }

    pub fn with_key(&mut self, key: &str, value: impl Display) -> &mut Self {
        self.keys.retain(|(known, _)| known != key);
        self.keys.push((key.to_owned(), value.to_string()));
        self
    }

    #[cfg(test)]
    pub(super) fn value(&self, key: &str) -> Option<&str> {
        self.keys.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn flag(&mut self, flag: u32) -> &mut Self {
        self.flags |= flag;
        self
    }

    /// Sets a key and its Spanish counterpart, `_<key>_es`.
    pub fn with_text(&mut self, key: &str, [english, spanish]: Translations) -> &mut Self {
        self.with_key(key, english).with_key(&format!("_{}_es", key.trim_start_matches('_')), spanish)
    }

    pub fn message(&mut self, message: Translations) -> &mut Self {
        self.with_text("message", message)
    }

    pub fn named(&mut self, name: &str) -> &mut Self {
        self.with_key("targetname", name)
    }

    pub fn target(&mut self, name: &str) -> &mut Self {
        self.with_key("target", name)
    }

    pub fn not_on_easy(&mut self) -> &mut Self {
        self.flag(256)
    }

    pub fn only_on_hard(&mut self) -> &mut Self {
        self.flag(256 | 512)
    }

    /// Makes a monster deaf to shots.
    pub fn in_ambush(&mut self) -> &mut Self {
        self.flag(1)
    }

    /// Keeps a monster absent until `name` is fired.
    pub fn appears_on(&mut self, name: &str) -> &mut Self {
        self.flag(64).named(name)
    }

    /// Makes a door open, and stay open, when `name` is fired.
    pub fn opened_by(&mut self, name: &str) -> &mut Self {
        self.named(name).stays_open()
    }

    pub fn stays_open(&mut self) -> &mut Self {
        self.with_key("wait", -1)
    }

    pub fn needs_silver(&mut self) -> &mut Self {
        self.flag(16).stays_open()
    }

    pub fn needs_gold(&mut self) -> &mut Self {
        self.flag(8).stays_open()
    }

    /// Makes a door or switch work when it is shot.
    pub fn shootable(&mut self) -> &mut Self {
        self.with_key("health", 1).stays_open()
    }
}

impl Display for Entity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{{")?;
        for (key, value) in &self.keys {
            writeln!(out, "\"{key}\" \"{value}\"")?;
        }
        if self.flags != 0 {
            writeln!(out, "\"spawnflags\" \"{}\"", self.flags)?;
        }
        for (index, brush) in self.brushes.iter().enumerate() {
            write!(out, "// brush {index}\n{brush}")?;
        }
        writeln!(out, "}}")
    }
}
