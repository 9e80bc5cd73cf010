//! The level's triangles, arranged so that a frame needs one draw for each texture and page.

use super::StyleId;
use crate::geometry::{Vec3, Vertex};
use cgmath::InnerSpace;
use std::ops::Range;

#[derive(Default)]
pub struct LevelMesh {
    /// The vertices, in pages small enough for 16-bit indices.
    pub pages: Vec<std::sync::Arc<[Vertex]>>,
    pub batches: Vec<BatchKey>,
    pub indices: Vec<u16>,
    /// The parts of the light of each vertex that a changing light reaches, sorted by page and vertex. Such a vertex's own
    /// colour is its light at the level's start.
    pub styled_lights: Vec<StyledLight>,
    pub(super) runs: Vec<IndexRun>,
    /// Each part's range of `runs`.
    pub(super) part_runs: Vec<Range<u32>>,
}

/// The light that one style adds to a vertex at its usual brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StyledLight {
    pub page: u16,
    pub vertex: u16,
    pub style: StyleId,
    pub light: [u8; 3],
}

/// What is seen or hidden as a whole: a leaf's polygons, or a model's. The leaves come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeshPart(pub(super) u32);

impl MeshPart {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The page and material that the triangles of one draw call share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BatchKey {
    pub page: u16,
    pub material: u16,
}

/// A part's triangles in one batch.
pub(super) struct IndexRun {
    pub batch: u32,
    pub indices: Range<u32>,
}

impl LevelMesh {
    pub fn parts(&self) -> impl Iterator<Item = MeshPart> + use<> {
        (0..self.part_runs.len() as u32).map(MeshPart)
    }

    /// The part's ranges of `indices`, each with its index in `batches`.
    pub fn runs_of(&self, part: MeshPart) -> impl Iterator<Item = (usize, Range<u32>)> + Clone {
        let Range { start, end } = self.part_runs[part.index()];
        self.runs[start as usize..end as usize].iter().map(|run| (run.batch as usize, run.indices.clone()))
    }

    /// Where a vertex's entries lie in `styled_lights`. The range is empty if its light never changes.
    pub fn styled_range(&self, page: u16, vertex: u16) -> Range<usize> {
        let start = self.styled_lights.partition_point(|light| (light.page, light.vertex) < (page, vertex));
        let own = self.styled_lights[start..].iter().take_while(|light| (light.page, light.vertex) == (page, vertex));
        start..start + own.count()
    }

    pub fn indices_of(&self, part: MeshPart) -> impl Iterator<Item = (usize, &[u16])> + Clone {
        self.runs_of(part).map(|(batch, indices)| (batch, &self.indices[indices.start as usize..indices.end as usize]))
    }

    pub fn vertices_of(&self, part: MeshPart) -> impl Iterator<Item = [Vertex; 3]> {
        self.indices_of(part).flat_map(|(batch, indices)| {
            let page = &self.pages[usize::from(self.batches[batch].page)];
            indices.as_chunks().0.iter().map(|triangle: &[u16; 3]| triangle.map(|index| page[usize::from(index)]))
        })
    }

    pub fn positions_of(&self, part: MeshPart) -> impl Iterator<Item = [Vec3; 3]> {
        self.vertices_of(part).map(|triangle| triangle.map(|vertex| vertex.position.into()))
    }

    pub fn area_of(&self, part: MeshPart) -> f64 {
        self.positions_of(part).map(|[a, b, c]| f64::from((b - a).cross(c - a).magnitude()) / 2.0).sum()
    }
}
