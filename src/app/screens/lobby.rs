//! The lobby: who has joined, what they say, and for the host a row that begins the game.

use super::network::NetworkScreen;
use super::title_backdrop::TitleBackdrop;
use crate::app::context::AppContext;
use crate::app::menu::{Menu, MenuKey, MenuResponse, Page, TogetherPage};
use crate::app::menu_actions;
use crate::app::screen::{Screen, Transition};
use crate::app::session::{self, SessionPlan, SessionRole};
use crate::app::together::{self, NetworkPlan, TogetherAction};
use crate::device::Size;
use crate::game::PendingGame;
use crate::net::Lobby;
use crate::platform::Event;
use crate::replay::DemoRecorder;
use anyhow::Result;

pub struct LobbyScreen {
    pub menu: Menu,
    plan: NetworkPlan,
    backdrop: TitleBackdrop,
    /// The names that the menu shows.
    names: Vec<String>,
}

impl LobbyScreen {
    pub fn open(context: &mut AppContext, lobby: Lobby, plan: NetworkPlan) {
        context.together.lobby = Some(lobby);
        context.together.chat = Default::default();
        context.push_screen(Self {
            menu: Menu::new(Page::Together(TogetherPage::Lobby)),
            plan,
            backdrop: TitleBackdrop::default(),
            names: Vec::new(),
        });
    }

    fn handle_menu_response(&mut self, context: &mut AppContext, response: Option<MenuResponse>) -> Result<()> {
        match response {
            Some(MenuResponse::Run(action)) => menu_actions::run(context, action)?,
            Some(MenuResponse::Close) => menu_actions::run(context, TogetherAction::LeaveLobby.into())?,
            Some(_) => self.menu.sync_to_selection(context),
            None => {}
        }
        Ok(())
    }

    fn begin(&self, context: &mut AppContext, lobby: Lobby, game: PendingGame) -> Result<()> {
        let recorder = self.plan.demo_path.as_ref().map(|path| DemoRecorder::start(path, &game.level)).transpose()?;
        let role = if self.plan.is_autoplay { SessionRole::Command } else { SessionRole::Together };
        let plan = SessionPlan::new(role, NetworkScreen::new(self.plan.clone()));
        session::start_game(context, game, SessionPlan { recorder, network: Some(lobby.into_game()), ..plan })
    }
}

impl Screen for LobbyScreen {
    fn refresh(&mut self, context: &mut AppContext) {
        self.menu.rebuild(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let response = self.menu.handle_mouse(context, event);
        self.handle_menu_response(context, response)
    }

    fn handle_menu_key(&mut self, context: &mut AppContext, key: MenuKey) -> Result<()> {
        let response = self.menu.handle_key(key);
        self.handle_menu_response(context, response)
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        let Some(mut lobby) = context.together.lobby.take() else {
            // The game was begun, and its loading was given up.
            context.transitions.push(Transition::Pop);
            return Ok(());
        };
        let outcome = match lobby.poll(&context.config.loader) {
            Ok(None) => {
                let (notices, names) = (lobby.take_notices(), lobby.names());
                together::show_notices(context, &notices);
                context.together.lobby = Some(lobby);
                if std::mem::replace(&mut self.names, names) != self.names || !notices.is_empty() {
                    self.menu.rebuild(context);
                }
                return Ok(());
            }
            Ok(Some(game)) => {
                context.transitions.extend([Transition::CloseOverlays, Transition::Pop]);
                self.begin(context, lobby, game)
            }
            Err(error) => {
                context.transitions.extend([Transition::CloseOverlays, Transition::Pop]);
                Err(error)
            }
        };
        context.show_error_or_propagate(outcome)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        self.backdrop.load(context).map(drop)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        self.backdrop.draw_with_menu(&mut self.menu, &mut context.renderer, size);
    }
}
