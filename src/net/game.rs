//! One machine's part in a game that has begun: it sends its inputs, takes the host's verdicts, and keeps pace.

use super::client::{Client, Ending};
use super::connection::Connection;
use super::message::{Departure, Notice, ToHost};
use super::packed_input::{InputPacker, PackedTick};
use super::rollback::{ConfirmedTick, MAX_GUESSED_TICKS, Rollback};
use super::setup::GameEnd;
use crate::content::Vfs;
use crate::game::{BotOptions, Playthrough};
use crate::input::{Difficulty, Input, MAX_PLAYERS, TICK};
use crate::rules::campaign::{BotStyle, PlayerId};

/// A machine waits once it is this far ahead of where it should be.
const MAX_TICKS_EARLY: f64 = 40.0;
/// With no clock to keep to, a machine runs this far ahead of the verdicts, and further by what the network takes.
const UNPACED_GUESSES: u32 = 8;
const MAX_UNPACED_GUESSES: u32 = 64;

pub struct NetGame {
    connection: Connection,
    own_players: Vec<usize>,
    end: GameEnd,
    packers: [InputPacker; MAX_PLAYERS],
    /// `None` between rounds.
    rollback: Option<Rollback>,
}

impl NetGame {
    pub(super) fn new(connection: Connection) -> Self {
        let (places, setup) = connection
            .with_client(|client, _| client.places.clone().zip(client.setup.clone()))
            .expect("the game has begun");
        Self {
            connection,
            own_players: places.own_players(),
            end: setup.end,
            packers: Default::default(),
            rollback: None,
        }
    }

    pub fn is_host(&self) -> bool {
        self.own_players[0] == 0
    }

    pub fn is_between_rounds(&self) -> bool {
        self.rollback.is_none()
    }

    /// Whether a game that stands between rounds has come to the end that the host set.
    pub fn is_finished(&self, play: &Playthrough) -> bool {
        self.is_between_rounds() && self.end.is_reached(play)
    }

    /// Call when the level is loaded. Its ticks begin once everyone has done so.
    pub fn begin_round(&mut self, play: &Playthrough) {
        self.connection.with_client(|client, _| client.begin_round(play.game.level_hash().0));
        self.rollback = Some(Rollback::new(self.own_players.clone(), self.end));
    }

    /// How many ticks this machine should run to be where the host needs it. `None` while the others load.
    pub fn ticks_behind(&self) -> Option<f64> {
        let next_tick = self.rollback.as_ref()?.next_tick();
        self.connection.with_client(|client, now| client.due_tick(now)).map(|due| due - f64::from(next_tick))
    }

    pub fn is_unpaced(&self) -> bool {
        self.connection.with_client(|client, _| client.round.as_ref().is_some_and(|round| round.is_unpaced))
    }

    fn has_room_to_guess(&self, client: &Client) -> bool {
        let Some((rollback, round)) =
            self.rollback.as_ref().zip(client.round.as_ref().filter(|round| round.origin.is_some()))
        else {
            return false;
        };
        let limit = match round.is_unpaced {
            true => (UNPACED_GUESSES + 2 * client.round_trip.div_duration_f32(TICK).min(100.0) as u32)
                .min(MAX_UNPACED_GUESSES),
            false => MAX_GUESSED_TICKS,
        };
        rollback.guessed_count() < limit + (round.verdicts.len() as u32).min(MAX_GUESSED_TICKS - limit + 1)
    }

    pub fn can_advance(&self) -> bool {
        self.connection.with_client(|client, _| self.has_room_to_guess(client))
            && (self.is_unpaced() || self.ticks_behind().is_some_and(|behind| behind > -MAX_TICKS_EARLY))
    }

    /// The AI's input for this machine's player. In co-op the host's AI leads, and a guest's follows.
    pub fn bot_input(&self, play: &mut Playthrough) -> Option<Input> {
        let style = if self.is_host() { BotStyle::default() } else { BotStyle::companion(Difficulty::Normal) };
        play.bot_input(BotOptions { plays_all_levels: true, style, player: PlayerId(self.own_players[0] as u8) })
    }

    /// Whether the AI that leads has found no way on, so that the game would never end.
    pub fn has_given_up(&self, play: &Playthrough) -> bool {
        self.is_host() && play.game.bot_stuck().is_some()
    }

    /// Runs one more tick, if `can_advance`, and returns those that the host has confirmed. `observe` is as for `Rollback`.
    pub fn advance(
        &mut self,
        play: &mut Playthrough,
        input: Input,
        observe: &mut dyn FnMut(&mut Playthrough, bool),
    ) -> Vec<ConfirmedTick> {
        let inputs = if self.is_host() { play.with_bots([input]) } else { input.into() };
        let Some(rollback) = &mut self.rollback else { return Vec::new() };
        let mut own = PackedTick::default();
        for (&player, &input) in self.own_players.iter().zip(&*inputs) {
            own[player] = self.packers[player].pack(input);
        }
        let (number, verdicts) = self.connection.with_client(|client, _| {
            let round = client.round.as_mut().expect("a round has begun");
            round.add_input(rollback.next_tick(), own);
            let count = round.verdicts.len().min(rollback.guessed_count() as usize + 1);
            (round.number, Vec::from_iter(round.verdicts.drain(..count)))
        });
        let confirmed = rollback.advance(play, own, &verdicts, observe);
        for tick in &confirmed {
            if let Some(hash) = tick.hash {
                self.connection.send(ToHost::Hash { round: number, tick: tick.number, hash: hash.0 });
            }
            if tick.ends_the_round() {
                self.rollback = None;
            }
            if tick.exit.is_some() {
                self.connection.send(ToHost::EndRound);
            }
        }
        confirmed
    }

    /// Sleeps until there may be more to do.
    pub fn wait(&self) {
        self.connection.wait(|client| {
            client.round.as_ref().is_some_and(|round| round.is_unpaced) && self.has_room_to_guess(client)
        });
    }

    /// The UDP payload that this machine has sent, from the lobby on.
    pub fn bytes_sent(&self) -> usize {
        self.connection.bytes_sent()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.connection.with_client(|client, _| client.ending.clone())
    }

    pub fn say(&self, text: &str) {
        self.connection.say(text);
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.connection.take_notices()
    }

    /// Leaves the game, or ends it if this is the host. Returns the last ticks, after which no guess is left in `play`.
    pub fn leave(self, play: &mut Playthrough, vfs: &Vfs) -> Vec<ConfirmedTick> {
        self.connection.send(ToHost::Leave(Departure::Quit));
        let verdicts = self.connection.with_client(|client, _| client.round.take().map(|round| round.verdicts));
        self.rollback.map(|rollback| rollback.settle(play, vfs, verdicts.unwrap_or_default())).unwrap_or_default()
    }
}
