//! The parser for `.grid` files.

use super::{BlockShape, CHARACTER_COUNT, Cell, EnemyStart, Grid, PointLight, StartPoint, TEXTURE_COUNT};
use crate::formats::FormatError;
use crate::formats::text::{self, Line, quoted};
use crate::geometry::MAX_COORDINATE;
use cgmath::vec3;
use std::iter::Peekable;

const VERSION: u32 = 1;
const MAX_CELLS_PER_SIDE: usize = 512;
const MAX_ENEMIES: usize = 10_000;
const MAX_ITEMS: usize = 10_000;
const ITEM_CLASSES: [&str; 6] =
    ["item_health", "item_bullets", "item_shells", "item_rounds", "weapon_shotgun", "weapon_rifle"];
const MAX_LIGHTS: usize = 256;
/// The eye is at 3 (P2), and must be under the ceiling.
const MIN_CEILING_HEIGHT: f64 = 3.1;

/// The rows under a heading, each with its line number.
struct CellTable {
    line: usize,
    rows: Vec<(usize, Vec<u8>)>,
}

/// A texture for the whole level, or one for each cell.
#[derive(Default)]
struct TextureLayer {
    uniform: Option<u8>,
    table: Option<CellTable>,
}

#[derive(Default)]
struct GridBuilder {
    cell_side: Option<f64>,
    height: Option<f64>,
    map: Option<CellTable>,
    walls: TextureLayer,
    uppers: TextureLayer,
    floors: TextureLayer,
    ceilings: TextureLayer,
    has_fog: Option<bool>,
    ambient: Option<[u8; 3]>,
    lights: Vec<PointLight>,
    player: Option<(usize, StartPoint)>,
    enemies: Vec<(usize, EnemyStart)>,
    items: Vec<(usize, (&'static str, StartPoint))>,
}

pub fn parse(bytes: &[u8]) -> Result<Grid, FormatError> {
    let text = text::decode(bytes)?;
    let mut lines = text::lines(&text).peekable();
    let mut builder = GridBuilder::default();
    while let Some(mut line) = lines.next() {
        builder.read_line(&mut line, &mut lines)?;
        line.finish()?;
    }
    builder.into_grid()
}

impl GridBuilder {
    fn read_line<'a>(
        &mut self,
        line: &mut Line<'a>,
        following: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    ) -> Result<(), FormatError> {
        let keyword = line.keyword();
        let mut table = |read_row| CellTable::read(line.number, following, read_row);
        let repeated = match keyword.as_str() {
            "map" => self.map.replace(table(read_map_row)?).is_some(),
            "textures" => self.walls.table.replace(table(read_texture_row)?).is_some(),
            "uppers" => self.uppers.table.replace(table(read_texture_row)?).is_some(),
            "floors" => self.floors.table.replace(table(read_texture_row)?).is_some(),
            "ceilings" => self.ceilings.table.replace(table(read_texture_row)?).is_some(),
            "wall" => self.walls.uniform.replace(read_texture(line)?).is_some(),
            "upper" => self.uppers.uniform.replace(read_texture(line)?).is_some(),
            "floor" => self.floors.uniform.replace(read_texture(line)?).is_some(),
            "ceiling" => self.ceilings.uniform.replace(read_texture(line)?).is_some(),
            "cell" => self.cell_side.replace(line.number("the cell's side", 0.25..=1000.0)?).is_some(),
            "height" => self.height.replace(line.number("the height", MIN_CEILING_HEIGHT..=1000.0)?).is_some(),
            "fog" => match line.keyword().as_str() {
                word @ ("on" | "off") => self.has_fog.replace(word == "on").is_some(),
                word => return Err(line.error(format!("fog is `on` or `off`, not {}", quoted(word)))),
            },
            "ambient" => self.ambient.replace(read_colour(line, None)?).is_some(),
            "player" => self.player.replace((line.number, start(line)?)).is_some(),
            "enemy" => {
                let character = line.number("the character", 1..=CHARACTER_COUNT)? - 1;
                let enemy = (line.number, EnemyStart { character, start: start(line)? });
                return push_within_limit(&mut self.enemies, enemy, MAX_ENEMIES, "enemies", line);
            }
            "item" => {
                let word = line.keyword();
                let names = ITEM_CLASSES.map(|class| class.split_once('_').map_or(class, |(_, name)| name));
                let unknown = || line.error(format!("an item is one of {}, not {}", names.join(", "), quoted(&word)));
                let class = ITEM_CLASSES[names.iter().position(|&name| name == word).ok_or_else(unknown)?];
                return push_within_limit(
                    &mut self.items,
                    (line.number, (class, start(line)?)),
                    MAX_ITEMS,
                    "items",
                    line,
                );
            }
            "light" => return push_within_limit(&mut self.lights, light(line)?, MAX_LIGHTS, "lights", line),
            "version" => {
                let version = line.number("the version", 1..=u32::MAX)?;
                if version > VERSION {
                    return Err(line.error(format!("this is a version {version} grid, from a newer Niebla")));
                }
                false
            }
            _ if line.starts_with_digit() => return Err(line.error("this row has no `map` or `textures` above it")),
            _ => return Err(line.error(format!("{} is not a word of the grid format", quoted(&keyword)))),
        };
        if repeated {
            return Err(line.error(format!("`{keyword}` comes twice")));
        }
        Ok(())
    }

    fn into_grid(self) -> Result<Grid, FormatError> {
        let map = self.map.ok_or_else(|| FormatError::whole_file("there is no `map` line"))?;
        let columns = map.rows[0].1.len();
        let rows = map.rows.len();
        let layers = [&self.walls, &self.uppers, &self.floors, &self.ceilings];
        for table in [&map].into_iter().chain(layers.iter().filter_map(|layer| layer.table.as_ref())) {
            table.check_size(columns, rows)?;
        }
        let cell = |index: usize| {
            use BlockShape::*;
            let column = index % columns;
            let row = index / columns;
            let [wall, upper, floor, ceiling] = layers.map(|layer| layer.at(column, row));
            let wall = wall.unwrap_or(0);
            let blocks = [Free, Solid, NorthEast, NorthWest, SouthEast, SouthWest];
            Cell {
                block: blocks[usize::from(map.rows[row].1[column])],
                wall,
                upper: upper.unwrap_or(wall),
                floor: floor.unwrap_or(1),
                ceiling: ceiling.unwrap_or(2),
            }
        };
        let mut grid = Grid {
            cell_side: self.cell_side.unwrap_or(4.0),
            height: self.height.unwrap_or(8.0),
            columns,
            rows,
            cells: (0..columns * rows).map(cell).collect(),
            has_fog: self.has_fog.unwrap_or(true),
            ambient: self.ambient.unwrap_or(super::CLASSIC_AMBIENT),
            lights: self.lights,
            player: StartPoint { x: 0.0, y: 0.0, z: 0.0, yaw: 0.0 },
            enemies: self.enemies.iter().map(|&(_, enemy)| enemy).collect(),
            items: self.items.iter().map(|&(_, item)| item).collect(),
        };
        if columns.max(rows) as f64 * grid.cell_side > 2.0 * MAX_COORDINATE {
            let cause = format!("the map is over {} units across; use a smaller cell", 2.0 * MAX_COORDINATE);
            return Err(FormatError::at_line(map.line, cause));
        }
        grid.player = match self.player {
            Some((line, start)) => check_start(&grid, "the player", line, start)?,
            None => central_start(&grid).ok_or_else(|| FormatError::at_line(map.line, "the map is all solid"))?,
        };
        for (line, enemy) in self.enemies {
            check_start(&grid, "the enemy", line, enemy.start)?;
        }
        for (line, (_, start)) in self.items {
            check_start(&grid, "the item", line, start)?;
        }
        Ok(grid)
    }
}

type RowReader = fn(&mut Line) -> Result<Vec<u8>, FormatError>;

impl CellTable {
    fn read<'a>(
        heading: usize,
        lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
        read_row: RowReader,
    ) -> Result<Self, FormatError> {
        let mut rows = Vec::new();
        while let Some(mut line) = lines.next_if(Line::starts_with_digit) {
            let row = read_row(&mut line)?;
            if rows.len() == MAX_CELLS_PER_SIDE || row.len() > MAX_CELLS_PER_SIDE {
                return Err(line.error(format!("a grid has at most {MAX_CELLS_PER_SIDE} cells a side")));
            }
            rows.push((line.number, row));
        }
        if rows.is_empty() {
            return Err(FormatError::at_line(heading, "no rows of digits follow this line"));
        }
        Ok(Self { line: heading, rows })
    }

    fn check_size(&self, columns: usize, rows: usize) -> Result<(), FormatError> {
        if let Some((line, row)) = self.rows.iter().find(|(_, row)| row.len() != columns) {
            let cause =
                format!("the grid is ragged: this row has {} cells, but the map's first row has {columns}", row.len());
            return Err(FormatError::at_line(*line, cause));
        }
        if self.rows.len() != rows {
            let cause = format!("{} rows follow this line, but the map has {rows}", self.rows.len());
            return Err(FormatError::at_line(self.line, cause));
        }
        Ok(())
    }
}

impl TextureLayer {
    fn at(&self, column: usize, row: usize) -> Option<u8> {
        self.table.as_ref().map(|table| table.rows[row].1[column]).or(self.uniform)
    }
}

fn read_map_row(line: &mut Line) -> Result<Vec<u8>, FormatError> {
    let cell = |digit: char| match digit {
        '0'..='5' => Ok(digit as u8 - b'0'),
        _ => Err(line.error(format!("a cell is a digit from 0 to 5, not {}", quoted(&digit.to_string())))),
    };
    line.text.chars().filter(|digit| !digit.is_whitespace()).take(MAX_CELLS_PER_SIDE + 1).map(cell).collect()
}

fn read_texture_row(line: &mut Line) -> Result<Vec<u8>, FormatError> {
    std::iter::from_fn(|| line.optional_number("a texture", 0..=TEXTURE_COUNT - 1).transpose())
        .take(MAX_CELLS_PER_SIDE + 1)
        .collect()
}

fn read_texture(line: &mut Line) -> Result<u8, FormatError> {
    line.number("the texture", 0..=TEXTURE_COUNT - 1)
}

fn read_coordinate(line: &mut Line, axis: &str) -> Result<f64, FormatError> {
    line.number(axis, -MAX_COORDINATE..=MAX_COORDINATE)
}

fn start(line: &mut Line) -> Result<StartPoint, FormatError> {
    Ok(StartPoint {
        x: read_coordinate(line, "x")? as f32,
        y: 0.0,
        z: read_coordinate(line, "z")? as f32,
        yaw: line.optional_number("the yaw", -1000.0..=1000.0)?.unwrap_or(0.0),
    })
}

fn read_colour(line: &mut Line, default: Option<[u8; 3]>) -> Result<[u8; 3], FormatError> {
    let from_hex = |word: &str| {
        let word = word.to_ascii_lowercase();
        let digits = word.trim_start_matches("0x");
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        (digits.len() == 6).then_some([red, green, blue])
    };
    line.word().map_or(default, from_hex).ok_or_else(|| line.error("a colour is six hex digits, such as F0C080"))
}

fn light(line: &mut Line) -> Result<PointLight, FormatError> {
    // The defaults are the original's light (D5).
    let mut light = PointLight {
        position: vec3(read_coordinate(line, "x")?, read_coordinate(line, "y")?, read_coordinate(line, "z")?),
        range: line.optional_number("the range", 0.0..=1e6)?.unwrap_or(10_000.0),
        colour: read_colour(line, Some([0xFF; 3]))?,
        attenuation: [1.0, 0.0, 0.0],
    };
    for term in &mut light.attenuation {
        *term = line.optional_number("an attenuation term", 0.0..=1e6)?.unwrap_or(*term);
    }
    if light.attenuation == [0.0; 3] {
        return Err(line.error("at least one attenuation term must be above 0"));
    }
    Ok(light)
}

fn push_within_limit<T>(list: &mut Vec<T>, item: T, max: usize, what: &str, line: &Line) -> Result<(), FormatError> {
    if list.len() == max {
        return Err(line.error(format!("a grid has at most {max} {what}")));
    }
    list.push(item);
    Ok(())
}

fn check_start(grid: &Grid, who: &str, line: usize, start: StartPoint) -> Result<StartPoint, FormatError> {
    let StartPoint { x, z, .. } = start;
    if grid.is_open(x.into(), z.into()) {
        Ok(start)
    } else {
        Err(FormatError::at_line(line, format!("{who} at ({x}, {z}) is inside a solid wall")))
    }
}

/// The open position nearest the origin, in a whole free cell if there is one.
fn central_start(grid: &Grid) -> Option<StartPoint> {
    let candidates =
        grid.cells.iter().enumerate().filter(|(_, cell)| cell.block != BlockShape::Solid).map(|(index, cell)| {
            let [east, north] = cell.block.facing().unwrap_or_default().map(|sign| f64::from(sign) / 5.0);
            let column = (index % grid.columns) as f64;
            let row = (index / grid.columns) as f64;
            let [x, z] = grid.to_world(column + 0.5 + east, row + 0.5 - north);
            (
                (cell.block != BlockShape::Free, (x * x + z * z) as u64),
                StartPoint { x: x as f32, y: 0.0, z: z as f32, yaw: 0.0 },
            )
        });
    candidates.min_by_key(|&(rank, _)| rank).map(|(_, start)| start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const EXAMPLE: &str = "# a comment\ncell 4\nheight 8\nmap\n11111\n12031\n10001\n11111\n\
        textures\n0 0 3 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 0 0 0 0\nplayer 0 -2 0\nenemy 1 4 -2 3.14\n";

    fn error(text: &str) -> String {
        parse(text.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn w1_the_first_row_is_north_and_a_2_is_solid_in_the_south_west() {
        let grid = parse(EXAMPLE.as_bytes()).unwrap();
        assert_eq!(grid.cell(2, 0).unwrap().wall, 3);
        // The 2 is centred on (−4, 2), and the 3 on (4, 2).
        assert!(grid.is_open(-3.0, 3.0) && !grid.is_open(-5.0, 1.0));
        assert!(grid.is_open(3.0, 3.0) && !grid.is_open(5.0, 1.0));
        assert!(!grid.is_open(0.0, 100.0));
    }

    #[test]
    fn case_tabs_and_windows_line_endings_change_nothing() {
        let windows = format!("\u{FEFF}{}", EXAMPLE.to_uppercase().replace(' ', "\t").replace('\n', " \r\n"));
        assert_eq!(parse(windows.as_bytes()), parse(EXAMPLE.as_bytes()));
    }

    #[test]
    fn faults_are_named_with_their_line() {
        assert!(error("map\n000\n00\n").starts_with("line 3: the grid is ragged"));
        assert_eq!(error("map\n01\nplayer 2 0"), "line 3: the player at (2, 0) is inside a solid wall");
        assert_eq!(error("map\n01\nenemy 1 0 0"), "line 3: the enemy at (0, 0) is inside a solid wall");
        assert_eq!(error("map\n07"), "line 2: a cell is a digit from 0 to 5, not `7`");
        assert_eq!(error("map\n0\ntextures\n25"), "line 4: a texture must be a number from 0 to 24, not `25`");
        assert_eq!(error("map\n0\n0\ntextures\n1"), "line 4: 1 rows follow this line, but the map has 2");
        assert_eq!(error("map\n0\nplayer 0 0\nplayer 1 1"), "line 4: `player` comes twice");
        assert_eq!(error("map\n11"), "line 1: the map is all solid");
        assert_eq!(error(&format!("map\n{}", "0".repeat(513))), "line 2: a grid has at most 512 cells a side");
        assert_eq!(error(""), "there is no `map` line");
    }

    #[test]
    fn without_a_player_line_the_start_is_the_most_central_free_cell() {
        assert_eq!(parse(b"map\n01101").unwrap().player, StartPoint { x: 4.0, y: 0.0, z: 0.0, yaw: 0.0 });
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_damaged_grid_is_refused_or_whole(bytes in damaged(EXAMPLE.into())) {
            if let Ok(grid) = parse(&bytes) {
                prop_assert_eq!(grid.cells.len(), grid.columns * grid.rows);
                prop_assert!(grid.is_open(grid.player.x.into(), grid.player.z.into()));
            }
        }
    }
}
