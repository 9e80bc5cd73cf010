//! The line between the host and one guest: renet's channels, inside datagrams that only those two can have made.

use super::SILENCE_LIMIT;
use super::handshake::Key;
use crate::wire;
use renet::{ChannelConfig, ConnectionConfig, RenetClient, SendType};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;
use std::time::Duration;

pub const MAX_DATAGRAM_BYTES: usize = 1400;
const MAC_BYTES: usize = 8;
const RELIABLE: u8 = 0;
const UNRELIABLE: u8 = 1;
const MAX_CHANNEL_BYTES: usize = 2 << 20;
const MAX_BYTES_PER_FLUSH: u64 = 8000;
const RESEND_TIME: Duration = Duration::from_millis(300);
/// Acknowledgements wait this long for a message to travel with. Then they go alone, which also shows that we are alive.
const IDLE_INTERVAL: Duration = Duration::from_millis(70);
/// A datagram that this many later ones have overtaken is not told from a replayed one.
const REPLAY_WINDOW: usize = 256;
/// The first byte of renet's packets of whole reliable messages, of whole unreliable ones, and of acknowledgements.
/// Its slices of long messages are refused, as it panics on one with a false index.
const PACKET_KINDS: [u8; 3] = [0, 1, 4];

#[derive(Clone, Copy)]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    /// The purposes of the MACs that this side sends and gets. They differ, so that no datagram can be sent back.
    fn purposes(self) -> [&'static str; 2] {
        match self {
            Self::Host => ["down", "up"],
            Self::Guest => ["up", "down"],
        }
    }
}

pub struct Link {
    channels: RenetClient,
    key: Key,
    side: Side,
    sent_count: u32,
    seen: BTreeSet<u32>,
    /// The reliable bytes that have come since a message last came of them. renet keeps empty messages without limit.
    undelivered_bytes: usize,
    has_news: bool,
    heard_at: Duration,
    updated_at: Duration,
    flushed_at: Duration,
}

impl Link {
    pub fn new(key: Key, side: Side, now: Duration) -> Self {
        let channel =
            |channel_id, send_type| ChannelConfig { channel_id, max_memory_usage_bytes: MAX_CHANNEL_BYTES, send_type };
        let configs = vec![
            channel(RELIABLE, SendType::ReliableOrdered { resend_time: RESEND_TIME }),
            channel(UNRELIABLE, SendType::Unreliable),
        ];
        let mut channels = RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: MAX_BYTES_PER_FLUSH,
            server_channels_config: configs.clone(),
            client_channels_config: configs,
        });
        channels.set_connected();
        Self {
            channels,
            key,
            side,
            sent_count: 0,
            seen: BTreeSet::new(),
            undelivered_bytes: 0,
            has_news: false,
            heard_at: now,
            updated_at: now,
            flushed_at: now,
        }
    }

    pub fn send(&mut self, message: &impl Serialize, is_reliable: bool) {
        self.channels.send_message(if is_reliable { RELIABLE } else { UNRELIABLE }, wire::encode(message));
        self.has_news = true;
    }

    /// Returns whether the datagram is a new one from the other side. Any other changes nothing.
    pub fn receive(&mut self, datagram: &[u8], now: Duration) -> bool {
        let Some((body, mac)) = datagram.split_last_chunk::<MAC_BYTES>() else { return false };
        let is_genuine = self.key.verify(self.side.purposes()[1], body, mac);
        let Some((number, packets)) = is_genuine.then(|| wire::decode::<(u32, Vec<Vec<u8>>)>(body)).flatten() else {
            return false;
        };
        if self.seen.len() >= REPLAY_WINDOW && self.seen.first() > Some(&number) || !self.seen.insert(number) {
            return false;
        }
        if self.seen.len() > REPLAY_WINDOW {
            self.seen.pop_first();
        }
        self.heard_at = now;
        self.advance_clock(now);
        for packet in packets {
            self.undelivered_bytes += if packet.first() == Some(&PACKET_KINDS[0]) { packet.len() } else { 0 };
            match packet.first().is_some_and(|kind| PACKET_KINDS.contains(kind))
                && self.undelivered_bytes < MAX_CHANNEL_BYTES
            {
                true => self.channels.process_packet(&packet),
                false => self.channels.disconnect(),
            }
        }
        true
    }

    /// A message that makes no sense breaks the link.
    pub fn next_message<M: DeserializeOwned>(&mut self) -> Option<M> {
        let reliable = self.channels.receive_message(RELIABLE).inspect(|_| self.undelivered_bytes = 0);
        let message = wire::decode(&reliable.or_else(|| self.channels.receive_message(UNRELIABLE))?);
        if message.is_none() {
            self.channels.disconnect();
        }
        message
    }

    fn advance_clock(&mut self, now: Duration) {
        self.channels.update(now.saturating_sub(std::mem::replace(&mut self.updated_at, now)));
    }

    /// Calls `send` with each datagram that is due.
    pub fn flush(&mut self, now: Duration, mut send: impl FnMut(Vec<u8>)) {
        if !std::mem::take(&mut self.has_news) && now < self.flushed_at + IDLE_INTERVAL {
            return;
        }
        self.flushed_at = now;
        self.advance_clock(now);
        let mut packets: Vec<Vec<u8>> = Vec::new();
        for packet in self.channels.get_packets_to_send() {
            let length: usize = packets.iter().chain([&packet]).map(|packet| packet.len() + 2).sum();
            if length + 2 * MAC_BYTES > MAX_DATAGRAM_BYTES && !packets.is_empty() {
                send(self.seal(&std::mem::take(&mut packets)));
            }
            packets.push(packet);
        }
        send(self.seal(&packets));
    }

    /// Makes a datagram of renet's packets.
    pub fn seal(&mut self, packets: &[Vec<u8>]) -> Vec<u8> {
        self.sent_count = self.sent_count.wrapping_add(1);
        let mut datagram = wire::encode(&(self.sent_count, packets));
        datagram.extend(self.key.sign::<MAC_BYTES>(self.side.purposes()[0], &datagram));
        datagram
    }

    pub fn is_lost(&self, now: Duration) -> bool {
        self.channels.is_disconnected() || now > self.heard_at + SILENCE_LIMIT
    }

    pub fn has_delivered_all(&self) -> bool {
        self.channels.channel_available_memory(RELIABLE) == MAX_CHANNEL_BYTES
    }

    pub fn round_trip(&self) -> Duration {
        Duration::try_from_secs_f64(self.channels.rtt()).unwrap_or_default()
    }
}
