//! Texture archives: Quake's WAD2, and WAD3, whose textures each bring a palette.
//!
//! A header gives the count and the offset of 32-byte entries, each with a lump's offset, size, type and name. A
//! texture's lump has its name, width and height, and the offsets of four mipmaps.

use super::FormatError;
use super::binary::{padded_name, record_slice, u32_at};
use super::image_file::MAX_IMAGE_SIDE;
use image::{GrayImage, Rgba, RgbaImage};

const PALETTE_BYTES: usize = 768;
const MAX_ENTRIES: u32 = 65_536;
/// Quake's last 32 colours ignore light.
const FIRST_FULLBRIGHT_INDEX: u8 = 224;
/// This index is transparent in a texture whose name starts with a brace.
const TRANSPARENT_INDEX: u8 = 255;

/// The palette of a WAD2 that has none of its own.
#[rustfmt::skip]
const QUAKE_PALETTE: [u32; 256] = [
    0x000000, 0x0F0F0F, 0x1F1F1F, 0x2F2F2F, 0x3F3F3F, 0x4B4B4B, 0x5B5B5B, 0x6B6B6B,
    0x7B7B7B, 0x8B8B8B, 0x9B9B9B, 0xABABAB, 0xBBBBBB, 0xCBCBCB, 0xDBDBDB, 0xEBEBEB,
    0x0F0B07, 0x170F0B, 0x1F170B, 0x271B0F, 0x2F2313, 0x372B17, 0x3F2F17, 0x4B371B,
    0x533B1B, 0x5B431F, 0x634B1F, 0x6B531F, 0x73571F, 0x7B5F23, 0x836723, 0x8F6F23,
    0x0B0B0F, 0x13131B, 0x1B1B27, 0x272733, 0x2F2F3F, 0x37374B, 0x3F3F57, 0x474767,
    0x4F4F73, 0x5B5B7F, 0x63638B, 0x6B6B97, 0x7373A3, 0x7B7BAF, 0x8383BB, 0x8B8BCB,
    0x000000, 0x070700, 0x0B0B00, 0x131300, 0x1B1B00, 0x232300, 0x2B2B07, 0x2F2F07,
    0x373707, 0x3F3F07, 0x474707, 0x4B4B0B, 0x53530B, 0x5B5B0B, 0x63630B, 0x6B6B0F,
    0x070000, 0x0F0000, 0x170000, 0x1F0000, 0x270000, 0x2F0000, 0x370000, 0x3F0000,
    0x470000, 0x4F0000, 0x570000, 0x5F0000, 0x670000, 0x6F0000, 0x770000, 0x7F0000,
    0x131300, 0x1B1B00, 0x232300, 0x2F2B00, 0x372F00, 0x433700, 0x4B3B07, 0x574307,
    0x5F4707, 0x6B4B0B, 0x77530F, 0x835713, 0x8B5B13, 0x975F1B, 0xA3631F, 0xAF6723,
    0x231307, 0x2F170B, 0x3B1F0F, 0x4B2313, 0x572B17, 0x632F1F, 0x733723, 0x7F3B2B,
    0x8F4333, 0x9F4F33, 0xAF632F, 0xBF772F, 0xCF8F2B, 0xDFAB27, 0xEFCB1F, 0xFFF31B,
    0x0B0700, 0x1B1300, 0x2B230F, 0x372B13, 0x47331B, 0x533723, 0x633F2B, 0x6F4733,
    0x7F533F, 0x8B5F47, 0x9B6B53, 0xA77B5F, 0xB7876B, 0xC3937B, 0xD3A38B, 0xE3B397,
    0xAB8BA3, 0x9F7F97, 0x937387, 0x8B677B, 0x7F5B6F, 0x775363, 0x6B4B57, 0x5F3F4B,
    0x573743, 0x4B2F37, 0x43272F, 0x371F23, 0x2B171B, 0x231313, 0x170B0B, 0x0F0707,
    0xBB739F, 0xAF6B8F, 0xA35F83, 0x975777, 0x8B4F6B, 0x7F4B5F, 0x734353, 0x6B3B4B,
    0x5F333F, 0x532B37, 0x47232B, 0x3B1F23, 0x2F171B, 0x231313, 0x170B0B, 0x0F0707,
    0xDBC3BB, 0xCBB3A7, 0xBFA39B, 0xAF978B, 0xA3877B, 0x977B6F, 0x876F5F, 0x7B6353,
    0x6B5747, 0x5F4B3B, 0x533F33, 0x433327, 0x372B1F, 0x271F17, 0x1B130F, 0x0F0B07,
    0x6F837B, 0x677B6F, 0x5F7367, 0x576B5F, 0x4F6357, 0x475B4F, 0x3F5347, 0x374B3F,
    0x2F4337, 0x2B3B2F, 0x233327, 0x1F2B1F, 0x172317, 0x0F1B13, 0x0B130B, 0x070B07,
    0xFFF31B, 0xEFDF17, 0xDBCB13, 0xCBB70F, 0xBBA70F, 0xAB970B, 0x9B8307, 0x8B7307,
    0x7B6307, 0x6B5300, 0x5B4700, 0x4B3700, 0x3B2B00, 0x2B1F00, 0x1B0F00, 0x0B0700,
    0x0000FF, 0x0B0BEF, 0x1313DF, 0x1B1BCF, 0x2323BF, 0x2B2BAF, 0x2F2F9F, 0x2F2F8F,
    0x2F2F7F, 0x2F2F6F, 0x2F2F5F, 0x2B2B4F, 0x23233F, 0x1B1B2F, 0x13131F, 0x0B0B0F,
    0x2B0000, 0x3B0000, 0x4B0700, 0x5F0700, 0x6F0F00, 0x7F1707, 0x931F07, 0xA3270B,
    0xB7330F, 0xC34B1B, 0xCF632B, 0xDB7F3B, 0xE3974F, 0xE7AB5F, 0xEFBF77, 0xF7D38B,
    0xA77B3B, 0xB79B37, 0xC7C337, 0xE7E357, 0x7FBFFF, 0xABE7FF, 0xD7FFFF, 0x670000,
    0x8B0000, 0xB30000, 0xD70000, 0xFF0000, 0xFFF393, 0xFFF7C7, 0xFFFFFF, 0x9F5B53,
];

pub struct Wad<'a> {
    file: &'a [u8],
    /// Each texture's name in lower case, and its offset in the file.
    pub textures: Vec<(String, usize)>,
    palette: Option<&'a [u8]>,
}

/// A texture as the file has it.
struct Lump<'a> {
    size: [u32; 2],
    indices: &'a [u8],
    palette: Option<&'a [u8]>,
}

pub struct WadTexture {
    pub image: RgbaImage,
    /// How far each pixel ignores light, from 0 to 255. `None` if none does.
    pub glow: Option<GrayImage>,
}

impl From<RgbaImage> for WadTexture {
    fn from(image: RgbaImage) -> Self {
        Self { image, glow: None }
    }
}

impl WadTexture {
    /// The fraction of the pixels that glow.
    pub fn glow_fraction(&self) -> f32 {
        self.glow
            .as_ref()
            .map_or(0.0, |glow| glow.iter().filter(|&&level| level > 0).count() as f32 / glow.len() as f32)
    }
}

/// Quake's palette as an editor reads it: three bytes for each colour.
pub fn quake_palette() -> Vec<u8> {
    QUAKE_PALETTE.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1)).collect()
}

pub fn recognises(file: &[u8]) -> bool {
    file.starts_with(b"WAD2") || file.starts_with(b"WAD3")
}

pub fn parse(file: &[u8]) -> Result<Wad<'_>, FormatError> {
    if !recognises(file) {
        return Err(FormatError::at_byte(0, "this is not a WAD2 texture file"));
    }
    let header = record_slice(file, 0, 1, 12, "header")?;
    if u32_at(header, 4) > MAX_ENTRIES {
        return Err(FormatError::at_byte(4, format!("a WAD has at most {MAX_ENTRIES} entries")));
    }
    let entries = record_slice(file, u32_at(header, 8) as usize, u32_at(header, 4) as usize, 32, "list of textures")?;
    let mut wad = Wad { file, textures: Vec::new(), palette: None };
    for entry in entries.chunks_exact(32) {
        let offset = u32_at(entry, 0) as usize;
        let name = padded_name(&entry[16..]).to_lowercase();
        match entry[12] {
            b'C' | b'D' => wad.textures.push((name, offset)),
            b'@' if name == "palette" => wad.palette = Some(record_slice(file, offset, 1, PALETTE_BYTES, "palette")?),
            _ => {}
        }
    }
    Ok(wad)
}

impl Wad<'_> {
    pub fn texture(&self, name: &str) -> Option<Result<WadTexture, FormatError>> {
        self.textures.iter().find(|(known, _)| known == name).map(|&(_, offset)| self.read_texture(name, offset))
    }

    pub fn check(&self) -> Result<(), FormatError> {
        self.textures.iter().try_for_each(|&(_, offset)| self.lump(offset).map(drop))
    }

    fn is_wad3(&self) -> bool {
        self.file[3] == b'3'
    }

    fn lump(&self, offset: usize) -> Result<Lump<'_>, FormatError> {
        let header = record_slice(self.file, offset, 1, 40, "textures")?;
        let width = u32_at(header, 16);
        let height = u32_at(header, 20);
        if width.min(height) == 0 || width.max(height) > MAX_IMAGE_SIDE {
            return Err(FormatError::at_byte(
                offset + 16,
                format!("a texture is {width} × {height}; each side must be 1 to {MAX_IMAGE_SIDE}"),
            ));
        }
        let at = |field| offset.saturating_add(u32_at(header, field) as usize);
        let indices = record_slice(self.file, at(24), height as usize, width as usize, "textures")?;
        let own_palette = self.is_wad3().then(|| {
            record_slice(self.file, at(36).saturating_add(indices.len() / 64 + 2), 1, PALETTE_BYTES, "palettes")
        });
        Ok(Lump { size: [width, height], indices, palette: own_palette.transpose()?.or(self.palette) })
    }

    fn read_texture(&self, name: &str, offset: usize) -> Result<WadTexture, FormatError> {
        let Lump { size: [width, height], indices, palette } = self.lump(offset)?;
        let is_wad3 = self.is_wad3();
        let colour = |index: u8| {
            let [_, red, green, blue] = QUAKE_PALETTE[usize::from(index)].to_be_bytes();
            let rgb = palette.map_or([red, green, blue], |palette| palette.as_chunks().0[usize::from(index)]);
            Rgba([rgb[0], rgb[1], rgb[2], if index == TRANSPARENT_INDEX && name.starts_with('{') { 0 } else { 255 }])
        };
        let is_fullbright = |index| !is_wad3 && (FIRST_FULLBRIGHT_INDEX..TRANSPARENT_INDEX).contains(index);
        let glow = indices.iter().map(|index| if is_fullbright(index) { 255 } else { 0 }).collect();
        Ok(WadTexture {
            image: RgbaImage::from_fn(width, height, |x, y| colour(indices[(y * width + x) as usize])),
            glow: GrayImage::from_raw(width, height, glow).filter(|glow| glow.contains(&255)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    fn file() -> Vec<u8> {
        let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
        let name = b"{Bars\0junk\0\0\0\0\0\0";
        [
            b"WAD2",
            &words(&[1, 56])[..],
            name,
            &words(&[2, 2, 40, 0, 0, 0]),
            &[0, 15, 251, 255],
            &words(&[12, 44, 44, 68]),
            name,
        ]
        .concat()
    }

    #[test]
    fn a_fence_has_quakes_colours_and_its_last_is_clear() {
        let texture = parse(&file()).unwrap().texture("{bars").unwrap().unwrap();
        assert_eq!(texture.image.as_raw()[..12], [0, 0, 0, 255, 235, 235, 235, 255, 255, 0, 0, 255]);
        assert_eq!((texture.image[(1, 1)][3], texture.glow_fraction()), (0, 0.25));
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_damaged_wad_gives_no_more_pixels_than_it_has_bytes(bytes in damaged(file())) {
            if let Some(Ok(texture)) = parse(&bytes).ok().and_then(|wad| wad.texture("{bars")) {
                prop_assert!(texture.image.pixels().len() <= bytes.len());
            }
        }
    }
}
