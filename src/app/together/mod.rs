//! Games of several: what the menus have chosen for one, and how it is begun.

mod chat;
mod local_controls;

pub use chat::describe_notice;

use super::context::AppContext;
use super::menu::{MenuAction, Page, TogetherPage};
use super::screen::Transition;
use super::screens::{LobbyScreen, TextEntryScreen, TextField};
use super::session::{self, SessionPlan};
use super::{menu_actions, save_load};
use crate::content::LevelName;
use crate::files;
use crate::game::{GameRequest, LevelFile, PendingGame};
use crate::i18n::Language;
use crate::input::{GameType, MatchConfig};
use crate::net::{self, FoundGame, GameEnd, HostOptions, Identity, Lobby, Notice};
use crate::persist::SaveSlot;
use crate::replay::DemoRecorder;
use anyhow::Result;
use chat::ChatLog;
use local_controls::LocalControls;
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(Default)]
pub struct Together {
    /// The level that has been chosen, and the game that it was chosen for.
    level: Option<(LevelName, GameType)>,
    /// It lasts only as long as the program, and is never saved.
    pub password: String,
    pub found_games: Vec<FoundGame>,
    pub lobby: Option<Lobby>,
    pub chat: ChatLog,
    pub controls: LocalControls,
}

/// How a network's game is to be played on this machine.
#[derive(Clone, Default)]
pub struct NetworkPlan {
    pub demo_path: Option<PathBuf>,
    pub is_autoplay: bool,
    /// The command line has asked for the game, so the program ends with it.
    pub ends_program: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TogetherAction {
    ChooseLevel(LevelName),
    Type(TextField),
    PlayHere,
    Host,
    ResumeHere(SaveSlot),
    HostSave(SaveSlot),
    Join(SocketAddr),
    JoinTyped,
    Begin,
    LeaveLobby,
}

/// The level that has been chosen for this kind of game, or else its first.
pub fn chosen_level(context: &AppContext) -> LevelName {
    let game = context.settings().together.game;
    let chosen = context.together.level.as_ref().filter(|(_, own)| own.is_in_arena() == game.is_in_arena());
    chosen.map_or_else(|| game.first_level(), |(level, _)| level.clone())
}

pub fn run(context: &mut AppContext, action: TogetherAction) -> Result<()> {
    let loader = context.config.loader;
    let settings = &context.settings().together;
    match action {
        TogetherAction::ChooseLevel(level) => {
            context.together.level = Some((level, settings.game));
            context.transitions.push(Transition::Pop);
        }
        TogetherAction::Type(field) => TextEntryScreen::open(context, field),
        TogetherAction::PlayHere => {
            let game = open_game(context, settings.config(settings.people.value as u8))?;
            let recorder = demo_path(context)?.map(|path| DemoRecorder::start(&path, &game.level)).transpose()?;
            let plan = SessionPlan { recorder, ..SessionPlan::for_people(game.config) };
            session::start_game(context, game, plan)?;
        }
        TogetherAction::Host => {
            let game = open_game(context, settings.config(2))?;
            host(context, &game, Vec::new())?;
        }
        TogetherAction::ResumeHere(slot) => save_load::load(context, &slot)?,
        TogetherAction::HostSave(slot) => {
            let save = slot.read(loader.home)?;
            let state = save.state().into();
            host(context, &save.open(&slot.path(loader.home), &loader)?, state)?;
        }
        TogetherAction::Join(address) => join(context, address)?,
        TogetherAction::JoinTyped => join(context, net::resolve(&settings.address)?)?,
        TogetherAction::Begin => {
            if let Some(lobby) = &context.together.lobby {
                lobby.start();
            }
        }
        TogetherAction::LeaveLobby => {
            context.together.lobby = None;
            context.is_quitting |= context.session.is_none();
            context.transitions.push(Transition::Pop);
        }
    }
    Ok(())
}

fn open_game(context: &AppContext, config: MatchConfig) -> Result<PendingGame> {
    let loader = &context.config.loader;
    let request =
        GameRequest::for_match(chosen_level(context), config, loader.vfs.rules, context.settings().difficulty);
    PendingGame::open(loader, &request, LevelFile::Named)
}

fn demo_path(context: &AppContext) -> Result<Option<PathBuf>> {
    let folder = context.config.loader.home.demos_folder();
    context.settings().together.records.then(|| files::dated_path(&folder, "demo")).transpose()
}

fn identity(context: &AppContext) -> Identity {
    let name = context.settings().together.shown_name(context.language()).into();
    Identity { name, password: context.together.password.clone(), is_unpaced: false }
}

fn host(context: &mut AppContext, game: &PendingGame, saved_state: Vec<u8>) -> Result<()> {
    let address = net::resolve(&context.settings().together.listen)?;
    let room = game.config.multiplayer.map_or(1, MatchConfig::room);
    let options = (HostOptions { room, starts_when_full: false, saved_state }, GameEnd::default());
    let lobby = Lobby::host(game, address, options, &identity(context), &context.config.loader)?;
    enter_lobby(context, lobby)
}

fn join(context: &mut AppContext, address: SocketAddr) -> Result<()> {
    enter_lobby(context, Lobby::join(address, identity(context), None)?)
}

fn enter_lobby(context: &mut AppContext, lobby: Lobby) -> Result<()> {
    let plan = NetworkPlan { demo_path: demo_path(context)?, ..NetworkPlan::default() };
    LobbyScreen::open(context, lobby, plan);
    Ok(())
}

pub fn show_notices(context: &mut AppContext, notices: &[Notice]) {
    notices.iter().for_each(|notice| context.config.loader.log.line(describe_notice(notice, Language::ENGLISH)));
    context.together.chat.add(notices, context.language(), context.now);
}

/// Sends a line of chat to those in the lobby or the game.
pub fn say(context: &AppContext, text: &str) {
    if let Some(lobby) = &context.together.lobby {
        lobby.say(text);
    }
    if let Some(network) = context.network() {
        network.say(text);
    }
}

/// Leaves a network's game that cannot go on, and says why over the title screen.
pub fn show_ending(context: &mut AppContext, reason: String) -> Result<()> {
    let demo = context.session().recorder.as_ref().map(|recorder| recorder.path().display().to_string());
    let kept = demo.map(|file| context.language().format("toast-recording-ended", &[("file", &file)]));
    menu_actions::run(context, MenuAction::ToTitle)?;
    context.toast.clear();
    context.open_menu(Page::Together(TogetherPage::Ended(
        [reason].into_iter().chain(kept).collect::<Vec<_>>().join("\n"),
    )));
    Ok(())
}
