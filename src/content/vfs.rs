//! The virtual file system: a mod and the user's data folders, laid over the built-in files.

use super::{LevelName, Mod};
use crate::files::{Asset, Folder, Problem, is_litter};
use crate::formats::{FormatError, PackedImage, image_file, text};
use crate::i18n::OwnText;
use crate::ruleset::RulesVersion;
use crate::world::MapOptions;
use anyhow::{Result, anyhow, bail};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

/// Each released version of the rules has its own copy of these built-in folders.
pub(super) const VERSIONED_FOLDERS: [&str; 2] = ["levels", "demos"];

static BUILT_IN_FILES: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
/// The files' paths are one string. As separate strings each would lie beside its file's bytes, and a search through
/// them would read half of the binary from the disk.
static BUILT_IN_PATHS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!(concat!(env!("OUT_DIR"), "/built_in_paths.txt")).lines().collect());

/// A file as the build script leaves it: deflated, if that saves over a tenth.
enum EmbeddedFile {
    Plain(&'static [u8]),
    Deflated(&'static [u8]),
    /// A sound, deflated as the differences between its samples.
    Differences(&'static [u8]),
}

impl EmbeddedFile {
    fn unpack(&self) -> Cow<'static, [u8]> {
        match *self {
            Self::Plain(bytes) => bytes.into(),
            Self::Deflated(bytes) => fdeflate::decompress_to_vec(bytes).expect("the build deflated it").into(),
            Self::Differences(bytes) => {
                let mut file = Self::Deflated(bytes).unpack().into_owned();
                super::differences::decode(&mut file);
                file.into()
            }
        }
    }
}

#[derive(Clone)]
pub struct Vfs {
    /// Decides which built-in levels and demos there are, and how a level is read.
    pub rules: RulesVersion,
    /// Whether maps are compiled as for classic, without the effects that their rules may have.
    pub leaves_out_effects: bool,
    /// The mounts in search order: the first that has a file supplies it.
    pub(super) mounts: Vec<Mount>,
    home_texts: Arc<[OwnText]>,
    /// All copies share one journal.
    journal: Arc<Mutex<Journal>>,
    kept_listings: Option<Arc<Mutex<KeptListings>>>,
}

/// Listings by a mount's identity, which the built-in files lack, and a path from there. `None` is a missing folder.
type KeptListings = HashMap<(Option<PathBuf>, String), Option<FolderListing>>;

/// What has come up in reading files.
#[derive(Default)]
pub struct Journal {
    /// The folders on a disk in which a file has been looked for.
    pub folders: BTreeSet<PathBuf>,
    /// The faults that were got round, and have not been reported yet.
    pub problems: Vec<Problem>,
}

#[derive(Clone)]
pub(super) enum Mount {
    Folder(Folder),
    BuiltIn,
}

/// One mount's files in one folder.
#[derive(Clone)]
pub(super) struct FolderListing {
    source: ListingSource,
    pub names: Arc<[String]>,
}

#[derive(Clone)]
enum ListingSource {
    Folder(Folder),
    BuiltIn(String),
}

impl Vfs {
    /// A later folder or zip replaces an earlier one's files.
    pub fn new(folders: &[PathBuf]) -> Result<Self> {
        let mount = |path: &PathBuf| match path.is_dir() {
            true => Ok(Mount::Folder(Folder::Disk(path.clone()))),
            false if Mod::is_at(path) => Mod::find_root(path).map(Mount::Folder),
            false => bail!("{}: there is no such data folder", path.display()),
        };
        let mounts = folders.iter().rev().map(mount).chain([Ok(Mount::BuiltIn)]).collect::<Result<_>>()?;
        Ok(Self {
            rules: RulesVersion::CURRENT,
            leaves_out_effects: false,
            mounts,
            home_texts: Arc::default(),
            journal: Arc::default(),
            kept_listings: None,
        })
    }

    /// The same files, under those of the mod that a level is in.
    pub fn for_level(&self, level: &LevelName) -> Self {
        let mut vfs = self.clone();
        if let LevelName::InMod(own, _) = level {
            vfs.mounts.insert(0, Mount::Folder(own.root.clone()));
        }
        vfs
    }

    /// The built-in files alone, to stand in for a user's file that cannot be read.
    pub fn built_in(&self) -> Self {
        Self { mounts: vec![Mount::BuiltIn], ..self.clone() }
    }

    /// The same files, for one load: each folder is listed only once, so a file that is added later is not found.
    pub(super) fn keeping_listings(&self) -> Self {
        Self { kept_listings: Some(Arc::default()), ..self.clone() }
    }

    pub fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.journal().problems)
    }

    pub(super) fn listing(&self, folder: Folder) -> FolderListing {
        if let Folder::Disk(path) = &folder {
            self.journal().folders.insert(path.clone());
        }
        FolderListing::of(folder)
    }

    /// Lists the folder that `path` leads to from `root`, or without one from the top of the built-in files.
    fn listing_at(&self, root: Option<&Folder>, path: &str) -> Option<FolderListing> {
        let list = || match root {
            Some(root) => root.join(path).map(|folder| self.listing(folder)),
            None => Some(FolderListing::built_in(path, self.rules)),
        };
        let Some(kept) = &self.kept_listings else { return list() };
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.entry((root.map(Folder::identity), path.into())).or_insert_with(list).clone()
    }

    /// The user's folders, in search order.
    pub(super) fn roots(&self) -> impl Iterator<Item = &Folder> {
        self.mounts.iter().filter_map(|mount| if let Mount::Folder(root) = mount { Some(root) } else { None })
    }

    /// The same data folders, over the built-in files of a version of the rules.
    pub fn with_rules(&self, rules: RulesVersion) -> Self {
        Self { rules, ..self.clone() }
    }

    pub(super) fn map_options(&self) -> MapOptions {
        MapOptions { rules: self.rules, has_effects: self.rules.ruleset().has_effects && !self.leaves_out_effects }
    }

    pub(super) fn listings(&self, folder: &str) -> impl Iterator<Item = FolderListing> {
        self.mounts.iter().filter_map(move |mount| match mount {
            Mount::Folder(root) => self.listing_at(Some(root), folder),
            Mount::BuiltIn => self.listing_at(None, folder),
        })
    }

    /// The file at `path`, which leaves out the extension.
    pub fn find(&self, path: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        let (folder, stem) = path.rsplit_once('/').unwrap_or(("", path));
        self.listings(folder).find_map(|listing| listing.with_stem(stem, extensions).map(|name| listing.read(name)))
    }

    pub fn read(&self, path: &str, extensions: &[&str]) -> Result<Asset> {
        self.find(path, extensions).ok_or_else(|| anyhow!("{path}.{}: no such file in the data", extensions[0]))?
    }

    /// Finds a file that a level names: beside the level or in the data, at the top or in `default_folder`. `path`
    /// leaves out the extension. A path that leads out of those folders counts by its last part alone.
    pub fn find_for_level(
        &self,
        level_folder: Option<&Folder>,
        path: &str,
        default_folder: &str,
        extensions: &[&str],
    ) -> Option<Result<Asset>> {
        let parts: Vec<_> = path.split(['/', '\\']).filter(|&part| part != ".").collect();
        let (stem, folders) = parts.split_last()?;
        let stays_inside = folders.iter().all(|part| !part.is_empty() && *part != ".." && !part.contains(':'));
        let own_folders = stays_inside.then(|| [folders.join("/"), format!("{default_folder}/{}", folders.join("/"))]);
        own_folders.into_iter().flatten().chain(["".into(), default_folder.into()]).find_map(|inside| {
            let beside = level_folder.and_then(|folder| self.listing_at(Some(folder), &inside));
            let mut listings = beside.into_iter().chain(self.listings(inside.trim_end_matches('/')));
            listings.find_map(|listing| listing.with_stem(stem, extensions).map(|name| listing.read(name)))
        })
    }

    /// Finds a file by its path from a folder, wherever that leads. `path` leaves out the extension.
    pub(super) fn find_from(&self, folder: &Folder, path: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        let split = path.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
        let listing = self.listing_at(Some(folder), &path[..split])?;
        listing.with_stem(&path[split..], extensions).map(|name| listing.read(name))
    }

    /// The same files, with the texts in the player's own `locales` folder.
    pub fn with_locales(self, folder: PathBuf) -> Self {
        Self { home_texts: self.texts_in(&Folder::Disk(folder)).into(), ..self }
    }

    /// The texts that the user's folders add to the game's own, each with its language's code. The last wins.
    pub fn own_texts(&self) -> Vec<OwnText> {
        let folders: Vec<_> = self.roots().filter_map(|root| root.join("locales")).collect();
        self.home_texts.iter().cloned().chain(folders.iter().rev().flat_map(|folder| self.texts_in(folder))).collect()
    }

    /// Reads a folder that has a folder for each language. A faulty line is reported, and the rest of its file is kept.
    fn texts_in(&self, locales: &Folder) -> Vec<OwnText> {
        let mut texts = Vec::new();
        let report = |error: anyhow::Error| self.journal().problems.push((&error).into());
        for code in locales.names().into_iter().filter(|name| !is_litter(name)) {
            let Some(listing) = locales.join(&code).map(|folder| self.listing(folder)) else { continue };
            for file in listing.with_extensions(&["ftl"]).filter_map(|name| listing.read(name).map_err(report).ok()) {
                file.parse(check_texts).unwrap_or_else(report);
                let text = text::decode(&file.bytes).ok();
                texts.extend(text.map(|text| (code.to_lowercase().replace('_', "-"), text.into())));
            }
        }
        texts
    }

    pub fn image(&self, path: &str) -> Result<PackedImage> {
        self.read(path, &image_file::EXTENSIONS)?.image()
    }

    /// The stems of the files with these extensions in `folder` of any mount, sorted and in lower case.
    pub fn list(&self, folder: &str, extensions: &[&str]) -> Vec<String> {
        let stems = |listing: FolderListing| {
            listing.with_extensions(extensions).map(|name| file_stem(name).to_lowercase()).collect::<Vec<_>>()
        };
        let mut stems: Vec<_> = self.listings(folder).flat_map(stems).collect();
        stems.sort_by(Ord::cmp);
        stems.dedup();
        stems
    }
}

impl FolderListing {
    pub fn on_disk(folder: PathBuf) -> Self {
        Self::of(Folder::Disk(folder))
    }

    pub fn of(folder: Folder) -> Self {
        Self { names: folder.names().into(), source: ListingSource::Folder(folder) }
    }

    fn built_in(folder: &str, rules: RulesVersion) -> Self {
        let is_versioned = folder.split('/').next().is_some_and(|top| VERSIONED_FOLDERS.contains(&top));
        let prefix = match rules.ruleset().frozen_data {
            Some(frozen) if is_versioned => format!("{frozen}/{folder}/"),
            _ if folder.is_empty() => String::new(),
            _ => format!("{folder}/"),
        };
        let inside = BUILT_IN_PATHS.iter().filter_map(|path| path.strip_prefix(&prefix));
        Self {
            names: inside.filter(|name| !name.contains('/')).map(str::to_owned).collect(),
            source: ListingSource::BuiltIn(prefix),
        }
    }

    pub fn with_extensions<'a>(&'a self, extensions: &[&str]) -> impl Iterator<Item = &'a str> {
        self.names
            .iter()
            .map(String::as_str)
            .filter(|name| extensions.iter().any(|extension| has_extension(name, extension)))
    }

    /// The name of the file with this stem, in any case. Earlier extensions are preferred.
    pub fn with_stem(&self, stem: &str, extensions: &[&str]) -> Option<&str> {
        let has_stem = |name: &&String| {
            file_stem(name).chars().flat_map(char::to_lowercase).eq(stem.chars().flat_map(char::to_lowercase))
        };
        let rank = |name: &str| extensions.iter().position(|extension| has_extension(name, extension));
        let ranked = self.names.iter().filter(has_stem).filter_map(|name| Some((rank(name)?, name.as_str())));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, name)| name)
    }

    /// `name` is one of `names`.
    pub fn read(&self, name: &str) -> Result<Asset> {
        match &self.source {
            ListingSource::Folder(folder) => folder.read(name),
            ListingSource::BuiltIn(prefix) => {
                let path = format!("{prefix}{name}");
                let bytes = built_in_file(&path).expect("it was listed");
                Ok(Asset::built_in(format!("built-in {path}"), bytes))
            }
        }
    }
}

/// A file of the binary's own, which no data folder replaces.
pub(super) fn built_in_file(path: &str) -> Option<Cow<'static, [u8]>> {
    BUILT_IN_PATHS.iter().position(|known| *known == path).map(|index| BUILT_IN_FILES[index].unpack())
}

/// The path and the content of every built-in file.
pub(super) fn built_in_files() -> impl Iterator<Item = (&'static str, impl Fn() -> Cow<'static, [u8]>)> {
    BUILT_IN_PATHS.iter().zip(BUILT_IN_FILES).map(|(path, embedded)| (*path, || embedded.unpack()))
}

fn check_texts(bytes: &[u8]) -> Result<(), FormatError> {
    let text = text::decode(bytes)?;
    match crate::i18n::first_fault_offset(&text) {
        Some(offset) => {
            Err(FormatError::at_line(text::line_at(&text, offset), "this is no message; write `name = text`"))
        }
        None => Ok(()),
    }
}

pub(super) fn file_stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn every_built_in_file_unpacks_to_its_source_and_is_deflated_only_to_save_a_tenth() {
        for (path, embedded) in BUILT_IN_PATHS.iter().zip(BUILT_IN_FILES) {
            let source = fs::read(format!("{}/data/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert!(*embedded.unpack() == source, "{path}");
            match embedded {
                EmbeddedFile::Plain(_) => assert!(source.len() < 200 || !path.starts_with("levels/"), "{path}"),
                EmbeddedFile::Deflated(bytes) | EmbeddedFile::Differences(bytes) => {
                    assert!(10 * bytes.len() < 9 * source.len(), "{path}")
                }
            }
        }
    }

    #[test]
    fn a_later_folder_wins_in_any_case_and_format_and_the_rest_is_built_in() {
        let roots = [tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap()];
        for (root, folder, name) in [(0, "textures", "3.png"), (0, "textures", "4.png"), (1, "TEXTURES", "3.BMP")] {
            fs::create_dir_all(roots[root].path().join(folder)).unwrap();
            fs::write(roots[root].path().join(folder).join(name), name).unwrap();
        }
        let vfs = Vfs::new(&roots.each_ref().map(|root| root.path().to_owned())).unwrap();
        let texture = |number| vfs.read(&format!("textures/{number}"), &image_file::EXTENSIONS).unwrap();
        assert_eq!(*texture(3).bytes, *b"3.BMP");
        assert_eq!(*texture(4).bytes, *b"4.png");
        assert_eq!(texture(5).name, "built-in textures/5.png");
    }
}
