//! The campaign's rules. Demos and saves depend on every bit of them: a change needs new versions of both.

mod arms;
mod autoplay;
mod bolts;
mod check;
mod dice;
mod enemy;
mod event;
mod gestures;
mod items;
mod layout;
mod machinery;
mod nav;
mod plan;
mod player;
mod players;
mod sight;
mod signals;
#[cfg(test)]
mod tests;
mod turn;
mod vicinity;
mod walker;

pub use autoplay::Autoplay;
pub use bolts::Bolt;
pub use dice::Dice;
pub use enemy::{Enemy, Kind};
pub use event::{Event, Noise};
pub use gestures::{Blend, Repertoire};
pub use items::{Item, Key, Keyring, Kit, Loot};
pub use machinery::{Mover, Phase};
pub use plan::{Effect, Gear, Plan, Thing};
pub use player::{Player, SCOPE_SIGHT};
pub use players::{PlayerId, Players};

use crate::digest::Digest;
use crate::geometry::{Camera, Vec3};
use crate::input::{Actions, Input};
use crate::scene::Scene;
use crate::shooter;
use crate::world::Level;
use cgmath::MetricSpace;
use players::MAX_PLAYERS;
use signals::{Sensor, Signal};
use std::sync::Arc;
use turn::{PlayerCommand, Scratch, Turn};

/// Presses are ignored for this long after a death or an exit, as they are still part of the fight.
pub const SHORTEST_INTERLUDE: u32 = 100;
const TRAIL_STEP: f32 = 8.0;

pub struct Game {
    pub plan: Arc<Plan>,
    pub state: State,
    /// The scene is derived from `state`.
    pub scene: Scene,
    scratch: Scratch,
}

/// Everything that changes during a level.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Every tick since the level was entered, retries included.
    pub ticks: u64,
    /// The ticks of this attempt during which the world has moved.
    pub clock: u32,
    pub progress: Progress,
    pub deaths: u32,
    pub players: Players,
    /// All players share the keys.
    pub keys: Keyring,
    pub enemies: Vec<Enemy>,
    pub movers: Vec<Mover>,
    pub items: Vec<Item>,
    pub bolts: Vec<Option<Bolt>>,
    pub secrets_found: u32,
    /// Where the player's eye has been, for the automap.
    pub trail: Vec<Vec3>,
    sensors: Vec<Sensor>,
    signals: Vec<Signal>,
    dice: Dice,
    /// The node expansions that path-finding has spent ahead of its budget.
    search_debt: u32,
    /// The camera that a demo has set for this tick.
    tour: Option<Camera>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Playing,
    Dead {
        ticks: u32,
    },
    /// The intermission is showing. `exit` is the index of the trigger that was reached, in a level that has one.
    Won {
        ticks: u32,
        exit: Option<u32>,
    },
    /// The player has dismissed the intermission. With no next level, the ending is showing.
    Left {
        ticks: u32,
        exit: Option<u32>,
    },
}

impl State {
    fn new(plan: &Plan, kits: &[Kit]) -> Self {
        Self {
            ticks: 0,
            clock: 0,
            progress: Progress::Playing,
            deaths: 0,
            players: Players(kits.iter().map(|&kit| Player::new(plan, kit)).collect()),
            keys: Keyring::default(),
            enemies: plan.posts.iter().map(Enemy::new).collect(),
            movers: plan.fixtures.iter().map(Mover::new).collect(),
            items: plan.caches.iter().map(|cache| Item { at: cache.at }).collect(),
            bolts: vec![None; plan::BOLTS as usize],
            secrets_found: 0,
            trail: Vec::with_capacity(1024),
            sensors: vec![Sensor::default(); plan.triggers.len()],
            signals: Vec::new(),
            dice: Dice::default(),
            search_debt: 0,
            tour: None,
        }
    }

    pub fn kills(&self) -> usize {
        self.enemies.iter().filter(|enemy| enemy.life <= 0).count()
    }

    fn mark_trail(&mut self, id: PlayerId) {
        let eye = self.players[id].eye();
        if self.clock % 10 == 1 && self.trail.iter().rev().all(|point| point.distance2(eye) > TRAIL_STEP * TRAIL_STEP) {
            self.trail.push(eye);
        }
    }
}

impl Game {
    /// Starts a level with one player for each inventory.
    pub fn new(plan: Plan, kits: &[Kit]) -> Self {
        Self::resume(State::new(&plan, kits), Arc::new(plan))
    }

    /// `state` must be valid for `level_def`.
    pub fn resume(state: State, plan: Arc<Plan>) -> Self {
        // Build the navigation graph now, and not in the middle of the first fight.
        if !plan.posts.is_empty() {
            plan.nav();
        }
        Self { scene: turn::scene_of(&plan, &state), plan, state, scratch: Scratch::default() }
    }

    /// The player whose view is drawn.
    pub fn player(&self) -> &Player {
        &self.state.players[PlayerId::FIRST]
    }

    pub fn camera(&self) -> Camera {
        self.state.tour.unwrap_or_else(|| self.player().camera())
    }

    /// An item's position in the world, or `None` once it is taken.
    pub fn item_place(&self, number: u32) -> Option<Vec3> {
        self.state.items[number as usize]
            .at
            .map(|_| self.scene.world_transform(self.plan.node(Thing::Item(number))).w.truncate())
    }

    pub fn is_touring(&self) -> bool {
        self.state.tour.is_some()
    }

    pub fn is_completed(&self) -> bool {
        matches!(self.state.progress, Progress::Won { .. } | Progress::Left { .. })
    }

    /// The next level's name, once an exit has been reached.
    pub fn next_level(&self) -> Option<&str> {
        let (Progress::Won { exit, .. } | Progress::Left { exit, .. }) = self.state.progress else { return None };
        if let Effect::Exit(name) = &self.plan.triggers[exit? as usize].effect { Some(name) } else { None }
    }

    pub fn packed(&self) -> Vec<u8> {
        layout::encode(&self.state, self.plan.rules)
    }

    /// Returns `None` if the bytes are not a valid state of this game.
    pub fn unpack(&mut self, bytes: &[u8]) -> Option<()> {
        self.state = layout::decode(bytes, self.plan.rules).filter(|state| state.fits(&self.plan))?;
        self.scene = turn::scene_of(&self.plan, &self.state);
        Some(())
    }

    pub fn digest(&self) -> Digest {
        let mut digest = Digest::EMPTY;
        digest.bytes(&self.packed());
        digest
    }

    /// `inputs` has one for each player, in order. A player past its end holds nothing.
    pub fn tick(&mut self, level: &Level, inputs: &[Input], events: &mut Vec<shooter::Event>) {
        let state = &mut self.state;
        state.ticks += 1;
        state.tour = inputs.first().and_then(|input| input.camera);
        if state.tour.is_some() {
            return;
        }
        let mut commands = [PlayerCommand::default(); MAX_PLAYERS];
        for (index, player) in state.players.0.iter_mut().enumerate() {
            let input = inputs.get(index).copied().unwrap_or_default();
            let pressed = input.held - std::mem::replace(&mut player.held, input.held);
            commands[index] = PlayerCommand { input, pressed };
        }
        let confirms = commands.iter().any(|command| command.pressed.intersects(Actions::FIRE | Actions::JUMP));
        let goes_on = |ticks: u32| ticks >= SHORTEST_INTERLUDE && confirms;
        match state.progress {
            Progress::Dead { ticks } if goes_on(ticks) => return self.retry(events),
            Progress::Dead { ticks } => state.progress = Progress::Dead { ticks: ticks.saturating_add(1) },
            Progress::Won { ticks, exit } if goes_on(ticks) => state.progress = Progress::Left { ticks: 0, exit },
            Progress::Won { ticks, exit } => state.progress = Progress::Won { ticks: ticks.saturating_add(1), exit },
            Progress::Left { ticks, exit } => state.progress = Progress::Left { ticks: ticks.saturating_add(1), exit },
            Progress::Playing => {}
        }
        if !self.is_completed() {
            let Self { plan, state, scene, scratch } = self;
            Turn { plan, tree: &level.tree, state, scene, scratch, events }.play(&commands);
        }
    }

    pub fn start_again(&mut self) {
        let kits: Vec<_> = self.state.players.iter().map(|player| player.first_kit).collect();
        self.state = State { dice: self.state.dice, ..State::new(&self.plan, &kits) };
        self.scene = turn::scene_of(&self.plan, &self.state);
    }

    /// Restarts the level after a death. The RNG runs on, and the automap's trail is kept.
    fn retry(&mut self, events: &mut Vec<shooter::Event>) {
        let State { ticks, deaths, .. } = self.state;
        let trail = std::mem::take(&mut self.state.trail);
        let before = self.state.players.clone();
        self.start_again();
        self.state.ticks = ticks;
        self.state.deaths = deaths;
        self.state.trail = trail;
        for id in before.ids() {
            self.state.players[id].held = before[id].held;
        }
        events.push(shooter::Event::Skipped);
    }
}
