//! Characters, ours and other people's, as the game shows them.

use crate::support::images::{ImageDifference, changed_area, solid_png};
use crate::support::samples::samples;
use crate::support::{ChildProcess, TestUser, assert_contains, assert_near, number, project_file};
use std::path::Path;

/// The camera's height. It looks horizontally at the character from 20 units away.
const EYE_HEIGHT: f64 = 0.1;
const PIXELS_PER_UNIT: f64 = 240.0 / (20.0 * 0.255_342);

/// The heights of a character's lowest and highest pixels.
fn vertical_extent(user: &TestUser, character: u8, script: &str) -> [f64; 2] {
    let render = |level: &str| {
        user.write("hall.grid", format!("cell 80\nheight 30\nmap\n0\nplayer 30 30\n{level}"));
        user.write(
            "look.demo",
            format!("niebla-demo 1\nlevel hall.grid\npuppet\n{script}\n1 camera=0,{EYE_HEIGHT},-20,0,0.0\n"),
        );
        let ticks = &user.json("replay look.demo --headless")["ticks"];
        user.json(&format!("replay look.demo --data data --frames out --every {ticks} --no-hud --size 640x720 --fov 0.7317 --renderer soft"));
        user.read_image(&format!("out/{:06}.png", number(ticks) as u64))
    };
    let [_, top, _, bottom] = changed_area(&render(""), &render(&format!("enemy {character} 0 0 1.5708")));
    [bottom + 1, top].map(|row| EYE_HEIGHT + (360.0 - f64::from(row)) / PIXELS_PER_UNIT)
}

fn paint_the_walls_plain(user: &TestUser) {
    (0..3).for_each(|number| user.write(&format!("data/textures/{number}.png"), solid_png([255, 0, 255])));
}

fn assert_stands_and_falls(user: &TestUser, character: u8) {
    let [feet, head] = vertical_extent(user, character, "1");
    let [back, chest] = vertical_extent(user, character, "1 puppet-kill\n200");
    assert!(feet.abs() < 0.15 && back.abs() < 0.15, "character {character} floats: {feet}, {back}");
    assert!(head > 2.5 && chest < 0.6 * head, "character {character} is {head} tall, and {chest} when dead");
}

#[test]
fn m6_our_characters_stand_on_the_floor_and_lie_on_it_when_dead() {
    let user = TestUser::new();
    paint_the_walls_plain(&user);
    (1..=5).for_each(|character| assert_stands_and_falls(&user, character));
    assert_near(vertical_extent(&user, 5, "1")[1], 3.0, 0.35);
}

#[test]
fn other_peoples_characters_play_with_their_own_skins() {
    let Some(samples) = samples() else { return };
    let user = TestUser::new();
    let folders = ["sydney", "faerie", "sentry", "hare", "pm"];
    for (character, folder) in (1..).zip(folders) {
        user.copy(&samples.join("md2").join(folder), &format!("data/models/{character}"));
    }
    paint_the_walls_plain(&user);
    (1..=5).for_each(|character| assert_stands_and_falls(&user, character));
    let as_found = user.shot("--data data --pos 0,3,-26 --renderer soft");
    assert_contains(&user.log(), &["models/1/sydney.md2", "models/5/tris.md2"]);
    for (character, skin) in
        (1..).zip(["sydney/sydney.bmp", "faerie/faerie2.bmp", "sentry/ccsentry.pcx", "hare/rabbit.pcx", "pm/pm.pcx"])
    {
        user.copy(&samples.join("md2").join(skin), &format!("named/models/{character}/skin.png"));
    }
    assert!(as_found == user.shot("--data data --data named --pos 0,3,-26 --renderer soft"));
    user.copy(&user.path("data/textures"), "plain/textures");
    assert!(
        ImageDifference::between(&as_found, &user.shot("--data plain --pos 0,3,-26 --renderer soft")).worst_tile > 12.0
    );
}

/// An MD2 file of one triangle in Quake's axes, facing +X, whose tip reaches out to +Y: its own left.
fn pennant_md2() -> Vec<u8> {
    let header = [844_121_161u32, 8, 8, 8, 52, 0, 3, 1, 1, 0, 1, 68, 68, 72, 84, 136, 136];
    let mut file: Vec<u8> = header.iter().flat_map(|word| word.to_le_bytes()).collect();
    file.extend([0u16, 0, 0, 1, 2, 0, 0, 0].iter().flat_map(|word| word.to_le_bytes()));
    file.extend([1.0f32, 1.0, 1.0, 0.0, 0.0, -24.0].iter().flat_map(|word| word.to_le_bytes()));
    file.extend(*b"stand1\0\0\0\0\0\0\0\0\0\0");
    file.extend([0, 0, 0, 0, 0, 0, 50, 0, 0, 30, 50, 0]);
    file
}

#[test]
fn m1_a_model_is_a_tenth_the_size_upright_and_unmirrored() {
    let user = TestUser::new();
    user.write("data/models/1/tris.md2", pennant_md2());
    paint_the_walls_plain(&user);
    let render = |level: &str| {
        user.write("hall.grid", format!("cell 80\nmap\n0\nplayer 0 -10\n{level}"));
        user.shot("hall.grid --data data --no-hud --renderer soft")
    };
    let empty = render("");
    let facing_us = render("enemy 1 0 0 3.14159");
    // The model faces the camera, so its left is the image's right.
    let pixels = 240.0 / (10.0 * 0.5f64.tan());
    let expected = [320.0, 240.0 - 2.0 * pixels, 320.0 + 3.0 * pixels, 240.0 + 3.0 * pixels];
    changed_area(&empty, &facing_us)
        .into_iter()
        .zip(expected)
        .for_each(|(seen, expected)| assert_near(seen.into(), expected, 2.5));
    assert!(empty[(440, 160)] != facing_us[(440, 160)] && empty[(440, 360)] == facing_us[(440, 360)]);
    assert!(empty == render("enemy 1 0 0 0"), "its back is culled");
}

#[test]
fn assimp_opens_our_characters_and_counts_the_same_triangles() {
    let user = TestUser::new();
    for character in 1..=5 {
        let path = project_file(&format!("data/models/{character}/tris.md2"));
        let report = ChildProcess::start(user.program("assimp").arg("info").arg(&path).arg("--raw")).text();
        let faces: f64 = report.lines().find_map(|line| line.strip_prefix("Faces:")).unwrap().trim().parse().unwrap();
        user.copy(Path::new(&path), "model.md2");
        let ours = user.json("inspect model.md2");
        assert!(
            number(&ours["triangles"]) == faces && (400.0..=900.0).contains(&faces) && ours["frames"] == 198,
            "{ours}"
        );
    }
}
