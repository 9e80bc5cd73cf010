//! A small image that a device must draw correctly before it is trusted: drivers have been known to
//! accept a shader and swap in a dummy.

use super::{
    Device, DeviceError, Draw, DrawState, Flashlight, Fog, FogCurve, FogKind, Frame, Geometry, Model, ModelId,
    Resources, Size, SurfaceLayout, TextureId, TextureKind,
};
use crate::geometry::{Mat4, Vertex};
use cgmath::{SquareMatrix, vec3};
use image::{Rgba, RgbaImage};

pub const SIZE: Size = Size::new(64, 64);
/// The tolerance leaves room for two roundings to five bits.
const TOLERANCE: u8 = 14;

/// What each upright quarter shows, from the left.
type Quarters = [(&'static str, [u8; 3]); 4];

const EXPECTED: Quarters = [
    ("texturing", [200, 50, 0]),
    ("fog", [100, 25, 128]),
    ("the depth test", [0, 255, 0]),
    ("blending", [128, 128, 255]),
];

const EXPECTED_WITH_FLASHLIGHT: Quarters = [
    ("morphing", [0, 0, 255]),
    ("morphing", [0, 255, 0]),
    ("morphing", [0, 0, 255]),
    // The lit colour is a half for the cone's edge, times (3/4)² for the distance, times the light's, plus 40.
    ("the flashlight", [183, 112, 255]),
];

pub fn check(device: &mut dyn Device) -> Result<(), DeviceError> {
    let mut resources = Resources::default();
    let texture = resources.add_texture(RgbaImage::from_pixel(2, 2, Rgba([200, 100, 40, 255])), TextureKind::Tiled);
    let model = add_sliding_strip(&mut resources);
    device.load(&resources)?;
    device.set_layout(SurfaceLayout::unscaled(SIZE))?;
    let cards = [
        (fog_card(texture, FogKind::Vertex), EXPECTED),
        (fog_card(texture, FogKind::Table), EXPECTED),
        (flashlight_card(model), EXPECTED_WITH_FLASHLIGHT),
    ];
    for (frame, quarters) in cards {
        // Classic waits for each frame, so a driver that hangs on that must do so here.
        device.draw(&Frame { is_timed: true, ..frame }, &resources)?;
        let image = device.read_back();
        for (quarter, (feature, expected)) in quarters.into_iter().enumerate() {
            let seen = image[((2 * quarter as u32 + 1) * SIZE.width / 8, SIZE.height / 2)].0;
            if (0..3).any(|channel| seen[channel].abs_diff(expected[channel]) > TOLERANCE) {
                return Err(DeviceError(format!(
                    "the test draw reads back wrong: {feature} gave {seen:?}, not {expected:?}"
                )));
            }
        }
    }
    Ok(())
}

fn fog_card(texture: TextureId, kind: FogKind) -> Frame {
    // Everything is at depth 1, where this density leaves half.
    let fog = Fog { kind, curve: FogCurve::Exp { density: std::f32::consts::LN_2 }, colour: [0, 0, 255] };
    let mut frame = Frame { background: [0, 0, 255], fog: Some(fog), ..Frame::default() };
    let unfogged = |texture| DrawState { fogged: false, ..DrawState::solid(texture) };
    let strips = [
        (0.0, 0.0, [255, 128, 0, 255], unfogged(texture)),
        (1.0, 0.0, [255, 128, 0, 255], DrawState::solid(texture)),
        (2.0, 0.0, [0, 255, 0, 255], unfogged(TextureId::WHITE)),
        (2.0, 0.5, [255, 0, 0, 255], unfogged(TextureId::WHITE)),
        (3.0, 0.0, [255, 255, 255, 128], DrawState::overlay(TextureId::WHITE)),
    ];
    for (quarter, z, colour, state) in strips {
        let corner =
            |[across, y]: [f32; 2]| Vertex { position: [(quarter + across) / 2.0 - 1.0, y, z], uv: [0.5; 2], colour };
        frame.push_quads([[[0.0, 1.0], [1.0, 1.0], [1.0, -1.0], [0.0, -1.0]].map(corner)], Mat4::identity(), state);
    }
    frame
}

/// Adds a unit square whose left edge is at 0 in its first frame, and at 4 in its second.
fn add_sliding_strip(resources: &mut Resources) -> ModelId {
    let frame = |left: u8| [[left, 1, 0], [left + 1, 1, 0], [left + 1, 0, 0], [left, 0, 0]].into();
    let position_indices = vec![0, 1, 2, 3];
    let indices = vec![0, 1, 2, 0, 2, 3];
    resources.models.push(Model {
        uvs: vec![[0.5; 2]; 4],
        position_indices,
        indices,
        frames: vec![frame(0), frame(4)],
        frame_slots: vec![0, 1],
    });
    ModelId(resources.models.len() - 1)
}

fn flashlight_card(model: ModelId) -> Frame {
    // The corners of the screen are at (±6, ±2, 4): their squared distance from the axis is 40, half
    // the beam's squared radius of 8² + 4², and from the eye it is 56, a quarter of the squared range.
    let flashlight = Flashlight {
        colour: [2.0, 1.0, 8.0],
        range: 224_f32.sqrt(),
        spread: std::f32::consts::FRAC_PI_4,
        half_fov_tangents: [1.5, 0.5],
    };
    let mut frame = Frame { background: [0, 0, 255], flashlight: Some(flashlight), ..Frame::default() };
    let state = DrawState::solid(TextureId::WHITE);
    let geometry = Geometry::Morph { model, frames: [0, 1], weights: [[0.75; 3], [0.25; 3]] };
    let transform = Mat4::from_translation(vec3(-1.0, -1.0, -0.5)) * Mat4::from_nonuniform_scale(0.5, 2.0, 1.0);
    frame.draws.push(Draw { geometry, transform, state: DrawState { tint: [0, 255, 0, 255], fogged: false, ..state } });
    // All four corners are lit alike, and the far plane cuts off all but the last quarter.
    let corner = |[x, y]: [f32; 2]| Vertex { position: [x, y, 1.5 - x], uv: [0.5; 2], colour: [40, 40, 40, 255] };
    frame.push_quads([[[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]].map(corner)], Mat4::identity() * 4.0, state);
    frame
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::PixelFormat;
    use crate::device::soft::SoftDevice;
    use image::RgbImage;

    /// A driver that changes each frame without saying so.
    struct FaultyDevice(SoftDevice, Fault);

    type Fault = fn(&mut Frame);

    impl Device for FaultyDevice {
        fn load(&mut self, resources: &Resources) -> Result<(), DeviceError> {
            self.0.load(resources)
        }

        fn set_layout(&mut self, layout: SurfaceLayout) -> Result<(), DeviceError> {
            self.0.set_layout(layout)
        }

        fn draw(&mut self, frame: &Frame, resources: &Resources) -> Result<(), DeviceError> {
            let mut frame = Frame {
                draws: frame.draws.clone(),
                stream: frame.stream.clone(),
                indices: Vec::new(),
                warm_up: Default::default(),
                viewports: Vec::new(),
                spare_frames: Vec::new(),
                ..*frame
            };
            self.1(&mut frame);
            self.0.draw(&frame, resources)
        }

        fn read_back(&mut self) -> RgbImage {
            self.0.read_back()
        }
    }

    #[test]
    fn a_sound_device_passes_and_one_that_lies_does_not() {
        let faults: [(&str, Fault); 3] = [
            ("fog gave", |frame| frame.fog = None),
            ("the flashlight gave", |frame| frame.flashlight = None),
            ("morphing gave", |frame| {
                if let Geometry::Morph { frames, .. } = &mut frame.draws[0].geometry {
                    frames[1] = frames[0];
                }
            }),
        ];
        for format in PixelFormat::ALL {
            check(&mut SoftDevice::new(format, 1)).unwrap();
            for (complaint, fault) in faults {
                let error = check(&mut FaultyDevice(SoftDevice::new(format, 1), fault)).unwrap_err();
                assert!(error.0.contains(complaint), "{error}");
            }
        }
    }
}
