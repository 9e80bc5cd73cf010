//! The original's polygon file (W2), as far as its layout is known.
//!
//! Little-endian, with no header: a u16 count of polygons; for each, a u16 count of vertices, the
//! vertices, and a u16 texture number. A vertex is x, y and z, four unused bytes, the diffuse and
//! specular colours as 0xAARRGGBB, and u and v.

use super::FormatError;
use super::binary::{f32_at, record_slice, u16_at, u32_at};
use super::grid::TEXTURE_COUNT;
use crate::geometry::Vertex;

const VERTEX_BYTES: usize = 32;
const MAX_CORNERS: usize = 256;
const MAX_MAGNITUDE: f32 = 1e6;

#[derive(Clone, Debug)]
pub struct Polygon {
    pub corners: Vec<Vertex>,
    pub texture: u8,
    pub file_offset: usize,
}

pub fn parse(file: &[u8]) -> Result<Vec<Polygon>, FormatError> {
    let word_at = |at| record_slice(file, at, 1, 2, "polygons").map(|bytes| usize::from(u16_at(bytes, 0)));
    let count = word_at(0)?;
    let mut at = 2;
    let mut polygons = Vec::new();
    if count == 0 {
        return Err(FormatError::at_byte(0, "the file has no polygons"));
    }
    for index in 0..count {
        let corners = word_at(at)?;
        if !(3..=MAX_CORNERS).contains(&corners) {
            return Err(FormatError::at_byte(
                at,
                format!("polygon {index} has {corners} vertices, not 3 to {MAX_CORNERS}"),
            ));
        }
        let records = record_slice(file, at + 2, corners, VERTEX_BYTES, "polygons")?;
        let corners = records.chunks_exact(VERTEX_BYTES).map(vertex).collect::<Option<_>>();
        let corners = corners.ok_or_else(|| {
            FormatError::at_byte(at, format!("polygon {index} has a number that is huge or not a number"))
        })?;
        let end = at + 2 + records.len();
        let texture = word_at(end)?;
        if texture >= usize::from(TEXTURE_COUNT) {
            return Err(FormatError::at_byte(
                end,
                format!("polygon {index} has texture {texture}, not 0 to {}", TEXTURE_COUNT - 1),
            ));
        }
        polygons.push(Polygon { corners, texture: texture as u8, file_offset: at });
        at = end + 2;
    }
    Ok(polygons)
}

fn vertex(record: &[u8]) -> Option<Vertex> {
    let numbers @ [x, y, z, u, v] = [0, 4, 8, 24, 28].map(|at| f32_at(record, at));
    let [_, red, green, blue] = u32_at(record, 16).to_be_bytes();
    let vertex = Vertex { position: [x, y, z], uv: [u, v], colour: [red, green, blue, 255] };
    numbers.iter().all(|number| number.abs() < MAX_MAGNITUDE).then_some(vertex)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    fn file() -> Vec<u8> {
        let floats = |floats: &[f32]| floats.iter().flat_map(|float| float.to_le_bytes()).collect::<Vec<_>>();
        let vertex =
            [&floats(&[1.0, 2.0, 3.0, f32::NAN])[..], &[0x30, 0x20, 0x10, 0, 9, 9, 9, 9], &floats(&[0.25, 0.5])]
                .concat();
        [&[1, 0, 3, 0][..], &vertex.repeat(3), &[24, 0]].concat()
    }

    #[test]
    fn w2_a_polygon_has_its_fields_and_every_cut_is_an_error() {
        let polygon = &parse(&file()).unwrap()[0];
        assert_eq!(
            polygon.corners[2],
            Vertex { position: [1.0, 2.0, 3.0], uv: [0.25, 0.5], colour: [0x10, 0x20, 0x30, 255] }
        );
        assert_eq!(polygon.texture, 24);
        assert!((0..file().len()).all(|length| parse(&file()[..length]).is_err()));
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_damaged_file_is_refused_or_finite(bytes in damaged(file())) {
            for polygon in parse(&bytes).unwrap_or_default() {
                prop_assert!(polygon.texture < TEXTURE_COUNT && polygon.corners.iter().flat_map(|corner| corner.position).all(f32::is_finite));
            }
        }
    }
}
