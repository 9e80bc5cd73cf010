//! What is wrong with a file's content, and where. The caller adds the file's name.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// A line number, counted from 1.
    Line(usize),
    Byte(usize),
    WholeFile,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct FormatError {
    pub place: Place,
    pub cause: String,
}

impl FormatError {
    pub fn at_line(line: usize, cause: impl Into<String>) -> Self {
        Self { place: Place::Line(line), cause: cause.into() }
    }

    pub fn at_byte(offset: usize, cause: impl Into<String>) -> Self {
        Self { place: Place::Byte(offset), cause: cause.into() }
    }

    pub fn whole_file(cause: impl Into<String>) -> Self {
        Self { place: Place::WholeFile, cause: cause.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(line) => write!(f, "line {line}: "),
            Place::Byte(offset) => write!(f, "byte {offset}: "),
            Place::WholeFile => Ok(()),
        }
    }
}
