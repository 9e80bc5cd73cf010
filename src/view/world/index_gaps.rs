//! Splits draws whose indices skip many vertices, since a Mali-400 shades the skipped ones too.

use std::ops::Range;

/// Shading a shorter gap costs less than another draw does.
const MIN_GAP_VERTICES: u16 = 32;
/// How many skipped vertices a frame may keep for each of its triangles.
const SKIPPED_PER_TRIANGLE: usize = 2;

/// The places in a frame's indices at which a draw is to be split.
pub struct IndexGaps(Vec<Gap>);

struct Gap {
    /// The position of the first index after the gap.
    position: u32,
    vertices: u16,
}

impl IndexGaps {
    pub fn new(vertex_count: usize) -> Self {
        Self(Vec::with_capacity(vertex_count / usize::from(MIN_GAP_VERTICES)))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Notes any gap between the index at `position` and the one before it.
    pub fn record(&mut self, indices: &[u16], position: u32) {
        let vertices = indices[position as usize].saturating_sub(indices[position as usize - 1]);
        if vertices >= MIN_GAP_VERTICES {
            self.0.push(Gap { position, vertices });
        }
    }

    /// Keeps the fewest gaps that leave a frame of so many triangles within its allowance.
    pub fn keep_widest(&mut self, triangle_count: usize) {
        self.0.sort_unstable_by_key(|gap| (gap.vertices, gap.position));
        let mut skipped = 0;
        self.0.retain(|gap| {
            skipped += usize::from(gap.vertices);
            skipped > SKIPPED_PER_TRIANGLE * triangle_count
        });
        self.0.sort_unstable_by_key(|gap| gap.position);
    }

    pub fn split(&self, indices: Range<u32>) -> impl Iterator<Item = Range<u32>> {
        let first = self.0.partition_point(|gap| gap.position <= indices.start);
        let ends = self.0[first..].iter().map(|gap| gap.position).take_while(move |&position| position < indices.end);
        ends.chain([indices.end]).scan(indices.start, |start, end| Some(std::mem::replace(start, end)..end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_gaps_beyond_the_allowance_split_a_draw() {
        let indices = [0, 1, 2, 5002, 5003, 5004, 5104, 5105, 5106, 5406, 5407, 5408];
        for (triangle_count, expected) in
            [(200, &[0..3, 3..12][..]), (199, &[0..3, 3..9, 9..12]), (4, &[0..3, 3..6, 6..9, 9..12])]
        {
            let mut gaps = IndexGaps::new(0);
            [9, 3, 6].into_iter().for_each(|position| gaps.record(&indices, position));
            gaps.keep_widest(triangle_count);
            assert_eq!(gaps.split(0..12).collect::<Vec<_>>(), expected);
            assert_eq!(gaps.split(3..6).flatten().collect::<Vec<_>>(), [3, 4, 5]);
        }
    }
}
