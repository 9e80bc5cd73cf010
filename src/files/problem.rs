//! Something that is wrong with a file, but need not stop the game.

use crate::formats::{FileLocation, FormatError};
use serde::Serialize;
use std::fmt;

/// The fields' names are JSON keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
    /// The file only asks for something that Niebla leaves out on purpose.
    #[serde(skip)]
    pub is_harmless: bool,
}

impl Problem {
    pub fn new(file: &str, error: FormatError) -> Self {
        let (line, message) = match error.location {
            FileLocation::Line(line) => (Some(line), error.cause),
            _ => (None, error.to_string()),
        };
        Self { file: file.into(), line, message, is_harmless: false }
    }
}

/// Each error is wrapped in the name of the file that it is about.
impl From<&anyhow::Error> for Problem {
    fn from(error: &anyhow::Error) -> Self {
        let chain: Vec<_> = error.chain().collect();
        if let [.., file, cause] = chain[..]
            && let Some(cause) = cause.downcast_ref::<FormatError>()
        {
            return Self::new(&file.to_string(), cause.clone());
        }
        let text = format!("{error:#}");
        let (file, cause) = text.split_once(": ").unwrap_or(("", &text));
        Self::new(file, FormatError::whole_file(cause))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}{}", self.file, self.line.map_or(FileLocation::WholeFile, FileLocation::Line), self.message)
    }
}
