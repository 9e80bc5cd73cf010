//! 0.1's compiled levels open without their sources, and play as they did.

use crate::demos::check_demos;
use crate::fixtures::{RULES_1, check_all, check_json, stems, user_with};

#[test]
fn demos_play_on_them() {
    check_demos(&user_with(&["compiled"]), "compiled/");
}

#[test]
fn inspect_describes_them() {
    let user = user_with(&["compiled"]);
    check_all(&stems(&user, "compiled/", ".nlv"), |stem| {
        check_json(&user, &format!("inspect {stem}.nlv {RULES_1}"), &format!("{stem}.inspect.json"))
    });
}
