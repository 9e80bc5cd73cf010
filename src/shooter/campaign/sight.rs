//! Ray casts through the level: what can be seen, and where a shot stops.

use super::plan::Plan;
use super::{Mover, Thing};
use crate::geometry::Vec3;
use crate::world::{Contents, Tree};
use cgmath::Zero;

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// How far along the ray the hit lies, from 0 to 1.
    pub share: f32,
    pub normal: Vec3,
    /// The mover that was hit, or `None` for the world.
    pub thing: Option<Thing>,
}

impl Plan {
    /// The first wall, door or lift on a segment. Bars stop nothing.
    pub fn first_hit(&self, movers: &[Mover], from: Vec3, to: Vec3) -> Option<Hit> {
        let normal =
            |plane: Option<u32>| plane.map_or(Vec3::unit_y(), |plane| self.solids.planes()[plane as usize].normal);
        let world = self.solids.sweep(from, to, Vec3::zero(), |contents| contents == Contents::Opaque);
        let mut first = world.map(|contact| Hit { share: contact.share, normal: normal(contact.plane), thing: None });
        self.ranges.along(from, to, Vec3::zero(), |number| {
            let fixture = &self.fixtures[number as usize];
            let thing = Some(Thing::Mover(number));
            let Some(offset) = movers[number as usize].place() else { return 1.0 };
            let solids = fixture.solids.iter().map(|&solid| &self.solids.list()[solid as usize]);
            for solid in solids.filter(|solid| solid.contents == Contents::Opaque) {
                let contact = self.solids.meet(solid, from - offset, to - offset, Vec3::zero());
                let hit = contact.map(|contact| Hit { share: contact.share, normal: normal(contact.plane), thing });
                first = hit
                    .filter(|hit| first.is_none_or(|first| (hit.share, thing) < (first.share, first.thing)))
                    .or(first);
            }
            1.0
        });
        first
    }

    /// The BSP tree rejects most lines, but holds no detail brushes or doors, so a ray cast follows.
    pub fn is_in_sight(&self, tree: &Tree, movers: &[Mover], from: Vec3, to: Vec3) -> bool {
        tree.first_hit(from, to).is_none() && self.first_hit(movers, from, to).is_none() // W10
    }
}
