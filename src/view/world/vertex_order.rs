//! Numbers each page's vertices by material.
//!
//! A Mali-400 shades every vertex between a draw's least and greatest index. A compiled level numbers its vertices by
//! leaf, so each material's draw would span all the other materials' vertices too.

use crate::geometry::Vertex;
use crate::world::LevelMesh;
use std::sync::Arc;

/// Index 65535 restarts a strip on some drivers, so it is left unused.
const MAX_PAGE_VERTICES: usize = u16::MAX as usize;

/// A level's mesh with other numbers for its vertices. Each triangle keeps its place in `indices`.
pub struct RenumberedMesh {
    pub pages: Vec<Arc<[Vertex]>>,
    pub indices: Vec<u16>,
}

impl RenumberedMesh {
    pub fn new(mesh: &LevelMesh) -> Self {
        let mut runs_by_page = vec![Vec::new(); mesh.pages.len()];
        for (batch, run) in mesh.parts().flat_map(|part| mesh.runs_of(part)) {
            runs_by_page[usize::from(mesh.batches[batch].page)].push((batch, run.start as usize..run.end as usize));
        }
        let mut indices = mesh.indices.clone();
        let renumber_page = |(old_page, mut runs): (&Arc<[Vertex]>, Vec<(usize, std::ops::Range<usize>)>)| {
            runs.sort_by_key(|&(batch, _)| batch);
            let mut page = Vec::with_capacity(old_page.len());
            let mut new_indices: Vec<Option<u16>> = vec![None; old_page.len()];
            // A vertex that two materials share is copied for as long as the page has room.
            let mut spare_vertices = MAX_PAGE_VERTICES.saturating_sub(old_page.len());
            for batch_runs in runs.chunk_by(|first, second| first.0 == second.0) {
                let batch_start = page.len();
                for position in batch_runs.iter().flat_map(|(_, run)| run.clone()) {
                    let old_index = usize::from(indices[position]);
                    let known = new_indices[old_index];
                    let reused = known.filter(|&index| usize::from(index) >= batch_start || spare_vertices == 0);
                    indices[position] = reused.unwrap_or_else(|| {
                        spare_vertices -= usize::from(known.is_some());
                        page.push(old_page[old_index]);
                        *new_indices[old_index].insert((page.len() - 1) as u16)
                    });
                }
            }
            page.into()
        };
        let pages = mesh.pages.iter().zip(runs_by_page).map(renumber_page).collect();
        Self { pages, indices }
    }
}
