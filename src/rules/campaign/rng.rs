//! A random number generator that gives the same bits on every machine: SplitMix64.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rng(pub u64);

impl Rng {
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        (((self.next_u64() >> 32) * u64::from(limit)) >> 32) as u32
    }

    /// A uniform value from −1 to 1.
    pub fn signed_unit(&mut self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 23) as f32 - 1.0
    }

    pub fn one_in(&mut self, cases: u32) -> bool {
        self.below(cases) == 0
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_splitmix64() {
        assert_eq!(super::Rng(0).next_u64(), 0xE220_A839_7B1D_CDAF);
    }
}
