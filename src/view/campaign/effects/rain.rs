//! Rain in a box. Only the drops near the eye are drawn, each in a column of its own that ends at the first roof or floor.

use super::EffectContext;
use super::sprites::{SpriteImage, Sprites};
use crate::device::EffectsLevel;
use crate::geometry::curves::{ease, phase};
use crate::geometry::{Bounds, Vec3};
use crate::rules::campaign::Rng;
use crate::world::{Contents, Decoration};
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};

/// The columns that are drawn lie within this many cells of the eye's.
const REACH_CELLS: i32 = 12;
const CACHE_SIDE: i32 = 32;
const CACHE_SLOTS: usize = (CACHE_SIDE * CACHE_SIDE) as usize;
const SPEED: f32 = 42.0;
/// The height between one drop and the next in a column.
const SPACING: f32 = 22.0;
const DROP_HALF_LENGTH: f32 = 0.95;
/// A drop's ring lasts until the next drop has fallen this far.
const RING_FALL: f32 = 11.0;

pub struct Rain {
    bounds: Bounds,
    cell_size: f32,
    colour: Vec3,
    /// The cell that each slot was last used for, and the height at which its column ends. Each player has their own
    /// slots, or the views of a split screen would put out each other's.
    floors: Vec<Option<([i32; 2], f32)>>,
}

impl Rain {
    pub fn read(decoration: &Decoration, viewpoints: usize) -> Self {
        let keys = &decoration.properties;
        let rate = keys.number("rate").filter(|&rate| rate > 0.0).unwrap_or(1.0).clamp(0.05, 4.0) as f32;
        Self {
            bounds: decoration.bounds,
            cell_size: 2.2 / rate.sqrt(),
            colour: keys.colour(&["_color"]).unwrap_or(vec3(0.75, 0.8, 0.9)),
            floors: vec![None; viewpoints * CACHE_SLOTS],
        }
    }

    fn floor_of(&mut self, cell: [i32; 2], top: Vec3, context: &EffectContext) -> f32 {
        let index = (cell[0].rem_euclid(CACHE_SIDE) * CACHE_SIDE + cell[1].rem_euclid(CACHE_SIDE)) as usize;
        let slot = &mut self.floors[context.game.viewpoint.index() * CACHE_SLOTS + index];
        if let Some((_, floor)) = slot.filter(|&(known, _)| known == cell) {
            return floor;
        }
        let hit = context.level.collision.sweep(
            top,
            Vec3 { y: self.bounds.min.y, ..top },
            Vec3::zero(),
            Contents::stops_drops,
        );
        let floor = top.y - (top.y - self.bounds.min.y) * hit.map_or(1.0, |hit| hit.fraction);
        *slot = Some((cell, floor));
        floor
    }

    pub fn add_sprites(&mut self, sprites: &mut Sprites, context: &EffectContext) {
        let camera = context.view.camera;
        let forward = camera.forward();
        let is_high = context.view.effects == EffectsLevel::High;
        let cells = if is_high { REACH_CELLS } else { REACH_CELLS / 2 };
        let reach = cells as f32 * self.cell_size;
        if context.fog.is_submerged || self.bounds.closest_point(camera.eye).distance(camera.eye) > reach {
            return;
        }
        // The cosine of the angle to a corner of the view, and a little more.
        let slope = libm::tanf(context.view.lens.fov / 2.0) * context.view.lens.aspect.hypot(1.0) + 0.15;
        let min_cosine = 1.0 / slope.hypot(1.0);
        let [own_x, own_z] = [camera.eye.x, camera.eye.z].map(|along| (along / self.cell_size).floor() as i32);
        for cell in (-cells..=cells).flat_map(|x| (-cells..=cells).map(move |z| [own_x + x, own_z + z])) {
            let mut rng = Rng(u64::from(cell[0] as u32) << 32 | u64::from(cell[1] as u32));
            let [x, z] = cell.map(|index| (index as f32 + 0.5 + 0.5 * rng.signed_unit()) * self.cell_size);
            let top = vec3(x, self.bounds.max.y - 0.1, z);
            if self.bounds.closest_point(top) != top {
                continue;
            }
            let fallen = (phase(context.seconds, SPEED / SPACING * (1.0 + 0.15 * rng.signed_unit()))
                + rng.signed_unit())
                * SPACING;
            // The drop that is drawn is the one nearest to the eye's height, or to where the eye looks.
            let lowest = camera.eye.y + 8.0 * forward.y - SPACING / 2.0;
            let drop = vec3(x, lowest + (-fallen - lowest).rem_euclid(SPACING), z);
            let alpha_at = |point: Vec3| {
                let offset = point - camera.eye;
                let distance = offset.magnitude();
                f32::from(offset.dot(forward) > min_cosine * distance)
                    * ease(3.0 * (1.0 - distance / reach))
                    * ease(distance / 3.0 - 0.3)
            };
            let floor = self.floor_of(cell, top, context);
            let alpha = alpha_at(drop);
            if alpha > 0.0 && (floor + DROP_HALF_LENGTH..top.y).contains(&drop.y) {
                sprites.add_stretched(
                    SpriteImage::Drop,
                    drop,
                    vec3(0.0, DROP_HALF_LENGTH, 0.0),
                    0.032,
                    self.colour.extend(0.5 * alpha),
                );
            }
            let ring = (floor + fallen).rem_euclid(SPACING) / RING_FALL;
            let centre = vec3(x, floor, z);
            if is_high && ring < 1.0 && floor < camera.eye.y && floor > self.bounds.min.y {
                sprites.add_flat(
                    SpriteImage::Ring,
                    centre,
                    0.1 + 0.45 * ring,
                    self.colour.extend(0.5 * (1.0 - ring) * alpha_at(centre)),
                );
            }
        }
    }
}
