//! The stored layout of Timeline's state, which is the same in rules 1 and 2. It is released, so only an enum may grow, at its end.

use super::{body, game, orders, player};
use crate::wire::{Camera, FlatVector, Wire, wire_enums, wire_structs};

wire_structs! {
    State for game::TimelineState {
        ticks: u64, phase: Phase, player: Player, orders: Vec<TimedOrder>, wave_front: u32, wave_start: u32,
        player_touched_goal: bool, falls: u32, undo_stack: Vec<Edit>, redo_stack: Vec<Edit>, was_held: u32, camera_override: Option<Camera>,
    };
    Player for player::TimelinePlayer { body: Body, depth: f64, yaw: f32, pitch: f32, eye_lag: f64, eye_lift: f64 };
    Body for body::Body2d { position: FlatVector, vertical_speed: f64, is_standing: bool };
    TimedOrder for orders::TimedOrder { instant: u32, order: Order };
    Edit for game::Edit { removed: Option<TimedOrder>, added: Option<TimedOrder> };
}

wire_enums! {
    Phase for game::Phase { Playing, Complete { ticks: u32 }, End { ticks: u32 }, Exited };
    Order for orders::Order { Move(heading: Heading), Jump, Shift(stone: u8), Checkpoint(checkpoint: u8) };
    Heading for orders::Heading { Back, Stop, Forward };
}

impl Wire<orders::Orders> for Vec<TimedOrder> {
    fn from_live(live: &orders::Orders) -> Self {
        live.iter().map(TimedOrder::from_live).collect()
    }

    fn into_live(self) -> orders::Orders {
        self.into_iter().map(TimedOrder::into_live).collect::<Vec<_>>().into()
    }
}
