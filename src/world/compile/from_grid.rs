//! A grid's floors, ceilings and walls (W1). A texture is one cell wide and as tall as it is wide.

use super::grid_faces::{CellCorner, GridFaces};
use super::input::{CLASSIC_SPACING, CompileInput, Lattice, MAX_TILES, SourceGeometry};
use super::light::ClassicLighting;
use crate::formats::grid::{BlockShape, Cell, Grid, StartPoint};
use crate::formats::map::Properties;
use crate::geometry::polygon;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::world::{Atmosphere, Entity, LevelInfo, Material, SourceFormat};
use cgmath::{vec2, vec3};

/// A cell's corners, clockwise from the north-west, in steps east and south.
const CORNERS: [[isize; 2]; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

impl CompileInput {
    pub fn from_grid(grid: &Grid, rules: RulesVersion) -> Self {
        let faces = faces(grid);
        Self {
            entity_lines: Vec::new(),
            info: LevelInfo {
                effects: Default::default(),
                rules,
                source_format: SourceFormat::Polygons,
                materials: Material::built_in().collect(),
                ambient: grid.ambient,
                atmosphere: if grid.has_fog { Atmosphere::Classic } else { Atmosphere::Clear },
                player_start: grid.player,
                enemy_starts: grid.enemies.clone(),
                entities: grid.items.iter().map(item_entity).collect(),
                hash: gameplay_hash(grid),
            },
            lattice: lattice(grid, &faces),
            geometry: SourceGeometry::Grid {
                faces,
                lighting: ClassicLighting { ambient: grid.ambient, lights: grid.lights.clone() },
            },
        }
    }
}

fn item_entity(&(class, StartPoint { x, z, .. }): &(&str, StartPoint)) -> Entity {
    // A map places a box by its corner.
    let corner = if class.starts_with("item_") { 16.0 } else { 0.0 };
    let keys = [("classname", class.into()), ("origin", format!("{} {} 1", 10.0 * x - corner, 10.0 * z - corner))];
    Entity { properties: Properties(keys.map(|(key, value)| (key.into(), value)).into()), model: None }
}

pub(super) fn faces(grid: &Grid) -> GridFaces {
    let mut faces = GridFaces::new(grid);
    for (index, cell) in grid.cells.iter().enumerate() {
        let at = [index % grid.columns, index / grid.columns].map(|count| count as isize);
        add_cell(grid, at, cell, &mut faces);
    }
    faces
}

fn add_cell(grid: &Grid, [column, row]: [isize; 2], cell: &Cell, faces: &mut GridFaces) {
    if cell.block == BlockShape::Solid {
        return;
    }
    let is_buried = |[east, south]: [isize; 2]| cell.block.facing() == Some([1 - 2 * east as i8, 2 * south as i8 - 1]);
    let outline: Vec<_> = CORNERS.into_iter().filter(|&corner| !is_buried(corner)).collect();
    let corner = |steps: [isize; 2], y: f64, u: f64, v: f64| CellCorner { steps, y, uv: vec2(u, v) };

    let floor = outline.iter().map(|&at| corner(at, 0.0, at[0] as f64, at[1] as f64));
    faces.add([column, row], floor.collect(), cell.floor);
    let ceiling = outline.iter().rev().map(|&at| corner(at, grid.height, at[0] as f64, 1.0 - at[1] as f64));
    faces.add([column, row], ceiling.collect(), cell.ceiling);

    for (&left, &right) in polygon::edges(&outline) {
        let [east, south] = [left[0] + right[0] - 1, left[1] + right[1] - 1];
        // A diagonal's step is zero, so it takes its own cell's textures, as the grid's edge does.
        let owner = match grid.cell(column + east, row + south) {
            Some(next) if [east, south] != [0, 0] && next.block.is_open_towards(-east as f64, south as f64) => continue,
            Some(next) => next,
            None => cell,
        };
        let first_square = grid.cell_side.min(grid.height);
        for (low, high, texture) in [(0.0, first_square, owner.wall), (first_square, grid.height, owner.upper)] {
            if high - low > 1e-3 {
                let point = |at, y: f64, u| corner(at, y, u, 1.0 - y / grid.cell_side);
                let corners = vec![
                    point(left, low, 0.0),
                    point(left, high, 0.0),
                    point(right, high, 1.0),
                    point(right, low, 1.0),
                ];
                faces.add([column, row], corners, texture);
            }
        }
    }
}

/// A lattice whose spacing divides the cell's side and the height evenly, so that no cut leaves a sliver.
fn lattice(grid: &Grid, faces: &GridFaces) -> Lattice {
    let area: f64 = faces.surfaces().map(|surface| surface.area()).sum();
    let max_spacing = CLASSIC_SPACING.max((area / MAX_TILES).sqrt());
    let fraction_of = |whole: f64| whole / (whole / max_spacing).ceil();
    let [west, north] = grid.to_world(0.0, 0.0);
    let across = fraction_of(grid.cell_side);
    // Narrow cells make more tiles than their area suggests, so they are cut less often vertically.
    let max_vertical_spacing = max_spacing.max(area / MAX_TILES / across);
    Lattice {
        origin: vec3(west, 0.0, north),
        spacing: vec3(across, grid.height / (grid.height / max_vertical_spacing).ceil(), across),
    }
}

fn gameplay_hash(grid: &Grid) -> StableHash {
    let mut hash = StableHash::EMPTY;
    hash.write_float(grid.cell_side as f32);
    hash.write_float(grid.height as f32);
    hash.write_integer(grid.columns as u32);
    hash.write_integer(grid.rows as u32);
    for cell in &grid.cells {
        hash.write_bytes(&[cell.block as u8]);
    }
    hash.write_vector(vec3(grid.player.x, grid.player.z, grid.player.yaw));
    for enemy in &grid.enemies {
        hash.write_integer(enemy.character);
        hash.write_vector(vec3(enemy.start.x, enemy.start.z, enemy.start.yaw));
    }
    for (class, start) in &grid.items {
        hash.write_bytes(class.as_bytes());
        hash.write_vector(vec3(start.x, start.y, start.z));
    }
    // The campaign's enemies see farther without fog.
    if !grid.has_fog {
        hash.write_bytes(b"clear");
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::geometry::DVec3;
    use crate::testing::{random_grid, seeded};
    use crate::world::compile::input::LevelSurface;
    use cgmath::InnerSpace;
    use proptest::prelude::*;

    fn surfaces_of(text: &str) -> Vec<LevelSurface> {
        faces(&grid::parse(text.as_bytes()).unwrap()).surfaces().collect()
    }

    #[test]
    fn w1_diagonal_walls_face_as_their_digits_say() {
        for (digit, east, north) in [(2, 1.0, 1.0), (3, -1.0, 1.0), (4, 1.0, -1.0), (5, -1.0, -1.0)] {
            let facing = vec3(east, 0.0, north).normalize();
            let surfaces = surfaces_of(&format!("map\n000\n0{digit}0\n000"));
            assert!(surfaces.iter().any(|surface| surface.plane.normal.dot(facing) > 0.999), "{digit}");
        }
    }

    #[test]
    fn w1_a_wall_has_its_blocks_texture() {
        let surfaces = surfaces_of("height 4\nmap\n01\ntextures\n7 9");
        let texture_facing =
            |normal: DVec3| surfaces.iter().find(|surface| surface.plane.normal == normal).unwrap().material;
        assert_eq!([texture_facing(-DVec3::unit_x()), texture_facing(DVec3::unit_x())], [9, 7]);
    }

    #[test]
    fn the_hash_ignores_appearance_and_covers_shape() {
        let hash = |text: &str| gameplay_hash(&grid::parse(text.as_bytes()).unwrap());
        assert_eq!(hash("map\n00"), hash("# a note\nfloor 5\nmap\n00"));
        assert_ne!(hash("map\n00\nplayer -2 0"), hash("map\n01\nplayer -2 0"));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_surfaces_close_in_the_grids_air(text in random_grid()) {
            let grid = grid::parse(text.as_bytes()).unwrap();
            let fraction = |cell: &Cell| match cell.block { BlockShape::Free => 1.0, BlockShape::Solid => 0.0, _ => 0.5 };
            let air = grid.cells.iter().map(fraction).sum::<f64>() * grid.cell_side.powi(2) * grid.height;
            // The volume follows from the divergence theorem, about an arbitrary point.
            let cone = |surface: &LevelSurface| polygon::area_vector(&surface.corners).dot(vec3(71.0, -13.0, 29.0) - surface.corners[0].position) / 3.0;
            prop_assert!((surfaces_of(&text).iter().map(cone).sum::<f64>() - air).abs() < 1e-6);
        }
    }
}
