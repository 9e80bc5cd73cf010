//! Makes the triangles of a level with classic light.
//!
//! Such light needs no other tile, so the tiles are cut anew for each pass and never held all at once.

use super::ProgressTracker;
use super::input::Lattice;
use super::level_polygons::{FragmentView, LevelPolygons};
use super::light::{ClassicLighting, STEPS_PER_POLYGON};
use super::tessellate::{self, EdgeLengths, Tile};
use super::vertex_pages::MeshBuilder;
use crate::world::LevelMesh;
use rayon::prelude::*;

const FRAGMENTS_PER_BATCH: usize = 1024;

pub fn build(
    polygons: &impl LevelPolygons,
    lighting: &ClassicLighting,
    lattice: Lattice,
    progress: &ProgressTracker,
) -> LevelMesh {
    let tiler = Tiler { polygons, lattice, progress };
    let mut edges = EdgeLengths::default();
    tiler.for_each_tile(1, |_, _| {}, |_, _, tile| edges.add(tile));
    let mut welder = edges.welder(lattice);
    tiler.for_each_tile(1, |_, _| {}, |_, _, tile| tile.weld(|position| welder.weld(position)));
    let finish = |fragment: &FragmentView, tile: &mut Tile| {
        tile.weld(|position| welder.find(position).unwrap_or(position));
        tile.add_t_junctions(&welder);
        tile.corners.iter_mut().for_each(|corner| lighting.light_corner(corner, fragment.plane.normal));
    };
    let mut mesh = MeshBuilder::default();
    tiler.for_each_tile(STEPS_PER_POLYGON - 2, finish, |part, material, tile| {
        mesh.add_tile(part, material, tile, |_| None)
    });
    mesh.finish(polygons.part_count())
}

struct Tiler<'a, P> {
    polygons: &'a P,
    lattice: Lattice,
    progress: &'a ProgressTracker,
}

impl<P: LevelPolygons> Tiler<'_, P> {
    /// Calls `prepare` on any thread, and then `visit` in order, with the tile's part and material.
    fn for_each_tile(
        &self,
        steps_per_fragment: usize,
        prepare: impl Fn(&FragmentView, &mut Tile) + Sync,
        mut visit: impl FnMut(usize, u16, &mut Tile),
    ) {
        let prepared_tiles = |(_, fragment): &(usize, FragmentView)| -> Vec<Tile> {
            let pieces = tessellate::subdivide(fragment.corners.to_vec(), fragment.plane.normal, self.lattice);
            let mut tiles: Vec<_> =
                pieces.into_iter().map(|corners| Tile { surface: fragment.surface, corners }).collect();
            tiles.iter_mut().for_each(|tile| prepare(fragment, tile));
            tiles
        };
        let mut fragments = (0..self.polygons.part_count())
            .flat_map(|part| self.polygons.fragments(part).map(move |fragment| (part, fragment)))
            .peekable();
        while fragments.peek().is_some() {
            let batch: Vec<_> = fragments.by_ref().take(FRAGMENTS_PER_BATCH).collect();
            let tiles: Vec<_> = batch.par_iter().map(prepared_tiles).collect();
            for ((part, fragment), mut tiles) in batch.iter().zip(tiles) {
                tiles.iter_mut().for_each(|tile| visit(*part, fragment.material, tile));
            }
            self.progress.advance(steps_per_fragment * batch.len());
        }
    }
}
