//! Pictures as files that say what made them.

use super::Session;
use crate::device::FogKind;
use crate::formats::image_file::{self, PngText};
use crate::formats::text::printable;
use crate::input::{DebugView, Mode};
use crate::named::Named;
use crate::platform::Video;
use crate::platform::cascade::RendererKind;
use crate::view::RenderOptions;
use image::RgbImage;

/// The settings are written as the flags that give them.
pub fn encode_screenshot(image: &RgbImage, video: &Video, options: &RenderOptions, extra_notes: PngText) -> Vec<u8> {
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
    image_file::encode_png(
        image,
        notes.into_iter().chain(extra_notes).map(|(key, text)| (key, printable(&text))).collect(),
    )
}

impl Session<'_> {
    /// The last picture drawn.
    pub fn screenshot_png(&self, video: &mut Video) -> Vec<u8> {
        let play = &self.play;
        let camera = self.frame_params.camera_override.unwrap_or(self.play.game.camera());
        let eye = camera.eye;
        let mode = play.config.mode.name();
        let mut view =
            format!("--mode {mode} --pos {},{},{} --yaw {} --pitch {}", eye.x, eye.y, eye.z, camera.yaw, camera.pitch);
        view.extend(self.frame_params.scope_fov.or(play.game.scope_fov()).map(|fov| format!(" --scope {fov}")));
        if play.config.mode == Mode::Campaign {
            view += &format!(" --difficulty {}", play.config.difficulty.name());
        }
        let notes = [("Level", play.level.short_name()), ("Camera", view), ("Tick", play.ticks().to_string())];
        encode_screenshot(
            &video.read_back().expect("a device is open"),
            video,
            &self.frame_params.options,
            notes.map(|(key, text)| (key.into(), text)).into(),
        )
    }
}
