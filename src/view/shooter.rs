//! Draws whichever shooter is being played, classic or campaign.

use super::campaign::CampaignView;
use super::classic::ClassicView;
use super::{Drawn, Look, Typeface};
use crate::content::{Library, SkinnedModel};
use crate::device::{Frame, Resources, Size};
use crate::geometry::Camera;
use crate::shooter::{Event, Game, Stage};
use anyhow::Result;

pub enum ShooterView {
    Classic(Box<ClassicView>),
    Campaign(Box<CampaignView>),
}

/// What a frame shows besides the game's state.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub look: Look,
    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub share: f32,
    /// The yaw and pitch that a person has put in since the last tick.
    pub pending_look: Option<[f32; 2]>,
    /// A camera to use in place of the player's.
    pub camera: Option<Camera>,
    /// The camera that culling uses while it is frozen.
    pub frozen: Option<Camera>,
    pub scope: Option<f32>,
    pub shows_map: bool,
}

impl From<Look> for Framing {
    fn from(look: Look) -> Self {
        Self { look, share: 1.0, pending_look: None, camera: None, frozen: None, scope: None, shows_map: false }
    }
}

impl ShooterView {
    pub fn load(
        stage: Stage,
        game: &Game,
        characters: &[SkinnedModel],
        library: &Library,
        typeface: &Typeface,
        resources: &mut Resources,
    ) -> Result<Self> {
        Ok(match game {
            Game::Classic(_) => Self::Classic(ClassicView::load(stage, characters, library, resources)?.into()),
            Game::Campaign(game) => {
                Self::Campaign(CampaignView::load(stage, game, characters, library, typeface, resources)?.into())
            }
        })
    }

    /// Call once after each tick, with that tick's events.
    pub fn notice(&mut self, stage: Stage, game: &Game, events: &[Event]) {
        match (self, game) {
            (Self::Classic(view), Game::Classic(game)) => view.notice(stage.level, game, events),
            (Self::Campaign(view), Game::Campaign(game)) => view.notice(game, events),
            _ => {}
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, stage: Stage, game: &Game, framing: &Framing) -> Drawn {
        frame.clear();
        frame.filter = framing.look.filter;
        frame.dither = framing.look.dither;
        match (self, game) {
            (Self::Classic(view), Game::Classic(game)) => view.draw(frame, size, stage, game, framing),
            (Self::Campaign(view), Game::Campaign(game)) => view.draw(frame, size, stage, game, framing),
            _ => Drawn::default(),
        }
    }
}
