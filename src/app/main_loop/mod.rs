//! The program round a game in real time: its loop, its menus, and going from one game to another.

mod actions;
mod display;
mod drawing;
mod events;
mod frame_meter;
mod pacing;
mod save_load;
mod timeline_tasks;

use super::controls::Controls;
use super::demo_player::DemoPlayer;
use super::event_queue::EventQueue;
use super::menu::{Menu, MenuContext, MenuInput, Page, SaveList};
use super::rewind::RewindBuffer;
use super::{
    ActiveGame, BotPlayer, DemoRecorder, LevelLoader, LoadedSounds, Playthrough, Session, SoundPreferences, TraceWriter,
};
use crate::app::text_pairs::Localised;
use crate::platform::{Video, VideoRequest, release_idle_pages};
use crate::settings::{DisplaySettings, SettingsFile};
use crate::view::RenderOptions;
use anyhow::Result;
use frame_meter::FrameMeter;
use std::time::{Duration, Instant};

/// What stays the same from one game to the next.
pub struct AppContext<'a> {
    pub loader: LevelLoader<'a>,
    pub settings_file: SettingsFile,
    /// What only the command line sets.
    pub base_options: RenderOptions,
    pub video_request: VideoRequest,
    /// Nothing, for silence.
    pub sound: Option<SoundPreferences>,
    pub event_queue: EventQueue,
    /// Classic's loop has the faults that the port mends.
    pub emulates_2002: bool,
}

pub enum InputSource {
    Player,
    Bot(BotPlayer),
    /// The AI plays behind the main menu.
    Title(BotPlayer),
    Demo(DemoPlayer),
}

/// How the first game starts.
pub struct StartParams {
    pub play: Playthrough,
    pub input_source: InputSource,
    pub sounds: Option<LoadedSounds>,
    pub recorder: Option<DemoRecorder>,
    pub trace: Option<TraceWriter>,
    pub last_tick: Option<u64>,
    /// Each draw lasts at least this long, as on a slow machine.
    pub min_draw_time: Duration,
    /// The display to go back to, unless the one in use is confirmed.
    pub previous_display: Option<DisplaySettings>,
}

impl StartParams {
    pub fn new(play: Playthrough, input_source: InputSource, sounds: Option<LoadedSounds>) -> Self {
        Self {
            play,
            input_source,
            sounds,
            recorder: None,
            trace: None,
            last_tick: None,
            min_draw_time: Duration::ZERO,
            previous_display: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pause {
    Manual,
    Unfocused,
    /// While the window finds its new size.
    Until(Instant),
}

struct App<'a, 'b> {
    context: AppContext<'a>,
    video: &'b mut Video<'a>,
    session: Session<'a>,
    /// A sound card is slow to open, so the first picture does not wait for it.
    pending_sounds: Option<LoadedSounds>,
    input_source: InputSource,
    /// A demo or the AI was asked for on the command line, and the program ends with it.
    quits_after_playback: bool,
    recorder: Option<DemoRecorder>,
    trace: Option<TraceWriter>,
    last_tick: Option<u64>,
    min_draw_time: Duration,
    controls: Controls,
    rewind: RewindBuffer,
    is_rewinding: bool,
    menu: Menu,
    menu_input: MenuInput,
    saves: SaveList,
    /// The display in use, and the one to go back to.
    active_display: DisplaySettings,
    previous_display: Option<DisplaySettings>,
    /// When the open page gives up waiting.
    deadline: Option<Instant>,
    pause: Option<Pause>,
    /// Each with when it goes.
    toast: Option<(String, Instant)>,
    demo_bar_until: Instant,
    frame_meter: FrameMeter,
    timeline_tasks: timeline_tasks::TimelineTasks,
    speed_up_label: Option<Localised>,
    /// The tick at which this game was last saved or loaded.
    last_save_tick: u64,
    needs_redraw: bool,
    /// Time has passed that the game must not make up.
    needs_clock_reset: bool,
    is_quitting: bool,
}

/// Returns the game that was on at the end, and how many frames were drawn.
pub fn run<'a>(context: AppContext<'a>, video: &mut Video<'a>, params: StartParams) -> Result<(Playthrough, u64)> {
    let StartParams { play, input_source, sounds, recorder, trace, last_tick, min_draw_time, previous_display } =
        params;
    let session = Session::start(
        play,
        context.loader,
        crate::app::render_options(&context.settings_file.current, context.base_options),
        video,
    )?;
    let mut app = App {
        active_display: context.settings_file.current.display,
        quits_after_playback: matches!(input_source, InputSource::Bot(_) | InputSource::Demo(_)),
        context,
        video,
        session,
        pending_sounds: sounds,
        input_source,
        recorder,
        trace,
        last_tick,
        min_draw_time,
        controls: Controls::default(),
        rewind: RewindBuffer::default(),
        is_rewinding: false,
        menu: Menu::default(),
        menu_input: MenuInput::default(),
        saves: SaveList::default(),
        previous_display: None,
        deadline: None,
        pause: None,
        toast: None,
        demo_bar_until: Instant::now(),
        frame_meter: FrameMeter::default(),
        timeline_tasks: Default::default(),
        speed_up_label: None,
        last_save_tick: 0,
        needs_redraw: true,
        needs_clock_reset: true,
        is_quitting: false,
    };
    app.on_game_start();
    app.autosave_level_start();
    previous_display.into_iter().for_each(|before| app.confirm_display(before));
    let played = app.run_loop();
    // What was played is kept even when the device gave out.
    let recorded = app.finish_recording().and(app.finish_trace());
    played.and(recorded)?;
    app.autosave_on_exit();
    app.save_window_size();
    Ok((app.session.play, app.session.frames_drawn))
}

impl App<'_, '_> {
    fn translate(&self, words: Localised) -> &'static str {
        self.context.settings_file.current.language.pick(words)
    }

    fn is_playing(&self) -> bool {
        matches!(self.input_source, InputSource::Player)
    }

    fn show_toast(&mut self, toast: impl Into<String>) {
        let toast = toast.into();
        let reading_time = Duration::from_millis(1500 + 70 * toast.len() as u64);
        self.toast = Some((toast, Instant::now() + reading_time));
        self.needs_redraw = true;
    }

    /// Nothing that goes wrong with a file ends a game.
    fn report_error(&mut self, error: &anyhow::Error) {
        self.context.loader.log.warn(format_args!("{error:#}"));
        self.show_toast(format!("{error:#}"));
    }

    /// For a game that has just begun.
    fn on_game_start(&mut self) {
        self.controls.has_puppet = self.session.play.config.has_puppet;
        self.controls.clear_toggles();
        self.rewind = RewindBuffer::default();
        self.last_save_tick = self.session.play.ticks();
        self.pause = None;
        self.needs_clock_reset = true;
        self.menu.close_all();
        if matches!(self.input_source, InputSource::Title(_)) {
            if let ActiveGame::Timeline(game) = &mut self.session.play.game {
                game.rules.apply_solution();
            }
            self.open_menu(Page::Title);
        }
        if self.previous_display.is_some() {
            self.open_menu(Page::ConfirmDisplay);
        }
        self.apply_settings();
    }

    fn start_sounds(&mut self) {
        if let Some(sounds) = self.pending_sounds.take() {
            self.session.sounds = sounds.start(self.context.loader.log);
            self.needs_clock_reset = true;
            release_idle_pages();
        }
    }

    fn apply_settings(&mut self) {
        let settings = &self.context.settings_file.current;
        let before = self.session.frame_params.options;
        let mut options = crate::app::render_options(settings, self.context.base_options);
        options.hud &= !matches!(self.input_source, InputSource::Title(_));
        self.session.frame_params.options = options;
        self.video.render_scale = settings.render_scale.fraction();
        self.video.aspect = settings.aspect;
        self.session.sounds.set_volumes(settings.volumes());
        if let Some(sound) = &mut self.context.sound {
            sound.volumes = settings.volumes();
        }
        self.update_key_help();
        if (before.gamma, before.multisampling) != (options.gamma, options.multisampling)
            && let Err(error) = self.session.reload_view(self.video)
        {
            self.report_error(&error);
        }
    }

    fn open_menu(&mut self, page: Page) {
        if self.menu.page().is_none() {
            self.menu.reset_pointer();
        }
        self.menu.open(page);
        self.on_page_change();
    }

    /// For when another page has come up.
    fn on_page_change(&mut self) {
        const BIND_TIMEOUT: Duration = Duration::from_secs(6);
        match self.menu.page() {
            Some(Page::Title) => self.saves = SaveList::read(self.context.loader.home).0,
            Some(Page::Save | Page::Load) => {
                let atlas;
                (self.saves, atlas) = SaveList::read(self.context.loader.home);
                self.video.replace_texture(self.session.thumbnail_atlas(), atlas);
            }
            Some(Page::BindButton(_)) => self.deadline = Some(Instant::now() + BIND_TIMEOUT),
            _ => {}
        }
        self.rebuild_menu();
    }

    fn rebuild_menu(&mut self) {
        let is_dead = self.is_dead();
        self.menu.rebuild(&mut MenuContext {
            is_dead,
            mode: self.session.play.config.mode,
            is_playing: matches!(self.input_source, InputSource::Player),
            settings: &mut self.context.settings_file.current,
            video: self.video,
            loader: self.context.loader,
            saves: &self.saves,
            thumbnail_atlas: self.session.thumbnail_atlas(),
            active_display: self.active_display,
            is_recording: self.recorder.is_some(),
            speed_up_label: self.speed_up_label,
            seconds_left: self.deadline.map_or(0, |end| end.saturating_duration_since(Instant::now()).as_secs() + 1),
        });
        self.needs_redraw = true;
    }
}
