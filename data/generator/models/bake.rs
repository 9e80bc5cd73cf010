//! Makes a skin: finds the point of the model under each texel, paints it and lights it.

use super::atlas::GUTTER;
use super::geometry::{ORIGIN, Vec3, length, unit};
use super::light::{Lighting, Studio};
use super::mesh::Mesh;
use super::paint::Surface;
use super::part::quad_normal;
use cgmath::dot;
use image::{Rgb, RgbImage};

/// Samples along each side of a texel.
const SAMPLES: usize = 2;
/// Channels are rounded to this step, which makes the PNG much smaller and does not show.
const COLOUR_STEP: f32 = 5.0;

/// Bakes the skin, lighting the model in the pose that `points` gives.
pub fn skin(mesh: &Mesh, points: &[Vec3], studio: &Studio) -> RgbImage {
    let triangles = mesh.triangles().into_iter();
    let shadow_casters: Vec<_> = triangles.map(|it| it.map(|c| points[c.vertex])).collect();
    let lighting = Lighting::new(studio, &shadow_casters);
    let size = mesh.skin_size as u32;
    let mut skin = RgbImage::from_pixel(size, size, Rgb([50, 45, 40]));
    for (index, chart) in mesh.charts.iter().enumerate() {
        let canvas = Canvas::painted(mesh, index, points);
        let left = chart.columns[0] - GUTTER;
        let top = chart.rows[0] - GUTTER;
        let width = canvas.width / SAMPLES;
        let height = canvas.height / SAMPLES;
        for y in 0..height + 2 * GUTTER {
            for x in 0..width + 2 * GUTTER {
                // Sideways the gutter continues round the part; at its ends it repeats the edge.
                let column = (x + width - GUTTER) % width;
                let row = y.saturating_sub(GUTTER).min(height - 1);
                let texel = canvas.texel(column, row, &lighting);
                skin.put_pixel((left + x) as u32, (top + y) as u32, texel);
            }
        }
    }
    skin
}

struct Sample {
    paint: Surface,
    at: Vec3,
    normal: Vec3,
    /// How far the model's surface moves from one sample to the next, across and down.
    steps: [Vec3; 2],
}

/// One part's samples, painted but not yet lit.
struct Canvas {
    samples: Vec<Sample>,
    width: usize,
    height: usize,
}

impl Canvas {
    fn painted(mesh: &Mesh, index: usize, points: &[Vec3]) -> Self {
        let part = &mesh.parts[index];
        let chart = &mesh.charts[index];
        let pose_ring = |ring: &Vec<usize>| ring.iter().map(|&vertex| points[vertex]).collect();
        let posed: Vec<_> = mesh.grids[index].iter().map(pose_ring).collect();
        let drawn_quads = quads(&part.drawn_rings, part.crease);
        let posed_quads = quads(&posed, part.crease);
        let columns = subdivide(&chart.columns);
        let rows = subdivide(&chart.rows);
        let mut samples = Vec::new();
        for &(ring, down, rows_in_quad) in &rows {
            for &(side, across, columns_in_quad) in &columns {
                let drawn = &drawn_quads[ring][side];
                let posed = &posed_quads[ring][side];
                let blend = |corners| on_triangle(corners, across, down);
                let mut paint = Surface::new(blend(drawn.corners), unit(blend(drawn.normals)));
                (part.painter)(&mut paint);
                let [a, b, c, d] = posed.corners;
                let sideways = (b - a) * (1.0 - down) + (d - c) * down;
                let along = (c - a) * (1.0 - across) + (d - b) * across;
                samples.push(Sample {
                    paint,
                    at: blend(posed.corners),
                    normal: unit(blend(posed.normals)),
                    steps: [sideways / columns_in_quad, along / rows_in_quad],
                });
            }
        }
        Self { samples, width: columns.len(), height: rows.len() }
    }

    fn texel(&self, column: usize, row: usize, lighting: &Lighting) -> Rgb<u8> {
        let lit = |n| self.lit(column * SAMPLES + n % SAMPLES, row * SAMPLES + n / SAMPLES, lighting);
        let count = SAMPLES * SAMPLES;
        let colour = (0..count).map(lit).sum::<Vec3>() / count as f32;
        let level = |channel: f32| ((channel * 255.0 / COLOUR_STEP).round() * COLOUR_STEP) as u8;
        Rgb(colour.map(level).into())
    }

    fn lit(&self, x: usize, y: usize, lighting: &Lighting) -> Vec3 {
        let sample = &self.samples[y * self.width + x];
        let relief = |x: usize, y: usize| {
            let index = y.min(self.height - 1) * self.width + x % self.width;
            self.samples[index].paint.relief
        };
        let rises =
            [relief(x + 1, y) - relief(x + self.width - 1, y), relief(x, y + 1) - relief(x, y.saturating_sub(1))];
        let slope = |axis: usize| {
            let step = sample.steps[axis];
            unit(step) * (rises[axis] / (2.0 * length(step)).max(0.04)).clamp(-1.5, 1.5)
        };
        let bumped = unit(sample.normal - slope(0) - slope(1));
        let paint = &sample.paint;
        lighting.shade(sample.at, sample.normal, bumped, paint.colour, paint.gloss)
    }
}

/// For each sample along a chart: its quad's index, the fraction through that quad, and the quad's sample count.
fn subdivide(lines: &[usize]) -> Vec<(usize, f32, f32)> {
    let samples_of = |(quad, edges): (usize, &[usize])| {
        let count = (edges[1] - edges[0]) * SAMPLES;
        (0..count).map(move |n| (quad, (n as f32 + 0.5) / count as f32, count as f32))
    };
    lines.windows(2).enumerate().flat_map(samples_of).collect()
}

/// Interpolates over whichever of a quad's two triangles holds the point, as the renderer will.
fn on_triangle([a, b, c, d]: [Vec3; 4], across: f32, down: f32) -> Vec3 {
    if across + down < 1.0 {
        a + (b - a) * across + (c - a) * down
    } else {
        d + (c - d) * (1.0 - across) + (b - d) * (1.0 - down)
    }
}

struct Quad {
    corners: [Vec3; 4],
    normals: [Vec3; 4],
}

fn quads(rings: &[Vec<Vec3>], crease: f32) -> Vec<Vec<Quad>> {
    let bands = rings.len() - 1;
    let sides = rings[0].len();
    let corners_of =
        |ring: usize, side: usize| [0, 1, 2, 3].map(|corner| rings[ring + corner / 2][(side + corner % 2) % sides]);
    let quad = |ring: usize, side: usize| {
        let own_normal = unit(quad_normal(rings, ring, side));
        let smoothed = |corner: Vec3| {
            let mut sum = ORIGIN;
            for band in ring.saturating_sub(1)..bands.min(ring + 2) {
                for other in (0..sides).filter(|&it| corners_of(band, it).contains(&corner)) {
                    let normal = quad_normal(rings, band, other);
                    if dot(unit(normal), own_normal) >= crease {
                        sum += unit(normal) * length(normal).sqrt();
                    }
                }
            }
            unit(sum)
        };
        let corners = corners_of(ring, side);
        let normals = corners.map(smoothed);
        Quad { corners, normals }
    };
    let band = |ring| (0..sides).map(|side| quad(ring, side)).collect();
    (0..bands).map(band).collect()
}
