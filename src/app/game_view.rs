//! The view of whichever game is being played, for one level.

use super::{ActiveGame, Playthrough};
use crate::content::Vfs;
use crate::device::{Frame, Resources, Size, TextureId, TextureKind};
use crate::view::{FontAtlas, FrameParams, RenderOptions, ShooterView, TimelineHelp, TimelineView, VisibleCounts};
use anyhow::Result;
use image::RgbaImage;

pub struct GameView {
    mode_view: ModeView,
    pub font: FontAtlas,
    /// For a menu to put pictures on.
    pub thumbnail_atlas: TextureId,
}

enum ModeView {
    Shooter(ShooterView),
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
                ModeView::Shooter(ShooterView::load(
                    level_context,
                    &game.rules,
                    characters,
                    vfs,
                    &font,
                    &mut resources,
                )?)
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

    /// Follows one tick.
    pub fn on_tick(&mut self, game: &ActiveGame) {
        match (&mut self.mode_view, game) {
            (ModeView::Shooter(view), ActiveGame::Shooter(game)) => {
                view.handle_events(game.loaded.context(), &game.rules, &game.events)
            }
            (ModeView::Timeline(view), ActiveGame::Timeline(game)) => view.handle_events(&game.rules, &game.events),
            _ => {}
        }
    }

    /// For after the game has been put at another moment.
    pub fn on_time_jump(&mut self, game: &ActiveGame) {
        match (&mut self.mode_view, game) {
            (ModeView::Shooter(view), ActiveGame::Shooter(game)) => view.handle_events(
                game.loaded.context(),
                &game.rules,
                &[crate::rules::shooter::ShooterEvent::Discontinuity],
            ),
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
            (ModeView::Shooter(view), ActiveGame::Shooter(game)) => {
                view.draw(frame, size, game.loaded.context(), &game.rules, frame_params)
            }
            (ModeView::Timeline(view), ActiveGame::Timeline(game)) => {
                view.draw(frame, size, &game.rules, frame_params, help)
            }
            _ => VisibleCounts::default(),
        }
    }
}
