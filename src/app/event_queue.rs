//! Events from the window, from controllers and from the terminal, as one list.

use crate::platform::{Event, Gamepads, Log, StopSignal, Video, without_stderr};
use std::time::Duration;

/// Controllers and signals cannot wake a wait for the window, so they are looked at this often.
const PAD_POLL_INTERVAL: Duration = Duration::from_millis(20);
const IDLE_POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct EventQueue {
    /// Opened at the first look, by when a picture is up.
    pads: Option<Option<Gamepads>>,
    stop: StopSignal,
    has_focus: bool,
    buffer: Vec<Event>,
}

impl EventQueue {
    pub fn new() -> Self {
        Self { pads: None, stop: StopSignal::watch(), has_focus: true, buffer: Vec::with_capacity(64) }
    }

    /// What has happened, waiting up to `wait` for something.
    pub fn poll(&mut self, video: &mut Video, log: &Log, timeout: Duration) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.buffer);
        video.poll(timeout, &mut events);
        for event in &events {
            self.has_focus = (self.has_focus || *event == Event::FocusGained) && *event != Event::FocusLost;
        }
        let open =
            || without_stderr(Gamepads::open).inspect_err(|error| log.line(format_args!("Sin mandos: {error}"))).ok();
        if let Some(pads) = self
            .pads
            .get_or_insert_with(|| video.has_gamepads().then(open).flatten())
            .as_mut()
            .filter(|_| self.has_focus)
        {
            pads.poll(&mut events);
        }
        events.extend(self.stop.is_raised().then_some(Event::CloseRequested));
        events
    }

    /// For when nothing moves.
    pub fn wait(&mut self, video: &mut Video, log: &Log, is_key_held: bool) -> Vec<Event> {
        let has_pad = matches!(&self.pads, Some(Some(pads)) if pads.is_any_plugged_in());
        self.poll(video, log, if has_pad || is_key_held { PAD_POLL_INTERVAL } else { IDLE_POLL_INTERVAL })
    }

    /// Takes the list back, so that a steady frame allocates nothing.
    pub fn recycle(&mut self, events: Vec<Event>) {
        self.buffer = events;
    }
}
