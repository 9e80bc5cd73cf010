//! Events from the window, from controllers and from the terminal, as one list.

use crate::platform::{Event, Log, Pads, StopSignal, Video, without_stderr};
use std::time::Duration;

/// Controllers and signals cannot wake a wait for the window, so they are looked at this often.
const WAIT_WITH_A_PAD: Duration = Duration::from_millis(20);
const WAIT: Duration = Duration::from_millis(100);

pub struct Inbox {
    /// Opened at the first look, by when a picture is up.
    pads: Option<Option<Pads>>,
    stop: StopSignal,
    has_focus: bool,
    spare: Vec<Event>,
}

impl Inbox {
    pub fn new() -> Self {
        Self { pads: None, stop: StopSignal::watch(), has_focus: true, spare: Vec::with_capacity(64) }
    }

    /// What has happened, waiting up to `wait` for something.
    pub fn take(&mut self, video: &mut Video, log: &Log, wait: Duration) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.spare);
        video.poll(wait, &mut events);
        for event in &events {
            self.has_focus = (self.has_focus || *event == Event::FocusGained) && *event != Event::FocusLost;
        }
        let open =
            || without_stderr(Pads::open).inspect_err(|error| log.line(format_args!("Sin mandos: {error}"))).ok();
        if let Some(pads) =
            self.pads.get_or_insert_with(|| video.is_shown().then(open).flatten()).as_mut().filter(|_| self.has_focus)
        {
            pads.poll(&mut events);
        }
        events.extend(self.stop.is_raised().then_some(Event::Close));
        events
    }

    /// For when nothing moves.
    pub fn wait(&mut self, video: &mut Video, log: &Log, is_key_held: bool) -> Vec<Event> {
        let has_pad = matches!(&self.pads, Some(Some(pads)) if pads.is_any_plugged_in());
        self.take(video, log, if has_pad || is_key_held { WAIT_WITH_A_PAD } else { WAIT })
    }

    /// Takes the list back, so that a steady frame allocates nothing.
    pub fn recycle(&mut self, events: Vec<Event>) {
        self.spare = events;
    }
}
