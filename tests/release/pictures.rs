//! The software device draws 0.1's pictures, but for its rounding.

use crate::fixtures::{RULES_1, check_all, stems, try_json, user_with, wait_for_game};
use crate::support::TestUser;
use crate::support::desktop::TestDesktop;
use crate::support::images::ImageDifference;
use std::fs;
use std::path::Path;

/// A third of what two devices may differ by.
const MAX_DIFFERENCE: ImageDifference = ImageDifference { mean: 1.0, worst_tile: 4.0 };

/// Compares two pictures. The one that differs is kept, for `niebla compare`.
fn compare(user: &TestUser, expected: &str, actual: &str) -> Result<(), String> {
    let old = user.read_image(expected);
    let new = image::open(user.path(actual)).map_err(|error| format!("{actual}: {error}"))?.into_rgb8();
    let difference = ImageDifference::between(&old, &new);
    if difference.mean <= MAX_DIFFERENCE.mean && difference.worst_tile <= MAX_DIFFERENCE.worst_tile {
        return Ok(());
    }
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release").join(expected);
    fs::create_dir_all(kept.parent().unwrap()).unwrap();
    fs::copy(user.path(expected), &kept).unwrap();
    fs::copy(user.path(actual), kept.with_extension("now.png")).unwrap();
    Err(format!("{difference:.1?}; see {} and the .now.png beside it", kept.display()))
}

/// Each picture lies beside the arguments of the `shot` that drew it.
#[track_caller]
fn check_shots(folder: &str) {
    let user = user_with(&["pictures", "levels", "compiled"]);
    check_all(&stems(&user, &format!("pictures/{folder}/"), ".args"), |stem| {
        let arguments = user.read(&format!("{stem}.args"));
        try_json(&user, &format!("shot {arguments} --out shot.png {RULES_1}"))?;
        compare(&user, &format!("{stem}.png"), "shot.png")
    });
}

#[test]
fn classic() {
    check_shots("classic");
}

#[test]
fn campaign() {
    check_shots("campaign");
}

#[test]
fn timeline() {
    check_shots("timeline");
}

#[test]
fn loose_and_compiled_levels() {
    check_shots("files");
}

/// Each folder of frames lies beside the arguments of the `replay` that drew them.
#[test]
fn frames_of_demos() {
    let user = user_with(&["pictures", "levels", "demos"]);
    check_all(&stems(&user, "pictures/frames/", ".args"), |stem| {
        let arguments = user.read(&format!("{stem}.args"));
        try_json(&user, &format!("replay {arguments} --frames new/{stem}"))?;
        let frames = stems(&user, &format!("{stem}/"), ".png");
        frames.iter().try_for_each(|frame| compare(&user, &format!("{frame}.png"), &format!("new/{frame}.png")))
    });
}

/// Only a live game uses the language setting. Nothing moves on the intermission, so any moment will do.
#[test]
fn a_tally_in_spanish() {
    let desktop = TestDesktop::managed(user_with(&["pictures", "saves"]));
    let user = &desktop.user;
    user.write("home/settings.toml", "[game]\nlanguage = \"spanish\"\n");
    let _game = user.start("play saves/campaign-quay-won.save --renderer soft --mute --size 320x240");
    wait_for_game(&desktop);
    desktop.tap("F12");
    user.collect_screenshot();
    compare(user, "pictures/spanish-tally.png", "screenshot.png").unwrap();
}
