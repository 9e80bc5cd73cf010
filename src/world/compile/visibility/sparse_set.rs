//! A set of leaves whose size follows what it holds, so that a huge level's sets all fit in memory at once.

use crate::world::LeafId;

/// The 64-bit words of the set that are not zero. Leaves that are near each other have near numbers, so these are few.
pub struct SparseLeafSet {
    word_indices: Box<[u32]>,
    words: Box<[u64]>,
}

impl SparseLeafSet {
    pub fn new(mut leaves: Vec<LeafId>) -> Self {
        leaves.sort_unstable();
        let by_word = || leaves.chunk_by(|a, b| a.0 / 64 == b.0 / 64);
        Self {
            word_indices: by_word().map(|run| run[0].0 / 64).collect(),
            words: by_word().map(|run| run.iter().fold(0, |word, leaf| word | 1 << (leaf.0 % 64))).collect(),
        }
    }

    pub fn contains(&self, leaf: LeafId) -> bool {
        self.word_indices.binary_search(&(leaf.0 / 64)).is_ok_and(|at| self.words[at] >> (leaf.0 % 64) & 1 == 1)
    }

    /// The leaves in rising order.
    pub fn iter(&self) -> impl Iterator<Item = LeafId> {
        self.word_indices.iter().zip(&self.words).flat_map(|(&index, &word)| {
            let remainders =
                std::iter::successors(Some(word), |&bits| Some(bits & (bits - 1)).filter(|&rest| rest != 0));
            remainders.map(move |bits| LeafId(64 * index + bits.trailing_zeros()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_holds_what_it_was_given_and_no_empty_word() {
        let set = SparseLeafSet::new([900_000, 63, 0, 64, 65].map(LeafId).into());
        assert_eq!(set.iter().collect::<Vec<_>>(), [0, 63, 64, 65, 900_000].map(LeafId));
        assert_eq!([63, 62, 128, 900_000].map(|leaf| set.contains(LeafId(leaf))), [true, false, false, true]);
        assert_eq!(set.words.len(), 3);
    }
}
