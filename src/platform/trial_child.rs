//! The process in which a driver is tried, so that its crash or hang is not the game's.

use super::backend::{Backend, BackendConfig};
use super::cascade::{FailureReach, GlPlatform, Rung, trial};
use super::desktop::Desktop;
use super::process;
use super::window::WindowRequest;
use crate::device::test_card;

/// The rung passes if its shaders link and a test draw reads back correctly.
pub fn run_trial_child(rung: &str) -> anyhow::Result<()> {
    process::prepare_trial_child();
    let (rung, is_known_good): (Rung, bool) = serde_json::from_str(rung)?;
    let needs_desktop = rung.route.as_ref().is_some_and(|route| route.api != GlPlatform::EglDevice);
    let desktop = needs_desktop.then(Desktop::connect).transpose();
    let window = WindowRequest { size: Some(test_card::SIZE), ..WindowRequest::default() };
    let config = BackendConfig { window, is_for_window: true, vsync: false, threads: 1 };
    let desktop = desktop.as_ref().map_err(|reason| FailureReach::Route.because(reason));
    let mut backend = desktop.and_then(|desktop| Backend::open(&rung, desktop.as_ref(), config));
    let result = backend
        .as_mut()
        .map_err(|failure| failure.clone())
        .and_then(|backend| Ok(backend.output.self_test(!is_known_good)?));
    Ok(trial::print_result(&result)?)
}
