//! The level maker's commands: `check`, `export`, `autoplay --invulnerable`, and the flags of `play`.

use crate::support::map_text::{block, keyed, room};
use crate::support::{TestUser, assert_contains, assert_near, number};
use serde_json::Value;

fn textured(map: String) -> String {
    map.replace(" wall ", " campaign/rock ")
}

fn check(user: &TestUser, level: &str) -> (Option<i32>, Vec<Value>) {
    let output = user.run(&format!("check {level} --json"));
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.stderr.iter().filter(|&&byte| byte == b'\n').count() <= 1);
    (output.status.code(), result["problems"].as_array().unwrap().clone())
}

#[test]
fn check_passes_a_sound_map_and_gives_the_file_and_line_of_a_leak_a_dangling_target_and_an_error() {
    let user = TestUser::new();
    user.write("good.map", textured(room("", "")));
    assert_eq!(check(&user, "good.map"), (Some(0), vec![]));

    let text = textured(room(
        "",
        &(keyed("light", "origin=900 0 0", "") + &keyed("monster_army", "origin=0 0 24; target=nobody", "")),
    ));
    let line_of = |part| 1 + text.lines().position(|line| line.contains(part)).unwrap();
    user.write("bad.map", &text);
    let (status, problems) = check(&user, "bad.map");
    let lines: Vec<_> =
        problems.iter().map(|problem| (problem["file"].as_str().unwrap(), number(&problem["line"]) as usize)).collect();
    assert_eq!((status, lines), (Some(1), vec![("bad.map", line_of("\"light\"") - 1), ("bad.map", line_of("nobody"))]));
    assert!(user.path("bad.pts").exists());

    user.write("cut.map", "{\n\"classname\" \"worldspawn\"\n{\n( 0 0");
    let (status, problems) = check(&user, "cut.map");
    assert!(status == Some(1) && problems[0]["file"] == "cut.map" && problems[0]["line"].is_u64(), "{problems:?}");
    assert!(check(&user, "none.map").1[0]["line"].is_null());
}

#[test]
fn export_gives_the_editor_what_its_configuration_names_and_replaces_nothing() {
    let user = TestUser::new();
    user.write("kit/first.map", "mine");
    assert_eq!(user.json("export kit")["kept"], 1);
    assert_eq!(user.read("kit/first.map"), "mine");
    let config: Value = serde_json::from_str(&user.read("kit/trenchbroom/Niebla/GameConfig.cfg")).unwrap();
    let named = |pointer| config.pointer(pointer).unwrap().as_str().unwrap();
    assert_eq!(user.path(&format!("kit/{}", named("/materials/palette"))).metadata().unwrap().len(), 768);
    assert!(user.path(&format!("kit/{}/special/trigger.png", named("/materials/root"))).is_file());
    assert!(
        user.read(&format!("kit/trenchbroom/Niebla/{}", named("/entities/definitions/0"))).contains("monster_harpy")
    );
    let hash = |level: &str| user.json(&format!("autoplay {level} --headless --ticks 1"))["state_hash"].clone();
    assert_eq!(hash("kit/levels/cistern.map"), hash("cistern"));
}

#[test]
fn the_ai_says_where_it_stopped_and_why() {
    let user = TestUser::new();
    let exit = keyed("trigger_changelevel", "map=end", &block([-32.0, 150.0, 0.0], [32.0, 180.0, 64.0], "trigger"));
    let door = |pairs| keyed("func_door", pairs, &block([-200.0, 0.0, 0.0], [200.0, 16.0, 200.0], "wall"));
    user.write("open.map", textured(room("", &(door("angle=-1") + &exit))));
    user.write("locked.map", textured(room("", &(door("angle=-1; spawnflags=16") + &exit))));
    for flag in ["", "--invulnerable"] {
        let open = user.json(&format!("autoplay open.map --headless {flag}"));
        assert!(open["completed"] == true && open["stuck"].is_null() && open["cheated"] == !flag.is_empty(), "{open}");
        let stuck = &user.json(&format!("autoplay locked.map --headless {flag}"))["stuck"];
        assert_contains(stuck["reason"].as_str().unwrap(), &["door", "silver key"]);
        assert!(number(&stuck["pos"][2]) < 0.0);
    }
}

#[test]
fn play_starts_where_it_is_told_and_its_demo_replays() {
    let desktop = crate::support::desktop::TestDesktop::bare(TestUser::new(), 24, &[]);
    let user = &desktop.user;
    user.write("a.map", textured(room("", "")));
    let played =
        user.json("play a.map --renderer soft --mute --pos 3,40,-5 --yaw 1.5 --noclip --ticks 20 --record a.demo");
    for (axis, expected) in [3.0, 40.0, -5.0].into_iter().enumerate() {
        assert_near(number(&played["player"]["pos"][axis]), expected, 0.001);
    }
    assert_near(number(&played["player"]["yaw"]), 1.5, 0.001);
    assert_eq!(user.json("replay a.demo --headless")["state_hash"], played["state_hash"]);
    assert_contains(&user.error("play a.map --noclip --rules 1"), &["cheats"]);
}
