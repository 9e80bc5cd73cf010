//! `niebla shot`: draws one frame to an image file.

use super::{CommandContext, value_parsers};
use crate::game::{LevelFile, PendingGame, Renderer};
use crate::geometry::{Camera, Vec3};
use crate::platform::WindowPolicy;
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: the mode's first]
    level: Option<PathBuf>,
    /// Where the picture goes: a PNG, unless the name ends in .jpg, .bmp or .tga
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// The eye [default: the player's start]
    #[arg(long, value_name = "X,Y,Z", value_parser = value_parsers::point, allow_hyphen_values = true)]
    pos: Option<Vec3>,
    /// Radians: 0 looks along +Z, and positive turns towards +X
    #[arg(long, value_name = "R", value_parser = value_parsers::number, allow_hyphen_values = true)]
    yaw: Option<f32>,
    /// Radians: positive looks up
    #[arg(long, value_name = "R", value_parser = value_parsers::number, allow_hyphen_values = true)]
    pitch: Option<f32>,
    /// Look through the scope, at this field of view in radians
    #[arg(long, value_name = "FOV", value_parser = value_parsers::field_of_view)]
    scope: Option<f32>,
}

#[derive(Serialize)]
struct DrawCounts {
    draw_calls: usize,
    triangles: usize,
    leaves_drawn: usize,
    objects_drawn: usize,
    /// The size of the textures and buffers that a graphics card would hold.
    resource_bytes: usize,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let options = context.options;
    let loader = context.loader();
    let request = context.game_request(arguments.level.as_deref(), options.mode)?;
    let game = PendingGame::open(&loader, &request, LevelFile::Named)?;
    let file = game.level.pending_output(&arguments.out)?;
    let mut video = context.open_video(options.video_request(WindowPolicy::Headless))?;
    let mut play = game.loading.finish(&loader)?;
    let start_camera = play.game.camera();
    let mut renderer = Renderer::for_game(&mut play, options.render_options(), &mut video, loader.vfs, loader.log)?;

    let yaw = arguments.yaw.unwrap_or(start_camera.yaw);
    let pitch = arguments.pitch.unwrap_or(start_camera.pitch);
    renderer.params.camera_override = Some(Camera { eye: arguments.pos.unwrap_or(start_camera.eye), yaw, pitch });
    renderer.params.scope_fov = arguments.scope;
    let drawn = renderer.draw_game(&mut play, &mut video)?;
    file.finish(&renderer.screenshot(&arguments.out, &play, &mut video)?)?;
    options.print(&DrawCounts {
        draw_calls: renderer.frame.draws.len(),
        triangles: renderer.frame.triangle_count(video.resources()),
        leaves_drawn: drawn.leaves,
        objects_drawn: drawn.objects,
        resource_bytes: video.resources().gpu_bytes()
            + size_of_val(&renderer.frame.indices[..])
            + size_of_val(&renderer.frame.stream[..]),
    })
}

impl fmt::Display for DrawCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { draw_calls, triangles, leaves_drawn, objects_drawn, .. } = self;
        write!(f, "triangles {triangles}, draws {draw_calls}, leaves {leaves_drawn}, objects {objects_drawn}")
    }
}
