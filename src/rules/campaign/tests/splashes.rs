//! What splashes in a liquid, and where.

use super::*;
use crate::input::Actions;

const SURFACE: f32 = 1.6;

fn in_pool() -> TestGame {
    TestGame::in_hall(&block([-1000.0, -1000.0, 0.0], [1000.0, 1000.0, 16.0], "*water"), "")
}

fn splashes(run: &TestGame, wanted: SplashCause) -> Vec<Vec3> {
    let position = |event: &shooter::ShooterEvent| match *event {
        shooter::ShooterEvent::Campaign(CampaignEvent::Splash { position, cause, .. }) if cause == wanted => {
            Some(position)
        }
        _ => None,
    };
    let positions: Vec<_> = run.events.iter().filter_map(position).collect();
    positions.iter().for_each(|position| assert_near(position.y, SURFACE, 0.02));
    positions
}

#[test]
fn a_shot_splashes_where_its_line_meets_the_surface() {
    let mut run = in_pool();
    run.wait(50).hold(1, Actions::FIRE).wait(60);
    assert!(splashes(&run, SplashCause::Shot).is_empty());
    run.hold(1, Input { pitch_delta: -std::f32::consts::FRAC_PI_4, ..Input::default() }).hold(1, Actions::FIRE);
    let [splash] = splashes(&run, SplashCause::Shot)[..] else { panic!("{:?}", run.events) };
    assert_near(splash.z, run.game.camera().eye.y - SURFACE, 0.3);
}

#[test]
fn feet_splash_as_they_walk_and_a_body_as_it_falls_in() {
    let mut run = in_pool();
    assert!(splashes(run.wait(100), SplashCause::Foot).is_empty());
    assert!(splashes(run.hold(150, Actions::FORWARD), SplashCause::Foot).len() >= 2);
    assert!(splashes(&run, SplashCause::Body).is_empty());

    let ledge = wall([-40, -40, 0], [40, 40, 200]) + &block([-1000.0, -1000.0, 0.0], [1000.0, 1000.0, 16.0], "*water");
    let mut run = TestGame::new(Difficulty::Normal, compile(&hall(&ledge, "").replace("0 0 24", "0 0 224")));
    assert_eq!(splashes(run.hold(150, Actions::FORWARD), SplashCause::Body).len(), 1);
}
