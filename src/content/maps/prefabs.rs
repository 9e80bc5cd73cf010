//! Places the brushes of the map that each `misc_external_map` names.

use crate::content::textures::TextureLoader;
use crate::content::vfs::file_stem;
use crate::files::{Asset, Problem};
use crate::formats::FormatError;
use crate::formats::map::{self, Brush, Entity, MAX_BRUSHES, Map, Placement};
use crate::formats::text::quoted;
use std::collections::HashMap;

const KEYS: [&str; 6] = [
    "origin",
    "_external_map",
    "_external_map_classname",
    "_external_map_angles",
    "_external_map_angle",
    "_external_map_scale",
];

/// Each prefab's entity becomes one of the class that it asks for, or is left out.
pub fn place(map: &mut Map, file: &Asset, loader: &mut TextureLoader) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut prefabs = HashMap::new();
    let mut brush_count = map.brush_count();
    for mut entity in std::mem::take(&mut map.entities) {
        if entity.properties.class() == "misc_external_map" {
            let name = entity.properties.text("_external_map").unwrap_or_default();
            let prefab = prefabs.entry(name.to_owned()).or_insert_with(|| read(name, loader, &mut problems));
            let placed = match prefab {
                Some(prefab) if brush_count + prefab.brush_count() > MAX_BRUSHES => {
                    Err(format!("a map has at most {MAX_BRUSHES} brushes"))
                }
                Some(prefab) => fill(&mut entity, prefab, map),
                None => Err(format!("the map {} is missing or cannot be read", quoted(name))),
            };
            if let Err(cause) = placed {
                let line = entity.line_of("_external_map");
                problems.push(Problem::new(
                    &file.name,
                    FormatError::at_line(line, format!("this prefab is left out: {cause}")),
                ));
                entity = Entity { line, ..Entity::default() };
                entity.set("classname", "func_group");
            }
            brush_count += entity.brushes.len();
        }
        map.entities.push(entity);
    }
    problems
}

fn read(name: &str, loader: &mut TextureLoader, problems: &mut Vec<Problem>) -> Option<Map> {
    let stem = if name.to_lowercase().ends_with(".map") { file_stem(name) } else { name };
    let file = loader.find_anywhere(stem, "prefabs", &["map"]).and_then(|file| loader.ok_or_warn(file))?;
    loader.note_part(&file);
    let prefab = loader.ok_or_warn(file.parse(map::parse))?;
    problems.extend(prefab.skipped.iter().map(|error| Problem::new(&file.name, error.clone())));
    Some(prefab)
}

fn fill(entity: &mut Entity, prefab: &Map, map: &mut Map) -> Result<(), String> {
    let keys = &entity.properties;
    let placement =
        Placement::from_keys(keys, ["_external_map_angles", "_external_map_angle"], &["_external_map_scale"]);
    let class = keys.text("_external_map_classname").unwrap_or("func_group").to_lowercase();
    let textures: Option<Vec<_>> = prefab.textures.iter().map(|name| map.texture_index(name)).collect();
    let textures = textures.ok_or("the map would have too many textures")?;
    let placed = |brush: &Brush| Brush {
        line: entity.line,
        faces: brush.faces.iter().map(|face| placement.face(face, textures[usize::from(face.texture)])).collect(),
    };
    entity.brushes = prefab.entities.iter().flat_map(|part| &part.brushes).map(placed).collect();
    KEYS.into_iter().for_each(|key| entity.remove(key));
    entity.set("classname", class);
    Ok(())
}
