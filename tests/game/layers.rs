//! Checks that dependencies between the top-level modules run one way, and what the program may depend on.

use crate::support::{project_file, rust_files};

/// Each module may use only those listed before it.
const LAYERS: &str = "named parallel geometry i18n stable_hash input ruleset wire formats files scene world device audio rules content settings platform view game persist replay net app cli";

#[test]
fn no_module_uses_a_later_one() {
    let layers: Vec<_> = LAYERS.split(' ').collect();
    let layer_index = |name: &str| layers.iter().position(|&layer| layer == name);
    let mut uses = 0;
    for (path, text) in rust_files(&project_file("src")) {
        let inside = path.strip_prefix(project_file("src")).unwrap().with_extension("");
        let parts: Vec<_> = inside.iter().map(|part| part.to_str().unwrap()).collect();
        if parts.iter().any(|part| ["tests", "testing", "lib", "main"].contains(part)) {
            continue;
        }
        let own = layer_index(parts[0]).unwrap_or_else(|| panic!("{} is in no layer", path.display()));
        for rest in text.split("mod tests {").next().unwrap().split("crate::").skip(1) {
            let used = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(layer_index(used).is_some_and(|used| used <= own), "{} uses {used}", path.display());
            uses += 1;
        }
    }
    assert!(uses > 500);
}

/// Cargo moves this whenever it resolves the dependencies anew, and only `make dist` would otherwise notice.
#[test]
fn the_lock_file_keeps_the_folders_crate_on_bindings_that_windows_7_can_load() {
    let lock = std::fs::read_to_string(project_file("Cargo.lock")).unwrap();
    let entry = lock.split("[[package]]").find(|entry| entry.contains("name = \"dirs-sys\"")).unwrap();
    assert!(entry.contains("windows-sys 0.59."), "{entry}");
}
