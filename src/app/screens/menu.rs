//! One page of the menus, over a game.

use super::bind_button::BindButtonScreen;
use super::game_screen;
use crate::app::context::AppContext;
use crate::app::menu::{Menu, MenuAction, MenuKey, MenuResponse, Page, TogetherPage};
use crate::app::menu_actions;
use crate::app::screen::{Screen, Transition};
use crate::device::Size;
use crate::input::Button;
use crate::net::Search;
use crate::platform::Event;
use anyhow::Result;

pub struct MenuScreen {
    pub menu: Menu,
    /// The search for games, while its page is open.
    search: Option<Search>,
}

impl MenuScreen {
    pub fn new(page: Page) -> Self {
        Self { menu: Menu::new(page), search: None }
    }

    fn update_search(&mut self, context: &mut AppContext) -> Result<()> {
        let search = match &mut self.search {
            Some(search) => search,
            None => self.search.insert(Search::start().inspect_err(|_| context.transitions.push(Transition::Pop))?),
        };
        let found = search.poll(context.now);
        for game in
            found.iter().filter(|game| context.together.found_games.iter().all(|known| known.address != game.address))
        {
            context.config.loader.log.line(format_args!("found a game at {}", game.address));
        }
        if std::mem::replace(&mut context.together.found_games, found) != context.together.found_games {
            self.menu.rebuild(context);
        }
        Ok(())
    }

    fn handle_menu_response(&mut self, context: &mut AppContext, response: Option<MenuResponse>) -> Result<()> {
        let Some(response) = response else { return Ok(()) };
        context.sounds.play_menu_click();
        match response {
            MenuResponse::SelectionMoved => {
                self.menu.sync_to_selection(context);
                return Ok(());
            }
            // The display waits to be applied.
            MenuResponse::StepSetting(key @ ("display", _), by) => {
                context.settings_file.current.entry(key).value.step(by)
            }
            MenuResponse::StepSetting(key, by) => {
                context.change_settings(|settings| settings.entry(key).value.step(by))
            }
            MenuResponse::Bind(command) => context.push_screen(BindButtonScreen::new(command, context.now)),
            MenuResponse::ClearBinding(command) => context.change_settings(|settings| settings.bindings.clear(command)),
            MenuResponse::Run(action) => menu_actions::run(context, action)?,
            MenuResponse::Open(page) => context.open_menu(page),
            MenuResponse::Close => {
                if self.menu.page == Page::Display {
                    context.settings_file.current.display = context.display.active;
                }
                context.transitions.push(Transition::Pop);
            }
        }
        context.transitions.push(Transition::Refresh);
        Ok(())
    }
}

impl Screen for MenuScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn keeps_sound_on(&self) -> bool {
        self.menu.page == Page::Sound
    }

    fn refresh(&mut self, context: &mut AppContext) {
        self.menu.rebuild(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        match *event {
            Event::Pressed(button) if MenuKey::from_button(button).is_some() => Ok(()),
            Event::Pressed(Button::Key(_) | Button::Pad(_)) | Event::FileDropped(_) => {
                game_screen::handle_global_event(context, event)
            }
            _ => {
                let response = self.menu.handle_mouse(context, event);
                self.handle_menu_response(context, response)
            }
        }
    }

    fn handle_menu_key(&mut self, context: &mut AppContext, key: MenuKey) -> Result<()> {
        let response = self.menu.handle_key(key);
        self.handle_menu_response(context, response)
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        match self.menu.page {
            Page::ConfirmDisplay { deadline } if context.now >= deadline => {
                menu_actions::run(context, MenuAction::RevertDisplay)?
            }
            Page::ConfirmDisplay { .. } => self.menu.update_countdown(context),
            Page::Together(TogetherPage::Search) => {
                let searched = self.update_search(context);
                searched.or_else(|error| context.show_error_or_propagate(Err(error)))?
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        self.menu.draw(&mut context.renderer, size);
    }
}
