//! Turns the brushes of a map's entities into the compiler's.

use super::classes::EntityClass;
use super::lights::LightKeys;
use super::materials::{MaterialTable, TextureUsage};
use crate::formats::FormatError;
use crate::formats::map::{self, Map, from_quake, to_quake};
use crate::geometry::{DVec3, MAX_COORDINATE, Plane, polygon, to_f32};
use crate::stable_hash::StableHash;
use crate::world::Contents;
use crate::world::compile::brushes::{Brush, BrushRole, BrushSide};
use crate::world::compile::input::SurfaceCorner;
use crate::world::compile::light::SurfaceOptions;
use crate::world::compile::planes::PlanePool;
use cgmath::{ElementWise, InnerSpace};

/// Any further entity's surfaces get the usual options.
const MAX_SURFACE_OPTIONS: usize = 4096;
/// A `func_sway` with this flag is solid where it was built.
const SOLID_FLAG: u32 = 1;

pub struct BrushBuilder<'a> {
    pub map: &'a Map,
    pub has_effects: bool,
    pub materials: MaterialTable,
    pub planes: PlanePool,
    pub brushes: Vec<Brush>,
    /// The first options are the usual ones.
    pub surface_options: Vec<SurfaceOptions>,
    pub warnings: &'a mut Vec<FormatError>,
}

impl BrushBuilder<'_> {
    /// Adds the entity's brushes, and returns whether it has any.
    pub fn add_entity(&mut self, entity: &map::Entity, class: EntityClass, model: Option<u32>) -> bool {
        let keys = LightKeys::new(&entity.properties, self.has_effects);
        let before = self.brushes.len();
        let options = if entity.brushes.is_empty() && entity.mesh.is_empty() {
            0
        } else {
            self.options_index(keys.surface_options(self.map))
        };
        let is_glass = self.surface_options[usize::from(options)].alpha.is_some_and(|alpha| alpha < 1.0);
        for source in &entity.brushes {
            let Some(role) = self.role(source, class) else { continue };
            let sides = match self.sides(source, class, keys, options) {
                Ok(sides) => sides,
                Err(cause) => {
                    self.warnings.push(FormatError::at_line(source.line, format!("this brush is skipped: {cause}")));
                    continue;
                }
            };
            let bounds = polygon::bounds(sides.iter().flat_map(|side| &side.corners));
            let casts_shadow = keys.choice(&["_shadow", "_shadowworldonly"]).filter(|_| role == BrushRole::Detail);
            let mut brush = Brush { sides, role, model, bounds, casts_shadow, options };
            if is_glass && role == BrushRole::Detail && model.is_none() {
                // Glass must hide no face behind it, and lets light through.
                brush.role = BrushRole::SeeThrough(Some(Contents::Opaque));
                brush.casts_shadow = casts_shadow.or(Some(false));
            }
            if class == EntityClass::Swaying && entity.properties.spawn_flags() & SOLID_FLAG != 0 {
                self.brushes.push(Brush {
                    role: BrushRole::SeeThrough(Some(Contents::Opaque)),
                    model: None,
                    ..undrawn(&brush)
                });
            }
            self.brushes.push(brush);
        }
        entity.mesh.iter().for_each(|triangle| self.add_triangle(triangle, keys, options));
        self.brushes.len() > before
    }

    /// A prop's triangle is a brush of one side, which has no inside and hides nothing.
    fn add_triangle(&mut self, triangle: &map::MeshTriangle, keys: LightKeys, options: u16) {
        let mut appearance_hash = StableHash::EMPTY;
        let corner = |&(position, uv): &(DVec3, [f64; 2])| {
            appearance_hash.write_vector(to_f32(position));
            SurfaceCorner { position: from_quake(position), uv: uv.into(), colour: keys.min_light() }
        };
        let corners: Vec<_> = triangle.corners.iter().map(corner).collect();
        let area = polygon::area_vector(&corners);
        let is_in_range = corners.iter().all(|corner| (0..3).all(|axis| corner.position[axis].abs() < MAX_COORDINATE));
        if area.magnitude2() > 1e-12 && is_in_range {
            let plane = self.planes.add(Plane::from_point_normal(corners[0].position, area.normalize()));
            let bounds = polygon::bounds(&corners);
            let side = BrushSide {
                plane,
                corners,
                material: Some(triangle.texture),
                appearance_hash: appearance_hash.0,
                is_hint: false,
            };
            self.brushes.push(Brush {
                sides: vec![side],
                role: BrushRole::SeeThrough(None),
                model: None,
                bounds,
                casts_shadow: None,
                options,
            });
        }
    }

    fn options_index(&mut self, options: SurfaceOptions) -> u16 {
        if self.surface_options.len() < MAX_SURFACE_OPTIONS && !self.surface_options.contains(&options) {
            self.surface_options.push(options);
        }
        self.surface_options.iter().position(|&known| known == options).unwrap_or(0) as u16
    }

    /// Returns `None` for an origin brush, which only marks a position.
    fn role(&self, source: &map::Brush, class: EntityClass) -> Option<BrushRole> {
        let usages = || source.faces.iter().map(|face| self.materials.textures[usize::from(face.texture)].usage);
        let has = |wanted| usages().any(|usage| usage == wanted);
        let liquid = usages().find_map(TextureUsage::liquid);
        Some(match class {
            _ if has(TextureUsage::Origin) => return None,
            EntityClass::Trigger | EntityClass::Decoration | EntityClass::Swaying => BrushRole::SeeThrough(None),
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
        keys: LightKeys,
        options: u16,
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
        let scroll = keys.extra.numbers("_scroll").filter(|&speed| speed != [0.0; 2]);
        let min_light = keys.min_light();
        let side = |(index, polygon): (usize, Option<Vec<DVec3>>)| {
            let face = &source.faces[index];
            let mut appearance_hash = StableHash::EMPTY;
            let material = scroll.map_or(face.texture, |speed| self.materials.scrolling(face.texture, speed));
            let texture_info = &self.materials.textures[usize::from(face.texture)];
            let mapping = face.mapping(normals[index]);
            mapping.axes.iter().for_each(|&axis| appearance_hash.write_vector(to_f32(axis)));
            mapping.offset.iter().for_each(|&offset| appearance_hash.write_float(offset as f32));
            appearance_hash.write_vector(min_light);
            if options > 0 {
                appearance_hash.write_integer(options);
            }
            let corner = |position| SurfaceCorner {
                position,
                uv: mapping.texels(to_quake(position)).div_element_wise(texture_info.size),
                colour: min_light,
            };
            Some(BrushSide {
                plane: ids[index],
                corners: polygon?.into_iter().map(corner).collect(),
                material: (texture_info.usage.is_drawn() && class != EntityClass::Trigger).then_some(material),
                appearance_hash: appearance_hash.0,
                is_hint: texture_info.usage == TextureUsage::Hint,
            })
        };
        Ok(polygons.into_iter().enumerate().filter_map(side).collect())
    }
}

fn undrawn(brush: &Brush) -> Brush {
    Brush { sides: brush.sides.iter().map(|side| BrushSide { material: None, ..side.clone() }).collect(), ..*brush }
}
