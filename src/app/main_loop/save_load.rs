//! Saving, loading and screenshots.

use super::{App, InputSource};
use crate::app::menu::MenuAction;
use crate::app::saves::{SaveGame, SaveSlot};
use crate::files;
use crate::input::{Mode, TICKS_PER_SECOND};
use crate::rules::campaign::LevelStatus;
use anyhow::{Context, Result};

/// Less play than this is not worth a save that was not asked for.
const MIN_AUTOSAVE_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

impl App<'_, '_> {
    pub(super) fn is_dead(&self) -> bool {
        matches!(self.campaign_progress(), Some(LevelStatus::Dead { .. }))
    }

    pub(super) fn campaign_progress(&self) -> Option<LevelStatus> {
        self.session.play.game.campaign().map(|game| game.state.status)
    }

    pub(super) fn save(&mut self, slot: &SaveSlot) -> Result<()> {
        self.session.draw_for_capture(self.video, false)?;
        let screen = self.video.read_back()?;
        slot.write(self.context.loader.home, &SaveGame::capture(&self.session.play, &self.context.loader, &screen))?;
        self.last_save_tick = self.session.play.ticks();
        self.needs_clock_reset = true;
        Ok(())
    }

    pub(super) fn load(&mut self, slot: &SaveSlot) -> Result<()> {
        let loader = self.context.loader;
        let path = slot.path(self.context.loader.home);
        let save = slot.read(loader.home)?;
        if self.is_playing() && self.recorder.is_none() && save.matches_level(&self.session.play) {
            save.restore(&mut self.session.play).with_context(|| path.display().to_string())?;
            self.session.play.level_hashes.clear();
            self.session.on_time_jump();
            self.on_game_start();
            return Ok(());
        }
        let play = save.resume(&loader, Some(self.video)).with_context(|| path.display().to_string())?;
        self.change_game(play, InputSource::Player)
    }

    pub(super) fn quick_save(&mut self) {
        // It would take the place of the save that the player is about to need.
        if self.is_dead() {
            return;
        }
        match self.save(&SaveSlot::quick(self.session.play.config.mode)) {
            Ok(()) => self.show_toast(self.translate(["Game saved", "Partida guardada"])),
            Err(error) => self.report_error(&error),
        }
    }

    pub(super) fn quick_load(&mut self) -> Result<()> {
        if SaveSlot::quick(self.session.play.config.mode).path(self.context.loader.home).exists() {
            return self.run_action(MenuAction::Load(SaveSlot::quick(self.session.play.config.mode)));
        }
        self.show_toast(self.translate(["There is no quick save yet", "Aún no hay guardado rápido"]));
        Ok(())
    }

    /// A script's run of a set length is no game to come back to.
    fn autosave(&mut self, slot: &SaveSlot) {
        let is_alive = matches!(self.campaign_progress(), Some(LevelStatus::Playing | LevelStatus::Won { .. }))
            || self.session.play.game.timeline().is_some();
        if let Some(Err(error)) = (self.is_playing() && is_alive && self.last_tick.is_none()).then(|| self.save(slot)) {
            self.report_error(&error);
        }
    }

    pub(super) fn autosave_level_start(&mut self) {
        let play = &self.session.play;
        let slot = SaveSlot::level_start_autosave(&self.session.play.level);
        // One made on the way through the campaign holds weapons that a fresh start lacks.
        let has_better_save =
            || play.past_stats.is_empty() && slot.read(self.context.loader.home).is_ok_and(|save| save.ticks > 0);
        if play.game.ticks() == 0 && !(play.config.mode == Mode::Campaign && has_better_save()) {
            self.autosave(&slot);
        }
    }

    pub(super) fn autosave_on_exit(&mut self) {
        if self.session.play.ticks() > self.last_save_tick + MIN_AUTOSAVE_TICKS {
            self.autosave(&SaveSlot::exit_autosave(self.session.play.config.mode));
        }
    }

    pub(super) fn take_screenshot(&mut self) {
        let written = self.session.draw_for_capture(self.video, true).and_then(|()| {
            let path = files::dated_path(&self.context.loader.home.screenshots_folder(), "png")?;
            files::write_atomically(&path, &self.session.screenshot_png(self.video)).map(|()| path)
        });
        match written {
            Ok(path) => self.show_toast(path.display().to_string()),
            Err(error) => self.report_error(&error),
        }
        self.needs_clock_reset = true;
    }
}
