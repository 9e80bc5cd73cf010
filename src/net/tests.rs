//! The host and its guests with no socket, on a clock that never waits.

use super::client::{Client, Ending};
use super::connection::Endpoint;
use super::guest::Guest;
use super::handshake::{Greeting, QUERY_BYTES, Refusal};
use super::host::Host;
use super::message::ToHost;
use super::packed_input::{InputPacker, PackedInput, RunCodec, Verdict};
use super::setup::GameSetup;
use super::*;
use crate::input::{Actions, Difficulty, GameType, Input, MatchConfig};
use proptest::prelude::*;
use std::net::SocketAddr;

fn address(machine: usize) -> SocketAddr {
    ([127, 0, 0, 1], machine as u16).into()
}

fn identity(name: &str, password: &str) -> Identity {
    Identity { name: name.into(), password: password.into(), is_unpaced: false }
}

fn setup() -> GameSetup {
    let config = MatchConfig::new(GameType::Deathmatch);
    GameSetup {
        level: "dockyard".into(),
        level_hash: 1,
        own_mod: None,
        config,
        difficulty: Difficulty::Normal,
        end: GameEnd::default(),
    }
}

/// The host is the first machine.
struct TestNetwork {
    machines: Vec<Box<dyn Endpoint>>,
    now: Duration,
    /// Every datagram that a machine has sent by itself, with that machine.
    sent: Vec<(usize, Vec<u8>)>,
    unplugged: Option<usize>,
}

impl TestNetwork {
    fn hosted(room: u8, password: &str) -> Self {
        let host = Host::new(setup(), HostOptions { room, ..HostOptions::default() }, &identity("Ana", password));
        Self { machines: vec![Box::new(host)], now: Duration::ZERO, sent: Vec::new(), unplugged: None }
    }

    fn join(&mut self, name: &str, password: &str) -> Option<Ending> {
        self.machines.push(Box::new(Guest::new(address(0), identity(name, password))));
        let last = self.machines.len() - 1;
        self.run_for(50).client(last).ending.clone()
    }

    /// A game of so many whose clock has just started.
    fn playing(count: usize) -> Self {
        let mut network = Self::hosted(8, "");
        (1..count).for_each(|_| assert_eq!(network.join("Bea", ""), None));
        (0..count).for_each(|machine| network.client(machine).outbox.push(ToHost::HasLevel));
        network.run_for(20).client(0).outbox.push(ToHost::Start);
        network.run_for(20);
        (0..count).for_each(|machine| network.client(machine).begin_round(1));
        network.run_for(20);
        network
    }

    fn client(&mut self, machine: usize) -> &mut Client {
        self.machines[machine].client()
    }

    fn run_for(&mut self, milliseconds: u64) -> &mut Self {
        for _ in 0..milliseconds / 2 {
            self.now += Duration::from_millis(2);
            for from in 0..self.machines.len() {
                let mut outgoing = Vec::new();
                self.machines[from]
                    .update(self.now, &mut |to, datagram| outgoing.push((usize::from(to.port()), datagram)));
                for (to, datagram) in
                    outgoing.into_iter().filter(|&(to, _)| ![Some(from), Some(to)].contains(&self.unplugged))
                {
                    if let Some(answer) = self.machines[to].receive(address(from), &datagram, self.now) {
                        self.machines[from].receive(address(to), &answer, self.now);
                    }
                    self.sent.push((from, datagram));
                }
            }
        }
        self
    }

    /// Has some machines hold a button for so many ticks from `first` on, in real time.
    fn hold(&mut self, machines: &[usize], ticks: std::ops::Range<u32>) {
        for tick in ticks {
            for &machine in machines {
                let inputs = [InputPacker::default().pack(Actions::FORWARD.into()); 8];
                self.client(machine).round.as_mut().unwrap().add_input(tick, inputs);
            }
            self.run_for(10);
        }
    }

    fn verdicts(&mut self, machine: usize) -> Vec<Verdict> {
        self.client(machine).round.as_ref().unwrap().verdicts.iter().copied().collect()
    }
}

#[test]
fn only_the_password_gets_a_guest_in_and_it_is_never_sent() {
    let mut network = TestNetwork::hosted(2, "sesame");
    assert_eq!(network.join("Bea", ""), Some(Ending::Refused(Refusal::NoPassword)));
    assert_eq!(network.join("Bea", "Sesame"), Some(Ending::Refused(Refusal::WrongPassword)));
    assert_eq!(network.client(0).roster, ["Ana"]);
    assert_eq!(network.join("Ana", "sesame"), None);
    assert_eq!(network.client(3).roster, ["Ana", "Ana 2"]);
    assert_eq!(network.join("Eva", "sesame"), Some(Ending::Refused(Refusal::Full)));
    assert!(network.sent.iter().all(|(_, datagram)| !datagram.windows(5).any(|word| word == b"esame")));
    assert_eq!(TestNetwork::playing(2).join("Eva", ""), Some(Ending::Refused(Refusal::Begun)));
}

#[test]
fn packets_that_are_replayed_cut_short_or_altered_change_nothing_and_get_no_longer_answer() {
    let mut network = TestNetwork::hosted(8, "sesame");
    network.join("Bea", "sesame");
    network.client(1).outbox.push(ToHost::Chat("Once".into()));
    network.run_for(100).client(1).outbox.push(ToHost::Leave(Departure::Quit));
    let heard = network.run_for(20).client(0).notices.clone();
    assert_eq!(heard.len(), 3);
    for wait in [0, 400] {
        let now = network.run_for(wait).now;
        for (_, datagram) in network.sent.clone() {
            let altered =
                (0..datagram.len().min(80)).map(|at| [&datagram[..at], &[!datagram[at]], &datagram[at + 1..]].concat());
            let cut = (0..=datagram.len()).map(|length| datagram[..length].to_vec());
            for (datagram, from) in altered.chain(cut).flat_map(|datagram| [(datagram.clone(), 1), (datagram, 9)]) {
                let answer = network.machines[0].receive(address(from), &datagram, now);
                assert!(answer.is_none_or(|answer| answer.len() <= datagram.len()));
            }
        }
        assert_eq!(network.run_for(10).client(0).notices, heard);
    }
}

#[test]
fn a_host_with_the_longest_names_still_answers_and_another_version_is_named() {
    let setup = GameSetup { level: "𝕏".repeat(80), ..setup() };
    let mut host = Host::new(setup, HostOptions { room: 2, ..HostOptions::default() }, &identity(&"𝕏".repeat(99), ""));
    let mut guest = Guest::new(address(0), Identity::default());
    let mut query = Vec::new();
    guest.update(Duration::ZERO, &mut |_, datagram| query = datagram);
    assert_eq!(query.len(), QUERY_BYTES);
    let answer = host.receive(address(1), &query, Duration::ZERO).unwrap();
    let Some(Greeting::Info { nonce, .. }) = Greeting::parse(&answer) else { panic!("{answer:?}") };
    guest.receive(
        address(0),
        &Greeting::Info { nonce, version: "9.1\n".into(), game: vec![255] }.to_datagram(),
        Duration::ZERO,
    );
    let message = guest.client().ending.as_ref().unwrap().to_string();
    assert!(
        message.contains("`9.1") && message.contains(env!("CARGO_PKG_VERSION")) && !message.contains('\n'),
        "{message}"
    );
}

#[test]
fn names_and_chat_stay_text_and_chat_is_rationed() {
    let mut network = TestNetwork::hosted(2, "");
    network.join("\u{1b}[2JBea\n{x}", "");
    network.client(1).outbox.extend(vec![ToHost::Chat(format!("a\r\n\u{202e}{}", "b".repeat(300))); 20]);
    let notices = Vec::from(network.run_for(100).client(0).notices.clone());
    let line = Notice::Chat { name: "[2JBea{x}".into(), text: format!("a{}", "b".repeat(119)) };
    assert_eq!(notices[1..], vec![line; 4]);
}

#[test]
fn a_level_that_the_host_names_cannot_lead_out_of_a_folder() {
    for name in ["../secret.map", "/etc/passwd", "C:x", "a\\b", "..", "", "a\n"] {
        assert!(!GameSetup { level: name.into(), ..setup() }.is_valid(), "{name}");
        assert!(!GameSetup { own_mod: Some((name.into(), 0)), ..setup() }.is_valid(), "{name}");
    }
    assert!(GameSetup { level: "my map.map".into(), ..setup() }.is_valid());
}

#[test]
fn a_guest_whose_game_stands_still_delays_nobody_and_is_away_after_five_seconds() {
    let mut network = TestNetwork::playing(3);
    network.hold(&[0, 1, 2], 0..100);
    network.hold(&[0, 1], 100..800);
    // The clock started 300 ms after the first input.
    let verdicts = network.verdicts(1);
    assert!((765..=772).contains(&verdicts.len()), "{}", verdicts.len());
    assert!(verdicts.iter().all(|verdict| !verdict.is_late));
    let held = |tick: usize| verdicts[tick].inputs[2].unpack().held;
    assert_eq!([held(99), held(590), held(600)], [Actions::FORWARD, Actions::FORWARD, Actions::AWAY]);
    assert_eq!(network.verdicts(2).iter().position(|verdict| verdict.is_late), Some(100));
    assert_eq!(network.client(2).ending, None);
}

#[test]
fn silence_drops_a_guest_and_tells_it_that_the_host_is_gone() {
    let mut network = TestNetwork::playing(3);
    network.unplugged = Some(2);
    network.hold(&[0, 1], 0..490);
    assert_eq!(network.client(1).roster.len(), 3);
    network.hold(&[0, 1], 490..520);
    assert_eq!(network.client(1).notices.back(), Some(&Notice::Left("Bea 2".into(), Departure::Silent)));
    assert_eq!([1, 2].map(|machine| network.client(machine).ending.clone()), [None, Some(Ending::HostSilent)]);
}

#[test]
fn a_hash_that_differs_from_the_hosts_is_reported_to_all_at_once() {
    let mut network = TestNetwork::playing(3);
    for (machine, hash) in [(2, 8), (1, 7), (0, 7)] {
        network.client(machine).outbox.push(ToHost::Hash { round: 0, tick: 50, hash });
        network.run_for(6);
    }
    assert_eq!(network.client(2).ending, Some(Ending::Dropped(Departure::OutOfStep(50))));
    assert_eq!(network.client(1).notices.back(), Some(&Notice::Left("Bea 2".into(), Departure::OutOfStep(50))));
    assert_eq!(network.client(1).ending, None);
}

#[test]
fn a_guest_cannot_start_or_end_the_game_and_one_with_another_next_level_is_named() {
    let mut network = TestNetwork::hosted(2, "");
    network.join("Bea", "");
    network.client(1).outbox.extend([ToHost::HasLevel, ToHost::Start]);
    assert_eq!(network.run_for(50).client(0).places, None);
    let mut network = TestNetwork::playing(3);
    network.client(1).outbox.push(ToHost::EndRound);
    network.hold(&[0, 1, 2], 0..50);
    assert!(network.verdicts(0).len() > 10);
    network.client(0).outbox.push(ToHost::EndRound);
    [(0, 5), (1, 5), (2, 6)].into_iter().for_each(|(machine, hash)| network.client(machine).begin_round(hash));
    assert_eq!(network.run_for(20).client(2).ending, Some(Ending::Dropped(Departure::OtherLevel)));
    assert!(network.client(1).round.as_ref().unwrap().origin.is_some());
}

#[test]
fn rounding_loses_no_aim() {
    let mut packer = InputPacker::default();
    let turned: f32 =
        (0..1000).map(|_| packer.pack(Input { yaw_delta: 0.0001, ..Input::default() }).unpack().yaw_delta).sum();
    assert!((turned - 0.1).abs() < 0.0003, "{turned}");
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn any_ticks_come_back_from_runs_that_each_fit_a_packet(
        ticks in prop::collection::vec((any::<[(u64, [f32; 2], [i8; 2]); 8]>(), any::<bool>()), 1..40),
    ) {
        let pack = |(held, [yaw_delta, pitch_delta], stick): (u64, [f32; 2], [i8; 2])| {
            let stick_move = stick.map(|steps| f32::from(steps) / 100.0);
            InputPacker::default().pack(Input { held: Actions::from_bits_truncate(held), yaw_delta, pitch_delta, stick_move, ..Input::default() })
        };
        let mut ticks: Vec<_> = ticks.into_iter().map(|(inputs, is_late)| Verdict { inputs: inputs.map(pack), is_late }).collect();
        ticks.iter_mut().filter(|tick| !tick.is_late).for_each(|tick| tick.inputs[3] = PackedInput::default());
        let [mut writer, mut reader] = [(); 2].map(|()| RunCodec::for_verdicts(&[3], 0..8));
        let mut unsent = ticks.iter().copied();
        let mut read = Vec::new();
        while read.len() < ticks.len() {
            let run = writer.write(&mut unsent);
            prop_assert!(crate::wire::encode(&run).len() < 1100);
            read.extend(reader.read(&run).unwrap());
        }
        prop_assert_eq!(read, ticks);
    }
}
