//! The segment display font's atlas: 16 by 12 cells, for U+0020..=U+007F and then U+00A0..=U+00FF.

use super::colour::{rgb, to_rgba8};
use super::point::{Point, coverage, point};
use super::stroke_font::{parse_strokes, strokes};
use image::RgbaImage;

const CELL_SIZE: [u32; 2] = [32, 40];
const COLUMNS: u32 = 16;

/// The base letters of U+00C0..=U+00DF, and the same for the 32 after, bar the signs among them.
const BASE_LETTERS: &[u8; 32] = b"AAAAAAACEEEEIIIIDNOOOOO*OUUUUYPS";

struct Segment {
    ends: [Point; 2],
    radius: f32,
}

impl Segment {
    /// Short strokes are fused with their neighbours, or round letters would crumble.
    fn is_long(&self) -> bool {
        let [start, end] = self.ends;
        end.relative_to(start.x, start.y).length() > 7.0 && self.radius > 2.0
    }
}

fn accent(character: char) -> &'static str {
    match character.to_lowercase().next().unwrap_or(character) {
        'á' | 'é' | 'í' | 'ó' | 'ú' | 'ý' => "12 30",
        'à' | 'è' | 'ì' | 'ò' | 'ù' => "10 32",
        'â' | 'ê' | 'î' | 'ô' | 'û' => "12 20 32",
        'ä' | 'ë' | 'ï' | 'ö' | 'ü' | 'ÿ' => "11,31",
        'ã' | 'ñ' | 'õ' => "02 10 32 40",
        _ => "",
    }
}

fn segments(character: char) -> Vec<Segment> {
    let base = match character {
        '×' | '÷' => character,
        'ÿ' => 'Y',
        'À'..='þ' => char::from(BASE_LETTERS[character as usize % 32]),
        _ => character,
    };
    let to_segment = |[start, end]: [Point; 2], top: f32, step_down: f32, radius: f32| {
        let [start, end] = [start, end].map(|grid| grid.scaled(4.0, step_down).relative_to(-8.0, -top));
        let span = end.relative_to(start.x, start.y);
        if span.length() == 0.0 {
            return Segment { ends: [start, end], radius: radius + 0.6 };
        }
        // Drawing back the ends a little makes the border between two segments their mitre.
        let trim = span.scaled(0.1 / span.length(), 0.1 / span.length());
        Segment { ends: [start.relative_to(-trim.x, -trim.y), end.relative_to(trim.x, trim.y)], radius }
    };
    let body = strokes(base).into_iter().map(|ends| to_segment(ends, 10.3, 3.9, 2.4));
    let marks = parse_strokes(accent(character)).into_iter().map(|ends| to_segment(ends, 2.6, 1.2, 1.5));
    body.chain(marks).collect()
}

fn glyph_alpha(segments: &[Segment], pos: Point) -> f32 {
    let nearest = |sample: Point| {
        let distances = segments.iter().map(|bar| sample.line(bar.ends[0], bar.ends[1]) - bar.radius);
        distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, f32::MAX))
    };
    let (own_index, distance) = nearest(pos);
    // The hairline between segments only dims the stroke, so small text stays whole.
    let around = [point(0.7, 0.1), point(-0.7, -0.1), point(-0.1, 0.7), point(0.1, -0.7)];
    let is_bar = |index: usize| segments.get(index).is_some_and(Segment::is_long);
    let is_seam = |other: usize| other != own_index && is_bar(own_index) && is_bar(other);
    let seam_count = around.iter().filter(|step| is_seam(nearest(pos.relative_to(step.x, step.y)).0)).count();
    coverage(distance) * (1.0 - 0.36 * seam_count.min(2) as f32)
}

pub fn font_atlas() -> RgbaImage {
    let glyphs: Vec<_> = (' '..='\u{7f}').chain('\u{a0}'..='ÿ').map(segments).collect();
    RgbaImage::from_fn(512, 512, |column, row| {
        let x = column % CELL_SIZE[0];
        let y = row % CELL_SIZE[1];
        let glyph = glyphs.get((row / CELL_SIZE[1] * COLUMNS + column / CELL_SIZE[0]) as usize);
        let inside = glyph.filter(|_| (1..CELL_SIZE[1] - 1).contains(&y));
        to_rgba8(rgb(0xffffff), inside.map_or(0.0, |bars| glyph_alpha(bars, Point::texel_centre(x, y))))
    })
}
