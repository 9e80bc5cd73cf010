//! The campaign as a game: its rules, view, sounds and bot.

mod match_sounds;
mod sound_sources;
mod sounds;
mod surroundings;

use super::shooter_level::ShooterLevel;
use super::{
    BotOptions, EnemyReport, GameConfig, GameInfo, GameMode, GameStatus, LevelExit, LevelStats, MultiplayerGame,
    NextLevel, PacingStyle, Par, PlayerReport, Score, Snapshot, SoundRequest, SoundSet, StuckReport, TitleScreenInfo,
};
use crate::audio::{Cue, Soundscape, VoiceMode};
use crate::content::{LevelName, Vfs};
use crate::device::{Frame, Resources, Size};
use crate::geometry::{Camera, Vec3};
use crate::i18n::Language;
use crate::input::{Cheat, ControlScheme, GameType, Input, InputCommand, Mode, TICKS_PER_SECOND};
use crate::named::Named;
use crate::platform::Log;
use crate::rules::campaign::{
    Bot, Campaign, CampaignPlayer, CampaignState, CheatState, Enemy, EnemyKind, Inventory, LevelDef, LevelStatus,
    PlayerId,
};
use crate::rules::shooter::ShooterEvent;
use crate::stable_hash::StableHash;
use crate::view::{CampaignView, EventHistory, FontAtlas, FrameParams, Seats, Story, Totals, VisibleCounts};
use anyhow::Result;
use sounds::CampaignSounds;
use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

/// The bot gives up after half an hour in one level.
const MAX_BOT_TICKS: u64 = 30 * 60 * TICKS_PER_SECOND as u64;
/// The last level's record is shown over this much of the ending.
const ENDING_RESULT_TICKS: u32 = 900;
/// The bot's time in each built-in level on normal, rounded up to half a minute.
const PAR_SECONDS: [u64; 6] = [270, 300, 390, 360, 480, 540];

pub const INFO: GameInfo = GameInfo {
    mode: Mode::Campaign,
    levels: |rules| rules.ruleset().campaign_levels,
    describe_level,
    title_screen: Some(TitleScreenInfo { subtitle: None, level: "quay", has_begin_row: false }),
    controls: ControlScheme::Shooter,
    has_analogue_movement: true,
    pacing: PacingStyle::Interpolated { max_fps: None },
    sounds: SoundSet {
        effects: "shot rifle jump land scope click shotgun hit ricochet step1 step2 empty door switch pickup hurt bell \
                  teleport lift secret locked swing splash plop plunge stomp key stab machine-gun bounce \
                  explosion fire-pot spit armour power-up power-down clang glass",
        character_effects: "pain death alert idle windup",
        character_count: EnemyKind::ALL.len() as u8,
        voice_mode: VoiceMode::Positional,
    },
    has_difficulty: true,
    has_automap: true,
    has_debug_keys: false,
    has_rewind: true,
    takes_cheat: |_| true,
    has_restart_rows: false,
    has_multisampling: false,
    has_effects: true,
    has_fixed_enemies: false,
    has_level_start_saves: true,
    save_suffix: "",
};

/// The titles are in the catalogues, so that the list need not parse six maps.
fn describe_level(vfs: &Vfs, language: Language, level: &LevelName) -> (Option<String>, Option<Par>) {
    let index = (INFO.levels)(vfs.rules).iter().position(|&name| *level == LevelName::Listed(name.into()));
    let par = index.map(|index| Par::Ticks(PAR_SECONDS[index] * u64::from(TICKS_PER_SECOND)));
    (index.map(|_| language.text(&format!("level-{level}")).into()), par)
}

pub struct CampaignGame {
    level: ShooterLevel,
    rules: Campaign,
    /// The last tick's events.
    events: Vec<ShooterEvent>,
    history: EventHistory,
    story: Story,
    view: Option<CampaignView>,
    sounds: CampaignSounds,
    /// A bot for each player, whether or not it plays.
    bots: Vec<Bot>,
}

impl CampaignGame {
    /// `inventories` are what the players bring from the last level. With none, they start afresh.
    pub fn new(level: ShooterLevel, config: GameConfig, inventories: &[Inventory]) -> Self {
        let fresh = vec![Inventory::for_game(config.multiplayer.map(|config| config.game)); config.player_count()];
        let level_def = LevelDef::for_match(&level.level, config.difficulty, config.rules, config.multiplayer);
        let rules = Campaign::new(level_def, if inventories.is_empty() { &fresh } else { inventories });
        let story = Story::new(&level.level, &rules.level_def);
        Self {
            sounds: CampaignSounds::new(&level.level, &rules, &story, config),
            story,
            level,
            bots: rules.state.players.ids().map(Bot::for_player).collect(),
            rules,
            events: Vec::with_capacity(64),
            history: EventHistory::default(),
            view: None,
        }
    }

    fn needs_navigation(&self) -> bool {
        !self.rules.level_def.enemy_spawns.is_empty() || self.rules.level_def.multiplayer.is_some()
    }

    /// Builds the navigation graph on a thread, so that neither the first frame nor the first fight waits for it.
    pub fn build_navigation(&self) {
        if self.needs_navigation() {
            let level_def = Arc::clone(&self.rules.level_def);
            // If there is no thread to be had, the graph is built on first use.
            let _ = std::thread::Builder::new().name("navigation".into()).spawn(move || _ = level_def.nav());
        }
    }
}

impl MultiplayerGame for CampaignGame {
    fn set_seats(&mut self, seats: &Seats) {
        self.story.seats.clone_from(seats);
        self.rules.viewpoint = seats.local[0];
    }

    fn scope_fov_of(&self, player: PlayerId) -> Option<f32> {
        self.rules.state.players[player].weapon_state.scope_fov()
    }

    fn snapshot(&self) -> Snapshot {
        Rc::new((self.rules.state.clone(), self.history.clone()))
    }

    fn roll_back_to(&mut self, snapshot: &Snapshot) {
        let (state, history): &(CampaignState, EventHistory) = snapshot.downcast_ref().expect("this game took it");
        self.rules.roll_back_to(state);
        self.history.clone_from(history);
    }

    fn start_from(&mut self, state: &[u8]) -> Option<()> {
        self.restore_state(state).map(|()| self.rules.state.ticks = 0)
    }
}

impl GameMode for CampaignGame {
    fn tick(&mut self, inputs: &[Input]) -> Option<LevelExit> {
        self.events.clear();
        self.rules.tick(&self.level.level, inputs, &mut self.events);
        self.history.tick(&self.rules, &self.events);
        let has_just_left = matches!(self.rules.state.status, LevelStatus::Finished { ticks: 0, .. });
        let name = self.rules.next_level().filter(|_| has_just_left)?;
        Some(LevelExit { next: NextLevel::IfPresent(name.into()), inventories: self.inventories() })
    }

    fn multiplayer(&mut self) -> Option<&mut dyn MultiplayerGame> {
        self.rules.level_def.multiplayer.map(|_| self as &mut dyn MultiplayerGame)
    }

    fn ticks(&self) -> u64 {
        self.rules.state.ticks
    }

    fn status(&self) -> GameStatus {
        match self.rules.state.status {
            LevelStatus::Playing => GameStatus::Playing,
            LevelStatus::Dead { ticks } => GameStatus::Dead { ticks },
            LevelStatus::Won { .. } => GameStatus::Intermission,
            LevelStatus::Finished { .. } => GameStatus::Ending,
        }
    }

    fn is_completed(&self) -> bool {
        self.rules.is_completed()
    }

    fn camera(&self) -> Camera {
        self.rules.camera()
    }

    fn scope_fov(&self) -> Option<f32> {
        self.rules.player().weapon_state.scope_fov()
    }

    fn state_hash(&self) -> StableHash {
        self.rules.hash()
    }

    fn encode_state(&self) -> Vec<u8> {
        self.rules.to_bytes()
    }

    fn restore_state(&mut self, bytes: &[u8]) -> Option<()> {
        self.rules.restore(bytes).map(|()| self.history = EventHistory::default())
    }

    fn event_history(&self) -> Option<Rc<dyn Any>> {
        Some(Rc::new(self.history.clone()))
    }

    fn restore_event_history(&mut self, history: &dyn Any) {
        self.history = history.downcast_ref().cloned().unwrap_or_default();
    }

    fn level_hash(&self) -> StableHash {
        self.level.level.info.hash
    }

    fn title(&self, language: Language) -> Option<&str> {
        self.level.level.info.title(language)
    }

    fn players(&self) -> Vec<PlayerReport> {
        let report = |player: &CampaignPlayer| PlayerReport {
            pos: player.eye().into(),
            life: player.inventory.health,
            score: player.score,
        };
        self.rules.state.players.iter().map(report).collect()
    }

    fn enemies(&self) -> Vec<EnemyReport> {
        let report = |(index, enemy): (u32, &Enemy)| {
            let clips = &self.level.character(enemy.kind).1.clips;
            let frame = self.rules.state.pose(index, clips, 1.0).blend.nearest();
            EnemyReport { pos: enemy.body.feet.into(), kind: enemy.kind.name(), life: enemy.health, frame }
        };
        (0..).zip(&self.rules.state.enemies).map(report).collect()
    }

    fn level_stats(&self, stats: LevelStats) -> Option<LevelStats> {
        let state = &self.rules.state;
        let [kills, enemies] = Totals::of_level(&self.rules).kills;
        Some(LevelStats {
            kills,
            enemies,
            secrets_found: state.secrets_found,
            secrets: self.rules.level_def.secret_count(),
            deaths: state.deaths,
            combat: Some(state.combat_stats),
            ..stats
        })
    }

    fn score(&self) -> Score {
        let Totals { kills, secrets, ticks, .. } = Totals::of_level(&self.rules);
        match self.rules.level_def.multiplayer.zip(self.rules.state.multiplayer.as_ref()) {
            Some((config, state)) if config.game == GameType::Survival => {
                Score { ticks, waves: Some(state.waves.survived), ..Score::default() }
            }
            _ => Score { ticks, kills: Some(kills), secrets: Some(secrets), ..Score::default() },
        }
    }

    fn shows_results(&self) -> bool {
        match (self.rules.state.status, self.story.cutscene(&self.rules, 1.0)) {
            (LevelStatus::Won { .. }, cutscene) => cutscene.is_none_or(|cutscene| cutscene.ticks_past_end().is_some()),
            (status, _) => matches!(status, LevelStatus::Finished { ticks: ..ENDING_RESULT_TICKS, .. }),
        }
    }

    fn feet(&self) -> Vec3 {
        self.rules.player().body.feet
    }

    fn bot_input(&mut self, BotOptions { plays_all_levels, style, player }: BotOptions) -> Option<Input> {
        let bot = &mut self.bots[player.index()];
        let viewpoint = std::mem::replace(&mut self.rules.viewpoint, player);
        let is_over = match self.rules.state.status {
            LevelStatus::Finished { .. } => true,
            LevelStatus::Won { .. } => !plays_all_levels,
            LevelStatus::Playing | LevelStatus::Dead { .. } => {
                let has_a_way_to_find = !self.rules.level_def.is_arena() && !style.is_companion;
                if self.rules.state.ticks >= MAX_BOT_TICKS && bot.stuck.is_none() && has_a_way_to_find {
                    bot.give_up(&self.rules);
                }
                bot.stuck.is_some()
            }
        };
        let input = (!is_over).then(|| bot.input(&self.rules, &self.level.level.tree, style));
        self.rules.viewpoint = viewpoint;
        input
    }

    fn finish_loading(&self) {
        if self.needs_navigation() {
            self.rules.level_def.nav();
        }
    }

    fn bot_stuck(&self) -> Option<StuckReport> {
        let stuck = self.bots[self.rules.viewpoint.index()].stuck.as_ref().filter(|_| !self.rules.is_completed())?;
        Some(StuckReport { pos: stuck.eye.into(), reason: stuck.reason.clone() })
    }

    fn exit_name(&self) -> Option<&str> {
        self.rules.next_level()
    }

    fn cheats(&self) -> CheatState {
        self.rules.player().inventory.cheats
    }

    fn apply_cheat(&mut self, cheat: Cheat) {
        self.rules.apply_cheat(&self.level.level, cheat);
    }

    fn inventories(&self) -> Vec<Inventory> {
        self.rules.state.players.iter().map(|player| player.inventory.for_next_level()).collect()
    }

    fn start_attract_mode(&mut self) {
        self.rules.restart();
        self.history = EventHistory::default();
        self.bots[0] = Bot::default();
    }

    fn show_opening(&mut self, tick: Option<u32>) -> bool {
        self.story.show_opening(tick)
    }

    fn objective(&self, language: Language) -> Option<String> {
        self.story.objective_text(&self.rules, language)
    }

    fn past_messages(&self, language: Language) -> Vec<String> {
        self.story.past_messages(&self.level.level, &self.rules, language)
    }

    fn set_button_names(&mut self, name: &mut dyn FnMut(InputCommand) -> String) {
        self.story.prompts.set_button_names(name);
    }

    fn load_view(&mut self, vfs: &Vfs, font: &FontAtlas, resources: &mut Resources) -> Result<()> {
        let character = |kind| self.level.character(kind).0;
        self.view = Some(CampaignView::load(&self.level.level, &self.rules, &character, vfs, font, resources)?);
        Ok(())
    }

    fn update_view(&mut self) {
        if let Some(view) = &mut self.view {
            view.handle_events(&self.rules, &self.events);
        }
    }

    fn reset_view(&mut self) {
        if let Some(view) = &mut self.view {
            view.handle_events(&self.rules, &[ShooterEvent::Discontinuity]);
        }
    }

    fn warm_up_frames(&self, params: &FrameParams) -> Vec<Frame> {
        self.view.as_ref().map(|view| view.warm_up_frames(&self.level.level, &self.rules, params)).unwrap_or_default()
    }

    fn draw(&mut self, frame: &mut Frame, size: Size, params: &FrameParams) -> VisibleCounts {
        let level = &self.level.level;
        self.view
            .as_mut()
            .map(|view| view.draw_all(frame, size, level, (&mut self.rules, &self.history, &self.story), params))
            .unwrap_or_default()
    }

    fn log_assets(&self, log: &Log) {
        self.level.log_models(log);
    }

    fn song(&self) -> Option<&str> {
        self.level.level.info.music_name()
    }

    fn other_songs(&self) -> &[&'static str] {
        &self.sounds.other_songs
    }

    fn level_sounds(&self) -> &[String] {
        self.sounds.level_sounds()
    }

    fn soundscape(&self) -> Option<Soundscape> {
        self.sounds.soundscape(&self.level.level, &self.rules, &self.story)
    }

    fn emit_level_sounds(&self, play: &mut dyn FnMut(Cue)) {
        self.sounds.emit_level_sounds(&self.level.level, &self.rules, &self.story, play);
    }

    fn emit_sounds(&mut self, play: &mut dyn FnMut(SoundRequest)) {
        self.sounds.emit(&self.events, &self.rules, &self.story.seats.local, play);
    }
}
