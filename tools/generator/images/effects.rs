//! The sprites of particles and lights, and the textures that glow, move or let light through.

use super::colour::{ramp, rgb, to_rgb8, to_rgba8};
use super::point::{Point, TEXTURE_SIZE, point, repeat};
use super::surface::{Surface, TEXELS_PER_SIDE, Texel, texel_index};
use super::tiling::voronoi;
use super::{door_states, doors_and_windows, half_size, lighting, masonry, mechanisms, ornament};
use crate::noise::smoothstep;
use crate::output::Asset;
use crate::palette::quantise;
use image::{Rgb, RgbImage, Rgba, RgbaImage};
use libm::{expf, sinf};
use std::f32::consts::TAU;

const SPRITE_SIDE: u32 = 64;
const COAL_FRAMES: u32 = 4;
/// A height that no painted texel has, which marks where nothing was painted.
const NOTHING: f32 = -40.0;

/// The opacity of each sprite, in the game's order, at a point from −1 to 1 and with noise from `noise`.
fn sprite_alpha(index: u32, at: Point, noise: Point) -> f32 {
    let radius = at.length();
    let rim = smoothstep(0.96, 0.6, radius);
    match index {
        0 => (0.62 * expf(-4.2 * radius * radius) + 0.38 * expf(-22.0 * radius * radius)) * rim,
        1 => smoothstep(0.95, 0.15, radius + 0.45 * noise.cloud_noise(401, 16, 4)) * rim,
        2 => {
            // A tongue that is round below and draws out to a point above.
            let height = (0.45 - at.y) / 1.4;
            let width = if height < 0.0 { (1.0 - 8.5 * height * height).max(0.0).sqrt() } else { 1.0 - height };
            let across = (at.x + 0.22 * height.max(0.0) * sinf(7.0 * at.y)).abs() / 0.85;
            smoothstep(0.0, 0.5, width - across + 0.25 * noise.streak_noise(402, [26, 8], 2))
                * smoothstep(0.96, 0.8, at.y.abs())
        }
        3 => smoothstep(0.11, 0.0, (radius - 0.82).abs()) + 0.45 * smoothstep(0.09, 0.0, (radius - 0.55).abs()),
        4 => smoothstep(0.96, 0.0, at.x.abs()) * smoothstep(0.96, 0.8, at.y.abs()),
        5 => smoothstep(0.94, 0.45, radius),
        6 => smoothstep(0.96, 0.2, radius),
        _ => 0.0,
    }
}

fn sprites() -> RgbaImage {
    RgbaImage::from_fn(4 * SPRITE_SIDE, 2 * SPRITE_SIDE, |x, y| {
        let half = SPRITE_SIDE as f32 / 2.0;
        let at = Point::texel_centre(x % SPRITE_SIDE, y % SPRITE_SIDE)
            .relative_to(half, half)
            .scaled(1.0 / half, 1.0 / half);
        to_rgba8(
            rgb(0xffffff),
            sprite_alpha(x / SPRITE_SIDE + y / SPRITE_SIDE * 4, at, Point::texel_centre(x, y)).min(1.0),
        )
    })
}

/// The banner without the wall behind it.
fn loose_banner() -> RgbaImage {
    let surface = ornament::banner(&Surface::new(|_| Texel::new(rgb(0x401410), NOTHING)));
    let is_hole = |x: u32, y: u32| surface.texels[texel_index(x as i32, y as i32)].height < 0.0;
    let mut baked = lighting::bake(&surface);
    baked.enumerate_pixels_mut().filter(|(x, y, _)| is_hole(*x, *y)).for_each(|(.., pixel)| *pixel = Rgb([0, 255, 0]));
    let (palette, indices) = quantise(&baked);
    RgbaImage::from_fn(TEXELS_PER_SIDE, TEXELS_PER_SIDE, |x, y| {
        let [red, green, blue] = palette[usize::from(indices[(y * TEXELS_PER_SIDE + x) as usize])];
        Rgba(if is_hole(x, y) { [0; 4] } else { [red, green, blue, 255] })
    })
}

/// The window, with a lamp behind it in place of the daylight.
fn lit_window() -> Surface {
    doors_and_windows::window(&masonry::brick()).painted(|pos, texel| {
        let dimness = pos.relative_to(128.0, 140.0).length() / 105.0 + 0.15 * pos.cloud_noise(403, 10, 3);
        let lamplight =
            Texel { colour: ramp(&[0xfff2b8, 0xffcf70, 0xe89038], dimness) * (0.35 + 0.7 * texel.colour.y), ..*texel };
        texel.blend(lamplight, texel.emission);
    })
}

/// White where a surface gives its own light, at half its size.
fn glow_map(surface: &Surface) -> RgbImage {
    RgbImage::from_fn(TEXELS_PER_SIDE / 2, TEXELS_PER_SIDE / 2, |x, y| {
        Rgb([if surface.texels[texel_index(2 * x as i32, 2 * y as i32)].emission > 0.5 { 255 } else { 0 }; 3])
    })
}

/// Coals, each of which brightens and dims at its own time.
fn coals(frame: u32) -> RgbImage {
    const SIDE: u32 = 64;
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let pos = Point::texel_centre(x, y).scaled(TEXTURE_SIZE / SIDE as f32, TEXTURE_SIZE / SIDE as f32);
        let coal = voronoi(pos.warped(404, 8, 10.0), [7, 7], 0.9, 4.0);
        let breath = sinf(TAU * (frame as f32 / COAL_FRAMES as f32 + coal.random(405)));
        let heat =
            0.42 + 0.5 * smoothstep(-11.0, 0.0, coal.distance) + 0.14 * breath + 0.25 * pos.cloud_noise(406, 8, 3);
        to_rgb8(ramp(&[0x500c04, 0xb02c08, 0xf07818, 0xffc848, 0xfff4c0], heat), 4.0)
    })
}

/// Leaded panes.
fn glass() -> RgbImage {
    RgbImage::from_fn(64, 64, |x, y| {
        let pos = Point::texel_centre(x, y);
        let lead = repeat(pos.x + 0.5 * pos.y, 32.0).abs().min(repeat(pos.x - 0.5 * pos.y, 32.0).abs());
        let pane = ramp(&[0x88b4b8, 0xd8f0ec], 0.5 + point(4.0 * pos.x, 4.0 * pos.y).cloud_noise(407, 4, 2));
        to_rgb8(if lead < 1.0 { rgb(0x202428) } else { pane }, 4.0)
    })
}

pub fn assets() -> Vec<Asset> {
    let path = |name: &str| format!("textures/campaign/{name}.png");
    let window = lit_window();
    let door = door_states::painted_door();
    let mut assets = vec![
        Asset::png("hud/sprites.png", sprites()),
        Asset::png(path("{banner"), loose_banner()),
        Asset::png(path("window"), half_size(&lighting::bake(&window))),
        Asset::png(path("window_glow"), glow_map(&window)),
        Asset::png(path("door"), half_size(&lighting::bake(&door))),
        Asset::png(path("door_glow"), glow_map(&door)),
        Asset::png(path("lamp_glow"), glow_map(&mechanisms::lamp())),
        Asset::png(path("glass"), glass()),
    ];
    assets.extend((0..COAL_FRAMES).map(|frame| Asset::png(path(&format!("+{frame}coals")), coals(frame))));
    assets
}
