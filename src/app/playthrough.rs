//! A game from its first level on: the rules alone, with no picture or sound.

use super::{Game, Production, Shootout, Workshop};
use crate::content::{LevelName, PuzzleSource};
use crate::digest::Digest;
use crate::formats::text::quoted;
use crate::input::{Difficulty, Input, Mode};
use crate::platform::Video;
use crate::ruleset::RulesVersion;
use crate::shooter::campaign::{self, Kit, Plan, Progress};
use crate::shooter::{self, classic};
use crate::timeline::Phase;
use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

/// What is settled before a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: RulesVersion,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub has_puppet: bool,
}

/// How a level has gone. In Timeline, a death is a fall.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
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
#[derive(Clone)]
pub struct Checkpoint {
    pub level: LevelName,
    pub tallies: Vec<Tally>,
    pub state: Vec<u8>,
}

impl Checkpoint {
    pub fn bytes(&self) -> usize {
        self.state.capacity() + 256 * (1 + self.tallies.len())
    }
}

pub struct Playthrough {
    pub level: LevelName,
    /// A built-in level's file as an old save had it, where the level has since been edited.
    pub own_source: Option<(String, Vec<u8>)>,
    pub game: Game,
    pub terms: Terms,
    /// The rules under which the next level is entered. A save from an earlier release moves on to the current ones.
    pub next_rules: RulesVersion,
    /// Of the levels left behind.
    pub tallies: Vec<Tally>,
    /// Of each level entered. Those beyond are what a demo expects of the levels to come.
    pub level_digests: Vec<Digest>,
}

impl Shootout {
    pub fn new(production: Production, terms: Terms) -> Self {
        let rules = match terms.mode {
            Mode::Campaign => Self::campaign_in(&production, terms, Kit::default()),
            _ => shooter::Game::Classic(classic::Game::new(production.stage(), terms.has_puppet).into()),
        };
        Self { production, rules, events: Vec::with_capacity(64) }
    }

    fn campaign_in(production: &Production, terms: Terms, kit: Kit) -> shooter::Game {
        shooter::Game::Campaign(
            campaign::Game::new(Plan::new(&production.level, terms.difficulty, terms.rules), &[kit]).into(),
        )
    }
}

impl Playthrough {
    pub fn new(level: LevelName, game: Game, terms: Terms) -> Self {
        Self {
            level,
            own_source: None,
            level_digests: vec![game.level_digest()],
            game,
            terms,
            next_rules: terms.rules,
            tallies: Vec::new(),
        }
    }

    /// In all its levels.
    pub fn ticks(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.ticks).sum::<u64>() + self.game.ticks()
    }

    pub fn tally(&self) -> Option<Tally> {
        let tally = Tally {
            level: self.level.to_string(),
            completed: self.game.is_completed(),
            ticks: self.game.ticks(),
            ..Tally::default()
        };
        if let Some(game) = self.game.timeline() {
            return Some(Tally { deaths: game.state.falls, ..tally });
        }
        let campaign::Game { state, plan, .. } = self.game.campaign()?;
        Some(Tally {
            kills: state.kills(),
            enemies: state.enemies.len(),
            secrets_found: state.secrets_found,
            secrets: plan.secrets(),
            deaths: state.deaths,
            ..tally
        })
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let mut state = self.game.packed();
        state.shrink_to_fit();
        Checkpoint { level: self.level.clone(), tallies: self.tallies.clone(), state }
    }

    /// It must be of the level in hand.
    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        let ticks = checkpoint.tallies.iter().fold(0u64, |sum, tally| sum.saturating_add(tally.ticks));
        ensure!(ticks < 1 << 40, "its count of ticks makes no sense");
        self.game.unpack(&checkpoint.state).context("its state does not fit its level")?;
        self.tallies.clone_from(&checkpoint.tallies);
        Ok(())
    }

    pub fn enter(&mut self, name: LevelName, kit: Kit, workshop: &Workshop, video: Option<&mut Video>) -> Result<()> {
        let library = workshop.library.under(self.next_rules);
        let workshop = &Workshop { library: &library, ..*workshop };
        let terms = Terms { rules: self.next_rules, ..self.terms };
        match &mut self.game {
            Game::Shooter(game) => {
                let source = workshop.level_to_play(name.clone(), workshop.library.level_file(&name)?)?;
                game.production.level = workshop.obtain(source, video)?;
                game.rules = Shootout::campaign_in(&game.production, terms, kit);
            }
            Game::Timeline(_) => self.game = workshop.library.puzzle(&name)?.into(),
        }
        self.level = name;
        self.own_source = None;
        self.terms = terms;
        Ok(())
    }

    /// Goes on in a Timeline level whose files have changed.
    pub fn take_edited(&mut self, source: PuzzleSource) {
        let old = std::mem::replace(&mut self.game, source.into());
        if let (Game::Timeline(new), Some(old)) = (&mut self.game, old.timeline()) {
            new.rules.carry_over(old);
        }
    }

    /// A campaign's level, from the start.
    pub fn start_again(&mut self) {
        if let Game::Shooter(game) = &mut self.game
            && let shooter::Game::Campaign(game) = &mut game.rules
        {
            game.start_again();
        }
    }

    /// The level that the rules have just asked for, and what the player takes there.
    fn next_level(&self, workshop: &Workshop) -> Result<Option<(LevelName, Kit)>> {
        let after = |next| workshop.library.under(self.next_rules).level_after(&self.level, next);
        if let Some(game) = self.game.timeline().filter(|game| game.state.phase == Phase::Left) {
            let next = match (&game.puzzle.lvl.next, &self.level) {
                (Some(next), _) => after(next)
                    .with_context(|| format!("{}: its next level, {}, is not beside it", self.level, quoted(next)))?,
                (None, LevelName::Listed(name))
                    if self.terms.rules.ruleset().timeline_levels.contains(&name.as_str()) =>
                {
                    LevelName::first(Some(Mode::Timeline), self.next_rules)
                }
                (None, _) => self.level.clone(),
            };
            return Ok(Some((next, Kit::default())));
        }
        let game = self.game.campaign().filter(|game| matches!(game.state.progress, Progress::Left { ticks: 0, .. }));
        Ok(game.and_then(|game| Some((after(game.next_level()?)?, game.player().kit.rested()))))
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, workshop: &Workshop, video: Option<&mut Video>) -> Result<bool> {
        self.game.tick(input);
        let Some((next, kit)) = self.next_level(workshop)? else { return Ok(false) };
        let tally = self.tally();
        self.enter(next, kit, workshop, video)?;
        self.tallies.extend(tally);
        let found = self.game.level_digest();
        match self.level_digests.get(self.tallies.len()) {
            Some(&expected) if expected != found => {
                bail!(mismatch(&format!("on another version of {}", self.level), [expected, found], "level-hash"))
            }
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
