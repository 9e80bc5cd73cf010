//! Who hears each event: a menu, a demo's controls or the game.

use super::{App, InputSource, Page, Pause};
use crate::app::menu::{MenuAction, MenuKey, MenuResponse};
use crate::content::LevelName;
use crate::input::InputCommand;
use crate::input::TICKS_PER_SECOND;
use crate::platform::{Button, Event, Key, PadButton};
use crate::settings::Settings;
use anyhow::Result;
use std::time::{Duration, Instant};

const MODE_CHANGE_PAUSE: Duration = Duration::from_millis(300);
const SEEK_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
pub const DEMO_BAR_DURATION: Duration = Duration::from_secs(3);

impl App<'_, '_> {
    pub(super) fn handle_events(&mut self, events: Vec<Event>) -> Result<()> {
        let before = self.pause;
        events.iter().try_for_each(|event| self.handle_event(event))?;
        self.context.event_queue.recycle(events);
        if let Some(key) = self.menu_input.poll_repeat() {
            self.menu_key(key)?;
        }
        let now = Instant::now();
        self.pause.take_if(|pause| matches!(*pause, Pause::Until(end) if end <= now));
        self.needs_redraw |= self.toast.take_if(|(_, end)| *end <= now).is_some() || self.pause != before;
        self.run_timeline_tasks(now)?;
        self.check_menu_deadline(now)
    }

    fn check_menu_deadline(&mut self, now: Instant) -> Result<()> {
        let Some(deadline) = self.deadline else { return Ok(()) };
        match self.menu.page() {
            Some(Page::ConfirmDisplay) if now >= deadline => return self.run_action(MenuAction::RevertDisplay),
            Some(Page::BindButton(_)) if now >= deadline => _ = self.menu.close(),
            Some(Page::ConfirmDisplay | Page::BindButton(_)) => {}
            _ => self.deadline = None,
        }
        let note = self.menu.content.note.clone();
        let needed_redraw = self.needs_redraw;
        self.rebuild_menu();
        self.needs_redraw = needed_redraw || self.menu.content.note != note;
        Ok(())
    }

    fn handle_event(&mut self, event: &Event) -> Result<()> {
        let has_menu = self.menu.page().is_some();
        // A key that works a menu must not also be held in the game behind it.
        if !(has_menu && matches!(event, Event::Pressed(_))) {
            self.controls.handle_event(event, &self.context.settings_file.current);
        }
        match (event, self.pause) {
            (Event::CloseRequested, _) => self.is_quitting = true,
            (Event::Exposed, _) => self.needs_redraw = true,
            (Event::FocusLost, None | Some(Pause::Until(_)))
                if matches!(self.input_source, InputSource::Player | InputSource::Title(_)) =>
            {
                self.pause = Some(Pause::Unfocused)
            }
            (Event::FocusGained, Some(Pause::Unfocused)) => self.pause = None,
            (Event::ModeChanged, _) => {
                self.pause = self.pause.or(Some(Pause::Until(Instant::now() + MODE_CHANGE_PAUSE)));
                self.sync_fullscreen();
            }
            (Event::PadPlugged(true), _) => {
                self.show_toast(self.translate(["Controller connected", "Mando conectado"]))
            }
            (Event::PadPlugged(false), _) if self.is_playing() && !has_menu => self.open_menu(Page::Pause),
            (Event::FileDropped(path), _)
                if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("demo")) =>
            {
                self.run_action(MenuAction::PlayDemo(path.clone()))?
            }
            (Event::FileDropped(path), _) => self.run_action(MenuAction::Play(LevelName::File(path.clone()), None))?,
            _ => {}
        }
        if let (Some(&Page::BindButton(command)), &Event::Pressed(button)) = (self.menu.page(), event) {
            self.menu.close();
            if !matches!(button, Button::Key(Key::Escape) | Button::Pad(PadButton::Start)) {
                self.change_settings(|settings| settings.bindings.bind(command, button));
            }
            self.rebuild_menu();
            return Ok(());
        }
        if matches!(*event, Event::Pressed(button) if self.handle_timeline_button(button)) {
            return Ok(());
        }
        let key = self.menu_input.handle_event(event);
        match (event, key) {
            (Event::Pressed(Button::Key(Key::Escape) | Button::Pad(PadButton::Start)), _) if !has_menu => {
                self.is_quitting = self.quits_after_playback;
                self.pause.take_if(|pause| *pause == Pause::Manual);
                self.open_menu(Page::Pause);
            }
            (_, Some(key)) if has_menu || matches!(self.input_source, InputSource::Demo(_)) => self.menu_key(key)?,
            (&Event::Pressed(button), _) if !has_menu || !matches!(button, Button::Mouse(_)) => {
                self.handle_button(button, has_menu)?
            }
            _ => self
                .menu
                .handle_mouse(event, self.video)
                .into_iter()
                .try_for_each(|response| self.handle_menu_response(response))?,
        }
        Ok(())
    }

    fn handle_button(&mut self, button: Button, has_menu: bool) -> Result<()> {
        let commands: Vec<_> = self.context.settings_file.current.bindings.commands_for(button).collect();
        if self.pause == Some(Pause::Manual)
            && (matches!(button, Button::Mouse(_) | Button::Pad(_)) || commands.contains(&InputCommand::Pause))
        {
            self.pause = None;
            return Ok(());
        }
        let mode = self.session.play.config.mode;
        for command in commands.into_iter().filter(|command| {
            command.is_used_in(if mode == crate::input::Mode::Timeline {
                crate::input::ControlScheme::Puzzle
            } else {
                crate::input::ControlScheme::Shooter
            })
        }) {
            match command {
                InputCommand::Screenshot => self.take_screenshot(),
                InputCommand::QuickLoad if !self.quits_after_playback => self.quick_load()?,
                _ if has_menu => {}
                InputCommand::FrustumTest => {
                    self.context.base_options.culling.frustum ^= true; // D2
                    self.on_toggle(command, self.context.base_options.culling.frustum);
                }
                InputCommand::ToggleDebugView(debug_view) => {
                    let is_on = self.context.base_options.debug_views.toggle(debug_view);
                    self.on_toggle(command, is_on);
                }
                InputCommand::Pause => self.pause = Some(Pause::Manual),
                InputCommand::Automap => {
                    (self.session.frame_params.shows_map, self.needs_redraw) =
                        (!self.session.frame_params.shows_map, true)
                }
                InputCommand::Hint if self.is_playing() => self.request_hint(),
                InputCommand::QuickSave if self.is_playing() => self.quick_save(),
                _ => {}
            }
        }
        Ok(())
    }

    fn on_toggle(&mut self, command: InputCommand, is_on: bool) {
        self.apply_settings();
        let state = self.translate(if is_on { ["on", "sí"] } else { ["off", "no"] });
        self.show_toast(format!("{} ({state})", self.translate(crate::app::text_pairs::pair(command.label()))));
    }

    fn menu_key(&mut self, key: MenuKey) -> Result<()> {
        if self.menu.page().is_some() {
            return self.menu.menu_key(key).into_iter().try_for_each(|response| self.handle_menu_response(response));
        }
        let InputSource::Demo(demo_player) = &mut self.input_source else { return Ok(()) };
        self.demo_bar_until = Instant::now() + DEMO_BAR_DURATION;
        self.needs_redraw = true;
        self.needs_clock_reset = true;
        match key {
            MenuKey::Accept => demo_player.is_paused ^= true,
            MenuKey::Up => demo_player.change_speed(1),
            MenuKey::Down => demo_player.change_speed(-1),
            MenuKey::Left | MenuKey::Right => {
                let target = self.session.play.ticks().saturating_add_signed(if key == MenuKey::Left {
                    -SEEK_TICKS
                } else {
                    SEEK_TICKS
                });
                match demo_player.seek(&mut self.session.play, target, &self.context.loader, Some(self.video)) {
                    Ok(true) => self.session.on_level_change(self.video)?,
                    Ok(false) => self.session.on_time_jump(),
                    Err(error) if self.quits_after_playback => return Err(error),
                    Err(error) => self.recover_from_error(&error)?,
                }
            }
            MenuKey::Back | MenuKey::Clear => {}
        }
        Ok(())
    }

    fn handle_menu_response(&mut self, response: MenuResponse) -> Result<()> {
        match response {
            // The display waits to be applied.
            MenuResponse::StepSetting(name @ ("display", _), by) => {
                self.context.settings_file.current.entry(name).value.step(by)
            }
            MenuResponse::StepSetting(name, by) => self.change_settings(|settings| settings.entry(name).value.step(by)),
            MenuResponse::ClearBinding(command) => self.change_settings(|settings| settings.bindings.clear(command)),
            MenuResponse::Run(action) => self.run_action(action)?,
            MenuResponse::PageChanged { from } => {
                if from == Some(Page::Display) {
                    self.context.settings_file.current.display = self.active_display;
                }
                self.on_page_change();
            }
            MenuResponse::SelectionMoved => {}
        }
        self.session.sounds.play_menu_click();
        self.rebuild_menu();
        Ok(())
    }

    /// Puts a change into effect, and into the file.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.context.settings_file.current.clone();
        change(&mut self.context.settings_file.current);
        if let Err(error) = self.context.settings_file.save_changes_since(before) {
            self.report_error(&error);
        }
        self.apply_settings();
    }
}
