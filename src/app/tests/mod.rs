//! The app on the null window system, run by a clock that never waits.

mod campaign_keys;
mod console;
mod level_changes;
mod menus;
mod mods;
mod pacing;
mod progress_loss;
mod records;
mod rewinding;
mod saving;
mod sessions;
mod story;
mod together;
mod tour;
mod tuning;
mod watching;

use super::menu::{Menu, MenuAction, Page, RowAction};
use super::screen::Screen;
use super::screens::{LauncherScreen, LoadingScreen, MenuScreen, PlayingScreen};
use super::{App, AppConfig, MakerOptions, NextWake, StartMode, video_request};
use crate::content::{LevelName, Vfs};
use crate::device::{Aspect, Size};
use crate::game::{GameRequest, LevelFile, LevelLoader, PendingGame, Playthrough};
use crate::i18n::Language;
use crate::input::{Button, Difficulty, Key, Mode};
use crate::persist::SaveSlot;
use crate::platform::cascade::{FormatFilter, Preferences};
use crate::platform::{
    Clock, Event, Home, Log, NullWindow, NullWindowSystem, RungSearch, Video, VideoRequest, WindowPolicy, WindowRequest,
};
use crate::replay::{DemoFile, DemoRecorder};
use crate::settings::{SettingsFile, SizeChoice};
use crate::testing::maps;
use crate::view::RenderOptions;
use std::any::Any;
use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

const WINDOW_SIZE: Size = Size::new(320, 240);
/// An empty room in which the player starts 20 units south of the middle, facing north.
const HALL: &str = "cell 600\nmap\n0\nplayer 0 -20 0\n";

#[derive(Default)]
struct ManualClock(Cell<Duration>);

impl Clock for ManualClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn sleep_until(&self, time: Duration) {
        self.0.set(self.0.get().max(time));
    }
}

/// A small map whose exit, one step ahead of the player, leads to `next`.
fn map_leading_to(next: &str) -> String {
    let exit = format!("\"map\" \"{next}\"\n{}", maps::block([-200.0, -120.0, 0.0], [-100.0, -100.0, 64.0], "trigger"));
    maps::room("", &maps::entity("trigger_changelevel", &exit))
}

/// A player's folders. The data folder makes the campaign's first two levels small ones.
struct TestEnvironment {
    folder: tempfile::TempDir,
    home: Home,
    log: Log,
    vfs: Vfs,
    clock: ManualClock,
}

impl TestEnvironment {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        fs::create_dir_all(data.join("levels")).unwrap();
        let home = Home::new(Some(&folder.path().join("home")));
        let machine =
            Self { log: Log::create(&home), home, vfs: Vfs::new(&[data]).unwrap(), folder, clock: Default::default() };
        machine.write("data/levels/quay.map", map_leading_to("town"));
        machine.write("data/levels/town.map", map_leading_to("nowhere"));
        machine.write("hall.grid", HALL);
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn loader(&self) -> LevelLoader<'_> {
        LevelLoader { vfs: &self.vfs, home: &self.home, log: &self.log, threads: 1 }
    }

    /// A name with an extension is a file in the machine's folder.
    fn level(&self, name: &str) -> LevelName {
        if name.contains('.') { LevelName::File(self.path(name)) } else { LevelName::Listed(name.into()) }
    }

    fn open(&self, level: &str, mode: Mode) -> PendingGame {
        let request = GameRequest {
            level: self.level(level),
            mode: Some(mode),
            rules: self.vfs.rules,
            difficulty: Difficulty::Normal,
            has_puppet: false,
            multiplayer: None,
        };
        PendingGame::open(&self.loader(), &request, LevelFile::Named).unwrap()
    }

    fn start_with(&self, start: StartMode, configure: impl FnOnce(&mut AppConfig)) -> TestApp<'_> {
        let mut settings_file = SettingsFile::read(self.home.settings_file()).0;
        settings_file.current.language = Language::ENGLISH;
        settings_file.current.display.window_size = SizeChoice(Some(WINDOW_SIZE));
        let mut config = AppConfig {
            loader: self.loader(),
            base_options: RenderOptions::default(),
            has_debug_keys: false,
            video_request: VideoRequest {
                preferences: Preferences { renderer: None, formats: FormatFilter::Any },
                fallback: None,
                backend: Default::default(),
                avoids_slow_driver: false,
                window: WindowRequest::default(),
                window_policy: WindowPolicy::Required,
                search: RungSearch::Fresh,
                aspect: Aspect::Window,
                vsync: true,
                threads: 1,
            },
            sound: None,
            emulates_2002: false,
            keeps_effects: false,
            min_draw_time: Duration::ZERO,
            tick_limit: None,
        };
        configure(&mut config);
        let (system, window) = NullWindowSystem::new();
        let request = video_request(&settings_file.current.display, config.video_request);
        let video = Video::open_on(Box::new(system), request, &self.home, &self.log).unwrap();
        let mut app = TestApp { app: App::new(config, settings_file, video, &self.clock), window };
        app.app.start(start).unwrap();
        app.finish_loading();
        app
    }

    fn start(&self, start: StartMode) -> TestApp<'_> {
        self.start_with(start, |_| {})
    }

    fn play(&self, level: &str, mode: Mode) -> TestApp<'_> {
        self.start(StartMode::Play {
            game: self.open(level, mode),
            recorder: None,
            has_opening: false,
            maker: MakerOptions::default(),
        })
    }

    /// Plays with `--record game.demo`.
    fn record(&self, level: &str, mode: Mode) -> TestApp<'_> {
        let game = self.open(level, mode);
        let recorder = Some(DemoRecorder::start(&self.path("game.demo"), &game.level).unwrap());
        self.start(StartMode::Play { game, recorder, has_opening: false, maker: MakerOptions::default() })
    }

    fn open_demo(&self, name: &str) -> DemoFile {
        DemoFile::open(&self.loader(), &self.path(name), None, Difficulty::Normal).unwrap()
    }

    /// Replays `game.demo` to its end, with no app.
    fn replay(&self) -> Playthrough {
        let file = self.open_demo("game.demo");
        let mut play = file.game.loading.finish(&self.loader()).unwrap();
        file.demo.ticks().for_each(|input| _ = play.tick_and_follow(&input, &self.loader()).unwrap());
        play
    }

    /// Resumes a save with no app.
    fn resume(&self, slot: &str) -> Playthrough {
        let slot = SaveSlot(slot.into());
        let game = slot.read(&self.home).unwrap().open(&slot.path(&self.home), &self.loader()).unwrap();
        game.loading.finish(&self.loader()).unwrap()
    }

    fn save_names(&self) -> Vec<String> {
        crate::files::list_folder(&self.home.saves_folder()).iter().map(|name| name.replace(".save", "")).collect()
    }
}

struct TestApp<'a> {
    app: App<'a>,
    window: NullWindow,
}

impl TestApp<'_> {
    /// Runs a frame as the main loop does, and moves the clock to where the loop would wake.
    fn frame(&mut self) {
        let clock = self.app.context.clock;
        let mut events = Vec::new();
        self.app.context.video.poll(Duration::ZERO, &mut events);
        match self.app.frame(clock.now(), &events).unwrap() {
            NextWake::At(time) => clock.sleep_until(time),
            NextWake::OnEvent { .. } => clock.sleep_until(clock.now() + Duration::from_millis(20)),
        }
    }

    /// A compile takes none of the clock's time.
    fn finish_loading(&mut self) -> &mut Self {
        while self.top::<LoadingScreen>().is_some() && !self.app.is_done() {
            self.frame();
        }
        self
    }

    fn run_for(&mut self, milliseconds: u64) -> &mut Self {
        let clock = self.app.context.clock;
        let end = clock.now() + Duration::from_millis(milliseconds);
        while clock.now() < end && !self.app.is_done() {
            self.frame();
        }
        self
    }

    #[track_caller]
    fn run_until(&mut self, condition: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..10_000 {
            if condition(self) {
                return self;
            }
            self.frame();
        }
        panic!("it did not come about in 10,000 frames")
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.window.send(event);
        self.frame();
        self
    }

    fn tap(&mut self, key: Key) -> &mut Self {
        self.window.send(Event::Pressed(Button::Key(key)));
        self.send(Event::Released(Button::Key(key)))
    }

    fn hold(&mut self, key: Key, milliseconds: u64) -> &mut Self {
        self.send(Event::Pressed(Button::Key(key))).run_for(milliseconds).send(Event::Released(Button::Key(key)))
    }

    fn top<S: Screen>(&self) -> Option<&S> {
        (self.app.screens.screens.last()?.as_ref() as &dyn Any).downcast_ref()
    }

    fn menu(&self) -> Option<&Menu> {
        let launcher = self.top::<LauncherScreen>().map(|screen| &screen.menu);
        launcher.or(self.top::<MenuScreen>().map(|screen| &screen.menu))
    }

    fn page(&self) -> Option<&Page> {
        self.menu().map(|menu| &menu.page)
    }

    fn has_row(&self, action: impl Into<RowAction>) -> bool {
        let action = action.into();
        self.menu().unwrap().rows.iter().any(|row| row.action == action)
    }

    /// Moves down to the row that does this.
    #[track_caller]
    fn select(&mut self, action: impl Into<RowAction>) -> &mut Self {
        let action = action.into();
        let menu = self.menu().expect("a menu is open");
        let row = menu.rows.iter().position(|row| row.action == action);
        let row = row.unwrap_or_else(|| panic!("{:?} has no row for {action:?}", menu.page));
        while self.menu().unwrap().selected != row {
            self.tap(Key::ArrowDown);
        }
        self
    }

    #[track_caller]
    fn choose(&mut self, action: impl Into<RowAction>) -> &mut Self {
        self.select(action).tap(Key::Enter).finish_loading()
    }

    fn playthrough(&self) -> &Playthrough {
        &self.app.context.session.as_ref().unwrap().play
    }

    fn picture_of_the_tick(&mut self) -> image::RgbImage {
        let context = &mut self.app.context;
        context.renderer.params.tick_fraction = 1.0;
        let play = &mut context.session.as_mut().unwrap().play;
        context.renderer.draw_for_capture(play, &mut context.video, true).unwrap();
        context.video.read_back().unwrap()
    }

    fn is_playing(&self) -> bool {
        self.top::<PlayingScreen>().is_some()
    }

    fn toast(&self) -> &str {
        self.app.context.toast.text().unwrap_or_default()
    }

    /// Closes the window, and returns the game as it ended.
    fn close(mut self) -> Playthrough {
        self.send(Event::CloseRequested);
        assert!(self.app.is_done());
        self.app.shut_down().unwrap();
        self.app.context.session.unwrap().play
    }
}
