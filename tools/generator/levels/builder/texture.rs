//! The textures by name, and how they are laid on a face.

use super::bounds::Point;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Tiled,
    /// This part of the image covers each face once: left, top, right and bottom, in hundredths.
    Fitted([i32; 4]),
    /// These rows cover the face's height, and repeat along it.
    Band([i32; 2]),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Texture {
    pub name: &'static str,
    pixels: i32,
    /// The side of one repeat, in map units.
    units: i32,
    layout: Layout,
}

const fn numbered(name: &'static str) -> Texture {
    Texture { name, pixels: 256, units: 64, layout: Layout::Tiled }
}

const fn small(name: &'static str) -> Texture {
    Texture { pixels: 128, ..numbered(name) }
}

const fn tool(name: &'static str) -> Texture {
    Texture { pixels: 64, ..numbered(name) }
}

pub const BRICK: Texture = numbered("0");
pub const FLAGSTONES: Texture = numbered("1");
pub const BEAMS: Texture = numbered("2");
pub const ASHLAR: Texture = numbered("3");
pub const RUBBLE: Texture = numbered("4");
pub const PLASTER: Texture = numbered("5").sized(128);
/// Texture 6, cropped to its glazed tiles.
pub const DADO: Texture = numbered("6").band([54, 100]);
pub const TERRACOTTA: Texture = numbered("7");
pub const COBBLES: Texture = numbered("8");
pub const PLANKS: Texture = numbered("9");
pub const CRATE: Texture = numbered("10").fitted();
pub const GREEN_IRON: Texture = numbered("11");
pub const RUST: Texture = numbered("12");
pub const GRATING: Texture = numbered("13");
pub const TREAD: Texture = numbered("14");
pub const CONCRETE: Texture = numbered("15");
pub const BULKHEAD: Texture = numbered("17").fitted();
/// Texture 18, cropped to its carving.
pub const FRIEZE: Texture = numbered("18").band([15, 51]);
/// Texture 19, cropped to the window and its stone frame.
pub const WINDOW: Texture = numbered("19").cropped([23, 8, 77, 77]);
pub const VALVE: Texture = numbered("20").fitted();
/// Texture 21, cropped to the sign, which points right.
pub const EXIT_SIGN: Texture = numbered("21").cropped([11, 20, 89, 59]);
/// The exit sign without its arrow.
pub const EXIT_WORD: Texture = EXIT_SIGN.cropped([13, 22, 87, 44]);
pub const DANGER_SIGN: Texture = numbered("22").cropped([12, 16, 88, 72]);
pub const BANNER: Texture = numbered("23").fitted();
pub const COFFERS: Texture = numbered("24");

pub const SWITCH: Texture = small("campaign/switch").fitted();
pub const TARGET: Texture = small("campaign/target").fitted();
pub const TELEPORTER: Texture = small("campaign/teleporter").fitted();
pub const SILVER_LOCK: Texture = small("campaign/silver").fitted();
pub const GOLD_LOCK: Texture = small("campaign/gold").fitted();
pub const LAMP: Texture = small("campaign/lamp").fitted();
pub const GATE: Texture = small("campaign/gate").fitted();
/// A door that opens. Those that are only painted on a wall are boarded or welded.
pub const DOOR: Texture = small("campaign/door").fitted();
pub const BOARDED_DOOR: Texture = small("campaign/boarded").fitted();
pub const WELDED_DOOR: Texture = small("campaign/welded").fitted();
pub const WHITEWASH: Texture = small("campaign/whitewash");
pub const ROOF: Texture = small("campaign/roof");
pub const ROCK: Texture = small("campaign/rock").sized(128);
pub const EARTH: Texture = small("campaign/earth");
pub const SAND: Texture = small("campaign/sand").sized(96);
pub const RED_BOARDS: Texture = small("campaign/barrier");
pub const BRONZE: Texture = small("campaign/bronze");

pub const LOOSE_BANNER: Texture = numbered("campaign/{banner").fitted();
/// The window with a lamp behind it.
pub const LIT_WINDOW: Texture = small("campaign/window").cropped([23, 8, 77, 77]);
pub const COALS: Texture = tool("campaign/+0coals");
pub const GLASS: Texture = tool("campaign/glass").sized(40);
pub const SKY: Texture = small("special/sky1").sized(128);
pub const WATER: Texture = small("special/#water1").sized(128);
pub const SLIME: Texture = small("special/#slime1").sized(128);
pub const LAVA: Texture = small("special/#lava1").sized(128);
pub const BARS: Texture = small("special/{bars");
pub const CLIP: Texture = tool("special/clip");
/// A face with this texture is solid, and is not drawn.
pub const SKIP: Texture = tool("special/skip");
pub(super) const HINT: Texture = tool("special/hint");
pub(super) const HINT_SKIP: Texture = tool("special/hintskip");
pub const TRIGGER: Texture = tool("special/trigger");

impl Texture {
    pub const fn sized(self, units: i32) -> Self {
        Self { units, layout: Layout::Tiled, ..self }
    }

    pub const fn fitted(self) -> Self {
        self.cropped([0, 0, 100, 100])
    }

    pub const fn cropped(self, part: [i32; 4]) -> Self {
        Self { layout: Layout::Fitted(part), ..self }
    }

    pub const fn band(self, rows: [i32; 2]) -> Self {
        Self { layout: Layout::Band(rows), ..self }
    }

    /// The text that follows the three points in a face's line. Images stand upright, and run down slopes.
    pub(super) fn mapping(self, normal: [i64; 3], corners: &[Point]) -> String {
        let [x, y, z] = normal.map(|part| part as f64);
        let horizontal = (x * x + y * y).sqrt();
        let length = (x * x + y * y + z * z).sqrt();
        let (right, down) = if horizontal < 0.3 * length {
            ([1.0, 0.0, 0.0], [0.0, -1.0, 0.0])
        } else {
            (
                [-y / horizontal, x / horizontal, 0.0],
                [x * z / (horizontal * length), y * z / (horizontal * length), -horizontal / length],
            )
        };
        let [right, down] = [right, down].map(|axis| axis.map(rounded));
        let pixels = f64::from(self.pixels);
        let fit = |axis: [f64; 3], from: i32, to: i32| {
            let along = corners.iter().map(|corner| (0..3).map(|i| f64::from(corner[i]) * axis[i]).sum::<f64>());
            let (low, high) = along.fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)));
            let scale = rounded((high - low) * 100.0 / (f64::from(to - from) * pixels)).max(0.001);
            ((f64::from(from) * pixels / 100.0 - low / scale).rem_euclid(pixels), scale)
        };
        let scale = f64::from(self.units) / pixels;
        let [(shift_u, scale_u), (shift_v, scale_v)] = match self.layout {
            Layout::Tiled => [(0.0, scale); 2],
            Layout::Fitted([left, top, right_edge, bottom]) => [fit(right, left, right_edge), fit(down, top, bottom)],
            Layout::Band([top, bottom]) => [(0.0, fit(down, top, bottom).1), fit(down, top, bottom)],
        };
        let axis = |[x, y, z]: [f64; 3], shift: f64| format!("[ {x} {y} {z} {} ]", rounded(shift));
        format!("{} {} {} 0 {scale_u} {scale_v}", self.name, axis(right, shift_u), axis(down, shift_v))
    }
}

/// Rounds to four decimals. Adding zero turns a negative zero into a positive one.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}

/// Textures for the faces that look up, sideways and down: a room's floor, walls and ceiling.
#[derive(Clone, Copy)]
pub struct TextureSet {
    pub up: Texture,
    pub side: Texture,
    pub down: Texture,
}

pub const fn textures(up: Texture, side: Texture, down: Texture) -> TextureSet {
    TextureSet { up, side, down }
}

impl From<Texture> for TextureSet {
    fn from(texture: Texture) -> Self {
        textures(texture, texture, texture)
    }
}

impl TextureSet {
    pub(super) fn facing(self, [x, y, z]: [i64; 3]) -> Texture {
        match z {
            _ if 3 * z * z < x * x + y * y => self.side,
            1.. => self.up,
            _ => self.down,
        }
    }
}
