//! The languages of the game's own text, which is in the Fluent files of `data/locales/CODE/`.
//!
//! A new language takes such a folder and one line in `LANGUAGES`. A message that it lacks is shown in English.

mod catalogue;
#[cfg(test)]
mod tests;

use crate::named::Named;
use catalogue::{Catalogue, Message};
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::sync::OnceLock;

const LANGUAGES: &[Language] = &[
    Language::ENGLISH, // The fallback comes first.
    Language { code: "es", name: "spanish" },
];

/// Each built-in Fluent file: its language's code, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language's code, and the text of a Fluent file.
type OwnText = (&'static str, String);

thread_local! {
    /// The texts that a mod or a data folder brings, and what each language parses to with them.
    static OWN_TEXTS: RefCell<(Vec<OwnText>, Vec<&'static Catalogue>)> = RefCell::default();
}

/// Replaces built-in messages with those of these Fluent files, until the next call.
pub fn replace_texts(texts: Vec<OwnText>) {
    if OWN_TEXTS.with_borrow(|(known, _)| *known != texts) {
        let parse = |language: Language| {
            let own = texts.iter().filter(|(code, _)| *code == language.code).map(|(_, text)| text.as_str());
            &*Box::leak(Box::new(Catalogue::parse(language.code, language.files().map(|text| text as &str).chain(own))))
        };
        let catalogues = Language::all().filter(|_| !texts.is_empty()).map(parse).collect();
        OWN_TEXTS.set((texts, catalogues));
    }
}

/// The number of the first line of a Fluent file that does not parse.
pub fn first_faulty_line(text: &str) -> Option<usize> {
    let (_, errors) = fluent_syntax::parser::parse_runtime(text).err()?;
    let offset = errors.first()?.pos.start;
    Some(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
}

/// What is shown for an id that not even English has.
const MISSING_TEXT: &str = "???";

/// The values of a message's placeholders, by name. A value that prints as a whole number can select a plural form.
pub type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: &'static str,
    /// The language's keyword in the settings file.
    name: &'static str,
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Named for Language {
    const ALL: &'static [Self] = LANGUAGES;

    fn name(self) -> &'static str {
        self.name
    }
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", name: "english" };

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().copied()
    }

    /// The language's BCP 47 tag, such as `es`.
    pub fn code(self) -> &'static str {
        self.code
    }

    pub fn from_system_locale() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|value| !value.is_empty());
        locale.and_then(|locale| Self::from_locale(&locale)).unwrap_or_default()
    }

    /// Matches a POSIX locale, such as `es_AR.UTF-8`, with its region if possible and otherwise without.
    fn from_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-");
        let find = |code: &str| Self::all().find(|language| language.code.eq_ignore_ascii_case(code));
        find(&tag).or_else(|| find(tag.split('-').next()?))
    }

    /// A message that has no placeholders.
    pub fn text(self, id: &str) -> &'static str {
        self.find(id, |catalogue| catalogue.message(id)).map_or(MISSING_TEXT, Message::text)
    }

    /// An attribute of a message, which is another form of it. It has no placeholders.
    pub fn attribute(self, id: &str, attribute: &str) -> &'static str {
        self.find(id, |catalogue| catalogue.attribute(id, attribute)).map_or(MISSING_TEXT, Message::text)
    }

    /// A message with its placeholders filled in.
    pub fn format(self, id: &str, arguments: Arguments) -> String {
        self.display(id, arguments).to_string()
    }

    /// Like [`Self::format`], for text drawn in every frame: plain words and placeholders print without allocating.
    pub fn display<'a>(self, id: &str, arguments: Arguments<'a>) -> FilledMessage<'a> {
        FilledMessage { message: self.find(id, |catalogue| catalogue.message(id)), arguments }
    }

    fn find(
        self,
        id: &str,
        look_up: impl Fn(&'static Catalogue) -> Option<&'static Message>,
    ) -> Option<&'static Message> {
        let message = look_up_or_fall_back(self.catalogue(), look_up);
        debug_assert!(message.is_some(), "there is no message `{id}`");
        message
    }

    /// Parses the language's files, the first time that it is asked.
    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
        let index = Self::all().position(|language| language == self).expect("every language is in the list");
        let own = OWN_TEXTS.with_borrow(|(_, catalogues)| catalogues.get(index).copied());
        own.unwrap_or_else(|| CATALOGUES[index].get_or_init(|| Catalogue::parse(self.code, self.files())))
    }

    pub fn files(self) -> impl Iterator<Item = &'static str> {
        FILES.iter().filter(move |(code, _)| *code == self.code).map(|&(_, text)| text)
    }
}

fn look_up_or_fall_back(
    catalogue: &'static Catalogue,
    look_up: impl Fn(&'static Catalogue) -> Option<&'static Message>,
) -> Option<&'static Message> {
    look_up(catalogue).or_else(|| look_up(Language::ENGLISH.catalogue()))
}

/// A message with the values of its placeholders.
#[derive(Clone, Copy)]
pub struct FilledMessage<'a> {
    message: Option<&'static Message>,
    arguments: Arguments<'a>,
}

impl Display for FilledMessage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.message {
            Some(message) => message.write(f, self.arguments),
            None => f.write_str(MISSING_TEXT),
        }
    }
}
