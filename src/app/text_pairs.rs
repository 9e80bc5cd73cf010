//! The app's texts that are not in the catalogues, as pairs.

use crate::i18n::Language;

/// One text in English and in Spanish.
pub type Localised = [&'static str; 2];

impl Language {
    pub(super) fn pick<T>(self, [english, spanish]: [T; 2]) -> T {
        if self.code() == "es" { spanish } else { english }
    }
}

/// A message in English and in Spanish.
pub fn pair(id: &str) -> Localised {
    pair_languages().map(|language| language.text(id))
}

pub fn pair_languages() -> [Language; 2] {
    ["en", "es"].map(|code| Language::all().find(|language| language.code() == code).unwrap_or_default())
}
