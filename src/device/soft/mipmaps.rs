//! A cache of 32-bit mipmaps. Each is unpacked on first use, and the least recently used are evicted.

use super::colour;
use super::sampler::Level;
use crate::device::{Texture, TextureKind};
use crate::formats::Palette;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// The budget for evictable mipmaps. Those in view are kept even beyond it.
const MOST_TEXELS_HELD: usize = 512 << 10;
/// A smaller mipmap is not worth evicting.
const SMALLEST_PUT_AWAY: usize = 128 * 128;
/// A larger texture would hold up a frame, and so is unpacked once and for all.
const LARGEST_PUT_AWAY: usize = 512 * 512;

pub struct Mipmaps {
    source: Texture,
    decoded: OnceLock<Texture>,
    slots: Vec<Slot>,
    /// An overlay of few colours is read through its palette, in a quarter of the memory.
    indexed: OnceLock<Option<Indexed>>,
    pub kind: TextureKind,
    /// The size of mip level 0, in texels.
    pub size: [f32; 2],
}

struct Indexed {
    palette: [u32; 256],
    places: Arc<[u8]>,
}

struct Slot {
    size: [u32; 2],
    /// The texels as 0xAARRGGBB, once they are unpacked.
    texels: OnceLock<Box<[u32]>>,
    frames_unseen: AtomicU32,
}

impl Slot {
    fn area(&self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }
}

fn packed(picture: &image::RgbaImage) -> Box<[u32]> {
    picture.as_chunks().0.iter().map(|&texel| colour::pack(texel)).collect()
}

impl Mipmaps {
    pub fn new(texture: &Texture) -> Self {
        let slot = |size| Slot { size, texels: OnceLock::new(), frames_unseen: 0.into() };
        let slots: Vec<_> = texture.sizes().map(slot).collect();
        if slots[0].area() > LARGEST_PUT_AWAY && texture.kind != TextureKind::Overlay {
            slots.iter().zip(texture.levels(u32::MAX)).for_each(|(slot, level)| _ = slot.texels.set(packed(&level)));
        }
        let size = slots[0].size.map(|side| side as f32);
        Self {
            source: texture.clone(),
            decoded: OnceLock::new(),
            indexed: OnceLock::new(),
            slots,
            kind: texture.kind,
            size,
        }
    }

    pub fn count(&self) -> usize {
        self.slots.len()
    }

    #[inline(always)]
    pub fn level(&self, number: usize) -> Level<'_> {
        let slot = &self.slots[number];
        if self.kind == TextureKind::Overlay
            && let Some(Indexed { palette, places }) = self.indexed()
        {
            return Level::new(palette, places, slot.size);
        }
        // Reading before writing keeps the threads from contending for the cache line.
        if slot.frames_unseen.load(Relaxed) != 0 {
            slot.frames_unseen.store(0, Relaxed);
        }
        match slot.texels.get() {
            Some(texels) => Level::new(texels, &[], slot.size),
            None => Level::new(self.unpack(number), &[], slot.size),
        }
    }

    fn indexed(&self) -> Option<&Indexed> {
        let packed = |(palette, places): (Arc<Palette>, _)| Indexed { palette: palette.map(colour::pack), places };
        self.indexed.get_or_init(|| self.source.indexed().map(packed)).as_ref()
    }

    #[cold]
    fn unpack(&self, number: usize) -> &[u32] {
        self.slots[number].texels.get_or_init(|| {
            let mut levels = self.decoded.get_or_init(|| self.source.decoded()).levels(u32::MAX).skip(number);
            let texels = packed(&levels.next().expect("there is a level for each slot"));
            if self.slots[self.count() - 1].texels.get().is_none() {
                // A thread waits only for a smaller mipmap than its own, so there is no deadlock.
                let small = self.slots[number + 1..].iter().zip(levels);
                small
                    .filter(|(slot, _)| slot.area() < SMALLEST_PUT_AWAY)
                    .for_each(|(slot, level)| _ = slot.texels.set(packed(&level)));
            }
            texels
        })
    }
}

fn held(textures: &mut [Mipmaps]) -> impl Iterator<Item = &mut Slot> {
    let slots = textures.iter_mut().filter(|texture| texture.slots[0].area() <= LARGEST_PUT_AWAY);
    let large = slots.flat_map(|texture| texture.slots.iter_mut().take_while(|slot| slot.area() >= SMALLEST_PUT_AWAY));
    large.filter(|slot| slot.texels.get().is_some())
}

/// Evicts mipmaps until the cache is within its budget. Call this after each frame.
pub fn put_away_the_unseen(textures: &mut [Mipmaps]) {
    while held(textures).map(|slot| slot.area()).sum::<usize>() > MOST_TEXELS_HELD {
        let unseen = held(textures).filter(|slot| slot.frames_unseen.load(Relaxed) > 0);
        let Some(oldest) = unseen.max_by_key(|slot| slot.frames_unseen.load(Relaxed)) else { break };
        oldest.texels.take();
    }
    held(textures).map(|slot| slot.frames_unseen.get_mut()).for_each(|count| *count = count.saturating_add(1));
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{Rgba, RgbaImage};

    #[test]
    fn what_was_seen_longest_ago_goes_first_and_what_is_in_view_stays() {
        let picture = RgbaImage::from_pixel(512, 512, Rgba([1, 2, 3, 4]));
        let mut textures = [(); 4].map(|()| Mipmaps::new(&Texture::new(picture.clone(), TextureKind::Overlay)));
        let mut held_after_seeing = |seen: &[usize]| {
            seen.iter().for_each(|&number| _ = textures[number].level(0));
            put_away_the_unseen(&mut textures);
            textures
                .each_ref()
                .map(|texture| texture.slots[0].texels.get().is_some_and(|texels| texels[9] == 0x0401_0203))
        };
        assert_eq!(held_after_seeing(&[1]), [false, true, false, false]);
        assert_eq!(held_after_seeing(&[0]), [true, true, false, false]);
        assert_eq!(held_after_seeing(&[3]), [true, false, false, true]);
        assert_eq!(held_after_seeing(&[0, 1, 2, 3]), [true; 4]);
    }
}
