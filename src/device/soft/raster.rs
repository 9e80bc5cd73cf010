//! Draws a triangle's runs into a band, a register of pixels at a time.

use super::band::Target;
use super::colour::{Colours, OPAQUE, Quantiser};
use super::light::MAX_RUN_PIXELS;
use super::mipmaps::Mipmaps;
use super::runs::{RunBlock, Runs};
use super::sampler::MipLevel;
use super::simd::{Floats, Kernel, MAX_LANES, Register, Words};
use crate::device::{DepthMode, DrawState, TextureKind};

/// How texels are read. These are numbers so that each can have a loop of its own.
pub const UNIFORM: u8 = 0;
pub const NEAREST: u8 = 1;
pub const BILINEAR: u8 = 2;

/// 0, 1, 2 and so on.
static COUNTS: [f32; MAX_RUN_PIXELS] = {
    let (mut counts, mut index) = ([0.0; MAX_RUN_PIXELS], 0);
    while index < MAX_RUN_PIXELS {
        counts[index] = index as f32;
        index += 1;
    }
    counts
};
/// Read from a run's length before the middle, these tell which lanes lie within the run.
static MASKS: [[u32; MAX_RUN_PIXELS]; 2] = [[!0; MAX_RUN_PIXELS], [0; MAX_RUN_PIXELS]];

/// A *plain* triangle is opaque, tests and writes depth, does not glow, and is drawn in full colour.
pub struct Drawing<'a, 'b, const SAMPLING: u8, const IS_PLAIN: bool> {
    pub runs: Runs,
    pub state: DrawState,
    pub texture: &'a Mipmaps,
    pub target: &'a mut Target<'b>,
}

/// The values along one run.
struct RunCursor<R> {
    depths: Words<R>,
    weights: [Words<R>; 4],
    steps: [Words<R>; 4],
    inverse_w: f32,
    first_uv: [Floats<R>; 2],
    uv_change: [f32; 2],
}

/// A register of pixels that have passed the depth test.
struct PixelGroup<R> {
    /// The first one's index in the band. Being narrow, it needs no check for overflow.
    start: u32,
    written: Words<R>,
    weights: [Words<R>; 4],
}

impl<R: Register> RunCursor<R> {
    #[inline(always)]
    fn new(block: &RunBlock, lane: usize, runs: Runs, level: &MipLevel) -> Self {
        let [mut weights, mut steps] = [[Words::splat(0); 4]; 2];
        for pair in 0..4 {
            let step = Words::splat(block.steps[pair][lane]);
            weights[pair] = step.multiples() + block.weights[pair][lane];
            steps[pair] = step << R::LANES.ilog2();
        }
        Self {
            depths: Words::splat(runs.depth_step).multiples() + block.depth[lane],
            weights,
            steps,
            inverse_w: block.inverse_w[lane],
            first_uv: [
                Floats::splat(block.uv[0][lane]) + level.bias(0),
                Floats::splat(block.uv[1][lane]) + level.bias(1),
            ],
            uv_change: [block.uv_change[0][lane], block.uv_change[1][lane]],
        }
    }

    /// The texture coordinates at these counts of pixels from the run's start.
    #[inline(always)]
    fn uv(&self, counts: Floats<R>, runs: Runs) -> [Floats<R>; 2] {
        let along = counts / (counts * runs.inverse_w_step + self.inverse_w);
        [along * self.uv_change[0] + self.first_uv[0], along * self.uv_change[1] + self.first_uv[1]]
    }

    #[inline(always)]
    fn advance(&mut self, runs: Runs) {
        for pair in 0..4 {
            self.weights[pair] = self.weights[pair] + self.steps[pair];
        }
        self.depths = self.depths + (runs.depth_step << R::LANES.ilog2());
    }
}

/// With one lane, a run is drawn in two passes. A single pass would wait on one long chain of results for each pixel.
impl<R: Register> RunCursor<R> {
    /// Tests and writes depths. A hidden pixel gets an address outside any texture.
    #[inline(always)]
    fn find_texels(&self, runs: Runs, level: &MipLevel, depths: &mut [u32], addresses: &mut [u32]) {
        let mut depth = self.depths;
        for ((old_depth, address), count) in depths.chunks_exact_mut(1).zip(addresses.chunks_exact_mut(1)).zip(&COUNTS)
        {
            if depth.greater(Words::load(old_depth)).any() {
                address[0] = u32::MAX;
            } else {
                depth.store(old_depth);
                (level.nearest(self.uv(Floats::splat(*count), runs)) & (level.texels.len() as u32 - 1)).store(address);
            }
            depth = depth + runs.depth_step;
            // Left alone, a compiler for x86 would use SIMD here, and this path could not be timed as other CPUs run it.
            std::hint::black_box(());
        }
    }

    #[inline(always)]
    fn draw_texels(mut self, texels: &[u32], addresses: &[u32], pixels: &mut [u32]) {
        for (&address, pixel) in addresses.iter().zip(pixels.chunks_exact_mut(1)) {
            if let Some(&texel) = texels.get(address as usize) {
                let group = PixelGroup { start: 0, written: Words::splat(!0), weights: self.weights };
                group.draw_plain(Colours::unpack(Words::splat(texel)), pixel);
            }
            for pair in 0..4 {
                self.weights[pair] = self.weights[pair] + self.steps[pair];
            }
        }
    }
}

impl<R: Register> PixelGroup<R> {
    #[inline(always)]
    fn light(&self, texels: Colours<R>, glows: bool) -> Colours<R> {
        let factors = Colours { red_blue: self.weights[0], alpha_green: self.weights[1] };
        let terms = Colours { red_blue: self.weights[2], alpha_green: self.weights[3] };
        if glows { glow(texels, factors, terms) } else { texels.times(factors).plus(terms) }
    }

    #[inline(always)]
    fn draw_plain(&self, texels: Colours<R>, pixels: &mut [u32]) {
        let pixels = &mut pixels[self.start as usize..self.start as usize + R::LANES];
        self.written.select(self.light(texels, false).pack() | OPAQUE, Words::load(pixels)).store(pixels);
    }
}

impl<const SAMPLING: u8, const IS_PLAIN: bool> Kernel for Drawing<'_, '_, SAMPLING, IS_PLAIN> {
    type Output = ();

    #[inline(always)]
    fn run<R: Register>(mut self) {
        let mut next = 0;
        while next < self.runs.count {
            next = self.draw_with_one_mipmap::<R>(next);
        }
    }
}

impl<const SAMPLING: u8, const IS_PLAIN: bool> Drawing<'_, '_, SAMPLING, IS_PLAIN> {
    /// Draws the runs from `next` on, and returns the first that needs another mipmap.
    #[inline(always)]
    fn draw_with_one_mipmap<R: Register>(&mut self, mut next: usize) -> usize {
        // These are copied, so that the compiler knows that no store to a pixel changes them.
        let Self { runs, state, texture, .. } = *self;
        let Target { stride, depth_mask, quantiser, .. } = *self.target;
        let (kind, top, blocks) = (texture.kind, self.target.rows.start as usize, &self.target.runs[..]);
        let pixels = &mut *self.target.pixels;
        let all_depths = &mut self.target.depths[..pixels.len()];

        let level_index = blocks[next / MAX_LANES].level[next % MAX_LANES];
        let level = texture.level(if SAMPLING == UNIFORM { texture.level_count() - 1 } else { level_index as usize });
        assert!(!level.texels.is_empty());
        let uniform_texel = Colours::unpack(Words::splat(if SAMPLING == UNIFORM { level.first_texel() } else { 0 }));
        // The commonest pixels are drawn one group late, so that the CPU reads their texels while it finds the next ones'.
        let is_late = IS_PLAIN && SAMPLING == NEAREST && R::LANES > 1;
        let nothing = Words::<R>::splat(0);
        let mut waiting = (PixelGroup { start: 0, written: nothing, weights: [nothing; 4] }, nothing);
        let mut addresses = [0; MAX_RUN_PIXELS];

        while next < runs.count {
            let (block, lane) = (&blocks[next / MAX_LANES], next % MAX_LANES);
            if SAMPLING != UNIFORM && block.level[lane] != level_index {
                break;
            }
            next += 1;
            let mut cursor = RunCursor::<R>::new(block, lane, runs, &level);
            let (start, length) = (block.start[lane] as usize, (block.length[lane] as usize).min(MAX_RUN_PIXELS));
            if IS_PLAIN && SAMPLING == NEAREST && R::LANES == 1 {
                let addresses = &mut addresses[..length];
                cursor.find_texels(runs, &level, &mut all_depths[start..][..length], addresses);
                cursor.draw_texels(level.texels, addresses, &mut pixels[start..][..length]);
                continue;
            }
            let (column, row) =
                if IS_PLAIN || quantiser.is_none() { (0, 0) } else { (start % stride, top + start / stride) };
            let padded = (length + R::LANES - 1) & !(R::LANES - 1);
            let masks = MASKS.as_flattened()[MAX_RUN_PIXELS - length..][..padded].chunks_exact(R::LANES);
            let groups = all_depths[start..][..padded]
                .chunks_exact_mut(R::LANES)
                .zip(masks.zip(COUNTS[..padded].chunks_exact(R::LANES)));
            for (index, (depths, (mask, counts))) in groups.enumerate() {
                let (new_depths, old_depths) =
                    (if IS_PLAIN { cursor.depths } else { cursor.depths & depth_mask }, Words::load(depths));
                let mut written = if R::LANES == 1 { !nothing } else { Words::load(mask) };
                if IS_PLAIN || state.depth != DepthMode::Off {
                    written = written.without(new_depths.greater(old_depths));
                }
                if written.any() {
                    let uv = cursor.uv(Floats::load(counts), runs);
                    let group =
                        PixelGroup { start: (start + index * R::LANES) as u32, written, weights: cursor.weights };
                    if is_late {
                        written.select(new_depths, old_depths).store(depths);
                        let (group, addresses) = std::mem::replace(&mut waiting, (group, level.nearest(uv)));
                        group.draw_plain(Colours::unpack(addresses.gather(level.texels)), pixels);
                    } else {
                        let texels = match SAMPLING {
                            UNIFORM => uniform_texel,
                            NEAREST => Colours::unpack(level.nearest(uv).gather(level.texels)),
                            _ => level.bilinear(uv, kind == TextureKind::Overlay),
                        };
                        if IS_PLAIN {
                            group.draw_plain(texels, pixels);
                        } else {
                            let colours = group.light(texels, kind == TextureKind::Glowing);
                            let quantiser = quantiser.map(|quantiser| (quantiser, [column + index * R::LANES, row]));
                            written =
                                draw_any(colours, written, &state, quantiser, &mut pixels[group.start as usize..]);
                        }
                        if IS_PLAIN || !state.blended && state.depth != DepthMode::Off {
                            written.select(new_depths, old_depths).store(depths);
                        }
                    }
                }
                cursor.advance(runs);
            }
        }
        if is_late {
            waiting.0.draw_plain(Colours::unpack(waiting.1.gather(level.texels)), pixels);
        }
        next
    }
}

/// Blends, cuts out and rounds as asked. Returns which of the pixels have been written.
#[inline(always)]
fn draw_any<R: Register>(
    mut colours: Colours<R>,
    mut written: Words<R>,
    state: &DrawState,
    quantiser: Option<(&Quantiser, [usize; 2])>,
    pixels: &mut [u32],
) -> Words<R> {
    let below = Words::load(pixels);
    if state.blended || state.cut_out {
        // A fully transparent pixel must not be dithered again.
        written = written & colours.alpha().greater(Words::splat(if state.cut_out { 127 } else { 0 }));
    }
    if state.blended {
        colours = colours.blend_over(below);
    }
    let packed = match quantiser {
        Some((quantiser, [x, y])) => quantiser.quantise(colours.pack(), x, y),
        None => colours.pack() | OPAQUE,
    };
    written.select(packed, below).store(pixels);
    written
}

/// Lights each texel by no less than 1 − its alpha. The alpha's term says how much of that shows through the fog.
#[inline(always)]
fn glow<R: Register>(texels: Colours<R>, factors: Colours<R>, terms: Colours<R>) -> Colours<R> {
    let least = ((!texels.alpha_green) >> 16).mul_fractions(terms.alpha_green >> 16);
    let least = least.reduce_halves(Words::splat(0xFF));
    let lacking = Colours {
        red_blue: least.in_both_halves().reduce_halves(factors.red_blue),
        alpha_green: least.reduce_halves(factors.alpha_green),
    };
    let opaque = Colours { alpha_green: texels.alpha_green | OPAQUE, ..texels };
    opaque.times(factors.plus(lacking)).plus(Colours { alpha_green: terms.alpha_green & 0xFFFF | 0x0080_0000, ..terms })
}
