//! The virtual file system: the user's data folders, laid over the built-in files.

use crate::files::{self, Asset};
use crate::formats::{PackedImage, image_file};
use crate::ruleset::RulesVersion;
use crate::world::MapOptions;
use anyhow::{Result, anyhow, bail};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// Each released version of the rules has its own copy of these built-in folders.
const VERSIONED_FOLDERS: [&str; 2] = ["levels", "demos"];

static BUILT_IN_FILES: &[(&str, EmbeddedFile)] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// A file as the build script leaves it: deflated, if that saves over a tenth.
enum EmbeddedFile {
    Plain(&'static [u8]),
    Deflated(&'static [u8]),
}

impl EmbeddedFile {
    fn unpack(&self) -> Cow<'static, [u8]> {
        match *self {
            Self::Plain(bytes) => bytes.into(),
            Self::Deflated(bytes) => fdeflate::decompress_to_vec(bytes).expect("the build deflated it").into(),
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
}

#[derive(Clone)]
pub(super) enum Mount {
    Folder(PathBuf),
    BuiltIn,
}

/// One mount's files in one folder.
pub(super) struct FolderListing {
    source: ListingSource,
    pub names: Vec<String>,
}

enum ListingSource {
    Disk(PathBuf),
    BuiltIn(String),
}

impl Vfs {
    /// A later folder replaces an earlier one's files.
    pub fn new(folders: &[PathBuf]) -> Result<Self> {
        if let Some(missing) = folders.iter().find(|folder| !folder.is_dir()) {
            bail!("{}: there is no such data folder", missing.display());
        }
        let layers = folders.iter().rev().cloned().map(Mount::Folder).chain([Mount::BuiltIn]).collect();
        Ok(Self { rules: RulesVersion::CURRENT, leaves_out_effects: false, mounts: layers })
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
            Mount::Folder(root) => files::resolve_path(root, folder).map(FolderListing::on_disk),
            Mount::BuiltIn => Some(FolderListing::built_in(folder, self.rules)),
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
        level_file: Option<&Path>,
        path: &str,
        default_folder: &str,
        extensions: &[&str],
    ) -> Option<Result<Asset>> {
        let parts: Vec<_> = path.split(['/', '\\']).filter(|&part| part != ".").collect();
        let (stem, folders) = parts.split_last()?;
        let stays_inside = folders.iter().all(|part| !part.is_empty() && *part != ".." && !part.contains(':'));
        let own_folders = stays_inside.then(|| [folders.join("/"), format!("{default_folder}/{}", folders.join("/"))]);
        own_folders.into_iter().flatten().chain(["".into(), default_folder.into()]).find_map(|inside| {
            let beside = level_file.and_then(|path| files::resolve_path(files::folder_of(path), &inside));
            let mut listings =
                beside.map(FolderListing::on_disk).into_iter().chain(self.listings(inside.trim_end_matches('/')));
            listings.find_map(|listing| listing.with_stem(stem, extensions).map(|name| listing.read(name)))
        })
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
        let mut names = files::list_folder(&folder);
        // Archives made on a Mac hold a hidden twin of each file.
        names.retain(|name| !name.starts_with('.'));
        Self { names, source: ListingSource::Disk(folder) }
    }

    fn built_in(folder: &str, rules: RulesVersion) -> Self {
        let is_versioned = folder.split('/').next().is_some_and(|top| VERSIONED_FOLDERS.contains(&top));
        let prefix = match rules.ruleset().frozen_data {
            Some(frozen) if is_versioned => format!("{frozen}/{folder}/"),
            _ if folder.is_empty() => String::new(),
            _ => format!("{folder}/"),
        };
        let inside = BUILT_IN_FILES.iter().filter_map(|(path, _)| path.strip_prefix(&prefix));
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
        let stem = stem.to_lowercase();
        extensions.iter().find_map(|extension| {
            self.with_extensions(&[extension]).find(|name| file_stem(name).to_lowercase() == stem)
        })
    }

    /// `name` is one of `names`.
    pub fn read(&self, name: &str) -> Result<Asset> {
        match &self.source {
            ListingSource::Disk(folder) => Asset::read(&folder.join(name)),
            ListingSource::BuiltIn(prefix) => {
                let path = format!("{prefix}{name}");
                let bytes = built_in_file(&path).expect("it was listed");
                Ok(Asset { name: format!("built-in {path}"), path: None, bytes })
            }
        }
    }
}

/// A file of the binary's own, which no data folder replaces.
pub(super) fn built_in_file(path: &str) -> Option<Cow<'static, [u8]>> {
    BUILT_IN_FILES.iter().find(|(known, _)| *known == path).map(|(_, embedded)| embedded.unpack())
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
        for (path, embedded) in BUILT_IN_FILES {
            let source = fs::read(format!("{}/data/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert!(*embedded.unpack() == source, "{path}");
            match embedded {
                EmbeddedFile::Plain(_) => assert!(source.len() < 200 || !path.starts_with("levels/"), "{path}"),
                EmbeddedFile::Deflated(bytes) => assert!(10 * bytes.len() < 9 * source.len(), "{path}"),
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
