//! The player's body: running, jumping, crouching, swimming, and being hurt.

use super::collision::CollisionSet;
use super::level_def::{LevelDef, ObjectId, SpawnPoint};
use super::physics::{CROUCHING_HEIGHT, PhysicsBody, STANDING_HEIGHT, STEP_HEIGHT};
use super::tick::TickContext;
use super::weapons::WeaponState;
use super::{CampaignEvent, CampaignSound, Inventory, LevelStatus, PlayerId, PowerUp, SplashCause};
use crate::geometry::{Camera, Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::input::{Actions, GameType, Input, TICK_SECONDS};
use crate::rules::shooter;
use crate::world::Contents;
use cgmath::{InnerSpace, Zero, vec3};

/// The scope sees this many times as far through fog.
pub const SCOPE_SIGHT_FACTOR: f32 = 2.5;
pub const RUN_SPEED: f32 = 32.0;
/// √(2 × gravity × 4.4)
pub const JUMP_SPEED: f32 = 26.533;
const EYE_BELOW_TOP: f32 = 1.0;
/// The change of height in a tick while crouching or standing up.
const CROUCH_RATE: f32 = 0.26;
const STRIDE_LENGTH: f32 = 11.0;
/// The fraction of the gap to the wanted velocity that is closed in a second, on the ground and in water.
const GROUND_RESPONSE: f32 = 11.0;
const WATER_RESPONSE: f32 = 5.0;
pub const AIR_ACCELERATION: f32 = 60.0;
/// The damage of a fall out of the level, which neither the shield nor a cheat stops.
pub const FATAL_DAMAGE: i32 = i16::MAX as i32;

#[derive(Clone, Debug, PartialEq)]
pub struct CampaignPlayer {
    pub body: PhysicsBody,
    pub yaw: f32,
    pub pitch: f32,
    pub inventory: Inventory,
    /// The inventory that a retry starts with.
    pub starting_inventory: Inventory,
    pub weapon_state: WeaponState,
    /// The ticks that each power-up still lasts.
    pub power_up_ticks: [u16; 2],
    pub has_flashlight_on: bool,
    pub is_submerged: bool,
    /// The distance that the player has run, modulo two strides.
    pub stride_distance: f32,
    /// A vertical offset that smooths the eye's motion after a step or a landing.
    pub(super) eye_lag: f32,
    pub(super) held: Actions,
    pub(super) landed_at: u32,
    /// No door shows its message again before this tick.
    pub(super) door_message_at: u32,
    /// How many enemies this player has killed in this try at the level. In deathmatch, the frags.
    pub score: i32,
}

impl CampaignPlayer {
    /// A player at the start of the level.
    pub fn starting(level_def: &LevelDef, id: PlayerId, inventory: Inventory) -> Self {
        let starts = &level_def.starts;
        let own = starts.get(id.index() % starts.len().max(1)).copied();
        let with_runes = level_def.start_with_runes.filter(|_| inventory.runes != 0);
        Self::new(level_def, with_runes.or(own).unwrap_or(level_def.start), inventory)
    }

    pub fn new(level_def: &LevelDef, start: SpawnPoint, inventory: Inventory) -> Self {
        let mut body = PhysicsBody::new(start.feet, STANDING_HEIGHT);
        let mut collision = CollisionSet::default();
        level_def.gather_collision(&mut collision, &body.move_bounds(0.0), level_def.movers_at_rest());
        if !collision.has_room(body.feet, STANDING_HEIGHT) {
            body.height = CROUCHING_HEIGHT;
        }
        body.snap_to_floor(&collision, STEP_HEIGHT);
        Self {
            body,
            yaw: start.yaw,
            pitch: 0.0,
            inventory,
            starting_inventory: inventory,
            weapon_state: WeaponState::default(),
            power_up_ticks: [0; 2],
            has_flashlight_on: false,
            is_submerged: false,
            stride_distance: 0.0,
            eye_lag: 0.0,
            held: Actions::empty(),
            landed_at: 0,
            door_message_at: 0,
            score: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.inventory.health > 0
    }

    pub fn is_crouching(&self) -> bool {
        self.body.height < STANDING_HEIGHT - 1.0
    }

    pub fn has_power_up(&self, power_up: PowerUp) -> bool {
        self.power_up_ticks[power_up as usize] > 0
    }

    /// How many times their damage the player's weapons do to enemies.
    pub fn damage_factor(&self) -> i32 {
        if self.has_power_up(PowerUp::Fury) { 3 } else { 1 }
    }

    pub fn eye(&self) -> Vec3 {
        self.body.feet + vec3(0.0, self.body.height - EYE_BELOW_TOP + self.eye_lag, 0.0)
    }

    /// The player's camera, with the recoil added.
    pub fn camera(&self) -> Camera {
        let mut camera = Camera { eye: self.eye(), yaw: self.yaw, pitch: self.pitch };
        camera.turn(0.0, self.weapon_state.recoil);
        camera
    }

    /// Whether a point lies within the scope, or within a screen of 4:3 that is 90° across. Fog and walls are not tested.
    pub fn has_on_screen(&self, point: Vec3) -> bool {
        let camera = self.camera();
        let [ahead, right] = [camera.forward(), camera.right()];
        let [across, up] = self.weapon_state.scope_fov().map_or([1.0, 0.75], |fov| [libm::tanf(fov / 2.0); 2]);
        let delta = point - camera.eye;
        delta.dot(right).abs() < across * delta.dot(ahead)
            && delta.dot(ahead.cross(right)).abs() < up * delta.dot(ahead)
    }

    /// The player's phase in the cycle of two strides, from 0 to 1.
    pub fn stride_phase(&self) -> f32 {
        self.stride_distance / (2.0 * STRIDE_LENGTH)
    }

    /// The direction that the keys or a stick ask for, up to one unit long.
    pub(super) fn wish_direction(&self, input: &Input, is_swimming: bool) -> Vec3 {
        let camera = Camera { eye: Vec3::zero(), yaw: self.yaw, pitch: self.pitch };
        let axis = |positive, negative| f32::from(input.held.axis(positive, negative));
        let (ahead, up) =
            if is_swimming { (camera.forward(), Vec3::unit_y()) } else { (yaw_to_direction(self.yaw), Vec3::zero()) };
        let wish = ahead * (axis(Actions::FORWARD, Actions::BACK) + input.stick_move[1])
            + camera.right() * (axis(Actions::RIGHT, Actions::LEFT) + input.stick_move[0])
            + up * axis(Actions::JUMP, Actions::CROUCH);
        wish / wish.magnitude().max(1.0)
    }

    fn crouch(&mut self, collision: &CollisionSet, is_wanted: bool) {
        let body = &mut self.body;
        if is_wanted {
            body.height = (body.height - CROUCH_RATE).max(CROUCHING_HEIGHT);
        } else if body.height < STANDING_HEIGHT {
            let rise = CROUCH_RATE.min(STANDING_HEIGHT - body.height);
            let fraction =
                collision.sweep(body.feet, body.height, vec3(0.0, rise, 0.0)).map_or(1.0, |trace| trace.fraction);
            body.height = (body.height + rise * fraction).min(STANDING_HEIGHT);
        }
    }

    fn accelerate(&mut self, input: &Input, is_swimming: bool) {
        let is_slowed = self.is_crouching() || self.weapon_state.scope_fov().is_some();
        let wish = self.wish_direction(input, is_swimming);
        let speed = RUN_SPEED * if is_slowed { 0.5 } else { 1.0 };
        let velocity = &mut self.body.velocity;
        if is_swimming {
            let wanted =
                wish * (0.7 * RUN_SPEED) - vec3(0.0, if input.held.contains(Actions::JUMP) { 0.0 } else { 4.0 }, 0.0);
            *velocity += (wanted - *velocity) * (WATER_RESPONSE * TICK_SECONDS);
        } else if self.body.ground.is_some() {
            *velocity += (wish * speed - *velocity) * (GROUND_RESPONSE * TICK_SECONDS);
            if wish.is_zero() && velocity.magnitude2() < 0.25 {
                *velocity = Vec3::zero();
            }
        } else {
            // The player can steer in the air, but gains no speed beyond a run.
            let before = without_y(*velocity);
            let steered = without_y(*velocity) + wish * (AIR_ACCELERATION * TICK_SECONDS);
            let max_speed = before.magnitude().max(speed);
            *velocity += steered * (max_speed / steered.magnitude().max(max_speed)) - before;
        }
    }
}

impl TickContext<'_> {
    pub fn move_player(&mut self, id: PlayerId, input: &Input, pressed: Actions) {
        let player = &mut self.state.players[id];
        let held = input.held;
        let mut camera = Camera { eye: Vec3::zero(), yaw: player.yaw, pitch: player.pitch };
        camera.turn(input.yaw_delta, input.pitch_delta);
        player.yaw = camera.yaw;
        player.pitch = camera.pitch;
        if pressed.contains(Actions::FLASHLIGHT) {
            player.has_flashlight_on ^= true;
            self.emit(CampaignEvent::PlayerSound(id, CampaignSound::Click));
        }
        if self.state.players[id].inventory.cheats.has_noclip {
            return self.fly_through_walls(id, input);
        }
        self.gather_player_collision(id);

        let player = &mut self.state.players[id];
        let collision = &self.scratch.collision;
        let liquid_above = |body: &PhysicsBody, height: f32| collision.liquid_at(body.feet + vec3(0.0, height, 0.0));
        let wading_in = liquid_above(&player.body, 0.1);
        let is_swimming = liquid_above(&player.body, 2.8).is_some();
        player.crouch(collision, held.contains(Actions::CROUCH));
        player.accelerate(input, is_swimming);
        let body = &mut player.body;
        if is_swimming && body.velocity.y > 0.0 {
            body.ground = None;
        } else if held.contains(Actions::JUMP) && body.ground.take().is_some() {
            body.velocity.y = JUMP_SPEED;
            self.events.push(shooter::ShooterEvent::Jumped(id));
        }
        let before = *body;
        let wall = body.advance(collision, TICK_SECONDS, if is_swimming { 0.0 } else { self.level_def.gravity });
        // Swimming at a bank heaves the player out.
        if is_swimming
            && wall.is_some()
            && (held.contains(Actions::FORWARD) || input.stick_move[1] > 0.5)
            && liquid_above(body, 4.4).is_none()
        {
            body.velocity.y = 1.15 * JUMP_SPEED;
            body.ground = None;
        }

        let delta = body.feet - before.feet;
        let is_on_ground = body.ground.is_some();
        let has_landed = is_on_ground && before.ground.is_none() && before.velocity.y < -20.0;
        let has_splashed = wading_in.is_none() && liquid_above(body, 0.1).is_some();
        if is_on_ground && before.ground.is_some() && delta.y.abs() > 0.35 {
            player.eye_lag -= delta.y;
        }
        if has_landed && before.velocity.y < -1.2 * JUMP_SPEED {
            player.landed_at = self.state.clock;
        }
        let dip = if has_landed { 0.4 } else { 0.0 };
        player.eye_lag = ((player.eye_lag - dip) * 0.88).clamp(-STEP_HEIGHT.min(body.height - 1.5), 0.5);
        player.eye_lag *= f32::from(player.eye_lag.abs() > 1e-4);
        let stride_distance = player.stride_distance + if is_on_ground { without_y(delta).magnitude() } else { 0.0 };
        let has_stepped = (stride_distance / STRIDE_LENGTH) as u32 != (player.stride_distance / STRIDE_LENGTH) as u32;
        player.stride_distance = stride_distance % (2.0 * STRIDE_LENGTH);
        player.is_submerged = collision.liquid_at(player.eye()).is_some();

        self.events.extend(has_landed.then_some(shooter::ShooterEvent::Landed(id)));
        if has_stepped || has_splashed {
            self.emit(CampaignEvent::PlayerSound(
                id,
                if has_splashed || wading_in.is_some() { CampaignSound::Splash } else { CampaignSound::Step },
            ));
        }
        let body = self.state.players[id].body;
        self.splash_if_plunging(&before, body.feet);
        if has_stepped && wading_in.is_some() {
            self.splash_around(&body, SplashCause::Foot);
        }
        self.apply_player_hazards(id, wading_in);
    }

    fn gather_player_collision(&mut self, id: PlayerId) {
        let bounds = self.state.players[id].body.move_bounds(TICK_SECONDS).expanded(0.5);
        self.gather_collision(&bounds);
        self.gather_barrels(&bounds);
        self.for_each_object_in(&bounds, |context, object| {
            if let ObjectId::Enemy(index) = object
                && let Some(enemy) = Some(&context.state.enemies[index as usize]).filter(|enemy| enemy.is_solid())
            {
                context.scratch.collision.add_body(enemy.body.bounds());
            }
        });
        // Partners pass through each other, so that none can block a doorway.
        if self.game_type() == Some(GameType::Deathmatch) {
            let others = self.state.players.ids().filter(|&other| other != id).map(|other| &self.state.players[other]);
            for other in others.filter(|other| other.is_alive() && other.body.bounds().intersects(&bounds)) {
                self.scratch.collision.add_body(other.body.bounds());
            }
        }
    }

    fn apply_player_hazards(&mut self, id: PlayerId, liquid: Option<Contents>) {
        let damage = match liquid {
            _ if self.state.players[id].body.feet.y < self.level_def.bounds.min.y - 30.0 => FATAL_DAMAGE,
            Some(Contents::Lava) if self.state.clock.is_multiple_of(20) => 10,
            Some(Contents::Slime) if self.state.clock.is_multiple_of(100) => 6,
            _ => return,
        };
        self.damage_player(id, damage, None);
    }

    /// Damage from an enemy or the world.
    pub fn damage_player(&mut self, id: PlayerId, damage: i32, from: Option<Vec3>) {
        self.wound_player(id, damage, from, None);
    }

    pub fn wound_player(&mut self, id: PlayerId, damage: i32, from: Option<Vec3>, attacker: Option<PlayerId>) {
        if self.state.status != LevelStatus::Playing || !self.state.players[id].is_alive() || damage <= 0 {
            return;
        }
        let damage = if attacker.is_none() && from.is_some() { self.state.damage_in_wave(damage) } else { damage };
        let player = &mut self.state.players[id];
        if (player.has_power_up(PowerUp::Shield) || player.inventory.cheats.is_invulnerable) && damage < FATAL_DAMAGE {
            return;
        }
        let inventory = &mut player.inventory;
        let absorbed = (damage / 2).min(inventory.armour);
        let lost = (damage - absorbed).min(inventory.health);
        inventory.armour -= absorbed;
        inventory.health -= lost;
        let stats = &mut self.state.combat_stats;
        stats.damage_taken = stats.damage_taken.saturating_add((absorbed + lost).unsigned_abs());
        stats.lowest_health = stats.lowest_health.min(inventory.health);
        // A rifle's round would otherwise throw its victim across the arena.
        let push = if attacker.is_some_and(|attacker| attacker != id) { damage.min(90) / 3 } else { damage };
        player.body.velocity +=
            from.map_or(Vec3::zero(), |from| normalise_or_zero(without_y(player.body.feet - from)) * push as f32);
        if player.inventory.health == 0 {
            player.weapon_state.lower_scope();
            self.state.deaths += 1;
            self.count_death(id, attacker);
        }
        if self.state.multiplayer.is_none() && !self.state.players.iter().any(CampaignPlayer::is_alive) {
            self.state.status = LevelStatus::Dead { ticks: 0 };
        }
        self.emit(CampaignEvent::PlayerHurt { player: id, damage, from });
    }

    pub fn move_dead_player(&mut self, id: PlayerId) {
        if self.state.players[id].body.feet.y < self.level_def.bounds.min.y - 30.0 {
            return;
        }
        self.gather_player_collision(id);
        let player = &mut self.state.players[id];
        let collision = &self.scratch.collision;
        player.crouch(collision, true);
        player.accelerate(&Input::default(), false);
        player.body.advance(collision, TICK_SECONDS, self.level_def.gravity);
        player.eye_lag = (player.eye_lag - 0.05).max(-1.2);
    }
}
