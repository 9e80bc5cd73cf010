//! Checks that a mesh is watertight, and that its faces point into the space that it encloses.

use super::{FaceOutline, convex_surfaces};
use crate::formats::FileLocation;
use crate::geometry::{Bounds, DVec3, polygon};
use crate::world::compile::input::Lattice;
use crate::world::compile::mesh_shell::MeshShell;
use crate::world::compile::weld::Welder;
use cgmath::InnerSpace;
use std::collections::{BTreeMap, HashMap};

fn position_key(point: DVec3) -> [u64; 3] {
    [point.x, point.y, point.z].map(|part| (part + 0.0).to_bits())
}

/// Each outline's corners, with those that nearly meet made one.
pub fn welded(outlines: &[FaceOutline]) -> Vec<Vec<DVec3>> {
    let mut welder = Welder::new(Lattice::cubic(0.02));
    outlines.iter().map(|outline| outline.corners.iter().map(|corner| welder.weld(corner.position)).collect()).collect()
}

/// An edge that occurs more often in one direction than in the other, even allowing for T-junctions.
pub fn find_open_edge(outlines: &[FaceOutline], welded: &[Vec<DVec3>]) -> Option<(FileLocation, [DVec3; 2])> {
    type Edge = (FileLocation, [DVec3; 2]);
    let unmatched = |edges: &mut dyn Iterator<Item = Edge>| {
        let mut balances = BTreeMap::<_, (i32, Edge)>::new();
        for edge @ (_, ends) in edges {
            let [from, to] = ends.map(position_key);
            balances.entry([from.min(to), from.max(to)]).or_insert((0, edge)).0 += to.cmp(&from) as i32;
        }
        let left_over = |([low, high], (balance, (location, _))): ([[u64; 3]; 2], (i32, Edge))| {
            let ends = if balance > 0 { [low, high] } else { [high, low] };
            std::iter::repeat_n(
                (location, ends.map(|end| end.map(f64::from_bits).into())),
                balance.unsigned_abs() as usize,
            )
        };
        balances.into_iter().flat_map(left_over).collect::<Vec<Edge>>()
    };
    let edges = outlines
        .iter()
        .zip(welded)
        .flat_map(|(outline, corners)| polygon::edges(corners).map(|(&from, &to)| (outline.location, [from, to])));
    let loose = unmatched(&mut { edges });

    let length: f64 = loose.iter().map(|(_, [from, to])| (to - from).magnitude()).sum();
    let mut ends = Welder::new(Lattice::cubic((2.0 * length / loose.len() as f64).max(0.02)));
    loose.iter().for_each(|(_, [from, _])| _ = ends.weld(*from));
    let pieces = |&(location, [from, to]): &Edge| {
        let stops: Vec<_> = [from]
            .into_iter()
            .chain(ends.points_on_edge(from, to).into_iter().map(|(_, point)| point))
            .chain([to])
            .collect();
        (1..stops.len()).map(move |stop| (location, [stops[stop - 1], stops[stop]]))
    };
    unmatched(&mut loose.iter().flat_map(pieces)).into_iter().min_by_key(|&(location, _)| location)
}

/// A connected component: outlines that are joined by shared corners.
struct Component<'a> {
    outlines: Vec<&'a FaceOutline>,
    bounds: Bounds,
    /// The signed volume enclosed, which is negative if the component faces outwards.
    air_volume: f64,
}

impl Component<'_> {
    fn surrounds(&self, other: &Component) -> bool {
        (0..3).all(|axis| {
            self.bounds.min[axis] < other.bounds.min[axis] && other.bounds.max[axis] < self.bounds.max[axis]
        })
    }
}

fn components<'a>(outlines: &'a [FaceOutline], welded: &[Vec<DVec3>]) -> Vec<Component<'a>> {
    let (mut parents, mut owners): (Vec<usize>, _) = ((0..outlines.len()).collect(), HashMap::new());
    let find_root = |parents: &mut [usize], mut outline: usize| {
        while parents[outline] != outline {
            parents[outline] = parents[parents[outline]];
            outline = parents[outline];
        }
        outline
    };
    for (outline, &corner) in
        welded.iter().enumerate().flat_map(|(outline, corners)| corners.iter().map(move |corner| (outline, corner)))
    {
        let [one, other] = [outline, *owners.entry(position_key(corner)).or_insert(outline)]
            .map(|outline| find_root(&mut parents, outline));
        parents[one.max(other)] = one.min(other);
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    outlines
        .iter()
        .enumerate()
        .for_each(|(index, outline)| groups.entry(find_root(&mut parents, index)).or_default().push(outline));
    let signed_volume =
        |outline: &&FaceOutline| -polygon::area_vector(&outline.corners).dot(outline.corners[0].position) / 3.0;
    let component = |outlines: Vec<&'a FaceOutline>| Component {
        bounds: polygon::bounds(outlines.iter().flat_map(|outline| &outline.corners)),
        air_volume: outlines.iter().map(signed_volume).sum(),
        outlines,
    };
    groups.into_values().map(component).collect()
}

/// A closed mesh without the outer skin that thick walls have. The error is a face of a component that is inside out.
pub fn without_outer_skin<'a>(
    outlines: &'a [FaceOutline],
    welded: &[Vec<DVec3>],
) -> Result<Vec<&'a FaceOutline>, &'a FaceOutline> {
    let mut components = components(outlines, welded);
    let Some(largest) = (0..components.len())
        .filter(|&component| components[component].air_volume > 1e-9)
        .max_by(|&a, &b| components[a].air_volume.total_cmp(&components[b].air_volume))
    else {
        return Err(&outlines[0]);
    };
    let room = components.swap_remove(largest);
    components.retain(|component| component.air_volume > 0.0 || !component.surrounds(&room));

    let kept: Vec<_> =
        [&room].into_iter().chain(&components).flat_map(|component| component.outlines.iter().copied()).collect();
    let surfaces: Vec<_> = kept.iter().copied().flat_map(convex_surfaces).collect();
    let shell = MeshShell::new(&surfaces);
    // A crate turned inside out has air behind every face, where a second room has solid behind some.
    let has_air_behind = |outline: &&FaceOutline| {
        convex_surfaces(outline)
            .iter()
            .all(|surface| shell.is_air(polygon::centre(&surface.corners) - surface.plane.normal * 0.01))
    };
    let is_raised = |outline: &&&FaceOutline| polygon::area_vector(&outline.corners).normalize().y < 0.7;
    match components.iter().find(|component| {
        component.air_volume > 1e-9 && component.outlines.iter().filter(is_raised).all(has_air_behind)
    }) {
        Some(flipped) => Err(flipped.outlines[0]),
        None => Ok(kept),
    }
}
