//! A full quadtree over the ground, whose nodes know at which heights they hold anything.

use crate::geometry::{Bounds, Frustum, Vec3};

const NONE: u32 = u32::MAX;
const MOST_LEVELS: u32 = 9;
const BANDS: f32 = 32.0;
/// Smaller cells would hold next to nothing whole.
const SMALLEST_CELL: f32 = 16.0;

pub struct Quadtree {
    origin: Vec3,
    /// To bytes on the ground, and to bands in height.
    scale: Vec3,
    /// Every node exists from the start, row by row in one array for each level (G2).
    levels: Vec<Vec<Node>>,
    /// By the objects' numbers.
    members: Vec<Option<Member>>,
}

#[derive(Clone, Copy)]
struct Node {
    first_member: u32,
    /// The bands that its own members touch, and those that it or any node below it does (G4).
    own_bands: u32,
    all_bands: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    level: usize,
    x: usize,
    y: usize,
}

#[derive(Clone, Copy)]
struct Member {
    bounds: Bounds,
    bands: u32,
    cell: Cell,
    previous: u32,
    next: u32,
}

/// A box as a rectangle of bytes and a mask of bands. What lies outside the extents is clamped to their edge.
#[derive(Clone, Copy)]
struct Footprint {
    low: [u8; 2],
    high: [u8; 2],
    bands: u32,
}

impl Cell {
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

    fn meets(self, footprint: &Footprint) -> bool {
        let spans = |axis: usize, place| {
            (usize::from(footprint.low[axis]) >> (8 - self.level)
                ..=usize::from(footprint.high[axis]) >> (8 - self.level))
                .contains(&place)
        };
        spans(0, self.x) && spans(1, self.y)
    }
}

impl Quadtree {
    pub fn over(extents: Bounds) -> Self {
        let cells_across = extents.size().x.max(extents.size().z) / SMALLEST_CELL;
        Self::with_depth(extents, ((cells_across as u32).max(1).ilog2() + 1).min(MOST_LEVELS))
    }

    fn with_depth(extents: Bounds, depth: u32) -> Self {
        let size = extents.size().map(|side| side.max(1.0));
        let empty = Node { first_member: NONE, own_bands: 0, all_bands: 0 };
        Self {
            origin: extents.min,
            scale: Vec3::new(256.0 / size.x, BANDS / size.y, 256.0 / size.z),
            levels: (0..depth).map(|level| vec![empty; 1 << (2 * level)]).collect(),
            members: Vec::new(),
        }
    }

    fn footprint(&self, bounds: &Bounds) -> Footprint {
        let step = |point: Vec3, axis: usize| ((point[axis] - self.origin[axis]) * self.scale[axis]) as u8;
        let [lowest, highest] = [bounds.min, bounds.max].map(|point| step(point, 1).min(31));
        Footprint {
            low: [step(bounds.min, 0), step(bounds.min, 2)],
            high: [step(bounds.max, 0), step(bounds.max, 2)],
            bands: u32::MAX << lowest & u32::MAX >> (31 - highest),
        }
    }

    /// The deepest that holds it whole, which the highest bit in which its ends differ gives (G3).
    fn cell_of(&self, Footprint { low, high, .. }: &Footprint) -> Cell {
        let level = (((low[0] ^ high[0]) | (low[1] ^ high[1])).leading_zeros() as usize).min(self.levels.len() - 1);
        Cell { level, x: usize::from(low[0]) >> (8 - level), y: usize::from(low[1]) >> (8 - level) }
    }

    fn node(&self, Cell { level, x, y }: Cell) -> &Node {
        &self.levels[level][y << level | x]
    }

    fn node_mut(&mut self, Cell { level, x, y }: Cell) -> &mut Node {
        &mut self.levels[level][y << level | x]
    }

    fn member_mut(&mut self, object: u32) -> Option<&mut Member> {
        self.members.get_mut(object as usize)?.as_mut()
    }

    fn members_of(&self, cell: Cell) -> impl Iterator<Item = (u32, &Member)> {
        let numbered = |object: u32| Some((object, self.members.get(object as usize)?.as_ref()?));
        std::iter::successors(numbered(self.node(cell).first_member), move |(_, member)| numbered(member.next))
    }

    /// Adds an object, or updates it (G5).
    pub fn put(&mut self, object: u32, bounds: Bounds) {
        let footprint = self.footprint(&bounds);
        let (cell, bands) = (self.cell_of(&footprint), footprint.bands);
        if let Some(member) = self.member_mut(object).filter(|member| member.cell == cell && member.bands == bands) {
            member.bounds = bounds;
            return;
        }
        self.remove(object);
        let next = std::mem::replace(&mut self.node_mut(cell).first_member, object);
        if let Some(next) = self.member_mut(next) {
            next.previous = object;
        }
        self.members.resize(self.members.len().max(object as usize + 1), None);
        self.members[object as usize] = Some(Member { bounds, bands, cell, previous: NONE, next });
        self.node_mut(cell).own_bands |= bands;
        std::iter::successors(Some(cell), |cell| cell.parent()).for_each(|cell| self.node_mut(cell).all_bands |= bands);
    }

    pub fn remove(&mut self, object: u32) {
        let Some(Member { cell, previous, next, .. }) = self.members.get_mut(object as usize).and_then(Option::take)
        else {
            return;
        };
        match self.member_mut(previous) {
            Some(previous) => previous.next = next,
            None => self.node_mut(cell).first_member = next,
        }
        if let Some(next) = self.member_mut(next) {
            next.previous = previous;
        }
        // In a crowd, the first few members make up the same bands again.
        let (before, mut own_bands) = (self.node(cell).own_bands, 0);
        self.members_of(cell).any(|(_, member)| {
            own_bands |= member.bands;
            own_bands == before
        });
        self.node_mut(cell).own_bands = own_bands;
        for cell in std::iter::successors(Some(cell), |cell| cell.parent()) {
            let below = (cell.level + 1 < self.levels.len()).then(|| cell.children()).into_iter().flatten();
            let all_bands = below.fold(self.node(cell).own_bands, |bands, child| bands | self.node(child).all_bands);
            if std::mem::replace(&mut self.node_mut(cell).all_bands, all_bands) == all_bands {
                break;
            }
        }
    }

    /// Offers each object that meets the box and the frustum exactly once (G6).
    pub fn search(&self, bounds: &Bounds, frustum: Option<&Frustum>, visit: &mut impl FnMut(u32, &Bounds)) {
        self.search_from(Cell::ROOT, &self.footprint(bounds), &mut |object, own: &Bounds| {
            if own.touches(bounds) && !frustum.is_some_and(|frustum| frustum.rejects(own)) {
                visit(object, own);
            }
        });
    }

    fn search_from(&self, cell: Cell, footprint: &Footprint, test: &mut impl FnMut(u32, &Bounds)) {
        if self.node(cell).own_bands & footprint.bands != 0 {
            self.members_of(cell).for_each(|(object, member)| test(object, &member.bounds));
        }
        if cell.level + 1 < self.levels.len() {
            for child in cell.children() {
                if child.meets(footprint) && self.node(child).all_bands & footprint.bands != 0 {
                    self.search_from(child, footprint, test);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Camera, Lens};
    use crate::testing::seeded;
    use cgmath::vec3;
    use proptest::prelude::*;

    const WORLD: Bounds = Bounds { min: vec3(0.0, 0.0, 0.0), max: vec3(256.0, 32.0, 256.0) };

    #[test]
    fn g3_g4_an_object_is_in_the_deepest_node_that_holds_it_and_marks_its_bands() {
        let mut tree = Quadtree::with_depth(WORLD, 9);
        let mut put = |min, max| {
            tree.put(0, Bounds { min, max });
            tree.members[0].map(|member| (member.cell, member.bands)).unwrap()
        };
        assert_eq!(put(vec3(64.0, 1.5, 130.0), vec3(79.5, 3.5, 131.0)), (Cell { level: 4, x: 4, y: 8 }, 0b1110));
        assert_eq!(put(vec3(127.5, -9.0, 0.0), vec3(128.0, 99.0, 1.0)), (Cell::ROOT, u32::MAX));
        assert_eq!(put(vec3(900.0, 50.0, -7.0), vec3(999.0, 60.0, -2.0)), (Cell { level: 8, x: 255, y: 0 }, 1 << 31));
    }

    /// Some lie outside the world.
    fn any_box(largest: f32) -> impl Strategy<Value = Bounds> {
        (-40.0f32..300.0, -8.0f32..40.0, -40.0f32..300.0, prop::array::uniform3(0.0f32..1.0)).prop_map(
            move |(x, y, z, size)| Bounds {
                min: vec3(x, y, z),
                max: vec3(x, y, z) + Vec3::from(size).map(|share| share * share * largest),
            },
        )
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn g5_g6_after_any_adds_moves_and_removals_a_search_equals_brute_force(
            depth in 1..=MOST_LEVELS,
            changes in prop::collection::vec((0..40u32, prop::option::weighted(0.8, any_box(30.0)), any_box(250.0), prop::option::of(0.0f32..6.0)), 1..150),
        ) {
            let (mut tree, mut objects) = (Quadtree::with_depth(WORLD, depth), [None; 40]);
            for (object, bounds, wanted, yaw) in changes {
                objects[object as usize] = bounds;
                match bounds {
                    Some(bounds) => tree.put(object, bounds),
                    None => tree.remove(object),
                }
                let lens = Lens { fov: 1.5, aspect: 1.3, near: 1.0, far: 200.0 };
                let frustum = yaw.map(|yaw| Frustum::new(&Camera { eye: WORLD.centre(), yaw, pitch: 0.0 }, &lens));
                let mut found = Vec::new();
                tree.search(&wanted, frustum.as_ref(), &mut |object, _| found.push(object));
                found.sort_unstable();
                let meets = |own: Bounds| own.touches(&wanted) && !frustum.as_ref().is_some_and(|frustum| frustum.rejects(&own));
                prop_assert_eq!(found, (0..40).filter(|&object| objects[object as usize].is_some_and(meets)).collect::<Vec<_>>());
            }
            let mut exact: Vec<Vec<_>> = tree.levels.iter().map(|level| vec![(0, 0); level.len()]).collect();
            for member in tree.members.iter().flatten() {
                for cell in std::iter::successors(Some(member.cell), |cell| cell.parent()) {
                    let (own, all) = &mut exact[cell.level][cell.y << cell.level | cell.x];
                    (*own, *all) = (*own | if cell == member.cell { member.bands } else { 0 }, *all | member.bands);
                }
            }
            prop_assert!(tree.levels.iter().flatten().map(|node| (node.own_bands, node.all_bands)).eq(exact.into_iter().flatten()));
        }
    }
}
