//! The player's body: running, jumping, crouching, swimming, and being hurt.

use super::arms::Hands;
use super::plan::{Plan, Thing};
use super::turn::Turn;
use super::vicinity::Vicinity;
use super::walker::{CROUCHING, GRAVITY, STANDING, STEP, Walker};
use super::{Event, Kit, Noise, PlayerId, Progress};
use crate::geometry::{Camera, Vec3, flat, heading, unit};
use crate::input::{Actions, Input, TICK_SECONDS};
use crate::shooter;
use crate::world::Contents;
use cgmath::{InnerSpace, Zero, vec3};

/// The scope sees this many times as far through fog.
pub const SCOPE_SIGHT: f32 = 2.5;
pub const RUN_SPEED: f32 = 32.0;
/// √(2 × gravity × 4.4)
const JUMP_SPEED: f32 = 26.533;
const EYE_BELOW_TOP: f32 = 1.0;
/// The change of height in a tick while crouching or standing up.
const CROUCH_RATE: f32 = 0.26;
const STRIDE: f32 = 11.0;
/// The fraction of the gap to the wanted velocity that is closed in a second, on the ground and in water.
const GROUND_GRIP: f32 = 11.0;
const WATER_GRIP: f32 = 5.0;
const AIR_ACCELERATION: f32 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub body: Walker,
    pub yaw: f32,
    pub pitch: f32,
    pub kit: Kit,
    /// The inventory that a retry starts with.
    pub first_kit: Kit,
    pub hands: Hands,
    pub has_flashlight_on: bool,
    pub is_submerged: bool,
    /// The distance that the player has run, modulo two strides.
    pub pace: f32,
    /// A vertical offset that smooths the eye's motion after a step or a landing.
    pub(super) eye_lag: f32,
    pub(super) held: Actions,
    pub(super) landed_at: u32,
    /// No door shows its message again before this tick.
    pub(super) quiet_until: u32,
    /// How many enemies this player has killed in this try at the level.
    pub score: i32,
}

impl Player {
    pub fn new(plan: &Plan, kit: Kit) -> Self {
        let mut body = Walker::at(plan.start.feet, STANDING);
        let mut vicinity = Vicinity::default();
        plan.gather(&mut vicinity, &body.reach(0.0), |number| Some(plan.fixtures[number as usize].stops[0].offset));
        if !vicinity.has_room(body.feet, STANDING) {
            body.height = CROUCHING;
        }
        body.settle(&vicinity, STEP);
        Self {
            body,
            yaw: plan.start.yaw,
            pitch: 0.0,
            kit,
            first_kit: kit,
            hands: Hands::default(),
            has_flashlight_on: false,
            is_submerged: false,
            pace: 0.0,
            eye_lag: 0.0,
            held: Actions::empty(),
            landed_at: 0,
            quiet_until: 0,
            score: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.kit.life > 0
    }

    pub fn eye(&self) -> Vec3 {
        self.body.feet + vec3(0.0, self.body.height - EYE_BELOW_TOP + self.eye_lag, 0.0)
    }

    /// The player's camera, with the recoil added.
    pub fn camera(&self) -> Camera {
        let mut camera = Camera { eye: self.eye(), yaw: self.yaw, pitch: self.pitch };
        camera.turn(0.0, self.hands.kick);
        camera
    }

    /// The player's phase in the cycle of two strides, from 0 to 1.
    pub fn gait(&self) -> f32 {
        self.pace / (2.0 * STRIDE)
    }

    /// The direction that the keys or a stick ask for, up to one unit long.
    fn wish(&self, input: &Input, is_swimming: bool) -> Vec3 {
        let camera = Camera { eye: Vec3::zero(), yaw: self.yaw, pitch: self.pitch };
        let axis = |positive, negative| f32::from(input.held.axis(positive, negative));
        let (ahead, up) =
            if is_swimming { (camera.forward(), Vec3::unit_y()) } else { (heading(self.yaw), Vec3::zero()) };
        let wish = ahead * (axis(Actions::FORWARD, Actions::BACK) + input.stride[1])
            + camera.right() * (axis(Actions::RIGHT, Actions::LEFT) + input.stride[0])
            + up * axis(Actions::JUMP, Actions::CROUCH);
        wish / wish.magnitude().max(1.0)
    }

    fn crouch(&mut self, vicinity: &Vicinity, is_wanted: bool) {
        let body = &mut self.body;
        if is_wanted {
            body.height = (body.height - CROUCH_RATE).max(CROUCHING);
        } else if body.height < STANDING {
            let rise = CROUCH_RATE.min(STANDING - body.height);
            let share = vicinity.sweep(body.feet, body.height, vec3(0.0, rise, 0.0)).map_or(1.0, |touch| touch.share);
            body.height = (body.height + rise * share).min(STANDING);
        }
    }

    fn accelerate(&mut self, input: &Input, is_swimming: bool) {
        let is_slowed = self.body.height < STANDING - 1.0 || self.hands.scope().is_some();
        let wish = self.wish(input, is_swimming);
        let speed = RUN_SPEED * if is_slowed { 0.5 } else { 1.0 };
        let velocity = &mut self.body.velocity;
        if is_swimming {
            let wanted =
                wish * (0.7 * RUN_SPEED) - vec3(0.0, if input.held.contains(Actions::JUMP) { 0.0 } else { 4.0 }, 0.0);
            *velocity += (wanted - *velocity) * (WATER_GRIP * TICK_SECONDS);
        } else if self.body.ground.is_some() {
            *velocity += (wish * speed - *velocity) * (GROUND_GRIP * TICK_SECONDS);
            if wish.is_zero() && velocity.magnitude2() < 0.25 {
                *velocity = Vec3::zero();
            }
        } else {
            // The player can steer in the air, but gains no speed beyond a run.
            let before = flat(*velocity);
            let steered = flat(*velocity) + wish * (AIR_ACCELERATION * TICK_SECONDS);
            let most = before.magnitude().max(speed);
            *velocity += steered * (most / steered.magnitude().max(most)) - before;
        }
    }
}

impl Turn<'_> {
    pub fn move_player(&mut self, id: PlayerId, input: &Input, pressed: Actions) {
        let player = &mut self.state.players[id];
        let held = input.held;
        let mut camera = Camera { eye: Vec3::zero(), yaw: player.yaw, pitch: player.pitch };
        camera.turn(input.turn, input.look);
        player.yaw = camera.yaw;
        player.pitch = camera.pitch;
        if pressed.contains(Actions::FLASHLIGHT) {
            player.has_flashlight_on ^= true;
            self.tell(Event::Own(Noise::Click));
        }
        self.gather_round_player(id);

        let player = &mut self.state.players[id];
        let vicinity = &self.scratch.vicinity;
        let liquid_above = |body: &Walker, height: f32| vicinity.liquid_at(body.feet + vec3(0.0, height, 0.0));
        let wading_in = liquid_above(&player.body, 0.1);
        let is_swimming = liquid_above(&player.body, 2.8).is_some();
        player.crouch(vicinity, held.contains(Actions::CROUCH));
        player.accelerate(input, is_swimming);
        let body = &mut player.body;
        if is_swimming && body.velocity.y > 0.0 {
            body.ground = None;
        } else if held.contains(Actions::JUMP) && body.ground.take().is_some() {
            body.velocity.y = JUMP_SPEED;
            self.events.push(shooter::Event::Jumped);
        }
        let before = *body;
        let wall = body.advance(vicinity, TICK_SECONDS, if is_swimming { 0.0 } else { GRAVITY });
        // Swimming at a bank heaves the player out.
        if is_swimming
            && wall.is_some()
            && (held.contains(Actions::FORWARD) || input.stride[1] > 0.5)
            && liquid_above(body, 4.4).is_none()
        {
            body.velocity.y = 1.15 * JUMP_SPEED;
            body.ground = None;
        }

        let way = body.feet - before.feet;
        let is_on_ground = body.ground.is_some();
        let has_landed = is_on_ground && before.ground.is_none() && before.velocity.y < -20.0;
        let has_splashed = wading_in.is_none() && liquid_above(body, 0.1).is_some();
        if is_on_ground && before.ground.is_some() && way.y.abs() > 0.35 {
            player.eye_lag -= way.y;
        }
        if has_landed && before.velocity.y < -1.2 * JUMP_SPEED {
            player.landed_at = self.state.clock;
        }
        let dip = if has_landed { 0.4 } else { 0.0 };
        player.eye_lag = ((player.eye_lag - dip) * 0.88).clamp(-STEP.min(body.height - 1.5), 0.5);
        player.eye_lag *= f32::from(player.eye_lag.abs() > 1e-4);
        let pace = player.pace + if is_on_ground { flat(way).magnitude() } else { 0.0 };
        let has_stepped = (pace / STRIDE) as u32 != (player.pace / STRIDE) as u32;
        player.pace = pace % (2.0 * STRIDE);
        player.is_submerged = vicinity.liquid_at(player.eye()).is_some();

        self.events.extend(has_landed.then_some(shooter::Event::Landed));
        if has_stepped || has_splashed {
            self.tell(Event::Own(if has_splashed || wading_in.is_some() { Noise::Splash } else { Noise::Step }));
        }
        self.suffer_from(id, wading_in);
    }

    fn gather_round_player(&mut self, id: PlayerId) {
        let reach = self.state.players[id].body.reach(TICK_SECONDS).grown(0.5);
        self.gather(&reach);
        self.each_in(&reach, |turn, thing| {
            if let Thing::Enemy(number) = thing
                && let Some(enemy) = Some(&turn.state.enemies[number as usize]).filter(|enemy| enemy.life > 0)
            {
                turn.scratch.vicinity.add_body(enemy.body.bounds());
            }
        });
    }

    fn suffer_from(&mut self, id: PlayerId, liquid: Option<Contents>) {
        let damage = match liquid {
            _ if self.state.players[id].body.feet.y < self.plan.bounds.min.y - 30.0 => i32::from(i16::MAX),
            Some(Contents::Lava) if self.state.clock.is_multiple_of(20) => 10,
            Some(Contents::Slime) if self.state.clock.is_multiple_of(100) => 6,
            _ => return,
        };
        self.hurt_player(id, damage, None);
    }

    pub fn hurt_player(&mut self, id: PlayerId, damage: i32, from: Option<Vec3>) {
        if self.state.progress != Progress::Playing || !self.state.players[id].is_alive() || damage <= 0 {
            return;
        }
        let player = &mut self.state.players[id];
        player.kit.life = (player.kit.life - damage).max(0);
        player.body.velocity += from.map_or(Vec3::zero(), |from| unit(flat(player.body.feet - from)) * damage as f32);
        if player.kit.life == 0 {
            player.hands.lower_scope();
            self.state.deaths += 1;
        }
        if !self.state.players.iter().any(Player::is_alive) {
            self.state.progress = Progress::Dead { ticks: 0 };
        }
        self.tell(Event::Hurt { damage, from });
    }

    pub fn lie_dead(&mut self, id: PlayerId) {
        if self.state.players[id].body.feet.y < self.plan.bounds.min.y - 30.0 {
            return;
        }
        self.gather_round_player(id);
        let player = &mut self.state.players[id];
        let vicinity = &self.scratch.vicinity;
        player.crouch(vicinity, true);
        player.accelerate(&Input::default(), false);
        player.body.advance(vicinity, TICK_SECONDS, GRAVITY);
        player.eye_lag = (player.eye_lag - 0.05).max(-1.2);
    }
}
