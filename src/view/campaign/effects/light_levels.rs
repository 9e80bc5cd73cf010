//! The brightness of each light style at one moment.

use crate::device::EffectsLevel;
use crate::rules::campaign::Campaign;
use crate::view::RenderOptions;
use crate::view::campaign::story::CutsceneMoment;
use crate::view::world::render_view::RenderView;
use crate::view::world::surface_animator::SurfaceClock;
use crate::world::{Level, LightStyle, StyleId};

const STEPS_PER_SECOND: f64 = 10.0;
/// A smaller step is taken smoothly. A larger one is meant as a flash.
const MAX_SMOOTH_STEP: f32 = 0.5;

pub struct LightLevels {
    /// Each style after the steady one, with the index of the name that switches it.
    styles: Vec<(LightStyle, Option<u32>)>,
    /// `levels` and `are_on` are indexed by `StyleId`.
    levels: Vec<f32>,
    are_on: Vec<bool>,
}

impl LightLevels {
    pub fn new(level: &Level, game: &Campaign) -> Self {
        let with_name = |style: &LightStyle| (style.clone(), game.level_def.name_indices.get(&style.switch).copied());
        let styles: Vec<_> = level.info.effects.light_styles.iter().map(with_name).collect();
        Self { levels: vec![1.0; styles.len() + 1], are_on: vec![true; styles.len() + 1], styles }
    }

    /// Also sets each style's entry in `switch_changes`: 1 if it has been turned on since the start, and −1 if off.
    pub fn update(
        &mut self,
        (game, cutscene): (&Campaign, Option<CutsceneMoment>),
        seconds: f64,
        options: &RenderOptions,
        switch_changes: &mut [f32],
    ) {
        let flickers = options.flashes && options.effects == EffectsLevel::High;
        for (index, (style, name)) in (1..).zip(&self.styles) {
            let is_on = style.starts_off == name.is_some_and(|name| game.state.is_toggled(name));
            let faded =
                cutscene.and_then(|cutscene| cutscene.switch(&style.switch)).map_or(0.0, |(fraction, _)| fraction);
            let strength = if is_on { 1.0 - faded } else { faded };
            self.are_on[index] = strength > 0.0;
            self.levels[index] = strength * if flickers { level_at(&style.pattern, seconds) } else { 1.0 };
            switch_changes[index] = strength - f32::from(!style.starts_off);
        }
    }

    pub fn is_on(&self, style: StyleId) -> bool {
        self.are_on[usize::from(style.0)]
    }

    pub fn clock(&self, seconds: f64, view: &RenderView) -> SurfaceClock<'_> {
        SurfaceClock { seconds, eye: view.camera.eye, light_levels: &self.levels, effects: view.effects }
    }
}

fn level_at(pattern: &str, seconds: f64) -> f32 {
    // The small lead keeps rounding from delaying a step by a tick.
    let steps = seconds * STEPS_PER_SECOND + 1e-6;
    let level = |step: usize| f32::from(pattern.as_bytes()[step % pattern.len()].saturating_sub(b'a')) / 12.0;
    let [now, next] = [0, 1].map(|ahead| level(steps as usize + ahead));
    if (next - now).abs() < MAX_SMOOTH_STEP { now + (next - now) * steps.fract() as f32 } else { now }
}

#[cfg(test)]
mod tests {
    use super::level_at;

    #[test]
    fn a_pattern_takes_ten_letters_a_second_and_smooths_only_small_steps() {
        let found = [0.0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3].map(|seconds| level_at("amo", seconds));
        let expected = [0.0, 0.0, 1.0, 13.0 / 12.0, 14.0 / 12.0, 14.0 / 12.0, 0.0];
        assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-4), "{found:?}");
    }
}
