//! One game, with its picture and its sound.

use super::scenes::Scenes;
use super::{Game, Playthrough, Sounds, Workshop};
use crate::device::{Frame, Size, TextureId};
use crate::input::{Input, Insight};
use crate::platform::Video;
use crate::view::{Advice, Drawn, Framing, Look, Typeface};
use anyhow::Result;

pub struct Session<'a> {
    pub play: Playthrough,
    pub framing: Framing,
    pub advice: Advice,
    pub sounds: Sounds,
    pub frame: Frame,
    pub frames_drawn: u64,
    pub workshop: Workshop<'a>,
    scenes: Scenes,
}

fn load_scenes(play: &Playthrough, workshop: &Workshop, look: &Look, video: &mut Video) -> Result<Scenes> {
    let (scenes, resources) = Scenes::load(play, workshop.library, look)?;
    video.wants_multisampling = look.multisampling && play.game.timeline().is_some();
    video.load(resources).map(|()| scenes)
}

impl<'a> Session<'a> {
    /// Silent, until it is given sounds.
    pub fn start(play: Playthrough, workshop: Workshop<'a>, look: Look, video: &mut Video) -> Result<Self> {
        let scenes = load_scenes(&play, &workshop, &look, video)?;
        workshop.log.line("Inicialización de OpenGL completada.");
        play.game.shooter().into_iter().for_each(|game| game.production.log_models(workshop.log));
        Ok(Self {
            play,
            framing: look.into(),
            advice: Advice::default(),
            sounds: Sounds::default(),
            frame: Frame::default(),
            frames_drawn: 0,
            scenes,
            workshop,
        })
    }

    pub fn canvas(&self) -> TextureId {
        self.scenes.canvas
    }

    /// For after the level or the brightness has changed, or the device has been used for something else.
    pub fn reload(&mut self, video: &mut Video) -> Result<()> {
        self.scenes = load_scenes(&self.play, &self.workshop, &self.framing.look, video)?;
        Ok(())
    }

    pub fn enter_level(&mut self, video: &mut Video) -> Result<()> {
        self.reload(video)?;
        self.advice.hint = None;
        self.framing.frozen = None;
        self.play.game.shooter().map_or(Ok(()), |_| self.sounds.start_music(self.play.game.song(), &self.workshop))
    }

    /// For after the game has been put at another moment.
    pub fn skip(&mut self) {
        self.scenes.skip(&self.play.game);
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, video: &mut Video) -> Result<bool> {
        let has_moved_on = self.play.tick(input, &self.workshop, Some(video))?;
        if has_moved_on {
            return self.enter_level(video).map(|()| true);
        }
        self.scenes.notice(&self.play.game);
        match &self.play.game {
            Game::Shooter(game) => self.sounds.notice(&game.events, &game.rules.camera()),
            Game::Timeline(game) => self.sounds.notice_in_timeline(&game.events),
        }
        Ok(false)
    }

    /// Returns when the picture is complete, and leaves it to be presented. `over` draws on top of the game.
    pub fn draw_with(
        &mut self,
        video: &mut Video,
        over: impl FnOnce(&mut Frame, Size, &mut Typeface),
    ) -> Result<Drawn> {
        let size = video.prepare()?;
        let insights = self.framing.look.insights;
        self.framing.frozen =
            insights.has(Insight::Frozen).then(|| self.framing.frozen.unwrap_or(self.play.game.camera()));
        let drawn = self.scenes.draw(&mut self.frame, size, &self.play.game, &self.framing, &self.advice);
        if insights.has(Insight::Wireframe) {
            self.frame.add_wireframe(video.resources());
        }
        let typeface = &mut self.scenes.typeface;
        over(&mut self.frame, size, typeface);
        typeface.draw(&mut self.frame, size);
        video.draw(&self.frame)?;
        self.frames_drawn += 1;
        Ok(drawn)
    }

    pub fn draw(&mut self, video: &mut Video) -> Result<Drawn> {
        self.draw_with(video, |_, _, _| {})
    }

    /// With no menu over it. It is only to be read back.
    pub fn draw_unshown(&mut self, video: &mut Video, has_hud: bool) -> Result<()> {
        let framing = self.framing;
        let frames_drawn = self.frames_drawn;
        self.framing.look.hud = framing.look.hud && has_hud;
        self.framing.shows_map = framing.shows_map && has_hud;
        let drawn = self.draw(video);
        self.framing = framing;
        self.frames_drawn = frames_drawn;
        drawn.map(drop)
    }
}
