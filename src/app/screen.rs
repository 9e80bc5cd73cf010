//! The `Screen` trait, and the stack that the screens lie on.

use super::context::AppContext;
use super::menu::MenuKey;
use super::pacing::Pace;
use crate::device::Size;
use crate::platform::Event;
use anyhow::Result;
use std::any::Any;

/// One thing that fills the window or lies over it, with its own state.
///
/// The base screen is the topmost one that is no overlay. It is ticked and drawn, and the top screen gets the events.
/// A screen changes the stack by queueing a `Transition`. An error from any method ends the program.
pub trait Screen: Any {
    /// An overlay is drawn over the base screen.
    fn is_overlay(&self) -> bool {
        false
    }

    /// An overlay with words of its own has the base screen leave out its HUD.
    fn hides_hud(&self) -> bool {
        true
    }

    /// Whether the base screen is idle, busy or running. `is_covered` says whether an overlay lies on it.
    fn activity(&self, _context: &AppContext, _is_covered: bool) -> Activity {
        Activity::Idle
    }

    fn captures_mouse(&self) -> bool {
        false
    }

    /// Whether the game's sound goes on while this screen pauses the game.
    fn keeps_sound_on(&self) -> bool {
        false
    }

    /// Called when the screen has come to the top, or when what it shows may have changed.
    fn refresh(&mut self, _context: &mut AppContext) {}

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()>;

    /// Called after `handle_event` for an event that is a menu key, and again as a held key repeats.
    fn handle_menu_key(&mut self, _context: &mut AppContext, _key: MenuKey) -> Result<()> {
        Ok(())
    }

    /// Called once a frame on the base screen and the top one, even while nothing moves.
    fn update(&mut self, _context: &mut AppContext) -> Result<()> {
        Ok(())
    }

    /// Called for each tick that is due while the screen is running. `follows_a_draw` matters only to `--as-2002` (L4).
    fn tick(&mut self, _context: &mut AppContext, _follows_a_draw: bool) -> Result<()> {
        Ok(())
    }

    /// Called on the base screen before each draw, to load the device unless it holds this screen's resources.
    fn load_resources(&mut self, _context: &mut AppContext) -> Result<()> {
        Ok(())
    }

    /// Adds to the renderer's frame, which the base screen starts afresh.
    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    /// Nothing moves until an event comes.
    Idle,
    /// No ticks run, but `update` must be called again at once.
    Busy {
        wants_draw: bool,
    },
    Running(Pace),
}

pub enum Transition {
    Push(Box<dyn Screen>),
    Pop,
    CloseOverlays,
    ReplaceAll(Box<dyn Screen>),
    /// Leaves the stack as it is, and refreshes the top screen.
    Refresh,
}

/// The stack is never empty while the program runs.
#[derive(Default)]
pub struct ScreenStack {
    pub screens: Vec<Box<dyn Screen>>,
}

impl ScreenStack {
    pub fn top(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().expect("there is always a screen").as_mut()
    }

    pub fn base(&mut self) -> &mut dyn Screen {
        let index = self.base_index();
        self.screens[index].as_mut()
    }

    fn base_index(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    fn is_covered(&self) -> bool {
        self.base_index() + 1 < self.screens.len()
    }

    pub fn activity(&self, context: &AppContext) -> Activity {
        self.screens[self.base_index()].activity(context, self.is_covered())
    }

    pub fn update(&mut self, context: &mut AppContext) -> Result<()> {
        self.base().update(context)?;
        if self.is_covered() { self.top().update(context) } else { Ok(()) }
    }

    pub fn draw(&mut self, context: &mut AppContext, size: Size) {
        let is_covered = self.is_covered();
        let has_hud = !(is_covered && self.top().hides_hud());
        self.base().draw(context, size, has_hud);
        if is_covered {
            self.top().draw(context, size, true);
        }
    }

    /// Applies the queued transitions, and returns whether there were any.
    pub fn apply_transitions(&mut self, context: &mut AppContext) -> bool {
        if context.transitions.is_empty() {
            return false;
        }
        for transition in std::mem::take(&mut context.transitions) {
            match transition {
                Transition::Push(screen) => self.screens.push(screen),
                Transition::Pop => self.screens.truncate((self.screens.len() - 1).max(1)),
                Transition::CloseOverlays => self.screens.truncate(self.base_index() + 1),
                Transition::ReplaceAll(screen) => self.screens = vec![screen],
                Transition::Refresh => {}
            }
        }
        self.top().refresh(context);
        context.is_game_covered = self.is_covered();
        context.needs_redraw = true;
        true
    }
}
