//! Tests of looking messages up, and of the built-in catalogues against each other and the source.

use super::*;
use crate::testing::allocations_during;
use crate::view::FontAtlas;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Strings in the source that start as some ids do, but are none.
const NOT_IDS: [&str; 1] = ["level-hash"];

fn spanish() -> Language {
    Language::from_name("spanish").unwrap()
}

/// Each message and attribute of a language, as `id` or `id.attribute`.
fn patterns(language: Language) -> BTreeMap<String, Pattern<&'static str>> {
    let mut patterns = BTreeMap::new();
    for file in language.files() {
        let resource =
            fluent_syntax::parser::parse(file).unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.into_iter().map(|own| (format!("{id}.{}", own.id.name), own.value));
            for (id, pattern) in message.value.map(|value| (id.to_owned(), value)).into_iter().chain(attributes) {
                assert!(patterns.insert(id.clone(), pattern).is_none(), "{language:?} has `{id}` twice");
            }
        }
    }
    patterns
}

#[derive(Default)]
struct PatternContents {
    placeholders: BTreeSet<&'static str>,
    words: String,
}

impl PatternContents {
    fn from_pattern(pattern: &Pattern<&'static str>) -> Self {
        let mut contents = Self::default();
        contents.add(pattern);
        contents
    }

    fn add(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.placeholders.insert(id.name),
            InlineExpression::StringLiteral { value } => {
                self.words += &fluent_syntax::unicode::unescape_unicode_to_string(value);
            }
            _ => {}
        }
    }
}

/// Adds the text of every Rust file in a folder, less its tests.
fn add_source(folder: &Path, source: &mut String) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "testing") {
            continue;
        }
        if path.is_dir() {
            add_source(&path, source);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            *source += std::fs::read_to_string(&path).unwrap().split("mod tests {").next().unwrap();
        }
    }
}

/// The source's strings that could be ids, and those that could start one, as `"mode-"` and `"mode-{name}"` do.
fn ids_and_prefixes_in_source() -> [BTreeSet<String>; 2] {
    let mut source = String::new();
    add_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut source);
    let mut ids = BTreeSet::new();
    let mut prefixes = BTreeSet::new();
    for text in source.split('"') {
        let rest = text.trim_start_matches(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_'));
        let start = &text[..text.len() - rest.len()];
        if start.ends_with('-') && (rest.is_empty() || rest.starts_with('{')) {
            prefixes.insert(start.to_owned());
        } else if start.contains('-') && rest.is_empty() {
            ids.insert(start.to_owned());
        }
    }
    [ids, prefixes]
}

#[test]
fn each_language_has_a_folder_and_each_folder_a_language() {
    let folders: BTreeSet<_> = FILES.iter().map(|&(code, _)| code).collect();
    assert_eq!(folders, Language::all().map(Language::code).collect());
}

#[test]
fn every_language_has_the_ids_and_the_placeholders_of_english() {
    let outline = |language, other| -> BTreeSet<_> {
        patterns(language)
            .into_iter()
            // The levels hold their own Spanish.
            .filter(|(id, _)| other != spanish() || !id.starts_with("story-"))
            .map(|(id, pattern)| (id, PatternContents::from_pattern(&pattern).placeholders))
            .collect()
    };

    for language in Language::all() {
        let [own, english] = [language, Language::ENGLISH].map(|own| outline(own, language));
        let differences: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(differences.is_empty(), "{language:?}: {differences:?}");
    }
}

/// A string counts as an id if its first word is that of some message.
#[test]
fn every_id_in_the_source_has_a_message() {
    let messages = patterns(Language::ENGLISH);
    let first_word = |id: &str| id.split('-').next().unwrap().to_owned();
    let first_words: BTreeSet<_> = messages.keys().map(|id| first_word(id)).collect();
    let [ids, _] = ids_and_prefixes_in_source();
    let named = ids.iter().filter(|id| first_words.contains(&first_word(id)) && !NOT_IDS.contains(&id.as_str()));
    let (found, missing): (Vec<_>, Vec<_>) = named.partition(|id| messages.contains_key(*id));
    assert!(found.len() > 100 && missing.is_empty(), "{missing:?}");
}

#[test]
fn every_message_is_used() {
    let [ids, prefixes] = ids_and_prefixes_in_source();
    let is_used = |id: &str| ids.contains(id) || prefixes.iter().any(|prefix| id.starts_with(prefix));
    let mut unused: Vec<_> = patterns(Language::ENGLISH).into_keys().collect();
    unused.retain(|id| !is_used(id.split('.').next().unwrap()));
    assert!(unused.is_empty(), "{unused:?}");
}

/// Every text of the built-in campaign and Timeline, as its level has it in English.
fn level_texts() -> BTreeSet<String> {
    let ruleset = crate::ruleset::RulesVersion::CURRENT.ruleset();
    let mut texts = BTreeSet::new();
    for name in ruleset.timeline_levels {
        let lvl = crate::rules::timeline::tests::built_in(name).lvl;
        texts.extend(lvl.titles.get("").chain(lvl.nudges.get("")).cloned());
        texts.extend(lvl.texts.get("").map(|label| label.text.clone()));
        texts.extend(lvl.lessons.get("").map(|lesson| lesson.text.clone()));
        let counts = |code| [lvl.texts.get(code).count(), lvl.lessons.get(code).count(), lvl.nudges.get(code).count()];
        let is_translated = lvl.nudges.get("").zip(lvl.nudges.get("es")).all(|(english, spanish)| english != spanish);
        assert!(counts("") == counts("es") && is_translated, "{name}");
    }
    for name in ruleset.campaign_levels.iter().chain(&crate::ruleset::ARENAS) {
        let map = std::fs::read_to_string(format!("{}/data/levels/{name}.map", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let keys = ["message", "_story", "_ending", "_credits"].map(|key| format!("\"{key}\" \""));
        let value =
            |line: &str| keys.iter().find_map(|key| line.strip_prefix(key)?.strip_suffix('"').map(String::from));
        texts.extend(map.lines().filter_map(value));
    }
    texts
}

#[test]
fn the_story_messages_are_the_texts_of_the_built_in_levels() {
    let ids = patterns(Language::ENGLISH).into_keys().filter(|id| id.starts_with("story-"));
    let known: BTreeSet<_> = ids.map(|id| Language::ENGLISH.text(&id).to_owned()).collect();
    let wanted = level_texts();
    assert_eq!(wanted.symmetric_difference(&known).collect::<Vec<_>>(), [""; 0]);
    let german = Language::from_name("de").unwrap();
    assert_eq!(
        ["The Quay", "A maker's own words"].map(|text| german.translate(text)),
        ["Der Kai", "A maker's own words"]
    );
}

#[test]
fn a_players_own_files_add_a_language_whose_gaps_are_english() {
    replace_texts(vec![("pl".into(), "language-name = Polski\nvalue-yes = Tak\nstory-quay-title = Nabrzeże\n".into())]);
    let polish = Language::from_locale("pl_PL.UTF-8").unwrap();
    assert_eq!(
        [polish.text("value-yes"), polish.text("value-no"), polish.translate("The Quay")],
        ["Tak", "No", "Nabrzeże"]
    );
    assert_eq!(Language::all().last(), Some(polish));
    replace_texts(Vec::new());
    assert_eq!((Language::from_name("pl"), polish.text("value-yes")), (None, "Yes"));
}

#[test]
fn every_character_is_in_the_font() {
    assert!(!FontAtlas::has_glyph('Ω'));
    for language in Language::all() {
        for (id, pattern) in patterns(language) {
            let words = PatternContents::from_pattern(&pattern).words;
            let missing = words.chars().find(|&character| character != '\n' && !FontAtlas::has_glyph(character));
            assert_eq!(missing, None, "{language:?}: {id}");
            let is_in_lcd_font = id.starts_with("classic-") || id.starts_with("viewer-");
            assert!(!is_in_lcd_font || words.chars().all(|character| character <= 'ÿ'), "{language:?}: {id}");
        }
    }
}

#[test]
fn a_message_is_filled_in_without_marks_or_allocations() {
    use std::fmt::Write;
    assert_eq!(spanish().format("hud-pickup-health", &[("amount", &25)]), "+25 de vida");
    let mut text = String::with_capacity(64);
    let write = || write!(text, "{}", spanish().display("hud-counter", &[("remaining", &3)])).unwrap();
    assert_eq!(allocations_during(write), 0);
    assert_eq!(text, "Quedan: 3");
}

#[test]
fn a_number_selects_its_plural_and_other_values_print_as_given() {
    let file = "keys = { $count ->\n    [one] one key\n   *[other] { $count } keys\n} for { $agent }\n";
    let catalogue = Catalogue::parse("en", [file].into_iter());
    let filled = |count: u32| {
        let mut text = String::new();
        catalogue.message("keys").unwrap().write(&mut text, &[("count", &count), ("agent", &"007")]).unwrap();
        text
    };
    assert_eq!([1, 2].map(filled), ["one key for 007", "2 keys for 007"]);
}

#[test]
fn a_message_that_is_missing_or_faulty_is_shown_in_english() {
    let french: &Catalogue =
        Box::leak(Box::new(Catalogue::parse("fr", ["value-no = Non }\nvalue-yes = Oui\n"].into_iter())));
    let text = |id| look_up_or_fall_back(french, |catalogue| catalogue.message(id)).unwrap().text();
    assert_eq!(["value-yes", "value-no", "weapon-pistol"].map(text), ["Oui", "No", "Pistol"]);
}

#[test]
fn a_locale_gives_its_language_whatever_its_region_and_encoding() {
    for locale in ["es", "es_AR.UTF-8", "es_ES@euro", "es.UTF-8"] {
        assert_eq!(Language::from_locale(locale), Some(spanish()), "{locale}");
    }
    assert_eq!(["C", "estonian", "et_EE"].map(Language::from_locale), [None; 3]);
}
