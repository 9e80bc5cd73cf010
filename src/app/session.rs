//! One game, with its picture and its sound.

use super::{Production, Sounds};
use crate::content::Library;
use crate::device::{Frame, Resources};
use crate::input::Input;
use crate::platform::{Log, Video};
use crate::shooter::{Event, Game, Stage};
use crate::view::{Drawn, Look, Notice, ShooterView};
use anyhow::Result;

const COMPLETED: Notice = Notice { title: "LEVEL CLEAR", hint: "ESC TO LEAVE" };
const COMPLETED_TICKS: std::ops::Range<u64> = 100..600;

pub struct Session<'a> {
    pub game: Game,
    pub view: ShooterView,
    pub sounds: Sounds,
    pub frame: Frame,
    pub frames_drawn: u64,
    stage: Stage<'a>,
    events: Vec<Event>,
    completed_at: Option<u64>,
}

impl<'a> Session<'a> {
    /// Silent, until it is given sounds.
    pub fn start(
        production: &'a Production,
        game: Game,
        library: &Library,
        look: Look,
        video: &mut Video,
        log: &Log,
    ) -> Result<Self> {
        let mut resources = Resources::default();
        let view = ShooterView::load(&production.level, &production.characters, library, look, &mut resources)?;
        video.load(resources)?;
        log.line("Inicialización de OpenGL completada.");
        production.log_models(log);
        Ok(Self {
            game,
            view,
            sounds: Sounds::default(),
            frame: Frame::default(),
            frames_drawn: 0,
            stage: production.stage(),
            events: Vec::with_capacity(16),
            completed_at: None,
        })
    }

    pub fn tick(&mut self, input: &Input) {
        self.game.tick(self.stage, input, &mut self.events);
        for event in self.events.drain(..) {
            self.view.notice_event(&event, self.stage.level, self.game.ticks());
            self.sounds.notice_event(&event, &self.game.camera());
            if matches!(event, Event::Killed { .. }) && self.game.is_completed() {
                self.completed_at = Some(self.game.ticks());
            }
        }
    }

    /// Returns when the picture is complete, and leaves it to be presented.
    pub fn draw(&mut self, video: &mut Video, notice: Option<Notice>) -> Result<Drawn> {
        let just_completed =
            self.completed_at.is_some_and(|tick| COMPLETED_TICKS.contains(&(self.game.ticks() - tick)));
        let notice = notice.or((just_completed && self.view.look.hud).then_some(COMPLETED));
        let drawn = self.view.draw(&mut self.frame, video.prepare()?, self.stage, &self.game, notice);
        video.draw(&self.frame)?;
        self.frames_drawn += 1;
        Ok(drawn)
    }
}
