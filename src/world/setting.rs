//! What a level has besides its shape. The compiler passes it on unchanged.

use crate::digest::Digest;
use crate::formats::Stowed;
use crate::formats::grid::{EnemyStart, Start};
use crate::formats::map::Properties;
use crate::language::Language;
use crate::ruleset::RulesVersion;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// The rules by which the level was read and compiled.
    pub rules: RulesVersion,
    pub origin: Origin,
    pub materials: Vec<Material>,
    pub ambient: [u8; 3],
    pub atmosphere: Atmosphere,
    pub player: Start,
    pub enemies: Vec<EnemyStart>,
    pub entities: Vec<Entity>,
    /// A hash of all that affects play, and of nothing that is only seen.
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
    /// The index of one of the 25 built-in textures.
    Numbered(u8),
    Own(Stowed),
}

/// How a material is drawn. The kinds are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Plain,
    /// The image is shown as clouds far away.
    Sky,
    /// The image has holes, as a fence does.
    Fence,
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
    pub fn sight(self) -> f32 {
        const IN_CLEAR_AIR: f32 = 120.0;
        match self {
            Self::Classic => 3.0 / Self::CLASSIC_DENSITY,
            Self::Clear => IN_CLEAR_AIR,
            Self::Fog { density, .. } => (1.73 / density).min(IN_CLEAR_AIR),
        }
    }
}

impl Setting {
    /// The entity that holds a map's own keys. `None` for a level that is not from a map.
    pub fn world(&self) -> Option<&Entity> {
        self.entities.last().filter(|entity| entity.properties.class() == "worldspawn")
    }

    /// The name of the song that the level asks for.
    pub fn song(&self) -> Option<&str> {
        self.world()?.properties.text("_music").filter(|name| !name.contains(['/', '\\']))
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        self.world()?.text_in("message", language)
    }
}

impl Entity {
    /// A key's value in a language. The Spanish one is under `_KEY_es`, and falls back to the key's own.
    pub fn text_in(&self, key: &str, language: Language) -> Option<&str> {
        let is_twin = |own: &str| {
            own.strip_prefix('_').and_then(|own| own.strip_suffix("_es")) == Some(key.trim_start_matches('_'))
        };
        let twin = self.properties.0.iter().find(|(own, _)| language == Language::Spanish && is_twin(own));
        twin.map(|(_, value)| value.as_str()).or(self.properties.text(key))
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
    pub fn numbered() -> impl Iterator<Item = Self> {
        (0..crate::formats::grid::TEXTURES)
            .map(|number| Self { picture: Picture::Numbered(number), finish: Finish::Plain })
    }
}
