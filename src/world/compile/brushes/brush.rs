//! A convex brush, its sides, and its role in the level.

use crate::geometry::{Bounds, DVec3, MAX_COORDINATE, Plane, polygon};
use crate::world::Contents;
use crate::world::compile::input::SurfaceCorner;
use crate::world::compile::planes::{PlaneId, PlanePool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrushRole {
    /// A brush that seals the level and blocks the PVS.
    Structural,
    /// An opaque brush that is left out of the portal graph.
    Detail,
    /// A brush that hides nothing behind it. If it has no contents, bodies pass through it.
    SeeThrough(Option<Contents>),
    Hint,
}

impl BrushRole {
    pub fn is_opaque(self) -> bool {
        matches!(self, BrushRole::Structural | BrushRole::Detail)
    }

    pub fn is_liquid(self) -> bool {
        matches!(self, BrushRole::SeeThrough(Some(Contents::Water | Contents::Slime | Contents::Lava)))
    }

    pub fn contents(self) -> Option<Contents> {
        match self {
            BrushRole::Structural | BrushRole::Detail => Some(Contents::Opaque),
            BrushRole::SeeThrough(contents) => contents,
            BrushRole::Hint => None,
        }
    }
}

#[derive(Clone)]
pub struct Brush {
    pub sides: Vec<BrushSide>,
    pub role: BrushRole,
    pub model: Option<u32>,
    pub bounds: Bounds,
    /// With `None`, the brush casts a shadow if it is opaque and belongs to no model.
    pub casts_shadow: Option<bool>,
    /// An index into the options by which the level's surfaces are lit.
    pub options: u16,
}

#[derive(Clone)]
pub struct BrushSide {
    pub plane: PlaneId,
    pub corners: Vec<SurfaceCorner>,
    /// The material's index, or `None` if the side is not drawn.
    pub material: Option<u16>,
    /// A hash of the texture mapping, the minimum light and the options. Sides merge only if it is equal.
    pub appearance_hash: u64,
    pub is_hint: bool,
}

impl Brush {
    /// The box by which the brush is searched for, with room for rounding.
    pub fn padded_bounds(&self) -> Bounds {
        self.bounds.expanded(0.01)
    }

    /// How far inside the brush a point is. The result is negative for a point outside.
    pub fn depth_of(&self, point: DVec3, planes: &PlanePool) -> f64 {
        self.sides.iter().map(|side| -planes.get(side.plane).distance(point)).fold(f64::MAX, f64::min)
    }

    /// Each plane's polygon, or `None` for a plane that does not touch the brush.
    pub fn polygons(planes: &[Plane<f64>]) -> Result<Vec<Option<Vec<DVec3>>>, &'static str> {
        let polygon_of = |(index, plane): (usize, &Plane<f64>)| {
            let others =
                planes.iter().enumerate().filter(|&(other, same)| other != index && (same != plane || other < index));
            let square = polygon::square_on_plane(plane, cgmath::Zero::zero(), 4.0 * MAX_COORDINATE);
            others
                .map(|(_, other)| other.flipped())
                .try_fold(square, |corners, inwards| polygon::clip(corners, &inwards))
        };
        let polygons: Vec<_> = planes.iter().enumerate().map(polygon_of).collect();
        let mut corners = polygons.iter().flatten().flatten();
        if corners.any(|corner| (0..3).any(|axis| corner[axis].abs() > MAX_COORDINATE)) {
            Err("it is open on one side, or too far away")
        } else if polygons.iter().flatten().count() < 4 {
            Err("its faces enclose nothing")
        } else {
            Ok(polygons)
        }
    }
}
