//! Turns a map's textures into materials: what each name means, and the image that the level will hold.

use crate::formats::Stowed;
use crate::formats::map::Map;
use crate::formats::wad;
use crate::world::compile::light::Response;
use crate::world::{Atmosphere, Contents, Finish, Material, Picture};
use cgmath::{Vector2, vec2};
use image::{Rgba, RgbaImage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Wall,
    Fence,
    Sky,
    Liquid(Contents),
    UnseenLiquid(Contents),
    Clip,
    Skip,
    Hint,
    HintSkip,
    Origin,
}

impl Use {
    pub fn of(name: &str) -> Self {
        let name = name.rsplit('/').next().unwrap_or(name);
        // A file's name cannot start with a star, so `#` stands for one.
        if let Some(liquid) = name.strip_prefix(['*', '#']) {
            let kinds = [("lava", Contents::Lava), ("slime", Contents::Slime)];
            let contents = kinds
                .into_iter()
                .find(|(start, _)| liquid.starts_with(start))
                .map_or(Contents::Water, |(_, contents)| contents);
            return if liquid.ends_with("skip") { Self::UnseenLiquid(contents) } else { Self::Liquid(contents) };
        }
        match name {
            "clip" => Self::Clip,
            "skip" | "trigger" => Self::Skip,
            "hint" => Self::Hint,
            "hintskip" => Self::HintSkip,
            "origin" => Self::Origin,
            _ if name.starts_with("sky") => Self::Sky,
            _ if name.starts_with('{') => Self::Fence,
            _ => Self::Wall,
        }
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Wall | Self::Fence | Self::Sky | Self::Liquid(_))
    }

    pub fn liquid(self) -> Option<Contents> {
        match self {
            Self::Liquid(contents) | Self::UnseenLiquid(contents) => Some(contents),
            _ => None,
        }
    }
}

/// What the compiler needs to know of a texture.
pub struct Dress {
    pub purpose: Use,
    /// The width and height, in texels.
    pub size: Vector2<f64>,
    pub response: Response,
}

pub fn prepare(map: &Map, textures: Vec<wad::Texture>, atmosphere: Atmosphere) -> (Vec<Material>, Vec<Dress>) {
    let is_water_lit = map.world().number("_litwater") == Some(1.0);
    let prepared = |(name, wad::Texture { mut picture, glow }): (&String, wad::Texture)| {
        let purpose = Use::of(name);
        let size = vec2(picture.width(), picture.height()).map(f64::from);
        let (finish, response) = match purpose {
            Use::Sky => {
                picture = clouds(&picture, atmosphere);
                (Finish::Sky, Response::Unlit)
            }
            Use::Wall | Use::Fence => {
                let finish = if purpose == Use::Fence { Finish::Fence } else { Finish::Plain };
                (finish, Response::Lit { gain: brighten(&mut picture), least: (2.5 * glow).min(1.0) })
            }
            Use::Liquid(Contents::Water) if is_water_lit => {
                (Finish::Plain, Response::Lit { gain: brighten(&mut picture), least: 0.0 })
            }
            _ => (Finish::Plain, Response::Unlit),
        };
        (Material { picture: Picture::Own(Stowed::compact(picture)), finish }, Dress { purpose, size, response })
    };
    map.textures.iter().zip(textures).map(prepared).unzip()
}

/// Quake's light can double a texture's brightness, and a vertex colour can only darken it. So the image is
/// brightened as far as its highlights allow. Returns the gain, by which its light must be dimmed.
fn brighten(picture: &mut RgbaImage) -> f32 {
    let mut counts = [0usize; 256];
    picture
        .pixels()
        .filter(|pixel| pixel[3] > 0)
        .for_each(|pixel| counts[usize::from(pixel[0].max(pixel[1]).max(pixel[2]))] += 1);
    let mut spare = counts.iter().sum::<usize>() / 50;
    let highlight =
        (0..=255u8).rfind(|&peak| spare.checked_sub(counts[usize::from(peak)]).map(|left| spare = left).is_none());
    let gain = (255.0 / f32::from(highlight.unwrap_or(255))).min(2.0);
    let brighter: [u8; 256] = std::array::from_fn(|value| (value as f32 * gain).round() as u8);
    picture
        .pixels_mut()
        .flat_map(|pixel| &mut pixel.0[..3])
        .for_each(|channel| *channel = brighter[usize::from(*channel)]);
    gain
}

/// A Quake sky is two squares, of which the left lies over the right wherever it is not black.
/// The sky has no distance, so any fog colour is blended in at half strength.
fn clouds(picture: &RgbaImage, atmosphere: Atmosphere) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let is_layered = width == 2 * height;
    RgbaImage::from_fn(if is_layered { height } else { width }, height, |x, y| {
        let near = picture[(x, y)];
        let Rgba([red, green, blue, _]) =
            if is_layered && near.0[..3] == [0; 3] { picture[(x + height, y)] } else { near };
        match atmosphere {
            Atmosphere::Fog { colour, .. } => {
                Rgba([red.midpoint(colour[0]), green.midpoint(colour[1]), blue.midpoint(colour[2]), 255])
            }
            _ => Rgba([red, green, blue, 255]),
        }
    })
}
