//! Timeline as a game: its rules, view, sounds and hints.

mod hint_search;
mod sounds;

use super::{
    BotOptions, EnemyReport, GameConfig, GameInfo, GameMode, GameStatus, LevelExit, LevelStats, NextLevel, OpenedLevel,
    PacingStyle, Par, PendingLoad, PlayerReport, Score, SoundRequest, SoundSet, TimelineReport, TitleScreenInfo,
};
use crate::audio::VoiceMode;
use crate::content::{LevelName, PuzzleSource, Vfs};
use crate::device::{Frame, Resources, Size};
use crate::files::Asset;
use crate::geometry::{Camera, Vec3, to_f32};
use crate::i18n::Language;
use crate::input::{ControlScheme, Input, InputCommand, Mode};
use crate::platform::Log;
use crate::rules::classic::FULL_HEALTH;
use crate::rules::timeline::{Heading, INSTANT_DEPTH, Order, Phase, Timeline, TimelineEvent};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::view::{FontAtlas, FrameParams, HintStep, RenderOptions, TimelineHelp, TimelineView, VisibleCounts};
use anyhow::Result;
use hint_search::HintSearch;

pub const INFO: GameInfo = GameInfo {
    mode: Mode::Timeline,
    levels: |rules| rules.ruleset().timeline_levels,
    describe_level,
    title_screen: Some(TitleScreenInfo { subtitle: Some("mode-timeline"), level: "kiln", has_begin_row: true }),
    controls: ControlScheme::Puzzle,
    has_analogue_movement: true,
    pacing: PacingStyle::Interpolated { max_fps: Some(60.0) }, // T11
    sounds: SoundSet {
        effects: "click jump land swing stomp locked switch hit pickup key secret teleport armour power-up",
        character_effects: "",
        character_count: 0,
        voice_mode: VoiceMode::Positional,
    },
    has_difficulty: false,
    has_automap: false,
    has_debug_keys: true,
    has_rewind: false,
    takes_cheat: |_| false,
    has_restart_rows: true,
    has_multisampling: true, // T11
    has_effects: false,
    has_fixed_enemies: false,
    has_level_start_saves: true,
    save_suffix: "-timeline",
};

fn describe_level(vfs: &Vfs, language: Language, level: &LevelName) -> (Option<String>, Option<Par>) {
    let Ok(source) = vfs.load_puzzle(level) else { return (None, None) };
    (source.puzzle.title(language).map(String::from), source.puzzle.lvl.par.map(Par::Orders))
}

pub(super) fn open(log: &Log, source: PuzzleSource, level: &LevelName, config: GameConfig) -> OpenedLevel {
    let lvl = &source.puzzle.lvl;
    if lvl.player.y.min(lvl.goal.y) < lvl.fall_threshold {
        let problem = "the player or the goal is below `player_fall_reset_threshold`";
        log.warn(format_args!("{}: {problem}, which is {}", source.file_name(), lvl.fall_threshold));
    }
    OpenedLevel {
        config,
        hash: source.puzzle.hash,
        file_name: source.file_name().into(),
        game: PendingLoad::ready(Box::new(TimelineGame::new(source, level, config.rules))),
    }
}

pub struct TimelineGame {
    source: PuzzleSource,
    /// What the view calls a level that has no title.
    name: String,
    rules: Timeline,
    rules_version: RulesVersion,
    /// The last tick's events.
    events: Vec<TimelineEvent>,
    view: Option<TimelineView>,
    help: TimelineHelp,
    hint_search: Option<HintSearch>,
}

impl TimelineGame {
    pub fn new(source: PuzzleSource, level: &LevelName, rules_version: RulesVersion) -> Self {
        Self {
            rules_version,
            rules: Timeline::new(source.puzzle.clone()),
            source,
            name: level.short_name(),
            events: Vec::with_capacity(16),
            view: None,
            help: TimelineHelp::default(),
            hint_search: None,
        }
    }

    /// A hint holds only for the orders that it was asked about.
    fn update_hint(&mut self) {
        self.hint_search.take_if(|search| search.orders != self.rules.state.orders);
        match self.hint_search.as_mut().map(HintSearch::take_result) {
            Some(Some(hint)) => self.help.hint = Some(Some(hint)),
            Some(None) => {}
            None => self.help.has_given_nudge |= self.help.hint.take().flatten().is_some(),
        }
    }

    /// Starts a search, or tells more of the hint that it has found.
    fn ask_for_hint(&mut self) {
        self.update_hint();
        self.help.hint_step = match (self.help.hint, self.help.hint_step) {
            (None, _) => {
                self.hint_search = Some(HintSearch::start(self.rules.clone()));
                self.help.hint = Some(None);
                HintStep::Nudge
            }
            (Some(None), step) => step,
            (Some(Some(_)), HintStep::Nudge) => HintStep::Place,
            (Some(Some(_)), _) => HintStep::Order,
        };
    }

    fn preview_next_order(&mut self) {
        let moves = [Heading::Forward, Heading::Back, Heading::Stop].map(Order::Move);
        let mut orders = [Order::Jump].into_iter().chain(moves).chain(self.rules.usable_in_reach());
        if let Some(shown) = self.help.preview {
            orders.find(|&order| order == shown);
        }
        self.help.preview = orders.next();
    }
}

impl GameMode for TimelineGame {
    fn tick(&mut self, inputs: &[Input]) -> Option<LevelExit> {
        self.events.clear();
        self.rules.tick(&inputs[0], &mut self.events);
        (self.rules.state.phase == Phase::Exited).then(|| LevelExit {
            next: self.rules.puzzle.lvl.next_level.clone().map_or(NextLevel::StartOver, NextLevel::Required),
            inventories: Vec::new(),
        })
    }

    fn ticks(&self) -> u64 {
        self.rules.state.ticks
    }

    fn status(&self) -> GameStatus {
        match self.rules.state.phase {
            Phase::Playing => GameStatus::Playing,
            Phase::Complete { .. } | Phase::Exited => GameStatus::Intermission,
            Phase::End { .. } => GameStatus::AwaitingRestart,
        }
    }

    fn is_completed(&self) -> bool {
        self.rules.is_completed()
    }

    fn camera(&self) -> Camera {
        self.rules.camera()
    }

    fn state_hash(&self) -> StableHash {
        self.rules.hash()
    }

    fn encode_state(&self) -> Vec<u8> {
        self.rules.to_bytes()
    }

    fn restore_state(&mut self, bytes: &[u8]) -> Option<()> {
        self.rules.restore(bytes)
    }

    fn level_hash(&self) -> StableHash {
        self.source.puzzle.hash
    }

    fn title(&self, language: Language) -> Option<&str> {
        self.source.puzzle.title(language)
    }

    fn built_in_source(&self, _: &Vfs, _: &LevelName) -> Option<Asset> {
        Some(Asset::built_in(self.source.file_name().into(), self.source.bundle()?))
    }

    fn reload_if_edited(&mut self, vfs: &Vfs, level: &LevelName) -> Result<bool> {
        if !self.source.has_changed() {
            return Ok(false);
        }
        let source = vfs.load_puzzle(level)?;
        if source.puzzle.hash == self.source.puzzle.hash && source.puzzle.lvl == self.source.puzzle.lvl {
            self.source = source;
            return Ok(false);
        }
        let old = std::mem::replace(self, Self::new(source, level, self.rules_version));
        self.rules.carry_over(&old.rules);
        self.help.prompts = old.help.prompts;
        Ok(true)
    }

    fn players(&self) -> Vec<PlayerReport> {
        // Nothing hurts in Timeline.
        vec![PlayerReport { pos: self.rules.state.player.camera().eye.into(), life: FULL_HEALTH, score: 0 }]
    }

    fn enemies(&self) -> Vec<EnemyReport> {
        Vec::new()
    }

    fn level_stats(&self, stats: LevelStats) -> Option<LevelStats> {
        Some(LevelStats { deaths: self.rules.state.falls, ..stats })
    }

    fn score(&self) -> Score {
        Score { ticks: self.rules.state.ticks, orders: Some(self.rules.flatter_order_count()), ..Score::default() }
    }

    fn feet(&self) -> Vec3 {
        self.rules.state.player.feet()
    }

    fn timeline_report(&self) -> Option<TimelineReport> {
        let state = &self.rules.state;
        Some(TimelineReport {
            instant: state.player.instant(),
            orders: state.orders.len(),
            arrives_at: self.rules.trajectory.arrival_instant(),
            player_touched: state.player_touched_goal,
        })
    }

    /// The bot only drifts slowly along the level's time and back, above and to one side (T12).
    fn bot_input(&mut self, _: BotOptions) -> Option<Input> {
        let lvl = &self.rules.puzzle.lvl;
        let phase = self.rules.state.ticks as f64 / 1500.0;
        let depth = f64::from(lvl.length) * INSTANT_DEPTH * (0.3 - 0.15 * libm::cos(phase));
        let middle = (lvl.flatter + lvl.goal) / 2.0 + cgmath::vec2(5.0 * libm::sin(0.7 * phase), 6.0);
        let camera =
            Camera { eye: to_f32(middle.extend(depth)), yaw: -0.3 * libm::sin(0.7 * phase) as f32, pitch: -0.3 };
        Some(Input { camera: Some(camera), ..Input::default() })
    }

    fn start_attract_mode(&mut self) {
        self.rules.apply_solution();
    }

    fn load_view(&mut self, _: &Vfs, font: &FontAtlas, resources: &mut Resources) -> Result<()> {
        self.view = Some(TimelineView::load(font, self.name.clone(), self.rules_version, resources));
        Ok(())
    }

    fn update_view(&mut self) {
        if let Some(view) = &mut self.view {
            view.handle_events(&self.rules, &self.events);
        }
    }

    fn reset_view(&mut self) {
        if let Some(view) = &mut self.view {
            view.reset();
        }
    }

    fn warm_up_frames(&self, params: &FrameParams) -> Vec<Frame> {
        self.view.as_ref().map(|view| view.warm_up_frames(params)).unwrap_or_default()
    }

    fn draw(&mut self, frame: &mut Frame, size: Size, params: &FrameParams) -> VisibleCounts {
        self.update_hint();
        self.view.as_mut().map(|view| view.draw(frame, size, &self.rules, params, &self.help)).unwrap_or_default()
    }

    fn run_command(&mut self, command: InputCommand) {
        match command {
            InputCommand::Hint => self.ask_for_hint(),
            InputCommand::Preview => self.preview_next_order(),
            _ => {}
        }
    }

    /// The raised camera looks along time, so the player is turned to do the same, and the keys go the way that they point.
    fn adapt_input(&self, input: &mut Input, options: &RenderOptions) {
        if options.raised_view {
            let player = &self.rules.state.player;
            [input.yaw_delta, input.pitch_delta] = [0.0 - player.yaw, 0.0 - player.pitch];
        }
    }

    fn set_button_names(&mut self, name: &mut dyn FnMut(InputCommand) -> String) {
        self.help.prompts.set_button_names(name);
        self.help.has_buttons = true;
    }

    fn song(&self) -> Option<&str> {
        Some(self.rules.puzzle.lvl.music.as_deref().unwrap_or("music2"))
    }

    fn emit_sounds(&mut self, play: &mut dyn FnMut(SoundRequest)) {
        self.events.iter().map(sounds::sound_for_event).for_each(play);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Actions;

    fn game(name: &str) -> TimelineGame {
        let level = LevelName::Listed(name.into());
        TimelineGame::new(Vfs::new(&[]).unwrap().load_puzzle(&level).unwrap(), &level, RulesVersion::CURRENT)
    }

    #[test]
    fn a_hint_is_a_nudge_then_the_place_then_the_order_and_starts_again_after_an_order() {
        let mut game = game("leap");
        let ask = |game: &mut TimelineGame| {
            game.run_command(InputCommand::Hint);
            while game.help.hint == Some(None) {
                std::thread::yield_now();
                game.update_hint();
            }
            game.help.hint_step
        };
        assert_eq!(
            [(); 4].map(|()| ask(&mut game)),
            [HintStep::Nudge, HintStep::Place, HintStep::Order, HintStep::Order]
        );
        assert!(!game.help.has_given_nudge);
        game.tick(&[Actions::ORDER_FORWARD.into()]);
        assert!(ask(&mut game) == HintStep::Nudge && game.help.has_given_nudge);
    }

    #[test]
    fn the_ghosts_key_goes_through_each_order_and_then_to_none() {
        let mut game = game("leap");
        let shown = [(); 6].map(|()| {
            game.run_command(InputCommand::Preview);
            game.help.preview
        });
        let [forward, back, stop] =
            [Heading::Forward, Heading::Back, Heading::Stop].map(|heading| Some(Order::Move(heading)));
        assert_eq!(shown, [Some(Order::Jump), forward, back, stop, None, Some(Order::Jump)]);
    }
}
