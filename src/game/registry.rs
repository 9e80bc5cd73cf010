//! The list of games: what is known of each before a level is loaded, and which game plays a file.

use super::shooter_level::ShooterLevel;
use super::{GameConfig, GameRequest, LevelLoader, OpenedLevel, Par, SoundSet, campaign, classic, timeline};
use crate::content::{LevelName, PuzzleSource, Vfs};
use crate::files::Asset;
use crate::formats::FileKind;
use crate::i18n::Language;
use crate::input::{Cheat, ControlScheme, GameType, Mode};
use crate::parallel;
use crate::rules::campaign::Inventory;
use crate::ruleset::{ARENAS, RulesVersion};
use crate::world::SourceFormat;
use anyhow::{Result, bail, ensure};
use std::path::Path;

/// The games, in the order that the menus offer them.
pub const GAMES: [&GameInfo; 3] = [&campaign::INFO, &classic::INFO, &timeline::INFO];

/// Finds a level's title and its par, as far as they are known without loading it.
type LevelDescriber = fn(&Vfs, Language, &LevelName) -> (Option<String>, Option<Par>);

pub struct GameInfo {
    pub mode: Mode,
    /// The game's own levels, in order.
    pub levels: fn(RulesVersion) -> &'static [&'static str],
    pub describe_level: LevelDescriber,
    /// A game with no title screen starts at once, and leaves to the first game's title screen.
    pub title_screen: Option<TitleScreenInfo>,
    pub controls: ControlScheme,
    /// A stick gives any speed up to a run. Otherwise it holds the movement keys.
    pub has_analogue_movement: bool,
    pub pacing: PacingStyle,
    pub sounds: SoundSet,
    pub has_difficulty: bool,
    /// While the map is open, the wheel zooms it and the mouse drags it.
    pub has_automap: bool,
    /// Without this, the keys of the debug views work only if the command line asks for a view.
    pub has_debug_keys: bool,
    pub has_rewind: bool,
    /// Whether the game takes a cheat, under rules that have any.
    pub takes_cheat: fn(Cheat) -> bool,
    /// The pause menu offers to send the player back to the start, and to restart the level.
    pub has_restart_rows: bool,
    pub has_multisampling: bool,
    /// The setting of the effects changes the picture.
    pub has_effects: bool,
    /// The same enemies are there from the first tick to the last, so a trace has columns for each.
    pub has_fixed_enemies: bool,
    pub has_level_start_saves: bool,
    /// What the names of the game's quick and automatic saves end in, on its own levels.
    pub save_suffix: &'static str,
}

pub struct TitleScreenInfo {
    /// The id of the words under the logo.
    pub subtitle: Option<&'static str>,
    /// The level that is shown behind the menu.
    pub level: &'static str,
    /// The menu has a row that starts the game's first level (T12).
    pub has_begin_row: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PacingStyle {
    /// Each pass of the loop runs one tick, and may skip its draw (L1, L2).
    PassPerTick,
    /// Frames are drawn at the display's rate, between ticks.
    Interpolated { max_fps: Option<f32> },
}

impl Mode {
    pub fn info(self) -> &'static GameInfo {
        match self {
            Self::Classic => &classic::INFO,
            Self::Campaign => &campaign::INFO,
            Self::Timeline => &timeline::INFO,
        }
    }
}

impl GameType {
    /// The built-in levels that are made for this game.
    pub fn levels(self) -> &'static [&'static str] {
        if self.is_in_arena() { &ARENAS } else { RulesVersion::CURRENT.ruleset().campaign_levels }
    }

    pub fn first_level(self) -> LevelName {
        LevelName::Listed(self.levels()[0].into())
    }
}

impl GameInfo {
    /// The game that a command plays when it is given neither a mode nor a level.
    pub const DEFAULT: &Self = &classic::INFO;

    pub fn first_level(&self, rules: RulesVersion) -> LevelName {
        LevelName::Listed((self.levels)(rules)[0].into())
    }

    pub fn has_level(&self, level: &LevelName, rules: RulesVersion) -> bool {
        matches!(level, LevelName::Listed(name) if (self.levels)(rules).contains(&name.as_str()))
    }
}

/// Where a level's source comes from.
pub enum LevelFile {
    /// The file that the level's name leads to.
    Named,
    /// The same file, after an edit that is to show as soon as it can.
    Edited,
    /// The copy that a save carries.
    Saved(Asset),
}

/// Reads and checks a level's files, and picks the game that suits them if the request names none.
pub fn open_level(
    loader: &LevelLoader,
    request: &GameRequest,
    file: LevelFile,
    inventories: Vec<Inventory>,
) -> Result<OpenedLevel> {
    if let Some(multiplayer) = request.multiplayer {
        multiplayer.check().map_err(anyhow::Error::msg)?;
        ensure!(
            request.mode == Some(Mode::Campaign),
            "only the campaign's levels and the arenas are for several players"
        );
        ensure!(request.rules.ruleset().has_multiplayer, "rules {} have no games for several players", request.rules);
    }
    let mut vfs = loader.vfs.with_rules(request.rules).for_level(&request.level);
    request.level.own_mod().iter().flat_map(|own| &own.problems).for_each(|problem| loader.log.report(problem.clone()));
    let config = |mode| GameConfig {
        rules: request.rules,
        mode,
        difficulty: request.difficulty,
        has_puppet: request.has_puppet,
        multiplayer: request.multiplayer,
    };
    let open_puzzle = |source| Ok(timeline::open(loader.log, source, &request.level, config(Mode::Timeline)));
    let is_urgent = matches!(file, LevelFile::Edited);
    let file = match file {
        LevelFile::Saved(bundle) if request.mode == Some(Mode::Timeline) => {
            return open_puzzle(PuzzleSource::from_bundle(&bundle)?);
        }
        LevelFile::Saved(file) => file,
        LevelFile::Named | LevelFile::Edited => loader.vfs.with_rules(request.rules).level_file(&request.level)?,
    };
    let is_a_puzzle = file.parse(|bytes| FileKind::detect(bytes, Path::new(&file.name)))? == FileKind::Lvl;
    match (is_a_puzzle, request.mode) {
        (true, None | Some(Mode::Timeline)) => return open_puzzle(vfs.parse_puzzle(file)?),
        (true, _) => bail!("{}: this is a Timeline level, and no other game plays it", file.name),
        (false, Some(Mode::Timeline)) => bail!("{}: Timeline plays only .lvl files", file.name),
        (false, _) => {}
    }
    // Classic lights a map as it always has. The built-in ones come compiled, for the campaign.
    vfs.leaves_out_effects = request.mode == Some(Mode::Classic) && !file.is_built_in();
    let (characters, source) = parallel::join(
        || ShooterLevel::read_characters(&vfs),
        || LevelLoader { vfs: &vfs, ..*loader }.read_level(request.level.clone(), file),
    );
    let source = source?;
    let is_a_map = source.info().source_format == SourceFormat::Map;
    let config = config(request.mode.unwrap_or(if is_a_map { Mode::Campaign } else { Mode::Classic }));
    let hash = source.info().hash;
    let file_name = source.file_name.clone();
    let game =
        ShooterLevel::load(source, characters?, config, &vfs)?.map(move |level| -> Result<Box<dyn super::GameMode>> {
            Ok(match config.mode {
                Mode::Campaign => {
                    let game = campaign::CampaignGame::new(level, config, &inventories);
                    if !is_urgent {
                        game.build_navigation();
                    }
                    Box::new(game)
                }
                _ => Box::new(classic::ClassicGame::new(level, config)),
            })
        });
    loader.report_journal();
    Ok(OpenedLevel { config, hash, file_name, game })
}
