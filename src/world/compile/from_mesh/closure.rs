//! Checks that a mesh is watertight, and that its faces point into the space that it encloses.

use super::{Outline, convex_surfaces};
use crate::formats::Place;
use crate::geometry::{Bounds, DVec3, polygon};
use crate::world::compile::blueprint::Lattice;
use crate::world::compile::shell::Shell;
use crate::world::compile::weld::Welder;
use cgmath::InnerSpace;
use std::collections::{BTreeMap, HashMap};

fn bits(point: DVec3) -> [u64; 3] {
    [point.x, point.y, point.z].map(|part| (part + 0.0).to_bits())
}

/// Each outline's corners, with those that nearly meet made one.
pub fn welded(outlines: &[Outline]) -> Vec<Vec<DVec3>> {
    let mut welder = Welder::new(Lattice::cubic(0.02));
    outlines.iter().map(|outline| outline.corners.iter().map(|corner| welder.weld(corner.position)).collect()).collect()
}

/// An edge that occurs more often in one direction than in the other, even allowing for T-junctions.
pub fn open_edge(outlines: &[Outline], welded: &[Vec<DVec3>]) -> Option<(Place, [DVec3; 2])> {
    type Edge = (Place, [DVec3; 2]);
    let unmatched = |edges: &mut dyn Iterator<Item = Edge>| {
        let mut balances = BTreeMap::<_, (i32, Edge)>::new();
        for edge @ (_, ends) in edges {
            let [from, to] = ends.map(bits);
            balances.entry([from.min(to), from.max(to)]).or_insert((0, edge)).0 += to.cmp(&from) as i32;
        }
        let left_over = |([low, high], (balance, (place, _))): ([[u64; 3]; 2], (i32, Edge))| {
            let ends = if balance > 0 { [low, high] } else { [high, low] };
            std::iter::repeat_n(
                (place, ends.map(|end| end.map(f64::from_bits).into())),
                balance.unsigned_abs() as usize,
            )
        };
        balances.into_iter().flat_map(left_over).collect::<Vec<Edge>>()
    };
    let edges = outlines
        .iter()
        .zip(welded)
        .flat_map(|(outline, corners)| polygon::edges(corners).map(|(&from, &to)| (outline.place, [from, to])));
    let loose = unmatched(&mut { edges });

    let length: f64 = loose.iter().map(|(_, [from, to])| (to - from).magnitude()).sum();
    let mut ends = Welder::new(Lattice::cubic((2.0 * length / loose.len() as f64).max(0.02)));
    loose.iter().for_each(|(_, [from, _])| _ = ends.weld(*from));
    let pieces = |&(place, [from, to]): &Edge| {
        let stops: Vec<_> =
            [from].into_iter().chain(ends.between(from, to).into_iter().map(|(_, point)| point)).chain([to]).collect();
        (1..stops.len()).map(move |stop| (place, [stops[stop - 1], stops[stop]]))
    };
    unmatched(&mut loose.iter().flat_map(pieces)).into_iter().min_by_key(|&(place, _)| place)
}

/// A connected component: outlines that are joined by shared corners.
struct Body<'a> {
    outlines: Vec<&'a Outline>,
    bounds: Bounds,
    /// The signed volume enclosed, which is negative if the component faces outwards.
    air: f64,
}

impl Body<'_> {
    fn surrounds(&self, other: &Body) -> bool {
        (0..3).all(|axis| {
            self.bounds.min[axis] < other.bounds.min[axis] && other.bounds.max[axis] < self.bounds.max[axis]
        })
    }
}

fn bodies<'a>(outlines: &'a [Outline], welded: &[Vec<DVec3>]) -> Vec<Body<'a>> {
    let (mut leaders, mut owners): (Vec<usize>, _) = ((0..outlines.len()).collect(), HashMap::new());
    let leader = |leaders: &mut [usize], mut outline: usize| {
        while leaders[outline] != outline {
            leaders[outline] = leaders[leaders[outline]];
            outline = leaders[outline];
        }
        outline
    };
    for (outline, &corner) in
        welded.iter().enumerate().flat_map(|(outline, corners)| corners.iter().map(move |corner| (outline, corner)))
    {
        let [one, other] =
            [outline, *owners.entry(bits(corner)).or_insert(outline)].map(|outline| leader(&mut leaders, outline));
        leaders[one.max(other)] = one.min(other);
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    outlines
        .iter()
        .enumerate()
        .for_each(|(number, outline)| groups.entry(leader(&mut leaders, number)).or_default().push(outline));
    let cone = |outline: &&Outline| -polygon::area_vector(&outline.corners).dot(outline.corners[0].position) / 3.0;
    let body = |outlines: Vec<&'a Outline>| Body {
        bounds: polygon::bounds(outlines.iter().flat_map(|outline| &outline.corners)),
        air: outlines.iter().map(cone).sum(),
        outlines,
    };
    groups.into_values().map(body).collect()
}

/// A closed mesh without the outer skin that thick walls have. The error is a face of a component that is inside out.
pub fn without_skin<'a>(outlines: &'a [Outline], welded: &[Vec<DVec3>]) -> Result<Vec<&'a Outline>, &'a Outline> {
    let mut bodies = bodies(outlines, welded);
    let Some(largest) = (0..bodies.len())
        .filter(|&body| bodies[body].air > 1e-9)
        .max_by(|&a, &b| bodies[a].air.total_cmp(&bodies[b].air))
    else {
        return Err(&outlines[0]);
    };
    let room = bodies.swap_remove(largest);
    bodies.retain(|body| body.air > 0.0 || !body.surrounds(&room));

    let kept: Vec<_> = [&room].into_iter().chain(&bodies).flat_map(|body| body.outlines.iter().copied()).collect();
    let surfaces: Vec<_> = kept.iter().copied().flat_map(convex_surfaces).collect();
    let shell = Shell::new(&surfaces);
    // A crate turned inside out has air behind every face, where a second room has solid behind some.
    let has_air_behind = |outline: &&Outline| {
        convex_surfaces(outline)
            .iter()
            .all(|surface| shell.is_air(polygon::middle(&surface.corners) - surface.plane.normal * 0.01))
    };
    let is_raised = |outline: &&&Outline| polygon::area_vector(&outline.corners).normalize().y < 0.7;
    match bodies.iter().find(|body| body.air > 1e-9 && body.outlines.iter().filter(is_raised).all(has_air_behind)) {
        Some(flipped) => Err(flipped.outlines[0]),
        None => Ok(kept),
    }
}
