//! Builds frames and sends them to the device, and knows whose textures and buffers the device holds.

use super::{PacingStyle, Playthrough};
use crate::content::Vfs;
use crate::device::{DrawState, EffectsLevel, FogKind, Frame, Resources, Size, TextureFilter, TextureId, TextureKind};
use crate::input::DebugView;
use crate::platform::{Log, Video};
use crate::view::{FontAtlas, FrameParams, RenderOptions, StatusOverlay, VisibleCounts};
use anyhow::Result;
use image::RgbaImage;

/// The device holds one set of resources at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourceOwner {
    Game,
    Launcher,
    LoadingScreen,
    ModelViewer,
    TestSquares,
}

/// The options that can change during play, and on which the warm-up depends.
#[derive(Clone, Copy, PartialEq, Eq)]
struct WarmUpOptions {
    fog_kind: Option<FogKind>,
    filter: TextureFilter,
    dither: bool,
    effects: EffectsLevel,
}

impl From<RenderOptions> for WarmUpOptions {
    fn from(RenderOptions { fog_kind, filter, dither, effects, .. }: RenderOptions) -> Self {
        Self { fog_kind, filter, dither, effects }
    }
}

pub struct Renderer {
    pub frame: Frame,
    pub font: FontAtlas,
    /// The texture on which a menu puts its images.
    pub menu_texture: TextureId,
    /// The names of the built-in pictures that `menu_texture` holds.
    pub menu_pictures: Vec<String>,
    pub params: FrameParams,
    /// How many frames of a game have been drawn.
    pub frames_drawn: u64,
    /// `None` if the resources are stale.
    pub owner: Option<ResourceOwner>,
    /// What the frame's warm-up was made for. `None` if it has none.
    warm_up_options: Option<WarmUpOptions>,
}

impl Renderer {
    pub fn new(options: RenderOptions) -> Self {
        Self {
            frame: Frame::default(),
            font: FontAtlas::load(&mut Resources::default()),
            menu_texture: TextureId::WHITE,
            menu_pictures: Vec::new(),
            params: options.into(),
            frames_drawn: 0,
            owner: None,
            warm_up_options: None,
        }
    }

    /// A renderer with a game loaded, for a command that draws with no screens.
    pub fn for_game(
        play: &mut Playthrough,
        options: RenderOptions,
        video: &mut Video,
        vfs: &Vfs,
        log: &Log,
    ) -> Result<Self> {
        let mut renderer = Self::new(options);
        renderer.start_game(play, video, vfs, log).map(|()| renderer)
    }

    /// Replaces the device's resources with the font and whatever `add` adds. If `add` fails, the old ones stay.
    pub fn load<T>(
        &mut self,
        owner: ResourceOwner,
        video: &mut Video,
        add: impl FnOnce(&FontAtlas, &mut Resources) -> Result<T>,
    ) -> Result<T> {
        let mut resources = Resources::default();
        let font = FontAtlas::load(&mut resources);
        let menu_texture = resources.add_texture(RgbaImage::new(1, 1), TextureKind::Overlay);
        let added = add(&font, &mut resources)?;
        self.font = font;
        self.menu_texture = menu_texture;
        self.menu_pictures.clear();
        self.owner = Some(owner);
        self.warm_up_options = None;
        self.frame.warm_up.set_frames(Vec::new());
        video.load(resources).map(|()| added)
    }

    /// Loads a game that has just begun, and writes the lines that the original logged at that point (S6).
    pub fn start_game(&mut self, play: &mut Playthrough, video: &mut Video, vfs: &Vfs, log: &Log) -> Result<()> {
        self.load_game(play, video, vfs)?;
        self.params = self.params.options.into();
        log.line("Inicialización de OpenGL completada.");
        play.game.log_assets(log);
        vfs.take_problems().into_iter().for_each(|problem| log.report(problem));
        Ok(())
    }

    /// Loads the view of the game's current level.
    pub fn load_game(&mut self, play: &mut Playthrough, video: &mut Video, vfs: &Vfs) -> Result<()> {
        let options = self.params.options;
        let vfs = &vfs.for_level(&play.level);
        crate::i18n::replace_texts(vfs.own_texts());
        video.wants_multisampling = options.multisampling && play.info().has_multisampling;
        self.load(ResourceOwner::Game, video, |font, resources| {
            play.game.load_view(vfs, font, resources)?;
            if options.gamma != 1.0 {
                resources.apply_colour_table(&std::array::from_fn(|channel| options.apply_gamma(channel as u8)));
            }
            Ok(())
        })?;
        // Frames that nobody watches have no hitch to be spared.
        if !video.is_shown() {
            return Ok(());
        }
        self.make_warm_up(play);
        // An empty frame has the device draw the warm-up now, before the game's clock starts.
        self.frame.clear();
        self.frame.is_timed = true;
        video.draw(&self.frame)
    }

    fn make_warm_up(&mut self, play: &Playthrough) {
        let mut menus = self.params.warm_up_frame(None);
        menus.push_sample(DrawState::overlay(TextureId::WHITE));
        menus.push_sample(self.font.state());
        let mut frames = play.game.warm_up_frames(&self.params);
        frames.push(menus);
        self.frame.warm_up.set_frames(frames);
        self.warm_up_options = Some(self.params.options.into());
    }

    /// Starts the frame with the game's scene. A covered game has no HUD, whose words would show through a menu's.
    pub fn build_game_frame(
        &mut self,
        play: &mut Playthrough,
        video: &Video,
        size: Size,
        has_hud: bool,
    ) -> VisibleCounts {
        if self.warm_up_options.is_some_and(|options| options != self.params.options.into()) {
            self.make_warm_up(play);
        }
        let debug_views = self.params.options.debug_views;
        self.params.frozen_camera =
            debug_views.has(DebugView::Frozen).then(|| self.params.frozen_camera.unwrap_or(play.game.camera()));
        let mut params = self.params;
        params.options.hud &= has_hud;
        params.past_totals = play.past_totals();
        params.ghost = play
            .ghost
            .as_ref()
            .and_then(|ghost| ghost.feet_at(play.game.score().ticks as f32 + params.tick_fraction - 1.0));
        let counts = play.game.draw(&mut self.frame, size, &params);
        self.frame.is_timed = play.info().pacing == PacingStyle::PassPerTick; // L2
        if debug_views.has(DebugView::Wireframe) {
            self.frame.add_wireframe(video.resources());
        }
        self.frames_drawn += 1;
        counts
    }

    pub fn draw_overlay(&mut self, size: Size, overlay: StatusOverlay) {
        overlay.draw(&mut self.frame, size, &mut self.font, &self.params.options);
    }

    /// Draws the frame on the device, and leaves it to be presented or read back.
    pub fn submit(&mut self, video: &mut Video, size: Size) -> Result<()> {
        self.font.draw(&mut self.frame, size);
        video.draw(&self.frame)
    }

    /// Draws the game with nothing over it. Returns when the image is complete, so that a timedemo counts all of it.
    pub fn draw_game(&mut self, play: &mut Playthrough, video: &mut Video) -> Result<VisibleCounts> {
        let size = video.prepare_frame()?;
        let counts = self.build_game_frame(play, video, size, true);
        self.frame.is_timed = true;
        self.submit(video, size).map(|()| counts)
    }

    /// Draws a frame that is only to be read back, and so is not counted.
    pub fn draw_for_capture(&mut self, play: &mut Playthrough, video: &mut Video, has_hud: bool) -> Result<()> {
        let params = self.params;
        let frames_drawn = self.frames_drawn;
        self.params.options.hud &= has_hud;
        self.params.shows_map &= has_hud;
        let drawn = self.draw_game(play, video);
        self.params = params;
        self.frames_drawn = frames_drawn;
        drawn.map(drop)
    }
}
