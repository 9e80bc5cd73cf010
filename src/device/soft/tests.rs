//! Tests of the software device's rasterisation, shading and determinism.

use super::*;
use crate::device::{DepthMode, DrawState, Flashlight, Fog, FogCurve, FogKind, TextureFilter, TextureId, TextureKind};
use crate::geometry::{Lens, Mat4, Vertex};
use crate::testing::seeded;
use cgmath::{SquareMatrix, vec3};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;

const SIZE: Size = Size::new(64, 40);
const WHITE: [u8; 4] = [255; 4];
const FLAT: DrawState = DrawState { blended: false, ..DrawState::overlay(TextureId::WHITE) };

fn draw_on(mut device: SoftDevice, frame: &Frame, resources: &Resources) -> RgbImage {
    device.load(resources).unwrap();
    device.set_layout(SurfaceLayout::unscaled(SIZE)).unwrap();
    device.draw(frame, resources).unwrap();
    device.read_back()
}

fn draw(frame: &Frame, resources: &Resources) -> RgbImage {
    draw_on(SoftDevice::new(PixelFormat::X8R8G8B8, 1), frame, resources)
}

/// The transform to clip space from pixels, counted from the top left.
fn pixel_transform() -> Mat4 {
    Mat4::from_translation(vec3(-1.0, 1.0, 0.0)) * Mat4::from_nonuniform_scale(2.0 / 64.0, -2.0 / 40.0, 1.0)
}

/// A projection with a 90° vertical field of view, so that a row's slope is its height over 20.
fn perspective() -> Mat4 {
    Lens { fov: std::f32::consts::FRAC_PI_2, aspect: SIZE.aspect(), near: 0.5, far: 300.0 }.projection_matrix()
}

fn corner([x, y]: [f32; 2], z: f32, colour: [u8; 4]) -> Vertex {
    Vertex { position: [x, y, z], uv: [x / 64.0, y / 40.0], colour }
}

fn rectangle([left, top, right, bottom]: [f32; 4], z: f32, colour: [u8; 4]) -> [Vertex; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(|at| corner(at, z, colour))
}

fn lit_pixels(image: &RgbImage) -> Vec<(u32, u32)> {
    image.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] > 0).map(|(x, y, _)| (x, y)).collect()
}

/// A floor two below the eye that starts behind it, with v a hundredth of the depth.
fn floor(frame: &mut Frame, state: DrawState) {
    let corner = |[x, z]: [f32; 2]| Vertex { position: [x, -2.0, z], uv: [0.5, z / 100.0], colour: WHITE };
    frame.push_quads(
        [[[-200.0, 100.0], [200.0, 100.0], [200.0, -5.0], [-200.0, -5.0]].map(corner)],
        perspective(),
        state,
    );
}

fn floor_depth(row: u32) -> f32 {
    2.0 * 20.0 / (row as f32 + 0.5 - 20.0)
}

#[test]
fn a_centre_on_a_top_or_left_edge_is_inside_and_on_the_others_is_not() {
    let mut frame = Frame::default();
    frame.push_quads([rectangle([1.5, 2.5, 3.5, 4.5], 0.0, WHITE)], pixel_transform(), FLAT);
    assert_eq!(lit_pixels(&draw(&frame, &Resources::default())), [(1, 2), (2, 2), (1, 3), (2, 3)]);
}

#[test]
fn an_anticlockwise_face_is_culled() {
    let mut frame = Frame::default();
    frame.push_quads([rectangle([9.0, 0.0, 0.0, 9.0], 0.0, WHITE)], pixel_transform(), FLAT);
    assert_eq!(lit_pixels(&draw(&frame, &Resources::default())), []);
}

#[test]
fn a_line_lights_one_pixel_for_each_step_of_its_longer_axis() {
    for (from, to, count) in
        [([2.0, 5.5], [30.0, 12.5], 28), ([9.5, 35.0], [3.5, 5.0], 30), ([-50.0, 3.5], [99.0, 3.5], 64)]
    {
        let mut frame = Frame::default();
        frame.push_lines([[corner(from, 0.0, WHITE), corner(to, 0.0, WHITE)]], pixel_transform(), FLAT);
        assert_eq!(lit_pixels(&draw(&frame, &Resources::default())).len(), count);
    }
}

#[test]
fn the_nearer_wins_a_tie_goes_to_the_later_and_the_foreground_beats_all() {
    let top_colour = |layers: &[(f32, DepthMode, bool)]| {
        let mut frame = Frame::default();
        for (index, &(z, depth, blended)) in layers.iter().enumerate() {
            let quad = rectangle([0.0, 0.0, 64.0, 40.0], z, [index as u8 * 100, 0, 0, 255]);
            frame.push_quads([quad], pixel_transform(), DrawState { depth, blended, ..FLAT });
        }
        draw(&frame, &Resources::default())[(30, 20)][0] / 99
    };
    let solid = |z| (z, DepthMode::Scene, false);
    assert_eq!(top_colour(&[solid(0.5), solid(0.2), solid(0.3)]), 1);
    assert_eq!(top_colour(&[solid(0.5), solid(0.5)]), 1);
    assert_eq!(top_colour(&[(0.9, DepthMode::Foreground, false), solid(-0.9)]), 0);
    assert_eq!(top_colour(&[solid(0.5), (0.6, DepthMode::Scene, true)]), 0);
    assert_eq!(top_colour(&[solid(0.5), (0.1, DepthMode::Scene, true), solid(0.3)]), 2);
}

#[test]
fn a_texture_keeps_its_perspective_through_the_near_plane() {
    let mut resources = Resources::default();
    let ramp = resources.add_texture(RgbaImage::from_fn(1, 256, |_, y| Rgba([y as u8, 0, 0, 255])), TextureKind::Tiled);
    let mut frame = Frame { filter: TextureFilter::Linear, ..Frame::default() };
    floor(&mut frame, DrawState::solid(ramp));
    let image = draw(&frame, &resources);
    for row in 22..40 {
        let expected = floor_depth(row) / 100.0 * 256.0 - 0.5;
        assert!((f32::from(image[(10, row)][0]) - expected).abs() <= 1.5, "row {row}");
    }
}

#[test]
fn table_fog_follows_each_curve() {
    type FogFactor = fn(f32) -> f32;
    let curves: [(FogCurve, FogFactor); 3] = [
        (FogCurve::Exp { density: 0.05 }, |depth| (-0.05 * depth).exp()),
        (FogCurve::Exp2 { density: 0.05 }, |depth| (-(0.05 * depth).powi(2)).exp()),
        (FogCurve::Linear { start: 0.3, end: 30.0 }, |depth| ((30.0 - depth) / 29.7).clamp(0.0, 1.0)),
    ];
    for (curve, fog_factor) in curves {
        let mut frame = Frame { fog: Some(Fog { kind: FogKind::Table, curve, colour: [0; 3] }), ..Frame::default() };
        floor(&mut frame, DrawState::solid(TextureId::WHITE));
        let image = draw(&frame, &Resources::default());
        for row in 20..40 {
            assert!(
                (f32::from(image[(50, row)][1]) - 255.0 * fog_factor(floor_depth(row))).abs() <= 1.5,
                "{curve:?}, row {row}"
            );
        }
    }
}

/// The colour of a short line at a position in view space. Unlit, the line is a quarter of grey 80.
fn colour_under_flashlight(at: [f32; 3], fogged: bool) -> [u8; 3] {
    // tan(0.6435) is 3/4.
    let flashlight = Flashlight { colour: [0.8, 0.4, 3.0], range: 40.0, spread: 0.6435, half_fov_tangents: [1.6, 1.0] };
    let mut frame = Frame { flashlight: Some(flashlight), ..Frame::default() };
    let ends = [-0.03, 0.03].map(|side| corner([at[0] + side * at[2], at[1]], at[2], [80, 80, 80, 255]));
    frame.push_lines([ends], perspective(), DrawState { tint: [64, 64, 64, 255], fogged, ..FLAT });
    let image = draw(&frame, &Resources::default());
    image[lit_pixels(&image)[0]].0
}

#[test]
fn a_flashlight_fades_with_distance_and_towards_its_rim_and_spares_what_is_not_fogged() {
    let lit = |strength: f32| [0.8, 0.4, 3.0].map(|colour: f32| (20.0 + 255.0 * colour * strength).min(255.0));
    // At depth 8 the beam's squared radius is 8² + 6², and 50 is halfway there.
    let at_the_rim = 0.5 * (1.0_f32 - (50.0 + 64.0) / 1600.0).powi(2);
    let cases = [
        ([0.0, 0.0, 2.0], true, 0.995),
        ([0.0, 0.0, 20.0], true, 0.75 * 0.75),
        ([0.0, 0.0, 41.0], true, 0.0),
        ([-1.0, 7.0, 8.0], true, at_the_rim),
        ([1.0, -7.0, 8.0], true, at_the_rim),
        ([10.5, 0.0, 8.0], true, 0.0),
        ([0.0, 0.0, 2.0], false, 0.0),
    ];
    for (at, fogged, strength) in cases {
        let seen = colour_under_flashlight(at, fogged);
        let expected = lit(strength);
        let is_close = |channel: usize| (f32::from(seen[channel]) - expected[channel]).abs() < 3.0;
        assert!((0..3).all(is_close), "{at:?}: {seen:?}, not {expected:?}");
    }
}

#[test]
fn a_fine_chequer_is_sharp_up_close_and_grey_when_squeezed() {
    let mut resources = Resources::default();
    let chequer = RgbaImage::from_fn(64, 64, |x, y| Rgba([(x + y) as u8 % 2 * 200, 0, 0, 255]));
    let state = DrawState::solid(resources.add_texture(chequer, TextureKind::Tiled));
    let reds = |repeats: f32| {
        let mut frame = Frame::default();
        let quad = rectangle([0.0, 0.0, 64.0, 40.0], 0.0, WHITE)
            .map(|corner| Vertex { uv: [corner.uv[0] * repeats, 0.001], ..corner });
        frame.push_quads([quad], pixel_transform(), state);
        let image = draw(&frame, &resources);
        [0, 1, 2].map(|x| image[(x, 5)][0])
    };
    assert_eq!([reds(1.0), reds(-1.0), reds(1.5)], [[0, 200, 0], [200, 0, 200], [100; 3]]);
}

#[test]
fn vertex_colours_grade_and_blend() {
    let mut frame = Frame { background: [0, 200, 0], ..Frame::default() };
    let quad = rectangle([0.0, 0.0, 64.0, 40.0], 0.0, WHITE)
        .map(|corner| Vertex { colour: [(corner.uv[0] * 255.0) as u8, 0, 0, 64], ..corner });
    frame.push_quads([quad], pixel_transform(), DrawState::overlay(TextureId::WHITE));
    // The pixel is a quarter of 255 × 47.5/64, over three quarters of 200.
    assert_eq!(draw(&frame, &Resources::default())[(47, 9)].0, [47, 150, 0]);
}

#[test]
fn sixteen_bit_formats_round_to_the_nearest_level_and_dither_keeps_the_mean() {
    for format in [PixelFormat::X1R5G5B5, PixelFormat::R5G6B5] {
        for grey in 0..=255 {
            let filled = |dither| {
                draw_on(
                    SoftDevice::new(format, 1),
                    &Frame { background: [grey; 3], dither, ..Frame::default() },
                    &Resources::default(),
                )
            };
            let plain = filled(false);
            let dithered = filled(true);
            for (channel, bits) in format.channel_bits().into_iter().enumerate() {
                let level = (f32::from(grey) / 255.0 * f32::from((1u8 << bits) - 1)).round() as u8;
                assert_eq!(plain[(3, 3)][channel], level << (8 - bits) | level >> (2 * bits - 8), "{format} {grey}");
                let mean = dithered.pixels().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / (64.0 * 40.0);
                assert!((mean - f32::from(grey)).abs() < 1.0, "{format} {grey}: {mean}");
            }
        }
    }
}

fn any_vertex() -> impl Strategy<Value = Vertex> {
    (prop::array::uniform3(-9.0f32..9.0), prop::array::uniform2(-3.0f32..3.0), any::<[u8; 4]>())
        .prop_map(|(position, uv, colour)| Vertex { position, uv, colour })
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Corners on half pixels put many centres exactly on edges, and the outer ones are clipped.
    #[test]
    fn a_mesh_hits_every_pixel_exactly_once(jitter in prop::collection::vec(prop::array::uniform2(-7i8..=7), 64), step in prop::sample::select(vec![0.5, 0.437])) {
        let point = |column: usize, row: usize| {
            let [x, y] = jitter[row * 8 + column].map(f32::from);
            corner([column as f32 * 15.0 - 20.0 + x * step, row as f32 * 15.0 - 20.0 + y * step], 0.0, [255, 255, 255, 128])
        };
        let quads = (0..49).map(|cell| [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down)| point(cell % 7 + right, cell / 7 + down)));
        let mut frame = Frame::default();
        frame.push_quads(quads, pixel_transform(), DrawState::overlay(TextureId::WHITE));
        prop_assert!(draw(&frame, &Resources::default()).pixels().all(|pixel| pixel[0].abs_diff(128) <= 1));
    }

    #[test]
    fn every_instruction_set_and_thread_count_gives_the_same_bytes(
        quads in prop::collection::vec((prop::array::uniform4(any_vertex()), any::<[bool; 3]>()), 12),
        format in prop::sample::select(&PixelFormat::ALL[..]), switches: [bool; 3],
    ) {
        let mut resources = Resources::default();
        let noise = RgbaImage::from_fn(32, 16, |x, y| Rgba((x * 97 + y * 7919).wrapping_mul(0x9E37_79B9).to_le_bytes()));
        let textures = [TextureKind::Tiled, TextureKind::Overlay].map(|kind| resources.add_texture(noise.clone(), kind));
        let kind = if switches[0] { FogKind::Table } else { FogKind::Vertex };
        let mut frame = Frame {
            fog: Some(Fog { kind, curve: FogCurve::Exp { density: 0.2 }, colour: [250, 200, 90] }),
            filter: if switches[1] { TextureFilter::Linear } else { TextureFilter::Nearest },
            dither: switches[2],
            ..Frame::default()
        };
        for (index, (quad, [is_overlay, fogged, blended])) in quads.into_iter().enumerate() {
            let state = DrawState { fogged, blended: blended && index > 7, ..DrawState::solid(textures[usize::from(is_overlay)]) };
            frame.push_quads([quad], perspective() * Mat4::from_translation(vec3(0.0, 0.0, 5.0)), state);
        }
        let images: Vec<_> = Simd::available().into_iter().enumerate()
            .map(|(index, simd)| draw_on(SoftDevice { simd, ..SoftDevice::new(format, 3 - index) }, &frame, &resources))
            .chain([draw_on(SoftDevice::new(format, 1), &frame, &resources)])
            .collect();
        prop_assert!(images.iter().all(|image| *image == images[0]));
    }

    #[test]
    fn no_vertex_is_too_wild(bits in any::<[[u32; 5]; 4]>(), tame in any::<[[bool; 5]; 4]>()) {
        let quad = [0, 1, 2, 3].map(|index| {
            let [x, y, z, u, v] = [0, 1, 2, 3, 4].map(|part| if tame[index][part] { bits[index][part] as i8 as f32 / 128.0 } else { f32::from_bits(bits[index][part]) });
            Vertex { position: [x, y, z], uv: [u, v], colour: WHITE }
        });
        let mut frame = Frame::default();
        frame.push_quads([quad], Mat4::identity(), DrawState::solid(TextureId::WHITE));
        frame.push_lines([[quad[0], quad[1]]], perspective(), FLAT);
        prop_assert!(draw(&frame, &Resources::default()).pixels().all(|pixel| pixel[0] == pixel[1]));
    }
}
