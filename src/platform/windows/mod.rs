//! Calls to Windows that neither std nor winit makes.
#![allow(unsafe_code)]

pub mod console;
pub mod process;
pub mod stop_events;
pub mod version;
