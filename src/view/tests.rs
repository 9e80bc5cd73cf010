//! Tests of the shooters' frames: allocations, index reuse, interpolation and the triangle budget.

use super::*;
use crate::content::{LevelName, SkinnedModel, Vfs};
use crate::device::soft::SoftDevice;
use crate::device::{Device, Frame, Geometry, PixelFormat, Resources, Size, SurfaceLayout};
use crate::formats::{demo, grid};
use crate::geometry::Camera;
use crate::input::{Actions, Difficulty, Input};
use crate::named::Named;
use crate::rules::campaign::{Bot, BotStyle, Campaign, EnemyKind, Inventory, LevelDef, PlayerId, PowerUp};
use crate::rules::classic::Classic;
use crate::rules::shooter::{CharacterModel, CharacterModels, LevelContext, ShooterEvent};
use crate::ruleset::RulesVersion;
use crate::testing::{allocations_during, maps};
use crate::world::{Level, PvsQuality};
use rayon::prelude::*;

struct Assets {
    vfs: Vfs,
    level: Level,
    characters: Vec<SkinnedModel>,
    models: CharacterModels,
}

impl Assets {
    fn load(name: &str) -> Self {
        let vfs = Vfs::new(&[]).unwrap();
        let characters: Vec<_> =
            (1..=grid::CHARACTER_COUNT).map(|number| vfs.model(&number.to_string()).unwrap()).collect();
        let models = CharacterModels(characters.iter().map(|own| CharacterModel::from(&own.model)).collect());
        Self { vfs, level: maps::load(LevelName::Listed(name.into()), PvsQuality::Full), characters, models }
    }

    fn context(&self) -> LevelContext<'_> {
        LevelContext { level: &self.level, models: &self.models }
    }
}

struct Harness<Game, View> {
    assets: Assets,
    game: Game,
    view: View,
    events: Vec<ShooterEvent>,
    history: EventHistory,
    story: Option<Story>,
    resources: Resources,
    frame: Frame,
    size: Size,
}

impl<Game, View> Harness<Game, View> {
    fn new(assets: Assets, game: Game, view: View, resources: Resources) -> Self {
        Self {
            assets,
            game,
            view,
            events: Vec::new(),
            history: EventHistory::default(),
            story: None,
            resources,
            frame: Frame::default(),
            size: Size::new(64, 48),
        }
    }
}

impl Harness<Classic, ClassicView> {
    fn classic(name: &str) -> Self {
        let assets = Assets::load(name);
        let mut resources = Resources::default();
        let game = Classic::new(assets.context(), false);
        let view = ClassicView::load(assets.context(), &assets.characters, &assets.vfs, &mut resources).unwrap();
        Self::new(assets, game, view, resources)
    }

    fn tick(&mut self, input: &Input) {
        self.events.clear();
        self.game.tick(self.assets.context(), input, &mut self.events);
        self.view.handle_events(&self.assets.level, &self.game, &self.events);
    }

    fn draw(&mut self, params: FrameParams) -> &Frame {
        self.view.draw(&mut self.frame, self.size, self.assets.context(), &self.game, &params);
        &self.frame
    }
}

impl Harness<Campaign, CampaignView> {
    fn campaign(name: &str) -> Self {
        let assets = Assets::load(name);
        let mut resources = Resources::default();
        let level_def = LevelDef::new(&assets.level, Difficulty::Hard, RulesVersion::CURRENT);
        let game = Campaign::new(level_def, &[Inventory::default()]);
        let font = FontAtlas::load(&mut resources);
        let characters: Vec<_> =
            (1..=EnemyKind::ALL.len()).map(|number| assets.vfs.model(&number.to_string()).unwrap()).collect();
        let character = |kind| &characters[kind as usize];
        let view = CampaignView::load(&assets.level, &game, &character, &assets.vfs, &font, &mut resources);
        let story = Some(Story::new(&assets.level, &game.level_def));
        Self { story, ..Self::new(assets, game, view.unwrap(), resources) }
    }

    fn tick(&mut self, input: &Input) {
        self.events.clear();
        self.game.tick(&self.assets.level, std::slice::from_ref(input), &mut self.events);
        self.history.tick(&self.game, &self.events);
        self.view.handle_events(&self.game, &self.events);
    }

    fn draw(&mut self, params: FrameParams) -> &Frame {
        let shown = (&self.game, &self.history, self.story.as_ref().unwrap());
        self.view.draw(&mut self.frame, self.size, &self.assets.level, shown, &params);
        &self.frame
    }

    fn triangles(&mut self, params: FrameParams) -> usize {
        self.draw(params);
        self.frame.triangle_count(&self.resources)
    }
}

#[test]
fn each_shooter_starts_its_frame_afresh_with_the_chosen_filter_and_dithering() {
    let mut classic = Harness::classic("room");
    let mut campaign = Harness::campaign("room");
    let smooth = RenderOptions { filter: TextureFilter::Linear, dither: true, ..RenderOptions::default() };
    let outline = |frame: &Frame| (frame.draws.len(), frame.filter, frame.dither);
    let [first, second] = [RenderOptions::default(), smooth]
        .map(|options| [outline(classic.draw(options.into())), outline(campaign.draw(options.into()))]);
    assert_eq!(second, first.map(|(draws, ..)| (draws, TextureFilter::Linear, true)));
}

#[test]
fn once_its_buffers_have_grown_a_whole_game_allocates_nothing() {
    let mut arena = Harness::classic("arena");
    let demo = Vfs::new(&[]).unwrap().read("demos/arena", &["demo"]).unwrap().parse(demo::parse).unwrap();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    device.load(&arena.resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(arena.size))).unwrap();
    let counts = [(); 4].map(|()| {
        arena.game = Classic::new(arena.assets.context(), false);
        allocations_during(|| {
            for input in demo.inputs().take(500) {
                arena.tick(&input);
                arena.draw(RenderOptions::default().into());
                device.draw(&arena.frame, &arena.resources).unwrap();
            }
        })
    });
    assert!(counts[0] > 0 && counts[3] == 0, "{counts:?}");
}

#[test]
fn indices_are_gathered_again_only_when_other_leaves_come_into_view() {
    let mut arena = Harness::classic("arena");
    let revision_after = |input: Input| {
        arena.tick(&input);
        arena.draw(RenderOptions::default().into()).indices_revision
    };
    let inputs =
        [Input::default(), Actions::FORWARD.into(), Input { yaw_delta: 3.0, ..Input::default() }, Input::default()];
    assert_eq!(inputs.map(revision_after), [1, 1, 2, 2]);
}

#[test]
fn m5_characters_move_by_their_matrices_alone() {
    let mut arena = Harness::classic("arena");
    let [before, after] = [(); 2].map(|()| {
        (0..3).for_each(|_| arena.tick(&Input::default()));
        let frame = arena.draw(RenderOptions { hud: false, ..RenderOptions::default() }.into());
        assert!(frame.stream.is_empty());
        let Geometry::Model { model, frame: pose } = frame.draws[0].geometry else { panic!("{:?}", frame.draws[0]) };
        ((model, pose), frame.draws[0].transform)
    });
    assert!(before.0 == after.0 && before.1 != after.1);
}

#[test]
fn a_frame_lies_between_ticks_and_shows_the_mouse_before_the_next() {
    let mut arena = Harness::campaign("arena");
    (0..30).for_each(|_| arena.tick(&Actions::FORWARD.into()));
    let before = arena.game.camera();
    arena.tick(&Actions::FORWARD.into());
    let after = arena.game.camera();
    let options = RenderOptions { bob: false, hud: false, ..RenderOptions::default() };
    let mut world_transform =
        |params| arena.draw(params).draws.iter().rfind(|draw| !draw.state.blended).unwrap().transform;
    let shown =
        world_transform(FrameParams { tick_fraction: 0.5, pending_look: Some([0.25, -0.125]), ..options.into() });
    let camera = Camera { eye: (before.eye + after.eye) / 2.0, yaw: after.yaw + 0.25, pitch: -0.125 };
    assert!(cgmath::abs_diff_eq!(
        shown,
        world_transform(FrameParams { camera_override: Some(camera), ..options.into() }),
        epsilon = 1e-4
    ));
    assert!(before.eye != after.eye);
}

/// Checks hard difficulty in a wide window: wherever the bot looks as it plays, and all round from points on its path.
#[test]
fn no_frame_of_the_campaign_has_over_25_000_triangles() {
    let max_in = |name: &&str| {
        let mut level = Harness::campaign(name);
        let mut autoplay = Bot::default();
        let mut max = (0, String::new());
        level.size = Size::new(1280, 720);
        for tick in (0..).step_by(20).take_while(|&tick| tick < 10_000) {
            if level.story.as_mut().unwrap().show_opening(Some(tick)) {
                max = max.max((level.triangles(RenderOptions::default().into()), format!("{name}: opening {tick}")));
            }
        }
        level.story.as_mut().unwrap().show_opening(None);
        while !level.game.is_completed() && level.game.state.ticks < 70_000 {
            // The shield takes the bot through the whole level, though it starts with only a pistol.
            level.game.state.players[PlayerId::FIRST].power_up_ticks[PowerUp::Shield as usize] = 100;
            level.tick(&autoplay.input(&level.game, &level.assets.level.tree, BotStyle::default()));
            let player_camera = level.game.camera();
            let ticks = level.game.state.ticks;
            let around = (0..8)
                .filter(|_| ticks.is_multiple_of(100))
                .flat_map(|eighth| [None, Some(0.5)].map(|scope| (eighth as f32 * 0.785, 0.0, scope)));
            for (yaw, pitch, scope) in
                around.chain(ticks.is_multiple_of(10).then_some((player_camera.yaw, player_camera.pitch, None)))
            {
                let camera = Camera { yaw, pitch, ..player_camera };
                let count = level.triangles(FrameParams {
                    camera_override: Some(camera),
                    scope_fov: scope,
                    ..RenderOptions::default().into()
                });
                max = max.max((count, format!("{name}: {camera:?}, scope {scope:?}")));
            }
        }
        assert!(level.game.is_completed(), "{name}");
        for tick in (0..6000).step_by(20) {
            (0..20).for_each(|_| level.tick(&Input::default()));
            max = max.max((level.triangles(RenderOptions::default().into()), format!("{name}: ending {tick}")));
        }
        max
    };
    let max: Vec<_> = RulesVersion::CURRENT.ruleset().campaign_levels.par_iter().map(max_in).collect();
    assert!(max.iter().all(|(count, _)| (5000..=25_000).contains(count)), "{max:#?}");
}
