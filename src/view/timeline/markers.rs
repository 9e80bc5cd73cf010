//! The 2D shapes that come from no level file: arrows, the flatter, the goal. Each stands on its origin.

use super::surfaces::SurfaceKind;
use crate::geometry::DVec2;
use crate::rules::timeline::{Fate, GOAL_SIZE, Heading, InstantState, Order, SWITCH_SIZE, Shape, TIME_PICKUP_SIZE};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, WHITE, faded};
use cgmath::vec2;

pub const DEAD_COLOUR: [u8; 4] = [255, 70, 60, 255];
pub const IGNORED_ORDER_COLOUR: [u8; 4] = [120, 120, 126, 255];
pub const HINT_COLOUR: [u8; 4] = AMBER;
pub const TIME_PICKUP_COLOUR: [u8; 4] = [255, 250, 190, 255];
pub const CHECKPOINT_COLOUR: [u8; 4] = [255, 120, 190, 255];

pub struct Markers {
    forward: Shape,
    back: Shape,
    stop: Shape,
    jump: Shape,
    shift: Shape,
    pub cross: Shape,
    pub flatter: Shape,
    pub eyes: Shape,
    pub pupils: Shape,
    pub player: Shape,
    pub switch: Shape,
    pub hourglass: Shape,
    pub flag: Shape,
    /// The mark of a hint that gives a place, and not yet an order.
    pub place: Shape,
    /// The goal's shape before a touch, and after one (T8).
    pub goals: [Shape; 2],
}

/// Builds a shape from convex polygons.
fn shape(polygons: &[&[[f64; 2]]]) -> Shape {
    let fan = |corners: &&[[f64; 2]]| {
        (2..corners.len()).map(|last| [0, last - 1, last].map(|corner| corners[corner].into())).collect::<Vec<_>>()
    };
    Shape::new(polygons.iter().flat_map(fan))
}

fn rectangle([left, right]: [f64; 2], [bottom, top]: [f64; 2]) -> [[f64; 2]; 4] {
    [[left, bottom], [right, bottom], [right, top], [left, top]]
}

impl Markers {
    pub fn new() -> Self {
        let arrow = |[x, y]: [f64; 2]| {
            let turned = |[along, aside]: [f64; 2]| vec2(along * x - aside * y, 0.5 + along * y + aside * x);
            let shaft = rectangle([-0.45, 0.0], [-0.13, 0.13]);
            let pieces = [
                [shaft[0], shaft[1], shaft[2]],
                [shaft[0], shaft[2], shaft[3]],
                [[0.0, -0.38], [0.5, 0.0], [0.0, 0.38]],
            ];
            Shape::new(pieces.map(|piece| piece.map(turned)))
        };
        let pair =
            |apart: [f64; 2], heights| shape(&[&rectangle(apart, heights), &rectangle(apart.map(|x| -x), heights)]);
        let stroke = |direction: f64| {
            [[-0.45, 0.18], [-0.32, 0.05], [0.45, 0.82], [0.32, 0.95]].map(|[x, y]| [x * direction, y])
        };
        let [goal_width, goal_height] = GOAL_SIZE;
        let [switch_width, switch_height] = SWITCH_SIZE;
        let half = goal_width / 2.0;
        let [glass_width, glass_height] = TIME_PICKUP_SIZE;
        let bulb = |y: f64| [[-glass_width / 2.0, y], [glass_width / 2.0, y], [0.0, 0.55 * glass_height - 0.1 * y]];
        Self {
            forward: arrow([1.0, 0.0]),
            back: arrow([-1.0, 0.0]),
            jump: arrow([0.0, 1.0]),
            stop: pair([0.09, 0.31], [0.15, 0.85]),
            shift: shape(&[&[[0.0, 0.1], [0.4, 0.5], [0.0, 0.9], [-0.4, 0.5]]]),
            cross: shape(&[&stroke(1.0), &stroke(-1.0)]),
            flatter: shape(&[&rectangle([-0.5, 0.5], [0.0, 1.0])]),
            eyes: pair([0.06, 0.34], [0.48, 0.84]),
            pupils: pair([0.13, 0.27], [0.54, 0.74]),
            player: shape(&[
                &[[-0.3, 0.0], [0.3, 0.0], [0.14, 0.62], [-0.14, 0.62]],
                &[[0.0, 0.6], [0.2, 0.7], [0.2, 0.9], [0.0, 1.0], [-0.2, 0.9], [-0.2, 0.7]],
            ]),
            switch: shape(&[&rectangle([-switch_width / 2.0, switch_width / 2.0], [0.0, switch_height])]),
            hourglass: shape(&[&bulb(0.0), &bulb(glass_height)]),
            flag: shape(&[&rectangle([-0.3, -0.2], [0.0, 1.0]), &[[-0.2, 0.5], [0.5, 0.75], [-0.2, 1.0]]]),
            place: shape(&[&[[0.0, 0.05], [0.4, 0.85], [-0.4, 0.85]]]),
            goals: [
                shape(&[&rectangle([-half, half], [0.0, goal_height])]),
                shape(&[&[[0.0, 0.0], [half, goal_height / 2.0], [0.0, goal_height], [-half, goal_height / 2.0]]]),
            ],
        }
    }

    /// An order's marker, and its colour.
    pub fn for_order(&self, order: Order) -> (&Shape, [u8; 4]) {
        match order {
            Order::Move(Heading::Forward) => (&self.forward, WHITE),
            Order::Move(Heading::Back) => (&self.back, WHITE),
            Order::Move(Heading::Stop) => (&self.stop, WHITE),
            Order::Jump => (&self.jump, WHITE),
            Order::Shift(_) => (&self.shift, SurfaceKind::Stone.colour()),
            Order::Checkpoint(_) => (&self.flag, CHECKPOINT_COLOUR),
        }
    }

    /// The flatter's body and then its face, each with its offset and colour. It looks the way that it is going.
    pub fn flatter_with_face(&self, state: &InstantState) -> impl Iterator<Item = (&Shape, DVec2, [u8; 4])> {
        let is_dead = state.fate.is_some_and(|fate| fate != Fate::ReachedGoal);
        let gaze = vec2(0.06 * f64::from(state.heading as i8), (state.body.vertical_speed / 100.0).clamp(-0.06, 0.06));
        let body = (&self.flatter, 0.0 * gaze, faded(SurfaceKind::Flatter.colour(), if is_dead { 0.4 } else { 1.0 }));
        let eyes = [(&self.eyes, gaze, WHITE), (&self.pupils, 2.0 * gaze, NEAR_BLACK)];
        let face =
            eyes.into_iter().filter(move |_| !is_dead).chain(is_dead.then_some((&self.cross, 0.0 * gaze, DEAD_COLOUR)));
        std::iter::once(body).chain(face)
    }

    pub fn for_fate(&self, fate: Fate) -> (&Shape, [u8; 4]) {
        if fate == Fate::ReachedGoal {
            (&self.goals[1], SurfaceKind::Goal.colour())
        } else {
            (&self.cross, DEAD_COLOUR)
        }
    }
}
