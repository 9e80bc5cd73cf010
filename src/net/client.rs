//! What one machine knows of the game that it is in. The host's own machine is a client like any other.

use super::handshake::{Refusal, VERSION};
use super::message::{Departure, Notice, Places, RoundNumber, ToGuest, ToHost};
use super::packed_input::{PackedTick, RunCodec, Verdict};
use super::round::START_DELAY;
use super::setup::GameSetup;
use crate::formats::text::{player_name, quoted};
use crate::input::{MAX_PLAYERS, TICK};
use std::collections::VecDeque;
use std::time::Duration;

pub const MAX_SAVED_STATE_BYTES: usize = 1 << 20;
const MAX_UNREAD_NOTICES: usize = 64;
/// The host drops a machine that is a minute behind, so more than this is no honest host's doing.
const MAX_WAITING_VERDICTS: usize = 12_000;
/// A guest's inputs go out this often. Each goes again and again, until the host has ruled on its tick.
const INPUT_INTERVAL: Duration = Duration::from_millis(20);
/// The estimate of the host's clock falls back by this with each message, in case that clock is slower than ours.
const CLOCK_DRIFT: Duration = Duration::from_micros(100);
/// Inputs are meant to reach the host this long before it needs them.
const INPUT_MARGIN: Duration = Duration::from_millis(20);

/// Why this machine is not, or no longer, in the game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Ending {
    #[error("no game answers there")]
    NoAnswer,
    #[error("the host runs version {} of Niebla, and this is version {VERSION}", quoted(.0))]
    OtherVersion(String),
    #[error("{0}")]
    Refused(Refusal),
    #[error("this machine is out of the game: {0}")]
    Dropped(Departure),
    #[error("the host has ended the game")]
    HostLeft,
    #[error("the host has gone silent")]
    HostSilent,
    #[error("the host has sent something that makes no sense")]
    Garbled,
}

#[derive(Default)]
pub struct Client {
    pub outbox: Vec<ToHost>,
    pub saved_state: Vec<u8>,
    pub setup: Option<GameSetup>,
    pub roster: Vec<String>,
    pub notices: VecDeque<Notice>,
    pub places: Option<Places>,
    pub ending: Option<Ending>,
    pub round_trip: Duration,
    pub round: Option<ClientRound>,
}

pub struct ClientRound {
    pub number: RoundNumber,
    own: Vec<usize>,
    codec: RunCodec,
    /// The verdicts that the game has yet to take.
    pub verdicts: VecDeque<Verdict>,
    ruled_count: u32,
    /// This machine's inputs for the ticks that follow those ruled on.
    unruled: VecDeque<PackedTick>,
    has_new_inputs: bool,
    inputs_sent_at: Duration,
    /// When tick 0 began by the host's clock, as its messages show it. `None` until everyone is ready.
    pub origin: Option<Duration>,
    pub is_unpaced: bool,
}

impl Client {
    /// Tells the host that a level is loaded, and forgets the round before.
    pub fn begin_round(&mut self, level_hash: u64) {
        let Some(places) = &self.places else { return };
        let own = places.own_players();
        let number = self.round.as_ref().map_or(0, |round| round.number.wrapping_add(1));
        self.outbox.push(ToHost::Ready { round: number, level_hash });
        self.round = Some(ClientRound {
            number,
            codec: RunCodec::for_verdicts(&own, 0..places.config.player_count()),
            own,
            verdicts: VecDeque::new(),
            ruled_count: 0,
            unruled: VecDeque::new(),
            has_new_inputs: false,
            inputs_sent_at: Duration::ZERO,
            origin: None,
            is_unpaced: false,
        });
    }

    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    pub fn receive(&mut self, message: ToGuest, now: Duration) {
        if self.ending.is_none() && self.take_in(message, now).is_none() {
            self.end(Ending::Garbled);
        }
    }

    /// Returns `None` for a message that no host of this version sends.
    fn take_in(&mut self, message: ToGuest, now: Duration) -> Option<()> {
        let require = |holds: bool| holds.then_some(());
        let plain = |names: Vec<String>| names.iter().take(MAX_PLAYERS).map(|name| player_name(name)).collect();
        match message {
            ToGuest::SavedState(part) => {
                require(self.setup.is_none() && self.saved_state.len() + part.len() <= MAX_SAVED_STATE_BYTES)?;
                self.saved_state.extend(part);
            }
            ToGuest::Setup(setup) => {
                require(self.setup.is_none() && setup.is_valid())?;
                self.setup = Some(setup);
            }
            ToGuest::Roster(names) => self.roster = plain(names),
            ToGuest::Notice(notice) => {
                self.notices.drain(..self.notices.len().saturating_sub(MAX_UNREAD_NOTICES - 1));
                self.notices.push_back(notice.made_plain());
            }
            ToGuest::Places(Places { config, names, own }) => {
                require(self.setup.is_some() && self.places.is_none() && config.check().is_ok())?;
                require(own < config.people && names.len() <= config.people.into())?;
                self.places = Some(Places { config, names: plain(names), own });
            }
            ToGuest::Go { round, is_unpaced } => {
                let round = self.round.as_mut().filter(|own| own.number == round)?;
                round.origin = Some(now + START_DELAY);
                round.is_unpaced = is_unpaced;
            }
            ToGuest::Verdicts { round, clock, run } => {
                // The host closes a few more ticks of a level before it learns that the level is over.
                let Some(round) = self.round.as_mut().filter(|own| own.number == round) else { return Some(()) };
                require(round.verdicts.len() < MAX_WAITING_VERDICTS)?;
                round.verdicts.extend(round.codec.read(&run)?);
                round.ruled_count = round.ruled_count.checked_add(run.count.into())?;
                round.unruled.drain(..round.unruled.len().min(run.count.into()));
                // The message that was quickest on its way says most of the host's clock.
                round.origin = Some((round.origin? + CLOCK_DRIFT).min(now.saturating_sub(TICK * clock)));
            }
            ToGuest::Dropped(departure) => self.end(Ending::Dropped(departure)),
            ToGuest::HostLeft => self.end(Ending::HostLeft),
        }
        Some(())
    }

    /// The tick that this machine should have reached, for its input to be at the host in time.
    pub fn due_tick(&self, now: Duration) -> Option<f64> {
        let origin = self.round.as_ref()?.origin?;
        Some(((now + self.round_trip + INPUT_MARGIN).as_secs_f64() - origin.as_secs_f64()) / TICK.as_secs_f64())
    }

    /// The messages for the host that are due. `is_local` says that they cost nothing to send.
    pub fn take_messages(&mut self, now: Duration, is_local: bool) -> Vec<ToHost> {
        if let Some(round) = self.round.as_mut().filter(|round| !round.unruled.is_empty())
            && (round.has_new_inputs && (is_local || round.is_unpaced) || now >= round.inputs_sent_at + INPUT_INTERVAL)
        {
            round.has_new_inputs = false;
            round.inputs_sent_at = now;
            let mut ticks = round.unruled.iter().map(|&inputs| Verdict { inputs, is_late: false });
            let run = RunCodec::for_inputs(&round.own).write(&mut ticks);
            self.outbox.push(ToHost::Inputs { round: round.number, first_tick: round.ruled_count, run });
        }
        std::mem::take(&mut self.outbox)
    }
}

impl ClientRound {
    /// Call with each tick in turn.
    pub fn add_input(&mut self, tick: u32, inputs: PackedTick) {
        if tick >= self.ruled_count {
            self.unruled.push_back(inputs);
            self.has_new_inputs = true;
        }
    }
}
