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
    Own(Stowed),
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

impl Atmosphere {
    pub const CLASSIC_DENSITY: f32 = 0.05; // D6

    /// Where the fog leaves a twentieth of a surface, and so a figure is lost in it.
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
    /// A map's `worldspawn`.
    pub fn world(&self) -> Option<&Entity> {
        self.entities.last().filter(|entity| entity.properties.class() == "worldspawn")
    }

    /// The name of the song that it asks for.
    pub fn song(&self) -> Option<&str> {
        self.world()?.properties.text("_music").filter(|name| !name.contains(['/', '\\']))
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        self.world()?.text_in("message", language)
    }
}

impl Entity {
    /// A key's Spanish twin is `_KEY_es`.
    pub fn text_in(&self, key: &str, language: Language) -> Option<&str> {
        let is_twin = |own: &str| {
            own.strip_prefix('_').and_then(|own| own.strip_suffix("_es")) == Some(key.trim_start_matches('_'))
        };
        let twin = self.properties.0.iter().find(|(own, _)| language == Language::Spanish && is_twin(own));
        twin.map(|(_, value)| value.as_str()).or(self.properties.text(key))
    }
}

/// Something in a map that is not scenery, or the map's own keys.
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
