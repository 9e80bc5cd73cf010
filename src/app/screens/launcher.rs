//! The small window that asks what to play, and how to show it.

use super::title_backdrop::TitleBackdrop;
use crate::app::context::AppContext;
use crate::app::menu::{Menu, MenuAction, MenuKey, MenuResponse, Page};
use crate::app::screen::Screen;
use crate::app::{display_change, menu_actions};
use crate::device::Size;
use crate::input::{Button, Mode, MouseButton};
use crate::named::Named;
use crate::platform::Event;
use crate::settings::{DisplaySettings, Settings};
use anyhow::Result;

pub const LAUNCHER_WINDOW_SIZE: Size = Size::new(512, 384);

pub struct LauncherScreen {
    pub menu: Menu,
    /// The settings when the launcher opened.
    initial_settings: Settings,
    backdrop: TitleBackdrop,
}

impl LauncherScreen {
    pub fn new(before: Settings) -> Self {
        Self { menu: Menu::new(Page::Launcher), initial_settings: before, backdrop: TitleBackdrop::default() }
    }

    fn handle_menu_response(&mut self, context: &mut AppContext, response: Option<MenuResponse>) -> Result<()> {
        match response {
            Some(MenuResponse::Run(action)) => {
                if action == MenuAction::Launch {
                    self.apply_choices(context)?;
                }
                return menu_actions::run(context, action);
            }
            Some(MenuResponse::StepSetting(key, by)) => context.settings_file.current.entry(key).value.step(by),
            Some(_) => {}
            None => return Ok(()),
        }
        self.menu.rebuild(context);
        Ok(())
    }

    fn apply_choices(&self, context: &mut AppContext) -> Result<()> {
        let log = context.config.loader.log;
        let chosen = context.settings().display;
        let before = self.initial_settings.display;
        if let Err(error) = display_change::switch_display(context, chosen) {
            log.warn(format_args!("{error:#}"));
            let fallback = DisplaySettings { colour_depth: before.colour_depth, renderer: before.renderer, ..chosen };
            display_change::switch_display(context, fallback)?;
        }
        // The new display is saved only once the player has confirmed it.
        let active = context.display.active;
        context.display.previous = (active != before).then_some(before);
        if let Err(error) =
            context.settings_file.save_changes_since(Settings { display: active, ..self.initial_settings.clone() })
        {
            log.warn(format_args!("{error:#}"));
        }
        Ok(())
    }
}

impl Screen for LauncherScreen {
    fn refresh(&mut self, context: &mut AppContext) {
        self.menu.rebuild(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let response = self.menu.handle_mouse(context, event);
        if let Some(card) =
            self.menu.card_under_pointer(context).filter(|_| *event == Event::Pressed(Button::Mouse(MouseButton::Left)))
        {
            // A click on the game that is chosen already starts it.
            let was_chosen =
                std::mem::replace(&mut context.settings_file.current.mode, Mode::ALL[card]) == Mode::ALL[card];
            let response =
                if was_chosen { MenuResponse::Run(MenuAction::Launch) } else { MenuResponse::SelectionMoved };
            return self.handle_menu_response(context, Some(response));
        }
        self.handle_menu_response(context, response)
    }

    fn handle_menu_key(&mut self, context: &mut AppContext, key: MenuKey) -> Result<()> {
        let response = self.menu.handle_key(key);
        self.handle_menu_response(context, response)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        if self.backdrop.load(context)? {
            self.menu.rebuild(context);
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        self.backdrop.draw_with_menu(&mut self.menu, &mut context.renderer, size);
    }
}
