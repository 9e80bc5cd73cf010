//! `host` and `join`, between programs on loopback.

use crate::support::map_text::{block, entity, room};
use crate::support::network::{BY_AI, BadLink, assert_all_agree, host, play_by_ai};
use crate::support::{TestUser, assert_contains, number, project_file, wait_until};
use serde_json::Value;

fn scores(end: &Value) -> Vec<f64> {
    end["players"].as_array().unwrap().iter().map(|player| number(&player["score"])).collect()
}

/// A mod of two small levels, each with enemies and an exit.
fn write_mod(user: &TestUser) {
    for (name, next) in [("a", "b"), ("b", "nowhere")] {
        let exit = format!("\"map\" \"{next}\"\n{}", block([100.0, 100.0, 0.0], [200.0, 200.0, 64.0], "trigger"));
        let goblins = [0, 60].map(|x| entity("monster_goblin", &format!("\"origin\" \"{x} 150 24\"\n")));
        user.write(
            &format!("home/mods/pair/levels/{name}.map"),
            room("", &(entity("trigger_changelevel", &exit) + &goblins.concat())),
        );
    }
}

fn wait_for_play(user: &TestUser) {
    wait_until("a second of play", || user.path("game.demo").metadata().is_ok_and(|file| file.len() > 0));
}

#[test]
fn four_ais_finish_the_quay_together() {
    let end = play_by_ai("quay --game coop", 4, false, |_| {});
    assert_eq!((&end["completed"], &end["rules"]), (&true.into(), &2.into()));
    assert!(scores(&end).iter().all(|&kills| kills > 0.0), "{end}");
}

#[test]
fn eight_ais_play_a_deathmatch_to_its_limit() {
    let end = play_by_ai("cloister --game deathmatch --frags 3", 8, false, |_| {});
    assert_eq!((&end["completed"], scores(&end).len()), (&true.into(), 8));
    assert_eq!(scores(&end).into_iter().reduce(f64::max), Some(3.0));
}

#[test]
fn over_bad_links_four_go_from_level_to_level_and_eight_fight() {
    let fight = std::thread::spawn(|| play_by_ai("bullring --game deathmatch --ticks 1200", 8, true, |_| {}));
    let end = play_by_ai("home/mods/pair --game coop", 4, true, write_mod);
    assert_eq!((&end["completed"], end["levels"].as_array().unwrap().len()), (&true.into(), 2));
    assert_eq!(fight.join().unwrap()["ticks"], 1200);
}

#[test]
#[ignore = "it takes minutes; `make network` runs it"]
fn over_bad_links_four_finish_the_quay_and_eight_a_deathmatch() {
    assert_eq!(play_by_ai("quay --game coop", 4, true, |_| {})["completed"], true);
    assert_eq!(play_by_ai("dockyard --game deathmatch --frags 10", 8, true, |_| {})["completed"], true);
}

#[test]
#[ignore = "it takes minutes; `make network` runs it"]
fn four_ais_finish_the_whole_campaign() {
    let end = play_by_ai("--game coop", 4, false, |_| {});
    assert_eq!((&end["completed"], end["levels"].as_array().unwrap().len()), (&true.into(), 6));
}

#[test]
fn a_slow_window_behind_a_bad_link_keeps_up_in_real_time_and_its_demo_has_every_view() {
    let [owner, guest] = [TestUser::new(), TestUser::new()];
    let (game, address) = host(&owner, &format!("--game survival --players 2 --bots 1 --ticks 400 {BY_AI}"));
    let link = BadLink::to(address, 1);
    let joined = guest.start(&format!(
        "join {} --autoplay --json --renderer soft --size 320x240 --slow-draw 100 --record game.demo",
        link.address
    ));
    assert_eq!(scores(&assert_all_agree(vec![game.json(), joined.json()], &[&guest])).len(), 3);
    let eyes = [1, 2, 3].map(|player| guest.json(&format!("replay game.demo --headless --player {player}")));
    (0..3).for_each(|player| assert_eq!(eyes[player]["player"]["pos"], eyes[0]["players"][player]["pos"]));
    assert_contains(&guest.error("replay game.demo --player 4"), &["game.demo", "up to 3"]);
}

#[test]
fn the_game_goes_on_when_a_guest_is_killed() {
    let users = [(); 3].map(|()| TestUser::new());
    let (game, address) = host(&users[0], "--game deathmatch --players 3 --headless --json --record game.demo");
    let [stayer, victim] = [(1, "Bea"), (2, "Eva")]
        .map(|(user, name)| users[user].start(&format!("join {address} --name {name} {BY_AI}")));
    wait_for_play(&users[0]);
    victim.signal("KILL");
    users[1].wait_for_log("Eva no longer answers");
    let length = users[0].read("game.demo").len();
    wait_until("more play", || users[0].read("game.demo")[length..].contains("away"));
    game.signal("TERM");
    assert_all_agree(vec![game.json(), stayer.json()], &[&users[0]]);
    assert_contains(&users[1].log(), &["the host has ended the game"]);
}

#[test]
fn when_the_host_is_killed_a_guest_is_told_and_keeps_its_demo() {
    let [owner, guest] = [TestUser::new(), TestUser::new()];
    let (game, address) = host(&owner, "--game deathmatch --headless");
    let joined = guest.start(&format!("join {address} {BY_AI} --record game.demo"));
    wait_for_play(&guest);
    game.signal("KILL");
    let output = joined.finish();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["the host has gone silent"]);
    assert!(number(&guest.json("replay game.demo --headless")["ticks"]) >= 100.0);
}

#[test]
fn a_wrong_password_level_or_mod_is_named_before_the_game_starts() {
    let [owner, guest] = [TestUser::new(), TestUser::new()];
    owner.write("duel.map", room("", ""));
    let (game, address) = host(&owner, &format!("duel.map --game deathmatch --password sesame --ticks 50 {BY_AI}"));
    let join = format!("join {address} {BY_AI} --name Bea --password");
    assert_contains(&guest.error(&format!("{join} open")), &["password is wrong"]);
    assert_contains(&guest.error(&format!("{join} sesame")), &["`duel.map`", "which you lack"]);
    guest.write("home/levels/DUEL.map", room("", &entity("item_health", "\"origin\" \"0 0 24\"\n")));
    assert_contains(
        &String::from_utf8_lossy(&guest.run(&format!("{join} sesame")).stderr),
        &["DUEL.map", "another version of this level"],
    );
    owner.wait_for_log("Bea lacks the level");
    guest.write("home/levels/DUEL.map", room("", "").replace('\n', "\r\n"));
    assert_all_agree(vec![guest.json(&format!("{join} sesame")), game.json()], &[]);

    [&owner, &guest].into_iter().for_each(write_mod);
    guest.write("home/mods/pair/levels/b.map", room("", ""));
    let (_game, address) = host(&owner, &format!("home/mods/pair {BY_AI}"));
    assert_contains(&guest.error(&format!("join {address} {BY_AI}")), &["pair", "another version of this mod"]);
    assert_contains(&guest.error(&format!("host --listen {address} {BY_AI}")), &["cannot listen"]);
    assert_contains(&guest.error("host --game coop --players 3 --bots 2"), &["1 to 4 players"]);
}

#[test]
fn a_saved_co_op_game_is_hosted_for_more_than_it_had() {
    let [owner, guest, third] = [(); 3].map(|()| TestUser::new());
    owner.copy(&project_file("tests/formats/v2-coop.save"), "game.save");
    let level = project_file("tests/formats/v1-campaign.map");
    [&owner, &guest, &third].into_iter().for_each(|user| user.copy(&level, "home/levels/v1-campaign.map"));
    let (game, address) = host(&owner, &format!("game.save --players 3 --ticks 300 {BY_AI}"));
    let guests = [&guest, &third].map(|user| user.start(&format!("join {address} {BY_AI} --record game.demo")));
    let end = assert_all_agree(guests.into_iter().chain([game]).map(|game| game.json()).collect(), &[&guest]);
    assert!(
        end["players"].as_array().unwrap().iter().map(|player| number(&player["life"]) > 0.0).eq([true; 3]),
        "{end}"
    );
}
