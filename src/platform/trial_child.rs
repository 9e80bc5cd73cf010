//! The process in which a driver is tried, so that its crash or hang is not the game's.

use super::cascade::{Api, Reach, Rung, trial};
use super::desktop::Desktop;
use super::process;
use super::screen::{Screen, Setup};
use super::window::WindowRequest;
use crate::device::test_card;

/// The rung passes if its shaders link and a test draw reads back correctly.
pub fn serve_trial(rung: &str) -> anyhow::Result<()> {
    process::expect_the_worst();
    let (rung, is_proved): (Rung, bool) = serde_json::from_str(rung)?;
    let needs_desktop = rung.route.as_ref().is_some_and(|route| route.api != Api::EglDevice);
    let desktop = needs_desktop.then(Desktop::connect).transpose();
    let window = WindowRequest { size: Some(test_card::SIZE), ..WindowRequest::default() };
    let setup = Setup { window, is_for_window: true, vsync: false, threads: 1 };
    let desktop = desktop.as_ref().map_err(|reason| Reach::Route.because(reason));
    let mut screen = desktop.and_then(|desktop| Screen::open(&rung, desktop.as_ref(), setup));
    let verdict =
        screen.as_mut().map_err(|failure| failure.clone()).and_then(|screen| Ok(screen.output.check(!is_proved)?));
    Ok(trial::answer(&verdict)?)
}
