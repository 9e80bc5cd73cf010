//! The three games behind one trait, and the way from level to level.
//!
//! Each game's module joins its rules to its view and its sounds. `registry.rs` lists them, and picks one for a file.

mod campaign;
mod classic;
mod compile_job;
mod leak_report;
mod level_change;
mod level_loader;
mod pending_load;
mod playthrough;
mod registry;
mod reload;
mod renderer;
mod report;
mod score;
mod screenshot;
mod shooter_level;
mod shooter_sounds;
mod sound;
mod timeline;

pub use compile_job::{CompileJob, CompileResult};
pub use level_change::{LevelChange, LevelExit, NextLevel, OpenedLevel, TakenExit, check_recorded_hash};
pub use level_loader::LevelLoader;
pub use pending_load::PendingLoad;
pub use playthrough::{Checkpoint, GameConfig, GameRequest, PendingGame, Playthrough};
pub use registry::{GAMES, GameInfo, LevelFile, PacingStyle, TitleScreenInfo};
pub use reload::ReloadedLevel;
pub use renderer::{Renderer, ResourceOwner};
pub use report::{EnemyReport, LevelStats, PlayerReport, StuckReport, TimelineReport};
pub use score::{Ghost, Par, Score};
pub use screenshot::encode_screenshot;
pub use sound::{SoundName, SoundRequest, SoundSet};
#[cfg(feature = "internals")]
pub use {
    campaign::CampaignGame, classic::ClassicGame, compile_job::COMPILER_STACK_BYTES, shooter_level::ShooterLevel,
    timeline::TimelineGame,
};

use crate::audio::{Cue, Soundscape};
use crate::content::{LevelName, Vfs};
use crate::device::{Frame, Resources, Size};
use crate::files::Asset;
use crate::geometry::{Camera, Vec3};
use crate::i18n::Language;
use crate::input::{Cheat, Input, InputCommand};
use crate::platform::Log;
use crate::rules::campaign::{BotStyle, CheatState, Inventory, PlayerId};
use crate::stable_hash::StableHash;
use crate::view::{FontAtlas, FrameParams, RenderOptions, Seats, VisibleCounts};
use anyhow::Result;
use std::any::Any;
use std::rc::Rc;

/// Whether the player is playing, dead, between levels or at the game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Playing,
    Dead {
        ticks: u32,
    },
    /// The level's results are shown, and a key leads on.
    Intermission,
    /// The game is over. Any key starts it again, and Esc quits (T12).
    AwaitingRestart,
    /// The game is over, and nothing leads on.
    Ending,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BotOptions {
    /// The bot plays to the ending, and not only to the first exit.
    pub plays_all_levels: bool,
    pub style: BotStyle,
    pub player: PlayerId,
}

/// What a game of several players offers beyond `GameMode`.
pub trait MultiplayerGame {
    fn set_seats(&mut self, seats: &Seats);

    fn scope_fov_of(&self, player: PlayerId) -> Option<f32>;

    /// A copy of the state and of what its events have left in the picture, quick enough to take in every tick.
    fn snapshot(&self) -> Snapshot;

    fn roll_back_to(&mut self, snapshot: &Snapshot);

    /// Takes up a saved state as the level's first tick. Returns `None` if the bytes are no state of this level.
    fn start_from(&mut self, state: &[u8]) -> Option<()>;
}

pub type Snapshot = Rc<dyn Any>;

/// One level of one game: its rules' state, its view and its sounds.
pub trait GameMode {
    /// Runs the rules for one tick, with no I/O. Returns the exit if the rules ask for another level.
    ///
    /// `inputs` has an entry for each player.
    fn tick(&mut self, inputs: &[Input]) -> Option<LevelExit>;

    /// `None` unless the game has several players' rules.
    fn multiplayer(&mut self) -> Option<&mut dyn MultiplayerGame> {
        None
    }

    /// The ticks played in this level.
    fn ticks(&self) -> u64;

    fn status(&self) -> GameStatus;

    fn is_completed(&self) -> bool;

    fn camera(&self) -> Camera;

    /// The field of view through the scope, while it is raised.
    fn scope_fov(&self) -> Option<f32> {
        None
    }

    fn state_hash(&self) -> StableHash;

    /// The whole state, in the layout of the game's rules version.
    fn encode_state(&self) -> Vec<u8>;

    /// Returns `None`, and changes nothing, if the bytes are no state of this level.
    fn restore_state(&mut self, bytes: &[u8]) -> Option<()>;

    /// What past events have left in the picture, which the state does not hold. Restoring a state clears it.
    fn event_history(&self) -> Option<Rc<dyn Any>> {
        None
    }

    fn restore_event_history(&mut self, _history: &dyn Any) {}

    fn level_hash(&self) -> StableHash;

    /// A hash of the character models, in a game whose rules depend on them.
    fn models_hash(&self) -> Option<StableHash> {
        None
    }

    fn title(&self, language: Language) -> Option<&str>;

    /// The level as one file for a save to carry, if it is built in.
    fn built_in_source(&self, vfs: &Vfs, level: &LevelName) -> Option<Asset> {
        let is_listed = matches!(level, LevelName::Listed(_));
        is_listed.then(|| vfs.level_file(level).ok()).flatten().filter(|file| file.is_built_in())
    }

    /// Reads the level again if its files have changed, and returns whether it did. The view must then be loaded again.
    fn reload_if_edited(&mut self, _vfs: &Vfs, _level: &LevelName) -> Result<bool> {
        Ok(false)
    }

    /// Waits for the part of loading that goes on in the background after the first frame.
    fn finish_loading(&self) {}

    /// Reports on the players, of whom there is always at least one.
    fn players(&self) -> Vec<PlayerReport>;

    fn enemies(&self) -> Vec<EnemyReport>;

    /// Adds the game's own counts to `stats`. Returns `None` for a game that keeps no score of its levels.
    fn level_stats(&self, stats: LevelStats) -> Option<LevelStats>;

    /// The level's score so far.
    fn score(&self) -> Score;

    /// Whether the view shows the results of a finished level.
    fn shows_results(&self) -> bool {
        self.status() == GameStatus::Intermission
    }

    /// Where the player stands.
    fn feet(&self) -> Vec3;

    /// Changes a person's input to suit the way that the game is shown.
    fn adapt_input(&self, _input: &mut Input, _options: &RenderOptions) {}

    fn timeline_report(&self) -> Option<TimelineReport> {
        None
    }

    /// The bot's input for the next tick, or `None` once it has finished or given up.
    fn bot_input(&mut self, _options: BotOptions) -> Option<Input> {
        None
    }

    /// Where and why the bot has given up.
    fn bot_stuck(&self) -> Option<StuckReport> {
        None
    }

    /// The name of the level that the exit just taken leads to.
    fn exit_name(&self) -> Option<&str> {
        None
    }

    fn cheats(&self) -> CheatState {
        CheatState::default()
    }

    /// Runs a cheat outside any tick, so no demo holds it.
    fn apply_cheat(&mut self, _cheat: Cheat) {}

    /// What each player would take to another level.
    fn inventories(&self) -> Vec<Inventory> {
        Vec::new()
    }

    /// Sets the level up to be played by the bot behind a title screen.
    fn start_attract_mode(&mut self) {}

    /// Shows this tick of the level's opening, or with `None` the game. Returns whether the opening is shown.
    fn show_opening(&mut self, _tick: Option<u32>) -> bool {
        false
    }

    /// What the player has to do next.
    fn objective(&self, _language: Language) -> Option<String> {
        None
    }

    /// The level's messages so far, the latest first.
    fn past_messages(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// Adds what the view needs to `resources`. The other methods of the view do nothing before this.
    fn load_view(&mut self, vfs: &Vfs, font: &FontAtlas, resources: &mut Resources) -> Result<()>;

    /// Passes the last tick's events to the view.
    fn update_view(&mut self);

    /// Tells the view that the state does not follow from the last one, as after a load or a rewind.
    fn reset_view(&mut self);

    fn draw(&mut self, frame: &mut Frame, size: Size, params: &FrameParams) -> VisibleCounts;

    /// Frames with a sample of all that `draw` can draw in this level, but for panels and text in the common font.
    fn warm_up_frames(&self, params: &FrameParams) -> Vec<Frame>;

    /// Handles a command that is the game's own but no input to its rules.
    fn run_command(&mut self, _command: InputCommand) {}

    /// Gives the view the name of each button that it lists.
    fn set_button_names(&mut self, _name: &mut dyn FnMut(InputCommand) -> String) {}

    fn log_assets(&self, _log: &Log) {}

    /// The name of the song that the level asks for.
    fn song(&self) -> Option<&str>;

    /// The names of the songs that take its place for a time. A soundscape counts them from 1.
    fn other_songs(&self) -> &[&'static str] {
        &[]
    }

    /// The names of the level's own sounds, in the order of their clips.
    fn level_sounds(&self) -> &[String] {
        &[]
    }

    /// What the player's surroundings sound like now. `None` in a game that has no ambience.
    fn soundscape(&self) -> Option<Soundscape> {
        None
    }

    /// Calls `play` with each of the level's own sounds that starts on this tick.
    fn emit_level_sounds(&self, _play: &mut dyn FnMut(Cue)) {}

    /// Calls `play` with each sound of the last tick.
    fn emit_sounds(&mut self, play: &mut dyn FnMut(SoundRequest));
}
