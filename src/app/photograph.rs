//! Pictures as files that say what made them.

use super::Session;
use crate::device::FogKind;
use crate::formats::picture::{self, Notes};
use crate::formats::text::printable;
use crate::input::{Insight, Mode};
use crate::platform::Video;
use crate::platform::cascade::Renderer;
use crate::view::Look;
use clap::ValueEnum;
use image::RgbImage;

fn word(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

/// The settings are written as the flags that give them.
pub fn png_of(picture: &RgbImage, video: &Video, look: &Look, more: Notes) -> Vec<u8> {
    let report = video.report();
    // The built-in device gives the same bytes on every CPU, and so does its file.
    let device = match video.rung.renderer {
        Renderer::Soft => "Niebla software device".into(),
        _ => format!("{}, version {}", report.adapter, report.version),
    };
    let fog = match look.fog_kind {
        Some(FogKind::Vertex) => "vertex",
        Some(FogKind::Table) => "table",
        None => "off",
    };
    let mut settings = format!(
        "--renderer {} --format {} --size {}x{} --aspect {} --fov {} --filter {} --fog {fog}",
        format!("{:?}", video.rung.renderer).to_lowercase(),
        report.format,
        picture.width(),
        picture.height(),
        word(video.aspect),
        look.fov,
        word(look.filter),
    );
    settings.extend(look.fog_curve.map(|curve| format!(" --fog-curve {}", word(curve))));
    settings.extend([look.dither.then_some(" --dither"), (!look.hud).then_some(" --no-hud")].into_iter().flatten());
    settings.push_str(match (look.culling.pvs, look.culling.frustum) {
        (true, true) => "",
        (true, false) => " --cull pvs",
        (false, true) => " --cull frustum",
        (false, false) => " --cull none",
    });
    let views = Insight::value_variants().iter().filter(|&&insight| look.insights.has(insight));
    settings.extend(views.map(|&insight| format!(" --view {}", word(insight))));
    let notes: Notes = vec![
        ("Software".into(), concat!("Niebla ", env!("CARGO_PKG_VERSION")).into()),
        ("Device".into(), format!("{device}; {} bits of depth", report.depth_bits)),
        ("Settings".into(), settings),
        ("Brightness".into(), format!("{:.0}%", 100.0 / look.gamma)),
    ];
    picture::encode_png(picture, notes.into_iter().chain(more).map(|(key, text)| (key, printable(&text))).collect())
}

impl Session<'_> {
    /// The last picture drawn.
    pub fn png(&self, video: &mut Video) -> Vec<u8> {
        let play = &self.play;
        let camera = self.framing.camera.unwrap_or(self.play.game.camera());
        let eye = camera.eye;
        let mode = word(play.terms.mode);
        let mut view =
            format!("--mode {mode} --pos {},{},{} --yaw {} --pitch {}", eye.x, eye.y, eye.z, camera.yaw, camera.pitch);
        view.extend(self.framing.scope.or(play.game.scope()).map(|fov| format!(" --scope {fov}")));
        if play.terms.mode == Mode::Campaign {
            view += &format!(" --difficulty {}", word(play.terms.difficulty));
        }
        let notes = [("Level", play.level.short()), ("Camera", view), ("Tick", play.ticks().to_string())];
        png_of(&video.read_back(), video, &self.framing.look, notes.map(|(key, text)| (key.into(), text)).into())
    }
}
