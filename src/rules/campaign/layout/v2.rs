//! The layout of the campaign's state under rules 2. It imports the types that are still as in rules 1.

use super::v1::{
    AiState, AnimState, EnemyAction, EnemyKind, Inventory, Item, LevelStatus, Mover, PhysicsBody, PoseSnapshot,
    Projectile, Route, Signal, TriggerState, WeaponState,
};
use crate::rules::campaign::{self as live, PlayerId};
use crate::wire::{Camera, Vector, Wire, wire_structs};

wire_structs! {
    State for live::CampaignState {
        ticks: u64, clock: u32, status: LevelStatus, deaths: u32, players: Vec<Player>, keys: [bool; 2],
        enemies: Vec<Enemy>, movers: Vec<Mover>, items: Vec<Item>, projectiles: Vec<Option<Projectile>>, secrets_found: u32,
        trail: Vec<Vector>, trigger_states: Vec<TriggerState>, signals: Vec<Signal>, rng: u64, search_debt: u32,
        camera_override: Option<Camera>, toggled_names: Vec<bool>, fog_fades: Vec<FogFade>,
    };
    FogFade for live::fog::FogFade { change: u32, started_at: u32 };
    Player for live::CampaignPlayer {
        body: PhysicsBody, yaw: f32, pitch: f32, inventory: Inventory, starting_inventory: Inventory, weapon_state: WeaponState, has_flashlight_on: bool,
        is_submerged: bool, stride_distance: f32, eye_lag: f32, held: u32, landed_at: u32, door_message_at: u32, score: i32,
    };
    Enemy for live::Enemy {
        kind: EnemyKind, health: i32, body: PhysicsBody, ai_state: AiState, action: EnemyAction, action_ticks: u32, yaw: f32, anim: AnimState,
        previous: PoseSnapshot, last_known_position: Vector, sees_player: bool, route: Route, attack_cooldown: u32, flinch_cooldown: u32, recent_damage: i32,
        separation: Vector, strafe_side: f32, has_raised_alarm: bool, is_in_lava: bool, think_count: u32, target: u8,
    };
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
