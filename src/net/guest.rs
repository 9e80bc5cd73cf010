//! A guest's end of the network: it asks the host for a place, and then carries its client's messages.

use super::client::{Client, Ending};
use super::connection::Endpoint;
use super::handshake::{GameListing, Greeting, JoinRequest, Key, Refusal, Token, VERSION, random_token};
use super::link::{Link, Side};
use super::lobby::Identity;
use super::message::ToHost;
use crate::formats::text::player_name;
use crate::wire;
use std::net::SocketAddr;
use std::time::Duration;

const RETRY_INTERVAL: Duration = Duration::from_millis(250);
/// A host that is started at the same time may need a while to read its level.
const JOIN_LIMIT: Duration = Duration::from_secs(10);
/// A guest that leaves waits this long at most for the host to acknowledge it.
const FAREWELL_LIMIT: Duration = Duration::from_millis(1500);

pub struct Guest {
    host: SocketAddr,
    identity: Identity,
    nonce: Token,
    /// What is sent again and again, until the host's first datagram on the link.
    greeting: Option<Greeting>,
    greeted_at: Option<Duration>,
    link: Option<Link>,
    left_at: Option<Duration>,
    has_left: bool,
    own: Client,
}

impl Guest {
    pub fn new(host: SocketAddr, identity: Identity) -> Self {
        let nonce = random_token();
        let greeting = Some(Greeting::Query { nonce });
        Self {
            host,
            identity,
            nonce,
            greeting,
            greeted_at: None,
            link: None,
            left_at: None,
            has_left: false,
            own: Client::default(),
        }
    }

    fn ask_to_join(&mut self, game: &GameListing, now: Duration) {
        if game.has_password && self.identity.password.is_empty() {
            return self.own.end(Ending::Refused(Refusal::NoPassword));
        }
        let password = Key::from_password(if game.has_password { &self.identity.password } else { "" }, game.salt);
        let name = player_name(&self.identity.name);
        let request =
            JoinRequest { challenge: game.challenge, nonce: self.nonce, name, is_unpaced: self.identity.is_unpaced };
        self.link = Some(Link::new(request.link_key(&password), Side::Guest, now));
        self.greeting = Some(Greeting::Join { proof: request.proof(&password), request });
        self.greeted_at = None;
    }
}

impl Endpoint for Guest {
    fn client(&mut self) -> &mut Client {
        &mut self.own
    }

    fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Duration) -> Option<Vec<u8>> {
        if let Some(link) = &mut self.link
            && link.receive(datagram, now)
        {
            self.greeting = None;
            self.own.round_trip = link.round_trip();
            while let Some(message) = link.next_message() {
                self.own.receive(message, now);
            }
            return None;
        }
        match (Greeting::parse(datagram)?, self.greeting.as_ref()?) {
            (Greeting::Info { nonce, version, game }, Greeting::Query { .. }) if nonce == self.nonce => {
                // A host with several addresses may answer from another than the one that was asked.
                self.host = from;
                match wire::decode(&game).filter(|_| version == VERSION) {
                    Some(game) => self.ask_to_join(&game, now),
                    None if version == VERSION => self.own.end(Ending::Garbled),
                    None => self.own.end(Ending::OtherVersion(version)),
                }
            }
            (Greeting::Refused { nonce, reason }, _) if nonce == self.nonce => self.own.end(Ending::Refused(reason)),
            _ => {}
        }
        None
    }

    fn update(&mut self, now: Duration, send: &mut dyn FnMut(SocketAddr, Vec<u8>)) {
        let messages = self.own.take_messages(now, false);
        if messages.iter().any(|message| matches!(message, ToHost::Leave(_))) {
            self.left_at.get_or_insert(now);
        }
        match (&self.greeting, &mut self.link) {
            (None, Some(link)) if !link.is_lost(now) => {
                messages.iter().for_each(|message| link.send(message, !matches!(message, ToHost::Inputs { .. })));
                link.flush(now, |datagram| send(self.host, datagram));
                let is_heard = link.has_delivered_all() || self.own.ending.is_some();
                self.has_left = self.left_at.is_some_and(|left_at| is_heard || now > left_at + FAREWELL_LIMIT);
                return;
            }
            (None, _) => self.own.end(Ending::HostSilent),
            (Some(_), _) if now > JOIN_LIMIT => self.own.end(Ending::NoAnswer),
            (Some(greeting), _)
                if self.own.ending.is_none() && self.greeted_at.is_none_or(|at| now >= at + RETRY_INTERVAL) =>
            {
                self.greeted_at = Some(now);
                send(self.host, greeting.to_datagram());
            }
            _ => {}
        }
        self.has_left = self.left_at.is_some();
    }

    fn has_left(&self) -> bool {
        self.has_left
    }
}
