//! Actions, bindable commands, and one tick of input, which is all that the rules ever get from outside.

mod buttons;
mod cheat;
mod multiplayer;

pub use buttons::{Button, Key, MouseButton, PadButton};
pub use cheat::{Cheat, Gift};
pub use multiplayer::{
    GameType, MAX_FRAG_LIMIT, MAX_MINUTES, MAX_PLAYERS, MAX_PLAYERS_ON_ONE_SCREEN, MatchConfig, TickInputs,
};

use crate::geometry::Camera;
use crate::named::named;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

pub const TICK: Duration = Duration::from_millis(10); // L1
pub const TICKS_PER_SECOND: u32 = 100;
pub const TICK_SECONDS: f32 = 0.01;

/// A count of ticks, displayed as minutes and seconds.
pub struct GameTime(pub u64);

impl fmt::Display for GameTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / u64::from(TICKS_PER_SECOND);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// Which of the three games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The 2002 game.
    Classic,
    /// The game that its authors planned.
    Campaign,
    /// A puzzle in which a flat creature's time is your depth.
    Timeline,
}

named!(Mode { Classic => "classic", Campaign => "campaign", Timeline => "timeline" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

named!(Difficulty { Easy => "easy", Normal => "normal", Hard => "hard" });

impl Difficulty {
    /// The amount in a pickup that holds `count` on normal difficulty.
    pub fn scale_pickup(self, count: u16) -> u16 {
        if self == Self::Easy { count * 3 / 2 } else { count }
    }
}

bitflags::bitflags! {
    /// A demo names each action in lower case, with a hyphen for the underscore.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Actions: u64 {
        const FORWARD = 1;
        const BACK = 1 << 1;
        const LEFT = 1 << 2;
        const RIGHT = 1 << 3;
        const JUMP = 1 << 4;
        const CROUCH = 1 << 5;
        const FIRE = 1 << 6;
        const SCOPE = 1 << 7;
        const ZOOM_IN = 1 << 8;
        const ZOOM_OUT = 1 << 9;
        const PUPPET_FORWARD = 1 << 10;
        const PUPPET_BACK = 1 << 11;
        const PUPPET_LEFT = 1 << 12;
        const PUPPET_RIGHT = 1 << 13;
        const PUPPET_ATTACK = 1 << 14;
        const PUPPET_KILL = 1 << 15;
        const FLASHLIGHT = 1 << 16;
        const PISTOL = 1 << 17;
        const SHOTGUN = 1 << 18;
        const RIFLE = 1 << 19;
        const NEXT_WEAPON = 1 << 20;
        const ORDER_FORWARD = 1 << 21;
        const ORDER_BACK = 1 << 22;
        const ORDER_STOP = 1 << 23;
        const ORDER_JUMP = 1 << 24;
        const CANCEL = 1 << 25;
        const UNDO = 1 << 26;
        const REDO = 1 << 27;
        const STONE = 1 << 28;
        const RESET = 1 << 29;
        /// Set by no button. As in 2002, classic's characters stand still in a pass that is not drawn (L4).
        const UNDRAWN = 1 << 30;
        const KNIFE = 1 << 32;
        const MACHINE_GUN = 1 << 33;
        const GRENADE = 1 << 34;
        /// In co-op, takes the player to a partner.
        const REGROUP = 1 << 35;
        /// Set by no button. It is held for as long as nobody has this player's place.
        const AWAY = 1 << 36;
    }
}

/// A set of commands that are in use together. Commands of different schemes may share a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlScheme {
    Shooter,
    Puzzle,
}

impl Actions {
    /// The actions that release 0.1 does not know.
    pub const SINCE_RULES_2: Self = Self::KNIFE.union(Self::MACHINE_GUN).union(Self::GRENADE);

    pub fn used_in(scheme: ControlScheme) -> Self {
        let orders = Self::ORDER_FORWARD | Self::ORDER_BACK | Self::ORDER_STOP | Self::ORDER_JUMP;
        let puzzle_only = orders | Self::CANCEL | Self::UNDO | Self::REDO | Self::STONE | Self::RESET;
        let walking = Self::FORWARD | Self::BACK | Self::LEFT | Self::RIGHT | Self::JUMP | Self::CROUCH;
        if scheme == ControlScheme::Puzzle {
            puzzle_only | walking | Self::ZOOM_IN | Self::ZOOM_OUT
        } else {
            Self::all() - puzzle_only
        }
    }

    /// 1 for `positive` alone, −1 for `negative` alone, and otherwise 0.
    pub fn axis(self, positive: Actions, negative: Actions) -> i8 {
        i8::from(self.contains(positive)) - i8::from(self.contains(negative))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub held: Actions,
    /// The turn to the right, in radians.
    pub yaw_delta: f32,
    /// The turn upwards, in radians.
    pub pitch_delta: f32,
    /// Movement by stick, to the right and ahead, as fractions of running speed. Classic ignores it.
    pub stick_move: [f32; 2],
    /// A camera that overrides the player's for this tick, while the world stands still.
    pub camera: Option<Camera>,
    pub cheat: Option<Cheat>,
}

impl From<Actions> for Input {
    fn from(held: Actions) -> Self {
        Self { held, ..Self::default() }
    }
}

/// What a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputCommand {
    /// An action that is passed on to the rules.
    Action(Actions),
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Automap,
    Hint,
    /// Steps through the orders whose ghost Timeline can show.
    Preview,
    RaisedView,
    Rewind,
    QuickSave,
    QuickLoad,
    Screenshot,
    Pause,
    Console,
    Chat,
    FrustumTest,
    ToggleDebugView(DebugView),
}

/// A visualisation of the engine's internals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugView {
    /// The openings between the leaves in view.
    Portals,
    /// Each leaf of the BSP tree in a colour of its own.
    Leaves,
    /// The edges of every triangle drawn, hidden or not.
    Wireframe,
    /// What each character collides by.
    Spheres,
    /// The quadtree's cells that hold anything.
    Quadtree,
    /// Culling stays at the camera's position when this was switched on.
    Frozen,
    /// The volume of each trigger.
    Triggers,
    /// A line from each entity to those that it sets off.
    Targets,
    /// The ground on which the AI and the enemies find their way.
    Ground,
}

named!(DebugView {
    Portals => "portals",
    Leaves => "leaves",
    Wireframe => "wireframe",
    Spheres => "spheres",
    Quadtree => "quadtree",
    Frozen => "frozen",
    Triggers => "triggers",
    Targets => "targets",
    Ground => "ground",
});

impl InputCommand {
    pub fn needs_holding(self) -> bool {
        matches!(self, Self::Rewind | Self::TurnLeft | Self::TurnRight | Self::LookUp | Self::LookDown)
    }

    pub fn is_used_in(self, scheme: ControlScheme) -> bool {
        match self {
            Self::Action(action) => Actions::used_in(scheme).contains(action),
            Self::Hint | Self::Preview | Self::RaisedView => scheme == ControlScheme::Puzzle,
            Self::ToggleDebugView(DebugView::Wireframe) => true,
            Self::ToggleDebugView(_) | Self::FrustumTest | Self::Rewind | Self::Chat => {
                scheme == ControlScheme::Shooter
            }
            _ => true,
        }
    }
}
