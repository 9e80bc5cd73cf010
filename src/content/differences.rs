//! Stores 16-bit numbers as the change from each to the next, with all the low bytes first. Sound samples and vertex indices
//! then deflate far better. The build script uses this file too.

/// Turns a table's rows into its columns. Cells beyond the last whole row stay as they are.
pub fn transpose<T: Copy>(cells: &mut [T], row_length: usize) {
    let before = cells.to_vec();
    let rows = before.len() / row_length.max(1);
    for (column, cells) in cells[..rows * row_length].chunks_exact_mut(rows.max(1)).enumerate() {
        cells.iter_mut().zip(before.chunks_exact(row_length)).for_each(|(cell, row)| *cell = row[column]);
    }
}

#[cfg_attr(not(test), allow(dead_code))]
pub fn encode(bytes: &mut [u8]) {
    let mut last = 0;
    for pair in bytes.as_chunks_mut().0 {
        let value = u16::from_le_bytes(*pair);
        *pair = value.wrapping_sub(std::mem::replace(&mut last, value)).to_le_bytes();
    }
    transpose(bytes, 2);
}

pub fn decode(bytes: &mut [u8]) {
    let (half, encoded) = (bytes.len() / 2, bytes.to_vec());
    let mut last = 0_u16;
    for (pair, (&low, &high)) in bytes.as_chunks_mut().0.iter_mut().zip(encoded[..half].iter().zip(&encoded[half..])) {
        last = last.wrapping_add(u16::from_le_bytes([low, high]));
        *pair = last.to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_become_their_changes_and_come_back_with_any_odd_byte() {
        let plain = [5, 1, 7, 1, 6, 1, 99];
        let mut bytes = plain;
        super::encode(&mut bytes);
        assert_eq!(bytes, [5, 2, 255, 1, 0, 255, 99]);
        super::decode(&mut bytes);
        assert_eq!(bytes, plain);
    }
}
