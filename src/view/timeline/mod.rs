//! Draws Timeline: all instants as a 3D scene, one instant as a 2D game, and the HUD over them.

mod extrusion;
mod hud;
mod markers;
mod message_ids;
mod scene_3d;
mod screens;
mod slice_2d;
mod surfaces;
#[cfg(test)]
mod tests;
mod time_bar;

use crate::device::{DepthMode, DrawState, Frame, Resources, Size};
use crate::geometry::{Camera, Lens, Mat4};
use crate::input::Actions;
use crate::input::InputCommand;
use crate::rules::timeline::solver::Hint;
use crate::rules::timeline::{Phase, Timeline, TimelineEvent};
use crate::view::ui::overlay::{self, Rect};
use crate::view::{FontAtlas, FrameParams, RenderOptions, VisibleCounts};
use cgmath::{MetricSpace, VectorSpace};
use markers::Markers;
use surfaces::{SurfaceKind, SurfaceTextures};

const BACKGROUND: [u8; 3] = [77; 3]; // T11
const NEAR_PLANE: f32 = 0.1; // T11
const FAR_PLANE: f32 = 100.0; // T11
/// A longer move in one tick is a teleport, and is not interpolated.
const MAX_SMOOTHED_MOVE: f32 = 1.0;

/// The key names and the hint, which come from the program and not from the rules.
#[derive(Default)]
pub struct TimelineHelp {
    /// The name of the button for each of `COMMANDS`. Empty if no keys are to be shown.
    pub key_names: Vec<String>,
    /// The hint to show: `None` if none is asked for, and `Some(None)` while the search goes on.
    pub hint: Option<Option<Hint>>,
}

impl TimelineHelp {
    pub const COMMANDS: [InputCommand; 11] = [
        InputCommand::Action(Actions::ORDER_FORWARD),
        InputCommand::Action(Actions::ORDER_BACK),
        InputCommand::Action(Actions::ORDER_STOP),
        InputCommand::Action(Actions::ORDER_JUMP),
        InputCommand::Action(Actions::CANCEL),
        InputCommand::Action(Actions::UNDO),
        InputCommand::Action(Actions::REDO),
        InputCommand::Action(Actions::STONE),
        InputCommand::Hint,
        InputCommand::Automap,
        InputCommand::Action(Actions::JUMP),
    ];

    fn key_name(&self, command: InputCommand) -> Option<&str> {
        Self::COMMANDS.iter().zip(&self.key_names).find(|(own, _)| **own == command).map(|(_, key)| key.as_str())
    }
}

pub struct TimelineView {
    surfaces: SurfaceTextures,
    markers: Markers,
    font: FontAtlas,
    scratch: scene_3d::Scratch,
    /// The name to show for a level with no title.
    name: String,
    /// The camera at the last two ticks, the older first.
    cameras: Option<[Camera; 2]>,
    /// The latest event that has a message, and its tick.
    last_message: Option<(TimelineEvent, u64)>,
}

/// All that the parts of one frame are drawn from and into.
struct DrawContext<'a> {
    frame: &'a mut Frame,
    size: Size,
    options: &'a RenderOptions,
    game: &'a Timeline,
    help: &'a TimelineHelp,
    surfaces: &'a SurfaceTextures,
    markers: &'a Markers,
    font: &'a mut FontAtlas,
}

impl TimelineView {
    pub fn load(font: &FontAtlas, name: String, resources: &mut Resources) -> Self {
        let surfaces = SurfaceTextures::load(resources);
        let font = font.clone();
        Self {
            surfaces,
            markers: Markers::new(),
            font,
            scratch: Default::default(),
            name,
            cameras: None,
            last_message: None,
        }
    }

    /// Forgets the last cameras and message, after the game has jumped to another tick.
    pub fn reset(&mut self) {
        self.cameras = None;
        self.last_message = None;
    }

    /// Call once after each tick, with that tick's events.
    pub fn handle_events(&mut self, game: &Timeline, events: &[TimelineEvent]) {
        self.cameras = Some([self.cameras.map_or(game.camera(), |[_, last]| last), game.camera()]);
        self.last_message = events
            .iter()
            .rfind(|&&event| message_ids::event_message(event).is_some())
            .map(|&event| (event, game.state.ticks))
            .or(self.last_message);
    }

    fn camera(&self, game: &Timeline, params: &FrameParams) -> Camera {
        let mut camera = game.camera();
        if let Some([before, _]) =
            self.cameras.filter(|[before, last]| *last == camera && before.eye.distance(camera.eye) < MAX_SMOOTHED_MOVE)
        {
            camera.eye = before.eye.lerp(camera.eye, params.tick_fraction);
        }
        if let Some([turn, pitch]) = params.pending_look {
            camera.turn(turn, pitch);
        }
        params.camera_override.unwrap_or(camera)
    }

    /// Samples of all that `draw` can draw. Every surface has the same kind of texture.
    pub fn warm_up_frames(&self, params: &FrameParams) -> Vec<Frame> {
        let mut frame = params.warm_up_frame(None);
        let surface = self.surfaces.state(SurfaceKind::Level);
        for state in [
            surface,
            DrawState { blended: true, ..surface },
            DrawState { depth: DepthMode::Off, ..surface },
            scene_3d::UNTEXTURED,
            DrawState { blended: true, ..scene_3d::UNTEXTURED },
            overlay::FLAT_COLOUR,
        ] {
            frame.push_sample(state);
        }
        vec![frame]
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        size: Size,
        game: &Timeline,
        params: &FrameParams,
        help: &TimelineHelp,
    ) -> VisibleCounts {
        let options = &params.options;
        let camera = self.camera(game, params);
        params.begin(frame);
        frame.background = BACKGROUND.map(|grey| options.apply_gamma(grey));
        frame.fog = None;
        let Self { surfaces, markers, font, .. } = self;
        let context = &mut DrawContext { frame, size, options, game, help, surfaces, markers, font };
        let title = game.puzzle.title(options.language).unwrap_or(&self.name);
        let mut objects = 0;
        match game.state.phase {
            Phase::Playing => {
                let lens = Lens {
                    fov: params.scope_fov.unwrap_or(options.fov),
                    aspect: size.aspect(),
                    near: NEAR_PLANE,
                    far: FAR_PLANE,
                };
                objects = context.draw_scene_3d(&camera, &lens, &mut self.scratch);
                if options.hud {
                    context.draw_hud(
                        &camera,
                        &(lens.projection_matrix() * camera.view_matrix()),
                        params.shows_map,
                        self.last_message,
                    );
                    context.draw_title(title);
                }
            }
            Phase::Complete { ticks } => {
                context.draw_playback(f64::from(ticks) + f64::from(params.tick_fraction), title)
            }
            Phase::End { .. } | Phase::Exited => context.draw_end(),
        }
        self.font.draw(frame, size);
        VisibleCounts { leaves: 0, objects }
    }
}

impl DrawContext<'_> {
    fn screen(&self) -> Rect {
        Rect::new([0.0; 2], [self.size.width as f32, self.size.height as f32])
    }

    fn pixels_to_clip(&self) -> Mat4 {
        overlay::pixels_to_clip(self.size)
    }

    fn draw_panel(&mut self, rect: Rect, colour: [u8; 4]) {
        overlay::draw_panel(self.frame, self.size, rect, colour);
    }

    fn translate(&self, id: &str) -> &'static str {
        self.options.language.text(id)
    }

    /// The height of a line of small text, in pixels.
    fn small_text_size(&self) -> f32 {
        (0.75 * self.options.text_size(self.size)).max(13.0)
    }
}
