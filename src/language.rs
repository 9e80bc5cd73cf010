//! The languages of the game's built-in text.

use crate::named::named;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    English,
    Spanish,
}

named!(Language { English => "english", Spanish => "spanish" });

/// One text in English and in Spanish.
pub type Localised = [&'static str; 2];

impl Language {
    pub fn from_system_locale() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|value| !value.is_empty());
        if locale.is_some_and(|locale| locale.starts_with("es")) { Self::Spanish } else { Self::English }
    }

    pub fn pick<T>(self, [english, spanish]: [T; 2]) -> T {
        if self == Self::Spanish { spanish } else { english }
    }
}
