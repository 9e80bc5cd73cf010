//! The build script: packs the game's data for embedding in the binary, and hashes the level compiler's inputs.

#[allow(dead_code)]
#[path = "../src/content/differences.rs"]
mod differences;
mod font_atlas;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const DEFLATE_LEVEL: u8 = 9;

fn main() -> io::Result<()> {
    if lacks_sse2() {
        println!(
            "cargo::error=32-bit x86 needs SSE2, since x87 arithmetic puts demos out of step: \
             build with RUSTFLAGS=\"-C target-feature=+sse2\""
        );
        return Ok(());
    }
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it")).join("data");
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rustc-env=NIEBLA_COMPILER={:x}", compiler_hash()?);
    let mut files = Vec::new();
    collect_files(&root, &mut files)?;
    files.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let locales = root.join("locales");
    fs::write(out.join("locales.rs"), locale_table(&locales, &files))?;
    files.retain(|file| !file.starts_with(&locales));
    let (atlas, table) = font_atlas::rasterise();
    fs::write(out.join("font_atlas.deflated"), miniz_oxide::deflate::compress_to_vec_zlib(&atlas, DEFLATE_LEVEL))?;
    fs::write(out.join("font_atlas.rs"), table)?;
    let cache = out.join("deflated");
    fs::create_dir_all(&cache)?;
    let mut names = Vec::new();
    let mut entries = String::new();
    let mut stale = Vec::new();
    collect_files(&cache, &mut stale)?;
    for file in &files {
        let name = file.strip_prefix(&root).expect("it was found there").to_string_lossy().replace('\\', "/");
        let is_sound = name.ends_with(".wav");
        let copy = deflated_copy(file, is_sound, &cache)?;
        let is_worthwhile = !name.ends_with(".png") && 10 * fs::metadata(&copy)?.len() < 9 * fs::metadata(file)?.len();
        entries += &match is_worthwhile {
            true if is_sound => format!("EmbeddedFile::Differences(include_bytes!({copy:?})),\n"),
            true => format!("EmbeddedFile::Deflated(include_bytes!({copy:?})),\n"),
            false => format!("EmbeddedFile::Plain(include_bytes!({file:?})),\n"),
        };
        stale.retain(|old| *old != copy);
        names.push(name);
    }
    stale.iter().try_for_each(fs::remove_file)?;
    fs::write(out.join("built_in_paths.txt"), names.join("\n"))?;
    fs::write(out.join("built_in.rs"), format!("&[{entries}]"))
}

/// Lists each Fluent file's text with its language's code, which is its folder's name.
fn locale_table(locales: &Path, files: &[PathBuf]) -> String {
    let entry = |file: &PathBuf| {
        let code = file.strip_prefix(locales).ok()?.iter().next()?;
        (file.extension()? == "ftl").then(|| format!("({code:?}, include_str!({file:?})),\n"))
    };
    format!("&[{}]", files.iter().filter_map(entry).collect::<String>())
}

fn lacks_sse2() -> bool {
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86") && !features.split(',').any(|name| name == "sse2")
}

/// Returns the path of the cached copy, which is made again only when the file changes.
fn deflated_copy(file: &Path, as_differences: bool, cache: &Path) -> io::Result<PathBuf> {
    let mut content = fs::read(file)?;
    if as_differences {
        differences::encode(&mut content);
    }
    let mut hasher = DefaultHasher::new();
    (&content, DEFLATE_LEVEL).hash(&mut hasher);
    let copy = cache.join(format!("{:016x}", hasher.finish()));
    if !copy.exists() {
        // An interrupted build must not leave half a copy under that name.
        let unfinished = cache.with_extension("part");
        fs::write(&unfinished, miniz_oxide::deflate::compress_to_vec_zlib(&content, DEFLATE_LEVEL))?;
        fs::rename(unfinished, &copy)?;
    }
    Ok(copy)
}

/// Hashes everything that decides what a level compiles to, so that no stale cache is used.
fn compiler_hash() -> io::Result<u64> {
    let mut files = ["src/ruleset.rs", "src/stable_hash.rs"].map(PathBuf::from).to_vec();
    files.iter().for_each(|file| println!("cargo::rerun-if-changed={}", file.display()));
    let mut hasher = DefaultHasher::new();
    for folder in ["src/content", "src/formats", "src/geometry", "src/world", "data/textures"] {
        println!("cargo::rerun-if-changed={folder}");
        collect_files(Path::new(folder), &mut files)?;
    }
    files.sort();
    for file in files {
        hasher.write(&fs::read(file)?);
    }
    Ok(hasher.finish())
}

fn collect_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect_files(&path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
