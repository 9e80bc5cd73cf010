//! Packs the tiles' vertices into pages that 16-bit indices can reach.

use super::input::{LevelSurface, SurfaceCorner};
use super::light::{LitTiles, VertexDetail};
use super::tessellate::Tile;
use crate::geometry::{Vertex, to_f32};
use crate::world::mesh::{BatchKey, IndexRun};
use crate::world::{LevelMesh, StyledLight};
use std::collections::{BTreeMap, HashMap};

/// Index 65535 restarts a strip on some drivers, so it is left unused.
const MAX_PAGE_VERTICES: usize = u16::MAX as usize;
/// Tiles within this many repeats of a texture can share their vertices.
const MAX_UV_REPEATS: f64 = 4.0;

pub fn pack(surfaces: &[LevelSurface], LitTiles { parts, details }: &LitTiles) -> LevelMesh {
    let mut mesh = LevelMesh::default();
    let mut page = Vec::new();
    let mut on_page: HashMap<([u32; 6], &[_]), u16> = HashMap::new();
    let mut batch_indices: HashMap<BatchKey, u32> = HashMap::new();
    for tiles in parts {
        let mut by_batch: BTreeMap<BatchKey, Vec<u16>> = BTreeMap::new();
        for tile in tiles {
            if page.len() + tile.corners.len() > MAX_PAGE_VERTICES {
                mesh.pages.push(std::mem::take(&mut page).into());
                on_page.clear();
            }
            let page_index = mesh.pages.len();
            let add_vertex = |(vertex, corner): (Vertex, &SurfaceCorner)| {
                let detail = details.get(&VertexDetail::key(tile.surface, corner.position));
                let vertex = Vertex { colour: detail.map_or(vertex.colour, |detail| detail.colour), ..vertex };
                let styles = detail.map_or(&[][..], |detail| &detail.styles);
                *on_page.entry((bytemuck::cast(vertex), styles)).or_insert_with(|| {
                    let at = |&(style, light)| StyledLight {
                        page: page_index as u16,
                        vertex: page.len() as u16,
                        style,
                        light,
                    };
                    mesh.styled_lights.extend(styles.iter().map(at));
                    page.push(vertex);
                    page.len() as u16 - 1
                })
            };
            let vertex_indices: Vec<u16> = vertices(tile).zip(&tile.corners).map(add_vertex).collect();
            let batch = BatchKey { page: page_index as u16, material: surfaces[tile.surface as usize].material };
            by_batch
                .entry(batch)
                .or_default()
                .extend(tile.triangles().iter().flatten().map(|&corner| vertex_indices[corner]));
        }
        let first_run = mesh.runs.len() as u32;
        for (batch, indices) in by_batch {
            let batch = *batch_indices.entry(batch).or_insert_with(|| {
                mesh.batches.push(batch);
                mesh.batches.len() as u32 - 1
            });
            let start = mesh.indices.len() as u32;
            mesh.indices.extend(indices);
            mesh.runs.push(IndexRun { batch, indices: start..mesh.indices.len() as u32 });
        }
        mesh.part_runs.push(first_run..mesh.runs.len() as u32);
    }
    mesh.pages.push(page.into());
    mesh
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
