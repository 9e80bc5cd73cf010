//! Draws whichever shooter is being played, classic or campaign.

use super::campaign::CampaignView;
use super::classic::ClassicView;
use super::{FontAtlas, RenderOptions, VisibleCounts};
use crate::content::{SkinnedModel, Vfs};
use crate::device::{Frame, Resources, Size};
use crate::geometry::Camera;
use crate::rules::shooter::{Game, LevelContext, ShooterEvent};
use anyhow::Result;

pub enum ShooterView {
    Classic(Box<ClassicView>),
    Campaign(Box<CampaignView>),
}

/// What a frame shows besides the game's state.
#[derive(Clone, Copy, Debug)]
pub struct FrameParams {
    pub options: RenderOptions,
    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub tick_fraction: f32,
    /// The yaw and pitch that a person has put in since the last tick.
    pub pending_look: Option<[f32; 2]>,
    /// A camera to use in place of the player's.
    pub camera_override: Option<Camera>,
    /// The camera that culling uses while it is frozen.
    pub frozen_camera: Option<Camera>,
    pub scope_fov: Option<f32>,
    pub shows_map: bool,
}

impl From<RenderOptions> for FrameParams {
    fn from(options: RenderOptions) -> Self {
        Self {
            options,
            tick_fraction: 1.0,
            pending_look: None,
            camera_override: None,
            frozen_camera: None,
            scope_fov: None,
            shows_map: false,
        }
    }
}

impl ShooterView {
    pub fn load(
        context: LevelContext,
        game: &Game,
        characters: &[SkinnedModel],
        vfs: &Vfs,
        font: &FontAtlas,
        resources: &mut Resources,
    ) -> Result<Self> {
        Ok(match game {
            Game::Classic(_) => Self::Classic(ClassicView::load(context, characters, vfs, resources)?.into()),
            Game::Campaign(game) => {
                Self::Campaign(CampaignView::load(context, game, characters, vfs, font, resources)?.into())
            }
        })
    }

    /// Call once after each tick, with that tick's events.
    pub fn handle_events(&mut self, context: LevelContext, game: &Game, events: &[ShooterEvent]) {
        match (self, game) {
            (Self::Classic(view), Game::Classic(game)) => view.handle_events(context.level, game, events),
            (Self::Campaign(view), Game::Campaign(game)) => view.handle_events(game, events),
            _ => {}
        }
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        size: Size,
        context: LevelContext,
        game: &Game,
        params: &FrameParams,
    ) -> VisibleCounts {
        frame.clear();
        frame.filter = params.options.filter;
        frame.dither = params.options.dither;
        match (self, game) {
            (Self::Classic(view), Game::Classic(game)) => view.draw(frame, size, context, game, params),
            (Self::Campaign(view), Game::Campaign(game)) => view.draw(frame, size, context, game, params),
            _ => VisibleCounts::default(),
        }
    }
}
