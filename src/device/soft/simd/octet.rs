//! Eight numbers that belong to one pixel, and go through the same arithmetic.

use super::{ROUNDING, Register};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Octet<R: Register>(R::Eight);

impl<R: Register> Octet<R> {
    #[inline(always)]
    pub fn new(values: &[f32; 8]) -> Self {
        let mut eight = R::splat(0).repeated();
        let words: &[u32; 8] = bytemuck::must_cast_ref(values);
        for (index, part) in eight.as_mut().iter_mut().enumerate() {
            *part = R::load(&words[index * R::LANES..][..R::LANES]);
        }
        Self(eight)
    }

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(R::splat(value.to_bits()).repeated())
    }

    /// Whether each value lies within ±`limit`.
    #[inline(always)]
    pub fn is_within(self, limit: f32) -> bool {
        let mut beyond = R::splat(0);
        for part in self.0.as_ref() {
            beyond = beyond.or(part.and(R::splat(i32::MAX as u32)).greater(R::splat(limit.to_bits())));
        }
        !beyond.any()
    }

    /// Rounds values within ±2²².
    #[inline(always)]
    pub fn to_words(self) -> [u32; 8] {
        (self + Self::splat(ROUNDING)).to_array().map(|sum| sum.to_bits().wrapping_sub(ROUNDING.to_bits()))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; 8] {
        let mut words = [0; 8];
        for (part, words) in self.0.as_ref().iter().zip(words.chunks_exact_mut(R::LANES)) {
            part.store(words);
        }
        bytemuck::must_cast(words)
    }
}

macro_rules! pairwise {
    ($($visibility:vis $method:ident $instruction:ident;)*) => {$(
        #[inline(always)]
        $visibility fn $method(mut self, other: Self) -> Self {
            for index in 0..self.0.as_ref().len() {
                self.0.as_mut()[index] = self.0.as_ref()[index].$instruction(other.0.as_ref()[index]);
            }
            self
        }
    )*};
}

impl<R: Register> Octet<R> {
    pairwise! { pub min min_floats; pub max max_floats; times mul_floats; }
}

impl<R: Register> Add for Octet<R> {
    type Output = Self;

    pairwise! { add add_floats; }
}

impl<R: Register> Sub for Octet<R> {
    type Output = Self;

    pairwise! { sub sub_floats; }
}

impl<R: Register> Mul<f32> for Octet<R> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.times(Self::splat(factor))
    }
}
