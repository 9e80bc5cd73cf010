//! How the tester takes its plan's next links, and touches its task.

use super::graph::{EXIT, Hazard, Move, MoveGraph, Support};
use super::planner::Plan;
use super::rehearsal::{Attempt, Jump, Rehearsal, Stride, Style};
use super::tasks::Task;
use crate::geometry::{Vec3, normalise_or_zero, without_y};
use crate::rules::campaign::bot::BotView;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::physics::GRAVITY;
use crate::rules::campaign::{CampaignState, LevelStatus, MoverKind, ObjectId, PlayerId};
use cgmath::{InnerSpace, vec3};
use std::collections::VecDeque;

/// Harm up to this is a scrape from a door. More is a crusher, or lava.
const SLIGHT_HARM: u32 = 3;
const LOOK_AHEAD_LINKS: [usize; 2] = [6, 3];

/// A move that has been rehearsed.
pub struct Script {
    pub strides: VecDeque<Stride>,
    /// How many of the plan's links the move takes.
    pub links: usize,
    /// The move allows no fighting on the way.
    pub is_delicate: bool,
}

pub struct Follower<'a> {
    pub view: BotView<'a>,
    pub graph: &'a MoveGraph,
    pub rehearsal: &'a mut Rehearsal,
    /// The tester has waited long, and accepts being hurt.
    pub is_impatient: bool,
    /// The move will be tried again soon, so only the likeliest styles are.
    pub is_hasty: bool,
}

/// The styles to try, in order, for a move from `feet` to `target`. `node` is where the graph has the move start.
fn styles(kind: Move, feet: Vec3, node: Vec3, target: Vec3) -> Vec<Style> {
    let ahead = normalise_or_zero(without_y(target - node));
    let aside = vec3(ahead.z, 0.0, -ahead.x);
    let plain = Style::PLAIN;
    let jumping = |jump| Style { jump, ..plain };
    let crouching = Style { crouches: true, ..plain };
    let slow = Style { speed: 0.3, ..plain };
    let ways = match kind {
        Move::Walk | Move::Ride => vec![plain, slow, jumping(Jump::AtWall), crouching],
        Move::Crawl => vec![crouching, plain],
        Move::Swim => vec![plain, crouching, jumping(Jump::AtWall)],
        Move::Climb => {
            vec![Style { rushes: true, ..jumping(Jump::AtWall) }, jumping(Jump::AtWall), jumping(Jump::AtOnce)]
        }
        Move::Drop => vec![plain, slow, Style { speed: 0.4, ..crouching }, jumping(Jump::AtEdge)],
        Move::Leap => {
            let jumps = [Jump::AtEdge, Jump::AtOnce, Jump::Never].map(jumping);
            jumps.into_iter().flat_map(|style| [style, Style { rushes: true, ..style }]).collect()
        }
    };
    let run_ups = if kind == Move::Leap { &[2.0, 5.0][..] } else { &[] };
    let starts = [node].into_iter().chain(run_ups.iter().map(|&back| node - ahead * back));
    let starts = starts
        .chain([0.5, -0.5, 1.1, -1.1].map(|far| node + aside * far))
        .map(|start| Some(Vec3 { y: feet.y, ..start }));
    [None].into_iter().chain(starts).flat_map(|start| ways.iter().map(move |&style| Style { start, ..style })).collect()
}

impl Follower<'_> {
    fn max_harm(&self, nodes: [u32; 2]) -> u32 {
        let is_harmful = nodes.iter().any(|&node| self.graph.nodes[node as usize].hazard != Hazard::None);
        if is_harmful || self.is_impatient { u32::MAX } else { SLIGHT_HARM }
    }

    fn first_that_works(&mut self, attempt: &Attempt, styles: &[Style]) -> Option<VecDeque<Stride>> {
        styles.iter().find_map(|&style| self.rehearsal.run(self.view.game, self.view.tree, attempt, style))
    }

    /// Rehearses the way to the end of a link, from wherever the player is.
    fn reach(&mut self, (from, index): (u32, u32), styles: &[Style]) -> Option<VecDeque<Stride>> {
        let graph = self.graph;
        let link = graph.link(index);
        let support = graph.place(link.to).support;
        let target =
            |state: &CampaignState| if link.ends_in_trigger { link.aim } else { graph.live_feet(link.to, state) };
        let has_worked = |state: &CampaignState, was_teleported: bool| {
            let body = state.players[PlayerId::FIRST].body;
            let delta = target(state) - body.feet;
            let is_held_up = match support {
                Support::Mover(placement) => body.ground == Some(Collider::Mover(placement.mover)),
                Support::World => body.ground.is_some() || link.kind == Move::Swim,
                Support::Liquid => true,
            };
            match link.to {
                EXIT => matches!(state.status, LevelStatus::Won { .. }),
                _ if link.ends_in_trigger => was_teleported,
                _ => {
                    is_held_up
                        && without_y(delta).magnitude() < 1.0
                        && delta.y.abs() < if link.kind == Move::Swim { 1.2 } else { 2.2 }
                }
            }
        };
        let distance = (target(&self.view.game.state) - self.view.feet()).magnitude();
        let slowness = (GRAVITY / self.view.game.level_def.gravity).max(1.0);
        let attempt = Attempt {
            target: &target,
            via: link.via,
            has_worked: &has_worked,
            must_stop: !link.ends_in_trigger,
            overshoots: link.ends_in_trigger || link.kind == Move::Leap,
            facing: None,
            max_harm: self.max_harm([from, link.to]),
            max_ticks: (200.0 + 5.0 * distance + 80.0 * slowness) as u32,
        };
        self.first_that_works(&attempt, styles)
    }

    /// Goes straight to a node some links ahead, or else takes the next link with care.
    pub fn take_links(&mut self, plan: &Plan) -> Option<Script> {
        let graph = self.graph;
        let ahead = || plan.route.iter().rev().copied();
        let first @ (from, index) = ahead().next()?;
        let link = graph.link(index);
        let is_plain = |&(_, index): &(u32, u32)| {
            let other = graph.link(index);
            matches!(other.kind, Move::Walk | Move::Swim)
                && !other.ends_in_trigger
                && graph.place(other.to).support.mover() == graph.place(from).support.mover()
        };
        let plain_count = ahead().take(LOOK_AHEAD_LINKS[0]).take_while(is_plain).count();
        let is_delicate = |links| ahead().take(links).any(|(_, index)| graph.link(index).kind != Move::Walk);
        for links in LOOK_AHEAD_LINKS.map(|links| links.min(plain_count)).into_iter().filter(|&links| links > 1) {
            if let Some(strides) = ahead().nth(links - 1).and_then(|last| self.reach(last, &[Style::PLAIN])) {
                return Some(Script { strides, links, is_delicate: is_delicate(links) });
            }
        }
        let state = &self.view.game.state;
        let target = if link.ends_in_trigger { link.aim } else { graph.live_feet(link.to, state) };
        let is_on_a_train = [from, link.to]
            .iter()
            .filter_map(|&node| graph.place(node).support.mover())
            .any(|mover| self.view.game.level_def.mover_defs[mover as usize].kind == MoverKind::Train);
        let kind =
            if is_on_a_train && !link.ends_in_trigger && graph.place(from).support != graph.place(link.to).support {
                Move::Leap
            } else {
                link.kind
            };
        let mut styles = styles(kind, self.view.feet(), graph.live_feet(from, state), link.via.unwrap_or(target));
        styles.truncate(if self.is_hasty { 6 } else { usize::MAX });
        if let Some(strides) = self.reach(first, &styles) {
            return Some(Script { strides, links: 1, is_delicate: is_delicate(1) || is_on_a_train });
        }
        // The node itself may be a place where nobody can stop, such as the lip of a ledge.
        let second =
            ahead().nth(1).filter(|&(_, index)| !link.ends_in_trigger && graph.link(index).kind != Move::Ride)?;
        self.reach(second, &styles[..styles.len().min(8)]).map(|strides| Script {
            strides,
            links: 2,
            is_delicate: true,
        })
    }

    /// Takes a few steps in a direction, if that is safe.
    pub fn step(&mut self, delta: Vec3) -> Option<Script> {
        let goal = self.view.feet() + delta;
        let has_worked =
            |state: &CampaignState, _| without_y(goal - state.players[PlayerId::FIRST].body.feet).magnitude() < 0.4;
        let attempt = Attempt {
            target: &|state| Vec3 { y: state.players[PlayerId::FIRST].body.feet.y, ..goal },
            via: None,
            has_worked: &has_worked,
            must_stop: true,
            overshoots: false,
            facing: None,
            max_harm: u32::MAX,
            max_ticks: 60,
        };
        self.first_that_works(&attempt, &[Style::PLAIN]).map(|strides| Script { strides, links: 0, is_delicate: false })
    }

    pub fn touch(&mut self, task: Task, node: u32, since: u32) -> Option<Script> {
        let game = self.view.game;
        let bounds = task.bounds(game)?;
        let feet = self.view.feet();
        let facing = if let ObjectId::Trigger(index) = task.object {
            game.level_def.triggers[index as usize].facing
        } else {
            None
        };
        let has_worked = |state: &CampaignState, _| task.is_done(&game.level_def, state, since);
        let inner = bounds.expanded_by(bounds.size().map(|side| -(side / 2.0).min(1.0)));
        for must_stop in [true, false] {
            for point in [inner.closest_point(feet + vec3(0.0, 2.0, 0.0)), bounds.centre()] {
                let point = point - vec3(0.0, 2.0, 0.0);
                let attempt = Attempt {
                    target: &|_| point,
                    via: None,
                    has_worked: &has_worked,
                    must_stop,
                    overshoots: false,
                    facing,
                    max_harm: self.max_harm([node; 2]),
                    max_ticks: 200,
                };
                let styles =
                    [Jump::Never, Jump::AtOnce, Jump::AtEdge].map(|jump| Style { jump, rushes: true, ..Style::PLAIN });
                if let Some(strides) = self.first_that_works(&attempt, &styles) {
                    return Some(Script { strides, links: 0, is_delicate: true });
                }
            }
        }
        None
    }
}
