//! A grid's polygons, in twelve bytes each. Cells repeat a few outlines, so a polygon only names its cell and its outline.

use super::input::{LevelSurface, SurfaceCorner};
use crate::formats::grid::Grid;
use crate::geometry::{DVec3, Plane};
use cgmath::{Vector2, vec3};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
pub struct CellCorner {
    /// The steps east and south from the cell's north-west corner, each 0 or 1.
    pub steps: [isize; 2],
    pub y: f64,
    pub uv: Vector2<f64>,
}

#[derive(Clone, Copy)]
pub struct GridFace {
    column: u16,
    row: u16,
    outline: u16,
    pub material: u16,
    /// An index into the planes.
    pub plane: u32,
}

pub struct GridFaces {
    pub list: Vec<GridFace>,
    /// The faces' planes. Two that differ in any bit are kept apart.
    pub planes: Vec<Plane<f64>>,
    plane_indices: HashMap<[u64; 4], u32>,
    outlines: Vec<Vec<CellCorner>>,
    /// The X of each column's west edge and the Z of each row's north edge, and then those of the far edges.
    column_xs: Vec<f64>,
    row_zs: Vec<f64>,
}

impl GridFaces {
    pub fn new(grid: &Grid) -> Self {
        Self {
            list: Vec::new(),
            planes: Vec::new(),
            plane_indices: HashMap::new(),
            outlines: Vec::new(),
            column_xs: (0..=grid.columns).map(|column| grid.to_world(column as f64, 0.0)[0]).collect(),
            row_zs: (0..=grid.rows).map(|row| grid.to_world(0.0, row as f64)[1]).collect(),
        }
    }

    pub fn add(&mut self, [column, row]: [isize; 2], outline: Vec<CellCorner>, material: u8) {
        let outline = self.outlines.iter().position(|known| *known == outline).unwrap_or_else(|| {
            self.outlines.push(outline);
            self.outlines.len() - 1
        });
        let face = GridFace {
            column: column as u16,
            row: row as u16,
            outline: outline as u16,
            material: material.into(),
            plane: 0,
        };
        let plane @ Plane { normal, offset } = LevelSurface::new(self.corners(face), face.material).plane;
        let key = [normal.x, normal.y, normal.z, offset].map(f64::to_bits);
        let plane = *self.plane_indices.entry(key).or_insert_with(|| {
            self.planes.push(plane);
            self.planes.len() as u32 - 1
        });
        self.list.push(GridFace { plane, ..face });
    }

    #[inline(always)]
    fn position(&self, face: GridFace, &CellCorner { steps: [east, south], y, .. }: &CellCorner) -> DVec3 {
        vec3(
            self.column_xs[usize::from(face.column) + east as usize],
            y,
            self.row_zs[usize::from(face.row) + south as usize],
        )
    }

    pub fn corners(&self, face: GridFace) -> Vec<SurfaceCorner> {
        let outline = self.outlines[usize::from(face.outline)].iter();
        outline.map(|corner| SurfaceCorner::white(self.position(face, corner), corner.uv)).collect()
    }

    /// The corners' positions, with no allocation. A triangle's last corner comes twice.
    #[inline(always)]
    pub fn padded_positions(&self, face: GridFace) -> [DVec3; 4] {
        let outline = &self.outlines[usize::from(face.outline)];
        let position = |index: usize| self.position(face, &outline[index]);
        [position(0), position(1), position(2), position(outline.len() - 1)]
    }

    pub fn plane(&self, face: GridFace) -> Plane<f64> {
        self.planes[face.plane as usize]
    }

    pub fn surface(&self, face: GridFace) -> LevelSurface {
        LevelSurface { corners: self.corners(face), plane: self.plane(face), material: face.material, options: 0 }
    }

    pub fn surfaces(&self) -> impl Iterator<Item = LevelSurface> {
        self.list.iter().map(|&face| self.surface(face))
    }
}
