//! Changes to the window and the device. One that is not confirmed is undone.

use super::{App, Page};
use crate::app::text_pairs::Localised;
use crate::device::Aspect;
use crate::platform::cascade::{RendererKind, Tier};
use crate::settings::{DisplaySettings, RendererChoice, SizeChoice};
use anyhow::Result;
use std::time::{Duration, Instant};

const CONFIRM_TIMEOUT: Duration = Duration::from_secs(10);
const SOFTWARE_RENDERER_LABEL: Localised = ["Speed up: the built-in renderer", "Acelerar: dispositivo propio"];
const LOWER_SIZE_LABEL: Localised = ["Speed up: a lower render size", "Acelerar: dibujar más pequeño"];
/// Of each side, which halves the pixels.
const RENDER_SCALE_STEP: f32 = 0.7;

impl App<'_, '_> {
    fn set_display(&mut self, display: DisplaySettings) -> Result<()> {
        let changed = self.video.reconfigure(crate::app::video_request(&display, self.context.video_request));
        if changed.is_ok() {
            self.active_display = display;
        }
        // Another window may have taken this one's place, and it knows of no key that is down.
        self.context.settings_file.current.display = self.active_display;
        self.menu_input = Default::default();
        self.controls = Default::default();
        self.pause = None;
        self.controls.has_puppet = self.session.play.config.has_puppet;
        self.menu.reset_pointer();
        changed
    }

    pub(super) fn apply_display(&mut self) -> Result<()> {
        let before = self.active_display;
        let wanted = self.context.settings_file.current.display;
        if wanted != before {
            self.set_display(wanted)?;
            self.confirm_display(before);
        }
        Ok(())
    }

    pub(super) fn confirm_display(&mut self, before: DisplaySettings) {
        self.previous_display = Some(before);
        self.deadline = Some(Instant::now() + CONFIRM_TIMEOUT);
        self.open_menu(Page::ConfirmDisplay);
    }

    pub(super) fn keep_display(&mut self) -> Result<()> {
        self.menu.close();
        let active = self.active_display;
        self.context.settings_file.current.display = self.previous_display.take().unwrap_or(active);
        self.change_settings(|settings| settings.display = active);
        Ok(())
    }

    pub(super) fn revert_display(&mut self) -> Result<()> {
        self.menu.close();
        self.previous_display.take().map_or(Ok(()), |before| self.set_display(before))
    }

    /// Alt+Enter needs no confirming, as it undoes itself.
    pub(super) fn sync_fullscreen(&mut self) {
        if let Some((fullscreen, _)) =
            self.video.window_state().filter(|&(fullscreen, _)| fullscreen != self.active_display.fullscreen)
        {
            self.active_display.fullscreen = fullscreen;
            self.change_settings(|settings| settings.display.fullscreen = fullscreen);
            self.rebuild_menu();
        }
    }

    /// Only a size that the user has dragged the window to.
    pub(super) fn save_window_size(&mut self) {
        self.context.settings_file.current.display = self.active_display;
        let asked =
            crate::app::video_request(&self.active_display, self.context.video_request).window.size_or_default();
        if let Some((_, size)) = self
            .video
            .window_state()
            .filter(|&(fullscreen, size)| !fullscreen && size != asked && self.previous_display.is_none())
        {
            self.change_settings(|settings| settings.display.window_size = SizeChoice(Some(size)));
        }
    }

    pub(super) fn offer_speed_up(&mut self) {
        if !self.context.settings_file.current.offers_help || self.quits_after_playback {
            return;
        }
        let is_software_driver =
            self.video.rung.tier == Tier::Software && self.video.rung.renderer != RendererKind::Soft;
        let speed_up_label = if is_software_driver { SOFTWARE_RENDERER_LABEL } else { LOWER_SIZE_LABEL };
        let toast = format!(
            "{} \"{}\".",
            self.translate(["Frames are being skipped. Esc, and then", "Se pierden imágenes. Pulsa Esc y elige"]),
            self.translate(speed_up_label)
        );
        self.context.loader.log.line(format_args!("Se pierden imágenes: {}", speed_up_label[1]));
        self.speed_up_label = Some(speed_up_label);
        self.show_toast(toast);
        // A draw that was slowed on purpose says nothing of this machine.
        if self.min_draw_time.is_zero() {
            self.change_settings(|settings| settings.offers_help = false);
        }
        self.context.settings_file.current.offers_help = false;
        self.rebuild_menu();
    }

    pub(super) fn speed_up(&mut self) -> Result<()> {
        if self.speed_up_label.take() == Some(SOFTWARE_RENDERER_LABEL) {
            self.context.settings_file.current.display.renderer = RendererChoice::Soft;
            return self.apply_display();
        }
        // A fixed shape shrinks only by whole numbers.
        let factor = if self.video.aspect == Aspect::Window { RENDER_SCALE_STEP } else { 0.5 };
        self.change_settings(|settings| {
            settings.render_scale.value = (settings.render_scale.value * factor).round().max(25.0)
        });
        Ok(())
    }
}
