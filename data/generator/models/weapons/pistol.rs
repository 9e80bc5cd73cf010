//! The pistol's model: an army automatic, whose slide flies back with each shot.

use super::{Weapon, hands, paint_chequering, paint_screw, paint_wear};
use crate::models::paint::*;
use crate::models::part::{BEVELLED, Part, Ring, SQUARE, Section};
use crate::models::rig::Bone;

/// The slide's cross-section: flat sides and a rounded top.
#[rustfmt::skip]
const SLIDE: Section = &[
    [-1.0, 1.0], [-1.0, -1.0], [0.4, -1.0], [0.85, -0.62], [1.0, 0.0], [0.85, 0.62], [0.4, 1.0],
];
#[rustfmt::skip]
const FRAME: &[Ring] = &[
    [-7.6, 0.0, -2.0, 0.0, 0.0],
    [-7.0, 0.0, -2.1, 0.35, 0.9],
    [-4.5, 0.0, -2.5, 1.15, 1.25],
    [5.5, 0.0, -2.4, 1.05, 1.25],
    [11.5, 0.0, -2.0, 0.7, 1.1],
    [11.5, 0.0, -2.0, 0.0, 0.0],
];
#[rustfmt::skip]
const GRIP: &[Ring] = &[
    [-1.3, 0.0, -3.0, 2.6, 1.5],
    [-3.6, 0.0, -12.8, 2.8, 1.6],
    [-3.6, 0.0, -13.0, 0.0, 0.0],
];
#[rustfmt::skip]
const TRIGGER_GUARD: &[Ring] = &[
    [0.5, 0.0, -5.9, 0.5, 0.18],
    [4.6, 0.0, -6.0, 0.5, 0.18],
    [6.0, 0.0, -4.9, 0.5, 0.18],
    [6.1, 0.0, -3.0, 0.5, 0.18],
];
#[rustfmt::skip]
const HAMMER: &[Ring] = &[
    [-4.9, 0.0, -1.9, 0.42, 0.6],
    [-5.9, 0.0, -0.6, 0.42, 0.5],
    [-7.1, 0.0, -0.1, 0.46, 0.3],
    [-7.3, 0.0, -0.1, 0.0, 0.0],
];

pub fn weapon() -> Weapon {
    let slide = Part::block(SLIDE, [5.5, 0.0, 0.0], [10.5, 1.3, 1.5]);
    let sight = |centre, half| Part::block(SQUARE, centre, half).made_of(Metal(0x30343C));
    let rear_sight = sight([-3.8, 0.55, 1.65], [0.35, 0.3, 0.45]).paired();
    let front_sight = sight([14.8, 0.0, 1.8], [0.6, 0.16, 0.42]);
    let barrel = Part::turned(8, &[[10.0, 0.8], [16.6, 0.8], [16.6, 0.0]]);
    let guard = Part::tube(SQUARE, [0.0, 1.0, 0.0], TRIGGER_GUARD);
    let hammer = Part::tube(SQUARE, [0.0, 1.0, 0.0], HAMMER).sharp();
    let parts = vec![
        slide.painted(paint_slide).detail(1.7).on(Bone::Action),
        rear_sight.on(Bone::Action),
        front_sight.on(Bone::Action),
        barrel.made_of(STEEL).detail(0.5),
        Part::lengthwise(BEVELLED, FRAME).painted(paint_frame).sharp().detail(1.3),
        Part::upright(BEVELLED, GRIP).painted(paint_grip).detail(0.7),
        guard.made_of(GUNMETAL),
        hammer.painted(paint_hammer).detail(1.7),
    ];
    let hands = hands::gripping().into_iter().collect();
    Weapon { name: "pistol", parts, hands, position: [40.0, -13.5, -6.5], attitude: [-4.0, 0.0, 8.0], recoil: RECOIL }
}

#[rustfmt::skip]
const RECOIL: [[f32; 3]; 6] = [
    [0.0, 0.0, 0.0], [1.2, 3.0, 2.5], [3.0, 13.0, 3.8], [2.5, 10.0, 0.5], [1.5, 4.0, 0.0],
    [0.3, -0.5, 0.0],
];

fn paint_slide(s: &mut Surface) {
    let at = s.side();
    s.base(GUNMETAL);
    let serrations = at.rectangle([-2.2, -0.4], [1.9, 0.9]);
    s.groove(repeat(s.at.x, 0.55).abs() + inside(-serrations), 0.17);
    s.groove(at.path(&[[10.5, -1.5], [11.5, -0.7], [16.0, -0.7]]), 0.14);
    let lettering = inside(at.rectangle([5.0, -0.3], [3.0, 0.2]));
    s.darken(0.7 * lettering * s.noise(83, [5.0, 0.0, 5.0]).max(0.0));
    let ejection_port = Flat(s.at.x, s.at.y).rectangle([4.5, -0.6], [2.0, 0.8]);
    s.piece(ejection_port.max(-s.at.z), STEEL);
    paint_wear(s, s.at.z - 0.6);
    paint_wear(s, s.at.z + 1.45);
    if s.at.x < -4.99 {
        let rear = s.front();
        s.groove(rear.rectangle([0.0, -0.5], [0.62, 1.2]), 0.12);
        s.stud(rear.distance([0.0, 0.2]), 0.22, STEEL);
        paint_wear(s, rear.0 - 1.3);
    }
}

fn paint_frame(s: &mut Surface) {
    s.base(Metal(0x3A3E48));
    s.piece(s.side().path(&[[1.2, -2.0], [4.2, -2.3]]) - 0.36, STEEL);
    s.piece(s.side().path(&[[-4.8, -2.2], [-3.0, -1.9]]) - 0.33, STEEL);
    paint_screw(s, [4.3, -2.3]);
}

fn paint_grip(s: &mut Surface) {
    s.base(GUNMETAL);
    let panel = s.side().path(&[[-1.6, -4.6], [-3.2, -11.0]]) - 1.8;
    s.piece(panel, Wood(0x6A3418));
    paint_chequering(s, panel + 0.3);
}

fn paint_hammer(s: &mut Surface) {
    s.base(Metal(0x5C626C));
    s.groove(repeat(s.at.x, 0.35).abs() + inside(-6.0 - s.at.x), 0.1);
}
