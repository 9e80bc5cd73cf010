//! Screenshots, with notes that say how to draw them again.

use super::{Playthrough, Renderer};
use crate::device::FogKind;
use crate::formats::image_file::{self, PngText};
use crate::formats::text::printable;
use crate::geometry::Camera;
use crate::input::{DebugView, Mode};
use crate::named::Named;
use crate::platform::Video;
use crate::platform::cascade::RendererKind;
use crate::ruleset::RulesVersion;
use crate::view::RenderOptions;
use anyhow::Result;
use image::RgbImage;
use std::path::Path;

/// The settings are written as the flags that give them.
pub fn encode_screenshot(
    path: &Path,
    image: &RgbImage,
    video: &Video,
    options: &RenderOptions,
    extra_notes: PngText,
) -> Vec<u8> {
    let report = video.device_info();
    // The built-in device gives the same bytes on every CPU, and so does its file.
    let device = match video.rung.renderer {
        RendererKind::Soft => "Niebla software device".into(),
        _ => format!("{}, version {}", report.adapter, report.version),
    };
    let fog = match options.fog_kind {
        Some(FogKind::Vertex) => "vertex",
        Some(FogKind::Table) => "table",
        None => "off",
    };
    let mut settings = format!(
        "--renderer {} --format {} --size {}x{} --aspect {} --fov {} --filter {} --fog {fog}",
        format!("{:?}", video.rung.renderer).to_lowercase(),
        report.format,
        image.width(),
        image.height(),
        video.aspect.name(),
        options.fov,
        options.filter.name(),
    );
    settings.extend(options.fog_curve.map(|curve| format!(" --fog-curve {}", curve.name())));
    settings
        .extend([options.dither.then_some(" --dither"), (!options.hud).then_some(" --no-hud")].into_iter().flatten());
    settings.push_str(match (options.culling.pvs, options.culling.frustum) {
        (true, true) => "",
        (true, false) => " --cull pvs",
        (false, true) => " --cull frustum",
        (false, false) => " --cull none",
    });
    let views = DebugView::ALL.iter().filter(|&&debug_view| options.debug_views.has(debug_view));
    settings.extend(views.map(|&debug_view| format!(" --view {}", debug_view.name())));
    let notes: PngText = vec![
        ("Software".into(), concat!("Niebla ", env!("CARGO_PKG_VERSION")).into()),
        ("Device".into(), format!("{device}; {} bits of depth", report.depth_bits)),
        ("Settings".into(), settings),
        ("Brightness".into(), format!("{:.0}%", 100.0 / options.gamma)),
    ];
    image_file::encode_for_path(
        path,
        image,
        notes.into_iter().chain(extra_notes).map(|(key, text)| (key, printable(&text))).collect(),
    )
}

impl Renderer {
    /// Reads back the frame that was just drawn, as the content of the image file at `path`.
    pub fn screenshot(&self, path: &Path, play: &Playthrough, video: &mut Video) -> Result<Vec<u8>> {
        let Camera { eye, yaw, pitch } = self.params.camera_override.unwrap_or(play.game.camera());
        let mode = play.config.mode.name();
        let mut view = format!("--mode {mode} --pos {},{},{} --yaw {yaw} --pitch {pitch}", eye.x, eye.y, eye.z);
        view.extend(self.params.scope_fov.or(play.game.scope_fov()).map(|fov| format!(" --scope {fov}")));
        if play.info().has_difficulty {
            view += &format!(" --difficulty {}", play.config.difficulty.name());
        }
        if play.config.rules != RulesVersion::CURRENT {
            view += &format!(" --rules {}", play.config.rules);
        }
        let notes = [("Level", play.level.short_name()), ("Camera", view), ("Tick", play.ticks().to_string())];
        let notes = notes.map(|(key, text)| (key.into(), text)).into();
        let mut options = self.params.options;
        if play.config.mode == Mode::Campaign {
            options.fov = options.campaign_fov(play.config.rules);
        }
        Ok(encode_screenshot(path, &video.read_back()?, video, &options, notes))
    }
}
