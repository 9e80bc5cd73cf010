//! Builds the compiler's input from a Quake map.

mod animation;
mod brush_builder;
mod classes;
mod level_hash;
mod light_styles;
mod lights;
mod materials;
#[cfg(test)]
mod tests;

pub use animation::possible_frames;
pub use classes::is_known_class;
pub use level_hash::GAMEPLAY_KEYS;
pub use materials::MapTextures;

use super::brushes::{Brush, BrushRole, BrushSet, Occupant};
use super::input::{CompileInput, Lattice, MAX_TILES, SourceGeometry};
use super::light::{MapLightRig, SurfaceOptions};
use super::planes::PlanePool;
use crate::formats::FormatError;
use crate::formats::grid::{CLASSIC_AMBIENT, StartPoint};
use crate::formats::map::{self, Map, ORIGIN_HEIGHT, Properties, from_quake};
use crate::formats::text::quoted;
use crate::geometry::{Bounds, DVec3, polygon, to_f32};
use crate::ruleset::RulesVersion;
use crate::world::{Atmosphere, Decoration, Entity, LevelEffects, LevelInfo, STEADY_STYLE, SourceFormat};
use brush_builder::BrushBuilder;
use cgmath::{InnerSpace, Zero};
use classes::EntityClass;
use light_styles::StyleTable;
use materials::{MaterialTable, TextureUsage};
use std::collections::{BTreeMap, BTreeSet};

/// The longest side of a polygon where neither fog nor light asks for less.
const MAX_SPACING: f64 = 25.6;
/// An entity that sits on a floor belongs to the air above it.
const NUDGE: DVec3 = DVec3::new(0.003, 0.01, 0.002);

#[derive(Clone, Copy)]
pub struct MapOptions {
    pub rules: RulesVersion,
    /// Whether lights flicker, surfaces move and glow, and the keys for dirt and the like are read.
    pub has_effects: bool,
}

impl CompileInput {
    /// Whether a texture is ever drawn, so that its image is needed.
    pub fn draws_texture(name: &str) -> bool {
        TextureUsage::from_name(name).is_drawn()
    }

    pub fn from_map(
        map: &Map,
        MapTextures { textures, skybox }: MapTextures,
        MapOptions { rules, has_effects }: MapOptions,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let atmosphere = Atmosphere::from_keys(map.worldspawn()).unwrap_or(Atmosphere::Clear);
        warnings.extend(map.skipped.iter().cloned());
        let kept = known_entities(map, rules, warnings);
        let sky_atmosphere = if rules.ruleset().has_effects { Atmosphere::Clear } else { atmosphere };
        let mut builder = BrushBuilder {
            map,
            has_effects,
            materials: MaterialTable::new(map, textures, sky_atmosphere, has_effects),
            planes: PlanePool::default(),
            brushes: Vec::new(),
            surface_options: vec![SurfaceOptions::default()],
            warnings,
        };
        let mut entities = Vec::new();
        let mut entity_lines = Vec::new();
        let mut model_count = 0;
        for &(entity, class) in kept.iter().filter(|(_, class)| !class.is_decoration()) {
            let has_brushes = builder.add_entity(entity, class, class.is_runtime_entity().then_some(model_count));
            if class.is_runtime_entity() {
                entities
                    .push(Entity { properties: entity.properties.clone(), model: has_brushes.then_some(model_count) });
                entity_lines.push(entity.line);
                model_count += u32::from(has_brushes);
            }
        }
        let mut styles = StyleTable::new(kept.iter().map(|&(entity, _)| entity), has_effects);
        let decorations = read_decorations(&kept, &mut builder, &mut styles, &mut model_count);
        let BrushBuilder { planes, mut brushes, mut materials, surface_options, warnings, .. } = builder;
        if brushes.is_empty() {
            return Err(warnings.pop().unwrap_or_else(|| FormatError::whole_file("the map has no brushes")));
        }

        let point_entities: Vec<_> = kept
            .iter()
            .filter(|(entity, class)| entity.brushes.is_empty() && !class.is_decoration())
            .map(|&(entity, _)| entity)
            .collect();
        let start = find_player_start(&point_entities);
        if let Some((line, _)) = start.filter(|&(_, start)| is_in_solid(start, &brushes, &planes)) {
            return Err(FormatError::at_line(line, "the player starts inside a wall"));
        }
        let player_start = start.map(|(_, start)| start).unwrap_or_else(|| {
            warnings
                .push(FormatError::whole_file("there is no `info_player_start`, so the player starts in the middle"));
            let middle = Bounds::enclosing(brushes.iter().map(|brush| brush.bounds)).centre();
            StartPoint { x: middle.x, y: middle.y - ORIGIN_HEIGHT, z: middle.z, yaw: 0.0 }
        });
        let hash = level_hash::level_hash(&brushes, &entities, map.worldspawn(), rules);
        remove_duplicates(&mut brushes);
        entities.push(Entity { properties: map.worldspawn().clone(), model: None });
        let skybox = materials.add_pictures(skybox);
        let rig = lights::collect_lights(map, &point_entities, &mut styles, has_effects);
        let rig = MapLightRig { styles: styles.styles.clone(), materials: materials.lighting, surface_options, ..rig };
        let lattice =
            lattice(&brushes, atmosphere, if has_effects { spacing_for_effects(&entities) } else { MAX_SPACING });
        let info = LevelInfo {
            rules,
            source_format: SourceFormat::Map,
            materials: materials.materials,
            ambient: CLASSIC_AMBIENT,
            atmosphere,
            player_start,
            enemy_starts: Vec::new(),
            entities,
            effects: LevelEffects { decorations, light_styles: styles.styles, skybox },
            hash,
        };
        let brush_set = BrushSet::new(planes, brushes, model_count as usize, occupants(&point_entities, rules));
        Ok(Self { info, entity_lines, geometry: SourceGeometry::Brushes { brush_set, lights: rig.into() }, lattice })
    }
}

/// Leaves out the layers that TrenchBroom would not export, and warns once of each unknown class.
fn known_entities<'a>(
    map: &'a Map,
    rules: RulesVersion,
    warnings: &mut Vec<FormatError>,
) -> Vec<(&'a map::Entity, EntityClass)> {
    let by_id: BTreeMap<_, _> = map
        .entities
        .iter()
        .filter_map(|entity| Some((entity.properties.text("_tb_id")?, &entity.properties)))
        .collect();
    let parent = |properties: &&'a Properties| {
        by_id.get(properties.text("_tb_group").or(properties.text("_tb_layer"))?).copied()
    };
    let is_omitted = |entity: &'a map::Entity| {
        std::iter::successors(Some(&entity.properties), parent)
            .take(64)
            .any(|layer| layer.class() == "func_group" && layer.text("_tb_layer_omit_from_export") == Some("1"))
    };
    let mut unknown = BTreeMap::new();
    let mut classified = |entity: &'a map::Entity| {
        let class = EntityClass::from_classname(entity.properties.class(), rules);
        if class.is_none() {
            unknown.entry(entity.properties.class()).or_insert((entity.line, 0)).1 += 1;
        }
        Some((entity, class?))
    };
    let kept = map.entities.iter().filter(|entity| !is_omitted(entity)).filter_map(&mut classified).collect();
    warnings.extend(unknown.iter().map(|(class, &(line, count))| {
        let others = if count > 1 { format!(", with {} more of its kind", count - 1) } else { String::new() };
        FormatError::at_line(line, format!("the unknown entity {} is skipped{others}", quoted(class)))
    }));
    kept
}

/// The models of decorations are numbered last, so that they change no model's number in the level's hash.
fn read_decorations(
    entities: &[(&map::Entity, EntityClass)],
    builder: &mut BrushBuilder,
    styles: &mut StyleTable,
    model_count: &mut u32,
) -> Vec<Decoration> {
    let mut decorations = Vec::new();
    for &(entity @ map::Entity { properties, .. }, class) in entities {
        let is_visible_light = builder.has_effects
            && class == EntityClass::Light
            && (properties.class() != "light" || properties.text("_halo").is_some());
        let style = match class {
            EntityClass::Swaying => Some(STEADY_STYLE),
            _ => (class.is_decoration() || is_visible_light).then(|| styles.style_of(properties)).flatten(),
        };
        let Some(style) = style else { continue };
        let first = builder.brushes.len();
        let has_brushes = class.is_decoration() && builder.add_entity(entity, class, Some(*model_count));
        let origin = properties.vector("origin").map(|origin| Bounds::cube(to_f32(from_quake(origin)), 0.0));
        let around_brushes =
            has_brushes.then(|| Bounds::enclosing(builder.brushes[first..].iter().map(|brush| brush.bounds)));
        let model = (has_brushes && class == EntityClass::Swaying).then_some(*model_count);
        if model.is_some() {
            *model_count += 1;
        } else {
            builder.brushes.truncate(first);
        }
        decorations.extend(around_brushes.or(origin).map(|bounds| Decoration {
            properties: properties.clone(),
            model,
            bounds,
            style,
        }));
    }
    decorations
}

/// A brush that is pasted over itself adds nothing, and each copy would be cut against every other.
fn remove_duplicates(brushes: &mut Vec<Brush>) {
    let mut seen = BTreeSet::new();
    // Where two faces coincide the later one shows, so the last copy is kept.
    brushes.reverse();
    brushes.retain(|brush| {
        let sides: Vec<_> = brush.sides.iter().map(|side| (side.plane, side.material, side.appearance_hash)).collect();
        seen.insert((
            sides,
            brush.model,
            brush.role.contents().map(|contents| contents as u8),
            brush.role == BrushRole::Structural,
        ))
    });
    brushes.reverse();
}

/// The line of the player's start in the file, and the start itself.
fn find_player_start(point_entities: &[&map::Entity]) -> Option<(usize, StartPoint)> {
    let of_class = |class| {
        point_entities
            .iter()
            .find(|entity| entity.properties.class() == class && entity.properties.vector("origin").is_some())
    };
    let entity = ["info_player_start", "info_player_coop", "info_player_deathmatch"].into_iter().find_map(of_class)?;
    let start = &entity.properties;
    let origin = to_f32(from_quake(entity.properties.vector("origin")?));
    let degrees = start.number("angle").or(start.vector("angles").map(|angles| angles.y)).unwrap_or(0.0);
    Some((
        entity.line,
        StartPoint { x: origin.x, y: origin.y - ORIGIN_HEIGHT, z: origin.z, yaw: (90.0 - degrees).to_radians() as f32 },
    ))
}

fn is_in_solid(StartPoint { x, y, z, .. }: StartPoint, brushes: &[Brush], planes: &PlanePool) -> bool {
    let origin = DVec3::new(x.into(), (y + ORIGIN_HEIGHT).into(), z.into()) + NUDGE;
    brushes.iter().any(|brush| brush.role == BrushRole::Structural && brush.depth_of(origin, planes) > 0.0)
}

/// The player comes first, as a leak is best shown from there.
fn occupants(point_entities: &[&map::Entity], rules: RulesVersion) -> Vec<Occupant> {
    let mut point_entities = point_entities.to_vec();
    point_entities.sort_by_key(|entity| entity.properties.class() != "info_player_start");
    let occupant = |entity: &map::Entity| {
        let origin = entity.properties.vector("origin")?;
        let is_lenient = rules.ruleset().has_quake_entities;
        Some(Occupant {
            position: from_quake(origin) + NUDGE,
            // Quake's compiler takes an origin of zero for none.
            may_be_outside: is_lenient && origin.is_zero() && entity.properties.class() != "info_player_start",
            may_be_in_wall: is_lenient,
            name: format!("line {}: the map leaks: the {}", entity.line, quoted(entity.properties.class())),
        })
    };
    point_entities.into_iter().filter_map(occupant).collect()
}

/// The widest spacing that serves the level's mist, and the fog of its regions and triggers.
fn spacing_for_effects(entities: &[Entity]) -> f64 {
    const FINE_SPACING: f64 = MAX_SPACING / 4.0;
    let needed = |Entity { properties, .. }: &Entity| {
        let has_mist = properties.first_number(&["_mist", "_fog_banks"]).is_some();
        match Atmosphere::from_keys(properties) {
            Some(Atmosphere::Fog { density, .. }) if 2.0 * FINE_SPACING * f64::from(density) > 0.25 => FINE_SPACING,
            Some(Atmosphere::Fog { density, .. }) if MAX_SPACING * f64::from(density) > 0.25 => 2.0 * FINE_SPACING,
            _ if has_mist => 2.0 * FINE_SPACING,
            _ => MAX_SPACING,
        }
    };
    entities.iter().map(needed).fold(MAX_SPACING, f64::min)
}

fn lattice(brushes: &[Brush], atmosphere: Atmosphere, mut spacing: f64) -> Lattice {
    let area: f64 = brushes.iter().flat_map(|brush| &brush.sides).map(|side| polygon::area(&side.corners)).sum();
    // A long thin brush makes more tiles than its area suggests.
    let length: f64 = brushes.iter().map(|brush| f64::from(brush.bounds.size().magnitude())).sum();
    if let Atmosphere::Fog { density, .. } = atmosphere {
        // Over a quarter of 1/ρ, the fog's curve departs from a straight line by under 4/255.
        while spacing > 4.0 && spacing * f64::from(density) > 0.25 {
            spacing /= 2.0;
        }
    }
    // Lighting may cut each tile into many more.
    while area / (spacing * spacing) > MAX_TILES / 2.0 || length / spacing > MAX_TILES {
        spacing *= 2.0;
    }
    Lattice::cubic(spacing)
}
