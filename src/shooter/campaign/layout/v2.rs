//! The layout of the campaign's state under rules 2. It imports the types that are still as in rules 1.

use super::v1::{
    Act, Bearing, Bolt, Gesture, Hands, Item, Kind, Kit, Mind, Mover, Progress, Route, Sensor, Signal, Walker,
};
use crate::shooter::campaign::{self as live, PlayerId};
use crate::wire::{Camera, Vector, Wire, wire_structs};

wire_structs! {
    State for live::State {
        ticks: u64, clock: u32, progress: Progress, deaths: u32, players: Vec<Player>, keys: [bool; 2],
        enemies: Vec<Enemy>, movers: Vec<Mover>, items: Vec<Item>, bolts: Vec<Option<Bolt>>, secrets_found: u32,
        trail: Vec<Vector>, sensors: Vec<Sensor>, signals: Vec<Signal>, dice: u64, search_debt: u32,
        tour: Option<Camera>,
    };
    Player for live::Player {
        body: Walker, yaw: f32, pitch: f32, kit: Kit, first_kit: Kit, hands: Hands, has_flashlight_on: bool,
        is_submerged: bool, pace: f32, eye_lag: f32, held: u32, landed_at: u32, quiet_until: u32, score: i32,
    };
    Enemy for live::Enemy {
        kind: Kind, life: i32, body: Walker, mind: Mind, act: Act, act_ticks: u32, yaw: f32, gesture: Gesture,
        before: Bearing, lead: Vector, sees_player: bool, route: Route, cooldown: u32, steady: u32, smart: i32,
        jostle: Vector, side: f32, has_raised_alarm: bool, is_in_lava: bool, turns: u32, target: u8,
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
