//! Works out each leaf's PVS by flowing through portals (W7).
//!
//! From a source portal, each portal further on is clipped to the anti-penumbra of the source and
//! the portal before it. Where several ways lead to one portal, what they leave of it is merged,
//! so the work grows with the number of portals seen and not with the number of ways to see them.

use super::portals::Portal;
use crate::geometry::{DVec3, ON_PLANE, Plane, Side, polygon};
use crate::world::{LeafId, LeafSet, Pvs};
use cgmath::InnerSpace;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Shared out among the source portals. A leaf that needs more than its share is in a vast open
/// space, and is taken to see everything.
const MOST_STEPS: usize = 40_000_000;
const FEWEST_STEPS_FOR_A_SOURCE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PvsQuality {
    Full,
    /// Only asks whether a portal lies beyond the source.
    Fast,
}

/// One way through a portal.
struct Exit<'a> {
    corners: &'a [DVec3],
    /// Faces the way out.
    plane: Plane<f64>,
    to: LeafId,
}

struct Graph<'a> {
    exits: Vec<Exit<'a>>,
    by_leaf: Vec<Vec<usize>>,
    quality: PvsQuality,
    steps_for_a_source: usize,
}

pub fn compute(portals: &[Portal], leaves: usize, quality: PvsQuality) -> Pvs {
    let steps_for_a_source = (MOST_STEPS / (2 * portals.len() + 1)).max(FEWEST_STEPS_FOR_A_SOURCE);
    let mut graph = Graph { exits: Vec::new(), by_leaf: vec![Vec::new(); leaves], quality, steps_for_a_source };
    for Portal { corners, plane, front, back } in portals {
        for (from, to, plane) in [(back, front, *plane), (front, back, plane.flipped())] {
            graph.by_leaf[from.index()].push(graph.exits.len());
            graph.exits.push(Exit { corners, plane, to: *to });
        }
    }
    let code_of = |leaf| graph.seen_from(LeafId(leaf)).unwrap_or_else(|| LeafSet::full(leaves)).encode();
    Pvs::from_codes((0..leaves as u32).into_par_iter().map(code_of).collect())
}

/// The parts of the source and of a later portal through which sight may pass.
#[derive(Clone, Copy)]
struct Beam {
    source: Window,
    pass: Window,
}

impl Graph<'_> {
    fn seen_from(&self, leaf: LeafId) -> Option<LeafSet> {
        let mut seen = LeafSet::empty(self.by_leaf.len());
        seen.insert(leaf);
        for &source in &self.by_leaf[leaf.index()] {
            self.flow(source, &mut seen)?;
        }
        Some(seen)
    }

    /// Gives up when out of steps.
    fn flow(&self, first: usize, seen: &mut LeafSet) -> Option<()> {
        let source = &self.exits[first];
        let origin = polygon::middle(source.corners);
        let whole = Window::around(source.corners, &source.plane);
        // Each reached exit's beam, and whether it is waiting in the queue.
        let mut beams = HashMap::from([(first, (Beam { source: whole, pass: whole }, true))]);
        // Nearest first, so that most beams are complete before they are followed.
        let mut queue = BinaryHeap::from([Reverse((0, first))]);
        for _ in 0..self.steps_for_a_source {
            let Some(Reverse((_, index))) = queue.pop() else { return Some(()) };
            let pass = &self.exits[index];
            seen.insert(pass.to);
            let (beam, waiting) = beams.get_mut(&index)?;
            *waiting = false;
            let sight = Sight::new(source, pass, *beam, self.quality == PvsQuality::Full && index != first);
            for &next in &self.by_leaf[pass.to.index()] {
                let target = &self.exits[next];
                let Some(beam) = sight.as_ref().and_then(|sight| sight.onto(target)) else { continue };
                let is_new = !beams.contains_key(&next);
                let (known, waiting) = beams.entry(next).or_insert((beam, false));
                let grew = known.source.absorb(&beam.source) | known.pass.absorb(&beam.pass);
                if (is_new || grew) && !std::mem::replace(waiting, true) {
                    let distance = (polygon::middle(target.corners) - origin).magnitude2();
                    queue.push(Reverse((distance.to_bits(), next)));
                }
            }
        }
        queue.is_empty().then_some(())
    }
}

/// A beam on its way across one leaf.
struct Sight {
    source: Vec<DVec3>,
    source_plane: Plane<f64>,
    pass_plane: Plane<f64>,
    /// The last portal's window and the planes of the anti-penumbra, when they narrow the sight.
    narrowing: Option<(Vec<DVec3>, Vec<Plane<f64>>)>,
}

impl Sight {
    fn new(source: &Exit, pass: &Exit, beam: Beam, narrows: bool) -> Option<Self> {
        let source_part = beam.source.cut_from(source)?;
        let mut narrowing = None;
        if narrows {
            let pass_part = beam.pass.cut_from(pass)?;
            let planes = anti_penumbra(&source_part, &pass_part);
            narrowing = Some((pass_part, planes));
        }
        Some(Self { source: source_part, source_plane: source.plane, pass_plane: pass.plane, narrowing })
    }

    fn onto(&self, target: &Exit) -> Option<Beam> {
        if polygon::side(target.corners, &self.pass_plane) == Side::On {
            return None;
        }
        let mut seen = polygon::clip(target.corners.to_vec(), &self.source_plane)?;
        let mut source = polygon::clip(self.source.clone(), &target.plane.flipped())?;
        match &self.narrowing {
            Some((pass, planes)) => {
                seen = planes.iter().try_fold(seen, polygon::clip)?;
                source = anti_penumbra(&seen, pass).iter().try_fold(source, polygon::clip)?;
            }
            // Keeping the source whole spares a fast flow from passing anywhere twice.
            None => source.clone_from(&self.source),
        }
        Some(Beam { source: Window::around(&source, &self.source_plane), pass: Window::around(&seen, &target.plane) })
    }
}

/// The planes through an edge of one polygon and a corner of the other that have `source` behind
/// and `pass` in front. A line through both goes on in front of them all.
fn anti_penumbra(source: &[DVec3], pass: &[DVec3]) -> Vec<Plane<f64>> {
    let separating = |from: DVec3, to: DVec3, corner: DVec3| {
        let normal = (to - from).cross(corner - from);
        if normal.magnitude2() < ON_PLANE {
            return None;
        }
        let plane = Plane::through(corner, normal.normalize());
        match (polygon::side(source, &plane), polygon::side(pass, &plane)) {
            (Side::Back, Side::Front | Side::On) | (Side::On, Side::Front) => Some(plane),
            (Side::Front, Side::Back | Side::On) | (Side::On, Side::Back) => Some(plane.flipped()),
            _ => None,
        }
    };
    let from_edges = |edged, cornered: &[DVec3]| {
        let through_edge = |(&from, &to)| cornered.iter().find_map(|&corner| separating(from, to, corner));
        polygon::edges(edged).filter_map(through_edge).collect::<Vec<_>>()
    };
    [from_edges(source, pass), from_edges(pass, source)].concat()
}

/// A rectangle along a portal's own axes.
#[derive(Clone, Copy)]
struct Window {
    low: [f64; 2],
    high: [f64; 2],
}

impl Window {
    fn around(corners: &[DVec3], plane: &Plane<f64>) -> Self {
        let axes = plane.axes();
        let along = |axis: DVec3| corners.iter().map(move |corner| axis.dot(*corner));
        Self {
            low: axes.map(|axis| along(axis).fold(f64::MAX, f64::min)),
            high: axes.map(|axis| along(axis).fold(f64::MIN, f64::max)),
        }
    }

    /// Grows to hold `other`, and says whether that was by more than rounding.
    fn absorb(&mut self, other: &Window) -> bool {
        let grew = (0..2)
            .any(|axis| other.low[axis] < self.low[axis] - ON_PLANE || other.high[axis] > self.high[axis] + ON_PLANE);
        if grew {
            self.low = [0, 1].map(|axis| self.low[axis].min(other.low[axis]));
            self.high = [0, 1].map(|axis| self.high[axis].max(other.high[axis]));
        }
        grew
    }

    fn cut_from(&self, exit: &Exit) -> Option<Vec<DVec3>> {
        let mut corners = exit.corners.to_vec();
        for (axis, normal) in exit.plane.axes().into_iter().enumerate() {
            corners = polygon::clip(corners, &Plane { normal, offset: self.low[axis] })?;
            corners = polygon::clip(corners, &Plane { normal, offset: self.high[axis] }.flipped())?;
        }
        Some(corners)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::geometry::Vec3;
    use crate::testing::{level, random_grid, seeded};
    use crate::world::Level;
    use cgmath::{ElementWise, vec3};
    use proptest::prelude::*;

    fn sees(level: &Level, from: Vec3, to: Vec3) -> Option<bool> {
        let mut set = LeafSet::empty(level.tree.leaf_count());
        level.pvs.read(level.tree.leaf_at(from)?, &mut set);
        Some(set.contains(level.tree.leaf_at(to)?))
    }

    #[test]
    fn w7_the_far_end_of_a_zigzag_is_hidden_and_the_near_end_is_not() {
        let zigzag = level("map\n000011111\n111011111\n111000011\n111111011\n111111000");
        let start = vec3(-16.0, 3.0, 8.0);
        assert_eq!(sees(&zigzag, start, vec3(-4.0, 3.0, 4.0)), Some(true));
        assert_eq!(sees(&zigzag, start, vec3(16.0, 3.0, -8.0)), Some(false));
    }

    #[test]
    fn the_full_flow_is_tighter_than_the_fast_one() {
        let maze = grid::parse(include_bytes!("../../../data/levels/maze.grid")).unwrap();
        let [full, fast] = [PvsQuality::Full, PvsQuality::Fast]
            .map(|quality| Level::compile((&maze).into(), quality, |_| {}).pvs.mean_visible_leaves());
        assert!(full < fast / 1.5, "{full} against {fast}");
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn w7_no_line_of_sight_joins_leaves_that_the_pvs_keeps_apart(
            text in random_grid(), points in prop::collection::vec(prop::array::uniform3(-0.5f32..0.5), 250), fast: bool,
        ) {
            let grid = grid::parse(text.as_bytes()).unwrap();
            let level = Level::compile((&grid).into(), if fast { PvsQuality::Fast } else { PvsQuality::Full }, |_| {});
            let size = vec3(grid.columns as f64 * grid.cell_side, 8.0, grid.rows as f64 * grid.cell_side).map(|side| side as f32);
            let points: Vec<_> = points.into_iter().map(|share| size.mul_element_wise(Vec3::from(share)) + vec3(0.0, 4.0, 0.0)).collect();
            for &from in &points {
                for &to in &points {
                    let clear = level.tree.first_hit(from, to).is_none();
                    prop_assert!(!clear || sees(&level, from, to) == Some(true), "{from:?} sees {to:?}");
                }
            }
        }
    }
}
