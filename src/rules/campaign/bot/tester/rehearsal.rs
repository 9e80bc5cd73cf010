//! Tries a move out on a copy of the game, in one style after another, and keeps the first that works.

use super::builder::swims_at;
use crate::geometry::{Camera, Vec3, direction_to_yaw, normalise_or_zero, without_y, yaw_between};
use crate::input::{Actions, Input, TICK_SECONDS};
use crate::rules::campaign::physics::PhysicsBody;
use crate::rules::campaign::player::{JUMP_SPEED, RUN_SPEED};
use crate::rules::campaign::tick::{self, Scratch, TickContext};
use crate::rules::campaign::{Campaign, CampaignEvent, CampaignPlayer, CampaignState, LevelStatus, ObjectId, PlayerId};
use crate::rules::shooter::ShooterEvent;
use crate::scene::SceneGraph;
use crate::world::BspTree;
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};
use std::collections::VecDeque;

const MAX_TURN_PER_TICK: f32 = 0.12;
/// The copy's player is given this much health in each tick, so that only a fatal blow ends a rehearsal.
const COPY_HEALTH: i32 = 99;
/// An enemy within this distance may be what has made a move fail.
pub const CROWDING_DISTANCE: f32 = 9.0;
const BRAKING_TICKS: u32 = 12;

/// What the player does in one tick, whichever way the view is turned.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// The direction to push in, up to one unit long. Only a swimmer's can be other than level.
    pub push: Vec3,
    pub held: Actions,
    /// The direction to turn towards.
    pub look: Vec3,
    /// Where the feet should be when the tick begins, if that has been rehearsed.
    pub feet: Option<Vec3>,
}

impl Stride {
    /// Brings the player to a stop, and keeps a swimmer's depth.
    pub fn braking(body: &PhysicsBody, is_swimming: bool) -> Self {
        let push = without_y(body.velocity) * (-4.0 / RUN_SPEED);
        let held = if is_swimming && body.velocity.y < 0.0 { Actions::JUMP } else { Actions::empty() };
        Self { push: push / push.magnitude().max(1.0), held, look: Vec3::zero(), feet: Some(body.feet) }
    }

    /// Adds the stride to an input. It turns the view only if nothing else has.
    pub fn apply(&self, player: &CampaignPlayer, input: &mut Input) {
        // Angles and sticks are rounded, which keeps demos short.
        let rounded = |value: f32, steps: f32| (value * steps).round() / steps + 0.0;
        if input.yaw_delta == 0.0 && input.pitch_delta == 0.0 && !self.look.is_zero() {
            let turn = |angle: f32| rounded((0.25 * angle).clamp(-MAX_TURN_PER_TICK, MAX_TURN_PER_TICK), 2000.0);
            input.yaw_delta = turn(yaw_between(player.yaw, direction_to_yaw(self.look)));
            input.pitch_delta = turn(libm::atan2f(self.look.y, without_y(self.look).magnitude()) - player.pitch);
        }
        let camera = Camera {
            eye: Vec3::zero(),
            yaw: player.yaw + input.yaw_delta,
            pitch: if self.push.y == 0.0 { 0.0 } else { player.pitch },
        };
        input.stick_move =
            [camera.right(), camera.forward()].map(|axis| rounded(self.push.dot(axis), 64.0).clamp(-1.0, 1.0));
        input.held |= self.held;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jump {
    Never,
    AtOnce,
    AtEdge,
    AtWall,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// A point to go to first, for a run-up or to line up with a gap.
    pub start: Option<Vec3>,
    pub jump: Jump,
    pub crouches: bool,
    /// The most speed on the ground, as a fraction of a run.
    pub speed: f32,
    /// In the air, the player makes for the target at once, and does not pace the flight to end on it.
    pub rushes: bool,
}

impl Style {
    pub const PLAIN: Self = Self { start: None, jump: Jump::Never, crouches: false, speed: 1.0, rushes: false };
}

pub struct Attempt<'a> {
    /// Where to go, which may move.
    pub target: &'a dyn Fn(&CampaignState) -> Vec3,
    /// A trigger to go to first, which throws the player.
    pub via: Option<Vec3>,
    /// Whether the attempt has worked, given whether the player has just been teleported.
    pub has_worked: &'a dyn Fn(&CampaignState, bool) -> bool,
    /// The player must be able to stop on the ground afterwards.
    pub must_stop: bool,
    /// The player makes for a point beyond the target, and does not slow down.
    pub overshoots: bool,
    pub facing: Option<Vec3>,
    pub max_harm: u32,
    pub max_ticks: u32,
}

pub struct Rehearsal {
    state: CampaignState,
    scene: SceneGraph,
    scratch: Scratch,
    events: Vec<ShooterEvent>,
}

impl Rehearsal {
    pub fn new(game: &Campaign) -> Self {
        let scene = tick::build_scene(&game.level_def, &game.state);
        Self { state: game.state.clone(), scene, scratch: Scratch::default(), events: Vec::new() }
    }

    /// Near enemies stand still in the copy. The others are left out, as they will have moved.
    pub fn run(
        &mut self,
        game: &Campaign,
        tree: &BspTree,
        attempt: &Attempt,
        style: Style,
    ) -> Option<VecDeque<Stride>> {
        let level_def = &*game.level_def;
        let Self { state, scene, scratch, events } = self;
        state.clone_from(&game.state);
        // The copy is a game for one, whose player is the bot's.
        state.players.0.swap(0, game.viewpoint.index());
        state.multiplayer = None;
        let feet = game.player().body.feet;
        for enemy in state.enemies.iter_mut().filter(|enemy| enemy.body.feet.distance(feet) > CROWDING_DISTANCE) {
            enemy.despawn();
        }
        for object in level_def.objects().filter(|object| !matches!(object, ObjectId::Projectile(_))) {
            tick::place_scene_node(scene, level_def, state, object);
        }
        let target = (attempt.target)(state);
        let player = &mut state.players[PlayerId::FIRST];
        player.inventory.cheats.is_invulnerable = false;
        player.weapon_state.lower_scope();
        let lowest = player.body.feet.y.min(target.y) - 8.0;
        let mut context = TickContext { level_def, tree, state, scene, scratch, events };
        let mut steering = Steering { style, has_jumped: false, is_thrown: false, slow_ticks: 0 };
        let mut strides = VecDeque::new();
        while strides.len() < attempt.max_ticks as usize {
            let stride = steering.stride(&mut context, attempt);
            strides.push_back(stride);
            let was_teleported = context.rehearse_tick(&stride);
            let player = &context.state.players[PlayerId::FIRST];
            if context.state.combat_stats.damage_taken - game.state.combat_stats.damage_taken > attempt.max_harm {
                return None;
            }
            if (attempt.has_worked)(context.state, was_teleported) {
                return (!attempt.must_stop || context.can_stop()).then_some(strides);
            }
            let has_fallen = player.body.feet.y < lowest && attempt.via.is_none() && !context.is_swimming();
            if was_teleported || has_fallen || steering.slow_ticks > 120 || context.state.status != LevelStatus::Playing
            {
                return None;
            }
        }
        None
    }
}

impl TickContext<'_> {
    fn is_swimming(&self) -> bool {
        swims_at(self.level_def, self.state.players[PlayerId::FIRST].body.feet)
    }

    /// Returns whether the player has been teleported.
    fn rehearse_tick(&mut self, stride: &Stride) -> bool {
        let mut input = Input::default();
        stride.apply(&self.state.players[PlayerId::FIRST], &mut input);
        self.events.clear();
        self.state.players[PlayerId::FIRST].inventory.health = COPY_HEALTH;
        self.state.clock += 1;
        self.update_movers();
        self.move_player(PlayerId::FIRST, &input, Actions::empty());
        self.touch_objects(PlayerId::FIRST);
        self.dispatch_signals();
        self.events.contains(&ShooterEvent::Campaign(CampaignEvent::Teleported(PlayerId::FIRST)))
    }

    fn can_stop(&mut self) -> bool {
        let start = self.state.players[PlayerId::FIRST].body.feet;
        for _ in 0..BRAKING_TICKS {
            self.rehearse_tick(&Stride::braking(&self.state.players[PlayerId::FIRST].body, self.is_swimming()));
        }
        let body = self.state.players[PlayerId::FIRST].body;
        (body.ground.is_some() || self.is_swimming()) && body.feet.y > start.y - 4.0
    }
}

/// Steers the copy's player to a target, in one style.
struct Steering {
    style: Style,
    has_jumped: bool,
    is_thrown: bool,
    /// The ticks for which the player has been held up.
    slow_ticks: u32,
}

impl Steering {
    fn stride(&mut self, context: &mut TickContext, attempt: &Attempt) -> Stride {
        let body = context.state.players[PlayerId::FIRST].body;
        let velocity = without_y(body.velocity);
        self.slow_ticks = if body.velocity.magnitude() < 2.0 { self.slow_ticks + 1 } else { 0 };
        let start =
            self.style.start.filter(|start| without_y(start - body.feet).magnitude() > 0.15 && self.slow_ticks < 10);
        if std::mem::replace(&mut self.style.start, start) != start {
            self.slow_ticks = 0;
        }
        self.is_thrown |= body.velocity.y > JUMP_SPEED + 1.0 || velocity.magnitude() > RUN_SPEED + 1.0;
        let target = attempt.via.filter(|_| !self.is_thrown).unwrap_or_else(|| (attempt.target)(context.state));
        let delta = start.unwrap_or(target) - body.feet;
        let distance = without_y(delta).magnitude();
        let direction = normalise_or_zero(without_y(delta));
        let is_swimming = context.is_swimming();
        let mut held = if self.style.crouches { Actions::CROUCH } else { Actions::empty() };
        let mut speed = match start {
            Some(_) => (8.0 * distance).min(RUN_SPEED),
            None if attempt.overshoots => RUN_SPEED * self.style.speed,
            None => (10.0 * distance + 4.0).min(RUN_SPEED * self.style.speed),
        };
        if is_swimming && self.style.crouches {
            // With both buttons held, a swimmer stays small and goes where the view points.
            let look = normalise_or_zero(delta + vec3(0.001, 0.0, 0.0));
            return Stride { push: look, held: Actions::JUMP | Actions::CROUCH, look, feet: Some(body.feet) };
        } else if is_swimming {
            let rise = delta.y - 0.1 * body.velocity.y;
            held.set(Actions::JUMP, rise > 0.0);
            held.set(Actions::CROUCH, rise < -0.6);
            // Only a swimmer who pushes hard at a bank heaves out.
            speed = if self.style.jump == Jump::Never { speed } else { RUN_SPEED };
        } else if body.ground.is_none() && !self.style.rushes {
            let gravity = context.level_def.gravity;
            let discriminant = body.velocity.y * body.velocity.y - 2.0 * gravity * delta.y;
            let seconds = if discriminant > 0.0 { (body.velocity.y + discriminant.sqrt()) / gravity } else { 0.0 };
            speed = (distance / seconds.max(0.05)).min(RUN_SPEED.max(velocity.magnitude()));
        } else if body.ground.is_some() && start.is_none() && !self.has_jumped {
            let is_at_edge = || {
                !PhysicsBody { feet: body.feet + velocity * (1.5 * TICK_SECONDS), ..body }
                    .snap_to_floor(&context.scratch.collision, 1.9)
            };
            self.has_jumped = match self.style.jump {
                Jump::Never => false,
                Jump::AtOnce => true,
                Jump::AtEdge => velocity.magnitude() > 1.0 && is_at_edge(),
                Jump::AtWall => {
                    self.slow_ticks > 3
                        || context
                            .scratch
                            .collision
                            .sweep(body.feet + vec3(0.0, 1.9, 0.0), 2.0, direction * 0.4)
                            .is_some()
                }
            };
            held.set(Actions::JUMP, self.has_jumped);
        }
        let wanted = direction * speed;
        let push =
            (wanted + (wanted - velocity) * if body.ground.is_some() || is_swimming { 2.0 } else { 12.0 }) / RUN_SPEED;
        let look = attempt.facing.unwrap_or(if target.distance(body.feet) > 1.0 {
            normalise_or_zero(without_y(target - body.feet))
        } else {
            Vec3::zero()
        });
        Stride { push: push / push.magnitude().max(1.0), held, look, feet: Some(body.feet) }
    }
}
