//! The text of `settings.toml` as a TOML document. Lines that are not TOML are set aside, and put back on writing.

use super::SettingKey;
use crate::files::Asset;
use crate::formats::text;
use anyhow::{Context, Result, bail};
use std::path::Path;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

/// This prefix comments out a line that is not TOML, while the rest is read or changed.
const BAD_LINE_PREFIX: &str = "#niebla-cannot-read#";
const MAX_BAD_LINES: usize = 50;
const MAX_FILE_BYTES: u64 = 1 << 20;

/// The file parsed with each line that is not TOML commented out, and those lines' numbers and text.
pub struct RecoveredToml {
    pub document: Document<String>,
    pub bad_lines: Vec<(usize, String)>,
    pub has_crlf: bool,
}

impl RecoveredToml {
    pub fn read(path: &Path) -> Result<Self> {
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

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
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
pub fn to_text(
    document: &DocumentMut,
    bad_lines: &[(usize, String)],
    changed_keys: &[SettingKey],
    has_crlf: bool,
) -> String {
    let is_replaced = |line: &str| {
        changed_keys
            .iter()
            .any(|(_, key)| line.split('=').next().is_some_and(|own| own.trim().eq_ignore_ascii_case(key)))
    };
    let restored = |line: &str| match line.strip_prefix(BAD_LINE_PREFIX) {
        Some(escaped) => bad_lines
            .iter()
            .map(|(_, text)| text.clone())
            .find(|text| text.escape_default().to_string() == escaped)
            .filter(|text| !is_replaced(text)),
        None => Some(line.to_owned()),
    };
    document.to_string().lines().filter_map(restored).map(|line| line + if has_crlf { "\r\n" } else { "\n" }).collect()
}
