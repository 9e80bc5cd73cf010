//! Cuts the leaves' polygons into small tiles for vertex fog and light, and makes neighbours share
//! every vertex along their common edge, so that no pixel falls between them.

use super::input::{Lattice, LevelSurface, SurfaceCorner};
use super::partition::Fragment;
use super::weld::Welder;
use crate::geometry::polygon::{self, PolygonCorner};
use crate::geometry::{DVec3, Plane};
use cgmath::{InnerSpace, Zero};
use rayon::prelude::*;

/// Twice the area under which three corners count as a straight line.
const DEGENERATE_AREA: f64 = 1e-6;
/// No cut is made that would leave less than this fraction of the lattice's spacing.
pub const MIN_SLICE_FRACTION: f64 = 0.2;

/// A fragment no larger than a square of the lattice.
pub type Tile = Fragment;

pub fn tiles_of(fragments: &[Fragment], surfaces: &[LevelSurface], lattice: Lattice) -> Vec<Tile> {
    let tiles = |&Fragment { surface, ref corners }: &Fragment| {
        subdivide(corners.clone(), surfaces[surface as usize].plane.normal, lattice)
            .into_iter()
            .map(move |corners| Tile { surface, corners })
    };
    fragments.iter().flat_map(tiles).collect()
}

pub fn fix_t_junctions(parts: &mut [Vec<Tile>], lattice: Lattice) {
    let mut edges = EdgeLengths::default();
    parts.iter().flatten().for_each(|tile| edges.add(tile));
    let mut welder = edges.welder(lattice);
    parts.iter_mut().flatten().for_each(|tile| tile.weld(|position| welder.weld(position)));
    parts.par_iter_mut().for_each(|tiles| {
        tiles.retain(|tile| !tile.corners.is_empty());
        tiles.iter_mut().for_each(|tile| tile.add_t_junctions(&welder));
    });
}

/// The number and the total length of the tiles' edges, which decide the size of the welder's buckets.
#[derive(Default)]
pub struct EdgeLengths {
    count: f64,
    total: f64,
}

impl EdgeLengths {
    pub fn add(&mut self, tile: &Tile) {
        for (from, to) in polygon::edges(&tile.corners) {
            self.count += 1.0;
            self.total += (to.position - from.position).magnitude();
        }
    }

    pub fn welder(&self, lattice: Lattice) -> Welder {
        // A fine mesh would put thousands of points in each of the lattice's cubes.
        let max_bucket_size = (4.0 * self.total / self.count.max(1.0)).max(0.02);
        Welder::new(Lattice { spacing: lattice.spacing.map(|spacing| spacing.min(max_bucket_size)), ..lattice })
    }
}

/// The axis that a surface is nearest to facing.
pub fn dominant_axis(normal: DVec3) -> usize {
    (0..3).fold(0, |main, axis| if normal[axis].abs() > normal[main].abs() + 1e-6 { axis } else { main })
}

pub fn subdivide(corners: Vec<SurfaceCorner>, normal: DVec3, lattice: Lattice) -> Vec<Vec<SurfaceCorner>> {
    let main = dominant_axis(normal);
    slice(corners, lattice, (main + 1) % 3)
        .into_iter()
        .flat_map(|strip| slice(strip, lattice, (main + 2) % 3))
        .collect()
}

fn slice(mut rest: Vec<SurfaceCorner>, lattice: Lattice, axis: usize) -> Vec<Vec<SurfaceCorner>> {
    let origin = lattice.origin[axis];
    let spacing = lattice.spacing[axis];
    let steps = || rest.iter().map(|corner| (corner.position[axis] - origin) / spacing);
    let first = steps().fold(f64::MAX, f64::min) + MIN_SLICE_FRACTION;
    let last = steps().fold(f64::MIN, f64::max) - MIN_SLICE_FRACTION;
    let mut normal = DVec3::zero();
    normal[axis] = 1.0;
    let mut slices = Vec::new();
    for step in first.ceil() as i64..=last.floor() as i64 {
        let [beyond, before] = polygon::split(&rest, &Plane { normal, offset: origin + step as f64 * spacing });
        slices.push(before);
        rest = beyond;
    }
    slices.push(rest);
    slices
}

impl Tile {
    /// Moves each corner to its `welded` position. A tile that collapses is left with no corners.
    pub fn weld(&mut self, mut welded: impl FnMut(DVec3) -> DVec3) {
        let corners = &mut self.corners;
        corners.iter_mut().for_each(|corner| corner.position = welded(corner.position));
        corners.dedup_by_key(|corner| corner.position);
        if corners.len() > 1 && corners[0].position == corners[corners.len() - 1].position {
            corners.pop();
        }
        if corners.len() < 3 {
            corners.clear();
        }
    }

    pub fn add_t_junctions(&mut self, welder: &Welder) {
        let mut all = Vec::with_capacity(self.corners.len());
        for (from, to) in polygon::edges(&self.corners) {
            all.push(*from);
            let junctions = welder.points_on_edge(from.position, to.position);
            all.extend(
                junctions
                    .into_iter()
                    .map(|(fraction, position)| SurfaceCorner { position, ..from.interpolate(to, fraction) }),
            );
        }
        self.corners = all;
    }

    /// Triangles that use every corner, even those along a straight edge, and of which none is flat.
    pub fn triangles(&self) -> Vec<[usize; 3]> {
        let position = |corner: usize| self.corners[corner].position;
        let mut remaining: Vec<usize> = (0..self.corners.len()).collect();
        let mut area = 2.0 * polygon::area(&self.corners);
        let mut triangles = Vec::new();
        while remaining.len() >= 3 {
            let ears = (0..remaining.len()).map(|at| {
                let ear = [at + remaining.len() - 1, at, at + 1].map(|index| remaining[index % remaining.len()]);
                let [before, tip, after] = ear.map(position);
                (at, ear, (tip - before).cross(after - before).magnitude(), (after - before).magnitude2())
            });
            // An ear that took all the area would strand the corners along its base.
            let usable = ears.filter(|&(_, _, size, _)| {
                size > DEGENERATE_AREA && (remaining.len() == 3 || area - size > DEGENERATE_AREA)
            });
            let Some((at, ear, size, _)) = usable.min_by(|a, b| a.3.total_cmp(&b.3)) else { break };
            triangles.push(ear);
            area -= size;
            remaining.remove(at);
        }
        triangles
    }
}
