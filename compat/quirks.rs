//! Tests that drivers which are old or odd, but can draw, are used and kept.

use crate::faults::tried;
use crate::support::desktop::TestDesktop;
use crate::support::images::{ImageDifference, has_crosshair};
use crate::support::{ChildProcess, TestUser, assert_contains};
use crate::{desktop_with_faulty_driver, link_faulty_driver, rung_name};

const VIEW: &str = "--pos 6,3,-15 --yaw 0.7";

fn assert_draws_like_the_software_device(user: &TestUser, options: &str) {
    let reference = TestUser::new().shot(&format!("{VIEW} --renderer soft"));
    let difference = ImageDifference::between(&user.shot(&format!("{VIEW} {options}")), &reference);
    assert!(difference.is_small(false), "{options}: {difference:?}");
}

#[test]
fn core_functions_that_egl_does_not_give_come_from_the_library() {
    let mut user = TestUser::new();
    link_faulty_driver(&mut user, "libEGL.so.1");
    let real_egl = ChildProcess::start(user.program("gcc").arg("-print-file-name=libEGL.so.1")).text();
    std::os::unix::fs::symlink(real_egl.trim(), user.path("libreal-egl.so")).unwrap();
    let user = &TestDesktop::bare(user, 24, &["-extension", "GLX"]).user;
    for renderer in ["gl", "gles"] {
        let probe = user.json(&format!("probe --renderer {renderer}"));
        assert_eq!(rung_name(&probe["chosen"]), format!("software {renderer} egl x8r8g8b8"));
        assert_draws_like_the_software_device(user, &format!("--renderer {renderer}"));
    }
}

/// Plays with a square picture, which must stay on the card. Returns whether it has bars, and so was drawn off screen.
fn square_picture_has_bars(faults: &str) -> bool {
    let desktop = desktop_with_faulty_driver(faults);
    let game = desktop.user.start("play arena --aspect 1:1 --json");
    let picture = desktop.wait_to_see(desktop.game_window(), "the game", has_crosshair);
    game.signal("TERM");
    game.json();
    let log = desktop.user.log();
    assert!(log.contains("detectada: Pretend GPU") && !log.contains("Dispositivo perdido"), "{faults}: {log}");
    (0..picture.height()).all(|y| picture[(0, y)].0 == [0; 3])
}

#[test]
fn a_card_that_cannot_make_the_renderbuffer_draws_unscaled() {
    assert!(!square_picture_has_bars("no-renderbuffers"));
}

#[test]
fn a_renderbuffer_is_never_larger_than_the_card_allows() {
    assert!(!square_picture_has_bars("small-renderbuffers"));
}

#[test]
fn a_depth_format_that_raises_an_error_gives_way_to_the_next() {
    assert!(square_picture_has_bars("no-24-bit-depth"));
}

#[test]
fn stale_errors_are_no_lost_device() {
    let user = &desktop_with_faulty_driver("stale-errors").user;
    assert_eq!(user.json("replay arena --timedemo --ticks 20 --aspect 1:1")["frames"], 20);
    let log = user.log();
    assert!(log.contains("detectada: Pretend GPU") && !log.contains("Dispositivo perdido"), "{log}");
}

#[test]
fn after_a_reset_the_card_is_opened_again() {
    let user = &desktop_with_faulty_driver("reset").user;
    assert_eq!(user.json("replay arena --timedemo --ticks 30")["frames"], 30);
    let log = user.log();
    assert_contains(&log, &["perdido: the card was reset", "Dispositivo recuperado: hardware gl (GLX) desktop"]);
    assert_eq!(log.matches("Dispositivo perdido").count(), 1, "{log}");
}

#[test]
fn a_card_that_refuses_a_robust_context_keeps_its_rung() {
    let user = &desktop_with_faulty_driver("no-robustness,journal").user;
    assert_eq!(tried(&user.json("probe")), ["hardware gl glx desktop: it works"]);
    assert_eq!(user.read("journal.txt").matches("refusal").count(), 1);
}

/// With these variables Mesa refuses a context of GL 2.1 and shaders of GLSL 1.20, but still runs older shaders.
fn desktop_with_old_card(faults: &str, version: &str) -> TestDesktop {
    let mut desktop = desktop_with_faulty_driver(faults);
    desktop.user.set_env("MESA_GL_VERSION_OVERRIDE", version).set_env("MESA_GLSL_VERSION_OVERRIDE", "110");
    desktop.user.set_env("MESA_SHADER_CACHE_DISABLE", "true");
    desktop
}

#[test]
fn a_card_with_shaders_is_used_though_it_reports_gl_1_5_or_2_0() {
    for (faults, version) in [("arb-names", "1.5"), ("none", "2.0")] {
        let user = &desktop_with_old_card(faults, version).user;
        assert_eq!(tried(&user.json("probe")), ["hardware gl glx desktop: it works"]);
        assert_draws_like_the_software_device(user, "");
        assert_contains(&user.log(), &["Pretend GPU", &format!("Versión del controlador: {version} ")]);
    }
}

#[test]
fn a_card_with_gl_1_5_and_no_shaders_costs_one_trial() {
    let tried = tried(&desktop_with_old_card("no-shaders", "1.5").user.json("probe"));
    let of_the_card: Vec<_> = tried.iter().filter(|attempt| attempt.starts_with("hardware gl glx")).collect();
    assert_eq!(of_the_card.len(), 1, "{tried:?}");
    assert_contains(of_the_card[0], &["only version `1.5", "with no GL_ARB_fragment_shader"]);
}
