//! Reads the current level again after an edit, and keeps the player where they were.

use super::registry::open_level;
use super::{GameMode, LevelFile, LevelLoader, PendingLoad, Playthrough};
use crate::content::{LevelName, Mod, Vfs};
use crate::device::Resources;
use crate::input::Cheat;
use crate::view::FontAtlas;
use anyhow::Result;

pub struct ReloadedLevel {
    level: LevelName,
    game: Box<dyn GameMode>,
}

impl ReloadedLevel {
    /// Loads the view into resources that are thrown away, so that a bad picture or model is met while the old level
    /// can still go on.
    pub fn try_view(&mut self, vfs: &Vfs) -> Result<()> {
        let resources = &mut Resources::default();
        self.game.load_view(&vfs.for_level(&self.level), &FontAtlas::load(resources), resources)
    }

    /// Whether the edit has changed nothing that the rules depend on.
    pub fn is_like(&self, play: &Playthrough) -> bool {
        (play.game.level_hash(), play.game.models_hash()) == (self.game.level_hash(), self.game.models_hash())
    }
}

impl Playthrough {
    /// Reads and checks the level's files as they are now. The game goes on meanwhile.
    pub fn reopen_level(&self, loader: &LevelLoader) -> Result<PendingLoad<ReloadedLevel>> {
        let level = match &self.level {
            LevelName::InMod(own, name) => Mod::open(&own.path)?.level(name),
            level => level.clone(),
        };
        let opened =
            open_level(loader, &self.config.to_request(level.clone()), LevelFile::Edited, self.game.inventories())?;
        Ok(opened.game.map(|game| Ok(ReloadedLevel { level, game })))
    }

    /// Takes up the level. If the edit has changed only its looks, the game goes on as it was. Otherwise the
    /// level starts again round the player.
    pub fn take_up(&mut self, reloaded: ReloadedLevel) {
        let is_alike = reloaded.is_like(self);
        let ReloadedLevel { level, mut game } = reloaded;
        let old = &self.game;
        if is_alike && game.restore_state(&old.encode_state()).is_some() {
            if let Some(history) = old.event_history() {
                game.restore_event_history(&*history);
            }
        } else {
            if old.cheats().has_noclip != game.cheats().has_noclip {
                game.apply_cheat(Cheat::Noclip);
            }
            game.apply_cheat(Cheat::Teleport(old.camera()));
        }
        self.level = level;
        self.saved_source = None;
        self.game = game;
    }
}
