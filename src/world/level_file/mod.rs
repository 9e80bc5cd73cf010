//! Reads and writes a compiled level's file. `docs/compiled-level-format.md` describes its layout.

mod fields;
mod validate;

use super::Level;
use crate::formats::FormatError;
use crate::formats::envelope::HEADER_BYTES;
use crate::formats::nlv::ENVELOPE;
use fields::{Field, LevelReader, LevelWriter};

#[cfg(any(test, feature = "internals"))]
pub fn write(level: &Level) -> Vec<u8> {
    ENVELOPE.wrap(|file| LevelWriter::write_body(level, &mut |chunk| file.extend_from_slice(chunk)))
}

/// Gives the file's bytes to `sink`, a chunk at a time, until that fails.
pub fn stream<E>(level: &Level, mut sink: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    let mut length = 0;
    let mut checksum = crc32fast::Hasher::new();
    LevelWriter::write_body(level, &mut |chunk| {
        length += chunk.len();
        checksum.update(chunk);
    });
    let mut result = sink(&ENVELOPE.header(length, checksum.finalize()));
    LevelWriter::write_body(level, &mut |chunk| {
        if result.is_ok() {
            result = sink(chunk);
        }
    });
    result
}

pub fn parse(file: &[u8]) -> Result<Level, FormatError> {
    let (version, _) = ENVELOPE.unwrap(file)?;
    let level = Level::read(&mut LevelReader { file, version, offset: HEADER_BYTES })?;
    validate::validate_references(&level)
        .map_err(|what| FormatError::whole_file(format!("the file is damaged: its {what} make no sense")))?;
    Ok(level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{compile_grid, damaged, seeded};
    use cgmath::vec3;
    use proptest::prelude::*;

    fn file() -> Vec<u8> {
        write(&compile_grid("height 4\nmap\n04\n10\nenemy 2 2 -2"))
    }

    #[test]
    fn a_level_comes_back_whole_and_any_cut_or_changed_byte_is_noticed() {
        let whole = file();
        assert_eq!(write(&parse(&whole).unwrap()), whole);
        for at in (0..whole.len()).filter(|at| !(12..16).contains(at)) {
            assert!(parse(&whole[..at]).is_err());
            assert!(parse(&[&whole[..at], &[!whole[at]], &whole[at + 1..]].concat()).is_err(), "{at}");
        }
    }

    #[test]
    fn a_streamed_level_has_the_same_bytes_and_comes_in_small_chunks() {
        let level = compile_grid("cell 300\nmap\n0");
        let mut chunks = Vec::new();
        let keep = |chunk: &[u8]| {
            chunks.push(chunk.to_vec());
            Ok::<(), ()>(())
        };
        assert_eq!(stream(&level, keep), Ok(()));
        assert!(chunks.concat() == write(&level));
        assert!(chunks.len() > 4 && chunks.iter().all(|chunk| chunk.len() < 100_000));
        assert_eq!(stream(&level, |chunk| if chunk.len() > HEADER_BYTES { Err("full") } else { Ok(()) }), Err("full"));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn a_forged_level_is_refused_or_safe_to_use(mut bytes in damaged(file())) {
            crate::formats::envelope::reseal(&mut bytes);
            if let Ok(level) = parse(&bytes) {
                let eye = vec3(-2.0, 3.0, 2.0);
                prop_assert!(level.pvs_stats_at(eye).is_none_or(|(leaves, _)| leaves <= 8));
                prop_assert!(level.collision_polygons.distance_to_anything(&level.tree, eye, 9.0) <= 9.0);
            }
        }
    }
}
