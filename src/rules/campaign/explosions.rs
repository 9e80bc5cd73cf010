//! Explosions, and the barrels that make them.

use super::collision::body_box;
use super::level_def::{LevelDef, ObjectId};
use super::tick::TickContext;
use super::{CampaignEvent, CampaignState, DamageSource};
use crate::geometry::{Bounds, Vec3};
use crate::input::GameType;
use cgmath::{MetricSpace, vec3};

pub const BARREL_HEIGHT: f32 = 4.0;
pub const BARREL_RADIUS: f32 = 17.0;
const BARREL_DAMAGE: i32 = 160;
/// The delay lets a row of barrels go off one after another.
const BARREL_FUSE_TICKS: u8 = 14;
const EXPLOSION_NOISE_RADIUS: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrel {
    Whole { health: i32 },
    Lit { ticks_left: u8, source: DamageSource },
    Gone,
}

impl Barrel {
    pub const NEW: Self = Self::Whole { health: 15 };
}

impl CampaignState {
    /// `None` once the barrel has exploded.
    pub fn barrel_bounds(&self, level_def: &LevelDef, index: u32) -> Option<Bounds> {
        (self.barrels[index as usize] != Barrel::Gone).then(|| {
            body_box(level_def.barrel_spawns[index as usize].feet, BARREL_HEIGHT).expanded_by(vec3(-0.2, 0.0, -0.2))
        })
    }
}

impl TickContext<'_> {
    pub fn damage_barrel(&mut self, index: u32, damage: i32, source: DamageSource) {
        let barrel = &mut self.state.barrels[index as usize];
        *barrel = match *barrel {
            Barrel::Whole { health } if health > damage => Barrel::Whole { health: health - damage },
            Barrel::Whole { .. } => Barrel::Lit { ticks_left: BARREL_FUSE_TICKS, source },
            other => other,
        };
    }

    pub fn update_barrels(&mut self) {
        for (index, spawn) in (0..).zip(&self.level_def.barrel_spawns) {
            let barrel = &mut self.state.barrels[index as usize];
            match barrel {
                &mut Barrel::Lit { ticks_left: 0, source } => {
                    *barrel = Barrel::Gone;
                    self.update_scene_node(ObjectId::Barrel(index));
                    self.explode(
                        spawn.feet + vec3(0.0, BARREL_HEIGHT / 2.0, 0.0),
                        BARREL_RADIUS,
                        BARREL_DAMAGE,
                        source,
                    );
                    self.fire_targets(spawn.link);
                }
                Barrel::Lit { ticks_left, .. } => *ticks_left -= 1,
                _ => {}
            }
        }
    }

    /// The damage falls evenly to nothing at `radius`, and walls stop it. Players take half, fury or no fury,
    /// but for the owner's opponents in deathmatch.
    pub fn explode(&mut self, centre: Vec3, radius: f32, damage: i32, source: DamageSource) {
        self.emit(CampaignEvent::Explosion(centre));
        let damage_to = |context: &Self, bounds: Bounds| {
            let strength = 1.0 - bounds.closest_point(centre).distance(centre) / radius;
            let is_exposed = || context.level_def.raycast(&context.state.movers, centre, bounds.centre()).is_none();
            Some((damage as f32 * strength) as i32).filter(|&damage| damage > 0 && is_exposed())
        };
        let factor = if let DamageSource::Player(id, _) = source { self.state.players[id].damage_factor() } else { 1 };
        for id in self.state.players.ids() {
            let body = self.state.players[id].body;
            let Some(damage) = damage_to(self, body.bounds()).filter(|_| self.state.players[id].is_alive()) else {
                continue;
            };
            match source {
                DamageSource::Player(owner, _) if owner != id && self.game_type() == Some(GameType::Deathmatch) => {
                    self.attack_player(id, factor * damage, centre, owner);
                    let is_fatal = !self.state.players[id].is_alive();
                    self.emit(CampaignEvent::HitEnemy { player: owner, position: body.centre(), is_fatal });
                }
                DamageSource::Player(owner, _) => self.attack_player(id, damage / 2, centre, owner),
                _ => self.damage_player(id, damage / 2, Some(centre)),
            }
        }
        self.for_each_object_in(&Bounds::cube(centre, radius), |context, object| match object {
            ObjectId::Enemy(index) => {
                let enemy = &context.state.enemies[index as usize];
                // A boss is larger than the box that it moves with.
                let bounds =
                    context.state.hitbox(index).filter(|_| enemy.kind.is_boss()).unwrap_or(enemy.body.bounds());
                if let Some(damage) = damage_to(context, bounds).filter(|_| enemy.health > 0) {
                    let position = enemy.body.centre();
                    context.stun_if_submerged(index);
                    let is_fatal = context.damage_enemy(index, factor * damage, centre, source);
                    context.emit(match source {
                        DamageSource::Player(player, _) => CampaignEvent::HitEnemy { player, position, is_fatal },
                        _ => CampaignEvent::EnemyBled(position),
                    });
                }
            }
            ObjectId::Barrel(index) => {
                let bounds = context.state.barrel_bounds(context.level_def, index);
                if let Some(damage) = bounds.and_then(|bounds| damage_to(context, bounds)) {
                    context.damage_barrel(index, damage, source);
                }
            }
            ObjectId::Mover(index) => {
                let offset = context.state.movers[index as usize].offset;
                let nearest = context.level_def.mover_defs[index as usize]
                    .bounds
                    .translated(offset)
                    .expanded(0.1)
                    .closest_point(centre);
                if let Some(damage) = damage_to(context, Bounds::cube(nearest, 0.0)) {
                    context.shoot_mover(index, damage);
                }
            }
            ObjectId::Trigger(index) => {
                if let Some(damage) =
                    context.level_def.triggers[index as usize].bounds.and_then(|bounds| damage_to(context, bounds))
                {
                    context.shoot_trigger(index, damage);
                }
            }
            _ => {}
        });
        if let DamageSource::Player(id, _) = source {
            self.propagate_noise(id, EXPLOSION_NOISE_RADIUS);
        }
    }
}
