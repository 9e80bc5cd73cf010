//! Debug views for level makers: the campaign's triggers, what they set off, and the ground that the AI knows.

use super::views::{DEPTH_TESTED, DebugViews, NO_DEPTH_TEST, box_edges, flat_vertex};
use crate::device::{Frame, Size};
use crate::geometry::{Bounds, Mat4, Vec3};
use crate::input::DebugView;
use crate::rules::campaign::{Campaign, NavLinkKind, ObjectId, Terrain, TriggerEffect};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, WHITE, faded};
use crate::view::world::render_view::RenderView;
use cgmath::{MetricSpace, vec3};

const RED: [u8; 4] = [255, 50, 40, 255];
const GREEN: [u8; 4] = [60, 255, 90, 255];
const BLUE: [u8; 4] = [60, 150, 255, 255];
const VIOLET: [u8; 4] = [220, 90, 255, 255];
const GROUND_RANGE: f32 = 45.0;
/// Lines behind walls are drawn this faintly.
const HIDDEN_OPACITY: f32 = 0.5;

type Line = [(Vec3, [u8; 4]); 2];

pub fn draw_wiring(frame: &mut Frame, size: Size, views: DebugViews, game: &Campaign, view: &RenderView) {
    let mut draw = |lines: &[Line], [right, down]: [f32; 2], tint: &dyn Fn([u8; 4]) -> [u8; 4], state| {
        let shift =
            Mat4::from_translation(vec3(2.0 * right / size.width as f32, -2.0 * down / size.height as f32, 0.0));
        let vertices = lines.iter().map(|line| line.map(|(end, colour)| flat_vertex(end, tint(colour))));
        frame.push_lines(vertices, shift * view.decal_transform, state);
    };
    if views.has(DebugView::Ground) {
        draw(&ground_lines(game, view.culling_camera.eye), [0.0; 2], &|colour| colour, DEPTH_TESTED);
    }
    let mut lines = Vec::new();
    if views.has(DebugView::Triggers) {
        lines.extend(trigger_lines(game));
    }
    if views.has(DebugView::Targets) {
        lines.extend(target_lines(game));
    }
    if !lines.is_empty() {
        draw(&lines, [0.0; 2], &|colour| faded(colour, HIDDEN_OPACITY), NO_DEPTH_TEST);
        // A dark edge makes a line show on any ground.
        for shift in [[-1.0, -1.0], [1.0, 2.0], [2.0, 1.0]] {
            draw(&lines, shift, &|_| faded(NEAR_BLACK, 0.7), DEPTH_TESTED);
        }
        for shift in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]] {
            draw(&lines, shift, &|colour| colour, DEPTH_TESTED);
        }
    }
}

fn trigger_lines(game: &Campaign) -> Vec<Line> {
    let mut lines = Vec::new();
    for trigger in &game.level_def.triggers {
        let colour = match trigger.effect {
            TriggerEffect::Hurt(_) => RED,
            TriggerEffect::Exit(_) => GREEN,
            TriggerEffect::Secret => BLUE,
            TriggerEffect::Teleport { .. } | TriggerEffect::Push(_) => VIOLET,
            _ => AMBER,
        };
        lines.extend(trigger.bounds.into_iter().flat_map(box_edges).map(|edge| edge.map(|end| (end, colour))));
    }
    lines
}

/// An object's place, if it has one, and the index of the link that it fires.
fn place_and_link(Campaign { level_def, state, .. }: &Campaign, object: ObjectId) -> Option<(Option<Vec3>, u32)> {
    Some(match object {
        ObjectId::Mover(index) => {
            let mover = &level_def.mover_defs[index as usize];
            (Some(mover.bounds.centre() + state.movers[index as usize].offset), mover.link)
        }
        ObjectId::Trigger(index) => {
            let trigger = &level_def.triggers[index as usize];
            let origin = match trigger.effect {
                TriggerEffect::Spike { origin, .. } | TriggerEffect::Fireball { origin, .. } => Some(origin),
                _ => None,
            };
            (trigger.bounds.map(|bounds| bounds.centre()).or(origin), trigger.link)
        }
        ObjectId::Item(index) => {
            let item = &level_def.item_spawns[index as usize];
            (item.position.filter(|_| item.carrier.is_none()), item.link)
        }
        ObjectId::Enemy(index) => {
            (Some(state.enemies[index as usize].body.bounds().centre()), level_def.enemy_spawns[index as usize].link)
        }
        ObjectId::Barrel(index) => {
            let barrel = &level_def.barrel_spawns[index as usize];
            (Some(barrel.feet), barrel.link)
        }
        ObjectId::Projectile(_) => return None,
    })
}

/// Each line starts white. A relay or a counter has no place, so a line goes on through it to what it sets off.
fn target_lines(game: &Campaign) -> Vec<Line> {
    let level_def = &game.level_def;
    let mut lines = Vec::new();
    for source in level_def.objects() {
        let Some((Some(from), link)) = place_and_link(game, source) else { continue };
        let mut add = |to: Vec3, colour| {
            lines.push([(from, WHITE), (to, colour)]);
            lines.extend(box_edges(Bounds::cube(to, 0.3)).map(|edge| edge.map(|end| (end, colour))));
        };
        if let ObjectId::Trigger(index) = source
            && let TriggerEffect::Teleport { feet, .. } = level_def.triggers[index as usize].effect
        {
            add(feet, VIOLET);
        }
        let mut links = vec![link];
        let mut next = 0;
        while let Some(link) = links.get(next).map(|&link| &level_def.target_links[link as usize]) {
            next += 1;
            for (name, colour) in [(link.target, GREEN), (link.kill_target, RED)] {
                for &target in name.iter().flat_map(|&name| &level_def.objects_by_name[name as usize]) {
                    match place_and_link(game, target) {
                        Some((Some(to), _)) => add(to, colour),
                        Some((None, onward)) if colour == GREEN && !links.contains(&onward) => links.push(onward),
                        _ => {}
                    }
                }
            }
        }
    }
    lines
}

fn ground_lines(game: &Campaign, eye: Vec3) -> Vec<Line> {
    let nav = game.level_def.nav();
    let raised = |index| nav.node(index).feet + vec3(0.0, 0.15, 0.0);
    let mut lines = Vec::new();
    for from in (0..nav.nodes.len() as u32).filter(|&index| raised(index).distance(eye) < GROUND_RANGE) {
        for link in nav.links(from) {
            let colour = match (link.kind, nav.node(from).terrain) {
                (NavLinkKind::Teleport | NavLinkKind::Ride, _) => VIOLET,
                (NavLinkKind::Jump | NavLinkKind::Drop | NavLinkKind::Crouch, _) => AMBER,
                (_, Terrain::Water) => BLUE,
                (_, Terrain::Slime) => RED,
                _ => GREEN,
            };
            lines.push([(raised(from), faded(colour, 0.6)), (raised(link.to), faded(colour, 0.15))]);
        }
    }
    lines
}
