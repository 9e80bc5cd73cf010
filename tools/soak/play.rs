//! The soak test: the bot plays the campaign over and over, with saves, loads and video restarts, to expose leaks.

use anyhow::{Result, bail, ensure};
use niebla::internals::app::{SoundPlayer, SoundPreferences};
use niebla::internals::content::Vfs;
use niebla::internals::device::{Aspect, Size};
use niebla::internals::game::{BotOptions, GameRequest, LevelFile, LevelLoader, PendingGame, Playthrough, Renderer};
use niebla::internals::input::{Difficulty, Mode, TICKS_PER_SECOND};
use niebla::internals::persist::{SaveGame, SaveSlot, thumbnail_of};
use niebla::internals::platform::cascade::{FormatFilter, Preferences, RendererKind};
use niebla::internals::platform::{
    Home, Log, NullWindowSystem, RungSearch, Video, VideoRequest, WindowPolicy, WindowRequest,
};
use niebla::internals::replay::RewindBuffer;
use niebla::internals::view::RenderOptions;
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

fn load_view_and_sounds(
    play: &mut Playthrough,
    loader: &LevelLoader,
    video: &mut Video,
    sounds: &mut SoundPlayer,
) -> Result<Renderer> {
    sounds.replace(sounds.read(play, loader.vfs, loader.log)?);
    sounds.start_pending(loader.log);
    Renderer::for_game(play, RenderOptions::default(), video, loader.vfs, loader.log)
}

fn resident_kb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
}

/// Plays for `seconds` of game time. Given a `level`, plays only that, on the software device with no window or sound.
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
        backend: Default::default(),
        avoids_slow_driver: false,
        window: WindowRequest { size: Some(Size::new(320, 240)), ..WindowRequest::default() },
        window_policy: WindowPolicy::Required,
        search: RungSearch::Cached,
        aspect: Aspect::Window,
        vsync: false,
        threads: 1,
    };
    let first = GameRequest {
        level: level.map_or(Ok(Mode::Campaign.info().first_level(vfs.rules)), |level| {
            vfs.level_from_argument(level.as_ref())
        })?,
        mode: Some(Mode::Campaign),
        rules: vfs.rules,
        difficulty: Difficulty::Normal,
        has_puppet: false,
        multiplayer: None,
    };
    let mut video = match level {
        Some(_) => Video::open_on(Box::new(NullWindowSystem::new().0), request, &home, loader.log)?,
        None => Video::open(request, &home, loader.log)?,
    };
    let silent = SoundPreferences { voices: None, soundfont: None, volumes: [0.0; 2] };
    let mut sounds = SoundPlayer::new(level.is_none().then_some(silent));
    let slot = SaveSlot::numbered(1);
    let end = seconds * u64::from(TICKS_PER_SECOND);
    let bot_options = BotOptions { plays_all_levels: true, ..BotOptions::default() };
    let mut ticks = 0;
    let mut sample = SoakSample::default();
    let mut events = Vec::new();
    loop {
        let mut play = PendingGame::open(&loader, &first, LevelFile::Named)?.loading.finish(&loader)?;
        let mut renderer = load_view_and_sounds(&mut play, &loader, &mut video, &mut sounds)?;
        renderer.draw_game(&mut play, &mut video)?;
        play.game.finish_loading();
        if ticks > 0 {
            let resident_kb = resident_kb().unwrap_or(0);
            let gl_objects = video.count_objects();
            report(SoakSample { minutes: ticks / TICKS_PER_MINUTE, resident_kb, gl_objects, ..sample });
        }
        if ticks == end {
            return Ok(());
        }
        let mut rewind = RewindBuffer::default();
        while let Some(input) = play.game.bot_input(bot_options).filter(|_| ticks < end) {
            ticks += 1;
            rewind.record(&play, input);
            if play.tick_and_follow(&[input], &loader)? {
                renderer = load_view_and_sounds(&mut play, &loader, &mut video, &mut sounds)?;
                rewind = RewindBuffer::default();
                sample.level_changes += 1;
            }
            play.game.update_view();
            sounds.play_tick(&mut play, |_| {});
            if ticks % DRAW_INTERVAL_TICKS == 0 {
                renderer.draw_game(&mut play, &mut video).and_then(|_| video.present())?;
                video.poll(Duration::ZERO, &mut events);
            }
            if ticks % SAVE_INTERVAL_TICKS == 0 {
                renderer.draw_for_capture(&mut play, &mut video, false)?;
                slot.write(&home, &SaveGame::capture(&play, &loader, &thumbnail_of(&video.read_back()?)))?;
                sample.saves += 1;
            }
            if ticks % LOAD_INTERVAL_TICKS == 0 {
                // The loaded game is only shown: in it the AI would forget what it had explored, and never finish.
                let mut loaded = slot.read(&home)?.open(&slot.path(&home), &loader)?.loading.finish(&loader)?;
                ensure!(loaded.game.state_hash() == play.game.state_hash(), "a save of {} loads changed", play.level);
                load_view_and_sounds(&mut loaded, &loader, &mut video, &mut sounds)?
                    .draw_game(&mut loaded, &mut video)?;
                renderer = load_view_and_sounds(&mut play, &loader, &mut video, &mut sounds)?;
                sample.loads += 1;
            }
            if ticks % RESTART_INTERVAL_TICKS == 0 {
                request.vsync ^= true;
                video.reconfigure(request)?;
                sample.video_restarts += 1;
            }
        }
        if let Some(stuck) = play.game.bot_stuck() {
            bail!("the AI gave up in {}: {}", play.level, stuck.reason);
        }
    }
}
