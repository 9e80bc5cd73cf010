//! Writes each tick's state as a row of a CSV file. `docs/preservation.md` describes the columns.

use crate::files::{AtomicWriter, PendingFile};
use crate::game::{EnemyReport, Playthrough};
use anyhow::Result;
use std::fmt::Write;

const COLUMNS: &str = "tick,drawn,x,y,z,yaw,pitch,life,enemies_alive,state_hash";

pub struct TraceWriter {
    file: AtomicWriter,
    /// The frame count when the last row was written.
    frames_drawn: u64,
}

/// The enemies that get columns. Only classic's stay the same from the first row to the last.
fn traced_enemies(play: &Playthrough) -> Vec<EnemyReport> {
    if play.info().has_fixed_enemies { play.game.enemies() } else { Vec::new() }
}

impl TraceWriter {
    pub fn start(file: PendingFile, play: &Playthrough) -> Result<Self> {
        let enemy_columns = |number| ["x", "y", "z", "life", "frame"].map(|column| format!(",enemy{number}_{column}"));
        let extra_columns: String = (1..=traced_enemies(play).len()).flat_map(enemy_columns).collect();
        let mut file = file.open()?;
        file.write(format!("{COLUMNS}{extra_columns}\n").as_bytes())?;
        Ok(Self { file, frames_drawn: 0 })
    }

    /// A tick counts as drawn if a frame has been drawn since the previous row.
    pub fn write_row(&mut self, play: &Playthrough, frames_drawn: u64) -> Result<()> {
        let is_drawn = std::mem::replace(&mut self.frames_drawn, frames_drawn) != frames_drawn;
        let game = &play.game;
        let camera = play.game.camera();
        let alive = game.enemies().iter().filter(|enemy| enemy.life > 0).count();
        let mut row = format!("{},{}", play.ticks(), u8::from(is_drawn));
        for value in [camera.eye.x, camera.eye.y, camera.eye.z, camera.yaw, camera.pitch] {
            write!(row, ",{value}")?;
        }
        write!(row, ",{},{alive},{}", game.players()[play.seats().local[0].index()].life, game.state_hash())?;
        for EnemyReport { pos: [x, y, z], life, frame, .. } in traced_enemies(play) {
            write!(row, ",{x},{y},{z},{life},{frame}")?;
        }
        self.file.write((row + "\n").as_bytes())
    }

    pub fn finish(self) -> Result<()> {
        self.file.close()
    }
}
