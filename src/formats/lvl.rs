//! A Timeline level: one element a line, with commas between its fields. `docs/timeline-levels.md` describes it.

use super::FormatError;
use super::text::{self, Line, quoted};
use crate::geometry::{DVec2, MAX_COORDINATE};
use cgmath::vec2;

pub const EXTENSIONS: [&str; 2] = ["lvl", "lv1"];
pub const MAX_INSTANTS: u32 = 100_000;
pub const MAX_CIRCUITS: usize = 8;
pub const MAX_STONES: usize = 8;
const MAX_STONE_POSITIONS: usize = 16;
/// The limit on platforms, on switches and on OBJ files. Each platform or switch costs time at every instant.
const MAX_PARTS: usize = 256;
const MAX_LINES: usize = 10_000;
const MAX_LINE_BYTES: usize = 1 << 20;
const VERSION: u32 = 1;
const DEFAULT_FALL_THRESHOLD: f64 = -50.0;
const REQUIRED_KEYWORDS: [&str; 5] =
    ["player_position", "flatter_position", "goal_position", "level_length", "level_obj"];
const OPTIONAL_KEYWORDS: [&str; 5] = ["player_fall_reset_threshold", "version", "title", "title_es", "next_level"];

#[derive(Clone, Debug, PartialEq)]
pub struct Lvl {
    pub player: DVec2,
    pub flatter: DVec2,
    pub goal: DVec2,
    pub length: u32,
    pub fall_threshold: f64,
    /// The OBJ files, each once, with the first line that names it.
    pub files: Vec<(String, usize)>,
    pub solid: FileIndex,
    pub death_surfaces: Vec<FileIndex>,
    pub distortions: Vec<[i64; 2]>,
    pub platforms: Vec<Platform>,
    pub switches: Vec<Switch>,
    pub stones: Vec<Stone>,
    /// The text labels in English, and in Spanish.
    pub texts: [Vec<TextLabel>; 2],
    pub titles: [Option<String>; 2],
    pub next_level: Option<String>,
}

/// An index into [`Lvl::files`].
pub type FileIndex = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Platform {
    pub file: FileIndex,
    pub ends: [DVec2; 2],
    /// The fraction of the distance between its ends that the platform covers in an instant.
    pub speed: f64,
    /// The index of the circuit, or group of switches with one name, that starts and stops the platform.
    pub circuit: Option<usize>,
    pub starts_running: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub position: DVec2,
    pub circuit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stone {
    pub file: FileIndex,
    pub positions: Vec<DVec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextLabel {
    pub position: DVec2,
    pub instant: f64,
    pub text: String,
}

/// One line, read a field at a time.
struct Fields<'a> {
    line: Line<'a>,
    rest: &'a str,
}

/// Spreadsheets put quotes round a field.
fn unquoted(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(field)
}

impl<'a> Fields<'a> {
    fn is_at_end(&self) -> bool {
        self.rest.chars().all(|character| character == ',' || character.is_whitespace())
    }

    fn next(&mut self, what: &str) -> Result<&'a str, FormatError> {
        let field;
        (field, self.rest) = self.rest.split_once(',').unwrap_or((self.rest, ""));
        Some(unquoted(field))
            .filter(|field| !field.is_empty())
            .ok_or_else(|| self.line.error(format!("{what} is missing")))
    }

    fn number(&mut self, what: &str, max_magnitude: f64) -> Result<f64, FormatError> {
        let field = self.next(what)?;
        self.line.parse(field, what, -max_magnitude..=max_magnitude)
    }

    /// Accepts `300.0` too, as some programs write a count that way.
    fn integer(&mut self, what: &str, range: std::ops::RangeInclusive<i64>) -> Result<i64, FormatError> {
        let field = self.next(what)?;
        let digits = field.split_once('.').filter(|(_, tail)| tail.bytes().all(|digit| digit == b'0'));
        self.line.parse(digits.map_or(field, |(head, _)| head), what, range)
    }

    fn point(&mut self) -> Result<DVec2, FormatError> {
        Ok(vec2(self.number("x", MAX_COORDINATE)?, self.number("y", MAX_COORDINATE)?))
    }

    fn rest_of_line(&mut self) -> String {
        std::mem::take(&mut self.rest).trim().into()
    }
}

struct LvlParser {
    lvl: Lvl,
    /// The keywords that may come only once, with their lines.
    seen: Vec<(String, usize)>,
    /// Each circuit's name, with the first line that has it on a switch, and the first that has it on a platform.
    circuits: Vec<(String, [Option<usize>; 2])>,
}

pub fn parse(bytes: &[u8]) -> Result<Lvl, FormatError> {
    let text = text::decode(bytes)?;
    let origin = vec2(0.0, 0.0);
    let lvl = Lvl {
        player: origin,
        flatter: origin,
        goal: origin,
        length: 0,
        fall_threshold: DEFAULT_FALL_THRESHOLD,
        files: Vec::new(),
        solid: 0,
        death_surfaces: Vec::new(),
        distortions: Vec::new(),
        platforms: Vec::new(),
        switches: Vec::new(),
        stones: Vec::new(),
        texts: Default::default(),
        titles: Default::default(),
        next_level: None,
    };
    let mut parser = LvlParser { lvl, seen: Vec::new(), circuits: Vec::new() };
    for (count, line) in text::lines(&text).enumerate() {
        line.check_limits(
            "a level",
            [(count + 1, MAX_LINES, "lines"), (line.raw.len(), MAX_LINE_BYTES, "bytes in a line")],
        )?;
        // A `#` is a comment only at the start, as a text or a file's name may hold one.
        let mut fields = Fields { rest: line.raw, line };
        if !fields.is_at_end() {
            parser.read_line(&mut fields)?;
        }
    }
    parser.finish(text.lines().count())
}

/// Whether a line starts with one of the format's required keywords.
pub fn recognises(line: &str) -> bool {
    let keyword = unquoted(line.split(',').next().unwrap_or(line));
    REQUIRED_KEYWORDS.iter().any(|known| known.eq_ignore_ascii_case(keyword))
}

impl LvlParser {
    fn read_line(&mut self, fields: &mut Fields) -> Result<(), FormatError> {
        let keyword = fields.next("the line's name")?.to_lowercase();
        if let Some((_, first)) = self.seen.iter().find(|(seen, _)| *seen == keyword) {
            return Err(fields.line.error(format!("line {first} has given `{keyword}` already")));
        }
        if REQUIRED_KEYWORDS.iter().chain(&OPTIONAL_KEYWORDS).any(|&once| once == keyword) {
            self.seen.push((keyword.clone(), fields.line.number));
        }
        let language = usize::from(keyword.ends_with("_es"));
        let instants = -1_000_000_000..=1_000_000_000;
        match keyword.as_str() {
            "player_position" => self.lvl.player = fields.point()?,
            "flatter_position" => self.lvl.flatter = fields.point()?,
            "goal_position" => self.lvl.goal = fields.point()?,
            "level_length" => self.lvl.length = fields.integer("the length", 1..=MAX_INSTANTS.into())? as u32,
            "level_obj" => self.lvl.solid = self.file(fields)?,
            "player_fall_reset_threshold" => {
                self.lvl.fall_threshold = fields.number("the threshold", MAX_COORDINATE)?
            }
            "distortion_list" => {
                while !fields.is_at_end() && self.lvl.distortions.len() <= MAX_LINES {
                    let start = fields.integer("the start", instants.clone())?;
                    self.lvl.distortions.push([start, fields.integer("the end", start..=*instants.end())?]);
                }
            }
            "platform" => self.platform(fields, None, true)?,
            "death_surface" => {
                let file = self.file(fields)?;
                self.lvl.death_surfaces.extend((!self.lvl.death_surfaces.contains(&file)).then_some(file));
            }
            "text" | "text_es" => {
                let position = fields.point()?;
                let instant = fields.number("the instant", 1e9)?;
                self.lvl.texts[language].push(TextLabel { position, instant, text: fields.rest_of_line() });
            }
            "version" => {
                let version = fields.integer("the version", 1..=u32::MAX.into())?;
                if version > VERSION.into() {
                    return Err(fields.line.error(format!("this is a version {version} level, from a newer Niebla")));
                }
            }
            "title" | "title_es" => self.lvl.titles[language] = Some(fields.rest_of_line()),
            "next_level" => self.lvl.next_level = Some(fields.next("the next level's name")?.into()),
            "switch" => {
                let circuit = self.circuit(fields, 0)?;
                self.lvl.switches.push(Switch { position: fields.point()?, circuit });
            }
            "switched_platform" => {
                let circuit = self.circuit(fields, 1)?;
                let start = fields.next("`on` or `off`")?;
                let Some(is_on) = ["off", "on"].iter().position(|word| word.eq_ignore_ascii_case(start)) else {
                    return Err(fields.line.error(format!("a platform starts `on` or `off`, not {}", quoted(start))));
                };
                self.platform(fields, Some(circuit), is_on == 1)?;
            }
            "stone" => {
                let mut stone = Stone { file: self.file(fields)?, positions: vec![fields.point()?, fields.point()?] };
                while !fields.is_at_end() && stone.positions.len() < MAX_STONE_POSITIONS {
                    stone.positions.push(fields.point()?);
                }
                self.lvl.stones.push(stone);
            }
            _ => return Err(fields.line.error(format!("{} is no line of a level", quoted(&keyword)))),
        }
        let counts = [
            (self.lvl.platforms.len(), MAX_PARTS, "platforms"),
            (self.lvl.switches.len(), MAX_PARTS, "switches"),
            (self.lvl.files.len(), MAX_PARTS, "OBJ files"),
            (self.lvl.stones.len(), MAX_STONES, "stones"),
            (self.lvl.distortions.len(), MAX_LINES, "distortions"),
            (self.circuits.len(), MAX_CIRCUITS, "names of switches"),
        ];
        fields.line.check_limits("a level", counts)?;
        if !fields.is_at_end() {
            return Err(fields.line.error(format!("{} is more than this line takes", quoted(fields.rest.trim()))));
        }
        Ok(())
    }

    fn file(&mut self, fields: &mut Fields) -> Result<FileIndex, FormatError> {
        let name = fields.next("the OBJ file's name")?;
        let files = &mut self.lvl.files;
        Ok(files.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            files.push((name.into(), fields.line.number));
            files.len() - 1
        }))
    }

    fn circuit(&mut self, fields: &mut Fields, side: usize) -> Result<usize, FormatError> {
        let name = fields.next("the switch's name")?.to_lowercase();
        let index = self.circuits.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            self.circuits.push((name, [None; 2]));
            self.circuits.len() - 1
        });
        self.circuits[index].1[side].get_or_insert(fields.line.number);
        Ok(index)
    }

    fn platform(
        &mut self,
        fields: &mut Fields,
        circuit: Option<usize>,
        starts_running: bool,
    ) -> Result<(), FormatError> {
        let file = self.file(fields)?;
        let ends = [fields.point()?, fields.point()?];
        let speed = fields.next("the speed")?;
        let speed = fields.line.parse(speed, "the speed", 0.0..=1.0)?;
        self.lvl.platforms.push(Platform { file, ends, speed, circuit, starts_running });
        Ok(())
    }

    fn finish(self, last_line: usize) -> Result<Lvl, FormatError> {
        if let Some(missing) =
            REQUIRED_KEYWORDS.iter().find(|&required| self.seen.iter().all(|(seen, _)| seen != required))
        {
            return Err(FormatError::at_line(last_line.max(1), format!("the level ends without a `{missing}` line")));
        }
        for (name, lines) in &self.circuits {
            let (line, lacking) = match *lines {
                [Some(line), None] => (line, "switched_platform"),
                [None, Some(line)] => (line, "switch"),
                _ => continue,
            };
            return Err(FormatError::at_line(line, format!("no `{lacking}` line has the name {}", quoted(name))));
        }
        Ok(self.lvl)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const ORIGINAL: &str = "player_position,1,2\nflatter_position,3,4\ngoal_position,5.5,-6\nlevel_length,300\n\
        level_obj,año 1.obj\ndistortion_list,40,90\nplatform,año 1.obj,0,1,2,3,0.02\ndeath_surface,año 1.obj\n\
        text,1,2,30,¡Salta, niño! #1, ya\n";

    fn error(more: &str) -> String {
        parse(format!("{ORIGINAL}{more}").as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn the_original_format_reads_as_written() {
        let lvl = parse(ORIGINAL.as_bytes()).unwrap();
        assert_eq!([lvl.player, lvl.flatter, lvl.goal], [vec2(1.0, 2.0), vec2(3.0, 4.0), vec2(5.5, -6.0)]);
        assert_eq!((lvl.length, lvl.fall_threshold, &lvl.distortions[..]), (300, -50.0, &[[40, 90]][..]));
        assert_eq!((lvl.platforms[0].ends, lvl.platforms[0].speed), ([vec2(0.0, 1.0), vec2(2.0, 3.0)], 0.02));
        assert_eq!(
            lvl.texts[0],
            [TextLabel { position: vec2(1.0, 2.0), instant: 30.0, text: "¡Salta, niño! #1, ya".into() }]
        );
    }

    #[test]
    fn faults_are_named_with_their_line() {
        assert_eq!(error("text,1,two,3,Hi"), "line 10: y must be a number from -32768 to 32768, not `two`");
        assert_eq!(error("\nplatform,a.obj,0,0,1"), "line 11: y is missing");
        assert_eq!(error("level_length,9"), "line 10: line 4 has given `level_length` already");
        assert_eq!(error("death_surface,a.obj,b.obj"), "line 10: `b.obj` is more than this line takes");
        assert_eq!(error("switch,door,0,0"), "line 10: no `switched_platform` line has the name `door`");
        assert_eq!(error("version,2"), "line 10: this is a version 2 level, from a newer Niebla");
        let without = |line| parse(ORIGINAL.replace(line, "#").as_bytes()).unwrap_err().to_string();
        assert_eq!(without("goal_position"), "line 9: the level ends without a `goal_position` line");
        let too_long = parse(ORIGINAL.replace("300", "100001").as_bytes()).unwrap_err().to_string();
        assert_eq!(too_long, "line 4: the length must be a number from 1 to 100000, not `100001`");
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn order_spaces_case_crlf_and_latin_1_change_nothing(lines in Just(ORIGINAL.lines().collect::<Vec<_>>()).prop_shuffle()) {
            let retyped = |line: &&str| {
                let (keyword, rest) = line.split_once(',').unwrap();
                format!(" {} ,\t{} \r\n", keyword.to_uppercase(), rest.replacen(',', " , ", 3))
            };
            let latin_1: Vec<u8> = lines.iter().map(retyped).collect::<String>().chars().map(|letter| letter as u8).collect();
            let found = parse(&latin_1).unwrap();
            let wanted = parse(ORIGINAL.as_bytes()).unwrap();
            prop_assert_eq!(&found.files[0].0, "año 1.obj");
            prop_assert_eq!(Lvl { files: wanted.files.clone(), ..found }, wanted);
        }

        #[test]
        fn a_damaged_level_is_refused_or_within_bounds(bytes in damaged(ORIGINAL.into())) {
            if let Ok(lvl) = parse(&bytes) {
                prop_assert!(lvl.length <= MAX_INSTANTS && lvl.goal.x.is_finite() && lvl.solid < lvl.files.len());
            }
        }
    }
}
