//! A short message over the screen, which goes by itself.

use std::time::Duration;

const BASE_READING_TIME: Duration = Duration::from_millis(1500);
const READING_TIME_PER_BYTE: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct Toast {
    text: String,
    shown_at: Duration,
}

impl Toast {
    /// Messages of the same frame are shown together, so that none is lost unread.
    pub fn show(&mut self, text: String, now: Duration) {
        let is_same_frame = now == self.shown_at && !self.text.is_empty() && self.text != text;
        self.text = if is_same_frame { format!("{}\n{text}", self.text) } else { text };
        self.shown_at = now;
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    pub fn text(&self) -> Option<&str> {
        (!self.text.is_empty()).then_some(&self.text)
    }

    /// Returns whether the message has just gone.
    pub fn expire(&mut self, now: Duration) -> bool {
        let reading_time = BASE_READING_TIME + READING_TIME_PER_BYTE * self.text.len() as u32;
        let has_expired = !self.text.is_empty() && now >= self.shown_at + reading_time;
        if has_expired {
            self.text.clear();
        }
        has_expired
    }
}
