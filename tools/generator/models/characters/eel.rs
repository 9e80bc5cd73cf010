//! The eel's model: a pale, blind conger with needle teeth and a tall dorsal fin.

use super::spine::{BODY_LENGTH, Posture};
use super::{FLOOR_Z, fish, sequences};
use crate::models::Model;
use crate::models::geometry::Transform;
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::Part;
use crate::models::rig::Skeleton;
use crate::noise::smoothstep;
use cgmath::vec3;

const SCALE: f32 = 0.74;

/// A posture from the X and Z of the first three corners. The rest of the body stays level.
const fn posture([head, neck, back]: [[f32; 2]; 3], gape: f32) -> Posture {
    const Z: f32 = -18.5;
    #[rustfmt::skip]
    let spine = [
        [head[0], 0.0, head[1]], [neck[0], 0.0, neck[1]], [back[0], 0.0, back[1]],
        [-7.0, 0.0, Z], [-17.0, 0.0, Z], [-27.0, 0.0, Z], [-37.5, 0.0, Z],
    ];
    Posture { spine, gape, spread: 0.0, roll: 0.0 }
}

const LEVEL: Posture = posture([[23.0, -17.5], [13.0, -18.5], [3.0, -18.5]], 18.0);
const REARED: Posture = posture([[15.0, 2.0], [6.0, -1.0], [8.0, -18.0]], 55.0);
const STRIKING: Posture = posture([[30.0, -3.0], [18.0, -4.0], [6.0, -16.0]], 62.0);
const BITING: Posture = posture([[32.0, -9.0], [20.0, -6.0], [6.0, -16.0]], 0.0);
const DEAD: Posture = Posture { roll: 96.0, ..posture([[22.0, -20.5], [13.0, -20.5], [3.0, -20.5]], 34.0) };

pub fn model() -> Model {
    let mesh = Mesh::new(parts(), 128);
    let points =
        |mesh: &Mesh, posture: Posture| mesh.morphed(&Skeleton::rigid(Transform::identity()), posture.morph(SCALE));
    let bake_pose = points(&mesh, Posture { gape: 45.0, ..LEVEL });
    let coiled = REARED.towards(LEVEL, 0.5).waved(1, [0.0, 2.0, 8.0, 9.0, 9.0, 8.0, 7.0], 1.9, 0.0);
    let hurt = |fraction| LEVEL.towards(Posture { roll: 35.0, ..REARED }, fraction);
    let dying = [(0.0, 0.0), (0.2, -50.0), (0.4, 30.0), (0.6, -20.0), (0.8, 20.0), (1.0, 0.0)];
    let dying = dying.map(|(fraction, roll)| {
        let posture = hurt(0.8).towards(DEAD, fraction);
        Posture { roll: posture.roll + roll, ..posture }
    });
    let sequences = [
        ("stand", vec![LEVEL; 12]),
        ("run", vec![Posture { gape: 26.0, ..LEVEL }; 6]),
        (
            "attack",
            vec![
                LEVEL,
                LEVEL.towards(REARED, 0.6),
                REARED,
                STRIKING,
                BITING,
                BITING,
                BITING.towards(LEVEL, 0.5),
                LEVEL,
            ],
        ),
        ("jump", vec![LEVEL, coiled, STRIKING, STRIKING.towards(BITING, 0.4), BITING.towards(LEVEL, 0.4), LEVEL]),
        ("pain", [0.4, 0.7, 0.4, 0.1].map(hurt).into()),
        ("death", dying.into()),
    ];
    sequences::model(7, mesh, bake_pose, &sequences, |mesh, posture, moment| {
        let (strength, cycle) = match moment.sequence {
            "run" => (1.3, moment.cycle),
            "death" => (1.5, 2.2 * moment.frame.min(5) as f32),
            _ => (0.8, moment.cycle),
        };
        let mut posture = posture.waved(1, [1.0, 1.6, 3.6, 5.0, 6.0, 6.5, 6.5].map(|it| it * strength), 1.25, cycle);
        posture.gape += 5.0 * libm::sinf(cycle);
        if moment.sequence == "death" {
            let sunk = smoothstep(1.0, 5.0, moment.frame as f32);
            posture.spine[3..].iter_mut().for_each(|corner| corner[2] -= 3.0 * sunk);
        }
        points(mesh, posture).into_iter().map(|point| vec3(point.x, point.y, point.z.max(FLOOR_Z))).collect()
    })
}

fn radii(along: f32) -> [f32; 2] {
    let tip = smoothstep(1.0, 0.9, along);
    [(5.2 - 3.0 * along * along) * tip, (4.6 - 3.6 * along * along) * tip]
}

fn parts() -> Vec<Part> {
    const FIN_COLOURS: [u32; 3] = [0xE0C8C0, 0x842438, 0xFFF8E8];
    let fin = |part: Part| part.painted(|s| fish::paint_fin(s, FIN_COLOURS)).texel_density(0.7);
    let dorsal_rib = |index: u8| {
        let along = 0.03 + 0.97 * f32::from(index) / 22.0;
        let sail = smoothstep(0.0, 0.14, along) * smoothstep(0.62, 0.22, along);
        let [x, z] = [-along * BODY_LENGTH, 0.7 * radii(along)[0]];
        [[x, 0.0, z], [x - 2.5, 0.0, z + 5.5 + 10.0 * sail]]
    };
    let anal_rib = |index: u8| {
        let along = 0.5 + f32::from(index) / 20.0;
        let [x, z] = [-along * BODY_LENGTH, -0.7 * radii(along)[0]];
        [[x, 0.0, z], [x - 2.5, 0.0, z - 1.5 - 3.0 * along]]
    };
    let pectoral_ribs =
        [[-6.0, 8.0, 2.5], [-10.0, 12.0, 1.0], [-11.0, 10.0, -1.0], [-11.0, 10.0, -4.0], [-8.0, 6.0, -4.0]];
    let pectoral_ribs = pectoral_ribs.into_iter().map(|tip| [[-3.5, 3.6, 0.3 * tip[2]], tip]);
    let mut parts = vec![
        fish::trunk(8, 14, radii).painted(paint_hide).texel_density(0.8),
        fin(Part::fin([0.0, 0.6, 0.0], &fish::webbed((0..=22).map(dorsal_rib), 0.74))),
        fin(Part::fin([0.0, 0.5, 0.0], &fish::webbed((0..=10).map(anal_rib), 0.85))),
        fin(Part::fin([0.4, 0.3, 0.0], &fish::webbed(pectoral_ribs, 0.85))).mirrored(),
    ];
    parts.extend(fish::head(paint_head, 4.0, 0.42));
    parts
}

fn paint_hide(s: &mut SurfacePoint) {
    s.fill(Flesh(0xD8D0C4));
    s.gloss = 0.5;
    let mottle = smoothstep(0.0, 0.5, s.noise(121, [0.4, 0.6, 0.6]));
    s.tint(smoothstep(-1.0, 4.0, s.pos.z) * (0.3 + 0.45 * mottle), 0x70707E);
    s.tint(0.45 * line_mask(s.noise(122, [0.25, 0.45, 0.45]), 0.09), 0xA85868);
    s.glow(0.1 + 0.45 * smoothstep(1.0, -3.0, s.pos.z), 0xDCD0C8);
    if s.pos.x < -4.0 {
        s.groove(repeat(s.pos.x + 0.6 * s.pos.z.abs(), 4.0) * 1.5, 0.6);
        s.tint(0.7 * Point2d(repeat(s.pos.x, 4.0), s.pos.z).spot([2.0, 0.0], [1.6, 0.9]), 0x584858);
    }
}

fn paint_head(s: &mut SurfacePoint) {
    let side = s.side_view();
    paint_hide(s);
    fish::paint_gills(s, 0x84202C);
    s.tint(0.85 * side.dome([11.5, 3.1], [2.6, 1.7]), 0x584050);
    s.stud(side.distance([11.6, 3.1]), 1.05, Horn(0xE8F0F0));
    s.darken(0.7 * side.spot([17.8, 1.9], [0.8, 0.5]));
}
