//! Convex brushes with integer corners.

use super::bounds::{Axis, Bounds, Point, Side};
use super::texture::{Texture, TextureSet};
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
    fn points_to_write(&self) -> [Point; 3] {
        let Some(axis) = (0..3).find(|axis| self.normal[(axis + 1) % 3] == 0 && self.normal[(axis + 2) % 3] == 0)
        else {
            return self.points;
        };
        let ones = if self.normal[axis] > 0 { [1, 0, 2] } else { [2, 0, 1] };
        ones.map(|one| from_fn(|i| if i == axis { self.points[0][axis] } else { (i == (axis + one) % 3).into() }))
    }

    /// The distance from the face's plane, times the normal's length. Positive outside.
    pub fn signed_distance(&self, point: Point) -> i64 {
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
    pub fn hull(corners: &[Point], textures: impl Into<TextureSet>) -> Self {
        let textures = textures.into();
        let count = corners.len();
        let mut faces = Vec::<Face>::new();
        let triples =
            (0..count).flat_map(|a| (0..a).flat_map(move |b| (0..b).flat_map(move |c| [[a, b, c], [c, b, a]])));
        for points in triples.map(|triple| triple.map(|corner| corners[corner])) {
            let [u, v]: [[i64; 3]; 2] = [0, 2].map(|end| from_fn(|axis| (points[end][axis] - points[1][axis]).into()));
            let normal = from_fn(|axis| u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3]);
            let face = Face { points, normal, texture: textures.facing(normal) };
            let is_known = |known: &Face| points.iter().all(|&point| known.signed_distance(point) == 0);
            if normal != [0; 3]
                && corners.iter().all(|&point| face.signed_distance(point) <= 0)
                && !faces.iter().any(is_known)
            {
                faces.push(face);
            }
        }
        assert!(faces.len() >= 4, "a brush is flat: {corners:?}");
        Self { corners: corners.to_vec(), faces }
    }

    pub fn block(bounds: Bounds, textures: impl Into<TextureSet>) -> Self {
        Self::hull(&bounds.corners(), textures)
    }

    /// A wedge that rises towards `up`.
    pub fn ramp(bounds: Bounds, up: Side, textures: impl Into<TextureSet>) -> Self {
        let base = bounds.with_z(bounds.bottom()..bounds.bottom());
        Self::loft(base, bounds.side_slab(up, 0), textures)
    }

    /// Joins two boxes, which may be flat: a pyramid, a buttress, a hipped roof.
    pub fn loft(one: Bounds, other: Bounds, textures: impl Into<TextureSet>) -> Self {
        let mut corners = [one.corners(), other.corners()].concat();
        corners.sort_unstable();
        corners.dedup();
        Self::hull(&corners, textures)
    }

    /// An outline on the ground, extruded upwards.
    pub fn prism(outline: &[[i32; 2]], [bottom, top]: [i32; 2], textures: impl Into<TextureSet>) -> Self {
        Self::hull(&outline.iter().flat_map(|&[x, y]| [[x, y, bottom], [x, y, top]]).collect::<Vec<_>>(), textures)
    }

    /// An upright outline, of positions on `axis` and heights, extruded over `across`.
    pub fn upright_prism(axis: Axis, outline: &[[i32; 2]], across: [i32; 2], textures: impl Into<TextureSet>) -> Self {
        let corners = outline.iter().flat_map(|&[along, z]| across.map(|across| axis.point(along, across, z)));
        Self::hull(&corners.collect::<Vec<_>>(), textures)
    }

    /// A rod or cone with a radius at each end, measured to its flat sides. The ends are square to the nearest axis.
    pub fn rod(ends: [(Point, i32); 2], sides: i32, textures: impl Into<TextureSet>) -> Self {
        let axis = (0..3).max_by_key(|&axis| (ends[0].0[axis] - ends[1].0[axis]).abs()).unwrap_or(2);
        let corners = ends.into_iter().flat_map(|(centre, radius)| {
            regular_polygon(radius, sides).map(move |[u, v]| {
                let mut corner = centre;
                corner[(axis + 1) % 3] += u;
                corner[(axis + 2) % 3] += v;
                corner
            })
        });
        Self::hull(&corners.collect::<Vec<_>>(), textures)
    }

    /// Gives one side another texture.
    pub fn with_face(mut self, side: Side, texture: Texture) -> Self {
        let direction = side.step([0; 3], 1, 0).map(i64::from);
        let faces = self.faces.iter_mut().filter(|face| face.normal.map(i64::signum) == direction);
        faces.for_each(|face| face.texture = texture);
        self
    }
}

/// The corners of a regular polygon whose sides are `radius` from its middle.
pub fn regular_polygon(radius: i32, sides: i32) -> impl Iterator<Item = [i32; 2]> {
    let step = TAU / f64::from(sides);
    let outer_radius = f64::from(radius) / libm::cos(step / 2.0);
    (0..sides).map(move |corner| {
        let (sine, cosine) = libm::sincos(step * (f64::from(corner) + 0.5));
        [cosine, sine].map(|fraction| (fraction * outer_radius).round() as i32)
    })
}

impl fmt::Display for Brush {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{{")?;
        for face in &self.faces {
            for [x, y, z] in face.points_to_write() {
                write!(out, "( {x} {y} {z} ) ")?;
            }
            let corners: Vec<_> =
                self.corners.iter().copied().filter(|&corner| face.signed_distance(corner) == 0).collect();
            writeln!(out, "{}", face.texture.mapping(face.normal, &corners))?;
        }
        writeln!(out, "}}")
    }
}
