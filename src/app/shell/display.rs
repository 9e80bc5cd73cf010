//! Changes to the window and the device. One that is not confirmed is undone.

use super::{Page, Shell};
use crate::device::Aspect;
use crate::language::Words;
use crate::platform::cascade::{Renderer, Tier};
use crate::settings::{Display, Extent, RendererChoice};
use anyhow::Result;
use std::time::{Duration, Instant};

const TIME_TO_CONFIRM: Duration = Duration::from_secs(10);
const BUILT_IN_DEVICE: Words = ["Speed up: the built-in renderer", "Acelerar: dispositivo propio"];
const LOWER_SIZE: Words = ["Speed up: a lower render size", "Acelerar: dibujar más pequeño"];
/// Of each side, which halves the pixels.
const LOWERING: f32 = 0.7;

impl Shell<'_, '_> {
    fn show(&mut self, display: Display) -> Result<()> {
        let changed = self.video.change_to(display.request(self.host.request));
        if changed.is_ok() {
            self.shown = display;
        }
        // Another window may have taken this one's place, and it knows of no key that is down.
        self.host.preferences.now.display = self.shown;
        self.navigator = Default::default();
        self.controls = Default::default();
        self.pause = None;
        self.controls.has_puppet = self.session.play.terms.has_puppet;
        self.menu.forget_pointer();
        changed
    }

    pub(super) fn apply_display(&mut self) -> Result<()> {
        let before = self.shown;
        let wanted = self.host.preferences.now.display;
        if wanted != before {
            self.show(wanted)?;
            self.ask_to_confirm(before);
        }
        Ok(())
    }

    pub(super) fn ask_to_confirm(&mut self, before: Display) {
        self.unconfirmed = Some(before);
        self.deadline = Some(Instant::now() + TIME_TO_CONFIRM);
        self.open_menu(Page::Confirm);
    }

    pub(super) fn keep_display(&mut self) -> Result<()> {
        self.menu.close();
        let shown = self.shown;
        self.host.preferences.now.display = self.unconfirmed.take().unwrap_or(shown);
        self.change_settings(|settings| settings.display = shown);
        Ok(())
    }

    pub(super) fn undo_display(&mut self) -> Result<()> {
        self.menu.close();
        self.unconfirmed.take().map_or(Ok(()), |before| self.show(before))
    }

    /// Alt+Enter needs no confirming, as it undoes itself.
    pub(super) fn follow_window(&mut self) {
        if let Some((fullscreen, _)) =
            self.video.window_state().filter(|&(fullscreen, _)| fullscreen != self.shown.fullscreen)
        {
            self.shown.fullscreen = fullscreen;
            self.change_settings(|settings| settings.display.fullscreen = fullscreen);
            self.rebuild_menu();
        }
    }

    /// Only a size that the user has dragged the window to.
    pub(super) fn remember_window(&mut self) {
        self.host.preferences.now.display = self.shown;
        let asked = self.shown.request(self.host.request).window.size_or_default();
        if let Some((_, size)) = self
            .video
            .window_state()
            .filter(|&(fullscreen, size)| !fullscreen && size != asked && self.unconfirmed.is_none())
        {
            self.change_settings(|settings| settings.display.window_size = Extent(Some(size)));
        }
    }

    pub(super) fn offer_help(&mut self) {
        if !self.host.preferences.now.offers_help || self.is_one_show {
            return;
        }
        let is_software_driver = self.video.rung.tier == Tier::Software && self.video.rung.renderer != Renderer::Soft;
        let remedy = if is_software_driver { BUILT_IN_DEVICE } else { LOWER_SIZE };
        let news = format!(
            "{} \"{}\".",
            self.say(["Frames are being skipped. Esc, and then", "Se pierden imágenes. Pulsa Esc y elige"]),
            self.say(remedy)
        );
        self.host.workshop.log.line(format_args!("Se pierden imágenes: {}", remedy[1]));
        self.remedy = Some(remedy);
        self.announce(news);
        // A draw that was slowed on purpose says nothing of this machine.
        if self.slowest_draw.is_zero() {
            self.change_settings(|settings| settings.offers_help = false);
        }
        self.host.preferences.now.offers_help = false;
        self.rebuild_menu();
    }

    pub(super) fn speed_up(&mut self) -> Result<()> {
        if self.remedy.take() == Some(BUILT_IN_DEVICE) {
            self.host.preferences.now.display.renderer = RendererChoice::Soft;
            return self.apply_display();
        }
        // A fixed shape shrinks only by whole numbers.
        let lowering = if self.video.aspect == Aspect::Window { LOWERING } else { 0.5 };
        self.change_settings(|settings| {
            settings.render_scale.value = (settings.render_scale.value * lowering).round().max(25.0)
        });
        Ok(())
    }
}
