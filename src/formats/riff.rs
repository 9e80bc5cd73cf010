//! The RIFF container, which wraps some MIDI files and every WAV file and SoundFont.

use super::FormatError;
use super::binary::u32_at;

pub(crate) type Tag = [u8; 4];

const HEADER_BYTES: usize = 8;
/// A recorder that writes to a pipe cannot go back to put in the real length, and claims at least this.
const MIN_UNKNOWN_LENGTH: usize = 0x7FFF_0000;

#[derive(Clone, Copy)]
pub(crate) struct Chunk<'a> {
    pub tag: Tag,
    /// Where `body` starts in the file.
    pub offset: usize,
    pub body: &'a [u8],
}

pub(crate) fn has_form(file: &[u8], form: &Tag) -> bool {
    file.starts_with(b"RIFF") && file.get(8..12) == Some(form)
}

/// The outermost chunk of a file, which must be of the given form.
pub(crate) fn open<'a>(file: &'a [u8], form: &Tag) -> Result<Chunk<'a>, FormatError> {
    if !has_form(file, form) {
        let cause = format!("no RIFF header of the form `{}`", form.escape_ascii());
        return Err(FormatError::at_byte(0, cause));
    }
    // Many writers count a last padding byte that they never write, or this header too. Others leave the length at 0.
    let present = file.len() - HEADER_BYTES;
    let claimed = claimed_bytes(file);
    let is_miscounted =
        present % 2 == 1 && claimed == present + 1 || form == b"WAVE" && claimed <= present + HEADER_BYTES;
    Chunk::read(file, 0, if is_miscounted { present } else { claimed })
}

/// The bytes that go before a chunk's body.
pub(crate) fn header(tag: &Tag, body_bytes: usize) -> Vec<u8> {
    [*tag, (body_bytes as u32).to_le_bytes()].concat()
}

fn claimed_bytes(header: &[u8]) -> usize {
    u32_at(header, 4) as usize
}

impl<'a> Chunk<'a> {
    fn read(bytes: &'a [u8], offset: usize, size: usize) -> Result<Self, FormatError> {
        let tag = [bytes[0], bytes[1], bytes[2], bytes[3]];
        let rest = &bytes[HEADER_BYTES..];
        let is_unfinished = size == 0 && tag == *b"data" && !rest.starts_with(b"LIST");
        let size = if is_unfinished || size >= MIN_UNKNOWN_LENGTH { rest.len() } else { size };
        let body = rest.get(..size).ok_or_else(|| {
            let name = tag.escape_ascii();
            let left = rest.len();
            let cause = format!("the `{name}` chunk claims {size} bytes, but {left} are left");
            FormatError::at_byte(offset + 4, cause)
        })?;
        let offset = offset + HEADER_BYTES;
        Ok(Self { tag, offset, body })
    }

    /// The first chunk with this tag, or `LIST` of this form, inside this `RIFF` or `LIST`.
    pub fn find(&self, wanted: &Tag) -> Result<Self, FormatError> {
        let mut at = size_of::<Tag>();
        while let Some(rest) = self.body.get(at..).filter(|rest| rest.len() >= HEADER_BYTES) {
            let child = Self::read(rest, self.offset + at, claimed_bytes(rest))?;
            if child.tag == *wanted || child.tag == *b"LIST" && child.body.starts_with(wanted) {
                return Ok(child);
            }
            at += HEADER_BYTES + child.body.len().next_multiple_of(2);
        }
        let cause = format!("no `{}` chunk", wanted.escape_ascii());
        Err(FormatError::at_byte(self.offset + self.body.len(), cause))
    }

    pub fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at_byte(self.offset, cause)
    }
}
