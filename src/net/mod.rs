//! Games over UDP. `docs/network.md` describes the protocol and its limits.
//!
//! Every machine runs the rules. The host's relay only decides which inputs each tick had, and tells everyone. A machine
//! runs ahead of that on guesses, and rolls back when a guess was wrong.
//!
//! Only `connection.rs` and `search.rs` touch a socket.

mod client;
mod connection;
mod game;
mod guest;
mod handshake;
mod host;
mod link;
mod lobby;
mod message;
mod packed_input;
mod relay;
mod rollback;
mod round;
mod search;
mod setup;
#[cfg(test)]
mod tests;

pub use client::Ending;
pub use connection::{DEFAULT_PORT, resolve};
pub use game::NetGame;
pub use lobby::{Identity, Lobby};
pub use message::{Departure, MAX_CHAT_CHARACTERS, Notice};
pub use relay::HostOptions;
pub use rollback::ConfirmedTick;
pub use search::{FoundGame, Search};
pub use setup::GameEnd;
#[cfg(feature = "internals")]
pub use {
    client::Client,
    connection::Endpoint,
    guest::Guest,
    handshake::{GameListing, Greeting, JoinRequest, Key},
    host::Host,
    link::{Link, Side},
    message::{Places, ToGuest, ToHost},
    packed_input::{InputPacker, PackedTick, RunCodec, Verdict},
    rollback::Rollback,
    setup::GameSetup,
};

use std::time::Duration;

/// Whoever sends nothing for this long is gone.
const SILENCE_LIMIT: Duration = Duration::from_secs(5);
