//! The machine's graphics APIs and adapters, found without loading any driver.

use super::{Adapter, GlPlatform, Rung, Tier};
use crate::device::PixelFormat;
use crate::files;
use crate::platform::environment::EnvironmentChanges;
use std::ffi::OsString;
use std::path::Path;

const EGL_VENDOR_FOLDERS: [&str; 2] = ["/usr/share/glvnd/egl_vendor.d", "/etc/glvnd/egl_vendor.d"];

#[derive(Clone, Debug)]
pub struct MachineInfo {
    /// The desktop's pixel format, or `None` if the game cannot draw in it.
    pub desktop_format: Option<PixelFormat>,
    pub apis: Vec<GlPlatform>,
    pub adapters: Vec<Adapter>,
}

impl MachineInfo {
    /// A machine whose cards are reached only as EGL devices.
    pub fn without_display() -> Self {
        let adapters = (0..render_cards().len().max(1)).map(Adapter::Numbered).collect();
        Self { desktop_format: Some(PixelFormat::X8R8G8B8), apis: vec![GlPlatform::EglDevice], adapters }
    }

    pub fn with_display(desktop_format: Option<PixelFormat>, apis: Vec<GlPlatform>) -> Self {
        let cards = render_cards();
        let has_nvidia = Path::new("/dev/nvidiactl").exists();
        let mut adapters = vec![Adapter::Default];
        if cards.len() > 1 {
            adapters.extend(cards.into_iter().map(Adapter::Prime));
            adapters.extend(has_nvidia.then_some(Adapter::Nvidia));
        }
        Self { desktop_format, apis, adapters }
    }
}

/// Each card that can draw, by the name that `DRI_PRIME` takes.
fn render_cards() -> Vec<String> {
    let folder = Path::new("/sys/class/drm");
    let name = |node: String| {
        let device = folder.join(node).join("device").canonicalize().ok()?;
        let bus = device.join("subsystem").canonicalize().ok()?;
        let address = device.file_name()?.to_str()?.replace([':', '.'], "_");
        Some(format!("{}-{address}", bus.file_name()?.to_str()?))
    };
    files::list_folder(folder).into_iter().filter(|node| node.starts_with("renderD")).filter_map(name).collect()
}

/// The environment variables that make GL load the rung's driver.
pub fn driver_environment(rung: &Rung) -> EnvironmentChanges {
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
    EGL_VENDOR_FOLDERS.into_iter().map(Path::new).find_map(|folder| {
        files::list_folder(folder).into_iter().find(|name| name.contains("mesa")).map(|name| folder.join(name).into())
    })
}
