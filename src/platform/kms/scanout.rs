//! Puts framebuffers on a monitor, and puts the console's own back afterwards.

use super::card::{Card, Monitor};
use crate::device::PixelFormat;
use crate::platform::process::poll_descriptor;
use drm::buffer::{Buffer, DrmFourcc};
use drm::control::{Device as _, PageFlipFlags, crtc, framebuffer};
use drm::{Device as _, DriverCapability};
use std::cell::Cell;
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A flip that takes longer is given up on, as when its monitor has been unplugged.
const MAX_FLIP_TIME: Duration = Duration::from_secs(1);

pub struct Scanout {
    pub card: Rc<Card>,
    pub monitor: Monitor,
    waits_for_vblank: bool,
    /// What the monitor showed before, while it shows the game.
    console_picture: Cell<Option<crtc::Info>>,
    is_flip_pending: Cell<bool>,
    /// True while another console is in view.
    is_suspended: Cell<bool>,
}

/// A buffer that the card has been told how to show.
pub struct Framebuffer {
    card: Rc<Card>,
    handle: framebuffer::Handle,
}

pub fn fourcc_of(format: PixelFormat) -> DrmFourcc {
    match format {
        PixelFormat::X8R8G8B8 => DrmFourcc::Xrgb8888,
        PixelFormat::X1R5G5B5 => DrmFourcc::Xrgb1555,
        PixelFormat::R5G6B5 => DrmFourcc::Rgb565,
    }
}

impl Framebuffer {
    /// Uses the oldest call, which names no modifier. Every driver has it, and some refuse the newer one's default.
    pub fn new(card: &Rc<Card>, buffer: &impl Buffer, format: PixelFormat) -> io::Result<Self> {
        let depth = format.channel_bits().into_iter().map(u32::from).sum();
        Ok(Self { card: Rc::clone(card), handle: card.add_framebuffer(buffer, depth, format.bits_per_pixel().into())? })
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        let _ = self.card.destroy_framebuffer(self.handle);
    }
}

impl Scanout {
    pub fn new(card: &Rc<Card>, monitor: Monitor, vsync: bool) -> Self {
        let can_tear = card.get_driver_capability(DriverCapability::ASyncPageFlip).is_ok_and(|value| value != 0);
        Self {
            card: Rc::clone(card),
            monitor,
            waits_for_vblank: vsync || !can_tear,
            console_picture: Cell::new(None),
            is_flip_pending: Cell::new(false),
            is_suspended: Cell::new(false),
        }
    }

    /// Returns before the monitor has flipped, so that the next frame can be drawn meanwhile.
    pub fn show(&self, framebuffer: &Framebuffer) -> io::Result<()> {
        if self.is_suspended.get() {
            return Ok(());
        }
        self.wait_for_flip();
        let Monitor { connector, crtc, mode } = self.monitor;
        let flip = |flags| self.card.page_flip(crtc, framebuffer.handle, PageFlipFlags::EVENT | flags, None).is_ok();
        let console_picture = match self.console_picture.get() {
            Some(_) if !self.waits_for_vblank && flip(PageFlipFlags::ASYNC) || flip(PageFlipFlags::empty()) => {
                self.is_flip_pending.set(true);
                return Ok(());
            }
            Some(picture) => picture,
            None => self.card.get_crtc(crtc)?,
        };
        self.card.set_crtc(crtc, Some(framebuffer.handle), (0, 0), &[connector], Some(mode))?;
        self.console_picture.set(Some(console_picture));
        Ok(())
    }

    /// After this, only the framebuffer that was shown last is in use.
    pub fn wait_for_flip(&self) {
        let start = Instant::now();
        while self.is_flip_pending.get() {
            let Some(time_left) = MAX_FLIP_TIME.checked_sub(start.elapsed()) else { break };
            if poll_descriptor(self.card.as_fd().as_raw_fd(), libc::POLLIN, time_left) != 0 {
                // A flip's is the only event that is ever asked for.
                let _ = self.card.receive_events();
                break;
            }
        }
        self.is_flip_pending.set(false);
    }

    /// Call this before the framebuffers go, as the kernel switches off a monitor that loses its own.
    pub fn show_console(&self) {
        self.wait_for_flip();
        if let Some(picture) = self.console_picture.take().filter(|picture| picture.mode().is_some()) {
            let connectors = [self.monitor.connector];
            let _ = self.card.set_crtc(
                picture.handle(),
                picture.framebuffer(),
                picture.position(),
                &connectors,
                picture.mode(),
            );
        }
    }

    pub fn set_suspended(&self, is_suspended: bool) {
        if is_suspended {
            self.show_console();
        }
        self.is_suspended.set(is_suspended);
    }

    pub fn is_suspended(&self) -> bool {
        self.is_suspended.get()
    }
}
