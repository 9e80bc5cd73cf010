//! Who hears each event: a menu, a demo's controls or the game.

use super::{Page, Pause, Role, Shell};
use crate::app::menu::{Deed, Pick, Stroke};
use crate::content::LevelName;
use crate::input::Command;
use crate::input::TICKS_PER_SECOND;
use crate::platform::{Button, Event, Key, Pad};
use crate::settings::Settings;
use anyhow::Result;
use std::time::{Duration, Instant};

const MODE_CHANGE_PAUSE: Duration = Duration::from_millis(300);
const SEEK_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
pub const DEMO_BAR_TIME: Duration = Duration::from_secs(3);

impl Shell<'_, '_> {
    pub(super) fn handle(&mut self, events: Vec<Event>) -> Result<()> {
        let before = self.pause;
        events.iter().try_for_each(|event| self.hear(event))?;
        self.host.inbox.recycle(events);
        if let Some(stroke) = self.navigator.repeated() {
            self.strike(stroke)?;
        }
        let now = Instant::now();
        self.pause.take_if(|pause| matches!(*pause, Pause::Until(end) if end <= now));
        self.is_stale |= self.news.take_if(|(_, end)| *end <= now).is_some() || self.pause != before;
        self.run_errands(now)?;
        self.mind_deadline(now)
    }

    fn mind_deadline(&mut self, now: Instant) -> Result<()> {
        let Some(deadline) = self.deadline else { return Ok(()) };
        match self.menu.page() {
            Some(Page::Confirm) if now >= deadline => return self.perform(Deed::UndoDisplay),
            Some(Page::Capture(_)) if now >= deadline => _ = self.menu.close(),
            Some(Page::Confirm | Page::Capture(_)) => {}
            _ => self.deadline = None,
        }
        let note = self.menu.sheet.note.clone();
        let was_stale = self.is_stale;
        self.rebuild_menu();
        self.is_stale = was_stale || self.menu.sheet.note != note;
        Ok(())
    }

    fn hear(&mut self, event: &Event) -> Result<()> {
        let has_menu = self.menu.page().is_some();
        // A key that works a menu must not also be held in the game behind it.
        if !(has_menu && matches!(event, Event::Pressed(_))) {
            self.controls.handle(event, &self.host.preferences.now);
        }
        match (event, self.pause) {
            (Event::Close, _) => self.is_leaving = true,
            (Event::Exposed, _) => self.is_stale = true,
            (Event::FocusLost, None | Some(Pause::Until(_))) if matches!(self.role, Role::Player | Role::Title(_)) => {
                self.pause = Some(Pause::Unfocused)
            }
            (Event::FocusGained, Some(Pause::Unfocused)) => self.pause = None,
            (Event::ModeChanged, _) => {
                self.pause = self.pause.or(Some(Pause::Until(Instant::now() + MODE_CHANGE_PAUSE)));
                self.follow_window();
            }
            (Event::PadPlugged(true), _) => self.announce(self.say(["Controller connected", "Mando conectado"])),
            (Event::PadPlugged(false), _) if self.is_playing() && !has_menu => self.open_menu(Page::Pause),
            (Event::Dropped(path), _)
                if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("demo")) =>
            {
                self.perform(Deed::Watch(path.clone()))?
            }
            (Event::Dropped(path), _) => self.perform(Deed::Play(LevelName::File(path.clone()), None))?,
            _ => {}
        }
        if let (Some(&Page::Capture(command)), &Event::Pressed(button)) = (self.menu.page(), event) {
            self.menu.close();
            if !matches!(button, Button::Key(Key::Escape) | Button::Pad(Pad::Start)) {
                self.change_settings(|settings| settings.bindings.bind(command, button));
            }
            self.rebuild_menu();
            return Ok(());
        }
        if matches!(*event, Event::Pressed(button) if self.hear_in_timeline(button)) {
            return Ok(());
        }
        let stroke = self.navigator.hear(event);
        match (event, stroke) {
            (Event::Pressed(Button::Key(Key::Escape) | Button::Pad(Pad::Start)), _) if !has_menu => {
                self.is_leaving = self.is_one_show;
                self.pause.take_if(|pause| *pause == Pause::Asked);
                self.open_menu(Page::Pause);
            }
            (_, Some(stroke)) if has_menu || matches!(self.role, Role::Demo(_)) => self.strike(stroke)?,
            (&Event::Pressed(button), _) if !has_menu || !matches!(button, Button::Mouse(_)) => {
                self.press(button, has_menu)?
            }
            _ => self.menu.point(event, self.video).into_iter().try_for_each(|pick| self.act_on(pick))?,
        }
        Ok(())
    }

    fn press(&mut self, button: Button, has_menu: bool) -> Result<()> {
        let commands: Vec<_> = self.host.preferences.now.bindings.commands_of(button).collect();
        if self.pause == Some(Pause::Asked)
            && (matches!(button, Button::Mouse(_) | Button::Pad(_)) || commands.contains(&Command::Pause))
        {
            self.pause = None;
            return Ok(());
        }
        let mode = self.session.play.terms.mode;
        for command in commands.into_iter().filter(|command| command.is_heeded_in(mode)) {
            match command {
                Command::Screenshot => self.take_screenshot(),
                Command::QuickLoad if !self.is_one_show => self.quick_load()?,
                _ if has_menu => {}
                Command::FrustumTest => {
                    self.host.look.culling.frustum ^= true; // D2
                    self.tell_of_switch(command, self.host.look.culling.frustum);
                }
                Command::View(insight) => {
                    let is_on = self.host.look.insights.switch(insight);
                    self.tell_of_switch(command, is_on);
                }
                Command::Pause => self.pause = Some(Pause::Asked),
                Command::Map => {
                    (self.session.framing.shows_map, self.is_stale) = (!self.session.framing.shows_map, true)
                }
                Command::Hint if self.is_playing() => self.ask_for_hint(),
                Command::QuickSave if self.is_playing() => self.quick_save(),
                _ => {}
            }
        }
        Ok(())
    }

    fn tell_of_switch(&mut self, command: Command, is_on: bool) {
        self.apply_settings();
        let state = self.say(if is_on { ["on", "sí"] } else { ["off", "no"] });
        self.announce(format!("{} ({state})", self.say(command.label())));
    }

    fn strike(&mut self, stroke: Stroke) -> Result<()> {
        if self.menu.page().is_some() {
            return self.menu.strike(stroke).into_iter().try_for_each(|pick| self.act_on(pick));
        }
        let Role::Demo(projector) = &mut self.role else { return Ok(()) };
        self.demo_bar_until = Instant::now() + DEMO_BAR_TIME;
        self.is_stale = true;
        self.has_stood_still = true;
        match stroke {
            Stroke::Accept => projector.is_paused ^= true,
            Stroke::Up => projector.change_speed(1),
            Stroke::Down => projector.change_speed(-1),
            Stroke::Left | Stroke::Right => {
                let goal = self.session.play.ticks().saturating_add_signed(if stroke == Stroke::Left {
                    -SEEK_TICKS
                } else {
                    SEEK_TICKS
                });
                match projector.seek(&mut self.session.play, goal, &self.host.workshop, Some(self.video)) {
                    Ok(true) => self.session.enter_level(self.video)?,
                    Ok(false) => self.session.skip(),
                    Err(error) if self.is_one_show => return Err(error),
                    Err(error) => self.recover_from(&error)?,
                }
            }
            Stroke::Back | Stroke::Clear => {}
        }
        Ok(())
    }

    fn act_on(&mut self, pick: Pick) -> Result<()> {
        match pick {
            // The display waits to be applied.
            Pick::Step(name @ ("display", _), by) => self.host.preferences.now.entry(name).dial.step(by),
            Pick::Step(name, by) => self.change_settings(|settings| settings.entry(name).dial.step(by)),
            Pick::Clear(command) => self.change_settings(|settings| settings.bindings.clear(command)),
            Pick::Do(deed) => self.perform(deed)?,
            Pick::Turned { from } => {
                if from == Some(Page::Display) {
                    self.host.preferences.now.display = self.shown;
                }
                self.turn_page();
            }
            Pick::Moved => {}
        }
        self.session.sounds.click();
        self.rebuild_menu();
        Ok(())
    }

    /// Puts a change into effect, and into the file.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.host.preferences.now.clone();
        change(&mut self.host.preferences.now);
        if let Err(error) = self.host.preferences.keep_changes_since(before) {
            self.complain(&error);
        }
        self.apply_settings();
    }
}
