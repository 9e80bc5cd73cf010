//! Reads a demo, and opens the game that it plays in.

use crate::content::Mod;
use crate::files::{self, Asset};
use crate::formats::demo::{self, Demo};
use crate::game::{GameInfo, GameRequest, LevelFile, LevelLoader, PendingGame, check_recorded_hash};
use crate::input::{Difficulty, Mode};
use crate::view::Seats;
use anyhow::{Context, Result, ensure};
use std::path::Path;

pub struct DemoFile {
    /// What to call the file in a message.
    pub name: String,
    pub demo: Demo,
    pub game: PendingGame,
}

impl DemoFile {
    /// `mode` and `difficulty` serve where the demo names none.
    pub fn open(loader: &LevelLoader, name_or_path: &Path, mode: Option<Mode>, difficulty: Difficulty) -> Result<Self> {
        let listed = name_or_path.to_str().filter(|name| !name.contains(['/', '\\']) && !name_or_path.is_file());
        let file = listed
            .and_then(|name| loader.vfs.find(&format!("demos/{name}"), &["demo"]))
            .unwrap_or_else(|| Asset::read(name_or_path))?;
        let demo = file.parse(demo::parse)?;
        let mode = demo.mode.or(demo.multiplayer.map(|_| Mode::Campaign)).or(mode);
        let folder = files::folder_of(name_or_path);
        let level = match (&demo.mod_path, &demo.level) {
            (Some(written), level) => {
                let path = files::resolve_path(folder, written).unwrap_or_else(|| folder.join(written));
                let own = Mod::find_again(&path, &loader.home.mods_folder()).context(file.name.clone())?;
                level.as_ref().map_or_else(|| own.first_level(), |name| own.level(name))
            }
            (None, Some(level)) => loader.vfs.with_rules(demo.rules).level_from_demo_path(level, folder),
            (None, None) => mode.map_or(GameInfo::DEFAULT, Mode::info).first_level(demo.rules),
        };
        let difficulty = demo.difficulty.unwrap_or(difficulty);
        let request = GameRequest {
            level,
            mode,
            rules: demo.rules,
            difficulty,
            has_puppet: demo.puppet,
            multiplayer: demo.multiplayer,
        };
        let game = PendingGame::open(loader, &request, LevelFile::Named).context(file.name.clone())?;
        let recorded_hash = demo.level_hashes.first().copied();
        check_recorded_hash(recorded_hash, Some(game.level_hash), "on another version of its level", "level-hash")
            .context(file.name.clone())?;

        let name = file.name.clone();
        let models_hash = demo.models_hash;
        let level_hashes = demo.level_hashes.clone();
        let start = demo.start.clone();
        let seats = Seats { names: demo.names.clone(), ..Seats::default() };
        let game = game.then(move |play| {
            let fits = start.is_empty() || play.game.restore_state(&start).is_some() && play.ticks() == 0;
            ensure!(fits, "{name}: its `start` lines are no beginning of its level");
            play.level_hashes = level_hashes;
            play.set_seats(seats);
            check_recorded_hash(models_hash, play.game.models_hash(), "with other character models", "models-hash")
                .context(name)
        });
        Ok(Self { name: file.name, demo, game })
    }
}
