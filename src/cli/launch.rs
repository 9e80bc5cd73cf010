//! `niebla` with no command: the launcher, and then the game that it chose.

use super::Context;
use super::context::run_live;
use crate::app::shell::{Opening, Role};
use crate::app::{Ingredients, Pilot, SoundPlan, launcher};
use crate::input::Mode;
use crate::platform::Presence;
use crate::settings::Settings;
use anyhow::Result;

pub fn run(context: &Context) -> Result<()> {
    let mut host = context.host();
    let before = context.preferences.now.clone();
    let first_display = if before.asks { before.display.in_a_window(launcher::SIZE) } else { before.display };
    let mut video = context.open_video(first_display.request(context.options.video(Presence::Window)))?;
    let mut unconfirmed = None;
    if before.asks {
        if !launcher::ask(&mut host.preferences.now, host.workshop, &mut video, &mut host.inbox)? {
            return if context.options.json { context.options.print(&serde_json::json!({})) } else { Ok(()) };
        }
        let chosen = &mut host.preferences.now.display;
        if let Err(error) = video.change_to(chosen.request(host.request)) {
            context.log.warn(format_args!("{error:#}"));
            chosen.bits = before.display.bits;
            chosen.renderer = before.display.renderer;
            video.change_to(chosen.request(host.request))?;
        }
        // The new display settings are saved only once the user has confirmed them.
        let chosen = *chosen;
        unconfirmed = (chosen != before.display).then_some(before.display);
        if let Err(error) = host.preferences.keep_changes_since(Settings { display: chosen, ..before }) {
            context.log.warn(format_args!("{error:#}"));
        }
    }
    let mode = host.preferences.now.game;
    let difficulty = host.preferences.now.difficulty;
    let ingredients = Ingredients::for_title(&host.workshop, mode, difficulty)?;
    let sounds = host
        .sound
        .clone()
        .map(|wishes| SoundPlan::read(&context.library, mode, ingredients.song(), wishes))
        .transpose()?;
    let role = if mode == Mode::Classic { Role::Player } else { Role::Title(Pilot::new(false)) };
    let opening =
        Opening { unconfirmed, ..Opening::new(ingredients.begin(&host.workshop, Some(&mut video))?, role, sounds) };
    let outcome = run_live(host, &mut video, opening)?;
    if context.options.json { context.options.print(&outcome) } else { Ok(()) }
}
