//! Builds small Quake maps as text, and compiles them, for tests.

use crate::content::{LevelData, LevelName, Vfs};
use crate::formats::map;
use crate::ruleset::RulesVersion;
use crate::world::{CompileInput, Level, MapOptions, MapTextures, PvsQuality};

#[path = "../../tests/support/map_text.rs"]
mod map_text;

pub use map_text::*;

pub fn compile_with_warnings(text: &str) -> (Level, Vec<String>) {
    compile_under(RulesVersion::CURRENT, text)
}

pub fn compile_under(rules: RulesVersion, text: &str) -> (Level, Vec<String>) {
    let map = map::parse(text.as_bytes()).unwrap();
    let mut warnings = Vec::new();
    let grey = |name: &String| (name.clone(), image::RgbaImage::from_pixel(64, 64, image::Rgba([100; 4])).into());
    let textures = MapTextures { textures: map.textures.iter().map(grey).collect(), skybox: Vec::new() };
    let options = MapOptions { rules, has_effects: rules.ruleset().has_effects };
    let input = CompileInput::from_map(&map, textures, options, &mut warnings).unwrap();
    (Level::compile(input, PvsQuality::Full, &Default::default()), warnings.iter().map(ToString::to_string).collect())
}

pub fn compile(text: &str) -> Level {
    compile_with_warnings(text).0
}

/// Compiles a built-in level, or one from a file.
pub fn load(name: LevelName, quality: PvsQuality) -> Level {
    let LevelData::Uncompiled(input, _) = Vfs::new(&[]).unwrap().load_level(name).unwrap().data else { unreachable!() };
    Level::compile(*input, quality, &Default::default())
}
