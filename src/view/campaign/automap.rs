//! The automap: the floors and walls that the player has had in sight, from above, with the view direction up.

use crate::device::{Frame, Size, State, TextureId};
use crate::geometry::{Bounds, Camera, Plane, Vec3, Vertex, flat, heading, polygon};
use crate::shooter::campaign::{Effect, Game, Gear, Key, Loot, Thing};
use crate::view::overlay::{self, AMBER, INK, PAPER, Rect, faded};
use crate::world::Level;
use cgmath::{InnerSpace, MetricSpace, vec3};

/// The distance in the world from the viewport's top to its bottom.
const SPAN: f32 = 230.0;
const FARTHEST_SEEN: f32 = 50.0;
/// The work is spread over frames, so that opening the map after a long walk does not stall one.
const STEPS_A_FRAME: usize = 12;
/// A storey above or below the player fades over this height.
const STOREY: f32 = 14.0;

#[derive(Default)]
pub struct Automap {
    /// `None` until the map is first opened.
    unseen: Option<Vec<Feature>>,
    /// The revealed features, sorted from the lowest.
    seen: Vec<Feature>,
    trail_done: usize,
}

struct Feature {
    /// A floor's corners, or the two ends of a wall's foot.
    corners: Vec<Vec3>,
    /// A point in the air beside the feature. Seeing this point reveals the feature.
    witness: Vec3,
}

/// Collects only the faces beside walkable ground, which leaves out roofs, beams and lintels.
fn features(level: &Level, game: &Game) -> Vec<Feature> {
    let nav = game.plan.nav();
    let feature = |(plane, corners): (&Plane<f32>, &[Vec3])| {
        let bounds = Bounds::around(corners.iter().copied());
        let is_floor = plane.normal.y > 0.7;
        if !is_floor && (plane.normal.y.abs() > 0.3 || bounds.size().y < 2.0) {
            return None;
        }
        let spots = nav
            .around(bounds.centre(), 3.0 + (flat(bounds.size()).magnitude() / 2.0).min(6.0))
            .map(|spot| nav.spot(spot).feet);
        let lies_by = |feet: &Vec3| match is_floor {
            true => polygon::distance_to(corners, plane, *feet) < 3.5 && plane.distance(*feet).abs() < 2.0,
            false => {
                (0.0..4.5).contains(&plane.distance(*feet))
                    && (bounds.min.y - 2.0..bounds.max.y - 1.9).contains(&feet.y)
            }
        };
        let witness = spots.filter(lies_by).min_by_key(|feet| feet.distance(bounds.centre()).to_bits())?;
        let along = |corner: &&Vec3| corner.dot(plane.normal.cross(Vec3::unit_y()));
        let ends = [
            corners.iter().min_by(|a, b| along(a).total_cmp(&along(b)))?,
            corners.iter().max_by(|a, b| along(a).total_cmp(&along(b)))?,
        ];
        let corners = if is_floor { corners.to_vec() } else { ends.map(|&end| Vec3 { y: witness.y, ..end }).to_vec() };
        Some(Feature { corners, witness: witness + vec3(0.0, 2.5, 0.0) })
    };
    level.walls.iter().filter_map(feature).collect()
}

impl Automap {
    fn catch_up(&mut self, level: &Level, game: &Game) {
        let unseen = self.unseen.get_or_insert_with(|| features(level, game));
        let trail = &game.state.trail;
        // A save or a rewind may have taken steps back.
        if trail.len() < self.trail_done {
            unseen.append(&mut self.seen);
            self.trail_done = 0;
        }
        let steps = &trail[self.trail_done..trail.len().min(self.trail_done + STEPS_A_FRAME)];
        let count = self.seen.len();
        let is_seen_from = |eye: Vec3, point: Vec3| {
            eye.distance(point) < FARTHEST_SEEN.min(game.plan.sight)
                && game.plan.is_in_sight(&level.tree, &game.state.movers, eye, point)
        };
        self.seen.extend(unseen.extract_if(.., |feature| steps.iter().any(|&eye| is_seen_from(eye, feature.witness))));
        self.trail_done += steps.len();
        if self.seen.len() > count {
            self.seen.sort_by(|a, b| a.witness.y.total_cmp(&b.witness.y));
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, level: &Level, game: &Game, camera: Camera) {
        self.catch_up(level, game);
        frame.fog = None;
        frame.background = [INK[0], INK[1], INK[2]];
        let middle = [size.width as f32 / 2.0, size.height as f32 * 0.55];
        let zoom = size.height as f32 / SPAN;
        let ahead = heading(camera.yaw);
        let right = camera.right();
        let feet = game.player().body.feet;
        let place = |point: Vec3| {
            [middle[0] + (point - camera.eye).dot(right) * zoom, middle[1] - (point - camera.eye).dot(ahead) * zoom]
        };
        let nearness = |height: f32| (1.0 - (height - feet.y).abs() / STOREY).max(0.0);
        let pixels = overlay::pixels(size);
        let flat_colour = State { blended: false, ..State::overlay(TextureId::WHITE) };
        let mix = |from: [u8; 4], to: [u8; 4], share: f32| {
            std::array::from_fn(|at| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8)
        };
        let shown = || {
            self.seen.iter().filter(|feature| flat(feature.witness - feet).magnitude() < SPAN * size.aspect().max(1.0))
        };
        // What is overhead is drawn first, so that it does not cover the player's own storey.
        for is_overhead in [true, false] {
            let storeys = || shown().filter(move |feature| (feature.witness.y > feet.y + 9.0) == is_overhead);
            let fans = storeys().filter(|feature| feature.corners.len() > 2).flat_map(|Feature { corners, .. }| {
                let vertex = move |at: usize| {
                    overlay::point((
                        place(corners[at]),
                        mix([34, 42, 54, 255], [78, 92, 108, 255], nearness(corners[at].y)),
                    ))
                };
                (2..corners.len())
                    .step_by(2)
                    .map(move |last| [0, last - 1, last, (last + 1).min(corners.len() - 1)].map(vertex))
            });
            frame.push_quads(fans, pixels, flat_colour);
            let walls = storeys().filter(|feature| feature.corners.len() == 2).map(|Feature { corners, .. }| {
                stroke(
                    [corners[0], corners[1]].map(place),
                    (0.45 * zoom).max(0.6),
                    mix([70, 76, 84, 255], PAPER, nearness(corners[0].y)),
                )
            });
            frame.push_quads(walls, pixels, flat_colour);
        }

        let is_known =
            |at: Vec3| game.state.trail.iter().any(|&eye| eye.distance(at) < 22.0 && (eye.y - at.y).abs() < 10.0);
        let key_colour = |key| if key == Key::Gold { [255, 200, 40, 255] } else { [150, 200, 255, 255] };
        let marks = game.plan.things().filter_map(|thing| match thing {
            Thing::Mover(number) => {
                let fixture = &game.plan.fixtures[number as usize];
                let colour = match fixture.gear {
                    Gear::Door if !fixture.is_shot => fixture.key.map_or([190, 120, 70, 255], key_colour),
                    Gear::Lift => [90, 140, 150, 255],
                    Gear::Switch => [255, 90, 60, 255],
                    _ => return None,
                };
                Some((fixture.bounds.shifted(game.state.movers[number as usize].place()?), colour))
            }
            Thing::Trigger(number) => {
                match (&game.plan.triggers[number as usize].effect, game.plan.triggers[number as usize].bounds?) {
                    (Effect::Exit(_), bounds) => Some((bounds, [70, 210, 110, 255])),
                    (Effect::Teleport { .. }, bounds) => Some((bounds, [170, 110, 240, 255])),
                    _ => None,
                }
            }
            Thing::Item(number) => {
                let Loot::Key(key) = game.plan.caches[number as usize].loot else { return None };
                Some((Bounds::cube(game.item_place(number)?, 1.5), key_colour(key)))
            }
            _ => None,
        });
        let boxes = marks.filter(|(bounds, _)| is_known(bounds.nearest_to(Vec3 { y: feet.y, ..bounds.centre() }))).map(
            |(bounds, colour)| {
                let Bounds { min, max } = bounds.grown(0.4);
                Rect { left: min.x, top: max.z, right: max.x, bottom: min.z }
                    .corners()
                    .map(|[x, z]| overlay::point((place(vec3(x, 0.0, z)), faded(colour, 0.85))))
            },
        );
        frame.push_quads(boxes, pixels, State::overlay(TextureId::WHITE));
        let arrow = [[0.0, -4.2], [2.8, 3.2], [0.0, 1.6], [-2.8, 3.2]]
            .map(|[x, y]| overlay::point(([middle[0] + x * zoom, middle[1] + y * zoom], AMBER)));
        frame.push_quads([arrow], pixels, flat_colour);
    }
}

fn stroke([from, to]: [[f32; 2]; 2], half_width: f32, colour: [u8; 4]) -> [Vertex; 4] {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]).max(1e-3);
    let [x, y] = [(to[1] - from[1]) * half_width / length, (from[0] - to[0]) * half_width / length];
    [[from[0] + x, from[1] + y], [to[0] + x, to[1] + y], [to[0] - x, to[1] - y], [from[0] - x, from[1] - y]]
        .map(|at| overlay::point((at, colour)))
}
