//! Tests of the shooter's frames: allocations, index reuse, interpolation and the triangle budget.

use super::*;
use crate::app::{GameConfig, LoadedLevel, ShooterGame};
use crate::content::{LevelName, Vfs};
use crate::device::soft::SoftDevice;
use crate::device::{Device, Frame, Geometry, PixelFormat, Resources, Size, SurfaceLayout};
use crate::formats::demo;
use crate::geometry::Camera;
use crate::input::{Actions, Difficulty, Input, Mode};
use crate::rules::campaign::Bot;
use crate::testing::{allocations_during, maps};
use crate::world::PvsQuality;
use rayon::prelude::*;

struct ViewHarness {
    game: ShooterGame,
    view: ShooterView,
    resources: Resources,
    frame: Frame,
    size: Size,
}

impl ViewHarness {
    fn new(name: &str, mode: Mode) -> Self {
        let vfs = Vfs::new(&[]).unwrap();
        let name = LevelName::Listed(name.into());
        let mut resources = Resources::default();
        let loaded_level =
            LoadedLevel::new(maps::load(name, PvsQuality::Full), LoadedLevel::read_characters(&vfs).unwrap());
        let game = ShooterGame::new(
            loaded_level,
            GameConfig { rules: Default::default(), mode, difficulty: Difficulty::Hard, has_puppet: false },
        );
        let font = FontAtlas::load(&mut resources);
        let loaded_level = &game.loaded;
        let view = ShooterView::load(
            loaded_level.context(),
            &game.rules,
            &loaded_level.characters,
            &vfs,
            &font,
            &mut resources,
        )
        .unwrap();
        Self { game, view, resources, frame: Frame::default(), size: Size::new(64, 48) }
    }

    fn tick(&mut self, input: &Input) {
        let ShooterGame { rules: game, loaded: loaded_level, events, .. } = &mut self.game;
        events.clear();
        game.tick(loaded_level.context(), input, events);
        self.view.handle_events(loaded_level.context(), game, events);
    }

    fn draw(&mut self, params: FrameParams) -> &Frame {
        self.view.draw(&mut self.frame, self.size, self.game.loaded.context(), &self.game.rules, &params);
        &self.frame
    }

    fn triangles(&mut self, params: FrameParams) -> usize {
        self.draw(params);
        self.frame.triangle_count(&self.resources)
    }
}

#[test]
fn once_its_buffers_have_grown_a_whole_game_allocates_nothing() {
    let mut arena = ViewHarness::new("arena", Mode::Classic);
    let demo = Vfs::new(&[]).unwrap().read("demos/arena", &["demo"]).unwrap().parse(demo::parse).unwrap();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    device.load(&arena.resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(arena.size))).unwrap();
    let counts = [(); 4].map(|()| {
        arena.game.rules = ViewHarness::new("arena", Mode::Classic).game.rules;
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
    let mut arena = ViewHarness::new("arena", Mode::Classic);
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
    let mut arena = ViewHarness::new("arena", Mode::Classic);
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
    let mut arena = ViewHarness::new("arena", Mode::Campaign);
    (0..30).for_each(|_| arena.tick(&Actions::FORWARD.into()));
    let before = arena.game.rules.camera();
    arena.tick(&Actions::FORWARD.into());
    let after = arena.game.rules.camera();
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
fn no_frame_of_the_campaign_has_over_20_000_triangles() {
    let max_in = |name: &&str| {
        let mut level = ViewHarness::new(name, Mode::Campaign);
        let mut autoplay = Bot::default();
        let mut max = (0, String::new());
        level.size = Size::new(1280, 720);
        while !level.game.rules.is_completed() && level.game.rules.ticks() < 70_000 {
            level.tick(&autoplay.input(level.game.rules.campaign().unwrap(), &level.game.loaded.level.tree));
            let player_camera = level.game.rules.camera();
            let ticks = level.game.rules.ticks();
            let around = (0..8)
                .filter(|_| ticks % 100 == 0)
                .flat_map(|eighth| [None, Some(0.5)].map(|scope| (eighth as f32 * 0.785, 0.0, scope)));
            for (yaw, pitch, scope) in
                around.chain((ticks % 10 == 0).then_some((player_camera.yaw, player_camera.pitch, None)))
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
        max
    };
    let max: Vec<_> = crate::ruleset::RulesVersion::CURRENT.ruleset().campaign_levels.par_iter().map(max_in).collect();
    assert!(max.iter().all(|(count, _)| (5000..=20_000).contains(count)), "{max:#?}");
}
