//! The solids as they stand at one instant.

use super::moment::Machinery;
use super::shape::Hit;
use super::{Puzzle, Shape};
use crate::geometry::DVec2;
use cgmath::vec2;

/// A body this near a death surface touches it.
const DEADLY_MARGIN: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Level,
    Death(u8),
    Platform(u8),
    Stone(u8),
}

#[derive(Clone, Copy)]
pub struct Slice<'a> {
    puzzle: &'a Puzzle,
    machinery: &'a Machinery,
    left_out: Option<Part>,
}

impl Puzzle {
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        let numbered = |count: usize, part: fn(u8) -> Part| (0..count).map(move |number| part(number as u8));
        std::iter::once(Part::Level)
            .chain(numbered(self.lvl.death_surfaces.len(), Part::Death))
            .chain(numbered(self.lvl.platforms.len(), Part::Platform))
            .chain(numbered(self.lvl.stones.len(), Part::Stone))
    }

    /// A solid's shape, and the position of that shape's origin.
    #[inline]
    pub fn locate(&self, part: Part, machinery: &Machinery) -> (&Shape, DVec2) {
        let (file, place) = match part {
            Part::Level => (self.lvl.solid, vec2(0.0, 0.0)),
            Part::Death(number) => (self.lvl.death_surfaces[usize::from(number)], vec2(0.0, 0.0)),
            Part::Platform(number) => {
                let platform = &self.lvl.platforms[usize::from(number)];
                (platform.file, platform.place(machinery.instants_run(platform)))
            }
            Part::Stone(number) => {
                let stone = &self.lvl.stones[usize::from(number)];
                (stone.file, stone.places[usize::from(machinery.stones[usize::from(number)])])
            }
        };
        (&self.shapes[file], place)
    }

    pub fn slice<'a>(&'a self, machinery: &'a Machinery) -> Slice<'a> {
        Slice { puzzle: self, machinery, left_out: None }
    }
}

impl Slice<'_> {
    pub fn without(self, part: Part) -> Self {
        Self { left_out: Some(part), ..self }
    }

    #[inline]
    fn each(&self, mut visit: impl FnMut(Part, &Shape, DVec2)) {
        self.puzzle.parts().filter(|&part| Some(part) != self.left_out).for_each(|part| {
            let (shape, place) = self.puzzle.locate(part, self.machinery);
            visit(part, shape, place);
        });
    }

    pub fn trace(&self, from: DVec2, way: DVec2) -> Option<(Hit, Part)> {
        let mut first = None::<(Hit, Part)>;
        self.each(|part, shape, place| {
            let hit =
                shape.trace(from - place, way).filter(|hit| first.is_none_or(|(first, _)| hit.share < first.share));
            first = hit.map(|hit| (hit, part)).or(first);
        });
        first
    }

    pub fn holds(&self, body: DVec2) -> bool {
        let mut is_held = false;
        self.each(|_, shape, place| is_held = is_held || shape.holds(body - place, 0.0));
        is_held
    }

    pub fn kills(&self, body: DVec2) -> bool {
        self.puzzle.lvl.death_surfaces.iter().any(|&file| self.puzzle.shapes[file].holds(body, DEADLY_MARGIN))
    }

    /// The lowest free position at or above `position`. `None` if that is over `max_lift` higher.
    pub fn free_above(&self, body: DVec2, highest: f64) -> Option<DVec2> {
        const MOST_LIFTS: usize = 1000;
        let mut lifted = body;
        for _ in 0..MOST_LIFTS {
            let mut depth = 0.0f64;
            self.each(|_, shape, place| depth = depth.max(shape.depth_of(lifted - place)));
            if depth == 0.0 {
                return Some(lifted);
            }
            lifted.y += depth;
            if lifted.y - body.y > highest + 1e-6 {
                break;
            }
        }
        None
    }
}
