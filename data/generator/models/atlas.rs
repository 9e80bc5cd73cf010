//! Gives each part a rectangle of the skin, as large as will fit.

use super::geometry::{length, unit};
use super::part::{Part, quad_normal};

/// Texels painted round each chart, so that filtering does not pick up a neighbour's colour.
pub const GUTTER: usize = 2;

/// Where a part's grid of quads lies on the skin.
pub struct Chart {
    /// One for each side, and one more where the ring closes.
    pub columns: Vec<usize>,
    /// One for each ring.
    pub rows: Vec<usize>,
}

pub fn lay_out(parts: &[Part], size: usize) -> Vec<Chart> {
    let spans: Vec<_> = parts.iter().map(spans).collect();
    let mut density = 40.0;
    loop {
        let chart = |(widths, heights): &(Vec<f32>, Vec<f32>)| Chart {
            columns: grid_lines(widths, density),
            rows: grid_lines(heights, density),
        };
        if let Some(charts) = pack(spans.iter().map(chart).collect(), size) {
            return charts;
        }
        density *= 0.99;
        assert!(density > 0.1, "too many parts for the skin");
    }
}

/// How wide each column of quads wants to be, and how high each row.
fn spans(part: &Part) -> (Vec<f32>, Vec<f32>) {
    let (rings, sides) = (&part.rings, part.rings[0].len());
    let width = |side: usize| {
        let edges = rings
            .iter()
            .map(|ring| ring[(side + 1) % sides] - ring[side]);
        let facing = unit(quad_normal(rings, (rings.len() - 1) / 2, side)).x;
        edges.map(length).fold(0.0, f32::max) * part.detail * (1.0 + part.front_detail * facing)
    };
    let height = |ring: usize| {
        let edges = (0..sides).map(|side| length(rings[ring + 1][side] - rings[ring][side]));
        edges.sum::<f32>() / sides as f32 * part.detail
    };
    let widths = (0..sides).map(width).collect();
    (widths, (0..rings.len() - 1).map(height).collect())
}

fn grid_lines(spans: &[f32], density: f32) -> Vec<usize> {
    let mut lines = vec![GUTTER];
    for span in spans {
        lines.push(lines[lines.len() - 1] + ((span * density).round() as usize).max(1));
    }
    lines
}

/// Drops the charts, largest first, each into the lowest gap that takes it.
fn pack(mut charts: Vec<Chart>, size: usize) -> Option<Vec<Chart>> {
    let extent = |lines: &[usize]| lines[lines.len() - 1] + GUTTER;
    let mut largest_first: Vec<_> = charts.iter_mut().collect();
    largest_first.sort_by_key(|chart| usize::MAX - extent(&chart.columns) * extent(&chart.rows));
    let mut skyline = vec![0; size];
    for chart in largest_first {
        let (width, height) = (extent(&chart.columns), extent(&chart.rows));
        let gaps = skyline.windows(width).zip(0..);
        let gaps = gaps.filter_map(|(under, left)| Some((*under.iter().max()?, left)));
        let (top, left) = gaps.min().filter(|(top, _)| top + height <= size)?;
        skyline[left..left + width].fill(top + height);
        chart.columns.iter_mut().for_each(|column| *column += left);
        chart.rows.iter_mut().for_each(|row| *row += top);
    }
    Some(charts)
}
