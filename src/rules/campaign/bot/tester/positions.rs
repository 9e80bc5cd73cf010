//! The positions that each mover can take, and which of them it will take if it is left alone.

use crate::geometry::Vec3;
use crate::rules::campaign::level_def::{LevelDef, MoverDef};
use crate::rules::campaign::{Mover, MoverKind, MoverPhase, ObjectId};
use cgmath::{MetricSpace, VectorSpace};

/// A set of a mover's positions, with a bit for each.
pub type PositionSet = u64;
/// The mover has been taken out of the level.
pub const REMOVED: PositionSet = 1 << 63;
const MAX_POSITIONS: usize = 63;
/// A train has a position about this often along its way, as it can be boarded while it moves.
const TRAIN_SPACING: f32 = 7.0;

/// A mover at one of its positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub mover: u32,
    pub position: u8,
}

impl Placement {
    pub fn as_set(self) -> PositionSet {
        1 << self.position
    }
}

pub struct MoverPositions {
    /// The offsets in the order of travel, each with the index of the stop that it is at or leads to.
    pub offsets: Vec<(Vec3, usize)>,
    /// The position that a train goes to from its last.
    pub loops_to: Option<usize>,
    pub is_removable: bool,
}

impl MoverPositions {
    pub fn of_all(level_def: &LevelDef) -> Vec<Self> {
        let mut all: Vec<_> = level_def.mover_defs.iter().map(Self::new).collect();
        let removed_names = level_def.target_links.iter().filter_map(|link| link.kill_target);
        for object in removed_names.flat_map(|name| &level_def.objects_by_name[name as usize]) {
            if let &ObjectId::Mover(index) = object {
                all[index as usize].is_removable = true;
            }
        }
        all
    }

    fn new(def: &MoverDef) -> Self {
        let stop_count = if def.kind == MoverKind::Switch { 1 } else { def.stops.len().min(MAX_POSITIONS) };
        let loops_to = def.loops_to.filter(|&stop| stop < stop_count);
        let order: Vec<_> = (0..stop_count).chain(loops_to).collect();
        let length: f32 =
            order.windows(2).map(|pair| def.stops[pair[0]].offset.distance(def.stops[pair[1]].offset)).sum();
        let spacing = TRAIN_SPACING.max(length / (MAX_POSITIONS - stop_count) as f32);
        let mut offsets = vec![(def.rest_offset(), 0)];
        let mut stop_positions = vec![0];
        for (pair, step) in order.windows(2).zip(1..) {
            let [from, to] = [pair[0], pair[1]].map(|stop| def.stops[stop].offset);
            let between = if def.kind == MoverKind::Train { (from.distance(to) / spacing) as usize } else { 0 };
            offsets.extend((1..=between).map(|part| (from.lerp(to, part as f32 / (between + 1) as f32), pair[1])));
            if step < stop_count {
                stop_positions.push(offsets.len());
                offsets.push((to, pair[1]));
            }
        }
        offsets.truncate(MAX_POSITIONS);
        let loops_to = loops_to.map(|stop| stop_positions[stop]).filter(|&position| position < offsets.len());
        Self { offsets, loops_to, is_removable: def.rune_gate.is_some() }
    }

    pub fn can_change(&self) -> bool {
        self.offsets.len() > 1 || self.is_removable
    }

    pub fn offset(&self, position: u8) -> Vec3 {
        self.offsets[usize::from(position)].0
    }

    /// Every position, but for being removed.
    pub fn all(&self) -> PositionSet {
        (1 << self.offsets.len()) - 1
    }

    pub fn nearest_to(&self, offset: Vec3) -> u8 {
        (0..self.offsets.len() as u8)
            .min_by_key(|&position| self.offset(position).distance2(offset).to_bits())
            .unwrap_or(0)
    }

    fn at_stops(&self, is_wanted: impl Fn(usize) -> bool) -> PositionSet {
        self.offsets
            .iter()
            .enumerate()
            .filter(|(_, (_, stop))| is_wanted(*stop))
            .map(|(position, _)| 1 << position)
            .sum()
    }

    /// The positions that the mover has now, or will have for someone who comes up to it and waits.
    pub fn expected(&self, def: &MoverDef, mover: &Mover) -> PositionSet {
        let last = def.stops.len() - 1;
        let comes_back = def.stops[last].wait_ticks.is_some();
        let here = 1 << self.nearest_to(mover.offset);
        match (def.kind, mover.phase) {
            (_, MoverPhase::Removed) => REMOVED,
            (MoverKind::Lift, _) if mover.is_held => here,
            // A lift goes up only with a rider.
            (MoverKind::Lift | MoverKind::Switch | MoverKind::Fixed, _) => 1,
            (MoverKind::Train, MoverPhase::Advancing) => {
                let next = |&stop: &usize| {
                    def.stops[stop].wait_ticks.and(if stop < last { Some(stop + 1) } else { def.loops_to })
                };
                let ahead: Vec<_> = std::iter::successors(Some(usize::from(mover.stop)), next).take(last + 2).collect();
                here | self.at_stops(|stop| ahead.contains(&stop))
            }
            (MoverKind::Door, MoverPhase::Resting | MoverPhase::Returning) if def.is_automatic() => self.all(),
            (MoverKind::Door, MoverPhase::Advancing | MoverPhase::Waiting) if comes_back => self.all(),
            (MoverKind::Door, MoverPhase::Advancing) => here | self.at_stops(|stop| stop == last),
            (MoverKind::Door, MoverPhase::Returning) => 1,
            _ => here,
        }
    }
}
