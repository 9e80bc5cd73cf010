//! Turns a map's textures into materials: what each name means, and the image that the level will hold.

use super::animation;
use crate::formats::PackedImage;
use crate::formats::map::{Map, Properties};
use crate::formats::wad::WadTexture;
use crate::world::compile::light::{LightResponse, MaterialLighting, Opacity};
use crate::world::{Atmosphere, Contents, Material, MaterialImage, MaterialKind, MaterialMotion};
use cgmath::{Vector2, vec2};
use image::{Rgba, RgbaImage};
use std::collections::HashMap;

/// The indices that are left free for a skybox.
const MAX_LATER_MATERIALS: usize = 6;
/// The depths from which water and slime hide their beds.
const WATER_OPAQUE_DEPTH: f32 = 4.8;
const SLIME_OPAQUE_DEPTH: f32 = 1.2;

pub struct MapTextures {
    /// The map's own textures in its order, and then any further frames of their animations.
    pub textures: Vec<(String, WadTexture)>,
    /// A skybox's six pictures, or none.
    pub skybox: Vec<RgbaImage>,
}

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
}

/// A level's materials. The first ones are the map's textures, in its order.
#[derive(Default)]
pub struct MaterialTable {
    pub materials: Vec<Material>,
    pub lighting: Vec<MaterialLighting>,
    pub textures: Vec<TextureInfo>,
    /// The copy of a material for each speed at which it scrolls.
    scrolling: HashMap<(u16, [u64; 2]), u16>,
}

impl MaterialTable {
    /// `sky_atmosphere` is blended into each sky's image.
    pub fn new(map: &Map, textures: Vec<(String, WadTexture)>, sky_atmosphere: Atmosphere, has_effects: bool) -> Self {
        let world = map.worldspawn();
        let indices: HashMap<_, _> = (0u16..).zip(&textures).map(|(index, (name, _))| (name.clone(), index)).collect();
        let gains: Vec<_> = textures.iter().map(|(_, texture)| gain_of(&texture.image)).collect();
        let is_water_lit = world.number("_litwater") == Some(1.0);
        let mut table = Self::default();
        for (index, (name, mut texture)) in textures.into_iter().enumerate() {
            let usage = TextureUsage::from_name(map.quake_name(index).unwrap_or(&name));
            table
                .textures
                .push(TextureInfo { usage, size: vec2(texture.image.width(), texture.image.height()).map(f64::from) });
            let found = |names: Vec<String>| names.iter().filter_map(|name| indices.get(name).copied()).collect();
            let [frames, alternate_frames]: [Vec<u16>; 2] =
                animation::frame_names(&name).filter(|_| has_effects).unwrap_or_default().map(found);
            // All the frames share the vertices' light, and so must share a gain.
            let gain = frames
                .iter()
                .chain(&alternate_frames)
                .map(|&frame| gains[usize::from(frame)])
                .fold(gains[index], f32::min);
            let (kind, response) = match usage {
                TextureUsage::Sky => {
                    texture.image = flatten_sky(&texture.image, sky_atmosphere);
                    (MaterialKind::Sky, LightResponse::Unlit)
                }
                TextureUsage::Wall if has_effects && texture.glow.is_some() => {
                    brighten_with_glow(&mut texture, gain);
                    (MaterialKind::Glowing, LightResponse::Lit { gain, min_light: 0.0 })
                }
                TextureUsage::Wall | TextureUsage::Fence => {
                    brighten(&mut texture.image, gain);
                    let kind =
                        if usage == TextureUsage::Fence { MaterialKind::AlphaTested } else { MaterialKind::Opaque };
                    (kind, LightResponse::Lit { gain, min_light: (2.5 * texture.glow_fraction()).min(1.0) })
                }
                TextureUsage::Liquid(Contents::Water) if is_water_lit => {
                    brighten(&mut texture.image, gain);
                    (MaterialKind::Opaque, LightResponse::Lit { gain, min_light: 0.0 })
                }
                _ => (MaterialKind::Opaque, LightResponse::Unlit),
            };
            let liquid = usage.liquid().filter(|_| has_effects);
            let opacity = liquid.map_or(Opacity::Fixed(1.0), |liquid| liquid_opacity(world, liquid, &name));
            let ripples = liquid.is_some();
            let motion = MaterialMotion { ripples, scroll: [0.0; 2], frames, alternate_frames };
            table.materials.push(Material {
                image: MaterialImage::Embedded(PackedImage::compact(texture.image)),
                kind,
                motion,
            });
            table.lighting.push(MaterialLighting { texture: index as u16, response, opacity, ripples });
        }
        table
    }

    /// A material that shows a texture sliding at so many texels a second.
    pub fn scrolling(&mut self, texture: u16, speed: [f64; 2]) -> u16 {
        let Ok(next) = u16::try_from(self.materials.len() + MAX_LATER_MATERIALS) else { return texture };
        *self.scrolling.entry((texture, speed.map(f64::to_bits))).or_insert_with(|| {
            let index = usize::from(texture);
            let mut material = Material { image: MaterialImage::SameAs(texture), ..self.materials[index].clone() };
            material.motion.scroll = [0, 1].map(|axis| (speed[axis] / self.textures[index].size[axis]) as f32);
            self.materials.push(material);
            self.lighting.push(self.lighting[index]);
            next - MAX_LATER_MATERIALS as u16
        })
    }

    /// Adds pictures that no face has, and returns their indices.
    pub fn add_pictures(&mut self, images: Vec<RgbaImage>) -> Vec<u16> {
        let add = |image| {
            self.materials
                .push(Material::still(MaterialImage::Embedded(PackedImage::compact(image)), MaterialKind::Opaque));
            self.materials.len() as u16 - 1
        };
        images.into_iter().map(add).collect()
    }
}

fn liquid_opacity(world: &Properties, liquid: Contents, name: &str) -> Opacity {
    let is_teleporter = name.contains("*tele") || name.contains("#tele");
    let (key, usual) = match liquid {
        _ if is_teleporter => ("telealpha", Opacity::Fixed(1.0)),
        Contents::Lava => ("lavaalpha", Opacity::Fixed(1.0)),
        Contents::Slime => ("slimealpha", Opacity::ByDepth(SLIME_OPAQUE_DEPTH)),
        _ => ("wateralpha", Opacity::ByDepth(WATER_OPAQUE_DEPTH)),
    };
    let alpha = world.first_number(&[key, &format!("_{key}")]).filter(|&alpha| alpha > 0.0);
    alpha.map_or(usual, |alpha| Opacity::Fixed(alpha.min(1.0) as f32))
}

fn peak(pixel: &Rgba<u8>) -> u8 {
    pixel[0].max(pixel[1]).max(pixel[2])
}

/// Quake's light can double a texture's brightness, and a vertex colour can only darken it. So an image is brightened
/// by this gain, which is as far as its highlights allow, and its light is dimmed by the same.
fn gain_of(image: &RgbaImage) -> f32 {
    let mut counts = [0usize; 256];
    image.pixels().filter(|pixel| pixel[3] > 0).for_each(|pixel| counts[usize::from(peak(pixel))] += 1);
    let mut spare = counts.iter().sum::<usize>() / 50;
    let highlight =
        (0..=255u8).rfind(|&peak| spare.checked_sub(counts[usize::from(peak)]).map(|left| spare = left).is_none());
    (255.0 / f32::from(highlight.unwrap_or(255))).min(2.0)
}

fn brighten(image: &mut RgbaImage, gain: f32) {
    let brighter: [u8; 256] = std::array::from_fn(|value| (value as f32 * gain).round() as u8);
    image
        .pixels_mut()
        .flat_map(|pixel| &mut pixel.0[..3])
        .for_each(|channel| *channel = brighter[usize::from(*channel)]);
}

/// Puts in each texel's alpha the least light that shows its glow. A glowing texel is not brightened, so it keeps its hue.
fn brighten_with_glow(WadTexture { image, glow }: &mut WadTexture, gain: f32) {
    let original = image.clone();
    brighten(image, gain);
    for ((pixel, original), &level) in
        image.pixels_mut().zip(original.pixels()).zip(glow.iter().flat_map(|glow| glow.iter()))
    {
        if level == 255 {
            *pixel = *original;
        }
        pixel[3] = 255 - (u32::from(level) * u32::from(peak(original).max(1)) / u32::from(peak(pixel).max(1))) as u8;
    }
}

/// A Quake sky is two squares, of which the left lies over the right wherever it is not black.
fn flatten_sky(image: &RgbaImage, atmosphere: Atmosphere) -> RgbaImage {
    let (width, height) = image.dimensions();
    let is_layered = width == 2 * height;
    RgbaImage::from_fn(if is_layered { height } else { width }, height, |x, y| {
        let near = image[(x, y)];
        let Rgba([red, green, blue, _]) =
            if is_layered && near.0[..3] == [0; 3] { image[(x + height, y)] } else { near };
        Rgba(atmosphere.blended_into_sky([red, green, blue, 255]))
    })
}
