//! Writes Quake II's MD2 format, version 8.

use super::geometry::{ORIGIN, Vec3, bounds};
use super::mesh::{Corner, Encoding, Mesh};
use cgmath::{dot, vec3};

const HEADER_BYTES: usize = 68;
const FRAME_HEADER_BYTES: usize = 40;

/// The indices of the six axes in the format's table of 162 normals. The game draws models unlit,
/// so the nearest axis is close enough.
const AXIS_NORMALS: [(u8, Vec3); 6] = [
    (52, vec3(1.0, 0.0, 0.0)),
    (143, vec3(-1.0, 0.0, 0.0)),
    (32, vec3(0.0, 1.0, 0.0)),
    (104, vec3(0.0, -1.0, 0.0)),
    (5, vec3(0.0, 0.0, 1.0)),
    (84, vec3(0.0, 0.0, -1.0)),
];

pub struct Frame {
    pub name: String,
    pub points: Vec<Vec3>,
}

pub fn encode(mesh: &Mesh, frames: &[Frame]) -> Vec<u8> {
    let triangles = mesh.triangles();
    let mut texels: Vec<_> = triangles.iter().flatten().map(|it| it.texel).collect();
    texels.sort_unstable();
    texels.dedup();
    let triangle_indices = |corners: &[Corner; 3]| {
        let texel_index = |corner: Corner| texels.partition_point(|&it| it < corner.texel);
        [corners.map(|it| it.vertex), corners.map(texel_index)].concat()
    };
    // Without triangles to take them from, all normals are the first axis.
    let normal_sources = if mesh.encoding == Encoding::Full { &triangles[..] } else { &[] };
    let encode_frame = |frame| frame_bytes(frame, normal_sources);
    let sections = [
        padded_name("skin.png", 64),
        u16_bytes(texels.iter().flatten().copied()),
        u16_bytes(triangles.iter().flat_map(triangle_indices)),
        frames.iter().flat_map(encode_frame).collect(),
        gl_commands(mesh),
    ];

    let vertex_count = frames[0].points.len();
    let frame_size = FRAME_HEADER_BYTES + 4 * vertex_count;
    let mut header = vec![8, mesh.skin_size, mesh.skin_size, frame_size, 1];
    header.extend([vertex_count, texels.len(), triangles.len()]);
    header.extend([sections[4].len() / 4, frames.len(), HEADER_BYTES]);
    for section in &sections {
        header.push(header[header.len() - 1] + section.len());
    }
    let mut bytes = b"IDP2".to_vec();
    bytes.extend(header.iter().flat_map(|&it| (it as u32).to_le_bytes()));
    bytes.extend(sections.concat());
    bytes
}

fn padded_name(name: &str, size: usize) -> Vec<u8> {
    let mut bytes = name.as_bytes().to_vec();
    bytes.resize(size, 0);
    bytes
}

fn u16_bytes(numbers: impl Iterator<Item = usize>) -> Vec<u8> {
    numbers.flat_map(|it| (it as u16).to_le_bytes()).collect()
}

fn frame_bytes(frame: &Frame, triangles: &[[Corner; 3]]) -> Vec<u8> {
    let (low, high) = bounds(&frame.points);
    let step = (high - low) / 255.0;
    let mut normals = vec![ORIGIN; frame.points.len()];
    for corners in triangles {
        let [a, b, c] = corners.map(|corner| frame.points[corner.vertex]);
        for corner in corners {
            normals[corner.vertex] += (c - a).cross(b - a);
        }
    }
    let scaling = [step.x, step.y, step.z, low.x, low.y, low.z];
    let mut bytes = scaling.map(f32::to_le_bytes).concat();
    bytes.extend(padded_name(&frame.name, 16));
    for (point, normal) in frame.points.iter().zip(normals) {
        let steps = (point - low).zip(step, |distance, step| (distance / step).round() as u8);
        let nearer = |a: (u8, Vec3), b: (u8, Vec3)| if dot(b.1 - a.1, normal) > 0.0 { b } else { a };
        let (normal_index, _) = AXIS_NORMALS.into_iter().fold(AXIS_NORMALS[0], nearer);
        bytes.extend([steps.x, steps.y, steps.z, normal_index]);
    }
    bytes
}

fn gl_commands(mesh: &Mesh) -> Vec<u8> {
    let mut words = Vec::new();
    for strip in &mesh.strips {
        words.push(strip.len() as u32);
        for corner in strip {
            let to_uv = |texel: usize| texel as f32 / mesh.skin_size as f32;
            words.extend(corner.texel.map(to_uv).map(f32::to_bits));
            words.push(corner.vertex as u32);
        }
    }
    words.push(0);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}
