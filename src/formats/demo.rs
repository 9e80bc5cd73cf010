//! A demo: a header, then lines that each give a number of ticks and what is held during them.
//! `docs/file-formats.md` describes the text.

use super::FormatError;
use super::text::{self, Line, quoted};
use crate::geometry::Camera;
use crate::input::{
    Actions, Cheat, Difficulty, GameType, Gift, Input, MAX_FRAG_LIMIT, MAX_MINUTES, MAX_PLAYERS, MatchConfig, Mode,
    TickInputs,
};
use crate::named::Named;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use cgmath::vec3;
use std::fmt;

const MAGIC: &str = "niebla-demo";
/// The tick limit allows over eleven days of play.
const MAX_TICKS: u32 = 100_000_000;
/// The run limit allows over eleven hours in which the mouse never rests.
const MAX_RUNS: usize = 4_000_000;
/// A line of several players takes more memory.
const MAX_MULTIPLAYER_RUNS: usize = 1_500_000;
const PLAYER_SEPARATOR: &str = "|";
const MAX_LINE_BYTES: usize = 1 << 20;
const START_BYTES_PER_LINE: usize = 56;
const MAX_MAGNITUDE: f32 = 1e6;
const PLAIN_CHEATS: [(&str, Cheat); 3] = [("noclip", Cheat::Noclip), ("god", Cheat::God), ("kill", Cheat::Kill)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Demo {
    /// A demo's version is that of the rules by which it plays.
    pub rules: RulesVersion,
    pub mode: Option<Mode>,
    /// A built-in name, or a path from the demo's folder.
    pub level: Option<String>,
    /// The mod that `level` is in, as a path from the demo's folder.
    pub mod_path: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// The hash of each level entered, in order.
    pub level_hashes: Vec<StableHash>,
    pub models_hash: Option<StableHash>,
    pub puppet: bool,
    /// The state in which the first level begins, if that is not a fresh one.
    pub start: Vec<u8>,
    pub multiplayer: Option<MatchConfig>,
    /// The names of the first players.
    pub names: Vec<String>,
    /// The first player's input.
    pub runs: Vec<InputRun>,
    /// For each run, an entry for each further player.
    pub further_inputs: Vec<PlainInput>,
}

/// An input with no camera and no cheat, which takes a third of the memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlainInput {
    held: Actions,
    look: [f32; 2],
    stick_move: [f32; 2],
}

impl From<&Input> for PlainInput {
    fn from(&Input { held, yaw_delta, pitch_delta, stick_move, .. }: &Input) -> Self {
        Self { held, look: [yaw_delta, pitch_delta], stick_move }
    }
}

impl From<&PlainInput> for Input {
    fn from(&PlainInput { held, look: [yaw_delta, pitch_delta], stick_move }: &PlainInput) -> Self {
        Self { held, yaw_delta, pitch_delta, stick_move, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputRun {
    pub ticks: u32,
    pub input: Input,
}

impl Demo {
    fn further_players(&self) -> usize {
        self.multiplayer.map_or(0, |config| config.player_count() - 1)
    }

    /// Every player's input in the run with this index.
    pub fn inputs_of_run(&self, index: usize) -> TickInputs {
        let further = &self.further_inputs[index * self.further_players()..][..self.further_players()];
        [self.runs[index].input].into_iter().chain(further.iter().map(Input::from)).collect()
    }

    /// Adds a tick. `inputs` has an entry for each player.
    pub fn push(&mut self, inputs: &[Input]) {
        match self.runs.len().checked_sub(1) {
            Some(last) if *self.inputs_of_run(last) == *inputs => self.runs[last].ticks += 1,
            _ => self.push_run(1, inputs),
        }
    }

    /// A player with no entry holds nothing.
    fn push_run(&mut self, ticks: u32, inputs: &[Input]) {
        self.runs.push(InputRun { ticks, input: inputs[0] });
        let further = (1..=self.further_players()).map(|player| inputs.get(player).copied().unwrap_or_default());
        self.further_inputs.extend(further.map(|input| PlainInput::from(&input)));
    }

    pub fn drop_last_ticks(&mut self, mut ticks: u64) {
        while let Some(run) = self.runs.last_mut().filter(|_| ticks > 0) {
            let taken = ticks.min(run.ticks.into());
            run.ticks -= taken as u32;
            ticks -= taken;
            self.runs.pop_if(|run| run.ticks == 0);
        }
        self.further_inputs.truncate(self.runs.len() * self.further_players());
    }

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

    /// The first player's input for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.input, run.ticks as usize))
    }

    pub fn ticks(&self) -> impl Iterator<Item = TickInputs> {
        self.runs
            .iter()
            .enumerate()
            .flat_map(|(index, run)| std::iter::repeat_n(self.inputs_of_run(index), run.ticks as usize))
    }
}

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

impl fmt::Display for Demo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {}", self.rules)?;
        if let Some(mode) = self.mode {
            writeln!(f, "mode {}", format!("{mode:?}").to_lowercase())?;
        }
        for (word, name) in [("mod", &self.mod_path), ("level", &self.level)] {
            name.iter().try_for_each(|name| write_name(f, word, name))?;
        }
        if let Some(MatchConfig { game, people, bots, bot_skill, frag_limit, minutes }) = self.multiplayer {
            writeln!(f, "game {}\nplayers {people}\nbots {bots}\nbot-skill {}", game.name(), bot_skill.name())?;
            writeln!(f, "frags {frag_limit}\nminutes {minutes}")?;
            self.names.iter().try_for_each(|name| write_name(f, "name", name))?;
        }
        if let Some(difficulty) = self.difficulty {
            writeln!(f, "difficulty {}", format!("{difficulty:?}").to_lowercase())?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const EXAMPLE: &str = "niebla-demo 1\nmode classic\nlevel My rooms/hall.grid  # a comment\n\
        100 forward\n1 jump\n50\n20 forward left turn=0.01\n1 FIRE Zoom-In\n";

    #[test]
    fn the_example_reads_as_written() {
        let demo = parse(EXAMPLE.as_bytes()).unwrap();
        assert_eq!(demo.level.as_deref(), Some("My rooms/hall.grid"));
        let inputs: Vec<_> = demo.inputs().collect();
        assert_eq!(inputs.len(), 172);
        assert_eq!(inputs[100], Actions::JUMP.into());
        assert_eq!(inputs[151], Input { yaw_delta: 0.01, ..(Actions::FORWARD | Actions::LEFT).into() });
        assert_eq!(inputs[171].held, Actions::FIRE | Actions::ZOOM_IN);
    }

    #[test]
    fn a_start_state_of_any_length_is_read_back_whole() {
        let demo = Demo { start: (0..=255).collect(), ..Demo::default() };
        assert_eq!(parse(demo.to_string().as_bytes()).unwrap(), demo);
        assert_eq!(
            parse(b"niebla-demo 2\nstart 0g").unwrap_err().to_string(),
            "line 2: `start` takes pairs of hex digits"
        );
    }

    #[test]
    fn each_player_has_a_part_of_the_line() {
        let text = "niebla-demo 2\ngame Deathmatch\nplayers 2\nbots 1\nname \"Ana #1\"\n2 forward | | fire turn=0.5\n1 | away\n";
        let demo = parse(text.as_bytes()).unwrap();
        let [nothing, away] = [Input::default(), Actions::AWAY.into()];
        let first = [Actions::FORWARD.into(), nothing, Input { yaw_delta: 0.5, ..Actions::FIRE.into() }];
        let ticks: Vec<_> = demo.ticks().map(|inputs| inputs.to_vec()).collect();
        assert_eq!(ticks, [first, first, [nothing, away, nothing]]);
        assert_eq!(demo.names, ["Ana #1"]);
        assert_eq!(parse(demo.to_string().as_bytes()), Ok(demo));
        let error = |text: &str| parse(format!("niebla-demo 2\n{text}").as_bytes()).unwrap_err().to_string();
        assert_eq!(error("game coop\nplayers 2\n1 | | fire"), "line 4: the line has more players than the demo's 2");
        assert_eq!(error("players 2"), "line 2: `players` must follow a `game` line");
        assert_eq!(error("game coop\nplayers 5"), "coop takes 1 to 4 players, bots included, and not 5");
        assert_eq!(error("1 fire | jump"), "line 2: `|` is not an action");
    }

    #[test]
    fn faults_are_named_with_their_line() {
        let error = |text: &str| parse(text.as_bytes()).unwrap_err().to_string();
        assert_eq!(error("niebla-demo 3"), "line 1: this is a version 3 demo, from a newer Niebla");
        assert_eq!(error("niebla-demo 1\n\n5 fly"), "line 3: `fly` is not an action");
        assert_eq!(error("niebla-demo 1\n1 camera=1,2"), "line 2: `camera` takes X,Y,Z,YAW,PITCH");
        assert!(error("niebla-demo 1\n1 turn=inf").starts_with("line 2: `turn` must be a number"));
        assert!(error("niebla-demo 1\n99999999\n2").starts_with("line 3: a demo has at most"));
    }

    fn any_input() -> impl Strategy<Value = Input> {
        let camera = prop::array::uniform5(-99.0f32..99.0).prop_map(|[x, y, z, yaw, pitch]| Camera {
            eye: vec3(x, y, z),
            yaw,
            pitch,
        });
        (any::<u64>(), -1.0f32..1.0, -1e-9f32..1e-9, prop::option::of(camera)).prop_map(|(bits, turn, look, camera)| {
            Input {
                held: Actions::from_bits_truncate(bits),
                yaw_delta: turn,
                pitch_delta: look,
                stick_move: [turn, 0.0],
                camera,
                cheat: [None, Some(Cheat::God), Some(Cheat::Give(Gift::GoldKey)), camera.map(Cheat::Teleport)]
                    [bits as usize % 4],
            }
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_is_written_reads_back_to_the_bit(
            inputs in prop::collection::vec(any_input(), 0..20), level in "[a-c#\" /ñ]{1,9}", puppet: bool,
        ) {
            let mut demo = Demo { mod_path: puppet.then(|| level.clone()), level: Some(level), level_hashes: vec![StableHash::EMPTY, StableHash(7)], difficulty: Some(Difficulty::Hard), puppet, ..Demo::default() };
            inputs.iter().for_each(|&input| demo.push(&[input]));
            prop_assert_eq!(parse(demo.to_string().as_bytes()), Ok(demo));
        }

        #[test]
        fn a_damaged_demo_is_refused_or_finite(bytes in damaged(EXAMPLE.into())) {
            if let Ok(demo) = parse(&bytes) {
                prop_assert!(demo.runs.iter().all(|run| run.input.yaw_delta.is_finite() && run.ticks <= MAX_TICKS));
            }
        }
    }
}
