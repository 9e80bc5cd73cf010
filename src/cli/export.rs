//! `niebla export`: writes out the built-in files, and what TrenchBroom needs.

use super::options::GlobalOptions;
use crate::content::exported_files;
use crate::files;
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write in. Files that are there already are kept
    folder: PathBuf,
}

#[derive(Default, Serialize)]
struct ExportSummary {
    written: usize,
    kept: usize,
}

pub fn run(arguments: &Arguments, options: &GlobalOptions) -> Result<()> {
    let mut summary = ExportSummary::default();
    for (name, bytes) in exported_files(options.rules) {
        let path = arguments.folder.join(name);
        if path.exists() {
            summary.kept += 1;
        } else {
            files::create_folder(files::folder_of(&path))?;
            files::write_atomically(&path, &bytes)?;
            summary.written += 1;
        }
    }
    options.print(&summary)
}

impl fmt::Display for ExportSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "wrote {} files, and kept {} that were there", self.written, self.kept)?;
        writeln!(f, "copy trenchbroom/Niebla into TrenchBroom's `games` folder, and make this folder its game path")
    }
}
