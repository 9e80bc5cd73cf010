//! What the program can start with.

use super::context::AppContext;
use super::menu_actions;
use super::screens::{
    AutoplayScreen, DemoScreen, LauncherScreen, LobbyScreen, PlayingScreen, TestSquaresScreen, ViewerScreen,
};
use super::session::{self, SessionPlan, SessionRole};
use super::together::NetworkPlan;
use crate::files::PendingFile;
use crate::game::{BotOptions, PendingGame};
use crate::geometry::{Camera, Vec3};
use crate::input::{Cheat, Mode};
use crate::net::Lobby;
use crate::replay::{DemoFile, DemoRecorder};
use anyhow::Result;

/// How a level maker wants a game to start.
#[derive(Clone, Copy, Default)]
pub struct MakerOptions {
    /// The level is taken up again whenever it is saved.
    pub watches: bool,
    pub eye: Option<Vec3>,
    pub yaw: Option<f32>,
    pub has_noclip: bool,
}

impl MakerOptions {
    pub fn has_cheats(self) -> bool {
        self.eye.is_some() || self.yaw.is_some() || self.has_noclip
    }

    /// The cheats that give this start to a player who is at `camera`.
    pub(super) fn cheats(self, camera: Camera) -> impl Iterator<Item = Cheat> {
        let wanted = Camera { eye: self.eye.unwrap_or(camera.eye), yaw: self.yaw.unwrap_or(camera.yaw), ..camera };
        self.has_noclip
            .then_some(Cheat::Noclip)
            .into_iter()
            .chain((wanted != camera).then_some(Cheat::Teleport(wanted)))
    }
}

pub enum StartMode {
    /// The launcher selects the campaign on a first start, unless the command line has named a game.
    Launcher {
        keeps_mode: bool,
    },
    /// The title screen of the game that the settings name.
    Title,
    Play {
        game: PendingGame,
        recorder: Option<DemoRecorder>,
        has_opening: bool,
        maker: MakerOptions,
    },
    Autoplay {
        game: PendingGame,
        recorder: Option<DemoRecorder>,
        bot: BotOptions,
    },
    Demo {
        file: Box<DemoFile>,
        trace_file: Option<PendingFile>,
    },
    /// A game that has been hosted or joined. The program ends with it.
    Lobby(Box<Lobby>, NetworkPlan),
    ModelViewer(Box<ViewerScreen>),
    TestSquares,
}

impl StartMode {
    pub(super) fn begin(self, context: &mut AppContext) -> Result<()> {
        match self {
            Self::Launcher { keeps_mode } => {
                context.push_screen(LauncherScreen::new(context.settings().clone()));
                if !keeps_mode && !context.settings_file.exists() {
                    context.settings_file.current.mode = Mode::Campaign;
                }
            }
            Self::Title => menu_actions::start_chosen_game(context)?,
            Self::Play { game, recorder, has_opening, maker } => {
                context.watch.is_on = maker.watches;
                let plan = match game.config.multiplayer {
                    Some(_) => SessionPlan { recorder, ..SessionPlan::for_people(game.config) },
                    None => SessionPlan {
                        recorder,
                        has_opening,
                        ..SessionPlan::new(SessionRole::Player, PlayingScreen::new(maker))
                    },
                };
                session::start_game(context, game, plan)?;
            }
            Self::Autoplay { game, recorder, bot } => {
                let plan = SessionPlan { recorder, ..SessionPlan::new(SessionRole::Command, AutoplayScreen { bot }) };
                session::start_game(context, game, plan)?;
            }
            Self::Demo { file, trace_file } => {
                let plan =
                    SessionPlan { trace_file, ..SessionPlan::new(SessionRole::Command, DemoScreen::new(file.demo)) };
                session::start_game(context, file.game, plan)?;
            }
            Self::Lobby(lobby, plan) => LobbyScreen::open(context, *lobby, plan),
            Self::ModelViewer(viewer) => context.push_screen(*viewer),
            Self::TestSquares => context.push_screen(TestSquaresScreen::default()),
        }
        Ok(())
    }
}
