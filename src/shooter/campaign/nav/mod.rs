//! The navigation graph: nodes where a body can stand, and the links between them.

mod search;
mod survey;

pub use search::{Quest, Search};

use super::plan::{Gear, Plan};
use super::{Keyring, Mover, Phase};
use crate::geometry::{Vec3, flat};
use cgmath::InnerSpace;
use std::collections::HashMap;
use std::ops::Range;

/// The grid's spacing is less than the 3.2 that a body has to spare in a doorway of 64 map units.
pub const SPACING: f32 = 2.4;

#[derive(Default)]
pub struct Nav {
    pub spots: Vec<Spot>,
    links: Vec<Link>,
    gates: Vec<Gate>,
    /// The last node added to each grid column, which heads a list through `NavNode::next_in_column`.
    columns: HashMap<[i32; 2], u32>,
}

pub struct Spot {
    pub feet: Vec3,
    pub footing: Footing,
    /// A wall or a drop lies beside the node.
    pub is_edge: bool,
    /// The node's floor belongs to a mover, and so may be elsewhere.
    pub is_on_mover: bool,
    links: Range<u32>,
    stacked: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Dry,
    Water,
    Slime,
    /// Standing here ends the level.
    Exit,
    Teleporter,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub to: u32,
    pub length: f32,
    pub gait: Gait,
    /// The start of the link's range in `NavGraph::gates`.
    first_gate: u32,
    gate_count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk,
    Crouch,
    Jump,
    Drop,
    Ride,
    Teleport,
}

/// Where a mover must be for a link to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub mover: u32,
    pub is_far: bool,
    /// The link starts on the mover.
    pub is_aboard: bool,
}

impl Footing {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Dry | Self::Water)
    }
}

impl Gate {
    pub fn is_open(self, movers: &[Mover]) -> bool {
        let mover = &movers[self.mover as usize];
        match mover.phase {
            Phase::Gone => self.is_far,
            Phase::Resting => !self.is_far,
            Phase::Waiting => self.is_far,
            Phase::Going | Phase::Returning => false,
        }
    }

    /// Whether the gate is open, or will open for someone who comes up to it with these keys and waits.
    pub fn will_open(self, plan: &Plan, movers: &[Mover], keys: Keyring) -> bool {
        let fixture = &plan.fixtures[self.mover as usize];
        let phase = movers[self.mover as usize].phase;
        let comes_back = fixture.stops[fixture.stops.len() - 1].wait.is_some();
        match (fixture.gear, self.is_far) {
            _ if phase == Phase::Gone => self.is_far,
            (Gear::Lift, true) => self.is_aboard,
            (_, true) => {
                matches!(phase, Phase::Going | Phase::Waiting)
                    || fixture.is_automatic()
                    || fixture.key.is_some_and(|key| keys.has(key))
            }
            // An automatic door opens as a body comes near, and so is never at rest beside one.
            (_, false) if fixture.is_automatic() => false,
            (_, false) => matches!(phase, Phase::Resting | Phase::Returning) || comes_back,
        }
    }
}

fn column_of(point: Vec3) -> [i32; 2] {
    [point.x, point.z].map(|along| (along / SPACING).round() as i32)
}

impl Nav {
    pub fn spot(&self, number: u32) -> &Spot {
        &self.spots[number as usize]
    }

    pub fn links(&self, from: u32) -> &[Link] {
        let Range { start, end } = self.spot(from).links;
        &self.links[start as usize..end as usize]
    }

    pub fn gates(&self, link: &Link) -> &[Gate] {
        &self.gates[link.first_gate as usize..][..usize::from(link.gate_count)]
    }

    fn in_column(&self, column: [i32; 2]) -> impl Iterator<Item = u32> {
        std::iter::successors(self.columns.get(&column).copied(), |&spot| self.spot(spot).stacked)
    }

    /// The nodes in the columns within `radius` of a point, at any height.
    pub fn around(&self, point: Vec3, reach: f32) -> impl Iterator<Item = u32> {
        let [x, z] = column_of(point);
        let cells = (reach / SPACING).ceil() as i32;
        let columns = (-cells..=cells)
            .flat_map(move |north| (-cells..=cells).map(move |east| [x.saturating_add(east), z.saturating_add(north)]));
        columns.flat_map(|column| self.in_column(column))
    }

    /// The node that a body stands on, or is jumping over.
    pub fn under(&self, feet: Vec3) -> Option<u32> {
        let misfit = |&spot: &u32| {
            let way = feet - self.spot(spot).feet;
            (flat(way).magnitude() + if way.y < 0.0 { -3.0 * way.y } else { way.y }).to_bits()
        };
        self.around(feet, SPACING)
            .filter(|&spot| (-2.5..8.0).contains(&(feet.y - self.spot(spot).feet.y)))
            .min_by_key(misfit)
    }
}
