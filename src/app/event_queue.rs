//! Events from the window, from controllers and from the terminal, as one list.

use crate::platform::{Event, Gamepads, Log, StopSignal, Video, without_stderr};
use std::time::Duration;

/// Controllers and signals cannot wake a wait for the window, so they are polled this often.
const PAD_POLL_INTERVAL: Duration = Duration::from_millis(20);
const IDLE_POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct EventQueue {
    /// The controllers are opened at the first poll, so that the first frame does not wait for them.
    pads: Option<Option<Gamepads>>,
    stop: StopSignal,
    has_focus: bool,
}

impl EventQueue {
    pub fn new() -> Self {
        Self { pads: None, stop: StopSignal::watch(), has_focus: true }
    }

    /// Replaces `events` with what has happened, waiting up to `timeout` for something.
    pub fn poll(&mut self, video: &mut Video, log: &Log, timeout: Duration, events: &mut Vec<Event>) {
        video.poll(timeout, events);
        for event in &*events {
            self.has_focus = (self.has_focus || *event == Event::FocusGained) && *event != Event::FocusLost;
        }
        let open =
            || without_stderr(Gamepads::open).inspect_err(|error| log.line(format_args!("Sin mandos: {error}"))).ok();
        if let Some(pads) = self.pads.get_or_insert_with(|| video.has_gamepads().then(open).flatten())
            && self.has_focus
        {
            pads.poll(events);
        }
        events.extend(self.stop.is_raised().then_some(Event::CloseRequested));
    }

    /// Polls with the longest timeout that a screen on which nothing moves can afford.
    pub fn wait(&mut self, video: &mut Video, log: &Log, is_key_held: bool, events: &mut Vec<Event>) {
        let has_pad = matches!(&self.pads, Some(Some(pads)) if pads.is_any_plugged_in());
        self.poll(video, log, if has_pad || is_key_held { PAD_POLL_INTERVAL } else { IDLE_POLL_INTERVAL }, events)
    }
}
