//! Flood-fills a map to tell its inside from its outside, or to find the path by which it leaks.

use crate::formats::map::to_quake;
use crate::geometry::{DVec3, narrow, polygon};
use crate::world::Leak;
use crate::world::compile::cells::{Cells, VOID};
use crate::world::compile::portals::Portal;
use crate::world::tree::Child;
use cgmath::InnerSpace;
use std::collections::VecDeque;

/// Off-grid brushes leave cracks narrower than this, which are no leak.
const NARROWEST_GAP: f64 = 0.005;

/// An entity, which must be inside.
pub struct Occupant {
    pub position: DVec3,
    /// How a leak's message names the entity, such as ``line 12: the `light` ``.
    pub name: String,
}

struct Flood<'a> {
    portals: &'a [Portal],
    by_cell: Vec<Vec<usize>>,
}

impl Flood<'_> {
    /// For each cell, the portal through which the fill reached it: `usize::MAX` for a start, `None` if unreached.
    fn spread(&self, starts: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
        let mut reached = vec![None; self.by_cell.len()];
        let mut queue = VecDeque::from_iter(starts);
        queue.iter().for_each(|&cell| reached[cell] = Some(usize::MAX));
        while let Some(cell) = queue.pop_front() {
            for &portal in &self.by_cell[cell] {
                let next = self.across(portal, cell);
                if reached[next].is_none() {
                    reached[next] = Some(portal);
                    queue.push_back(next);
                }
            }
        }
        reached
    }

    fn across(&self, portal: usize, cell: usize) -> usize {
        self.portals[portal].front.index() + self.portals[portal].back.index() - cell
    }
}

/// Which cells are air that an entity can reach.
pub fn inside(cells: &Cells, portals: &[Portal], is_air: &[bool], occupants: &[Occupant]) -> Result<Vec<bool>, Leak> {
    let is_open = |cell: usize| is_air[cell] || cell == VOID.index();
    let mut flood = Flood { portals, by_cell: vec![Vec::new(); cells.count] };
    let mut cracks = Vec::new();
    for (number, portal) in
        portals.iter().enumerate().filter(|(_, portal)| is_open(portal.front.index()) && is_open(portal.back.index()))
    {
        if width(portal) < NARROWEST_GAP {
            cracks.push(portal);
            continue;
        }
        [portal.front, portal.back].iter().for_each(|cell| flood.by_cell[cell.index()].push(number));
    }
    let outside = flood.spread([VOID.index()].into_iter());
    let cell_of = |occupant: &Occupant| {
        cells.splits.leaf_at(occupant.position).map(|cell| cell.index()).filter(|&cell| is_open(cell))
    };
    let placed: Vec<_> = occupants.iter().filter_map(|occupant| Some((occupant, cell_of(occupant)?))).collect();
    if let Some(&(occupant, cell)) = placed.iter().find(|&&(_, cell)| outside[cell].is_some()) {
        // Few rays escape from a point inside, and nearly half of them do from the mouth of a hole.
        let is_out = |point: DVec3| {
            let ways = (0..27).map(|way| {
                DVec3::new(f64::from(way % 3), f64::from(way / 3 % 3), f64::from(way / 9))
                    - DVec3::new(1.013, 0.991, 1.007)
            });
            ways.filter(|way| {
                cells.splits.is_open_along(Child::Node(0), [point, point + way * 1e7], &|cell| is_open(cell.index()))
            })
            .count()
                > 6
        };
        return Err(leak(&flood, &outside, occupant, cell, is_out));
    }

    let is_enclosed = |cell: usize| is_air[cell] && outside[cell].is_none();
    let mut is_inside: Vec<_> = match placed.is_empty() {
        true => (0..cells.count).map(is_enclosed).collect(),
        false => flood.spread(placed.iter().map(|&(_, cell)| cell)).iter().map(Option::is_some).collect(),
    };
    if !is_inside.contains(&true) {
        return Err(Leak { description: "the map encloses no room".into(), trail: Vec::new() });
    }
    // A splinter of air in the middle of a room has only cracks for portals.
    for (from, to) in cracks.iter().flat_map(|crack| [(crack.front, crack.back), (crack.back, crack.front)]) {
        is_inside[to.index()] |=
            is_inside[from.index()] && is_enclosed(to.index()) && flood.by_cell[to.index()].is_empty();
    }
    Ok(is_inside)
}

fn width(portal: &Portal) -> f64 {
    let perimeter: f64 = polygon::edges(&portal.corners).map(|(from, to)| (to - from).magnitude()).sum();
    2.0 * polygon::area(&portal.corners) / perimeter
}

fn leak(
    flood: &Flood,
    outside: &[Option<usize>],
    occupant: &Occupant,
    mut cell: usize,
    is_out: impl Fn(DVec3) -> bool,
) -> Leak {
    let mut way = Vec::new();
    while let Some(portal) = outside[cell].filter(|&portal| portal != usize::MAX) {
        way.push(&flood.portals[portal]);
        cell = flood.across(portal, cell);
    }
    let named = |point| {
        let DVec3 { x, y, z } = to_quake(point).map(|part| part.round() + 0.0);
        format!("({x} {y} {z})")
    };
    let hole = way.iter().find(|portal| is_out(polygon::middle(&portal.corners))).or(way.last());
    let how = hole.map_or("lies outside the map".into(), |hole| {
        format!("can reach the void, through a gap near {}", named(polygon::middle(&hole.corners)))
    });
    Leak {
        description: format!("{} at {} {how}", occupant.name, named(occupant.position)),
        trail: [occupant.position]
            .into_iter()
            .chain(way.iter().map(|portal| polygon::middle(&portal.corners)))
            .map(narrow)
            .collect(),
    }
}
