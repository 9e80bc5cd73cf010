//! A bounding volume hierarchy over static items.

use super::{Bounds, Vec3};

const MAX_LEAF_ITEMS: usize = 2;
/// Median splits keep the tree shallower than this.
const MAX_DEPTH: usize = 40;

#[derive(Clone, Default)]
pub struct Bvh {
    nodes: Vec<BvhNode>,
    items: Vec<(u32, Bounds)>,
}

#[derive(Clone)]
struct BvhNode {
    bounds: Bounds,
    /// A leaf's first item, or a branch's second child. Its first child follows it.
    start: u32,
    /// The number of items in a leaf, or 0 for a branch.
    count: u16,
    axis: u8,
}

impl Bvh {
    /// Each box comes with the id that queries report for it.
    pub fn new(items: impl IntoIterator<Item = (u32, Bounds)>) -> Self {
        let mut bvh = Self { nodes: Vec::new(), items: items.into_iter().collect() };
        if !bvh.items.is_empty() {
            bvh.build(0, bvh.items.len());
        }
        bvh
    }

    fn build(&mut self, start: usize, end: usize) {
        let items = &mut self.items[start..end];
        let index = self.nodes.len();
        let bounds = Bounds::enclosing(items.iter().map(|&(_, bounds)| bounds));
        if items.len() <= MAX_LEAF_ITEMS {
            return self.nodes.push(BvhNode { bounds, start: start as u32, count: items.len() as u16, axis: 0 });
        }
        let (axis, half) = Self::best_split(items);
        self.nodes.push(BvhNode { bounds, start: 0, count: 0, axis: axis as u8 });
        self.build(start, start + half);
        self.nodes[index].start = self.nodes.len() as u32;
        self.build(start + half, end);
    }

    /// Partitions the items along the axis whose halves have the least surface area. Returns that axis and the median.
    fn best_split(items: &mut [(u32, Bounds)]) -> (usize, usize) {
        let half = items.len() / 2;
        let mut divide = |axis: usize| {
            items.select_nth_unstable_by(half, |a, b| {
                a.1.centre()[axis].total_cmp(&b.1.centre()[axis]).then(a.0.cmp(&b.0))
            });
            let surface = |items: &[(u32, Bounds)]| {
                let size = Bounds::enclosing(items.iter().map(|&(_, bounds)| bounds)).size();
                size.x * size.y + size.y * size.z + size.z * size.x
            };
            surface(&items[..half]) + surface(&items[half..])
        };
        let costs = [0, 1, 2].map(&mut divide);
        let axis = (0..3).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
        divide(axis);
        (axis, half)
    }

    pub fn query_bounds(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        self.traverse([false; 3], &mut (), |(), other| other.intersects(bounds), |(), item| visit(item));
    }

    /// Visits the items that a box swept from `from` to `to` may hit, roughly nearest first. `visit` returns
    /// the fraction of the sweep beyond which items are skipped; a negative one ends the query.
    #[inline]
    pub fn query_sweep(&self, from: Vec3, to: Vec3, half_size: Vec3, mut visit: impl FnMut(u32) -> f32) {
        let delta = to - from;
        let inverse = delta.map(|part| 1.0 / if part.abs() < 1e-12 { 1e-12 } else { part });
        let low = from + half_size;
        let high = from - half_size;
        let crosses = |&limit: &f32, bounds: &Bounds| {
            let mut enters = 0.0;
            let mut leaves = limit;
            for axis in 0..3 {
                let a = (bounds.min[axis] - low[axis]) * inverse[axis];
                let b = (bounds.max[axis] - high[axis]) * inverse[axis];
                let (first, last) = if a < b { (a, b) } else { (b, a) };
                enters = if first > enters { first } else { enters };
                leaves = if last < leaves { last } else { leaves };
            }
            enters <= leaves
        };
        self.traverse(delta.map(|part| part < 0.0).into(), &mut 1.0, crosses, |limit, item| {
            *limit = visit(item).min(*limit)
        });
    }

    #[inline(always)]
    fn traverse<S>(
        &self,
        backwards: [bool; 3],
        state: &mut S,
        enters: impl Fn(&S, &Bounds) -> bool,
        mut visit: impl FnMut(&mut S, u32),
    ) {
        let mut stack = [0u32; MAX_DEPTH];
        let mut depth = usize::from(!self.nodes.is_empty());
        while depth > 0 {
            depth -= 1;
            let index = stack[depth];
            let node = &self.nodes[index as usize];
            if !enters(state, &node.bounds) {
                continue;
            }
            if node.count == 0 {
                let children =
                    if backwards[usize::from(node.axis)] { [index + 1, node.start] } else { [node.start, index + 1] };
                stack[depth..depth + 2].copy_from_slice(&children);
                depth += 2;
                continue;
            }
            for (item, bounds) in &self.items[node.start as usize..][..usize::from(node.count)] {
                if enters(state, bounds) {
                    visit(state, *item);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use cgmath::VectorSpace;
    use proptest::prelude::*;

    fn point() -> impl Strategy<Value = Vec3> {
        prop::array::uniform3(-20.0f32..20.0).prop_map(Vec3::from)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_search_finds_what_testing_each_box_finds(cubes in prop::collection::vec((point(), 0.0f32..6.0), 0..60), from in point(), to in point()) {
            let cubes: Vec<_> = cubes.into_iter().map(|(centre, half)| Bounds::cube(centre, half)).collect();
            let bvh = Bvh::new((0..).zip(cubes.clone()));
            let mut touched = Vec::new();
            let mut crossed = Vec::new();
            bvh.query_bounds(&Bounds::cube(from, 5.0), |item| touched.push(item));
            bvh.query_sweep(from, to, Vec3::new(1.0, 1.0, 1.0), |item| {
                crossed.push(item);
                1.0
            });
            for (item, cube) in (0..).zip(&cubes) {
                prop_assert_eq!(touched.contains(&item), cube.intersects(&Bounds::cube(from, 5.0)));
                let passes = |half| (0..=500).any(|step| cube.intersects(&Bounds::cube(from.lerp(to, step as f32 / 500.0), half)));
                prop_assert!([passes(0.99), passes(1.1)].contains(&crossed.contains(&item)));
            }
        }
    }
}
