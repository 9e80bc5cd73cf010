//! Demos, and the stored formats that must go on opening.

use crate::support::{TestUser, assert_contains, assert_near, number, project_file};

#[test]
fn p5_a_written_demo_ends_at_the_top_of_the_jump() {
    let user = TestUser::new();
    user.write("demos/Rooms/Hall.grid", "cell 80\nmap\n0\n");
    user.write(
        "demos/jump.demo",
        "\u{FEFF}niebla-demo 1\r\nmode classic\r\nlevel rooms\\hall.grid\r\n100\tforward\r\n1 jump\r\n70\r\n",
    );
    let end = user.json("replay demos/jump.demo --headless");
    assert_eq!((&end["ticks"], &end["frames"], &end["completed"]), (&171.into(), &0.into(), &false.into()));
    assert_near(number(&end["player"]["pos"][1]), 3.0 + 7.0 * 0.71 - 4.9 * 0.71 * 0.71, 1e-4);
    assert_near(number(&end["player"]["pos"][2]), 10.0, 1e-3);
}

#[test]
fn m7_the_five_characters_start_where_the_report_puts_them() {
    let end = TestUser::new().json("replay arena --headless --ticks 0");
    let positions: Vec<_> =
        end["enemies"].as_array().unwrap().iter().map(|enemy| [0, 2].map(|axis| number(&enemy["pos"][axis]))).collect();
    assert_eq!(positions, [[10.0, -10.0], [-10.0, -10.0], [10.0, 10.0], [-10.0, 10.0], [0.0, 0.0]]);
}

#[test]
fn the_built_in_demo_clears_the_arena_alike_on_every_renderer() {
    let user = TestUser::new();
    let end = user.json("replay arena --headless");
    assert_eq!(end["completed"], true);
    for renderer in ["gl", "soft"] {
        let drawn = user.json(&format!("replay arena --timedemo --size 32x24 --renderer {renderer}"));
        assert_eq!((&drawn["state_hash"], &drawn["frames"]), (&end["state_hash"], &end["ticks"]));
        assert_near(number(&drawn["fps"]) * number(&drawn["seconds"]), number(&end["ticks"]), 0.01);
    }
}

/// The hash guards against change. A demo that no longer gives it needs a new version of the format.
#[test]
fn a_version_1_demo_on_a_version_1_grid_plays_as_it_did() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), "kept");
    assert_eq!(user.json("replay kept/v1.demo --headless")["state_hash"], "0a1b9c35e74ab95b");
}

/// The hash is the one on which the host and the guest ended.
#[test]
fn a_version_2_demo_of_two_players_plays_on_from_its_saved_start() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), "kept");
    assert_eq!(user.json("replay kept/v2-coop.demo --headless")["state_hash"], "70eb32e472065e4b");
}

#[test]
fn a_demo_names_a_level_or_a_model_that_has_changed() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), "kept");
    user.copy(&project_file("data/models/5"), "data/models/1");
    assert_contains(
        &user.error("replay kept/v1.demo --headless --data data"),
        &["kept/v1.demo", "other character models"],
    );
    user.write("kept/v1.grid", user.read("kept/v1.grid").replace("cell 6", "cell 7"));
    assert_contains(&user.error("replay kept/v1.demo --headless"), &["kept/v1.demo", "another version of its level"]);
}
