//! Draws Timeline: all instants as a 3D scene, one instant as a 2D game, and the HUD over them.

mod flatland;
mod hud;
mod marks;
mod screens;
mod solid;
mod strip;
mod surfaces;
mod sweep;
#[cfg(test)]
mod tests;
mod words;

use super::overlay::{self, Rect};
use super::{Drawn, Framing, Look, Typeface};
use crate::device::{Frame, Resources, Size};
use crate::geometry::{Camera, Lens, Mat4};
use crate::input::Actions;
use crate::input::Command;
use crate::timeline::solver::Hint;
use crate::timeline::{Event, Game, Phase};
use cgmath::{MetricSpace, VectorSpace};
use marks::Marks;
use surfaces::Surfaces;

const BACKGROUND: [u8; 3] = [77; 3]; // T11
const NEAR: f32 = 0.1; // T11
const FAR: f32 = 100.0; // T11
/// A longer move in one tick is a teleport, and is not interpolated.
const LEAP: f32 = 1.0;

/// The key names and the hint, which come from the program and not from the rules.
#[derive(Default)]
pub struct Advice {
    /// The name of the button for each of `COMMANDS`. Empty if no keys are to be shown.
    pub keys: Vec<String>,
    /// `None` if no hint is asked for, and `Some(None)` while the search goes on.
    pub hint: Option<Option<Hint>>,
}

impl Advice {
    pub const COMMANDS: [Command; 11] = [
        Command::Act(Actions::ORDER_FORWARD),
        Command::Act(Actions::ORDER_BACK),
        Command::Act(Actions::ORDER_STOP),
        Command::Act(Actions::ORDER_JUMP),
        Command::Act(Actions::CANCEL),
        Command::Act(Actions::UNDO),
        Command::Act(Actions::REDO),
        Command::Act(Actions::STONE),
        Command::Hint,
        Command::Map,
        Command::Act(Actions::JUMP),
    ];

    fn key(&self, command: Command) -> Option<&str> {
        Self::COMMANDS.iter().zip(&self.keys).find(|(own, _)| **own == command).map(|(_, key)| key.as_str())
    }
}

pub struct TimelineView {
    surfaces: Surfaces,
    marks: Marks,
    typeface: Typeface,
    scratch: solid::Scratch,
    /// The name to show for a level with no title.
    name: String,
    /// The camera at the last two ticks, the older first.
    cameras: Option<[Camera; 2]>,
    /// The latest event that has a message, and its tick.
    news: Option<(Event, u64)>,
}

/// All that the parts of one frame are drawn from and into.
struct Easel<'a> {
    frame: &'a mut Frame,
    size: Size,
    look: &'a Look,
    game: &'a Game,
    advice: &'a Advice,
    surfaces: &'a Surfaces,
    marks: &'a Marks,
    typeface: &'a mut Typeface,
}

impl TimelineView {
    pub fn load(typeface: &Typeface, name: String, resources: &mut Resources) -> Self {
        let surfaces = Surfaces::load(resources);
        let typeface = typeface.clone();
        Self { surfaces, marks: Marks::new(), typeface, scratch: Default::default(), name, cameras: None, news: None }
    }

    /// Forgets the last cameras and message, after the game has jumped to another tick.
    pub fn forget(&mut self) {
        self.cameras = None;
        self.news = None;
    }

    /// Call once after each tick, with that tick's events.
    pub fn notice(&mut self, game: &Game, events: &[Event]) {
        self.cameras = Some([self.cameras.map_or(game.camera(), |[_, last]| last), game.camera()]);
        self.news =
            events.iter().rfind(|&&event| words::is_news(event)).map(|&event| (event, game.state.ticks)).or(self.news);
    }

    fn camera(&self, game: &Game, framing: &Framing) -> Camera {
        let mut camera = game.camera();
        if let Some([before, _]) =
            self.cameras.filter(|[before, last]| *last == camera && before.eye.distance(camera.eye) < LEAP)
        {
            camera.eye = before.eye.lerp(camera.eye, framing.share);
        }
        framing.pending_look.into_iter().for_each(|[turn, look]| camera.turn(turn, look));
        framing.camera.unwrap_or(camera)
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, game: &Game, framing: &Framing, advice: &Advice) -> Drawn {
        let look = &framing.look;
        let camera = self.camera(game, framing);
        frame.clear();
        frame.background = BACKGROUND.map(|grey| look.brightened(grey));
        frame.fog = None;
        frame.filter = look.filter;
        frame.dither = look.dither;
        let Self { surfaces, marks, typeface, .. } = self;
        let easel = &mut Easel { frame, size, look, game, advice, surfaces, marks, typeface };
        let title = game.puzzle.title(look.language).unwrap_or(&self.name);
        let mut objects = 0;
        match game.state.phase {
            Phase::Playing => {
                let lens = Lens { fov: framing.scope.unwrap_or(look.fov), aspect: size.aspect(), near: NEAR, far: FAR };
                objects = easel.draw_solid(&camera, &lens, &mut self.scratch);
                if look.hud {
                    easel.draw_hud(&camera, &(lens.projection() * camera.view()), framing.shows_map, self.news);
                    easel.draw_title(title);
                }
            }
            Phase::Complete { ticks } => easel.draw_playback(f64::from(ticks) + f64::from(framing.share), title),
            Phase::End { .. } | Phase::Left => easel.draw_end(),
        }
        self.typeface.draw(frame, size);
        Drawn { leaves: 0, objects }
    }
}

impl Easel<'_> {
    fn whole(&self) -> Rect {
        Rect::at([0.0; 2], [self.size.width as f32, self.size.height as f32])
    }

    fn pixels(&self) -> Mat4 {
        overlay::pixels(self.size)
    }

    fn panel(&mut self, place: Rect, colour: [u8; 4]) {
        overlay::draw_panel(self.frame, self.size, place, colour);
    }

    fn say(&self, words: crate::language::Words) -> &'static str {
        self.look.language.of(words)
    }

    /// The height of a line of small text, in pixels.
    fn print_size(&self) -> f32 {
        (0.75 * self.look.text_size(self.size)).max(13.0)
    }
}
