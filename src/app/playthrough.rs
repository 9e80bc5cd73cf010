//! A game from its first level on: the rules alone, with no picture or sound.

use super::{Production, Workshop};
use crate::content::LevelName;
use crate::digest::Digest;
use crate::input::{Difficulty, Input, Mode};
use crate::platform::Video;
use crate::shooter::campaign::{self, Kit, Plan, Progress};
use crate::shooter::{Event, Game, classic};
use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

/// What is settled before a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub has_puppet: bool,
}

/// How a level of the campaign has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub level: String,
    pub completed: bool,
    pub ticks: u64,
    pub kills: usize,
    pub enemies: usize,
    pub secrets_found: u32,
    pub secrets: usize,
    pub deaths: u32,
}

/// A moment to come back to.
#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    pub level: LevelName,
    pub tallies: Vec<Tally>,
    state: Vec<u8>,
}

impl Checkpoint {
    pub fn bytes(&self) -> usize {
        self.state.capacity() + 256 * (1 + self.tallies.len())
    }
}

pub struct Playthrough {
    pub production: Production,
    pub game: Game,
    pub terms: Terms,
    /// Of the levels left behind.
    pub tallies: Vec<Tally>,
    /// Of each level entered. Those beyond are what a demo expects of the levels to come.
    pub level_digests: Vec<Digest>,
    /// Of the last tick.
    pub events: Vec<Event>,
}

impl Playthrough {
    pub fn new(production: Production, terms: Terms) -> Self {
        let game = match terms.mode {
            Mode::Classic => Game::Classic(classic::Game::new(production.stage(), terms.has_puppet).into()),
            Mode::Campaign => Self::campaign_in(&production, terms, Kit::default()),
        };
        let level_digests = vec![production.level.setting.digest];
        Self { production, game, terms, tallies: Vec::new(), level_digests, events: Vec::with_capacity(64) }
    }

    fn campaign_in(production: &Production, terms: Terms, kit: Kit) -> Game {
        Game::Campaign(campaign::Game::new(Plan::new(&production.level, terms.difficulty), kit).into())
    }

    /// In all its levels.
    pub fn ticks(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.ticks).sum::<u64>() + self.game.ticks()
    }

    pub fn tally(&self) -> Option<Tally> {
        let campaign::Game { state, plan, .. } = self.game.campaign()?;
        Some(Tally {
            level: self.production.name.to_string(),
            completed: self.game.is_completed(),
            ticks: state.ticks,
            kills: state.kills(),
            enemies: state.enemies.len(),
            secrets_found: state.secrets_found,
            secrets: plan.secrets(),
            deaths: state.deaths,
        })
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let mut state = self.game.packed();
        state.shrink_to_fit();
        Checkpoint { level: self.production.name.clone(), tallies: self.tallies.clone(), state }
    }

    /// It must be of the level in hand.
    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.game.unpack(self.production.stage(), &checkpoint.state).context("its state does not fit its level")?;
        self.tallies.clone_from(&checkpoint.tallies);
        Ok(())
    }

    pub fn enter(&mut self, name: LevelName, kit: Kit, workshop: &Workshop, video: Option<&mut Video>) -> Result<()> {
        self.production.level = workshop.obtain(workshop.read_level(name.clone())?, video)?;
        (self.production.name, self.production.own_source) = (name, None);
        self.game = Self::campaign_in(&self.production, self.terms, kit);
        Ok(())
    }

    /// Its level, from the start.
    pub fn start_again(&mut self) {
        if let Game::Campaign(game) = &mut self.game {
            game.start_again();
        }
    }

    pub fn tick_within_level(&mut self, input: &Input) {
        self.events.clear();
        self.game.tick(self.production.stage(), input, &mut self.events);
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, workshop: &Workshop, video: Option<&mut Video>) -> Result<bool> {
        self.tick_within_level(input);
        let Some(game) =
            self.game.campaign().filter(|game| matches!(game.state.progress, Progress::Left { ticks: 0, .. }))
        else {
            return Ok(false);
        };
        let Some(next) = game.next_level().and_then(|next| workshop.library.level_after(&self.production.name, next))
        else {
            return Ok(false);
        };
        let tally = self.tally();
        self.enter(next, game.state.player.kit.rested(), workshop, video)?;
        self.tallies.extend(tally);
        let found = self.production.level.setting.digest;
        match self.level_digests.get(self.tallies.len()) {
            Some(&expected) if expected != found => bail!(mismatch(
                &format!("on another version of {}", self.production.name),
                [expected, found],
                "level-hash"
            )),
            None if self.level_digests.len() == self.tallies.len() => self.level_digests.push(found),
            _ => {}
        }
        Ok(true)
    }
}

/// Why a demo is refused.
pub fn mismatch(how: &str, [recorded, found]: [Digest; 2], line: &str) -> String {
    format!(
        "it was recorded {how} ({recorded}, not {found}), so it would play wrongly; delete its `{line}` line to play it anyway"
    )
}
