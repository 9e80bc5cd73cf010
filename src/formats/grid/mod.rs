//! A grid level (W1). `docs/making-levels.md` describes the text.

mod parse;

pub use parse::parse;

use crate::geometry::DVec3;

pub const TEXTURE_COUNT: u8 = 25; // W2
pub const CHARACTER_COUNT: u8 = 5; // M7
pub const CLASSIC_AMBIENT: [u8; 3] = [0xF0; 3]; // D5

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub cell_side: f64,
    pub height: f64,
    pub columns: usize,
    pub rows: usize,
    /// The cells row by row, from the north-west.
    pub cells: Vec<Cell>,
    pub has_fog: bool,
    pub ambient: [u8; 3],
    pub lights: Vec<PointLight>,
    pub player: StartPoint,
    pub enemies: Vec<EnemyStart>,
    /// The campaign's items, each with the class name that a map would give it.
    pub items: Vec<(&'static str, StartPoint)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub block: BlockShape,
    pub wall: u8,
    /// The wall's texture above the first square.
    pub upper: u8,
    pub floor: u8,
    pub ceiling: u8,
}

/// A diagonal block is named for the direction that its wall faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockShape {
    Free = 0,
    Solid = 1,
    NorthEast = 2,
    NorthWest = 3,
    SouthEast = 4,
    SouthWest = 5,
}

impl BlockShape {
    /// The signs, along X and Z, of the direction that a diagonal wall faces.
    pub fn facing(self) -> Option<[i8; 2]> {
        match self {
            BlockShape::Free | BlockShape::Solid => None,
            BlockShape::NorthEast => Some([1, 1]),
            BlockShape::NorthWest => Some([-1, 1]),
            BlockShape::SouthEast => Some([1, -1]),
            BlockShape::SouthWest => Some([-1, -1]),
        }
    }

    /// Whether there is air just inside the cell, in this direction from its centre.
    pub fn is_open_towards(self, x: f64, z: f64) -> bool {
        match self.facing() {
            Some([east, north]) => f64::from(east) * x + f64::from(north) * z > 0.0,
            None => self == BlockShape::Free,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StartPoint {
    pub x: f32,
    /// The height of the floor.
    pub y: f32,
    pub z: f32,
    pub yaw: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemyStart {
    /// The character's index from 0. The file counts from 1.
    pub character: u8,
    pub start: StartPoint,
}

/// Direct3D's point light (D5).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointLight {
    pub position: DVec3,
    pub range: f64,
    pub colour: [u8; 3],
    /// The constant, linear and square terms.
    pub attenuation: [f64; 3],
}

impl Grid {
    pub fn cell(&self, column: isize, row: isize) -> Option<&Cell> {
        let column = usize::try_from(column).ok().filter(|&column| column < self.columns)?;
        let row = usize::try_from(row).ok().filter(|&row| row < self.rows)?;
        Some(&self.cells[row * self.columns + column])
    }

    /// The world X and Z of a position counted in cells from the north-west corner.
    pub fn to_world(&self, column: f64, row: f64) -> [f64; 2] {
        [(column - self.columns as f64 / 2.0) * self.cell_side, (self.rows as f64 / 2.0 - row) * self.cell_side]
    }

    /// Whether a point is in the air, and not even on a wall.
    pub fn is_open(&self, x: f64, z: f64) -> bool {
        const NUDGE: f64 = 1e-4;
        [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].iter().all(|[dx, dz]| {
            let column = x / self.cell_side + self.columns as f64 / 2.0 + dx * NUDGE;
            let row = self.rows as f64 / 2.0 - z / self.cell_side + dz * NUDGE;
            self.cell(column.floor() as isize, row.floor() as isize)
                .is_some_and(|cell| cell.block.is_open_towards(column.fract() - 0.5, 0.5 - row.fract()))
        })
    }
}
