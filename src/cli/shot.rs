use super::{Context, values};
use crate::app::Session;
use crate::formats::picture;
use crate::geometry::Vec3;
use crate::platform::Presence;
use crate::shooter::Game;
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: arena]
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
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let Context { options, library, log, .. } = context;
    let ingredients = context.read_game(context.level_name(arguments.level.as_deref()))?;
    let file = context.start_output(&arguments.out, &ingredients.source)?;
    let mut video = context.open_video(options.video(Presence::Unseen))?;
    let mode = ingredients.mode(options.mode);
    let production = context.produce(ingredients, None)?;
    let game = Game::new(mode, production.stage(), false);
    let mut session = Session::start(&production, game, library, options.look(), &mut video, log)?;

    let camera = session.game.camera_mut();
    camera.eye = arguments.pos.unwrap_or(camera.eye);
    camera.yaw = arguments.yaw.unwrap_or(camera.yaw);
    camera.pitch = arguments.pitch.unwrap_or(camera.pitch);
    session.view.forced_scope = arguments.scope;
    let drawn = session.draw(&mut video, None)?;
    file.finish(&picture::encode_png(&video.read_back()))?;
    options.print(&Counts {
        draw_calls: session.frame.draws.len(),
        triangles: session.frame.triangle_count(video.resources()),
        leaves_drawn: drawn.leaves,
        objects_drawn: drawn.objects,
    })
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { draw_calls, triangles, leaves_drawn, objects_drawn } = self;
        write!(f, "triangles {triangles}, draws {draw_calls}, leaves {leaves_drawn}, objects {objects_drawn}")
    }
}
