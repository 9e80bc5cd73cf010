//! The campaign's definition of a level at one difficulty. It never changes during a game.

mod fixtures;
mod keys;
mod kin;
mod reading;
mod triggers;

pub use fixtures::{Fixture, Gear};
pub use triggers::{Effect, Trigger};

use super::nav::Nav;
use super::vicinity::{Matter, SKIN, Vicinity, body_box};
use super::{Kind, Loot};
use crate::geometry::{Bounds, Bvh, Vec3, heading};
use crate::input::Difficulty;
use crate::ruleset::RulesVersion;
use crate::scene::NodeId;
use crate::world::{Solids, Tree};
use cgmath::vec3;
use std::sync::OnceLock;

pub const BOLTS: u32 = 96;

pub struct Plan {
    pub rules: RulesVersion,
    pub difficulty: Difficulty,
    pub solids: Solids,
    pub bounds: Bounds,
    /// How far anyone sees without a scope.
    pub sight: f32,
    pub start: Place,
    pub fixtures: Vec<Fixture>,
    /// A BVH of the box that each mover can travel through.
    pub ranges: Bvh,
    pub triggers: Vec<Trigger>,
    pub caches: Vec<Cache>,
    pub posts: Vec<Post>,
    pub alarms: Vec<Alarm>,
    pub wires: Vec<Wire>,
    /// The objects that have each `targetname`, by the name's index.
    pub named: Vec<Vec<Thing>>,
    nav: OnceLock<Nav>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub feet: Vec3,
    pub yaw: f32,
}

pub struct Cache {
    pub loot: Loot,
    /// The position, relative to the carrier if there is one. `None` for an item that an enemy will drop.
    pub at: Option<Vec3>,
    pub carrier: Option<u32>,
    pub wire: u32,
}

pub struct Post {
    pub kind: Kind,
    pub place: Place,
    /// The enemy waits in ambush, and no noise wakes it.
    pub is_deaf: bool,
    /// The enemy appears only when its name is fired.
    pub is_absent: bool,
    pub beat: Vec<Vec3>,
    pub drops: Option<u32>,
    pub wire: u32,
}

pub struct Alarm {
    pub at: Vec3,
    pub wire: u32,
}

/// What an entity does when it fires its targets.
#[derive(Default)]
pub struct Wire {
    /// `target` and `kill_target` are indices into `LevelDef::objects_by_name`.
    pub fires: Option<u32>,
    pub removes: Option<u32>,
    pub delay: u32,
    /// The entity whose `message` is shown when the link fires.
    pub speaker: Option<u32>,
    /// A door shows its message while it stays shut, and not as it opens.
    pub is_quiet: bool,
}

/// An object that has a node in the scene. The nodes come in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Mover(u32),
    Trigger(u32),
    Item(u32),
    Enemy(u32),
    Bolt(u32),
}

impl Plan {
    /// The first node of each kind of object, and the node after the last.
    fn first_nodes(&self) -> [u32; 6] {
        let mut next = 1;
        [self.fixtures.len(), self.triggers.len(), self.caches.len(), self.posts.len(), BOLTS as usize, 0].map(
            |count| {
                next += count as u32;
                next - count as u32
            },
        )
    }

    pub fn things(&self) -> impl Iterator<Item = Thing> {
        (1..self.first_nodes()[5]).map(|node| self.thing(NodeId(node)))
    }

    pub fn thing(&self, NodeId(node): NodeId) -> Thing {
        let [movers, triggers, items, enemies, bolts, _] = self.first_nodes();
        match node {
            _ if node >= bolts => Thing::Bolt(node - bolts),
            _ if node >= enemies => Thing::Enemy(node - enemies),
            _ if node >= items => Thing::Item(node - items),
            _ if node >= triggers => Thing::Trigger(node - triggers),
            _ => Thing::Mover(node - movers),
        }
    }

    pub fn node(&self, thing: Thing) -> NodeId {
        let [movers, triggers, items, enemies, bolts, _] = self.first_nodes();
        NodeId(match thing {
            Thing::Mover(number) => movers + number,
            Thing::Trigger(number) => triggers + number,
            Thing::Item(number) => items + number,
            Thing::Enemy(number) => enemies + number,
            Thing::Bolt(number) => bolts + number,
        })
    }

    /// The navigation graph, which is built on first use.
    pub fn nav(&self) -> &Nav {
        self.nav.get_or_init(|| Nav::survey(self))
    }

    pub fn has_exit(&self) -> bool {
        self.triggers.iter().any(|trigger| matches!(trigger.effect, Effect::Exit(_)))
    }

    pub fn secrets(&self) -> usize {
        self.triggers.iter().filter(|trigger| trigger.effect == Effect::Secret).count()
    }

    pub fn add_fixture(&self, vicinity: &mut Vicinity, number: u32, offset: Vec3) {
        for &solid in &self.fixtures[number as usize].solids {
            vicinity.add_solid(&self.solids, solid, offset, Matter::Mover(number));
        }
    }

    /// Fills the collision set with the world, and with each mover for which `offset_of` gives an offset.
    pub fn gather(&self, vicinity: &mut Vicinity, bounds: &Bounds, offset_of: impl Fn(u32) -> Option<Vec3>) {
        vicinity.gather(&self.solids, bounds);
        // Taking the next lowest index each time keeps the movers in order without a list.
        let mut last = None;
        loop {
            let mut next: Option<u32> = None;
            self.ranges.touching(bounds, |number| {
                if Some(number) > last && next.is_none_or(|next| number < next) {
                    next = Some(number);
                }
            });
            let Some(number) = next else { break };
            offset_of(number).into_iter().for_each(|offset| self.add_fixture(vicinity, number, offset));
            last = next;
        }
    }

    /// The nearest position where a body fits, as maps often put one a little into a wall or the floor.
    pub fn room_near(
        &self,
        vicinity: &mut Vicinity,
        tree: &Tree,
        (feet, height): (Vec3, f32),
        offset_of: impl Fn(u32) -> Option<Vec3>,
    ) -> Option<Vec3> {
        self.gather(vicinity, &body_box(feet, height).grown(5.0), offset_of);
        let rings = [0.0, 0.4, 1.0, 1.8, 2.6, 4.0].into_iter();
        let around = rings
            .flat_map(|radius| (0..8).map(move |eighth| heading(eighth as f32 * std::f32::consts::FRAC_PI_4) * radius));
        let raised = around.flat_map(|aside| [SKIN, 0.5, 1.3, 2.5, -1.0].map(|up| feet + aside + vec3(0.0, up, 0.0)));
        raised.into_iter().find(|&feet| {
            vicinity.has_room(feet, height) && tree.leaf_at(feet + vec3(0.0, height / 2.0, 0.0)).is_some()
        })
    }
}
