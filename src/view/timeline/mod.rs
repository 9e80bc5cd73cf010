//! Draws Timeline: all instants as a 3D scene, one instant as a 2D game, and the HUD over them.

mod backdrop;
mod extrusion;
mod hud;
mod hud_v1;
mod inset;
mod legend;
mod lessons;
mod markers;
mod message_ids;
mod messages;
mod pointer;
mod raised_camera;
#[cfg(test)]
mod readability_tests;
mod scene_3d;
mod screens;
mod slice_2d;
mod surfaces;
#[cfg(test)]
mod tests;
mod time_bar;

use crate::device::{DepthMode, DrawState, Frame, Resources, Size, TextureId};
use crate::geometry::{Camera, Lens, Mat4};
use crate::input::InputCommand;
use crate::rules::timeline::solver::Hint;
use crate::rules::timeline::{InstantState, Order, Phase, TimedOrder, Timeline, TimelineEvent};
use crate::ruleset::RulesVersion;
use crate::view::ui::font_atlas::TextStyle;
use crate::view::ui::overlay::{self, Rect};
use crate::view::ui::prompts::Prompts;
use crate::view::{FontAtlas, FrameParams, RenderOptions, VisibleCounts};
use cgmath::{MetricSpace, VectorSpace};
use hud::HudContent;
use lessons::LessonProgress;
use markers::Markers;
use scene_3d::Figures;
use std::fmt::Display;
use surfaces::{SurfaceKind, SurfaceTextures};

const BACKGROUND: [u8; 3] = [77; 3]; // T11
const NEAR_PLANE: f32 = 0.1; // T11
const FAR_PLANE: f32 = 100.0; // T11
/// A longer move in one tick is a teleport, and is not interpolated.
const MAX_SMOOTHED_MOVE: f32 = 1.0;
const MESSAGE_TICKS: u64 = 300;
const PREVIEW_INSTANTS: usize = 160;

/// The key names, the hint and the ghost order, which come from the program and not from the rules.
#[derive(Default)]
pub struct TimelineHelp {
    pub prompts: Prompts,
    /// Whether `prompts` has a player's own buttons. The HUD of rules 1 names no others.
    pub has_buttons: bool,
    /// The hint to show: `None` if none is asked for, and `Some(None)` while the search goes on.
    pub hint: Option<Option<Hint>>,
    pub hint_step: HintStep,
    /// The level's own nudge is for the first hint alone.
    pub has_given_nudge: bool,
    /// The order whose outcome a ghost shows.
    pub preview: Option<Order>,
}

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStep {
    #[default]
    Nudge,
    Place,
    Order,
}

impl TimelineHelp {
    fn previewed_order(&self, game: &Timeline) -> Option<TimedOrder> {
        self.preview.map(|order| TimedOrder { instant: game.state.player.instant(), order })
    }
}

pub struct TimelineView {
    surfaces: SurfaceTextures,
    markers: Markers,
    font: FontAtlas,
    scratch: scene_3d::Scratch,
    text: String,
    preview: Vec<InstantState>,
    lessons: LessonProgress,
    is_compact: bool,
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
    /// A buffer for the text that is being laid out.
    text: &'a mut String,
    /// The flatter's states after the previewed order.
    preview: &'a [InstantState],
    is_compact: bool,
}

impl TimelineView {
    pub fn load(font: &FontAtlas, name: String, rules: RulesVersion, resources: &mut Resources) -> Self {
        let surfaces = SurfaceTextures::load(resources);
        let font = font.clone();
        Self {
            surfaces,
            markers: Markers::new(),
            font,
            scratch: Default::default(),
            text: String::with_capacity(256),
            preview: Vec::with_capacity(PREVIEW_INSTANTS),
            lessons: LessonProgress::default(),
            is_compact: rules.ruleset().has_compact_timeline_hud,
            name,
            cameras: None,
            last_message: None,
        }
    }

    /// Forgets the last cameras and message, after the game has jumped to another tick.
    pub fn reset(&mut self) {
        self.cameras = None;
        self.last_message = None;
        self.lessons = LessonProgress::default();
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
            DrawState::overlay(TextureId::WHITE),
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
        // A camera that a demo or a flag has placed is kept.
        let is_placed = params.camera_override.unwrap_or(game.camera()) != game.state.player.camera();
        let options = &RenderOptions { raised_view: params.options.raised_view && !is_placed, ..params.options };
        let camera = self.camera(game, params);
        let event =
            self.last_message.filter(|&(_, tick)| game.state.ticks < tick + MESSAGE_TICKS).map(|(event, _)| event);
        let lesson = self.lessons.advance(game, options.language, hud::TITLE_TICKS);
        self.preview.clear();
        if let Some(timed) = help.previewed_order(game) {
            self.preview
                .extend(game.trajectory.preview(timed, &game.puzzle, &game.state.orders).take(PREVIEW_INSTANTS));
        }
        params.begin(frame);
        frame.background = BACKGROUND.map(|grey| options.apply_gamma(grey));
        frame.fog = None;
        let is_compact = self.is_compact;
        let Self { surfaces, markers, font, text, preview, .. } = self;
        let context =
            &mut DrawContext { frame, size, options, game, help, surfaces, markers, font, text, preview, is_compact };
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
                let feet = game.state.player.feet() + (camera.eye - game.camera().eye);
                let figures = Figures { player: options.raised_view.then_some(feet), ghost: params.ghost };
                let (camera, lens) =
                    if options.raised_view { raised_camera::raised_camera(game, feet, lens) } else { (camera, lens) };
                if let Some(backdrop) = context.backdrop() {
                    context.draw_backdrop(backdrop, [camera.yaw, camera.pitch], lens.fov);
                }
                objects = context.draw_scene_3d(&camera, &lens, figures, &mut self.scratch);
                let transform = lens.projection_matrix() * camera.view_matrix();
                if options.hud && is_compact {
                    context.draw_hud(
                        &camera,
                        &transform,
                        HudContent { title, lesson, event, is_enlarged: params.shows_map },
                    );
                } else if options.hud {
                    context.draw_hud_v1(&camera, &transform, params.shows_map, event);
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

impl<'a> DrawContext<'a> {
    fn button_name(&self, command: InputCommand) -> Option<&'a str> {
        (self.is_compact || self.help.has_buttons).then(|| self.help.prompts.button_name(command))
    }

    fn previewed_order(&self) -> Option<TimedOrder> {
        self.help.previewed_order(self.game)
    }

    fn write_small(&mut self, position: [f32; 2], anchor: f32, colour: [u8; 4], text: impl Display) {
        self.font.write(position, TextStyle { size: self.small_text_size(), anchor, colour }, text);
    }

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

    fn tiny_text_size(&self) -> f32 {
        (0.62 * self.options.text_size(self.size)).max(13.0)
    }
}
