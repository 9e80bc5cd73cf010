//! The pictures of the games and levels that the menus show.

use crate::support::{TestUser, project_file};
use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use std::fs;

const OPTIONS: &str = "--renderer soft --size 640x480 --filter linear --no-hud";
const CAMPAIGN_LEVELS: [&str; 6] = ["quay", "town", "cistern", "aqueduct", "foundry", "alcazar"];
const ARENA_VIEWS: [(&str, &str); 3] = [
    ("dockyard", "--pos=72,-8,-12 --yaw=-1.1 --pitch=0.3"),
    ("cloister", "--pos=-15,4.6,-15 --yaw=0.4 --pitch=0.26"),
    ("bullring", "--pos=15,4.6,-17 --yaw=-0.42 --pitch=0.22"),
];

fn timeline_levels() -> Vec<(String, String)> {
    let paths = fs::read_dir(project_file("data/levels/timeline")).unwrap().map(|entry| entry.unwrap().path());
    let levels = paths.filter(|path| path.extension().is_some_and(|extension| extension == "lvl"));
    levels.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap())).collect()
}

/// A view of a whole Timeline level with no orders given, so that it gives nothing away.
fn overview(lvl: &str) -> String {
    let point = |keyword: &str| -> Vec<f32> {
        let fields = lvl.lines().find_map(|line| line.strip_prefix(keyword)).unwrap();
        fields.split(',').skip(1).map(|field| field.trim().parse().unwrap()).collect()
    };
    let [start, goal] = ["flatter_position", "goal_position"].map(point);
    let distance = 6.0 + 0.55 * (goal[0] - start[0]).abs();
    let [x, y] = [0, 1].map(|axis| (start[axis] + goal[axis]) / 2.0);
    format!("--mode timeline --pos={x},{},{} --pitch=-0.3", y + 0.55 * distance, -distance)
}

#[test]
fn every_game_and_built_in_level_has_a_picture() {
    let timeline = timeline_levels();
    let others = ["campaign", "classic", "timeline", "arena"]
        .into_iter()
        .chain(CAMPAIGN_LEVELS)
        .chain(ARENA_VIEWS.map(|(name, _)| name));
    for name in others.chain(timeline.iter().map(|(name, _)| name.as_str())) {
        let picture = image::open(project_file(&format!("data/pictures/{name}.jpg"))).expect(name);
        assert_eq!((picture.width(), picture.height()), (160, 120), "{name}");
    }
}

#[test]
#[ignore = "writes data/pictures"]
fn write_the_menu_pictures() {
    let user = TestUser::new();
    let write = |name: &str, picture: RgbImage| {
        let file = fs::File::create(project_file(&format!("data/pictures/{name}.jpg"))).unwrap();
        let small = imageops::resize(&picture, 160, 120, imageops::FilterType::CatmullRom);
        JpegEncoder::new_with_quality(file, 88).encode_image(&small).unwrap();
    };
    let shot = |name: &str, arguments: &str| write(name, user.shot(&format!("{arguments} {OPTIONS}")));
    timeline_levels().iter().for_each(|(name, lvl)| shot(name, &format!("{name} {}", overview(lvl))));
    CAMPAIGN_LEVELS.iter().for_each(|name| shot(name, &format!("{name} --mode campaign")));
    ARENA_VIEWS.iter().for_each(|(name, view)| shot(name, &format!("{name} {view}")));
    shot("campaign", "quay --mode campaign");
    ["classic", "arena"].iter().for_each(|name| shot(name, "arena --pos=6.5,3,-15 --yaw=0.35 --pitch=-0.1"));
    user.json(&format!("replay kiln --raised-view --frames frames --every 1350 --ticks 1350 {OPTIONS}"));
    let frames = fs::read_dir(user.path("frames")).unwrap().map(|entry| entry.unwrap().path());
    write("timeline", image::open(frames.max().unwrap()).unwrap().into_rgb8());
}
