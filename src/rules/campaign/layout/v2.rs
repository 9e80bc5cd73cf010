//! The layout of the campaign's state under rules 2. It imports the types that are still as in rules 1.

use super::v1::{AiState, AnimState, Item, LevelStatus, MoverPhase, PhysicsBody, Route, Signal, TriggerState};
use crate::rules::campaign::{self as live, DamageSource, PlayerId, enemy, explosions, multiplayer, weapons};
use crate::rules::shooter;
use crate::wire::{Camera, Vector, Wire, wire_enums, wire_structs};
use serde::{Deserialize, Serialize};

wire_structs! {
    State for live::CampaignState {
        ticks: u64, clock: u32, status: LevelStatus, deaths: u32, players: Vec<Player>, keys: [bool; 2],
        enemies: Vec<Enemy>, movers: Vec<Mover>, items: Vec<Item>, projectiles: Vec<Option<Projectile>>, secrets_found: u32,
        trail: Vec<Vector>, trigger_states: Vec<TriggerState>, signals: Vec<Signal>, rng: u64, search_debt: u32,
        camera_override: Option<Camera>, toggled_names: Vec<bool>, fog_fades: Vec<FogFade>, link_times: Vec<u32>,
        barrels: Vec<Barrel>, combat_stats: CombatStats,
    } absent { multiplayer: None };
    /// In a game of several, this follows the `State`.
    MatchState for multiplayer::MatchState {
        members: Vec<Member>, item_returns: Vec<u32>, activator: u8, link_activators: Vec<u8>, mover_activators: Vec<u8>, waves: Waves,
    };
    Member for multiplayer::Member { is_away: bool, dead_ticks: u32, deaths: u32, safe_feet: Vector };
    Waves for multiplayer::Waves { begun: u32, survived: u32, changed_at: u32, budget: u32, spawned_at: u32 };
    FogFade for live::fog::FogFade { change: u32, started_at: u32 };
    CombatStats for live::CombatStats {
        damage_taken: u32, lowest_health: i32, combat_ticks: u32, largest_fight: u32, boss_ticks: u32, kills_by_weapon: [u32; 6],
    };
    Player for live::CampaignPlayer {
        body: PhysicsBody, yaw: f32, pitch: f32, inventory: Inventory, starting_inventory: Inventory, weapon_state: WeaponState, has_flashlight_on: bool,
        is_submerged: bool, stride_distance: f32, eye_lag: f32, held: u64, landed_at: u32, door_message_at: u32, score: i32,
        power_up_ticks: [u16; 2],
    };
    Inventory for live::Inventory { health: i32, armour: i32, ammunition: [u16; 4], weapons: [bool; 6], runes: u8, cheats: CheatState };
    CheatState for live::CheatState { has_cheated: bool, is_invulnerable: bool, has_noclip: bool };
    Mover for live::Mover {
        phase: MoverPhase, offset: Vector, last_offset: Vector, stop: u16, wait_ticks: u32, is_held: bool, damage_taken: u32,
    };
    WeaponState for weapons::WeaponState {
        selected: Weapon, is_scoped: bool, zoom: u8, draw_ticks: u16, refire_ticks: u16, recoil: f32, next_noise_at: u32,
    };
    Enemy for live::Enemy {
        kind: EnemyKind, health: i32, body: PhysicsBody, ai_state: AiState, action: EnemyAction, action_ticks: u32, yaw: f32, anim: AnimState,
        previous: PoseSnapshot, last_known_position: Vector, sees_player: bool, route: Route, attack_cooldown: u32, flinch_cooldown: u32, recent_damage: i32,
        separation: Vector, strafe_side: f32, has_raised_alarm: bool, is_in_lava: bool, think_count: u32, target: u8,
        rival: Option<u32>, presence: f32, boss: BossState,
    };
    PoseSnapshot for enemy::PoseSnapshot { feet: Vector, yaw: f32, anim: AnimState, presence: f32 };
    BossState for enemy::BossState { phase: u8, attacks_left: u8, corner: u8, lantern_damage: i32, exposed_ticks: u32 };
    Projectile for live::Projectile {
        kind: ProjectileKind, source: Source, position: Vector, velocity: Vector, damage: i32, ticks_left: u16,
    };
}

wire_enums! {
    Weapon for shooter::Weapon { Pistol, Shotgun, Rifle, Knife, MachineGun, Grenade };
    EnemyKind for live::EnemyKind {
        Soldier, Lookout, Brute, Swordsman, Goblin, Harpy, Eel, Grenadier, Sniper, Wraith, Serpent, Watchman,
    };
    EnemyAction for enemy::EnemyAction {
        Free, WindUp(attack: Attack), Strike(attack: Attack), Recover(attack: Attack), Flinch { ticks: u32 }, Dying,
    };
    Attack for enemy::Attack { Melee, Shot, Rush, Leap, Alarm, Call, Dive, Lob, Snipe, Volley, Lunge };
    ProjectileKind for live::ProjectileKind { Bullet, Orb, FirePot, Flames, Grenade, Spike, Fireball };
    Barrel for explosions::Barrel { Whole { health: i32 }, Lit { ticks_left: u8, source: Source }, Gone };
}

#[derive(Serialize, Deserialize)]
pub enum Source {
    Player(u8, Weapon),
    Enemy(u32),
    World,
}

impl Wire<DamageSource> for Source {
    fn from_live(live: &DamageSource) -> Self {
        match live {
            DamageSource::Player(id, weapon) => Self::Player(id.0, Wire::from_live(weapon)),
            DamageSource::Enemy(index) => Self::Enemy(*index),
            DamageSource::World => Self::World,
        }
    }

    fn into_live(self) -> DamageSource {
        match self {
            Self::Player(id, weapon) => DamageSource::Player(PlayerId(id), weapon.into_live()),
            Self::Enemy(index) => DamageSource::Enemy(index),
            Self::World => DamageSource::World,
        }
    }
}

impl Wire<live::Players> for Vec<Player> {
    fn from_live(live: &live::Players) -> Self {
        Wire::from_live(&live.0)
    }

    fn into_live(self) -> live::Players {
        live::Players(self.into_live())
    }
}

impl Wire<PlayerId> for u8 {
    fn from_live(live: &PlayerId) -> Self {
        live.0
    }

    fn into_live(self) -> PlayerId {
        PlayerId(self)
    }
}
