//! Convex brushes with integer corners.

use super::space::{Axis, Bounds, Point, Side};
use super::texture::{Skin, Texture};
use std::array::from_fn;
use std::f64::consts::TAU;
use std::fmt;

#[derive(Clone)]
pub(super) struct Face {
    /// Three points on the face's plane, clockwise as seen from outside.
    points: [Point; 3],
    pub normal: [i64; 3],
    pub texture: Texture,
}

impl Face {
    /// The points to write. An axis-aligned face is written with zeros and ones, which makes a map a fifth smaller.
    fn briefest_points(&self) -> [Point; 3] {
        let Some(axis) = (0..3).find(|axis| self.normal[(axis + 1) % 3] == 0 && self.normal[(axis + 2) % 3] == 0)
        else {
            return self.points;
        };
        let ones = if self.normal[axis] > 0 { [1, 0, 2] } else { [2, 0, 1] };
        ones.map(|one| from_fn(|i| if i == axis { self.points[0][axis] } else { (i == (axis + one) % 3).into() }))
    }

    /// The distance from the face's plane, times the normal's length. Positive outside.
    pub fn height_of(&self, point: Point) -> i64 {
        (0..3).map(|axis| self.normal[axis] * i64::from(point[axis] - self.points[0][axis])).sum()
    }
}

#[derive(Clone)]
pub struct Brush {
    pub(super) corners: Vec<Point>,
    pub(super) faces: Vec<Face>,
}

impl Brush {
    /// The convex hull of the points.
    pub fn hull(corners: &[Point], skin: impl Into<Skin>) -> Self {
        let skin = skin.into();
        let count = corners.len();
        let mut faces = Vec::<Face>::new();
        let triples =
            (0..count).flat_map(|a| (0..a).flat_map(move |b| (0..b).flat_map(move |c| [[a, b, c], [c, b, a]])));
        for points in triples.map(|triple| triple.map(|corner| corners[corner])) {
            let [u, v]: [[i64; 3]; 2] = [0, 2].map(|end| from_fn(|axis| (points[end][axis] - points[1][axis]).into()));
            let normal = from_fn(|axis| u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3]);
            let face = Face { points, normal, texture: skin.facing(normal) };
            let is_known = |known: &Face| points.iter().all(|&point| known.height_of(point) == 0);
            if normal != [0; 3]
                && corners.iter().all(|&point| face.height_of(point) <= 0)
                && !faces.iter().any(is_known)
            {
                faces.push(face);
            }
        }
        assert!(faces.len() >= 4, "a brush is flat: {corners:?}");
        Self { corners: corners.to_vec(), faces }
    }

    pub fn block(bounds: Bounds, skin: impl Into<Skin>) -> Self {
        Self::hull(&bounds.corners(), skin)
    }

    /// A wedge that rises towards `up`.
    pub fn ramp(bounds: Bounds, up: Side, skin: impl Into<Skin>) -> Self {
        let base = bounds.with_z(bounds.bottom()..bounds.bottom());
        Self::between(base, bounds.rim(up, 0), skin)
    }

    /// Joins two boxes, which may be flat: a pyramid, a buttress, a hipped roof.
    pub fn between(one: Bounds, other: Bounds, skin: impl Into<Skin>) -> Self {
        let mut corners = [one.corners(), other.corners()].concat();
        corners.sort_unstable();
        corners.dedup();
        Self::hull(&corners, skin)
    }

    /// An outline on the ground, extruded upwards.
    pub fn prism(outline: &[[i32; 2]], [bottom, top]: [i32; 2], skin: impl Into<Skin>) -> Self {
        Self::hull(&outline.iter().flat_map(|&[x, y]| [[x, y, bottom], [x, y, top]]).collect::<Vec<_>>(), skin)
    }

    /// An upright outline, of positions on `axis` and heights, extruded over `across`.
    pub fn profile(axis: Axis, outline: &[[i32; 2]], across: [i32; 2], skin: impl Into<Skin>) -> Self {
        let corners = outline.iter().flat_map(|&[along, z]| across.map(|across| axis.point(along, across, z)));
        Self::hull(&corners.collect::<Vec<_>>(), skin)
    }

    /// A rod or cone with a radius at each end, measured to its flat sides. The ends are square to the nearest axis.
    pub fn rod(ends: [(Point, i32); 2], sides: i32, skin: impl Into<Skin>) -> Self {
        let axis = (0..3).max_by_key(|&axis| (ends[0].0[axis] - ends[1].0[axis]).abs()).unwrap_or(2);
        let corners = ends.into_iter().flat_map(|(centre, radius)| {
            ring(radius, sides).map(move |[u, v]| {
                let mut corner = centre;
                corner[(axis + 1) % 3] += u;
                corner[(axis + 2) % 3] += v;
                corner
            })
        });
        Self::hull(&corners.collect::<Vec<_>>(), skin)
    }

    /// Gives one side another texture.
    pub fn faced(mut self, side: Side, texture: Texture) -> Self {
        let way = side.step([0; 3], 1, 0).map(i64::from);
        let faces = self.faces.iter_mut().filter(|face| face.normal.map(i64::signum) == way);
        faces.for_each(|face| face.texture = texture);
        self
    }
}

/// The corners of a regular polygon whose sides are `radius` from its middle.
pub fn ring(radius: i32, sides: i32) -> impl Iterator<Item = [i32; 2]> {
    let turn = TAU / f64::from(sides);
    let reach = f64::from(radius) / libm::cos(turn / 2.0);
    (0..sides).map(move |corner| {
        let (sine, cosine) = libm::sincos(turn * (f64::from(corner) + 0.5));
        [cosine, sine].map(|share| (share * reach).round() as i32)
    })
}

impl fmt::Display for Brush {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{{")?;
        for face in &self.faces {
            for [x, y, z] in face.briefest_points() {
                write!(out, "( {x} {y} {z} ) ")?;
            }
            let corners: Vec<_> = self.corners.iter().copied().filter(|&corner| face.height_of(corner) == 0).collect();
            writeln!(out, "{}", face.texture.mapping(face.normal, &corners))?;
        }
        writeln!(out, "}}")
    }
}
