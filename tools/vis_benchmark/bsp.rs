//! As much of a Quake `.bsp` as it takes to add up the faces in its PVS.

use cgmath::{InnerSpace, Vector3};
use std::collections::BTreeSet;

pub type Point = Vector3<f64>;

const SOLID: i32 = -2;
const SKY: i32 = -6;

pub struct Bsp(pub Vec<u8>);

#[derive(Clone, Copy)]
enum Lump {
    Planes = 1,
    Vertices = 3,
    Visibility = 4,
    Nodes = 5,
    Faces = 7,
    Leaves = 10,
    LeafFaces = 11,
    Edges = 12,
    FaceEdges = 13,
    Models = 14,
}

fn int(bytes: &[u8], at: usize) -> i32 {
    i32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]))
}

fn short(bytes: &[u8], at: usize) -> usize {
    usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]))
}

fn float(bytes: &[u8], at: usize) -> f64 {
    f32::from_bits(int(bytes, at) as u32).into()
}

fn point(bytes: &[u8], at: usize) -> Point {
    Point::new(float(bytes, at), float(bytes, at + 4), float(bytes, at + 8))
}

impl Bsp {
    fn lump_from(&self, lump: Lump, offset: usize) -> &[u8] {
        &self.0[int(&self.0, 4 + 8 * lump as usize) as usize + offset..]
    }

    /// Returns `None` inside solid or sky.
    pub fn leaf_at(&self, position: Point) -> Option<usize> {
        let mut child = 0i16;
        while child >= 0 {
            let node = self.lump_from(Lump::Nodes, 24 * child as usize);
            let plane = self.lump_from(Lump::Planes, 20 * int(node, 0) as usize);
            child = short(node, if point(plane, 0).dot(position) >= float(plane, 12) { 4 } else { 6 }) as i16;
        }
        Some(!child as usize).filter(|leaf| ![SOLID, SKY].contains(&int(self.lump_from(Lump::Leaves, 28 * leaf), 0)))
    }

    /// The area of the faces in a leaf's PVS, in square Quake units.
    pub fn visible_area(&self, leaf: usize) -> f64 {
        let count = int(self.lump_from(Lump::Models, 0), 52) as usize;
        let mut code =
            self.lump_from(Lump::Visibility, int(self.lump_from(Lump::Leaves, 28 * leaf), 4) as usize).iter();
        let mut bytes = Vec::new();
        while bytes.len() * 8 < count {
            match code.next() {
                Some(0) => bytes.extend(vec![0; usize::from(*code.next().expect("a run has a length"))]),
                byte => bytes.push(*byte.expect("the set is whole")),
            }
        }
        let leaves = (0..count)
            .filter(|bit| bytes[bit / 8] & 1 << (bit % 8) != 0)
            .map(|bit| self.lump_from(Lump::Leaves, 28 * (bit + 1)));
        let marks = leaves.flat_map(|leaf| short(leaf, 20)..short(leaf, 20) + short(leaf, 22));
        let faces: BTreeSet<_> = marks.map(|mark| short(self.lump_from(Lump::LeafFaces, 2 * mark), 0)).collect();
        faces.into_iter().map(|face| self.face_area(self.lump_from(Lump::Faces, 20 * face))).sum()
    }

    fn face_area(&self, face: &[u8]) -> f64 {
        let corner = |index: usize| {
            let edge = int(self.lump_from(Lump::FaceEdges, 4 * (int(face, 4) as usize + index)), 0);
            let vertex =
                short(self.lump_from(Lump::Edges, 4 * edge.unsigned_abs() as usize), if edge < 0 { 2 } else { 0 });
            point(self.lump_from(Lump::Vertices, 12 * vertex), 0)
        };
        (2..short(face, 8))
            .map(|index| (corner(index - 1) - corner(0)).cross(corner(index) - corner(0)).magnitude() / 2.0)
            .sum()
    }
}
