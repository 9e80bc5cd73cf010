//! Builds the compiler's input from a Quake map.

mod classes;
mod lamps;
mod level_hash;
mod materials;
#[cfg(test)]
mod tests;

pub use level_hash::GAMEPLAY_KEYS;

use super::blueprint::{Blueprint, Lattice, MOST_SQUARES, MappedCorner, Shape};
use super::brushes::{Brush, BrushSide, Brushwork, Occupant, Role};
use super::light::Lighting;
use super::planes::Planes;
use crate::digest::Digest;
use crate::formats::grid::{CLASSIC_AMBIENT, Start};
use crate::formats::map::{self, Map, Properties, from_quake, to_quake};
use crate::formats::text::quoted;
use crate::formats::{FormatError, wad};
use crate::geometry::{Bounds, DVec3, Plane, Vec3, narrow, polygon};
use crate::ruleset::RulesVersion;
use crate::sorting::Arrange;
use crate::world::{Atmosphere, Contents, Entity, Origin, Setting};
use cgmath::{ElementWise, InnerSpace};
use classes::Class;
use materials::{Dress, Use};
use std::collections::{BTreeMap, BTreeSet};

/// The longest side of a polygon where neither fog nor light asks for less.
const WIDEST_SPACING: f64 = 25.6;
/// A Quake player's origin is this far above the floor.
const ORIGIN_HEIGHT: f32 = 2.4;
/// An entity that sits on a floor belongs to the air above it.
const NUDGE: DVec3 = DVec3::new(0.003, 0.01, 0.002);

struct Builder<'a> {
    dresses: &'a [Dress],
    planes: Planes,
    brushes: Vec<Brush>,
    warnings: &'a mut Vec<FormatError>,
}

impl Blueprint {
    /// Whether a texture is ever drawn, so that its image is needed.
    pub fn draws_texture(name: &str) -> bool {
        Use::of(name).is_drawn()
    }

    /// `textures` has an image for each of the map's texture names.
    pub fn from_map(
        map: &Map,
        textures: Vec<wad::Texture>,
        rules: RulesVersion,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let atmosphere = atmosphere(map.world());
        let (materials, dresses) = materials::prepare(map, textures, atmosphere);
        warnings.extend(map.skipped.iter().cloned());
        let kept = known_entities(map, warnings);

        let mut builder = Builder { dresses: &dresses, planes: Planes::default(), brushes: Vec::new(), warnings };
        let mut entities = Vec::new();
        let mut model_count = 0;
        for &(entity, class) in &kept {
            let before = builder.brushes.len();
            let least_light = lamps::least_light(&entity.properties);
            for brush in &entity.brushes {
                builder.add(brush, class, class.is_entity().then_some(model_count), least_light);
            }
            if class.is_entity() {
                let model = (builder.brushes.len() > before).then_some(model_count);
                model_count += u32::from(model.is_some());
                entities.push(Entity { properties: entity.properties.clone(), model });
            }
        }
        let Builder { planes, mut brushes, warnings, .. } = builder;
        if brushes.is_empty() {
            return Err(warnings.pop().unwrap_or_else(|| FormatError::whole_file("the map has no brushes")));
        }

        let points: Vec<_> =
            kept.iter().map(|&(entity, _)| entity).filter(|entity| entity.brushes.is_empty()).collect();
        let start = player(&points);
        if let Some((line, _)) = start.filter(|&(_, start)| is_walled_in(start, &brushes, &planes)) {
            return Err(FormatError::at_line(line, "the player starts inside a wall"));
        }
        let player = start.map(|(_, start)| start).unwrap_or_else(|| {
            warnings
                .push(FormatError::whole_file("there is no `info_player_start`, so the player starts in the middle"));
            let middle = Bounds::enclosing(brushes.iter().map(|brush| brush.bounds)).centre();
            Start { x: middle.x, y: middle.y - ORIGIN_HEIGHT, z: middle.z, yaw: 0.0 }
        });
        let digest = level_hash::hash_map(&brushes, &entities, atmosphere, rules);
        drop_twins(&mut brushes);
        entities.push(Entity { properties: map.world().clone(), model: None });
        let lighting = Lighting::Baked(lamps::gather(map, &points, &dresses));
        let lattice = lattice(&brushes, atmosphere);
        let setting = Setting {
            rules,
            origin: Origin::Map,
            materials,
            ambient: CLASSIC_AMBIENT,
            atmosphere,
            player,
            enemies: Vec::new(),
            entities,
            digest,
        };
        let shape = Shape::Brushes(Brushwork::new(planes, brushes, model_count as usize, occupants(&points)));
        Ok(Self { setting, shape, lattice, lighting })
    }
}

/// Leaves out the layers that TrenchBroom would not export, and warns once of each unknown class.
fn known_entities<'a>(map: &'a Map, warnings: &mut Vec<FormatError>) -> Vec<(&'a map::Entity, Class)> {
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
        let class = Class::of(entity.properties.class());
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

impl Builder<'_> {
    fn add(&mut self, source: &map::Brush, class: Class, model: Option<u32>, least_light: Vec3) {
        let Some(role) = self.role(source, class) else { return };
        match self.sides(source, class, least_light) {
            Ok(sides) => {
                let bounds = polygon::bounds(sides.iter().flat_map(|side| &side.corners));
                self.brushes.push(Brush { sides, role, model, bounds });
            }
            Err(fault) => {
                self.warnings.push(FormatError::at_line(source.line, format!("this brush is skipped: {fault}")))
            }
        }
    }

    /// Returns `None` for an origin brush, which only marks a position.
    fn role(&self, source: &map::Brush, class: Class) -> Option<Role> {
        let uses = || source.faces.iter().map(|face| self.dresses[usize::from(face.texture)].purpose);
        let has = |wanted| uses().any(|purpose| purpose == wanted);
        let liquid = uses().find_map(Use::liquid);
        Some(match class {
            _ if has(Use::Origin) => return None,
            Class::Trigger => Role::Seethrough(None),
            _ if has(Use::Hint) || has(Use::HintSkip) => Role::Hint,
            _ if liquid.is_some() => Role::Seethrough(liquid),
            Class::Illusion | Class::IllusoryModel => Role::Seethrough(None),
            _ if !uses().any(Use::is_drawn) && has(Use::Clip) => Role::Seethrough(Some(Contents::Clip)),
            Class::World if !has(Use::Fence) => Role::Structure,
            _ if class == Class::Fence || has(Use::Fence) || !uses().any(Use::is_drawn) => {
                Role::Seethrough(Some(Contents::Fence))
            }
            _ => Role::Detail,
        })
    }

    fn sides(&mut self, source: &map::Brush, class: Class, least_light: Vec3) -> Result<Vec<BrushSide>, &'static str> {
        let normals = source
            .faces
            .iter()
            .map(map::Face::normal)
            .collect::<Option<Vec<_>>>()
            .ok_or("a face's three points lie on one line")?;
        let plane_of = |(face, &normal): (&map::Face, _)| {
            self.planes.add(Plane::through(from_quake(face.points[1]), map::swapped(normal)))
        };
        let ids: Vec<_> = source.faces.iter().zip(&normals).map(plane_of).collect();
        let polygons = Brush::polygons(&ids.iter().map(|&id| *self.planes.get(id)).collect::<Vec<_>>())?;
        let side = |(place, polygon): (usize, Option<Vec<DVec3>>)| {
            let face = &source.faces[place];
            let mut dressing = Digest::EMPTY;
            let dress = &self.dresses[usize::from(face.texture)];
            let mapping = face.mapping(normals[place]);
            mapping.axes.iter().for_each(|&axis| dressing.vector(narrow(axis)));
            mapping.offset.iter().for_each(|&offset| dressing.float(offset as f32));
            dressing.vector(least_light);
            let corner = |position| MappedCorner {
                position,
                uv: mapping.texels(to_quake(position)).div_element_wise(dress.size),
                colour: least_light,
            };
            Some(BrushSide {
                plane: ids[place],
                corners: polygon?.into_iter().map(corner).collect(),
                material: (dress.purpose.is_drawn() && class != Class::Trigger).then_some(face.texture),
                dressing: dressing.0,
                is_hint: dress.purpose == Use::Hint,
            })
        };
        Ok(polygons.into_iter().enumerate().filter_map(side).collect())
    }
}

/// A brush that is pasted over itself adds nothing, and each copy would be cut against every other.
fn drop_twins(brushes: &mut Vec<Brush>) {
    let mut met = BTreeSet::new();
    // Where two faces coincide the later one shows, so the last copy is kept.
    brushes.reverse();
    brushes.retain(|brush| {
        let sides: Vec<_> = brush.sides.iter().map(|side| (side.plane, side.material, side.dressing)).collect();
        met.insert((
            sides,
            brush.model,
            brush.role.contents().map(|contents| contents as u8),
            brush.role == Role::Structure,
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
            colour: colour.map(|share| (share * 255.0).round() as u8),
        },
        _ => Atmosphere::Clear,
    }
}

/// The line of the player's start in the file, and the start itself.
fn player(points: &[&map::Entity]) -> Option<(usize, Start)> {
    let of_class = |class| {
        points.iter().find(|entity| entity.properties.class() == class && entity.properties.vector("origin").is_some())
    };
    let entity = ["info_player_start", "info_player_coop", "info_player_deathmatch"].into_iter().find_map(of_class)?;
    let start = &entity.properties;
    let origin = narrow(from_quake(entity.properties.vector("origin")?));
    let degrees = start.number("angle").or(start.vector("angles").map(|angles| angles.y)).unwrap_or(0.0);
    Some((
        entity.line,
        Start { x: origin.x, y: origin.y - ORIGIN_HEIGHT, z: origin.z, yaw: (90.0 - degrees).to_radians() as f32 },
    ))
}

fn is_walled_in(Start { x, y, z, .. }: Start, brushes: &[Brush], planes: &Planes) -> bool {
    let origin = DVec3::new(x.into(), (y + ORIGIN_HEIGHT).into(), z.into()) + NUDGE;
    brushes.iter().any(|brush| brush.role == Role::Structure && brush.depth_of(origin, planes) > 0.0)
}

/// The player comes first, as a leak is best shown from there.
fn occupants(points: &[&map::Entity]) -> Vec<Occupant> {
    let mut points = points.to_vec();
    points.arrange_by_key(|entity| entity.properties.class() != "info_player_start");
    let occupant = |entity: &map::Entity| {
        let position = from_quake(entity.properties.vector("origin")?) + NUDGE;
        Some(Occupant {
            position,
            name: format!("line {}: the map leaks: the {}", entity.line, quoted(entity.properties.class())),
        })
    };
    points.into_iter().filter_map(occupant).collect()
}

fn lattice(brushes: &[Brush], atmosphere: Atmosphere) -> Lattice {
    let area: f64 = brushes.iter().flat_map(|brush| &brush.sides).map(|side| polygon::area(&side.corners)).sum();
    // A long thin brush makes more tiles than its area suggests.
    let length: f64 = brushes.iter().map(|brush| f64::from(brush.bounds.size().magnitude())).sum();
    let mut spacing = WIDEST_SPACING;
    if let Atmosphere::Fog { density, .. } = atmosphere {
        // Over a quarter of 1/ρ, the fog's curve departs from a straight line by under 4/255.
        while spacing > 4.0 && spacing * f64::from(density) > 0.25 {
            spacing /= 2.0;
        }
    }
    // Lighting may cut each tile into many more.
    while area / (spacing * spacing) > MOST_SQUARES / 2.0 || length / spacing > MOST_SQUARES {
        spacing *= 2.0;
    }
    Lattice::cubic(spacing)
}
