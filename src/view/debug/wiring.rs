//! Debug views for level makers: the campaign's triggers, what they set off, and the ground that the AI knows.

use super::views::{DEPTH_TESTED, DebugViews, NO_DEPTH_TEST, box_edges, flat_vertex};
use crate::device::Frame;
use crate::geometry::{Bounds, Vec3};
use crate::input::DebugView;
use crate::rules::campaign::{Campaign, NavLinkKind, ObjectId, Terrain, TriggerEffect};
use crate::view::ui::overlay::{AMBER, WHITE, faded};
use crate::view::world::render_view::RenderView;
use cgmath::{MetricSpace, vec3};

const RED: [u8; 4] = [255, 50, 40, 255];
const GREEN: [u8; 4] = [60, 255, 90, 255];
const BLUE: [u8; 4] = [60, 150, 255, 255];
const VIOLET: [u8; 4] = [220, 90, 255, 255];
const GROUND_RANGE: f32 = 45.0;
/// Lines behind walls are drawn this faintly.
const HIDDEN_OPACITY: f32 = 0.25;

type Line = [(Vec3, [u8; 4]); 2];

pub fn draw_wiring(frame: &mut Frame, views: DebugViews, game: &Campaign, view: &RenderView) {
    let mut draw = |lines: Vec<Line>, hidden_opacity: Option<f32>| {
        let vertices =
            |opacity| lines.iter().map(move |line| line.map(|(end, colour)| flat_vertex(end, faded(colour, opacity))));
        if let Some(opacity) = hidden_opacity {
            frame.push_lines(vertices(opacity), view.transform, NO_DEPTH_TEST);
        }
        frame.push_lines(vertices(1.0), view.decal_transform, DEPTH_TESTED);
    };
    if views.has(DebugView::Ground) {
        draw(ground_lines(game, view.culling_camera.eye), None);
    }
    if views.has(DebugView::Triggers) {
        draw(trigger_lines(game), Some(HIDDEN_OPACITY));
    }
    if views.has(DebugView::Targets) {
        draw(target_lines(game), Some(2.0 * HIDDEN_OPACITY));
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
