//! Cuts the leaves' polygons into small tiles for vertex fog and light, and makes neighbours share
//! every vertex along their common edge, so that no pixel falls between them.

use super::blueprint::{Blueprint, Lattice, MappedCorner};
use super::bsp::Partition;
use super::weld::Welder;
use crate::geometry::polygon::{self, Corner};
use crate::geometry::{DVec3, ON_PLANE, Plane, Side};
use cgmath::{InnerSpace, Zero};

/// Twice the area under which three corners count as a straight line.
const FLAT: f64 = 1e-6;

pub struct Tile {
    pub surface: u32,
    pub corners: Vec<MappedCorner>,
}

/// Each leaf's tiles.
pub fn cut(blueprint: &Blueprint, partition: &Partition) -> Vec<Vec<Tile>> {
    let mut welder = Welder::new(blueprint.lattice);
    let mut leaves = Vec::new();
    for leaf in &partition.leaves {
        let mut tiles = Vec::new();
        for fragment in leaf {
            for mut corners in dice(&fragment.corners, &blueprint.lattice) {
                corners.iter_mut().for_each(|corner| corner.position = welder.weld(corner.position));
                corners.dedup_by_key(|corner| corner.position);
                tiles.push(Tile { surface: fragment.surface, corners });
            }
        }
        leaves.push(tiles);
    }
    for tile in leaves.iter_mut().flatten() {
        tile.corners = with_junctions(&tile.corners, &welder);
    }
    leaves
}

fn dice(corners: &[MappedCorner], lattice: &Lattice) -> Vec<Vec<MappedCorner>> {
    (0..3).fold(vec![corners.to_vec()], |pieces, axis| {
        pieces.into_iter().flat_map(|piece| slice(piece, lattice, axis)).collect()
    })
}

fn slice(mut rest: Vec<MappedCorner>, lattice: &Lattice, axis: usize) -> Vec<Vec<MappedCorner>> {
    let (origin, spacing) = (lattice.origin[axis], lattice.spacing[axis]);
    let lowest = rest.iter().map(|corner| corner.position[axis]).fold(f64::MAX, f64::min);
    let mut normal = DVec3::zero();
    normal[axis] = 1.0;
    let mut slices = Vec::new();
    for step in ((lowest + 2.0 * ON_PLANE - origin) / spacing).ceil() as i64.. {
        let plane = Plane { normal, offset: origin + step as f64 * spacing };
        if polygon::side(&rest, &plane) != Side::Spanning {
            break;
        }
        let [beyond, before] = polygon::split(&rest, &plane);
        slices.push(before);
        rest = beyond;
    }
    slices.push(rest);
    slices
}

fn with_junctions(corners: &[MappedCorner], welder: &Welder) -> Vec<MappedCorner> {
    let mut all = Vec::with_capacity(corners.len());
    for (from, to) in polygon::edges(corners) {
        all.push(*from);
        let junctions = welder.between(from.position, to.position);
        all.extend(junctions.into_iter().map(|(share, position)| MappedCorner { position, ..from.towards(to, share) }));
    }
    all
}

impl Tile {
    /// Triangles that use every corner, even those along a straight edge, and of which none is flat.
    pub fn triangles(&self) -> Vec<[usize; 3]> {
        let position = |corner: usize| self.corners[corner].position;
        let mut left: Vec<usize> = (0..self.corners.len()).collect();
        let mut area = 2.0 * polygon::area_vector(&self.corners).magnitude();
        let mut triangles = Vec::new();
        while left.len() >= 3 {
            let ears = (0..left.len()).map(|at| {
                let ear = [at + left.len() - 1, at, at + 1].map(|index| left[index % left.len()]);
                let [before, tip, after] = ear.map(position);
                (at, ear, (tip - before).cross(after - before).magnitude(), (after - before).magnitude2())
            });
            // An ear that took all the area would strand the corners along its base.
            let usable = ears.filter(|&(_, _, size, _)| size > FLAT && (left.len() == 3 || area - size > FLAT));
            let Some((at, ear, size, _)) = usable.min_by(|a, b| a.3.total_cmp(&b.3)) else { break };
            triangles.push(ear);
            area -= size;
            left.remove(at);
        }
        triangles
    }
}
