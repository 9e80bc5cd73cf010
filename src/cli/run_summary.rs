//! How a game ended, as `play`, `replay` and `autoplay` print it.

use crate::app::{EnemySnapshot, LevelStats, PlayerReport, Playthrough};
use crate::formats::text::printable;
use crate::input::GameTime;
use serde::Serialize;
use std::fmt;
use std::time::Duration;

#[derive(Serialize)]
pub struct RunSummary {
    ticks: u64,
    frames: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fps: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_ms: Option<FrameTimes>,
    rules: u32,
    state_hash: String,
    completed: bool,
    player: PlayerSummary,
    players: Vec<PlayerReport>,
    enemies: Vec<EnemySnapshot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timeline: Option<TimelineSummary>,
    /// Statistics for each level entered. Empty in classic.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    levels: Vec<LevelStats>,
}

#[derive(Serialize)]
struct FrameTimes {
    median: f64,
    /// The mean time of the slowest 1% of frames.
    slowest_hundredth: f64,
    /// Every frame's time, in the order drawn.
    each: Vec<f32>,
}

#[derive(Serialize)]
struct PlayerSummary {
    pos: [f32; 3],
    yaw: f32,
    pitch: f32,
    life: i32,
}

#[derive(Serialize)]
struct TimelineSummary {
    instant: u32,
    orders: usize,
    arrives_at: Option<u32>,
    player_touched: bool,
}

impl RunSummary {
    pub fn new(play: &Playthrough, frames: u64, time: Duration) -> Self {
        let camera = play.game.camera();
        Self {
            ticks: play.ticks(),
            frames,
            seconds: time.as_secs_f64(),
            fps: None,
            frame_ms: None,
            rules: play.config.rules.number(),
            state_hash: play.game.state_hash().to_string(),
            completed: play.game.is_completed(),
            player: PlayerSummary {
                pos: camera.eye.into(),
                yaw: camera.yaw,
                pitch: camera.pitch,
                life: play.game.player_health(),
            },
            players: play.game.players(),
            enemies: play.game.enemies(),
            timeline: play.game.timeline().map(|game| TimelineSummary {
                instant: game.state.player.instant(),
                orders: game.state.orders.len(),
                arrives_at: game.trajectory.arrival_instant(),
                player_touched: game.state.player_touched_goal,
            }),
            levels: play.past_stats.iter().cloned().chain(play.level_stats()).collect(),
        }
    }

    pub fn with_frame_rate(self, mut times: Vec<Duration>) -> Self {
        let each = times.iter().map(|time| time.as_micros() as f32 / 1e3).collect();
        times.sort_unstable();
        let slowest = &times[times.len() - times.len().div_ceil(100)..];
        let frame_ms = times.get(times.len() / 2).map(|median| FrameTimes {
            median: median.as_secs_f64() * 1e3,
            slowest_hundredth: slowest.iter().sum::<Duration>().as_secs_f64() * 1e3 / slowest.len() as f64,
            each,
        });
        Self { fps: Some(self.frames as f64 / self.seconds.max(1e-9)), frame_ms, ..self }
    }
}

impl fmt::Display for RunSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ticks and {} frames in {:.2} s", self.ticks, self.frames, self.seconds)?;
        if let Some(fps) = self.fps {
            write!(f, ": {fps:.1} frames a second")?;
        }
        let down = self.enemies.iter().filter(|enemy| enemy.life <= 0).count();
        for LevelStats { level, completed, ticks, kills, enemies, secrets_found, secrets, deaths } in &self.levels {
            let end = if *completed { "finished" } else { "not finished" };
            write!(f, "\n{}: {end} in {}; ", printable(level), GameTime(*ticks))?;
            match self.timeline {
                Some(_) => write!(f, "falls {deaths}")?,
                None => {
                    write!(f, "enemies {kills} of {enemies}, secrets {secrets_found} of {secrets}, deaths {deaths}")?
                }
            }
        }
        if self.levels.is_empty() && !self.enemies.is_empty() {
            write!(f, "\n{down} of {} characters down", self.enemies.len())?;
        }
        write!(f, "\nstate {}", self.state_hash)
    }
}
