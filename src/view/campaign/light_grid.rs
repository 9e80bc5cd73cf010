//! A grid of the light that falls on models, sampled from the vertex light of nearby surfaces.

use crate::geometry::{Vec3, Vertex};
use crate::world::{Level, LightStyle, SourceFormat, StyleId};
use cgmath::{InnerSpace, Zero, vec3};
use rustc_hash::FxHashMap;

const CELL_SIZE: f32 = 8.0;
/// The most rows of samples to take across one triangle.
const MAX_SAMPLE_ROWS: f32 = 5.0;
/// Vertex light is stored dimmed, as the level's textures are brightened. Skins are not.
const GAIN: f32 = 1.75;
/// An enemy in the dark must still be something to shoot at.
const MIN_LIGHT: f32 = 60.0;

pub struct LightGrid {
    /// For each grid corner, the area-weighted sum of the colours nearest to it, and their total area.
    corners: FxHashMap<[i32; 3], (Vec3, f32)>,
    /// For each corner that a switched light reaches, the same sums of each such style's light.
    switched: FxHashMap<[i32; 3], Vec<(StyleId, Vec3)>>,
    /// How far each style's switch is from where it started: 1 if it has been turned on, and −1 if off.
    pub switch_changes: Vec<f32>,
    gain: f32,
}

impl LightGrid {
    pub fn new(level: &Level) -> Self {
        let mut corners = FxHashMap::default();
        let is_baked = level.info.source_format == SourceFormat::Map;
        let mut switched = FxHashMap::<_, Vec<(StyleId, Vec3)>>::default();
        let mesh = &level.mesh;
        let has_switches = level.info.effects.light_styles.iter().any(LightStyle::is_switched);
        let runs = mesh.parts().flat_map(|part| mesh.indices_of(part));
        let triangles = runs.flat_map(|(batch, run)| {
            run.as_chunks::<3>().0.iter().map(move |indices| (mesh.batches[batch].page, indices))
        });
        for (page, indices) in triangles {
            let triangle = indices.map(|index| mesh.pages[usize::from(page)][usize::from(index)]);
            let styled = indices
                .map(|index| if has_switches { &mesh.styled_lights[mesh.styled_range(page, index)] } else { &[] });
            // Sky and liquids are left white.
            if is_baked && styled[0].is_empty() && triangle.iter().all(|vertex| vertex.colour[..3] == [255; 3]) {
                continue;
            }
            let [a, b, c] = triangle.map(|vertex| Vec3::from(vertex.position));
            let [colour_a, colour_b, colour_c] =
                triangle.map(|Vertex { colour, .. }| vec3(colour[0], colour[1], colour[2]).map(f32::from));
            let longest = (b - a).magnitude().max((c - b).magnitude()).max((a - c).magnitude());
            let rows = (longest / CELL_SIZE).ceil().clamp(1.0, MAX_SAMPLE_ROWS);
            let area = (b - a).cross(c - a).magnitude().max(1e-6) / (rows * (rows + 1.0));
            for (row, column) in (0..rows as u8).flat_map(|row| (0..rows as u8 - row).map(move |column| (row, column)))
            {
                let [to_b, to_c] = [row, column].map(|step| (f32::from(step) + 1.0 / 3.0) / rows);
                let grid_position =
                    (a + (b - a) * to_b + (c - a) * to_c).map(|along| (along / CELL_SIZE).round() as i32);
                let (sum, total) = corners.entry(grid_position.into()).or_insert((Vec3::zero(), 0.0));
                *sum += (colour_a + (colour_b - colour_a) * to_b + (colour_c - colour_a) * to_c) * area;
                *total += area;
                for (lights, weight) in styled.into_iter().zip([1.0 - to_b - to_c, to_b, to_c]) {
                    for light in lights.iter().filter(|light| level.info.effects.is_switched(light.style)) {
                        let sums = switched.entry(grid_position.into()).or_default();
                        let weighted = Vec3::from(light.light.map(f32::from)) * (weight * area);
                        match sums.iter_mut().find(|(style, _)| *style == light.style) {
                            Some((_, sum)) => *sum += weighted,
                            None => sums.push((light.style, weighted)),
                        }
                    }
                }
            }
        }
        let switch_changes = vec![0.0; level.info.effects.light_styles.len() + 1];
        Self { corners, switched, switch_changes, gain: if is_baked { GAIN } else { 1.0 } }
    }

    /// The light on a body that stands at `feet`, interpolated between the grid's corners.
    pub fn tint_at(&self, feet: Vec3) -> [u8; 4] {
        let grid_position = (feet + vec3(0.0, 1.0, 0.0)) / CELL_SIZE;
        let mut sum = vec3(140.0, 140.0, 140.0) * 0.01;
        let mut total = 0.01;
        for corner in 0..8 {
            let at = [0, 1, 2].map(|axis| grid_position[axis].floor() + (corner >> axis & 1) as f32);
            let weight: f32 = (0..3).map(|axis| 1.0 - (at[axis] - grid_position[axis]).abs()).product();
            let corner = at.map(|along| along as i32);
            if let Some(&(mut colours, area)) = self.corners.get(&corner) {
                for &(style, light) in self.switched.get(&corner).into_iter().flatten() {
                    colours += light * self.switch_changes[usize::from(style.0)];
                }
                sum += colours * (weight / area);
                total += weight;
            }
        }
        let light = (sum * (self.gain / total)).map(|channel| channel.max(MIN_LIGHT) as u8);
        [light.x, light.y, light.z, 255]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maps::{compile, entity, room};

    #[test]
    fn a_body_on_a_dark_floor_is_dark_however_far_the_vertices_are() {
        let light_grid =
            LightGrid::new(&compile(&room("", &entity("light", "\"origin\" \"0 0 100\"\n\"light\" \"20\""))));
        for (x, z) in (-4..=4).flat_map(|x| (-4..=4).map(move |z| (4.0 * x as f32, 4.0 * z as f32))) {
            assert_eq!(light_grid.tint_at(vec3(x, 0.0, z))[0], MIN_LIGHT as u8, "at {x}, {z}");
        }
    }
}
