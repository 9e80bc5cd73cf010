//! The packets that pass before a guest is in the game, and the keys that come of them.
//!
//! A query is padded, so that no answer is longer. The password is never sent: a guest proves that it knows it.

use crate::input::GameType;
use crate::wire;
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

/// Only programs of one version play together.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
const MAGIC: &[u8] = b"NIEBLA";
pub const QUERY_BYTES: usize = 512;
/// Each guess at a password costs a listener this many rounds of hashing.
const PASSWORD_ROUNDS: u32 = 20_000;

/// Random bytes, or a part of a MAC.
pub type Token = [u8; 16];

pub fn random_token() -> Token {
    let mut token = Token::default();
    getrandom::fill(&mut token).expect("the system has a source of random numbers");
    token
}

/// The first two variants must keep their layout, so that any two versions can name their difference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Greeting {
    Query { nonce: Token },
    Info { nonce: Token, version: String, game: Vec<u8> },
    Join { request: JoinRequest, proof: Token },
    Refused { nonce: Token, reason: Refusal },
}

/// What a host says of its game to anyone who asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameListing {
    pub host_name: String,
    pub game: GameType,
    pub level: String,
    /// How many people are in, and how many there is room for.
    pub people: [u8; 2],
    pub has_begun: bool,
    pub has_password: bool,
    pub salt: Token,
    /// A request must repeat this, which shows that its sender gets what is sent to its address.
    pub challenge: Token,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub challenge: Token,
    pub nonce: Token,
    pub name: String,
    pub is_unpaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("the password is wrong")]
    WrongPassword,
    #[error("the game needs a password")]
    NoPassword,
    #[error("the game is full")]
    Full,
    #[error("the game has begun already")]
    Begun,
}

impl Greeting {
    pub fn to_datagram(&self) -> Vec<u8> {
        let mut datagram = [MAGIC, &wire::encode(self)].concat();
        if matches!(self, Self::Query { .. }) {
            datagram.resize(QUERY_BYTES, 0);
        }
        datagram
    }

    pub fn parse(datagram: &[u8]) -> Option<Self> {
        wire::decode(datagram.strip_prefix(MAGIC)?)
    }
}

#[derive(Clone)]
pub struct Key(Hmac<Sha256>);

impl Key {
    pub fn new(bytes: &[u8]) -> Self {
        Self(Hmac::new_from_slice(bytes).expect("HMAC takes a key of any length"))
    }

    pub fn from_password(password: &str, salt: Token) -> Self {
        let rounds = if password.is_empty() { 1 } else { PASSWORD_ROUNDS };
        Self::new(&pbkdf2::pbkdf2_hmac_array::<Sha256, 32>(password.as_bytes(), &salt, rounds))
    }

    /// `purpose` keeps a MAC that was made for one use from serving another.
    pub fn sign<const LENGTH: usize>(&self, purpose: &str, bytes: &[u8]) -> [u8; LENGTH] {
        let mac = self.0.clone().chain_update(purpose).chain_update(bytes).finalize().into_bytes();
        std::array::from_fn(|index| mac[index])
    }

    pub fn verify(&self, purpose: &str, bytes: &[u8], mac: &[u8]) -> bool {
        self.0.clone().chain_update(purpose).chain_update(bytes).verify_truncated_left(mac).is_ok()
    }
}

impl JoinRequest {
    pub fn proof(&self, password: &Key) -> Token {
        password.sign("proof", &wire::encode(self))
    }

    pub fn is_proved_by(&self, proof: Token, password: &Key) -> bool {
        password.verify("proof", &wire::encode(self), &proof)
    }

    pub fn link_key(&self, password: &Key) -> Key {
        Key::new(&password.sign::<32>("link", &wire::encode(self)))
    }
}
