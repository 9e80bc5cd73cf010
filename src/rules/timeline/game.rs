//! One level of Timeline, from its title to its end: the player, their orders, and the two touches of the goal.

use super::player::{MoveEvent, TimelinePlayer};
use super::puzzle::touches_box;
use super::solver::{self, Verdict};
use super::{Fate, GOAL_SIZE, Heading, Order, Orders, Puzzle, Refusal, TimedOrder, Trajectory, layout};
use crate::geometry::Camera;
use crate::input::{Actions, Input};
use crate::stable_hash::StableHash;
use crate::wire::{self, Wire};
use std::sync::Arc;

pub const TICKS_PER_INSTANT: u32 = 5;
/// A cancel takes the nearest order within this many instants, as an exact instant is hard to stand on.
const CANCEL_RANGE_INSTANTS: u32 = 8;
/// The far plane's distance, in instants. The wave uncovers everything beyond it at once.
const MAX_WAVE_INSTANTS: u32 = 1000;
const MAX_UNDO_STEPS: usize = 1000;
/// A screen ignores keys for this long, so that the jump that reached the goal does not also leave the level.
const MIN_SCREEN_TICKS: u32 = 50;

const ORDER_KEYS: [(Actions, Order); 4] = [
    (Actions::ORDER_FORWARD, Order::Move(Heading::Forward)),
    (Actions::ORDER_BACK, Order::Move(Heading::Back)),
    (Actions::ORDER_STOP, Order::Move(Heading::Stop)),
    (Actions::ORDER_JUMP, Order::Jump),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The flatter's run plays back.
    Complete {
        ticks: u32,
    },
    /// The closing screen, after a level that has no next one.
    End {
        ticks: u32,
    },
    /// The player has asked for the next level, or for the first one after the end.
    Exited,
}

/// Something that happened during a tick, to be heard or shown. The rules never read one back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimelineEvent {
    OrderGiven(TimedOrder),
    OrderCancelled(TimedOrder),
    Undone,
    Redone,
    Refused(Refusal),
    /// The wave has reached the instant at which the flatter dies or reaches the goal.
    FlatterEnded(Fate),
    SwitchFlipped,
    TimeGained,
    Jumped,
    Landed,
    FellOut,
    PlayerTouchedGoal,
    Completed,
}

#[derive(Clone, Copy, Debug)]
pub struct Edit {
    pub removed: Option<TimedOrder>,
    pub added: Option<TimedOrder>,
}

#[derive(Clone)]
pub struct TimelineState {
    pub ticks: u64,
    pub phase: Phase,
    pub player: TimelinePlayer,
    pub orders: Orders,
    /// The last instant at which the flatter is drawn. The wave set out from `wave_start` (T4).
    pub wave_front: u32,
    pub(super) wave_start: u32,
    pub player_touched_goal: bool,
    pub falls: u32,
    pub(super) undo_stack: Vec<Edit>,
    pub(super) redo_stack: Vec<Edit>,
    pub(super) was_held: Actions,
    /// A camera that a demo has set for this tick.
    pub(super) camera_override: Option<Camera>,
}

#[derive(Clone)]
pub struct Timeline {
    pub puzzle: Arc<Puzzle>,
    pub state: TimelineState,
    /// The trajectory is derived from `state.orders`, and so is not saved.
    pub trajectory: Trajectory,
}

impl Timeline {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        let trajectory = Trajectory::new(&puzzle, &Orders::default());
        let state = TimelineState {
            ticks: 0,
            phase: Phase::Playing,
            player: TimelinePlayer::at_start(&puzzle, &trajectory),
            orders: Orders::default(),
            wave_front: trajectory.length - 1,
            wave_start: 0,
            player_touched_goal: false,
            falls: 0,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            was_held: Actions::empty(),
            camera_override: None,
        };
        Self { puzzle, state, trajectory }
    }

    /// Takes over from a game of this level before it was edited. The player stays put, and valid orders are kept.
    pub fn carry_over(&mut self, old: &Self) {
        let orders: Vec<_> = old.state.orders.iter().copied().filter(|timed| self.is_valid_order(timed)).collect();
        self.state = TimelineState {
            ticks: old.state.ticks,
            player: old.state.player,
            orders: orders.into(),
            ..self.state.clone()
        };
        self.trajectory.update_from(0, &self.puzzle, &self.state.orders);
        self.state.wave_front = self.trajectory.length - 1;
        self.state.player.unstick(&self.puzzle, &self.trajectory);
    }

    /// Gives the orders that solve the level, if they are quickly found, for the view behind a menu.
    pub fn apply_solution(&mut self) {
        if let Verdict::Solved { steps, .. } = solver::solve(&self.puzzle, &50_000.into()) {
            steps.into_iter().for_each(|step| self.apply_edit(Edit { removed: None, added: Some(step) }));
        }
        self.state.wave_front = self.trajectory.length - 1;
    }

    fn is_valid_order(&self, timed: &TimedOrder) -> bool {
        let lvl = &self.puzzle.lvl;
        timed.instant < lvl.max_length()
            && match timed.order {
                Order::Shift(stone) => usize::from(stone) < lvl.stones.len(),
                Order::Checkpoint(checkpoint) => usize::from(checkpoint) < lvl.checkpoints.len(),
                Order::Move(_) | Order::Jump => true,
            }
    }

    pub fn camera(&self) -> Camera {
        self.state.camera_override.unwrap_or_else(|| self.state.player.camera())
    }

    pub fn is_completed(&self) -> bool {
        self.state.phase != Phase::Playing
    }

    /// An order that makes the flatter miss the goal takes its touch back (T8).
    pub fn flatter_touched_goal(&self) -> bool {
        self.trajectory.arrival_instant().is_some_and(|instant| instant <= self.state.wave_front)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        wire::encode(&layout::State::from_live(&self.state))
    }

    pub fn hash(&self) -> StableHash {
        let mut hash = StableHash::EMPTY;
        hash.write_bytes(&self.to_bytes());
        hash.write_bytes(&wire::encode(&layout::Body::from_live(&self.trajectory.at(self.state.wave_front).body)));
        hash
    }

    /// Returns `None`, and changes nothing, if the bytes are no valid state of this level.
    pub fn restore(&mut self, bytes: &[u8]) -> Option<()> {
        let state: TimelineState = wire::decode::<layout::State>(bytes)?.into_live();
        let edits =
            state.undo_stack.iter().chain(&state.redo_stack).flat_map(|edit| [edit.removed, edit.added]).flatten();
        let is_valid = state.orders.iter().copied().chain(edits).all(|timed| self.is_valid_order(&timed))
            && state.player.is_valid_for(&self.puzzle)
            && state.wave_front.max(state.wave_start) < self.puzzle.lvl.max_length()
            && state.ticks < 1 << 48;
        is_valid.then(|| {
            self.trajectory.update_from(0, &self.puzzle, &state.orders);
            self.state = state;
        })
    }

    pub fn tick(&mut self, input: &Input, events: &mut Vec<TimelineEvent>) {
        let state = &mut self.state;
        state.ticks += 1;
        state.camera_override = input.camera;
        if input.camera.is_some() {
            return;
        }
        let pressed = input.held - std::mem::replace(&mut state.was_held, input.held);
        let continue_pressed = pressed.intersects(Actions::JUMP | Actions::ORDER_JUMP);
        let has_next = self.puzzle.lvl.next_level.is_some();
        self.state.phase = match state.phase {
            Phase::Playing => self.tick_playing(input, pressed, events),
            Phase::Complete { ticks: MIN_SCREEN_TICKS.. } if continue_pressed && !has_next => Phase::End { ticks: 0 },
            Phase::Complete { ticks: MIN_SCREEN_TICKS.. } | Phase::End { ticks: MIN_SCREEN_TICKS.. }
                if continue_pressed =>
            {
                Phase::Exited
            }
            Phase::Complete { ticks } => Phase::Complete { ticks: ticks.wrapping_add(1) },
            Phase::End { ticks } => Phase::End { ticks: ticks.wrapping_add(1) },
            // The next level could not be read, and can be asked for again.
            Phase::Exited => Phase::Complete { ticks: 0 },
        };
    }

    fn tick_playing(&mut self, input: &Input, pressed: Actions, events: &mut Vec<TimelineEvent>) -> Phase {
        self.advance_wave(events);
        for action in pressed.iter() {
            events.extend(self.handle_action(action).map(|outcome| outcome.unwrap_or_else(TimelineEvent::Refused)));
        }
        let previous_y = self.state.player.body.position.y;
        let state = &mut self.state;
        let move_event = state.player.tick(&self.puzzle, &self.trajectory, input);
        events.extend(move_event.map(|move_event| match move_event {
            MoveEvent::Jumped => TimelineEvent::Jumped,
            MoveEvent::Landed => TimelineEvent::Landed,
            MoveEvent::FellOut => TimelineEvent::FellOut,
        }));
        if move_event == Some(MoveEvent::FellOut) {
            state.falls = state.falls.saturating_add(1);
        } else if !state.player_touched_goal
            && touches_box(self.puzzle.lvl.goal, GOAL_SIZE, previous_y, state.player.body.position)
        {
            state.player_touched_goal = true;
            events.push(TimelineEvent::PlayerTouchedGoal);
        }
        if !(state.player_touched_goal && self.flatter_touched_goal()) {
            return Phase::Playing;
        }
        events.push(TimelineEvent::Completed);
        self.state.wave_front = self.trajectory.length - 1;
        Phase::Complete { ticks: 0 }
    }

    fn advance_wave(&mut self, events: &mut Vec<TimelineEvent>) {
        let state = &mut self.state;
        let last = self.trajectory.length - 1;
        let before = self.trajectory.at(state.wave_front);
        state.wave_front = if state.wave_front >= state.wave_start + MAX_WAVE_INSTANTS {
            last
        } else {
            last.min(state.wave_front + 1)
        };
        let after = self.trajectory.at(state.wave_front);
        events.extend(after.fate.filter(|_| before.fate.is_none()).map(TimelineEvent::FlatterEnded));
        events.extend((after.machinery.flipped != before.machinery.flipped).then_some(TimelineEvent::SwitchFlipped));
        events.extend((after.collected > before.collected).then_some(TimelineEvent::TimeGained));
    }

    fn handle_action(&mut self, action: Actions) -> Option<Result<TimelineEvent, Refusal>> {
        let instant = self.state.player.instant();
        let timed_order = |order| TimedOrder { instant, order };
        Some(match action {
            Actions::CANCEL => self
                .nearest_order()
                .map(|timed| self.record_edit(Some(timed), None, TimelineEvent::OrderCancelled(timed)))
                .ok_or(Refusal::NothingToCancel),
            Actions::UNDO => self.state.undo_stack.pop().ok_or(Refusal::NothingToUndo).map(|edit| {
                self.state.redo_stack.push(edit);
                self.apply_edit(Edit { removed: edit.added, added: edit.removed });
                TimelineEvent::Undone
            }),
            Actions::REDO => self.state.redo_stack.pop().ok_or(Refusal::NothingToRedo).map(|edit| {
                self.state.undo_stack.push(edit);
                self.apply_edit(edit);
                TimelineEvent::Redone
            }),
            Actions::STONE => match self.usable_in_reach() {
                Some(order @ Order::Checkpoint(_)) => Ok(self.set_checkpoint(timed_order(order))),
                Some(order) => self.give_order(timed_order(order)),
                None if self.puzzle.lvl.checkpoints.is_empty() => Err(Refusal::NoStoneInReach),
                None => Err(Refusal::NothingInReach),
            },
            _ => self.give_order(timed_order(ORDER_KEYS.iter().find(|key| key.0 == action)?.1)),
        })
    }

    /// Giving the same order again cancels it, and a move order replaces another at its instant.
    fn give_order(&mut self, timed: TimedOrder) -> Result<TimelineEvent, Refusal> {
        let mut after = *self.trajectory.at(timed.instant);
        let is_shifted = !timed.order.is_for_flatter() && after.apply_order(&self.puzzle, timed.order).is_ok();
        if is_shifted && self.puzzle.slice(&after.machinery).overlaps(self.state.player.body.position) {
            return Err(Refusal::PlayerBlocksStone);
        }
        let conflicts =
            |old: &Order| matches!((old, timed.order), (Order::Move(_), Order::Move(_)) | (Order::Jump, Order::Jump));
        let conflicting =
            self.state.orders.at(timed.instant).find(conflicts).map(|order| TimedOrder { order, ..timed });
        match (self.trajectory.refusal(timed.instant, timed.order, &self.puzzle), conflicting) {
            (_, Some(conflicting)) if conflicting == timed => {
                Ok(self.record_edit(Some(conflicting), None, TimelineEvent::OrderCancelled(conflicting)))
            }
            (Some(Refusal::SameHeading), Some(conflicting)) => {
                Ok(self.record_edit(Some(conflicting), None, TimelineEvent::OrderCancelled(conflicting)))
            }
            (Some(refusal), _) => Err(refusal),
            (None, _) => Ok(self.record_edit(conflicting, Some(timed), TimelineEvent::OrderGiven(timed))),
        }
    }

    /// A checkpoint is set at one instant at most, so setting it again moves it there, or cancels it.
    fn set_checkpoint(&mut self, timed: TimedOrder) -> TimelineEvent {
        match self.state.orders.iter().copied().find(|old| old.order == timed.order) {
            Some(old) if old == timed => self.record_edit(Some(old), None, TimelineEvent::OrderCancelled(old)),
            old => self.record_edit(old, Some(timed), TimelineEvent::OrderGiven(timed)),
        }
    }

    /// The order that a cancel would remove. One for a stone or a checkpoint counts only from beside it.
    pub fn nearest_order(&self) -> Option<TimedOrder> {
        let instant = self.state.player.instant();
        let usable = self.usable_in_reach();
        let near = self.state.orders.since(instant.saturating_sub(CANCEL_RANGE_INSTANTS)).iter();
        let near = near.take_while(|timed| timed.instant <= instant + CANCEL_RANGE_INSTANTS);
        near.filter(|timed| timed.order.is_for_flatter() || Some(timed.order) == usable)
            .min_by_key(|timed| (timed.instant.abs_diff(instant), std::cmp::Reverse(timed.order)))
            .copied()
    }

    pub fn usable_in_reach(&self) -> Option<Order> {
        self.state.player.usable_in_reach(&self.puzzle, &self.trajectory)
    }

    /// The count that a par is set against. Stones and checkpoints are free.
    pub fn flatter_order_count(&self) -> usize {
        self.state.orders.iter().filter(|timed| timed.order.is_for_flatter()).count()
    }

    fn record_edit(
        &mut self,
        removed: Option<TimedOrder>,
        added: Option<TimedOrder>,
        event: TimelineEvent,
    ) -> TimelineEvent {
        let undo_stack = &mut self.state.undo_stack;
        undo_stack.drain(..undo_stack.len().saturating_sub(MAX_UNDO_STEPS - 1));
        undo_stack.push(Edit { removed, added });
        self.state.redo_stack.clear();
        self.apply_edit(Edit { removed, added });
        event
    }

    fn apply_edit(&mut self, Edit { removed, added }: Edit) {
        let (state, Some(TimedOrder { instant, .. })) = (&mut self.state, removed.into_iter().chain(added).min())
        else {
            return;
        };
        if let Some(timed) = removed {
            state.orders.remove(timed);
        }
        if let Some(timed) = added {
            state.orders.add(timed);
        }
        self.trajectory.update_from(instant, &self.puzzle, &state.orders);
        state.wave_front = state.wave_front.min(instant);
        state.wave_start = instant;
        state.player.unstick(&self.puzzle, &self.trajectory);
    }
}
