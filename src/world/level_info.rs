//! What a level has besides its shape. The compiler passes it on unchanged.

use super::LevelEffects;
use crate::formats::PackedImage;
use crate::formats::grid::{EnemyStart, StartPoint};
use crate::formats::map::Properties;
use crate::i18n::Language;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;

#[derive(Clone, Debug, PartialEq)]
pub struct LevelInfo {
    /// The rules by which the level was read and compiled.
    pub rules: RulesVersion,
    pub source_format: SourceFormat,
    pub materials: Vec<Material>,
    pub ambient: [u8; 3],
    pub atmosphere: Atmosphere,
    pub player_start: StartPoint,
    pub enemy_starts: Vec<EnemyStart>,
    pub entities: Vec<Entity>,
    pub effects: LevelEffects,
    /// A hash of all that affects play, and of nothing that is only seen.
    pub hash: StableHash,
}

/// The kind of file that the level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceFormat {
    Polygons,
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub image: MaterialImage,
    pub kind: MaterialKind,
    pub motion: MaterialMotion,
}

/// How a material moves in the campaign.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MaterialMotion {
    pub ripples: bool,
    /// The speed at which the image slides, in repeats a second, to the right and down.
    pub scroll: [f32; 2],
    /// The materials whose images are shown in turn. Empty if the image never changes.
    pub frames: Vec<u16>,
    /// The frames that take their place on a pressed button, or on a wall that has been fired.
    pub alternate_frames: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MaterialImage {
    /// The index of one of the 25 built-in textures.
    BuiltIn(u8),
    Embedded(PackedImage),
    /// The image of an earlier material.
    SameAs(u16),
}

/// How a material is drawn. The kinds are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MaterialKind {
    Opaque,
    /// The image is opaque, and no texel is lit by less than 1 − its alpha.
    Glowing,
    /// The image is shown as clouds far away.
    Sky,
    /// The image has holes, as a fence does.
    AlphaTested,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Atmosphere {
    /// The 2002 game's white fog.
    Classic,
    Clear,
    /// Fog that leaves exp(−(ρd)²) of a surface at distance d, where ρ is the density.
    Fog {
        density: f32,
        colour: [u8; 3],
    },
}

impl Atmosphere {
    pub const CLASSIC_DENSITY: f32 = 0.05; // D6

    /// A map's densities are this many times the game's.
    pub const MAP_DENSITY_SCALE: f64 = 6.4;

    /// Reads an entity's `fog` key: a density, and perhaps a colour. `None` if it has none.
    pub fn from_keys(properties: &Properties) -> Option<Self> {
        let (density, colour) = properties.fog_values().next()?;
        let colour = colour.unwrap_or([0.3; 3]).map(|fraction| (fraction * 255.0).round() as u8);
        Some(if density > 0.0 {
            Self::Fog { density: (density / Self::MAP_DENSITY_SCALE) as f32, colour }
        } else {
            Self::Clear
        })
    }

    /// The colour of a sky that is drawn without effects. It has no distance, so any fog's colour is half of it.
    pub fn blended_into_sky(self, [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
        match self {
            Self::Fog { colour, .. } => {
                [red.midpoint(colour[0]), green.midpoint(colour[1]), blue.midpoint(colour[2]), alpha]
            }
            _ => [red, green, blue, alpha],
        }
    }

    /// The distance at which the fog leaves a twentieth of a surface, so that a character is lost in it.
    pub fn sight_range(self) -> f32 {
        const CLEAR_SIGHT_RANGE: f32 = 120.0;
        match self {
            Self::Classic => 3.0 / Self::CLASSIC_DENSITY,
            Self::Clear => CLEAR_SIGHT_RANGE,
            Self::Fog { density, .. } => (1.73 / density).min(CLEAR_SIGHT_RANGE),
        }
    }
}

impl LevelInfo {
    /// The entity that holds a map's own keys. `None` for a level that is not from a map.
    pub fn worldspawn(&self) -> Option<&Entity> {
        self.entities.last().filter(|entity| entity.properties.class() == "worldspawn")
    }

    /// The name of the song that the level asks for.
    pub fn music_name(&self) -> Option<&str> {
        let name = self.worldspawn()?.properties.text("_music")?;
        let is_a_song =
            |end: &str| ["mid", "midi", "rmi", "ogg", "wav"].iter().any(|known| known.eq_ignore_ascii_case(end));
        Some(name.rsplit_once('.').filter(|(_, end)| is_a_song(end)).map_or(name, |(stem, _)| stem))
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        self.worldspawn()?.properties.localised_text("message", language)
    }
}

/// A map entity that the compiled level keeps: one that is not static geometry, or the `worldspawn`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// The keys and values, in Quake's axes and units.
    pub properties: Properties,
    /// The index of the entity's brush model, if it has brushes.
    pub model: Option<u32>,
}

impl Material {
    pub fn still(image: MaterialImage, kind: MaterialKind) -> Self {
        Self { image, kind, motion: MaterialMotion::default() }
    }

    pub fn built_in() -> impl Iterator<Item = Self> {
        (0..crate::formats::grid::TEXTURE_COUNT)
            .map(|index| Self::still(MaterialImage::BuiltIn(index), MaterialKind::Opaque))
    }
}
