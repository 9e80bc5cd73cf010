//! What the menus can ask for, and the change from one game to another.

use super::events::DEMO_BAR_DURATION;
use super::{App, InputSource, Page};
use crate::app::demo_player::DemoPlayer;
use crate::app::menu::MenuAction;
use crate::app::{BotPlayer, DemoFile, DemoRecorder, GameAssets, LoadedSounds, Playthrough, Session, TraceWriter};
use crate::content::LevelName;
use crate::files;
use crate::input::{Actions, Mode};
use crate::settings::Bindings;
use anyhow::Result;
use std::time::Instant;

impl App<'_, '_> {
    /// An error is the device's. Any other is shown, and the game in hand goes on.
    pub(super) fn run_action(&mut self, action: MenuAction) -> Result<()> {
        let loader = self.context.loader;
        let difficulty = self.context.settings_file.current.difficulty;
        let outcome = match action {
            MenuAction::Play(level, mode) => self.play_level(level, mode).map(|()| self.autosave_level_start()),
            MenuAction::RestartLevel => self.play_level(self.session.play.level.clone(), None),
            MenuAction::ResetPlayer => {
                self.menu.close_all();
                self.controls.tap(Actions::RESET);
                Ok(())
            }
            MenuAction::Load(slot) => self.load(&slot),
            MenuAction::Save(slot) => self.save(&slot).map(|()| {
                self.menu.close_all();
                self.show_toast(self.translate(["Game saved", "Partida guardada"]));
            }),
            MenuAction::PlayDemo(path) => {
                DemoFile::read(&loader, &path, None, Default::default()).and_then(|(demo_file, assets)| {
                    let play = demo_file.start(assets, &loader, Some(self.video))?;
                    self.demo_bar_until = Instant::now() + DEMO_BAR_DURATION;
                    self.change_game(play, InputSource::Demo(DemoPlayer::new(demo_file.demo)))
                })
            }
            MenuAction::ToggleRecording if self.recorder.is_some() => self.finish_recording(),
            MenuAction::ToggleRecording => self.start_recording(),
            MenuAction::ToTitle => {
                let is_timeline = self.session.play.config.mode == Mode::Timeline;
                GameAssets::for_title(&loader, if is_timeline { Mode::Timeline } else { Mode::Campaign }, difficulty)
                    .and_then(|assets| assets.start(&loader, Some(self.video)))
                    .and_then(|play| self.change_game(play, InputSource::Title(BotPlayer::new(false))))
            }
            MenuAction::ApplyDisplay => self.apply_display(),
            MenuAction::KeepDisplay => self.keep_display(),
            MenuAction::RevertDisplay => self.revert_display(),
            MenuAction::SpeedUp => self.speed_up(),
            MenuAction::ResetKeys => {
                self.change_settings(|settings| settings.bindings = Bindings::default());
                Ok(())
            }
            MenuAction::Quit | MenuAction::Launch => {
                self.is_quitting = true;
                Ok(())
            }
        };
        self.needs_clock_reset = true;
        outcome.or_else(|error| self.recover_from_error(&error))
    }

    /// What failed may have used the device for a compiler's progress.
    pub(super) fn recover_from_error(&mut self, error: &anyhow::Error) -> Result<()> {
        self.context.loader.log.warn(format_args!("{error:#}"));
        anyhow::ensure!(self.video.is_open(), "{error:#}");
        self.session.reload_view(self.video)?;
        self.open_menu(Page::ErrorMessage(format!("{error:#}")));
        Ok(())
    }

    fn play_level(&mut self, level: LevelName, mode: Option<Mode>) -> Result<()> {
        let loader = self.context.loader;
        let play = GameAssets::read(&loader, level, mode, self.context.settings_file.current.difficulty)?
            .start(&loader, Some(self.video))?;
        self.change_game(play, InputSource::Player)
    }

    pub(super) fn change_game(&mut self, play: Playthrough, input_source: InputSource) -> Result<()> {
        let loader = self.context.loader;
        let sounds = self
            .context
            .sound
            .clone()
            .map(|preferences| LoadedSounds::read(loader.vfs, play.config.mode, play.game.song(), preferences))
            .transpose()?;
        self.finish_recording().and(self.finish_trace())?;
        // A game that gives way to a loaded one has been given up on purpose.
        if play.ticks() == 0 {
            self.session.reload_view(self.video)?;
            self.autosave_on_exit();
        }
        let session = Session::start(
            play,
            loader,
            crate::app::render_options(&self.context.settings_file.current, self.context.base_options),
            self.video,
        )?;
        self.session.frames_drawn = std::mem::replace(&mut self.session, session).frames_drawn;
        self.session.sounds = sounds.map(|assets| assets.start(loader.log)).unwrap_or_default();
        self.input_source = input_source;
        self.quits_after_playback = false;
        self.on_game_start();
        Ok(())
    }

    /// A demo has run out, or the AI has finished.
    pub(super) fn end_playback(&mut self) -> Result<()> {
        match &mut self.input_source {
            _ if self.quits_after_playback => self.is_quitting = true,
            InputSource::Title(bot) => {
                *bot = BotPlayer::new(false);
                self.session.play.restart_level();
                self.session.on_time_jump();
            }
            InputSource::Demo(demo_player) => {
                demo_player.is_paused = true;
                self.open_menu(Page::Pause);
            }
            InputSource::Player | InputSource::Bot(_) => {}
        }
        Ok(())
    }

    fn start_recording(&mut self) -> Result<()> {
        let level = self.session.play.level.clone();
        let mode = self.session.play.config.mode;
        let path = files::dated_path(&self.context.loader.home.demos_folder(), "demo")?;
        let recorder = DemoRecorder::start(&path, &level)?;
        self.play_level(level, Some(mode))?;
        self.recorder = Some(recorder);
        self.show_toast(format!("{} {}", self.translate(["Recording", "Grabando"]), path.display()));
        Ok(())
    }

    pub(super) fn finish_recording(&mut self) -> Result<()> {
        self.recorder.take().map_or(Ok(()), |recorder| recorder.finish(&self.session.play))
    }

    pub(super) fn finish_trace(&mut self) -> Result<()> {
        self.trace.take().map_or(Ok(()), TraceWriter::finish)
    }
}
