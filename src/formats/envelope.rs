//! The header of Niebla's own binary files: eight letters, then the version, the body's length and the
//! body's CRC-32, each in four little-endian bytes.

use super::FormatError;
use super::binary::u32_at;

pub const HEADER_BYTES: usize = 20;

pub struct FileEnvelope {
    pub magic: &'static [u8; 8],
    /// The version that is written. Every version from 1 up to it is read.
    pub version: u32,
    pub description: &'static str,
    /// Text appended to the error message for a damaged file.
    pub damage_advice: &'static str,
}

impl FileEnvelope {
    /// `write` appends the body.
    pub fn wrap(&self, write: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut file = vec![0; HEADER_BYTES];
        write(&mut file);
        let body = &file[HEADER_BYTES..];
        let header = self.header(body.len(), crc32fast::hash(body));
        file[..HEADER_BYTES].copy_from_slice(&header);
        file
    }

    pub fn header(&self, body_length: usize, checksum: u32) -> Vec<u8> {
        let words = [self.version, body_length as u32, checksum].map(u32::to_le_bytes);
        [self.magic, words.as_flattened()].concat()
    }

    /// Returns the file's version and its body.
    pub fn unwrap<'a>(&self, file: &'a [u8]) -> Result<(u32, &'a [u8]), FormatError> {
        let cut_off = || FormatError::at_byte(file.len(), "the file is cut off here");
        if !file.starts_with(self.magic) {
            return Err(FormatError::at_byte(0, format!("this is not a {}", self.description)));
        }
        let (header, body) = file.split_at_checked(HEADER_BYTES).ok_or_else(cut_off)?;
        let [version, length, checksum] = [8, 12, 16].map(|at| u32_at(header, at));
        if version > self.version {
            return Err(FormatError::at_byte(
                8,
                format!("this is a version {version} {}, from a newer Niebla", self.description),
            ));
        }
        if version == 0 {
            return Err(FormatError::at_byte(8, "the file is damaged: its version is 0, and versions start at 1"));
        }
        if body.len() < length as usize {
            return Err(cut_off());
        }
        if crc32fast::hash(body) != checksum {
            return Err(FormatError::at_byte(
                16,
                format!("the file is damaged: its checksum is wrong{}", self.damage_advice),
            ));
        }
        Ok((version, body))
    }
}

/// Makes the length and the checksum fit a body that has been changed.
#[cfg(any(test, feature = "internals"))]
pub fn reseal(file: &mut [u8]) {
    if let Some((header, body)) = file.split_at_mut_checked(HEADER_BYTES) {
        header[12..].copy_from_slice([body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes).as_flattened());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_0_is_damage_and_only_a_higher_version_is_from_a_newer_niebla() {
        let envelope = |version| FileEnvelope { magic: b"NIEBLASV", version, description: "save", damage_advice: "" };
        let read = |version| envelope(2).unwrap(&envelope(version).wrap(|_| {})).map(|(version, _)| version);
        assert!(read(0).unwrap_err().to_string().contains("damaged: its version is 0"));
        assert_eq!([read(1).unwrap(), read(2).unwrap()], [1, 2]);
        assert!(read(3).unwrap_err().to_string().contains("version 3 save, from a newer Niebla"));
    }
}
