//! The pages that list levels, mods and demos.

use super::{MenuAction, MenuRow};
use crate::app::context::AppContext;
use crate::app::session::SessionRole;
use crate::content::{LevelName, Mod};
use crate::files;
use crate::formats::text::printable;
use crate::game::GAMES;
use crate::view::MenuContent;

pub fn level_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let vfs = context.config.loader.vfs;
    let folder = context.config.loader.home.levels_folder();
    content.note = language.format("menu-levels-help", &[("folder", &folder.display())]);
    let mut others = vfs.list_levels(&folder);
    let mut rows = Vec::new();
    for info in GAMES {
        let Some(label) = info.level_label else { continue };
        others.retain(|level| !info.has_level(level, vfs.rules));
        for (number, &name) in (1..).zip((info.levels)(vfs.rules)) {
            let action = MenuAction::Play(LevelName::Listed(name.into()), Some(info.mode));
            rows.push(MenuRow::new(label(vfs, language, number, name), action));
        }
    }
    rows.extend(others.into_iter().map(|level| MenuRow::new(level.short_name(), MenuAction::Play(level, None))));
    rows
}

/// A mod that cannot be opened is listed by its file's name, with the reason.
pub fn mod_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let folder = context.config.loader.home.mods_folder();
    // The player is told to put mods there, so it must exist. If it cannot be made, the list is empty.
    let _ = files::create_folder(&folder);
    content.note = language.format("menu-mods-help", &[("folder", &folder.display())]);
    let names = files::list_folder(&folder)
        .into_iter()
        .filter(|name| !files::is_litter(name) && Mod::is_at(&folder.join(name)));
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
    let mut rows: Vec<_> = names.map(row).collect();
    rows.sort_by_cached_key(|row| row.line.label.to_lowercase());
    rows
}

pub fn demo_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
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
    let listed = context.config.loader.vfs.list("demos", &["demo"]);
    rows.extend(listed.iter().map(|name| MenuRow::new(name, MenuAction::PlayDemo(name.into()))));
    let own = files::list_folder(&folder).into_iter().rev().filter(|name| name.to_lowercase().ends_with(".demo"));
    rows.extend(own.map(|name| MenuRow::new(&name, MenuAction::PlayDemo(folder.join(&name)))));
    rows
}
