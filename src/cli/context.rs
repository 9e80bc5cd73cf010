//! What the commands share: the options, the data, the log, and the steps that start a game.

use super::options::Options;
use super::outcome::Outcome;
use crate::app::shell::{self, Host, Opening};
use crate::app::{Inbox, Ingredients, SoundPlan, Workshop};
use crate::content::{LevelName, Library};
use crate::input::Mode;
use crate::platform::{Home, Log, Presence, StartError, Video, VideoRequest};
use crate::settings::Preferences;
use anyhow::Result;
use std::path::Path;
use std::time::Instant;

pub struct Context<'a> {
    pub options: &'a Options,
    pub library: Library,
    pub home: &'a Home,
    pub log: &'a Log,
    /// The saved settings, overridden by the flags. Only real-time play uses them, so that a script's images and
    /// timings do not depend on them.
    pub preferences: Preferences,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a Options, home: &'a Home, log: &'a Log) -> Result<Self> {
        let (mut preferences, faults) = Preferences::read(home.settings_file());
        faults.iter().for_each(|fault| log.warn(fault));
        options.overrule(&mut preferences.now);
        Ok(Self { options, library: Library::new(&options.data)?.under(options.rules), home, log, preferences })
    }

    pub fn level_name(&self, given: Option<&Path>, mode: Option<Mode>) -> LevelName {
        given.map_or_else(|| LevelName::first(mode, self.library.rules), |given| self.library.level_named(given))
    }

    pub fn read_game(&self, given: Option<&Path>, mode: Option<Mode>) -> Result<Ingredients> {
        Ingredients::read(&self.workshop(), self.level_name(given, mode), mode, self.options.difficulty())
    }

    pub fn read_sounds(&self, ingredients: &Ingredients) -> Result<Option<SoundPlan>> {
        let read = |wishes| SoundPlan::read(&self.library, ingredients.terms.mode, ingredients.song(), wishes);
        self.options.sound_wishes(&self.preferences.now).map(read).transpose()
    }

    pub fn open_video(&self, request: VideoRequest) -> Result<Video<'a>, StartError> {
        Video::open(request, self.home, self.log)
    }

    /// Opens video with the user's display settings.
    pub fn open_live_video(&self, presence: Presence) -> Result<Video<'a>, StartError> {
        self.open_video(self.preferences.now.display.request(self.options.video(presence)))
    }

    pub fn workshop(&self) -> Workshop<'_> {
        Workshop { library: &self.library, home: self.home, log: self.log, threads: self.options.threads() }
    }

    pub fn host(&self) -> Host<'_> {
        Host {
            workshop: self.workshop(),
            preferences: self.preferences.clone(),
            look: self.options.look(),
            request: self.options.video(Presence::Window),
            sound: self.options.sound_wishes(&self.preferences.now),
            inbox: Inbox::new(),
            is_as_in_2002: self.options.as_2002,
        }
    }
}

pub fn run_live<'a>(host: Host<'a>, video: &mut Video<'a>, opening: Opening) -> Result<Outcome> {
    let start = Instant::now();
    shell::run(host, video, opening).map(|(play, frames)| Outcome::new(&play, frames, start.elapsed()))
}
