//! Prints the licences of other people's work that the packages' binary holds, for the target triple that is its
//! argument. It needs no crate, so that `rustc` alone can build it.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Works that lie inside a crate under a licence of their own: their name, the crate, and the licence's path.
const BUNDLED_WORKS: [(&str, &str, &str); 2] = [
    ("SDL 2", "sdl2-sys", "SDL/LICENSE.txt"),
    ("DejaVu Serif Condensed Bold", "dejavu", "assets/dejavu-fonts-ttf-2.37/LICENSE"),
];

/// Each distinct text, keyed by its words, with the works that it covers.
#[derive(Default)]
struct LicenceTexts(BTreeMap<String, (Vec<String>, String)>);

impl LicenceTexts {
    fn add(&mut self, work: &str, file: &Path) -> Result<()> {
        let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        self.0.entry(text.split_whitespace().collect()).or_insert((Vec::new(), text)).0.push(work.into());
        Ok(())
    }
}

fn main() -> Result<()> {
    let triple = std::env::args().nth(1).ok_or("usage: notices TARGET-TRIPLE")?;
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {triple}"))?;
    let manifests = metadata.split(r#""manifest_path":""#).skip(1).filter_map(|rest| rest.split('"').next());
    let folders: Vec<_> = manifests.filter_map(|manifest| Path::new(manifest).parent()).collect();
    let find_folder = |start: &str| {
        let matches = |folder: &&Path| folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start));
        folders.iter().copied().find(matches).ok_or_else(|| format!("Cargo lists no {start}"))
    };

    println!("Niebla's binary holds SDL 2, letters drawn from a DejaVu font, Rust's standard library (MIT OR");
    println!("Apache-2.0) and the crates below. Each crate's source is at https://crates.io/crates/NAME.\n");
    let mut texts = LicenceTexts::default();
    for (work, host_crate, licence) in BUNDLED_WORKS {
        texts.add(work, &find_folder(host_crate)?.join(licence))?;
    }
    let tree = cargo(&format!(
        "tree --target {triple} --edges normal,no-proc-macro --prefix none --no-dedupe --format {{p}}:{{l}}"
    ))?;
    for line in tree.lines().skip(1).collect::<BTreeSet<_>>() {
        let (work, licence) = line.rsplit_once(':').ok_or("Cargo's tree has changed its form")?;
        let folder = find_folder(&work.replacen(" v", "-", 1))?;
        let mut has_text = false;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if ["licen", "copying", "copyright", "notice"].iter().any(|start| name.starts_with(start)) {
                texts.add(work, &entry.path())?;
                has_text = true;
            }
        }
        if has_text {
            println!("{work}: {licence}");
        } else {
            println!("{work}: {licence}, by {}; the crate has no copy of that text", authors(folder)?);
        }
    }
    for (works, text) in texts.0.values() {
        println!("\n{}\n{}\n\n{}", "=".repeat(80), works.join("\n"), text.trim_end());
    }
    Ok(())
}

fn authors(folder: &Path) -> Result<String> {
    let manifest = fs::read_to_string(folder.join("Cargo.toml"))?;
    let list = manifest.split_once("\nauthors = [").and_then(|(_, rest)| rest.split_once(']'));
    let (list, _) = list.ok_or_else(|| format!("{} has neither a licence text nor authors", folder.display()))?;
    Ok(list.split('"').skip(1).step_by(2).collect::<Vec<_>>().join(", "))
}

fn cargo(arguments: &str) -> Result<String> {
    let mut command = Command::new("cargo");
    command.args(arguments.split(' ')).args(["--locked", "--features", "bundled-sdl"]).stderr(Stdio::inherit());
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("cargo {arguments} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
