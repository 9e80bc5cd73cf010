//! The host's end of the network: it answers strangers, lets guests in, and carries the relay's messages.

use super::client::Client;
use super::connection::Endpoint;
use super::handshake::{GameListing, Greeting, JoinRequest, Key, Refusal, Token, VERSION, random_token};
use super::link::{Link, Side};
use super::lobby::Identity;
use super::message::{Departure, ToHost};
use super::relay::{HostOptions, Relay};
use super::setup::GameSetup;
use crate::formats::text::plain_line;
use crate::wire;
use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

/// A challenge is good for the period in which it was given, and the next.
const CHALLENGE_PERIOD_SECONDS: u64 = 15;
const MAX_WRONG_PASSWORDS_PER_SECOND: u8 = 4;
/// The most addresses whose wrong passwords are counted in a second, and the most requests that are remembered.
const MAX_TABLE_ENTRIES: usize = 1024;
const MAX_LISTED_LEVEL_CHARACTERS: usize = 40;
/// A link outlives its member by this long at most, to deliver the last word.
const CLOSING_LIMIT: Duration = Duration::from_secs(5);
/// A link outlives its member by at least this long, so that a guest's farewell is acknowledged.
const CLOSING_MINIMUM: Duration = Duration::from_millis(150);

struct GuestLink {
    address: SocketAddr,
    link: Link,
    /// The guest's index in the relay, or else the time at which it ceased to have one.
    member: Result<usize, Duration>,
    has_said_goodbye: bool,
}

pub struct Host {
    relay: Relay,
    own: Client,
    guests: Vec<GuestLink>,
    password: Key,
    has_password: bool,
    salt: Token,
    /// The key of the challenges, which are worked out again and need not be remembered.
    secret: Key,
    /// The period in which each request was granted, by its nonce, so that it cannot be replayed.
    granted: HashMap<Token, u64>,
    wrong_passwords: (u64, HashMap<IpAddr, u8>),
}

impl Host {
    pub fn new(setup: GameSetup, options: HostOptions, identity: &Identity) -> Self {
        let mut relay = Relay::new(setup, options);
        relay.admit(&identity.name, identity.is_unpaced).expect("a new game has a place for its host");
        let salt = random_token();
        Self {
            relay,
            own: Client::default(),
            guests: Vec::new(),
            password: Key::from_password(&identity.password, salt),
            has_password: !identity.password.is_empty(),
            salt,
            secret: Key::new(&random_token()),
            granted: HashMap::new(),
            wrong_passwords: Default::default(),
        }
    }

    fn challenge(&self, address: SocketAddr, period: u64) -> Token {
        self.secret.sign("challenge", format!("{address} {period}").as_bytes())
    }

    fn greet(&mut self, from: SocketAddr, greeting: Greeting, now: Duration) -> Option<Greeting> {
        let period = now.as_secs() / CHALLENGE_PERIOD_SECONDS;
        match greeting {
            Greeting::Query { nonce } => {
                let names = self.relay.names();
                let setup = &self.relay.setup;
                let game = GameListing {
                    host_name: names.first()?.clone(),
                    game: setup.config.game,
                    level: plain_line(&setup.level, MAX_LISTED_LEVEL_CHARACTERS),
                    people: [names.len() as u8, setup.config.people],
                    has_begun: self.relay.has_begun(),
                    has_password: self.has_password,
                    salt: self.salt,
                    challenge: self.challenge(from, period),
                };
                Some(Greeting::Info { nonce, version: VERSION.into(), game: wire::encode(&game) })
            }
            Greeting::Join { request, proof } => {
                self.granted.retain(|_, granted_in| *granted_in + 1 >= period);
                let is_fresh = [period, period.saturating_sub(1)]
                    .into_iter()
                    .any(|period| self.challenge(from, period) == request.challenge);
                let is_new =
                    !self.granted.contains_key(&request.nonce) && self.guests.iter().all(|guest| guest.address != from);
                let may_try =
                    is_fresh && is_new && self.granted.len() < MAX_TABLE_ENTRIES && self.may_guess(from.ip(), now);
                let reason = may_try.then(|| self.let_in(from, &request, proof, now))?.err()?;
                Some(Greeting::Refused { nonce: request.nonce, reason })
            }
            Greeting::Info { .. } | Greeting::Refused { .. } => None,
        }
    }

    fn may_guess(&mut self, address: IpAddr, now: Duration) -> bool {
        let (second, counts) = &mut self.wrong_passwords;
        if std::mem::replace(second, now.as_secs()) != now.as_secs() {
            counts.clear();
        }
        counts.get(&address).map_or(counts.len() < MAX_TABLE_ENTRIES, |&count| count < MAX_WRONG_PASSWORDS_PER_SECOND)
    }

    fn let_in(
        &mut self,
        address: SocketAddr,
        request: &JoinRequest,
        proof: Token,
        now: Duration,
    ) -> Result<(), Refusal> {
        if !request.is_proved_by(proof, &self.password) {
            *self.wrong_passwords.1.entry(address.ip()).or_default() += 1;
            return Err(Refusal::WrongPassword);
        }
        let member = Ok(self.relay.admit(&request.name, request.is_unpaced)?);
        self.granted.insert(request.nonce, now.as_secs() / CHALLENGE_PERIOD_SECONDS);
        let link = Link::new(request.link_key(&self.password), Side::Host, now);
        self.guests.push(GuestLink { address, link, member, has_said_goodbye: false });
        Ok(())
    }

    /// Call after anything that may have dismissed a member, before its index is given to another.
    fn deliver(&mut self, now: Duration) {
        for (member, message) in std::mem::take(&mut self.relay.outbox) {
            match self.guests.iter_mut().find(|guest| guest.member == Ok(member)) {
                Some(guest) => guest.link.send(&message, true),
                None if member == 0 => self.own.receive(message, now),
                None => {}
            }
        }
        for guest in
            self.guests.iter_mut().filter(|guest| guest.member.is_ok_and(|member| !self.relay.has_member(member)))
        {
            guest.member = Err(now);
        }
    }
}

impl Endpoint for Host {
    fn client(&mut self) -> &mut Client {
        &mut self.own
    }

    fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Duration) -> Option<Vec<u8>> {
        let guest = self.guests.iter_mut().find(|guest| guest.address == from);
        let Some(guest) = guest.and_then(|guest| guest.link.receive(datagram, now).then_some(guest)) else {
            let answer = self.greet(from, Greeting::parse(datagram)?, now).map(|answer| answer.to_datagram());
            self.deliver(now);
            return answer.filter(|answer| answer.len() <= datagram.len());
        };
        while let Some(message) = guest.link.next_message() {
            guest.has_said_goodbye |= matches!(message, ToHost::Leave(_));
            if let Ok(member) = guest.member {
                self.relay.receive(member, message, now);
            }
        }
        self.deliver(now);
        None
    }

    fn update(&mut self, now: Duration, send: &mut dyn FnMut(SocketAddr, Vec<u8>)) {
        for message in self.own.take_messages(now, true) {
            self.relay.receive(0, message, now);
        }
        for member in self.guests.iter().filter(|guest| guest.link.is_lost(now)).filter_map(|guest| guest.member.ok()) {
            self.relay.dismiss(member, Departure::Silent);
        }
        self.relay.update(now);
        self.deliver(now);
        for guest in &mut self.guests {
            guest.link.flush(now, |datagram| send(guest.address, datagram));
        }
        self.guests.retain(|guest| {
            let Err(since) = guest.member else { return true };
            let is_done = guest.has_said_goodbye || guest.link.has_delivered_all() || guest.link.is_lost(now);
            now < since + if is_done { CLOSING_MINIMUM } else { CLOSING_LIMIT }
        });
    }

    fn has_left(&self) -> bool {
        self.relay.is_over() && self.guests.is_empty()
    }
}
