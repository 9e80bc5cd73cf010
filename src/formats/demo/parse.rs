//! Reads a demo's text.

use super::{Demo, MAGIC, PLAIN_CHEATS, PLAYER_SEPARATOR};
use crate::formats::FormatError;
use crate::formats::text::{self, Line, quoted};
use crate::geometry::Camera;
use crate::input::{
    Actions, Cheat, Difficulty, GameType, Gift, Input, MAX_FRAG_LIMIT, MAX_MINUTES, MAX_PLAYERS, MatchConfig, Mode,
    TickInputs,
};
use crate::named::Named;
use crate::ruleset::RulesVersion;
use cgmath::vec3;

/// The tick limit allows over eleven days of play.
pub const MAX_TICKS: u32 = 100_000_000;
/// The run limit allows over eleven hours in which the mouse never rests.
const MAX_RUNS: usize = 4_000_000;
/// A line of several players takes more memory.
const MAX_MULTIPLAYER_RUNS: usize = 1_500_000;
const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_MAGNITUDE: f32 = 1e6;

pub fn parse(bytes: &[u8]) -> Result<Demo, FormatError> {
    let text = text::decode(bytes)?;
    let mut lines = text::lines(&text).peekable();
    let mut first = lines.next().ok_or_else(|| FormatError::whole_file("the demo is empty"))?;
    if first.keyword() != MAGIC {
        return Err(first.error(format!("a demo starts with `{MAGIC} {}`", RulesVersion::CURRENT)));
    }
    let version = first.number("the version", 1..=u32::MAX)?;
    let rules = RulesVersion::from_number(version)
        .ok_or_else(|| first.error(format!("this is a version {version} demo, from a newer Niebla")))?;
    first.finish()?;

    let mut demo = Demo { rules, ..Demo::default() };
    while let Some(line) = lines.next_if(|line| !line.starts_with_digit()) {
        check_limits(&line, &demo)?;
        read_header(line, &mut demo)?;
    }
    if let Some(config) = demo.multiplayer {
        config.check().map_err(FormatError::whole_file)?;
    }
    let mut total = 0;
    for mut line in lines {
        let ticks = line.number("the count of ticks", 0..=MAX_TICKS)?;
        total += ticks;
        if total > MAX_TICKS {
            return Err(line.error(format!("a demo has at most {MAX_TICKS} ticks")));
        }
        check_limits(&line, &demo)?;
        let inputs = read_inputs(line, &demo)?;
        if ticks > 0 {
            demo.push_run(ticks, &inputs);
        }
    }
    Ok(demo)
}

fn check_limits(line: &Line, demo: &Demo) -> Result<(), FormatError> {
    let max_runs = if demo.multiplayer.is_some() { MAX_MULTIPLAYER_RUNS } else { MAX_RUNS };
    line.check_limits(
        "a demo",
        [(demo.runs.len() + 1, max_runs, "lines of input"), (line.raw.len(), MAX_LINE_BYTES, "bytes in a line")],
    )
}

fn read_header(mut line: Line, demo: &mut Demo) -> Result<(), FormatError> {
    let keyword = line.keyword();
    let hash = |line: &mut Line| line.keyword().parse().map_err(|_| line.error("a hash is 16 hex digits"));
    match keyword.as_str() {
        "level-hash" => {
            demo.level_hashes = vec![hash(&mut line)?];
            while let Some(word) = line.word() {
                demo.level_hashes.push(word.parse().map_err(|_| line.error("a hash is 16 hex digits"))?);
            }
        }
        "difficulty" => demo.difficulty = Some(read_difficulty(&mut line)?),
        "game" if demo.rules.ruleset().has_multiplayer => {
            let word = line.keyword();
            let unknown = || line.error(format!("a game is `coop`, `deathmatch` or `survival`, not {}", quoted(&word)));
            demo.multiplayer = Some(MatchConfig::new(GameType::from_name(&word).ok_or_else(unknown)?));
        }
        "players" | "bots" | "bot-skill" | "frags" | "minutes" | "name" if demo.rules.ruleset().has_multiplayer => {
            let config = demo
                .multiplayer
                .as_mut()
                .ok_or_else(|| line.error(format!("`{keyword}` must follow a `game` line")))?;
            match keyword.as_str() {
                "players" => config.people = line.number("the count of players", 1..=MAX_PLAYERS as u32)? as u8,
                "bots" => config.bots = line.number("the count of bots", 0..=MAX_PLAYERS as u32 - 1)? as u8,
                "bot-skill" => config.bot_skill = read_difficulty(&mut line)?,
                "frags" => config.frag_limit = line.number("the limit of frags", 0..=u32::from(MAX_FRAG_LIMIT))? as u16,
                "minutes" => config.minutes = line.number("the limit of minutes", 0..=u32::from(MAX_MINUTES))? as u16,
                _ if demo.names.len() == MAX_PLAYERS => {
                    return Err(line.error(format!("a demo has at most {MAX_PLAYERS} names")));
                }
                _ => {
                    demo.names.push(text::player_name(name_after(&line, "name")?));
                    return Ok(());
                }
            }
        }
        "models-hash" => demo.models_hash = Some(hash(&mut line)?),
        "puppet" => demo.puppet = true,
        "start" if demo.rules != RulesVersion::V1 => {
            let digits = line.word().unwrap_or_default();
            demo.start.extend(hex::decode(digits).map_err(|_| line.error("`start` takes pairs of hex digits"))?)
        }
        "mode" => {
            let mode = line.keyword();
            let unknown =
                || line.error(format!("a mode is `classic`, `campaign` or `timeline`, not {}", quoted(&mode)));
            demo.mode = Some(Mode::from_name(&mode).ok_or_else(unknown)?);
        }
        "level" => {
            demo.level = Some(name_after(&line, "level")?.to_owned());
            return Ok(());
        }
        "mod" => {
            demo.mod_path = Some(name_after(&line, "mod")?.to_owned());
            return Ok(());
        }
        _ => return Err(line.error(format!("{} is neither a header word nor a count of ticks", quoted(&keyword)))),
    }
    line.finish()
}

fn read_difficulty(line: &mut Line) -> Result<Difficulty, FormatError> {
    let word = line.keyword();
    Difficulty::from_name(&word)
        .ok_or_else(|| line.error(format!("a difficulty is `easy`, `normal` or `hard`, not {}", quoted(&word))))
}

/// The name is the rest of the line, as a path may hold spaces. Quotes protect a `#`.
fn name_after<'a>(line: &Line<'a>, keyword: &str) -> Result<&'a str, FormatError> {
    let rest = line.raw.trim()[keyword.len()..].trim_start();
    let name = match rest.strip_prefix('"').and_then(|rest| rest.rsplit_once('"')) {
        Some((name, _)) => name,
        None => line.text[keyword.len()..].trim(),
    };
    if name.is_empty() { Err(line.error(format!("the {keyword}'s name is missing"))) } else { Ok(name) }
}

fn read_camera(line: &Line, word: &str, list: &str) -> Result<Camera, FormatError> {
    let number = |text| line.parse(text, &format!("each part of `{word}`"), -MAX_MAGNITUDE..=MAX_MAGNITUDE);
    match list.split(',').map(number).collect::<Result<Vec<f32>, _>>()?[..] {
        [x, y, z, yaw, pitch] => Ok(Camera { eye: vec3(x, y, z), yaw, pitch }),
        _ => Err(line.error(format!("`{word}` takes X,Y,Z,YAW,PITCH"))),
    }
}

/// A bar parts one player's words from the next one's.
fn read_inputs(mut line: Line, demo: &Demo) -> Result<TickInputs, FormatError> {
    let rules = demo.rules;
    let mut inputs = TickInputs::from_iter(std::iter::repeat_n(Input::default(), 1 + demo.further_players()));
    let count = inputs.len();
    let mut player = 0;
    while let Some(word) = line.word() {
        if word == PLAYER_SEPARATOR && demo.multiplayer.is_some() {
            player += 1;
            continue;
        }
        let input = inputs
            .get_mut(player)
            .ok_or_else(|| line.error(format!("the line has more players than the demo's {count}")))?;
        let number = |text, what| line.parse(text, what, -MAX_MAGNITUDE..=MAX_MAGNITUDE);
        let lower = word.to_ascii_lowercase();
        match lower.split_once('=') {
            Some(("turn", radians)) => input.yaw_delta = number(radians, "`turn`")?,
            Some(("look", radians)) => input.pitch_delta = number(radians, "`look`")?,
            Some(("move", pair)) => {
                let (right, ahead) = pair.split_once(',').ok_or_else(|| line.error("`move` takes RIGHT,AHEAD"))?;
                let fraction = |text| line.parse(text, "each part of `move`", -1.0..=1.0);
                input.stick_move = [fraction(right)?, fraction(ahead)?];
            }
            Some(("camera", _)) if player > 0 => return Err(line.error("only the first player has a `camera`")),
            Some(("cheat" | "give" | "teleport", _)) if demo.multiplayer.is_some() => {
                return Err(line.error("a game of several has no cheats"));
            }
            Some(("camera", list)) => input.camera = Some(read_camera(&line, "camera", list)?),
            Some(("cheat" | "give" | "teleport", _)) if !rules.ruleset().has_cheats => {
                return Err(line.error(format!("a version {rules} demo has no cheats")));
            }
            Some(("cheat" | "give" | "teleport", _)) if input.cheat.is_some() => {
                return Err(line.error("a line has at most one cheat"));
            }
            Some(("teleport", list)) => input.cheat = Some(Cheat::Teleport(read_camera(&line, "teleport", list)?)),
            Some(("give", name)) => {
                let gift = Gift::from_name(name).ok_or_else(|| line.error(format!("{} is no gift", quoted(name))))?;
                input.cheat = Some(Cheat::Give(gift));
            }
            Some(("cheat", name)) => {
                let known = PLAIN_CHEATS.iter().find(|(known, _)| *known == name);
                input.cheat = Some(known.ok_or_else(|| line.error("a cheat is `noclip`, `god` or `kill`"))?.1);
            }
            _ => {
                input.held |= Actions::from_name(&word.to_ascii_uppercase().replace('-', "_"))
                    .ok_or_else(|| line.error(format!("{} is not an action", quoted(word))))?;
            }
        }
    }
    Ok(inputs)
}
