//! A compiled level: its tree, what can be seen from where, and its triangles.

mod compile;
mod mesh;
mod pvs;
mod tree;
mod walls;

pub use compile::{Blueprint, PvsQuality, Stage};
pub use mesh::Mesh;
pub use pvs::{LeafSet, Pvs};
pub use tree::{LeafId, Tree};
pub use walls::Walls;

use crate::digest::Digest;
use crate::formats::grid::{EnemyStart, Start};

pub struct Level {
    pub tree: Tree,
    pub walls: Walls,
    pub pvs: Pvs,
    pub mesh: Mesh,
    pub ambient: [u8; 3],
    pub player: Start,
    pub enemies: Vec<EnemyStart>,
    /// Covers what the rules can feel, and nothing that is only seen.
    pub digest: Digest,
    /// After the tree's splits, before the cutting for fog.
    pub polygon_count: usize,
    pub portal_count: usize,
}
