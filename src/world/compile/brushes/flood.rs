//! Flood-fills a map to tell its inside from its outside, or to find the path by which it leaks.

use crate::formats::map::to_quake;
use crate::geometry::{DVec3, polygon, to_f32};
use crate::world::Leak;
use crate::world::bsp_tree::BspChild;
use crate::world::compile::cells::{CellTree, VOID};
use crate::world::compile::portals::CompilePortal;
use cgmath::InnerSpace;
use std::collections::VecDeque;

/// Off-grid brushes leave cracks narrower than this, which are no leak.
const MIN_GAP_WIDTH: f64 = 0.005;
/// An entity touches a wall that is this near along each axis.
const TOUCH_DISTANCE: f64 = 0.02;

/// An entity, which must be inside.
pub struct Occupant {
    pub position: DVec3,
    pub may_be_outside: bool,
    /// An entity that touches a wall from the outside counts as inside that wall.
    pub may_be_in_wall: bool,
    /// How a leak's message names the entity, such as ``line 12: the `light` ``.
    pub name: String,
}

struct FloodFill<'a> {
    portals: &'a [CompilePortal],
    portals_by_cell: Vec<Vec<usize>>,
}

impl FloodFill<'_> {
    /// For each cell, the portal through which the fill reached it: `usize::MAX` for a start, `None` if unreached.
    fn fill(&self, starts: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
        let mut reached = vec![None; self.portals_by_cell.len()];
        let mut queue = VecDeque::from_iter(starts);
        queue.iter().for_each(|&cell| reached[cell] = Some(usize::MAX));
        while let Some(cell) = queue.pop_front() {
            for &portal in &self.portals_by_cell[cell] {
                let next = self.other_cell(portal, cell);
                if reached[next].is_none() {
                    reached[next] = Some(portal);
                    queue.push_back(next);
                }
            }
        }
        reached
    }

    fn other_cell(&self, portal: usize, cell: usize) -> usize {
        self.portals[portal].front.index() + self.portals[portal].back.index() - cell
    }
}

/// Which cells are air that an entity can reach.
pub fn find_inside(
    cells: &CellTree,
    portals: &[CompilePortal],
    is_air: &[bool],
    occupants: &[Occupant],
) -> Result<Vec<bool>, Leak> {
    let is_open = |cell: usize| is_air[cell] || cell == VOID.index();
    let mut flood = FloodFill { portals, portals_by_cell: vec![Vec::new(); cells.count] };
    let mut cracks = Vec::new();
    for (index, portal) in
        portals.iter().enumerate().filter(|(_, portal)| is_open(portal.front.index()) && is_open(portal.back.index()))
    {
        if portal_width(portal) < MIN_GAP_WIDTH {
            cracks.push(portal);
            continue;
        }
        [portal.front, portal.back].iter().for_each(|cell| flood.portals_by_cell[cell.index()].push(index));
    }
    let outside = flood.fill([VOID.index()].into_iter());
    let cell_of = |occupant: &Occupant| {
        cells.splits.leaf_at(occupant.position).map(|cell| cell.index()).filter(|&cell| is_open(cell))
    };
    let touches_a_wall = |position: DVec3| {
        let corners = (0..8).map(|bits| {
            DVec3::from([1, 2, 4].map(|axis| if bits & axis == 0 { -TOUCH_DISTANCE } else { TOUCH_DISTANCE }))
        });
        corners
            .map(|aside| cells.splits.leaf_at(position + aside))
            .any(|cell| cell.is_none_or(|cell| !is_open(cell.index())))
    };
    let is_excused = |&(occupant, cell): &(&Occupant, usize)| {
        outside[cell].is_some()
            && (occupant.may_be_outside || occupant.may_be_in_wall && touches_a_wall(occupant.position))
    };
    let placed = occupants.iter().filter_map(|occupant| Some((occupant, cell_of(occupant)?)));
    let placed: Vec<_> = placed.filter(|placed| !is_excused(placed)).collect();
    if let Some(&(occupant, cell)) = placed.iter().find(|&&(_, cell)| outside[cell].is_some()) {
        // Few rays escape from a point inside, and nearly half of them do from the mouth of a hole.
        let is_out = |point: DVec3| {
            let directions = (0..27).map(|direction| {
                DVec3::new(f64::from(direction % 3), f64::from(direction / 3 % 3), f64::from(direction / 9))
                    - DVec3::new(1.013, 0.991, 1.007)
            });
            directions
                .filter(|direction| {
                    cells.splits.is_open_along(BspChild::Node(0), [point, point + direction * 1e7], &|cell| {
                        is_open(cell.index())
                    })
                })
                .count()
                > 6
        };
        return Err(trace_leak(&flood, &outside, occupant, cell, is_out));
    }

    let is_enclosed = |cell: usize| is_air[cell] && outside[cell].is_none();
    let mut is_inside: Vec<_> = match placed.is_empty() {
        true => (0..cells.count).map(is_enclosed).collect(),
        false => flood.fill(placed.iter().map(|&(_, cell)| cell)).iter().map(Option::is_some).collect(),
    };
    if !is_inside.contains(&true) {
        return Err(Leak { description: "the map encloses no room".into(), trail: Vec::new() });
    }
    // A splinter of air in the middle of a room has only cracks for portals.
    for (from, to) in cracks.iter().flat_map(|crack| [(crack.front, crack.back), (crack.back, crack.front)]) {
        is_inside[to.index()] |=
            is_inside[from.index()] && is_enclosed(to.index()) && flood.portals_by_cell[to.index()].is_empty();
    }
    Ok(is_inside)
}

fn portal_width(portal: &CompilePortal) -> f64 {
    let perimeter: f64 = polygon::edges(&portal.corners).map(|(from, to)| (to - from).magnitude()).sum();
    2.0 * polygon::area(&portal.corners) / perimeter
}

fn trace_leak(
    flood: &FloodFill,
    outside: &[Option<usize>],
    occupant: &Occupant,
    mut cell: usize,
    is_out: impl Fn(DVec3) -> bool,
) -> Leak {
    let mut path = Vec::new();
    while let Some(portal) = outside[cell].filter(|&portal| portal != usize::MAX) {
        path.push(&flood.portals[portal]);
        cell = flood.other_cell(portal, cell);
    }
    let format_point = |point| {
        let DVec3 { x, y, z } = to_quake(point).map(|part| part.round() + 0.0);
        format!("({x} {y} {z})")
    };
    let hole = path.iter().find(|portal| is_out(polygon::centre(&portal.corners))).or(path.last());
    let how = hole.map_or("lies outside the map".into(), |hole| {
        format!("can reach the void, through a gap near {}", format_point(polygon::centre(&hole.corners)))
    });
    Leak {
        description: format!("{} at {} {how}", occupant.name, format_point(occupant.position)),
        trail: [occupant.position]
            .into_iter()
            .chain(path.iter().map(|portal| polygon::centre(&portal.corners)))
            .map(to_f32)
            .collect(),
    }
}
