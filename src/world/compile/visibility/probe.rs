//! Estimates how much a PVS would hide, from a few places on the floor.
//!
//! In one open space every leaf sees nearly every other, so the full flow takes quadratic time and saves no drawing.

use super::PvsQuality;
use super::flow::PortalFlow;
use super::graph::PortalGraph;
use crate::geometry::{DVec3, polygon};
use crate::world::LeafId;
use crate::world::compile::ProgressTracker;
use crate::world::compile::level_polygons::LevelPolygons;

const VIEWPOINTS: usize = 12;
/// A PVS that hides less than this fraction of the drawing, on average, is not worth its time.
const MIN_HIDDEN_FRACTION: f64 = 0.1;
/// A viewpoint's flow ends once no more than this fraction is unseen, since the last leaves take the longest to rule out.
const NEGLIGIBLE_FRACTION: f64 = 0.08;
/// The flow from one portal may test each exit of the level this many times, on average. A ball needs over 32.
const MAX_STEPS_PER_EXIT: usize = 256;
const MIN_FLOOR_NORMAL_Y: f64 = 0.7;
const EYE_HEIGHT: f64 = 3.0;

/// `tile_area` is the area of the squares that the polygons will be cut into.
pub fn hides_almost_nothing(
    polygons: &impl LevelPolygons,
    tile_area: f64,
    graph: &PortalGraph,
    quality: PvsQuality,
    progress: &ProgressTracker,
) -> bool {
    let viewpoints = viewpoints(polygons);
    let mut flow = PortalFlow::new(graph, quality, MAX_STEPS_PER_EXIT * graph.exits.len());
    let mut hidden = 0.0;
    let is_still_little = |&(leaf, eye): &(LeafId, DVec3)| {
        progress.advance(0);
        let shares = drawing_shares(polygons, tile_area, eye);
        let mut unseen = 1.0;
        let is_enough = |seen: LeafId| {
            unseen -= shares[seen.index()];
            unseen <= NEGLIGIBLE_FRACTION
        };
        // The largest portals show the most, and so end the flow soonest.
        let mut sources: Vec<_> = graph.exits_of(leaf).map(|(_, exit)| exit).collect();
        sources.sort_by(|a, b| b.window.area().total_cmp(&a.window.area()));
        // Whatever a flow has not reached when its steps run out counts as hidden.
        flow.visible_from(leaf, sources, |_| false, is_enough);
        hidden += unseen;
        hidden < MIN_HIDDEN_FRACTION * viewpoints.len() as f64
    };
    !viewpoints.is_empty() && viewpoints.iter().all(is_still_little)
}

/// Eyes that are spread evenly over the floors' area, each with its leaf. One that has no headroom lies on its floor.
fn viewpoints(polygons: &impl LevelPolygons) -> Vec<(LeafId, DVec3)> {
    let floors = || {
        let all = (0..polygons.leaf_count()).flat_map(|leaf| polygons.fragments(leaf).map(move |own| (leaf, own)));
        all.filter(|(_, fragment)| fragment.plane.normal.y > MIN_FLOOR_NORMAL_Y)
    };
    let area_each = floors().map(|(_, floor)| polygon::area(&floor.corners)).sum::<f64>() / VIEWPOINTS as f64;
    let mut viewpoints = Vec::new();
    let mut area_passed = 0.0;
    for (leaf, floor) in floors() {
        area_passed += polygon::area(&floor.corners);
        while area_passed > (viewpoints.len() as f64 + 0.5) * area_each {
            let feet = polygon::centre(&floor.corners);
            let eye = feet + DVec3::unit_y() * EYE_HEIGHT;
            let standing = polygons.splits().leaf_at(eye).map(|leaf| (leaf, eye));
            viewpoints.push(standing.unwrap_or((LeafId(leaf as u32), feet + floor.plane.normal * 0.01)));
        }
    }
    viewpoints
}

/// Each leaf's fraction of the tiles that face `eye`. Those that face away are culled with or without a PVS.
fn drawing_shares(polygons: &impl LevelPolygons, tile_area: f64, eye: DVec3) -> Vec<f64> {
    let tiles_in = |leaf: usize| -> f64 {
        let facing = polygons.fragments(leaf).filter(|fragment| fragment.plane.distance(eye) > 0.0);
        facing.map(|fragment| 1.0 + polygon::area(&fragment.corners) / tile_area).sum()
    };
    let tiles: Vec<_> = (0..polygons.leaf_count()).map(tiles_in).collect();
    let total: f64 = tiles.iter().sum();
    tiles.into_iter().map(|own| own / total).collect()
}

#[cfg(test)]
mod tests {
    use super::super::MIN_PORTALS_TO_PROBE;
    use crate::testing::maps::{block, compile, room};
    use crate::world::Level;

    /// Posts of many heights on the room's floor, `side` by `side`.
    fn posts(side: usize) -> String {
        let post = |index: usize| {
            let x = (index % side * 30 + index * 7 % 13) as f64 - 185.0;
            let y = (index / side * 30 + index * 5 % 11) as f64 - 185.0;
            block([x, y, 0.0], [x + 8.0, y + 8.0, 8.0 + (index * 11 % 17) as f64], "wall")
        };
        (0..side * side).map(post).collect()
    }

    fn visible_fraction(level: &Level) -> f64 {
        assert!(level.portals.list.len() >= MIN_PORTALS_TO_PROBE, "{}", level.portals.list.len());
        level.pvs.mean_visible_leaves() / level.tree.leaf_count() as f64
    }

    #[test]
    fn an_open_field_of_posts_gets_no_pvs_and_one_that_a_wall_divides_does() {
        assert_eq!(visible_fraction(&compile(&room(&posts(12), ""))), 1.0);
        let wall = block([100.0, -200.0, 0.0], [104.0, 190.0, 900.0], "wall");
        let divided = visible_fraction(&compile(&room(&(posts(12) + &wall), "")));
        assert!(divided < 0.9, "{divided}");
    }
}
