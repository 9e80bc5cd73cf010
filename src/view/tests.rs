use super::*;
use crate::app::Production;
use crate::content::Library;
use crate::device::soft::SoftDevice;
use crate::device::{Device, Frame, Layout, PixelFormat, Resources, Size};
use crate::formats::demo;
use crate::input::{Actions, Input, Mode};
use crate::shooter::Game;
use crate::testing::allocations_during;

const SIZE: Size = Size::new(64, 48);

fn arena(library: &Library, resources: &mut Resources) -> (Production, ShooterView) {
    let level = crate::testing::level(include_str!("../../data/levels/arena.grid"));
    let production = Production::new(level, Production::read_characters(library).unwrap());
    let view =
        ShooterView::load(&production.level, &production.characters, library, Look::default(), resources).unwrap();
    (production, view)
}

#[test]
fn once_its_buffers_have_grown_a_whole_game_allocates_nothing() {
    let (library, mut resources) = (Library::new(&[]).unwrap(), Resources::default());
    let (production, mut view) = arena(&library, &mut resources);
    let demo = library.file("demos/arena", &["demo"]).unwrap().parse(demo::parse).unwrap();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    device.load(&resources).and_then(|()| device.set_layout(Layout::unscaled(SIZE))).unwrap();
    let (mut frame, mut events) = (Frame::default(), Vec::new());
    let mut play = |mut game: Game| {
        allocations_during(|| {
            for input in demo.inputs().take(500) {
                game.tick(production.stage(), &input, &mut events);
                events.drain(..).for_each(|event| view.notice_event(&event, &production.level, game.ticks()));
                view.draw(&mut frame, SIZE, production.stage(), &game, None);
                device.draw(&frame, &resources).unwrap();
            }
        })
    };
    let counts = [(); 4].map(|()| play(Game::new(Mode::Classic, production.stage(), false)));
    assert!(counts[0] > 0 && counts[3] == 0, "{counts:?}");
}

#[test]
fn indices_are_gathered_again_only_when_other_leaves_come_into_view() {
    let (production, mut view) = arena(&Library::new(&[]).unwrap(), &mut Resources::default());
    let (mut game, mut frame) = (Game::new(Mode::Classic, production.stage(), false), Frame::default());
    let mut revision_after = |input: Input| {
        game.tick(production.stage(), &input, &mut Vec::new());
        view.draw(&mut frame, SIZE, production.stage(), &game, None);
        frame.indices_revision
    };
    let inputs = [Input::default(), Actions::FORWARD.into(), Input { turn: 3.0, ..Input::default() }, Input::default()];
    assert_eq!(inputs.map(&mut revision_after), [1, 1, 2, 2]);
}
