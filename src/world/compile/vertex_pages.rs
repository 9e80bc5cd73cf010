//! Packs the tiles' vertices into pages that 16-bit indices can reach.

use super::input::{LevelSurface, SurfaceCorner};
use super::light::{LitTiles, VertexDetail};
use super::tessellate::Tile;
use crate::geometry::{DVec3, Vertex, to_f32};
use crate::world::mesh::{BatchKey, IndexRun};
use crate::world::{LevelMesh, StyleId, StyledLight};
use std::collections::{BTreeMap, HashMap};

/// Index 65535 restarts a strip on some drivers, so it is left unused.
const MAX_PAGE_VERTICES: usize = u16::MAX as usize;
/// Tiles within this many repeats of a texture can share their vertices.
const MAX_UV_REPEATS: f64 = 4.0;

/// A vertex's bits, and the light of each of its styles.
type VertexKey<'a> = ([u32; 6], &'a [(StyleId, [u8; 3])]);

pub fn pack(surfaces: &[LevelSurface], LitTiles { parts, details }: &LitTiles) -> LevelMesh {
    let mut mesh = MeshBuilder::default();
    for (part, tiles) in parts.iter().enumerate() {
        for tile in tiles {
            let detail_at = |position| details.get(&VertexDetail::key(tile.surface, position));
            mesh.add_tile(part, surfaces[tile.surface as usize].material, tile, detail_at);
        }
    }
    mesh.finish(parts.len())
}

#[derive(Default)]
pub struct MeshBuilder<'a> {
    mesh: LevelMesh,
    page: Vec<Vertex>,
    on_page: HashMap<VertexKey<'a>, u16>,
    batch_indices: HashMap<BatchKey, u32>,
    /// The indices of the part that is being added.
    by_batch: BTreeMap<BatchKey, Vec<u16>>,
}

impl<'a> MeshBuilder<'a> {
    /// Tiles must come in the order of their parts.
    pub fn add_tile(
        &mut self,
        part: usize,
        material: u16,
        tile: &Tile,
        detail_at: impl Fn(DVec3) -> Option<&'a VertexDetail>,
    ) {
        if tile.corners.is_empty() {
            return;
        }
        self.finish_parts_before(part);
        let Self { mesh, page, on_page, by_batch, .. } = self;
        if page.len() + tile.corners.len() > MAX_PAGE_VERTICES {
            mesh.pages.push(page.as_slice().into());
            page.clear();
            on_page.clear();
        }
        let page_index = mesh.pages.len() as u16;
        let add_vertex = |(vertex, corner): (Vertex, &SurfaceCorner)| {
            let detail = detail_at(corner.position);
            let vertex = Vertex { colour: detail.map_or(vertex.colour, |detail| detail.colour), ..vertex };
            let styles = detail.map_or(&[][..], |detail| &detail.styles);
            *on_page.entry((bytemuck::cast(vertex), styles)).or_insert_with(|| {
                let at = |&(style, light)| StyledLight { page: page_index, vertex: page.len() as u16, style, light };
                mesh.styled_lights.extend(styles.iter().map(at));
                page.push(vertex);
                page.len() as u16 - 1
            })
        };
        let vertex_indices: Vec<u16> = vertices(tile).zip(&tile.corners).map(add_vertex).collect();
        let indices = by_batch.entry(BatchKey { page: page_index, material }).or_default();
        indices.extend(tile.triangles().iter().flatten().map(|&corner| vertex_indices[corner]));
    }

    fn finish_parts_before(&mut self, part: usize) {
        let mesh = &mut self.mesh;
        while mesh.part_runs.len() < part {
            let first_run = mesh.runs.len() as u32;
            for (batch, indices) in std::mem::take(&mut self.by_batch) {
                let batch = *self.batch_indices.entry(batch).or_insert_with(|| {
                    mesh.batches.push(batch);
                    mesh.batches.len() as u32 - 1
                });
                let start = mesh.indices.len() as u32;
                mesh.indices.extend(indices);
                mesh.runs.push(IndexRun { batch, indices: start..mesh.indices.len() as u32 });
            }
            mesh.part_runs.push(first_run..mesh.runs.len() as u32);
        }
    }

    pub fn finish(mut self, part_count: usize) -> LevelMesh {
        self.finish_parts_before(part_count);
        self.mesh.pages.push(self.page.into());
        self.mesh
    }
}

fn vertices(tile: &Tile) -> impl Iterator<Item = Vertex> {
    // Textures wrap, and small coordinates keep their precision on cards that use half floats.
    let lowest = |axis: usize| tile.corners.iter().map(|corner| corner.uv[axis]).fold(f64::MAX, f64::min);
    let repeats = [0, 1].map(|axis| ((lowest(axis) + 1e-6) / MAX_UV_REPEATS).trunc() * MAX_UV_REPEATS);
    tile.corners.iter().map(move |corner| Vertex {
        position: to_f32(corner.position).into(),
        uv: [0, 1].map(|axis| (corner.uv[axis] - repeats[axis]) as f32),
        colour: corner.colour.extend(1.0).map(|channel| (channel * 255.0).round() as u8).into(),
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::{compile_grid, is_watertight, random_grid, seeded};
    use proptest::prelude::*;

    #[test]
    fn a_level_of_over_65535_vertices_takes_more_pages() {
        let hall = compile_grid("cell 800\nmap\n0");
        assert_eq!(hall.mesh.pages.len(), 2);
        assert!(is_watertight(&hall));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_mesh_has_no_cracks(text in random_grid()) {
            prop_assert!(is_watertight(&compile_grid(&text)));
        }
    }
}
