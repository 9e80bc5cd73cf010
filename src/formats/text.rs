//! Text files as people save them: UTF-8, UTF-16 or Latin-1, with any line ending.

use super::FormatError;
use encoding_rs::mem::decode_latin1;
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

/// DOS editors end a file with Ctrl+Z.
const DOS_END_OF_FILE: char = '\x1A';

/// Decodes a file to text whose lines end in LF or CRLF. An ordinary UTF-8 file is not copied.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark_length..];
    let text = match std::str::from_utf8(body) {
        Ok(text) if encoding == UTF_8 => text.into(),
        _ => transcode(body, encoding)?,
    };
    match text {
        Cow::Borrowed(text) if text.split('\r').skip(1).all(|after| after.starts_with('\n')) => {
            Ok(text.trim_end_matches(DOS_END_OF_FILE).into())
        }
        text => normalise_line_endings(&text),
    }
}

/// Reads UTF-16, or Latin-1 in place of UTF-8 that is not valid.
fn transcode<'a>(body: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>, FormatError> {
    // The decoder would abort if it could not allocate its result.
    try_string_with_capacity(2 * body.len())?;
    // `WINDOWS_1252` would read bytes 0x80 to 0x9F otherwise, and change the hashes of stored levels.
    Ok(if encoding == UTF_8 {
        decode_latin1(body)
    } else {
        encoding.decode_without_bom_handling(body.as_chunks::<2>().0.as_flattened()).0
    })
}

/// Copies the text, with every line ending made LF.
fn normalise_line_endings(source: &str) -> Result<Cow<'static, str>, FormatError> {
    let mut text = try_string_with_capacity(source.len())?;
    let mut last = ' ';
    for character in source.chars() {
        match (std::mem::replace(&mut last, character), character) {
            ('\r', '\n') => {}
            (_, '\r') => text.push('\n'),
            _ => text.push(character),
        }
    }
    text.truncate(text.trim_end_matches(DOS_END_OF_FILE).len());
    Ok(text.into())
}

pub(super) fn try_string_with_capacity(bytes: usize) -> Result<String, FormatError> {
    let mut text = String::new();
    text.try_reserve_exact(bytes).map_err(|_| FormatError::whole_file("there is too little memory to read it"))?;
    Ok(text)
}

/// `text` with its control characters spelt out, so that it is safe on a terminal or in the log.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

pub const MAX_NAME_CHARACTERS: usize = 16;

/// One line of at most so many characters, with nothing in it that a terminal would obey or that turns text round.
pub fn plain_line(text: &str, max_characters: usize) -> String {
    let is_plain = |character: &char| {
        !character.is_control()
            && !matches!(character, '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.trim().chars().filter(is_plain).take(max_characters).collect::<String>().trim().into()
}

/// A player's name as it is shown. It is never empty.
pub fn player_name(text: &str) -> String {
    Some(plain_line(text, MAX_NAME_CHARACTERS)).filter(|name| !name.is_empty()).unwrap_or("?".into())
}

/// A word from a file, quoted, shortened and escaped for an error message.
pub fn quoted(word: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let ellipsis = if word.chars().nth(MAX_CHARACTERS).is_some() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(&word.chars().take(MAX_CHARACTERS).collect::<String>()))
}

/// The number of the line in which a byte lies, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The lines that hold more than a `#` comment.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().enumerate().filter_map(|(index, raw)| {
        let text = raw.split('#').next().unwrap_or(raw).trim();
        (!text.is_empty()).then(|| Line { number: index + 1, raw, text, words: text.split_whitespace() })
    })
}

/// One line, read a word at a time.
pub struct Line<'a> {
    pub number: usize,
    /// The whole line, including its comment.
    pub raw: &'a str,
    pub text: &'a str,
    words: SplitWhitespace<'a>,
}

impl<'a> Line<'a> {
    pub fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at_line(self.number, cause)
    }

    pub fn starts_with_digit(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.words.next()
    }

    /// Everything after the first word, for a name that may hold spaces.
    pub fn rest(&self) -> &'a str {
        self.text.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim())
    }

    /// The next word in lower case, or an empty string at the end of the line.
    pub fn keyword(&mut self) -> String {
        const MAX_CHARACTERS: usize = 64;
        self.word().unwrap_or_default().chars().take(MAX_CHARACTERS).map(|letter| letter.to_ascii_lowercase()).collect()
    }

    pub fn number<T: Number>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, FormatError> {
        self.optional_number(what, range)?.ok_or_else(|| self.error(format!("{what} is missing")))
    }

    pub fn optional_number<T: Number>(
        &mut self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, FormatError> {
        self.word().map(|word| self.parse(word, what, range)).transpose()
    }

    pub fn parse<T: Number>(&self, word: &str, what: &str, range: RangeInclusive<T>) -> Result<T, FormatError> {
        word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let low = range.start();
            let high = range.end();
            let word = quoted(word);
            self.error(format!("{what} must be a number from {low} to {high}, not {word}"))
        })
    }

    /// Each limit is the count so far, its maximum, and the name of what is counted.
    pub fn check_limits<const N: usize>(
        &self,
        subject: &str,
        limits: [(usize, usize, &str); N],
    ) -> Result<(), FormatError> {
        match limits.into_iter().find(|(count, max, _)| count > max) {
            Some((_, max, what)) => Err(self.error(format!("{subject} has at most {max} {what}"))),
            None => Ok(()),
        }
    }

    /// Fails if words are left.
    pub fn finish(mut self) -> Result<(), FormatError> {
        match self.word() {
            Some(word) => Err(self.error(format!("{} is one word too many", quoted(word)))),
            None => Ok(()),
        }
    }
}

pub trait Number: FromStr + PartialOrd + Display {}

impl<T: FromStr + PartialOrd + Display> Number for T {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_text() {
        let files: [&[u8]; 5] = [
            b"a\xC3\xB1o\n1",
            b"\xEF\xBB\xBFa\xC3\xB1o\r\n1",
            b"a\xF1o\r1\x1A",
            b"\xFF\xFEa\0\xF1\0o\0\r\0\n\x001\0",
            b"\xFE\xFF\0a\0\xF1\0o\0\n\x001",
        ];
        for file in files {
            assert_eq!(decode(file).unwrap().lines().collect::<Vec<_>>(), ["año", "1"]);
        }
    }

    #[test]
    fn latin_1_maps_each_byte_to_the_code_point_of_its_value() {
        assert_eq!(decode(b"\x80\x9F\xA0\xFF").unwrap(), "\u{80}\u{9F}\u{A0}\u{FF}");
    }

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(quoted("\x1B[2Jñ"), "`\\u{1b}[2Jñ`");
    }

    #[test]
    fn not_a_number_is_in_no_range() {
        let error = lines("\n nan").next().unwrap().number("x", -1.0..=1.0).unwrap_err();
        assert_eq!(error.to_string(), "line 2: x must be a number from -1 to 1, not `nan`");
    }
}
