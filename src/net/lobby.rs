//! A game that has been hosted or joined, until it begins.

use super::client::MAX_SAVED_STATE_BYTES;
use super::connection::Connection;
use super::game::NetGame;
use super::guest::Guest;
use super::host::Host;
use super::message::{Notice, ToHost};
use super::relay::HostOptions;
use super::setup::{GameEnd, GameSetup};
use crate::content::LevelName;
use crate::game::{LevelFile, LevelLoader, PendingGame};
use crate::input::MatchConfig;
use crate::rules::campaign::PlayerId;
use crate::view::Seats;
use anyhow::{Context, Result, ensure};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

/// Who asks for a place.
#[derive(Clone, Default)]
pub struct Identity {
    pub name: String,
    /// Empty for none.
    pub password: String,
    /// The AI plays and nothing is shown, so the game need not keep to the clock.
    pub is_unpaced: bool,
}

pub struct Lobby {
    connection: Connection,
    /// The host's address. For the host itself, the one that it listens on.
    pub address: SocketAddr,
    pub is_host: bool,
    /// A file or a mod that a guest has named as its copy of the level.
    given_level: Option<PathBuf>,
    /// This machine's copy of the level, once it has been found and checked.
    pub level: Option<LevelName>,
}

impl Lobby {
    pub fn host(
        game: &PendingGame,
        address: SocketAddr,
        (options, end): (HostOptions, GameEnd),
        identity: &Identity,
        loader: &LevelLoader,
    ) -> Result<Self> {
        ensure!(
            options.saved_state.len() <= MAX_SAVED_STATE_BYTES,
            "{}: the saved game is too large to be hosted",
            game.file_name
        );
        let setup = GameSetup::of(game, end, loader)?;
        MatchConfig { people: options.room, ..setup.config }.check().map_err(anyhow::Error::msg)?;
        let host = Host::new(setup, options, identity);
        let connection = Connection::open(address, host)?;
        connection.send(ToHost::HasLevel);
        Ok(Self {
            address: connection.address()?,
            connection,
            is_host: true,
            given_level: None,
            level: Some(game.level.clone()),
        })
    }

    pub fn join(address: SocketAddr, identity: Identity, given_level: Option<PathBuf>) -> Result<Self> {
        let own: IpAddr = match address.ip() {
            IpAddr::V4(host) => if host.is_loopback() { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED }.into(),
            IpAddr::V6(host) => if host.is_loopback() { Ipv6Addr::LOCALHOST } else { Ipv6Addr::UNSPECIFIED }.into(),
        };
        let connection = Connection::open((own, 0).into(), Guest::new(address, identity))?;
        Ok(Self { connection, address, is_host: false, given_level, level: None })
    }

    /// Returns the game to load once the host has begun it. An error ends the lobby.
    pub fn poll(&mut self, loader: &LevelLoader) -> Result<Option<PendingGame>> {
        let (ending, setup, places) = self
            .connection
            .with_client(|client, _| (client.ending.clone(), client.setup.clone(), client.places.clone()));
        if let Some(ending) = ending.filter(|_| places.is_none()) {
            return Err(ending).context(self.address);
        }
        let Some(setup) = setup else { return Ok(None) };
        let level = match &self.level {
            Some(level) => level,
            None => {
                let found = setup.find_level(self.given_level.as_deref(), loader);
                self.connection
                    .send(found.as_ref().map_or_else(|&(departure, _)| ToHost::Leave(departure), |_| ToHost::HasLevel));
                self.level.insert(found.map_err(|(_, error)| error)?)
            }
        };
        let Some(places) = places else { return Ok(None) };
        let saved_state = self.connection.with_client(|client, _| std::mem::take(&mut client.saved_state));
        let game = PendingGame::open(loader, &setup.request(level.clone(), places.config), LevelFile::Named)?;
        Ok(Some(game.then(move |play| {
            play.set_seats(Seats { local: vec![PlayerId(places.own)], names: places.names });
            if saved_state.is_empty() { Ok(()) } else { play.start_from(&saved_state) }
        })))
    }

    /// Call once `poll` has given the game.
    pub fn into_game(self) -> NetGame {
        NetGame::new(self.connection)
    }

    /// The game that is to be played, once the host has said.
    pub fn config(&self) -> Option<MatchConfig> {
        self.connection.with_client(|client, _| client.setup.as_ref().map(|setup| setup.config))
    }

    pub fn names(&self) -> Vec<String> {
        self.connection.with_client(|client, _| client.roster.clone())
    }

    /// Begins the game with those who are in. Only the host can.
    pub fn start(&self) {
        self.connection.send(ToHost::Start);
    }

    pub fn say(&self, text: &str) {
        self.connection.say(text);
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.connection.take_notices()
    }

    pub fn wait(&self) {
        self.connection.wait(|_| false);
    }
}
