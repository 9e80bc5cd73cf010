//! Tests of what the compiler makes of the keys for light, water and decorations.

use super::floor_light;
use crate::geometry::Vertex;
use crate::ruleset::RulesVersion;
use crate::testing::maps::*;
use crate::world::{Level, STEADY_STYLE, StyleId, level_file};

const AMBIENT: f32 = 0.12;

fn lit_room(world: &str, lights: &[&str]) -> String {
    let lights: String = lights.iter().map(|keys| keyed("light", &format!("origin=0 0 100; {keys}"), "")).collect();
    room(&key_lines(&format!("_bounce=0; {world}")), &lights)
}

#[track_caller]
fn assert_floor_light(map: &str, expected: impl Fn(f32) -> f32) {
    for ([x, z], light) in floor_light(&compile(map)) {
        let distance = 10.0 * (x * x + 100.0 + z * z).sqrt();
        assert!((light - expected(distance)).abs() < 0.03, "{light} is not {} at {x}, {z}", expected(distance));
    }
}

fn vertices(level: &Level) -> impl Iterator<Item = Vertex> {
    level.mesh.parts().flat_map(|part| level.mesh.vertices_of(part)).flatten()
}

#[test]
fn minimum_lights_do_not_add_up() {
    for count in [1, 3] {
        for keys in ["light=128; delay=4", "light=128; delay=4; style=1"] {
            assert_floor_light(&lit_room("", &[keys].repeat(count)), |_| 0.5);
        }
    }
}

#[test]
fn the_keys_that_scale_light_do_so_by_their_arithmetic() {
    let flat = "light=128; delay=3; _anglescale=0";
    assert_floor_light(&lit_room("", &[flat]), |_| 0.5 + AMBIENT);
    assert_floor_light(&lit_room("_range=1", &[flat]), |_| 2.0 * (0.5 + AMBIENT));
    assert_floor_light(&lit_room("_maxlight=32", &[flat]), |_| 0.25);
    assert_floor_light(&lit_room("_anglescale=1", &["light=256; delay=3"]), |distance| 100.0 / distance + AMBIENT);
    let fading_over = |reach: f32| move |distance: f32| (1.0 - distance / reach).max(0.0) + AMBIENT;
    assert_floor_light(&lit_room("_dist=0.5", &["light=256; _anglescale=0"]), fading_over(512.0));
    assert_floor_light(&lit_room("", &["light=256; _anglescale=0; _falloff=400"]), fading_over(400.0));
    assert_floor_light(&lit_room("", &[&format!("{flat}; _deviance=16")]), |_| 0.5 + AMBIENT);
    assert_floor_light(&lit_room("", &[flat, "light=-64; delay=3; _anglescale=0; style=1"]), |_| 0.25 + AMBIENT);
    assert_floor_light(&lit_room("_minlight=256; _minlight_exclude=wall", &[flat]), |_| 0.5 + AMBIENT);
    assert_floor_light(&lit_room("", &[flat, "light=256; _nostaticlight=1"]), |_| 0.5 + AMBIENT);
}

#[test]
fn a_skys_light_is_the_same_from_the_world_from_a_light_and_by_an_alias() {
    let floor =
        |world, lights| floor_light(&compile(&lit_room(world, lights).replace(&walls("wall")[5], &walls("sky1")[5])));
    let dome = floor("_sunlight2=200", &[]);
    assert!(dome.iter().all(|&(_, light)| light > 2.0 * AMBIENT));
    assert_eq!(floor("", &["_sunlight2=1; light=200"]), dome);
    assert_eq!(floor("_sun_light=200; _sun_angle=30 -70 0", &[]), floor("_sunlight=200; _sun_mangle=30 -70 0", &[]));
}

#[test]
fn dirt_darkens_a_corner_and_leaves_the_open_floor() {
    let floor = floor_light(&compile(&lit_room("_dirt=1; _dirtdepth=64", &["light=256; delay=3; _anglescale=0"])));
    let within = |near: f32, far: f32| -> Vec<f32> {
        let is_within = |[x, z]: [f32; 2]| [x, z].iter().all(|along| (near..=far).contains(&along.abs()));
        floor.iter().filter(|(place, _)| is_within(*place)).map(|&(_, light)| light).collect()
    };
    let [open, corners] = [within(0.0, 13.0), within(20.0, 20.0)];
    assert!(!open.is_empty() && open.iter().all(|light| (light - 1.0 - AMBIENT).abs() < 0.03), "{open:?}");
    // The two walls stop three quarters of a corner's rays.
    assert!(!corners.is_empty() && corners.iter().all(|&light| light < 0.5), "{corners:?}");
}

#[test]
fn a_smooth_column_has_one_colour_on_both_sides_of_an_edge() {
    let largest_step = |keys| {
        let side = |eighth: u8| {
            let [from, to] = [eighth, eighth + 1].map(|at| (f64::from(at) * std::f64::consts::FRAC_PI_4).sin_cos());
            let at = |(sin, cos): (f64, f64), height| [40.0 * cos, 40.0 * sin, height];
            face([at(to, 0.0), at(from, 0.0), at(from, 16.0)], "wall")
        };
        let ends = face([[16.0, 0.0, 200.0], [0.0, 0.0, 200.0], [0.0, 16.0, 200.0]], "wall")
            + &face([[0.0, 16.0, 0.0], [0.0, 0.0, 0.0], [16.0, 0.0, 0.0]], "wall");
        let column = format!("{{\n{}{ends}}}\n", (0..8).map(side).collect::<String>());
        let light = keyed("light", "origin=150 150 100; light=256; delay=3; _anglescale=1", "");
        let level = compile(&room(&key_lines("_bounce=0"), &(light + &keyed("func_detail", keys, &column))));
        let triangles = level.mesh.parts().flat_map(|part| level.mesh.vertices_of(part));
        let upright =
            triangles.filter(|corners| corners.iter().any(|corner| corner.position[1] != corners[0].position[1]));
        let on_edge: Vec<_> =
            upright.flatten().filter(|Vertex { position: [x, _, z], .. }| (x - 4.0).hypot(*z) < 0.01).collect();
        assert!(!on_edge.is_empty());
        let pairs = on_edge.iter().flat_map(|a| on_edge.iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.position == b.position).map(|(a, b)| a.colour[0].abs_diff(b.colour[0])).max().unwrap()
    };
    assert!(largest_step("") > 40);
    assert!(largest_step("_phong=1") <= 3);
}

#[test]
fn a_boss_can_switch_a_light() {
    let map = lit_room("", &["targetname=lamp"]) + &keyed("monster_watchman", "origin=0 0 24; target_stunned=lamp", "");
    assert_eq!(compile(&map).info.effects.light_styles[0].switch, "lamp");
}

#[test]
fn a_styled_or_switched_light_is_kept_apart_at_each_vertex() {
    let flat = "light=128; delay=3; _anglescale=0";
    let lights = [&format!("{flat}; style=5"), &format!("{flat}; targetname=lamp; spawnflags=1")];
    let map = lit_room("", &lights.map(String::as_str)) + &keyed("trigger_relay", "origin=0 0 50; target=lamp", "");
    let level = compile(&map);
    let styles = &level.info.effects.light_styles;
    assert!(styles[0].pattern.starts_with("jklmnop") && styles[0].switch.is_empty());
    assert_eq!((&*styles[1].pattern, &*styles[1].switch, styles[1].starts_off), ("m", "lamp", true));
    // A vertex's colour is half its light, as the texture has been doubled.
    let shares = [(STEADY_STYLE, AMBIENT), (StyleId(1), 0.5), (StyleId(2), 0.5)];
    assert!(!level.mesh.styled_lights.is_empty());
    for (light, (style, share)) in level.mesh.styled_lights.iter().zip(shares.iter().cycle()) {
        assert!(light.style == *style && (f32::from(light.light[0]) / 127.5 - share).abs() < 0.02, "{light:?}");
    }
    assert_floor_light(&map, |_| 0.5 + AMBIENT);
    assert!(compile_under(RulesVersion::V1, &map).0.mesh.styled_lights.is_empty());
}

#[test]
fn a_scrolling_surface_gives_its_textures_light_and_shares_its_image() {
    let lava = |keys| keyed("func_group", keys, &block([-50.0, -50.0, 0.0], [50.0, 50.0, 20.0], "*lava"));
    let [still, flowing] = ["", "_scroll=8 0"].map(|keys| compile(&(lit_room("", &["_surface=*lava"]) + &lava(keys))));
    assert_eq!(floor_light(&flowing), floor_light(&still));
    assert!(level_file::write(&flowing).len() < level_file::write(&still).len() + 100);
}

#[test]
fn a_named_boat_stays_solid() {
    let boat = keyed("func_sway", "targetname=boat; spawnflags=1", &block([0.0; 3], [50.0; 3], "wall"));
    let level = compile(&room("", &boat));
    assert!(!level.collision.has_line_of_sight([2.0, 9.0, 2.0].into(), [2.0, 1.0, 2.0].into()));
}

#[test]
fn water_hides_its_bed_by_its_depth_unless_a_key_says_how_far() {
    let opacity = |world: &str, depth: f32, texture: &str| {
        let pool = block([-200.0, -200.0, 0.0], [200.0, 200.0, f64::from(10.0 * depth)], texture);
        let level = compile(&room(&(key_lines(world) + &pool), ""));
        let is_open_water = |Vertex { position: [x, y, z], .. }: &Vertex| *y == depth && x.abs().max(z.abs()) < 19.0;
        f32::from(vertices(&level).filter(is_open_water).map(|vertex| vertex.colour[3]).max().unwrap()) / 255.0
    };
    assert!((0.6..0.7).contains(&opacity("", 2.0, "*water")));
    assert_eq!([opacity("", 8.0, "*water"), opacity("", 2.0, "*lava1")], [1.0; 2]);
    assert_eq!(opacity("wateralpha=0.2", 8.0, "*water"), 0.2);
}

#[test]
fn glass_hides_no_face_and_casts_no_shadow() {
    let pane = |keys| keyed("func_detail", keys, &block([-200.0, -200.0, 0.0], [200.0, 200.0, 8.0], "glass"));
    let map = |keys| lit_room("", &["light=256; delay=3; _anglescale=0"]) + &pane(keys);
    assert!(floor_light(&compile(&map(""))).is_empty());
    let level = compile(&map("alpha=0.4"));
    assert!(vertices(&level).any(|vertex| vertex.colour[3] == 102));
    assert!(floor_light(&level).iter().any(|&(_, light)| light > 1.0));
}

#[test]
fn what_is_only_seen_or_heard_leaves_the_level_hash_and_is_stored_whole() {
    let cube = block([0.0; 3], [50.0; 3], "wall");
    let door = keyed("func_door", "", &block([100.0, 0.0, 0.0], [150.0; 3], "wall"));
    let decorations = [
        keyed("func_sway", "motion=cloth", &cube),
        keyed("func_rain", "", &cube),
        keyed("info_particles", "origin=0 0 9; kind=steam", ""),
        keyed("ambient_drip", "origin=0 0 9", ""),
        keyed("light_torch_small_walltorch", "origin=0 0 90; style=1", ""),
    ];
    let (level, warnings) = compile_with_warnings(&room(&key_lines("_mist=0.1"), &(decorations.concat() + &door)));
    assert_eq!((level.info.effects.decorations.len(), warnings), (5, Vec::new()));
    assert_eq!(level.info.hash, compile(&room("", &door)).info.hash);
    let stored = level_file::parse(&level_file::write(&level)).unwrap();
    assert!(stored.info.effects == level.info.effects && stored.mesh.styled_lights == level.mesh.styled_lights);
    let hash_with = |fog| compile(&room("", &keyed("func_fog", fog, &cube))).info.hash;
    assert_eq!(hash_with("fog=0.1 1 0 0"), hash_with("fog=0.1 0 0 1; _mist=0.2"));
    assert_ne!(hash_with("fog=0.1 1 0 0"), hash_with("fog=0.2 1 0 0"));
}
