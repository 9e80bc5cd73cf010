//! The state of doors, lifts, switches and trains.

mod activation;
mod motion;

use super::level_def::{MoverDef, MoverKind};
use super::physics::PhysicsBody;
use super::tick::TickContext;
use super::{CampaignSound, CampaignState, PlayerId};
use crate::geometry::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoverPhase {
    Resting,
    Advancing,
    /// The mover is at its last stop.
    Waiting,
    Returning,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub phase: MoverPhase,
    /// The offset from where the mover was built, now and a tick ago.
    pub offset: Vec3,
    pub last_offset: Vec3,
    /// The index of the stop that the mover is at, or is heading for.
    pub(super) stop: u16,
    /// Ticks before the mover moves on.
    pub(super) wait_ticks: u32,
    /// A named lift is held up until its name is fired. A train that starts once is held back likewise.
    pub(super) is_held: bool,
    pub(super) damage_taken: u32,
}

impl Mover {
    pub fn new(def: &MoverDef, runes: u8) -> Self {
        let is_held = (def.kind == MoverKind::Lift || def.starts_once) && def.needs_activation;
        let (phase, stop) = match def.kind {
            _ if def.rune_gate.is_some_and(|gate| !gate.is_shut(runes)) => (MoverPhase::Removed, 0),
            MoverKind::Lift if is_held => (MoverPhase::Waiting, 1),
            MoverKind::Train if !def.needs_activation => (MoverPhase::Advancing, 0),
            _ => (MoverPhase::Resting, 0),
        };
        let offset = def.stops[usize::from(stop)].offset;
        Self { phase, offset, last_offset: offset, stop, wait_ticks: 0, is_held, damage_taken: 0 }
    }

    pub fn is_valid_for(&self, def: &MoverDef) -> bool {
        usize::from(self.stop) + usize::from(self.phase == MoverPhase::Returning) < def.stops.len()
    }

    /// The mover's offset, or `None` once it has been removed.
    pub fn current_offset(&self) -> Option<Vec3> {
        (self.phase != MoverPhase::Removed).then_some(self.offset)
    }

    /// Returns whether the mover starts to move. One that is waiting restarts its wait instead.
    fn start_advancing(&mut self, def: &MoverDef) -> bool {
        match self.phase {
            MoverPhase::Resting if usize::from(self.stop) + 1 < def.stops.len() => self.stop += 1,
            MoverPhase::Resting if def.loops_to.is_some() => self.stop = def.loops_to.unwrap_or(0) as u16,
            MoverPhase::Returning => self.stop += 1,
            MoverPhase::Waiting => self.wait_ticks = def.stops[usize::from(self.stop)].wait_ticks.unwrap_or(0),
            _ => return false,
        }
        let starts = self.phase != MoverPhase::Waiting;
        if starts {
            self.phase = MoverPhase::Advancing;
            self.wait_ticks = 0;
        }
        starts
    }

    fn start_returning(&mut self) {
        if matches!(self.phase, MoverPhase::Advancing | MoverPhase::Waiting) && self.stop > 0 {
            self.phase = MoverPhase::Returning;
            self.stop -= 1;
            self.wait_ticks = 0;
        }
    }

    fn arrive(&mut self, def: &MoverDef) {
        let stop = usize::from(self.stop);
        let last = def.stops.len() - 1;
        let wait = def.stops[stop].wait_ticks;
        self.wait_ticks = wait.unwrap_or(0);
        match self.phase {
            MoverPhase::Returning if stop == 0 => self.phase = MoverPhase::Resting,
            MoverPhase::Returning => self.stop -= 1,
            _ if def.kind == MoverKind::Train => match if stop < last { Some(stop + 1) } else { def.loops_to } {
                Some(next) if wait.is_some() => self.stop = next as u16,
                _ => self.phase = MoverPhase::Resting,
            },
            _ if stop == last => self.phase = MoverPhase::Waiting,
            _ => self.stop += 1,
        }
    }
}

/// Whose body a mover pushes, or has touched a trigger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BodyOwner {
    Player(PlayerId),
    Enemy(u32),
}

impl CampaignState {
    pub(super) fn body_mut(&mut self, owner: BodyOwner) -> &mut PhysicsBody {
        match owner {
            BodyOwner::Enemy(index) => &mut self.enemies[index as usize].body,
            BodyOwner::Player(id) => &mut self.players[id].body,
        }
    }
}

impl TickContext<'_> {
    fn emit_mover_sound(&mut self, index: u32) {
        let def = &self.level_def.mover_defs[index as usize];
        let mover = &self.state.movers[index as usize];
        let sound = match def.kind {
            MoverKind::Switch if mover.phase == MoverPhase::Advancing => CampaignSound::Switch,
            MoverKind::Door if def.leader == index => CampaignSound::Door,
            MoverKind::Lift => CampaignSound::Lift,
            _ => return,
        };
        let bounds = def.bounds.translated(mover.offset);
        let listener = &self.state.players[self.state.players.nearest_to(bounds.centre())];
        self.emit_sound(sound, bounds.closest_point(listener.eye()));
    }
}
