//! What a map has that is only seen or heard, and so lies outside its hash.

use crate::formats::map::{Properties, from_quake};
use crate::geometry::{Bounds, Vec3, to_f32};
use cgmath::Zero;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelEffects {
    pub decorations: Vec<Decoration>,
    /// The styles after [`STEADY_STYLE`], which is not stored.
    pub light_styles: Vec<LightStyle>,
    /// The materials of a skybox, in the order of [`SKYBOX_SUFFIXES`]. Empty if the sky shows clouds.
    pub skybox: Vec<u16>,
}

/// The ends of the names of a skybox's pictures: east, west, north, south, up and down.
pub const SKYBOX_SUFFIXES: [&str; 6] = ["rt", "lf", "bk", "ft", "up", "dn"];

/// An entity that the rules know nothing of: a flame, a source of particles or of sound, or brushes that sway.
#[derive(Clone, Debug, PartialEq)]
pub struct Decoration {
    /// The keys and values, in Quake's axes and units.
    pub properties: Properties,
    /// The index of the entity's brush model, if it has brushes that are drawn.
    pub model: Option<u32>,
    /// The box round the entity's brushes, or else its origin.
    pub bounds: Bounds,
    /// The style that the entity follows, which also says whether it is switched on.
    pub style: StyleId,
}

impl Decoration {
    /// Half the size of the box over which the entity's particles or its sound are spread.
    pub fn half_spread(&self) -> Vec3 {
        self.properties.vector("spread").map_or(Vec3::zero(), |size| to_f32(from_quake(size)).map(f32::abs) / 2.0)
    }
}

/// Counts a level's light styles from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StyleId(pub u16);

pub const STEADY_STYLE: StyleId = StyleId(0);

/// How a light changes over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LightStyle {
    /// One letter for each tenth of a second: `a` is dark, `m` the usual brightness and `z` about twice that.
    pub pattern: String,
    /// The name whose firing switches the light on and off. Empty if nothing does.
    pub switch: String,
    pub starts_off: bool,
}

impl LightStyle {
    pub fn is_switched(&self) -> bool {
        !self.switch.is_empty()
    }
}

impl LevelEffects {
    pub fn is_switched(&self, style: StyleId) -> bool {
        self.style(style).is_some_and(LightStyle::is_switched)
    }

    pub fn style(&self, StyleId(number): StyleId) -> Option<&LightStyle> {
        self.light_styles.get(usize::from(number).checked_sub(1)?)
    }
}
