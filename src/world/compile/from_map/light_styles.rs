//! Numbers the ways in which a map's lights and decorations flicker and are switched.

use crate::formats::map::{self, Properties};
use crate::world::{LightStyle, STEADY_STYLE, StyleId};
use std::collections::HashSet;

const START_OFF_FLAG: u32 = 1;
/// Any further light is steady.
const MAX_STYLES: usize = 1024;
const STEADY_PATTERN: &str = "m";

/// Quake's styles 1 to 11.
const PATTERNS: [&str; 11] = [
    "mmnmmommommnonmmonqnmmo",
    "abcdefghijklmnopqrstuvwxyzyxwvutsrqponmlkjihgfedcba",
    "mmmmmaaaaammmmmaaaaaabcdefgabcdefg",
    "mamamamamama",
    "jklmnopqrstuvwxyzyxwvutsrqponmlkj",
    "nmonqnmomnmomomno",
    "mmmaaaabcdefgmmmmaaaammmaamm",
    "mmmaaammmaaammmabcdefaaaammmmabcdefmmmaaaa",
    "aaaaaaaazzzzzzzz",
    "mmamammmmammamamaaamammma",
    "abcdefghijklmnopqrrqponmlkjihgfedcba",
];
const SPARKING_STYLE: f64 = 10.0;

pub struct StyleTable<'a> {
    pub styles: Vec<LightStyle>,
    /// The names that something fires. Without effects, `None`: nothing flickers or is switched.
    fired_names: Option<HashSet<&'a str>>,
}

impl<'a> StyleTable<'a> {
    pub fn new(entities: impl Iterator<Item = &'a map::Entity>, has_effects: bool) -> Self {
        // A light's target is only the point that it is aimed at.
        let firing =
            entities.map(|entity| &entity.properties).filter(|properties| !properties.class().starts_with("light"));
        let keys = ["target", "target_phase2", "target_phase3", "target_stunned", "target_recovered"];
        let names = firing.flat_map(|properties| keys.map(|key| properties.text(key))).flatten();
        let fired_names = has_effects.then(|| names.collect());
        Self { styles: Vec::new(), fired_names }
    }

    pub fn starts_off(properties: &Properties) -> bool {
        properties.text("targetname").is_some() && properties.spawn_flags() & START_OFF_FLAG != 0
    }

    /// Returns `None` for an entity that starts off, and that nothing switches on.
    pub fn style_of(&mut self, properties: &Properties) -> Option<StyleId> {
        let name = properties.text("targetname");
        let starts_off = Self::starts_off(properties);
        let Some(fired_names) = &self.fired_names else { return (!starts_off).then_some(STEADY_STYLE) };
        let switch = name.filter(|name| fired_names.contains(name));
        let pattern = pattern(properties);
        if switch.is_none() && (starts_off || pattern == STEADY_PATTERN) {
            return (!starts_off).then_some(STEADY_STYLE);
        }
        let style = LightStyle { pattern, switch: switch.unwrap_or_default().into(), starts_off };
        if self.styles.len() < MAX_STYLES && !self.styles.contains(&style) {
            self.styles.push(style.clone());
        }
        Some(
            self.styles
                .iter()
                .position(|known| *known == style)
                .map_or(STEADY_STYLE, |index| StyleId(index as u16 + 1)),
        )
    }
}

fn pattern(properties: &Properties) -> String {
    let own = properties.text("pattern").filter(|text| text.bytes().all(|letter| letter.is_ascii_alphabetic()));
    let is_sparking = properties.class() == "light_fluorospark";
    let number = properties.number("style").filter(|&number| number != 0.0).or(is_sparking.then_some(SPARKING_STYLE));
    let numbered = number.and_then(|number| PATTERNS.get((number as usize).checked_sub(1)?).copied());
    own.or(numbered).unwrap_or(STEADY_PATTERN).to_ascii_lowercase()
}
