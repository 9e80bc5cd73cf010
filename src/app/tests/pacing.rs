//! How ticks and frames follow the clock.

use super::*;

/// Returns the ticks run and the frames drawn in five seconds.
fn ticks_and_frames(level: &str, mode: Mode, draw_ms: u64) -> (u64, u64) {
    let machine = TestEnvironment::new();
    machine.write("home/settings.toml", "[picture]\noffer_help = false\n");
    let start = StartMode::Play {
        game: machine.open(level, mode),
        recorder: None,
        has_opening: false,
        maker: MakerOptions::default(),
    };
    let mut app = machine.start_with(start, |config| config.min_draw_time = Duration::from_millis(draw_ms));
    app.run_for(5000);
    (app.playthrough().ticks(), app.app.context.renderer.frames_drawn)
}

#[track_caller]
fn assert_within(actual: (u64, u64), expected: (u64, u64), tolerance: u64) {
    assert!(actual.0.abs_diff(expected.0) <= tolerance && actual.1.abs_diff(expected.1) <= 2, "{actual:?}");
}

#[test]
fn l2_classic_draws_every_pass_and_a_30_ms_draw_skips_three_in_four() {
    assert_within(ticks_and_frames("hall.grid", Mode::Classic, 0), (500, 500), 1);
    assert_within(ticks_and_frames("hall.grid", Mode::Classic, 30), (500, 125), 4);
}

#[test]
fn t11_the_campaign_draws_a_tenth_over_the_displays_rate_and_timeline_at_60() {
    assert_within(ticks_and_frames("hall.grid", Mode::Campaign, 0), (500, 330), 2);
    assert_within(ticks_and_frames("walk", Mode::Timeline, 0), (500, 300), 2);
}

#[test]
fn a_tick_limit_is_met_exactly_however_many_ticks_a_frame_holds() {
    let machine = TestEnvironment::new();
    for limit in [0, 1, 77] {
        let start = StartMode::Play {
            game: machine.open("hall.grid", Mode::Campaign),
            recorder: None,
            has_opening: false,
            maker: MakerOptions::default(),
        };
        let mut app = machine.start_with(start, |config| {
            config.tick_limit = Some(limit);
            config.min_draw_time = Duration::from_millis(200);
        });
        assert_eq!(app.run_for(5000).playthrough().ticks(), limit);
        assert!(app.app.is_done());
    }
}

#[test]
fn the_mouse_turns_the_view_in_the_frame_that_reads_it() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Campaign);
    app.run_for(100).send(Event::MouseMoved([200.0, 0.0]));
    let pending = app.app.context.renderer.params.pending_look.unwrap()[0];
    assert_eq!(app.playthrough().game.camera().yaw + pending, 200.0 * 0.0025);
}

#[test]
fn a_held_key_rewinds_the_campaign_at_twice_its_speed_and_the_recording_with_it() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("hall.grid", Mode::Campaign);
    let before = app.run_for(1000).hold(Key::KeyW, 1000).playthrough().ticks();
    let taken_back = before - app.hold(Key::KeyR, 700).playthrough().ticks();
    assert!((135..=145).contains(&taken_back), "{taken_back}");
    app.hold(Key::KeyD, 300);
    let end = app.close();
    assert!(end.game.camera().eye.x > 1.0 && end.game.camera().eye.z == -20.0);
    assert_eq!(machine.replay().game.state_hash(), end.game.state_hash());
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let machine = TestEnvironment::new();
    for (level, mode) in [("hall.grid", Mode::Classic), ("walk", Mode::Timeline)] {
        let mut app = machine.play(level, mode);
        app.run_for(6100);
        assert_eq!(crate::testing::allocations_during(|| _ = app.run_for(300)), 0, "{level}");
    }
}
