//! The preservation tools: the fidelity ledger, traces, `--as-2002`, `compare`, screenshot notes and debug views.

use crate::support::desktop::TestDesktop;
use crate::support::images::{self, centre, changed_area};
use crate::support::{TestUser, assert_contains, assert_near, number, project_file, rust_files};
use image::{Rgb, RgbImage};
use std::collections::HashMap;

/// The ids of the rows that name no test, or one that does not run.
fn rows_without_a_test<'a>(ledger: &'a str, source: &str) -> Vec<&'a str> {
    let runs = |name: &str| {
        source.split("#[test]").skip(1).filter_map(|rest| rest.split_once("fn ")).any(|(attributes, rest)| {
            !attributes.contains("#[ignore") && rest.strip_prefix(name).is_some_and(|rest| rest.starts_with('('))
        })
    };
    let rows = ledger.lines().map(|line| line.trim_matches('|').split('|').map(str::trim).collect::<Vec<_>>());
    let entries = rows.filter(|cells| cells.len() >= 5 && cells[0].ends_with(|last: char| last.is_ascii_digit()));
    let is_shown = |cells: &Vec<&str>| cells[cells.len() - 1].split(", ").all(|name| runs(name.trim_matches('`')));
    entries.filter(|cells| !is_shown(cells)).map(|cells| cells[0]).collect()
}

#[test]
fn every_row_of_the_ledger_names_tests_that_run() {
    let files = ["src", "tests", "compat", "tools"].into_iter().flat_map(|name| rust_files(&project_file(name)));
    let source: String = files.map(|(_, text)| text).collect();
    let ledger = std::fs::read_to_string(project_file("compat/fidelity.md")).unwrap();
    assert_eq!(rows_without_a_test(&ledger, &source), [""; 0]);
    assert_eq!(rows_without_a_test(&ledger, "").len(), 74);
    let wrong =
        "| X1 | a | b | same | `rust_files` |\n| X2 | a | b | same | |\n| X3 | a | b | same | `drawing_a_long_level` |";
    assert_eq!(rows_without_a_test(wrong, &source), ["X1", "X2", "X3"]);
}

fn read_trace(user: &TestUser) -> Vec<HashMap<String, String>> {
    let text = user.read("trace.csv");
    let mut rows = text.lines().map(|line| line.split(',').map(String::from).collect::<Vec<_>>());
    let names = rows.next().unwrap();
    rows.inspect(|row| assert_eq!(row.len(), names.len())).map(|row| names.iter().cloned().zip(row).collect()).collect()
}

fn user_with_walk_demo() -> TestUser {
    let user = TestUser::new();
    user.write("hall.grid", "cell 80\nmap\n0\nplayer 0 -30 0\nenemy 1 10 0 0\n");
    user.write("walk.demo", "niebla-demo 1\nlevel hall.grid\n60 forward\n");
    user
}

#[test]
fn a_trace_has_a_row_for_each_tick_and_says_which_were_drawn() {
    let user = user_with_walk_demo();
    for (how, every) in [("--headless", 61), ("--timedemo", 1), ("--frames out --every 7", 7)] {
        let end = user.json(&format!("replay walk.demo --trace trace.csv --renderer soft --size 64x48 {how}"));
        let rows = read_trace(&user);
        assert_eq!((rows.len(), rows[59]["state_hash"].as_str()), (60, end["state_hash"].as_str().unwrap()));
        for (tick, row) in (1..).zip(&rows) {
            assert_eq!([&row["tick"], &row["drawn"]], [&tick.to_string(), &u8::from(tick % every == 0).to_string()]);
            assert_near(row["z"].parse().unwrap(), -30.0 + 0.1 * f64::from(tick), 1e-3);
            assert_near(row["enemy1_z"].parse().unwrap(), 0.03 * f64::from(tick), 1e-3);
        }
    }
    assert_contains(&user.error("replay walk.demo --headless --trace walk.demo"), &["walk.demo", "would be lost"]);
}

#[test]
fn l4_as_in_2002_characters_move_only_when_drawn() {
    let desktop = TestDesktop::bare(user_with_walk_demo(), 24, &[]);
    let user = &desktop.user;
    let slowly = "--as-2002 --slow-draw 30 --renderer soft --size 160x120 --mute";
    user.json(&format!("replay walk.demo --trace trace.csv {slowly}"));
    let mut drawn = 0.0;
    for row in read_trace(user) {
        drawn += row["drawn"].parse::<f64>().unwrap();
        assert_near(row["enemy1_z"].parse().unwrap(), 0.03 * drawn, 1e-3);
    }
    assert!(drawn > 0.0);

    let played = user.json(&format!("play hall.grid --ticks 60 --record slow.demo {slowly}"));
    assert_near(number(&played["enemies"][0]["pos"][2]), 0.03 * number(&played["frames"]), 1e-3);
    assert_eq!(user.json("replay slow.demo --headless")["state_hash"], played["state_hash"]);
    assert_eq!(user.run("play --as-2002 --mode campaign").status.code(), Some(2));
    assert_eq!(user.run("replay walk.demo --timedemo --slow-draw 30").status.code(), Some(2));
    assert_contains(&user.error("replay home --headless --as-2002"), &["home", "classic alone"]);
}

#[test]
fn d5_the_room_is_lit_by_one_light_at_0_50_0() {
    let user = TestUser::new();
    (0..25).for_each(|number| user.write(&format!("data/textures/{number}.png"), images::solid_png([255; 3])));
    let seen = |camera_flags: &str| {
        f64::from(centre(&user.shot(&format!("room --data data --no-hud --renderer soft {camera_flags}")))[0])
    };
    // The north wall is at z = 35. Each surface has the ambient 40, and 255 times the cosine.
    assert_near(seen("--pos 0,5,30"), 40.0 + 255.0 * 35.0 / 35f64.hypot(45.0), 3.0);
    assert_near(seen("--pos 0,25,30"), 40.0 + 255.0 * 35.0 / 35f64.hypot(25.0), 3.0);
    assert_near(seen("--pos 0,3,0 --pitch -1.57"), 255.0, 0.0);
}

#[test]
fn compare_measures_two_pictures_and_puts_them_beside_their_difference() {
    let user = TestUser::new();
    let grey = Rgb([100; 3]);
    RgbImage::from_pixel(300, 40, grey).save(user.path("old.bmp")).unwrap();
    RgbImage::from_fn(150, 20, |x, _| if x < 75 { grey } else { Rgb([100, 130, 100]) })
        .save(user.path("new.png"))
        .unwrap();
    let difference = user.json("compare old.bmp new.png");
    let measures = ["mean", "largest", "share_differing", "rms"].map(|key| number(&difference[key]));
    assert_eq!((measures, &difference["scaled"]), ([5.0, 30.0, 0.5, 150f64.sqrt()], &true.into()));
    let sheet = user.read_image("comparison.png");
    let colours = [200, 504, 700, 808].map(|x| sheet[(x, 20)].0);
    assert_eq!(colours, [[100; 3], [100, 130, 100], [0; 3], [0, 240, 0]]);
    assert!(user.json("compare old.bmp old.bmp --out same.png")["psnr"].is_null());
    assert_contains(&user.error("compare old.bmp new.png --out new.png"), &["would be lost"]);
    assert_contains(&user.error("compare old.bmp gone.png"), &["gone.png: no such file"]);
}

#[test]
fn a_shot_says_what_made_it_and_that_makes_it_again() {
    let user = TestUser::new();
    let first = user.shot(
        "maze --renderer soft --format r5g6b5 --size 200x100 --aspect 4:3 --as-2002 --dither --yaw 0.3 --scope 0.5 \
         --cull none --view wireframe",
    );
    let notes = user.json("inspect shot.png");
    let note = |key: &str| notes[key].as_str().unwrap();
    assert_eq!(note("software"), concat!("Niebla ", env!("CARGO_PKG_VERSION")));
    assert_eq!([&notes["tick"], &notes["brightness"]], [0, 100]);
    assert_contains(note("device"), &["software device"]);
    assert_contains(note("settings"), &["--fog table"]);
    assert!(first == user.shot(&format!("{} {} {}", note("level"), note("settings"), note("camera"))));
}

#[test]
fn a_fixed_aspect_has_bars_and_grows_by_whole_numbers() {
    let desktop = TestDesktop::for_playing("");
    let square = desktop.user.shot("--renderer soft --size 200x100 --aspect 1:1 --no-hud");
    assert_eq!(changed_area(&square, &RgbImage::new(200, 100)), [50, 0, 149, 99]);
    for renderer in ["soft", "gl"] {
        let (game, window) = desktop.start_game(&format!("play --renderer {renderer} --size 160x120 --aspect 4:3"));
        desktop.xdotool(&format!("windowsize {window} 400 300"));
        desktop.wait_to_see(window, "twice the size", |seen| {
            seen.dimensions() == (400, 300)
                && changed_area(seen, &RgbImage::new(400, 300)) == [40, 30, 359, 269]
                && (40..360).step_by(2).all(|x| seen[(x, 250)] == seen[(x + 1, 251)])
        });
        desktop.quit(game);
    }
}

#[test]
fn each_view_shows_alike_on_every_device() {
    let user = TestUser::new();
    let shot = |more: &str| user.shot(&format!("arena --size 320x240 --no-hud --pos 2,6,-26 {more}"));
    let plain = shot("--renderer soft");
    for view in ["portals", "leaves", "wireframe", "spheres", "quadtree", "frozen"] {
        let [soft, gl] = ["soft", "gl"].map(|renderer| shot(&format!("--renderer {renderer} --view {view}")));
        assert!(soft != plain, "{view}");
        assert!(images::ImageDifference::between(&soft, &gl).is_small(false), "{view}");
    }
}

#[test]
fn frozen_culling_draws_what_the_start_sees_from_anywhere() {
    let user = TestUser::new();
    let counts = |more: &str| {
        let counts = user.json(&format!("shot maze --renderer soft --no-hud --out a.png {more}"));
        ["leaves_drawn", "objects_drawn", "triangles"].map(|key| number(&counts[key]))
    };
    let above = "--pos 0,60,0 --pitch -1.5";
    assert_eq!(counts(above), [0.0; 3]);
    assert_eq!(counts(&format!("{above} --view frozen")), counts(""));
}

#[test]
fn d2_keys_switch_the_views_and_a_screenshot_names_them() {
    let desktop = TestDesktop::for_playing("");
    let (game, _) = desktop.start_game("play --renderer soft --size 320x240");
    desktop.tap("F2 F3 F4 F6 F7 F8 F10 F4 F12");
    desktop.user.collect_screenshot();
    desktop.quit(game);
    let notes = desktop.user.json("inspect screenshot.png");
    let views = "--view portals --view wireframe --view spheres --view quadtree --view frozen";
    assert_contains(notes["settings"].as_str().unwrap(), &[views]);
}
