//! Builds the collision model from the brushes, with the bevel planes that box sweeps need.

use super::{Brush, BrushSet};
use crate::geometry::{Bounds, DVec3, PLANE_EPSILON, Plane, polygon};
use crate::world::compile::CollisionData;
use crate::world::{CollisionBrush, CollisionModel, Contents, LevelInfo};
use cgmath::InnerSpace;

const AXES: [DVec3; 3] = [DVec3::new(1.0, 0.0, 0.0), DVec3::new(0.0, 1.0, 0.0), DVec3::new(0.0, 0.0, 1.0)];

impl BrushSet {
    pub(in crate::world::compile) fn build_collision(&self, info: &LevelInfo) -> CollisionData {
        let mut planes = Vec::new();
        let mut brushes = Vec::new();
        let mut shadow_casters = Vec::new();
        let mut plane_kinds = Vec::new();
        let mut model_bounds = vec![Bounds::from_points([]); self.model_count];
        for brush in &self.brushes {
            if let Some(bounds) = brush.model.map(|model| &mut model_bounds[model as usize]) {
                *bounds = Bounds {
                    min: bounds.min.zip(brush.bounds.min, f32::min),
                    max: bounds.max.zip(brush.bounds.max, f32::max),
                };
            }
            let Some(contents) = brush.role.contents() else { continue };
            let first = planes.len() as u32;
            planes.extend(self.bevelled_planes(brush).iter().map(|plane| plane.to_f32()));
            let kind_of = |material: u16| info.materials[usize::from(material)].kind;
            plane_kinds.extend(brush.sides.iter().map(|side| side.material.map(kind_of)));
            plane_kinds.resize(planes.len(), None);
            let solid = CollisionBrush {
                contents,
                bounds: brush.bounds,
                planes: first..planes.len() as u32,
                face_count: brush.sides.len() as u32,
                model: brush.model,
            };
            shadow_casters.push(match brush.casts_shadow {
                Some(true) => CollisionBrush { model: None, ..solid.clone() },
                Some(false) => CollisionBrush { contents: Contents::Fence, ..solid.clone() },
                None => solid.clone(),
            });
            brushes.push(solid);
        }
        let shadow_casters = (shadow_casters != brushes).then(|| CollisionModel::new(planes.clone(), shadow_casters));
        CollisionData { collision: CollisionModel::new(planes, brushes), shadow_casters, plane_kinds, model_bounds }
    }

    /// A brush's planes, and then its bevels. Without bevels, a swept box would stop short of corners and slanted
    /// edges. There is one for each face of the box, and for each pair of a box edge and a brush edge.
    fn bevelled_planes(&self, brush: &Brush) -> Vec<Plane<f64>> {
        let mut planes: Vec<_> = brush.sides.iter().map(|side| *self.planes.get(side.plane)).collect();
        let corners = || brush.sides.iter().flat_map(|side| &side.corners).map(|corner| corner.position);
        let mut add = |normal: DVec3, through: Option<DVec3>| {
            if planes.iter().all(|plane| plane.normal.dot(normal) < 1.0 - 1e-9) {
                let offset = corners().map(|corner| normal.dot(corner)).fold(f64::MIN, f64::max);
                planes.extend(
                    through
                        .is_none_or(|point| offset - normal.dot(point) < PLANE_EPSILON)
                        .then_some(Plane { normal, offset }),
                );
            }
        };
        AXES.iter().flat_map(|&axis| [axis, -axis]).for_each(|normal| add(normal, None));
        for (from, to) in brush.sides.iter().flat_map(|side| polygon::edges(&side.corners)) {
            // The neighbouring face has this edge reversed, and so tries the opposite normals.
            let normals = AXES.map(|axis| (to.position - from.position).cross(axis));
            normals
                .into_iter()
                .filter(|normal| normal.magnitude2() > 1e-8)
                .for_each(|normal| add(normal.normalize(), Some(from.position)));
        }
        planes
    }
}
