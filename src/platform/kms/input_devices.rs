//! The keyboards and pointers in `/dev/input`, as they come and go. Controllers are left to SDL.
#![allow(unsafe_code)]

use super::grab_watchdog::{self, GrabWatchdog};
use super::keyboard::button_of;
use super::permissions;
use super::pointer::{AbsoluteAxes, Pointer, PointerMotion};
use crate::files;
use crate::input::Button;
use evdev::{Device, EventSummary, KeyCode, RelativeAxisCode};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd, FromRawFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEVICE_FOLDER: &str = "/dev/input";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RawInput {
    Pressed(Button),
    Released(Button),
    Moved(PointerMotion),
    Wheel(f32),
}

pub struct InputDevices {
    devices: Vec<InputDevice>,
    /// An inotify descriptor, which can be read when a device appears or udev gives it its group.
    watch: File,
    /// Why a device could not be opened at the last scan, if that was for want of permission.
    denial: Option<String>,
    descriptors: Vec<libc::pollfd>,
    /// Its thread waits for the first poll, since a driver can be chosen only while there is no other.
    watchdog: Option<GrabWatchdog>,
}

struct InputDevice {
    path: PathBuf,
    device: Device,
    is_keyboard: bool,
    /// A controller with a keyboard's keys is never grabbed, or SDL would hear nothing from it.
    is_controller: bool,
    /// True until the device has been taken from the console, or has refused.
    needs_grab: bool,
    pointer: Pointer,
    /// Asking the kernel for these would drop the key events that wait, so they are followed from the opening on.
    held: Vec<KeyCode>,
}

impl InputDevices {
    pub fn open() -> io::Result<Self> {
        // SAFETY: the call takes plain flags, and the descriptor that it makes has no other owner.
        let watch = unsafe {
            match libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC) {
                -1 => return Err(io::Error::last_os_error()),
                descriptor => File::from_raw_fd(descriptor),
            }
        };
        let mut devices = Self { devices: Vec::new(), watch, denial: None, descriptors: Vec::new(), watchdog: None };
        devices.scan();
        Ok(devices)
    }

    /// Says what to do, if there is no keyboard to play with because the user may not read one.
    pub fn missing_permission(&self) -> Option<&str> {
        self.denial.as_deref().filter(|_| !self.devices.iter().any(|device| device.is_keyboard))
    }

    fn scan(&mut self) {
        // The folder itself is made only with the first device.
        for (folder, changes) in [(c"/dev", libc::IN_CREATE), (c"/dev/input", libc::IN_CREATE | libc::IN_ATTRIB)] {
            // SAFETY: the name ends in a zero.
            unsafe { libc::inotify_add_watch(self.watch.as_raw_fd(), folder.as_ptr(), changes) };
        }
        let folder = Path::new(DEVICE_FOLDER);
        for name in files::list_folder(folder).into_iter().filter(|name| name.starts_with("event")) {
            let path = folder.join(name);
            if self.devices.iter().any(|device| device.path == path) {
                continue;
            }
            match InputDevice::open(&path) {
                Ok(device) => self.devices.extend(device),
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                    self.denial = Some(permissions::open_error(&path, &error, "input"));
                }
                Err(_) => {}
            }
        }
    }

    /// Waits up to `timeout` for input, a new device or a signal, and appends the input.
    pub fn poll(&mut self, timeout: Duration, inputs: &mut Vec<RawInput>) {
        let descriptors = self.devices.iter().map(|device| device.device.as_raw_fd()).chain([self.watch.as_raw_fd()]);
        self.descriptors.clear();
        self.descriptors.extend(descriptors.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 }));
        let milliseconds = timeout.as_millis().try_into().unwrap_or(i32::MAX);
        // SAFETY: the list is as long as is said.
        unsafe { libc::poll(self.descriptors.as_mut_ptr(), self.descriptors.len() as _, milliseconds) };
        let mut are_ready = self.descriptors.iter().map(|descriptor| descriptor.revents != 0);
        self.devices.retain_mut(|device| are_ready.next() == Some(false) || device.read(inputs));
        if are_ready.next() == Some(true) {
            while self.watch.read(&mut [0; 4096]).is_ok() {}
            self.scan();
        }
        let watchdog = self.watchdog.get_or_insert_with(GrabWatchdog::start);
        let were_released = watchdog.record_poll();
        for device in self.devices.iter_mut().filter(|device| !device.is_controller) {
            device.needs_grab |= were_released;
            device.grab_if_idle(watchdog);
        }
    }
}

impl InputDevice {
    /// Gives `None` for anything but a keyboard or a pointer, such as a power button or a controller.
    fn open(path: &Path) -> io::Result<Option<Self>> {
        let device = Device::open(path)?;
        let has_any = |codes: &[KeyCode]| {
            device.supported_keys().is_some_and(|keys| codes.iter().any(|&code| keys.contains(code)))
        };
        let is_keyboard = has_any(&[KeyCode::KEY_A, KeyCode::KEY_ENTER, KeyCode::KEY_UP]);
        let is_pointer = has_any(&[KeyCode::BTN_LEFT, KeyCode::BTN_TOUCH]);
        let has_pad_buttons = has_any(&[KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER]);
        if has_pad_buttons && !has_any(&[KeyCode::KEY_A]) || !is_keyboard && !is_pointer {
            return Ok(None);
        }
        device.set_nonblocking(true)?;
        let [x, y, ..] = device.get_abs_state()?;
        let axes = (is_pointer && x.maximum > x.minimum && y.maximum > y.minimum).then(|| AbsoluteAxes {
            minimum: [x, y].map(|axis| axis.minimum as f32),
            span: [x, y].map(|axis| axis.maximum as f32 - axis.minimum as f32),
            values: [x, y].map(|axis| axis.value as f32),
            is_touchpad: has_any(&[KeyCode::BTN_TOOL_FINGER]),
        });
        let held = device.get_key_state()?.iter().collect();
        Ok(Some(Self {
            path: path.into(),
            device,
            is_keyboard,
            is_controller: has_pad_buttons && x.maximum > x.minimum,
            needs_grab: true,
            pointer: Pointer::new(axes),
            held,
        }))
    }

    /// The console must see the release of each key that it saw pressed, or Alt would stay down for it.
    fn grab_if_idle(&mut self, watchdog: &GrabWatchdog) {
        if self.needs_grab && self.held.is_empty() {
            self.needs_grab = false;
            if grab_watchdog::set_grabbed(self.device.as_fd(), true) {
                watchdog.watch(self.device.as_fd());
            }
        }
    }

    /// Returns false if the device has been unplugged.
    fn read(&mut self, inputs: &mut Vec<RawInput>) -> bool {
        let events = match self.device.fetch_events() {
            Ok(events) => events,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return true,
            Err(_) => {
                inputs.extend(self.held.drain(..).filter_map(button_of).map(RawInput::Released));
                return false;
            }
        };
        for event in events.map(|event| event.destructure()) {
            inputs.extend(self.pointer.handle(&event).map(RawInput::Moved));
            match event {
                EventSummary::Key(_, code, 1) => {
                    self.held.push(code);
                    inputs.extend(button_of(code).map(RawInput::Pressed));
                }
                EventSummary::Key(_, code, 0) => {
                    self.held.retain(|&held| held != code);
                    inputs.extend(button_of(code).map(RawInput::Released));
                }
                EventSummary::RelativeAxis(_, RelativeAxisCode::REL_WHEEL, notches) => {
                    inputs.push(RawInput::Wheel(notches as f32));
                }
                _ => {}
            }
        }
        true
    }
}
