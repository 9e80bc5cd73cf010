//! The automap: the floors and walls that the player has had in sight, from above, with north up.

use super::compass;
use super::hud::HudContext;
use super::player_colour;
use crate::device::{DrawState, Frame, TextureId};
use crate::geometry::{Bounds, Plane, Vec3, Vertex, polygon, without_y, yaw_to_direction};
use crate::input::{Actions, Input};
use crate::rules::campaign::{Campaign, DoorKey, MoverKind, ObjectId, Pickup, PlayerId, TriggerEffect};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use crate::world::Level;
use cgmath::{InnerSpace, MetricSpace, vec3};

const MIN_VIEW_HEIGHT: f32 = 70.0;
const MAX_VIEW_HEIGHT: f32 = 900.0;
const ZOOM_STEP: f32 = 1.25;
const REVEAL_DISTANCE: f32 = 50.0;
/// The work is spread over frames, so that opening the map after a long walk does not stall one.
const TRAIL_STEPS_PER_FRAME: usize = 12;
/// A storey above or below the player fades over this height.
const STOREY_FADE_HEIGHT: f32 = 14.0;

/// The part of the map that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapView {
    /// The distance in the world from the viewport's top to its bottom.
    pub height: f32,
    /// How far the middle of the viewport lies to the east and to the north of the player.
    pub offset: [f32; 2],
}

impl Default for MapView {
    fn default() -> Self {
        Self { height: 230.0, offset: [0.0; 2] }
    }
}

impl MapView {
    /// Takes from a tick's input what works the open map: zooming, and looking while a trigger is held, which drags it.
    pub fn take_input(&mut self, input: &mut Input) {
        let triggers = Actions::FIRE | Actions::SCOPE;
        let zoom = ZOOM_STEP.powi(input.held.axis(Actions::ZOOM_OUT, Actions::ZOOM_IN).into());
        self.height = (self.height * zoom).clamp(MIN_VIEW_HEIGHT, MAX_VIEW_HEIGHT);
        let is_walking = input.held.intersects(Actions::FORWARD | Actions::BACK | Actions::LEFT | Actions::RIGHT)
            || input.stick_move != [0.0; 2];
        if input.held.intersects(triggers) {
            let look = [std::mem::take(&mut input.yaw_delta), std::mem::take(&mut input.pitch_delta)];
            self.offset = [0, 1].map(|axis| self.offset[axis] - look[axis] * self.height);
        } else if is_walking {
            self.offset = self.offset.map(|offset| 0.9 * offset);
        }
        input.held -= triggers | Actions::ZOOM_IN | Actions::ZOOM_OUT;
    }
}

#[derive(Default)]
pub struct Automap {
    /// The features not yet revealed. `None` until the map is first opened.
    unseen: Option<Vec<MapFeature>>,
    /// The revealed features, sorted from the lowest.
    seen: Vec<MapFeature>,
    trail_steps_done: usize,
}

struct MapFeature {
    /// A floor's corners, or the two ends of a wall's foot.
    corners: Vec<Vec3>,
    /// A point in the air beside the feature. Seeing this point reveals the feature.
    probe_point: Vec3,
}

/// Collects only the faces beside walkable ground, which leaves out roofs, beams and lintels.
fn collect_features(level: &Level, game: &Campaign) -> Vec<MapFeature> {
    let nav = game.level_def.nav();
    let feature = |(plane, corners): (&Plane<f32>, &[Vec3])| {
        let bounds = Bounds::from_points(corners.iter().copied());
        let is_floor = plane.normal.y > 0.7;
        if !is_floor && (plane.normal.y.abs() > 0.3 || bounds.size().y < 2.0) {
            return None;
        }
        let nav_points = nav
            .nodes_near(bounds.centre(), 3.0 + (without_y(bounds.size()).magnitude() / 2.0).min(6.0))
            .map(|node| nav.node(node).feet);
        let is_beside = |feet: &Vec3| match is_floor {
            true => polygon::distance_to(corners, plane, *feet) < 3.5 && plane.distance(*feet).abs() < 2.0,
            false => {
                (0.0..4.5).contains(&plane.distance(*feet))
                    && (bounds.min.y - 2.0..bounds.max.y - 1.9).contains(&feet.y)
            }
        };
        let probe_point = nav_points.filter(is_beside).min_by_key(|feet| feet.distance(bounds.centre()).to_bits())?;
        let along = |corner: &&Vec3| corner.dot(plane.normal.cross(Vec3::unit_y()));
        let ends = [
            corners.iter().min_by(|a, b| along(a).total_cmp(&along(b)))?,
            corners.iter().max_by(|a, b| along(a).total_cmp(&along(b)))?,
        ];
        let corners =
            if is_floor { corners.to_vec() } else { ends.map(|&end| Vec3 { y: probe_point.y, ..end }).to_vec() };
        Some(MapFeature { corners, probe_point: probe_point + vec3(0.0, 2.5, 0.0) })
    };
    level.collision_polygons.iter().filter_map(feature).collect()
}

impl Automap {
    fn reveal_along_trail(&mut self, level: &Level, game: &Campaign) {
        let unseen = self.unseen.get_or_insert_with(|| collect_features(level, game));
        let trail = &game.state.trail;
        // A save or a rewind may have taken steps back.
        if trail.len() < self.trail_steps_done {
            unseen.append(&mut self.seen);
            self.trail_steps_done = 0;
        }
        let steps = &trail[self.trail_steps_done..trail.len().min(self.trail_steps_done + TRAIL_STEPS_PER_FRAME)];
        let count = self.seen.len();
        let is_seen_from = |eye: Vec3, point: Vec3| {
            eye.distance(point) < REVEAL_DISTANCE.min(game.level_def.sight_range)
                && game.level_def.has_line_of_sight(&level.tree, &game.state.movers, eye, point)
        };
        self.seen
            .extend(unseen.extract_if(.., |feature| steps.iter().any(|&eye| is_seen_from(eye, feature.probe_point))));
        self.trail_steps_done += steps.len();
        if self.seen.len() > count {
            self.seen.sort_by(|a, b| a.probe_point.y.total_cmp(&b.probe_point.y));
        }
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        &HudContext { size, level, game, story, params, camera, .. }: &HudContext,
    ) {
        self.reveal_along_trail(level, game);
        frame.fog = None;
        frame.background = [NEAR_BLACK[0], NEAR_BLACK[1], NEAR_BLACK[2]];
        let MapView { height: view_height, offset: [east, north] } = params.map_view;
        let middle = [size.width as f32 / 2.0, size.height as f32 / 2.0];
        let zoom = size.height as f32 / view_height;
        let centre = camera.eye + vec3(east, 0.0, north);
        let feet = game.player().body.feet;
        let to_screen =
            |point: Vec3| [middle[0] + (point.x - centre.x) * zoom, middle[1] - (point.z - centre.z) * zoom];
        let nearness = |height: f32| (1.0 - (height - feet.y).abs() / STOREY_FADE_HEIGHT).max(0.0);
        let to_clip = overlay::pixels_to_clip(size);
        let mix = |from: [u8; 4], to: [u8; 4], fraction: f32| {
            std::array::from_fn(|at| (f32::from(from[at]) * (1.0 - fraction) + f32::from(to[at]) * fraction) as u8)
        };
        let shown = || {
            self.seen.iter().filter(|feature| {
                without_y(feature.probe_point - centre).magnitude() < view_height * size.aspect().max(1.0)
            })
        };
        // What is overhead is drawn first, so that it does not cover the player's own storey.
        for is_overhead in [true, false] {
            let storeys = || shown().filter(move |feature| (feature.probe_point.y > feet.y + 9.0) == is_overhead);
            let fans =
                storeys().filter(|feature| feature.corners.len() > 2).flat_map(|MapFeature { corners, .. }| {
                    let vertex = move |at: usize| {
                        overlay::flat_vertex((
                            to_screen(corners[at]),
                            mix([34, 42, 54, 255], [78, 92, 108, 255], nearness(corners[at].y)),
                        ))
                    };
                    (2..corners.len())
                        .step_by(2)
                        .map(move |last| [0, last - 1, last, (last + 1).min(corners.len() - 1)].map(vertex))
                });
            frame.push_quads(fans, to_clip, overlay::FLAT_COLOUR);
            let walls = storeys().filter(|feature| feature.corners.len() == 2).map(|MapFeature { corners, .. }| {
                line_quad(
                    [corners[0], corners[1]].map(to_screen),
                    (0.45 * zoom).clamp(0.6, size.height as f32 / 400.0 + 0.6),
                    mix([70, 76, 84, 255], OFF_WHITE, nearness(corners[0].y)),
                )
            });
            frame.push_quads(walls, to_clip, overlay::FLAT_COLOUR);
        }

        let is_known =
            |at: Vec3| game.state.trail.iter().any(|&eye| eye.distance(at) < 22.0 && (eye.y - at.y).abs() < 10.0);
        let key_colour = |key| if key == DoorKey::Gold { [255, 200, 40, 255] } else { [150, 200, 255, 255] };
        let markers = game.level_def.objects().filter_map(|thing| match thing {
            ObjectId::Mover(index) => {
                let mover_def = &game.level_def.mover_defs[index as usize];
                let colour = match mover_def.kind {
                    MoverKind::Door if !mover_def.is_shootable => mover_def.key.map_or([190, 120, 70, 255], key_colour),
                    MoverKind::Lift => [90, 140, 150, 255],
                    MoverKind::Switch => [255, 90, 60, 255],
                    _ => return None,
                };
                Some((mover_def.bounds.translated(game.state.movers[index as usize].current_offset()?), colour))
            }
            ObjectId::Trigger(index) => {
                match (&game.level_def.triggers[index as usize].effect, game.level_def.triggers[index as usize].bounds?)
                {
                    (TriggerEffect::Exit(_), bounds) => Some((bounds, [70, 210, 110, 255])),
                    (TriggerEffect::Teleport { .. }, bounds) => Some((bounds, [170, 110, 240, 255])),
                    _ => None,
                }
            }
            ObjectId::Item(index) => {
                let Pickup::DoorKey(key) = game.level_def.item_spawns[index as usize].pickup else { return None };
                Some((Bounds::cube(game.item_position(index)?, 1.5), key_colour(key)))
            }
            _ => None,
        });
        let boxes = markers
            .filter(|(bounds, _)| is_known(bounds.closest_point(Vec3 { y: feet.y, ..bounds.centre() })))
            .map(|(bounds, colour)| {
                let Bounds { min, max } = bounds.expanded(0.4);
                Rect { left: min.x, top: max.z, right: max.x, bottom: min.z }
                    .corners()
                    .map(|[x, z]| overlay::flat_vertex((to_screen(vec3(x, 0.0, z)), faded(colour, 0.85))))
            });
        frame.push_quads(boxes, to_clip, DrawState::overlay(TextureId::WHITE));
        // The arrows and the objectives keep their size at any zoom. An objective beyond the viewport stays at its edge.
        let unit = 2.1 * overlay::scale(size).max(0.6);
        let arrow = |[x, y]: [f32; 2], yaw: f32, colour| {
            let ahead = yaw_to_direction(yaw);
            let corner = |[aside, along]: [f32; 2]| {
                [x + (ahead.z * aside + ahead.x * along) * unit, y - (ahead.z * along - ahead.x * aside) * unit]
            };
            [[0.0, 4.2], [2.8, -3.2], [0.0, -1.6], [-2.8, -3.2]].map(|at| overlay::flat_vertex((corner(at), colour)))
        };
        let objectives = story.objective_positions(game).map(|position| {
            let [x, y] = to_screen(position);
            let excess =
                ((x - middle[0]).abs() / (0.94 * middle[0])).max((y - middle[1]).abs() / (0.66 * middle[1])).max(1.0);
            compass::diamond(
                [middle[0] + (x - middle[0]) / excess, middle[1] + (y - middle[1]) / excess],
                3.4 * unit,
                AMBER,
            )
        });
        let north_mark = arrow([middle[0], 22.0 * unit], 0.0, OFF_WHITE);
        let is_deathmatch = game.level_def.is_deathmatch();
        let is_partner = |&id: &PlayerId| id != game.viewpoint && game.state.players[id].is_alive() && !is_deathmatch;
        let partners =
            game.state.players.ids().filter(is_partner).map(|id| {
                arrow(to_screen(game.state.players[id].eye()), game.state.players[id].yaw, player_colour(id))
            });
        let marks = objectives
            .chain(partners)
            .chain([north_mark, arrow(to_screen(camera.eye), camera.yaw, [255, 110, 60, 255])]);
        frame.push_quads(marks, to_clip, overlay::FLAT_COLOUR);
    }
}

fn line_quad([from, to]: [[f32; 2]; 2], half_width: f32, colour: [u8; 4]) -> [Vertex; 4] {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]).max(1e-3);
    let [x, y] = [(to[1] - from[1]) * half_width / length, (from[0] - to[0]) * half_width / length];
    [[from[0] + x, from[1] + y], [to[0] + x, to[1] + y], [to[0] - x, to[1] - y], [from[0] - x, from[1] - y]]
        .map(|at| overlay::flat_vertex((at, colour)))
}
