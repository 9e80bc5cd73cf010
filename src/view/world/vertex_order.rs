//! Numbers a level's vertices by material, and within a material in the order of their use.
//!
//! A Mali-400 shades every vertex between a draw's least and greatest index. A compiled level numbers its vertices by
//! leaf, and shares them between leaves, so each material's draw would span most of its page.

use crate::geometry::Vertex;
use crate::world::LevelMesh;
use std::sync::Arc;

/// Index 65535 restarts a strip on some drivers, so it is left unused.
const MAX_PAGE_VERTICES: usize = u16::MAX as usize;
/// A vertex that lies further back than this is copied instead of shared.
const MAX_REUSE_DISTANCE: usize = 128;

/// A level's mesh with other numbers for its vertices. Each triangle keeps its place in `indices`.
pub struct RenumberedMesh {
    pub pages: Vec<Arc<[Vertex]>>,
    /// The page of each of the mesh's batches.
    pub batch_pages: Vec<usize>,
    pub indices: Vec<u16>,
}

impl RenumberedMesh {
    pub fn new(mesh: &LevelMesh) -> Self {
        let mut runs_by_batch = vec![Vec::new(); mesh.batches.len()];
        for (batch, run) in mesh.parts().flat_map(|part| mesh.runs_of(part)) {
            runs_by_batch[batch].push(run.start as usize..run.end as usize);
        }
        let mut renumbered = Self { pages: Vec::new(), batch_pages: Vec::new(), indices: mesh.indices.clone() };
        let mut page = Vec::new();
        let mut latest_copies = vec![0; MAX_PAGE_VERTICES + 1];
        for (batch, runs) in mesh.batches.iter().zip(runs_by_batch) {
            let old_page = &mesh.pages[usize::from(batch.page)];
            let positions = runs.into_iter().flatten();
            let old_indices = positions.clone().map(|position| mesh.indices[position]);
            let mut order = FirstUseOrder::new(old_indices.clone(), MAX_REUSE_DISTANCE, &mut latest_copies);
            if order.vertices.len() > MAX_PAGE_VERTICES {
                order = FirstUseOrder::new(old_indices, usize::MAX, &mut latest_copies);
            }
            if page.len() + order.vertices.len() > MAX_PAGE_VERTICES {
                renumbered.pages.push(page.drain(..).collect());
            }
            for (position, index) in positions.zip(order.indices) {
                renumbered.indices[position] = (page.len() + index) as u16;
            }
            page.extend(order.vertices.iter().map(|&old_index| old_page[usize::from(old_index)]));
            renumbered.batch_pages.push(renumbered.pages.len());
        }
        renumbered.pages.push(page.into());
        renumbered
    }
}

struct FirstUseOrder {
    /// The old index of each new vertex.
    vertices: Vec<u16>,
    indices: Vec<usize>,
}

impl FirstUseOrder {
    /// `latest_copies` has a place for each old index. It needs no clearing, as each entry is checked against `vertices`.
    fn new(old_indices: impl Iterator<Item = u16>, max_reuse_distance: usize, latest_copies: &mut [usize]) -> Self {
        let mut vertices = Vec::new();
        let renumber = |old_index: u16| {
            let latest = &mut latest_copies[usize::from(old_index)];
            if vertices.get(*latest) != Some(&old_index) || vertices.len() - *latest > max_reuse_distance {
                *latest = vertices.len();
                vertices.push(old_index);
            }
            *latest
        };
        let indices = old_indices.map(renumber).collect();
        Self { vertices, indices }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vertex_is_shared_only_while_it_is_near() {
        let order = FirstUseOrder::new([7, 5, 7, 3, 5, 7].into_iter(), 2, &mut [1; 8]);
        assert_eq!((order.vertices, order.indices), (vec![7, 5, 3, 7], vec![0, 1, 0, 2, 1, 3]));
    }
}
