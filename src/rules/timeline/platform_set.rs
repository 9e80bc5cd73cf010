//! Finds the platforms whose paths come near a body, so that an instant need not test them all.

use super::shape::{body_sweep, bounds_3d};
use crate::geometry::{Bvh, DVec2};

/// A platform's range is widened by this, which exceeds rounding and a body's distance of contact.
const RANGE_MARGIN: f32 = 0.1;

/// A set of platforms' indices. They come out in rising order, which decides between two hits at one distance.
#[derive(Default)]
pub struct PlatformSet([u64; 4]);

impl Extend<u8> for PlatformSet {
    fn extend<I: IntoIterator<Item = u8>>(&mut self, indices: I) {
        indices.into_iter().for_each(|index| self.0[usize::from(index / 64)] |= 1 << (index % 64));
    }
}

impl Iterator for PlatformSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let (word, bits) = (0..).zip(&mut self.0).find(|(_, bits)| **bits != 0)?;
        let index = 64 * word + bits.trailing_zeros();
        *bits &= *bits - 1;
        Some(index as u8)
    }
}

#[derive(Clone, Default)]
pub struct PlatformRanges(Bvh);

impl PlatformRanges {
    /// Takes the box round each platform's whole path.
    pub fn new(ranges: impl Iterator<Item = [DVec2; 2]>) -> Self {
        Self(Bvh::new((0..).zip(ranges.map(|range| bounds_3d(range).expanded(RANGE_MARGIN)))))
    }

    /// The platforms that a body could meet, at any instant, as it moves by `delta`.
    #[inline]
    pub fn along(&self, from: DVec2, delta: DVec2) -> PlatformSet {
        let mut set = PlatformSet::default();
        self.0.query_bounds(&bounds_3d(body_sweep(from, delta)), |index| set.extend([index as u8]));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cgmath::vec2;

    #[test]
    fn of_255_platforms_a_body_meets_only_those_on_its_way_and_in_order() {
        let ranges =
            PlatformRanges::new((0..255).map(|index| [0.0, 2.0].map(|side| vec2(f64::from(index * 4) + side, side))));
        let along = |x: f64, y: f64, distance: f64| ranges.along(vec2(x, y), vec2(distance, 0.0)).collect::<Vec<_>>();
        assert_eq!(along(261.0, 2.0, -8.0), [63, 64, 65]);
        assert_eq!(along(1018.5, -1.0, 0.0), [254]);
        assert_eq!([along(3.0, 1.0, 0.0).len(), along(0.0, 2.5, 999.0).len()], [0, 0]);
    }
}
