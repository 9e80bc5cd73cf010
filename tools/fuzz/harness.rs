//! The fuzzing harness: feeds arbitrary bytes to a parser, then compiles, plays, draws or mixes whatever parses.
//!
//! `run.sh` drives it, and a test feeds it the cases that are kept in `tests/fuzz_cases`.

#[path = "packets.rs"]
mod packets;

use anyhow::{Context, Result};
use niebla::internals::audio::{self, AudioAssets, AudioClip, SoundFont, VoiceMode};
use niebla::internals::content::{LevelData, LevelName, Mod, SkinnedModel, Vfs};
use niebla::internals::device::soft::SoftDevice;
use niebla::internals::device::{Device, Frame, PixelFormat, Resources, Size, SurfaceLayout, TextureKind};
use niebla::internals::files::Asset;
use niebla::internals::formats::{demo, envelope, image_file, md2, midi, mod_file, wad};
use niebla::internals::game::{
    COMPILER_STACK_BYTES, CampaignGame, Checkpoint, ClassicGame, GameConfig, GameMode, LevelLoader, Playthrough,
    ShooterLevel, TimelineGame,
};
use niebla::internals::input::{Actions, Difficulty, Input, Mode};
use niebla::internals::persist::{Records, SaveGame};
use niebla::internals::platform::{Home, Log};
use niebla::internals::rules::timeline::solver;
use niebla::internals::settings::SettingsFile;
use niebla::internals::view::{FontAtlas, ModelPreview, Orbit, RenderOptions};
use niebla::internals::world::{Level, PvsQuality, level_file};
use std::fs;
use std::path::Path;

const SCREEN_SIZE: Size = Size::new(32, 24);
const MAX_TICKS: usize = 120;
/// One level for each game, in which demos and saves are tried.
const LEVEL_FILES: [(&str, &[u8]); 5] = [
    ("v1.grid", include_bytes!("../../tests/formats/v1.grid")),
    ("v1-campaign.map", include_bytes!("../../tests/formats/v1-campaign.map")),
    ("v1.lvl", include_bytes!("../../tests/formats/v1.lvl")),
    ("v1-slab.obj", include_bytes!("../../tests/formats/v1-slab.obj")),
    ("v1-spike.obj", include_bytes!("../../tests/formats/v1-spike.obj")),
];
const MODES: [Mode; 3] = [Mode::Classic, Mode::Campaign, Mode::Timeline];
const SONG: &[u8] = include_bytes!("../../tests/fuzz_cases/plain.mid");

pub struct Fuzzer {
    folder: tempfile::TempDir,
    vfs: Vfs,
    home: Home,
    log: Log,
    characters: Vec<SkinnedModel>,
    compile_pool: rayon::ThreadPool,
    /// For each mode, a harness on its test level and the checkpoint at its start. Built on first use.
    cached_harness: [Option<(FuzzHarness, Checkpoint)>; 3],
}

struct FuzzHarness {
    play: Playthrough,
    screen: Offscreen,
}

struct Offscreen(SoftDevice, Resources, Frame);

impl Offscreen {
    fn new(resources: Resources) -> Result<Self> {
        let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
        device.load(&resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(SCREEN_SIZE)))?;
        Ok(Self(device, resources, Frame::default()))
    }

    fn draw(&mut self, fill: impl FnOnce(&mut Frame)) -> Result<()> {
        fill(&mut self.2);
        Ok(self.0.draw(&self.2, &self.1)?)
    }
}

impl FuzzHarness {
    fn new(mut play: Playthrough, vfs: &Vfs) -> Result<Self> {
        let mut resources = Resources::default();
        let font = FontAtlas::load(&mut resources);
        play.game.load_view(vfs, &font, &mut resources)?;
        Ok(Self { play, screen: Offscreen::new(resources)? })
    }

    fn run(&mut self, inputs: impl Iterator<Item = Input>) -> Result<()> {
        let Self { play, screen } = self;
        play.game.reset_view();
        for (tick, input) in inputs.take(MAX_TICKS).enumerate() {
            play.game.tick(&[input]);
            play.game.update_view();
            if tick % 50 == 0 {
                screen.draw(|frame| _ = play.game.draw(frame, SCREEN_SIZE, &RenderOptions::default().into()))?;
            }
        }
        std::hint::black_box((play.game.state_hash(), play.level_stats(), play.ticks()));
        Ok(())
    }
}

/// Endless inputs that run about, jump, fire and give orders.
fn scripted_inputs() -> impl Iterator<Item = Input> {
    let actions =
        [Actions::FIRE, Actions::JUMP, Actions::ORDER_FORWARD, Actions::ORDER_JUMP, Actions::STONE, Actions::SCOPE];
    (0..).map(move |tick: usize| Input {
        yaw_delta: 0.02,
        ..(Actions::FORWARD | actions[tick / 7 % actions.len()]).into()
    })
}

fn render_audio(clips: Vec<AudioClip>, song: &[u8], soundfont: Option<SoundFont>) -> Result<()> {
    Ok(audio::mix_without_device(AudioAssets {
        clips,
        songs: vec![audio::Music::Midi(midi::parse(song)?)],
        soundscape: Some(audio::Soundscape { is_in_a_fight: true, ..Default::default() }),
        soundfont,
        voice_mode: VoiceMode::Positional,
    })?)
}

impl Fuzzer {
    pub fn new() -> Self {
        let create = || -> Result<Self> {
            let folder = tempfile::tempdir()?;
            let vfs = Vfs::new(&[])?;
            LEVEL_FILES.iter().try_for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes))?;
            let home = Home::new(Some(folder.path()));
            let compiler = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(COMPILER_STACK_BYTES).build()?;
            let characters = ShooterLevel::read_characters(&vfs)?;
            Ok(Self {
                log: Log::create(&home),
                folder,
                vfs,
                home,
                characters,
                compile_pool: compiler,
                cached_harness: Default::default(),
            })
        };
        create().expect("a temporary folder can be written")
    }

    /// Runs one case. `kind` is a file extension. An error is a valid result; only a panic is a bug.
    pub fn feed(&mut self, kind: &str, bytes: &[u8]) -> Result<()> {
        let mut bytes = bytes.to_vec();
        if matches!(kind, "nlv" | "save") {
            envelope::reseal(&mut bytes);
        }
        match kind {
            "md2" => {
                let model = SkinnedModel { name: String::new(), model: md2::parse(&bytes)?, skin: None, weapon: None };
                let mut resources = Resources::default();
                let mut preview = ModelPreview::load(&model, &self.vfs, RenderOptions::default(), &mut resources)?;
                let last = model.model.frames.len() as u16 - 1;
                Offscreen::new(resources)?.draw(|frame| {
                    preview.draw(frame, SCREEN_SIZE, last, Orbit { yaw: 0.5, pitch: 0.2, distance: 1.0 })
                })?;
                let characters = vec![model; self.characters.len()];
                let mode = MODES[bytes.len() % 2];
                let level = self.compile_level(self.temp_path("v1.grid"), LEVEL_FILES[0].1.into())?;
                self.shooter_harness(level, characters, mode)?.run(scripted_inputs())
            }
            "wad" | "dds" => {
                let image = if kind == "dds" {
                    image_file::parse(&bytes)?
                } else {
                    let wad = wad::parse(&bytes)?;
                    wad.check()?;
                    wad.textures.first().and_then(|(name, _)| wad.texture(name)).context("it is empty")??.image
                };
                let mut resources = Resources::default();
                resources.add_texture(image, TextureKind::Cutout);
                Offscreen::new(resources).map(drop)
            }
            "wav" | "ogg" => render_audio(vec![AudioClip::parse(&bytes)?], SONG, None),
            "mid" => render_audio(Vec::new(), &bytes, None),
            "sf2" => render_audio(Vec::new(), SONG, Some(SoundFont::parse(&bytes)?)),
            "zip" => {
                fs::write(self.temp_path("case.zip"), bytes)?;
                let level = Mod::open(&self.temp_path("case.zip"))?.first_level();
                let vfs = self.vfs.for_level(&level);
                vfs.parse_level(level.clone(), vfs.level_file(&level)?).map(drop)
            }
            "toml" => {
                // A case is tried both as a mod's file and as the settings.
                let _ = mod_file::parse(&bytes);
                fs::write(self.home.settings_file(), bytes)?;
                let mut settings_file = SettingsFile::read(self.home.settings_file()).0;
                let before = settings_file.current.clone();
                settings_file.current.entries().iter_mut().step_by(7).for_each(|entry| entry.value.step(1));
                settings_file.save_changes_since(before)
            }
            "packet" => packets::feed(&bytes),
            "json" => {
                fs::create_dir_all(self.home.records_folder())?;
                fs::write(self.home.records_folder().join("records.json"), bytes)?;
                let written = Records::read(&self.home).and_then(|records| records.write(&self.home));
                fs::remove_dir_all(self.home.records_folder()).map_err(Into::into).and(written)
            }
            "demo" => {
                let demo = demo::parse(&bytes)?;
                assert_eq!(
                    demo::parse(demo.to_string().as_bytes()).ok().map(|again| again.runs),
                    Some(demo.runs.clone())
                );
                self.cached_harness(demo.mode.unwrap_or(Mode::Classic))?.run(demo.inputs())
            }
            "save" => {
                let save = SaveGame::parse(&bytes)?;
                let harness = self.cached_harness(save.config.mode)?;
                save.thumbnail();
                save.restore(&mut harness.play).and_then(|()| harness.run(scripted_inputs()))
            }
            _ => self.play_level(kind, bytes),
        }
    }

    /// Writes seed saves of the fuzzer's own levels. They have no thumbnail, in which mutations would be wasted.
    pub fn write_seeds(&mut self, kind: &str, folder: &Path) {
        if kind == "packet" {
            fs::write(folder.join("game.packet"), packets::seed()).expect("the folder can be written");
        }
        for mode in MODES.into_iter().filter(|_| kind == "save") {
            self.cached_harness(mode).and_then(|harness| harness.run(scripted_inputs())).expect("the kept levels play");
            let loader = LevelLoader { vfs: &self.vfs, home: &self.home, log: &self.log, threads: 1 };
            let play = &self.cached_harness[mode as usize].as_ref().expect("it was just made").0.play;
            let save = SaveGame::capture(play, &loader, &image::RgbImage::new(0, 0));
            fs::write(folder.join(format!("{mode:?}.save")), save.to_bytes()).expect("the folder can be written");
        }
    }

    fn temp_path(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    fn play_level(&self, kind: &str, mut bytes: Vec<u8>) -> Result<()> {
        // An OBJ case carries its MTL file after a `---` line.
        if let Some(at) = bytes.windows(5).position(|word| word == b"\n---\n").filter(|_| kind == "obj") {
            fs::write(self.temp_path("case.mtl"), &bytes.split_off(at)[5..])?;
        }
        let modes = if kind == "lvl" { &MODES[2..] } else { &MODES[bytes.len() % 2..] };
        self.load_harness(&format!("case.{kind}"), bytes, modes[0])?.run(scripted_inputs())
    }

    fn load_harness(&self, name: &str, bytes: Vec<u8>, mode: Mode) -> Result<FuzzHarness> {
        if mode != Mode::Timeline {
            return self.shooter_harness(
                self.compile_level(self.temp_path(name), bytes)?,
                self.characters.clone(),
                mode,
            );
        }
        let file = Asset::on_disk(&self.temp_path(name), bytes);
        let source = self.vfs.parse_puzzle(file)?;
        solver::solve(&source.puzzle, &solver::SearchBudget::new(200));
        self.harness_for(Box::new(TimelineGame::new(source, &LevelName::File(name.into()), self.vfs.rules)), mode)
    }

    fn compile_level(&self, path: std::path::PathBuf, bytes: Vec<u8>) -> Result<Level> {
        let file = Asset::on_disk(&path, bytes);
        let level = match self.vfs.parse_level(LevelName::File(path), file)?.data {
            LevelData::Compiled(level) => return Ok(*level),
            LevelData::Uncompiled(input, _) => {
                self.compile_pool.install(|| Level::compile(*input, PvsQuality::Full, &Default::default()))
            }
        };
        anyhow::ensure!(level.polygon_count > 0, "there is nothing to be seen");
        Ok(level_file::parse(&level_file::write(&level)).expect("what was compiled can be read back"))
    }

    fn shooter_harness(&self, level: Level, characters: Vec<SkinnedModel>, mode: Mode) -> Result<FuzzHarness> {
        let level = ShooterLevel::new(level, characters);
        let game: Box<dyn GameMode> = match mode {
            Mode::Campaign => Box::new(CampaignGame::new(level, config(mode), &[])),
            _ => Box::new(ClassicGame::new(level, config(mode))),
        };
        self.harness_for(game, mode)
    }

    fn harness_for(&self, game: Box<dyn GameMode>, mode: Mode) -> Result<FuzzHarness> {
        FuzzHarness::new(Playthrough::new(LevelName::File("case".into()), game, config(mode)), &self.vfs)
    }

    /// Returns the mode's harness, reset to the start of its test level.
    fn cached_harness(&mut self, mode: Mode) -> Result<&mut FuzzHarness> {
        if self.cached_harness[mode as usize].is_none() {
            let (name, bytes) = LEVEL_FILES[mode as usize];
            let harness = self.load_harness(name, bytes.into(), mode)?;
            let start = harness.play.checkpoint();
            self.cached_harness[mode as usize] = Some((harness, start));
        }
        let (harness, start) = self.cached_harness[mode as usize].as_mut().expect("it was just made");
        harness.play.restore(start).map(|()| harness)
    }
}

fn config(mode: Mode) -> GameConfig {
    GameConfig { rules: Default::default(), mode, difficulty: Difficulty::Normal, has_puppet: false, multiplayer: None }
}
