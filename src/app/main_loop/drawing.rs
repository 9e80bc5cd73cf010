//! The game's picture, with the menu and the program's own signs over it.

use super::{App, InputSource, Pause};
use crate::app::rewind::MAX_REWIND_TICKS;
use crate::input::GameTime;
use crate::view::{StatusOverlay, draw_menu};
use anyhow::Result;
use std::time::{Duration, Instant};

impl App<'_, '_> {
    /// Returns the time taken, which leaves out presenting and so any wait for vsync (L2).
    pub(super) fn draw(&mut self) -> Result<Duration> {
        let start = Instant::now();
        let play = &self.session.play;
        let progress = match &self.input_source {
            InputSource::Player if self.is_rewinding => Some((
                self.translate(["Rewinding", "Rebobinando"]).into(),
                self.rewind.available_ticks() as f32 / MAX_REWIND_TICKS as f32,
            )),
            InputSource::Demo(demo_player) if demo_player.is_paused || start < self.demo_bar_until => {
                let help = self
                    .translate(["Space pauses, arrows seek and set speed", "Espacio pausa; flechas: saltar, ritmo"]);
                let text = format!(
                    "{} / {}  ×{}    {help}",
                    GameTime(play.ticks()),
                    GameTime(demo_player.length_ticks()),
                    demo_player.speed()
                );
                Some((text, play.ticks() as f32 / demo_player.length_ticks().max(1) as f32))
            }
            _ => None,
        };
        let has_menu = self.menu.page().is_some();
        let is_paused = !has_menu && matches!(self.pause, Some(Pause::Manual | Pause::Unfocused));
        let overlays = StatusOverlay {
            banner: is_paused.then(|| {
                [
                    self.translate(["Paused", "Pausa"]),
                    self.translate([
                        "Click to play on. Esc opens the menu.",
                        "Haz clic para seguir. Esc abre el menú.",
                    ]),
                ]
            }),
            notification: self.toast.as_ref().map(|(toast, _)| toast.as_str()),
            progress: progress
                .as_ref()
                .filter(|_| !has_menu)
                .map(|(text, fraction): &(String, f32)| (text.as_str(), *fraction)),
            frame_rate: self.context.settings_file.current.frame_counter.then_some(self.frame_meter.fps),
        };
        let menu = &mut self.menu;
        let options = self.session.frame_params.options;
        // The game's own words would show through the menu's.
        self.session.frame_params.options.hud &= !has_menu;
        let drawn = self.session.draw_with_overlay(self.video, |frame, size, font| {
            if has_menu {
                draw_menu(frame, size, font, &options, &menu.content, &mut menu.layout);
                font.draw(frame, size);
            }
            overlays.draw(frame, size, font, &options);
        });
        self.session.frame_params.options = options;
        drawn?;
        std::thread::sleep(self.min_draw_time.saturating_sub(start.elapsed()));
        let time = start.elapsed();
        self.video.present()?;
        self.needs_redraw = false;
        self.start_sounds();
        Ok(time)
    }
}
