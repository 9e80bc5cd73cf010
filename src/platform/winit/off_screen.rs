//! The window system of a machine with no display: it opens devices whose frames are only read back.

use super::gl_context;
use crate::device::PixelFormat;
use crate::platform::backend::{Backend, BackendConfig, soft};
use crate::platform::cascade::{MachineInfo, Rung, RungFailure};
use crate::platform::{Event, Window, WindowSystem};
use std::time::Duration;

pub struct OffScreen;

impl WindowSystem for OffScreen {
    fn machine(&self) -> MachineInfo {
        MachineInfo::without_display()
    }

    fn open(&self, rung: &Rung, config: BackendConfig) -> Result<Backend, RungFailure> {
        let format = rung.format.unwrap_or(PixelFormat::X8R8G8B8);
        match &rung.route {
            Some(route) => gl_context::open_backend(rung, route, format, None, config),
            None => Ok(soft::open(format, None, config)),
        }
    }

    fn poll(&mut self, _: Option<&mut dyn Window>, timeout: Duration, _: &mut Vec<Event>) {
        std::thread::sleep(timeout);
    }

    fn has_display(&self) -> bool {
        false
    }

    fn has_gamepads(&self) -> bool {
        false
    }
}
