//! Makes a skin: finds the point of the model under each texel, paints it and lights it.

use super::atlas::GUTTER_TEXELS;
use super::geometry::{ORIGIN, Vec3, length, mix, normalise};
use super::lighting::{LightRig, Lighting};
use super::mesh::{Encoding, Mesh};
use super::paint::SurfacePoint;
use super::part::quad_normal;
use cgmath::dot;
use image::{Rgb, RgbImage};

/// Samples along each side of a texel.
const SUPERSAMPLING: usize = 2;

/// Bakes the skin, lighting the model in the pose that `points` gives.
pub fn skin(mesh: &Mesh, points: &[Vec3], light_rig: &LightRig) -> RgbImage {
    let triangles = mesh.triangles().into_iter();
    let shadow_casters: Vec<_> = triangles.map(|it| it.map(|c| points[c.vertex])).collect();
    let lighting = Lighting::new(light_rig, &shadow_casters);
    // Channels are rounded to this step, which makes the PNG much smaller and hardly shows.
    let colour_step = if mesh.encoding == Encoding::Full { 5.0 } else { 8.5 };
    let size = mesh.skin_size as u32;
    let mut skin = RgbImage::from_pixel(size, size, Rgb([50, 45, 40]));
    for (index, chart) in mesh.charts.iter().enumerate() {
        let grid = SampleGrid::from_part(mesh, index, points);
        let left = chart.columns[0] - GUTTER_TEXELS;
        let top = chart.rows[0] - GUTTER_TEXELS;
        let width = grid.width / SUPERSAMPLING;
        let height = grid.height / SUPERSAMPLING;
        for y in 0..height + 2 * GUTTER_TEXELS {
            for x in 0..width + 2 * GUTTER_TEXELS {
                // Sideways the gutter continues round the part; at its ends it repeats the edge.
                let column = (x + width - GUTTER_TEXELS) % width;
                let row = y.saturating_sub(GUTTER_TEXELS).min(height - 1);
                let texel = grid.texel(column, row, &lighting, colour_step);
                skin.put_pixel((left + x) as u32, (top + y) as u32, texel);
            }
        }
    }
    skin
}

struct Sample {
    paint: SurfacePoint,
    pos: Vec3,
    normal: Vec3,
    /// How far the model's surface moves from one sample to the next, across and down.
    steps: [Vec3; 2],
}

/// One part's samples, painted but not yet lit.
struct SampleGrid {
    samples: Vec<Sample>,
    width: usize,
    height: usize,
}

impl SampleGrid {
    fn from_part(mesh: &Mesh, index: usize, points: &[Vec3]) -> Self {
        let part = &mesh.parts[index];
        let chart = &mesh.charts[index];
        let pose_ring = |ring: &Vec<usize>| ring.iter().map(|&vertex| points[vertex]).collect();
        let posed: Vec<_> = mesh.vertex_grids[index].iter().map(pose_ring).collect();
        let paint_quads = quads(&part.paint_rings, part.crease_cosine);
        let posed_quads = quads(&posed, part.crease_cosine);
        let columns = subdivide(&chart.columns);
        let rows = subdivide(&chart.rows);
        let mut samples = Vec::new();
        for &(ring, down, rows_in_quad) in &rows {
            for &(side, across, columns_in_quad) in &columns {
                let paint_quad = &paint_quads[ring][side];
                let posed = &posed_quads[ring][side];
                let blend = |corners| interpolate_quad(corners, across, down);
                let mut paint = SurfacePoint::new(blend(paint_quad.corners), normalise(blend(paint_quad.normals)));
                (part.painter)(&mut paint);
                let [a, b, c, d] = posed.corners;
                let sideways = (b - a) * (1.0 - down) + (d - c) * down;
                let along = (c - a) * (1.0 - across) + (d - b) * across;
                samples.push(Sample {
                    paint,
                    pos: blend(posed.corners),
                    normal: normalise(blend(posed.normals)),
                    steps: [sideways / columns_in_quad, along / rows_in_quad],
                });
            }
        }
        Self { samples, width: columns.len(), height: rows.len() }
    }

    fn texel(&self, column: usize, row: usize, lighting: &Lighting, colour_step: f32) -> Rgb<u8> {
        let lit = |n| {
            self.shade_sample(
                column * SUPERSAMPLING + n % SUPERSAMPLING,
                row * SUPERSAMPLING + n / SUPERSAMPLING,
                lighting,
            )
        };
        let count = SUPERSAMPLING * SUPERSAMPLING;
        let colour = (0..count).map(lit).sum::<Vec3>() / count as f32;
        let level = |channel: f32| ((channel * 255.0 / colour_step).round() * colour_step) as u8;
        Rgb(colour.map(level).into())
    }

    fn shade_sample(&self, x: usize, y: usize, lighting: &Lighting) -> Vec3 {
        let sample = &self.samples[y * self.width + x];
        let relief = |x: usize, y: usize| {
            let index = y.min(self.height - 1) * self.width + x % self.width;
            self.samples[index].paint.relief
        };
        let rises =
            [relief(x + 1, y) - relief(x + self.width - 1, y), relief(x, y + 1) - relief(x, y.saturating_sub(1))];
        let slope = |axis: usize| {
            let step = sample.steps[axis];
            normalise(step) * (rises[axis] / (2.0 * length(step)).max(0.04)).clamp(-1.5, 1.5)
        };
        let bumped_normal = normalise(sample.normal - slope(0) - slope(1));
        let paint = &sample.paint;
        let lit = lighting.shade(sample.pos, sample.normal, bumped_normal, paint.colour, paint.gloss);
        mix(lit, paint.colour, paint.emission)
    }
}

/// For each sample along a chart: its quad's index, the fraction through that quad, and the quad's sample count.
fn subdivide(lines: &[usize]) -> Vec<(usize, f32, f32)> {
    let samples_of = |(quad, edges): (usize, &[usize])| {
        let count = (edges[1] - edges[0]) * SUPERSAMPLING;
        (0..count).map(move |n| (quad, (n as f32 + 0.5) / count as f32, count as f32))
    };
    lines.windows(2).enumerate().flat_map(samples_of).collect()
}

/// Interpolates over whichever of a quad's two triangles holds the point, as the renderer will.
fn interpolate_quad([a, b, c, d]: [Vec3; 4], across: f32, down: f32) -> Vec3 {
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

fn quads(rings: &[Vec<Vec3>], crease_cosine: f32) -> Vec<Vec<Quad>> {
    let bands = rings.len() - 1;
    let sides = rings[0].len();
    let corners_of =
        |ring: usize, side: usize| [0, 1, 2, 3].map(|corner| rings[ring + corner / 2][(side + corner % 2) % sides]);
    let quad = |ring: usize, side: usize| {
        let own_normal = normalise(quad_normal(rings, ring, side));
        let smoothed = |corner: Vec3| {
            let mut sum = ORIGIN;
            for band in ring.saturating_sub(1)..bands.min(ring + 2) {
                for other in (0..sides).filter(|&it| corners_of(band, it).contains(&corner)) {
                    let normal = quad_normal(rings, band, other);
                    if dot(normalise(normal), own_normal) >= crease_cosine {
                        sum += normalise(normal) * length(normal).sqrt();
                    }
                }
            }
            normalise(sum)
        };
        let corners = corners_of(ring, side);
        let normals = corners.map(smoothed);
        Quad { corners, normals }
    };
    let band = |ring| (0..sides).map(|side| quad(ring, side)).collect();
    (0..bands).map(band).collect()
}
