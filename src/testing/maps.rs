//! Builds small Quake maps as text, and compiles them, for tests.

use crate::content::{LevelData, LevelName, Vfs};
use crate::formats::{map, wad};
use crate::ruleset::RulesVersion;
use crate::world::{CompileInput, Level, PvsQuality};

pub fn face(points: [[f64; 3]; 3], texture: &str) -> String {
    points.map(|[x, y, z]| format!("( {x} {y} {z} ) ")).concat() + texture + " 0 0 0 1 1\n"
}

/// A box brush in Quake's axes and units, with each point put through `transform`.
pub fn transformed_block(
    low: [f64; 3],
    high: [f64; 3],
    texture: &str,
    transform: impl Fn([f64; 3]) -> [f64; 3],
) -> String {
    let side = |(axis, at, turn): (usize, [f64; 3], [usize; 2])| {
        let step =
            |along: usize| std::array::from_fn(|own| at[own] + if own == (axis + along) % 3 { 16.0 } else { 0.0 });
        face([step(turn[0]), at, step(turn[1])].map(&transform), texture)
    };
    format!(
        "{{\n{}}}\n",
        (0..3).flat_map(|axis| [(axis, high, [1, 2]), (axis, low, [2, 1])]).map(side).collect::<String>()
    )
}

pub fn block(low: [f64; 3], high: [f64; 3], texture: &str) -> String {
    transformed_block(low, high, texture, |point| point)
}

/// The brushes of a room 400 × 400 × 200 inside, with its floor's centre at the origin. They overlap at the edges.
pub fn walls(ceiling: &str) -> [String; 6] {
    let low = [-216.0, -216.0, -16.0];
    let high = [216.0, 216.0, 216.0];
    std::array::from_fn(|side| {
        let mut from = low;
        let mut to = high;
        let axis = side / 2;
        if side % 2 == 0 {
            to[axis] = low[axis] + 16.0
        } else {
            from[axis] = high[axis] - 16.0
        }
        block(from, to, if side == 5 { ceiling } else { "wall" })
    })
}

pub fn entity(class: &str, rest: &str) -> String {
    format!("{{\n\"classname\" \"{class}\"\n{rest}\n}}\n")
}

pub fn room(world: &str, entities: &str) -> String {
    entity("worldspawn", &(walls("wall").concat() + world))
        + &entity("info_player_start", "\"origin\" \"-150 -160 24\"\n\"angle\" \"90\"")
        + entities
}

pub fn compile_with_warnings(text: &str) -> (Level, Vec<String>) {
    compile_under(RulesVersion::CURRENT, text)
}

pub fn compile_under(rules: RulesVersion, text: &str) -> (Level, Vec<String>) {
    let map = map::parse(text.as_bytes()).unwrap();
    let mut warnings = Vec::new();
    let grey = || wad::WadTexture {
        image: image::RgbaImage::from_pixel(64, 64, image::Rgba([100; 4])),
        fullbright_fraction: 0.0,
    };
    let input =
        CompileInput::from_map(&map, map.textures.iter().map(|_| grey()).collect(), rules, &mut warnings).unwrap();
    (Level::compile(input, PvsQuality::Full, &Default::default()), warnings.iter().map(ToString::to_string).collect())
}

pub fn compile(text: &str) -> Level {
    compile_with_warnings(text).0
}

/// Compiles a built-in level, or one from a file.
pub fn load(name: LevelName, quality: PvsQuality) -> Level {
    let LevelData::Uncompiled(input, _) = Vfs::new(&[]).unwrap().load_level(name).unwrap().data else { unreachable!() };
    Level::compile(*input, quality, &Default::default())
}
