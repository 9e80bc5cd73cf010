//! Quake II models (M1), turned into Niebla's axes and units.
//!
//! A header of seventeen little-endian words gives the counts and offsets of the skin names, texture coordinates,
//! triangles, frames and GL commands. A frame is a scale, a translation, a name, and four bytes for each vertex, of
//! which the last is a normal that the game ignores.

use super::FormatError;
use super::binary::{f32_at, padded_name, record_slice, u16_at, u32_at};
use super::map::QUAKE_UNITS_PER_UNIT;
use crate::geometry::{Bounds, Mat4, Vec3};
use cgmath::{ElementWise, vec3};
use std::ops::RangeInclusive;
use std::sync::Arc;

const MAGIC: u32 = 844_121_161;
const VERSION: u32 = 8;
const HEADER_BYTES: usize = 68;
const FRAME_HEADER_BYTES: usize = 40;
const MAX_FRAMES: usize = 4096;
/// At three corners a triangle, every corner has a 16-bit index.
const MAX_TRIANGLES: usize = 21_845;
const MAX_COORDINATE: f32 = 1e6;

/// A model that faces +X.
#[derive(Clone, Debug)]
pub struct Md2 {
    pub skin_names: Vec<String>,
    pub uvs: Vec<[f32; 2]>,
    pub triangles: Vec<[Md2Corner; 3]>,
    /// A model has at least one frame.
    pub frames: Vec<Md2Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Md2Corner {
    pub vertex: u16,
    pub uv: u16,
}

#[derive(Clone, Debug)]
pub struct Md2Frame {
    pub name: String,
    pub vertices: Arc<[[u8; 3]]>,
    scale: Vec3,
    translation: Vec3,
    /// The box around the vertices that triangles use (M6).
    pub bounds: Bounds,
}

impl Md2Frame {
    /// The transform from a vertex's bytes to model space.
    pub fn unpack_matrix(&self) -> Mat4 {
        Mat4::from_translation(self.translation) * Mat4::from_nonuniform_scale(self.scale.x, self.scale.y, self.scale.z)
    }
}

pub fn recognises(file: &[u8]) -> bool {
    file.starts_with(&MAGIC.to_le_bytes())
}

pub fn parse(file: &[u8]) -> Result<Md2, FormatError> {
    if file.len() >= 4 && !recognises(file) {
        return Err(FormatError::at_byte(0, "this is not an MD2 model, which starts with `IDP2`"));
    }
    let header = record_slice(file, 0, 1, HEADER_BYTES, "header")?;
    let word = |index: usize| u32_at(header, 4 * index) as usize;
    if word(1) != VERSION as usize {
        return Err(FormatError::at_byte(4, format!("the MD2 version is {}, not {VERSION}", word(1))));
    }
    let count = |index: usize, what: &str, range: RangeInclusive<usize>| {
        Some(word(index)).filter(|count| range.contains(count)).ok_or_else(|| {
            let claimed = word(index);
            let low = range.start();
            let high = range.end();
            FormatError::at_byte(4 * index, format!("the header claims {claimed} {what}; a model has {low} to {high}"))
        })
    };
    let vertex_count = count(6, "vertices", 1..=1 << 16)?;
    let triangle_count = count(8, "triangles", 1..=MAX_TRIANGLES)?;
    let frame_count = count(10, "frames", 1..=MAX_FRAMES)?;
    let frame_size = count(4, "bytes in a frame", FRAME_HEADER_BYTES + 4 * vertex_count..=1 << 20)?;

    let skins = record_slice(file, word(11), count(5, "skins", 0..=1024)?, 64, "skin names")?;
    let uvs = record_slice(file, word(12), count(7, "texture coordinates", 0..=1 << 16)?, 4, "texture coordinates")?;
    let triangles = record_slice(file, word(13), triangle_count, 12, "triangles")?;
    let frames = record_slice(file, word(14), frame_count, frame_size, "frames")?;
    record_slice(file, word(15), word(9), 4, "GL commands")?;

    let uvs = read_uvs(uvs, [word(2), word(3)]);
    let triangles = read_triangles(triangles, word(13), vertex_count, uvs.len())?;
    let mut used: Vec<u16> = triangles.iter().flatten().map(|corner| corner.vertex).collect();
    used.sort_unstable();
    used.dedup();
    let frames = frames.chunks_exact(frame_size).enumerate().map(|(index, record)| {
        read_frame(record, vertex_count, &used).ok_or_else(|| {
            FormatError::at_byte(
                word(14) + index * frame_size,
                format!("frame {index} has a scale or a shift that is huge or not a number"),
            )
        })
    });
    Ok(Md2 {
        skin_names: skins.chunks_exact(64).map(padded_name).filter(|name| !name.is_empty()).collect(),
        uvs,
        frames: frames.collect::<Result<_, _>>()?,
        triangles,
    })
}

/// The coordinates count texels of the header's skin size, whatever the size of the image used.
fn read_uvs(records: &[u8], skin_size: [usize; 2]) -> Vec<[f32; 2]> {
    if records.is_empty() {
        return vec![[0.5; 2]];
    }
    let size = skin_size.map(|side| if side == 0 { 256.0 } else { side as f32 });
    let uv = |record: &[u8]| [0, 1].map(|axis| (f32::from(u16_at(record, 2 * axis) as i16) + 0.5) / size[axis]);
    records.chunks_exact(4).map(uv).collect()
}

fn read_triangles(
    records: &[u8],
    offset: usize,
    vertices: usize,
    uvs: usize,
) -> Result<Vec<[Md2Corner; 3]>, FormatError> {
    let read = |(index, record): (usize, &[u8])| {
        let corners = [0, 2, 4].map(|at| Md2Corner {
            vertex: u16_at(record, at),
            // Exporters leave anything here when the model has no coordinates to choose from.
            uv: if uvs == 1 { 0 } else { u16_at(record, at + 6) },
        });
        if corners.iter().all(|corner| usize::from(corner.vertex) < vertices && usize::from(corner.uv) < uvs) {
            return Ok(corners);
        }
        let cause = format!("triangle {index} names a vertex or a texture coordinate that the model lacks");
        Err(FormatError::at_byte(offset + 12 * index, cause))
    };
    records.chunks_exact(12).enumerate().map(read).collect()
}

fn read_frame(record: &[u8], vertex_count: usize, used: &[u16]) -> Option<Md2Frame> {
    // Quake's Z becomes Y.
    let vector = |at: usize| {
        vec3(f32_at(record, at), f32_at(record, at + 8), f32_at(record, at + 4)) / QUAKE_UNITS_PER_UNIT as f32
    };
    let scale = vector(0);
    let translation = vector(12);
    if !(0..3).all(|axis| scale[axis].abs() < MAX_COORDINATE && translation[axis].abs() < MAX_COORDINATE) {
        return None;
    }
    let packed = record[FRAME_HEADER_BYTES..].chunks_exact(4).take(vertex_count);
    let vertices: Arc<[_]> = packed.map(|bytes| [bytes[0], bytes[2], bytes[1]]).collect();
    let unpack =
        |&index: &u16| Vec3::from(vertices[usize::from(index)].map(f32::from)).mul_element_wise(scale) + translation;
    let bounds = Bounds::from_points(used.iter().map(unpack));
    Some(Md2Frame { name: padded_name(&record[24..FRAME_HEADER_BYTES]), vertices, scale, translation, bounds })
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    /// Builds a model with one triangle in each frame, whose box is 20 Quake units deep, 10 wide and `height` tall.
    pub fn file(frame_names: &[&str], height: u8) -> Vec<u8> {
        let frames = frame_names.len() as u32;
        let end = 92 + 52 * frames;
        let header = [MAGIC, VERSION, 64, 32, 52, 0, 3, 3, 1, 0, frames, 68, 68, 80, 92, end, end];
        let mut file: Vec<u8> = header.iter().flat_map(|word| word.to_le_bytes()).collect();
        file.extend([0u16, 0, 63, 0, 0, 31, 0, 1, 2, 0, 1, 2].iter().flat_map(|word| word.to_le_bytes()));
        for name in frame_names {
            file.extend([1.0f32, 1.0, 1.0, -10.0, -5.0, -24.0].iter().flat_map(|word| word.to_le_bytes()));
            file.extend(name.bytes().chain([0; 16]).take(16));
            file.extend([0, 0, 0, 0, 20, 0, 0, 0, 0, 10, height, 0]);
        }
        file
    }

    #[test]
    fn m1_a_model_is_scaled_by_a_tenth_and_z_becomes_y() {
        let model = parse(&file(&["stand01"], 64)).unwrap();
        let Bounds { min, max } = model.frames[0].bounds;
        assert_eq!(min, vec3(-1.0, -2.4, -0.5));
        assert!(cgmath::abs_diff_eq!(max, vec3(1.0, 4.0, 0.5), epsilon = 1e-6));
        assert_eq!(model.frames[0].name, "stand01");
        assert_eq!(model.uvs[1], [63.5 / 64.0, 0.5 / 32.0]);
    }

    #[test]
    fn every_cut_is_an_error_with_its_location() {
        let whole = file(&["a", "b"], 50);
        for length in 0..whole.len() {
            let error = parse(&whole[..length]).unwrap_err().to_string();
            assert!(error.starts_with(&format!("byte {length}: the file is cut off")), "{error}");
        }
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_damaged_model_is_refused_or_safe_to_draw(bytes in damaged(file(&["a", "b"], 50))) {
            if let Ok(model) = parse(&bytes) {
                for corner in model.triangles.iter().flatten() {
                    prop_assert!(usize::from(corner.uv) < model.uvs.len());
                    prop_assert!(model.frames.iter().all(|frame| usize::from(corner.vertex) < frame.vertices.len()));
                }
                prop_assert!(model.frames.iter().all(|frame| frame.bounds.size().y.is_finite()));
            }
        }
    }
}
