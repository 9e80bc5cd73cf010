//! A line of text that is typed, or spelt out with a controller.

use crate::app::context::AppContext;
use crate::app::menu::MenuKey;
use crate::app::menu_actions;
use crate::app::screen::{Screen, Transition};
use crate::app::together::{self, TogetherAction};
use crate::device::Size;
use crate::formats::text::{MAX_NAME_CHARACTERS, plain_line};
use crate::input::{Button, Key, MouseButton};
use crate::net::MAX_CHAT_CHARACTERS;
use crate::platform::Event;
use crate::view::StatusOverlay;
use anyhow::Result;

const MAX_ADDRESS_CHARACTERS: usize = 80;
/// The characters that a controller steps through.
const PAD_CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ!?-:.0123456789";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Name,
    Password,
    Address,
    Chat,
}

impl TextField {
    pub fn label(self) -> &'static str {
        match self {
            Self::Name => "together-name",
            Self::Password => "together-password",
            Self::Address => "together-address",
            Self::Chat => "command-chat",
        }
    }

    fn max_characters(self) -> usize {
        match self {
            Self::Name => MAX_NAME_CHARACTERS,
            Self::Password | Self::Address => MAX_ADDRESS_CHARACTERS,
            Self::Chat => MAX_CHAT_CHARACTERS,
        }
    }
}

pub struct TextEntryScreen {
    field: TextField,
    text: String,
}

impl TextEntryScreen {
    pub fn open(context: &mut AppContext, field: TextField) {
        let text = match field {
            TextField::Name => &context.settings().together.name,
            TextField::Address => &context.settings().together.address,
            TextField::Password => &context.together.password,
            TextField::Chat => "",
        };
        context.push_screen(Self { field, text: plain_line(text, field.max_characters()) });
    }

    fn push(&mut self, character: char) {
        if self.text.chars().count() < self.field.max_characters() && !character.is_control() {
            self.text.push(character);
        }
    }

    fn step_last_character(&mut self, by: isize) {
        let place = self.text.pop().and_then(|last| PAD_CHARACTERS.find(last));
        let next = place.map_or(by.min(0), |place| place as isize + by).rem_euclid(PAD_CHARACTERS.len() as isize);
        self.push(PAD_CHARACTERS.as_bytes()[next as usize].into());
    }

    fn accept(&mut self, context: &mut AppContext) -> Result<()> {
        context.transitions.push(Transition::Pop);
        let text = self.text.clone();
        match self.field {
            TextField::Name => context.change_settings(|settings| settings.together.name = text.trim().into()),
            TextField::Password => context.together.password = text,
            TextField::Chat => together::say(context, &text),
            TextField::Address if text.trim().is_empty() => {}
            TextField::Address => {
                context.change_settings(|settings| settings.together.address = text.trim().into());
                return menu_actions::run(context, TogetherAction::JoinTyped.into());
            }
        }
        Ok(())
    }
}

impl Screen for TextEntryScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn hides_hud(&self) -> bool {
        self.field != TextField::Chat
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        match *event {
            Event::Typed(Event::BACKSPACE) => _ = self.text.pop(),
            Event::Typed(character) => self.push(character),
            Event::Pressed(Button::Key(Key::Enter | Key::NumpadEnter)) => self.accept(context)?,
            Event::Pressed(Button::Key(Key::Escape) | Button::Mouse(MouseButton::Right)) => {
                context.transitions.push(Transition::Pop)
            }
            _ => return Ok(()),
        }
        context.needs_redraw = true;
        Ok(())
    }

    /// On a keyboard, some of the menus' keys are letters.
    fn handle_menu_key(&mut self, context: &mut AppContext, key: MenuKey) -> Result<()> {
        match key {
            _ if !context.uses_a_pad => return Ok(()),
            MenuKey::Up => self.step_last_character(-1),
            MenuKey::Down => self.step_last_character(1),
            MenuKey::Right => self.push(self.text.chars().last().unwrap_or('a')),
            MenuKey::Left | MenuKey::Clear => _ = self.text.pop(),
            MenuKey::Accept => self.accept(context)?,
            MenuKey::Back => context.transitions.push(Transition::Pop),
        }
        context.needs_redraw = true;
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        // The words under the panel would otherwise be drawn last, over it.
        let renderer = &mut context.renderer;
        renderer.font.draw(&mut renderer.frame, size);
        let help = context.text(if context.uses_a_pad { "together-spell-help" } else { "together-type-help" });
        let guide = Some([context.text(self.field.label()), &format!("{}_", self.text), help]);
        context.renderer.draw_overlay(size, StatusOverlay { guide, ..StatusOverlay::default() });
    }
}
