//! The stored layout of classic's state, which is the same in rules 1 and 2. It is released, and must not change.

use crate::shooter as shared;
use crate::shooter::classic as live;
use crate::wire::{Camera, Vector, wire_enums, wire_structs};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub ticks: u64,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    pub tour: Option<Camera>,
}

wire_structs! {
    Player for live::Player {
        camera: Camera, life: i32, floor: f32, jump_ticks: u32, scope_raised: bool, scope_field: i8, repeat_in: u32,
    };
    Enemy for live::Enemy {
        character: u8, position: Vector, life: i32, line: f32, reversed: bool, animation: Animation,
        animation_ticks: u32,
    };
}

wire_enums! {
    Animation for shared::Animation { Idle, Run, Attack, Death };
}
