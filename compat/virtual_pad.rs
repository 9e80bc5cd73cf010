//! Preloaded into the game, this plugs SDL's virtual joysticks into it.
//!
//! At each of the game's polls it takes one line from the file that `NIEBLA_PAD` names, and it removes the file with
//! the last. A line is `unplugged`, or holds `controller` or `joystick`, the bits of the buttons that are down, and
//! the axes. A `|` leads on to a second joystick. With no file, the last state lasts.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

const BUTTONS: c_int = 15;

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_JoystickAttachVirtual(kind: c_int, axes: c_int, buttons: c_int, hats: c_int) -> c_int;
    fn SDL_JoystickDetachVirtual(index: c_int) -> c_int;
    fn SDL_JoystickOpen(index: c_int) -> *mut c_void;
    fn SDL_NumJoysticks() -> c_int;
    fn SDL_JoystickSetVirtualAxis(joystick: *mut c_void, axis: c_int, value: i16) -> c_int;
    fn SDL_JoystickSetVirtualButton(joystick: *mut c_void, button: c_int, value: u8) -> c_int;
    fn SDL_JoystickUpdate();
}

static JOYSTICKS: [AtomicPtr<c_void>; 2] = [const { AtomicPtr::new(std::ptr::null_mut()) }; 2];

fn take_line() -> Option<String> {
    let path = std::env::var_os("NIEBLA_PAD")?;
    let text = std::fs::read_to_string(&path).ok()?;
    let (line, rest) = text.split_once('\n')?;
    if rest.is_empty() { std::fs::remove_file(path) } else { std::fs::write(path, rest) }.ok()?;
    Some(line.into())
}

#[unsafe(no_mangle)]
pub extern "C" fn SDL_GameControllerUpdate() {
    take_line().unwrap_or_default().split('|').zip(&JOYSTICKS).for_each(|(state, slot)| update(state, slot));
}

fn update(state: &str, slot: &AtomicPtr<c_void>) {
    let mut words = state.split_whitespace();
    let kind = words.next();
    let numbers = words.filter_map(|word| word.parse().ok()).collect::<Vec<i32>>();
    // SAFETY: the game calls this on its main thread, once SDL's joysticks are up. The joystick is SDL's own.
    unsafe {
        match (kind, slot.load(Relaxed)) {
            (Some("unplugged"), joystick) if !joystick.is_null() => {
                SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
                slot.store(std::ptr::null_mut(), Relaxed);
            }
            (None | Some("unplugged"), _) => {}
            (Some(kind), joystick) if joystick.is_null() => {
                let index =
                    SDL_JoystickAttachVirtual((kind == "controller").into(), numbers.len() as c_int - 1, BUTTONS, 0);
                slot.store(SDL_JoystickOpen(index), Relaxed);
            }
            (Some(_), joystick) => {
                (0..BUTTONS).for_each(|button| {
                    _ = SDL_JoystickSetVirtualButton(joystick, button, (numbers[0] >> button & 1) as u8)
                });
                (0..)
                    .zip(&numbers[1..])
                    .for_each(|(axis, &value)| _ = SDL_JoystickSetVirtualAxis(joystick, axis, value as i16));
            }
        }
        SDL_JoystickUpdate();
    }
}
