//! The pages that list levels and demos.

use super::{MenuAction, MenuRow};
use crate::app::context::AppContext;
use crate::app::session::SessionRole;
use crate::content::LevelName;
use crate::files;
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
