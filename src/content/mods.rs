//! A mod: a data folder or a zip, with levels of its own and perhaps a `mod.toml`.

use super::vfs::{FolderListing, file_stem};
use super::{LevelName, levels, puzzles};
use crate::files::{self, Archive, Folder, Problem};
use crate::formats::FormatError;
use crate::formats::mod_file::{self, ModFile};
use crate::formats::text::quoted;
use anyhow::{Context, Result, bail};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const DATA_FOLDERS: [&str; 9] = ["levels", "maps", "textures", "wads", "models", "audio", "hud", "gfx", "locales"];
/// The first of these that holds a level holds the mod's levels.
const LEVEL_FOLDERS: [&str; 4] = ["levels", puzzles::FOLDER, "maps", ""];
const MAX_WRAPPING_FOLDERS: usize = 4;

pub struct Mod {
    pub path: PathBuf,
    pub title: String,
    pub author: Option<String>,
    pub(super) root: Folder,
    pub(super) level_folder: Folder,
    /// The names of the levels, in lower case and in order.
    pub levels: Vec<String>,
    start: String,
    pub problems: Vec<Problem>,
}

impl PartialEq for Mod {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Mod {}

impl fmt::Debug for Mod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// An OBJ file beside a level of another kind is a prop or a solid of that level's.
pub(super) fn level_names(folder: &Folder) -> Vec<String> {
    let listing = FolderListing::of(folder.clone());
    let is_an_obj = |name: &&str| name.to_lowercase().ends_with(".obj");
    let all = || listing.with_extensions(&levels::EXTENSIONS);
    let has_others = !all().all(|name| is_an_obj(&name));
    let mut names: Vec<_> =
        all().filter(|name| !(has_others && is_an_obj(name))).map(|name| file_stem(name).to_lowercase()).collect();
    names.sort_by(Ord::cmp);
    names.dedup();
    names
}

/// A desktop puts the folder that it was asked to zip inside the zip.
fn unwrapped(mut root: Folder) -> Folder {
    for _ in 0..MAX_WRAPPING_FOLDERS {
        let names = root.names();
        let is_the_root = |name: &String| {
            name.eq_ignore_ascii_case("mod.toml") || DATA_FOLDERS.contains(&name.to_lowercase().as_str())
        };
        let inner: Vec<_> = names.iter().filter_map(|name| root.join(name)).collect();
        match &inner[..] {
            [only] if !names.iter().any(is_the_root) && level_names(&root).is_empty() => root = only.clone(),
            _ => break,
        }
    }
    root
}

impl Mod {
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || files::has_extension(path, "zip")
    }

    pub(super) fn find_root(path: &Path) -> Result<Folder> {
        Ok(unwrapped(match path.is_dir() {
            true => Folder::Disk(path.into()),
            false => Folder::Archived(Archive::open(path, path.display().to_string())?.into(), String::new()),
        }))
    }

    pub fn open(path: &Path) -> Result<Arc<Self>> {
        Self::with_root(path, Self::find_root(path)?)
    }

    /// The level that a file is, if it lies in the folder of levels beside a `mod.toml`.
    pub(super) fn level_at(file: &Path) -> Result<Option<LevelName>> {
        let folder = files::folder_of(file);
        let root = if folder.file_name().is_some() { files::folder_of(folder).into() } else { folder.join("..") };
        if files::resolve_path(&root, "mod.toml").is_none() {
            return Ok(None);
        }
        let own = Self::open(files::or_current_folder(&root))?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let listing = FolderListing::of(own.level_folder.clone());
        let found = match (&own.level_folder, listing.with_stem(&name, &levels::EXTENSIONS)) {
            (Folder::Disk(folder), Some(found)) => folder.join(found).canonicalize().ok(),
            _ => None,
        };
        Ok(found.filter(|found| file.canonicalize().is_ok_and(|file| file == *found)).map(|_| own.level(&name)))
    }

    /// Opens a zip that stands for the folder at `path`, and is called by that folder's name.
    pub fn open_packed(zip: &Path, path: &Path) -> Result<Arc<Self>> {
        let archive = Archive::open(zip, path.display().to_string().trim_end_matches(['/', '\\']).into())?;
        Self::with_root(path, unwrapped(Folder::Archived(archive.into(), String::new())))
    }

    /// Opens the mod that a save or a demo names. If it has gone from there, the one of that name in `mods_folder` serves.
    pub fn find_again(path: &Path, mods_folder: &Path) -> Result<Arc<Self>> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.strip_suffix(".zip").unwrap_or(&name);
        let moved = || {
            [&name[..], stem, &format!("{stem}.zip")]
                .into_iter()
                .filter(|name| !name.is_empty())
                .find_map(|name| files::resolve_path(mods_folder, name))
        };
        match Some(path.to_owned()).filter(|path| path.exists()).or_else(moved) {
            Some(path) => Self::open(&path),
            None => bail!("{}: this mod is gone; put it there again, or in {}", path.display(), mods_folder.display()),
        }
    }

    fn with_root(path: &Path, root: Folder) -> Result<Arc<Self>> {
        let listing = FolderListing::of(root.clone());
        let file = listing.with_stem("mod", &["toml"]).map(|name| listing.read(name)).transpose()?;
        let ModFile { title, author, start, warnings } =
            file.as_ref().map(|file| file.parse(mod_file::parse)).transpose()?.unwrap_or_default();
        let file_name = file.as_ref().map(|file| file.name.clone()).unwrap_or_default();
        let folders = LEVEL_FOLDERS.iter().filter_map(|name| root.join(name));
        let (levels, level_folder) =
            folders.map(|folder| (level_names(&folder), folder)).find(|(names, _)| !names.is_empty()).with_context(
                || format!("{}: this is no mod, as it has no level in a folder called `levels`", path.display()),
            )?;
        let start = match start {
            None => levels[0].clone(),
            Some((name, line)) => {
                let wanted = name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
                let found = levels.iter().find(|level| [&wanted[..], file_stem(&wanted)].contains(&level.as_str()));
                let cause =
                    format!("the mod has no level called {}; its levels are {}", quoted(&name), levels.join(", "));
                found.ok_or_else(|| FormatError::at_line(line, cause)).context(file_name.clone())?.clone()
            }
        };
        let own_name =
            || Some(files::or_current_folder(path).canonicalize().ok()?.file_stem()?.to_string_lossy().into());
        Ok(Arc::new(Self {
            path: path.into(),
            title: title.or_else(own_name).unwrap_or_default(),
            author,
            root,
            level_folder,
            levels,
            start,
            problems: warnings.into_iter().map(|warning| Problem::new(&file_name, warning)).collect(),
        }))
    }

    pub fn first_level(self: &Arc<Self>) -> LevelName {
        self.level(&self.start)
    }

    pub fn level(self: &Arc<Self>, name: &str) -> LevelName {
        LevelName::InMod(self.clone(), name.to_lowercase())
    }
}
