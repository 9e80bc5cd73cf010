//! Maps, meshes, compiled levels and the cache.

use crate::support::desktop::TestDesktop;
use crate::support::images::{self, ImageDifference, centre};
use crate::support::samples::samples;
use crate::support::{TestUser, assert_contains, assert_near, number, project_file};
use std::fs;

fn user_with_courtyard() -> TestUser {
    let user = TestUser::new();
    user.copy(&project_file("editors/trenchbroom/first.map"), "first.map");
    user
}

fn user_with_samples() -> Option<TestUser> {
    let samples = samples()?;
    let user = TestUser::new();
    user.copy(&samples.join("maps"), "maps");
    user.copy(&samples.join("quake/tour.demo"), "quake/tour.demo");
    Some(user)
}

fn warnings(user: &TestUser, arguments: &str) -> String {
    let output = user.run(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_manuals_map_compiles_without_a_word_and_looks_alike_on_every_renderer() {
    let user = user_with_courtyard();
    assert_eq!(warnings(&user, "compile first.map"), "");
    let reference = user.shot("first.map --renderer soft");
    for renderer in ["gl", "gles"] {
        let difference = ImageDifference::between(&reference, &user.shot(&format!("first.map --renderer {renderer}")));
        assert!(difference.is_small(false), "{renderer}: {difference:?}");
    }
}

#[test]
fn a_fence_shows_what_is_behind_it_and_a_maps_fog_is_exp2() {
    let user = user_with_courtyard();
    user.write("textures/0.png", images::solid_png([0; 3]));
    for renderer in ["gl", "soft"] {
        // The camera looks through the bars at the black north wall, 18 units away.
        let image = user.shot(&format!("first.map --pos 11.2,5,7.6 --yaw 0 --fov 0.4 --no-hud --renderer {renderer}"));
        let fogged = 0.9 * 255.0 * (1.0 - (-(18.0 * 0.07 / 6.4f64).powi(2)).exp());
        let through = (0..640).filter(|&x| (f64::from(image[(x, 200)][0]) - fogged).abs() < 3.0).count();
        assert!((250..550).contains(&through), "{renderer}: {through}");
    }
}

#[test]
fn a_leak_is_named_leaves_a_point_file_and_still_plays() {
    let user = user_with_courtyard();
    user.write("first.map", user.read("first.map").replace("special/sky1", "special/clip"));
    assert_contains(
        &warnings(&user, "shot first.map --out shot.png"),
        &["first.map: line ", "`info_player_start` at (-96 -208 24)", "first.pts"],
    );
    assert_eq!(user.json("compile first.map")["sealed"], false);
    let dots: Vec<Vec<f64>> = user
        .read("first.pts")
        .lines()
        .map(|line| line.split(' ').map(|part| part.parse().unwrap()).collect())
        .collect();
    assert!(dots[0][..2] == [-96.0, -208.0] && dots.last().unwrap()[2] > 192.0, "{dots:?}");
    user.write("first.map", user.read("first.map").replace("special/clip", "special/sky1"));
    assert!(user.json("compile first.map")["sealed"] == true && !user.path("first.pts").exists());
}

#[test]
fn missing_textures_get_one_warning_and_a_loose_levels_may_lie_outside_its_folder() {
    let user = user_with_courtyard();
    user.write("outside.png", images::solid_png([255, 0, 0]));
    user.write("level/first.map", user.read("first.map").replace(" 3 [", " ../outside [").replace(" 0 [", " gone ["));
    let stderr = warnings(&user, "compile level/first.map");
    assert_eq!(stderr.lines().count(), 1);
    assert_contains(&stderr, &["`gone`", "chequer"]);
    assert!(!stderr.contains("outside"), "{stderr}");
}

#[test]
fn w9_a_level_is_compiled_once_and_again_when_it_changes_or_its_cache_is_damaged() {
    let user = user_with_courtyard();
    let is_reused = || {
        user.shot("first.map --renderer soft --size 64x48");
        user.log().contains("ya compilado")
    };
    assert_eq!([is_reused(), is_reused()], [false, true]);
    let cached = fs::read_dir(user.path("home/cache/levels")).unwrap().next().unwrap().unwrap().path();
    fs::write(&cached, &fs::read(&cached).unwrap()[..999]).unwrap();
    assert_eq!([is_reused(), is_reused()], [false, true]);
    user.write("textures/8.png", images::solid_png([9; 3]));
    assert_eq!([is_reused(), is_reused()], [false, true]);
    user.write("first.map", user.read("first.map").replace("\"300\"", "\"200\""));
    assert!(!is_reused());
}

#[test]
fn a_compiled_level_stands_alone_and_a_damaged_one_is_named() {
    let user = user_with_courtyard();
    user.json("compile first.map --out first.nlv");
    assert!(user.shot("first.nlv --renderer soft") == user.shot("first.map --renderer soft"));
    for command in ["compile first.map --out", "shot first.map --out", "play first.map --record"] {
        assert_contains(&user.error(&format!("{command} ./first.map")), &["would be lost"]);
    }
    let mut bytes = fs::read(user.path("first.nlv")).unwrap();
    bytes[5000] ^= 1;
    user.write("first.nlv", bytes);
    assert_contains(&user.error("play first.nlv"), &["first.nlv", "checksum"]);
}

#[test]
fn a_version_1_compiled_level_opens_and_plays_as_its_source_does() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), "kept");
    user.write("kept/compiled.demo", user.read("kept/v1.demo").replace("v1.grid", "v1-grid.nlv"));
    let [source, compiled] =
        ["v1", "compiled"].map(|demo| user.json(&format!("replay kept/{demo}.demo --headless"))["state_hash"].clone());
    assert_eq!(source, compiled);
    for (source, compiled) in [("v1.grid", "v1-grid.nlv"), ("v1.map", "v1-map.nlv")] {
        let [source, compiled] =
            [source, compiled].map(|level| user.shot(&format!("kept/{level} --renderer soft --size 160x120")));
        assert!(ImageDifference::between(&source, &compiled).is_small(true));
    }
}

#[test]
fn a_version_2_compiled_level_and_a_version_1_mod_open() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), "kept");
    let [source, compiled] =
        ["v1.map", "v2-map.nlv"].map(|level| user.shot(&format!("kept/{level} --renderer soft --size 160x120")));
    assert!(ImageDifference::between(&source, &compiled).is_small(true));
    let [source, packed] =
        ["v1.grid", "v1-mod.zip"].map(|level| user.shot(&format!("kept/{level} --renderer soft --size 160x120")));
    assert!(source == packed);
}

/// A room 40 across and 10 high with a red east wall, as Blender writes it.
const ROOM_OBJ: &str = "mtllib Room.mtl\nv -20 0 -20\nv 20 0 -20\nv 20 0 20\nv -20 0 20\nv -20 10 -20\nv 20 10 -20\nv 20 10 20\nv -20 10 20\n\
    f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 4 1 5 8\nusemtl red\nf 2 3 7 6\n";

#[test]
fn w2_an_obj_is_a_classic_level_with_its_materials_unmirrored() {
    let user = TestUser::new();
    // A pillar sunk into the floor and the ceiling, towards the OBJ's −Z.
    let pillar = "v 4 -1 -16\nv 6 -1 -16\nv 5 -1 -14\nv 4 11 -16\nv 6 11 -16\nv 5 11 -14\nf 9 10 11\nf 14 13 12\nf 9 12 13 10\nf 10 13 14 11\nf 11 14 12 9\n";
    user.write("room.obj", format!("{ROOM_OBJ}{pillar}"));
    user.write("room.MTL", "newmtl red\nmap_Kd C:\\Users\\me\\Red.jpg\n");
    user.write("red.png", images::solid_png([255, 0, 0]));
    assert_eq!(warnings(&user, "compile room.obj"), "");
    for view in ["--pos 0,3,0 --yaw 1.57", "--pos 5,3,5"] {
        assert_eq!(centre(&user.shot(&format!("room.obj {view} --fog off --no-hud --renderer soft"))), [240, 0, 0]);
    }
    let views = &user.json("compile room.obj --from 5,3,15.5 --from 5,3,-15.5")["views"];
    assert!(views[0].is_null() && !views[1].is_null());
    user.write("walk.demo", "niebla-demo 1\nlevel room.obj\n500 back\n");
    let end = user.json("replay walk.demo --headless");
    assert_near(number(&end["player"]["pos"][2]), -19.0, 0.11);
    assert_eq!(end["enemies"].as_array().unwrap().len(), 5);
}

#[test]
fn an_open_or_inside_out_mesh_is_reported_with_a_place() {
    let user = TestUser::new();
    user.write("open.obj", ROOM_OBJ.replace("f 5 6 7 8\n", ""));
    assert_contains(
        &warnings(&user, "shot open.obj --out shot.png --renderer soft"),
        &["open.obj: line 11: the mesh is open", "(-20, 10, -20)"],
    );
    assert_eq!(user.json("compile open.obj")["sealed"], false);
    user.write("mirrored.obj", ROOM_OBJ.replace("mtllib Room.mtl", "").replace(" 10 ", " -10 "));
    assert_contains(
        &user.error("compile mirrored.obj"),
        &["mirrored.obj: line 10: the mesh is inside out", "(0, 0, 0)"],
    );
    user.write("junction.obj", ROOM_OBJ.replace("f 4 3 2 1\n", "v 0 0 -20\nv 0 0 20\nf 4 10 9 1\nf 10 3 2 9\n"));
    assert_eq!(user.json("compile junction.obj")["sealed"], true);
}

/// OBJ lines for a copy of the room's box, scaled about its middle. A negative scale turns it inside out.
fn scaled_room(scale: f32) -> String {
    let line = |line: &str| match line.split_at(2) {
        ("v ", rest) => {
            let point: Vec<f32> = rest.split(' ').map(|part| part.parse().unwrap()).collect();
            format!("v {} {} {}\n", point[0] * scale, (point[1] - 5.0) * scale + 5.0, point[2] * scale)
        }
        ("f ", rest) => format!(
            "f {}\n",
            rest.split(' ').map(|corner| format!("{} ", corner.parse::<i32>().unwrap() - 9)).collect::<String>()
        ),
        _ => String::new(),
    };
    ROOM_OBJ.lines().map(line).collect()
}

#[test]
fn thick_walls_lose_their_outer_skin_and_a_crate_that_is_inside_out_is_named() {
    let user = TestUser::new();
    let room = ROOM_OBJ.replace("mtllib Room.mtl", "");
    for (scale, views) in [(-1.1, [false, true]), (-0.2, [true, true])] {
        user.write("room.obj", room.clone() + &scaled_room(scale));
        let summary = user.json("compile room.obj --from 0,5,0 --from 0,5,50");
        assert_eq!((&summary["sealed"], [0, 1].map(|view| summary["views"][view].is_null())), (&true.into(), views));
    }
    user.write("room.obj", room + &scaled_room(0.2));
    assert_contains(&user.error("compile room.obj"), &["line 25: the mesh is inside out at (0, 4, 0)"]);
}

#[test]
fn p3_the_player_cannot_walk_into_a_slope() {
    let user = TestUser::new();
    // The floor rises southwards by 16 in 40, so it reaches the eye 7.5 behind the start at z = −5.
    user.write("ramp.obj", ROOM_OBJ.replace(" 10 ", " 20 ").replace(" 0 20\n", " 16 20\n"));
    user.write("walk.demo", "niebla-demo 1\nlevel ramp.obj\n600 back\n");
    assert_near(number(&user.json("replay walk.demo --headless")["player"]["pos"][2]), -12.5, 0.11);
}

#[test]
fn a_player_inside_a_maps_wall_is_named() {
    let user = user_with_courtyard();
    user.write("first.map", user.read("first.map").replace("-96 -208 24", "-96 -264 24"));
    assert_contains(&user.error("play first.map"), &["first.map: line ", "the player starts inside a wall"]);
}

#[test]
fn w2_a_polygon_file_has_its_textures_and_vertex_colours() {
    let user = TestUser::new();
    let corners = |number: u8| [1, 4, 2].map(|bit| if number & bit == 0 { -8.0f32 } else { 8.0 });
    let faces = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [3, 2, 6, 7], [2, 0, 4, 6], [1, 3, 7, 5]];
    let mut file = vec![6, 0];
    for (texture, face) in (10..).zip(faces) {
        file.extend([4, 0]);
        for corner in face {
            file.extend(
                corners(corner)
                    .iter()
                    .flat_map(|part| part.to_le_bytes())
                    .chain([0, 0, 0, 0, 0, 128, 255, 255])
                    .chain([0; 12]),
            );
        }
        file.extend([texture, 0]);
    }
    user.write("cube.mwm", &file);
    user.write("data/textures/13.png", images::solid_png([255; 3]));
    assert_eq!(
        centre(&user.shot("cube.mwm --data data --pos 0,0,0 --fog off --no-hud --renderer soft")),
        [240, 120, 0]
    );
    user.write("cube.mwm", &file[..300]);
    assert_contains(&user.error("play cube.mwm"), &["cube.mwm: byte 300", "cut off"]);
}

#[test]
fn inspect_counts_each_sample_maps_brushes() {
    let Some(user) = user_with_samples() else { return };
    for row in user.read("maps/INDEX.tsv").lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        assert_eq!(user.json(&format!("inspect maps/{}", row[0]))["brushes"].to_string(), row[2]);
    }
}

#[test]
fn a_real_map_compiles_to_the_same_bytes_on_any_number_of_threads() {
    let Some(user) = user_with_samples() else { return };
    let [one, three] = [1, 3].map(|threads| {
        user.json(&format!("compile maps/lq_e0m1.map --out level.nlv --threads {threads}"));
        fs::read(user.path("level.nlv")).unwrap()
    });
    assert!(one == three);
}

#[test]
fn the_tour_draws_the_same_frames_with_and_without_culling() {
    let Some(user) = user_with_samples() else { return };
    for cull in ["all", "none"] {
        assert_eq!(
            user.json(&format!("replay quake/tour.demo --frames {cull} --cull {cull} --size 160x120 --renderer soft"))
                ["frames"],
            512
        );
    }
    let differs =
        |tick: &u32| user.read_image(&format!("all/{tick:06}.png")) != user.read_image(&format!("none/{tick:06}.png"));
    assert_eq!((1..=512).filter(differs).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn a_long_compile_shows_its_progress_and_can_be_stopped_without_a_trace() {
    let user = TestUser::new();
    // Thousands of pillars in one hall give a PVS that no machine finishes before it is stopped.
    let is_pillar = |x: u32, y: u32| x % 4 == 1 && y % 4 == 1 && (x * x + 3 * y) % 7 < 4;
    let row = |y| (0..511).map(|x| if is_pillar(x, y) { '1' } else { '0' }).chain(['\n']).collect::<String>();
    user.write("pillars.grid", format!("map\n{}", (0..511).map(row).collect::<String>()));
    let compile = user.start("compile pillars.grid --out level.nlv --threads 1");
    user.wait_for_log("Arbol BSP");
    compile.signal("INT");
    assert_eq!(compile.finish().status.code(), Some(1));
    assert_eq!(fs::read_dir(user.path("")).unwrap().count(), 2);

    let desktop = TestDesktop::bare(user, 24, &[]);
    let game = desktop.user.start("play pillars.grid --threads 1 --renderer soft");
    desktop.wait_to_see(desktop.game_window(), "the bar", |image| image[(42, 458)].0 == [255, 180, 40]);
    desktop.tap("Escape");
    assert_contains(&String::from_utf8_lossy(&game.finish().stderr), &["the compile was stopped"]);
}
