//! Builds the compiler's input from a Quake map.

mod classes;
mod level_hash;
mod lights;
mod materials;
#[cfg(test)]
mod tests;

pub use level_hash::GAMEPLAY_KEYS;

use super::brushes::{Brush, BrushRole, BrushSet, BrushSide, Occupant};
use super::input::{CompileInput, Lattice, MAX_TILES, SourceGeometry, SurfaceCorner};
use super::light::Lighting;
use super::planes::PlanePool;
use crate::formats::grid::{CLASSIC_AMBIENT, StartPoint};
use crate::formats::map::{self, Map, Properties, from_quake, to_quake};
use crate::formats::text::quoted;
use crate::formats::{FormatError, wad};
use crate::geometry::{Bounds, DVec3, Plane, Vec3, polygon, to_f32};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::world::{Atmosphere, Contents, Entity, LevelInfo, SourceFormat};
use cgmath::{ElementWise, InnerSpace};
use classes::EntityClass;
use materials::{TextureInfo, TextureUsage};
use std::collections::{BTreeMap, BTreeSet};

/// The longest side of a polygon where neither fog nor light asks for less.
const MAX_SPACING: f64 = 25.6;
/// A Quake player's origin is this far above the floor.
const ORIGIN_HEIGHT: f32 = 2.4;
/// An entity that sits on a floor belongs to the air above it.
const NUDGE: DVec3 = DVec3::new(0.003, 0.01, 0.002);

struct BrushBuilder<'a> {
    texture_infos: &'a [TextureInfo],
    planes: PlanePool,
    brushes: Vec<Brush>,
    warnings: &'a mut Vec<FormatError>,
}

impl CompileInput {
    /// Whether a texture is ever drawn, so that its image is needed.
    pub fn draws_texture(name: &str) -> bool {
        TextureUsage::from_name(name).is_drawn()
    }

    /// `textures` has an image for each of the map's texture names.
    pub fn from_map(
        map: &Map,
        textures: Vec<wad::WadTexture>,
        rules: RulesVersion,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let atmosphere = atmosphere(map.worldspawn());
        let (materials, texture_infos) = materials::build_materials(map, textures, atmosphere);
        warnings.extend(map.skipped.iter().cloned());
        let kept = known_entities(map, warnings);

        let mut builder =
            BrushBuilder { texture_infos: &texture_infos, planes: PlanePool::default(), brushes: Vec::new(), warnings };
        let mut entities = Vec::new();
        let mut model_count = 0;
        for &(entity, class) in &kept {
            let before = builder.brushes.len();
            let min_light = lights::min_light(&entity.properties);
            for brush in &entity.brushes {
                builder.add(brush, class, class.is_runtime_entity().then_some(model_count), min_light);
            }
            if class.is_runtime_entity() {
                let model = (builder.brushes.len() > before).then_some(model_count);
                model_count += u32::from(model.is_some());
                entities.push(Entity { properties: entity.properties.clone(), model });
            }
        }
        let BrushBuilder { planes, mut brushes, warnings, .. } = builder;
        if brushes.is_empty() {
            return Err(warnings.pop().unwrap_or_else(|| FormatError::whole_file("the map has no brushes")));
        }

        let point_entities: Vec<_> =
            kept.iter().map(|&(entity, _)| entity).filter(|entity| entity.brushes.is_empty()).collect();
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
        let hash = level_hash::level_hash(&brushes, &entities, atmosphere, rules);
        remove_duplicates(&mut brushes);
        entities.push(Entity { properties: map.worldspawn().clone(), model: None });
        let lighting = Lighting::Baked(lights::collect_lights(map, &point_entities, &texture_infos));
        let lattice = lattice(&brushes, atmosphere);
        let info = LevelInfo {
            rules,
            source_format: SourceFormat::Map,
            materials,
            ambient: CLASSIC_AMBIENT,
            atmosphere,
            player_start,
            enemy_starts: Vec::new(),
            entities,
            hash,
        };
        let geometry =
            SourceGeometry::Brushes(BrushSet::new(planes, brushes, model_count as usize, occupants(&point_entities)));
        Ok(Self { info, geometry, lattice, lighting })
    }
}

/// Leaves out the layers that TrenchBroom would not export, and warns once of each unknown class.
fn known_entities<'a>(map: &'a Map, warnings: &mut Vec<FormatError>) -> Vec<(&'a map::Entity, EntityClass)> {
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
        let class = EntityClass::from_classname(entity.properties.class());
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

impl BrushBuilder<'_> {
    fn add(&mut self, source: &map::Brush, class: EntityClass, model: Option<u32>, min_light: Vec3) {
        let Some(role) = self.role(source, class) else { return };
        match self.sides(source, class, min_light) {
            Ok(sides) => {
                let bounds = polygon::bounds(sides.iter().flat_map(|side| &side.corners));
                self.brushes.push(Brush { sides, role, model, bounds });
            }
            Err(cause) => {
                self.warnings.push(FormatError::at_line(source.line, format!("this brush is skipped: {cause}")))
            }
        }
    }

    /// Returns `None` for an origin brush, which only marks a position.
    fn role(&self, source: &map::Brush, class: EntityClass) -> Option<BrushRole> {
        let usages = || source.faces.iter().map(|face| self.texture_infos[usize::from(face.texture)].usage);
        let has = |wanted| usages().any(|usage| usage == wanted);
        let liquid = usages().find_map(TextureUsage::liquid);
        Some(match class {
            _ if has(TextureUsage::Origin) => return None,
            EntityClass::Trigger => BrushRole::SeeThrough(None),
            _ if has(TextureUsage::Hint) || has(TextureUsage::HintSkip) => BrushRole::Hint,
            _ if liquid.is_some() => BrushRole::SeeThrough(liquid),
            EntityClass::IllusionaryDetail | EntityClass::IllusionaryModel => BrushRole::SeeThrough(None),
            _ if !usages().any(TextureUsage::is_drawn) && has(TextureUsage::Clip) => {
                BrushRole::SeeThrough(Some(Contents::Clip))
            }
            EntityClass::World if !has(TextureUsage::Fence) => BrushRole::Structural,
            _ if class == EntityClass::Fence || has(TextureUsage::Fence) || !usages().any(TextureUsage::is_drawn) => {
                BrushRole::SeeThrough(Some(Contents::Fence))
            }
            _ => BrushRole::Detail,
        })
    }

    fn sides(
        &mut self,
        source: &map::Brush,
        class: EntityClass,
        min_light: Vec3,
    ) -> Result<Vec<BrushSide>, &'static str> {
        let normals = source
            .faces
            .iter()
            .map(map::Face::normal)
            .collect::<Option<Vec<_>>>()
            .ok_or("a face's three points lie on one line")?;
        let plane_of = |(face, &normal): (&map::Face, _)| {
            self.planes.add(Plane::from_point_normal(from_quake(face.points[1]), map::swap_yz(normal)))
        };
        let ids: Vec<_> = source.faces.iter().zip(&normals).map(plane_of).collect();
        let polygons = Brush::polygons(&ids.iter().map(|&id| *self.planes.get(id)).collect::<Vec<_>>())?;
        let side = |(index, polygon): (usize, Option<Vec<DVec3>>)| {
            let face = &source.faces[index];
            let mut appearance_hash = StableHash::EMPTY;
            let texture_info = &self.texture_infos[usize::from(face.texture)];
            let mapping = face.mapping(normals[index]);
            mapping.axes.iter().for_each(|&axis| appearance_hash.write_vector(to_f32(axis)));
            mapping.offset.iter().for_each(|&offset| appearance_hash.write_float(offset as f32));
            appearance_hash.write_vector(min_light);
            let corner = |position| SurfaceCorner {
                position,
                uv: mapping.texels(to_quake(position)).div_element_wise(texture_info.size),
                colour: min_light,
            };
            Some(BrushSide {
                plane: ids[index],
                corners: polygon?.into_iter().map(corner).collect(),
                material: (texture_info.usage.is_drawn() && class != EntityClass::Trigger).then_some(face.texture),
                appearance_hash: appearance_hash.0,
                is_hint: texture_info.usage == TextureUsage::Hint,
            })
        };
        Ok(polygons.into_iter().enumerate().filter_map(side).collect())
    }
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

fn atmosphere(world: &Properties) -> Atmosphere {
    let fog = ["fog", "_fog"]
        .into_iter()
        .find_map(|key| world.numbers(key).or_else(|| world.number(key).map(|density| [density, 0.3, 0.3, 0.3])));
    match fog {
        Some([density, colour @ ..]) if density > 0.0 => Atmosphere::Fog {
            density: (density / 6.4) as f32,
            colour: colour.map(|fraction| (fraction * 255.0).round() as u8),
        },
        _ => Atmosphere::Clear,
    }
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
fn occupants(point_entities: &[&map::Entity]) -> Vec<Occupant> {
    let mut point_entities = point_entities.to_vec();
    point_entities.sort_by_key(|entity| entity.properties.class() != "info_player_start");
    let occupant = |entity: &map::Entity| {
        let position = from_quake(entity.properties.vector("origin")?) + NUDGE;
        Some(Occupant {
            position,
            name: format!("line {}: the map leaks: the {}", entity.line, quoted(entity.properties.class())),
        })
    };
    point_entities.into_iter().filter_map(occupant).collect()
}

fn lattice(brushes: &[Brush], atmosphere: Atmosphere) -> Lattice {
    let area: f64 = brushes.iter().flat_map(|brush| &brush.sides).map(|side| polygon::area(&side.corners)).sum();
    // A long thin brush makes more tiles than its area suggests.
    let length: f64 = brushes.iter().map(|brush| f64::from(brush.bounds.size().magnitude())).sum();
    let mut spacing = MAX_SPACING;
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
