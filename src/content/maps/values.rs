//! An entity's values as people type them.

use super::definitions::{ValueKind, class_definition};
use crate::formats::map::Entity;
use crate::formats::text::quoted;

/// The keys whose values the player reads.
const TEXT_KEYS: [&str; 4] = ["message", "_story", "_ending", "_credits"];

/// The key that a translation, such as `_message_es`, is of.
pub fn untranslated(key: &str) -> &str {
    let stem =
        key.strip_prefix('_').and_then(|key| key.rsplit_once('_')).filter(|(_, code)| (2..=5).contains(&code.len()));
    let of_stem = |(stem, _)| TEXT_KEYS.into_iter().find(|known| known.trim_start_matches('_') == stem);
    stem.and_then(of_stem).unwrap_or(key)
}

/// Reads a decimal comma as a point, and takes the escapes out of what the player is told. A `\n` stays, as a line's end.
pub fn tidy(entity: &mut Entity) {
    let class = class_definition(entity.properties.class());
    for (key, value) in &mut entity.properties.0 {
        if TEXT_KEYS.contains(&untranslated(key)) {
            *value = value.replace("\\\"", "\"").replace("\\b", "");
        } else if value.contains(',')
            && matches!(class.and_then(|class| class.value_kind(key)), Some(ValueKind::Numbers(_)))
        {
            let with_point = |word: &str| match word.split_once(',') {
                Some((whole, part)) if !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()) => {
                    format!("{whole}.{part}")
                }
                _ => word.into(),
            };
            *value = value.split_whitespace().map(with_point).collect::<Vec<_>>().join(" ");
        }
    }
}

/// What is wrong with a value, if anything is. An empty one counts as left out.
pub fn fault(key: &str, value: &str, kind: &ValueKind) -> Option<String> {
    let words = || value.split_whitespace();
    let wanted = match *kind {
        _ if value.is_empty() => return None,
        ValueKind::Numbers([fewest, most]) => {
            let are_numbers = words().all(|word| word.parse().is_ok_and(|number: f64| number.abs() <= 1e6));
            // A fog's or a scale's numbers come in threes, after any first one.
            if are_numbers && (fewest..=most).contains(&words().count()) && !(most > 2 && words().count() == 2) {
                return None;
            }
            match [fewest, most] {
                [1, 1] => "a number".into(),
                [1, most] => format!("a number, or {} numbers", most.min(4)),
                [fewest, _] => format!("{fewest} numbers with spaces between"),
            }
        }
        ValueKind::Choice(ref choices) if !choices.iter().any(|choice| choice.eq_ignore_ascii_case(value)) => {
            format!("one of {}", choices.join(", "))
        }
        _ => return None,
    };
    Some(format!("{} must be {wanted}, not {}", quoted(key), quoted(value)))
}
