//! A cache of 32-bit mipmaps. Each is unpacked on first use, and the least recently used are evicted.

use super::colour;
use super::sampler::MipLevel;
use crate::device::{Texture, TextureKind};
use crate::formats::Palette;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// The budget for evictable mipmaps. Those in view are kept even beyond it.
const MAX_CACHED_TEXELS: usize = 512 << 10;
/// A smaller mipmap is not worth evicting.
const MIN_EVICTABLE_TEXELS: usize = 128 * 128;
/// A larger texture would hold up a frame, and so is unpacked once and for all.
const MAX_EVICTABLE_TEXELS: usize = 512 * 512;

pub struct Mipmaps {
    source: Texture,
    decoded: OnceLock<Texture>,
    slots: Vec<MipSlot>,
    /// An overlay of few colours is read through its palette, in a quarter of the memory.
    indexed: OnceLock<Option<IndexedImage>>,
    pub kind: TextureKind,
    /// The size of mip level 0, in texels.
    pub size: [f32; 2],
}

struct IndexedImage {
    palette: [u32; 256],
    indices: Arc<[u8]>,
}

struct MipSlot {
    /// The logarithms of the width and the height.
    size_bits: [u32; 2],
    /// The texels as 0xAARRGGBB, once they are unpacked.
    texels: OnceLock<Box<[u32]>>,
    frames_unused: AtomicU32,
}

impl MipSlot {
    fn area(&self) -> usize {
        1 << (self.size_bits[0] + self.size_bits[1])
    }
}

fn pack_texels(bgra: &image::RgbaImage) -> Box<[u32]> {
    bgra.as_chunks().0.iter().map(|&texel| u32::from_le_bytes(texel)).collect()
}

impl Mipmaps {
    pub fn new(texture: &Texture) -> Self {
        let slot = |size: [u32; 2]| MipSlot {
            size_bits: size.map(u32::ilog2),
            texels: OnceLock::new(),
            frames_unused: 0.into(),
        };
        let slots: Vec<_> = texture.mip_sizes().map(slot).collect();
        if slots[0].area() > MAX_EVICTABLE_TEXELS && texture.kind != TextureKind::Overlay {
            slots
                .iter()
                .zip(texture.bgra_mip_levels())
                .for_each(|(slot, level)| _ = slot.texels.set(pack_texels(&level)));
        }
        let size = slots[0].size_bits.map(|bits| (1 << bits) as f32);
        Self {
            source: texture.clone(),
            decoded: OnceLock::new(),
            indexed: OnceLock::new(),
            slots,
            kind: texture.kind,
            size,
        }
    }

    pub fn level_count(&self) -> usize {
        self.slots.len()
    }

    #[inline(always)]
    pub fn level(&self, index: usize) -> MipLevel<'_> {
        let slot = &self.slots[index];
        if self.kind == TextureKind::Overlay
            && let Some(IndexedImage { palette, indices }) = self.indexed()
        {
            return MipLevel::new(palette, indices, slot.size_bits);
        }
        // Reading before writing keeps the threads from contending for the cache line.
        if slot.frames_unused.load(Relaxed) != 0 {
            slot.frames_unused.store(0, Relaxed);
        }
        match slot.texels.get() {
            Some(texels) => MipLevel::new(texels, &[], slot.size_bits),
            None => MipLevel::new(self.unpack(index), &[], slot.size_bits),
        }
    }

    /// Decodes the image and unpacks the mipmaps that are never evicted, so that the first sight of it holds up no frame.
    pub fn prepare(&self) {
        self.level(self.slots.iter().position(|slot| slot.area() < MIN_EVICTABLE_TEXELS).unwrap_or(0));
    }

    fn indexed(&self) -> Option<&IndexedImage> {
        let to_indexed =
            |(palette, indices): (Arc<Palette>, _)| IndexedImage { palette: palette.map(colour::pack), indices };
        self.indexed.get_or_init(|| self.source.indexed().map(to_indexed)).as_ref()
    }

    #[cold]
    fn unpack(&self, index: usize) -> &[u32] {
        self.slots[index].texels.get_or_init(|| {
            let mut levels = self.decoded.get_or_init(|| self.source.decoded()).bgra_mip_levels().skip(index);
            let texels = pack_texels(&levels.next().expect("there is a level for each slot"));
            if self.slots[self.level_count() - 1].texels.get().is_none() {
                // A thread waits only for a smaller mipmap than its own, so there is no deadlock.
                let small = self.slots[index + 1..].iter().zip(levels);
                small
                    .filter(|(slot, _)| slot.area() < MIN_EVICTABLE_TEXELS)
                    .for_each(|(slot, level)| _ = slot.texels.set(pack_texels(&level)));
            }
            texels
        })
    }
}

fn evictable_slots(textures: &mut [Mipmaps]) -> impl Iterator<Item = &mut MipSlot> {
    let slots = textures.iter_mut().filter(|texture| texture.slots[0].area() <= MAX_EVICTABLE_TEXELS);
    let large =
        slots.flat_map(|texture| texture.slots.iter_mut().take_while(|slot| slot.area() >= MIN_EVICTABLE_TEXELS));
    large.filter(|slot| slot.texels.get().is_some())
}

/// Evicts mipmaps until the cache is within its budget. Call this after each frame.
pub fn evict_unused(textures: &mut [Mipmaps]) {
    while evictable_slots(textures).map(|slot| slot.area()).sum::<usize>() > MAX_CACHED_TEXELS {
        let unused = evictable_slots(textures).filter(|slot| slot.frames_unused.load(Relaxed) > 0);
        let Some(oldest) = unused.max_by_key(|slot| slot.frames_unused.load(Relaxed)) else { break };
        oldest.texels.take();
    }
    evictable_slots(textures)
        .map(|slot| slot.frames_unused.get_mut())
        .for_each(|count| *count = count.saturating_add(1));
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{Rgba, RgbaImage};

    #[test]
    fn what_was_seen_longest_ago_goes_first_and_what_is_in_view_stays() {
        let image = RgbaImage::from_pixel(512, 512, Rgba([1, 2, 3, 4]));
        let mut textures = [(); 4].map(|()| Mipmaps::new(&Texture::new(image.clone(), TextureKind::Overlay)));
        let mut cached_after_using = |seen: &[usize]| {
            seen.iter().for_each(|&index| _ = textures[index].level(0));
            evict_unused(&mut textures);
            textures
                .each_ref()
                .map(|texture| texture.slots[0].texels.get().is_some_and(|texels| texels[9] == 0x0401_0203))
        };
        assert_eq!(cached_after_using(&[1]), [false, true, false, false]);
        assert_eq!(cached_after_using(&[0]), [true, true, false, false]);
        assert_eq!(cached_after_using(&[3]), [true, false, false, true]);
        assert_eq!(cached_after_using(&[0, 1, 2, 3]), [true; 4]);
    }
}
