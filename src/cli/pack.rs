//! `niebla pack`: checks a mod's folder, and makes it one zip file.

use super::CommandContext;
use super::check::{Findings, levels_of};
use crate::content::Mod;
use crate::files::{self, MAX_ARCHIVE_BYTES, MAX_ARCHIVE_FILES, PendingFile, is_litter, short_io_error};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{fmt, io};
use zip::write::SimpleFileOptions;

#[derive(clap::Args)]
pub struct Arguments {
    /// The mod's folder
    folder: PathBuf,
    /// Where the zip goes
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,
    /// Write the zip even though the check finds problems
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct PackSummary {
    #[serde(flatten)]
    findings: Findings,
    files: usize,
    /// The zip's size. Null if it was not written.
    bytes: Option<usize>,
}

/// Each file's name in the zip, and its path.
type FileList = Vec<(String, PathBuf)>;

pub fn run(Arguments { folder, out, force }: &Arguments, context: &CommandContext) -> Result<()> {
    ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
    ensure!(Mod::is_at(out) && !out.is_dir(), "{}: a mod's file must be called NAME.zip", out.display());
    let mut list = FileList::new();
    gather(folder, "", &mut list).context(folder.display().to_string())?;
    let size: u64 = list.iter().filter_map(|(_, path)| path.metadata().ok()).map(|file| file.len()).sum();
    ensure!(size <= MAX_ARCHIVE_BYTES, "{}: a mod holds at most {} MiB", folder.display(), MAX_ARCHIVE_BYTES >> 20);
    let output = PendingFile::new(out)?;
    let draft = tempfile::NamedTempFile::new_in(files::or_current_folder(files::folder_of(out)))
        .map_err(|error| files::write_error(out, error))?;
    write_zip(&list, draft.as_file(), out)?;
    // The zip is checked and not the folder, so that a file which lies outside the mod is missed here too.
    let own = Mod::open_packed(draft.path(), folder)?;
    let findings = Findings::of(Ok(levels_of(&own)), context);
    let is_fit = *force || findings.problems.iter().all(|problem| problem.is_harmless);
    let mut summary = PackSummary { findings, files: list.len(), bytes: None };
    if is_fit {
        let bytes = fs::read(draft.path()).map_err(|error| files::write_error(out, error))?;
        output.finish(&bytes)?;
        summary.bytes = Some(bytes.len());
    }
    context.options.print(&summary)?;
    ensure!(is_fit, "{}: the mod has problems, so nothing was written; `--force` packs it as it is", folder.display());
    Ok(())
}

/// Leaves out litter, and other zips, of which one may be an earlier result.
fn gather(folder: &Path, prefix: &str, list: &mut FileList) -> Result<()> {
    for name in files::list_folder(folder).into_iter().filter(|name| !is_litter(name)) {
        let path = folder.join(&name);
        let name = format!("{prefix}{name}");
        if path.is_dir() {
            let leads_back = || Some(folder.canonicalize().ok()?.starts_with(path.canonicalize().ok()?));
            ensure!(leads_back() != Some(true), "{name} is a link to a folder that it lies in");
            gather(&path, &format!("{name}/"), list)?;
        } else if path.is_file() && !Mod::is_at(&path) {
            ensure!(list.len() < MAX_ARCHIVE_FILES, "a mod holds at most {MAX_ARCHIVE_FILES} files");
            list.push((name, path));
        }
    }
    Ok(())
}

fn write_zip(list: &FileList, file: &File, out: &Path) -> Result<()> {
    let write_error = |error: zip::result::ZipError| files::write_error(out, error.into());
    let mut zip = zip::ZipWriter::new(file);
    for (name, path) in list {
        let mut file = File::open(path).map_err(short_io_error).context(path.display().to_string())?;
        zip.start_file(name, SimpleFileOptions::default()).map_err(write_error)?;
        io::copy(&mut file, &mut zip).map_err(|error| files::write_error(out, error))?;
    }
    zip.finish().map(drop).map_err(write_error)
}

impl fmt::Display for PackSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.findings)?;
        self.bytes.map_or(Ok(()), |bytes| writeln!(f, "packed {} files in {bytes} bytes", self.files))
    }
}
