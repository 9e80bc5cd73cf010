//! The soak test: the bot plays the campaign over and over, with saves, loads and video restarts, to expose leaks.

use super::rewind::RewindBuffer;
use super::saves::SaveSlot;
use super::{BotPlayer, GameAssets, LevelLoader, LoadedSounds, Playthrough, SaveGame, Session, SoundPreferences};
use crate::content::{LevelName, Vfs};
use crate::device::{Aspect, Size};
use crate::input::{Difficulty, Mode, TICKS_PER_SECOND};
use crate::platform::cascade::{FormatFilter, Preferences, RendererKind};
use crate::platform::{Home, Log, RungSearch, Video, VideoRequest, WindowPolicy, WindowRequest};
use crate::view::RenderOptions;
use anyhow::Result;
use std::time::Duration;

const TICKS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
const DRAW_INTERVAL_TICKS: u64 = 100;
const SAVE_INTERVAL_TICKS: u64 = TICKS_PER_MINUTE;
const LOAD_INTERVAL_TICKS: u64 = 3 * TICKS_PER_MINUTE;
const RESTART_INTERVAL_TICKS: u64 = 10 * TICKS_PER_MINUTE;

/// Resource use and counts so far. Always sampled at the start of the first level, so that samples are comparable.
#[derive(Clone, Copy, Debug, Default)]
pub struct SoakSample {
    pub minutes: u64,
    pub level_changes: u32,
    pub saves: u32,
    pub loads: u32,
    pub video_restarts: u32,
    pub resident_kb: u64,
    pub gl_objects: usize,
}

fn start_session<'a>(play: Playthrough, loader: LevelLoader<'a>, video: &mut Video) -> Result<Session<'a>> {
    let preferences = SoundPreferences { voices: None, soundfont: None, volumes: [0.0; 2] };
    let sounds = LoadedSounds::read(loader.vfs, Mode::Campaign, play.game.song(), preferences)?;
    let mut session = Session::start(play, loader, RenderOptions::default(), video)?;
    // A test has no display, and must not take the user's sound card either.
    if video.is_shown() {
        session.sounds = sounds.start(loader.log);
    }
    Ok(session)
}

fn resident_kb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
}

/// Plays for `seconds` of game time. Given a `level`, plays only that, on the software device and with no window.
pub fn run(seconds: u64, level: Option<&str>, mut report: impl FnMut(SoakSample)) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let vfs = Vfs::new(&[])?;
    let home = Home::new(Some(folder.path()));
    let loader = LevelLoader { vfs: &vfs, home: &home, log: &Log::create(&home), threads: 2 };
    let mut request = VideoRequest {
        preferences: Preferences {
            renderer: Some(level.map_or(RendererKind::Gl, |_| RendererKind::Soft)),
            formats: FormatFilter::Any,
        },
        fallback: None,
        window: WindowRequest { size: Some(Size::new(320, 240)), ..WindowRequest::default() },
        window_policy: level.map_or(WindowPolicy::Required, |_| WindowPolicy::Headless),
        search: RungSearch::Cached,
        aspect: Aspect::Window,
        vsync: false,
        threads: 1,
    };
    let first = level
        .map_or(LevelName::first(Some(Mode::Campaign), vfs.rules), |level| vfs.level_from_argument(level.as_ref()));
    #[cfg(test)]
    let mut video = Video::open_on(Box::new(crate::platform::NullWindowSystem::new().0), request, &home, loader.log)?;
    #[cfg(not(test))]
    let mut video = Video::open(request, &home, loader.log)?;
    let slot = SaveSlot::quick(Mode::Campaign);
    let mut ticks = 0;
    let mut sample = SoakSample::default();
    let mut events = Vec::new();
    loop {
        let assets = GameAssets::read(&loader, first.clone(), Some(Mode::Campaign), Difficulty::Normal)?;
        let mut session = start_session(assets.start(&loader, None)?, loader, &mut video)?;
        session.draw(&mut video)?;
        if ticks > 0 {
            let resident_kb = resident_kb().unwrap_or(0);
            let gl_objects = video.count_objects();
            report(SoakSample { minutes: ticks / TICKS_PER_MINUTE, resident_kb, gl_objects, ..sample });
        }
        let end = seconds * u64::from(TICKS_PER_SECOND);
        if ticks == end {
            return Ok(());
        }
        let mut bot = BotPlayer::new(true);
        let mut rewind = RewindBuffer::default();
        while let Some(input) = bot.next_input(&session.play).filter(|_| ticks < end) {
            ticks += 1;
            rewind.record(&session.play, input);
            if session.tick(&input, &mut video)? {
                rewind = RewindBuffer::default();
                sample.level_changes = sample.level_changes + 1;
            }
            if ticks % DRAW_INTERVAL_TICKS == 0 {
                session.draw(&mut video).and_then(|_| video.present())?;
                video.poll(Duration::ZERO, &mut events);
            }
            if ticks % SAVE_INTERVAL_TICKS == 0 {
                session.draw_for_capture(&mut video, false)?;
                slot.write(&home, &SaveGame::capture(&session.play, &loader, &video.read_back()?))?;
                sample.saves += 1;
            }
            if ticks % LOAD_INTERVAL_TICKS == 0 {
                session = start_session(slot.read(&home)?.resume(&loader, None)?, loader, &mut video)?;
                sample.loads += 1;
            }
            if ticks % RESTART_INTERVAL_TICKS == 0 {
                request.vsync ^= true;
                video.reconfigure(request)?;
                sample.video_restarts += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_short_soak_saves_loads_and_restarts_the_video() {
        let mut last = super::SoakSample::default();
        super::run(600, Some(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1-campaign.map")), |sample| {
            last = sample
        })
        .unwrap();
        assert_eq!((last.minutes, last.saves, last.loads, last.video_restarts, last.gl_objects), (10, 10, 3, 1, 0));
        assert!(last.resident_kb > 0 || !cfg!(target_os = "linux"));
    }
}
