//! The two turning squares that show a device at work (S4).

use super::is_escape;
use crate::app::context::AppContext;
use crate::app::pacing::Pace;
use crate::app::screen::{Activity, Screen};
use crate::device::Size;
use crate::game::{PacingStyle, ResourceOwner};
use crate::input::TICK_SECONDS;
use crate::platform::Event;
use crate::view::{SQUARES_CAMERA, draw_squares};
use anyhow::Result;

#[derive(Default)]
pub struct TestSquaresScreen {
    ticks: u64,
}

impl Screen for TestSquaresScreen {
    fn activity(&self, _: &AppContext, _: bool) -> Activity {
        Activity::Running(Pace { style: PacingStyle::PassPerTick, speed: 1.0 })
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        context.is_quitting |= is_escape(event);
        Ok(())
    }

    fn tick(&mut self, context: &mut AppContext, _: bool) -> Result<()> {
        self.ticks += 1;
        context.is_quitting |= context.config.tick_limit.is_some_and(|limit| self.ticks >= limit);
        Ok(())
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        if context.renderer.owner != Some(ResourceOwner::TestSquares) {
            context.renderer.load(ResourceOwner::TestSquares, &mut context.video, |_, _| Ok(()))?;
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        draw_squares(&mut context.renderer.frame, size, self.ticks as f32 * TICK_SECONDS, SQUARES_CAMERA);
    }
}
