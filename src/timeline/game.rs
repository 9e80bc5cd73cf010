//! One level of Timeline, from its title to its end: the player, their orders, and the two touches of the goal.

use super::player::{Player, Stride};
use super::puzzle::touches;
use super::solver::{self, Verdict};
use super::{Fate, GOAL_SIZE, Heading, Life, Order, Orders, Puzzle, Refusal, Timed, layout};
use crate::digest::Digest;
use crate::geometry::Camera;
use crate::input::{Actions, Input};
use crate::wire::{self, Wire};
use std::sync::Arc;

pub const TICKS_PER_INSTANT: u32 = 5;
/// A cancel takes the nearest order within this many instants, as an exact instant is hard to stand on.
const CANCEL_REACH: u32 = 8;
/// The far plane's distance, in instants. The wave uncovers everything beyond it at once.
const LONGEST_WAVE: u32 = 1000;
const MOST_UNDONE: usize = 1000;
/// A screen ignores keys for this long, so that the jump that reached the goal does not also leave the level.
const LEAST_SCREEN_TICKS: u32 = 50;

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
    Left,
}

/// Something that happened during a tick, to be heard or shown. The rules never read one back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Given(Timed),
    Cancelled(Timed),
    Undone,
    Redone,
    Refused(Refusal),
    /// The wave has reached the instant at which the flatter dies or reaches the goal.
    Ended(Fate),
    Switched,
    Jumped,
    Landed,
    FellOut,
    PlayerTouched,
    Completed,
}

#[derive(Clone, Copy, Debug)]
pub struct Edit {
    pub removed: Option<Timed>,
    pub added: Option<Timed>,
}

#[derive(Clone)]
pub struct State {
    pub ticks: u64,
    pub phase: Phase,
    pub player: Player,
    pub orders: Orders,
    /// The last instant at which the flatter is drawn. The wave set out from `wave_start` (T4).
    pub front: u32,
    pub(super) wave_start: u32,
    pub player_has_touched: bool,
    pub falls: u32,
    pub(super) done: Vec<Edit>,
    pub(super) undone: Vec<Edit>,
    pub(super) was_held: Actions,
    /// A camera that a demo has set for this tick.
    pub(super) tour: Option<Camera>,
}

#[derive(Clone)]
pub struct Game {
    pub puzzle: Arc<Puzzle>,
    pub state: State,
    /// Derived from `state.orders`, and so not saved.
    pub life: Life,
}

impl Game {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        let life = Life::new(&puzzle, &Orders::default());
        let state = State {
            ticks: 0,
            phase: Phase::Playing,
            player: Player::at_start(&puzzle, &life),
            orders: Orders::default(),
            front: puzzle.lvl.length - 1,
            wave_start: 0,
            player_has_touched: false,
            falls: 0,
            done: Vec::new(),
            undone: Vec::new(),
            was_held: Actions::empty(),
            tour: None,
        };
        Self { puzzle, state, life }
    }

    /// Takes over from a game of this level before it was edited. The player stays put, and valid orders are kept.
    pub fn carry_over(&mut self, old: &Self) {
        let orders: Vec<_> = old.state.orders.iter().copied().filter(|timed| self.has_room_for(timed)).collect();
        self.state =
            State { ticks: old.state.ticks, player: old.state.player, orders: orders.into(), ..self.state.clone() };
        self.life.update_from(0, &self.puzzle, &self.state.orders);
        self.state.player.make_room(&self.puzzle, &self.life);
    }

    /// Gives the orders that solve the level, if they are quickly found, for the view behind a menu.
    pub fn show_a_solution(&mut self) {
        if let Verdict::Solved { steps, .. } = solver::solve(&self.puzzle, &50_000.into()) {
            steps.into_iter().for_each(|step| self.apply(Edit { removed: None, added: Some(step) }));
        }
        self.state.front = self.puzzle.lvl.length - 1;
    }

    fn has_room_for(&self, timed: &Timed) -> bool {
        let lvl = &self.puzzle.lvl;
        timed.instant < lvl.length
            && !matches!(timed.order, Order::Shift(stone) if usize::from(stone) >= lvl.stones.len())
    }

    pub fn camera(&self) -> Camera {
        self.state.tour.unwrap_or_else(|| self.state.player.camera())
    }

    pub fn is_completed(&self) -> bool {
        self.state.phase != Phase::Playing
    }

    /// An order that makes the flatter miss the goal takes its touch back (T8).
    pub fn flatter_has_touched(&self) -> bool {
        self.life.arrival().is_some_and(|instant| instant <= self.state.front)
    }

    pub fn packed(&self) -> Vec<u8> {
        wire::encode(&layout::State::from_live(&self.state))
    }

    pub fn digest(&self) -> Digest {
        let mut digest = Digest::EMPTY;
        digest.bytes(&self.packed());
        digest.bytes(&wire::encode(&layout::Body::from_live(&self.life.at(self.state.front).body)));
        digest
    }

    /// Returns `None`, and changes nothing, if the bytes are no valid state of this level.
    pub fn unpack(&mut self, bytes: &[u8]) -> Option<()> {
        let state: State = wire::decode::<layout::State>(bytes)?.into_live();
        let edits = state.done.iter().chain(&state.undone).flat_map(|edit| [edit.removed, edit.added]).flatten();
        let fits = state.orders.iter().copied().chain(edits).all(|timed| self.has_room_for(&timed))
            && state.player.fits(&self.puzzle)
            && state.front.max(state.wave_start) < self.puzzle.lvl.length
            && state.ticks < 1 << 48;
        fits.then(|| {
            self.life.update_from(0, &self.puzzle, &state.orders);
            self.state = state;
        })
    }

    pub fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        let state = &mut self.state;
        state.ticks = state.ticks + 1;
        state.tour = input.camera;
        if input.camera.is_some() {
            return;
        }
        let pressed = input.held - std::mem::replace(&mut state.was_held, input.held);
        let goes_on = pressed.intersects(Actions::JUMP | Actions::ORDER_JUMP);
        let has_next = self.puzzle.lvl.next.is_some();
        self.state.phase = match state.phase {
            Phase::Playing => self.play(input, pressed, events),
            Phase::Complete { ticks: LEAST_SCREEN_TICKS.. } if goes_on && !has_next => Phase::End { ticks: 0 },
            Phase::Complete { ticks: LEAST_SCREEN_TICKS.. } | Phase::End { ticks: LEAST_SCREEN_TICKS.. } if goes_on => {
                Phase::Left
            }
            Phase::Complete { ticks } => Phase::Complete { ticks: ticks.wrapping_add(1) },
            Phase::End { ticks } => Phase::End { ticks: ticks.wrapping_add(1) },
            // The next level could not be read, and can be asked for again.
            Phase::Left => Phase::Complete { ticks: 0 },
        };
    }

    fn play(&mut self, input: &Input, pressed: Actions, events: &mut Vec<Event>) -> Phase {
        self.advance_wave(events);
        for action in pressed.iter() {
            events.extend(self.act(action).map(|outcome| outcome.unwrap_or_else(Event::Refused)));
        }
        let height = self.state.player.body.at.y;
        let state = &mut self.state;
        let stride = state.player.tick(&self.puzzle, &self.life, input);
        events.extend(stride.map(|stride| match stride {
            Stride::Jumped => Event::Jumped,
            Stride::Landed => Event::Landed,
            Stride::FellOut => Event::FellOut,
        }));
        if stride == Some(Stride::FellOut) {
            state.falls = state.falls.saturating_add(1);
        } else if !state.player_has_touched && touches(self.puzzle.lvl.goal, GOAL_SIZE, height, state.player.body.at) {
            state.player_has_touched = true;
            events.push(Event::PlayerTouched);
        }
        if !(state.player_has_touched && self.flatter_has_touched()) {
            return Phase::Playing;
        }
        events.push(Event::Completed);
        self.state.front = self.puzzle.lvl.length - 1;
        Phase::Complete { ticks: 0 }
    }

    fn advance_wave(&mut self, events: &mut Vec<Event>) {
        let state = &mut self.state;
        let last = self.puzzle.lvl.length - 1;
        let before = self.life.at(state.front);
        state.front = if state.front >= state.wave_start + LONGEST_WAVE { last } else { last.min(state.front + 1) };
        let after = self.life.at(state.front);
        events.extend(after.fate.filter(|_| before.fate.is_none()).map(Event::Ended));
        events.extend((after.machinery.flipped != before.machinery.flipped).then_some(Event::Switched));
    }

    fn act(&mut self, action: Actions) -> Option<Result<Event, Refusal>> {
        let instant = self.state.player.instant();
        let given = |order| Timed { instant, order };
        Some(match action {
            Actions::CANCEL => self
                .nearest_order()
                .map(|timed| self.edit(Some(timed), None, Event::Cancelled(timed)))
                .ok_or(Refusal::NothingToCancel),
            Actions::UNDO => self.state.done.pop().ok_or(Refusal::NothingToUndo).map(|edit| {
                self.state.undone.push(edit);
                self.apply(Edit { removed: edit.added, added: edit.removed });
                Event::Undone
            }),
            Actions::REDO => self.state.undone.pop().ok_or(Refusal::NothingToRedo).map(|edit| {
                self.state.done.push(edit);
                self.apply(edit);
                Event::Redone
            }),
            Actions::STONE => self
                .stone_in_reach()
                .ok_or(Refusal::NoStoneInReach)
                .and_then(|stone| self.give(given(Order::Shift(stone)))),
            _ => self.give(given(ORDER_KEYS.iter().find(|key| key.0 == action)?.1)),
        })
    }

    /// Giving the same order again cancels it, and a move order replaces another at its instant.
    fn give(&mut self, timed: Timed) -> Result<Event, Refusal> {
        let mut after = *self.life.at(timed.instant);
        let is_shifted = !timed.order.is_for_the_flatter() && after.obey(&self.puzzle, timed.order).is_ok();
        if is_shifted && self.puzzle.slice(&after.machinery).holds(self.state.player.body.at) {
            return Err(Refusal::InTheStonesWay);
        }
        let is_rival =
            |old: &Order| matches!((old, timed.order), (Order::Move(_), Order::Move(_)) | (Order::Jump, Order::Jump));
        let rival = self.state.orders.at(timed.instant).find(is_rival).map(|order| Timed { order, ..timed });
        match (self.life.refusal(timed.instant, timed.order, &self.puzzle), rival) {
            (_, Some(rival)) if rival == timed => Ok(self.edit(Some(rival), None, Event::Cancelled(rival))),
            (Some(Refusal::AlreadySo), Some(rival)) => Ok(self.edit(Some(rival), None, Event::Cancelled(rival))),
            (Some(refusal), _) => Err(refusal),
            (None, _) => Ok(self.edit(rival, Some(timed), Event::Given(timed))),
        }
    }

    /// The order that a cancel would remove. A stone's shift counts only from beside that stone.
    pub fn nearest_order(&self) -> Option<Timed> {
        let instant = self.state.player.instant();
        let stone = self.stone_in_reach();
        let near = self.state.orders.since(instant.saturating_sub(CANCEL_REACH)).iter();
        let near = near.take_while(|timed| timed.instant <= instant + CANCEL_REACH);
        near.filter(|timed| timed.order.is_for_the_flatter() || Some(timed.order) == stone.map(Order::Shift))
            .min_by_key(|timed| (timed.instant.abs_diff(instant), std::cmp::Reverse(timed.order)))
            .copied()
    }

    pub fn stone_in_reach(&self) -> Option<u8> {
        self.state.player.stone_in_reach(&self.puzzle, &self.life)
    }

    fn edit(&mut self, removed: Option<Timed>, added: Option<Timed>, event: Event) -> Event {
        let done = &mut self.state.done;
        done.drain(..done.len().saturating_sub(MOST_UNDONE - 1));
        done.push(Edit { removed, added });
        self.state.undone.clear();
        self.apply(Edit { removed, added });
        event
    }

    fn apply(&mut self, Edit { removed, added }: Edit) {
        let (state, Some(Timed { instant, .. })) = (&mut self.state, removed.into_iter().chain(added).min()) else {
            return;
        };
        removed.into_iter().for_each(|timed| state.orders.remove(timed));
        added.into_iter().for_each(|timed| state.orders.add(timed));
        self.life.update_from(instant, &self.puzzle, &state.orders);
        state.front = state.front.min(instant);
        state.wave_start = instant;
        state.player.make_room(&self.puzzle, &self.life);
    }
}
