//! The scene on the title image: a fortress and its aqueduct across a foggy river.

use super::colour::{Colour, mix, ramp, rgb};
use super::point::{Point, coverage, point, repeat};
use super::tiling::brick_rows;
use crate::noise::{hash, smoothstep};

const WATERLINE_Y: f32 = 318.0;
pub const FOG_COLOUR: u32 = 0xe2e6e4;

/// Where a tower's axis meets its battlements, and half its width.
pub struct Tower(pub Point, pub f32);

/// A building or tree at one point: the distance to its outline, and how much light it catches, in 0..1.
struct Silhouette(f32, f32);

/// The density of a bank of fog that is drawn out sideways, in 0..1.
pub fn fog_density(pos: Point, seed: u32) -> f32 {
    let warped = pos.scaled(0.5, 0.5).warped(seed, 8, 7.0);
    0.5 + warped.streak_noise(seed, [5, 22], 4)
}

/// The distance to the top of a parapet, whose merlons are pointed in the Moorish way.
fn battlements(offset: Point, pitch: f32) -> f32 {
    let across = repeat(offset.x, pitch).abs();
    (across - 0.3 * pitch).max(0.7 * (across - offset.y - pitch)).min(-offset.y)
}

impl Tower {
    fn silhouette(&self, pos: Point) -> Silhouette {
        let Self(top, half_width) = *self;
        let offset = pos.relative_to(top.x, top.y);
        let head = 0.55 * half_width;
        let overhang = 0.16 * half_width * smoothstep(head * 1.4, head, offset.y);
        let side = offset.x.abs() - half_width - overhang - 0.025 * offset.y;
        let pitch = half_width * 0.52;
        let corbels = offset.relative_to(0.0, head).tiled(pitch * 0.7, 9999.0).arch(pitch * 0.2, head * 0.4);
        let eaves = smoothstep(head * 0.9, head * 1.4, offset.y) * smoothstep(head * 2.6, head * 1.4, offset.y);
        let light = smoothstep(0.7, -0.9, offset.x / half_width) * (1.0 - 0.4 * eaves);
        Silhouette(side.max(battlements(offset, pitch)), (0.15 + 0.85 * light) * (1.0 - 0.8 * coverage(corbels)))
    }

    /// Draws the tower over `colour`. Fog hides the fraction `haze` of it, and its window glows if `lit`.
    pub fn draw(&self, colour: &mut Colour, pos: Point, haze: f32, lit: bool) {
        let Self(top, half_width) = *self;
        self.silhouette(pos).draw(colour, pos, haze);
        let window = pos.relative_to(top.x - 0.1 * half_width, top.y + 1.45 * half_width);
        let opening = coverage(window.arch(0.16 * half_width, 0.34 * half_width));
        if lit {
            let halo = smoothstep(1.3 * half_width, -0.6 * half_width, window.length());
            *colour = mix(*colour, rgb(0xf0a848), 0.7 * halo * halo);
            *colour = mix(*colour, rgb(0xffd880), opening);
        } else {
            *colour = mix(*colour, mix(rgb(0x0c1216), rgb(FOG_COLOUR), haze), opening);
        }
    }
}

impl Silhouette {
    fn draw(&self, colour: &mut Colour, pos: Point, haze: f32) {
        let Self(distance, light) = *self;
        if distance < 2.0 {
            let block = brick_rows(pos, [30, 56], 0.2);
            let stains = pos.streak_noise(401, [40, 5], 3) + pos.cloud_noise(402, 12, 3);
            let joint = coverage(-block.distance - 0.3);
            let shade = light * (0.72 + 0.3 * block.random(1) + 0.3 * stains - 0.3 * joint);
            let stone = ramp(&[0x121c24, 0x3c4446, 0x867c66], shade);
            let air = mix(rgb(0x9cb0bc), rgb(FOG_COLOUR), haze);
            *colour = mix(*colour, mix(stone, air, haze), coverage(distance + 0.6 * stains));
        }
    }
}

/// A curtain wall whose parapet is centred on `top`.
fn wall(pos: Point, top: Point, half_length: f32, pitch: f32) -> Silhouette {
    let offset = pos.relative_to(top.x, top.y);
    let string_course = coverage((offset.y - pitch).abs() - 0.8);
    Silhouette(battlements(offset, pitch).max(offset.x.abs() - half_length), 0.45 - 0.3 * string_course)
}

fn aqueduct(pos: Point) -> Silhouette {
    let lower = pos.relative_to(14.0, 286.0).tiled(50.0, 9999.0).arch(18.5, 60.0);
    let upper = pos.relative_to(1.5, 244.0).tiled(25.0, 9999.0).arch(8.5, 14.0);
    let ledge = coverage((pos.y - 262.0).abs() - 1.0).max(coverage((pos.y - 231.0).abs() - 0.8));
    let ring = coverage(lower.min(upper) - 3.0);
    let outline = (227.0 - pos.y).max(-lower).max(-upper).max(pos.x - 230.0);
    Silhouette(outline, 0.5 + 0.25 * ring - 0.4 * ledge)
}

fn cypress(pos: Point, tip: Point, height: f32) -> Silhouette {
    let offset = pos.relative_to(tip.x, tip.y);
    let down = offset.y / height;
    let leaves = pos.streak_noise(403, [90, 40], 2);
    let half_width = 0.3 * height * down * (1.0 - down).max(0.0).sqrt();
    Silhouette((offset.x.abs() - half_width + 2.0 * leaves).max(-offset.y).max(offset.y - height), 0.1 + 0.3 * leaves)
}

fn above_water(pos: Point) -> Colour {
    let sky = pos.y / 230.0 + 0.35 * (fog_density(pos, 410) - 0.5);
    let mut colour = ramp(&[0x93a4b0, 0xc4ced2, FOG_COLOUR], sky);
    let sun = pos.relative_to(128.0, 168.0).length();
    let glare = smoothstep(170.0, 0.0, sun);
    colour = mix(colour, rgb(0xfffbe8), 0.6 * glare * glare + 0.7 * smoothstep(19.0, 15.0, sun));
    let ridge = 200.0 - 0.07 * pos.x + 40.0 * pos.scaled(0.5, 0.0).streak_noise(411, [5, 1], 5);
    colour = mix(colour, rgb(0xa0b0b8), 0.4 * coverage((ridge - pos.y) / 3.0));
    // Fog lies thickest at the foot of each rank of buildings.
    let bank = |colour: &mut Colour, seed: u32, top: f32, foot: f32, density: f32| {
        if pos.y < top - 50.0 {
            return;
        }
        let depth = smoothstep(top, foot, pos.y + 60.0 * (fog_density(pos, seed) - 0.5));
        *colour = mix(*colour, rgb(FOG_COLOUR), density * depth);
    };
    bank(&mut colour, 412, 180.0, 250.0, 0.9);

    wall(pos, point(340.0, 186.0), 70.0, 6.0).draw(&mut colour, pos, 0.62);
    Tower(point(272.0, 166.0), 11.0).draw(&mut colour, pos, 0.58, false);
    Tower(point(398.0, 160.0), 12.0).draw(&mut colour, pos, 0.58, false);
    Tower(point(332.0, 142.0), 22.0).draw(&mut colour, pos, 0.52, true);
    bank(&mut colour, 413, 170.0, 255.0, 0.85);

    for tip in [point(406.0, 196.0), point(422.0, 208.0)] {
        cypress(pos, tip, 60.0).draw(&mut colour, pos, 0.38);
    }
    aqueduct(pos).draw(&mut colour, pos, 0.62 - pos.x / 700.0);
    wall(pos, point(370.0, 238.0), 150.0, 9.0).draw(&mut colour, pos, 0.27);
    let gate = pos.relative_to(322.0, 286.0);
    let bars = gate.tiled(5.0, 6.0).rectangle(1.7, 2.2).min(12.0 - gate.y);
    Silhouette(gate.arch(23.0, 60.0), 0.8).draw(&mut colour, pos, 0.27);
    Silhouette(gate.arch(18.0, 60.0).max(bars), 0.0).draw(&mut colour, pos, 0.1);
    Tower(point(226.0, 208.0), 19.0).draw(&mut colour, pos, 0.26, false);
    Tower(point(284.0, 220.0), 14.0).draw(&mut colour, pos, 0.22, false);
    Tower(point(360.0, 220.0), 14.0).draw(&mut colour, pos, 0.22, false);
    bank(&mut colour, 414, 240.0, 345.0, 0.72);

    Tower(point(472.0, 178.0), 31.0).draw(&mut colour, pos, 0.04, true);
    bank(&mut colour, 415, 255.0, 360.0, 0.55);
    colour
}

/// How much of a texel the reeds on the near bank cover.
fn reeds(pos: Point) -> f32 {
    let reed = |index: i32| {
        let random = |seed: u32| hash(seed, index, 0);
        let root = 150.0 * random(420) * random(421);
        let height = (30.0 + 70.0 * random(422)) * (1.0 - root / 190.0);
        let up = (386.0 - pos.y) / height;
        let across = (pos.x - root - 34.0 * (random(423) - 0.35) * up * up).abs();
        let head = if index % 5 == 0 { 1.5 * smoothstep(0.1, 0.06, (up - 0.82).abs()) } else { 0.0 };
        coverage(across - 1.3 * (1.0 - up) - head) * smoothstep(1.0, 0.94, up)
    };
    if pos.y > 280.0 && pos.x < 190.0 { (0..60).map(reed).fold(0.0, f32::max) } else { 0.0 }
}

pub fn scene_colour(pos: Point) -> Colour {
    let depth = pos.y - WATERLINE_Y;
    let colour = if depth < 0.0 {
        above_water(pos)
    } else {
        // Ripples grow as the water comes nearer.
        let ripple = point(pos.x * 0.5, 40.0 * (depth + 2.0).sqrt()).streak_noise(430, [14, 40], 2);
        let mirrored = point(pos.x + ripple * (2.0 + 0.16 * depth), WATERLINE_Y - depth * 1.5 - 1.0);
        mix(above_water(mirrored), rgb(0x30464c), 0.07 + depth / 120.0 + 0.13 * ripple)
    };
    let drift = smoothstep(26.0, 0.0, depth.abs()) * fog_density(pos, 431);
    mix(mix(colour, rgb(FOG_COLOUR), 0.45 * drift), rgb(0x121a1a), reeds(pos))
}
