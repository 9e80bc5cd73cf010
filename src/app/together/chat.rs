//! The lines of chat, and of who has come and gone.

use crate::i18n::Language;
use crate::net::{Departure, Notice};
use std::time::Duration;

const MAX_LINES: usize = 5;
const READING_TIME: Duration = Duration::from_secs(9);

#[derive(Default)]
pub struct ChatLog {
    lines: Vec<String>,
    /// When each line came.
    times: Vec<Duration>,
}

pub fn describe_notice(notice: &Notice, language: Language) -> String {
    let (id, name) = match notice {
        Notice::Chat { name, text } => return format!("{name}: {text}"),
        Notice::Joined(name) => ("notice-joined", name),
        Notice::Left(name, Departure::Quit | Departure::NotReady) => ("notice-left", name),
        Notice::Left(name, Departure::Silent) => ("notice-silent", name),
        Notice::Left(name, Departure::OutOfStep(_)) => ("notice-out-of-step", name),
        Notice::Left(name, Departure::OtherLevel) => ("notice-other-level", name),
        Notice::Left(name, Departure::OtherMod) => ("notice-other-mod", name),
    };
    language.format(id, &[("name", name)])
}

impl ChatLog {
    pub fn add(&mut self, notices: &[Notice], language: Language, now: Duration) {
        self.lines.extend(notices.iter().map(|notice| describe_notice(notice, language)));
        self.times.resize(self.lines.len(), now);
        let excess = self.lines.len().saturating_sub(MAX_LINES);
        self.lines.drain(..excess);
        self.times.drain(..excess);
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The lines that there has not yet been time to read.
    pub fn recent(&self, now: Duration) -> &[String] {
        &self.lines[self.times.partition_point(|&time| time + READING_TIME < now)..]
    }
}
