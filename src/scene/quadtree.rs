//! A full quadtree over the ground, whose nodes know at which heights they hold anything.

use super::member_pool::{MemberChain, MemberPool, MemberSlot};
use crate::geometry::{Bounds, Frustum, Vec3, lanes_in_mask};
use std::ops::Range;

const MAX_LEVELS: u32 = 9;
const BAND_COUNT: f32 = 32.0;
/// Hardly any object would fit wholly inside a smaller cell.
const MIN_CELL_SIZE: f32 = 16.0;

pub struct Quadtree {
    origin: Vec3,
    /// The factors from world units to byte coordinates in X and Z, and to bands in Y.
    scale: Vec3,
    /// The size in world units of one step of a byte coordinate, or of one band.
    step: Vec3,
    /// The box around the extents and every object that has ever been outside them, which the outermost nodes hold.
    outer_bounds: Bounds,
    pool: MemberPool,
    /// Every node exists from the start, row by row in one array for each level (G2).
    levels: Vec<Vec<QuadtreeNode>>,
    /// Where each object is stored, indexed by object.
    members: Vec<Option<Member>>,
}

#[derive(Clone, Copy)]
struct QuadtreeNode {
    members: MemberChain,
    /// The height bands that the node's own members touch. `all_bands` adds those of its descendants (G4).
    own_bands: u32,
    all_bands: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct QuadtreeCell {
    level: usize,
    x: usize,
    y: usize,
}

#[derive(Clone, Copy)]
struct Member {
    bands: u32,
    cell: QuadtreeCell,
    slot: MemberSlot,
}

struct QuadtreeQuery<'a> {
    bounds: &'a Bounds,
    footprint: Footprint,
    frustum: Option<&'a Frustum>,
}

/// A box as a rectangle of byte coordinates and a mask of bands. What lies outside the extents is clamped to them.
#[derive(Clone, Copy)]
struct Footprint {
    low: [u8; 2],
    high: [u8; 2],
    bands: u32,
}

impl QuadtreeCell {
    const ROOT: Self = Self { level: 0, x: 0, y: 0 };

    fn parent(self) -> Option<Self> {
        Some(Self { level: self.level.checked_sub(1)?, x: self.x / 2, y: self.y / 2 })
    }

    fn children(self) -> [Self; 4] {
        [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| Self {
            level: self.level + 1,
            x: 2 * self.x + x,
            y: 2 * self.y + y,
        })
    }

    /// The columns and rows of those children that the footprint reaches.
    #[inline(always)]
    fn overlapping_children(self, Footprint { low, high, .. }: &Footprint) -> [Range<usize>; 2] {
        let child_coordinate = |byte: u8| usize::from(byte) >> (7 - self.level);
        let span = |axis: usize, own: usize| {
            child_coordinate(low[axis]).max(2 * own)..child_coordinate(high[axis]).min(2 * own + 1) + 1
        };
        [span(0, self.x), span(1, self.y)]
    }
}

impl Quadtree {
    pub fn new(extents: Bounds) -> Self {
        let cells_across = extents.size().x.max(extents.size().z) / MIN_CELL_SIZE;
        Self::with_depth(extents, ((cells_across as u32).max(1).ilog2() + 1).min(MAX_LEVELS))
    }

    fn with_depth(extents: Bounds, depth: u32) -> Self {
        let size = extents.size().map(|side| side.max(1.0));
        let empty = QuadtreeNode { members: MemberChain::EMPTY, own_bands: 0, all_bands: 0 };
        Self {
            origin: extents.min,
            scale: Vec3::new(256.0 / size.x, BAND_COUNT / size.y, 256.0 / size.z),
            levels: (0..depth).map(|level| vec![empty; 1 << (2 * level)]).collect(),
            members: Vec::new(),
            step: Vec3::new(size.x / 256.0, size.y / BAND_COUNT, size.z / 256.0),
            outer_bounds: extents,
            pool: MemberPool::default(),
        }
    }

    fn footprint(&self, bounds: &Bounds) -> Footprint {
        let quantise = |point: Vec3, axis: usize| ((point[axis] - self.origin[axis]) * self.scale[axis]) as u8;
        let [lowest, highest] = [bounds.min, bounds.max].map(|point| quantise(point, 1).min(31));
        Footprint {
            low: [quantise(bounds.min, 0), quantise(bounds.min, 2)],
            high: [quantise(bounds.max, 0), quantise(bounds.max, 2)],
            bands: u32::MAX << lowest & u32::MAX >> (31 - highest),
        }
    }

    /// The deepest cell that holds the whole footprint, found from the highest bit in which its ends differ (G3).
    fn cell_of(&self, Footprint { low, high, .. }: &Footprint) -> QuadtreeCell {
        let level = (((low[0] ^ high[0]) | (low[1] ^ high[1])).leading_zeros() as usize).min(self.levels.len() - 1);
        QuadtreeCell { level, x: usize::from(low[0]) >> (8 - level), y: usize::from(low[1]) >> (8 - level) }
    }

    fn node(&self, QuadtreeCell { level, x, y }: QuadtreeCell) -> &QuadtreeNode {
        &self.levels[level][y << level | x]
    }

    fn node_mut(&mut self, QuadtreeCell { level, x, y }: QuadtreeCell) -> &mut QuadtreeNode {
        &mut self.levels[level][y << level | x]
    }

    /// Adds an object, or updates it (G5).
    pub fn insert(&mut self, object: u32, bounds: Bounds) {
        if self.members.len() <= object as usize {
            self.members.resize(object as usize + 1, None);
            self.pool.reserve(self.members.len(), self.levels.iter().map(Vec::len).sum());
        }
        self.outer_bounds = self.outer_bounds.union(&bounds);
        let footprint = self.footprint(&bounds);
        let cell = self.cell_of(&footprint);
        let bands = footprint.bands;
        if let Some(member) =
            self.members[object as usize].filter(|member| member.cell == cell && member.bands == bands)
        {
            return self.pool.write(member.slot, object, &bounds, bands);
        }
        self.remove(object);
        let mut chain = self.node(cell).members;
        let slot = self.pool.push(&mut chain, object, &bounds, bands);
        self.members[object as usize] = Some(Member { bands, cell, slot });
        self.node_mut(cell).members = chain;
        self.node_mut(cell).own_bands |= bands;
        std::iter::successors(Some(cell), |cell| cell.parent()).for_each(|cell| self.node_mut(cell).all_bands |= bands);
    }

    pub fn remove(&mut self, object: u32) {
        let Some(Member { cell, slot, .. }) = self.members.get_mut(object as usize).and_then(Option::take) else {
            return;
        };
        let mut node = *self.node(cell);
        if let Some(moved) = &mut self.members[self.pool.remove(&mut node.members, slot) as usize] {
            moved.slot = slot;
        }
        // The scan stops once the old mask is rebuilt, which in a crowded node takes only a few members.
        let before = std::mem::take(&mut node.own_bands);
        self.pool.batches(node.members).any(|batch| {
            node.own_bands = batch.bands.iter().fold(node.own_bands, |all, bands| all | bands);
            node.own_bands == before
        });
        *self.node_mut(cell) = node;
        for cell in std::iter::successors(Some(cell), |cell| cell.parent()) {
            let below = (cell.level + 1 < self.levels.len()).then(|| cell.children()).into_iter().flatten();
            let all_bands = below.fold(self.node(cell).own_bands, |bands, child| bands | self.node(child).all_bands);
            if std::mem::replace(&mut self.node_mut(cell).all_bands, all_bands) == all_bands {
                break;
            }
        }
    }

    /// A box that encloses every object in the cell that touches only these bands.
    #[inline(always)]
    fn cell_bounds(&self, cell: QuadtreeCell, bands: u32) -> Bounds {
        let side = 256 >> cell.level;
        let low = [cell.x * side, bands.trailing_zeros() as usize, cell.y * side];
        let high = [low[0] + side, 32 - bands.leading_zeros() as usize, low[2] + side];
        // Rounding may put an object a little beyond its cell.
        const SLACK: f32 = 0.05;
        let coordinate =
            |axis: usize, steps: usize, slack: f32| self.origin[axis] + (steps as i32 as f32 + slack) * self.step[axis];
        let mut bounds = self.outer_bounds;
        for axis in 0..3 {
            if low[axis] > 0 {
                bounds.min[axis] = coordinate(axis, low[axis], -SLACK);
            }
            if high[axis] < [256, 32, 256][axis] {
                bounds.max[axis] = coordinate(axis, high[axis], SLACK);
            }
        }
        bounds
    }

    /// The cells that have members of their own, each with its level.
    pub fn occupied_cells(&self) -> impl Iterator<Item = (usize, Bounds)> {
        self.levels.iter().enumerate().flat_map(move |(level, nodes)| {
            nodes.iter().enumerate().filter(|(_, node)| node.own_bands != 0).map(move |(index, node)| {
                (
                    level,
                    self.cell_bounds(
                        QuadtreeCell { level, x: index % (1 << level), y: index >> level },
                        node.own_bands,
                    ),
                )
            })
        })
    }

    /// Visits each object that intersects the box and the frustum exactly once (G6).
    pub fn query(&self, bounds: &Bounds, frustum: Option<&Frustum>, visit: &mut impl FnMut(u32, &Bounds)) {
        let query = QuadtreeQuery { bounds, footprint: self.footprint(bounds), frustum };
        self.query_cell(QuadtreeCell::ROOT, &query, Frustum::ALL_PLANES, visit);
    }

    /// `planes` is the mask of frustum planes still to be tested. The cell is wholly inside the others.
    fn query_cell(
        &self,
        cell: QuadtreeCell,
        query: &QuadtreeQuery,
        mut planes: u32,
        visit: &mut impl FnMut(u32, &Bounds),
    ) {
        let node = self.node(cell);
        if let Some(frustum) = query.frustum.filter(|_| planes != 0) {
            let Some(intersecting) = frustum.intersecting_planes(&self.cell_bounds(cell, node.all_bands)) else {
                return;
            };
            planes = intersecting;
        }
        if node.own_bands & query.footprint.bands != 0 {
            for batch in self.pool.batches(node.members) {
                let mut lanes = batch.boxes.intersecting(query.bounds);
                if let Some(frustum) = query.frustum.filter(|_| lanes != 0) {
                    lanes &= !frustum.rejected_mask(&batch.boxes, planes);
                }
                for lane in lanes_in_mask(lanes) {
                    visit(batch.objects[lane], &batch.boxes.get(lane));
                }
            }
        }
        if cell.level + 1 < self.levels.len() {
            let [columns, rows] = cell.overlapping_children(&query.footprint);
            let level = cell.level + 1;
            for y in rows {
                for x in columns.clone() {
                    let child = QuadtreeCell { level, x, y };
                    if self.node(child).all_bands & query.footprint.bands != 0 {
                        self.query_cell(child, query, planes, visit);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Camera, Lens};
    use crate::testing::{allocations_during, seeded};
    use cgmath::vec3;
    use proptest::prelude::*;

    const WORLD: Bounds = Bounds { min: vec3(0.0, 0.0, 0.0), max: vec3(256.0, 32.0, 256.0) };

    #[test]
    fn g2_every_node_exists_from_the_start() {
        let counts = |side: f32| -> Vec<_> {
            Quadtree::new(Bounds::cube(vec3(0.0, 0.0, 0.0), side / 2.0)).levels.iter().map(Vec::len).collect()
        };
        assert_eq!([counts(10.0), counts(64.0), counts(127.0)], [vec![1], vec![1, 4, 16], vec![1, 4, 16]]);
        assert_eq!(counts(60_000.0), (0..9).map(|level| 4usize.pow(level)).collect::<Vec<_>>());
    }

    #[test]
    fn g3_g4_an_object_is_in_the_deepest_node_that_holds_it_and_marks_its_bands() {
        let mut tree = Quadtree::with_depth(WORLD, 9);
        let mut put = |min, max| {
            tree.insert(0, Bounds { min, max });
            tree.members[0].map(|member| (member.cell, member.bands)).unwrap()
        };
        assert_eq!(
            put(vec3(64.0, 1.5, 130.0), vec3(79.5, 3.5, 131.0)),
            (QuadtreeCell { level: 4, x: 4, y: 8 }, 0b1110)
        );
        assert_eq!(put(vec3(127.5, -9.0, 0.0), vec3(128.0, 99.0, 1.0)), (QuadtreeCell::ROOT, u32::MAX));
        assert_eq!(
            put(vec3(900.0, 50.0, -7.0), vec3(999.0, 60.0, -2.0)),
            (QuadtreeCell { level: 8, x: 255, y: 0 }, 1 << 31)
        );
    }

    #[test]
    fn g6_an_object_far_outside_the_world_is_seen_and_hides_nothing() {
        let mut tree = Quadtree::with_depth(WORLD, 5);
        for (object, at) in (0..).zip([vec3(-500.0, 90.0, 900.0), vec3(9.0, 0.5, 9.0), vec3(-1e30, -1e30, -1e30)]) {
            tree.insert(object, Bounds::cube(at, 0.2));
        }
        let seen_from = |eye| {
            let lens = Lens { fov: 1.0, aspect: 1.0, near: 1.0, far: 20.0 };
            let frustum = Frustum::new(&Camera { eye, yaw: 0.0, pitch: 0.0 }, &lens);
            let mut found = Vec::new();
            tree.query(&Bounds::INFINITE, Some(&frustum), &mut |object, _| found.push(object));
            found
        };
        let eyes = [vec3(-500.0, 90.0, 890.0), vec3(9.0, 0.5, 2.0), vec3(-500.0, 90.0, 910.0)];
        assert_eq!(eyes.map(seen_from), [vec![0], vec![1], vec![]]);
    }

    #[test]
    fn a_crowd_scatters_and_gathers_without_allocating() {
        let mut tree = Quadtree::with_depth(WORLD, 5);
        let mut spread_over = |side: f32| {
            let position = |object: u32| vec3((object % 40) as f32, 0.0, (object / 40) as f32) * side / 40.0;
            allocations_during(|| (0..1600).for_each(|object| tree.insert(object, Bounds::cube(position(object), 1.0))))
        };
        assert!(spread_over(1.0) > 0);
        assert_eq!([256.0, 30.0, 170.0, 1.0].map(spread_over), [0; 4]);
    }

    /// Random boxes, of which some lie outside the world.
    fn any_box(largest: f32) -> impl Strategy<Value = Bounds> {
        (-40.0f32..300.0, -8.0f32..40.0, -40.0f32..300.0, prop::array::uniform3(0.0f32..1.0)).prop_map(
            move |(x, y, z, size)| Bounds {
                min: vec3(x, y, z),
                max: vec3(x, y, z) + Vec3::from(size).map(|fraction| fraction * fraction * largest),
            },
        )
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn g5_g6_after_any_adds_moves_and_removals_a_search_equals_brute_force(
            depth in 1..=MAX_LEVELS,
            changes in prop::collection::vec((0..40u32, prop::option::weighted(0.8, any_box(30.0)), any_box(250.0), prop::option::of((any_box(0.0), 0.0f32..6.0, -1.0f32..1.0))), 1..150),
        ) {
            let mut tree = Quadtree::with_depth(WORLD, depth);
            let mut objects = [None; 40];
            for (object, bounds, wanted, view) in changes {
                objects[object as usize] = bounds;
                match bounds {
                    Some(bounds) => tree.insert(object, bounds),
                    None => tree.remove(object),
                }
                let lens = Lens { fov: 1.5, aspect: 1.3, near: 1.0, far: 200.0 };
                let frustum = view.map(|(eye, yaw, pitch)| Frustum::new(&Camera { eye: eye.min, yaw, pitch }, &lens));
                let mut found = Vec::new();
                tree.query(&wanted, frustum.as_ref(), &mut |object, _| found.push(object));
                found.sort_unstable();
                let meets = |own: Bounds| own.intersects(&wanted) && !frustum.as_ref().is_some_and(|frustum| frustum.rejects(&own));
                prop_assert_eq!(found, (0..40).filter(|&object| objects[object as usize].is_some_and(meets)).collect::<Vec<_>>());
            }
            let mut exact: Vec<Vec<_>> = tree.levels.iter().map(|level| vec![(0, 0); level.len()]).collect();
            for member in tree.members.iter().flatten() {
                for cell in std::iter::successors(Some(member.cell), |cell| cell.parent()) {
                    let (own, all) = &mut exact[cell.level][cell.y << cell.level | cell.x];
                    *own |= if cell == member.cell { member.bands } else { 0 };
                    *all |= member.bands;
                }
            }
            prop_assert!(tree.levels.iter().flatten().map(|node| (node.own_bands, node.all_bands)).eq(exact.into_iter().flatten()));
        }
    }
}
