//! A small picture that a device must draw rightly before it is trusted: drivers have been known to
//! accept a shader and swap in a dummy.

use super::{
    Device, DeviceError, Fog, FogCurve, FogKind, Frame, Layout, Resources, Size, State, TextureId, TextureKind,
};
use crate::geometry::{Mat4, Vertex};
use cgmath::SquareMatrix;
use image::{Rgba, RgbaImage};

pub const SIZE: Size = Size::new(64, 64);
/// Room for two roundings to five bits.
const TOLERANCE: u8 = 14;

/// What each upright quarter shows, from the left.
const EXPECTED: [(&str, [u8; 3]); 4] = [
    ("texturing", [200, 50, 0]),
    ("fog", [100, 25, 128]),
    ("the depth test", [0, 255, 0]),
    ("blending", [128, 128, 255]),
];

pub fn check(device: &mut dyn Device) -> Result<(), DeviceError> {
    let mut resources = Resources::default();
    let texture = resources.add_texture(RgbaImage::from_pixel(2, 2, Rgba([200, 100, 40, 255])), TextureKind::Tiled);
    device.load(&resources)?;
    device.set_layout(Layout::unscaled(SIZE))?;
    for kind in [FogKind::Vertex, FogKind::Table] {
        device.draw(&card(texture, kind), &resources)?;
        let picture = device.read_back();
        for (quarter, (feature, expected)) in EXPECTED.into_iter().enumerate() {
            let seen = picture[((2 * quarter as u32 + 1) * SIZE.width / 8, SIZE.height / 2)].0;
            if (0..3).any(|channel| seen[channel].abs_diff(expected[channel]) > TOLERANCE) {
                return Err(DeviceError(format!(
                    "the test draw reads back wrong: {feature} gave {seen:?}, not {expected:?}"
                )));
            }
        }
    }
    Ok(())
}

fn card(texture: TextureId, kind: FogKind) -> Frame {
    // Everything is at depth 1, where this density leaves half.
    let fog = Fog { kind, curve: FogCurve::Exp { density: std::f32::consts::LN_2 }, colour: [0, 0, 255] };
    let mut frame = Frame { background: [0, 0, 255], fog: Some(fog), ..Frame::default() };
    let clear = |texture| State { fogged: false, ..State::solid(texture) };
    let strips = [
        (0.0, 0.0, [255, 128, 0, 255], clear(texture)),
        (1.0, 0.0, [255, 128, 0, 255], State::solid(texture)),
        (2.0, 0.0, [0, 255, 0, 255], clear(TextureId::WHITE)),
        (2.0, 0.5, [255, 0, 0, 255], clear(TextureId::WHITE)),
        (3.0, 0.0, [255, 255, 255, 128], State::overlay(TextureId::WHITE)),
    ];
    for (quarter, z, colour, state) in strips {
        let corner =
            |[across, y]: [f32; 2]| Vertex { position: [(quarter + across) / 2.0 - 1.0, y, z], uv: [0.5; 2], colour };
        frame.push_quads([[[0.0, 1.0], [1.0, 1.0], [1.0, -1.0], [0.0, -1.0]].map(corner)], Mat4::identity(), state);
    }
    frame
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::PixelFormat;
    use crate::device::soft::SoftDevice;
    use image::RgbImage;

    /// A driver that leaves fog out without saying so.
    struct Fogless(SoftDevice);

    impl Device for Fogless {
        fn load(&mut self, resources: &Resources) -> Result<(), DeviceError> {
            self.0.load(resources)
        }

        fn set_layout(&mut self, layout: Layout) -> Result<(), DeviceError> {
            self.0.set_layout(layout)
        }

        fn draw(&mut self, frame: &Frame, resources: &Resources) -> Result<(), DeviceError> {
            self.0.draw(
                &Frame { draws: frame.draws.clone(), stream: frame.stream.clone(), ..Frame::default() },
                resources,
            )
        }

        fn read_back(&mut self) -> RgbImage {
            self.0.read_back()
        }
    }

    #[test]
    fn a_sound_device_passes_and_one_that_lies_does_not() {
        for format in PixelFormat::ALL {
            check(&mut SoftDevice::new(format, 1)).unwrap();
            let error = check(&mut Fogless(SoftDevice::new(format, 1))).unwrap_err();
            assert!(error.0.contains("fog gave"), "{error}");
        }
    }
}
