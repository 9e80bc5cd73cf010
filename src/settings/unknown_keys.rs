//! Finds the tables and keys in `settings.toml` that no setting reads, and the names that were probably meant.

use super::SettingKey;
use super::document::key_as_spelt;
use super::file::VERSION_KEY;
use crate::formats::text::quoted;
use toml_edit::TableLike;

/// Only this much of a name is compared, so that a huge one costs no more than any other.
const MAX_COMPARED_CHARACTERS: usize = 64;

/// A table or key that has no effect.
pub struct UnknownKey {
    /// Where its name starts in the file, in bytes.
    pub offset: usize,
    pub reason: String,
}

pub fn find<'a>(root: &'a dyn TableLike, known: &'a [SettingKey]) -> impl Iterator<Item = UnknownKey> {
    root.iter().flat_map(move |(name, item)| {
        let known_table = known.iter().map(|&(table, _)| table).find(|table| table.eq_ignore_ascii_case(name));
        let mut inside = None;
        let reason = match (known_table, item.as_table_like()) {
            _ if name.eq_ignore_ascii_case(VERSION_KEY) => duplicate_reason(root, name),
            (Some(table), Some(entries)) => {
                let reason = duplicate_reason(root, name);
                inside = reason.is_none().then(|| find_in_table(table, entries, known));
                reason
            }
            (Some(table), None) => Some(format!("{} must be a table, `[{table}]`, and is passed over", quoted(name))),
            (None, Some(_)) => {
                let (table, _) =
                    known.iter().min_by_key(|(table, _)| edit_distance(name, table)).expect("there are settings");
                Some(format!("{} is not a known table, and is passed over; the nearest is `[{table}]`", quoted(name)))
            }
            (None, None) => Some(misplaced_or_misspelt_reason("", name, known)),
        };
        reason.map(|reason| unknown_key_at(root, name, reason)).into_iter().chain(inside.into_iter().flatten())
    })
}

fn find_in_table<'a>(
    table: &'a str,
    entries: &'a dyn TableLike,
    known: &'a [SettingKey],
) -> impl Iterator<Item = UnknownKey> {
    entries.iter().filter_map(move |(name, _)| {
        let is_known = known.iter().any(|&(own_table, key)| own_table == table && key.eq_ignore_ascii_case(name));
        let reason =
            if is_known { duplicate_reason(entries, name)? } else { misplaced_or_misspelt_reason(table, name, known) };
        Some(unknown_key_at(entries, name, reason))
    })
}

fn unknown_key_at(table: &dyn TableLike, name: &str, reason: String) -> UnknownKey {
    UnknownKey { offset: table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start), reason }
}

/// TOML allows names that differ only in case, but just the first of them is read.
fn duplicate_reason(table: &dyn TableLike, name: &str) -> Option<String> {
    let first = key_as_spelt(table, name);
    (first != name).then(|| format!("{} repeats {}, and is passed over", quoted(name), quoted(first)))
}

/// `table` is the one that the key is in, or empty at the top of the file.
fn misplaced_or_misspelt_reason(table: &str, name: &str, known: &[SettingKey]) -> String {
    let (known_table, key) = (known.iter().copied().chain([("", VERSION_KEY)]))
        .min_by_key(|&(known_table, key)| (edit_distance(name, key), known_table != table))
        .expect("there are settings");
    let location =
        if known_table.is_empty() { "at the top of the file".into() } else { format!("in `[{known_table}]`") };
    if key.eq_ignore_ascii_case(name) {
        format!("{} belongs {location}, and is passed over here", quoted(name))
    } else {
        format!("{} is not a known key, and is passed over; the nearest is `{key}`, {location}", quoted(name))
    }
}

fn edit_distance(name: &str, known: &str) -> usize {
    let start: String = name.chars().take(MAX_COMPARED_CHARACTERS).collect();
    strsim::osa_distance(&start.to_ascii_lowercase(), known)
}
