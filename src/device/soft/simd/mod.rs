//! Eight 32-bit lanes, on AVX2, on SSE2 and in plain Rust.
//!
//! Only exact operations are offered: no fused multiply-add and no approximate reciprocal. So all
//! three give the same bits, and the plain one is the definition.

mod plain;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Shl, Shr, Sub};

pub const LANES: usize = 8;

/// A register, and what one instruction set does with it.
pub trait Register: Copy {
    fn splat(bits: u32) -> Self;
    fn load(lanes: &[u32; LANES]) -> Self;
    fn to_array(self) -> [u32; LANES];

    fn add_floats(self, other: Self) -> Self;
    fn sub_floats(self, other: Self) -> Self;
    fn mul_floats(self, other: Self) -> Self;
    fn div_floats(self, other: Self) -> Self;
    /// Returns `other` in a lane where either value is NaN.
    fn min_floats(self, other: Self) -> Self;
    /// Returns `other` in a lane where either value is NaN.
    fn max_floats(self, other: Self) -> Self;
    /// Converts floats to integers, rounding towards zero. A value that does not fit becomes `i32::MIN`.
    fn truncate(self) -> Self;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `!self & other`
    fn and_not(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// Multiplies each 16-bit half by its counterpart, keeping the low half of the product.
    fn mul_halves(self, other: Self) -> Self;
    /// All ones where the signed comparison holds.
    fn greater(self, other: Self) -> Self;
    /// One bit for each lane that is equal.
    fn equal_bits(self, other: Self) -> u32;

    /// Indices wrap at the table's length, which is a power of two.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn gather(self, table: &[u32]) -> Self {
        assert!(!table.is_empty());
        let indices = self.and(Self::splat((table.len() - 1) as u32)).to_array();
        let mut found = [0; LANES];
        for lane in 0..LANES {
            // SAFETY: the index has only bits that the table's last index has. The compiler cannot see that.
            found[lane] = unsafe { *table.get_unchecked(indices[lane] as usize) };
        }
        Self::load(&found)
    }
}

/// Work that can be done with any kind of register.
pub trait Kernel {
    /// An implementation must be `#[inline(always)]`, like all that it calls, to be compiled for the instruction set.
    fn run<R: Register>(self);
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Plain,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse2,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2,
}

impl Simd {
    /// The instruction sets that this CPU has, slowest first.
    pub fn available() -> Vec<Self> {
        let sets = [
            Some(InstructionSet::Plain),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            is_x86_feature_detected!("sse2").then_some(InstructionSet::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            is_x86_feature_detected!("avx2").then_some(InstructionSet::Avx2),
        ];
        sets.into_iter().flatten().map(Self).collect()
    }

    /// The instruction set that `NIEBLA_SIMD` names if this CPU has it, or else the fastest.
    pub fn select() -> Self {
        let available = Self::available();
        let wanted = std::env::var("NIEBLA_SIMD").unwrap_or_default();
        let named = available.iter().find(|simd| simd.name().eq_ignore_ascii_case(&wanted));
        *named.unwrap_or(&available[available.len() - 1])
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    #[allow(unsafe_code)]
    pub fn run(self, kernel: impl Kernel) {
        match self.0 {
            InstructionSet::Plain => kernel.run::<plain::Plain>(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            // SAFETY: `available` gives this choice only on a CPU that has it.
            InstructionSet::Sse2 => unsafe { x86::run_with_sse2(kernel) },
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            // SAFETY: `available` gives this choice only on a CPU that has it.
            InstructionSet::Avx2 => unsafe { x86::run_with_avx2(kernel) },
        }
    }
}

#[derive(Clone, Copy)]
pub struct F32x8<R>(R);

#[derive(Clone, Copy)]
pub struct U32x8<R>(R);

impl<R: Register> F32x8<R> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(R::splat(value.to_bits()))
    }

    /// `first`, `first + 1`, and so on.
    #[inline(always)]
    pub fn counting_from(first: f32) -> Self {
        const STEPS: [f32; LANES] = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];
        Self(R::load(bytemuck::cast_ref(&STEPS))) + first
    }

    #[inline(always)]
    pub fn clamp(self, low: f32, high: f32) -> Self {
        Self(self.0.max_floats(Self::splat(low).0).min_floats(Self::splat(high).0))
    }

    #[inline(always)]
    pub fn truncate(self) -> U32x8<R> {
        U32x8(self.0.truncate())
    }
}

impl<R: Register> U32x8<R> {
    #[inline(always)]
    pub fn splat(value: u32) -> Self {
        Self(R::splat(value))
    }

    /// All ones in the first `count` lanes.
    #[inline(always)]
    pub fn first_lanes(count: usize) -> Self {
        Self::splat(count as u32).greater(Self(R::load(&[0, 1, 2, 3, 4, 5, 6, 7])))
    }

    /// Loads the first eight of `words`.
    #[inline(always)]
    pub fn load(words: &[u32]) -> Self {
        Self(R::load(words.first_chunk().expect("rows are padded")))
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u32]) {
        *words.first_chunk_mut().expect("rows are padded") = self.0.to_array();
    }

    #[inline(always)]
    pub fn mul_halves(self, other: Self) -> Self {
        Self(self.0.mul_halves(other.0))
    }

    #[inline(always)]
    pub fn greater(self, other: Self) -> Self {
        Self(self.0.greater(other.0))
    }

    #[inline(always)]
    pub fn equal_bits(self, other: Self) -> u32 {
        self.0.equal_bits(other.0)
    }

    #[inline(always)]
    pub fn without(self, mask: Self) -> Self {
        Self(mask.0.and_not(self.0))
    }

    /// `chosen` where this mask is set, and `otherwise` elsewhere.
    #[inline(always)]
    pub fn select(self, chosen: Self, otherwise: Self) -> Self {
        (chosen & self) | otherwise.without(self)
    }

    #[inline(always)]
    pub fn gather(self, table: &[u32]) -> Self {
        Self(self.0.gather(table))
    }
}

/// An operator between two vectors, and between a vector and one number.
macro_rules! operators {
    ($vector:ident, $number:ty: $($operator:ident $method:ident $instruction:ident),*) => {$(
        impl<R: Register> $operator for $vector<R> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$instruction(other.0))
            }
        }

        impl<R: Register> $operator<$number> for $vector<R> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: $number) -> Self {
                Self(self.0.$instruction(Self::splat(other).0))
            }
        }
    )*};
}

operators!(F32x8, f32: Add add add_floats, Sub sub sub_floats, Mul mul mul_floats, Div div div_floats);
operators!(U32x8, u32: Add add add, Sub sub sub, BitAnd bitand and, BitOr bitor or);

impl<R: Register> Shl<u32> for U32x8<R> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0.shift_left(bits))
    }
}

impl<R: Register> Shr<u32> for U32x8<R> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.shift_right(bits))
    }
}
