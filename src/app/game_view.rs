//! The view of whichever game is being played, for one level.

use super::{ActiveGame, Playthrough};
use crate::content::Vfs;
use crate::device::{Frame, Resources, Size, TextureId, TextureKind};
use crate::rules::shooter::{Game, ShooterEvent};
use crate::view::{
    CampaignView, ClassicView, FontAtlas, FrameParams, RenderOptions, TimelineHelp, TimelineView, VisibleCounts,
};
use anyhow::Result;
use image::RgbaImage;

pub struct GameView {
    mode_view: ModeView,
    pub font: FontAtlas,
    /// For a menu to put pictures on.
    pub thumbnail_atlas: TextureId,
}

enum ModeView {
    Classic(Box<ClassicView>),
    Campaign(Box<CampaignView>),
    Timeline(Box<TimelineView>),
}

impl GameView {
    /// With what a device must load to draw them.
    pub fn load(play: &Playthrough, vfs: &Vfs, options: &RenderOptions) -> Result<(Self, Resources)> {
        let mut resources = Resources::default();
        let font = FontAtlas::load(&mut resources);
        let thumbnail_atlas = resources.add_texture(RgbaImage::new(1, 1), TextureKind::Overlay);
        let view = match &play.game {
            ActiveGame::Shooter(game) => {
                let level_context = game.loaded.context();
                let characters = &game.loaded.characters;
                match &game.rules {
                    Game::Classic(_) => {
                        ModeView::Classic(ClassicView::load(level_context, characters, vfs, &mut resources)?.into())
                    }
                    Game::Campaign(rules) => ModeView::Campaign(
                        CampaignView::load(level_context, rules, characters, vfs, &font, &mut resources)?.into(),
                    ),
                }
            }
            ActiveGame::Timeline(_) => {
                ModeView::Timeline(TimelineView::load(&font, play.level.short_name(), &mut resources).into())
            }
        };
        if options.gamma != 1.0 {
            resources.apply_colour_table(&std::array::from_fn(|channel| options.apply_gamma(channel as u8)));
        }
        Ok((Self { mode_view: view, font, thumbnail_atlas }, resources))
    }

    fn handle_shooter_events(&mut self, game: &super::ShooterGame, events: &[ShooterEvent]) {
        match (&mut self.mode_view, &game.rules) {
            (ModeView::Classic(view), Game::Classic(rules)) => view.handle_events(&game.loaded.level, rules, events),
            (ModeView::Campaign(view), Game::Campaign(rules)) => view.handle_events(rules, events),
            _ => {}
        }
    }

    /// Follows one tick.
    pub fn on_tick(&mut self, game: &ActiveGame) {
        match (&mut self.mode_view, game) {
            (_, ActiveGame::Shooter(game)) => self.handle_shooter_events(game, &game.events),
            (ModeView::Timeline(view), ActiveGame::Timeline(game)) => view.handle_events(&game.rules, &game.events),
            _ => {}
        }
    }

    /// For after the game has been put at another moment.
    pub fn on_time_jump(&mut self, game: &ActiveGame) {
        match (&mut self.mode_view, game) {
            (_, ActiveGame::Shooter(game)) => self.handle_shooter_events(game, &[ShooterEvent::Discontinuity]),
            (ModeView::Timeline(view), _) => view.reset(),
            _ => {}
        }
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        size: Size,
        game: &ActiveGame,
        frame_params: &FrameParams,
        help: &TimelineHelp,
    ) -> VisibleCounts {
        match (&mut self.mode_view, game) {
            (view, ActiveGame::Shooter(game)) => match (view, &game.rules) {
                (ModeView::Classic(view), Game::Classic(rules)) => {
                    view.draw(frame, size, game.loaded.context(), rules, frame_params)
                }
                (ModeView::Campaign(view), Game::Campaign(rules)) => {
                    view.draw(frame, size, game.loaded.context(), rules, frame_params)
                }
                _ => VisibleCounts::default(),
            },
            (ModeView::Timeline(view), ActiveGame::Timeline(game)) => {
                view.draw(frame, size, &game.rules, frame_params, help)
            }
            _ => VisibleCounts::default(),
        }
    }
}
