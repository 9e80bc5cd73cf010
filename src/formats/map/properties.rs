//! The key-value pairs of a map's entity, and typed access to them.

use super::{QUAKE_UNITS_PER_UNIT, swap_yz};
use crate::geometry::{DVec3, Vec3, to_f32};
use crate::i18n::Language;
use cgmath::Zero;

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

    /// The number under the first of a key's spellings that the entity has.
    pub fn first_number(&self, keys: &[&str]) -> Option<f64> {
        keys.iter().find_map(|key| self.number(key))
    }

    /// A colour from 0 to 1, which a map may also write from 0 to 255. Black counts as missing.
    pub fn colour(&self, keys: &[&str]) -> Option<Vec3> {
        let colour = keys.iter().find_map(|key| self.vector(key)).map(to_f32).filter(|colour| !colour.is_zero())?;
        Some(if colour.x.max(colour.y).max(colour.z) > 1.0 { colour / 255.0 } else { colour })
    }

    /// A length, converted from map units.
    pub fn length(&self, key: &str) -> Option<f32> {
        self.number(key).map(|length| (length / QUAKE_UNITS_PER_UNIT) as f32)
    }

    /// The direction of a `mangle`, which is a yaw and a pitch in degrees.
    pub fn direction(&self, key: &str) -> Option<Vec3> {
        let mangle = self.vector(key)?;
        let (north, east) = libm::sincos(mangle.x.to_radians());
        let (up, level) = libm::sincos(mangle.y.to_radians());
        Some(to_f32(swap_yz(DVec3::new(east * level, north * level, up))))
    }

    /// A key's value in a language: that of `_KEY_CODE`, such as `_message_es`, or else the key's own, translated.
    pub fn localised_text(&self, key: &str, language: Language) -> Option<&str> {
        let is_translation = |name: &str| {
            let parts = name.strip_prefix('_').and_then(|name| name.rsplit_once('_'));
            language != Language::ENGLISH && parts == Some((key.trim_start_matches('_'), language.code()))
        };
        let translation = self.0.iter().find(|(name, _)| is_translation(name));
        translation.map(|(_, value)| value.as_str()).or_else(|| self.text(key).map(|text| language.translate(text)))
    }

    /// A world's gravity, in the game's units a second squared.
    pub fn gravity(&self) -> Option<f32> {
        ["gravity", "_gravity"]
            .into_iter()
            .find_map(|key| self.length(key))
            .filter(|&gravity| gravity > 0.0)
            .map(|gravity| gravity.clamp(1.0, 1000.0))
    }

    /// The density under each spelling of `fog` that the entity has, with its colour from 0 to 1 if it gives one.
    pub fn fog_values(&self) -> impl Iterator<Item = (f64, Option<[f64; 3]>)> {
        let colour = |key| self.numbers::<4>(key).map(|[_, colour @ ..]| colour);
        ["fog", "_fog"].into_iter().filter_map(move |key| Some((self.number(key)?, colour(key))))
    }

    pub fn spawn_flags(&self) -> u32 {
        self.number("spawnflags").unwrap_or(0.0) as u32
    }
}
