//! The soak test: the bot plays the campaign over and over, with saves, loads and video restarts, to expose leaks.

use super::history::Rewind;
use super::saves::Slot;
use super::{Ingredients, Pilot, Playthrough, Save, Session, SoundPlan, SoundWishes, Workshop};
use crate::content::{LevelName, Library};
use crate::device::{Aspect, Size};
use crate::input::{Difficulty, Mode, TICKS_PER_SECOND};
use crate::platform::cascade::{Formats, Renderer, Wishes};
use crate::platform::{Home, Log, Presence, Search, Video, VideoRequest, WindowRequest};
use crate::view::Look;
use anyhow::Result;
use std::time::Duration;

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
const DRAW_EVERY: u64 = 100;
const SAVE_EVERY: u64 = MINUTE;
const LOAD_EVERY: u64 = 3 * MINUTE;
const RESTART_EVERY: u64 = 10 * MINUTE;

/// Resource use and counts so far. Always sampled at the start of the first level, so that samples are comparable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub minutes: u64,
    pub level_changes: u32,
    pub saves: u32,
    pub loads: u32,
    pub video_restarts: u32,
    pub resident_kb: u64,
    pub gl_objects: usize,
}

fn start<'a>(play: Playthrough, workshop: Workshop<'a>, video: &mut Video) -> Result<Session<'a>> {
    let wishes = SoundWishes { voices: None, soundfont: None, volumes: [0.0; 2] };
    let plan = SoundPlan::read(workshop.library, Mode::Campaign, play.game.song(), wishes)?;
    let mut session = Session::start(play, workshop, Look::default(), video)?;
    // A test has no display, and must not take the user's sound card either.
    if video.is_shown() {
        session.sounds = plan.start(workshop.log);
    }
    Ok(session)
}

fn resident_kb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
}

/// Plays for `seconds` of game time. Given a `level`, plays only that, on the software device and with no window.
pub fn run(seconds: u64, level: Option<&str>, mut report: impl FnMut(Reading)) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let library = Library::new(&[])?;
    let home = Home::new(Some(folder.path()));
    let workshop = Workshop { library: &library, home: &home, log: &Log::start(&home), threads: 2 };
    let mut request = VideoRequest {
        wishes: Wishes { renderer: Some(level.map_or(Renderer::Gl, |_| Renderer::Soft)), formats: Formats::Any },
        fallback: None,
        window: WindowRequest { size: Some(Size::new(320, 240)), ..WindowRequest::default() },
        presence: level.map_or(Presence::Window, |_| Presence::Unseen),
        search: Search::Remembered,
        aspect: Aspect::Window,
        vsync: false,
        threads: 1,
    };
    let first = level
        .map_or(LevelName::first(Some(Mode::Campaign), library.rules), |level| library.level_named(level.as_ref()));
    let mut video = Video::open(request, &home, workshop.log)?;
    let slot = Slot::quick(Mode::Campaign);
    let mut ticks = 0;
    let mut reading = Reading::default();
    let mut events = Vec::new();
    loop {
        let ingredients = Ingredients::read(&workshop, first.clone(), Some(Mode::Campaign), Difficulty::Normal)?;
        let mut session = start(ingredients.begin(&workshop, None)?, workshop, &mut video)?;
        session.draw(&mut video)?;
        if ticks > 0 {
            let resident_kb = resident_kb().unwrap_or(0);
            let gl_objects = video.count_objects();
            report(Reading { minutes: ticks / MINUTE, resident_kb, gl_objects, ..reading });
        }
        let end = seconds * u64::from(TICKS_PER_SECOND);
        if ticks == end {
            return Ok(());
        }
        let mut pilot = Pilot::new(true);
        let mut rewind = Rewind::default();
        while let Some(input) = pilot.input(&session.play).filter(|_| ticks < end) {
            ticks += 1;
            rewind.note(&session.play, input);
            if session.tick(&input, &mut video)? {
                rewind = Rewind::default();
                reading.level_changes = reading.level_changes + 1;
            }
            if ticks % DRAW_EVERY == 0 {
                session.draw(&mut video).and_then(|_| video.present())?;
                video.poll(Duration::ZERO, &mut events);
            }
            if ticks % SAVE_EVERY == 0 {
                session.draw_unshown(&mut video, false)?;
                slot.write(&home, &Save::of(&session.play, &workshop, &video.read_back()))?;
                reading.saves += 1;
            }
            if ticks % LOAD_EVERY == 0 {
                session = start(slot.read(&home)?.resume(&workshop, None)?, workshop, &mut video)?;
                reading.loads += 1;
            }
            if ticks % RESTART_EVERY == 0 {
                request.vsync ^= true;
                video.change_to(request)?;
                reading.video_restarts += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_short_soak_saves_loads_and_restarts_the_video() {
        let mut last = super::Reading::default();
        super::run(600, Some(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1-campaign.map")), |reading| {
            last = reading
        })
        .unwrap();
        assert_eq!((last.minutes, last.saves, last.loads, last.video_restarts, last.gl_objects), (10, 10, 3, 1, 0));
        assert!(last.resident_kb > 0 || !cfg!(target_os = "linux"));
    }
}
