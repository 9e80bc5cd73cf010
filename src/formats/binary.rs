//! Reads little-endian fields from a file that may be truncated.

use super::FormatError;

/// `count` records of `size` bytes at `offset`, or an error that calls them `what`.
pub fn record_slice<'a>(
    file: &'a [u8],
    offset: usize,
    count: usize,
    size: usize,
    what: &str,
) -> Result<&'a [u8], FormatError> {
    let end = offset as u64 + count as u64 * size as u64;
    if count == 0 {
        Ok(&[])
    } else if end > file.len() as u64 {
        let cause = format!("the file is cut off here, but its {what} should reach byte {end}");
        Err(FormatError::at_byte(file.len(), cause))
    } else {
        Ok(&file[offset..end as usize])
    }
}

fn field<const N: usize>(record: &[u8], at: usize) -> [u8; N] {
    std::array::from_fn(|index| record[at + index])
}

pub fn u16_at(record: &[u8], at: usize) -> u16 {
    u16::from_le_bytes(field(record, at))
}

pub fn u32_at(record: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(field(record, at))
}

pub fn f32_at(record: &[u8], at: usize) -> f32 {
    f32::from_le_bytes(field(record, at))
}

/// A name padded with zeros, in Latin-1.
pub fn padded_name(record: &[u8]) -> String {
    encoding_rs::mem::decode_latin1(record.split(|&byte| byte == 0).next().unwrap_or_default()).into()
}
