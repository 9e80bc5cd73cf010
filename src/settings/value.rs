//! The kinds of value that a setting can have: how each is read, written, stepped and shown.

use super::{ColourDepth, Crosshair, FogChoice, MIN_WINDOW_SIZE, RendererChoice, TuningChoice};
use crate::device::{Aspect, EffectsLevel, Size, TextureFilter};
use crate::formats::text::printable;
use crate::i18n::Language;
use crate::input::{Difficulty, GameType, Mode};
use crate::named::Named;
use std::ops::RangeInclusive;
use toml_edit::Value;

pub trait SettingValue {
    /// On failure the value is unchanged, and the error says what the TOML must be.
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String>;
    fn to_toml(&self) -> Value;
    /// Moves to the next value if `direction` is 1, or to the previous one if it is −1.
    fn step(&mut self, direction: i32);
    fn display_text(&self, language: Language) -> String;

    /// Where a slider's value lies in its range, from 0 to 1. `None` for any other setting.
    fn fraction_of_range(&self) -> Option<f32> {
        None
    }
}

impl SettingValue for bool {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        value.as_bool().map(|value| *self = value).ok_or_else(|| "true or false".into())
    }

    fn to_toml(&self) -> Value {
        (*self).into()
    }

    fn step(&mut self, _: i32) {
        *self ^= true;
    }

    fn display_text(&self, language: Language) -> String {
        language.text(if *self { "value-yes" } else { "value-no" }).into()
    }
}

impl SettingValue for String {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        value.as_str().map(|text| *self = text.into()).ok_or_else(|| "text in quotes".into())
    }

    fn to_toml(&self) -> Value {
        self.into()
    }

    fn step(&mut self, _: i32) {}

    fn display_text(&self, _: Language) -> String {
        printable(self)
    }
}

/// A setting that is one of a few keywords, the same as on the command line.
trait Choice: Named + PartialEq {
    /// A value's label has the id that is this prefix and the value's name.
    const LABEL_PREFIX: &str;

    fn label(self, language: Language) -> &'static str {
        // An id cannot hold the colon of `4:3`.
        language.text(&format!("{}{}", Self::LABEL_PREFIX, self.name().replace(':', "-")))
    }
}

impl SettingValue for Language {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        let words = || Self::all().map(|language| format!("\"{}\"", language.name())).collect::<Vec<_>>().join(", ");
        let language = value.as_str().and_then(|word| Self::from_name(word.trim()));
        language.map(|language| *self = language).ok_or_else(|| format!("one of {}", words()))
    }

    fn to_toml(&self) -> Value {
        self.name().into()
    }

    fn step(&mut self, direction: i32) {
        *self = neighbour(&Self::all().collect::<Vec<_>>(), self, direction);
    }

    /// Each language names itself, so that a player can find it from any other.
    fn display_text(&self, _: Language) -> String {
        self.text("language-name").into()
    }
}

fn neighbour<T: Copy + PartialEq>(all: &[T], current: &T, direction: i32) -> T {
    let index = all.iter().position(|other| other == current).unwrap_or(0);
    all[(index as i32 + direction).rem_euclid(all.len() as i32) as usize]
}

impl Choice for Crosshair {
    const LABEL_PREFIX: &str = "crosshair-";
}

impl Choice for Mode {
    const LABEL_PREFIX: &str = "mode-";
}

impl Choice for Difficulty {
    const LABEL_PREFIX: &str = "difficulty-";
}

impl Choice for GameType {
    const LABEL_PREFIX: &str = "together-game-";
}

impl Choice for ColourDepth {
    const LABEL_PREFIX: &str = "bpp-";
}

impl Choice for TuningChoice {
    const LABEL_PREFIX: &str = "tuning-";
}

impl Choice for RendererChoice {
    const LABEL_PREFIX: &str = "renderer-";
}

impl Choice for FogChoice {
    const LABEL_PREFIX: &str = "fog-";
}

impl Choice for EffectsLevel {
    const LABEL_PREFIX: &str = "effects-";
}

impl Choice for Aspect {
    const LABEL_PREFIX: &str = "aspect-";
}

impl Choice for TextureFilter {
    const LABEL_PREFIX: &str = "filter-";
}

impl<T: Choice> SettingValue for T {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        let word = value.as_str().map(String::from).or(value.as_integer().map(|number| number.to_string()));
        let words = || T::ALL.iter().map(|choice| format!("\"{}\"", choice.name())).collect::<Vec<_>>().join(", ");
        word.and_then(|word| T::from_name(word.trim()))
            .map(|choice| *self = choice)
            .ok_or_else(|| format!("one of {}", words()))
    }

    fn to_toml(&self) -> Value {
        self.name().into()
    }

    fn step(&mut self, direction: i32) {
        *self = neighbour(T::ALL, self, direction);
    }

    fn display_text(&self, language: Language) -> String {
        self.label(language).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberUnit {
    Percent,
    Radians,
    /// A value of 0 means the display's own rate.
    FrameRate,
    /// A value of −1 means the default monitor.
    Monitor,
    Count,
    /// A value of 0 means no limit.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RangedNumber {
    pub value: f32,
    min: f32,
    max: f32,
    step: f32,
    unit: NumberUnit,
}

impl RangedNumber {
    pub(super) fn new(value: f32, range: RangeInclusive<f32>, step: f32, unit: NumberUnit) -> Self {
        Self { value, min: *range.start(), max: *range.end(), step, unit }
    }

    /// A percentage as a fraction: 100 gives 1.
    pub fn fraction(self) -> f32 {
        self.value / 100.0
    }
}

impl SettingValue for RangedNumber {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        let number = value.as_float().or(value.as_integer().map(|number| number as f64)).map(|number| number as f32);
        let fitting = number.filter(|number| (self.min..=self.max).contains(number));
        fitting.map(|number| self.value = number).ok_or_else(|| format!("a number from {} to {}", self.min, self.max))
    }

    fn to_toml(&self) -> Value {
        if self.unit == NumberUnit::Radians {
            ((f64::from(self.value) * 1000.0).round() / 1000.0).into()
        } else {
            (self.value as i64).into()
        }
    }

    fn step(&mut self, direction: i32) {
        const RATES: [f32; 12] = [0.0, 20.0, 30.0, 40.0, 50.0, 60.0, 75.0, 100.0, 120.0, 144.0, 250.0, 1000.0];
        let value = match self.unit {
            NumberUnit::FrameRate if direction > 0 => {
                RATES.into_iter().find(|&rate| rate > self.value).unwrap_or(self.max)
            }
            NumberUnit::FrameRate => RATES.into_iter().rfind(|&rate| rate < self.value).unwrap_or(self.min),
            _ => ((self.value / self.step).round() + direction as f32) * self.step,
        };
        self.value = value.clamp(self.min, self.max);
    }

    fn display_text(&self, language: Language) -> String {
        let rounded = |id, number: f32| language.format(id, &[("number", &format_args!("{number:.0}"))]);
        match self.unit {
            NumberUnit::Percent => rounded("value-percent", self.value),
            NumberUnit::Radians => rounded("value-degrees", self.value.to_degrees()),
            NumberUnit::FrameRate if self.value == 0.0 => language.text("value-display-rate").into(),
            NumberUnit::Monitor if self.value < 0.0 => language.text("value-default-monitor").into(),
            NumberUnit::Limit if self.value == 0.0 => language.text("value-no-limit").into(),
            NumberUnit::FrameRate | NumberUnit::Monitor | NumberUnit::Count | NumberUnit::Limit => {
                format!("{:.0}", self.value)
            }
        }
    }

    fn fraction_of_range(&self) -> Option<f32> {
        matches!(self.unit, NumberUnit::Percent | NumberUnit::Radians)
            .then(|| ((self.value - self.min) / (self.max - self.min)).clamp(0.0, 1.0))
    }
}

/// A size in pixels, or `None` for automatic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeChoice(pub Option<Size>);

impl SizeChoice {
    /// The size, raised to one at which the menus can be used.
    pub fn at_least_minimum(Size { width, height }: Size) -> Self {
        Self(Some(Size::new(width.max(MIN_WINDOW_SIZE.width), height.max(MIN_WINDOW_SIZE.height))))
    }
}

impl SettingValue for SizeChoice {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        let text = value.as_str().unwrap_or_default().trim();
        let size =
            if text.eq_ignore_ascii_case("auto") { Ok(Self(None)) } else { text.parse().map(Self::at_least_minimum) };
        size.map(|size| *self = size).map_err(|_| "\"auto\" or a size such as \"800x600\"".into())
    }

    fn to_toml(&self) -> Value {
        self.0.map_or("auto".into(), |Size { width, height }| format!("{width}x{height}")).into()
    }

    fn step(&mut self, direction: i32) {
        #[rustfmt::skip]
        const SIZES: [(u32, u32); 13] = [
            (320, 240), (400, 300), (512, 384), (640, 480), (800, 600), (1024, 768), (1280, 720), (1280, 1024),
            (1366, 768), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160),
        ];
        let current = self.0.map(|size| (size.width, size.height));
        let next = if direction > 0 {
            SIZES.into_iter().find(|&size| Some(size) > current)
        } else {
            SIZES.into_iter().rfind(|&size| current.is_none_or(|current| size < current))
        };
        self.0 = next.map(|(width, height)| Size::new(width, height));
    }

    fn display_text(&self, language: Language) -> String {
        match self.0 {
            Some(Size { width, height }) => language.format("value-size", &[("width", &width), ("height", &height)]),
            None => language.text("value-automatic-size").into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn every_choice_has_a_label_of_its_own_in_every_language() {
        fn check<T: Choice>() {
            for language in Language::all() {
                let labels: std::collections::BTreeSet<_> = T::ALL.iter().map(|value| value.label(language)).collect();
                assert!(labels.len() == T::ALL.len() && !labels.contains("???"), "{labels:?}");
            }
        }
        check::<Crosshair>();
        check::<Mode>();
        check::<Difficulty>();
        check::<ColourDepth>();
        check::<RendererChoice>();
        check::<FogChoice>();
        check::<Aspect>();
        check::<TextureFilter>();
    }

    #[test]
    fn a_number_is_shown_rounded_with_its_unit() {
        let settings = Settings::default();
        let size = SizeChoice(Some(Size::new(800, 600)));
        let values: [&dyn SettingValue; 3] = [&settings.fov, &settings.dead_zone, &size];
        assert_eq!(values.map(|value| value.display_text(Language::ENGLISH)), ["57°", "20%", "800 × 600"]);
    }
}
