//! Seeded randomness, and noise that repeats so that textures tile.

/// A SplitMix64 generator.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The next random number, in 0..1.
    pub fn fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        to_fraction(mix_bits(self.0))
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.fraction()
    }
}

fn mix_bits(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

fn to_fraction(bits: u64) -> f32 {
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// A fixed value in 0..1 for each lattice point.
pub fn hash(seed: u32, x: i32, y: i32) -> f32 {
    let point = u64::from(x as u32) << 32 | u64::from(y as u32);
    to_fraction(mix_bits(mix_bits(u64::from(seed) + 1) ^ point))
}

pub fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let fraction = ((x - from) / (to - from)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Value noise in 0..1 with `cells` features across and down, repeating when `u` or `v` grows by 1.
pub fn value_noise(seed: u32, u: f32, v: f32, cells: [i32; 2]) -> f32 {
    let x = u * cells[0] as f32;
    let y = v * cells[1] as f32;
    let left = x.floor() as i32;
    let top = y.floor() as i32;
    let corner = |dx: i32, dy: i32| hash(seed, (left + dx).rem_euclid(cells[0]), (top + dy).rem_euclid(cells[1]));
    let across = smoothstep(0.0, 1.0, x - left as f32);
    let down = smoothstep(0.0, 1.0, y - top as f32);
    lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across), down)
}

/// Noise in 0..1: octaves of [`value_noise`], each twice as fine and half as strong as the last.
pub fn fractal_noise(seed: u32, u: f32, v: f32, cells: [i32; 2], octaves: u32) -> f32 {
    let mut sum = 0.0;
    let mut total = 0.0;
    for octave in 0..octaves {
        let weight = 1.0 / (1 << octave) as f32;
        let octave_seed = seed.wrapping_mul(31).wrapping_add(octave);
        sum += weight * value_noise(octave_seed, u, v, cells.map(|count| count << octave));
        total += weight;
    }
    sum / total
}
