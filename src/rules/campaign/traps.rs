//! Quake's traps: spike shooters, balls of lava, and the lightning that kills its first boss.

use super::level_def::{QuakeBoss, TriggerEffect};
use super::tick::TickContext;
use super::{CampaignEvent, CampaignSound, DamageSource, MoverPhase, Projectile, ProjectileKind};
use crate::geometry::Vec3;
use cgmath::{VectorSpace, vec3};

pub const LIGHTNING_DAMAGE: i32 = 1000;
const FIREBALL_DAMAGE: i32 = 20;
/// The electrodes go back this long after a strike.
const LIGHTNING_TICKS: u32 = 100;
const SPARKS_PER_STRIKE: u8 = 8;

impl TickContext<'_> {
    pub fn update_traps(&mut self) {
        for &index in &self.level_def.timed_traps {
            let trap = &self.level_def.triggers[index as usize];
            let state = &mut self.state.trigger_states[index as usize];
            if state.ready_at == 0 && matches!(trap.effect, TriggerEffect::Fireball { .. }) {
                state.ready_at = self.state.clock + 1 + self.state.rng.below(500);
            } else if Some(self.state.clock) >= trap.starts_at {
                self.fire_trigger(index, None);
            }
        }
    }

    pub fn shoot_spike(&mut self, origin: Vec3, velocity: Vec3, damage: i32) {
        self.spawn_projectile(Projectile::new(ProjectileKind::Spike, DamageSource::World, origin, velocity, damage));
        self.emit_sound(CampaignSound::Swing, origin);
    }

    /// The next ball follows after three to eight seconds.
    pub fn throw_fireball(&mut self, index: u32, origin: Vec3, speed: f32) {
        let [east, up, north] = [(); 3].map(|()| self.state.rng.signed_unit());
        let velocity = vec3(5.0 * east, speed + 10.0 * (1.0 + up), 5.0 * north);
        self.spawn_projectile(Projectile::new(
            ProjectileKind::Fireball,
            DamageSource::World,
            origin,
            velocity,
            FIREBALL_DAMAGE,
        ));
        self.state.trigger_states[index as usize].ready_at =
            self.state.clock.saturating_add(300 + self.state.rng.below(500));
    }

    /// The bolt needs both electrodes at the same end of their travel, and reaches the boss only at the far one.
    pub fn strike_lightning(&mut self) {
        let [first, second] = self.level_def.electrodes().collect::<Vec<_>>()[..] else { return };
        let phase = self.state.movers[first].phase;
        if phase != self.state.movers[second].phase || !matches!(phase, MoverPhase::Resting | MoverPhase::Waiting) {
            return;
        }
        let [from, to] = [first, second].map(|index| {
            let bounds = self.level_def.mover_defs[index].bounds.translated(self.state.movers[index].offset);
            Vec3 { y: bounds.min.y, ..bounds.centre() }
        });
        for spark in 0..=SPARKS_PER_STRIKE {
            self.emit(CampaignEvent::Deflected(from.lerp(to, f32::from(spark) / f32::from(SPARKS_PER_STRIKE))));
        }
        if phase == MoverPhase::Resting {
            return;
        }
        for electrode in [first, second] {
            self.state.movers[electrode].wait_ticks = LIGHTNING_TICKS;
        }
        for (index, spawn) in (0..).zip(&self.level_def.enemy_spawns) {
            if spawn.quake_boss == Some(QuakeBoss::First) && self.state.enemies[index as usize].is_awake() {
                self.emit(CampaignEvent::Explosion(from.lerp(to, 0.5)));
                self.wound_enemy(index, LIGHTNING_DAMAGE, from, DamageSource::World);
            }
        }
    }
}
