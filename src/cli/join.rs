//! `niebla join`: joins a game that someone hosts.

use super::CommandContext;
use super::network::NetworkOptions;
use crate::files::PendingFile;
use crate::net::{self, Lobby};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The host's address or name. The port is 27202 unless it is given
    #[arg(value_name = "ADDRESS:PORT")]
    address: String,
    /// Your copy of the host's level or mod [default: one of its name, in your own folders or this one]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkOptions,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let address = net::resolve(&arguments.address)?;
    arguments.network.record.as_deref().map(PendingFile::new).transpose()?;
    arguments.network.run(context, |identity| Lobby::join(address, identity, arguments.level.clone()))
}
