//! A mod's `mod.toml`: its title, its author and the level that it starts on.

use super::FormatError;
use super::text::{self, printable, quoted};
use toml_edit::Document;

const VERSION: i64 = 1;
const MAX_BYTES: usize = 1 << 16;
const MAX_LETTERS: usize = 80;

#[derive(Debug, Default, PartialEq)]
pub struct ModFile {
    pub title: Option<String>,
    pub author: Option<String>,
    /// The first level's name, with the line that gives it.
    pub start: Option<(String, usize)>,
    pub warnings: Vec<FormatError>,
}

pub fn parse(bytes: &[u8]) -> Result<ModFile, FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::whole_file(format!("this file has at most {MAX_BYTES} bytes")));
    }
    let text = text::decode(bytes)?;
    let line_of = |span: Option<std::ops::Range<usize>>| text::line_at(&text, span.map_or(0, |span| span.start));
    let document = Document::parse(&*text)
        .map_err(|error| FormatError::at_line(line_of(error.span()), error.message().replace('\n', "; ")))?;
    let mut file = ModFile::default();
    for (key, item) in document.iter() {
        let line = line_of(document.key(key).and_then(|key| key.span()));
        let fault = |cause: String| FormatError::at_line(line, cause);
        let words = || item.as_str().ok_or_else(|| fault(format!("{} must be a text in quotes", quoted(key))));
        let label = |text: &str| {
            Some(printable(text.trim()).chars().take(MAX_LETTERS).collect()).filter(|label: &String| !label.is_empty())
        };
        match key.to_lowercase().as_str() {
            "title" => file.title = label(words()?),
            "author" => file.author = label(words()?),
            "start" => file.start = Some((words()?.trim().into(), line)),
            "version" if item.as_integer() == Some(VERSION) => {}
            "version" if item.as_integer() > Some(VERSION) => {
                return Err(fault("this mod is for a newer Niebla".into()));
            }
            "version" => {
                file.warnings.push(fault(format!("`version` is that of this file's format, which is {VERSION}")))
            }
            _ => file
                .warnings
                .push(fault(format!("{} is not a key of a mod, which has `title`, `author` and `start`", quoted(key)))),
        }
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const EXAMPLE: &str = "version = 1\r\nTitle = \"Two\\u001b rooms\"\r\nstart = 'hall'\r\nautor = 'X'\r\n";

    #[test]
    fn keys_are_read_in_any_case_and_faults_have_their_lines() {
        let file = parse(EXAMPLE.as_bytes()).unwrap();
        assert_eq!((file.title.as_deref(), file.start), (Some("Two\\u{1b} rooms"), Some(("hall".into(), 3))));
        assert!(file.warnings[0].to_string().starts_with("line 4: `autor` is not a key"));
        assert_eq!(parse(b"\ntitle = 3").unwrap_err().to_string(), "line 2: `title` must be a text in quotes");
        assert_eq!(parse(b"version = 2").unwrap_err().to_string(), "line 1: this mod is for a newer Niebla");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_damaged_file_is_refused_or_has_a_printable_title(bytes in damaged(EXAMPLE.into())) {
            let title = parse(&bytes).ok().and_then(|file| file.title).unwrap_or_default();
            prop_assert!(!title.contains(char::is_control));
        }
    }
}
