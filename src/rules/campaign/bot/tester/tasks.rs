//! The things that a player can do to a level, and what each of them sets off.

use super::graph::Gate;
use super::positions::{MoverPositions, PositionSet, REMOVED};
use crate::geometry::Bounds;
use crate::rules::campaign::collision::body_box;
use crate::rules::campaign::level_def::{LevelDef, QuakeBoss, TriggerEffect};
use crate::rules::campaign::{Campaign, CampaignState, DoorKey, MoverKind, MoverPhase, ObjectId, Pickup};
use std::collections::BTreeMap;

/// Something to touch or to shoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub object: ObjectId,
    pub is_shot: bool,
}

impl Task {
    /// Every task that can still change the level.
    pub fn all(game: &Campaign) -> Vec<Self> {
        let Campaign { level_def, state, .. } = game;
        let can_help = |object: &ObjectId| match *object {
            ObjectId::Trigger(index) => {
                !matches!(level_def.triggers[index as usize].effect, TriggerEffect::Spike { .. })
            }
            _ => true,
        };
        let does_anything = |link: u32| {
            let link = &level_def.target_links[link as usize];
            link.target
                .into_iter()
                .chain(link.kill_target)
                .any(|name| level_def.objects_by_name[name as usize].iter().any(can_help))
        };
        let task = |object| {
            let is_shot = match object {
                ObjectId::Mover(index) => {
                    let def = &level_def.mover_defs[index as usize];
                    let is_spent = match state.movers[index as usize].phase {
                        MoverPhase::Advancing | MoverPhase::Waiting => {
                            def.stops[def.stops.len() - 1].wait_ticks.is_none()
                        }
                        phase => phase == MoverPhase::Removed,
                    };
                    let is_worked = def.kind == MoverKind::Switch || def.key.is_some() || def.is_shootable;
                    (!is_spent && (is_worked || def.is_automatic() && does_anything(def.link)))
                        .then_some(def.is_shootable)?
                }
                ObjectId::Trigger(index) => {
                    let def = &level_def.triggers[index as usize];
                    let fires =
                        matches!(def.effect, TriggerEffect::Signal | TriggerEffect::Secret) && does_anything(def.link);
                    (fires && !state.trigger_states[index as usize].is_spent).then_some(def.is_shootable)?
                }
                ObjectId::Item(index) => {
                    let spawn = &level_def.item_spawns[index as usize];
                    let is_wanted = match spawn.pickup {
                        Pickup::DoorKey(key) => !state.keys.has(key),
                        pickup => does_anything(spawn.link) && game.player().inventory.can_use(pickup),
                    };
                    is_wanted.then_some(false)?
                }
                ObjectId::Enemy(index) => {
                    let spawn = &level_def.enemy_spawns[index as usize];
                    let matters = does_anything(spawn.link) || spawn.quake_boss.is_some() || !level_def.has_exit();
                    (matters && spawn.quake_boss != Some(QuakeBoss::First)).then_some(true)?
                }
                ObjectId::Barrel(index) => {
                    does_anything(level_def.barrel_spawns[index as usize].link).then_some(true)?
                }
                ObjectId::Projectile(_) => return None,
            };
            Some(Self { object, is_shot }).filter(|task| task.bounds(game).is_some())
        };
        level_def.objects().filter_map(task).collect()
    }

    pub fn bounds(self, game @ Campaign { level_def, state, .. }: &Campaign) -> Option<Bounds> {
        match self.object {
            ObjectId::Mover(index) => {
                let def = &level_def.mover_defs[index as usize];
                Some(def.bounds.translated(def.rest_offset()))
            }
            ObjectId::Trigger(index) => level_def.triggers[index as usize].bounds,
            ObjectId::Item(index) => game.item_position(index).map(|position| body_box(position, 4.0)),
            ObjectId::Enemy(index) => {
                let enemy = &state.enemies[index as usize];
                (enemy.health > 0 && enemy.is_present()).then(|| state.hitbox(index).unwrap_or(enemy.body.bounds()))
            }
            ObjectId::Barrel(index) => state.barrel_bounds(level_def, index),
            ObjectId::Projectile(_) => None,
        }
    }

    pub fn key(self, level_def: &LevelDef) -> Option<DoorKey> {
        let ObjectId::Mover(index) = self.object else { return None };
        level_def.mover_defs[index as usize].key.filter(|_| !self.is_shot)
    }

    /// Whether the task has been done since the tick `since`.
    pub fn is_done(self, level_def: &LevelDef, state: &CampaignState, since: u32) -> bool {
        match self.object {
            ObjectId::Mover(index) => {
                matches!(state.movers[index as usize].phase, MoverPhase::Advancing | MoverPhase::Removed)
            }
            ObjectId::Trigger(index) => {
                let trigger = state.trigger_states[index as usize];
                trigger.is_spent
                    || trigger.ready_at > since + level_def.triggers[index as usize].reset_ticks.unwrap_or(0)
            }
            ObjectId::Item(index) => state.items[index as usize].position.is_none(),
            ObjectId::Enemy(index) => state.enemies[index as usize].health <= 0,
            ObjectId::Barrel(index) => state.barrel_bounds(level_def, index).is_none(),
            ObjectId::Projectile(_) => true,
        }
    }
}

/// The task to do first for something to happen. `None` if it is happening already.
pub type Cause = Option<usize>;

/// What would follow from a growing list of tasks. It follows the level's targets, and ignores their timing.
pub struct Consequences<'a> {
    level_def: &'a LevelDef,
    state: &'a CampaignState,
    positions: &'a [MoverPositions],
    /// The positions that each mover will take anyway.
    expected: Vec<PositionSet>,
    /// For each mover, the tasks that give it further positions.
    unlocks: Vec<Vec<(usize, PositionSet)>>,
    /// What arms each teleporter, and wakes each enemy.
    causes: BTreeMap<ObjectId, Cause>,
    /// Each counter's count, and the first task that adds to it.
    counts: BTreeMap<u32, (u32, Cause)>,
    /// The links that the present task has fired.
    fired: Vec<u32>,
    /// What sets off the lightning, until all that it needs is there.
    lightning: Option<Cause>,
    /// What kills the boss whose death wins the level.
    pub victory: Option<Cause>,
}

impl<'a> Consequences<'a> {
    pub fn new(Campaign { level_def, state, .. }: &'a Campaign, positions: &'a [MoverPositions]) -> Self {
        let movers = positions.iter().zip(&level_def.mover_defs).zip(&state.movers);
        let mut all = Self {
            level_def,
            state,
            positions,
            expected: movers.map(|((positions, def), mover)| positions.expected(def, mover)).collect(),
            unlocks: vec![Vec::new(); positions.len()],
            causes: BTreeMap::new(),
            counts: BTreeMap::new(),
            fired: Vec::new(),
            lightning: None,
            victory: None,
        };
        let switches = level_def.mover_defs.iter().zip(&state.movers);
        let pressed =
            switches.filter(|(def, mover)| def.kind == MoverKind::Switch && mover.phase == MoverPhase::Advancing);
        for link in pressed.map(|(def, _)| def.link).chain(state.signals.iter().map(|signal| signal.link)) {
            all.fire(link, None);
        }
        all
    }

    /// Whether a gate is open, or will be with no task done.
    pub fn is_open(&self, gate: Gate) -> bool {
        match gate {
            Gate::Mover(index, allowed) => self.expected[index as usize] & allowed != 0,
            Gate::Teleporter(index) => self.causes.get(&ObjectId::Trigger(index)) == Some(&None),
        }
    }

    /// The tasks so far that would open a gate, in the order in which they were added.
    pub fn openers(&self, gate: Gate) -> Vec<usize> {
        match gate {
            Gate::Mover(index, allowed) => self.unlocks[index as usize]
                .iter()
                .filter(|(_, set)| set & allowed != 0)
                .map(|&(task, _)| task)
                .collect(),
            Gate::Teleporter(index) => Vec::from_iter(self.causes.get(&ObjectId::Trigger(index)).copied().flatten()),
        }
    }

    pub fn add(&mut self, task: Task, first: usize) {
        let cause = Some(first);
        self.fired.clear();
        match task.object {
            ObjectId::Mover(index) => self.activate_mover(index, cause),
            ObjectId::Trigger(index) => self.fire(self.level_def.triggers[index as usize].link, cause),
            ObjectId::Item(index) => self.fire(self.level_def.item_spawns[index as usize].link, cause),
            ObjectId::Enemy(index) => self.kill(index, cause),
            ObjectId::Barrel(index) => self.fire(self.level_def.barrel_spawns[index as usize].link, cause),
            ObjectId::Projectile(_) => {}
        }
        self.try_lightning();
    }

    fn kill(&mut self, enemy: u32, cause: Cause) {
        let spawn = &self.level_def.enemy_spawns[enemy as usize];
        if spawn.quake_boss == Some(QuakeBoss::Last) {
            self.victory = Some(cause);
        }
        self.fire(spawn.link, cause);
    }

    fn unlock(&mut self, mover: u32, set: PositionSet, cause: Cause) {
        match cause {
            Some(task) => self.unlocks[mover as usize].push((task, set)),
            None => self.expected[mover as usize] |= set,
        }
    }

    fn activate_mover(&mut self, index: u32, cause: Cause) {
        let defs = &self.level_def.mover_defs;
        for &member in &defs[defs[index as usize].leader as usize].team {
            let def = &defs[member as usize];
            let mover = &self.state.movers[member as usize];
            let stays = def.stops[def.stops.len() - 1].wait_ticks.is_none() && !def.toggles;
            let is_spent = match mover.phase {
                MoverPhase::Resting => def.starts_once && !mover.is_held,
                phase => phase == MoverPhase::Removed || stays,
            };
            if !is_spent {
                self.unlock(member, self.positions[member as usize].all(), cause);
                if matches!(def.kind, MoverKind::Door | MoverKind::Switch) {
                    self.fire(def.link, cause);
                }
            }
        }
    }

    fn fire(&mut self, link: u32, cause: Cause) {
        /// A longer chain of relays is not followed, as each is a call deeper.
        const MAX_LINKS: usize = 300;
        if self.fired.contains(&link) || self.fired.len() == MAX_LINKS {
            return;
        }
        self.fired.push(link);
        let level_def = self.level_def;
        let link = &level_def.target_links[link as usize];
        let named =
            |name: Option<u32>| name.into_iter().flat_map(|name| &level_def.objects_by_name[name as usize]).copied();
        for object in named(link.kill_target) {
            if let ObjectId::Mover(index) = object {
                self.unlock(index, REMOVED, cause);
            }
        }
        for object in named(link.target) {
            match object {
                ObjectId::Mover(index) => self.activate_mover(index, cause),
                ObjectId::Trigger(index) if !self.state.trigger_states[index as usize].is_spent => {
                    self.activate_trigger(index, cause)
                }
                ObjectId::Barrel(index) => self.fire(level_def.barrel_spawns[index as usize].link, cause),
                ObjectId::Enemy(index) if !self.state.enemies[index as usize].is_present() => {
                    self.bring_in(index, cause)
                }
                _ => {}
            }
        }
    }

    /// An enemy that is brought within reach is as good as killed.
    fn bring_in(&mut self, enemy: u32, cause: Cause) {
        let is_new =
            self.state.enemies[enemy as usize].health > 0 && !self.causes.contains_key(&ObjectId::Enemy(enemy));
        if is_new && cause.is_some() {
            self.causes.insert(ObjectId::Enemy(enemy), cause);
            if self.level_def.enemy_spawns[enemy as usize].quake_boss != Some(QuakeBoss::First) {
                self.kill(enemy, cause);
            }
        }
    }

    fn activate_trigger(&mut self, index: u32, cause: Cause) {
        let def = &self.level_def.triggers[index as usize];
        match def.effect {
            TriggerEffect::Signal | TriggerEffect::Secret | TriggerEffect::Fog(_) => self.fire(def.link, cause),
            TriggerEffect::Count(needed) => {
                let (count, first) =
                    self.counts.entry(index).or_insert((self.state.trigger_states[index as usize].count, None));
                *count += 1;
                *first = first.or(cause);
                let first = *first;
                if *count >= needed {
                    self.fire(def.link, first);
                }
            }
            TriggerEffect::Teleport { .. } => {
                self.causes.entry(ObjectId::Trigger(index)).or_insert(cause);
                for (enemy, state) in (0..).zip(&self.state.enemies) {
                    if def.affects_enemies && def.bounds.is_some_and(|bounds| bounds.intersects(&state.body.bounds())) {
                        self.bring_in(enemy, cause);
                    }
                }
            }
            TriggerEffect::Lightning if cause.is_some() => self.lightning = Some(cause),
            _ => {}
        }
    }

    /// The boss must be awake and both electrodes down, before the lightning is of any use.
    fn try_lightning(&mut self) {
        let Some(last) = self.lightning else { return };
        let mut bosses = self.level_def.enemy_spawns.iter().zip(&self.state.enemies);
        let Some(boss) =
            bosses.position(|(spawn, enemy)| spawn.quake_boss == Some(QuakeBoss::First) && enemy.health > 0)
        else {
            return;
        };
        let waking = if self.state.enemies[boss].is_present() {
            Some(None)
        } else {
            self.causes.get(&ObjectId::Enemy(boss as u32)).copied()
        };
        let lowering = |electrode: usize| {
            let down = Gate::Mover(electrode as u32, self.positions[electrode].all() & !1);
            if self.is_open(down) { Some(None) } else { self.openers(down).first().map(|&task| Some(task)) }
        };
        let needs: Option<Vec<Cause>> = [waking].into_iter().chain(self.level_def.electrodes().map(lowering)).collect();
        if let Some(needs) = needs {
            self.lightning = None;
            self.kill(boss as u32, needs.into_iter().flatten().next().or(last));
        }
    }
}
