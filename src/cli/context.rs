//! What the commands share: the options, the data, the log, and the steps that start a game.

use super::options::GlobalOptions;
use super::run_summary::RunSummary;
use crate::app::{self, AppConfig, StartMode};
use crate::content::{LevelName, Vfs};
use crate::game::{CompileJob, GameInfo, GameRequest, LevelLoader};
use crate::input::Mode;
use crate::platform::{Home, Log, Video, VideoError, VideoRequest, WindowPolicy};
use crate::settings::{DisplaySettings, SettingsFile};
use anyhow::{Context, Result};
use std::path::Path;
use std::time::Duration;

pub struct CommandContext<'a> {
    pub options: &'a GlobalOptions,
    pub vfs: Vfs,
    pub home: &'a Home,
    pub log: &'a Log,
    /// The saved settings, overridden by the flags. Only real-time play uses them, so that a script's images and
    /// timings do not depend on them.
    pub settings_file: SettingsFile,
}

impl<'a> CommandContext<'a> {
    pub fn new(options: &'a GlobalOptions, home: &'a Home, log: &'a Log) -> Result<Self> {
        let vfs = Vfs::new(&options.data)?.with_rules(options.rules).with_locales(home.locales_folder());
        vfs.take_problems().iter().for_each(|problem| log.warn(problem));
        // The settings and the flags may name a language that the player has added. The faults of a data folder's
        // texts are reported with the level.
        crate::i18n::replace_texts(vfs.own_texts());
        vfs.take_problems();
        options.check_language()?;
        let (mut settings_file, errors) = SettingsFile::read(home.settings_file());
        errors.iter().for_each(|error| log.warn(error));
        options.apply_to(&mut settings_file.current);
        Ok(Self { options, vfs, home, log, settings_file })
    }

    pub fn level_name(&self, name_or_path: Option<&Path>, mode: Option<Mode>) -> Result<LevelName> {
        name_or_path.map_or_else(
            || Ok(mode.map_or(GameInfo::DEFAULT, Mode::info).first_level(self.vfs.rules)),
            |name_or_path| self.vfs.level_from_argument(name_or_path),
        )
    }

    pub fn game_request(&self, name_or_path: Option<&Path>, mode: Option<Mode>) -> Result<GameRequest> {
        self.level_name(name_or_path, mode).map(|level| self.request_for(level, mode))
    }

    pub fn request_for(&self, level: LevelName, mode: Option<Mode>) -> GameRequest {
        GameRequest::new(level, mode, self.vfs.rules, self.options.difficulty())
    }

    pub fn open_video(&self, request: VideoRequest) -> Result<Video<'a>, VideoError> {
        Video::open(request, self.home, self.log)
    }

    /// Opens video with the user's display settings. `slow_draw` is as for `run_app`.
    pub fn open_configured_video(
        &self,
        window_policy: WindowPolicy,
        slow_draw: Option<u16>,
    ) -> Result<Video<'a>, VideoError> {
        self.open_video(self.configured_request(&self.settings_file.current.display, window_policy, slow_draw))
    }

    pub fn configured_request(
        &self,
        display: &DisplaySettings,
        window_policy: WindowPolicy,
        slow_draw: Option<u16>,
    ) -> VideoRequest {
        let request = app::video_request(display, self.options.video_request(window_policy));
        let avoids_slow_driver =
            app::may_tune(&self.settings_file.current, min_draw_time(slow_draw), self.options.as_2002);
        VideoRequest { avoids_slow_driver, ..request }
    }

    pub fn loader(&self) -> LevelLoader<'_> {
        LevelLoader { vfs: &self.vfs, home: self.home, log: self.log, threads: self.options.threads() }
    }

    /// Runs the main loop. `slow_draw` is in milliseconds. Returns `None` if the user leaves before a game begins.
    pub fn run_app(
        &self,
        video: Video,
        start: StartMode,
        tick_limit: Option<u64>,
        slow_draw: Option<u16>,
    ) -> Result<Option<RunSummary>> {
        let config = AppConfig {
            loader: self.loader(),
            base_options: self.options.render_options(),
            has_debug_keys: self.options.has_debug_view(),
            video_request: self.options.video_request(WindowPolicy::Required),
            sound: self.options.sound_preferences(&self.settings_file.current),
            emulates_2002: self.options.as_2002,
            keeps_effects: self.options.effects.is_some(),
            min_draw_time: min_draw_time(slow_draw),
            tick_limit,
        };
        Ok(app::run(config, self.settings_file.clone(), video, start)?.map(RunSummary::from))
    }

    /// Runs a game in real time. Fails if the user leaves before its level has been compiled.
    pub fn run_game(
        &self,
        video: Video,
        start: StartMode,
        tick_limit: Option<u64>,
        slow_draw: Option<u16>,
    ) -> Result<RunSummary> {
        self.run_app(video, start, tick_limit, slow_draw)?.context(CompileJob::CANCELLED)
    }
}

fn min_draw_time(slow_draw: Option<u16>) -> Duration {
    Duration::from_millis(slow_draw.unwrap_or(0).into())
}
