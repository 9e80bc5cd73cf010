//! Records a demo. Its file grows during the game, so that even a killed program leaves all but the last second.

use crate::content::LevelName;
use crate::files;
use crate::formats::demo::{self, Demo};
use crate::game::Playthrough;
use crate::input::{Input, TICKS_PER_SECOND};
use anyhow::{Result, ensure};
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const WRITE_INTERVAL_TICKS: u64 = TICKS_PER_SECOND as u64;

pub struct DemoRecorder {
    path: PathBuf,
    /// A pipe or a device cannot take anything back, so it is written once, at the end.
    is_write_once: bool,
    demo: Demo,
    ticks: u64,
    /// The file's length after each write, to which a rewind can cut it back. With none, it must be written whole.
    written: Vec<FileLength>,
    has_failed: bool,
}

#[derive(Clone, Copy)]
struct FileLength {
    ticks: u64,
    bytes: u64,
}

impl DemoRecorder {
    /// Fails now, and not after the game, if the file cannot be written or could never be replayed.
    pub fn start(path: &Path, level: &LevelName) -> Result<Self> {
        level.pending_output(path)?;
        let folder = files::folder_of(path);
        let name = level.to_demo_path(folder);
        let mod_path = level.own_mod().map(|own| files::written_path(&own.path, folder));
        let demo = Demo { level: Some(name.clone()), mod_path, ..Demo::default() };
        let is_readable = demo::parse(demo.to_string().as_bytes()).is_ok_and(|read| read == demo);
        let is_found = matches!(level, LevelName::Listed(_))
            || files::resolve_path(folder, demo.mod_path.as_ref().unwrap_or(&name)).is_some();
        ensure!(
            is_readable && is_found,
            "{level}: a demo cannot name this level, as its path is not one line of UTF-8 text; rename it to record"
        );
        let is_write_once = path.exists() && !path.is_file();
        Ok(Self { path: path.into(), is_write_once, demo, ticks: 0, written: Vec::new(), has_failed: false })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a tick that `play` has taken. Of several failed writes in a row, only the first is an error, and the
    /// recording goes on after it.
    pub fn push(&mut self, inputs: &[Input], play: &Playthrough) -> Result<()> {
        self.demo.multiplayer = play.config.multiplayer;
        self.demo.push(inputs);
        self.ticks += 1;
        if self.is_write_once || !self.ticks.is_multiple_of(WRITE_INTERVAL_TICKS) {
            return Ok(());
        }
        let outcome = self.update_file(play);
        let had_failed = std::mem::replace(&mut self.has_failed, outcome.is_err());
        if had_failed { Ok(()) } else { outcome }
    }

    pub fn drop_last_ticks(&mut self, ticks: u64) {
        self.demo.drop_last_ticks(ticks);
        self.ticks = self.ticks.saturating_sub(ticks);
        self.written.truncate(self.written.partition_point(|length| length.ticks <= self.ticks));
    }

    pub fn finish(mut self, play: &Playthrough) -> Result<()> {
        self.update_header(play);
        // Writing it whole joins the runs that were split. A disk with no room for that copy may still take the rest.
        self.write_whole().map(drop).or_else(|error| match self.written.last() {
            Some(&length) => self.append_from(length).map(drop).map_err(|_| error),
            None => Err(error),
        })
    }

    /// Writes a run of the current level alone, whatever came before it.
    pub fn finish_with(mut self, play: &Playthrough, run: Demo) -> Result<()> {
        self.demo = Demo {
            level_hashes: vec![play.game.level_hash()],
            start: run.start,
            runs: run.runs,
            ..self.take_with_header(play)
        };
        self.write_whole().map(drop)
    }

    /// The header changes only when a level is entered.
    fn update_header(&mut self, play: &Playthrough) {
        if self.demo.level_hashes == play.level_hashes {
            return;
        }
        self.written.clear();
        self.demo = self.take_with_header(play);
    }

    fn take_with_header(&mut self, play: &Playthrough) -> Demo {
        Demo {
            rules: play.config.rules,
            mode: Some(play.config.mode),
            difficulty: play.info().has_difficulty.then_some(play.config.difficulty),
            level_hashes: play.level_hashes.clone(),
            models_hash: play.game.models_hash(),
            puppet: play.config.has_puppet,
            multiplayer: play.config.multiplayer,
            names: play.seats().names.clone(),
            start: play.start.clone(),
            ..std::mem::take(&mut self.demo)
        }
    }

    fn update_file(&mut self, play: &Playthrough) -> Result<()> {
        self.update_header(play);
        let bytes = match self.written.last() {
            Some(&length) => self.append_from(length).map_err(|error| files::write_error(&self.path, error))?,
            None => self.write_whole()?,
        };
        self.written.push(FileLength { ticks: self.ticks, bytes });
        Ok(())
    }

    /// Returns the file's length.
    fn write_whole(&self) -> Result<u64> {
        let text = self.demo.to_string();
        files::write_atomically(&self.path, text.as_bytes()).map(|()| text.len() as u64)
    }

    /// Replaces all that follows `length` with the later ticks, and returns the file's new length.
    fn append_from(&self, length: FileLength) -> io::Result<u64> {
        let text = self.demo.last_lines(self.ticks - length.ticks);
        let mut file = File::options().write(true).open(&self.path)?;
        file.set_len(length.bytes)?;
        file.seek(SeekFrom::End(0))?;
        // Half a line would be misread.
        file.write_all(text.as_bytes()).inspect_err(|_| _ = file.set_len(length.bytes))?;
        Ok(length.bytes + text.len() as u64)
    }
}
