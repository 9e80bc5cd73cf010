//! The stored layout of Timeline's state, which is the same in rules 1 and 2. It is released, and must not change.

use super::{body, game, orders, player};
use crate::wire::{Camera, FlatVector, Wire, wire_enums, wire_structs};

wire_structs! {
    State for game::State {
        ticks: u64, phase: Phase, player: Player, orders: Vec<Timed>, front: u32, wave_start: u32,
        player_has_touched: bool, falls: u32, done: Vec<Edit>, undone: Vec<Edit>, was_held: u32, tour: Option<Camera>,
    };
    Player for player::Player { body: Body, depth: f64, yaw: f32, pitch: f32, sag: f64, tiptoe: f64 };
    Body for body::Body { at: FlatVector, rise: f64, is_standing: bool };
    Timed for orders::Timed { instant: u32, order: Order };
    Edit for game::Edit { removed: Option<Timed>, added: Option<Timed> };
}

wire_enums! {
    Phase for game::Phase { Playing, Complete { ticks: u32 }, End { ticks: u32 }, Left };
    Order for orders::Order { Move(heading: Heading), Jump, Shift(stone: u8) };
    Heading for orders::Heading { Back, Stop, Forward };
}

impl Wire<orders::Orders> for Vec<Timed> {
    fn from_live(live: &orders::Orders) -> Self {
        live.iter().map(Timed::from_live).collect()
    }

    fn into_live(self) -> orders::Orders {
        self.into_iter().map(Timed::into_live).collect::<Vec<_>>().into()
    }
}
