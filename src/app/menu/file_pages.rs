//! The pages that list mods and demos.

use super::level_pages::{game_name, numbered_title};
use super::{MenuAction, MenuRow, Page};
use crate::app::context::AppContext;
use crate::app::session::SessionRole;
use crate::content::Mod;
use crate::files::{self, Asset};
use crate::formats::demo::{self, Demo};
use crate::formats::text::printable;
use crate::game::{GAMES, GameInfo};
use crate::input::Mode;
use crate::view::MenuContent;
use std::path::{Path, PathBuf};

pub fn mod_names(folder: &Path) -> impl Iterator<Item = String> {
    files::list_folder(folder).into_iter().filter(|name| !files::is_litter(name) && Mod::is_at(&folder.join(name)))
}

/// A mod that cannot be opened is listed by its file's name, with the reason.
pub fn mod_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let folder = context.config.loader.home.mods_folder();
    // The player is told to put mods there, so it must exist. If it cannot be made, the list is empty.
    let _ = files::create_folder(&folder);
    content.note = language.format("menu-mods-help", &[("folder", &folder.display())]);
    let row = |name: String| {
        let path = folder.join(&name);
        let opened = Mod::open(&path);
        let mut row =
            MenuRow::new(printable(opened.as_ref().map_or(&name, |own| &own.title)), MenuAction::PlayPath(path));
        row.line.has_warning = opened.is_err();
        row.with_note(printable(&match opened {
            Ok(own) => {
                let levels = language.format("menu-mod-levels", &[("count", &own.levels.len())]);
                own.author.iter().cloned().chain([levels, name]).collect::<Vec<_>>().join(" - ")
            }
            Err(error) => format!("{error:#}"),
        }))
    };
    let mut rows: Vec<_> = mod_names(&folder).map(row).collect();
    rows.sort_by_cached_key(|row| row.line.label.to_lowercase());
    rows
}

/// A demo's file, with its header if that can be read.
struct ListedDemo {
    path: PathBuf,
    is_built_in: bool,
    header: Option<Demo>,
}

fn list_demos(context: &AppContext) -> Vec<ListedDemo> {
    let loader = context.config.loader;
    let header = |file: Asset| file.parse(demo::parse).ok().map(|demo| Demo { runs: Vec::new(), ..demo });
    let listed = loader.vfs.list("demos", &["demo"]).into_iter().map(|name| {
        let file = loader.vfs.read(&format!("demos/{name}"), &["demo"]).ok();
        ListedDemo { path: name.into(), is_built_in: true, header: file.and_then(header) }
    });
    let folder = loader.home.demos_folder();
    let own = files::list_folder(&folder).into_iter().rev().filter(|name| name.to_lowercase().ends_with(".demo"));
    let own = own.map(|name| folder.join(name));
    own.map(|path| ListedDemo { header: Asset::read(&path).ok().and_then(header), path, is_built_in: false })
        .chain(listed)
        .collect()
}

pub fn demo_group_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let folder = context.config.loader.home.demos_folder();
    content.note = language.format("menu-demos-help", &[("folder", &folder.display())]);
    let mut rows = Vec::new();
    if let Some(session) = context.session.as_ref().filter(|session| session.role == SessionRole::Player) {
        rows.push(match session.recorder {
            Some(_) => MenuRow::translated(language, "menu-stop-recording", MenuAction::StopRecording),
            None => MenuRow::translated(language, "menu-start-recording", MenuAction::StartRecording),
        });
    }
    rows.extend(GAMES.map(|info| MenuRow::new(game_name(info, language), Page::DemosOf(info.mode))));
    rows
}

/// The player's own demos come first, the newest at the top. One that names no game is listed under classic.
pub fn demo_rows(context: &AppContext, info: &GameInfo) -> Vec<MenuRow> {
    let language = context.language();
    let vfs = context.config.loader.vfs;
    let levels = (info.levels)(vfs.rules);
    let row = |ListedDemo { path, is_built_in, header }| {
        let header = header.unwrap_or_default();
        let name = header.level.filter(|_| header.mod_path.is_none()).unwrap_or_default();
        let index = levels.iter().position(|&level| level == name);
        let file_name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let label = index.map_or(file_name.clone(), |index| numbered_title(context, info, index).0);
        let mut row = MenuRow::new(label, MenuAction::PlayDemo(path));
        row.picture = index.map(|_| name);
        if !is_built_in {
            row.line.value = language.text("menu-demo-own").into();
            row.note = file_name;
        } else if info.mode == Mode::Timeline {
            row.note = language.text("menu-demo-spoils").into();
        }
        (header.mode.unwrap_or(GameInfo::DEFAULT.mode) == info.mode).then_some((is_built_in.then_some(index), row))
    };
    let mut rows: Vec<_> = list_demos(context).into_iter().filter_map(row).collect();
    rows.sort_by_key(|&(order, _)| order);
    rows.into_iter().map(|(_, row)| row).collect()
}
