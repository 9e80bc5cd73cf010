//! Tests of what Timeline's frames hold, and a benchmark of drawing them.

use super::*;
use crate::device::soft::SoftDevice;
use crate::device::{Device, PixelFormat, SurfaceLayout};
use crate::rules::timeline::tests::busy_game;
use crate::testing::allocations_during;
use std::time::Instant;

const SIZE: Size = Size::new(640, 480);

fn view() -> (TimelineView, Resources) {
    let mut resources = Resources::default();
    (
        TimelineView::load(&FontAtlas::load(&mut resources), "test".into(), RulesVersion::CURRENT, &mut resources),
        resources,
    )
}

#[test]
fn a_long_level_takes_the_few_draws_and_the_triangles_of_a_short_one_and_no_memory() {
    let (mut view, resources) = view();
    let mut frame = Frame::default();
    let [short, long] = [3000, 30_000].map(|instants| {
        let game = busy_game(instants);
        let params = RenderOptions::default().into();
        let help = TimelineHelp::default();
        view.draw(&mut frame, SIZE, &game, &params, &help);
        assert_eq!(allocations_during(|| _ = view.draw(&mut frame, SIZE, &game, &params, &help)), 0);
        assert!(frame.draws.len() <= 24, "{}", frame.draws.len());
        frame.triangle_count(&resources)
    });
    assert!(long < short + short / 20, "{short} and {long}");
}

#[test]
fn t4_the_flatter_is_not_drawn_beyond_the_wave() {
    let (mut view, _) = view();
    let mut frame = Frame::default();
    let mut game = busy_game(3000);
    game.state.wave_front = 123;
    view.draw(
        &mut frame,
        SIZE,
        &game,
        &RenderOptions { hud: false, ..RenderOptions::default() }.into(),
        &TimelineHelp::default(),
    );
    let draw =
        frame.draws.iter().find(|draw| draw.state == view.surfaces.state(surfaces::SurfaceKind::Flatter)).unwrap();
    let crate::device::Geometry::Triangles(range) = &draw.geometry else { panic!() };
    assert_eq!(range.clone().map(|corner| frame.stream[corner as usize].position[2]).fold(0.0, f32::max), 12.4);
}

#[test]
fn t3_each_order_has_an_arrow_at_its_instant() {
    let (mut view, _) = view();
    let mut frame = Frame::default();
    let mut game = busy_game(3000);
    let mut depths = |game: &Timeline| {
        view.draw(
            &mut frame,
            SIZE,
            game,
            &RenderOptions { hud: false, ..RenderOptions::default() }.into(),
            &TimelineHelp::default(),
        );
        frame.stream.iter().map(|corner| corner.position[2]).collect::<Vec<_>>()
    };
    let near = |depths: &[f32], depth: f32| depths.iter().filter(|&own| (own - depth).abs() < 0.3).count();
    let before = depths(&game);
    game.state
        .orders
        .add(crate::rules::timeline::TimedOrder { instant: 77, order: crate::rules::timeline::Order::Jump });
    let after = depths(&game);
    assert!(after.len() > before.len());
    assert_eq!(near(&after, 7.75) - near(&before, 7.75), after.len() - before.len());
}

#[test]
#[ignore = "a benchmark"]
fn drawing_a_long_level() {
    let (mut view, resources) = view();
    let mut frame = Frame::default();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    device.load(&resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(SIZE))).unwrap();
    let games = [300, 3000, 30_000].map(busy_game);
    let help = TimelineHelp::default();
    let mut times = [const { Vec::new() }; 3];
    for index in (0..603).map(|round| round % 3) {
        let start = Instant::now();
        view.draw(&mut frame, SIZE, &games[index], &RenderOptions::default().into(), &help);
        device.draw(&frame, &resources).unwrap();
        times[index].push(start.elapsed());
    }
    let [tiny, short, long] = times.map(|mut times| {
        times.sort();
        times[100].as_secs_f64() * 1e3
    });
    println!(
        "A frame of 300 instants: {tiny:.2} ms; 3,000: {short:.2} ms; 30,000: {long:.2} ms, {:.2} times that",
        long / short
    );
}
