//! Saving and loading the current game: from the menu, by the quick keys, and automatically.

use super::context::AppContext;
use super::session::{self, SessionPlan};
use crate::game::{GameStatus, Playthrough};
use crate::input::TICKS_PER_SECOND;
use crate::persist::{SaveGame, SaveSlot, THUMBNAIL_SIZE, thumbnail_of};
use anyhow::{Context, Result};
use image::RgbImage;

/// Less play than this is not worth a save that was not asked for.
const MIN_AUTOSAVE_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

pub struct Autosave {
    /// The tick at which the game was last saved or loaded.
    saved_at_tick: u64,
    /// The last save's thumbnail, which stands in when the device can draw no other.
    thumbnail: RgbImage,
    /// False for a guest, whose own co-op saves must not give way to the host's game.
    is_on: bool,
}

impl Autosave {
    pub fn new(play: &Playthrough, is_on: bool) -> Self {
        Self { saved_at_tick: play.ticks(), thumbnail: RgbImage::new(THUMBNAIL_SIZE[0], THUMBNAIL_SIZE[1]), is_on }
    }
}

fn draw_thumbnail(context: &mut AppContext) -> Result<RgbImage> {
    session::load_game_resources(context)?;
    let session = context.session.as_mut().context("there is no game")?;
    context.renderer.draw_for_capture(&mut session.play, &mut context.video, false)?;
    Ok(thumbnail_of(&context.video.read_back()?))
}

pub fn save(context: &mut AppContext, slot: &SaveSlot) -> Result<()> {
    if let Some(Ok(thumbnail)) = context.can_draw.then(|| draw_thumbnail(context)) {
        context.session().autosave.thumbnail = thumbnail;
    }
    context.needs_clock_reset = true;
    let loader = context.config.loader;
    let session = context.session();
    slot.write(loader.home, &SaveGame::capture(&session.play, &loader, &session.autosave.thumbnail))?;
    session.autosave.saved_at_tick = session.play.ticks();
    session.run.note_save(&session.play);
    Ok(())
}

pub fn load(context: &mut AppContext, slot: &SaveSlot) -> Result<()> {
    let loader = context.config.loader;
    let path = slot.path(loader.home);
    let save = slot.read(loader.home)?;
    let session = context.session();
    let plan = SessionPlan::for_people(save.config);
    let is_in_place = session.has_saves() && session.recorder.is_none() && session.network.is_none();
    if !(is_in_place && save.matches_level(&session.play, loader.home)) {
        return session::start_game(context, save.open(&path, &loader)?, plan);
    }
    save.restore(&mut session.play).with_context(|| path.display().to_string())?;
    session.play.level_hashes.clear();
    session.run.follow_load(&session.play);
    session.play.game.reset_view();
    session.autosave.saved_at_tick = session.play.ticks();
    session::show_game_screen(context, plan.screen);
    Ok(())
}

pub fn quick_save(context: &mut AppContext) {
    let home = context.config.loader.home;
    let play = &context.session().play;
    // A save of a dead player would take the place of the one that they are about to need.
    if matches!(play.game.status(), GameStatus::Dead { .. }) || play.config.is_in_arena() {
        return;
    }
    let slot = SaveSlot::quick(play, home);
    match save(context, &slot) {
        Ok(()) => context.show_toast(context.text("toast-saved")),
        Err(error) => context.report_error(&error),
    }
}

pub fn quick_load(context: &mut AppContext) -> Result<()> {
    let home = context.config.loader.home;
    let Some(slot) = SaveSlot::find_quick(&context.session().play, home) else {
        context.show_toast(context.text("toast-no-quick-save"));
        return Ok(());
    };
    let loaded = load(context, &slot);
    context.show_error_or_propagate(loaded)
}

/// The game, if it is one to come back to. A script's run of a set length is not.
fn game_to_autosave<'a>(context: &'a AppContext) -> Option<&'a Playthrough> {
    let session = context.session.as_ref().filter(|session| session.has_saves() && session.autosave.is_on)?;
    let is_lost_or_over = matches!(session.play.game.status(), GameStatus::Dead { .. } | GameStatus::Ending);
    (!is_lost_or_over && context.quit_at_tick.is_none()).then_some(&session.play)
}

fn autosave(context: &mut AppContext, slot: &SaveSlot) {
    if let Err(error) = save(context, slot) {
        context.report_error(&error);
    }
}

pub fn autosave_at_level_start(context: &mut AppContext) {
    let home = context.config.loader.home;
    let is_due = |play: &&Playthrough| play.info().has_level_start_saves && play.game.ticks() == 0;
    let Some(play) = game_to_autosave(context).filter(is_due) else { return };
    let slot = SaveSlot::level_start(play, home);
    // A save that was made on the way through the game holds progress that a fresh start lacks.
    let has_better_save = play.past_stats.is_empty() && slot.read(home).is_ok_and(|save| save.ticks > 0);
    if !has_better_save {
        autosave(context, &slot);
    }
}

/// Saves the finished level, in case the next one fails to load.
pub fn autosave_at_intermission(context: &mut AppContext) {
    if let Some(play) = game_to_autosave(context).filter(|play| play.game.status() == GameStatus::Intermission) {
        let slot = SaveSlot::on_leaving(play, context.config.loader.home);
        autosave(context, &slot);
    }
}

pub fn autosave_on_leaving(context: &mut AppContext) {
    let Some(play) = game_to_autosave(context) else { return };
    let slot = SaveSlot::on_leaving(play, context.config.loader.home);
    if play.ticks() > context.session().autosave.saved_at_tick + MIN_AUTOSAVE_TICKS {
        autosave(context, &slot);
    }
}
