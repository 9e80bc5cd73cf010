//! Ornamental textures: a frieze, a banner and a coffered ceiling.

use super::colour::{ramp, rgb};
use super::masonry::ASHLAR;
use super::metal::iron;
use super::point::{Point, bevel, coverage, point, repeat};
use super::surface::{Surface, Texel};
use super::tiling::{Piece, grid};
use super::weathering::drip;
use super::wood::{OAK, board};
use crate::noise::smoothstep;

const GOLD: u32 = 0xb98f3a;

/// The height of a flower with `count` petals round a boss, in 0..1.
fn rosette(offset: Point, radius: f32, count: f32) -> f32 {
    let petal = offset.radial_repeat(count).relative_to(radius * 0.6, 0.0);
    let petals = bevel(petal.scaled(0.52, 1.0).circle(radius * 0.22), radius * 0.2);
    (0.75 * petals).max(bevel(offset.circle(radius * 0.26), radius * 0.26))
}

/// The height of the carving at `band`, measured from the frieze's centre line.
fn carving_height(band: Point) -> f32 {
    let roll = |middle: f32, radius: f32| radius * bevel((band.y - middle).abs() - radius, radius);
    if band.y < -34.0 {
        9.0 + roll(-41.0, 6.0)
    } else if band.y < -24.0 {
        let dentil = repeat(band.x, 16.0).abs() - 4.8;
        3.0 + 6.0 * coverage(dentil)
    } else if band.y < 27.0 {
        let medallion = band.relative_to(32.0, 2.0).tiled(64.0, 256.0);
        let ring = 3.0 * bevel(medallion.circle(21.0).abs() - 2.4, 2.4);
        let leaves = band.relative_to(0.0, 2.0).tiled(64.0, 256.0).mirrored_xy().relative_to(0.0, 14.0);
        let leaf = 4.0 * bevel(leaves.scaled(1.0, 0.55).diamond(7.0), 4.0);
        (5.5 * rosette(medallion, 17.0, 8.0)).max(ring).max(leaf)
    } else if band.y < 39.0 {
        let twist = repeat(band.x + band.y, 256.0 / 24.0).abs();
        3.0 + roll(33.0, 6.0) * (1.0 - 0.016 * twist * twist)
    } else {
        6.0 + roll(42.0, 2.5)
    }
}

pub fn frieze(ashlar: &Surface) -> Surface {
    ashlar.painted(|pos, texel| {
        let band = pos.relative_to(0.0, 86.0);
        texel.tint(0x1e2018, 0.55 * drip(pos, point(0.0, band.y - 44.0), 9.0, 30.0));
        if band.y.abs() > 48.0 {
            return;
        }
        let mut stone = ASHLAR.face(pos, 0.6);
        let height = carving_height(band);
        let joint = coverage(repeat(pos.x - 64.0, 128.0).abs() - 0.8);
        stone.height = 0.6 * stone.height + 3.0 + height - 1.5 * joint;
        stone.lighten(0.04 - 0.42 * smoothstep(2.0, 0.0, height) - 0.3 * joint);
        stone.cracks(pos, 281, -0.1);
        stone.water_stains(pos, 282, 0.35);
        stone.moss(pos, 283, 2.0);
        texel.fill_shape(band.y.abs() - 45.0 + 1.5 * pos.cloud_noise(284, 24, 3), stone);
    })
}

/// The distance to a castle of three towers, with its gate and windows cut out.
fn castle(pos: Point) -> f32 {
    let half = pos.mirrored_x();
    let tower = |offset: Point, half_width: f32| {
        let notch = offset.mirrored_x().relative_to(half_width * 0.42, -4.0).rectangle(1.5, 3.0);
        let head = offset.rectangle(half_width + 2.0, 5.0).max(-notch);
        let shaft = offset.relative_to(0.0, 20.0).rectangle(half_width - 0.5, 18.0);
        head.min(shaft).max(-offset.relative_to(0.0, 11.0).arch(2.2, 6.0))
    };
    let wall = half.relative_to(0.0, 17.0).rectangle(27.0, 15.0).min(half.relative_to(0.0, 31.0).rectangle(31.0, 3.0));
    let towers = tower(half.relative_to(0.0, -33.0), 8.5).min(tower(half.relative_to(21.0, -18.0), 6.5));
    wall.min(towers).max(-half.relative_to(0.0, 19.0).arch(7.5, 20.0))
}

pub fn banner(ashlar: &Surface) -> Surface {
    ashlar.painted(|pos, texel| {
        let hang = pos.relative_to(128.0, 30.0);
        let slack = 0.35 + hang.y / 200.0;
        let fold = libm::sinf(hang.x * (0.24 - hang.y * 0.0004) + 2.6 * pos.streak_noise(291, [6, 2], 1));
        let cloth = hang.relative_to(1.3 * fold * slack, 1.5 * fold * slack);
        let shape = |cloth_pos: Point| {
            let tails = (cloth_pos.y - 168.0 - 0.62 * cloth_pos.x.abs()) * 0.85;
            (cloth_pos.x.abs() - 56.0).max(tails).max(-6.0 - cloth_pos.y)
        };
        texel.lighten(-0.45 * smoothstep(5.0, -4.0, shape(cloth.relative_to(5.0, 6.0))));
        let rod = hang.mirrored_x();
        texel.emboss(rod.rectangle(76.0, 3.0), 3.0, iron(pos).raised(7.0));
        texel.emboss(rod.relative_to(79.0, 0.0).circle(6.0), 6.0, Texel::new(rgb(0x86692f), 6.0).glossy(0.8));

        let outline = shape(cloth);
        if outline > 0.5 {
            return;
        }
        let dye = ramp(&[0x5c161a, 0x84221f, 0x94392a], 0.5 + pos.cloud_noise(292, 6, 4));
        let mut weave = Texel::new(dye, 9.0 + 3.0 * fold * slack + 3.0 * bevel(hang.y.abs() - 6.0, 6.0));
        let river = cloth.y - 139.0 + 2.4 * libm::sinf(cloth.x * 0.33);
        let waves = (repeat(river, 11.0).abs() - 2.2).max(river.abs() - 16.0).max(cloth.x.abs() - 36.0);
        weave.tint(0x2a4468, coverage((river.abs() - 11.0).max(cloth.x.abs() - 36.0)));
        weave.tint(0xb0b2a8, coverage(waves));
        let emblem = castle(cloth.relative_to(0.0, 76.0).scaled(0.87, 0.87));
        weave.tint(0x2c1210, 0.8 * coverage(emblem - 1.5));
        let trim = ((outline + 8.0).abs() - 2.2).max(8.0 - cloth.y);
        let lozenges = cloth.relative_to(0.0, 18.0).tiled(16.0, 999.0).diamond(5.0).max(cloth.x.abs() - 40.0);
        weave.tint(GOLD, coverage(emblem.min(trim).min(lozenges)) * (0.9 + 0.3 * pos.cloud_noise(293, 40, 2)));
        weave.lighten(0.05 * pos.white_noise(8) + 0.12 * fold * slack);
        weave.grime(pos, 294, 0.3);
        let fray = smoothstep(120.0, 200.0, hang.y) * 9.0 * pos.streak_noise(295, [70, 12], 2).abs();
        texel.fill_shape(outline + fray, weave);
    })
}

fn draw_lamp(texel: &mut Texel, pos: Point, middle: Point) {
    let glass = ramp(&[0xfffbe0, 0xfbe29a, 0xc8802e], middle.dot(middle) / 900.0);
    texel.fill_shape(middle.circle(30.0), Texel::new(glass, 8.0).emissive());
    let cage = (middle.radial_repeat(8.0).y.abs() - 1.1).max(-middle.circle(13.0)).min(middle.circle(13.0).abs() - 1.1);
    texel.emboss(cage.max(middle.circle(30.0)), 1.1, iron(pos).raised(8.0));
    let brass = Texel::new(ramp(&[0x5c4620, 0x96763a], 0.5 + pos.cloud_noise(301, 24, 3)), 6.0);
    texel.emboss(middle.circle(33.0).abs() - 4.5, 4.0, brass.glossy(0.8));
    texel.rivet(middle.radial_repeat(8.0).relative_to(33.0, 0.0), 2.0, rgb(0x4a4034));
}

pub fn coffered_ceiling() -> Surface {
    Surface::new(|pos| {
        // One coffer is centred on the lamp, and the others are cut by the edges.
        let coffer = grid(pos.relative_to(64.0, 64.0), [2, 2]);
        let offset = coffer.offset;
        let well = offset.rectangle(52.0, 52.0);
        let along = if offset.x.abs() > offset.y.abs() { pos.transposed() } else { pos };
        let timber = Piece { id: 3, offset: point(200.0, 0.0), distance: -20.0 };
        let mut texel = board(along, timber, OAK);
        texel.height += 4.0 * smoothstep(-4.0, 0.0, well) + 4.0 * smoothstep(-13.0, -9.0, well);
        texel.tint(0x1c2c34, 0.8 * coverage(well + 14.0));
        let gilt = Texel::new(ramp(&[0x4e3a1c, 0x94722e], 0.6 + pos.cloud_noise(302, 20, 3)), 2.0).glossy(0.4);
        texel.emboss((well + 6.5).abs() - 1.5, 1.5, gilt.raised(4.0));
        let star = offset.diamond(31.0).min(offset.rectangle(22.0, 22.0));
        texel.tint(0x4e1f1a, 0.85 * coverage(star));
        texel.emboss(star.abs() - 1.7, 1.7, gilt);
        let flower = rosette(offset, 15.0, 8.0);
        texel.blend(gilt.raised(4.0 * flower), smoothstep(0.0, 0.3, flower));
        texel.rivet(offset.mirrored_xy().relative_to(64.0, 64.0), 6.0, gilt.colour);
        texel.grime(pos, 303, 0.3);
        let middle = pos.relative_to(128.0, 128.0);
        let lamplight = smoothstep(115.0, 20.0, middle.length());
        texel.lighten(0.75 * lamplight * lamplight - 0.22);
        texel.tint(0xd09a48, 0.3 * lamplight * lamplight * lamplight);
        draw_lamp(&mut texel, pos, middle);
        texel
    })
}
