//! The host's authority: who is in the game, who plays whom, and when each round begins. It runs no rules.

use super::handshake::Refusal;
use super::message::{Departure, Notice, Places, RoundNumber, ToGuest, ToHost};
use super::round::Round;
use super::setup::GameSetup;
use crate::formats::text::{MAX_NAME_CHARACTERS, plain_line, player_name};
use crate::input::{MAX_PLAYERS, MatchConfig};
use std::time::Duration;

const SAVED_STATE_PART_BYTES: usize = 900;
/// A machine may say this many lines at once, and then one in each interval.
const CHAT_BURST: u32 = 4;
const CHAT_INTERVAL: Duration = Duration::from_secs(1);
/// Once the host has loaded a level, it waits this long for a guest, which may have to compile it.
const LOADING_LIMIT: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct HostOptions {
    /// The most people that are let in, the host included.
    pub room: u8,
    pub starts_when_full: bool,
    /// The state in which a saved game is taken up, or nothing.
    pub saved_state: Vec<u8>,
}

struct Member {
    name: String,
    is_unpaced: bool,
    has_level: bool,
    places: Option<Places>,
    /// The round that it has loaded, with that level's hash and the time.
    ready: Option<(RoundNumber, u64, Duration)>,
    chat_spent_until: Duration,
}

enum Stage {
    Lobby,
    Loading(RoundNumber),
    Playing(Round),
    Over,
}

pub struct Relay {
    pub setup: GameSetup,
    saved_state: Vec<u8>,
    /// A saved game keeps its places, and those that nobody takes stay empty.
    least_people: u8,
    starts_when_full: bool,
    /// The host is the first.
    members: [Option<Member>; MAX_PLAYERS],
    stage: Stage,
    /// Each message with the member that it is for.
    pub outbox: Vec<(usize, ToGuest)>,
}

impl Relay {
    pub fn new(mut setup: GameSetup, HostOptions { room, starts_when_full, saved_state }: HostOptions) -> Self {
        let least_people = if saved_state.is_empty() { 1 } else { setup.config.people };
        setup.config.people = room;
        Self {
            setup,
            saved_state,
            least_people,
            starts_when_full,
            members: Default::default(),
            stage: Stage::Lobby,
            outbox: Vec::new(),
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.members.iter().flatten().map(|member| member.name.clone()).collect()
    }

    pub fn has_begun(&self) -> bool {
        !matches!(self.stage, Stage::Lobby)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    pub fn has_member(&self, index: usize) -> bool {
        self.members[index].is_some()
    }

    fn tell_all(&mut self, message: &ToGuest) {
        let present = (0..MAX_PLAYERS).filter(|&index| self.members[index].is_some());
        self.outbox.extend(present.map(|index| (index, message.clone())));
    }

    /// Returns the new member's index.
    pub fn admit(&mut self, name: &str, is_unpaced: bool) -> Result<usize, Refusal> {
        if self.has_begun() {
            return Err(Refusal::Begun);
        }
        let index = (0..self.setup.config.people.into()).find(|&index| !self.has_member(index)).ok_or(Refusal::Full)?;
        let taken = self.names();
        let mut name = player_name(name);
        let stem = plain_line(&name, MAX_NAME_CHARACTERS - 2);
        for number in 2.. {
            if !taken.contains(&name) {
                break;
            }
            name = format!("{stem} {number}");
        }
        self.tell_all(&ToGuest::Notice(Notice::Joined(name.clone())));
        self.members[index] = Some(Member {
            name,
            is_unpaced,
            has_level: false,
            places: None,
            ready: None,
            chat_spent_until: Duration::ZERO,
        });
        let parts = self.saved_state.chunks(SAVED_STATE_PART_BYTES).map(|part| ToGuest::SavedState(part.into()));
        self.outbox.extend(parts.chain([ToGuest::Setup(self.setup.clone())]).map(|message| (index, message)));
        self.tell_all(&ToGuest::Roster(self.names()));
        Ok(index)
    }

    /// Takes a guest out of the game, which goes on without it.
    pub fn dismiss(&mut self, index: usize, departure: Departure) {
        let Some(member) = self.members[index].take() else { return };
        if let Stage::Playing(round) = &mut self.stage {
            round.remove(index);
        }
        self.outbox.push((index, ToGuest::Dropped(departure)));
        self.tell_all(&ToGuest::Notice(Notice::Left(member.name, departure)));
        self.tell_all(&ToGuest::Roster(self.names()));
    }

    pub fn receive(&mut self, from: usize, message: ToHost, now: Duration) {
        let Some(member) = &mut self.members[from] else { return };
        match (message, &mut self.stage) {
            (ToHost::HasLevel, _) => member.has_level = true,
            (ToHost::Chat(text), _) if member.chat_spent_until < now + CHAT_INTERVAL * CHAT_BURST => {
                member.chat_spent_until = member.chat_spent_until.max(now) + CHAT_INTERVAL;
                let notice = Notice::Chat { name: member.name.clone(), text }.made_plain();
                self.tell_all(&ToGuest::Notice(notice));
            }
            (ToHost::Ready { round, level_hash }, _) => member.ready = Some((round, level_hash, now)),
            (ToHost::Inputs { round, first_tick, run }, Stage::Playing(own)) if own.number == round => {
                own.add_inputs(from, first_tick, &run)
            }
            (ToHost::Hash { round, tick, hash }, Stage::Playing(own)) if own.number == round => own
                .add_hash(from, tick, hash)
                .into_iter()
                .for_each(|guest| self.dismiss(guest, Departure::OutOfStep(tick))),
            (ToHost::Leave(_), _) if from == 0 => self.end(now),
            (ToHost::Leave(departure), _) => self.dismiss(from, departure),
            (ToHost::Start, Stage::Lobby) if from == 0 => self.give_places(),
            (ToHost::EndRound, Stage::Playing(round)) if from == 0 => {
                round.send_verdicts(now, true, |member, message| self.outbox.push((member, message)));
                self.stage = Stage::Loading(round.number.wrapping_add(1));
            }
            _ => {}
        }
    }

    fn end(&mut self, now: Duration) {
        if let Stage::Playing(mut round) = std::mem::replace(&mut self.stage, Stage::Over) {
            round.send_verdicts(now, true, |member, message| self.outbox.push((member, message)));
        }
        self.tell_all(&ToGuest::HostLeft);
        self.members = Default::default();
    }

    fn give_places(&mut self) {
        for guest in 1..MAX_PLAYERS {
            if self.members[guest].as_ref().is_some_and(|member| !member.has_level) {
                self.dismiss(guest, Departure::NotReady);
            }
        }
        let names = self.names();
        let people = self.least_people.max(names.len() as u8);
        let config = MatchConfig { people, ..self.setup.config };
        let present = self.members.iter_mut().enumerate().filter_map(|(index, member)| Some((index, member.as_mut()?)));
        for (own, (index, member)) in (0..).zip(present) {
            let places = member.places.insert(Places { config, names: names.clone(), own });
            self.outbox.push((index, ToGuest::Places(places.clone())));
        }
        self.stage = Stage::Loading(0);
    }

    pub fn update(&mut self, now: Duration) {
        match &mut self.stage {
            Stage::Lobby => {
                let ready = self.members.iter().flatten().filter(|member| member.has_level).count();
                if self.starts_when_full && ready == usize::from(self.setup.config.people) {
                    self.give_places();
                }
            }
            &mut Stage::Loading(number) => self.start_round_if_ready(number, now),
            Stage::Playing(round) => {
                round.close_due_ticks(now);
                round.send_verdicts(now, false, |member, message| self.outbox.push((member, message)));
                if let Some(guest) = round.find_stalled_guest() {
                    self.dismiss(guest, Departure::Silent);
                }
            }
            Stage::Over => {}
        }
    }

    fn start_round_if_ready(&mut self, number: RoundNumber, now: Duration) {
        let loaded = |member: &Member| member.ready.filter(|&(round, ..)| round == number);
        let Some((_, level_hash, loaded_at)) = self.members[0].as_ref().and_then(loaded) else { return };
        for guest in 1..MAX_PLAYERS {
            match self.members[guest].as_ref().map(loaded) {
                Some(Some((_, hash, _))) if hash != level_hash => self.dismiss(guest, Departure::OtherLevel),
                Some(None) if now > loaded_at + LOADING_LIMIT => self.dismiss(guest, Departure::NotReady),
                _ => {}
            }
        }
        if self.members.iter().flatten().all(|member| loaded(member).is_some()) {
            let is_unpaced = self.members.iter().flatten().all(|member| member.is_unpaced);
            let places = self.members.iter().map(|member| member.as_ref()?.places.as_ref());
            self.stage = Stage::Playing(Round::new(number, places, is_unpaced, now));
            self.tell_all(&ToGuest::Go { round: number, is_unpaced });
        }
    }
}
