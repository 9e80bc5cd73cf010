//! Runs the rules ahead of the host's verdicts, and has ggrs roll them back where a guess was wrong.
//!
//! ggrs sees a game of two: this machine, and the host with its verdict on everyone else. The two sessions talk through
//! memory. ggrs's own mesh is not put on the wire, as its peers must all reach each other, and each decides alone at
//! which tick a lost peer stopped.

use super::packed_input::{PackedInput, PackedTick, Verdict};
use super::setup::GameEnd;
use crate::content::Vfs;
use crate::game::{Playthrough, Snapshot, TakenExit};
use crate::input::TickInputs;
use crate::stable_hash::StableHash;
use ggrs::{
    GgrsRequest, InputPredictor, Message, NonBlockingSocket, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// The most ticks that may be run on guesses. ggrs keeps 128.
pub const MAX_GUESSED_TICKS: u32 = 100;
const HASH_INTERVAL_TICKS: u32 = 50;
const OWN: usize = 0;
const HOST: usize = 1;

struct Ggrs;

impl ggrs::Config for Ggrs {
    type Input = Verdict;
    type InputPredictor = Self;
    type State = Snapshot;
    type Address = ();
}

impl InputPredictor<Verdict> for Ggrs {
    fn predict(previous: Verdict) -> Verdict {
        Verdict { inputs: previous.inputs.map(PackedInput::continued), is_late: false }
    }
}

struct MemorySocket(Sender<Message>, Receiver<Message>);

impl NonBlockingSocket<()> for MemorySocket {
    fn send_to(&mut self, message: &Message, (): &()) {
        let _ = self.0.send(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.1.try_iter().map(|message| ((), message)).collect()
    }
}

fn start_session(local: usize, prediction: usize, socket: MemorySocket) -> Result<P2PSession<Ggrs>, ggrs::GgrsError> {
    const NEVER: Duration = Duration::from_secs(1 << 30);
    SessionBuilder::new()
        .with_max_prediction_window(prediction)
        .with_disconnect_timeout(NEVER)
        .with_disconnect_notify_delay(NEVER)
        .add_player(PlayerType::Local, local)?
        .add_player(PlayerType::Remote(()), 1 - local)?
        .start_p2p_session(socket)
}

/// A tick that has been run. `Rollback` hands it out once no verdict can change it.
pub struct ConfirmedTick {
    /// Its number in the round.
    pub number: u32,
    pub inputs: TickInputs,
    pub exit: Option<TakenExit>,
    pub is_completed: bool,
    pub ends_the_game: bool,
    /// The state's hash after it, on the ticks at which hashes are compared.
    pub hash: Option<StableHash>,
}

impl ConfirmedTick {
    pub fn ends_the_round(&self) -> bool {
        self.exit.is_some() || self.ends_the_game
    }
}

/// A tick that is still open to change.
struct OpenTick {
    own: PackedTick,
    before: Snapshot,
    /// `None` after a tick that ends the round, as the rules then stand still.
    outcome: Option<ConfirmedTick>,
}

pub struct Rollback {
    game: P2PSession<Ggrs>,
    verdicts: P2PSession<Ggrs>,
    own_players: Vec<usize>,
    end: GameEnd,
    confirmed_count: u32,
    open: VecDeque<OpenTick>,
}

fn snapshot(play: &mut Playthrough) -> Snapshot {
    play.game.multiplayer().expect("a network's game is one of several").snapshot()
}

fn roll_back(play: &mut Playthrough, to: &Snapshot) {
    play.game.multiplayer().expect("a network's game is one of several").roll_back_to(to);
}

impl Rollback {
    pub fn new(own_players: Vec<usize>, end: GameEnd) -> Self {
        let ((to_host, from_own), (to_own, from_host)) = (channel(), channel());
        let sessions = [
            (OWN, MAX_GUESSED_TICKS as usize + 10, MemorySocket(to_host, from_host)),
            (HOST, 0, MemorySocket(to_own, from_own)),
        ];
        let mut sessions = sessions.map(|(local, prediction, socket)| {
            start_session(local, prediction, socket).expect("two players make a session")
        });
        while sessions.iter().any(|session| session.current_state() != SessionState::Running) {
            sessions.iter_mut().for_each(P2PSession::poll_remote_clients);
        }
        let [game, verdicts] = sessions;
        Self { game, verdicts, own_players, end, confirmed_count: 0, open: VecDeque::new() }
    }

    /// The number of the tick that is run next.
    pub fn next_tick(&self) -> u32 {
        self.confirmed_count + self.open.len() as u32
    }

    pub fn guessed_count(&self) -> u32 {
        self.open.len() as u32
    }

    /// Takes in the verdicts up to the next tick's, mends the past by them, and runs that tick with this machine's inputs.
    ///
    /// `observe` is called after each tick that is run, and told whether it is the new one. The caller must keep within
    /// `MAX_GUESSED_TICKS`, counting the verdicts given, and stop at a tick that ends the round.
    pub fn advance(
        &mut self,
        play: &mut Playthrough,
        own: PackedTick,
        verdicts: &[Verdict],
        observe: &mut dyn FnMut(&mut Playthrough, bool),
    ) -> Vec<ConfirmedTick> {
        const IN_STEP: &str = "the two sessions keep in step";
        for &verdict in verdicts {
            // The session stays at a tick until it has the game's input for it, which came after the last call.
            if self.verdicts.current_frame() < self.game.confirmed_frame() + 1 {
                self.verdicts.advance_frame().expect(IN_STEP);
            }
            self.verdicts.add_local_input(HOST, verdict).and_then(|()| self.verdicts.advance_frame()).expect(IN_STEP);
            self.game.poll_remote_clients();
        }
        let new_tick = self.next_tick();
        let requests = self
            .game
            .add_local_input(OWN, Verdict { inputs: own, is_late: false })
            .and_then(|()| self.game.advance_frame());
        self.verdicts.poll_remote_clients();
        let mut before = None;
        for request in requests.expect(IN_STEP) {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(before.insert(snapshot(play)).clone()), None)
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    roll_back(play, before.insert(cell.load().expect(IN_STEP)));
                    self.open.truncate((frame as u32 - self.confirmed_count) as usize);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let own = inputs[OWN].0.inputs;
                    let is_running = self
                        .open
                        .back()
                        .is_none_or(|last| last.outcome.as_ref().is_some_and(|tick| !tick.ends_the_round()));
                    let outcome = is_running.then(|| self.run_tick(play, self.next_tick(), own, inputs[HOST].0));
                    if outcome.as_ref().is_some_and(|tick| tick.exit.is_none()) {
                        observe(play, self.next_tick() == new_tick);
                    }
                    self.open.push_back(OpenTick { own, before: before.take().expect(IN_STEP), outcome });
                }
            }
        }
        self.game.events().chain(self.verdicts.events()).for_each(drop);
        self.confirmed_count += verdicts.len() as u32;
        self.open.drain(..verdicts.len()).filter_map(|tick| tick.outcome).collect()
    }

    fn run_tick(&self, play: &mut Playthrough, number: u32, own: PackedTick, verdict: Verdict) -> ConfirmedTick {
        let input = |player| {
            if self.own_players.contains(&player) && !verdict.is_late { own[player] } else { verdict.inputs[player] }
        };
        let inputs: TickInputs = (0..play.config.player_count()).map(|player| input(player).unpack()).collect();
        let exit = play.tick(&inputs);
        ConfirmedTick {
            number,
            inputs,
            is_completed: play.game.is_completed(),
            ends_the_game: exit.is_none() && self.end.is_reached(play),
            exit,
            hash: number.is_multiple_of(HASH_INTERVAL_TICKS).then(|| play.game.state_hash()),
        }
    }

    /// Takes back every guess, and runs the last verdicts. The game then stands where its demo ends.
    pub fn settle(
        self,
        play: &mut Playthrough,
        vfs: &Vfs,
        verdicts: impl IntoIterator<Item = Verdict>,
    ) -> Vec<ConfirmedTick> {
        if let Some(first) = self.open.front() {
            roll_back(play, &first.before);
        }
        let mut confirmed: Vec<ConfirmedTick> = Vec::new();
        for (index, verdict) in verdicts.into_iter().enumerate() {
            if self.end.is_reached(play) {
                break;
            }
            let own = self.open.get(index).map_or_else(PackedTick::default, |tick| tick.own);
            let mut tick = self.run_tick(play, self.confirmed_count + index as u32, own, verdict);
            // No further level is loaded for a game that is over. Following an exit to one undoes its tick.
            if tick.exit.take().is_some_and(|exit| !matches!(play.follow_exit(exit, vfs), Ok(None))) {
                break;
            }
            confirmed.push(tick);
        }
        confirmed
    }
}
