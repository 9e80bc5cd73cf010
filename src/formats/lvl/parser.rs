//! Reads a `.lvl` file.

use super::{
    Checkpoint, FileIndex, Lesson, Lvl, MAX_CIRCUITS, MAX_INSTANTS, MAX_STONES, Platform, Stone, Switch, TextLabel,
    TimePickup, Translations,
};
use crate::formats::FormatError;
use crate::formats::text::{self, Line, quoted};
use crate::geometry::{DVec2, MAX_COORDINATE};
use crate::named::Named;
use cgmath::vec2;

/// The state has a byte of flags for the time pickups, and one for the checkpoints.
const MAX_FLAGS: usize = 8;
const MAX_HOLD_INSTANTS: i64 = 1000;
const MAX_STONE_POSITIONS: usize = 16;
/// The limit on platforms, on switches and on OBJ files. Each platform or switch costs time at every instant.
const MAX_PARTS: usize = 256;
const MAX_LINES: usize = 10_000;
const MAX_LINE_BYTES: usize = 1 << 20;
const VERSION: u32 = 2;
const DEFAULT_FALL_THRESHOLD: f64 = -50.0;
const REQUIRED_KEYWORDS: [&str; 5] =
    ["player_position", "flatter_position", "goal_position", "level_length", "level_obj"];
const OPTIONAL_KEYWORDS: [&str; 8] =
    ["player_fall_reset_threshold", "version", "title", "nudge", "next_level", "backdrop", "music", "par"];
/// These may end in a language's code, as `title_es` does.
const TEXT_KEYWORDS: [&str; 4] = ["text", "title", "nudge", "lesson"];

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

    fn choice<T: Named>(&mut self, what: &str) -> Result<T, FormatError> {
        let field = self.next(what)?;
        T::from_name(field).ok_or_else(|| {
            let names: Vec<_> = T::ALL.iter().map(|choice| format!("`{}`", choice.name())).collect();
            self.line.error(format!("{what} is one of {}, not {}", names.join(", "), quoted(field)))
        })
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
        time_pickups: Vec::new(),
        checkpoints: Vec::new(),
        texts: Translations::NONE,
        titles: Translations::NONE,
        nudges: Translations::NONE,
        lessons: Translations::NONE,
        next_level: None,
        backdrop: None,
        music: None,
        par: None,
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

/// Splits a keyword such as `title_es` into its name and its language's code, which may be empty.
fn split_language(keyword: &str) -> (&str, &str) {
    let is_code = |code: &str| code.split('-').next().is_some_and(|language| (2..=3).contains(&language.len()));
    let parts = keyword.split_once('_').filter(|(name, code)| TEXT_KEYWORDS.contains(name) && is_code(code));
    parts.unwrap_or((keyword, ""))
}

impl LvlParser {
    fn read_line(&mut self, fields: &mut Fields) -> Result<(), FormatError> {
        let keyword = fields.next("the line's name")?.to_lowercase();
        if let Some((_, first)) = self.seen.iter().find(|(seen, _)| *seen == keyword) {
            return Err(fields.line.error(format!("line {first} has given `{keyword}` already")));
        }
        let (name, language) = split_language(&keyword);
        if REQUIRED_KEYWORDS.iter().chain(&OPTIONAL_KEYWORDS).any(|&once| once == name) {
            self.seen.push((keyword.clone(), fields.line.number));
        }
        let instants = -1_000_000_000..=1_000_000_000;
        match name {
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
            "text" => {
                let position = fields.point()?;
                let instant = fields.number("the instant", 1e9)?;
                self.lvl.texts.0.push((language.into(), TextLabel { position, instant, text: fields.rest_of_line() }));
            }
            "lesson" => {
                let until = fields.choice("a lesson's end")?;
                self.lvl.lessons.0.push((language.into(), Lesson { until, text: fields.rest_of_line() }));
            }
            "time_pickup" => {
                let position = fields.point()?;
                let instants = fields.integer("the number of instants", 1..=MAX_INSTANTS.into())? as u32;
                self.lvl.time_pickups.push(TimePickup { position, instants });
            }
            "checkpoint" => {
                let position = fields.point()?;
                let instants = fields.integer("the number of instants", 0..=MAX_HOLD_INSTANTS)? as u16;
                self.lvl.checkpoints.push(Checkpoint { position, instants });
            }
            "version" => {
                let version = fields.integer("the version", 1..=u32::MAX.into())?;
                if version > VERSION.into() {
                    return Err(fields.line.error(format!("this is a version {version} level, from a newer Niebla")));
                }
            }
            "title" => self.lvl.titles.0.push((language.into(), fields.rest_of_line())),
            "nudge" => self.lvl.nudges.0.push((language.into(), fields.rest_of_line())),
            "backdrop" => self.lvl.backdrop = Some(fields.choice("the backdrop")?),
            "music" => self.lvl.music = Some(fields.next("the song's name")?.into()),
            "par" => self.lvl.par = Some(fields.integer("the par", 0..=MAX_INSTANTS.into())? as usize),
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
            (self.lvl.time_pickups.len(), MAX_FLAGS, "time pickups"),
            (self.lvl.checkpoints.len(), MAX_FLAGS, "checkpoints"),
            (self.lvl.distortions.len(), MAX_LINES, "distortions"),
            (self.circuits.len(), MAX_CIRCUITS, "names of switches"),
        ];
        fields.line.check_limits("a level", counts)?;
        let length = self.lvl.max_length() as usize;
        fields.line.check_limits("a level", [(length, MAX_INSTANTS as usize, "instants with its time pickups")])?;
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
            lvl.texts.get("fr").collect::<Vec<_>>(),
            [&TextLabel { position: vec2(1.0, 2.0), instant: 30.0, text: "¡Salta, niño! #1, ya".into() }]
        );
    }

    #[test]
    fn faults_are_named_with_their_line() {
        assert_eq!(error("text,1,two,3,Hi"), "line 10: y must be a number from -32768 to 32768, not `two`");
        assert_eq!(error("\nplatform,a.obj,0,0,1"), "line 11: y is missing");
        assert_eq!(error("level_length,9"), "line 10: line 4 has given `level_length` already");
        assert_eq!(error("death_surface,a.obj,b.obj"), "line 10: `b.obj` is more than this line takes");
        assert_eq!(error("switch,door,0,0"), "line 10: no `switched_platform` line has the name `door`");
        assert_eq!(error("version,3"), "line 10: this is a version 3 level, from a newer Niebla");
        assert_eq!(error("text_position,1"), "line 10: `text_position` is no line of a level");
        assert_eq!(error("title_de,A\ntitle_DE,B"), "line 11: line 10 has given `title_de` already");
        assert!(error("time_pickup,0,0,99701").contains("at most 100000 instants with its time pickups"));
        assert!(error(&"checkpoint,0,0,5\n".repeat(9)).starts_with("line 18: a level has at most 8 checkpoints"));
        assert!(error("backdrop,moon").ends_with("`desert`, `night`, not `moon`"));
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
