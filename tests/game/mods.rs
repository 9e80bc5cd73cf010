//! Mods as folders and as zips: packing them, playing them, and refusing the bad ones.

use crate::support::map_text::{block, keyed, room};
use crate::support::{TestUser, assert_contains, project_file};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn leading_to(next: &str) -> String {
    let exit = keyed(
        "trigger_changelevel",
        &format!("map={next}"),
        &block([-200.0, -100.0, 0.0], [-100.0, -80.0, 64.0], "trigger"),
    );
    room("", &exit).replace(" wall ", " campaign/rock ")
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The levels that the AI finishes, in order.
fn finished_levels(user: &TestUser, arguments: &str) -> Vec<String> {
    let result = user.json(&format!("autoplay {arguments} --headless"));
    let finished = result["levels"].as_array().unwrap().iter().filter(|level| level["completed"] == true);
    finished.map(|level| level["level"].as_str().unwrap().into()).collect()
}

#[test]
fn the_example_packs_without_a_problem_and_the_ai_finishes_both_of_its_levels_from_the_zip() {
    let user = TestUser::new();
    user.copy(&project_file("data/example"), "example");
    assert_eq!(user.json("pack example --out example.zip")["problems"], serde_json::json!([]));
    assert_eq!(finished_levels(&user, "example.zip --record run.demo").len(), 2);
    assert_eq!(user.json("replay run.demo --headless")["completed"], true);
    assert!(user.shot("example.zip") == user.shot("example"));
    assert_eq!(user.json("inspect example.zip")["title"], "The Salt Works");
    assert_eq!(user.json("check example/levels/cave.map")["problems"], serde_json::json!([]));
    assert_eq!(finished_levels(&user, "example/levels/pans.map --invulnerable"), ["pans"]);
}

#[test]
fn a_zip_as_a_desktop_makes_it_plays_and_the_ai_stops_where_the_levels_go_round() {
    let user = TestUser::new();
    let files: [(&str, &[u8]); 6] = [
        ("My Mod/MOD.TOML", b"\xEF\xBB\xBFTitle = 'Loop'\r\nstart = 'Two'\r\n"),
        ("My Mod\\Levels\\One.MAP", &leading_to("two").into_bytes()),
        ("My Mod/Levels/TWO.map", &leading_to("One").into_bytes()),
        ("My Mod/Levels/._One.MAP", b"litter"),
        ("__MACOSX/My Mod/._MOD.TOML", b"litter"),
        (".DS_Store", b"litter"),
    ];
    user.write("loop.ZIP", zip_of(&files));
    assert_eq!(finished_levels(&user, "loop.ZIP"), ["two", "one"]);
    assert_eq!(user.json("check loop.ZIP")["problems"], serde_json::json!([]));
    assert_eq!(finished_levels(&user, "one --data loop.ZIP"), ["one"]);
}

#[test]
fn a_zip_that_leads_out_of_itself_or_unpacks_past_the_limit_is_refused_by_name() {
    let user = TestUser::new();
    let level = leading_to("end").into_bytes();
    for name in ["../outside.txt", "levels/../../outside.txt", "/outside.txt", "C:\\outside.txt"] {
        user.write("in/bad.zip", zip_of(&[("levels/a.map", &level), (name, b"text")]));
        assert_contains(
            &user.error("shot in/bad.zip --out a.png"),
            &["in/bad.zip: ", "outside.txt", "leads out of the zip"],
        );
    }
    // The central directory's entry has the unpacked size 24 bytes in.
    let mut large = zip_of(&[("levels/a.map", &level)]);
    let entry = large.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
    for (size, cause) in [
        (600u32 << 20, "limit of 512 MiB"),
        (100, "larger than its declared"),
        (1 << 20, "does not unpack to the size"),
    ] {
        large[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        user.write("in/bad.zip", &large);
        assert_contains(&user.error("shot in/bad.zip --out a.png"), &["in/bad.zip", "levels/a.map", cause]);
    }
    assert!(user.path("in").read_dir().unwrap().count() == 1 && !user.path("outside.txt").exists());
}

#[test]
fn pack_leaves_out_litter_and_refuses_a_mod_that_needs_a_file_from_outside_it() {
    let user = TestUser::new();
    user.write("mine/levels/a.map", leading_to("end"));
    ["mine/levels/autosave/a.1.map", "mine/levels/a.map.bak", "mine/.git/config"]
        .into_iter()
        .for_each(|name| user.write(name, "litter"));
    for _ in 0..2 {
        assert_eq!(user.json("pack mine --out mine/mine.zip")["files"], 1);
    }
    user.copy(&project_file("data/textures/3.png"), "outside.png");
    user.write("mine/levels/a.map", leading_to("end").replace("campaign/rock", "../../outside"));
    assert_eq!(user.json("check mine")["problems"], serde_json::json!([]));
    let output = user.run("pack mine --out new.zip");
    assert_contains(&String::from_utf8_lossy(&output.stdout), &["mine/levels/a.map: line ", "outside"]);
    assert!(output.status.code() == Some(1) && !user.path("new.zip").exists());
    assert!(user.json("pack mine --out new.zip --force")["bytes"].is_u64());
}
