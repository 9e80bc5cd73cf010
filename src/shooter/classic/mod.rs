//! The 2002 game. Demos depend on every bit of these rules: a change needs a new demo version.

mod collision;
mod enemy;
mod layout;
mod player;
#[cfg(test)]
mod tests;

pub use collision::RADIUS;
pub use enemy::Enemy;
pub use player::Player;

use super::{Event, Stage, Weapon};
use crate::digest::Digest;
use crate::geometry::{Bounds, Camera};
use crate::input::{Actions, Input};
use crate::scene::{NodeId, Scene};
use crate::wire::{self, Wire};
use collision::{Mover, Obstacles};

pub const FULL_LIFE: i32 = 100; // P7

pub struct Game {
    pub ticks: u64,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    /// One node for each enemy, in order. The scene is derived from the enemies, and so is not hashed.
    pub scene: Scene,
    /// A reused buffer of the nodes that a shot may hit.
    in_line: Vec<NodeId>,
    /// The first enemy obeys the test keys (M9).
    has_puppet: bool,
    /// The camera that a demo has set for this tick.
    tour: Option<Camera>,
}

impl Game {
    pub fn new(Stage { level, cast }: Stage, has_puppet: bool) -> Self {
        let (enemies, mut scene): (Vec<_>, _) =
            (level.setting.enemies.iter().map(Enemy::new).collect(), Scene::new(level.bounds));
        for enemy in &enemies {
            let node = scene.add(Scene::ROOT);
            enemy.take_place(cast, &mut scene, node);
        }
        let in_line = Vec::with_capacity(enemies.len());
        Self { ticks: 0, player: Player::new(level.setting.player), enemies, scene, in_line, has_puppet, tour: None }
    }

    pub fn packed(&self) -> Vec<u8> {
        wire::encode(&layout::State {
            ticks: self.ticks,
            player: Wire::from_live(&self.player),
            enemies: Wire::from_live(&self.enemies),
            tour: Wire::from_live(&self.tour),
        })
    }

    /// Returns `None` if the bytes are not a valid state of this game.
    pub fn unpack(&mut self, stage: Stage, bytes: &[u8]) -> Option<()> {
        let layout::State { ticks, player, enemies, tour } = wire::decode(bytes)?;
        let state: (u64, Player, Vec<Enemy>, Option<Camera>) =
            (ticks, player.into_live(), enemies.into_live(), tour.into_live());
        let has_the_same_cast =
            state.2.iter().map(|enemy| enemy.character).eq(self.enemies.iter().map(|enemy| enemy.character));
        // A state that differs from its own copy holds a NaN.
        (self.ticks, self.player, self.enemies, self.tour) =
            Some(state.clone()).filter(|copy| has_the_same_cast && copy.0 < 1 << 40 && *copy == state)?;
        (1..)
            .map(NodeId)
            .zip(&self.enemies)
            .for_each(|(node, enemy)| enemy.take_place(stage.cast, &mut self.scene, node));
        Some(())
    }

    pub fn enemy(&self, node: NodeId) -> &Enemy {
        &self.enemies[place_of(node)]
    }

    pub fn camera(&self) -> Camera {
        self.tour.unwrap_or(self.player.camera)
    }

    pub fn enemies_left(&self) -> usize {
        self.enemies.iter().filter(|enemy| enemy.is_alive()).count()
    }

    pub fn is_completed(&self) -> bool {
        !self.enemies.is_empty() && self.enemies_left() == 0
    }

    pub fn tick(&mut self, stage: Stage, input: &Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.tour = input.camera;
        if self.tour.is_some() {
            return;
        }
        let obstacles = Obstacles { stage, scene: &self.scene, enemies: &self.enemies, mover: Mover::Player };
        self.player.tick(input, &obstacles, events);
        if let Some(weapon) = self.player.pull_trigger(input) {
            self.shoot(stage, weapon, events);
        }
        if input.held.contains(Actions::UNDRAWN) {
            return;
        }
        for node in (1..=self.enemies.len() as u32).map(NodeId) {
            let mover = Mover::Enemy { node, players_eye: self.player.camera.eye };
            let obstacles = Obstacles { stage, scene: &self.scene, enemies: &self.enemies, mover };
            let mut enemy = self.enemy(node).clone();
            enemy.tick((self.has_puppet && place_of(node) == 0).then_some(input.held), &obstacles, events);
            enemy.take_place(stage.cast, &mut self.scene, node);
            self.enemies[place_of(node)] = enemy;
        }
    }

    /// A shot passes through walls, and through everyone in its way (P7).
    fn shoot(&mut self, stage: Stage, weapon: Weapon, events: &mut Vec<Event>) {
        let (damage, range) = if weapon == Weapon::Rifle { (100, 300.0) } else { (25, 50.0) };
        let from = self.player.camera.eye;
        let to = from + self.player.camera.forward() * range;
        events.push(Event::Shot { weapon, from, to });
        self.scene.search(&Bounds::around([from, to]), None, |node, _| self.in_line.push(node));
        self.in_line.sort_unstable();
        for node in self.in_line.drain(..) {
            let enemy = &mut self.enemies[place_of(node)];
            if enemy.is_alive() && enemy.sphere(stage.cast).meets_segment(from, to) {
                events.push(enemy.wound(damage));
            }
        }
    }

    pub fn digest(&self) -> Digest {
        let mut digest = Digest::EMPTY;
        digest.integer(self.ticks as i64);
        digest.integer(self.has_puppet);
        [self.player.camera, self.camera()].iter().for_each(|camera| digest.camera(camera));
        self.player.feed(&mut digest);
        self.enemies.iter().for_each(|enemy| enemy.feed(&mut digest));
        digest
    }
}

/// A node's index in `enemies`. Node 0 is the root.
fn place_of(node: NodeId) -> usize {
    node.0 as usize - 1
}
