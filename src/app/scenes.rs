//! The view of whichever game is being played, for one level.

use super::{Game, Playthrough};
use crate::content::Library;
use crate::device::{Frame, Resources, Size, TextureId, TextureKind};
use crate::view::{Advice, Drawn, Framing, Look, ShooterView, TimelineView, Typeface};
use anyhow::Result;
use image::RgbaImage;

pub struct Scenes {
    view: View,
    pub typeface: Typeface,
    /// For a menu to put pictures on.
    pub canvas: TextureId,
}

enum View {
    Shooter(ShooterView),
    Timeline(Box<TimelineView>),
}

impl Scenes {
    /// With what a device must load to draw them.
    pub fn load(play: &Playthrough, library: &Library, look: &Look) -> Result<(Self, Resources)> {
        let mut resources = Resources::default();
        let typeface = Typeface::load(&mut resources);
        let canvas = resources.add_texture(RgbaImage::new(1, 1), TextureKind::Overlay);
        let view = match &play.game {
            Game::Shooter(game) => {
                let stage = game.production.stage();
                let characters = &game.production.characters;
                View::Shooter(ShooterView::load(stage, &game.rules, characters, library, &typeface, &mut resources)?)
            }
            Game::Timeline(_) => {
                View::Timeline(TimelineView::load(&typeface, play.level.short(), &mut resources).into())
            }
        };
        if look.gamma != 1.0 {
            resources.recolour(&std::array::from_fn(|channel| look.brightened(channel as u8)));
        }
        Ok((Self { view, typeface, canvas }, resources))
    }

    /// Follows one tick.
    pub fn notice(&mut self, game: &Game) {
        match (&mut self.view, game) {
            (View::Shooter(view), Game::Shooter(game)) => {
                view.notice(game.production.stage(), &game.rules, &game.events)
            }
            (View::Timeline(view), Game::Timeline(game)) => view.notice(&game.rules, &game.events),
            _ => {}
        }
    }

    /// For after the game has been put at another moment.
    pub fn skip(&mut self, game: &Game) {
        match (&mut self.view, game) {
            (View::Shooter(view), Game::Shooter(game)) => {
                view.notice(game.production.stage(), &game.rules, &[crate::shooter::Event::Skipped])
            }
            (View::Timeline(view), _) => view.forget(),
            _ => {}
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, game: &Game, framing: &Framing, advice: &Advice) -> Drawn {
        match (&mut self.view, game) {
            (View::Shooter(view), Game::Shooter(game)) => {
                view.draw(frame, size, game.production.stage(), &game.rules, framing)
            }
            (View::Timeline(view), Game::Timeline(game)) => view.draw(frame, size, &game.rules, framing, advice),
            _ => Drawn::default(),
        }
    }
}
