//! What the menus can ask for, and the change from one game to another.

use super::events::DEMO_BAR_TIME;
use super::{Page, Role, Shell};
use crate::app::menu::Deed;
use crate::app::projector::Projector;
use crate::app::{Ingredients, Pilot, Playthrough, Recording, Script, Session, SoundPlan, Trace};
use crate::content::LevelName;
use crate::files;
use crate::input::{Actions, Mode};
use crate::settings::Bindings;
use anyhow::Result;
use std::time::Instant;

impl Shell<'_, '_> {
    /// An error is the device's. Any other is shown, and the game in hand goes on.
    pub(super) fn perform(&mut self, deed: Deed) -> Result<()> {
        let workshop = self.host.workshop;
        let difficulty = self.host.preferences.now.difficulty;
        let outcome = match deed {
            Deed::Play(level, mode) => self.play_level(level, mode).map(|()| self.save_at_start()),
            Deed::Restart => self.play_level(self.session.play.level.clone(), None),
            Deed::Reset => {
                self.menu.close_all();
                self.controls.tap(Actions::RESET);
                Ok(())
            }
            Deed::Load(slot) => self.load(&slot),
            Deed::Save(slot) => self.save(&slot).map(|()| {
                self.menu.close_all();
                self.announce(self.say(["Game saved", "Partida guardada"]));
            }),
            Deed::Watch(path) => {
                Script::read(&workshop, &path, None, Default::default()).and_then(|(script, ingredients)| {
                    let play = script.begin(ingredients, &workshop, Some(self.video))?;
                    self.demo_bar_until = Instant::now() + DEMO_BAR_TIME;
                    self.change_game(play, Role::Demo(Projector::new(script.demo)))
                })
            }
            Deed::Record if self.recording.is_some() => self.finish_recording(),
            Deed::Record => self.start_recording(),
            Deed::ToTitle => {
                let is_timeline = self.session.play.terms.mode == Mode::Timeline;
                Ingredients::for_title(&workshop, if is_timeline { Mode::Timeline } else { Mode::Campaign }, difficulty)
                    .and_then(|ingredients| ingredients.begin(&workshop, Some(self.video)))
                    .and_then(|play| self.change_game(play, Role::Title(Pilot::new(false))))
            }
            Deed::ApplyDisplay => self.apply_display(),
            Deed::KeepDisplay => self.keep_display(),
            Deed::UndoDisplay => self.undo_display(),
            Deed::SpeedUp => self.speed_up(),
            Deed::ResetKeys => {
                self.change_settings(|settings| settings.bindings = Bindings::default());
                Ok(())
            }
            Deed::Quit | Deed::Launch => {
                self.is_leaving = true;
                Ok(())
            }
        };
        self.has_stood_still = true;
        outcome.or_else(|error| self.recover_from(&error))
    }

    /// What failed may have used the device for a compiler's progress.
    pub(super) fn recover_from(&mut self, error: &anyhow::Error) -> Result<()> {
        self.host.workshop.log.warn(format_args!("{error:#}"));
        anyhow::ensure!(self.video.is_open(), "{error:#}");
        self.session.reload(self.video)?;
        self.open_menu(Page::Message(format!("{error:#}")));
        Ok(())
    }

    fn play_level(&mut self, level: LevelName, mode: Option<Mode>) -> Result<()> {
        let workshop = self.host.workshop;
        let play = Ingredients::read(&workshop, level, mode, self.host.preferences.now.difficulty)?
            .begin(&workshop, Some(self.video))?;
        self.change_game(play, Role::Player)
    }

    pub(super) fn change_game(&mut self, play: Playthrough, role: Role) -> Result<()> {
        let workshop = self.host.workshop;
        let sounds = self
            .host
            .sound
            .clone()
            .map(|wishes| SoundPlan::read(workshop.library, play.terms.mode, play.game.song(), wishes))
            .transpose()?;
        self.finish_recording().and(self.finish_trace())?;
        // A game that gives way to a loaded one has been given up on purpose.
        if play.ticks() == 0 {
            self.session.reload(self.video)?;
            self.save_on_leaving();
        }
        let session = Session::start(play, workshop, self.host.preferences.now.look(self.host.look), self.video)?;
        self.session.frames_drawn = std::mem::replace(&mut self.session, session).frames_drawn;
        self.session.sounds = sounds.map(|plan| plan.start(workshop.log)).unwrap_or_default();
        self.role = role;
        self.is_one_show = false;
        self.settle_in();
        Ok(())
    }

    /// A demo has run out, or the AI has finished.
    pub(super) fn end_show(&mut self) -> Result<()> {
        match &mut self.role {
            _ if self.is_one_show => self.is_leaving = true,
            Role::Title(pilot) => {
                *pilot = Pilot::new(false);
                self.session.play.start_again();
                self.session.skip();
            }
            Role::Demo(projector) => {
                projector.is_paused = true;
                self.open_menu(Page::Pause);
            }
            Role::Player | Role::Pilot(_) => {}
        }
        Ok(())
    }

    fn start_recording(&mut self) -> Result<()> {
        let level = self.session.play.level.clone();
        let mode = self.session.play.terms.mode;
        let path = files::dated_path(&self.host.workshop.home.demos(), "demo")?;
        let recording = Recording::start(&path, &level)?;
        self.play_level(level, Some(mode))?;
        self.recording = Some(recording);
        self.announce(format!("{} {}", self.say(["Recording", "Grabando"]), path.display()));
        Ok(())
    }

    pub(super) fn finish_recording(&mut self) -> Result<()> {
        self.recording.take().map_or(Ok(()), |recording| recording.finish(&self.session.play))
    }

    pub(super) fn finish_trace(&mut self) -> Result<()> {
        self.trace.take().map_or(Ok(()), Trace::finish)
    }
}
