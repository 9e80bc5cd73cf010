//! Lists the game's data, so that the binary can hold it, and stamps the level compiler.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it")).join("data");
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rustc-env=NIEBLA_COMPILER={:x}", compiler_stamp()?);
    let mut files = Vec::new();
    collect(&root, &mut files)?;
    files.retain(|file| !file.starts_with(root.join("generator")));
    files.sort();
    let entry = |file: &PathBuf| {
        let name = file.strip_prefix(&root).expect("it was found there").to_string_lossy().replace('\\', "/");
        format!("({name:?}, include_bytes!({file:?})),\n")
    };
    let entries: String = files.iter().map(entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("built_in.rs"), format!("&[{entries}]"))
}

/// Changes with the source that decides what a level compiles to, so that no stale cache is used.
fn compiler_stamp() -> io::Result<u64> {
    let (mut files, mut hasher) = (Vec::new(), DefaultHasher::new());
    for folder in ["src/formats", "src/geometry", "src/world"] {
        println!("cargo::rerun-if-changed={folder}");
        collect(Path::new(folder), &mut files)?;
    }
    files.sort();
    for file in files {
        hasher.write(&fs::read(file)?);
    }
    Ok(hasher.finish())
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
