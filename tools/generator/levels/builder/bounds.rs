//! Points, boxes and directions.

use std::array::from_fn;
use std::ops::Range;

pub type Point = [i32; 3];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }

    pub fn point(self, along: i32, across: i32, z: i32) -> Point {
        if self == Self::X { [along, across, z] } else { [across, along, z] }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    East,
    North,
    West,
    South,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    pub fn angle(self) -> i32 {
        90 * self as i32
    }

    pub fn axis(self) -> Axis {
        if matches!(self, Self::East | Self::West) { Axis::X } else { Axis::Y }
    }

    pub fn sign(self) -> i32 {
        if matches!(self, Self::East | Self::North) { 1 } else { -1 }
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// `point`, moved `distance` towards this side and `rise` up.
    pub fn step(self, point: Point, distance: i32, rise: i32) -> Point {
        let by = self.axis().point(self.sign() * distance, 0, rise);
        from_fn(|axis| point[axis] + by[axis])
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

pub const fn aabb(x: Range<i32>, y: Range<i32>, z: Range<i32>) -> Bounds {
    Bounds { min: [x.start, y.start, z.start], max: [x.end, y.end, z.end] }
}

/// A box that sticks out of a wall towards `facing`. `foot` is on the wall, at the middle of its lower edge.
pub fn on_wall(foot: Point, facing: Side, width: i32, height: i32, depth: i32) -> Bounds {
    let sideways = Side::ALL[(facing as usize + 1) % 4];
    Bounds::from_points(&[
        sideways.step(foot, -width / 2, 0),
        facing.step(sideways.step(foot, width / 2, 0), depth, height),
    ])
}

impl Bounds {
    pub fn from_points(points: &[Point]) -> Self {
        let along = |axis: usize| points.iter().map(move |point| point[axis]);
        Self {
            min: from_fn(|axis| along(axis).min().unwrap_or(0)),
            max: from_fn(|axis| along(axis).max().unwrap_or(0)),
        }
    }

    /// A square box with `foot` at the middle of its base.
    pub fn from_base_centre([x, y, z]: Point, width: i32, height: i32) -> Self {
        aabb(x - width / 2..x + width / 2, y - width / 2..y + width / 2, z..z + height)
    }

    pub fn span(self, axis: Axis) -> Range<i32> {
        self.min[axis as usize]..self.max[axis as usize]
    }

    pub fn length(self, axis: Axis) -> i32 {
        self.max[axis as usize] - self.min[axis as usize]
    }

    pub fn bottom(self) -> i32 {
        self.min[2]
    }

    pub fn top(self) -> i32 {
        self.max[2]
    }

    pub fn height(self) -> i32 {
        self.top() - self.bottom()
    }

    /// The middle of the box's base.
    pub fn base_centre(self) -> Point {
        [self.min[0].midpoint(self.max[0]), self.min[1].midpoint(self.max[1]), self.bottom()]
    }

    /// The coordinate of one of the box's sides, on that side's axis.
    pub fn side_coordinate(self, side: Side) -> i32 {
        (if side.sign() > 0 { self.max } else { self.min })[side.axis() as usize]
    }

    pub fn with_span(mut self, axis: Axis, span: Range<i32>) -> Self {
        self.min[axis as usize] = span.start.min(span.end);
        self.max[axis as usize] = span.start.max(span.end);
        self
    }

    pub fn with_z(self, z: Range<i32>) -> Self {
        aabb(self.span(Axis::X), self.span(Axis::Y), z)
    }

    /// The box, extended at both ends of one axis.
    pub fn stretched(self, axis: Axis, by: i32) -> Self {
        self.with_span(axis, self.span(axis).start - by..self.span(axis).end + by)
    }

    /// The box, extended on all four sides but not in height.
    pub fn grown(self, by: i32) -> Self {
        self.stretched(Axis::X, by).stretched(Axis::Y, by)
    }

    pub fn translated(self, by: Point) -> Self {
        Self { min: from_fn(|axis| self.min[axis] + by[axis]), max: from_fn(|axis| self.max[axis] + by[axis]) }
    }

    /// The slab along one side: inside the box, or outside it if `depth` is negative.
    pub fn side_slab(self, side: Side, depth: i32) -> Self {
        self.with_span(side.axis(), self.side_coordinate(side)..self.side_coordinate(side) - side.sign() * depth)
    }

    pub fn corners(self) -> [Point; 8] {
        from_fn(|corner| from_fn(|axis| if corner >> axis & 1 == 0 { self.min[axis] } else { self.max[axis] }))
    }

    /// A point on the box's surface counts as inside.
    pub fn contains(self, point: Point) -> bool {
        (0..3).all(|axis| (self.min[axis]..=self.max[axis]).contains(&point[axis]))
    }
}
