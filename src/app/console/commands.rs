//! Carries out the console's commands.

use super::completion::names;
use crate::app::context::AppContext;
use crate::app::menu::MenuAction;
use crate::app::menu_actions;
use crate::app::session::SessionRole;
use crate::content::LevelName;
use crate::formats::map::to_quake;
use crate::geometry::{Camera, MAX_COORDINATE, to_f64};
use crate::input::{Cheat, DebugView, Gift};
use crate::named::{Named, named};
use crate::settings::SettingKey;
use crate::view::LineKind;
use anyhow::Result;
use cgmath::vec3;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Noclip,
    God,
    Give,
    Kill,
    Map,
    Restart,
    Reload,
    Watch,
    Position,
    Teleport,
    View,
    Set,
    Clear,
    Help,
    Quit,
}

named!(Command {
    Noclip => "noclip",
    God => "god",
    Give => "give",
    Kill => "kill",
    Map => "map",
    Restart => "restart",
    Reload => "reload",
    Watch => "watch",
    Position => "position",
    Teleport => "teleport",
    View => "view",
    Set => "set",
    Clear => "clear",
    Help => "help",
    Quit => "quit",
});

/// What a command says, or why it has refused.
type Answer = Result<String, String>;

/// Fails only if the device does.
pub fn run(context: &mut AppContext, line: &str) -> Result<()> {
    let (word, argument) = split_word(line);
    let mut action = None;
    let answer = match Command::from_name(word) {
        _ if word.is_empty() => return Ok(()),
        Some(command) => answer(context, command, argument, &mut action),
        None => set(context, line, &mut action),
    };
    match answer {
        Ok(text) => context.console.print(LineKind::Answer, &text),
        Err(text) => context.console.print(LineKind::Warning, &text),
    }
    action.map_or(Ok(()), |action| menu_actions::run(context, action))
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once([' ', '=']).unwrap_or((text, ""));
    (word, rest.trim_start_matches([' ', '=']))
}

/// A command that a menu also has leaves its work in `action`.
fn answer(context: &mut AppContext, command: Command, argument: &str, action: &mut Option<MenuAction>) -> Answer {
    let language = context.language();
    let usage = |command: Command| language.text(&format!("console-help-{}", command.name())).to_owned();
    let one_of = |names: Vec<String>| format!("{}\n{}", usage(command), names.join("   "));
    let switched = |what: &str, is_on| {
        language.format(if is_on { "toast-switched-on" } else { "toast-switched-off" }, &[("what", &what)])
    };
    let cheats = context.session().play.game.cheats();
    let mut run = |wanted| {
        *action = Some(wanted);
        Ok(String::new())
    };
    match command {
        Command::Noclip => cheat(context, Cheat::Noclip).map(|_| switched("noclip", !cheats.has_noclip)),
        Command::God => cheat(context, Cheat::God).map(|_| switched("god", !cheats.is_invulnerable)),
        Command::Kill => cheat(context, Cheat::Kill),
        Command::Give => cheat(context, Cheat::Give(Gift::from_name(argument).ok_or_else(|| one_of(names::<Gift>()))?)),
        Command::Teleport => {
            let camera = parse_camera(argument, context.session().play.game.camera());
            cheat(context, Cheat::Teleport(camera.ok_or_else(|| usage(command))?))
        }
        Command::Position => {
            let Camera { eye, yaw, pitch } = context.session().play.game.camera();
            let editor = to_quake(to_f64(eye));
            let editor = format!("{:.0} {:.0} {:.0}", editor.x, editor.y, editor.z);
            let own = format!("{:.2},{:.2},{:.2} {yaw:.2} {pitch:.2}", eye.x, eye.y, eye.z);
            Ok(language.format("console-position", &[("position", &own), ("editor", &editor)]))
        }
        Command::View => {
            let view = DebugView::from_name(argument).ok_or_else(|| one_of(names::<DebugView>()))?;
            let is_on = context.config.base_options.debug_views.toggle(view);
            context.apply_settings();
            Ok(switched(view.name(), is_on))
        }
        Command::Map if argument.is_empty() => Err(one_of(level_names(context))),
        Command::Map => run(MenuAction::Play(
            find_level(context, argument.trim_matches('"')).map_err(|error| format!("{error:#}"))?,
            None,
        )),
        Command::Restart => run(MenuAction::RestartLevel),
        Command::Reload => run(MenuAction::ReloadLevel),
        Command::Watch => run(MenuAction::ToggleWatch).map(|_| switched("watch", !context.watch.is_on)),
        Command::Quit => run(MenuAction::Quit),
        Command::Set if argument.is_empty() => Err(usage(command)),
        Command::Set => set(context, argument, action),
        Command::Help => Ok(Command::from_name(argument).map_or_else(|| one_of(names::<Command>()), usage)),
        Command::Clear => {
            context.console.clear();
            Ok(String::new())
        }
    }
}

fn cheat(context: &mut AppContext, cheat: Cheat) -> Answer {
    let session = context.session();
    if session.role != SessionRole::Player || !session.play.config.takes_cheat(cheat) {
        return Err(context.text("console-no-cheat").into());
    }
    session.pending_cheats.push(cheat);
    Ok(String::new())
}

/// Reads a position, and perhaps a yaw and a pitch, as `position` prints them.
fn parse_camera(text: &str, now: Camera) -> Option<Camera> {
    let number = |word: &str| word.parse().ok().filter(|number: &f32| number.abs() <= MAX_COORDINATE as f32);
    let numbers: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).map(number).collect::<Option<_>>()?;
    let [x, y, z, ref angles @ ..] = numbers[..] else { return None };
    let angle = |index: usize, usual| angles.get(index).copied().unwrap_or(usual);
    (angles.len() <= 2).then(|| Camera { eye: vec3(x, y, z), yaw: angle(0, now.yaw), pitch: angle(1, now.pitch) })
}

/// The levels beside the current one, and the listed ones.
pub fn level_names(context: &mut AppContext) -> Vec<String> {
    let mut names = context.session().play.level.neighbours();
    names.extend(context.config.loader.vfs.level_names());
    names.sort_by(Ord::cmp);
    names.dedup();
    names
}

fn find_level(context: &mut AppContext, name: &str) -> Result<LevelName> {
    let vfs = context.config.loader.vfs;
    let level = match vfs.next_level(&context.session().play.level, name) {
        Some(level) => level,
        None => vfs.level_from_argument(Path::new(name))?,
    };
    vfs.level_file(&level).map(|_| level)
}

/// Shows a setting, or changes it. Its table may be left out where its key is the only one of that name.
fn set(context: &mut AppContext, text: &str, action: &mut Option<MenuAction>) -> Answer {
    let language = context.language();
    let (name, written) = split_word(text);
    let full_name = |(table, key): SettingKey| format!("{table}.{key}");
    let mut keys = context.settings_file.current.keys();
    keys.retain(|&key| name.eq_ignore_ascii_case(key.1) || name.eq_ignore_ascii_case(&full_name(key)));
    let key = match keys[..] {
        [key] => key,
        [] => return Err(language.format("console-unknown", &[("word", &name)])),
        _ => return Err(keys.into_iter().map(full_name).collect::<Vec<_>>().join("   ")),
    };
    let mut changed = context.settings().clone();
    if !written.is_empty() {
        let value = written.parse().unwrap_or_else(|_| toml_edit::Value::from(written));
        let set = changed.entry(key).value.set_from_toml(&value);
        set.map_err(|wanted| {
            language.format("console-bad-value", &[("setting", &full_name(key)), ("wanted", &wanted)])
        })?;
    }
    let answer = format!("{} = {}", full_name(key), changed.entry(key).value.to_toml());
    if changed.display != context.settings().display {
        context.settings_file.current.display = changed.display;
        *action = Some(MenuAction::ApplyDisplay);
    } else if changed != *context.settings() {
        context.change_settings(|settings| *settings = changed);
    }
    Ok(answer)
}
