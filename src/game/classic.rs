//! Classic as a game: its rules, view and sounds.

use super::shooter_level::ShooterLevel;
use super::shooter_sounds::ShooterSounds;
use super::{
    EnemyReport, GameConfig, GameInfo, GameMode, GameStatus, LevelExit, LevelStats, PacingStyle, PlayerReport, Score,
    SoundRequest, SoundSet,
};
use crate::audio::VoiceMode;
use crate::content::Vfs;
use crate::device::{Frame, Resources, Size};
use crate::formats::grid::CHARACTER_COUNT;
use crate::geometry::{Camera, Vec3};
use crate::i18n::Language;
use crate::input::{Actions, Cheat, ControlScheme, Input, Mode, TICK_SECONDS};
use crate::named::Named;
use crate::platform::Log;
use crate::rules::campaign::{CheatState, EnemyKind};
use crate::rules::classic::{Classic, ClassicEnemy, EYE_HEIGHT};
use crate::rules::shooter::ShooterEvent;
use crate::stable_hash::StableHash;
use crate::view::{ClassicView, FontAtlas, FrameParams, VisibleCounts};
use anyhow::Result;

pub const INFO: GameInfo = GameInfo {
    mode: Mode::Classic,
    levels: |_| &["arena"],
    describe_level: |_, _, _| (None, None),
    title_screen: None,
    controls: ControlScheme::Shooter,
    // The 2002 player has one speed.
    has_analogue_movement: false,
    pacing: PacingStyle::PassPerTick,
    sounds: SoundSet {
        effects: "shot rifle jump land scope click",
        character_effects: "pain death",
        character_count: CHARACTER_COUNT,
        voice_mode: VoiceMode::Classic,
    },
    has_difficulty: false,
    has_automap: false,
    has_debug_keys: true,
    has_rewind: false,
    takes_cheat: |cheat| matches!(cheat, Cheat::Noclip | Cheat::Teleport(_)),
    has_restart_rows: false,
    has_multisampling: false,
    has_effects: false,
    has_fixed_enemies: true,
    has_level_start_saves: false,
    save_suffix: "-classic",
};

const NOCLIP_SPEED: f32 = 30.0;
/// The state of a game with cheats ends in this, and one byte for noclip. Any other state is as in release 0.1.
const CHEAT_MARK: &[u8] = b"cheats";

pub struct ClassicGame {
    level: ShooterLevel,
    rules: Classic,
    /// The last tick's events.
    events: Vec<ShooterEvent>,
    view: Option<ClassicView>,
    sounds: ShooterSounds,
    /// The 2002 rules know nothing of cheats, so these work from outside them.
    cheats: CheatState,
}

impl ClassicGame {
    pub fn new(level: ShooterLevel, config: GameConfig) -> Self {
        let rules = Classic::new(level.context(), config.has_puppet);
        Self {
            level,
            rules,
            events: Vec::with_capacity(64),
            view: None,
            sounds: ShooterSounds::default(),
            cheats: CheatState::default(),
        }
    }

    /// Flies the player as a demo's camera does, while the world stands still.
    fn fly(&mut self, input: &Input) -> Input {
        let camera = &mut self.rules.player.camera;
        camera.turn(input.yaw_delta, input.pitch_delta);
        let axis = |positive, negative| f32::from(input.held.axis(positive, negative)) * NOCLIP_SPEED * TICK_SECONDS;
        camera.eye += camera.forward() * axis(Actions::FORWARD, Actions::BACK)
            + camera.right() * axis(Actions::RIGHT, Actions::LEFT);
        camera.eye.y += axis(Actions::JUMP, Actions::CROUCH);
        Input { camera: Some(*camera), ..Input::default() }
    }
}

impl GameMode for ClassicGame {
    fn tick(&mut self, inputs: &[Input]) -> Option<LevelExit> {
        let input = &inputs[0];
        self.events.clear();
        if let Some(cheat) = input.cheat {
            self.apply_cheat(cheat);
        }
        let input = if self.cheats.has_noclip && input.camera.is_none() { self.fly(input) } else { *input };
        self.rules.tick(self.level.context(), &input, &mut self.events);
        None
    }

    fn cheats(&self) -> CheatState {
        self.cheats
    }

    fn apply_cheat(&mut self, cheat: Cheat) {
        match cheat {
            Cheat::Noclip => self.cheats.has_noclip ^= true,
            Cheat::Teleport(mut camera) => {
                camera.turn(0.0, 0.0);
                self.rules.player.camera = camera;
            }
            _ => return,
        }
        self.cheats.has_cheated = true;
    }

    fn ticks(&self) -> u64 {
        self.rules.ticks
    }

    fn status(&self) -> GameStatus {
        GameStatus::Playing
    }

    fn is_completed(&self) -> bool {
        self.rules.is_completed()
    }

    fn camera(&self) -> Camera {
        self.rules.camera()
    }

    fn scope_fov(&self) -> Option<f32> {
        self.rules.player.scope_fov()
    }

    fn state_hash(&self) -> StableHash {
        self.rules.hash()
    }

    fn encode_state(&self) -> Vec<u8> {
        let mut bytes = self.rules.to_bytes();
        if self.cheats.has_cheated {
            bytes.extend(CHEAT_MARK.iter().chain(&[self.cheats.has_noclip.into()]));
        }
        bytes
    }

    fn restore_state(&mut self, bytes: &[u8]) -> Option<()> {
        let marked = bytes.split_last().and_then(|(&noclip, rest)| Some((rest.strip_suffix(CHEAT_MARK)?, noclip != 0)));
        let (state, has_noclip) = marked.unwrap_or((bytes, false));
        self.rules.restore(self.level.context(), state)?;
        self.cheats = CheatState { has_cheated: marked.is_some(), has_noclip, ..CheatState::default() };
        Some(())
    }

    fn level_hash(&self) -> StableHash {
        self.level.level.info.hash
    }

    fn models_hash(&self) -> Option<StableHash> {
        Some(self.level.models.hash(self.level.level.info.enemy_starts.iter().map(|enemy| enemy.character)))
    }

    fn title(&self, language: Language) -> Option<&str> {
        self.level.level.info.title(language)
    }

    fn players(&self) -> Vec<PlayerReport> {
        let score = (self.rules.enemies.len() - self.rules.enemies_left()) as i32;
        vec![PlayerReport { pos: self.rules.player.camera.eye.into(), life: self.rules.player.health, score }]
    }

    fn enemies(&self) -> Vec<EnemyReport> {
        let report = |enemy: &ClassicEnemy| EnemyReport {
            pos: enemy.position.into(),
            kind: EnemyKind::ALL[usize::from(enemy.character)].name(),
            life: enemy.health,
            frame: enemy.frame(&self.level.models),
        };
        self.rules.enemies.iter().map(report).collect()
    }

    fn level_stats(&self, _: LevelStats) -> Option<LevelStats> {
        None
    }

    fn score(&self) -> Score {
        Score { ticks: self.rules.ticks, ..Score::default() }
    }

    fn feet(&self) -> Vec3 {
        self.rules.player.camera.eye - Vec3::unit_y() * EYE_HEIGHT
    }

    fn load_view(&mut self, vfs: &Vfs, _: &FontAtlas, resources: &mut Resources) -> Result<()> {
        self.view = Some(ClassicView::load(self.level.context(), &self.level.characters, vfs, resources)?);
        Ok(())
    }

    fn update_view(&mut self) {
        if let Some(view) = &mut self.view {
            view.handle_events(&self.level.level, &self.rules, &self.events);
        }
    }

    fn reset_view(&mut self) {
        if let Some(view) = &mut self.view {
            view.handle_events(&self.level.level, &self.rules, &[ShooterEvent::Discontinuity]);
        }
    }

    fn warm_up_frames(&self, params: &FrameParams) -> Vec<Frame> {
        self.view.as_ref().map(|view| view.warm_up_frames(&self.level.level, params)).unwrap_or_default()
    }

    fn draw(&mut self, frame: &mut Frame, size: Size, params: &FrameParams) -> VisibleCounts {
        let context = self.level.context();
        self.view.as_mut().map(|view| view.draw(frame, size, context, &self.rules, params)).unwrap_or_default()
    }

    fn log_assets(&self, log: &Log) {
        self.level.log_models(log);
    }

    fn song(&self) -> Option<&str> {
        self.level.level.info.music_name()
    }

    fn emit_sounds(&mut self, play: &mut dyn FnMut(SoundRequest)) {
        self.sounds.emit(&self.events, play);
    }
}
