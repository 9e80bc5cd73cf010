//! Other people's maps play as they did in 0.1. The fixtures hold only the input and 0.1's results.

use crate::demos::check_demos;
use crate::fixtures::user_with;
use crate::support::samples::samples;

#[test]
fn demos_on_the_sample_maps() {
    let Some(folder) = samples() else { return };
    let user = user_with(&["samples"]);
    std::os::unix::fs::symlink(folder.join("maps"), user.path("maps")).unwrap();
    check_demos(&user, "samples/");
}
