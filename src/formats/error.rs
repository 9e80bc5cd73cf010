//! What is wrong with a file's content, and where. The caller adds the file's name.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileLocation {
    /// A line number, counted from 1.
    Line(usize),
    Byte(usize),
    WholeFile,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{location}{cause}")]
pub struct FormatError {
    pub location: FileLocation,
    pub cause: String,
}

impl FormatError {
    pub fn at_line(line: usize, cause: impl Into<String>) -> Self {
        Self { location: FileLocation::Line(line), cause: cause.into() }
    }

    pub fn at_byte(offset: usize, cause: impl Into<String>) -> Self {
        Self { location: FileLocation::Byte(offset), cause: cause.into() }
    }

    pub fn whole_file(cause: impl Into<String>) -> Self {
        Self { location: FileLocation::WholeFile, cause: cause.into() }
    }
}

impl fmt::Display for FileLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FileLocation::Line(line) => write!(f, "line {line}: "),
            FileLocation::Byte(offset) => write!(f, "byte {offset}: "),
            FileLocation::WholeFile => Ok(()),
        }
    }
}
