//! What every screen shares: the window, the settings, the current game and the queue of transitions.

use super::console::Console;
use super::controls::Controls;
use super::display_change::{DisplayState, SpeedUp};
use super::level_watch::LevelWatch;
use super::menu::{MenuInput, Page, button_name};
use super::pacing::FrameLimits;
use super::render_options;
use super::screen::{Screen, Transition};
use super::screens::MenuScreen;
use super::session::{Session, SessionRole};
use super::sound_player::{SoundPlayer, SoundPreferences};
use super::toast::Toast;
use super::together::Together;
use super::tuning::{self, Tuner};
use crate::files::Problem;
use crate::formats::text::printable;
use crate::game::{LevelLoader, Renderer};
use crate::i18n::Language;
use crate::input::InputCommand;
use crate::net::NetGame;
use crate::platform::{Clock, Video, VideoRequest, trim_heap};
use crate::settings::{Settings, SettingsFile};
use crate::view::{LineKind, RenderOptions};
use anyhow::{Error, Result};
use std::time::Duration;

/// What the command line has settled for this run.
pub struct AppConfig<'a> {
    pub loader: LevelLoader<'a>,
    /// The options that only flags and debug keys set.
    pub base_options: RenderOptions,
    /// The command line has asked for a debug view, so their keys work in every game.
    pub has_debug_keys: bool,
    pub video_request: VideoRequest,
    /// With `None` there is no sound.
    pub sound: Option<SoundPreferences>,
    /// Classic's loop has the faults that the port mends.
    pub emulates_2002: bool,
    /// The command line has named the effects, so the tuner leaves them alone.
    pub keeps_effects: bool,
    /// Each draw lasts at least this long, as on a slow machine.
    pub min_draw_time: Duration,
    /// The program ends this many ticks after its first game begins.
    pub tick_limit: Option<u64>,
}

pub struct AppContext<'a> {
    pub config: AppConfig<'a>,
    pub clock: &'a dyn Clock,
    /// The time at which the current frame began.
    pub now: Duration,
    pub settings_file: SettingsFile,
    pub video: Video<'a>,
    pub display: DisplayState,
    pub renderer: Renderer,
    pub sounds: SoundPlayer,
    pub controls: Controls,
    pub menu_input: MenuInput,
    pub toast: Toast,
    pub console: Console,
    pub watch: LevelWatch,
    pub tuner: Tuner,
    pub together: Together,
    /// What the menus offer to a machine that cannot keep up.
    pub speed_up: Option<SpeedUp>,
    /// `None` until the first game begins.
    pub session: Option<Session>,
    pub first_game_started_at: Duration,
    pub quit_at_tick: Option<u64>,
    pub transitions: Vec<Transition>,
    pub has_focus: bool,
    /// A menu lies over the base screen.
    pub is_game_covered: bool,
    /// The last button that was pressed is a controller's.
    pub uses_a_pad: bool,
    /// False once the loop has ended in an error, when the device may be gone.
    pub can_draw: bool,
    pub needs_redraw: bool,
    /// Time has passed that the game must not make up.
    pub needs_clock_reset: bool,
    pub is_quitting: bool,
}

impl<'a> AppContext<'a> {
    pub fn new(config: AppConfig<'a>, mut settings_file: SettingsFile, video: Video<'a>, clock: &'a dyn Clock) -> Self {
        // As with a flag, this holds for one run and is not saved.
        settings_file.current.display.fullscreen |= !video.has_windows();
        Self {
            clock,
            now: clock.now(),
            video,
            display: DisplayState::new(settings_file.current.display),
            settings_file,
            renderer: Renderer::new(config.base_options),
            sounds: SoundPlayer::new(config.sound.clone()),
            controls: Controls::default(),
            menu_input: MenuInput::default(),
            toast: Toast::default(),
            console: Console::default(),
            watch: LevelWatch::default(),
            tuner: Tuner::default(),
            together: Together::default(),
            speed_up: None,
            session: None,
            first_game_started_at: Duration::ZERO,
            quit_at_tick: None,
            transitions: Vec::new(),
            has_focus: true,
            is_game_covered: false,
            uses_a_pad: false,
            can_draw: true,
            needs_redraw: true,
            needs_clock_reset: true,
            is_quitting: false,
            config,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings_file.current
    }

    pub fn language(&self) -> Language {
        self.settings().language
    }

    pub fn text(&self, id: &str) -> &'static str {
        self.language().text(id)
    }

    /// The current session, for the screens that exist only while there is a game.
    pub fn session(&mut self) -> &mut Session {
        self.session.as_mut().expect("a game's screens come after its session")
    }

    pub fn role(&self) -> Option<SessionRole> {
        self.session.as_ref().map(|session| session.role)
    }

    /// `None` unless the current game is being played over a network.
    pub fn network(&self) -> Option<&NetGame> {
        self.session.as_ref()?.network.as_ref()
    }

    pub fn has_reached_tick_limit(&self) -> bool {
        self.quit_at_tick.zip(self.session.as_ref()).is_some_and(|(last, session)| session.play.ticks() >= last)
    }

    pub fn frame_limits(&self) -> FrameLimits {
        let cap = self.settings().frame_cap.value;
        FrameLimits { cap: (cap > 0.0).then_some(cap), has_vsync: self.display.active.vsync }
    }

    pub fn push_screen(&mut self, screen: impl Screen) {
        self.transitions.push(Transition::Push(Box::new(screen)));
    }

    pub fn open_menu(&mut self, page: Page) {
        self.push_screen(MenuScreen::new(page));
    }

    pub fn show_toast(&mut self, text: impl Into<String>) {
        self.toast.show(text.into(), self.now);
        self.needs_redraw = true;
    }

    /// Reports an error that does not interrupt the game, such as a save that cannot be written.
    pub fn report_error(&mut self, error: &Error) {
        self.config.loader.log.warn(format_args!("{error:#}"));
        self.console.print(LineKind::Warning, &format!("{error:#}"));
        self.show_toast(format!("{error:#}"));
    }

    /// Shows the first of the problems that loading has met, and puts them all in the console.
    pub fn show_problems(&mut self) {
        self.config.loader.report_journal();
        let mut problems = self.config.loader.log.take_problems();
        problems.sort_by_key(|problem| problem.is_harmless);
        let Some(first) = problems.first() else { return };
        let file = first.file.rsplit(['/', '\\']).next().unwrap_or_default().into();
        self.show_toast(printable(&Problem { file, ..first.clone() }.to_string()));
        if problems.len() > 1 {
            let key = self.settings().bindings.buttons_for(InputCommand::Console).first().copied();
            let language = self.language();
            let key = key.map_or("-".into(), |key| button_name(key, &mut self.video, language));
            self.show_toast(language.format("toast-more-problems", &[("count", &(problems.len() - 1)), ("key", &key)]));
        }
        // The worst come last, where the console shows them without scrolling.
        problems.sort_by_key(|problem| !problem.is_harmless);
        problems.iter().for_each(|problem| self.console.print(LineKind::Warning, &problem.to_string()));
    }

    /// Shows an error on a page of its own. It is passed on if there is no game or no device to go on with.
    pub fn show_error_or_propagate(&mut self, outcome: Result<()>) -> Result<()> {
        self.needs_clock_reset = true;
        match outcome {
            Err(error) if self.session.is_some() && self.video.is_open() => {
                self.config.loader.log.warn(format_args!("{error:#}"));
                self.open_menu(Page::ErrorMessage(format!("{error:#}")));
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Changes the settings, applies the change and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings_file.current.clone();
        change(&mut self.settings_file.current);
        tuning::yield_to_player(&mut self.tuner, &before, &mut self.settings_file.current);
        if self.settings().render_scale != before.render_scale {
            self.speed_up.take_if(|offer| *offer == SpeedUp::LowerRenderSize);
        }
        let has_new_tuning = self.settings().tuning != before.tuning;
        if let Err(error) = self.settings_file.save_changes_since(before) {
            self.report_error(&error);
        }
        if has_new_tuning {
            tuning::start_over(self);
        }
        self.apply_settings();
    }

    pub fn apply_settings(&mut self) {
        let settings = &self.settings_file.current;
        let options = render_options(settings, self.config.base_options);
        let before = std::mem::replace(&mut self.renderer.params.options, options);
        // The brightness is in the textures, and multisampling is asked for as they load.
        if (before.gamma, before.multisampling) != (options.gamma, options.multisampling) {
            self.renderer.owner = None;
        }
        self.video.render_scale = settings.render_scale.fraction();
        self.video.aspect = settings.aspect;
        self.sounds.set_volumes(settings.volumes());
        self.needs_redraw = true;
    }

    /// A sound card is slow to open, so that waits until a frame is up or a tick needs it.
    pub fn start_pending_sounds(&mut self) {
        if self.sounds.start_pending(self.config.loader.log) {
            self.needs_clock_reset = true;
            trim_heap();
        }
    }
}
