//! Looks for games on the local network, by asking every machine on it.

use super::DEFAULT_PORT;
use super::handshake::{GameListing, Greeting, QUERY_BYTES, Token, VERSION, random_token};
use crate::formats::text::{plain_line, player_name};
use crate::wire;
use anyhow::{Context, Result};
use if_addrs::IfAddr;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

const QUERY_INTERVAL: Duration = Duration::from_secs(1);
/// A game leaves the list when it has not answered for this long.
const ANSWER_LIFETIME: Duration = Duration::from_millis(3500);
const MAX_GAMES: usize = 32;
const MAX_ANSWERS_PER_POLL: usize = 256;
const MAX_SHOWN_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    pub address: SocketAddr,
    /// What a host of this version says of its game, or else its version.
    pub info: Result<GameListing, String>,
}

pub struct Search {
    socket: UdpSocket,
    nonce: Token,
    next_query_at: Duration,
    /// Each game with the time of its last answer.
    found: Vec<(FoundGame, Duration)>,
}

/// This machine's IPv4 addresses on its networks, each with the address that reaches all of that network.
fn local_networks() -> impl Iterator<Item = (Ipv4Addr, Ipv4Addr)> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| match interface.addr {
        IfAddr::V4(own) if !own.is_loopback() => Some((own.ip, own.ip | !own.netmask)),
        _ => None,
    })
}

impl Search {
    pub fn start() -> Result<Self> {
        let open = || {
            let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
            socket.set_broadcast(true).and(socket.set_nonblocking(true)).map(|()| socket)
        };
        Ok(Self {
            socket: open().context("cannot look for games")?,
            nonce: random_token(),
            next_query_at: Duration::ZERO,
            found: Vec::new(),
        })
    }

    /// The addresses at which others can reach a host that listens on `address`.
    pub fn addresses_for(address: SocketAddr) -> Vec<SocketAddr> {
        let all = address.ip().is_unspecified().then(local_networks).into_iter().flatten();
        Some(Vec::from_iter(all.map(|(own, _)| (own, address.port()).into())))
            .filter(|all| !all.is_empty())
            .unwrap_or(vec![address])
    }

    pub fn poll(&mut self, now: Duration) -> Vec<FoundGame> {
        if now >= self.next_query_at {
            self.next_query_at = now + QUERY_INTERVAL;
            for everyone in local_networks().map(|(_, everyone)| everyone).chain([Ipv4Addr::LOCALHOST]) {
                let _ =
                    self.socket.send_to(&Greeting::Query { nonce: self.nonce }.to_datagram(), (everyone, DEFAULT_PORT));
            }
        }
        let mut buffer = [0; QUERY_BYTES];
        for _ in 0..MAX_ANSWERS_PER_POLL {
            // Windows reports a query that nobody listened to as an error of the next read.
            match self.socket.recv_from(&mut buffer) {
                Ok((length, from)) => self.take_answer(from, &buffer[..length], now),
                Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => break,
                Err(_) => {}
            }
        }
        self.found.retain(|&(_, heard_at)| now < heard_at + ANSWER_LIFETIME);
        self.found.iter().map(|(game, _)| game.clone()).collect()
    }

    fn take_answer(&mut self, address: SocketAddr, datagram: &[u8], now: Duration) {
        let Some(Greeting::Info { nonce, version, game }) = Greeting::parse(datagram) else { return };
        let plain = |info: GameListing| GameListing {
            host_name: player_name(&info.host_name),
            level: plain_line(&info.level, MAX_SHOWN_CHARACTERS),
            ..info
        };
        let info = wire::decode(&game)
            .filter(|_| version == VERSION)
            .map(plain)
            .ok_or(plain_line(&version, MAX_SHOWN_CHARACTERS));
        // A host on this machine answers at each of its addresses, with the same salt.
        let salt = |info: &Result<GameListing, String>| info.as_ref().ok().map(|info| info.salt);
        let is_same =
            |known: &FoundGame| known.address == address || salt(&info).is_some() && salt(&known.info) == salt(&info);
        match self.found.iter().position(|(known, _)| is_same(known)) {
            _ if nonce != self.nonce => {}
            Some(index) if self.found[index].0.address == address => {
                self.found[index] = (FoundGame { address, info }, now)
            }
            None if self.found.len() < MAX_GAMES => self.found.push((FoundGame { address, info }, now)),
            _ => {}
        }
    }
}
