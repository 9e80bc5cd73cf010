//! The process in which a driver is tried, so that its crash or hang is not the game's.

use super::backend::BackendConfig;
use super::cascade::{FailureReach, GlPlatform, Rung, RungFailure, trial};
use super::off_screen::OffScreen;
use super::winit::Desktop;
use super::{WindowRequest, WindowSystem, memory, process};
use crate::device::test_card;

/// The rung passes if its shaders link, a test draw reads back correctly, and memory is left for the game.
pub fn run_trial_child(rung: &str) -> anyhow::Result<()> {
    process::prepare_trial_child();
    let (rung, is_known_good): (Rung, bool) = serde_json::from_str(rung)?;
    let system = connect_for(&rung);
    let window = WindowRequest { size: Some(test_card::SIZE), ..WindowRequest::default() };
    let config = BackendConfig { window, is_for_window: true, vsync: false, threads: 1 };
    let mut backend = system.as_ref().map_err(Clone::clone).and_then(|system| system.open(&rung, config));
    let result = backend
        .as_mut()
        .map_err(|failure| failure.clone())
        .and_then(|backend| Ok(backend.output.self_test(!is_known_good)?))
        .and_then(|()| memory::check_headroom());
    Ok(trial::print_result(&result)?)
}

fn connect_for(rung: &Rung) -> Result<Box<dyn WindowSystem>, RungFailure> {
    let failure = |reason| FailureReach::Route.with_reason(reason);
    match rung.route.as_ref().map(|route| route.api) {
        None | Some(GlPlatform::EglDevice) => Ok(Box::new(OffScreen)),
        #[cfg(target_os = "linux")]
        Some(GlPlatform::Gbm) => Ok(Box::new(super::kms::Console::for_trial().map_err(failure)?)),
        Some(_) => Ok(Box::new(Desktop::connect().map_err(failure)?)),
    }
}
