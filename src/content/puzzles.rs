//! Loads a Timeline level from a `.lvl` file and the OBJ files that it names.

use super::vfs::FolderListing;
use super::{LevelName, Vfs};
use crate::files::{self, Asset};
use crate::formats::obj::MAX_TRIANGLES;
use crate::formats::text::quoted;
use crate::formats::{FileKind, lvl, obj};
use crate::geometry::MAX_COORDINATE;
use crate::rules::timeline::Puzzle;
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// The folder of the built-in Timeline levels, which keeps their OBJ files apart from those that are levels themselves.
pub(super) const FOLDER: &str = "levels/timeline";
/// The limit on all a level's files together, which are kept in memory for its saves.
const MAX_TOTAL_BYTES: usize = 256 << 20;

pub struct PuzzleSource {
    pub puzzle: Arc<Puzzle>,
    /// The `.lvl` file, and then its OBJ files.
    files: Vec<Asset>,
    stamps: Vec<FileStamp>,
}

/// When a file was last written, and its length.
type FileStamp = Option<(SystemTime, u64)>;

impl PuzzleSource {
    fn read(level: Asset, mut find: impl FnMut(&Asset, &str) -> Option<Result<Asset>>) -> Result<Self> {
        let lvl = level.parse(lvl::parse)?;
        let mut files = vec![level];
        let mut shapes = Vec::new();
        let mut triangles = 0;
        for (name, line) in &lvl.files {
            let missing = || anyhow!("{} is neither beside the level nor in a data folder", quoted(name));
            let read = find(&files[0], name).unwrap_or_else(|| Err(missing())).and_then(|file| {
                let bytes: usize = files.iter().chain([&file]).map(|file| file.bytes.len()).sum();
                anyhow::ensure!(
                    bytes <= MAX_TOTAL_BYTES,
                    "a level's solids have at most {} MiB",
                    MAX_TOTAL_BYTES >> 20
                );
                let solid = file.parse(obj::parse)?;
                let is_near = solid.positions.iter().all(|at| at.x.abs().max(at.y.abs()) <= MAX_COORDINATE);
                anyhow::ensure!(is_near, "{}: it reaches over {MAX_COORDINATE} units from the origin", file.name);
                triangles += solid.triangle_count();
                anyhow::ensure!(triangles <= MAX_TRIANGLES, "a level's solids have at most {MAX_TRIANGLES} triangles");
                Ok((file, solid))
            });
            let (file, solid) = read.with_context(|| format!("{}: line {line}", files[0].name))?;
            shapes.push((&solid).into());
            files.push(file);
        }
        let mut source = Self { puzzle: Puzzle::new(lvl, shapes).into(), files, stamps: Vec::new() };
        source.has_changed();
        Ok(source)
    }

    pub fn file_name(&self) -> &str {
        &self.files[0].name
    }

    /// Whether any of the level's files has changed since it was read, or since the last call.
    pub fn has_changed(&mut self) -> bool {
        let stamp =
            |path: PathBuf| path.metadata().and_then(|metadata| Ok((metadata.modified()?, metadata.len()))).ok();
        // Every OBJ beside the level is watched, as one that is named but missing or broken is not in `files` yet.
        let folder = self.files[0].path.as_deref().map(files::folder_of);
        let obj_paths = |folder: &Path| {
            FolderListing::on_disk(folder.into())
                .with_extensions(&["obj"])
                .map(|name| folder.join(name))
                .collect::<Vec<_>>()
        };
        let paths =
            self.files.iter().filter_map(|file| file.path.clone()).chain(folder.into_iter().flat_map(obj_paths));
        let stamps: Vec<_> = paths.collect::<BTreeSet<_>>().into_iter().map(stamp).collect();
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }

    /// All the level's files packed together, or `None` if any of them is the user's.
    pub fn bundle(&self) -> Option<Vec<u8>> {
        let contents: Vec<&[u8]> = self.files.iter().map(|file| &*file.bytes).collect();
        self.files
            .iter()
            .all(|file| file.is_built_in())
            .then(|| postcard::to_allocvec(&contents).expect("they are bytes"))
    }

    pub fn from_bundle(bundle: &Asset) -> Result<Self> {
        let contents: Vec<Vec<u8>> = postcard::from_bytes(&bundle.bytes).unwrap_or_default();
        let mut files = contents.into_iter().map(|bytes| Asset::built_in(bundle.name.clone(), bytes));
        Self::read(files.next().context("its copy of the level is damaged")?, |_, _| files.next().map(Ok))
    }
}

impl Vfs {
    pub fn parse_puzzle(&self, level: Asset) -> Result<PuzzleSource> {
        PuzzleSource::read(level, |level, name| {
            // A user's level whose OBJ file has gone must not get a built-in one of that name.
            let default_folder = if level.is_built_in() { FOLDER } else { "levels" };
            let stem =
                name.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case("obj")).map_or(name, |(stem, _)| stem);
            self.find_for_level(level.folder.as_ref(), stem, default_folder, &["obj"])
        })
    }

    pub fn load_puzzle(&self, name: &LevelName) -> Result<PuzzleSource> {
        let file = self.level_file(name)?;
        let kind = FileKind::detect(&file.bytes, Path::new(&file.name)).unwrap_or(FileKind::Lvl);
        ensure!(kind == FileKind::Lvl, "{name}: this is not a Timeline level");
        self.for_level(name).parse_puzzle(file)
    }
}
