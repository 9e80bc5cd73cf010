//! A Timeline level with its solids: all that stays the same from instant to instant.

use super::platform_set::PlatformRanges;
use super::{Order, Shape, bounds_of_points};
use crate::formats::lvl::{FileIndex, Lvl, Platform};
use crate::geometry::DVec2;
use crate::i18n::Language;
use crate::stable_hash::StableHash;
use std::sync::Arc;

/// The goal's width and height.
pub const GOAL_SIZE: [f64; 2] = [1.0, 1.5];
pub const SWITCH_SIZE: [f64; 2] = [0.6, 0.15];
pub const TIME_PICKUP_SIZE: [f64; 2] = [0.6, 0.8];

#[derive(Clone)]
pub struct Puzzle {
    pub lvl: Lvl,
    /// One shape for each of `lvl.files`.
    pub shapes: Arc<[Shape]>,
    /// The box round every position that a solid, a switch or a time pickup can take, and round the flatter's start.
    pub bounds: [DVec2; 2],
    /// A hash of everything in the level that affects the rules.
    pub hash: StableHash,
    /// The first and last instants of each run in which no order takes effect, in ascending order.
    pub distorted_ranges: Vec<[u32; 2]>,
    pub(super) platform_ranges: PlatformRanges,
}

/// Whether a body overlaps a box that stands at `base`, anywhere on its way from `from_height` up or down to `to`.
pub fn touches_box(base: DVec2, [width, height]: [f64; 2], from_height: f64, to: DVec2) -> bool {
    (to.x - base.x).abs() < 0.5 + width / 2.0 - 1e-6
        && to.y.min(from_height) < base.y + height
        && to.y.max(from_height) + 1.0 > base.y
}

impl Platform {
    /// The point in the platform's cycle: 0 at its start, 1 at its end, and 2 when it is back.
    pub fn phase(&self, instants_run: u32) -> f64 {
        let legs = f64::from(instants_run) * self.speed;
        legs - 2.0 * f64::from((legs / 2.0 + 1e-9) as u32)
    }

    pub fn position(&self, instants_run: u32) -> DVec2 {
        self.ends[0] + (self.ends[1] - self.ends[0]) * (1.0 - (1.0 - self.phase(instants_run)).abs()) // T7
    }
}

impl Puzzle {
    pub fn new(lvl: Lvl, shapes: Vec<Shape>) -> Self {
        let mut ranges: Vec<_> = lvl.distortions.iter().map(|&[start, end]| [(start + 1).max(0), end - 1]).collect(); // T5
        ranges.retain(|&[first, last]| first <= last && first < lvl.max_length().into());
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            next[0] <= kept[1] + 1 && {
                kept[1] = kept[1].max(next[1]);
                true
            }
        });
        let distorted_ranges =
            ranges.into_iter().map(|range| range.map(|instant| (instant as u32).min(lvl.max_length() - 1))).collect();
        let puzzle = Self {
            bounds: [lvl.flatter; 2],
            lvl,
            shapes: shapes.into(),
            hash: StableHash::EMPTY,
            distorted_ranges,
            platform_ranges: PlatformRanges::default(),
        };
        let ranges = puzzle.lvl.platforms.iter().map(|platform| puzzle.swept_bounds(platform.file, &platform.ends));
        Self {
            hash: puzzle.compute_hash(),
            bounds: puzzle.compute_bounds(),
            platform_ranges: PlatformRanges::new(ranges),
            ..puzzle
        }
    }

    pub fn without_distortions(&self) -> Self {
        Self { distorted_ranges: Vec::new(), ..self.clone() }
    }

    /// The box round a solid that takes each of these positions in turn.
    pub fn swept_bounds(&self, file: FileIndex, positions: &[DVec2]) -> [DVec2; 2] {
        bounds_of_points(positions.iter().flat_map(|position| self.shapes[file].bounds.map(|corner| corner + position)))
    }

    fn compute_bounds(&self) -> [DVec2; 2] {
        let lvl = &self.lvl;
        let fixed = lvl.death_surfaces.iter().chain([&lvl.solid]).map(|&file| self.shapes[file].bounds);
        let platforms = lvl.platforms.iter().map(|platform| self.swept_bounds(platform.file, &platform.ends));
        let stones = lvl.stones.iter().map(|stone| self.swept_bounds(stone.file, &stone.positions));
        bounds_of_points(
            fixed
                .chain(platforms)
                .chain(stones)
                .flatten()
                .chain(lvl.switches.iter().map(|switch| switch.position))
                .chain(lvl.time_pickups.iter().map(|pickup| pickup.position))
                .chain([lvl.flatter]),
        )
    }

    fn compute_hash(&self) -> StableHash {
        let mut hash = StableHash::EMPTY;
        let lvl = &self.lvl;
        let platforms: Vec<_> = lvl
            .platforms
            .iter()
            .map(|platform| (platform.file, platform.ends, platform.speed, platform.circuit, platform.starts_running))
            .collect();
        let switches: Vec<_> = lvl.switches.iter().map(|switch| (switch.position, switch.circuit)).collect();
        let stones: Vec<_> = lvl.stones.iter().map(|stone| (stone.file, &stone.positions)).collect();
        let triangles: Vec<_> = self.shapes.iter().map(|shape| &shape.triangles).collect();
        let basics =
            (lvl.player, lvl.flatter, lvl.goal, lvl.length, lvl.fall_threshold, lvl.solid, &lvl.death_surfaces);
        let hashed = (basics, &self.distorted_ranges, platforms, switches, stones, triangles, &lvl.next_level);
        hash.write_bytes(&postcard::to_allocvec(&hashed).expect("a level is plain data"));
        // A level of release 0.1 has neither of these, and keeps its hash.
        if !(lvl.time_pickups.is_empty() && lvl.checkpoints.is_empty()) {
            let pickups: Vec<_> = lvl.time_pickups.iter().map(|pickup| (pickup.position, pickup.instants)).collect();
            let checkpoints: Vec<_> = lvl.checkpoints.iter().map(|own| (own.position, own.instants)).collect();
            hash.write_bytes(&postcard::to_allocvec(&(pickups, checkpoints)).expect("a level is plain data"));
        }
        hash
    }

    /// An order for each stone and each checkpoint, which the player must walk to.
    pub fn usable_orders(&self) -> impl Iterator<Item = Order> + use<> {
        let stones = (0..self.lvl.stones.len() as u8).map(Order::Shift);
        stones.chain((0..self.lvl.checkpoints.len() as u8).map(Order::Checkpoint))
    }

    pub fn is_distorted(&self, instant: u32) -> bool {
        let range = self.distorted_ranges.get(self.distorted_ranges.partition_point(|&[_, last]| last < instant));
        range.is_some_and(|&[first, _]| first <= instant)
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        self.lvl.titles.get(language.code()).next().map(|title| language.translate(title))
    }
}
