//! What the commands share: the options, the data, the log, and the steps that start a game.

use super::options::GlobalOptions;
use super::run_summary::RunSummary;
use crate::app::main_loop::{self, AppContext, StartParams};
use crate::app::{EventQueue, GameAssets, LevelLoader, LoadedSounds};
use crate::content::{LevelName, Vfs};
use crate::input::Mode;
use crate::platform::{Home, Log, Video, VideoError, VideoRequest, WindowPolicy};
use crate::settings::SettingsFile;
use anyhow::Result;
use std::path::Path;
use std::time::Instant;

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
        let (mut settings_file, errors) = SettingsFile::read(home.settings_file());
        errors.iter().for_each(|error| log.warn(error));
        options.apply_to(&mut settings_file.current);
        Ok(Self { options, vfs: Vfs::new(&options.data)?.under(options.rules), home, log, settings_file })
    }

    pub fn level_name(&self, name_or_path: Option<&Path>, mode: Option<Mode>) -> LevelName {
        name_or_path.map_or_else(
            || LevelName::first(mode, self.vfs.rules),
            |name_or_path| self.vfs.level_from_argument(name_or_path),
        )
    }

    pub fn read_assets(&self, name_or_path: Option<&Path>, mode: Option<Mode>) -> Result<GameAssets> {
        GameAssets::read(&self.loader(), self.level_name(name_or_path, mode), mode, self.options.difficulty())
    }

    pub fn read_sounds(&self, assets: &GameAssets) -> Result<Option<LoadedSounds>> {
        let read = |preferences| LoadedSounds::read(&self.vfs, assets.config.mode, assets.song(), preferences);
        self.options.sound_preferences(&self.settings_file.current).map(read).transpose()
    }

    pub fn open_video(&self, request: VideoRequest) -> Result<Video<'a>, VideoError> {
        Video::open(request, self.home, self.log)
    }

    /// Opens video with the user's display settings.
    pub fn open_configured_video(&self, presence: WindowPolicy) -> Result<Video<'a>, VideoError> {
        self.open_video(crate::app::video_request(
            &self.settings_file.current.display,
            self.options.video_request(presence),
        ))
    }

    pub fn loader(&self) -> LevelLoader<'_> {
        LevelLoader { vfs: &self.vfs, home: self.home, log: self.log, threads: self.options.threads() }
    }

    pub fn app_context(&self) -> AppContext<'_> {
        AppContext {
            loader: self.loader(),
            settings_file: self.settings_file.clone(),
            base_options: self.options.render_options(),
            video_request: self.options.video_request(WindowPolicy::Required),
            sound: self.options.sound_preferences(&self.settings_file.current),
            event_queue: EventQueue::new(),
            emulates_2002: self.options.as_2002,
        }
    }
}

pub fn run_real_time<'a>(
    app_context: AppContext<'a>,
    video: &mut Video<'a>,
    params: StartParams,
) -> Result<RunSummary> {
    let start = Instant::now();
    main_loop::run(app_context, video, params).map(|(play, frames)| RunSummary::new(&play, frames, start.elapsed()))
}
