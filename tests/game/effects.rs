//! What moves in the campaign's picture, as `--frames` and `shot` show it.

use crate::campaign::LEVELS;
use crate::support::TestUser;
use crate::support::images::{self, ImageDifference, centre};
use crate::support::map_text::{block, key_lines, keyed, room, walls};
use image::RgbImage;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// The pictures of every `every`th tick of a script.
fn frames(user: &TestUser, level: &str, script: &str, every: u32, options: &str) -> Vec<RgbImage> {
    user.write("a.demo", format!("niebla-demo 2\nmode campaign\nlevel {level}\n{script}\n"));
    let _ = std::fs::remove_dir_all(user.path("frames"));
    user.json(&format!("replay a.demo --frames frames --every {every} --renderer soft --size 320x240 {options}"));
    let mut paths: Vec<_> = user.path("frames").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| image::open(path).unwrap().into_rgb8()).collect()
}

/// A user with `a.map`, whose walls are plain, and whose player looks at the north wall from its south-west corner.
fn in_room(world: &str, brushes: &str, entities: &str) -> TestUser {
    let user = TestUser::new();
    user.write("wall.png", images::solid_png([100; 3]));
    user.write("a.map", room(&(key_lines(world) + brushes), entities));
    user
}

fn panel(texture: &str) -> String {
    block([-200.0, 0.0, 0.0], [0.0, 8.0, 200.0], texture)
}

fn strongest_channel(colour: [u8; 3]) -> usize {
    (0..3).max_by_key(|&channel| colour[channel]).unwrap()
}

/// The fraction of the pixels that differ by more than an eye would miss.
fn changed_fraction(a: &RgbImage, b: &RgbImage) -> f64 {
    let changed = a.pixels().zip(b.pixels()).filter(|(a, b)| (0..3).any(|at| a[at].abs_diff(b[at]) > 6));
    changed.count() as f64 / f64::from(a.width() * a.height())
}

#[test]
fn each_level_moves_while_the_player_stands_at_its_start_and_a_tick_has_one_picture() {
    let user = TestUser::new();
    for level in LEVELS {
        let often = frames(&user, level, "300", 25, "--no-hud");
        let moved = changed_fraction(&often[3], &often[11]);
        assert!(moved > 0.05, "{level}: {moved}");
        assert!(frames(&user, level, "300", 300, "--no-hud")[0] == often[11], "{level}");
    }
}

#[test]
fn classic_and_rules_1_show_none_of_it() {
    let pool = block([-200.0, -200.0, 0.0], [200.0, 200.0, 8.0], "*water");
    let user = in_room("_fog_banks=0.3", &pool, &keyed("light_flame_large_yellow", "origin=-150 0 40; style=1", ""));
    for (header, moves) in [("2\nmode campaign", true), ("1\nmode campaign", false), ("2\nmode classic", false)] {
        user.write("b.demo", format!("niebla-demo {header}\nlevel a.map\n100 camera=-15,5,-16,0,0\n"));
        user.json("replay b.demo --frames b --every 50 --renderer soft --size 160x120 --no-hud");
        assert_eq!(user.read_image("b/000050.png") != user.read_image("b/000100.png"), moves, "{header}");
    }
}

#[test]
fn an_animated_texture_changes_five_times_a_second() {
    let user = in_room("", &panel("+0sign"), "");
    for (frame, colour) in [RED, GREEN, BLUE].into_iter().enumerate() {
        user.write(&format!("+{frame}sign.png"), images::solid_png(colour));
    }
    let shown =
        frames(&user, "a.map", "100", 10, "--no-hud").iter().map(centre).map(strongest_channel).collect::<Vec<_>>();
    assert_eq!(shown, [0, 1, 1, 2, 2, 0, 0, 1, 1, 2]);
}

#[test]
fn an_animation_that_begins_in_a_wad_takes_its_other_frames_from_pictures() {
    const QUAKE_RED: u8 = 251;
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let name = b"+0sign\0\0\0\0\0\0\0\0\0\0";
    let texture = [name, &words(&[2, 2, 40, 0, 0, 0])[..], &[QUAKE_RED; 4]].concat();
    let user = in_room("", &panel("+0sign"), "");
    user.write("a.wad", [b"WAD2", &words(&[1, 56])[..], &texture, &words(&[12, 44, 44, 68]), name].concat());
    user.write("+1sign.png", images::solid_png(GREEN));
    let shown = frames(&user, "a.map", "40", 10, "--no-hud");
    assert_eq!(shown.iter().map(centre).map(strongest_channel).collect::<Vec<_>>(), [0, 1, 1, 0]);
}

#[test]
fn a_trigger_switches_a_light_on_at_any_effects() {
    let entities = keyed("light", "origin=-150 100 100; light=128; delay=3; targetname=lamp; spawnflags=1", "")
        + &keyed("trigger_once", "target=lamp; delay=0.5", &block([-200.0, -200.0, 0.0], [0.0, 0.0, 80.0], "trigger"));
    let user = in_room("", "", &entities);
    for effects in ["high", "low"] {
        let [before, after] = &frames(&user, "a.map", "80", 40, &format!("--no-hud --effects {effects}"))[..] else {
            panic!()
        };
        assert!(centre(before)[0] < 15 && centre(after)[0] > 50, "{:?}, {:?}", centre(before), centre(after));
    }
}

#[test]
fn glass_blends_by_its_alpha() {
    let centre_with = |entities: &str| {
        let user = in_room("", "", entities);
        user.write("pane.png", images::solid_png(RED));
        centre(&user.shot("a.map --renderer soft --no-hud")).map(f64::from)
    };
    let [behind, solid] =
        ["".into(), keyed("func_wall", "", &panel("pane"))].map(|entities: String| centre_with(&entities));
    let glass = centre_with(&keyed("func_wall", "alpha=0.25", &panel("pane")));
    assert!((0..3).all(|at| (glass[at] - 0.25 * solid[at] - 0.75 * behind[at]).abs() <= 2.0), "{glass:?}");
}

#[test]
fn a_glow_map_lights_its_texels_in_the_dark() {
    let user = in_room("", &panel("lamp"), &keyed("light", "origin=150 150 100; light=20", ""));
    user.write("lamp.png", images::solid_png([240, 200, 100]));
    let seen = || centre(&user.shot("a.map --renderer soft --no-hud"));
    assert!(seen()[0] < 40);
    user.write("lamp_glow.png", images::solid_png([255; 3]));
    assert!(seen().into_iter().zip([240, 200, 100]).all(|(found, own)| found.abs_diff(own) <= 2), "{:?}", seen());
}

#[test]
fn a_skybox_shows_each_picture_on_quakes_side() {
    let user = TestUser::new();
    user.write(
        "a.map",
        room(&key_lines("sky=dusk"), "")
            .replace(&walls("wall").concat(), &walls("wall").concat().replace("wall", "sky1")),
    );
    let quarter = std::f32::consts::FRAC_PI_2;
    let sides = [
        ("bk", 0.0, 0.0, RED),
        ("rt", quarter, 0.0, GREEN),
        ("ft", 2.0 * quarter, 0.0, BLUE),
        ("lf", -quarter, 0.0, [255, 255, 0]),
        ("up", 0.0, 1.4, [0, 255, 255]),
        ("dn", 0.0, -1.4, [255, 0, 255]),
    ];
    sides
        .iter()
        .for_each(|(side, .., colour)| user.write(&format!("gfx/env/dusk_{side}.png"), images::solid_png(*colour)));
    for (side, yaw, pitch, colour) in sides {
        let picture = user.shot(&format!("a.map --renderer soft --no-hud --size 64x48 --yaw={yaw} --pitch={pitch}"));
        assert_eq!(centre(&picture), colour, "{side}");
    }
}

#[test]
fn mist_thins_with_height_and_low_effects_leave_it_out() {
    let user = in_room("_mist=0.5; _mist_height=0; _mist_thickness=40; _mist_color=0 0 255", "", "");
    let blueness = |height: u8, effects: &str| {
        let [red, _, blue] =
            centre(&user.shot(&format!("a.map --renderer soft --no-hud --pos=0,{height},-19 --effects {effects}")));
        blue - red
    };
    let [low, middle, high] = [1, 6, 19].map(|height| blueness(height, "high"));
    assert!(low > middle + 50 && middle > high + 50 && high < 10, "{low}, {middle}, {high}");
    assert_eq!(blueness(1, "low"), 0);
}

#[test]
fn under_water_there_is_another_fog() {
    let user = in_room("fog=0.3 1 0 0", &block([-200.0, -200.0, 0.0], [200.0, 200.0, 100.0], "*water"), "");
    let tint_at = |height: u8| {
        strongest_channel(centre(&user.shot(&format!("a.map --renderer soft --no-hud --pos=0,{height},-19"))))
    };
    assert_eq!([tint_at(15), tint_at(5)], [0, 2]);
}

#[test]
fn quakes_flames_are_drawn_and_move() {
    for class in ["light_flame_large_yellow", "light_flame_small_yellow", "light_torch_small_walltorch"] {
        let user = in_room("", "", &keyed(class, "origin=-150 -60 40", ""));
        let pictures = frames(&user, "a.map", "40", 20, "--no-hud");
        let is_fiery = |pixel: &&image::Rgb<u8>| pixel[0] > 200 && pixel[0] - 80 > pixel[2];
        assert!(pictures[0].pixels().filter(is_fiery).count() > 50 && pictures[0] != pictures[1], "{class}");
    }
}

#[test]
fn the_shotguns_flash_leaves_the_target_in_sight() {
    let shotgun = keyed("weapon_supershotgun", "origin=-150 -160 0", "");
    let user = in_room("", &panel("target"), &shotgun);
    user.write("target.png", images::solid_png(BLUE));
    let pictures = frames(&user, "a.map", "20\n1 shotgun\n79\n1 fire\n4", 1, "");
    let near_the_crosshair = |picture: &RgbImage| image::imageops::crop_imm(picture, 140, 100, 40, 30).to_image();
    assert!(changed_fraction(&pictures[99], &pictures[101]) > 0.01);
    for picture in pictures[100..].iter().map(near_the_crosshair) {
        assert!(picture.pixels().filter(|pixel| pixel[2] > 2 * (pixel[0] / 2 + 20).min(127)).count() > 1000);
    }
}

#[test]
fn the_sky_over_the_alcazar_has_no_seam() {
    let view =
        "alcazar --mode campaign --pos=-43.1,53,135 --yaw=2.99 --pitch=0.12 --renderer soft --no-hud --effects low";
    // Under rules 1, two of the sky's faces meet between these columns.
    let [old, new] = [1, 2].map(|rules| {
        let sky = TestUser::new().shot(&format!("{view} --fov 1 --rules {rules}"));
        let [left, right] = [306, 312].map(|x| image::imageops::crop_imm(&sky, x, 0, 1, 200).to_image());
        ImageDifference::between(&left, &right).mean
    });
    assert!(old > 20.0 && new < 2.0, "{old} and {new}");
}
