//! The stored layout of classic's state, which is the same in rules 1 and 2. It is released, and must not change.

use crate::rules::classic as live;
use crate::rules::shooter as shared;
use crate::wire::{Camera, Vector, wire_enums, wire_structs};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub ticks: u64,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    pub camera_override: Option<Camera>,
}

wire_structs! {
    Player for live::ClassicPlayer {
        camera: Camera, health: i32, floor_height: f32, jump_ticks: u32, scope_raised: bool, scope_fov_tenths: i8, refire_ticks: u32,
    };
    Enemy for live::ClassicEnemy {
        character: u8, position: Vector, health: i32, patrol_yaw: f32, reversed: bool, animation: Animation,
        animation_ticks: u32,
    };
}

wire_enums! {
    Animation for shared::Animation { Idle, Run, Attack, Death };
}
