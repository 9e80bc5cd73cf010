//! How a game ended, as `play` and `replay` print it.

use crate::app::Production;
use crate::shooter::Game;
use crate::shooter::classic::FULL_LIFE;
use serde::Serialize;
use std::fmt;
use std::time::Duration;

#[derive(Serialize)]
pub struct Outcome {
    ticks: u64,
    frames: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fps: Option<f64>,
    state_hash: String,
    completed: bool,
    player: Player,
    enemies: Vec<Enemy>,
}

#[derive(Serialize)]
struct Player {
    pos: [f32; 3],
    yaw: f32,
    pitch: f32,
    life: i32,
}

#[derive(Serialize)]
struct Enemy {
    pos: [f32; 3],
    life: i32,
    frame: u16,
}

impl Outcome {
    pub fn new(game: &Game, production: &Production, frames: u64, time: Duration) -> Self {
        let (camera, cast) = (game.camera(), production.stage().cast);
        Self {
            ticks: game.ticks(),
            frames,
            seconds: time.as_secs_f64(),
            fps: None,
            state_hash: game.digest().to_string(),
            completed: game.is_completed(),
            player: Player {
                pos: camera.eye.into(),
                yaw: camera.yaw,
                pitch: camera.pitch,
                life: game.classic().map_or(FULL_LIFE, |game| game.player.life),
            },
            enemies: game
                .classic()
                .into_iter()
                .flat_map(|game| &game.enemies)
                .map(|enemy| Enemy { pos: enemy.position.into(), life: enemy.life, frame: enemy.frame(cast) })
                .collect(),
        }
    }

    pub fn with_frame_rate(self) -> Self {
        Self { fps: Some(self.frames as f64 / self.seconds.max(1e-9)), ..self }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ticks and {} frames in {:.2} s", self.ticks, self.frames, self.seconds)?;
        if let Some(fps) = self.fps {
            write!(f, ": {fps:.1} frames a second")?;
        }
        let down = self.enemies.iter().filter(|enemy| enemy.life <= 0).count();
        if !self.enemies.is_empty() {
            write!(f, "\n{down} of {} characters down", self.enemies.len())?;
        }
        write!(f, "\nstate {}", self.state_hash)
    }
}
