//! The built-in levels come compiled, and give way to whatever a data folder changes.

use crate::support::{TestUser, images, project_file};
use std::fs;

/// Only a compile leaves a level in the cache.
fn has_compiled(user: &TestUser) -> bool {
    user.path("home/cache/levels").exists()
}

#[test]
fn no_built_in_level_is_compiled_when_it_is_first_entered() {
    let user = TestUser::new();
    let files = ["data/levels", "data/levels/timeline"].map(|folder| fs::read_dir(project_file(folder)).unwrap());
    let mut count = 0;
    for path in files.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension != "obj") {
            user.shot(&format!("{} --renderer soft --size 32x24", path.file_stem().unwrap().display()));
            assert!(!has_compiled(&user), "{} was compiled: run `make data`", path.display());
            count += 1;
        }
    }
    assert!(count >= 3 + 6 + 16, "{count}");
}

#[test]
fn a_data_folder_makes_a_built_in_level_compile_only_if_it_replaces_a_part_of_it() {
    let user = TestUser::new();
    let shot = |options: &str| user.shot(&format!("alcazar --renderer soft --size 160x120 --no-hud {options}"));
    let built_in = shot("");
    user.write("mod/textures/unused.png", images::solid_png([255, 0, 255]));
    assert!(shot("--data mod") == built_in && !has_compiled(&user));

    for texture in fs::read_dir(project_file("data/textures")).unwrap().map(Result::unwrap) {
        user.write(&format!("mod/textures/{}", texture.file_name().display()), images::solid_png([255, 0, 255]));
    }
    assert!(shot("--data mod") != built_in && has_compiled(&user));
}

#[test]
fn a_data_folders_level_replaces_the_compiled_one_of_its_name() {
    let user = TestUser::new();
    user.write("mod/levels/arena.grid", "cell 60\nmap\n0\nplayer 7 -20 0\n");
    user.write("wait.demo", "niebla-demo 2\nmode classic\nlevel arena\n1\n");
    assert_eq!(user.json("replay wait.demo --data mod --headless")["player"]["pos"][0], 7.0);
}
