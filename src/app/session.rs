//! One game, with its picture and its sound.

use super::{Playthrough, Sounds, Workshop};
use crate::device::{Frame, Resources, Size};
use crate::input::Input;
use crate::platform::Video;
use crate::view::{Drawn, Framing, Look, ShooterView, Typeface};
use anyhow::Result;

pub struct Session<'a> {
    pub play: Playthrough,
    pub framing: Framing,
    pub sounds: Sounds,
    pub frame: Frame,
    pub frames_drawn: u64,
    view: ShooterView,
    typeface: Typeface,
    workshop: Workshop<'a>,
}

impl<'a> Session<'a> {
    /// Silent, until it is given sounds.
    pub fn start(play: Playthrough, workshop: Workshop<'a>, look: Look, video: &mut Video) -> Result<Self> {
        let (view, typeface) = load_view(&play, &workshop, video)?;
        workshop.log.line("Inicialización de OpenGL completada.");
        play.production.log_models(workshop.log);
        Ok(Self {
            play,
            framing: look.into(),
            sounds: Sounds::default(),
            frame: Frame::default(),
            frames_drawn: 0,
            view,
            typeface,
            workshop,
        })
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, video: &mut Video) -> Result<bool> {
        let has_moved_on = self.play.tick(input, &self.workshop, Some(video))?;
        if has_moved_on {
            (self.view, self.typeface) = load_view(&self.play, &self.workshop, video)?;
            self.sounds.start_music(&self.play.production.level.setting, &self.workshop)?;
        } else {
            self.view.notice(self.play.production.stage(), &self.play.game, &self.play.events);
            self.sounds.notice(&self.play.events, &self.play.game.camera());
        }
        Ok(has_moved_on)
    }

    /// Returns when the picture is complete, and leaves it to be presented. `over` draws on top of the game.
    pub fn draw_with(
        &mut self,
        video: &mut Video,
        over: impl FnOnce(&mut Frame, Size, &mut Typeface),
    ) -> Result<Drawn> {
        let size = video.prepare()?;
        let drawn = self.view.draw(&mut self.frame, size, self.play.production.stage(), &self.play.game, &self.framing);
        over(&mut self.frame, size, &mut self.typeface);
        self.typeface.draw(&mut self.frame, size);
        video.draw(&self.frame)?;
        self.frames_drawn += 1;
        Ok(drawn)
    }

    pub fn draw(&mut self, video: &mut Video) -> Result<Drawn> {
        self.draw_with(video, |_, _, _| {})
    }
}

fn load_view(play: &Playthrough, workshop: &Workshop, video: &mut Video) -> Result<(ShooterView, Typeface)> {
    let (mut resources, production) = (Resources::default(), &play.production);
    let typeface = Typeface::load(&mut resources);
    let view = ShooterView::load(
        production.stage(),
        &play.game,
        &production.characters,
        workshop.library,
        &typeface,
        &mut resources,
    )?;
    video.load(resources)?;
    Ok((view, typeface))
}
