//! Reads and writes `settings.toml`. Only what the player changes is written, into the text as it then stands, so that
//! comments, unknown keys and even faulty lines survive.

use super::{SettingEntry, SettingKey, Settings};
use crate::files::{self, Asset};
use crate::formats::text::{self, quoted};
use crate::sorting::Arrange;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use toml_edit::{Document, DocumentMut, Item, TableLike};

const VERSION: i64 = 1;
/// This prefix comments out a line that is not TOML, while the rest is read or changed.
const BAD_LINE_PREFIX: &str = "#niebla-cannot-read#";
const MAX_BAD_LINES: usize = 50;
const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct SettingsFile {
    /// The settings for this run: the file's, overridden by the command line's.
    pub current: Settings,
    path: PathBuf,
}

/// The file parsed with each line that is not TOML commented out, and those lines' numbers and text.
struct RecoveredToml {
    document: Document<String>,
    bad_lines: Vec<(usize, String)>,
    has_crlf: bool,
}

impl RecoveredToml {
    fn read(path: &Path) -> Result<Self> {
        let bytes = if path.exists() { Asset::read_at_most(path, MAX_FILE_BYTES)?.bytes } else { Default::default() };
        let text = text::decode(&bytes).with_context(|| path.display().to_string())?;
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        let mut bad_lines = Vec::new();
        while bad_lines.len() < MAX_BAD_LINES {
            let whole: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
            let error = match Document::parse(whole.clone()) {
                Ok(document) => return Ok(Self { document, bad_lines, has_crlf: bytes.contains(&b'\r') }),
                Err(error) => error,
            };
            // What is left open, such as a list, is noticed only on a later line.
            let noticed = line_at(&whole, error.span().map_or(0, |span| span.start)).min(lines.len());
            let is_valid = |count: &usize| Document::parse(lines[..*count].join("\n")).is_ok();
            let culprit = (noticed.saturating_sub(20)..noticed).rfind(is_valid).unwrap_or(noticed.saturating_sub(1));
            if bad_lines.iter().any(|&(line, _)| line == culprit + 1) {
                break;
            }
            lines[culprit] = format!("{BAD_LINE_PREFIX}{}", lines[culprit].escape_default());
            bad_lines.push((culprit + 1, text.lines().nth(culprit).unwrap_or_default().to_owned()));
        }
        bail!("{}: line {}: this and many more lines are not TOML", path.display(), bad_lines[0].0)
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn key_as_spelt<'a>(table: &'a dyn TableLike, key: &'a str) -> &'a str {
    table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).unwrap_or(key)
}

fn find(root: &dyn TableLike, (table, key): SettingKey) -> Option<&Item> {
    let table = root.get(key_as_spelt(root, table))?.as_table_like()?;
    table.get(key_as_spelt(table, key))
}

impl SettingsFile {
    /// Also returns a warning for each fault in the file.
    pub fn read(path: PathBuf) -> (Self, Vec<String>) {
        let mut current = Settings::default();
        let warnings = match RecoveredToml::read(&path) {
            Err(error) => vec![format!("{error:#}; the default settings are used")],
            Ok(RecoveredToml { document, bad_lines: faults, .. }) => {
                let not_toml = |(line, text): (usize, String)| {
                    (line, format!("{} is not valid TOML, and is passed over", quoted(text.trim())))
                };
                let mut faults: Vec<_> = faults.into_iter().map(not_toml).collect();
                for SettingEntry { key, value, .. } in current.entries() {
                    let Some(item) = find(document.as_table(), key) else { continue };
                    if let Err(wanted) = item.as_value().map_or(Err("a value".into()), |toml| value.set_from_toml(toml))
                    {
                        let line = line_at(document.raw(), item.span().map_or(0, |span| span.start));
                        faults.push((
                            line,
                            format!("`{}` must be {wanted}; it is {} for this run", key.1, value.to_toml()),
                        ));
                    }
                }
                faults.arrange_by(Ord::cmp);
                faults.into_iter().map(|(line, fault)| format!("{}: line {line}: {fault}", path.display())).collect()
            }
        };
        (Self { current, path }, warnings)
    }

    /// Writes each setting that differs from how it was `before`. A new file lists the rest too, at their defaults.
    pub fn save_changes_since(&mut self, mut before: Settings) -> Result<()> {
        let values = |settings: &mut Settings| {
            settings.entries().iter().map(|entry| (entry.key, entry.value.to_toml())).collect::<Vec<_>>()
        };
        let pairs = values(&mut self.current).into_iter().zip(values(&mut before));
        let changes: Vec<_> = pairs
            .filter(|((_, current), (_, previous))| current.to_string() != previous.to_string())
            .map(|(current, _)| current)
            .collect();
        if changes.is_empty() {
            return Ok(());
        }
        let RecoveredToml { document, bad_lines, has_crlf } = RecoveredToml::read(&self.path)?;
        let defaults = if document.raw().is_empty() { values(&mut Settings::default()) } else { Vec::new() };
        let mut document: DocumentMut = document.into_mut();
        if !defaults.is_empty() {
            document["version"] = toml_edit::value(VERSION);
        }
        for ((table, key), value) in defaults.iter().chain(&changes) {
            let table = key_as_spelt(document.as_table(), table).to_owned();
            let Some(entries) = document.entry(&table).or_insert(toml_edit::table()).as_table_like_mut() else {
                bail!("{}: `{table}` is not a table, so `{key}` cannot be kept", self.path.display())
            };
            let key = key_as_spelt(entries, key).to_owned();
            let item = entries.entry(&key).or_insert(Item::None);
            let decor = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = Item::Value(value.clone());
            item.as_value_mut().into_iter().for_each(|value| *value.decor_mut() = decor.clone());
        }
        let is_replaced = |line: &str| {
            changes
                .iter()
                .any(|((_, key), _)| line.split('=').next().is_some_and(|own| own.trim().eq_ignore_ascii_case(key)))
        };
        let restored = |line: &str| match line.strip_prefix(BAD_LINE_PREFIX) {
            Some(escaped) => bad_lines
                .iter()
                .map(|(_, text)| text.clone())
                .find(|text| text.escape_default().to_string() == escaped)
                .filter(|text| !is_replaced(text)),
            None => Some(line.to_owned()),
        };
        let text: String = document
            .to_string()
            .lines()
            .filter_map(restored)
            .map(|line| line + if has_crlf { "\r\n" } else { "\n" })
            .collect();
        files::create_folder(files::or_current_folder(files::folder_of(&self.path)))?;
        files::write_atomically(&self.path, text.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::TextureFilter;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const EDITED: &str = "# mine\r\nfuture = 3\r\n[Picture]\r\nFOV = 1.2 # wide\r\nbrightness = 900\r\nfilter = linear\r\nfog = \"OFF\"\r\n\
        [keys]\r\njump = [\"KeyZ\",\r\nmap = \"KeyM\"\r\n";

    fn read(bytes: &[u8]) -> (SettingsFile, Vec<String>, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), bytes).unwrap();
        let (file, warnings) = SettingsFile::read(folder.path().join("settings.toml"));
        (file, warnings, folder)
    }

    fn change(file: &mut SettingsFile, change: impl FnOnce(&mut Settings)) -> Result<String> {
        let before = file.current.clone();
        change(&mut file.current);
        file.save_changes_since(before)?;
        Ok(String::from_utf8_lossy(&std::fs::read(&file.path)?).into())
    }

    #[test]
    fn each_bad_value_is_named_with_its_line_and_the_rest_is_read() {
        let (SettingsFile { current, .. }, warnings, _folder) = read(EDITED.as_bytes());
        let faults: Vec<_> = warnings.iter().map(|warning| warning.split_once("settings.toml: ").unwrap().1).collect();
        let expected = [
            "line 5: `brightness` must be a number from 70 to 200; it is 100 for this run",
            "line 6: `filter = linear` is not valid TOML, and is passed over",
            "line 9: `jump = [\"KeyZ\",` is not valid TOML, and is passed over",
        ];
        assert_eq!(faults, expected);
        assert_eq!(
            (current.fov.value, current.brightness.value, current.fog),
            (1.2, 100.0, crate::settings::FogChoice::Off)
        );
        assert_eq!(current.bindings.buttons_for(crate::input::InputCommand::Automap)[0].name(), "KeyM");
    }

    #[test]
    fn a_change_touches_its_own_line_alone_and_a_flag_none() {
        let (mut file, _, _folder) = read(EDITED.as_bytes());
        file.current.display.fullscreen = true;
        assert_eq!(change(&mut file, |current| current.fov.value = 1.3).unwrap(), EDITED.replace("1.2", "1.3"));
        let text = change(&mut file, |current| current.filter = TextureFilter::Linear).unwrap();
        assert!(text.contains("filter = \"linear\"") && !text.contains("filter = linear"), "{text}");
    }

    #[test]
    fn every_setting_comes_back_as_it_was_left() {
        let (mut file, _, _folder) = read(b"");
        change(&mut file, |current| current.entries().iter_mut().for_each(|entry| entry.value.step(-1))).unwrap();
        let (mut again, warnings) = SettingsFile::read(file.path.clone());
        let shown = |settings: &mut Settings| {
            settings.entries().iter().map(|entry| entry.value.to_toml().to_string()).collect::<Vec<_>>()
        };
        assert_eq!((shown(&mut again.current), warnings), (shown(&mut file.current), Vec::new()));
        assert_ne!(again.current, Settings::default());
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_damaged_file_is_read_and_then_takes_a_change_or_is_left_alone(bytes in damaged(EDITED.into())) {
            let (mut file, _, _folder) = read(&bytes);
            match change(&mut file, |current| current.music_volume.value = 30.0) {
                Ok(_) => prop_assert_eq!(SettingsFile::read(file.path).0.current.music_volume.value, 30.0),
                Err(_) => prop_assert_eq!(std::fs::read(file.path).unwrap(), bytes),
            }
        }
    }
}
