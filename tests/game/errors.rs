//! Bad input gets exit 1, and one message with the file, the position in it and the cause.

use crate::support::desktop::TestDesktop;
use crate::support::{TestUser, assert_contains, project_file};

#[test]
fn a_cut_off_model_is_named() {
    let user = TestUser::new();
    user.write("data/models/2/tris.md2", &std::fs::read(project_file("data/models/2/tris.md2")).unwrap()[..5000]);
    for command in ["play", "shot --out shot.png", "replay arena --headless"] {
        assert_contains(
            &user.error(&format!("{command} --data data")),
            &["data/models/2/tris.md2: byte 5000", "cut off"],
        );
    }
}

#[test]
fn a_ragged_grid_and_a_player_in_a_wall_are_named() {
    let user = TestUser::new();
    user.write("ragged.grid", "map\n000\n00\n");
    user.write("walled.grid", "map\n010\nplayer 0 0\n");
    for command in ["play", "compile"] {
        assert_contains(&user.error(&format!("{command} ragged.grid")), &["ragged.grid: line 3", "2 cells"]);
        assert_contains(&user.error(&format!("{command} walled.grid")), &["walled.grid: line 3", "player", "wall"]);
    }
}

#[test]
fn a_missing_file_is_named() {
    let user = TestUser::new();
    user.write("lost.demo", "niebla-demo 1\nlevel rooms/gone.grid\n");
    for command in [
        "play gone.grid",
        "compile gone.grid",
        "inspect gone.grid",
        "view gone.grid",
        "replay gone.grid",
        "replay lost.demo",
    ] {
        assert_contains(&user.error(command), &["gone.grid: no such file"]);
    }
    assert_contains(&user.error("play arenna"), &["arenna", "arena, bridge"]);
    assert_contains(&user.error("play --data nowhere"), &["nowhere: there is no such data folder"]);
    assert_contains(&user.error("shot --out nowhere/shot.png"), &["nowhere/shot.png: cannot write"]);
    assert_contains(&user.error("play --record nowhere/game.demo"), &["nowhere/game.demo: cannot write"]);
}

#[test]
fn a_folder_or_a_device_is_no_file() {
    assert_contains(&TestUser::new().error("inspect ."), &["a folder"]);
    assert_contains(&TestUser::new().error("inspect /dev/zero"), &["a device"]);
}

#[test]
fn a_damaged_texture_is_an_error_and_a_damaged_sound_a_warning_that_names_it() {
    for (file, command, status) in [
        ("textures/0.png", "shot --renderer soft --out shot.png", 1),
        ("audio/shot.wav", "play --renderer soft --ticks 5", 0),
        ("audio/music.mid", "play --renderer soft --ticks 5", 0),
    ] {
        let user = &TestDesktop::bare(TestUser::new(), 24, &[]).user;
        user.write(&format!("data/{file}"), &std::fs::read(project_file(&format!("data/{file}"))).unwrap()[..300]);
        let output = user.run(&format!("{command} --data data"));
        assert_eq!(output.status.code(), Some(status), "{file}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), &[file, "byte "]);
    }
}

#[test]
fn playing_with_no_display_says_so() {
    assert_contains(&TestUser::new().error("play"), &["no display"]);
}

#[test]
fn wrong_usage_is_exit_2() {
    let user = TestUser::new();
    for arguments in [
        "fly",
        "shot",
        "play --size 640",
        "play --size 0x0",
        "play --bpp 24",
        "play --fov nan",
        "play --fullscreen --windowed",
        "shot --out a.png --pos 1,2",
    ] {
        assert_eq!(user.run(arguments).status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn solve_says_that_a_shooters_level_is_not_a_timeline_level() {
    assert_contains(&TestUser::new().error("solve arena"), &["arena: this is not a Timeline level"]);
}
