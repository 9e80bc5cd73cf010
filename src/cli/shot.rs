//! `niebla shot`: draws one frame to a PNG file.

use super::{Context, values};
use crate::app::Session;
use crate::geometry::{Camera, Vec3};
use crate::platform::Presence;
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: the mode's first]
    level: Option<PathBuf>,
    /// Where the picture goes
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// The eye [default: the player's start]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pos: Option<Vec3>,
    /// Radians: 0 looks along +Z, and positive turns towards +X
    #[arg(long, value_name = "R", value_parser = values::number, allow_hyphen_values = true)]
    yaw: Option<f32>,
    /// Radians: positive looks up
    #[arg(long, value_name = "R", value_parser = values::number, allow_hyphen_values = true)]
    pitch: Option<f32>,
    /// Look through the scope, at this field of view in radians
    #[arg(long, value_name = "FOV", value_parser = values::field_of_view)]
    scope: Option<f32>,
}

#[derive(Serialize)]
struct Counts {
    draw_calls: usize,
    triangles: usize,
    leaves_drawn: usize,
    objects_drawn: usize,
    /// The size of the textures and buffers that a graphics card would hold.
    resource_bytes: usize,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let options = context.options;
    let ingredients = context.read_game(arguments.level.as_deref(), options.mode)?;
    let file = ingredients.level.start_output(&arguments.out)?;
    let mut video = context.open_video(options.video(Presence::Unseen))?;
    let play = ingredients.begin(&context.workshop(), None)?;
    let own = play.game.camera();
    let mut session = Session::start(play, context.workshop(), options.look(), &mut video)?;

    let yaw = arguments.yaw.unwrap_or(own.yaw);
    let pitch = arguments.pitch.unwrap_or(own.pitch);
    session.framing.camera = Some(Camera { eye: arguments.pos.unwrap_or(own.eye), yaw, pitch });
    session.framing.scope = arguments.scope;
    let drawn = session.draw(&mut video)?;
    file.finish(&session.png(&mut video))?;
    options.print(&Counts {
        draw_calls: session.frame.draws.len(),
        triangles: session.frame.triangle_count(video.resources()),
        leaves_drawn: drawn.leaves,
        objects_drawn: drawn.objects,
        resource_bytes: video.resources().bytes()
            + size_of_val(&session.frame.indices[..])
            + size_of_val(&session.frame.stream[..]),
    })
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { draw_calls, triangles, leaves_drawn, objects_drawn, .. } = self;
        write!(f, "triangles {triangles}, draws {draw_calls}, leaves {leaves_drawn}, objects {objects_drawn}")
    }
}
