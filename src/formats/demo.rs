//! A demo: a header, then lines that each give a number of ticks and what is held during them.
//! `docs/file-formats.md` describes the text.

use super::FormatError;
use super::text::{self, Line, quoted};
use crate::geometry::Camera;
use crate::input::{Actions, Cheat, Difficulty, Gift, Input, Mode};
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
    pub runs: Vec<InputRun>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputRun {
    pub ticks: u32,
    pub input: Input,
}

impl Demo {
    pub fn push(&mut self, input: Input) {
        match self.runs.last_mut() {
            Some(run) if run.input == input => run.ticks += 1,
            _ => self.runs.push(InputRun { ticks: 1, input }),
        }
    }

    pub fn drop_last_ticks(&mut self, mut ticks: u64) {
        while let Some(run) = self.runs.last_mut().filter(|_| ticks > 0) {
            let taken = ticks.min(run.ticks.into());
            run.ticks -= taken as u32;
            ticks -= taken;
            self.runs.pop_if(|run| run.ticks == 0);
        }
    }

    /// The runs that make up the last `ticks` ticks.
    pub fn last_runs(&self, ticks: u64) -> Vec<InputRun> {
        let backwards = self.runs.iter().rev().scan(ticks, |left, run| {
            let taken = (*left).min(run.ticks.into());
            *left -= taken;
            (taken > 0).then_some(InputRun { ticks: taken as u32, ..*run })
        });
        let mut runs: Vec<_> = backwards.collect();
        runs.reverse();
        runs
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.input, run.ticks as usize))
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
    let mut total = 0;
    for mut line in lines {
        let ticks = line.number("the count of ticks", 0..=MAX_TICKS)?;
        total += ticks;
        if total > MAX_TICKS {
            return Err(line.error(format!("a demo has at most {MAX_TICKS} ticks")));
        }
        check_limits(&line, &demo)?;
        let run = InputRun { ticks, input: read_input(line, rules)? };
        demo.runs.extend((ticks > 0).then_some(run));
    }
    Ok(demo)
}

fn check_limits(line: &Line, demo: &Demo) -> Result<(), FormatError> {
    line.check_limits(
        "a demo",
        [(demo.runs.len() + 1, MAX_RUNS, "lines of input"), (line.raw.len(), MAX_LINE_BYTES, "bytes in a line")],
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
        "difficulty" => {
            let word = line.keyword();
            let unknown = || line.error(format!("a difficulty is `easy`, `normal` or `hard`, not {}", quoted(&word)));
            demo.difficulty = Some(Difficulty::from_name(&word).ok_or_else(unknown)?);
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

fn read_input(mut line: Line, rules: RulesVersion) -> Result<Input, FormatError> {
    let mut input = Input::default();
    while let Some(word) = line.word() {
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
    Ok(input)
}

impl fmt::Display for Demo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {}", self.rules)?;
        if let Some(mode) = self.mode {
            writeln!(f, "mode {}", format!("{mode:?}").to_lowercase())?;
        }
        for (word, name) in [("mod", &self.mod_path), ("level", &self.level)] {
            match name {
                Some(name) if name.contains(['#', '"']) || name.trim() != name => writeln!(f, "{word} \"{name}\"")?,
                Some(name) => writeln!(f, "{word} {name}")?,
                None => {}
            }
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
        self.runs.iter().try_for_each(|run| writeln!(f, "{run}"))
    }
}

impl fmt::Display for InputRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.ticks)?;
        for (name, _) in self.input.held.iter_names() {
            write!(f, " {}", name.to_ascii_lowercase().replace('_', "-"))?;
        }
        for (word, radians) in [("turn", self.input.yaw_delta), ("look", self.input.pitch_delta)] {
            if radians != 0.0 {
                write!(f, " {word}={radians}")?;
            }
        }
        if self.input.stick_move != [0.0; 2] {
            write!(f, " move={},{}", self.input.stick_move[0], self.input.stick_move[1])?;
        }
        let mut write_camera =
            |word, Camera { eye, yaw, pitch }| write!(f, " {word}={},{},{},{yaw},{pitch}", eye.x, eye.y, eye.z);
        if let Some(camera) = self.input.camera {
            write_camera("camera", camera)?;
        }
        match self.input.cheat {
            Some(Cheat::Teleport(camera)) => write_camera("teleport", camera),
            Some(Cheat::Give(gift)) => write!(f, " give={}", gift.name()),
            cheat => {
                let mut named = PLAIN_CHEATS.iter().filter(|&&(_, plain)| Some(plain) == cheat);
                named.try_for_each(|(name, _)| write!(f, " cheat={name}"))
            }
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
            inputs.iter().for_each(|&input| demo.push(input));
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
