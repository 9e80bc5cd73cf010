//! The tester's graph: every place that a player can be, and the moves between them.
//!
//! Unlike the enemies' graph, it has jumps, water at every depth, and floors that move. Its links are only likely to
//! work, so each is rehearsed before it is taken.

use super::positions::{MoverPositions, Placement, PositionSet};
use crate::geometry::Vec3;
use crate::rules::campaign::CampaignState;
use crate::rules::campaign::level_def::LevelDef;
use crate::rules::campaign::nav::{NODE_SPACING, column_of};
use std::collections::HashMap;
use std::ops::Range;

/// The node that every exit leads to.
pub const EXIT: u32 = 0;

pub struct MoveGraph {
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub gates: Vec<Gate>,
    pub movers: Vec<MoverPositions>,
    /// The nodes in each column of the grid.
    pub columns: HashMap<[i32; 2], Vec<u32>>,
}

#[derive(Clone)]
pub struct Node {
    pub place: Place,
    pub hazard: Hazard,
    pub links: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub feet: Vec3,
    pub support: Support,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    World,
    Mover(Placement),
    Liquid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hazard {
    None,
    Harmful,
    /// No link leads into such a place but from another.
    Deadly,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub to: u32,
    pub kind: Move,
    /// The point to make for. It differs from the next node's where the move ends in a teleporter or an exit.
    pub aim: Vec3,
    pub ends_in_trigger: bool,
    /// A point in the trigger that throws the player on the way.
    pub via: Option<Vec3>,
    pub cost: f32,
    pub gates: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Walk,
    Crawl,
    Swim,
    Climb,
    Drop,
    Leap,
    Ride,
}

/// What must hold for a link to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// The mover must be in one of these positions.
    Mover(u32, PositionSet),
    /// The teleporter's name must just have been fired.
    Teleporter(u32),
}

impl Support {
    pub fn mover(self) -> Option<u32> {
        if let Self::Mover(placement) = self { Some(placement.mover) } else { None }
    }
}

impl MoveGraph {
    pub fn new(level_def: &LevelDef) -> Self {
        let exit = Node {
            place: Place { feet: level_def.start.feet, support: Support::World },
            hazard: Hazard::None,
            links: 0..0,
        };
        let movers = MoverPositions::of_all(level_def);
        Self { nodes: vec![exit], links: Vec::new(), gates: Vec::new(), movers, columns: HashMap::new() }
    }

    pub fn place(&self, node: u32) -> Place {
        self.nodes[node as usize].place
    }

    pub fn link(&self, index: u32) -> &Link {
        &self.links[index as usize]
    }

    pub fn gates(&self, link: &Link) -> &[Gate] {
        &self.gates[link.gates.start as usize..link.gates.end as usize]
    }

    /// The nodes in the columns within `radius` of a point, at any height.
    pub fn nodes_near(&self, point: Vec3, radius: [f32; 2]) -> impl Iterator<Item = u32> {
        const MAX_CELLS: f32 = 100.0;
        let [x, z] = column_of(point);
        let [across, along] = radius.map(|radius| (radius / NODE_SPACING).ceil().min(MAX_CELLS) as i32);
        let columns = (-along..=along).flat_map(move |north| (-across..=across).map(move |east| [x + east, z + north]));
        columns.filter_map(|column| self.columns.get(&column)).flatten().copied()
    }

    /// How far a support is from the position that the graph has it in.
    pub fn displacement(&self, support: Support, state: &CampaignState) -> Vec3 {
        match support {
            Support::Mover(Placement { mover, position }) => {
                state.movers[mover as usize].offset - self.movers[mover as usize].offset(position)
            }
            _ => Vec3::new(0.0, 0.0, 0.0),
        }
    }

    /// Where a node is now, if its floor has moved.
    pub fn live_feet(&self, node: u32, state: &CampaignState) -> Vec3 {
        let Place { feet, support } = self.place(node);
        feet + self.displacement(support, state)
    }
}
