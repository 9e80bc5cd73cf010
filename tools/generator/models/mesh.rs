//! Joins parts into one list of vertices and triangle strips.

use super::atlas::{self, Chart};
use super::geometry::Vec3;
use super::part::Part;
use super::rig::{Bone, Skeleton};
use crate::noise::smoothstep;

/// How much a model's files give up in order to compress better.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Full,
    /// The skin has coarser colours, and the frames have no normals, which the game ignores.
    Compact,
}

#[derive(Clone, Copy)]
pub struct Corner {
    pub vertex: usize,
    pub texel: [usize; 2],
}

struct Vertex {
    rest: Vec3,
    part: usize,
    /// How much the vertex follows the right-hand bones instead of the left-hand ones, from 0 to 1.
    right_weight: f32,
}

pub struct Mesh {
    pub parts: Vec<Part>,
    pub charts: Vec<Chart>,
    pub skin_size: usize,
    pub encoding: Encoding,
    /// Triangle strips, each starting with a clockwise triangle.
    pub strips: Vec<Vec<Corner>>,
    /// For each part, the vertex at each ring and side of its first copy.
    pub vertex_grids: Vec<Vec<Vec<usize>>>,
    vertices: Vec<Vertex>,
}

impl Mesh {
    pub fn new(parts: Vec<Part>, skin_size: usize) -> Self {
        let charts = atlas::lay_out_charts(&parts, skin_size);
        let mut vertices = Vec::new();
        let mut strips = Vec::new();
        let mut vertex_grids = Vec::new();
        for (index, (part, chart)) in parts.iter().zip(&charts).enumerate() {
            for reflected in [false, true].into_iter().filter(|&it| part.mirrored || !it) {
                for &offset in &part.copy_offsets {
                    let grid = weld(&mut vertices, part, index, offset, reflected);
                    strips.extend((1..grid.len()).map(|ring| strip(&grid, chart, ring, reflected)));
                    if vertex_grids.len() == index {
                        vertex_grids.push(grid);
                    }
                }
            }
        }
        Self { parts, charts, skin_size, encoding: Encoding::Full, strips, vertex_grids, vertices }
    }

    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    pub fn rest_points(&self) -> Vec<Vec3> {
        self.vertices.iter().map(|vertex| vertex.rest).collect()
    }

    pub fn posed(&self, skeleton: &Skeleton) -> Vec<Vec3> {
        self.morphed(skeleton, |_, point| point)
    }

    /// Poses the mesh after `morph` has moved each vertex. It is told the lowest bone of the vertex's part.
    pub fn morphed(&self, skeleton: &Skeleton, morph: impl Fn(Bone, Vec3) -> Vec3) -> Vec<Vec3> {
        let pose = |vertex: &Vertex| {
            let binding = &self.parts[vertex.part].binding;
            binding.deform(morph(binding.0[0].1, vertex.rest), vertex.right_weight, skeleton)
        };
        self.vertices.iter().map(pose).collect()
    }

    /// The triangles, clockwise from outside, without the degenerate ones where a ring has shrunk to a point.
    pub fn triangles(&self) -> Vec<[Corner; 3]> {
        let triples = self.strips.iter().flat_map(|it| it.windows(3).enumerate());
        triples
            .map(|(index, triple)| [triple[index % 2], triple[1 - index % 2], triple[2]])
            .filter(|[a, b, c]| a.vertex != b.vertex && b.vertex != c.vertex && c.vertex != a.vertex)
            .collect()
    }
}

/// Adds one copy of a part's points, sharing those that coincide: each costs 4 bytes a frame.
fn weld(vertices: &mut Vec<Vertex>, shape: &Part, part: usize, offset: Vec3, reflected: bool) -> Vec<Vec<usize>> {
    let first = vertices.len();
    let mut add = |&point: &Vec3| {
        let mut rest = point + offset;
        if reflected {
            rest.y = -rest.y;
        }
        let right_weight = match shape.mirrored {
            true => f32::from(reflected),
            false => smoothstep(2.5, -2.5, rest.y),
        };
        let known = (first..vertices.len()).find(|&index| vertices[index].rest == rest);
        known.unwrap_or_else(|| {
            vertices.push(Vertex { rest, part, right_weight });
            vertices.len() - 1
        })
    };
    let rings = shape.rings.iter();
    rings.map(|it| it.iter().map(&mut add).collect()).collect()
}

/// The triangle strip between a ring and the one before. A reflected strip repeats its first corner, which
/// restores its winding and keeps its diagonals where the shared paint expects them.
fn strip(grid: &[Vec<usize>], chart: &Chart, ring: usize, reflected: bool) -> Vec<Corner> {
    let sides = grid[0].len();
    let corner = |ring: usize, side: usize| Corner {
        vertex: grid[ring][side % sides],
        texel: [chart.columns[side], chart.rows[ring]],
    };
    let pairs = (0..=sides).flat_map(|side| [corner(ring - 1, side), corner(ring, side)]);
    let mut corners: Vec<_> = pairs.collect();
    if reflected {
        corners.insert(0, corners[0]);
    }
    corners
}
