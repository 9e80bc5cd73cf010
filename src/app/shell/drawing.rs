//! The game's picture, with the menu and the program's own signs over it.

use super::{Pause, Role, Shell};
use crate::app::history::REWIND_TICKS;
use crate::input::GameTime;
use crate::view::{Signs, draw_sheet};
use anyhow::Result;
use std::time::{Duration, Instant};

impl Shell<'_, '_> {
    /// Returns the time taken, which leaves out presenting and so any wait for vsync (L2).
    pub(super) fn draw(&mut self) -> Result<Duration> {
        let start = Instant::now();
        let play = &self.session.play;
        let progress = match &self.role {
            Role::Player if self.is_rewinding => {
                Some((self.say(["Rewinding", "Rebobinando"]).into(), self.rewind.depth() as f32 / REWIND_TICKS as f32))
            }
            Role::Demo(projector) if projector.is_paused || start < self.demo_bar_until => {
                let help =
                    self.say(["Space pauses, arrows seek and set speed", "Espacio pausa; flechas: saltar, ritmo"]);
                let words = format!(
                    "{} / {}  ×{}    {help}",
                    GameTime(play.ticks()),
                    GameTime(projector.length()),
                    projector.speed()
                );
                Some((words, play.ticks() as f32 / projector.length().max(1) as f32))
            }
            _ => None,
        };
        let has_menu = self.menu.page().is_some();
        let is_paused = !has_menu && matches!(self.pause, Some(Pause::Asked | Pause::Unfocused));
        let signs = Signs {
            banner: is_paused.then(|| {
                [
                    self.say(["Paused", "Pausa"]),
                    self.say(["Click to play on. Esc opens the menu.", "Haz clic para seguir. Esc abre el menú."]),
                ]
            }),
            news: self.news.as_ref().map(|(news, _)| news.as_str()),
            progress: progress
                .as_ref()
                .filter(|_| !has_menu)
                .map(|(words, share): &(String, f32)| (words.as_str(), *share)),
            frame_rate: self.host.preferences.now.frame_counter.then_some(self.meter.rate),
        };
        let menu = &mut self.menu;
        let look = self.session.framing.look;
        // The game's own words would show through the menu's.
        self.session.framing.look.hud &= !has_menu;
        let drawn = self.session.draw_with(self.video, |frame, size, typeface| {
            if has_menu {
                draw_sheet(frame, size, typeface, &look, &menu.sheet, &mut menu.layout);
                typeface.draw(frame, size);
            }
            signs.draw(frame, size, typeface, &look);
        });
        self.session.framing.look = look;
        drawn?;
        std::thread::sleep(self.slowest_draw.saturating_sub(start.elapsed()));
        let time = start.elapsed();
        self.video.present()?;
        self.is_stale = false;
        self.start_sounds();
        Ok(time)
    }
}
