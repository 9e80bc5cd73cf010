//! Levels that were made for 0.1 play as they did.

use crate::demos::check_demos;
use crate::fixtures::user_with;

#[test]
fn every_kind_of_level_file_and_entity() {
    check_demos(&user_with(&["levels"]), "levels/");
}
