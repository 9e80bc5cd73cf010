//! The serpent's postures and sequences. The water's surface is at the floor's height.

use crate::models::Model;
use crate::models::characters::sequences;
use crate::models::characters::spine::Posture;
use crate::models::geometry::{Transform, Vec3};
use crate::models::mesh::Mesh;
use crate::models::rig::{Bone, Skeleton};
use crate::noise::{lerp, smoothstep};
use cgmath::vec3;

const SCALE: f32 = 2.2;

/// A posture from the X and Z of the corners above the water. Those below it stay where they are.
const fn posture([a, b, c, d, e]: [[f32; 2]; 5], gape: f32, spread: f32) -> Posture {
    #[rustfmt::skip]
    let spine = [
        [a[0], 0.0, a[1]], [b[0], 0.0, b[1]], [c[0], 0.0, c[1]], [d[0], 0.0, d[1]], [e[0], 0.0, e[1]],
        [0.0, 0.0, -32.0], [0.0, 0.0, -68.0],
    ];
    Posture { spine, gape, spread, roll: 0.0 }
}

const REARED: Posture = posture([[0.0, 68.0], [-26.0, 76.0], [-32.0, 42.0], [18.0, 22.0], [18.0, -10.0]], 18.0, 0.55);
const DRAWN_BACK: Posture =
    posture([[-24.0, 76.0], [-48.0, 70.0], [-42.0, 36.0], [12.0, 24.0], [18.0, -10.0]], 10.0, 0.8);
const SPITTING: Posture = posture([[24.0, 62.0], [-2.0, 66.0], [-20.0, 44.0], [4.0, 16.0], [10.0, -10.0]], 58.0, 1.0);
const STRIKING: Posture = posture([[56.0, 36.0], [32.0, 46.0], [4.0, 48.0], [-6.0, 20.0], [0.0, -10.0]], 62.0, 0.3);
const LUNGED: Posture = posture([[88.0, 6.0], [64.0, 13.0], [36.0, 34.0], [6.0, 24.0], [0.0, -10.0]], 12.0, 0.1);
const ROARING: Posture = posture([[-4.0, 84.0], [-24.0, 74.0], [-20.0, 44.0], [16.0, 22.0], [16.0, -10.0]], 66.0, 1.0);
const DAZED: Posture = Posture {
    roll: 18.0,
    ..posture([[26.0, 30.0], [10.0, 52.0], [-24.0, 44.0], [-6.0, 10.0], [6.0, -12.0]], 26.0, 0.05)
};
const DEAD: Posture = Posture {
    roll: 72.0,
    ..posture([[92.0, -19.0], [68.0, -19.0], [44.0, -22.0], [22.0, -15.0], [4.0, -20.0]], 32.0, 0.1)
};

pub fn model(mesh: Mesh) -> Model {
    let bake_pose = points(&mesh, Posture { gape: 40.0, spread: 0.9, ..REARED }, 0.0, 0.0);
    let blends = |keys: &[(Posture, Posture, f32)]| {
        keys.iter().map(|&(from, to, fraction)| from.towards(to, fraction)).collect()
    };
    let from_reared =
        |keys: &[(Posture, f32)]| keys.iter().map(|&(to, fraction)| REARED.towards(to, fraction)).collect();
    #[rustfmt::skip]
    let sequences = [
        ("stand", vec![REARED; 12]),
        ("run", vec![REARED; 6]),
        ("attack", from_reared(&[
            (DRAWN_BACK, 0.1), (DRAWN_BACK, 0.6), (DRAWN_BACK, 1.0), (DRAWN_BACK, 0.9), (SPITTING, 1.0),
            (SPITTING, 0.95), (SPITTING, 0.5), (SPITTING, 0.1),
        ])),
        ("jump", from_reared(&[
            (DRAWN_BACK, 0.1), (DRAWN_BACK, 1.0), (STRIKING, 1.0), (LUNGED, 1.0), (STRIKING, 0.7), (STRIKING, 0.1),
        ])),
        ("shout", from_reared(&[
            (DAZED, 0.1), (DAZED, 0.25), (ROARING, 0.7), (ROARING, 1.0), (ROARING, 1.05), (ROARING, 0.3),
        ])),
        ("pain", from_reared(&[(DAZED, 0.6), (DAZED, 1.0), (DAZED, 1.05), (DAZED, 0.9)])),
        ("death", blends(&[
            (REARED, ROARING, 0.7), (ROARING, DRAWN_BACK, 0.4), (ROARING, SPITTING, 0.7), (ROARING, DAZED, 0.4),
            (STRIKING, DEAD, 0.15), (STRIKING, DEAD, 0.65), (STRIKING, DEAD, 1.05), (STRIKING, DEAD, 1.0),
        ])),
    ];
    sequences::model(11, mesh, bake_pose, &sequences, |mesh, posture, moment| {
        let frame = moment.frame as f32;
        let (sway, cycle, sunk) = match moment.sequence {
            "stand" | "pain" => (1.0, moment.cycle, 0.0),
            "run" => (1.4, moment.cycle, 0.0),
            "shout" => (0.7, 2.0 * moment.cycle, 0.0),
            "death" => (2.4 - 0.15 * frame, 2.3 * frame.min(5.0), 12.0 * smoothstep(3.0, 7.0, frame)),
            _ => (0.3, moment.cycle, 0.0),
        };
        let mut posture = posture.waved(1, [6.0, 7.0, 9.0, 8.0, 4.0, 0.0, 0.0].map(|it| it * sway), 0.75, cycle).waved(
            0,
            [2.0, 2.0, 3.0, 3.0, 2.0, 0.0, 0.0],
            0.5,
            cycle + 1.5,
        );
        posture.gape += 5.0 * libm::sinf(cycle);
        posture.spread += 0.1 * libm::cosf(cycle);
        points(mesh, posture, cycle, sunk)
    })
}

/// The coils rise and fall with `cycle`, and are lowered by `sunk`.
fn points(mesh: &Mesh, posture: Posture, cycle: f32, sunk: f32) -> Vec<Vec3> {
    let bend = posture.morph(SCALE);
    mesh.morphed(&Skeleton::rigid(Transform::identity()), |bone, point| match bone {
        Bone::Prop => point * SCALE + vec3(0.0, 0.0, 2.5 * libm::sinf(cycle + 0.15 * point.x) - sunk),
        Bone::Fin => bend(bone, folded(point, posture.spread)),
        _ => bend(bone, point),
    })
}

/// Folds a point of a frill back along the neck.
fn folded(point: Vec3, spread: f32) -> Vec3 {
    const ROOT_RADIUS: f32 = 4.4;
    let radius = libm::hypotf(point.y, point.z);
    let (sin, cos) = libm::sincosf(lerp(74.0, 4.0, spread).to_radians());
    let out = (ROOT_RADIUS + (radius - ROOT_RADIUS) * cos) / radius;
    vec3(point.x - (radius - ROOT_RADIUS) * sin, point.y * out, point.z * out)
}
