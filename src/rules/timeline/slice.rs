//! The solids as they stand at one instant.

use super::instant_state::Machinery;
use super::shape::ShapeHit;
use super::{Puzzle, Shape};
use crate::geometry::DVec2;
use cgmath::vec2;

/// A body this near a death surface touches it.
const DEADLY_MARGIN: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidId {
    Level,
    DeathSurface(u8),
    Platform(u8),
    Stone(u8),
}

#[derive(Clone, Copy)]
pub struct Slice<'a> {
    puzzle: &'a Puzzle,
    machinery: &'a Machinery,
    excluded: Option<SolidId>,
}

impl Puzzle {
    pub fn solids(&self) -> impl Iterator<Item = SolidId> + use<> {
        self.solids_with((0..self.lvl.platforms.len()).map(|index| index as u8))
    }

    /// The solids in order, with only these of the platforms.
    fn solids_with<P: Iterator<Item = u8>>(&self, platforms: P) -> impl Iterator<Item = SolidId> + use<P> {
        let ids = |count: usize, solid: fn(u8) -> SolidId| (0..count).map(move |index| solid(index as u8));
        std::iter::once(SolidId::Level)
            .chain(ids(self.lvl.death_surfaces.len(), SolidId::DeathSurface))
            .chain(platforms.map(SolidId::Platform))
            .chain(ids(self.lvl.stones.len(), SolidId::Stone))
    }

    /// A solid's shape, and the position of that shape's origin.
    #[inline]
    pub fn shape_and_origin(&self, solid: SolidId, machinery: &Machinery) -> (&Shape, DVec2) {
        let (file, origin) = match solid {
            SolidId::Level => (self.lvl.solid, vec2(0.0, 0.0)),
            SolidId::DeathSurface(index) => (self.lvl.death_surfaces[usize::from(index)], vec2(0.0, 0.0)),
            SolidId::Platform(index) => {
                let platform = &self.lvl.platforms[usize::from(index)];
                (platform.file, platform.position(machinery.instants_run(platform)))
            }
            SolidId::Stone(index) => {
                let stone = &self.lvl.stones[usize::from(index)];
                (stone.file, stone.positions[usize::from(machinery.stone_positions[usize::from(index)])])
            }
        };
        (&self.shapes[file], origin)
    }

    pub fn slice<'a>(&'a self, machinery: &'a Machinery) -> Slice<'a> {
        Slice { puzzle: self, machinery, excluded: None }
    }
}

impl Slice<'_> {
    pub fn without(self, solid: SolidId) -> Self {
        Self { excluded: Some(solid), ..self }
    }

    /// Visits at least the solids that a body meets as it moves by `delta`.
    #[inline]
    fn for_each_solid(&self, from: DVec2, delta: DVec2, mut visit: impl FnMut(SolidId, &Shape, DVec2)) {
        self.puzzle
            .solids_with(self.puzzle.platform_ranges.along(from, delta))
            .filter(|&solid| Some(solid) != self.excluded)
            .for_each(|solid| {
                let (shape, origin) = self.puzzle.shape_and_origin(solid, self.machinery);
                visit(solid, shape, origin);
            });
    }

    pub fn trace(&self, from: DVec2, delta: DVec2) -> Option<(ShapeHit, SolidId)> {
        let mut first = None::<(ShapeHit, SolidId)>;
        self.for_each_solid(from, delta, |solid, shape, origin| {
            let hit = shape
                .trace(from - origin, delta)
                .filter(|hit| first.is_none_or(|(first, _)| hit.fraction < first.fraction));
            first = hit.map(|hit| (hit, solid)).or(first);
        });
        first
    }

    pub fn overlaps(&self, position: DVec2) -> bool {
        let mut overlaps = false;
        self.for_each_solid(position, vec2(0.0, 0.0), |_, shape, origin| {
            overlaps = overlaps || shape.overlaps(position - origin, 0.0)
        });
        overlaps
    }

    pub fn touches_death_surface(&self, position: DVec2) -> bool {
        self.puzzle.lvl.death_surfaces.iter().any(|&file| self.puzzle.shapes[file].overlaps(position, DEADLY_MARGIN))
    }

    /// The lowest free position at or above `position`. `None` if that is over `max_lift` higher.
    pub fn free_position_above(&self, position: DVec2, max_lift: f64) -> Option<DVec2> {
        const MAX_LIFTS: usize = 1000;
        let mut lifted = position;
        for _ in 0..MAX_LIFTS {
            let mut depth = 0.0f64;
            self.for_each_solid(lifted, vec2(0.0, 0.0), |_, shape, origin| {
                depth = depth.max(shape.penetration_depth(lifted - origin))
            });
            if depth == 0.0 {
                return Some(lifted);
            }
            lifted.y += depth;
            if lifted.y - position.y > max_lift + 1e-6 {
                break;
            }
        }
        None
    }
}
