//! Saving, loading and screenshots.

use super::{Role, Shell};
use crate::app::menu::Deed;
use crate::app::saves::{Save, Slot};
use crate::files;
use crate::input::{Mode, TICKS_PER_SECOND};
use crate::shooter::campaign::Progress;
use anyhow::{Context, Result};

/// Less play than this is not worth a save that was not asked for.
const WORTH_KEEPING: u64 = 10 * TICKS_PER_SECOND as u64;

impl Shell<'_, '_> {
    pub(super) fn is_dead(&self) -> bool {
        matches!(self.progress(), Some(Progress::Dead { .. }))
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        self.session.play.game.campaign().map(|game| game.state.progress)
    }

    pub(super) fn save(&mut self, slot: &Slot) -> Result<()> {
        self.session.draw_unshown(self.video, false)?;
        let screen = self.video.read_back();
        slot.write(self.host.workshop.home, &Save::of(&self.session.play, &self.host.workshop, &screen))?;
        self.saved_at = self.session.play.ticks();
        self.has_stood_still = true;
        Ok(())
    }

    pub(super) fn load(&mut self, slot: &Slot) -> Result<()> {
        let workshop = self.host.workshop;
        let path = slot.path(self.host.workshop.home);
        let save = slot.read(workshop.home)?;
        if self.is_playing() && self.recording.is_none() && save.is_in_the_level_of(&self.session.play) {
            save.restore(&mut self.session.play).with_context(|| path.display().to_string())?;
            self.session.play.level_digests.clear();
            self.session.skip();
            self.settle_in();
            return Ok(());
        }
        let play = save.resume(&workshop, Some(self.video)).with_context(|| path.display().to_string())?;
        self.change_game(play, Role::Player)
    }

    pub(super) fn quick_save(&mut self) {
        // It would take the place of the save that the player is about to need.
        if self.is_dead() {
            return;
        }
        match self.save(&Slot::quick(self.session.play.terms.mode)) {
            Ok(()) => self.announce(self.say(["Game saved", "Partida guardada"])),
            Err(error) => self.complain(&error),
        }
    }

    pub(super) fn quick_load(&mut self) -> Result<()> {
        if Slot::quick(self.session.play.terms.mode).path(self.host.workshop.home).exists() {
            return self.perform(Deed::Load(Slot::quick(self.session.play.terms.mode)));
        }
        self.announce(self.say(["There is no quick save yet", "Aún no hay guardado rápido"]));
        Ok(())
    }

    /// A script's run of a set length is no game to come back to.
    fn save_unasked(&mut self, slot: &Slot) {
        let is_alive = matches!(self.progress(), Some(Progress::Playing | Progress::Won { .. }))
            || self.session.play.game.timeline().is_some();
        if let Some(Err(error)) = (self.is_playing() && is_alive && self.last_tick.is_none()).then(|| self.save(slot)) {
            self.complain(&error);
        }
    }

    pub(super) fn save_at_start(&mut self) {
        let play = &self.session.play;
        let slot = Slot::start_of(&self.session.play.level);
        // One made on the way through the campaign holds weapons that a fresh start lacks.
        let has_a_better =
            || play.tallies.is_empty() && slot.read(self.host.workshop.home).is_ok_and(|save| save.ticks > 0);
        if play.game.ticks() == 0 && !(play.terms.mode == Mode::Campaign && has_a_better()) {
            self.save_unasked(&slot);
        }
    }

    pub(super) fn save_on_leaving(&mut self) {
        if self.session.play.ticks() > self.saved_at + WORTH_KEEPING {
            self.save_unasked(&Slot::parting(self.session.play.terms.mode));
        }
    }

    pub(super) fn take_screenshot(&mut self) {
        let written = self.session.draw_unshown(self.video, true).and_then(|()| {
            let path = files::dated_path(&self.host.workshop.home.screenshots(), "png")?;
            files::write_atomically(&path, &self.session.png(self.video)).map(|()| path)
        });
        match written {
            Ok(path) => self.announce(path.display().to_string()),
            Err(error) => self.complain(&error),
        }
        self.has_stood_still = true;
    }
}
