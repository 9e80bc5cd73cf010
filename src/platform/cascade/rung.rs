//! A rung of the cascade: one combination of renderer, driver and pixel format to try.

use crate::device::PixelFormat;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    pub tier: Tier,
    pub renderer: RendererKind,
    /// `None` for the built-in device, which needs no driver.
    pub route: Option<DriverRoute>,
    /// `None` means the desktop's format.
    pub format: Option<PixelFormat>,
    /// Whether frames are drawn in a framebuffer object, and shown in a window of another format.
    pub off_screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Hardware,
    Software,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RendererKind {
    Gl,
    Gles,
    Soft,
}

/// How a GL driver is reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DriverRoute {
    pub api: GlPlatform,
    pub adapter: Adapter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GlPlatform {
    Glx,
    Egl,
    Wgl,
    /// EGL with no display.
    EglDevice,
    /// EGL on a console, through GBM.
    Gbm,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Adapter {
    /// The adapter that the system offers first.
    Default,
    /// Another card that Mesa drives, by its `DRI_PRIME` name.
    Prime(String),
    /// A card that NVIDIA's own driver runs through PRIME render offload.
    Nvidia,
    /// An index into EGL's hardware devices.
    Numbered(usize),
}

impl Rung {
    pub fn built_in(format: Option<PixelFormat>) -> Self {
        Self { tier: Tier::Software, renderer: RendererKind::Soft, route: None, format, off_screen: false }
    }

    pub fn is_software_driver(&self) -> bool {
        self.tier == Tier::Software && self.route.is_some()
    }

    pub fn format_name(&self) -> String {
        self.format.map_or("desktop".into(), |format| format.to_string())
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", format!("{:?} {:?}", self.tier, self.renderer).to_lowercase())?;
        if let Some(route) = &self.route {
            write!(f, " ({route})")?;
        }
        write!(f, " {}{}", self.format_name(), if self.off_screen { " off screen" } else { "" })
    }
}

impl fmt::Display for DriverRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.api {
            GlPlatform::Glx => "GLX",
            GlPlatform::Egl => "EGL",
            GlPlatform::Wgl => "WGL",
            GlPlatform::EglDevice => "EGL device",
            GlPlatform::Gbm => "GBM",
        })?;
        match &self.adapter {
            Adapter::Default => Ok(()),
            Adapter::Prime(name) => write!(f, ", {name}"),
            Adapter::Nvidia => write!(f, ", NVIDIA"),
            Adapter::Numbered(index) => write!(f, " {index}"),
        }
    }
}
