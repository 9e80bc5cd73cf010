//! One game, with its picture and its sound.

use super::{Game, Playthrough, Sounds, Workshop};
use crate::device::{Frame, Resources, Size, TextureId, TextureKind};
use crate::input::Input;
use crate::platform::Video;
use crate::view::{Advice, Drawn, Framing, Look, ShooterView, TimelineView, Typeface};
use anyhow::Result;
use image::{RgbImage, RgbaImage};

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

/// What is loaded into the device for one level.
struct Scenes {
    view: View,
    typeface: Typeface,
    /// For a menu to put pictures on.
    canvas: TextureId,
}

enum View {
    Shooter(ShooterView),
    Timeline(Box<TimelineView>),
}

impl Scenes {
    fn load(play: &Playthrough, workshop: &Workshop, look: &Look, video: &mut Video) -> Result<Self> {
        let mut resources = Resources::default();
        let (typeface, canvas) =
            (Typeface::load(&mut resources), resources.add_texture(RgbaImage::new(1, 1), TextureKind::Overlay));
        let view = match &play.game {
            Game::Shooter(game) => {
                let (stage, characters) = (game.production.stage(), &game.production.characters);
                View::Shooter(ShooterView::load(
                    stage,
                    &game.rules,
                    characters,
                    workshop.library,
                    &typeface,
                    &mut resources,
                )?)
            }
            Game::Timeline(_) => {
                View::Timeline(TimelineView::load(&typeface, play.level.short(), &mut resources).into())
            }
        };
        video.wants_multisampling = look.multisampling && play.game.timeline().is_some();
        if look.gamma != 1.0 {
            resources.recolour(&std::array::from_fn(|channel| look.brightened(channel as u8)));
        }
        video.load(resources)?;
        Ok(Self { view, typeface, canvas })
    }
}

impl<'a> Session<'a> {
    /// Silent, until it is given sounds.
    pub fn start(play: Playthrough, workshop: Workshop<'a>, look: Look, video: &mut Video) -> Result<Self> {
        let scenes = Scenes::load(&play, &workshop, &look, video)?;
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
        self.scenes = Scenes::load(&self.play, &self.workshop, &self.framing.look, video)?;
        Ok(())
    }

    pub fn enter_level(&mut self, video: &mut Video) -> Result<()> {
        self.reload(video)?;
        self.advice.hint = None;
        self.play.game.shooter().map_or(Ok(()), |_| self.sounds.start_music(self.play.game.song(), &self.workshop))
    }

    /// For after the game has been put at another moment.
    pub fn skip(&mut self) {
        match (&mut self.scenes.view, &self.play.game) {
            (View::Shooter(view), Game::Shooter(game)) => {
                view.notice(game.production.stage(), &game.rules, &[crate::shooter::Event::Skipped])
            }
            (View::Timeline(view), _) => view.forget(),
            _ => {}
        }
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, video: &mut Video) -> Result<bool> {
        let has_moved_on = self.play.tick(input, &self.workshop, Some(video))?;
        match (&mut self.scenes.view, &self.play.game) {
            _ if has_moved_on => self.enter_level(video)?,
            (View::Shooter(view), Game::Shooter(game)) => {
                view.notice(game.production.stage(), &game.rules, &game.events);
                self.sounds.notice(&game.events, &game.rules.camera());
            }
            (View::Timeline(view), Game::Timeline(game)) => {
                view.notice(&game.rules, &game.events);
                self.sounds.notice_in_timeline(&game.events);
            }
            _ => {}
        }
        Ok(has_moved_on)
    }

    /// Returns when the picture is complete, and leaves it to be presented. `over` draws on top of the game.
    pub fn draw_with(
        &mut self,
        video: &mut Video,
        over: impl FnOnce(&mut Frame, Size, &mut Typeface),
    ) -> Result<Drawn> {
        let (size, Scenes { view, typeface, .. }) = (video.prepare()?, &mut self.scenes);
        let drawn = match (view, &self.play.game) {
            (View::Shooter(view), Game::Shooter(game)) => {
                view.draw(&mut self.frame, size, game.production.stage(), &game.rules, &self.framing)
            }
            (View::Timeline(view), Game::Timeline(game)) => {
                view.draw(&mut self.frame, size, &game.rules, &self.framing, &self.advice)
            }
            _ => Drawn::default(),
        };
        over(&mut self.frame, size, typeface);
        typeface.draw(&mut self.frame, size);
        video.draw(&self.frame)?;
        self.frames_drawn += 1;
        Ok(drawn)
    }

    pub fn draw(&mut self, video: &mut Video) -> Result<Drawn> {
        self.draw_with(video, |_, _, _| {})
    }

    /// With no menu over it. It is not shown.
    pub fn picture(&mut self, video: &mut Video, has_hud: bool) -> Result<RgbImage> {
        let (framing, frames_drawn) = (self.framing, self.frames_drawn);
        (self.framing.look.hud, self.framing.shows_map) = (framing.look.hud && has_hud, framing.shows_map && has_hud);
        let drawn = self.draw(video);
        (self.framing, self.frames_drawn) = (framing, frames_drawn);
        drawn.map(|_| video.read_back())
    }
}
