//! The host's side of one level: it gathers each machine's inputs, and rules on each tick when its time has come.

use super::message::{Places, RoundNumber, ToGuest};
use super::packed_input::{PackedInput, PackedTick, RunCodec, TickRun, Verdict};
use crate::input::{MAX_PLAYERS, TICK, TICKS_PER_SECOND};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// The clock starts this long after the word to go, so that the word has arrived.
pub const START_DELAY: Duration = Duration::from_millis(300);
/// A tick waits this long past its time for an input. Then the buttons are taken to be held as they were.
const GRACE: Duration = Duration::from_millis(150);
/// After so many late ticks in a row, a machine is no longer waited for, then counts as away, and then is dropped.
const UNAWAITED_TICKS: u32 = TICKS_PER_SECOND / 2;
const AWAY_TICKS: u32 = 5 * TICKS_PER_SECOND;
const DROP_TICKS: u32 = 60 * TICKS_PER_SECOND;
const MAX_TICKS_AHEAD: usize = 256;
const MAX_KEPT_HASHES: usize = 256;
/// Verdicts are gathered for this long for each guest, which keeps the host's traffic within its limit.
const BATCH_TIME_PER_GUEST: Duration = Duration::from_millis(8);

/// One machine's part in a round.
struct Contestant {
    players: Vec<usize>,
    /// Its inputs from the first open tick on.
    inputs: VecDeque<PackedTick>,
    late_ticks: u32,
    codec: RunCodec,
    unsent: VecDeque<Verdict>,
    hashes: BTreeMap<u32, u64>,
}

pub struct Round {
    pub number: RoundNumber,
    /// An entry for each member of the relay.
    contestants: Vec<Option<Contestant>>,
    origin: Duration,
    /// Every machine is an AI that shows nothing, so a tick is closed as soon as all its inputs are in.
    is_unpaced: bool,
    closed_count: u32,
    last_inputs: PackedTick,
    sent_at: Duration,
}

impl Round {
    pub fn new<'a>(
        number: RoundNumber,
        places: impl Iterator<Item = Option<&'a Places>>,
        is_unpaced: bool,
        now: Duration,
    ) -> Self {
        let contestant = |places: &Places| Contestant {
            players: places.own_players(),
            inputs: VecDeque::new(),
            late_ticks: 0,
            codec: RunCodec::for_verdicts(&places.own_players(), 0..places.config.player_count()),
            unsent: VecDeque::new(),
            hashes: BTreeMap::new(),
        };
        Self {
            number,
            contestants: places.map(|places| places.map(contestant)).collect(),
            origin: now + START_DELAY,
            is_unpaced,
            closed_count: 0,
            last_inputs: PackedTick::default(),
            sent_at: now,
        }
    }

    pub fn remove(&mut self, member: usize) {
        self.contestants[member] = None;
    }

    pub fn add_inputs(&mut self, member: usize, first_tick: u32, run: &TickRun) {
        let Some(contestant) = &mut self.contestants[member] else { return };
        let ticks = RunCodec::for_inputs(&contestant.players).read(run).unwrap_or_default();
        let Some(known) = (self.closed_count as usize + contestant.inputs.len()).checked_sub(first_tick as usize)
        else {
            return;
        };
        let room = MAX_TICKS_AHEAD - contestant.inputs.len();
        contestant.inputs.extend(ticks.into_iter().skip(known).take(room).map(|tick| tick.inputs));
    }

    /// Returns each guest whose state differs from the host's at this tick.
    pub fn add_hash(&mut self, member: usize, tick: u32, hash: u64) -> Vec<usize> {
        if let Some(contestant) = &mut self.contestants[member] {
            contestant.hashes.insert(tick, hash);
            if contestant.hashes.len() > MAX_KEPT_HASHES {
                contestant.hashes.pop_first();
            }
        }
        let hash_of = |member: usize| self.contestants[member].as_ref()?.hashes.get(&tick);
        (1..self.contestants.len())
            .filter(|&guest| hash_of(0).zip(hash_of(guest)).is_some_and(|(own, other)| own != other))
            .collect()
    }

    /// A guest whose program still answers, but whose game has long stood still.
    pub fn find_stalled_guest(&self) -> Option<usize> {
        (1..self.contestants.len())
            .find(|&guest| self.contestants[guest].as_ref().is_some_and(|own| own.late_ticks > DROP_TICKS))
    }

    pub fn close_due_ticks(&mut self, now: Duration) {
        loop {
            let due_at = self.origin + TICK * (self.closed_count + 1);
            let is_awaited = |own: &Contestant| own.inputs.is_empty() && own.late_ticks < UNAWAITED_TICKS;
            let is_complete = !self.contestants.iter().flatten().any(is_awaited);
            let is_due =
                if self.is_unpaced { is_complete } else { now >= due_at && is_complete || now >= due_at + GRACE };
            if !is_due || self.contestants[0].is_none() {
                return;
            }
            self.close_tick();
        }
    }

    fn close_tick(&mut self) {
        let mut inputs = [PackedInput::AWAY; MAX_PLAYERS];
        for contestant in self.contestants.iter_mut().flatten() {
            let given = contestant.inputs.pop_front();
            contestant.late_ticks = if given.is_some() { 0 } else { contestant.late_ticks + 1 };
            for &player in contestant.players.iter().filter(|_| contestant.late_ticks < AWAY_TICKS) {
                inputs[player] = given.map_or(self.last_inputs[player].continued(), |given| given[player]);
            }
        }
        for contestant in self.contestants.iter_mut().flatten() {
            contestant.unsent.push_back(Verdict { inputs, is_late: contestant.late_ticks > 0 });
        }
        self.last_inputs = inputs;
        self.closed_count += 1;
    }

    /// Calls `send` with each member and the verdicts that it is due. With `is_last`, none is held back.
    pub fn send_verdicts(&mut self, now: Duration, is_last: bool, mut send: impl FnMut(usize, ToGuest)) {
        let guests = self.contestants.iter().flatten().count().saturating_sub(1);
        let is_batch_due = is_last || self.is_unpaced || now >= self.sent_at + BATCH_TIME_PER_GUEST * guests as u32;
        let clock = now.saturating_sub(self.origin).div_duration_f64(TICK) as u32;
        for (member, contestant) in self.contestants.iter_mut().enumerate() {
            let Some(Contestant { codec, unsent, .. }) = contestant.as_mut().filter(|_| is_batch_due || member == 0)
            else {
                continue;
            };
            while !unsent.is_empty() {
                let run = codec.write(&mut std::iter::from_fn(|| unsent.pop_front()));
                send(member, ToGuest::Verdicts { round: self.number, clock, run });
                self.sent_at = if member == 0 { self.sent_at } else { now };
            }
        }
    }
}
