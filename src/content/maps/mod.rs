//! Reads a map: takes in its prefabs and props, restates other games' habits, and checks every key.

mod check;
mod definitions;
mod ignored;
mod placement;
mod prefabs;
mod props;
mod signals;
#[cfg(test)]
mod tests;
mod values;

pub use placement::placement_problems;

use super::textures::TextureLoader;
use super::{LevelName, Vfs};
use crate::files::{Asset, Problem};
use crate::formats::map::{self, Map};
use anyhow::Result;
use std::path::Path;

/// A built-in map needs none of this, and rules 1 have none.
pub fn read(vfs: &Vfs, name: &LevelName, file: &Asset, loader: &mut TextureLoader) -> Result<(Map, Vec<Problem>)> {
    let mut map = file.parse(map::parse)?;
    if file.is_built_in() || !vfs.rules.ruleset().has_quake_entities {
        return Ok((map, Vec::new()));
    }
    map.entities.iter_mut().for_each(values::tidy);
    let mut problems = prefabs::place(&mut map, file, loader);
    map.translate_dialects();
    problems.extend(check::problems(&map, vfs, name, file));
    problems.extend(signals::problems(&map).into_iter().map(|error| Problem::new(&file.name, error)));
    map.entities
        .retain(|entity| ignored::reason_for_class(entity.properties.class()).is_none() || !entity.brushes.is_empty());
    problems.extend(props::place(&mut map, vfs, file, loader));
    // Quake knows this one map by its name.
    let is_weightless = Path::new(&file.name).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("e1m8"));
    let world = map.entities.iter_mut().find(|entity| entity.properties.class() == "worldspawn");
    if let Some(world) = world.filter(|world| is_weightless && world.properties.gravity().is_none()) {
        world.set("gravity", 100);
        loader.note_part(file);
    }
    Ok((map, problems))
}
