//! A window system and the backend that is open on it, which are used only while the display is there.

use super::backend::{Backend, DeviceOutput};
use super::{Window, WindowSystem};
use anyhow::Context;
use std::panic::{self, AssertUnwindSafe};

#[derive(Debug, thiserror::Error)]
#[error("the connection to the display was lost")]
pub struct Disconnected;

pub struct DisplayConnection {
    pub system: Box<dyn WindowSystem>,
    /// `None` between closing one backend and opening another, and for good if none opens.
    pub backend: Option<Backend>,
}

impl DisplayConnection {
    pub fn close_backend(&mut self) {
        if let Some(backend) = self.backend.take() {
            self.system.close(backend);
        }
    }

    pub fn window(&mut self) -> Option<&mut dyn Window> {
        self.backend.as_mut()?.window.as_deref_mut()
    }

    /// Fails if the display is gone, or no device is open.
    pub fn with_output<T>(&mut self, action: impl FnOnce(&mut dyn DeviceOutput) -> T) -> anyhow::Result<T> {
        self.while_connected(|display| display.backend.as_mut().map(|backend| action(&mut *backend.output)))?
            .context("no graphics device is open")
    }

    /// Runs `action`, and fails if the display is gone before or after it. Window libraries panic when their server
    /// dies in mid-call, so such a panic is that failure too.
    pub fn while_connected<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> Result<T, Disconnected> {
        if !self.system.is_disconnected() {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| self.run(action)));
            match outcome {
                _ if self.system.is_disconnected() => {}
                Ok(result) => return result.ok_or(Disconnected),
                Err(panic) => panic::resume_unwind(panic),
            }
        }
        self.close_backend();
        Err(Disconnected)
    }

    /// Gives `None` if the call was abandoned.
    fn run<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> Option<T> {
        #[cfg(unix)]
        if self.system.abandons_calls() {
            return super::abandonable::run(|| action(self));
        }
        Some(action(self))
    }
}

impl Drop for DisplayConnection {
    fn drop(&mut self) {
        let _ = self.while_connected(Self::close_backend);
    }
}
