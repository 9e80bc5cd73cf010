//! What a level has besides its shape. The compiler passes it on unchanged.

use crate::digest::Digest;
use crate::formats::grid::{EnemyStart, Start};
use crate::formats::map::Properties;
use image::RgbaImage;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub origin: Origin,
    pub materials: Vec<Material>,
    pub ambient: [u8; 3],
    pub atmosphere: Atmosphere,
    pub player: Start,
    pub enemies: Vec<EnemyStart>,
    pub entities: Vec<Entity>,
    /// Covers what the rules can feel, and nothing that is only seen.
    pub digest: Digest,
}

/// The kind of file that the level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Polygons,
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub picture: Picture,
    pub finish: Finish,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// One of the 25 in the data.
    Numbered(u8),
    Own(RgbaImage),
}

/// In the order drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Plain,
    /// Shows the picture as clouds far away.
    Sky,
    /// Has holes.
    Fence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Atmosphere {
    /// The 2002 game's white fog.
    Classic,
    Clear,
    /// exp(−(ρd)²)
    Fog {
        density: f32,
        colour: [u8; 3],
    },
}

/// Something in a map that is not scenery.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// In Quake's axes and units.
    pub properties: Properties,
    /// Its brushes, among the level's models.
    pub model: Option<u32>,
}

impl Material {
    pub fn numbered() -> impl Iterator<Item = Self> {
        (0..crate::formats::grid::TEXTURES)
            .map(|number| Self { picture: Picture::Numbered(number), finish: Finish::Plain })
    }
}
