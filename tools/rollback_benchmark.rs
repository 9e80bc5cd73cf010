//! Times a rollback over 100 ms in a game of eight, against one frame of the software device at 640 × 480.
//!
//!     cargo run --release --features internals --example rollback-benchmark

use anyhow::Result;
use niebla::internals::content::{LevelName, Vfs};
use niebla::internals::device::soft::SoftDevice;
use niebla::internals::device::{Device, Frame, PixelFormat, Resources, Size, SurfaceLayout};
use niebla::internals::game::{BotOptions, GameRequest, LevelFile, LevelLoader, PendingGame, Playthrough};
use niebla::internals::input::{Difficulty, GameType, MatchConfig};
use niebla::internals::net::{GameEnd, InputPacker, PackedTick, Rollback, Verdict};
use niebla::internals::platform::{Home, Log};
use niebla::internals::view::{FontAtlas, RenderOptions};
use std::time::{Duration, Instant};

const TICKS: usize = 6000;
const DELAY_TICKS: usize = 10;
const SIZE: Size = Size::new(640, 480);

/// The inputs of a game that bots have played.
fn record(mut play: Playthrough) -> Vec<PackedTick> {
    let mut packers = [InputPacker::default(); 8];
    let tick = |_| {
        let own = play.bot_input(BotOptions::default()).unwrap_or_default();
        let inputs = play.with_bots([own]);
        let packed: PackedTick =
            std::array::from_fn(|player| packers[player].pack(inputs.get(player).copied().unwrap_or_default()));
        play.tick(&packed.map(|input| input.unpack())[..inputs.len()]);
        packed
    };
    (0..TICKS).map(tick).collect()
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (vfs, home) = (Vfs::new(&[])?, Home::new(Some(folder.path())));
    let loader = LevelLoader { vfs: &vfs, home: &home, log: &Log::create(&home), threads: 1 };
    for (level, game) in
        [("dockyard", GameType::Deathmatch), ("bullring", GameType::Survival), ("alcazar", GameType::Coop)]
    {
        let config = MatchConfig { bots: game.max_players() as u8 - 1, frag_limit: 0, ..MatchConfig::new(game) };
        let request = GameRequest::for_match(LevelName::Listed(level.into()), config, vfs.rules, Difficulty::Normal);
        let open = || PendingGame::open(&loader, &request, LevelFile::Named)?.loading.finish(&loader);
        let ticks = record(open()?);

        let mut play = open()?;
        let (mut resources, mut frame) = (Resources::default(), Frame::default());
        let font = FontAtlas::load(&mut resources);
        play.game.load_view(&vfs, &font, &mut resources)?;
        let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
        device.load(&resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(SIZE)))?;
        let mut rollback = Rollback::new(vec![0], GameEnd::default());
        let (mut rollbacks, mut frames) = (Vec::new(), Vec::new());
        for (number, &inputs) in ticks.iter().enumerate() {
            let verdict = number.checked_sub(DELAY_TICKS).map(|late| Verdict { inputs: ticks[late], is_late: false });
            let mut ticks_run = 0;
            let start = Instant::now();
            rollback.advance(&mut play, inputs, verdict.as_slice(), &mut |_, _| ticks_run += 1);
            if ticks_run > DELAY_TICKS {
                rollbacks.push(start.elapsed());
            }
            play.game.update_view();
            if number % DELAY_TICKS == 0 {
                let start = Instant::now();
                play.game.draw(&mut frame, SIZE, &RenderOptions::default().into());
                device.draw(&frame, &resources)?;
                frames.push(start.elapsed());
            }
        }
        let mean = |times: &[Duration]| times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64;
        let (rollback, frame) = (mean(&rollbacks), mean(&frames));
        println!(
            "{level}, {game:?}: {} rollbacks of {rollback:.2} ms, and frames of {frame:.2} ms: {:.2} of a frame",
            rollbacks.len(),
            rollback / frame
        );
    }
    Ok(())
}
