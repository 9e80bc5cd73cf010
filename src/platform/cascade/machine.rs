//! The machine's graphics APIs and adapters, found without loading any driver.

use super::{Adapter, Api, Rung, Tier};
use crate::device::PixelFormat;
use crate::files;
use crate::platform::desktop::{Desktop, System};
use crate::platform::process::Variables;
use std::ffi::OsString;
use std::path::Path;

const EGL_VENDORS: [&str; 2] = ["/usr/share/glvnd/egl_vendor.d", "/etc/glvnd/egl_vendor.d"];

#[derive(Clone, Debug)]
pub struct Machine {
    /// The desktop's pixel format, or `None` if the game cannot draw in it.
    pub desktop: Option<PixelFormat>,
    pub apis: Vec<Api>,
    pub adapters: Vec<Adapter>,
}

impl Machine {
    pub fn survey(desktop: Option<&Desktop>) -> Self {
        let cards = cards();
        let has_nvidia = Path::new("/dev/nvidiactl").exists();
        let Some(desktop) = desktop else {
            let adapters = (0..cards.len().max(1)).map(Adapter::Numbered).collect();
            return Self { desktop: Some(PixelFormat::X8R8G8B8), apis: vec![Api::EglDevice], adapters };
        };
        let apis = match desktop.system {
            #[cfg(unix)]
            System::X11(_) => vec![Api::Glx, Api::Egl],
            #[cfg(unix)]
            System::Wayland => vec![Api::Egl],
            #[cfg(windows)]
            System::Windows => vec![Api::Wgl, Api::Egl],
        };
        let mut adapters = vec![Adapter::Default];
        if cards.len() > 1 {
            adapters.extend(cards.into_iter().map(Adapter::Prime));
            adapters.extend(has_nvidia.then_some(Adapter::Nvidia));
        }
        Self { desktop: desktop.format(), apis, adapters }
    }
}

/// Each card that can draw, by the name that `DRI_PRIME` takes.
fn cards() -> Vec<String> {
    let folder = Path::new("/sys/class/drm");
    let name = |node: String| {
        let device = folder.join(node).join("device").canonicalize().ok()?;
        let bus = device.join("subsystem").canonicalize().ok()?;
        let address = device.file_name()?.to_str()?.replace([':', '.'], "_");
        Some(format!("{}-{address}", bus.file_name()?.to_str()?))
    };
    files::names_in(folder).into_iter().filter(|node| node.starts_with("renderD")).filter_map(name).collect()
}

/// The environment variables that make GL load the rung's driver.
pub fn environment(rung: &Rung) -> Variables {
    let set = |name, value: &str| (name, Some(OsString::from(value)));
    match (rung.tier, rung.route.as_ref().map(|route| &route.adapter)) {
        (_, None) | (Tier::Hardware, Some(Adapter::Default | Adapter::Numbered(_))) => Vec::new(),
        (Tier::Hardware, Some(Adapter::Prime(name))) => vec![set("DRI_PRIME", name)],
        (Tier::Hardware, Some(Adapter::Nvidia)) => {
            vec![set("__NV_PRIME_RENDER_OFFLOAD", "1"), set("__GLX_VENDOR_LIBRARY_NAME", "nvidia")]
        }
        (Tier::Software, Some(_)) => {
            let mut variables = vec![set("LIBGL_ALWAYS_SOFTWARE", "1"), set("__GLX_VENDOR_LIBRARY_NAME", "mesa")];
            variables.extend(["LIBGL_ALWAYS_INDIRECT", "MESA_LOADER_DRIVER_OVERRIDE"].map(|name| (name, None)));
            variables.extend(mesa_egl_vendor().map(|file| ("__EGL_VENDOR_LIBRARY_FILENAMES", Some(file))));
            if std::env::var("GALLIUM_DRIVER").is_ok_and(|driver| !["llvmpipe", "softpipe"].contains(&driver.as_str()))
            {
                variables.push(("GALLIUM_DRIVER", None));
            }
            variables
        }
    }
}

fn mesa_egl_vendor() -> Option<OsString> {
    EGL_VENDORS.into_iter().map(Path::new).find_map(|folder| {
        files::names_in(folder).into_iter().find(|name| name.contains("mesa")).map(|name| folder.join(name).into())
    })
}
