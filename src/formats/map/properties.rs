//! The key-value pairs of a map's entity, and typed access to them.

use crate::geometry::DVec3;

/// An entity's keys, in lower case, and their values. A value that makes no sense counts as missing,
/// as it does in Quake.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub Vec<(String, String)>);

impl Properties {
    /// The key's value, or `None` if it is empty. Where a key comes twice, the last wins.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| known == key).map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn class(&self) -> &str {
        self.text("classname").unwrap_or_default()
    }

    pub fn numbers<const N: usize>(&self, key: &str) -> Option<[f64; N]> {
        let words = self.text(key)?.split_whitespace().take(N);
        let numbers = words.map(|word| word.parse().ok().filter(|number: &f64| number.abs() <= 1e6));
        numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.numbers(key).map(|[number]| number)
    }

    pub fn vector(&self, key: &str) -> Option<DVec3> {
        self.numbers::<3>(key).map(DVec3::from)
    }

    pub fn spawn_flags(&self) -> u32 {
        self.number("spawnflags").unwrap_or(0.0) as u32
    }
}
