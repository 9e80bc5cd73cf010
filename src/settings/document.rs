//! The text of `settings.toml` as a TOML document. Lines that are not TOML are set aside, and put back on writing.

use super::SettingKey;
use crate::files::Asset;
use crate::formats::text::{self, line_at};
use anyhow::{Context, Result, bail};
use std::path::Path;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

/// A comment of this prefix and an index stands in for a line that is not TOML, while the rest is read or changed.
const BAD_LINE_PREFIX: &str = "#niebla-cannot-read#";
const MAX_BAD_LINES: usize = 50;
const MAX_FILE_BYTES: u64 = 1 << 20;

/// The file parsed with each line that is not TOML commented out, and those lines.
pub struct RecoveredToml {
    pub document: Document<String>,
    pub bad_lines: Vec<BadLine>,
    pub has_crlf: bool,
}

pub struct BadLine {
    pub number: usize,
    pub text: String,
    /// The name in the last heading above it.
    table: Option<String>,
}

impl BadLine {
    fn new(file: &str, number: usize) -> Self {
        let heading = |line: &str| Some(line.trim().strip_prefix('[')?.split_once(']')?.0.trim().to_owned());
        let text = file.lines().nth(number - 1).unwrap_or_default().to_owned();
        Self { number, text, table: file.lines().take(number - 1).filter_map(heading).last() }
    }

    fn tries_to_set(&self, (table, key): SettingKey) -> bool {
        self.table.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(table))
            && self.text.split('=').next().is_some_and(|own| own.trim().eq_ignore_ascii_case(key))
    }
}

impl RecoveredToml {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = if path.exists() { Asset::read_at_most(path, MAX_FILE_BYTES)?.bytes } else { Default::default() };
        let text = text::decode(&bytes).with_context(|| path.display().to_string())?;
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        let mut bad_lines = Vec::<BadLine>::new();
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
            if bad_lines.iter().any(|line| line.number == culprit + 1) {
                break;
            }
            lines[culprit] = format!("{BAD_LINE_PREFIX}{}", bad_lines.len());
            bad_lines.push(BadLine::new(&text, culprit + 1));
        }
        bail!("{}: line {}: this and many more lines are not TOML", path.display(), bad_lines[0].number)
    }
}

/// The key as the table spells it, since names match in any letter case.
pub fn key_as_spelt<'a>(table: &'a dyn TableLike, key: &'a str) -> &'a str {
    table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).unwrap_or(key)
}

pub fn find(root: &dyn TableLike, (table, key): SettingKey) -> Option<&Item> {
    let table = root.get(key_as_spelt(root, table))?.as_table_like()?;
    table.get(key_as_spelt(table, key))
}

/// Sets a value, and keeps the spelling of its key and the comment beside it.
pub fn set(document: &mut DocumentMut, (table, key): SettingKey, value: &Value) -> Result<()> {
    let table = key_as_spelt(document.as_table(), table).to_owned();
    let Some(entries) = document.entry(&table).or_insert(toml_edit::table()).as_table_like_mut() else {
        bail!("`{table}` is not a table, so `{key}` cannot be kept")
    };
    let key = key_as_spelt(entries, key).to_owned();
    let item = entries.entry(&key).or_insert(Item::None);
    let decor = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *item = Item::Value(value.clone());
    if let Some(value) = item.as_value_mut() {
        *value.decor_mut() = decor;
    }
    Ok(())
}

/// The document's text with its bad lines back in place, but for those that tried to set one of `changed_keys`.
pub fn to_text(document: &DocumentMut, bad_lines: &[BadLine], changed_keys: &[SettingKey], has_crlf: bool) -> String {
    let restored = |line: &str| match line
        .strip_prefix(BAD_LINE_PREFIX)
        .and_then(|index| bad_lines.get(index.parse::<usize>().ok()?))
    {
        Some(bad) => (!changed_keys.iter().any(|&key| bad.tries_to_set(key))).then(|| bad.text.clone()),
        None => Some(line.to_owned()),
    };
    document.to_string().lines().filter_map(restored).map(|line| line + if has_crlf { "\r\n" } else { "\n" }).collect()
}
