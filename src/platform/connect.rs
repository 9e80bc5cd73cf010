//! Chooses the window system: a desktop, a Linux console, or none.

use super::winit::Desktop;
use super::{WindowPolicy, WindowSystem};
use crate::named::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BackendChoice {
    /// Wayland, then X11, and then KMS if the program was started from a virtual terminal.
    #[default]
    Auto,
    X11,
    Wayland,
    Kms,
}

named!(BackendChoice { Auto => "auto", X11 => "x11", Wayland => "wayland", Kms => "kms" });

impl BackendChoice {
    /// Hides the other desktops from this process, its drivers and its trials. Call it before any thread starts.
    pub fn hide_other_desktops(self) {
        let hidden: &[&str] = match self {
            Self::Auto => &[],
            Self::X11 => &["WAYLAND_DISPLAY", "WAYLAND_SOCKET"],
            Self::Wayland => &["DISPLAY"],
            Self::Kms => &["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"],
        };
        let _ = super::environment::swap(&hidden.iter().map(|&name| (name, None)).collect());
    }

    /// Whether a run that can do without a display should still say why it has none.
    pub(super) fn expects_display(self) -> bool {
        #[cfg(target_os = "linux")]
        if super::kms::is_on_virtual_terminal() {
            return true;
        }
        self != Self::Auto
    }

    /// An error says why there is no display.
    #[cfg(target_os = "linux")]
    pub(super) fn connect(self, policy: WindowPolicy) -> Result<Box<dyn WindowSystem>, String> {
        use super::kms::{Console, is_on_virtual_terminal};
        let reason = match self {
            Self::Kms => "the command shows nothing".into(),
            _ => match Desktop::connect() {
                Ok(desktop) => return Ok(Box::new(desktop)),
                Err(reason) => reason,
            },
        };
        match self {
            _ if policy == WindowPolicy::Headless => Err(reason),
            Self::X11 => Err(format!("no X server answers ({reason})")),
            Self::Wayland => Err("WAYLAND_DISPLAY names no compositor that answers".into()),
            Self::Auto if !is_on_virtual_terminal() => {
                Err(format!("{reason}. On a console under sudo, tmux or ssh, add `--backend kms`"))
            }
            Self::Auto | Self::Kms => Ok(Box::new(Console::connect(policy != WindowPolicy::Hidden)?)),
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn connect(self, _: WindowPolicy) -> Result<Box<dyn WindowSystem>, String> {
        match self {
            Self::Auto => Ok(Box::new(Desktop::connect()?)),
            _ => Err("`--backend` chooses among Linux's window systems, and this is not Linux".into()),
        }
    }
}
