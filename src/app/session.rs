//! One game, with its picture and its sound.

use super::game_view::GameView;
use super::{ActiveGame, LevelLoader, Playthrough, SoundPlayer};
use crate::device::{Frame, Size, TextureId};
use crate::input::{DebugView, Input};
use crate::platform::Video;
use crate::view::{FontAtlas, FrameParams, RenderOptions, TimelineHelp, VisibleCounts};
use anyhow::Result;

pub struct Session<'a> {
    pub play: Playthrough,
    pub frame_params: FrameParams,
    pub help: TimelineHelp,
    pub sounds: SoundPlayer,
    pub frame: Frame,
    pub frames_drawn: u64,
    pub loader: LevelLoader<'a>,
    view: GameView,
}

fn load_view(play: &Playthrough, loader: &LevelLoader, options: &RenderOptions, video: &mut Video) -> Result<GameView> {
    let (view, resources) = GameView::load(play, loader.vfs, options)?;
    video.wants_multisampling = options.multisampling && play.game.timeline().is_some();
    video.load(resources).map(|()| view)
}

impl<'a> Session<'a> {
    /// Silent, until it is given sounds.
    pub fn start(
        play: Playthrough,
        loader: LevelLoader<'a>,
        options: RenderOptions,
        video: &mut Video,
    ) -> Result<Self> {
        let view = load_view(&play, &loader, &options, video)?;
        loader.log.line("Inicialización de OpenGL completada.");
        play.game.shooter().into_iter().for_each(|game| game.loaded.log_models(loader.log));
        Ok(Self {
            play,
            frame_params: options.into(),
            help: TimelineHelp::default(),
            sounds: SoundPlayer::default(),
            frame: Frame::default(),
            frames_drawn: 0,
            view,
            loader,
        })
    }

    pub fn thumbnail_atlas(&self) -> TextureId {
        self.view.thumbnail_atlas
    }

    /// For after the level or the brightness has changed, or the device has been used for something else.
    pub fn reload_view(&mut self, video: &mut Video) -> Result<()> {
        self.view = load_view(&self.play, &self.loader, &self.frame_params.options, video)?;
        Ok(())
    }

    pub fn on_level_change(&mut self, video: &mut Video) -> Result<()> {
        self.reload_view(video)?;
        self.help.hint = None;
        self.frame_params.frozen_camera = None;
        self.play.game.shooter().map_or(Ok(()), |_| self.sounds.start_music(self.play.game.song(), &self.loader))
    }

    /// For after the game has been put at another moment.
    pub fn on_time_jump(&mut self) {
        self.view.on_time_jump(&self.play.game);
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, video: &mut Video) -> Result<bool> {
        let has_changed_level = self.play.tick(input, &self.loader, Some(video))?;
        if has_changed_level {
            return self.on_level_change(video).map(|()| true);
        }
        self.view.on_tick(&self.play.game);
        match &self.play.game {
            ActiveGame::Shooter(game) => self.sounds.play_shooter_events(&game.events, &game.rules.camera()),
            ActiveGame::Timeline(game) => self.sounds.play_timeline_events(&game.events),
        }
        Ok(false)
    }

    /// Returns when the picture is complete, and leaves it to be presented. `over` draws on top of the game.
    pub fn draw_with_overlay(
        &mut self,
        video: &mut Video,
        overlay: impl FnOnce(&mut Frame, Size, &mut FontAtlas),
    ) -> Result<VisibleCounts> {
        let size = video.prepare()?;
        let debug_views = self.frame_params.options.debug_views;
        self.frame_params.frozen_camera = debug_views
            .has(DebugView::Frozen)
            .then(|| self.frame_params.frozen_camera.unwrap_or(self.play.game.camera()));
        let drawn = self.view.draw(&mut self.frame, size, &self.play.game, &self.frame_params, &self.help);
        if debug_views.has(DebugView::Wireframe) {
            self.frame.add_wireframe(video.resources());
        }
        let font = &mut self.view.font;
        overlay(&mut self.frame, size, font);
        font.draw(&mut self.frame, size);
        video.draw(&self.frame)?;
        self.frames_drawn += 1;
        Ok(drawn)
    }

    pub fn draw(&mut self, video: &mut Video) -> Result<VisibleCounts> {
        self.draw_with_overlay(video, |_, _, _| {})
    }

    /// With no menu over it. It is only to be read back.
    pub fn draw_for_capture(&mut self, video: &mut Video, has_hud: bool) -> Result<()> {
        let frame_params = self.frame_params;
        let frames_drawn = self.frames_drawn;
        self.frame_params.options.hud = frame_params.options.hud && has_hud;
        self.frame_params.shows_map = frame_params.shows_map && has_hud;
        let drawn = self.draw(video);
        self.frame_params = frame_params;
        self.frames_drawn = frames_drawn;
        drawn.map(drop)
    }
}
