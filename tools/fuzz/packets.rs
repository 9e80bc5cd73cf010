//! Feeds a host and a guest with packets, as a stranger and as a member of the game could send them. No socket is used.
//!
//! A case is a list of records: a byte for how the record is sent, a byte for its length, and its bytes.

use anyhow::{Context, Result, ensure};
use niebla::internals::input::{Actions, Difficulty, GameType, Input, MatchConfig};
use niebla::internals::net::{
    Client, Endpoint, GameEnd, GameListing, GameSetup, Greeting, Guest, Host, HostOptions, Identity, InputPacker,
    JoinRequest, Key, Link, Notice, Places, RunCodec, Side, ToGuest, ToHost, Verdict,
};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

const MEMBER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);
const STRANGER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 2);
const CONFIG: MatchConfig = MatchConfig { people: 2, bots: 1, ..MatchConfig::new(GameType::Deathmatch) };

const FROM_STRANGER: u8 = 0;
const RENET_PACKET: u8 = 1;
const MESSAGE_TO_HOST: u8 = 2;
const MESSAGE_TO_GUEST: u8 = 3;

fn setup() -> GameSetup {
    GameSetup {
        level: "dockyard".into(),
        level_hash: 1,
        own_mod: None,
        config: CONFIG,
        difficulty: Difficulty::Normal,
        end: GameEnd::default(),
    }
}

fn join(host: &mut Host) -> Option<Link> {
    let answer = host.receive(MEMBER, &Greeting::Query { nonce: [0; 16] }.to_datagram(), Duration::ZERO)?;
    let Greeting::Info { game, .. } = Greeting::parse(&answer)? else { return None };
    let info: GameListing = postcard::from_bytes(&game).ok()?;
    let key = Key::from_password("", info.salt);
    let request = JoinRequest { challenge: info.challenge, nonce: [0; 16], name: "Guest".into(), is_unpaced: false };
    let link = Link::new(request.link_key(&key), Side::Guest, Duration::ZERO);
    host.receive(MEMBER, &Greeting::Join { proof: request.proof(&key), request }.to_datagram(), Duration::ZERO);
    Some(link)
}

/// A member's packet may get it dropped. Fails if no round of the game is ever reached.
pub fn feed(mut bytes: &[u8]) -> Result<()> {
    let mut host = Host::new(
        setup(),
        HostOptions { room: 2, starts_when_full: true, saved_state: Vec::new() },
        &Identity::default(),
    );
    host.client().outbox.push(ToHost::HasLevel);
    let mut link = join(&mut host).context("the host let nobody in")?;
    let mut guest = Guest::new(STRANGER, Identity::default());
    let mut client = Client::default();
    let mut now = Duration::ZERO;
    while let &[how, length, ref rest @ ..] = bytes {
        let record;
        (record, bytes) = rest.split_at(rest.len().min(length.into()));
        now += Duration::from_millis(4 * u64::from(how / 4));
        match how % 4 {
            FROM_STRANGER => {
                assert!(host.receive(STRANGER, record, now).is_none_or(|answer| answer.len() <= record.len()));
                guest.receive(STRANGER, record, now);
            }
            RENET_PACKET => _ = host.receive(MEMBER, &link.seal(&[record.into()]), now),
            MESSAGE_TO_HOST => {
                postcard::from_bytes::<ToHost>(record).iter().for_each(|message| link.send(message, true))
            }
            _ => postcard::from_bytes::<ToGuest>(record).into_iter().for_each(|message| client.receive(message, now)),
        }
        for client in [host.client(), &mut client].into_iter().filter(|client| client.round.is_none()) {
            client.begin_round(1);
        }
        std::hint::black_box((client.due_tick(now), client.take_messages(now, false)));
        link.flush(now, |datagram| _ = host.receive(MEMBER, &datagram, now));
        host.update(now, &mut |_, datagram| _ = link.receive(&datagram, now));
        while link.next_message::<ToGuest>().is_some() {}
    }
    let has_verdicts = |client: &Client| client.round.as_ref().is_some_and(|round| !round.verdicts.is_empty());
    ensure!(has_verdicts(host.client()) && has_verdicts(&client), "no round was played");
    Ok(())
}

/// A whole short game, as both sides would play it.
pub fn seed() -> Vec<u8> {
    let input = InputPacker::default().pack(Input { yaw_delta: 0.1, stick_move: [0.5, 1.0], ..Actions::FIRE.into() });
    let run = |mut codec: RunCodec| codec.write(&mut [Verdict { inputs: [input; 8], is_late: false }; 3].into_iter());
    let to_host = [
        ToHost::HasLevel,
        ToHost::Ready { round: 0, level_hash: 1 },
        ToHost::Inputs { round: 0, first_tick: 0, run: run(RunCodec::for_inputs(&[1])) },
        ToHost::Hash { round: 0, tick: 0, hash: 7 },
        ToHost::Chat("Hello".into()),
    ];
    let to_guest = [
        ToGuest::SavedState(vec![1, 2, 3]),
        ToGuest::Setup(setup()),
        ToGuest::Notice(Notice::Joined("Guest".into())),
        ToGuest::Places(Places { config: CONFIG, names: vec!["Host".into()], own: 1 }),
        ToGuest::Go { round: 0, is_unpaced: false },
        ToGuest::Verdicts { round: 0, clock: 3, run: run(RunCodec::for_verdicts(&[1], 0..3)) },
    ];
    let to_host = to_host.iter().map(|message| (MESSAGE_TO_HOST, postcard::to_allocvec(message).unwrap_or_default()));
    let to_guest =
        to_guest.iter().map(|message| (MESSAGE_TO_GUEST, postcard::to_allocvec(message).unwrap_or_default()));
    let mut query = Greeting::Query { nonce: [1; 16] }.to_datagram();
    query.truncate(255);
    let others =
        [(FROM_STRANGER, query), (RENET_PACKET, vec![4, 9, 3, 1, 1, 0, 0]), (RENET_PACKET, vec![1, 9, 1, 0, 1, 1, 0])];
    let records = to_host.chain(to_guest).chain(others);
    records.flat_map(|(how, bytes)| [vec![how + 100, bytes.len() as u8], bytes]).flatten().collect()
}
