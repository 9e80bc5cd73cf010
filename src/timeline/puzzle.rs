//! A Timeline level with its solids: all that stays the same from instant to instant.

use super::{Shape, corners_of};
use crate::digest::Digest;
use crate::formats::lvl::{FileNumber, Lvl, Platform};
use crate::geometry::DVec2;
use crate::language::Language;
use std::sync::Arc;

/// The goal's width and height.
pub const GOAL_SIZE: [f64; 2] = [1.0, 1.5];
pub const SWITCH_SIZE: [f64; 2] = [0.6, 0.15];

#[derive(Clone)]
pub struct Puzzle {
    pub lvl: Lvl,
    /// One shape for each of `lvl.files`.
    pub shapes: Arc<[Shape]>,
    /// The box round every position that a solid or a switch can take, and round the flatter's start.
    pub extent: [DVec2; 2],
    /// A hash of everything in the level that affects the rules.
    pub digest: Digest,
    /// The first and last instants of each run in which no order takes effect, in ascending order.
    pub deaf_spells: Vec<[u32; 2]>,
}

/// Whether a body overlaps a box that stands at `base`, anywhere on its way from `from_height` up or down to `to`.
pub fn touches(place: DVec2, [width, height]: [f64; 2], from_height: f64, to: DVec2) -> bool {
    (to.x - place.x).abs() < 0.5 + width / 2.0 - 1e-6
        && to.y.min(from_height) < place.y + height
        && to.y.max(from_height) + 1.0 > place.y
}

impl Platform {
    /// The point in the platform's cycle: 0 at its start, 1 at its end, and 2 when it is back.
    pub fn phase(&self, instants_run: u32) -> f64 {
        let legs = f64::from(instants_run) * self.speed;
        legs - 2.0 * f64::from((legs / 2.0 + 1e-9) as u32)
    }

    pub fn place(&self, instants_run: u32) -> DVec2 {
        self.ends[0] + (self.ends[1] - self.ends[0]) * (1.0 - (1.0 - self.phase(instants_run)).abs()) // T7
    }
}

impl Puzzle {
    pub fn new(lvl: Lvl, shapes: Vec<Shape>) -> Self {
        let mut spells: Vec<_> = lvl.distortions.iter().map(|&[start, end]| [(start + 1).max(0), end - 1]).collect(); // T5
        spells.retain(|&[first, last]| first <= last && first < lvl.length.into());
        spells.sort_unstable();
        spells.dedup_by(|next, kept| {
            next[0] <= kept[1] + 1 && {
                kept[1] = kept[1].max(next[1]);
                true
            }
        });
        let deaf_spells =
            spells.into_iter().map(|spell| spell.map(|instant| (instant as u32).min(lvl.length - 1))).collect();
        let puzzle = Self { extent: [lvl.flatter; 2], lvl, shapes: shapes.into(), digest: Digest::EMPTY, deaf_spells };
        Self { digest: puzzle.work_out_digest(), extent: puzzle.work_out_extent(), ..puzzle }
    }

    pub fn without_distortions(&self) -> Self {
        Self { deaf_spells: Vec::new(), ..self.clone() }
    }

    /// The box round a solid that takes each of these positions in turn.
    pub fn track(&self, file: FileNumber, places: &[DVec2]) -> [DVec2; 2] {
        corners_of(places.iter().flat_map(|place| self.shapes[file].corners.map(|corner| corner + place)))
    }

    fn work_out_extent(&self) -> [DVec2; 2] {
        let lvl = &self.lvl;
        let fixed = lvl.death_surfaces.iter().chain([&lvl.solid]).map(|&file| self.shapes[file].corners);
        let platforms = lvl.platforms.iter().map(|platform| self.track(platform.file, &platform.ends));
        let stones = lvl.stones.iter().map(|stone| self.track(stone.file, &stone.places));
        corners_of(
            fixed
                .chain(platforms)
                .chain(stones)
                .flatten()
                .chain(lvl.switches.iter().map(|switch| switch.at))
                .chain([lvl.flatter]),
        )
    }

    fn work_out_digest(&self) -> Digest {
        let mut digest = Digest::EMPTY;
        let lvl = &self.lvl;
        let platforms: Vec<_> =
            lvl.platforms.iter().map(|one| (one.file, one.ends, one.speed, one.circuit, one.starts_running)).collect();
        let switches: Vec<_> = lvl.switches.iter().map(|switch| (switch.at, switch.circuit)).collect();
        let stones: Vec<_> = lvl.stones.iter().map(|stone| (stone.file, &stone.places)).collect();
        let triangles: Vec<_> = self.shapes.iter().map(|shape| &shape.triangles).collect();
        let basics = (lvl.player, lvl.flatter, lvl.goal, lvl.length, lvl.threshold, lvl.solid, &lvl.death_surfaces);
        let felt = (basics, &self.deaf_spells, platforms, switches, stones, triangles, &lvl.next);
        digest.bytes(&postcard::to_allocvec(&felt).expect("a level is plain data"));
        digest
    }

    pub fn is_distorted(&self, instant: u32) -> bool {
        let spell = self.deaf_spells.get(self.deaf_spells.partition_point(|&[_, last]| last < instant));
        spell.is_some_and(|&[first, _]| first <= instant)
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        language.of(self.lvl.titles.each_ref()).as_deref().or(self.lvl.titles[0].as_deref())
    }
}
