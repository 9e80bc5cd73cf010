//! The few calls of libgbm that a GL surface needs. The library is loaded on first use, where the `gbm` crate would link
//! it, and so keep the program from starting on a machine without it.
#![allow(unsafe_code)]

use super::card::Card;
use crate::device::Size;
use anyhow::{Context, Result};
use drm::buffer::{Buffer, DrmFourcc, Handle};
use std::ffi::{c_int, c_void};
use std::num::NonZeroU32;
use std::os::fd::{AsFd, AsRawFd};
use std::ptr::NonNull;
use std::rc::Rc;

const USE_SCANOUT: u32 = 1;
const USE_RENDERING: u32 = 4;

type Object = NonNull<c_void>;

#[repr(C)]
union BufferHandle {
    kms: u32,
    _widest: u64,
}

struct Functions {
    surface_create: unsafe extern "C" fn(Object, u32, u32, u32, u32) -> Option<Object>,
    surface_destroy: unsafe extern "C" fn(Object),
    lock_front_buffer: unsafe extern "C" fn(Object) -> Option<Object>,
    release_buffer: unsafe extern "C" fn(Object, Object),
    get_handle: unsafe extern "C" fn(Object) -> BufferHandle,
    get_stride: unsafe extern "C" fn(Object) -> u32,
}

/// A device is never destroyed, because EGL keeps a display for it to the end of the process.
pub struct GbmDevice {
    pub pointer: Object,
    functions: Functions,
    _card: Rc<Card>,
}

pub struct GbmSurface {
    pub pointer: Object,
    device: Rc<GbmDevice>,
    size: Size,
    format: DrmFourcc,
}

/// A finished frame, which GL does not draw over until this is dropped.
pub struct LockedBuffer {
    pointer: Object,
    surface: Rc<GbmSurface>,
    handle: Handle,
}

impl GbmDevice {
    pub fn open(card: &Rc<Card>) -> Result<Self> {
        // SAFETY: each type is that of the function named, and the library is never closed.
        unsafe {
            // Mesa's drivers look for the GL dispatch library's symbols among the global ones.
            let flags = libloading::os::unix::RTLD_NOW | libloading::os::unix::RTLD_GLOBAL;
            let library = std::mem::ManuallyDrop::new(libloading::os::unix::Library::open(Some("libgbm.so.1"), flags)?);
            let functions = Functions {
                surface_create: *library.get(b"gbm_surface_create")?,
                surface_destroy: *library.get(b"gbm_surface_destroy")?,
                lock_front_buffer: *library.get(b"gbm_surface_lock_front_buffer")?,
                release_buffer: *library.get(b"gbm_surface_release_buffer")?,
                get_handle: *library.get(b"gbm_bo_get_handle")?,
                get_stride: *library.get(b"gbm_bo_get_stride")?,
            };
            let create: unsafe extern "C" fn(c_int) -> Option<Object> = *library.get(b"gbm_create_device")?;
            let pointer = create(card.as_fd().as_raw_fd()).context("no driver suits the card")?;
            Ok(Self { pointer, functions, _card: Rc::clone(card) })
        }
    }
}

impl GbmSurface {
    pub fn new(device: &Rc<GbmDevice>, size: Size, format: DrmFourcc) -> Option<Self> {
        let create = device.functions.surface_create;
        // SAFETY: the device is alive.
        let pointer =
            unsafe { create(device.pointer, size.width, size.height, format as u32, USE_SCANOUT | USE_RENDERING) }?;
        Some(Self { pointer, device: Rc::clone(device), size, format })
    }

    /// # Safety
    ///
    /// EGL must have swapped this surface's buffers since the last call, and must keep it until the buffer is dropped.
    pub unsafe fn lock_front_buffer(self: &Rc<Self>) -> Option<LockedBuffer> {
        let functions = &self.device.functions;
        // SAFETY: the caller vouches for the swap, and every driver fills in a handle's first 32 bits.
        unsafe {
            let pointer = (functions.lock_front_buffer)(self.pointer)?;
            let handle = NonZeroU32::new((functions.get_handle)(pointer).kms)?.into();
            Some(LockedBuffer { pointer, surface: Rc::clone(self), handle })
        }
    }
}

impl Drop for GbmSurface {
    fn drop(&mut self) {
        // SAFETY: each locked buffer holds the surface, so none is left.
        unsafe { (self.device.functions.surface_destroy)(self.pointer) }
    }
}

impl Buffer for LockedBuffer {
    fn size(&self) -> (u32, u32) {
        (self.surface.size.width, self.surface.size.height)
    }

    fn format(&self) -> DrmFourcc {
        self.surface.format
    }

    fn pitch(&self) -> u32 {
        // SAFETY: the buffer is locked.
        unsafe { (self.surface.device.functions.get_stride)(self.pointer) }
    }

    fn handle(&self) -> Handle {
        self.handle
    }
}

impl Drop for LockedBuffer {
    fn drop(&mut self) {
        // SAFETY: the buffer was locked from this surface.
        unsafe { (self.surface.device.functions.release_buffer)(self.surface.pointer, self.pointer) }
    }
}
