//! Reads the sizes in Vorbis's headers, because lewton allocates whatever they claim.

use crate::formats::binary::u32_at;
use std::ops::Range;

/// The packet's type and the word `vorbis`.
const PREFIX_BYTES: usize = 7;
/// The reference encoder's codebooks hold under a million values in all.
const MAX_CODEBOOK_VALUES: u64 = 1 << 22;

/// Reads the comments `LOOPSTART` and either `LOOPLENGTH` or `LOOPEND`, which count frames.
pub fn marked_loop(packet: &[u8]) -> Option<Range<usize>> {
    fn split_counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let (length, rest) = bytes.split_at_checked(4)?;
        rest.split_at_checked(u32_at(length, 0) as usize)
    }
    let (_vendor, rest) = split_counted(packet.get(PREFIX_BYTES..)?)?;
    let comments = std::iter::successors(split_counted(rest.get(4..)?), |(_, rest)| split_counted(rest));
    let number = |wanted: &str| {
        let mut pairs = comments.clone().filter_map(|(comment, _)| str::from_utf8(comment).ok()?.split_once('='));
        let (_, value) = pairs.find(|(key, _)| key.replace(['_', '-'], "").eq_ignore_ascii_case(wanted))?;
        value.trim().parse::<usize>().ok()
    };
    let start = number("loopstart")?;
    let end = number("looplength").map(|length| start.saturating_add(length)).or(number("loopend"));
    Some(start..end.unwrap_or(usize::MAX))
}

struct BitReader<'a> {
    bytes: &'a [u8],
    position: u64,
}

impl BitReader<'_> {
    fn read(&mut self, count: u32) -> Option<u64> {
        let start = self.position;
        self.position += u64::from(count);
        let bit = |at: u64| Some(u64::from(self.bytes.get((at / 8) as usize)? >> (at % 8) & 1) << (at - start));
        (start..self.position).map(bit).sum()
    }
}

/// Steps through the codebooks of a setup header, as section 3.2.1 of the Vorbis I specification lays them out.
pub fn check_codebooks(packet: &[u8]) -> Option<()> {
    let mut bits = BitReader { bytes: packet.get(PREFIX_BYTES..)?, position: 0 };
    let mut values_left = MAX_CODEBOOK_VALUES;
    for _ in 0..=bits.read(8)? {
        let _sync = bits.read(24)?;
        let dimensions = bits.read(16).filter(|&dimensions| dimensions > 0)?;
        let entries = bits.read(24)?;
        values_left = values_left.checked_sub(entries * dimensions)?;
        let is_ordered = bits.read(1)? == 1;
        if is_ordered {
            bits.read(5)?;
            let mut entries_left = entries;
            while entries_left > 0 {
                entries_left = entries_left.checked_sub(bits.read(entries_left.ilog2() + 1)?)?;
            }
        } else {
            let is_sparse = bits.read(1)? == 1;
            for _ in 0..entries {
                if !is_sparse || bits.read(1)? == 1 {
                    bits.read(5)?;
                }
            }
        }
        let lookup_values = match bits.read(4)? {
            0 => continue,
            1 => (1..=entries).take_while(|root| root.saturating_pow(dimensions as u32) <= entries).count() as u64,
            _ => entries * dimensions,
        };
        bits.position += 64;
        let value_bits = bits.read(4)? + 1;
        bits.position += 1 + lookup_values * value_bits;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_codebook_that_claims_millions_of_values_in_a_few_bits_is_refused() {
        // The one codebook is ordered, has 255 entries of one length, and has no lookup table.
        let setup = |dimensions: u16| {
            [b"\x05vorbis\0BCV", &dimensions.to_le_bytes()[..], &[255, 0, 0], &[0b1100_0001, 0b0011_1111, 0]].concat()
        };
        assert_eq!([8, 0, 65_535].map(|dimensions| check_codebooks(&setup(dimensions))), [Some(()), None, None]);
    }
}
