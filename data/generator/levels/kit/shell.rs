//! The structure that seals a level, derived from its rooms and masses.
//!
//! Their sides cut space into a grid. Each solid cell that touches air is covered by a box, grown for as long as
//! each of its sides needs only one texture.

use super::{Bounds, Brush, HINT, HINT_SKIP, Level, Point, ROCK, SKY, Side, Skin, Texture, skin};
use std::array::from_fn;

struct Volume {
    bounds: Bounds,
    skin: Skin,
    is_air: bool,
}

struct Coat {
    bounds: Bounds,
    texture: Texture,
    is_for_floors: bool,
}

#[derive(Default)]
pub(super) struct Shell {
    volumes: Vec<Volume>,
    coats: Vec<Coat>,
}

impl Level {
    /// Carves air. Rooms that touch are open to each other, and one whose ceiling is `SKY` is out of doors.
    pub fn room(&mut self, bounds: Bounds, skin: impl Into<Skin>) {
        self.shell.volumes.push(Volume { bounds, skin: skin.into(), is_air: true });
    }

    /// Air with sky on all sides, to lay over roofs or a sea.
    pub fn open_air(&mut self, bounds: Bounds, floor: Texture) {
        self.room(bounds, skin(floor, SKY, SKY));
    }

    /// Puts back something large enough to block the view, such as a house. Later rooms carve it again.
    pub fn mass(&mut self, bounds: Bounds, skin: impl Into<Skin>) {
        self.shell.volumes.push(Volume { bounds, skin: skin.into(), is_air: false });
    }

    /// Retextures the structure's walls within or on the box, which may be flat.
    pub fn paint_walls(&mut self, bounds: Bounds, texture: Texture) {
        self.shell.coats.push(Coat { bounds, texture, is_for_floors: false });
    }

    pub fn paint_floor(&mut self, bounds: Bounds, texture: Texture) {
        self.shell.coats.push(Coat { bounds, texture, is_for_floors: true });
    }
}

type Cell = [usize; 3];
/// For each axis, the textures that the faces towards its low and high ends must show. `None` is unseen.
type Needs = [[Option<Texture>; 2]; 3];

struct Grid<'a> {
    shell: &'a Shell,
    cuts: [Vec<i32>; 3],
    /// For each cell, the index of the last volume that covers it.
    owners: Vec<Option<u16>>,
}

fn cells(low: Cell, high: Cell) -> impl Iterator<Item = Cell> {
    (low[2]..high[2]).flat_map(move |z| (low[1]..high[1]).flat_map(move |y| (low[0]..high[0]).map(move |x| [x, y, z])))
}

impl<'a> Grid<'a> {
    fn new(shell: &'a Shell) -> Self {
        const MARGIN: i32 = 16;
        let boxes = shell.volumes.iter().map(|volume| volume.bounds).chain(shell.coats.iter().map(|coat| coat.bounds));
        let cuts = from_fn(|axis| {
            let mut cuts: Vec<_> = boxes.clone().flat_map(|bounds| [bounds.min[axis], bounds.max[axis]]).collect();
            cuts.sort_unstable();
            cuts.dedup();
            [&[cuts[0] - MARGIN], &cuts[..], &[cuts[cuts.len() - 1] + MARGIN]].concat()
        });
        let mut grid = Self { shell, cuts, owners: Vec::new() };
        grid.owners = vec![None; grid.size().iter().product()];
        for (number, volume) in shell.volumes.iter().enumerate() {
            let [low, high] = [volume.bounds.min, volume.bounds.max]
                .map(|point| from_fn(|axis| grid.cuts[axis].partition_point(|&cut| cut < point[axis])));
            for cell in cells(low, high) {
                let index = grid.index(cell);
                grid.owners[index] = Some(number as u16);
            }
        }
        grid
    }

    fn size(&self) -> Cell {
        from_fn(|axis| self.cuts[axis].len() - 1)
    }

    fn index(&self, [x, y, z]: Cell) -> usize {
        (z * self.size()[1] + y) * self.size()[0] + x
    }

    fn corner(&self, cell: Cell) -> Point {
        from_fn(|axis| self.cuts[axis][cell[axis]])
    }

    fn is_air(&self, cell: Cell) -> bool {
        self.owners[self.index(cell)].is_some_and(|owner| self.shell.volumes[usize::from(owner)].is_air)
    }

    /// The texture that a solid cell shows to one neighbour: an override, or else that of the later of their volumes.
    /// `None` unless the neighbour is air.
    fn need(&self, cell: Cell, axis: usize, end: usize) -> Option<Texture> {
        let mut next = cell;
        next[axis] = (cell[axis] + 2 * end).checked_sub(1).filter(|&next| next < self.size()[axis])?;
        if !self.is_air(next) {
            return None;
        }
        let face = [0, 1].map(|far| self.corner(from_fn(|i| cell[i] + if i == axis { end } else { far })));
        let covers = |coat: &&Coat| {
            let suits = if coat.is_for_floors { (axis, end) == (2, 1) } else { axis < 2 };
            suits && face.iter().all(|&corner| coat.bounds.holds(corner))
        };
        let owner = self.owners[self.index(cell)].max(self.owners[self.index(next)])?;
        let normal = from_fn(|i| if i == axis { 2 * end as i64 - 1 } else { 0 });
        let skin_of = |owner: u16| self.shell.volumes[usize::from(owner)].skin.facing(normal);
        let mut own = skin_of(owner);
        // A house keeps its wall when open air is later laid beside it.
        if own == SKY && axis < 2 {
            own = self.owners[self.index(cell)].map_or(own, skin_of);
        }
        Some(self.shell.coats.iter().rfind(covers).map_or(own, |coat| coat.texture))
    }

    /// Merges the cells' face textures into `faces`. `None` unless the cells are all solid and not yet covered, agree
    /// with `faces`, and include one that touches air.
    fn joined(&self, mut needs: Needs, low: Cell, high: Cell, covered: &[bool]) -> Option<Needs> {
        let mut is_seen = false;
        for cell in cells(low, high) {
            if self.is_air(cell) || covered[self.index(cell)] {
                return None;
            }
            for (axis, end) in (0..6).map(|side| (side / 2, side % 2)) {
                let Some(texture) = self.need(cell, axis, end) else { continue };
                if *needs[axis][end].get_or_insert(texture) != texture {
                    return None;
                }
                is_seen = true;
            }
        }
        is_seen.then_some(needs)
    }
}

impl Shell {
    /// Cuts the level into squares. A leaf is drawn whole or not at all, so a large one would defeat the fog.
    pub fn hints(&self) -> Vec<Brush> {
        // The squares' side is a multiple of the spacing at which surfaces are cut anyway.
        const SPACING: i32 = 256;
        let corners: Vec<_> = self.volumes.iter().flat_map(|volume| [volume.bounds.min, volume.bounds.max]).collect();
        let whole = Bounds::around(&corners);
        let cuts = |side: Side| {
            let places = whole.span(side.axis()).skip(1).filter(|place| place % SPACING == 0);
            places
                .map(move |place| Brush::block(whole.with(side.axis(), place - 1..place), HINT_SKIP).faced(side, HINT))
        };
        cuts(Side::East).chain(cuts(Side::North)).collect()
    }

    pub fn brushes(&self) -> Vec<Brush> {
        let grid = Grid::new(self);
        let mut covered = vec![false; grid.owners.len()];
        let mut brushes = Vec::new();
        for low in cells([0; 3], grid.size()) {
            let mut high = low.map(|at| at + 1);
            let Some(mut needs) = grid.joined(Needs::default(), low, high, &covered) else { continue };
            for axis in 0..3 {
                while high[axis] < grid.size()[axis] {
                    let mut from = low;
                    let mut to = high;
                    (from[axis], to[axis]) = (high[axis], high[axis] + 1);
                    let Some(more) = grid.joined(needs, from, to, &covered) else { break };
                    needs = more;
                    high = to;
                }
            }
            cells(low, high).for_each(|cell| covered[grid.index(cell)] = true);
            brushes.push(dressed(Bounds { min: grid.corner(low), max: grid.corner(high) }, needs));
        }
        brushes
    }
}

fn dressed(bounds: Bounds, needs: Needs) -> Brush {
    let mut brush = Brush::block(bounds, needs.into_iter().flatten().flatten().next().unwrap_or(ROCK));
    for face in &mut brush.faces {
        let axis = face.normal.iter().position(|&part| part != 0).unwrap_or(0);
        face.texture = needs[axis][usize::from(face.normal[axis] > 0)].unwrap_or(face.texture);
    }
    brush
}
