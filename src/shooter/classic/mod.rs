//! The 2002 game. Demos depend on every bit of these rules: a change needs a new demo version.

mod collision;
mod enemy;
mod player;
#[cfg(test)]
mod tests;

pub use collision::RADIUS;
pub use enemy::Enemy;
pub use player::Player;

use super::{Event, Stage, Weapon};
use crate::digest::Digest;
use crate::geometry::Camera;
use crate::input::Input;
use crate::world::Level;
use collision::Obstacles;

pub const FULL_LIFE: i32 = 100; // P7

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub ticks: u64,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    /// The first enemy obeys the test keys (M9).
    has_puppet: bool,
    /// Where a demo has put the eye for this tick.
    tour: Option<Camera>,
}

impl Game {
    pub fn new(level: &Level, has_puppet: bool) -> Self {
        let enemies = level.setting.enemies.iter().map(Enemy::new).collect();
        Self { ticks: 0, player: Player::new(level.setting.player), enemies, has_puppet, tour: None }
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
        let obstacles = Obstacles { stage, enemies: [&self.enemies, &[]], player: None };
        self.player.tick(input, &obstacles, events);
        if let Some(weapon) = self.player.pull_trigger(input) {
            self.shoot(stage, weapon, events);
        }
        for index in 0..self.enemies.len() {
            let (before, rest) = self.enemies.split_at_mut(index);
            let (enemy, after) = rest.split_at_mut(1);
            let obstacles = Obstacles { stage, enemies: [before, after], player: Some(self.player.camera.eye) };
            let strings = (self.has_puppet && index == 0).then_some(input.held);
            enemy[0].tick(strings, &obstacles, events);
        }
    }

    /// A shot passes through walls, and through everyone in its way (P7).
    fn shoot(&mut self, stage: Stage, weapon: Weapon, events: &mut Vec<Event>) {
        let (damage, range) = match weapon {
            Weapon::Pistol => (25, 50.0),
            Weapon::Rifle => (100, 300.0),
        };
        let from = self.player.camera.eye;
        let to = from + self.player.camera.forward() * range;
        events.push(Event::Shot { weapon, from, to });
        for enemy in &mut self.enemies {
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
