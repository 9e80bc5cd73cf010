//! Writes a demo's text.

use super::{Demo, MAGIC, PLAIN_CHEATS, PLAYER_SEPARATOR};
use crate::geometry::Camera;
use crate::input::{Cheat, Input, MatchConfig, TickInputs};
use crate::named::Named;
use crate::stable_hash::StableHash;
use std::fmt;

const START_BYTES_PER_LINE: usize = 56;

impl Demo {
    /// The lines of the last `ticks` ticks.
    pub fn last_lines(&self, ticks: u64) -> String {
        let backwards = self.runs.iter().enumerate().rev().scan(ticks, |left, (index, run)| {
            let taken = (*left).min(run.ticks.into());
            *left -= taken;
            (taken > 0).then(|| RunLine(taken as u32, self.inputs_of_run(index)).to_string())
        });
        let mut lines: Vec<_> = backwards.collect();
        lines.reverse();
        lines.concat()
    }
}

impl fmt::Display for Demo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {}", self.rules)?;
        if let Some(mode) = self.mode {
            writeln!(f, "mode {}", mode.name())?;
        }
        for (word, name) in [("mod", &self.mod_path), ("level", &self.level)] {
            if let Some(name) = name {
                write_name(f, word, name)?;
            }
        }
        if let Some(MatchConfig { game, people, bots, bot_skill, frag_limit, minutes }) = self.multiplayer {
            writeln!(f, "game {}\nplayers {people}\nbots {bots}\nbot-skill {}", game.name(), bot_skill.name())?;
            writeln!(f, "frags {frag_limit}\nminutes {minutes}")?;
            self.names.iter().try_for_each(|name| write_name(f, "name", name))?;
        }
        if let Some(difficulty) = self.difficulty {
            writeln!(f, "difficulty {}", difficulty.name())?;
        }
        for (word, hashes) in [("level-hash", &self.level_hashes[..]), ("models-hash", self.models_hash.as_slice())] {
            if !hashes.is_empty() {
                writeln!(f, "{word} {}", hashes.iter().map(StableHash::to_string).collect::<Vec<_>>().join(" "))?;
            }
        }
        if self.puppet {
            writeln!(f, "puppet")?;
        }
        self.start.chunks(START_BYTES_PER_LINE).try_for_each(|bytes| writeln!(f, "start {}", hex::encode(bytes)))?;
        self.runs.iter().enumerate().try_for_each(|(index, run)| RunLine(run.ticks, self.inputs_of_run(index)).fmt(f))
    }
}

fn write_name(f: &mut fmt::Formatter<'_>, word: &str, name: &str) -> fmt::Result {
    let needs_quotes = name.contains(['#', '"']) || name.trim() != name;
    if needs_quotes { writeln!(f, "{word} \"{name}\"") } else { writeln!(f, "{word} {name}") }
}

/// A count of ticks and what is held during them, as a line of the file.
struct RunLine(u32, TickInputs);

impl fmt::Display for RunLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        for (player, input) in self.1.iter().enumerate() {
            if player > 0 {
                write!(f, " {PLAYER_SEPARATOR}")?;
            }
            write_input(f, input)?;
        }
        writeln!(f)
    }
}

fn write_input(f: &mut fmt::Formatter<'_>, input: &Input) -> fmt::Result {
    for (name, _) in input.held.iter_names() {
        write!(f, " {}", name.to_ascii_lowercase().replace('_', "-"))?;
    }
    for (word, radians) in [("turn", input.yaw_delta), ("look", input.pitch_delta)] {
        if radians != 0.0 {
            write!(f, " {word}={radians}")?;
        }
    }
    if input.stick_move != [0.0; 2] {
        write!(f, " move={},{}", input.stick_move[0], input.stick_move[1])?;
    }
    let mut write_camera =
        |word, Camera { eye, yaw, pitch }| write!(f, " {word}={},{},{},{yaw},{pitch}", eye.x, eye.y, eye.z);
    if let Some(camera) = input.camera {
        write_camera("camera", camera)?;
    }
    match input.cheat {
        Some(Cheat::Teleport(camera)) => write_camera("teleport", camera),
        Some(Cheat::Give(gift)) => write!(f, " give={}", gift.name()),
        cheat => {
            let mut named = PLAIN_CHEATS.iter().filter(|&&(_, plain)| Some(plain) == cheat);
            named.try_for_each(|(name, _)| write!(f, " cheat={name}"))
        }
    }
}
