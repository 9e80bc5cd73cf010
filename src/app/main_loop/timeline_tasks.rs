//! What the program does for Timeline besides its rules: hints, the list of keys, and reading an edited level again.

use super::App;
use crate::app::ActiveGame;
use crate::input::Actions;
use crate::input::InputCommand;
use crate::platform::{Button, Key, PadButton};
use crate::rules::timeline::solver::{self, HINT_BUDGET, Hint, SearchBudget};
use crate::rules::timeline::{Orders, Phase};
use crate::view::TimelineHelp;
use anyhow::Result;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const FILE_POLL_INTERVAL: Duration = Duration::from_millis(500);

/// A hint that has been asked for. Dropping it ends its search.
struct HintSearch {
    orders: Orders,
    budget: Arc<SearchBudget>,
    thread: Option<JoinHandle<Hint>>,
}

impl Drop for HintSearch {
    fn drop(&mut self) {
        self.budget.store(0, Ordering::Relaxed);
    }
}

#[derive(Default)]
pub struct TimelineTasks {
    hint: Option<HintSearch>,
    last_file_poll: Option<Instant>,
    /// The list of keys names a controller's buttons after one of them has been pressed.
    uses_a_pad: bool,
}

impl App<'_, '_> {
    pub(super) fn request_hint(&mut self) {
        let Some(game) = self.session.play.game.timeline().cloned() else { return };
        let orders = game.state.orders.clone();
        let budget = Arc::new(SearchBudget::new(HINT_BUDGET));
        let thread_budget = Arc::clone(&budget);
        let search = std::thread::Builder::new().spawn(move || solver::hint(&game, &thread_budget)).ok();
        self.timeline_tasks.hint = Some(HintSearch { orders, budget, thread: search });
        self.session.help.hint = Some(None);
    }

    /// At the end, any key starts again and Esc leaves (T12). Says whether the button is used up.
    pub(super) fn handle_timeline_button(&mut self, button: Button) -> bool {
        let Some(phase) = self.session.play.game.timeline().map(|game| game.state.phase) else { return false };
        if std::mem::replace(&mut self.timeline_tasks.uses_a_pad, button.is_on_pad()) != button.is_on_pad() {
            self.update_key_help();
        }
        let is_at_end = matches!(phase, Phase::End { .. }) && self.is_playing() && self.menu.page().is_none();
        match button {
            _ if !is_at_end => {}
            Button::Key(Key::Escape) | Button::Pad(PadButton::Start) => self.is_quitting = true,
            _ => self.controls.tap(Actions::JUMP),
        }
        is_at_end
    }

    pub(super) fn update_key_help(&mut self) {
        let settings = &self.context.settings_file.current;
        let video = &mut *self.video;
        let uses_a_pad = self.timeline_tasks.uses_a_pad;
        let mut name = |command: InputCommand| {
            let button = settings.bindings.buttons_for(command).iter().find(|button| button.is_on_pad() == uses_a_pad);
            button.map_or("-".into(), |&button| crate::app::menu::button_name(button, video, settings.language))
        };
        let is_wanted =
            self.session.play.game.timeline().is_some() && matches!(self.input_source, super::InputSource::Player);
        self.session.help.key_names =
            TimelineHelp::COMMANDS.iter().filter(|_| is_wanted).map(|&command| name(command)).collect();
    }

    /// An error is the device's.
    pub(super) fn run_timeline_tasks(&mut self, now: Instant) -> Result<()> {
        let ActiveGame::Timeline(game) = &mut self.session.play.game else { return Ok(()) };
        let hint = &mut self.session.help.hint;
        self.timeline_tasks.hint.take_if(|hint_search| hint_search.orders != game.rules.state.orders || hint.is_none());
        match self
            .timeline_tasks
            .hint
            .as_mut()
            .map(|hint_search| hint_search.thread.take_if(|search| search.is_finished()))
        {
            Some(Some(search)) => *hint = Some(search.join().ok()),
            Some(None) => {}
            None => *hint = None,
        }
        if self.timeline_tasks.last_file_poll.is_some_and(|then| now < then + FILE_POLL_INTERVAL) {
            return Ok(());
        }
        self.timeline_tasks.last_file_poll = Some(now);
        if !(matches!(self.input_source, super::InputSource::Player) && game.source.has_changed()) {
            return Ok(());
        }
        match self.context.loader.vfs.under(self.session.play.config.rules).load_puzzle(&self.session.play.level) {
            Ok(source)
                if source.puzzle.hash == game.source.puzzle.hash && source.puzzle.lvl == game.source.puzzle.lvl =>
            {
                game.source = source
            }
            Ok(source) => {
                // The demo so far belongs to the level as it was.
                let recorded = self.finish_recording();
                self.session.play.reload_puzzle(source);
                self.session.on_level_change(self.video)?;
                self.show_toast(self.translate(["The level was read again", "Se ha vuelto a leer el nivel"]));
                recorded.unwrap_or_else(|error| self.report_error(&error));
            }
            Err(error) => self.report_error(&error),
        }
        Ok(())
    }
}
