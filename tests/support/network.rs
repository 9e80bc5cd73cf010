//! Games between programs on loopback, and a bad network to put between them.

use super::{ChildProcess, TestUser, wait_for};
use serde_json::Value;
use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub const BY_AI: &str = "--autoplay --headless --json";
/// A relay stops by itself after this long, even if its test hangs.
const RELAY_LIFETIME: Duration = Duration::from_secs(1200);

/// Waits for a host to say where it listens.
pub fn address_of(host: &TestUser) -> SocketAddr {
    wait_for("the host to listen", || host.log().split("listening on ").nth(1)?.lines().next()?.trim().parse().ok())
}

pub fn host(user: &TestUser, arguments: &str) -> (ChildProcess, SocketAddr) {
    let _ = std::fs::remove_file(user.path("home/registro.txt"));
    (user.start(&format!("host {arguments} --listen 127.0.0.1:0")), address_of(user))
}

/// Passes one guest's datagrams on and back, 100 ms late, give or take 30, which also reorders them. It loses one in 20.
pub struct BadLink {
    pub address: SocketAddr,
    _alive: Arc<()>,
}

impl BadLink {
    pub fn to(host: SocketAddr, mut seed: u64) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(Duration::from_millis(2))).unwrap();
        let link = Self { address: socket.local_addr().unwrap(), _alive: Arc::new(()) };
        let alive = Arc::downgrade(&link._alive);
        std::thread::spawn(move || {
            let start = Instant::now();
            let mut guest = host;
            let mut delayed = BTreeMap::new();
            let mut buffer = [0; 2000];
            while alive.strong_count() > 0 && start.elapsed() < RELAY_LIFETIME {
                if let Ok((length, from)) = socket.recv_from(&mut buffer) {
                    guest = if from == host { guest } else { from };
                    seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
                    if !(seed >> 48).is_multiple_of(20) {
                        let due = start.elapsed() + Duration::from_micros(70_000 + (seed >> 24) % 60_000);
                        delayed
                            .insert((due, seed), (buffer[..length].to_vec(), if from == host { guest } else { host }));
                    }
                }
                while let Some(first) = delayed.first_entry().filter(|first| first.key().0 <= start.elapsed()) {
                    let (datagram, to) = first.remove();
                    let _ = socket.send_to(&datagram, to);
                }
            }
        });
        link
    }
}

/// Checks that all the results and each user's `game.demo` end in one hash, and returns the first result.
#[track_caller]
pub fn assert_all_agree(results: Vec<Value>, recorders: &[&TestUser]) -> Value {
    let replays = recorders.iter().map(|user| user.json("replay game.demo --headless"));
    let ends: Vec<_> =
        results.iter().cloned().chain(replays).map(|end| (end["ticks"].clone(), end["state_hash"].clone())).collect();
    assert!(ends.iter().all(|end| *end == ends[0]) && ends[0].1.is_string(), "{ends:?}");
    results[0].clone()
}

/// Has AIs play a game, each in a program of its own. `prepare` gives each user their files.
pub fn play_by_ai(arguments: &str, count: u64, has_bad_links: bool, prepare: impl Fn(&TestUser)) -> Value {
    let users: Vec<_> = (0..count).map(|_| TestUser::new()).inspect(|user| prepare(user)).collect();
    let (game, address) = host(&users[0], &format!("{arguments} --players {count} {BY_AI} --record game.demo"));
    let links: Vec<_> = (1..count).map(|seed| has_bad_links.then(|| BadLink::to(address, seed))).collect();
    let join = |(user, link): (&TestUser, &Option<BadLink>)| {
        user.start(&format!("join {} {BY_AI} --record game.demo", link.as_ref().map_or(address, |link| link.address)))
    };
    let guests: Vec<_> = users[1..].iter().zip(&links).map(join).collect();
    assert_all_agree([game].into_iter().chain(guests).map(ChildProcess::json).collect(), &[&users[0], &users[1]])
}
