//! The fuzzing harness: feeds arbitrary bytes to a parser, then compiles, plays, draws or mixes whatever parses.
//!
//! `compat/fuzz.sh` drives it, and a test feeds it the cases that are kept in `tests/hard`.

use super::playthrough::Checkpoint;
use super::scenes::Scenes;
use super::{Game, Playthrough, Production, Save, Shootout, Terms, Workshop};
use crate::audio::{self, Clip, Programme, SoundFont, Voices};
use crate::content::{LevelForm, LevelName, Library, SkinnedModel};
use crate::device::soft::SoftDevice;
use crate::device::{Device, Frame, Layout, PixelFormat, Resources, Size, TextureKind};
use crate::files::Asset;
use crate::formats::{demo, envelope, md2, midi, picture, wad};
use crate::input::{Actions, Difficulty, Input, Mode};
use crate::platform::{Home, Log};
use crate::settings::Preferences;
use crate::timeline::solver;
use crate::view::{Advice, Look, Orbit, Showroom};
use crate::world::{Level, PvsQuality};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

const SIZE: Size = Size::new(32, 24);
const MOST_TICKS: usize = 120;
/// One level for each game, in which demos and saves are tried.
const FILES: [(&str, &[u8]); 5] = [
    ("v1.grid", include_bytes!("../../tests/formats/v1.grid")),
    ("v1-campaign.map", include_bytes!("../../tests/formats/v1-campaign.map")),
    ("v1.lvl", include_bytes!("../../tests/formats/v1.lvl")),
    ("v1-slab.obj", include_bytes!("../../tests/formats/v1-slab.obj")),
    ("v1-spike.obj", include_bytes!("../../tests/formats/v1-spike.obj")),
];
const MODES: [Mode; 3] = [Mode::Classic, Mode::Campaign, Mode::Timeline];
const SONG: &[u8] = include_bytes!("../../tests/hard/plain.mid");

pub struct Mill {
    folder: tempfile::TempDir,
    library: Library,
    home: Home,
    log: Log,
    characters: Vec<SkinnedModel>,
    compiler: rayon::ThreadPool,
    /// For each mode, a harness on its test level and the checkpoint at its start. Built on first use.
    stock: [Option<(Show, Checkpoint)>; 3],
}

struct Show {
    play: Playthrough,
    scenes: Scenes,
    screen: Screen,
}

struct Screen(SoftDevice, Resources, Frame);

impl Screen {
    fn new(resources: Resources) -> Result<Self> {
        let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
        device.load(&resources).and_then(|()| device.set_layout(Layout::unscaled(SIZE)))?;
        Ok(Self(device, resources, Frame::default()))
    }

    fn draw(&mut self, fill: impl FnOnce(&mut Frame)) -> Result<()> {
        fill(&mut self.2);
        Ok(self.0.draw(&self.2, &self.1)?)
    }
}

impl Show {
    fn new(play: Playthrough, library: &Library) -> Result<Self> {
        let (scenes, resources) = Scenes::load(&play, library, &Look::default())?;
        Ok(Self { play, scenes, screen: Screen::new(resources)? })
    }

    fn run(&mut self, inputs: impl Iterator<Item = Input>) -> Result<()> {
        let Self { play, scenes, screen } = self;
        scenes.skip(&play.game);
        for (tick, input) in inputs.take(MOST_TICKS).enumerate() {
            play.game.tick(&input);
            scenes.notice(&play.game);
            if tick % 50 == 0 {
                screen.draw(|frame| {
                    _ = scenes.draw(frame, SIZE, &play.game, &Look::default().into(), &Advice::default())
                })?;
            }
        }
        std::hint::black_box((play.game.digest(), play.tally(), play.ticks()));
        Ok(())
    }
}

/// Endless inputs that run about, jump, fire and give orders.
fn antics() -> impl Iterator<Item = Input> {
    let deeds =
        [Actions::FIRE, Actions::JUMP, Actions::ORDER_FORWARD, Actions::ORDER_JUMP, Actions::STONE, Actions::SCOPE];
    (0..).map(move |tick: usize| Input { turn: 0.02, ..(Actions::FORWARD | deeds[tick / 7 % deeds.len()]).into() })
}

fn sound(clips: Vec<Clip>, song: &[u8], soundfont: Option<SoundFont>) -> Result<()> {
    Ok(audio::rehearse(Programme { clips, music: Some(midi::parse(song)?), soundfont, voices: Voices::Positional })?)
}

impl Mill {
    pub fn open() -> Self {
        let open = || -> Result<Self> {
            let folder = tempfile::tempdir()?;
            let library = Library::new(&[])?;
            FILES.iter().try_for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes))?;
            let home = Home::new(Some(folder.path()));
            let compiler =
                rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(super::workshop::STACK_BYTES).build()?;
            let characters = Production::read_characters(&library)?;
            Ok(Self { log: Log::start(&home), folder, library, home, characters, compiler, stock: Default::default() })
        };
        open().expect("a temporary folder can be written")
    }

    /// Runs one case. `kind` is a file extension. An error is a valid result; only a panic is a bug.
    pub fn feed(&mut self, kind: &str, bytes: &[u8]) -> Result<()> {
        let mut bytes = bytes.to_vec();
        if matches!(kind, "nlv" | "save") {
            envelope::reseal(&mut bytes);
        }
        match kind {
            "md2" => {
                let model = SkinnedModel { name: String::new(), model: md2::parse(&bytes)?, skin: None };
                let mut resources = Resources::default();
                let mut room = Showroom::load(&model, &self.library, Look::default(), &mut resources)?;
                let last = model.model.frames.len() as u16 - 1;
                Screen::new(resources)?
                    .draw(|frame| room.draw(frame, SIZE, last, Orbit { yaw: 0.5, pitch: 0.2, distance: 1.0 }))?;
                let cast = vec![model; self.characters.len()];
                let mode = MODES[bytes.len() % 2];
                let level = self.level(self.file("v1.grid"), FILES[0].1.into())?;
                self.shootout(level, cast, mode)?.run(antics())
            }
            "wad" | "dds" => {
                let picture = if kind == "dds" {
                    picture::parse(&bytes)?
                } else {
                    let wad = wad::parse(&bytes)?;
                    wad.check()?;
                    wad.textures.first().and_then(|(name, _)| wad.texture(name)).context("it is empty")??.picture
                };
                let mut resources = Resources::default();
                resources.add_texture(picture, TextureKind::Cutout);
                Screen::new(resources).map(drop)
            }
            "wav" => sound(vec![Clip::from_wav(&bytes)?], SONG, None),
            "mid" => sound(Vec::new(), &bytes, None),
            "sf2" => sound(Vec::new(), SONG, Some(SoundFont::parse(&bytes)?)),
            "toml" => {
                fs::write(self.home.settings_file(), bytes)?;
                let mut preferences = Preferences::read(self.home.settings_file()).0;
                let before = preferences.now.clone();
                preferences.now.entries().iter_mut().step_by(7).for_each(|entry| entry.dial.step(1));
                preferences.keep_changes_since(before)
            }
            "demo" => {
                let demo = demo::parse(&bytes)?;
                assert_eq!(
                    demo::parse(demo.to_string().as_bytes()).ok().map(|again| again.runs),
                    Some(demo.runs.clone())
                );
                self.stock(demo.mode.unwrap_or(Mode::Classic))?.run(demo.inputs())
            }
            "save" => {
                let save = Save::parse(&bytes)?;
                let show = self.stock(save.terms.mode)?;
                save.picture();
                save.restore(&mut show.play).and_then(|()| show.run(antics()))
            }
            _ => self.play_level(kind, bytes),
        }
    }

    /// Writes seed saves of the fuzzer's own levels. They have no thumbnail, in which mutations would be wasted.
    pub fn write_seeds(&mut self, kind: &str, folder: &Path) {
        for mode in MODES.into_iter().filter(|_| kind == "save") {
            self.stock(mode).and_then(|show| show.run(antics())).expect("the kept levels play");
            let workshop = Workshop { library: &self.library, home: &self.home, log: &self.log, threads: 1 };
            let play = &self.stock[mode as usize].as_ref().expect("it was just made").0.play;
            let mut save = Save::of(play, &workshop, &image::RgbImage::new(4, 3));
            save.picture.clear();
            fs::write(folder.join(format!("{mode:?}.save")), save.to_bytes()).expect("the folder can be written");
        }
    }

    fn file(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    fn play_level(&self, kind: &str, mut bytes: Vec<u8>) -> Result<()> {
        // An OBJ case carries its MTL file after a `---` line.
        if let Some(at) = bytes.windows(5).position(|word| word == b"\n---\n").filter(|_| kind == "obj") {
            fs::write(self.file("case.mtl"), &bytes.split_off(at)[5..])?;
        }
        let modes = if kind == "lvl" { &MODES[2..] } else { &MODES[bytes.len() % 2..] };
        let mut show = self.show(&format!("case.{kind}"), bytes, modes[0])?;
        if let Some(game) = show.play.game.timeline() {
            solver::solve(&game.puzzle, &solver::Effort::new(200));
        }
        show.run(antics())
    }

    fn show(&self, name: &str, bytes: Vec<u8>, mode: Mode) -> Result<Show> {
        if mode != Mode::Timeline {
            return self.shootout(self.level(self.file(name), bytes)?, self.characters.clone(), mode);
        }
        let file = Asset { name: name.into(), path: Some(self.file(name)), bytes: bytes.into() };
        self.begin(self.library.puzzle_from(file)?.into(), mode)
    }

    fn level(&self, path: std::path::PathBuf, bytes: Vec<u8>) -> Result<Level> {
        let file = Asset { name: path.display().to_string(), path: Some(path.clone()), bytes: bytes.into() };
        let level = match self.library.level_from(LevelName::File(path), file)?.form {
            LevelForm::Compiled(level) => return Ok(*level),
            LevelForm::Blueprint(blueprint, _) => {
                self.compiler.install(|| Level::compile(*blueprint, PvsQuality::Full, &Default::default()))
            }
        };
        anyhow::ensure!(level.polygon_count > 0, "there is nothing to be seen");
        Ok(crate::world::stored::parse(&crate::world::stored::write(&level))
            .expect("what was compiled can be read back"))
    }

    fn shootout(&self, level: Level, cast: Vec<SkinnedModel>, mode: Mode) -> Result<Show> {
        self.begin(Game::Shooter(Shootout::new(Production::new(level, cast), terms(mode)).into()), mode)
    }

    fn begin(&self, game: Game, mode: Mode) -> Result<Show> {
        Show::new(Playthrough::new(LevelName::File("case".into()), game, terms(mode)), &self.library)
    }

    /// Returns the mode's harness, reset to the start of its test level.
    fn stock(&mut self, mode: Mode) -> Result<&mut Show> {
        if self.stock[mode as usize].is_none() {
            let (name, bytes) = FILES[mode as usize];
            let show = self.show(name, bytes.into(), mode)?;
            let start = show.play.checkpoint();
            self.stock[mode as usize] = Some((show, start));
        }
        let (show, start) = self.stock[mode as usize].as_mut().expect("it was just made");
        show.play.restore(start).map(|()| show)
    }
}

fn terms(mode: Mode) -> Terms {
    Terms { rules: Default::default(), mode, difficulty: Difficulty::Normal, has_puppet: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A case whose name starts with `refused` must be refused, and any other must play.
    #[test]
    fn each_kept_case_is_refused_or_plays() {
        let mut mill = Mill::open();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/hard");
        let names = crate::files::names_in(&folder);
        assert!(names.len() >= 8);
        for name in names {
            let outcome = mill.feed(name.rsplit('.').next().unwrap(), &fs::read(folder.join(&name)).unwrap());
            assert_eq!(outcome.is_err(), name.starts_with("refused"), "{name}: {outcome:?}");
        }
        let seeds = tempfile::tempdir().unwrap();
        mill.write_seeds("save", seeds.path());
        mill.feed("save", &fs::read(seeds.path().join("Campaign.save")).unwrap()).unwrap();
    }
}
