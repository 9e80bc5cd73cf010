//! Each demo plays by its own version of the rules, and `--rules` chooses for everything else.

use crate::support::{TestUser, assert_contains, number, project_file};

/// A corridor with one silver key and then two silver doors. The second door is at z = 50.
fn user_with_two_locks() -> TestUser {
    let user = TestUser::new();
    user.copy(&project_file("tests/maps/two-locks.map"), "a.map");
    user
}

#[test]
fn a_demo_of_each_version_plays_by_its_own_rules_whatever_the_flag_says() {
    let user = user_with_two_locks();
    for (version, passes_both_doors) in [(1, true), (2, false)] {
        user.write("walk.demo", format!("niebla-demo {version}\nlevel a.map\n600 forward\n"));
        for flag in ["", "--rules 1", "--rules 2"] {
            let end = user.json(&format!("replay walk.demo --headless {flag}"));
            assert_eq!(end["rules"], version, "{flag}");
            assert_eq!(number(&end["player"]["pos"][2]) > 50.0, passes_both_doors, "{flag}: {end}");
        }
    }
}

#[test]
fn a_recording_has_the_version_of_its_rules_and_replays_by_them() {
    let user = TestUser::new();
    for (flag, version) in [("", 2), ("--rules 1", 1)] {
        let played = user.json(&format!("autoplay arena --headless --ticks 900 --record run.demo {flag}"));
        assert!(user.read("run.demo").starts_with(&format!("niebla-demo {version}\n")));
        assert_eq!(user.json("replay run.demo --headless")["state_hash"], played["state_hash"]);
        assert_eq!(played["rules"], version);
        assert_eq!(played["players"][0]["pos"], played["player"]["pos"]);
    }
    assert_eq!(user.run("autoplay --rules 3").status.code(), Some(2));
}

#[test]
fn a_built_in_demo_is_the_current_one_unless_rules_1_are_asked_for() {
    let user = TestUser::new();
    for name in ["arena", "walk"] {
        assert_eq!(user.json(&format!("replay {name} --headless"))["rules"], 2);
        assert_eq!(user.json(&format!("replay {name} --headless --rules 1"))["rules"], 1);
    }
}

#[test]
fn a_level_compiled_for_rules_2_warns_a_demo_of_rules_1() {
    let user = user_with_two_locks();
    user.write("walk.demo", "niebla-demo 1\nlevel a.nlv\n600 forward\n");
    let warnings = || String::from_utf8(user.run("replay walk.demo --headless").stderr).unwrap();
    user.json("compile a.map --out a.nlv");
    assert_eq!(user.json("inspect a.nlv")["rules"], 2);
    assert_contains(&warnings(), &["a.nlv", "compiled for rules 2", "--rules 1"]);
    user.json("compile a.map --out a.nlv --rules 1");
    assert_eq!(warnings(), "");
}
