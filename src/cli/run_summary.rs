//! How a game ended, as `play`, `replay` and `autoplay` print it.

use crate::app::RunResult;
use crate::formats::text::printable;
use crate::game::{EnemyReport, LevelStats, PlayerReport, Playthrough, StuckReport, TimelineReport};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes_sent: Option<usize>,
    rules: u32,
    state_hash: String,
    completed: bool,
    cheated: bool,
    /// Null unless the bot has given up.
    stuck: Option<StuckReport>,
    player: PlayerSummary,
    players: Vec<PlayerReport>,
    enemies: Vec<EnemyReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timeline: Option<TimelineReport>,
    /// Statistics for each level entered. Empty in classic.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    levels: Vec<LevelStats>,
    #[serde(skip)]
    is_in_arena: bool,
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

impl From<RunResult> for RunSummary {
    fn from(result: RunResult) -> Self {
        Self::new(&result.play, result.frames_drawn, result.duration)
    }
}

impl RunSummary {
    pub fn new(play: &Playthrough, frames: u64, time: Duration) -> Self {
        let camera = play.game.camera();
        let players = play.game.players();
        Self {
            ticks: play.ticks(),
            frames,
            seconds: time.as_secs_f64(),
            fps: None,
            frame_ms: None,
            bytes_sent: None,
            rules: play.config.rules.number(),
            state_hash: play.game.state_hash().to_string(),
            completed: play.game.is_completed(),
            cheated: play.game.cheats().has_cheated,
            stuck: play.game.bot_stuck(),
            player: PlayerSummary {
                pos: camera.eye.into(),
                yaw: camera.yaw,
                pitch: camera.pitch,
                life: players[play.seats().local[0].index()].life,
            },
            players,
            enemies: play.game.enemies(),
            timeline: play.game.timeline_report(),
            levels: play.past_stats.iter().cloned().chain(play.level_stats()).collect(),
            is_in_arena: play.config.is_in_arena(),
        }
    }

    pub fn with_bytes_sent(self, bytes: usize) -> Self {
        Self { bytes_sent: Some(bytes), ..self }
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
        for LevelStats { level, completed, ticks, kills, enemies, secrets_found, secrets, deaths, .. } in &self.levels {
            let end = if *completed { "finished" } else { "not finished" };
            write!(f, "\n{}: {end} in {}", printable(level), GameTime(*ticks))?;
            match self.timeline {
                _ if self.is_in_arena => {}
                Some(_) => write!(f, "; falls {deaths}")?,
                None => {
                    write!(f, "; enemies {kills} of {enemies}, secrets {secrets_found} of {secrets}, deaths {deaths}")?
                }
            }
        }
        if self.levels.is_empty() && !self.enemies.is_empty() {
            write!(f, "\n{down} of {} characters down", self.enemies.len())?;
        }
        if self.players.len() > 1 || self.is_in_arena {
            write!(
                f,
                "\nscores {}",
                self.players.iter().map(|player| player.score.to_string()).collect::<Vec<_>>().join(", ")
            )?;
        }
        if self.cheated {
            write!(f, "\nwith cheats")?;
        }
        if let Some(StuckReport { pos: [x, y, z], reason }) = &self.stuck {
            write!(f, "\nthe AI stopped at {x:.1},{y:.1},{z:.1}: {}", printable(reason))?;
        }
        write!(f, "\nstate {}", self.state_hash)
    }
}
