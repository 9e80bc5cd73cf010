//! Packs the skin atlas: gives each part a rectangle of the skin, as large as will fit.

use super::geometry::{length, normalise};
use super::part::{Part, quad_normal};
use cgmath::dot;

/// Texels painted round each chart, so that filtering does not pick up a neighbour's colour.
pub const GUTTER_TEXELS: usize = 2;
/// How many times each chart may grow by 4% along each axis.
const STRETCH_PASSES: usize = 8;

/// Where a part's grid of quads lies on the skin.
pub struct Chart {
    /// The x of each grid line, in texels: one for each side, and one more where the ring closes.
    pub columns: Vec<usize>,
    /// The y of each ring, in texels.
    pub rows: Vec<usize>,
}

pub fn lay_out_charts(parts: &[Part], size: usize) -> Vec<Chart> {
    let quad_sizes: Vec<_> = parts.iter().map(quad_sizes).collect();
    let packed_at = |densities: &[[f32; 2]]| {
        let chart = |((widths, heights), density): (&(Vec<_>, Vec<_>), &[f32; 2])| Chart {
            columns: grid_lines(widths, density[0]),
            rows: grid_lines(heights, density[1]),
        };
        pack(quad_sizes.iter().zip(densities).map(chart).collect(), size)
    };
    let mut densities = vec![[20.0; 2]; parts.len()];
    let mut charts = loop {
        if let Some(charts) = packed_at(&densities) {
            break charts;
        }
        let coarser = densities[0].map(|density| density * 0.98);
        densities.fill(coarser);
        assert!(densities[0][0] > 0.1, "too many parts for the skin");
    };
    // One density for all leaves gaps, so the charts take turns to stretch into them.
    for index in (0..STRETCH_PASSES).flat_map(|_| 0..2 * parts.len()) {
        let mut stretched = densities.clone();
        stretched[index / 2][index % 2] *= 1.04;
        if let Some(larger) = packed_at(&stretched) {
            charts = larger;
            densities = stretched;
        }
    }
    charts
}

/// The width of each column of quads and the height of each row, weighted by the part's texel density.
fn quad_sizes(part: &Part) -> (Vec<f32>, Vec<f32>) {
    let rings = &part.rings;
    let sides = part.rings[0].len();
    let width = |side: usize| {
        let edges = rings.iter().map(|ring| ring[(side + 1) % sides] - ring[side]);
        let facing = normalise(quad_normal(rings, (rings.len() - 1) / 2, side));
        edges.map(length).fold(0.0, f32::max) * part.texel_density * (1.0 + dot(part.favoured_direction, facing))
    };
    let height = |ring: usize| {
        let edges = (0..sides).map(|side| length(rings[ring + 1][side] - rings[ring][side]));
        edges.sum::<f32>() / sides as f32 * part.texel_density
    };
    let widths = (0..sides).map(width).collect();
    (widths, (0..rings.len() - 1).map(height).collect())
}

fn grid_lines(quad_sizes: &[f32], density: f32) -> Vec<usize> {
    let mut lines = vec![GUTTER_TEXELS];
    for quad_size in quad_sizes {
        lines.push(lines[lines.len() - 1] + ((quad_size * density).round() as usize).max(1));
    }
    lines
}

/// Skyline packing: puts each chart, largest first, in the lowest gap that takes it. `None` if one does not fit.
fn pack(mut charts: Vec<Chart>, size: usize) -> Option<Vec<Chart>> {
    let extent = |lines: &[usize]| lines[lines.len() - 1] + GUTTER_TEXELS;
    let mut largest_first: Vec<_> = charts.iter_mut().collect();
    largest_first.sort_by_key(|chart| usize::MAX - extent(&chart.columns) * extent(&chart.rows));
    let mut skyline = vec![0; size];
    for chart in largest_first {
        let width = extent(&chart.columns);
        let height = extent(&chart.rows);
        let gaps = skyline.windows(width).zip(0..);
        let gaps = gaps.filter(|&(_, left)| left == 0 || skyline[left - 1] != skyline[left]);
        let gaps = gaps.filter_map(|(under, left)| Some((*under.iter().max()?, left)));
        let (top, left) = gaps.min().filter(|(top, _)| top + height <= size)?;
        skyline[left..left + width].fill(top + height);
        chart.columns.iter_mut().for_each(|column| *column += left);
        chart.rows.iter_mut().for_each(|row| *row += top);
    }
    Some(charts)
}
