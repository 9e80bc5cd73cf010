//! 0.2's demos end as they did.

use crate::demos::check_demos;
use crate::fixtures::{unpack, user_with};

#[track_caller]
fn check(folder: &str) {
    let user = user_with(&["levels"]);
    unpack(&user, "0.2/demos");
    check_demos(&user, &format!("demos/{folder}/"));
}

#[test]
fn campaign() {
    check("campaign");
}

#[test]
fn games_of_several() {
    check("together");
}

#[test]
fn timeline() {
    check("timeline");
}

#[test]
fn loose_maps() {
    check("loose");
}
