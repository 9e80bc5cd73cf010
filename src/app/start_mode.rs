//! What the program can start with.

use super::context::AppContext;
use super::menu_actions;
use super::screens::{AutoplayScreen, DemoScreen, LauncherScreen, PlayingScreen, TestSquaresScreen, ViewerScreen};
use super::session::{self, SessionPlan, SessionRole};
use crate::files::PendingFile;
use crate::game::{BotOptions, PendingGame};
use crate::replay::{DemoFile, DemoRecorder};
use anyhow::Result;

pub enum StartMode {
    Launcher,
    /// The title screen of the game that the settings name.
    Title,
    Play {
        game: PendingGame,
        recorder: Option<DemoRecorder>,
        has_opening: bool,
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
    ModelViewer(Box<ViewerScreen>),
    TestSquares,
}

impl StartMode {
    pub(super) fn begin(self, context: &mut AppContext) -> Result<()> {
        match self {
            Self::Launcher => context.push_screen(LauncherScreen::new(context.settings().clone())),
            Self::Title => menu_actions::start_chosen_game(context)?,
            Self::Play { game, recorder, has_opening } => {
                let plan = SessionPlan {
                    recorder,
                    has_opening,
                    ..SessionPlan::new(SessionRole::Player, PlayingScreen::default())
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
            Self::ModelViewer(viewer) => context.push_screen(*viewer),
            Self::TestSquares => context.push_screen(TestSquaresScreen::default()),
        }
        Ok(())
    }
}
