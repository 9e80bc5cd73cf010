//! The navigation graph: nodes where a body can stand, and the links between them.

mod builder;
mod search;

pub use search::{PathQuery, PathSearch};

use super::level_def::{LevelDef, MoverKind};
use super::{Keyring, Mover, MoverPhase};
use crate::geometry::{Vec3, without_y};
use cgmath::InnerSpace;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The grid's spacing is less than the 3.2 that a body has to spare in a doorway of 64 map units.
pub const NODE_SPACING: f32 = 2.4;

#[derive(Default)]
pub struct NavGraph {
    pub nodes: Vec<NavNode>,
    links: Vec<NavLink>,
    gates: Vec<NavGate>,
    /// The last node added to each grid column, which heads a list through `NavNode::next_in_column`.
    columns: FxHashMap<[i32; 2], u32>,
}

pub struct NavNode {
    pub feet: Vec3,
    pub terrain: Terrain,
    /// A wall or a drop lies beside the node.
    pub is_edge: bool,
    /// A barrel stands here when the level starts.
    pub has_barrel: bool,
    /// The node's floor belongs to a mover, and so may be elsewhere.
    pub is_on_mover: bool,
    links: Range<u32>,
    next_in_column: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Dry,
    Water,
    Slime,
    /// Standing here ends the level.
    Exit,
    Teleporter,
}

#[derive(Clone, Copy, Debug)]
pub struct NavLink {
    pub to: u32,
    pub length: f32,
    pub kind: NavLinkKind,
    /// The start of the link's range in `NavGraph::gates`.
    first_gate: u32,
    gate_count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavLinkKind {
    Walk,
    Crouch,
    Jump,
    Drop,
    Ride,
    Teleport,
}

/// Where a mover must be for a link to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NavGate {
    pub mover: u32,
    pub needs_far_end: bool,
    /// The link starts on the mover.
    pub is_aboard: bool,
}

impl Terrain {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Dry | Self::Water)
    }
}

impl NavNode {
    /// The cost that keeps a path clear of barrels, which the links know nothing of.
    pub fn barrel_cost(&self) -> f32 {
        if self.has_barrel { 25.0 } else { 0.0 }
    }
}

impl NavGate {
    pub fn is_open(self, movers: &[Mover]) -> bool {
        let mover = &movers[self.mover as usize];
        match mover.phase {
            MoverPhase::Removed => self.needs_far_end,
            MoverPhase::Resting => !self.needs_far_end,
            MoverPhase::Waiting => self.needs_far_end,
            MoverPhase::Advancing | MoverPhase::Returning => false,
        }
    }

    /// Whether the gate is open, or will open for someone who comes up to it with these keys and waits.
    pub fn will_open(self, level_def: &LevelDef, movers: &[Mover], keys: Keyring) -> bool {
        let def = &level_def.mover_defs[self.mover as usize];
        let phase = movers[self.mover as usize].phase;
        let comes_back = def.stops[def.stops.len() - 1].wait_ticks.is_some();
        match (def.kind, self.needs_far_end) {
            _ if phase == MoverPhase::Removed => self.needs_far_end,
            (MoverKind::Lift, true) => self.is_aboard,
            (_, true) => {
                matches!(phase, MoverPhase::Advancing | MoverPhase::Waiting)
                    || def.is_automatic()
                    || def.key.is_some_and(|key| keys.has(key))
            }
            // An automatic door opens as a body comes near, and so is never at rest beside one.
            (_, false) if def.is_automatic() => false,
            (_, false) => matches!(phase, MoverPhase::Resting | MoverPhase::Returning) || comes_back,
        }
    }
}

pub fn column_of(point: Vec3) -> [i32; 2] {
    [point.x, point.z].map(|coordinate| (coordinate / NODE_SPACING).round() as i32)
}

impl NavGraph {
    pub fn node(&self, index: u32) -> &NavNode {
        &self.nodes[index as usize]
    }

    pub fn links(&self, from: u32) -> &[NavLink] {
        let Range { start, end } = self.node(from).links;
        &self.links[start as usize..end as usize]
    }

    pub fn gates(&self, link: &NavLink) -> &[NavGate] {
        &self.gates[link.first_gate as usize..][..usize::from(link.gate_count)]
    }

    fn in_column(&self, column: [i32; 2]) -> impl Iterator<Item = u32> {
        std::iter::successors(self.columns.get(&column).copied(), |&node| self.node(node).next_in_column)
    }

    /// The nodes in the columns within `radius` of a point, at any height.
    pub fn nodes_near(&self, point: Vec3, radius: f32) -> impl Iterator<Item = u32> {
        let [x, z] = column_of(point);
        let cells = (radius / NODE_SPACING).ceil() as i32;
        let columns = (-cells..=cells)
            .flat_map(move |north| (-cells..=cells).map(move |east| [x.saturating_add(east), z.saturating_add(north)]));
        columns.flat_map(|column| self.in_column(column))
    }

    /// The node that a body stands on, or is jumping over.
    pub fn node_under(&self, feet: Vec3) -> Option<u32> {
        let score = |&node: &u32| {
            let delta = feet - self.node(node).feet;
            (without_y(delta).magnitude() + if delta.y < 0.0 { -3.0 * delta.y } else { delta.y }).to_bits()
        };
        self.nodes_near(feet, NODE_SPACING)
            .filter(|&node| (-2.5..8.0).contains(&(feet.y - self.node(node).feet.y)))
            .min_by_key(score)
    }
}
