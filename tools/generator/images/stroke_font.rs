//! A font of straight strokes, for the signs and for the segment display.
//!
//! A glyph is polylines separated by commas. Each point is two digits: x in 0..=4, then y in 0..=6
//! from the top of a capital to its foot, or 7 for a tail.

use super::point::{Point, point};

/// A character's glyph, or "" if it has none. Lower case ASCII letters use the capitals' glyphs.
fn polylines(character: char) -> &'static str {
    match character.to_ascii_uppercase() {
        'A' => "06 03 01 10 30 41 43 46,03 43",
        'B' => "03 00 30 41 42 33 44 45 36 06 03 33",
        'C' => "40 10 01 03 05 16 46",
        'D' => "03 00 20 42 44 26 06 03",
        'E' => "40 00 03 06 46,03 33",
        'F' => "40 00 03 06,03 33",
        'G' => "40 10 01 03 05 16 46 43 23",
        'H' => "00 03 06,40 43 46,03 43",
        'I' => "10 30,20 23 26,16 36",
        'J' => "20 40 43 45 36 16 05 04",
        'K' => "00 03 06,03 13 40,13 46",
        'L' => "00 03 06 46",
        'M' => "06 03 00 23 40 43 46",
        'N' => "06 03 00 46 43 40",
        'O' => "10 30 41 43 45 36 16 05 03 01 10",
        'P' => "06 03 00 30 41 42 33 03",
        'Q' => "10 30 41 44 26 16 05 03 01 10,24 46",
        'R' => "06 03 00 30 41 42 33 03,23 46",
        'S' => "40 10 01 02 13 33 44 45 36 06",
        'T' => "00 40,20 23 26",
        'U' => "00 03 05 16 36 45 43 40",
        'V' => "00 02 26 42 40",
        'W' => "00 03 06 23 46 43 40",
        'X' => "00 23 46,40 23 06",
        'Y' => "00 01 23 41 40,23 26",
        'Z' => "00 40 41 05 06 46",
        '0' => "00 40 43 46 06 03 00",
        '1' => "11 20 23 26,16 36",
        '2' => "00 40 43 03 06 46",
        '3' => "00 40 43 46 06,13 43",
        '4' => "00 03 43,40 43 46",
        '5' => "40 00 03 43 46 06",
        '6' => "40 00 03 06 46 43 03",
        '7' => "00 40 42 24 26",
        '8' => "03 00 40 43 46 06 03 43",
        '9' => "43 03 00 40 43 46 06",
        '!' => "20 24,26",
        '"' => "10 12,30 32",
        '#' => "10 16,30 36,02 42,04 44",
        '$' => "41 01 03 43 45 05,20 21,25 26",
        '%' => "00,40 06,46",
        '&' => "46 12 10 30 31 04 06 26 44",
        '\'' => "20 22",
        '(' => "30 12 14 36",
        ')' => "10 32 34 16",
        '*' => "21 25,02 44,42 04",
        '+' => "21 25,03 43",
        ',' => "25 26 17",
        '-' => "03 43",
        '.' => "26",
        '/' => "40 06",
        ':' => "22,25",
        ';' => "22,25 26 17",
        '<' => "41 13 45",
        '=' => "02 42,04 44",
        '>' => "01 33 05",
        '?' => "01 10 30 41 42 23 24,26",
        '@' => "44 24 22 42,44 41 30 10 01 05 16 46",
        '[' => "30 10 13 16 36",
        '\\' => "00 46",
        ']' => "10 30 33 36 16",
        '^' => "02 20 42",
        '_' => "07 47",
        '`' => "10 21",
        '{' => "40 20 22 13 24 26 46,03 13",
        '|' => "20 23 27",
        '}' => "00 20 22 33 24 26 06,43 33",
        '~' => "03 12 34 43",
        '¡' => "20,22 26",
        '¿' => "45 36 16 05 04 23 22,20",
        '°' | 'º' => "10 20 31 32 23 13 02 01 10",
        'ª' => "12 10 30 32,14 34",
        '×' => "01 45,41 05",
        '÷' => "21,03 43,25",
        '±' => "20 24,02 42,06 46",
        '«' => "21 03 25,41 23 45",
        '»' => "01 23 05,21 43 25",
        '·' => "23",
        _ => "",
    }
}

/// Reads polylines into pairs of ends. A lone point is a stroke of no length.
pub fn parse_strokes(polylines: &str) -> Vec<[Point; 2]> {
    let digit = |byte: u8| f32::from(byte - b'0');
    let corner = |pair: &str| point(digit(pair.as_bytes()[0]), digit(pair.as_bytes()[1]).min(6.6));
    let segments = |polyline: &str| -> Vec<[Point; 2]> {
        match polyline.split_whitespace().map(corner).collect::<Vec<_>>()[..] {
            [dot] => vec![[dot, dot]],
            ref corners => corners.windows(2).map(|ends| [ends[0], ends[1]]).collect(),
        }
    };
    polylines.split(',').flat_map(segments).collect()
}

pub fn strokes(character: char) -> Vec<[Point; 2]> {
    parse_strokes(polylines(character))
}

/// The distance to the centre lines of `text`, centred on the origin, at `unit` texels a grid step.
pub fn text_distance(pos: Point, text: &str, unit: f32) -> f32 {
    const ADVANCE: f32 = 6.0;
    let half_width = text.len() as f32 * ADVANCE / 2.0;
    let grid_pos = pos.scaled(1.0 / unit, 1.0 / unit).relative_to(-half_width, -3.0);
    let slot = (grid_pos.x / ADVANCE).floor();
    let within_line = slot >= 0.0 && (-2.0..8.0).contains(&grid_pos.y);
    let letter = text.chars().nth(slot as usize).filter(|_| within_line);
    let grid_pos = grid_pos.relative_to(slot * ADVANCE + 1.0, 0.0);
    let segments = letter.map(strokes).unwrap_or_default();
    segments.iter().map(|&[start, end]| grid_pos.line(start, end) * unit).fold(f32::MAX, f32::min)
}
