//! A stable sort for what is sorted seldom. The standard one adds 6 kB to the binary at each call, and this shares one copy.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let mut sources = order(self.len(), &|a, b| compare(&self[a], &self[b]));
        for start in 0..self.len() {
            let mut place = start;
            // Round one cycle of the permutation. A place that is settled becomes its own source.
            loop {
                let source = std::mem::replace(&mut sources[place], place);
                if source == start {
                    break;
                }
                self.swap(place, source);
                place = source;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Arrange;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_orders_as_the_standard_stable_sort_does(mut ours in prop::collection::vec((0..9u8, any::<u16>()), 0..60)) {
            let mut standard = ours.clone();
            standard.sort_by_key(|pair| pair.0);
            ours.arrange_by_key(|pair| pair.0);
            prop_assert_eq!(ours, standard);
        }
    }
}
