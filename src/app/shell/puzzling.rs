//! What the program does for Timeline besides its rules: hints, the list of keys, and reading an edited level again.

use super::Shell;
use crate::app::Game;
use crate::input::Actions;
use crate::input::Command;
use crate::platform::{Button, Key, Pad};
use crate::timeline::solver::{self, Effort, HINT_EFFORT, Hint};
use crate::timeline::{Orders, Phase};
use crate::view::Advice;
use anyhow::Result;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const LOOK_AT_FILES_EVERY: Duration = Duration::from_millis(500);

/// A hint that has been asked for. Dropping it ends its search.
struct Question {
    orders: Orders,
    effort: Arc<Effort>,
    search: Option<JoinHandle<Hint>>,
}

impl Drop for Question {
    fn drop(&mut self) {
        self.effort.store(0, Ordering::Relaxed);
    }
}

#[derive(Default)]
pub struct Errands {
    hint: Option<Question>,
    looked_at_files: Option<Instant>,
    /// The list of keys names a controller's buttons after one of them has been pressed.
    uses_a_pad: bool,
}

impl Shell<'_, '_> {
    pub(super) fn ask_for_hint(&mut self) {
        let Some(game) = self.session.play.game.timeline().cloned() else { return };
        let orders = game.state.orders.clone();
        let effort = Arc::new(Effort::new(HINT_EFFORT));
        let left = Arc::clone(&effort);
        let search = std::thread::Builder::new().spawn(move || solver::hint(&game, &left)).ok();
        self.errands.hint = Some(Question { orders, effort, search });
        self.session.advice.hint = Some(None);
    }

    /// At the end, any key starts again and Esc leaves (T12). Says whether the button is used up.
    pub(super) fn hear_in_timeline(&mut self, button: Button) -> bool {
        let Some(phase) = self.session.play.game.timeline().map(|game| game.state.phase) else { return false };
        if std::mem::replace(&mut self.errands.uses_a_pad, button.is_on_pad()) != button.is_on_pad() {
            self.list_keys();
        }
        let is_at_end = matches!(phase, Phase::End { .. }) && self.is_playing() && self.menu.page().is_none();
        match button {
            _ if !is_at_end => {}
            Button::Key(Key::Escape) | Button::Pad(Pad::Start) => self.is_leaving = true,
            _ => self.controls.tap(Actions::JUMP),
        }
        is_at_end
    }

    pub(super) fn list_keys(&mut self) {
        let settings = &self.host.preferences.now;
        let video = &mut *self.video;
        let uses_a_pad = self.errands.uses_a_pad;
        let mut name = |command: Command| {
            let button = settings.bindings.of(command).iter().find(|button| button.is_on_pad() == uses_a_pad);
            button.map_or("-".into(), |&button| crate::app::menu::name_of(button, video, settings.language))
        };
        let is_wanted = self.session.play.game.timeline().is_some() && matches!(self.role, super::Role::Player);
        self.session.advice.keys =
            Advice::COMMANDS.iter().filter(|_| is_wanted).map(|&command| name(command)).collect();
    }

    /// An error is the device's.
    pub(super) fn run_errands(&mut self, now: Instant) -> Result<()> {
        let Game::Timeline(game) = &mut self.session.play.game else { return Ok(()) };
        let hint = &mut self.session.advice.hint;
        self.errands.hint.take_if(|question| question.orders != game.rules.state.orders || hint.is_none());
        match self.errands.hint.as_mut().map(|question| question.search.take_if(|search| search.is_finished())) {
            Some(Some(search)) => *hint = Some(search.join().ok()),
            Some(None) => {}
            None => *hint = None,
        }
        if self.errands.looked_at_files.is_some_and(|then| now < then + LOOK_AT_FILES_EVERY) {
            return Ok(());
        }
        self.errands.looked_at_files = Some(now);
        if !(matches!(self.role, super::Role::Player) && game.source.has_changed()) {
            return Ok(());
        }
        match self.host.workshop.library.under(self.session.play.terms.rules).puzzle(&self.session.play.level) {
            Ok(source)
                if source.puzzle.digest == game.source.puzzle.digest && source.puzzle.lvl == game.source.puzzle.lvl =>
            {
                game.source = source
            }
            Ok(source) => {
                // The demo so far belongs to the level as it was.
                let recorded = self.finish_recording();
                self.session.play.take_edited(source);
                self.session.enter_level(self.video)?;
                self.announce(self.say(["The level was read again", "Se ha vuelto a leer el nivel"]));
                recorded.unwrap_or_else(|error| self.complain(&error));
            }
            Err(error) => self.complain(&error),
        }
        Ok(())
    }
}
