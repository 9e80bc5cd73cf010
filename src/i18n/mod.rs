//! The languages of the game's own text, which is in the Fluent files of `data/locales/CODE/`.
//!
//! A message that a language lacks is shown in English. A player's own folder can add a language.

mod catalogue;
#[cfg(test)]
mod tests;

use catalogue::{Catalogue, Message};
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::sync::OnceLock;

/// Each built-in language's code, and its keyword in the settings file. The fallback comes first.
const BUILT_IN: [(&str, &str); 7] = [
    ("en", "english"),
    ("es", "spanish"),
    ("ca", "catalan"),
    ("pt", "portuguese"),
    ("fr", "french"),
    ("de", "german"),
    ("ru", "russian"),
];

/// Each built-in Fluent file: its language's code, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language's code, and the text of a Fluent file.
pub type OwnText = (String, String);
type OwnCatalogue = (Language, &'static Catalogue);

thread_local! {
    /// The texts that a mod or a player's folder brings, and each language that they add or change.
    static OWN_TEXTS: RefCell<(Vec<OwnText>, Vec<OwnCatalogue>)> = RefCell::default();
}

/// Adds the messages of these Fluent files, in place of any built-in ones, until the next call.
pub fn replace_texts(texts: Vec<OwnText>) {
    if OWN_TEXTS.with_borrow(|(known, _)| *known == texts) {
        return;
    }
    let mut codes: Vec<_> = texts.iter().map(|(code, _)| code).collect();
    codes.sort_by(Ord::cmp);
    codes.dedup();
    let parse = |code: &String| {
        let language = Language { code: code.clone().leak() };
        let own = texts.iter().filter(|(own, _)| own == code).map(|(_, text)| text.as_str());
        let catalogue = Catalogue::parse(code, language.files().map(|text| text as &str).chain(own));
        (language, &*Box::leak(Box::new(catalogue)))
    };
    let catalogues = codes.into_iter().map(parse).collect();
    OWN_TEXTS.set((texts, catalogues));
}

/// The byte at which a Fluent file first fails to parse.
pub fn first_fault_offset(text: &str) -> Option<usize> {
    let (_, errors) = fluent_syntax::parser::parse_runtime(text).err()?;
    Some(errors.first()?.pos.start)
}

/// What is shown for an id that not even English has.
const MISSING_TEXT: &str = "???";

/// The values of a message's placeholders, by name. A value that prints as a whole number can select a plural form.
pub type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: &'static str,
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en" };

    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.into_iter().map(|(code, _)| Self { code })
    }

    /// The built-in languages, and then those that the player has added.
    pub fn all() -> impl Iterator<Item = Self> {
        let own: Vec<_> = OWN_TEXTS.with_borrow(|(_, own)| own.iter().map(|&(language, _)| language).collect());
        Self::built_in().chain(own.into_iter().filter(|&own| Self::built_in().all(|known| known != own)))
    }

    /// The language's BCP 47 tag, such as `es`.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// The language's keyword in the settings file.
    pub fn name(self) -> &'static str {
        BUILT_IN.iter().find(|(code, _)| *code == self.code).map_or(self.code, |(_, name)| name)
    }

    /// Finds a language by its keyword or its code.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|language| language.name().eq_ignore_ascii_case(name)).or_else(|| Self::from_locale(name))
    }

    pub fn from_system_locale() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::from_locale(&locale)).unwrap_or_default()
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

    /// The translation of a level's own text, if the `story-` messages have one. Otherwise the text itself.
    pub fn translate(self, text: &str) -> &str {
        let id = (self != Self::ENGLISH).then(|| Self::ENGLISH.catalogue().story_id(text)).flatten();
        id.and_then(|id| self.catalogue().message(id)).map_or(text, |message| message.text())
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
        static CATALOGUES: [OnceLock<Catalogue>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        let own = OWN_TEXTS.with_borrow(|(_, own)| own.iter().find(|(language, _)| *language == self).map(|own| own.1));
        own.unwrap_or_else(|| {
            // A language that came with a mod is English once the mod has gone.
            let (index, language) = Self::built_in().enumerate().find(|&(_, known)| known == self).unwrap_or_default();
            CATALOGUES[index].get_or_init(|| Catalogue::parse(language.code, language.files()))
        })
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
