//! Bounding boxes in batches, laid out for SIMD tests.

use super::Bounds;

pub const BATCH_SIZE: usize = 8;

/// A batch of boxes, laid out so that all are tested at once. A test returns a mask with a bit for each lane.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct BoundsBatch {
    pub(super) min: [[f32; BATCH_SIZE]; 3],
    pub(super) max: [[f32; BATCH_SIZE]; 3],
}

impl BoundsBatch {
    /// Boxes of NaN, which intersect nothing.
    pub const EMPTY: Self = Self { min: [[f32::NAN; BATCH_SIZE]; 3], max: [[f32::NAN; BATCH_SIZE]; 3] };

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Bounds {
        let corner = |[x, y, z]: &[[f32; BATCH_SIZE]; 3]| [x[lane], y[lane], z[lane]].into();
        Bounds { min: corner(&self.min), max: corner(&self.max) }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, bounds: &Bounds) {
        for axis in 0..3 {
            self.min[axis][lane] = bounds.min[axis];
            self.max[axis][lane] = bounds.max[axis];
        }
    }

    #[inline(always)]
    pub fn intersecting(&self, other: &Bounds) -> u32 {
        let overlaps = |axis: usize, lane: usize| {
            (self.min[axis][lane] <= other.max[axis]) & (other.min[axis] <= self.max[axis][lane])
        };
        lane_mask(|lane| overlaps(0, lane) & overlaps(1, lane) & overlaps(2, lane))
    }
}

#[inline(always)]
pub(super) fn lane_mask(test: impl Fn(usize) -> bool) -> u32 {
    (0..BATCH_SIZE).fold(0, |lanes, lane| lanes | u32::from(test(lane)) << lane)
}

#[inline(always)]
pub fn lanes_in_mask(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then_some(lanes.trailing_zeros() as usize % BATCH_SIZE)?;
        lanes &= lanes - 1;
        Some(lowest)
    })
}
