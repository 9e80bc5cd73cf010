//! Makes all of Niebla's images, models, sounds, music and maps, the same bytes on each run.
//!
//!     cargo run --example generator -- [FOLDER]
//!
//! FOLDER is `data` if left out.

mod images;
mod levels;
mod models;
mod noise;
mod output;
mod palette;
mod sound;

use anyhow::{Context, Result};
use output::Asset;
use std::path::PathBuf;
use std::{env, fs};

fn assets() -> Vec<Asset> {
    [images::assets(), models::assets(), sound::assets(), levels::assets()].into_iter().flatten().collect()
}

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).map_or_else(|| PathBuf::from("data"), PathBuf::from);
    let assets = assets();
    for asset in &assets {
        let path = folder.join(&asset.path);
        fs::create_dir_all(path.parent().unwrap_or(&folder))
            .and_then(|()| fs::write(&path, &asset.bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let bytes: usize = assets.iter().map(|asset| asset.bytes.len()).sum();
    println!("{} files, {bytes} bytes, in {}", assets.len(), folder.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_folder_holds_what_the_generator_makes_within_ten_megabytes() {
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("data");
        let assets = assets();
        let stale: Vec<_> = assets
            .iter()
            .filter(|asset| fs::read(folder.join(&asset.path)).ok().as_ref() != Some(&asset.bytes))
            .map(|asset| &asset.path)
            .collect();
        assert!(stale.is_empty(), "run `make data` to refresh {stale:?}");
        let art = assets.iter().filter(|asset| !asset.path.ends_with(".map"));
        assert!(art.map(|asset| asset.bytes.len()).sum::<usize>() <= 10_000_000);
    }
}
