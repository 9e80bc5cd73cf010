//! Completes the word before the console's cursor.

use super::commands::{self, Command};
use crate::app::context::AppContext;
use crate::input::{DebugView, Gift};
use crate::named::Named;
use crate::view::LineKind;

pub fn names<T: Named>() -> Vec<String> {
    T::ALL.iter().map(|value| value.name().into()).collect()
}

/// Adds what all the candidates have in common, and lists them if there are several.
pub fn complete(context: &mut AppContext) {
    let typed = context.console.before.to_lowercase();
    let (earlier, word) = typed.rsplit_once(' ').unwrap_or(("", &typed));
    let settings = |context: &mut AppContext| {
        context.settings_file.current.keys().into_iter().map(|(table, key)| format!("{table}.{key}")).collect()
    };
    let mut candidates: Vec<String> = match Command::from_name(earlier.trim()) {
        None if earlier.trim().is_empty() && word.is_empty() => names::<Command>(),
        None if earlier.trim().is_empty() => [names::<Command>(), settings(context)].concat(),
        Some(Command::Set) => settings(context),
        Some(Command::Help) => names::<Command>(),
        Some(Command::Give) => names::<Gift>(),
        Some(Command::View) => names::<DebugView>(),
        Some(Command::Map) => commands::level_names(context),
        _ => Vec::new(),
    };
    candidates.retain(|candidate| candidate.starts_with(word));
    let Some(first) = candidates.first() else { return };
    let is_shared =
        |&(offset, character): &(usize, char)| candidates.iter().all(|other| other[offset..].starts_with(character));
    let shared = first.char_indices().take_while(is_shared).skip(word.chars().count());
    shared.for_each(|(_, character)| context.console.insert(character));
    match candidates.len() {
        1 => context.console.insert(' '),
        _ => context.console.print(LineKind::Answer, &candidates.join("   ")),
    }
}
