//! Turns a map's textures into materials: what each name means, and the image that the level will hold.

use crate::formats::PackedImage;
use crate::formats::map::Map;
use crate::formats::wad;
use crate::world::compile::light::LightResponse;
use crate::world::{Atmosphere, Contents, Material, MaterialImage, MaterialKind};
use cgmath::{Vector2, vec2};
use image::{Rgba, RgbaImage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureUsage {
    Wall,
    Fence,
    Sky,
    Liquid(Contents),
    InvisibleLiquid(Contents),
    Clip,
    Skip,
    Hint,
    HintSkip,
    Origin,
}

impl TextureUsage {
    pub fn from_name(name: &str) -> Self {
        let name = name.rsplit('/').next().unwrap_or(name);
        // A file's name cannot start with a star, so `#` stands for one.
        if let Some(liquid) = name.strip_prefix(['*', '#']) {
            let kinds = [("lava", Contents::Lava), ("slime", Contents::Slime)];
            let contents = kinds
                .into_iter()
                .find(|(start, _)| liquid.starts_with(start))
                .map_or(Contents::Water, |(_, contents)| contents);
            return if liquid.ends_with("skip") { Self::InvisibleLiquid(contents) } else { Self::Liquid(contents) };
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
            Self::Liquid(contents) | Self::InvisibleLiquid(contents) => Some(contents),
            _ => None,
        }
    }
}

/// What the compiler needs to know of a texture.
pub struct TextureInfo {
    pub usage: TextureUsage,
    /// The width and height, in texels.
    pub size: Vector2<f64>,
    pub response: LightResponse,
}

pub fn build_materials(
    map: &Map,
    textures: Vec<wad::WadTexture>,
    atmosphere: Atmosphere,
) -> (Vec<Material>, Vec<TextureInfo>) {
    let is_water_lit = map.worldspawn().number("_litwater") == Some(1.0);
    let build_material =
        |(name, wad::WadTexture { mut image, fullbright_fraction: glow }): (&String, wad::WadTexture)| {
            let usage = TextureUsage::from_name(name);
            let size = vec2(image.width(), image.height()).map(f64::from);
            let (kind, response) = match usage {
                TextureUsage::Sky => {
                    image = flatten_sky(&image, atmosphere);
                    (MaterialKind::Sky, LightResponse::Unlit)
                }
                TextureUsage::Wall | TextureUsage::Fence => {
                    let kind =
                        if usage == TextureUsage::Fence { MaterialKind::AlphaTested } else { MaterialKind::Opaque };
                    (kind, LightResponse::Lit { gain: brighten(&mut image), min_light: (2.5 * glow).min(1.0) })
                }
                TextureUsage::Liquid(Contents::Water) if is_water_lit => {
                    (MaterialKind::Opaque, LightResponse::Lit { gain: brighten(&mut image), min_light: 0.0 })
                }
                _ => (MaterialKind::Opaque, LightResponse::Unlit),
            };
            (
                Material { image: MaterialImage::Embedded(PackedImage::compact(image)), kind },
                TextureInfo { usage, size, response },
            )
        };
    map.textures.iter().zip(textures).map(build_material).unzip()
}

/// Quake's light can double a texture's brightness, and a vertex colour can only darken it. So the image is
/// brightened as far as its highlights allow. Returns the gain, by which its light must be dimmed.
fn brighten(image: &mut RgbaImage) -> f32 {
    let mut counts = [0usize; 256];
    image
        .pixels()
        .filter(|pixel| pixel[3] > 0)
        .for_each(|pixel| counts[usize::from(pixel[0].max(pixel[1]).max(pixel[2]))] += 1);
    let mut spare = counts.iter().sum::<usize>() / 50;
    let highlight =
        (0..=255u8).rfind(|&peak| spare.checked_sub(counts[usize::from(peak)]).map(|left| spare = left).is_none());
    let gain = (255.0 / f32::from(highlight.unwrap_or(255))).min(2.0);
    let brighter: [u8; 256] = std::array::from_fn(|value| (value as f32 * gain).round() as u8);
    image
        .pixels_mut()
        .flat_map(|pixel| &mut pixel.0[..3])
        .for_each(|channel| *channel = brighter[usize::from(*channel)]);
    gain
}

/// A Quake sky is two squares, of which the left lies over the right wherever it is not black.
/// The sky has no distance, so any fog colour is blended in at half strength.
fn flatten_sky(image: &RgbaImage, atmosphere: Atmosphere) -> RgbaImage {
    let (width, height) = image.dimensions();
    let is_layered = width == 2 * height;
    RgbaImage::from_fn(if is_layered { height } else { width }, height, |x, y| {
        let near = image[(x, y)];
        let Rgba([red, green, blue, _]) =
            if is_layered && near.0[..3] == [0; 3] { image[(x + height, y)] } else { near };
        match atmosphere {
            Atmosphere::Fog { colour, .. } => {
                Rgba([red.midpoint(colour[0]), green.midpoint(colour[1]), blue.midpoint(colour[2]), 255])
            }
            _ => Rgba([red, green, blue, 255]),
        }
    })
}
