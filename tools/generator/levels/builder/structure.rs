//! The structure that seals a level, derived from its rooms and structural blocks.
//!
//! Their sides cut space into a grid. Each solid cell that touches air is covered by a box, grown for as long as
//! each of its sides needs only one texture.

use super::{Bounds, Brush, HINT, HINT_SKIP, LevelBuilder, Point, ROCK, SKY, Side, Texture, TextureSet, textures};
use std::array::from_fn;

struct Volume {
    bounds: Bounds,
    textures: TextureSet,
    is_air: bool,
}

struct TextureOverride {
    bounds: Bounds,
    texture: Texture,
    is_for_floors: bool,
}

#[derive(Default)]
pub(super) struct Structure {
    volumes: Vec<Volume>,
    overrides: Vec<TextureOverride>,
}

impl LevelBuilder {
    /// Carves air. Rooms that touch are open to each other, and one whose ceiling is `SKY` is out of doors.
    pub fn room(&mut self, bounds: Bounds, textures: impl Into<TextureSet>) {
        self.structure.volumes.push(Volume { bounds, textures: textures.into(), is_air: true });
    }

    /// Air with sky on all sides, to lay over roofs or a sea.
    pub fn open_air(&mut self, bounds: Bounds, floor: Texture) {
        self.room(bounds, textures(floor, SKY, SKY));
    }

    /// Puts back something large enough to block the view, such as a house. Later rooms carve it again.
    pub fn structural_block(&mut self, bounds: Bounds, textures: impl Into<TextureSet>) {
        self.structure.volumes.push(Volume { bounds, textures: textures.into(), is_air: false });
    }

    /// Like [`Self::structural_block`], but of any shape. Rooms do not carve it.
    pub fn structural_brush(&mut self, brush: Brush) {
        self.world.brushes.push(brush);
    }

    /// Cuts the leaves along the box's top. A leaf that reached the sky would see over every wall.
    pub fn level_hint(&mut self, bounds: Bounds) {
        self.structural_brush(Brush::block(
            bounds.with_z(bounds.top() - 1..bounds.top()),
            textures(HINT, HINT_SKIP, HINT_SKIP),
        ));
    }

    /// Retextures the structure's walls within or on the box, which may be flat.
    pub fn paint_walls(&mut self, bounds: Bounds, texture: Texture) {
        self.structure.overrides.push(TextureOverride { bounds, texture, is_for_floors: false });
    }

    pub fn paint_floor(&mut self, bounds: Bounds, texture: Texture) {
        self.structure.overrides.push(TextureOverride { bounds, texture, is_for_floors: true });
    }
}

type Cell = [usize; 3];
/// For each axis, the textures that the faces towards its low and high ends must show. `None` is unseen.
type FaceTextures = [[Option<Texture>; 2]; 3];

struct Grid<'a> {
    structure: &'a Structure,
    cuts: [Vec<i32>; 3],
    /// For each cell, the index of the last volume that covers it.
    owners: Vec<Option<u16>>,
}

fn cells(low: Cell, high: Cell) -> impl Iterator<Item = Cell> {
    (low[2]..high[2]).flat_map(move |z| (low[1]..high[1]).flat_map(move |y| (low[0]..high[0]).map(move |x| [x, y, z])))
}

impl<'a> Grid<'a> {
    fn new(structure: &'a Structure) -> Self {
        const MARGIN: i32 = 16;
        let boxes = structure
            .volumes
            .iter()
            .map(|volume| volume.bounds)
            .chain(structure.overrides.iter().map(|paint| paint.bounds));
        let cuts = from_fn(|axis| {
            let mut cuts: Vec<_> = boxes.clone().flat_map(|bounds| [bounds.min[axis], bounds.max[axis]]).collect();
            cuts.sort_unstable();
            cuts.dedup();
            [&[cuts[0] - MARGIN], &cuts[..], &[cuts[cuts.len() - 1] + MARGIN]].concat()
        });
        let mut grid = Self { structure, cuts, owners: Vec::new() };
        grid.owners = vec![None; grid.size().iter().product()];
        for (volume_index, volume) in structure.volumes.iter().enumerate() {
            let [low, high] = [volume.bounds.min, volume.bounds.max]
                .map(|point| from_fn(|axis| grid.cuts[axis].partition_point(|&cut| cut < point[axis])));
            for cell in cells(low, high) {
                let index = grid.index(cell);
                grid.owners[index] = Some(volume_index as u16);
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
        self.owners[self.index(cell)].is_some_and(|owner| self.structure.volumes[usize::from(owner)].is_air)
    }

    /// The texture that a solid cell shows to one neighbour: an override, or else that of the later of their volumes.
    /// `None` unless the neighbour is air.
    fn face_texture(&self, cell: Cell, axis: usize, end: usize) -> Option<Texture> {
        let mut next = cell;
        next[axis] = (cell[axis] + 2 * end).checked_sub(1).filter(|&next| next < self.size()[axis])?;
        if !self.is_air(next) {
            return None;
        }
        let face = [0, 1].map(|far| self.corner(from_fn(|i| cell[i] + if i == axis { end } else { far })));
        let covers = |paint: &&TextureOverride| {
            let applies = if paint.is_for_floors { (axis, end) == (2, 1) } else { axis < 2 };
            applies && face.iter().all(|&corner| paint.bounds.contains(corner))
        };
        let owner = self.owners[self.index(cell)].max(self.owners[self.index(next)])?;
        let normal = from_fn(|i| if i == axis { 2 * end as i64 - 1 } else { 0 });
        let texture_of = |owner: u16| self.structure.volumes[usize::from(owner)].textures.facing(normal);
        let mut texture = texture_of(owner);
        // A house keeps its wall when open air is later laid beside it.
        if texture == SKY && axis < 2 {
            texture = self.owners[self.index(cell)].map_or(texture, texture_of);
        }
        Some(self.structure.overrides.iter().rfind(covers).map_or(texture, |paint| paint.texture))
    }

    /// Merges the cells' face textures into `faces`. `None` unless the cells are all solid and not yet covered, agree
    /// with `faces`, and include one that touches air.
    fn try_merge(&self, mut faces: FaceTextures, low: Cell, high: Cell, covered: &[bool]) -> Option<FaceTextures> {
        let mut is_seen = false;
        for cell in cells(low, high) {
            if self.is_air(cell) || covered[self.index(cell)] {
                return None;
            }
            for (axis, end) in (0..6).map(|side| (side / 2, side % 2)) {
                let Some(texture) = self.face_texture(cell, axis, end) else { continue };
                if *faces[axis][end].get_or_insert(texture) != texture {
                    return None;
                }
                is_seen = true;
            }
        }
        is_seen.then_some(faces)
    }
}

impl Structure {
    /// Cuts the level into squares. A leaf is drawn whole or not at all, so a large one would defeat the fog.
    pub fn hint_brushes(&self) -> Vec<Brush> {
        // The squares' side is a multiple of the spacing at which surfaces are cut anyway.
        const SPACING: i32 = 256;
        let corners: Vec<_> = self.volumes.iter().flat_map(|volume| [volume.bounds.min, volume.bounds.max]).collect();
        let whole = Bounds::from_points(&corners);
        let cuts = |side: Side| {
            let positions = whole.span(side.axis()).skip(1).filter(|position| position % SPACING == 0);
            positions.map(move |position| {
                Brush::block(whole.with_span(side.axis(), position - 1..position), HINT_SKIP).with_face(side, HINT)
            })
        };
        cuts(Side::East).chain(cuts(Side::North)).collect()
    }

    pub fn brushes(&self) -> Vec<Brush> {
        let grid = Grid::new(self);
        let mut covered = vec![false; grid.owners.len()];
        let mut brushes = Vec::new();
        for low in cells([0; 3], grid.size()) {
            let mut high = low.map(|at| at + 1);
            let Some(mut faces) = grid.try_merge(FaceTextures::default(), low, high, &covered) else { continue };
            for axis in 0..3 {
                while high[axis] < grid.size()[axis] {
                    let mut from = low;
                    let mut to = high;
                    (from[axis], to[axis]) = (high[axis], high[axis] + 1);
                    let Some(more) = grid.try_merge(faces, from, to, &covered) else { break };
                    faces = more;
                    high = to;
                }
            }
            cells(low, high).for_each(|cell| covered[grid.index(cell)] = true);
            brushes.push(textured_block(Bounds { min: grid.corner(low), max: grid.corner(high) }, faces));
        }
        brushes
    }
}

fn textured_block(bounds: Bounds, faces: FaceTextures) -> Brush {
    let mut brush = Brush::block(bounds, faces.into_iter().flatten().flatten().next().unwrap_or(ROCK));
    for face in &mut brush.faces {
        let axis = face.normal.iter().position(|&part| part != 0).unwrap_or(0);
        face.texture = faces[axis][usize::from(face.normal[axis] > 0)].unwrap_or(face.texture);
    }
    brush
}
