//! Tests of the shooter's frames: allocations, index reuse, interpolation and the triangle budget.

use super::*;
use crate::app::{Production, Shootout, Terms};
use crate::content::{LevelName, Library};
use crate::device::soft::SoftDevice;
use crate::device::{Device, Frame, Geometry, Layout, PixelFormat, Resources, Size};
use crate::formats::demo;
use crate::geometry::Camera;
use crate::input::{Actions, Difficulty, Input, Mode};
use crate::shooter::campaign::Autoplay;
use crate::testing::{allocations_during, maps};
use crate::world::PvsQuality;
use rayon::prelude::*;

struct Screening {
    play: Shootout,
    view: ShooterView,
    resources: Resources,
    frame: Frame,
    size: Size,
}

impl Screening {
    fn of(name: &str, mode: Mode) -> Self {
        let library = Library::new(&[]).unwrap();
        let name = LevelName::Listed(name.into());
        let mut resources = Resources::default();
        let production =
            Production::new(maps::load(name, PvsQuality::Full), Production::read_characters(&library).unwrap());
        let play = Shootout::new(
            production,
            Terms { rules: Default::default(), mode, difficulty: Difficulty::Hard, has_puppet: false },
        );
        let typeface = Typeface::load(&mut resources);
        let production = &play.production;
        let view = ShooterView::load(
            production.stage(),
            &play.rules,
            &production.characters,
            &library,
            &typeface,
            &mut resources,
        )
        .unwrap();
        Self { play, view, resources, frame: Frame::default(), size: Size::new(64, 48) }
    }

    fn tick(&mut self, input: &Input) {
        let Shootout { rules: game, production, events, .. } = &mut self.play;
        events.clear();
        game.tick(production.stage(), input, events);
        self.view.notice(production.stage(), game, events);
    }

    fn draw(&mut self, framing: Framing) -> &Frame {
        self.view.draw(&mut self.frame, self.size, self.play.production.stage(), &self.play.rules, &framing);
        &self.frame
    }

    fn triangles(&mut self, framing: Framing) -> usize {
        self.draw(framing);
        self.frame.triangle_count(&self.resources)
    }
}

#[test]
fn once_its_buffers_have_grown_a_whole_game_allocates_nothing() {
    let mut arena = Screening::of("arena", Mode::Classic);
    let demo = Library::new(&[]).unwrap().file("demos/arena", &["demo"]).unwrap().parse(demo::parse).unwrap();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    device.load(&arena.resources).and_then(|()| device.set_layout(Layout::unscaled(arena.size))).unwrap();
    let counts = [(); 4].map(|()| {
        arena.play.rules = Screening::of("arena", Mode::Classic).play.rules;
        allocations_during(|| {
            for input in demo.inputs().take(500) {
                arena.tick(&input);
                arena.draw(Look::default().into());
                device.draw(&arena.frame, &arena.resources).unwrap();
            }
        })
    });
    assert!(counts[0] > 0 && counts[3] == 0, "{counts:?}");
}

#[test]
fn indices_are_gathered_again_only_when_other_leaves_come_into_view() {
    let mut arena = Screening::of("arena", Mode::Classic);
    let revision_after = |input: Input| {
        arena.tick(&input);
        arena.draw(Look::default().into()).indices_revision
    };
    let inputs = [Input::default(), Actions::FORWARD.into(), Input { turn: 3.0, ..Input::default() }, Input::default()];
    assert_eq!(inputs.map(revision_after), [1, 1, 2, 2]);
}

#[test]
fn m5_characters_move_by_their_matrices_alone() {
    let mut arena = Screening::of("arena", Mode::Classic);
    let [before, after] = [(); 2].map(|()| {
        (0..3).for_each(|_| arena.tick(&Input::default()));
        let frame = arena.draw(Look { hud: false, ..Look::default() }.into());
        assert!(frame.stream.is_empty());
        let Geometry::Model { model, frame: pose } = frame.draws[0].geometry else { panic!("{:?}", frame.draws[0]) };
        ((model, pose), frame.draws[0].transform)
    });
    assert!(before.0 == after.0 && before.1 != after.1);
}

#[test]
fn a_frame_lies_between_ticks_and_shows_the_mouse_before_the_next() {
    let mut arena = Screening::of("arena", Mode::Campaign);
    (0..30).for_each(|_| arena.tick(&Actions::FORWARD.into()));
    let before = arena.play.rules.camera();
    arena.tick(&Actions::FORWARD.into());
    let after = arena.play.rules.camera();
    let look = Look { bob: false, hud: false, ..Look::default() };
    let mut scenery = |framing| arena.draw(framing).draws.iter().rfind(|draw| !draw.state.blended).unwrap().transform;
    let shown = scenery(Framing { share: 0.5, pending_look: Some([0.25, -0.125]), ..look.into() });
    let camera = Camera { eye: (before.eye + after.eye) / 2.0, yaw: after.yaw + 0.25, pitch: -0.125 };
    assert!(cgmath::abs_diff_eq!(shown, scenery(Framing { camera: Some(camera), ..look.into() }), epsilon = 1e-4));
    assert!(before.eye != after.eye);
}

/// Checks hard difficulty in a wide window: wherever the bot looks as it plays, and all round from points on its path.
#[test]
fn no_frame_of_the_campaign_has_over_20_000_triangles() {
    let most_in = |name: &&str| {
        let mut level = Screening::of(name, Mode::Campaign);
        let mut autoplay = Autoplay::default();
        let mut most = (0, String::new());
        level.size = Size::new(1280, 720);
        while !level.play.rules.is_completed() && level.play.rules.ticks() < 70_000 {
            level.tick(&autoplay.input(level.play.rules.campaign().unwrap(), &level.play.production.level.tree));
            let own = level.play.rules.camera();
            let ticks = level.play.rules.ticks();
            let around = (0..8)
                .filter(|_| ticks % 100 == 0)
                .flat_map(|eighth| [None, Some(0.5)].map(|scope| (eighth as f32 * 0.785, 0.0, scope)));
            for (yaw, pitch, scope) in around.chain((ticks % 10 == 0).then_some((own.yaw, own.pitch, None))) {
                let camera = Camera { yaw, pitch, ..own };
                let count = level.triangles(Framing { camera: Some(camera), scope, ..Look::default().into() });
                most = most.max((count, format!("{name}: {camera:?}, scope {scope:?}")));
            }
        }
        most
    };
    let most: Vec<_> =
        crate::ruleset::RulesVersion::CURRENT.ruleset().campaign_levels.par_iter().map(most_in).collect();
    assert!(most.iter().all(|(count, _)| (5000..=20_000).contains(count)), "{most:#?}");
}
