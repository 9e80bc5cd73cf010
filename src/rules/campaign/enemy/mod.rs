//! The campaign's enemy. Each thinks every few ticks, in rotation, and is drawn between its last two poses.

mod attacks;
mod bosses;
mod damage;
mod flight;
mod kinds;
mod missiles;
mod movement;
mod perception;
mod tactics;

pub use attacks::Attack;
pub use bosses::BossState;
pub use damage::DamageSource;
pub use kinds::{EnemyKind, Locomotion};
pub use movement::Route;

use super::CampaignState;
use super::anim_clips::{AnimClip, AnimState};
use super::collision::body_box;
use super::level_def::{EnemySpawn, ObjectId, SpawnPoint};
use super::physics::PhysicsBody;
use super::tick::TickContext;
use super::{CampaignPlayer, ClipTable, FrameBlend, PlayerId};
use crate::geometry::{Bounds, Vec3, yaw_between};
use crate::input::TICK_SECONDS;
use cgmath::{MetricSpace, VectorSpace, Zero, vec3};

const THINK_TICKS: u32 = 4;
const THINK_SECONDS: f32 = THINK_TICKS as f32 * TICK_SECONDS;
const FLINCH_TICKS: u32 = 32;
/// A pause between flinches, so that no weapon keeps an enemy flinching for ever.
const FLINCH_COOLDOWN_TICKS: u32 = 110;
const DYING_TICKS: u32 = 72;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub health: i32,
    pub body: PhysicsBody,
    pub(super) ai_state: AiState,
    pub(super) action: EnemyAction,
    /// The ticks that the current action has lasted.
    pub(super) action_ticks: u32,
    pub yaw: f32,
    pub(super) anim: AnimState,
    pub(super) previous: PoseSnapshot,
    /// Where the enemy last saw or heard the player.
    pub(super) last_known_position: Vec3,
    pub sees_player: bool,
    pub(super) route: Route,
    /// Ticks until the enemy may attack, and until it may flinch.
    pub(super) attack_cooldown: u32,
    pub(super) flinch_cooldown: u32,
    /// The damage taken since the last think.
    pub(super) recent_damage: i32,
    /// The push away from other enemies that are too close.
    pub(super) separation: Vec3,
    /// The side that the enemy circles to: 1 or −1.
    pub(super) strafe_side: f32,
    pub(super) has_raised_alarm: bool,
    pub(super) is_in_lava: bool,
    pub(super) think_count: u32,
    /// The player whom the enemy last saw or heard.
    pub(super) target: PlayerId,
    /// The enemy that has hurt this one, and that it fights instead of the player while it can see it.
    pub(super) rival: Option<u32>,
    /// How much of the enemy shows, from 0 to 1. A wraith and the watchman fade, and the serpent sinks.
    pub presence: f32,
    pub boss: BossState,
}

/// Whom an enemy is fighting: its rival, or else a player.
#[derive(Clone, Copy)]
struct Foe {
    body: PhysicsBody,
    eye: Vec3,
    yaw: f32,
    /// Where the enemy believes the foe's feet to be.
    known_position: Vec3,
}

/// An enemy's pose at one think, kept for interpolation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoseSnapshot {
    pub feet: Vec3,
    pub yaw: f32,
    pub anim: AnimState,
    pub presence: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AiState {
    Absent,
    /// The enemy is unaware of the player. `corner` is the point of its patrol that it is heading for.
    Idle {
        corner: u16,
    },
    Hunting {
        unseen_ticks: u32,
    },
    /// The enemy wanders round the player's last known position.
    Searching {
        ticks_left: u32,
        goal: Vec3,
    },
    Fleeing {
        ticks_left: u32,
        goal: Vec3,
        alarm: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyAction {
    Free,
    WindUp(Attack),
    Strike(Attack),
    Recover(Attack),
    Flinch { ticks: u32 },
    Dying,
}

pub struct EnemyPose {
    pub feet: Vec3,
    pub yaw: f32,
    pub blend: FrameBlend,
    pub presence: f32,
}

impl Enemy {
    pub fn new(spawn: &EnemySpawn) -> Self {
        Self::at(spawn, spawn.start)
    }

    /// An enemy that will appear at `start` once it is activated.
    pub fn waiting_at(spawn: &EnemySpawn, start: SpawnPoint) -> Self {
        Self { ai_state: AiState::Absent, ..Self::at(spawn, start) }
    }

    fn at(spawn: &EnemySpawn, SpawnPoint { feet, yaw }: SpawnPoint) -> Self {
        // The phase varies with position, so that a row of enemies does not breathe in step.
        let anim = AnimState { clip: AnimClip::Idle, phase: (feet.x * 0.37 + feet.z * 0.11).abs().fract() };
        let presence = f32::from(!matches!(spawn.kind, EnemyKind::Wraith | EnemyKind::Serpent));
        Self {
            kind: spawn.kind,
            health: spawn.health,
            body: PhysicsBody::new(feet, spawn.kind.height()),
            ai_state: if spawn.starts_absent { AiState::Absent } else { AiState::Idle { corner: 0 } },
            action: EnemyAction::Free,
            action_ticks: 0,
            yaw,
            anim,
            previous: PoseSnapshot { feet, yaw, anim, presence },
            last_known_position: feet,
            sees_player: false,
            route: Route::default(),
            attack_cooldown: 0,
            flinch_cooldown: 0,
            recent_damage: 0,
            separation: Vec3::zero(),
            strafe_side: 1.0,
            has_raised_alarm: false,
            is_in_lava: false,
            think_count: 0,
            target: PlayerId::FIRST,
            rival: None,
            presence,
            boss: BossState::default(),
        }
    }

    pub fn is_present(&self) -> bool {
        self.ai_state != AiState::Absent
    }

    /// Whether the enemy blocks a player's way.
    pub fn is_solid(&self) -> bool {
        self.health > 0 && !(self.kind.is_boss() && self.presence < 0.5)
    }

    /// Whether the enemy is after a player whom it has seen in the last few seconds.
    pub fn is_fighting(&self) -> bool {
        const MEMORY_TICKS: u32 = 400;
        self.health > 0
            && matches!(self.ai_state, AiState::Hunting { unseen_ticks: ..MEMORY_TICKS } | AiState::Fleeing { .. })
    }

    pub fn is_awake(&self) -> bool {
        self.health > 0 && !matches!(self.ai_state, AiState::Absent | AiState::Idle { .. })
    }

    /// Whether the enemy has died and fallen, or has been removed from the level.
    pub fn is_done_dying(&self) -> bool {
        self.health <= 0 && (self.action_ticks >= DYING_TICKS || !self.is_present())
    }

    /// How near the enemy is to attacking, from 0 to 1. `None` unless it is winding up an attack.
    pub fn wind_up_fraction(&self) -> Option<f32> {
        let full_at = if self.kind == EnemyKind::Sniper { 130.0 } else { 40.0 };
        matches!(self.action, EnemyAction::WindUp(attack) if !matches!(attack, Attack::Alarm | Attack::Call))
            .then(|| (self.action_ticks as f32 / full_at).min(1.0))
    }

    pub fn despawn(&mut self) {
        self.ai_state = AiState::Absent;
        self.health = 0;
    }

    pub fn shift_previous(&mut self, delta: Vec3) {
        self.previous.feet += delta;
    }

    pub fn eye(&self) -> Vec3 {
        self.body.feet + vec3(0.0, self.kind.visible_height() - 1.0, 0.0)
    }

    fn sees_foe(&self) -> bool {
        self.sees_player || self.rival.is_some()
    }

    fn begin_action(&mut self, action: EnemyAction) {
        self.action = action;
        self.action_ticks = 0;
    }

    fn set_clip(&mut self, clip: AnimClip, phase: f32) {
        self.anim = AnimState { clip, phase };
    }

    fn advance_loop(&mut self, clip: AnimClip, cycles: f32) {
        let phase = if self.anim.clip == clip { self.anim.phase } else { 0.0 };
        self.set_clip(clip, (phase + cycles).fract());
    }
}

impl CampaignState {
    /// How far an enemy is from its last think to its next, from 0 to 1. `fraction` is of the current tick.
    fn think_fraction(&self, index: u32, fraction: f32) -> f32 {
        ((self.clock.wrapping_add(index) % THINK_TICKS) as f32 + fraction) / THINK_TICKS as f32
    }

    pub fn pose(&self, index: u32, clips: &ClipTable, fraction: f32) -> EnemyPose {
        let enemy = &self.enemies[index as usize];
        let fraction = self.think_fraction(index, fraction);
        let previous = &enemy.previous;
        EnemyPose {
            feet: previous.feet.lerp(enemy.body.feet, fraction),
            yaw: previous.yaw + yaw_between(previous.yaw, enemy.yaw) * fraction,
            blend: clips.interpolate(previous.anim, enemy.anim, fraction),
            presence: previous.presence + (enemy.presence - previous.presence) * fraction,
        }
    }

    /// The box that a shot must hit, which is where the enemy is drawn. `None` if the enemy is dead or absent.
    pub fn hitbox(&self, index: u32) -> Option<Bounds> {
        let enemy = Some(&self.enemies[index as usize]).filter(|enemy| enemy.is_solid() && enemy.is_present())?;
        let padding = match enemy.kind {
            EnemyKind::Brute => vec3(0.6, 0.3, 0.6),
            EnemyKind::Harpy | EnemyKind::Eel => vec3(0.6, 0.2, 0.6),
            EnemyKind::Serpent | EnemyKind::Watchman => vec3(1.0, 0.0, 1.0),
            _ => vec3(-0.3, 0.0, -0.3),
        };
        let feet = enemy.previous.feet.lerp(enemy.body.feet, self.think_fraction(index, 1.0));
        Some(body_box(feet, enemy.kind.visible_height()).expanded_by(padding))
    }
}

impl TickContext<'_> {
    fn foe(&self, enemy: &Enemy) -> Foe {
        if let Some(rival) = enemy.rival.map(|rival| &self.state.enemies[rival as usize]) {
            return Foe { body: rival.body, eye: rival.eye(), yaw: rival.yaw, known_position: rival.body.feet };
        }
        let player = &self.state.players[enemy.target];
        Foe { body: player.body, eye: player.eye(), yaw: player.yaw, known_position: enemy.last_known_position }
    }

    pub fn move_enemies(&mut self) {
        self.state.search_debt = self.state.search_debt.saturating_sub(movement::SEARCH_BUDGET);
        let first = (THINK_TICKS - self.state.clock % THINK_TICKS) % THINK_TICKS;
        for index in (first..self.state.enemies.len() as u32).step_by(THINK_TICKS as usize) {
            let enemy = &mut self.state.enemies[index as usize];
            enemy.previous =
                PoseSnapshot { feet: enemy.body.feet, yaw: enemy.yaw, anim: enemy.anim, presence: enemy.presence };
            let is_far_from = |player: &CampaignPlayer| {
                enemy.body.feet.distance(player.body.feet) > 3.0 * self.level_def.longest_sight_range
            };
            let is_far = || self.state.players.iter().all(is_far_from);
            let is_supported =
                enemy.body.ground.is_some() || enemy.health > 0 && enemy.kind.locomotion() != Locomotion::Walks;
            let is_at_rest =
                is_supported && (enemy.is_done_dying() || !enemy.is_awake() && enemy.health > 0 && is_far());
            if enemy.is_present() && !is_at_rest {
                let mut enemy = *enemy;
                self.think(index, &mut enemy);
                self.state.enemies[index as usize] = enemy;
                if enemy.body.feet != enemy.previous.feet {
                    self.update_scene_node(ObjectId::Enemy(index));
                }
                self.apply_enemy_hazards(index);
                self.touch_triggers_as_enemy(index);
            }
        }
    }

    fn think(&mut self, index: u32, enemy: &mut Enemy) {
        enemy.think_count = enemy.think_count.wrapping_add(1);
        enemy.action_ticks = enemy.action_ticks.saturating_add(THINK_TICKS);
        enemy.attack_cooldown = enemy.attack_cooldown.saturating_sub(THINK_TICKS);
        enemy.flinch_cooldown = enemy.flinch_cooldown.saturating_sub(THINK_TICKS);
        let recent_damage = std::mem::take(&mut enemy.recent_damage);
        let is_committed =
            matches!(enemy.action, EnemyAction::Strike(_) | EnemyAction::Flinch { .. } | EnemyAction::Dying);
        if recent_damage >= enemy.kind.stats().flinch_threshold && enemy.flinch_cooldown == 0 && !is_committed {
            self.begin_flinch(enemy, FLINCH_TICKS);
        }
        if enemy.health > 0 {
            self.look_for_player(index, enemy);
        }
        match enemy.kind {
            EnemyKind::Wraith => self.update_wraith_presence(enemy),
            kind if kind.is_boss() => self.update_boss(index, enemy),
            _ => {}
        }
        match enemy.action {
            EnemyAction::Free => self.choose_action(index, enemy),
            EnemyAction::WindUp(attack) => self.update_wind_up(index, enemy, attack),
            EnemyAction::Strike(attack) => self.update_strike(index, enemy, attack),
            EnemyAction::Recover(attack) => self.update_recovery(enemy, attack),
            EnemyAction::Flinch { ticks } => {
                enemy.anim.phase = enemy.action_ticks as f32 / ticks as f32;
                self.coast(enemy);
                if enemy.action_ticks >= ticks {
                    enemy.begin_action(EnemyAction::Free);
                }
            }
            EnemyAction::Dying => {
                if !matches!(enemy.anim.clip, AnimClip::Death(_)) {
                    enemy.anim.clip = AnimClip::Death(self.state.rng.below(3) as u8);
                }
                enemy.anim.phase = (enemy.action_ticks as f32 / DYING_TICKS as f32).min(1.0);
                self.coast(enemy);
            }
        }
    }

    fn begin_flinch(&mut self, enemy: &mut Enemy, ticks: u32) {
        enemy.begin_action(EnemyAction::Flinch { ticks });
        enemy.set_clip(AnimClip::Pain(self.state.rng.below(3) as u8), 0.0);
        enemy.flinch_cooldown = ticks + FLINCH_COOLDOWN_TICKS;
    }
}
