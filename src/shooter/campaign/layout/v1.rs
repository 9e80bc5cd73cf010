//! The layout of the campaign's state under rules 1. It is released, and must not change.

use crate::shooter::campaign::{self as live, PlayerId, arms, enemy, gestures, signals, vicinity, walker};
use crate::wire::{Camera, Vector, Wire, wire_enums, wire_structs};
use serde::{Deserialize, Serialize};

/// Rules 1 have one player, whose starting inventory is stored here, and who holds the keys.
#[derive(Serialize, Deserialize)]
pub struct State {
    ticks: u64,
    clock: u32,
    progress: Progress,
    deaths: u32,
    first_kit: Kit,
    player: Player,
    enemies: Vec<Enemy>,
    movers: Vec<Mover>,
    items: Vec<Item>,
    bolts: Vec<Option<Bolt>>,
    secrets_found: u32,
    trail: Vec<Vector>,
    sensors: Vec<Sensor>,
    signals: Vec<Signal>,
    dice: u64,
    search_debt: u32,
    tour: Option<Camera>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    body: Walker,
    yaw: f32,
    pitch: f32,
    kit: Kit,
    keys: [bool; 2],
    hands: Hands,
    has_flashlight_on: bool,
    is_submerged: bool,
    pace: f32,
    eye_lag: f32,
    held: u32,
    landed_at: u32,
    quiet_until: u32,
}

wire_structs! {
    Walker for walker::Walker { feet: Vector, velocity: Vector, height: f32, ground: Option<Matter> };
    Kit for live::Kit { life: i32, ammunition: [u16; 3], weapons: [bool; 3] };
    Hands for arms::Hands {
        chosen: Weapon, is_scoped: bool, zoom: u8, drawing: u16, reloading: u16, kick: f32, echo_until: u32,
    };
    Enemy for live::Enemy {
        kind: Kind, life: i32, body: Walker, mind: Mind, act: Act, act_ticks: u32, yaw: f32, gesture: Gesture,
        before: Bearing, lead: Vector, sees_player: bool, route: Route, cooldown: u32, steady: u32, smart: i32,
        jostle: Vector, side: f32, has_raised_alarm: bool, is_in_lava: bool, turns: u32,
    } absent { target: PlayerId::FIRST };
    Bearing for enemy::Bearing { feet: Vector, yaw: f32, gesture: Gesture };
    Gesture for gestures::Gesture { clip: Clip, phase: f32 };
    Route for enemy::Route { spots: [u32; 28], count: u8, goal: [f32; 3], patience: u32, stalled: u8 };
    Mover for live::Mover { phase: Phase, offset: Vector, last_offset: Vector, stop: u16, pause: u32, is_held: bool };
    Item for live::Item { at: Option<Vector> };
    Bolt for live::Bolt { at: Vector, velocity: Vector, damage: i32, ticks_left: u16 };
    Sensor for signals::Sensor { is_spent: bool, ready_at: u32, armed_until: u32, count: u32 };
    Signal for signals::Signal { wire: u32, due: u32 };
}

wire_enums! {
    Progress for live::Progress {
        Playing, Dead { ticks: u32 }, Won { ticks: u32, exit: Option<u32> }, Left { ticks: u32, exit: Option<u32> },
    };
    Matter for vicinity::Matter { World, Mover(index: u32), Body };
    Weapon for crate::shooter::Weapon { Pistol, Shotgun, Rifle };
    Kind for live::Kind { Soldier, Lookout, Brute, Swordsman, Goblin };
    Mind for enemy::Mind {
        Absent,
        Calm { corner: u16 },
        Hunting { unseen: u32 },
        Searching { ticks_left: u32, goal: Vector },
        Fleeing { ticks_left: u32, goal: Vector, alarm: Option<u32> },
    };
    Act for enemy::Act {
        Free, WindUp(attack: Attack), Strike(attack: Attack), Recover(attack: Attack), Flinch { ticks: u32 }, Dying,
    };
    Attack for enemy::Attack { Blow, Shot, Rush, Leap, Alarm };
    Clip for gestures::Clip { Idle, Run, Attack, Leap, Shout, Pain(which: u8), Death(which: u8) };
    Phase for live::Phase { Resting, Going, Waiting, Returning, Gone };
}

impl Wire<live::Dice> for u64 {
    fn from_live(live: &live::Dice) -> Self {
        live.0
    }

    fn into_live(self) -> live::Dice {
        live::Dice(self)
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

impl Wire<live::State> for State {
    fn from_live(live: &live::State) -> Self {
        let player = &live.players[PlayerId::FIRST];
        Self {
            ticks: live.ticks,
            clock: live.clock,
            progress: Wire::from_live(&live.progress),
            deaths: live.deaths,
            first_kit: Wire::from_live(&player.first_kit),
            player: Player {
                body: Wire::from_live(&player.body),
                yaw: player.yaw,
                pitch: player.pitch,
                kit: Wire::from_live(&player.kit),
                keys: Wire::from_live(&live.keys),
                hands: Wire::from_live(&player.hands),
                has_flashlight_on: player.has_flashlight_on,
                is_submerged: player.is_submerged,
                pace: player.pace,
                eye_lag: player.eye_lag,
                held: Wire::from_live(&player.held),
                landed_at: player.landed_at,
                quiet_until: player.quiet_until,
            },
            enemies: Wire::from_live(&live.enemies),
            movers: Wire::from_live(&live.movers),
            items: Wire::from_live(&live.items),
            bolts: Wire::from_live(&live.bolts),
            secrets_found: live.secrets_found,
            trail: Wire::from_live(&live.trail),
            sensors: Wire::from_live(&live.sensors),
            signals: Wire::from_live(&live.signals),
            dice: Wire::from_live(&live.dice),
            search_debt: live.search_debt,
            tour: Wire::from_live(&live.tour),
        }
    }

    fn into_live(self) -> live::State {
        let player = live::Player {
            body: self.player.body.into_live(),
            yaw: self.player.yaw,
            pitch: self.player.pitch,
            kit: self.player.kit.into_live(),
            first_kit: self.first_kit.into_live(),
            hands: self.player.hands.into_live(),
            has_flashlight_on: self.player.has_flashlight_on,
            is_submerged: self.player.is_submerged,
            pace: self.player.pace,
            eye_lag: self.player.eye_lag,
            held: self.player.held.into_live(),
            landed_at: self.player.landed_at,
            quiet_until: self.player.quiet_until,
            // The layout has no score, but the only player is credited with every death.
            score: self.enemies.iter().filter(|enemy| matches!(enemy.act, Act::Dying)).count() as i32,
        };
        live::State {
            ticks: self.ticks,
            clock: self.clock,
            progress: self.progress.into_live(),
            deaths: self.deaths,
            players: live::Players(vec![player]),
            keys: self.player.keys.into_live(),
            enemies: self.enemies.into_live(),
            movers: self.movers.into_live(),
            items: self.items.into_live(),
            bolts: self.bolts.into_live(),
            secrets_found: self.secrets_found,
            trail: self.trail.into_live(),
            sensors: self.sensors.into_live(),
            signals: self.signals.into_live(),
            dice: self.dice.into_live(),
            search_debt: self.search_debt,
            tour: self.tour.into_live(),
        }
    }
}
