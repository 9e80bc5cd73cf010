//! Works out each leaf's PVS (W7).
//!
//! Leaves are done in waves. Sight is mutual, so a leaf of an earlier wave that does not see this
//! one is a wall to its flow, and in the end two leaves see each other only if both flows agree.

mod flow;
mod graph;
mod probe;
mod sparse_set;
mod window;

use super::ProgressTracker;
use super::input::Lattice;
use super::level_polygons::LevelPolygons;
use super::portals::CompilePortal;
use crate::world::pvs::encode_leaves;
use crate::world::{LeafId, Pvs};
use flow::PortalFlow;
use graph::PortalGraph;
use rayon::prelude::*;
use sparse_set::SparseLeafSet;
use std::sync::Mutex;

/// The number of waves is fixed, so that the result does not depend on the number of threads.
const WAVES: usize = 8;
/// With more leaves than this, one that sees everything is not checked against each of the others.
const MAX_LEAVES_TO_COMPARE: usize = 20_000;
/// The budget of steps, divided among the source portals. A leaf that exceeds its allowance is in a vast open
/// space, and is taken to see everything.
const MAX_STEPS: usize = 1_000_000_000;
const MIN_STEPS_PER_SOURCE: usize = 30_000;
/// With fewer portals the PVS costs so little that it is worked out however little it hides.
const MIN_PORTALS_TO_PROBE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PvsQuality {
    Full,
    /// A rough PVS, which only tests whether a portal lies beyond the source.
    Fast,
    /// A rough PVS in which any leaf with a wide view sees everything, and rough light. It shows an edit at once.
    Draft,
}

const DRAFT_STEPS_PER_SOURCE: usize = 200;

/// Advances `progress` by one step for each leaf.
pub fn compute(
    polygons: &impl LevelPolygons,
    portals: Vec<CompilePortal>,
    lattice: Lattice,
    quality: PvsQuality,
    progress: &ProgressTracker,
) -> Pvs {
    let leaves = polygons.leaf_count();
    let graph = PortalGraph::new(polygons.splits(), portals, leaves);
    let max_steps = match quality {
        PvsQuality::Draft => DRAFT_STEPS_PER_SOURCE,
        _ => (MAX_STEPS / (graph.exits.len() + 1)).max(MIN_STEPS_PER_SOURCE),
    };
    if quality != PvsQuality::Draft
        && graph.exits.len() >= 2 * MIN_PORTALS_TO_PROBE
        && probe::hides_almost_nothing(polygons, lattice.spacing.x * lattice.spacing.z, &graph, quality, progress)
    {
        return Pvs::hiding_nothing(leaves);
    }
    let sets = flow_from_each_leaf(&graph, quality, max_steps, progress);
    drop(graph);
    let mutual = |(leaf, set): (usize, &Visible)| {
        let sees_back = |other: &LeafId| may_see(&sets[other.index()], LeafId(leaf as u32));
        let kept: Vec<_> = match set {
            Some(set) => set.iter().filter(sees_back).collect(),
            None if leaves <= MAX_LEAVES_TO_COMPARE => (0..leaves as u32).map(LeafId).filter(sees_back).collect(),
            None => return None,
        };
        (kept.len() < leaves).then(|| encode_leaves(kept, leaves))
    };
    let encoded = sets.par_iter().enumerate().map(mutual).collect();
    drop(sets);
    Pvs::from_encoded(encoded)
}

/// What a leaf sees. `None` is everything, which also stands for a leaf whose flow is still to come.
type Visible = Option<SparseLeafSet>;

fn may_see(visible: &Visible, leaf: LeafId) -> bool {
    visible.as_ref().is_none_or(|set| set.contains(leaf))
}

fn flow_from_each_leaf(
    graph: &PortalGraph,
    quality: PvsQuality,
    max_steps: usize,
    progress: &ProgressTracker,
) -> Vec<Visible> {
    let leaves = graph.leaf_count();
    let flows: Vec<_> = (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
    let visible_from = |leaf: usize, done: &[Visible]| {
        let leaf = LeafId(leaf as u32);
        let is_hidden = |other: LeafId| !may_see(&done[other.index()], leaf);
        let mut unseen = leaves;
        let is_last = |_| {
            unseen -= 1;
            unseen == 0
        };
        // A cancelled compile unwinds from here, and must not be holding a lock then.
        progress.advance(1);
        let mut flow = flows[rayon::current_thread_index().unwrap_or(0)].lock().expect("no flow panics");
        let flow = flow.get_or_insert_with(|| PortalFlow::new(graph, quality, max_steps));
        let sources = graph.exits_of(leaf).map(|(_, exit)| exit);
        flow.visible_from(leaf, sources, is_hidden, is_last).map(SparseLeafSet::new)
    };
    let mut sets: Vec<Visible> = (0..leaves).map(|_| None).collect();
    for wave in 0..WAVES {
        let found: Vec<_> = (wave..leaves)
            .into_par_iter()
            .step_by(WAVES)
            .with_max_len(1)
            .map(|leaf| (leaf, visible_from(leaf, &sets)))
            .collect();
        found.into_iter().for_each(|(leaf, set)| sets[leaf] = set);
    }
    sets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::geometry::Vec3;
    use crate::testing::{compile_grid, random_grid, seeded};
    use crate::world::{LeafSet, Level};
    use cgmath::{ElementWise, vec3};
    use proptest::prelude::*;

    fn sees(level: &Level, from: Vec3, to: Vec3) -> Option<bool> {
        let mut set = LeafSet::empty(level.tree.leaf_count());
        level.pvs.decode_into(level.tree.leaf_at(from)?, &mut set);
        Some(set.contains(level.tree.leaf_at(to)?))
    }

    #[test]
    fn w7_the_far_end_of_a_zigzag_is_hidden_and_the_near_end_is_not() {
        let zigzag = compile_grid("map\n000011111\n111011111\n111000011\n111111011\n111111000");
        let start = vec3(-16.0, 3.0, 8.0);
        assert_eq!(sees(&zigzag, start, vec3(-4.0, 3.0, 4.0)), Some(true));
        assert_eq!(sees(&zigzag, start, vec3(16.0, 3.0, -8.0)), Some(false));
    }

    #[test]
    fn the_full_flow_is_tighter_than_the_fast_one() {
        let maze = grid::parse(include_bytes!("../../../../data/levels/maze.grid")).unwrap();
        let [full, fast] = [PvsQuality::Full, PvsQuality::Fast].map(|quality| {
            Level::compile(
                crate::world::CompileInput::from_grid(&maze, Default::default()),
                quality,
                &ProgressTracker::default(),
            )
            .pvs
            .mean_visible_leaves()
        });
        assert!(full < fast / 1.5, "{full} against {fast}");
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn w7_no_line_of_sight_joins_leaves_that_the_pvs_keeps_apart(
            text in random_grid(), points in prop::collection::vec(prop::array::uniform3(-0.5f32..0.5), 250), fast: bool,
        ) {
            let grid = grid::parse(text.as_bytes()).unwrap();
            let level = Level::compile(crate::world::CompileInput::from_grid(&grid, Default::default()), if fast { PvsQuality::Fast } else { PvsQuality::Full }, &ProgressTracker::default());
            let size = vec3(grid.columns as f64 * grid.cell_side, 8.0, grid.rows as f64 * grid.cell_side).map(|side| side as f32);
            let points: Vec<_> = points.into_iter().map(|fraction| size.mul_element_wise(Vec3::from(fraction)) + vec3(0.0, 4.0, 0.0)).collect();
            for &from in &points {
                for &to in &points {
                    let clear = level.tree.first_hit(from, to).is_none();
                    prop_assert!(!clear || sees(&level, from, to) == Some(true), "{from:?} sees {to:?}");
                }
            }
        }
    }
}
