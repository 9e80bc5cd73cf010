//! Timeline, its solver and other people's levels.

use crate::support::desktop::TestDesktop;
use crate::support::images::selected_menu_row;
use crate::support::samples::samples;
use crate::support::{TestUser, assert_contains, assert_near, number, project_file};
use image::RgbImage;

const LEVELS: &str = "walk leap ledges lift ferries embers hurdles kiln echo medley lever twice sacrifice deaf bridge \
     hourglass errand overtime harvest flag midair relay vigil home";
const FLOOR_OBJ: &str = "v -9 -1 0\nv 9 -1 0\nv 9 0 0\nv -9 0 0\nf 1 2 3 4\n";
const FLAT_LVL: &str =
    "level_length,200\nlevel_obj,floor.obj\nplayer_position,2,0\nflatter_position,0,0\ngoal_position,5,0\n";

fn with_a_level(user: TestUser) -> TestUser {
    user.write("flat.lvl", FLAT_LVL);
    user.write("floor.obj", FLOOR_OBJ);
    user
}

/// The fraction of pixels whose channels rank in this order, the weakest by a clear margin.
fn hue_fraction(picture: &RgbImage, [most, middle, least]: [usize; 3]) -> f64 {
    let has_hue =
        |pixel: &&image::Rgb<u8>| pixel[most] >= pixel[middle] && pixel[middle] > pixel[least].saturating_add(40);
    picture.pixels().filter(has_hue).count() as f64 / picture.pixels().len() as f64
}

const ORANGE: [usize; 3] = [0, 1, 2];
const TURQUOISE: [usize; 3] = [1, 2, 0];

fn is_playing(image: &RgbImage) -> bool {
    image[(image.width() / 2, 2)].0 == [77; 3]
}

#[test]
fn each_levels_demo_completes_it_and_together_they_lead_through_the_end_to_the_start() {
    let user = TestUser::new();
    let mut whole = String::from("niebla-demo 2\nmode timeline\n");
    for name in LEVELS.split(' ') {
        let end = user.json(&format!("replay {name} --headless"));
        let demo = project_file(&format!("data/demos/{name}.demo"));
        assert_eq!((&end["completed"], &end["levels"][0]["level"]), (&true.into(), &name.into()));
        let demo = std::fs::read_to_string(demo).unwrap();
        assert!(!demo.contains("camera"));
        whole.extend(
            demo.lines()
                .filter(|line| line.starts_with(char::is_numeric))
                .chain(["1 jump"])
                .flat_map(|line| [line, "\n"]),
        );
    }
    user.write("whole.demo", whole + "60\n1 jump\n");
    let end = user.json("replay whole.demo --headless");
    let entered: Vec<_> =
        end["levels"].as_array().unwrap().iter().map(|level| level["level"].as_str().unwrap()).collect();
    assert_eq!(entered.join(" "), format!("{LEVELS} walk"));
}

#[test]
fn t11_the_picture_has_its_colours() {
    let image = with_a_level(TestUser::new()).shot("flat.lvl --no-hud");
    assert!(is_playing(&image) && hue_fraction(&image, ORANGE) > 0.2 && hue_fraction(&image, TURQUOISE) > 0.02);
}

#[test]
fn t11_edges_are_smoothed_only_where_the_device_can() {
    let user = with_a_level(TestUser::new());
    // Down a column, the background gives way to the floor at its slanting edge.
    let blends = |renderer: &str| {
        let image = user.shot(&format!("flat.lvl --no-hud --pos -8,3,2 --renderer {renderer}"));
        let first_of_the_floor = |x| (0..480).map(|y| image[(x, y)].0).find(|&pixel| pixel != [77; 3]).unwrap();
        (250..290).filter(|&x| first_of_the_floor(x)[0] < 150).count()
    };
    assert!(blends("gl") > 10 && user.log().contains("Multimuestreo 4x"));
    assert_eq!(blends("soft"), 0);
}

#[test]
fn the_solver_gives_orders_that_the_game_obeys_and_tells_impossible_from_giving_up() {
    let user = with_a_level(TestUser::new());
    let solution = user.json("solve flat.lvl");
    assert_eq!(solution["orders"], serde_json::json!([{"instant": 0, "order": "forward"}]));
    assert_eq!((&solution["solved"], &solution["arrives_at"]), (&true.into(), &41.into()));
    assert_contains(
        &user.start("solve flat.lvl").text(),
        &["Not checked: whether the player can reach each order's instant"],
    );
    user.write("go.demo", "niebla-demo 1\nlevel flat.lvl\n70 back\n1 order-forward\n100 right\n");
    let end = user.json("replay go.demo --headless");
    assert_eq!((&end["completed"], &end["timeline"]["arrives_at"]), (&true.into(), &41.into()));

    user.write("far.lvl", FLAT_LVL.replace("5,0", "15,0"));
    for (options, verdict) in [("", "impossible"), ("--effort 50", "gave_up")] {
        let report = user.json(&format!("solve far.lvl {options}"));
        assert_eq!(
            (&report["solved"], &report["verdict"], &report["arrives_at"]),
            (&false.into(), &verdict.into(), &().into())
        );
    }
}

#[test]
fn a_level_from_windows_loads_and_its_faults_are_named_with_their_line() {
    let user = with_a_level(TestUser::new());
    user.write("Año/SUELO.OBJ", FLOOR_OBJ.replace('\n', "\r\n"));
    let lines = b"text , 1 , 2 , 30 , \xA1Salta, ni\xF1o!\r\n goal_position , 5 , 0\r\nlevel_obj , C:\\Mis cosas\\suelo.obj\r\n\
        flatter_position,0,0\r\nLEVEL_LENGTH, 99\r\nplayer_position ,\t2,0";
    user.write("Año/uno.LV1", lines);
    assert_eq!(user.json("solve Año/uno.LV1")["arrives_at"], 41);
    let errors = [
        (FLAT_LVL.replace("goal_position,5,0\n", ""), "bad.lvl: line 4: the level ends without a `goal_position` line"),
        (FLAT_LVL.replace("2,0", "2,O"), "bad.lvl: line 3: y must be a number"),
        (FLAT_LVL.replace("floor", "raft"), "bad.lvl: line 2: `raft.obj` is neither beside the level"),
    ];
    for (text, message) in errors {
        user.write("bad.lvl", text);
        ["play", "solve", "inspect"]
            .iter()
            .for_each(|command| assert_contains(&user.error(&format!("{command} bad.lvl")), &[message]));
    }
    user.write("rooms/out.lvl", FLAT_LVL.replace("floor", "../floor"));
    assert_contains(&user.error("solve rooms/out.lvl"), &["line 2"]);
    assert_contains(&user.error("play flat.lvl --mode classic"), &["flat.lvl: this is a Timeline level"]);
    assert_contains(&user.error("play arena --mode timeline"), &["Timeline plays only .lvl files"]);
}

#[test]
fn each_modellers_solid_is_searched_and_drawn() {
    let user = TestUser::new();
    let Some(samples) = samples() else { return };
    let files = std::fs::read_dir(samples.join("obj")).unwrap().map(|entry| entry.unwrap().path());
    for solid in files.filter(|path| path.extension().is_some_and(|extension| extension == "obj")) {
        user.copy(&solid, "floor.obj");
        user.write("flat.lvl", FLAT_LVL);
        assert!(user.json("solve flat.lvl --effort 2000")["verdict"].is_string());
        assert!(hue_fraction(&user.shot("flat.lvl --renderer soft --size 320x240"), ORANGE) > 0.0, "{solid:?}");
    }
}

#[test]
fn the_welcome_drifts_and_its_menu_lists_a_users_level_without_its_solid() {
    let desktop = TestDesktop::for_playing("[game]\nlauncher = false\nmode = \"timeline\"\n");
    desktop.user.write("home/levels/flat.lvl", FLAT_LVL);
    desktop.user.write("home/levels/floor.obj", FLOOR_OBJ);
    let game = desktop.user.start("--renderer soft --json");
    let window = desktop.game_window();
    let first = desktop.wait_to_see(window, "the welcome", |now| selected_menu_row(now).is_some());
    desktop.wait_to_see(window, "the drift", |now| *now != first);
    desktop.tap("Down Return Down Down Down Return Up Up Return");
    desktop.wait_to_see(window, "the strip", |now| now[(600, 474)][1] > 150 && is_playing(now));
    assert!(desktop.quit(game)["levels"][0]["level"].as_str().unwrap().ends_with("flat.lvl"));
}

#[test]
fn version_1_levels_and_saves_open_even_once_a_built_in_level_has_been_edited() {
    let user = &TestDesktop::bare(TestUser::new(), 24, &[]).user;
    user.copy(&project_file("tests/formats"), ".");
    assert_eq!(user.json("solve v1.lvl")["shifts"][0]["stone"], 1);
    user.write("edits/levels/timeline/leap.obj", FLOOR_OBJ.replace('9', "20"));
    for options in ["", "--data edits"] {
        let end = user.json(&format!("play v1-timeline.save --ticks 0 --renderer soft {options}"));
        // The flatter, ordered forward, falls into the gap that the level had when it was saved.
        assert_eq!((&end["timeline"]["orders"], &end["timeline"]["arrives_at"]), (&1.into(), &().into()));
        assert_near(number(&end["player"]["pos"][0]), 2.2, 1e-4);
    }
    assert_eq!(user.json("replay v1-timeline.demo --headless")["state_hash"], "74e2967bd15a5774");
}

#[test]
fn a_version_2_level_opens_with_no_warning() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), ".");
    assert_contains(&String::from_utf8_lossy(&user.run("check v2.lvl").stdout), &["nothing is wrong"]);
    assert_eq!(user.json("solve v2.lvl")["orders"].as_array().unwrap().len(), 1);
}

#[test]
fn a_shot_from_the_raised_view_has_the_players_white_figure_unless_its_camera_is_placed() {
    let user = with_a_level(TestUser::new());
    let white = |options: &str| {
        let image = user.shot(&format!("flat.lvl --no-hud --renderer soft {options}"));
        image.pixels().filter(|pixel| pixel.0.iter().all(|&channel| channel > 180)).count()
    };
    assert!(white("--raised-view") > 500 && white("") == 0 && white("--raised-view --pos 2,3,2") == 0);
}
