//! The 2002 game. Demos depend on every bit of these rules: a change needs a new demo version.

mod collision;
mod enemy;
mod layout;
mod player;
#[cfg(test)]
mod tests;

pub use collision::COLLISION_RADIUS;
pub use enemy::ClassicEnemy;
pub use player::{ClassicPlayer, EYE_HEIGHT};

use super::shooter::{LevelContext, ShooterEvent, Weapon};
use crate::geometry::{Bounds, Camera};
use crate::input::{Actions, Input};
use crate::scene::{NodeId, SceneGraph};
use crate::stable_hash::StableHash;
use crate::wire::{self, Wire};
use collision::{MovingBody, Obstacles};

pub const FULL_HEALTH: i32 = 100; // P7

pub struct Classic {
    pub ticks: u64,
    pub player: ClassicPlayer,
    pub enemies: Vec<ClassicEnemy>,
    /// One node for each enemy, in order. The scene is derived from the enemies, and so is not hashed.
    pub scene: SceneGraph,
    /// A reused buffer of the nodes that a shot may hit.
    shot_candidates: Vec<NodeId>,
    /// The first enemy obeys the test keys (M9).
    has_puppet: bool,
    /// The camera that a demo has set for this tick.
    camera_override: Option<Camera>,
}

impl Classic {
    pub fn new(LevelContext { level, models }: LevelContext, has_puppet: bool) -> Self {
        let (enemies, mut scene): (Vec<_>, _) =
            (level.info.enemy_starts.iter().map(ClassicEnemy::new).collect(), SceneGraph::new(level.bounds));
        for enemy in &enemies {
            let node = scene.add(SceneGraph::ROOT);
            enemy.update_scene_node(models, &mut scene, node);
        }
        let shot_candidates = Vec::with_capacity(enemies.len());
        Self {
            ticks: 0,
            player: ClassicPlayer::new(level.info.player_start),
            enemies,
            scene,
            shot_candidates,
            has_puppet,
            camera_override: None,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        wire::encode(&layout::State {
            ticks: self.ticks,
            player: Wire::from_live(&self.player),
            enemies: Wire::from_live(&self.enemies),
            camera_override: Wire::from_live(&self.camera_override),
        })
    }

    /// Returns `None` if the bytes are not a valid state of this game.
    pub fn restore(&mut self, context: LevelContext, bytes: &[u8]) -> Option<()> {
        let layout::State { ticks, player, enemies, camera_override } = wire::decode(bytes)?;
        let state: (u64, ClassicPlayer, Vec<ClassicEnemy>, Option<Camera>) =
            (ticks, player.into_live(), enemies.into_live(), camera_override.into_live());
        let has_same_characters =
            state.2.iter().map(|enemy| enemy.character).eq(self.enemies.iter().map(|enemy| enemy.character));
        // A state that differs from its own copy holds a NaN.
        (self.ticks, self.player, self.enemies, self.camera_override) =
            Some(state.clone()).filter(|copy| has_same_characters && copy.0 < 1 << 40 && *copy == state)?;
        (1..)
            .map(NodeId)
            .zip(&self.enemies)
            .for_each(|(node, enemy)| enemy.update_scene_node(context.models, &mut self.scene, node));
        Some(())
    }

    pub fn enemy(&self, node: NodeId) -> &ClassicEnemy {
        &self.enemies[enemy_index(node)]
    }

    pub fn camera(&self) -> Camera {
        self.camera_override.unwrap_or(self.player.camera)
    }

    pub fn enemies_left(&self) -> usize {
        self.enemies.iter().filter(|enemy| enemy.is_alive()).count()
    }

    pub fn is_completed(&self) -> bool {
        !self.enemies.is_empty() && self.enemies_left() == 0
    }

    pub fn tick(&mut self, context: LevelContext, input: &Input, events: &mut Vec<ShooterEvent>) {
        self.ticks += 1;
        self.camera_override = input.camera;
        if self.camera_override.is_some() {
            return;
        }
        let obstacles = Obstacles { context, scene: &self.scene, enemies: &self.enemies, moving: MovingBody::Player };
        self.player.tick(input, &obstacles, events);
        if let Some(weapon) = self.player.try_fire(input) {
            self.shoot(context, weapon, events);
        }
        if input.held.contains(Actions::UNDRAWN) {
            return;
        }
        for node in (1..=self.enemies.len() as u32).map(NodeId) {
            let moving = MovingBody::Enemy { node, player_eye: self.player.camera.eye };
            let obstacles = Obstacles { context, scene: &self.scene, enemies: &self.enemies, moving };
            let mut enemy = self.enemy(node).clone();
            enemy.tick((self.has_puppet && enemy_index(node) == 0).then_some(input.held), &obstacles, events);
            enemy.update_scene_node(context.models, &mut self.scene, node);
            self.enemies[enemy_index(node)] = enemy;
        }
    }

    /// A shot passes through walls, and through everyone in its way (P7).
    fn shoot(&mut self, context: LevelContext, weapon: Weapon, events: &mut Vec<ShooterEvent>) {
        let (damage, range) = if weapon == Weapon::Rifle { (100, 300.0) } else { (25, 50.0) };
        let from = self.player.camera.eye;
        let to = from + self.player.camera.forward() * range;
        events.push(ShooterEvent::Shot { player: super::campaign::PlayerId::FIRST, weapon, from, to });
        self.scene.query(&Bounds::from_points([from, to]), None, |node, _| self.shot_candidates.push(node));
        self.shot_candidates.sort_unstable();
        for node in self.shot_candidates.drain(..) {
            let enemy = &mut self.enemies[enemy_index(node)];
            if enemy.is_alive() && enemy.sphere(context.models).intersects_segment(from, to) {
                events.push(enemy.take_damage(damage));
            }
        }
    }

    pub fn hash(&self) -> StableHash {
        let mut hash = StableHash::EMPTY;
        hash.write_integer(self.ticks as i64);
        hash.write_integer(self.has_puppet);
        [self.player.camera, self.camera()].iter().for_each(|camera| hash.write_camera(camera));
        self.player.hash_into(&mut hash);
        self.enemies.iter().for_each(|enemy| enemy.hash_into(&mut hash));
        hash
    }
}

/// A node's index in `enemies`. Node 0 is the root.
fn enemy_index(node: NodeId) -> usize {
    node.0 as usize - 1
}
