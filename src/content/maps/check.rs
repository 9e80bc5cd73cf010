//! Finds what is wrong with a map's entities, before it is compiled.

use super::definitions::{CLASSES, ClassDefinition, ValueKind, class_definition};
use super::{ignored, values};
use crate::audio::{SONG_EXTENSIONS, SOUND_EXTENSIONS};
use crate::content::vfs::file_stem;
use crate::content::{LevelName, Vfs};
use crate::files::{Asset, Problem};
use crate::formats::FormatError;
use crate::formats::map::{Entity, Map};
use crate::formats::text::quoted;
use crate::world::is_known_class;
use std::collections::{BTreeMap, BTreeSet};

/// The spawn flags for the three difficulties and for deathmatch, which any entity may have.
const GENERAL_FLAGS: u32 = 0xF00;
/// An exit to one of these names ends the game on purpose.
const ENDINGS: [&str; 2] = ["end", "none"];
/// Beyond this many names, none is suggested for a mistyped one.
const MAX_CANDIDATES: usize = 5000;
const MAX_PROBLEMS: usize = 1000;

struct Checker<'a> {
    vfs: &'a Vfs,
    level: &'a LevelName,
    file: &'a Asset,
    /// The class of the first entity of each name.
    names: BTreeMap<&'a str, &'a str>,
    has_lightning: bool,
    found_files: BTreeSet<String>,
    problems: Vec<Problem>,
    /// For each message that may come often, its problem's index and how often it has come.
    repeats: BTreeMap<String, (usize, usize)>,
}

fn suggestion<'a>(wrong: &str, known: impl Iterator<Item = &'a str>) -> String {
    let near = known.take(MAX_CANDIDATES).filter(|name| name.len().abs_diff(wrong.len()) <= 2 && name.len() < 100);
    let distance = |name: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &wrong.to_lowercase());
    let nearest =
        near.map(|name| (distance(name), name)).filter(|&(distance, _)| distance <= 2.min(wrong.len() / 4)).min();
    nearest.map(|(_, name)| format!("; did you mean {}?", quoted(name))).unwrap_or_default()
}

pub fn problems(map: &Map, vfs: &Vfs, level: &LevelName, file: &Asset) -> Vec<Problem> {
    let all = || map.entities.iter().map(|entity| &entity.properties);
    let mut checker = Checker {
        vfs,
        level,
        file,
        names: all().rev().filter_map(|keys| Some((keys.text("targetname")?, keys.class()))).collect(),
        has_lightning: all().any(|keys| keys.class() == "event_lightning"),
        found_files: BTreeSet::new(),
        problems: Vec::new(),
        repeats: BTreeMap::new(),
    };
    for entity in &map.entities {
        if checker.problems.len() < MAX_PROBLEMS {
            checker.check_entity(entity);
        }
    }
    for &(index, count) in checker.repeats.values().filter(|(_, count)| *count > 1) {
        checker.problems[index].message += &format!(" (here and in {} more)", count - 1);
    }
    checker.problems
}

impl Checker<'_> {
    fn report(&mut self, line: usize, message: String) {
        self.problems.push(Problem::new(&self.file.name, FormatError::at_line(line, message)));
    }

    /// Reports a fault that many entities may share, at the first of them.
    fn report_once(&mut self, line: usize, message: String, is_harmless: bool) {
        let (index, count) = self.repeats.entry(message.clone()).or_insert((self.problems.len(), 0));
        *count += 1;
        if *index == self.problems.len() {
            self.problems
                .push(Problem { is_harmless, ..Problem::new(&self.file.name, FormatError::at_line(line, message)) });
        }
    }

    fn check_entity(&mut self, entity: &Entity) {
        let name = entity.properties.class();
        if let Some(reason) = ignored::reason_for_class(name) {
            return self.report_once(entity.line, format!("{} has no effect: {reason}", quoted(name)), true);
        }
        // The compiler reports an unknown class as it skips it.
        let Some(class) = class_definition(name).filter(|_| is_known_class(name) || name == "misc_model") else {
            return;
        };
        for ((key, value), &line) in entity.properties.0.iter().zip(&entity.key_lines) {
            self.check_key(name, class, (key, value.trim()), line);
        }
        let unknown_flags = entity.properties.spawn_flags() & !(class.spawn_flags | GENERAL_FLAGS);
        for flag in (0..u32::BITS).map(|bit| 1 << bit).filter(|flag| unknown_flags & flag != 0) {
            let reason = ignored::reason_for_flag(name, flag).map(|reason| format!(": {reason}")).unwrap_or_default();
            self.report_once(
                entity.line_of("spawnflags"),
                format!("spawn flag {flag} has no effect on {}{reason}", quoted(name)),
                true,
            );
        }
        let has = |key| entity.properties.text(key).is_some();
        let target_class = entity.properties.text("target").and_then(|target| self.names.get(target)).copied();
        let lack = match name {
            _ if class.has_brushes == Some(false)
                && !has("origin")
                && entity.brushes.is_empty()
                && !name.starts_with("trigger_") =>
            {
                "an `origin`"
            }
            "trigger_teleport" if !has("target") => "a `target`, which names its destination",
            "func_train" if !has("target") || target_class.is_some_and(|class| class != "path_corner") => {
                "a `target` that names a `path_corner`"
            }
            "misc_model" if !has("model") => "a `model`",
            _ => return,
        };
        self.report(entity.line, format!("this {} needs {lack}", quoted(name)));
    }

    fn check_key(&mut self, class_name: &str, class: &ClassDefinition, (key, value): (&str, &str), line: usize) {
        let is_a_note = ["classname", "mapversion", "comment", "_comment"].contains(&key)
            || key.starts_with("_tb_")
            || key.starts_with("//");
        let Some(kind) = class.value_kind(values::untranslated(key)) else {
            let is_of_another_class = || CLASSES.values().any(|class| class.value_kind(key).is_some());
            return match ignored::reason_for_key(key) {
                _ if is_a_note => {}
                Some(reason) => self.report_once(line, format!("{} has no effect: {reason}", quoted(key)), true),
                None if is_of_another_class() => {
                    self.report_once(line, format!("{} has no effect on {}", quoted(key), quoted(class_name)), true)
                }
                None => {
                    let hint = suggestion(key, class.keys.keys().copied().chain(["origin", "spawnflags"]));
                    self.report_once(
                        line,
                        format!("{} is an unknown key of {}{hint}", quoted(key), quoted(class_name)),
                        false,
                    )
                }
            };
        };
        let fault = match (key, kind) {
            _ if value.is_empty() => None,
            (_, ValueKind::Target) if self.names.contains_key(value) || value == "lightning" && self.has_lightning => {
                None
            }
            (_, ValueKind::Target) => Some(format!(
                "{} names {}, which no entity is called{}",
                quoted(key),
                quoted(value),
                suggestion(value, self.names.keys().copied())
            )),
            ("map", _) => {
                let is_there = ENDINGS.contains(&value) || self.vfs.next_level(self.level, value).is_some();
                (!is_there).then(|| {
                    format!("the exit leads to {}, and there is no such level, so the game ends there", quoted(value))
                })
            }
            ("_music", _) => {
                self.is_missing(value, &SONG_EXTENSIONS).then(|| format!("the song {} is missing", quoted(value)))
            }
            ("noise" | "_ambience" | "_ambience_indoors", _) => self
                .is_missing(value, &SOUND_EXTENSIONS)
                .then(|| format!("the sound {} is missing", quoted(&plain_name(value, &SOUND_EXTENSIONS)))),
            (_, kind) => values::fault(key, value, &kind),
        };
        if let Some(fault) = fault {
            self.report(line, fault);
        }
    }

    fn is_missing(&mut self, name: &str, extensions: &[&str]) -> bool {
        let name = plain_name(name, extensions);
        let is_there = self.found_files.contains(&name)
            || self.vfs.find_for_level(self.file.folder.as_ref(), &name, "audio", extensions).is_some();
        self.found_files.extend(is_there.then_some(name));
        !is_there
    }
}

/// A file's name in lower case, without any of these extensions.
fn plain_name(name: &str, extensions: &[&str]) -> String {
    let name = name.to_lowercase();
    if name.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&own)) { file_stem(&name).into() } else { name }
}
