//! `niebla view`: shows an MD2 model in a window, or draws it to an image file.

use super::{CommandContext, value_parsers};
use crate::app::{StartMode, ViewerScreen};
use crate::content::SkinnedModel;
use crate::files::PendingFile;
use crate::game::{Renderer, encode_screenshot};
use crate::platform::WindowPolicy;
use crate::view::{Orbit, RenderOptions};
use anyhow::{Result, bail};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// An MD2 file
    model: PathBuf,
    /// The skin [default: the likeliest picture beside the model]
    #[arg(long, value_name = "FILE")]
    skin: Option<PathBuf>,
    /// The frame to show, counted from 0
    #[arg(long, value_name = "N")]
    frame: Option<u16>,
    /// Draw one picture to this file, with no window
    #[arg(long, value_name = "FILE.png")]
    out: Option<PathBuf>,
    /// Radians round the model, from its face
    #[arg(long, value_name = "R", default_value_t = -0.5, value_parser = value_parsers::number, allow_hyphen_values = true)]
    yaw: f32,
    /// Radians: negative looks down on it
    #[arg(long, value_name = "R", default_value_t = -0.2, value_parser = value_parsers::number, allow_hyphen_values = true)]
    pitch: f32,
    /// Leave after this many ticks of 10 ms
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let CommandContext { options, vfs, log, .. } = context;
    let source = SkinnedModel::open(&arguments.model, arguments.skin.as_deref())?;
    let pose = arguments.frame.unwrap_or(0);
    let count = source.model.frames.len();
    if usize::from(pose) >= count {
        bail!("{}: there is no frame {pose}; the model has 0 to {}", source.name, count - 1);
    }
    if source.skin.is_none() {
        log.warn(format_args!("{}: no picture lies beside it, so it wears a chequer; --skin names one", source.name));
    }
    let description = super::inspect::describe_model(&source.model);
    let file =
        arguments.out.as_deref().map(|path| PendingFile::new_unless_input(path, &arguments.model)).transpose()?;
    let mut video = context.open_video(options.video_request(if file.is_some() {
        WindowPolicy::Headless
    } else {
        WindowPolicy::Required
    }))?;
    let render_options = RenderOptions {
        hud: options.render_options().hud && file.is_none(),
        debug_views: Default::default(),
        ..options.render_options()
    };
    let orbit = Orbit { yaw: arguments.yaw, pitch: arguments.pitch, distance: 1.0 };
    let mut renderer = Renderer::new(render_options);
    let mut viewer = ViewerScreen::new(source, orbit, vfs, &mut renderer, &mut video)?;
    viewer.pose = pose;
    viewer.is_playing = arguments.frame.is_none();
    match file.zip(arguments.out.as_deref()) {
        Some((file, path)) => {
            let size = video.prepare_frame()?;
            viewer.add_to_frame(&mut renderer, size);
            renderer.submit(&mut video, size)?;
            file.finish(&encode_screenshot(path, &video.read_back()?, &video, &render_options, Vec::new()))?;
        }
        None => {
            _ = context.run_app(video, StartMode::ModelViewer(viewer.into()), arguments.ticks.map(u64::from), None)?
        }
    }
    options.print(&description)
}
