//! What a level has besides its shape. The compiler passes it on unchanged.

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
}

#[derive(Clone, Debug, PartialEq)]
pub enum MaterialImage {
    /// The index of one of the 25 built-in textures.
    BuiltIn(u8),
    Embedded(PackedImage),
}

/// How a material is drawn. The kinds are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MaterialKind {
    Opaque,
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
        self.worldspawn()?.properties.text("_music").filter(|name| !name.contains(['/', '\\']))
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        self.worldspawn()?.localised_text("message", language)
    }
}

impl Entity {
    /// A key's value in a language: that of `_KEY_CODE`, such as `_message_es`, or else the key's own, which is English.
    pub fn localised_text(&self, key: &str, language: Language) -> Option<&str> {
        let is_translation = |name: &str| {
            let parts = name.strip_prefix('_').and_then(|name| name.rsplit_once('_'));
            language != Language::ENGLISH && parts == Some((key.trim_start_matches('_'), language.code()))
        };
        let translation = self.properties.0.iter().find(|(name, _)| is_translation(name));
        translation.map(|(_, value)| value.as_str()).or(self.properties.text(key))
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
    pub fn built_in() -> impl Iterator<Item = Self> {
        (0..crate::formats::grid::TEXTURE_COUNT)
            .map(|index| Self { image: MaterialImage::BuiltIn(index), kind: MaterialKind::Opaque })
    }
}
