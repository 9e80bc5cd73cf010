//! The tester, which looks for any way through a level.
//!
//! Unlike the exploring bot, it knows the whole map and its targets. It still gives only the input that a person could.

mod builder;
mod execution;
mod follower;
mod graph;
mod moves;
mod planner;
mod positions;
mod rehearsal;
mod stuck;
mod tasks;

use super::BotView;
use crate::geometry::{GOLDEN_ANGLE, yaw_to_direction};
use crate::input::{Actions, Input};
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::{Campaign, CampaignState};
use builder::swims_at;
use cgmath::MetricSpace;
use follower::Script;
use graph::{Move, MoveGraph, Place, Support};
use planner::{Plan, Search, Setbacks};
use positions::Placement;
use rehearsal::{Rehearsal, Stride};
use tasks::Task;

/// With no plan, the tester looks for one this often, and this many times, as a timer may yet open the way.
const IDLE_INTERVAL_TICKS: u32 = 400;
const MAX_IDLE_ROUNDS: u32 = 8;
/// The tester gives up once nothing new has happened in the level for this long.
const MAX_FRUITLESS_TICKS: u32 = 30_000;

pub struct Tester {
    graph: MoveGraph,
    rehearsal: Rehearsal,
    setbacks: Setbacks,
    plan: Option<Plan>,
    planned_at: u32,
    script: Option<Script>,
    /// The enemy that stands in the way.
    obstacle: Option<Task>,
    /// The ticks spent on the present link or task.
    waited_ticks: u32,
    idle_rounds: u32,
    /// A count of all that has happened in the level for good, and the tick at which it last grew.
    progress: (usize, u32),
    /// The last link taken that cannot be walked back.
    last_fall: Option<u32>,
}

pub enum Verdict {
    /// The tester is going on. `may_fight` is false in the middle of a jump or the like.
    Going {
        may_fight: bool,
    },
    /// There is no way on from here, though there is one from the level's start.
    Trapped,
    Stuck,
}

fn is_swimming(game: &Campaign) -> bool {
    swims_at(&game.level_def, game.player().body.feet)
}

impl Tester {
    pub fn new(game: &Campaign) -> Self {
        Self {
            graph: MoveGraph::new(&game.level_def),
            rehearsal: Rehearsal::new(game),
            setbacks: Setbacks::default(),
            plan: None,
            planned_at: 0,
            script: None,
            obstacle: None,
            waited_ticks: 0,
            idle_rounds: 0,
            progress: (0, game.state.clock),
            last_fall: None,
        }
    }

    /// Prepares for another try at the level, in which the last fall is avoided.
    pub fn start_over(&mut self) {
        self.setbacks.task_tries.clear();
        self.setbacks.node_failures.clear();
        self.setbacks.bad_vantages.clear();
        self.setbacks.link_failures.retain(|_, failures| *failures == u8::MAX);
        self.setbacks.link_failures.extend(self.last_fall.take().map(|link| (link, u8::MAX)));
        self.drop_plan();
        self.idle_rounds = 0;
        self.planned_at = 0;
        self.progress = (0, 0);
    }

    fn drop_plan(&mut self) {
        self.plan = None;
        self.script = None;
        self.obstacle = None;
        self.waited_ticks = 0;
    }

    pub fn reason(&mut self, game: &Campaign) -> String {
        let from = self.locate(game).unwrap_or(1).min(self.graph.nodes.len() as u32 - 1);
        stuck::reason(game, &self.graph, &self.setbacks, from)
    }

    /// The node that the player is at. `None` in the air.
    fn locate(&mut self, game: &Campaign) -> Option<u32> {
        let body = game.player().body;
        let support = match body.ground {
            Some(Collider::Mover(mover)) if self.graph.movers[mover as usize].can_change() => {
                let position = self.graph.movers[mover as usize].nearest_to(game.state.movers[mover as usize].offset);
                Support::Mover(Placement { mover, position })
            }
            Some(_) => Support::World,
            None => is_swimming(game).then_some(Support::Liquid)?,
        };
        let feet = body.feet - self.graph.displacement(support, &game.state);
        self.graph.grow_from(&game.level_def, Place { feet, support })
    }

    fn note_progress(&mut self, game: &Campaign) {
        let state = &game.state;
        let bosses = state.enemies.iter().filter(|enemy| enemy.kind.is_boss()).map(|boss| usize::from(boss.boss.phase));
        let count = state.link_times.iter().filter(|&&time| time > 0).count() + bosses.sum::<usize>();
        if count > self.progress.0 {
            self.progress = (count, state.clock);
            self.idle_rounds = 0;
            self.setbacks.task_tries.clear();
        }
    }

    pub fn drive(&mut self, view: BotView, input: &mut Input) -> Verdict {
        let game = view.game;
        let player = game.player();
        let clock = view.clock();
        self.note_progress(game);
        if self
            .script
            .as_ref()
            .and_then(|script| script.strides.front())
            .is_some_and(|next| next.feet.is_some_and(|feet| feet.distance(player.body.feet) > 0.6))
        {
            self.script = None;
        }
        if let Some(task) = self.plan.as_ref().and_then(|plan| plan.task)
            && task.is_done(&game.level_def, &game.state, self.planned_at)
        {
            *self.setbacks.task_tries.entry(task).or_default() += 1;
            // A jump at a switch must still be landed.
            let script = self.script.take().filter(|_| player.body.ground.is_none());
            self.drop_plan();
            self.script = script.map(|script| Script { links: 0, ..script });
        }
        let is_idle = self.idle_rounds > 0 && clock < self.planned_at + IDLE_INTERVAL_TICKS;
        if self.plan.is_none()
            && self.script.is_none()
            && !is_idle
            && let Some(from) = self.locate(game)
        {
            self.planned_at = clock;
            self.plan = Search::run(game, &self.graph, &self.setbacks, from, false).plan();
            self.idle_rounds = if self.plan.is_some() { 0 } else { self.idle_rounds + 1 };
            self.script = (self.idle_rounds > 1).then(|| Self::hop(self.idle_rounds));
            if self.idle_rounds == MAX_IDLE_ROUNDS / 2 {
                self.setbacks.link_failures.retain(|_, failures| *failures == u8::MAX);
            }
        }
        if self.idle_rounds > MAX_IDLE_ROUNDS || clock > self.progress.1 + MAX_FRUITLESS_TICKS {
            return self.give_up(game);
        }
        if self.script.is_none() && !self.ride_safely(view) {
            self.follow_plan(view, input);
        }
        let stride = self.script.as_mut().and_then(|script| script.strides.pop_front());
        stride.unwrap_or_else(|| Stride::braking(&player.body, is_swimming(game))).apply(player, input);
        let may_fight = self.script.as_ref().is_none_or(|script| !script.is_delicate) && player.body.ground.is_some();
        if let Some((script, plan)) = self.script.take_if(|script| script.strides.is_empty()).zip(self.plan.as_mut()) {
            let taken = plan.route.drain(plan.route.len() - script.links..).map(|(_, index)| index);
            let mut falls = taken.filter(|&index| matches!(self.graph.link(index).kind, Move::Drop | Move::Leap));
            self.last_fall = falls.next().or(self.last_fall);
            self.waited_ticks *= u32::from(script.links == 0);
        }
        Verdict::Going { may_fight: may_fight && !input.held.contains(Actions::FIRE) }
    }

    /// A blind jump, each time in another direction, which frees a player who is wedged where the graph has no links.
    fn hop(round: u32) -> Script {
        let push = yaw_to_direction(round as f32 * GOLDEN_ANGLE);
        let stride = |tick| Stride {
            push,
            held: if tick < 5 { Actions::JUMP } else { Actions::empty() },
            look: push,
            feet: None,
        };
        Script { strides: (0..25).map(stride).collect(), links: 0, is_delicate: true }
    }

    fn give_up(&mut self, game: &Campaign) -> Verdict {
        let fresh = Campaign::resume(
            CampaignState::new(&game.level_def, &[game.player().starting_inventory]),
            game.level_def.clone(),
        );
        let has_a_way = self
            .locate(&fresh)
            .is_some_and(|start| Search::run(&fresh, &self.graph, &Setbacks::default(), start, false).finds_the_end());
        if has_a_way { Verdict::Trapped } else { Verdict::Stuck }
    }
}
