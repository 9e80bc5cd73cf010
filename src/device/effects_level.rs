//! How much of the campaign's effects is drawn.

use crate::named::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EffectsLevel {
    /// Leaves out what costs a slow machine the most: mist, clear water, flicker, halos, beams and most particles.
    Low,
    #[default]
    High,
}

named!(EffectsLevel { Low => "low", High => "high" });
