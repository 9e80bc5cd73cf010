//! The editor's file and the manual against the code, and what the check finds.

use super::definitions::{ALIASES, CLASSES};
use super::*;
use crate::content::LevelData;
use crate::geometry::Vec3;
use crate::testing::maps::{block, entity, keyed, room};
use crate::world::{CompileInput, Level, PvsQuality, is_known_class};
use std::fs;

/// Reads `a.map` from a folder with these files. Returns its problems, without the one of its missing texture.
fn read_folder(files: &[(&str, &str)]) -> (Level, Vec<Problem>) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut source = Vfs::new(&[]).unwrap().load_level(LevelName::File(folder.path().join("a.map"))).unwrap();
    let LevelData::Uncompiled(input, _) = source.data else { unreachable!() };
    let level = Level::compile(*input, PvsQuality::Draft, &Default::default());
    source
        .warnings
        .extend(placement_problems(&level, &source.entity_lines).into_iter().map(|error| Problem::new("a.map", error)));
    source.warnings.retain(|problem| !problem.message.contains("chequer"));
    (level, source.warnings)
}

fn source_text(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match () {
        () if path.ends_with("tests") || path.ends_with("tests.rs") || path.ends_with("definitions.rs") => {
            String::new()
        }
        () if path.is_dir() => source_text(&path),
        () => fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn the_editor_has_each_class_that_the_compiler_knows_and_no_other() {
    let is_placed_first = |name: &str| ["misc_model", "misc_external_map"].contains(&name);
    let unknown: Vec<_> = CLASSES.keys().filter(|name| !is_known_class(name) && !is_placed_first(name)).collect();
    let is_described = |name: &&str| CLASSES.contains_key(*name) || ignored::reason_for_class(name).is_some();
    let missing: Vec<_> = CompileInput::listed_classes().filter(|name| !is_described(name)).collect();
    assert_eq!((unknown, missing), (vec![], vec![]));
}

#[test]
fn the_code_reads_each_key_that_the_editor_offers() {
    let source = source_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let keys = CLASSES.values().flat_map(|class| class.keys.keys().copied()).map(values::untranslated);
    // The code puts the underscore before a liquid's key itself.
    let aliases = ALIASES.split(' ').map(|pair| pair.split_once('=').unwrap().0).filter(|key| !key.ends_with("alpha"));
    let unread: std::collections::BTreeSet<_> =
        keys.chain(aliases).filter(|key| !source.contains(&format!("\"{key}\""))).collect();
    assert!(unread.is_empty(), "{unread:?}");
}

#[test]
fn the_manual_names_each_of_quakes_classes_and_all_that_is_ignored() {
    let manual = include_str!("../../../docs/quake-maps.md").to_lowercase();
    let ignored = ignored::KEYS.iter().chain(&ignored::CLASSES).flat_map(|(names, _)| names.split(' '));
    let classes =
        CLASSES.keys().map(String::as_str).filter(|name| name.starts_with("trigger_") || name.starts_with("misc_"));
    let missing: Vec<_> = ignored.chain(classes).filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_built_in_maps_pass_the_check() {
    let vfs = Vfs::new(&[]).unwrap();
    for name in vfs.rules.ruleset().campaign_levels {
        let level = LevelName::Listed(name.to_string());
        let file = vfs.level_file(&level).unwrap();
        assert_eq!(check::problems(&file.parse(map::parse).unwrap(), &vfs, &level, &file), []);
    }
}

#[test]
fn each_kind_of_mistake_is_reported_at_its_line() {
    let brush = block([0.0; 3], [32.0, 32.0, 64.0], "wall");
    let cases = [
        (
            keyed("trigger_once", "target=gaet", &brush) + &keyed("func_door", "targetname=gate", &brush),
            "gaet",
            "did you mean `gate`",
        ),
        (keyed("func_door", "sped=50", &brush), "sped", "did you mean `speed`"),
        (keyed("light", "origin=0 0 99; light=bright", ""), "bright", "must be a number"),
        (keyed("trigger_changelevel", "map=atlantis", &brush), "atlantis", "no such level"),
        (keyed("ambient_sound", "origin=0 0 99; noise=moo", ""), "moo", "is missing"),
        (keyed("misc_model", "origin=0 0 99; model=cow.md2", ""), "cow", "no MD2 or OBJ file"),
        (keyed("func_door", "sounds=2", &brush), "sounds", "has no effect"),
        (keyed("func_door", "spawnflags=128", &brush), "spawnflags", "flag 128 has no effect"),
    ];
    for (entities, on_the_line, message) in cases {
        let text = room("", &entities);
        let line = 1 + text.lines().position(|line| line.contains(on_the_line)).unwrap();
        let problems = read_folder(&[("a.map", &text)]).1;
        assert!(
            matches!(&problems[..], [only] if only.line == Some(line) && only.message.contains(message)),
            "{problems:?}"
        );
    }
}

#[test]
fn a_thing_in_a_wall_and_a_lock_with_no_key_are_reported() {
    let pillar = block([0.0; 3], [200.0; 3], "wall");
    let door = keyed("func_door", "spawnflags=8", &block([-99.0, 0.0, 0.0], [-50.0, 8.0, 64.0], "wall"));
    let problems =
        read_folder(&[("a.map", &room(&pillar, &(keyed("monster_army", "origin=100 100 100", "") + &door)))]).1;
    let messages: Vec<_> = problems.iter().map(|problem| &problem.message).collect();
    assert!(
        matches!(messages[..], [first, second] if first.contains("inside a wall") && second.contains("gold key")),
        "{messages:?}"
    );
}

#[test]
fn a_decimal_comma_reads_as_a_point() {
    let hash = |speed| {
        let door = keyed("func_door", &format!("speed={speed}"), &block([0.0; 3], [32.0; 3], "wall"));
        let (level, problems) = read_folder(&[("a.map", &room("", &door))]);
        assert_eq!(problems, []);
        level.info.hash
    };
    assert!(hash("2,5") == hash("2.5") && hash("2,5") != hash("2"));
}

#[test]
fn an_entity_on_a_walls_outer_face_is_no_leak_and_one_beyond_it_is() {
    let leaks = |east| {
        read_folder(&[("a.map", &room("", &keyed("light", &format!("origin={east} 0 99"), "")))]).0.leak.is_some()
    };
    assert_eq!([leaks(216), leaks(232)], [false, true]);
}

#[test]
fn a_prefab_is_turned_and_moved_and_a_prop_is_scaled_and_moved() {
    let has_corner = |level: &Level, corner: Vec3| {
        level
            .mesh
            .pages
            .iter()
            .flat_map(|page| page.iter())
            .any(|vertex| cgmath::MetricSpace::distance(Vec3::from(vertex.position), corner) < 0.01)
    };
    let prefab = entity("worldspawn", &block([0.0; 3], [50.0, 10.0, 70.0], "wall"));
    let entities = keyed("misc_external_map", "origin=20 30 0; _external_map=post.map; _external_map_angle=90", "")
        + &keyed("misc_model", "origin=-50 0 40; model=sail.obj; scale=2", "");
    let sail = "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n";
    let (level, problems) = read_folder(&[("a.map", &room("", &entities)), ("post.map", &prefab), ("sail.obj", sail)]);
    assert_eq!(problems, []);
    assert!(has_corner(&level, cgmath::vec3(1.0, 7.0, 8.0)) && has_corner(&level, cgmath::vec3(-5.0, 10.0, 0.0)));
}

#[test]
fn a_relay_that_fires_itself_is_reported_with_its_line() {
    let text = room("", &keyed("trigger_relay", "targetname=again; target=again", ""));
    let line = text.lines().position(|line| line.contains("trigger_relay")).unwrap();
    let (_, problems) = read_folder(&[("a.map", &text)]);
    assert_eq!(problems.len(), 1);
    assert!(problems[0].to_string().contains(&format!("line {line}: the signal to `again` loops")), "{problems:?}");
}
