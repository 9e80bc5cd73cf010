//! Each leaf's potentially visible set, zero-run coded into one array (W8).

use super::LeafId;

/// A set of leaves, with one bit for each, lowest bit first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeafSet(Vec<u8>);

impl LeafSet {
    pub fn empty(leaves: usize) -> Self {
        Self(vec![0; leaves.div_ceil(8)])
    }

    pub fn full(leaves: usize) -> Self {
        let mut bytes = vec![0xFF; leaves / 8];
        if !leaves.is_multiple_of(8) {
            bytes.push((1 << (leaves % 8)) - 1);
        }
        Self(bytes)
    }

    #[cfg(test)]
    pub fn insert(&mut self, leaf: LeafId) {
        self.0[leaf.index() / 8] |= 1 << (leaf.0 % 8);
    }

    pub fn contains(&self, leaf: LeafId) -> bool {
        self.0[leaf.index() / 8] & 1 << (leaf.0 % 8) != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = LeafId> {
        let bytes = (0u32..).zip(&self.0).filter(|&(_, &byte)| byte != 0);
        bytes
            .flat_map(|(at, &byte)| (0..8).filter(move |bit| byte & 1 << bit != 0).map(move |bit| LeafId(8 * at + bit)))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|byte| byte.count_ones() as usize).sum()
    }

    /// The set as [`encode_leaves`] codes it.
    pub fn encode(&self) -> Vec<u8> {
        encode_leaves(self.iter(), 8 * self.0.len())
    }

    fn decode(&mut self, encoded: &[u8]) {
        self.0.fill(0);
        let mut encoded = encoded.iter();
        let mut at = 0;
        while at < self.0.len() {
            match encoded.next() {
                Some(0) => at += encoded.next().map_or(0, |&run| usize::from(run)),
                Some(&byte) => {
                    self.0[at] = byte;
                    at += 1;
                }
                None => break,
            }
        }
    }
}

/// Codes the set of these leaves, which come in rising order. A zero byte is followed by the length of its run, and a run
/// of over 255 is split.
pub(super) fn encode_leaves(leaves: impl IntoIterator<Item = LeafId>, leaf_count: usize) -> Vec<u8> {
    let zero_runs = |zeros: usize| (0..zeros).step_by(255).flat_map(move |done| [0, (zeros - done).min(255) as u8]);
    let mut encoded = Vec::new();
    let mut bytes_done = 0;
    for leaf in leaves {
        if leaf.index() / 8 >= bytes_done {
            encoded.extend(zero_runs(leaf.index() / 8 - bytes_done).chain([0]));
            bytes_done = leaf.index() / 8 + 1;
        }
        *encoded.last_mut().expect("the leaf's byte has been added") |= 1 << (leaf.0 % 8);
    }
    encoded.extend(zero_runs(leaf_count.div_ceil(8) - bytes_done));
    encoded.shrink_to_fit();
    encoded
}

#[derive(Default)]
pub struct Pvs {
    pub(super) compressed: Vec<u8>,
    /// Where each leaf's set begins in `compressed`.
    pub(super) offsets: Vec<u32>,
}

impl Pvs {
    /// Takes each leaf's [`LeafSet::encode`], in order. Leaves with `None` see everything, and share one set.
    pub(super) fn from_encoded(encoded_sets: Vec<Option<Vec<u8>>>) -> Self {
        let mut pvs = Self::default();
        if encoded_sets.contains(&None) {
            pvs.compressed = LeafSet::full(encoded_sets.len()).encode();
        }
        for encoded in encoded_sets {
            pvs.offsets.push(if encoded.is_some() { pvs.compressed.len() as u32 } else { 0 });
            pvs.compressed.extend(encoded.unwrap_or_default());
        }
        pvs
    }

    pub(super) fn hiding_nothing(leaves: usize) -> Self {
        Self::from_encoded(vec![None; leaves])
    }

    pub fn decode_into(&self, from: LeafId, into: &mut LeafSet) {
        into.decode(&self.compressed[self.offsets[from.index()] as usize..]);
    }

    pub fn size_in_bytes(&self) -> usize {
        self.compressed.len()
    }

    pub fn mean_visible_leaves(&self) -> f64 {
        let mut set = LeafSet::empty(self.offsets.len());
        let count = |sharing: &[u32]| {
            set.decode(&self.compressed[sharing[0] as usize..]);
            set.count() as f64 * sharing.len() as f64
        };
        self.offsets.chunk_by(u32::eq).map(count).sum::<f64>() / self.offsets.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn w8_a_first_byte_of_seven_means_leaves_0_1_and_2() {
        let mut set = LeafSet::empty(8);
        (0..3).for_each(|leaf| set.insert(LeafId(leaf)));
        assert_eq!(set.encode(), [7]);
        assert_eq!(LeafSet::full(11).encode(), [255, 7]);
    }

    #[test]
    fn w8_zero_runs_are_coded_as_in_the_report() {
        let set = LeafSet([&[15, 0, 16, 0, 8][..], &[0; 121]].concat());
        assert_eq!(set.encode(), [15, 0, 1, 16, 0, 1, 8, 0, 121]);
    }

    #[test]
    fn w8_a_run_of_over_255_is_split() {
        assert_eq!(LeafSet(vec![0; 600]).encode(), [0, 255, 0, 255, 0, 90]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn sets_come_back_whole_from_the_shared_array(
            sets in prop::collection::vec(prop::collection::vec(prop_oneof![200 => Just(0u8), 1 => any::<u8>()], 700), 3),
        ) {
            let sets: Vec<_> = sets.into_iter().map(LeafSet).collect();
            let pvs = Pvs::from_encoded(sets.iter().map(|set| Some(set.encode())).collect());
            let mut read = LeafSet::full(700 * 8);
            for (leaf, set) in sets.iter().enumerate() {
                pvs.decode_into(LeafId(leaf as u32), &mut read);
                prop_assert_eq!(&read, set);
            }
        }
    }
}
