//! Ray casts through the level: what can be seen, and where a shot stops.

use super::level_def::LevelDef;
use super::{Mover, ObjectId};
use crate::geometry::Vec3;
use crate::world::{BspTree, Contents};
use cgmath::Zero;

#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    /// How far along the ray the hit lies, from 0 to 1.
    pub fraction: f32,
    pub normal: Vec3,
    /// The mover that was hit, or `None` for the world.
    pub object: Option<ObjectId>,
}

impl LevelDef {
    /// The first wall, door or lift on a segment. Bars stop nothing.
    pub fn raycast(&self, movers: &[Mover], from: Vec3, to: Vec3) -> Option<RayHit> {
        let normal = |plane: Option<u32>| {
            plane.map_or(Vec3::unit_y(), |plane| self.collision_model.planes()[plane as usize].normal)
        };
        let world = self.collision_model.sweep(from, to, Vec3::zero(), |contents| contents == Contents::Opaque);
        let mut first = world.map(|contact| RayHit {
            fraction: contact.fraction,
            normal: normal(contact.plane_index),
            object: None,
        });
        self.mover_ranges.query_sweep(from, to, Vec3::zero(), |index| {
            let def = &self.mover_defs[index as usize];
            let object = Some(ObjectId::Mover(index));
            let Some(offset) = movers[index as usize].current_offset() else { return 1.0 };
            let brushes = def.brushes.iter().map(|&brush| &self.collision_model.brushes()[brush as usize]);
            for brush in brushes.filter(|brush| brush.contents == Contents::Opaque) {
                let contact = self.collision_model.sweep_brush(brush, from - offset, to - offset, Vec3::zero());
                let hit = contact.map(|contact| RayHit {
                    fraction: contact.fraction,
                    normal: normal(contact.plane_index),
                    object,
                });
                first = hit
                    .filter(|hit| first.is_none_or(|first| (hit.fraction, object) < (first.fraction, first.object)))
                    .or(first);
            }
            1.0
        });
        first
    }

    /// The BSP tree rejects most lines, but holds no detail brushes or doors, so a ray cast follows.
    pub fn has_line_of_sight(&self, tree: &BspTree, movers: &[Mover], from: Vec3, to: Vec3) -> bool {
        tree.first_hit(from, to).is_none() && self.raycast(movers, from, to).is_none() // W10
    }
}
