//! The layout of the campaign's state under rules 1. It is released, and must not change.

use crate::rules::campaign::{self as live, PlayerId, anim_clips, collision, enemy, physics, triggers, weapons};
use crate::wire::{Camera, Vector, Wire, wire_enums, wire_structs};
use serde::{Deserialize, Serialize};
use std::array::from_fn;

/// Rules 1 have one player, whose starting inventory is stored here, and who holds the keys.
#[derive(Serialize, Deserialize)]
pub struct State {
    ticks: u64,
    clock: u32,
    status: LevelStatus,
    deaths: u32,
    starting_inventory: Inventory,
    player: Player,
    enemies: Vec<Enemy>,
    movers: Vec<Mover>,
    items: Vec<Item>,
    projectiles: Vec<Option<Projectile>>,
    secrets_found: u32,
    trail: Vec<Vector>,
    trigger_states: Vec<TriggerState>,
    signals: Vec<Signal>,
    rng: u64,
    search_debt: u32,
    camera_override: Option<Camera>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    body: PhysicsBody,
    yaw: f32,
    pitch: f32,
    inventory: Inventory,
    keys: [bool; 2],
    weapon_state: WeaponState,
    has_flashlight_on: bool,
    is_submerged: bool,
    stride_distance: f32,
    eye_lag: f32,
    held: u32,
    landed_at: u32,
    door_message_at: u32,
}

#[derive(Serialize, Deserialize)]
struct Inventory {
    health: i32,
    ammunition: [u16; 3],
    weapons: [bool; 3],
}

wire_structs! {
    PhysicsBody for physics::PhysicsBody { feet: Vector, velocity: Vector, height: f32, ground: Option<Collider> };
    WeaponState for weapons::WeaponState {
        selected: Weapon, is_scoped: bool, zoom: u8, draw_ticks: u16, refire_ticks: u16, recoil: f32, next_noise_at: u32,
    };
    Enemy for live::Enemy {
        kind: EnemyKind, health: i32, body: PhysicsBody, ai_state: AiState, action: EnemyAction, action_ticks: u32, yaw: f32, anim: AnimState,
        previous: PoseSnapshot, last_known_position: Vector, sees_player: bool, route: Route, attack_cooldown: u32, flinch_cooldown: u32, recent_damage: i32,
        separation: Vector, strafe_side: f32, has_raised_alarm: bool, is_in_lava: bool, think_count: u32,
    } absent { target: PlayerId::FIRST, rival: None, presence: 1.0, boss: enemy::BossState::default() };
    PoseSnapshot for enemy::PoseSnapshot { feet: Vector, yaw: f32, anim: AnimState } absent { presence: 1.0 };
    AnimState for anim_clips::AnimState { clip: AnimClip, phase: f32 };
    Route for enemy::Route { nodes: [u32; 28], count: u8, goal: [f32; 3], replan_ticks: u32, stalled_thinks: u8 };
    Mover for live::Mover { phase: MoverPhase, offset: Vector, last_offset: Vector, stop: u16, wait_ticks: u32, is_held: bool }
    absent { damage_taken: 0 };
    Item for live::Item { position: Option<Vector> };
    Projectile for live::Projectile { position: Vector, velocity: Vector, damage: i32, ticks_left: u16 }
    absent { kind: live::ProjectileKind::Bullet, source: live::DamageSource::World };
    TriggerState for triggers::TriggerState { is_spent: bool, ready_at: u32, armed_until: u32, count: u32 };
    Signal for triggers::Signal { link: u32, due_at: u32 };
}

wire_enums! {
    LevelStatus for live::LevelStatus {
        Playing, Dead { ticks: u32 }, Won { ticks: u32, exit: Option<u32> }, Finished { ticks: u32, exit: Option<u32> },
    };
    Collider for collision::Collider { World, Mover(index: u32), Body };
    Weapon for crate::rules::shooter::Weapon { Pistol, Shotgun, Rifle } absent { Knife, MachineGun, Grenade };
    EnemyKind for live::EnemyKind { Soldier, Lookout, Brute, Swordsman, Goblin }
    absent { Harpy, Eel, Grenadier, Sniper, Wraith, Serpent, Watchman };
    AiState for enemy::AiState {
        Absent,
        Idle { corner: u16 },
        Hunting { unseen_ticks: u32 },
        Searching { ticks_left: u32, goal: Vector },
        Fleeing { ticks_left: u32, goal: Vector, alarm: Option<u32> },
    };
    EnemyAction for enemy::EnemyAction {
        Free, WindUp(attack: Attack), Strike(attack: Attack), Recover(attack: Attack), Flinch { ticks: u32 }, Dying,
    };
    Attack for enemy::Attack { Melee, Shot, Rush, Leap, Alarm } absent { Call, Dive, Lob, Snipe, Volley, Lunge };
    AnimClip for anim_clips::AnimClip { Idle, Run, Attack, Leap, Shout, Pain(which: u8), Death(which: u8) };
    MoverPhase for live::MoverPhase { Resting, Advancing, Waiting, Returning, Removed };
}

impl Wire<live::Inventory> for Inventory {
    fn from_live(live: &live::Inventory) -> Self {
        Self {
            health: live.health,
            ammunition: from_fn(|at| live.ammunition[at]),
            weapons: from_fn(|at| live.weapons[at]),
        }
    }

    fn into_live(self) -> live::Inventory {
        live::Inventory {
            health: self.health,
            armour: 0,
            ammunition: from_fn(|at| self.ammunition.get(at).copied().unwrap_or(0)),
            weapons: from_fn(|at| self.weapons.get(at) == Some(&true)),
            ..live::Inventory::default()
        }
    }
}

impl Wire<live::Rng> for u64 {
    fn from_live(live: &live::Rng) -> Self {
        live.0
    }

    fn into_live(self) -> live::Rng {
        live::Rng(self)
    }
}

impl Wire<live::Keyring> for [bool; 2] {
    fn from_live(live: &live::Keyring) -> Self {
        live.0
    }

    fn into_live(self) -> live::Keyring {
        live::Keyring(self)
    }
}

impl Wire<live::CampaignState> for State {
    fn from_live(live: &live::CampaignState) -> Self {
        let player = &live.players[PlayerId::FIRST];
        Self {
            ticks: live.ticks,
            clock: live.clock,
            status: Wire::from_live(&live.status),
            deaths: live.deaths,
            starting_inventory: Wire::from_live(&player.starting_inventory),
            player: Player {
                body: Wire::from_live(&player.body),
                yaw: player.yaw,
                pitch: player.pitch,
                inventory: Wire::from_live(&player.inventory),
                keys: Wire::from_live(&live.keys),
                weapon_state: Wire::from_live(&player.weapon_state),
                has_flashlight_on: player.has_flashlight_on,
                is_submerged: player.is_submerged,
                stride_distance: player.stride_distance,
                eye_lag: player.eye_lag,
                held: Wire::from_live(&player.held),
                landed_at: player.landed_at,
                door_message_at: player.door_message_at,
            },
            enemies: Wire::from_live(&live.enemies),
            movers: Wire::from_live(&live.movers),
            items: Wire::from_live(&live.items),
            projectiles: Wire::from_live(&live.projectiles),
            secrets_found: live.secrets_found,
            trail: Wire::from_live(&live.trail),
            trigger_states: Wire::from_live(&live.trigger_states),
            signals: Wire::from_live(&live.signals),
            rng: Wire::from_live(&live.rng),
            search_debt: live.search_debt,
            camera_override: Wire::from_live(&live.camera_override),
        }
    }

    fn into_live(self) -> live::CampaignState {
        let player = live::CampaignPlayer {
            body: self.player.body.into_live(),
            yaw: self.player.yaw,
            pitch: self.player.pitch,
            inventory: self.player.inventory.into_live(),
            starting_inventory: self.starting_inventory.into_live(),
            weapon_state: self.player.weapon_state.into_live(),
            power_up_ticks: [0; 2],
            has_flashlight_on: self.player.has_flashlight_on,
            is_submerged: self.player.is_submerged,
            stride_distance: self.player.stride_distance,
            eye_lag: self.player.eye_lag,
            held: self.player.held.into_live(),
            landed_at: self.player.landed_at,
            door_message_at: self.player.door_message_at,
            // The layout has no score, but the only player is credited with every death.
            score: self.enemies.iter().filter(|enemy| matches!(enemy.action, EnemyAction::Dying)).count() as i32,
        };
        live::CampaignState {
            ticks: self.ticks,
            clock: self.clock,
            status: self.status.into_live(),
            deaths: self.deaths,
            combat_stats: live::CombatStats::new(player.inventory.health),
            players: live::Players(vec![player]),
            keys: self.player.keys.into_live(),
            enemies: self.enemies.into_live(),
            movers: self.movers.into_live(),
            items: self.items.into_live(),
            projectiles: self.projectiles.into_live(),
            secrets_found: self.secrets_found,
            trail: self.trail.into_live(),
            trigger_states: self.trigger_states.into_live(),
            signals: self.signals.into_live(),
            barrels: Vec::new(),
            multiplayer: None,
            toggled_names: Vec::new(),
            link_times: Vec::new(),
            fog_fades: Vec::new(),
            rng: self.rng.into_live(),
            search_debt: self.search_debt,
            camera_override: self.camera_override.into_live(),
        }
    }
}
