//! The level's triangles, arranged so that a frame needs one draw for each texture and page.

use super::LeafId;
use crate::geometry::Vertex;
use std::ops::Range;

#[derive(Default)]
pub struct Mesh {
    /// Each is within reach of 16-bit indices.
    pub pages: Vec<Vec<Vertex>>,
    pub batches: Vec<Batch>,
    pub indices: Vec<u16>,
    pub(super) runs: Vec<Run>,
    /// Each leaf's part of `runs`.
    pub(super) leaf_runs: Vec<Range<u32>>,
}

/// What one draw shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Batch {
    pub page: u16,
    pub texture: u16,
}

/// A leaf's triangles in one batch.
pub(super) struct Run {
    pub batch: u32,
    pub indices: Range<u32>,
}

impl Mesh {
    /// The leaf's indices, each slice with its place in `batches`.
    pub fn triangles_of(&self, leaf: LeafId) -> impl Iterator<Item = (usize, &[u16])> {
        let Range { start, end } = self.leaf_runs[leaf.index()];
        self.runs[start as usize..end as usize]
            .iter()
            .map(|run| (run.batch as usize, &self.indices[run.indices.start as usize..run.indices.end as usize]))
    }
}
