//! A graphics card's KMS device, and the monitors that are plugged into it.

use super::permissions;
use crate::device::{PixelFormat, Size};
use crate::files;
use drm::Device as _;
use drm::control::{Device as _, Mode, ModeTypeFlags, ResourceHandles, connector, crtc};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

const DEVICE_FOLDER: &str = "/dev/dri";

pub struct Card {
    file: File,
    pub path: PathBuf,
    /// A card with no monitor is never kept, so this is not empty.
    pub monitors: Vec<Monitor>,
}

#[derive(Clone, Copy)]
pub struct Monitor {
    pub connector: connector::Handle,
    pub crtc: crtc::Handle,
    /// The mode that the console has set, or if it has set none, the monitor's own.
    pub mode: Mode,
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

impl drm::Device for Card {}
impl drm::control::Device for Card {}

impl Card {
    /// Opens the first card that has a monitor. On a Raspberry Pi 4, that is not the first card.
    pub fn find() -> Result<Self, String> {
        let folder = Path::new(DEVICE_FOLDER);
        let mut reason = None;
        for name in files::list_folder(folder).into_iter().filter(|name| name.starts_with("card")) {
            let path = folder.join(name);
            match open_device(&path) {
                Ok(file) => {
                    let card = Self::from_file(file, path);
                    if !card.monitors.is_empty() {
                        return Ok(card);
                    }
                }
                Err(error) => reason = Some(permissions::open_error(&path, &error, "video")),
            }
        }
        Err(reason.unwrap_or_else(|| format!("no card in {DEVICE_FOLDER} has a monitor")))
    }

    /// Opens the card again for a trial child. Some drivers draw only for a file that the card's master has vouched for.
    #[expect(deprecated, reason = "a render node cannot stand in, as GBM must allocate for the monitor")]
    pub fn open_authenticated(&self) -> io::Result<File> {
        let other = Self::from_file(open_device(&self.path)?, self.path.clone());
        self.authenticate_auth_token(other.generate_auth_token()?)?;
        Ok(other.file)
    }

    /// The card that a trial child has been given by `open_authenticated`.
    pub fn from_stdin() -> io::Result<Self> {
        let card = Self::from_file(io::stdin().as_fd().try_clone_to_owned()?.into(), PathBuf::new());
        if card.monitors.is_empty() { Err(io::Error::other("the card has no monitor")) } else { Ok(card) }
    }

    fn from_file(file: File, path: PathBuf) -> Self {
        let mut card = Self { file, path, monitors: Vec::new() };
        card.monitors = card.find_monitors().unwrap_or_default();
        card
    }

    fn find_monitors(&self) -> io::Result<Vec<Monitor>> {
        let resources = self.resource_handles()?;
        let monitor = |&handle: &connector::Handle| {
            // Probing takes a while, and the console has already done it if there is one.
            let known = self.get_connector(handle, false).ok()?;
            let is_unprobed = known.state() != connector::State::Disconnected && known.modes().is_empty();
            self.monitor_on(&if is_unprobed { self.get_connector(handle, true).ok()? } else { known }, &resources)
        };
        Ok(resources.connectors().iter().filter_map(monitor).collect())
    }

    fn monitor_on(&self, connector: &connector::Info, resources: &ResourceHandles) -> Option<Monitor> {
        let lit_crtc = connector.current_encoder().and_then(|encoder| self.get_encoder(encoder).ok()?.crtc());
        if let Some((crtc, mode)) = lit_crtc.and_then(|crtc| Some((crtc, self.get_crtc(crtc).ok()?.mode()?))) {
            return Some(Monitor { connector: connector.handle(), crtc, mode });
        }
        let modes = (connector.state() == connector::State::Connected).then(|| connector.modes())?;
        let mode = *modes.iter().find(|mode| mode.mode_type().contains(ModeTypeFlags::PREFERRED)).or(modes.first())?;
        let encoders = connector.encoders().iter().filter_map(|&encoder| self.get_encoder(encoder).ok());
        let mut crtcs = encoders.flat_map(|encoder| resources.filter_crtcs(encoder.possible_crtcs()));
        let crtc = crtcs.find(|&crtc| self.get_crtc(crtc).is_ok_and(|crtc| crtc.mode().is_none()))?;
        Some(Monitor { connector: connector.handle(), crtc, mode })
    }

    /// The first monitor stands in for one that is not there.
    pub fn monitor(&self, index: Option<usize>) -> Monitor {
        *index.and_then(|index| self.monitors.get(index)).unwrap_or(&self.monitors[0])
    }

    /// The format of the console's own picture, which the card is sure to have the memory for.
    pub fn console_format(&self) -> PixelFormat {
        // A Raspberry Pi's console always has 16 bits, in which fog shows bands, though every Pi can show 32.
        if self.get_driver().is_ok_and(|driver| driver.name() == "vc4") {
            return PixelFormat::X8R8G8B8;
        }
        let framebuffer = self.get_crtc(self.monitors[0].crtc).ok().and_then(|crtc| crtc.framebuffer());
        match framebuffer.and_then(|handle| self.get_framebuffer(handle).ok()).map(|info| info.depth()) {
            Some(15) => PixelFormat::X1R5G5B5,
            Some(16) => PixelFormat::R5G6B5,
            _ => PixelFormat::X8R8G8B8,
        }
    }

    /// Whether this process may set what the card shows. Only the card's master can authenticate a token.
    #[expect(deprecated, reason = "libdrm's `drmIsMaster` asks in the same way, and the kernel has no other")]
    pub fn is_master(&self) -> bool {
        self.acquire_master_lock().is_ok()
            || self.generate_auth_token().and_then(|token| self.authenticate_auth_token(token)).is_ok()
    }
}

fn open_device(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

/// Names the group to join, if a render node is denied. A Raspberry Pi 4 or 5 draws only through one.
pub fn missing_render_permission() -> Option<String> {
    let folder = Path::new(DEVICE_FOLDER);
    files::list_folder(folder).into_iter().filter(|name| name.starts_with("render")).find_map(|name| {
        let path = folder.join(name);
        let error = open_device(&path).err().filter(|error| error.kind() == io::ErrorKind::PermissionDenied)?;
        Some(permissions::open_error(&path, &error, "render"))
    })
}

impl Monitor {
    pub fn size(&self) -> Size {
        let (width, height) = self.mode.size();
        Size::new(width.into(), height.into())
    }
}
