//! Pixels side by side in a register: eight on AVX2, four on SSE2 and NEON, and one in plain Rust.
//!
//! Only exact operations are offered: no fused multiply-add and no approximate reciprocal. No pixel's value depends on
//! its lane. So all give the same bits, and the plain one is the definition.

#[cfg(target_arch = "aarch64")]
mod neon;
mod octet;
mod plain;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

pub use octet::Octet;

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Not, Shl, Shr, Sub};

/// Rows are padded by this many pixels, so that a register can be stored from any column.
pub const MAX_LANES: usize = 8;

/// A sum with this has no fraction, and its low bits count whole numbers.
const ROUNDING: f32 = (3 << 22) as f32;

/// A register of 32-bit lanes, and what one instruction set does with it. A *half* is 16 bits of a lane.
pub trait Register: Copy {
    const LANES: usize;

    /// As many registers as hold eight lanes.
    type Eight: Copy + AsRef<[Self]> + AsMut<[Self]>;

    fn repeated(self) -> Self::Eight;

    fn splat(bits: u32) -> Self;
    /// `words` holds exactly one for each lane.
    fn load(words: &[u32]) -> Self;
    fn store(self, words: &mut [u32]);
    /// Multiplies lanes that are all alike by 0, 1, 2 and so on.
    fn multiples(self) -> Self;

    fn add_floats(self, other: Self) -> Self;
    fn sub_floats(self, other: Self) -> Self;
    fn mul_floats(self, other: Self) -> Self;
    fn div_floats(self, other: Self) -> Self;
    fn sqrt_floats(self) -> Self;
    /// These two give `other` where either value is not a number.
    fn min_floats(self, other: Self) -> Self;
    fn max_floats(self, other: Self) -> Self;

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `!self & other`
    fn and_not(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// All ones where the signed comparison holds.
    fn greater(self, other: Self) -> Self;
    /// Whether any lane of a mask is set.
    fn any(self) -> bool;

    /// Moves each half's low byte up, and its high byte down.
    fn raise_bytes(self) -> Self;
    fn lower_bytes(self) -> Self;
    /// Multiplies each half by its counterpart, and keeps the product's low half, or its high one.
    fn mul_halves(self, other: Self) -> Self;
    fn mul_fractions(self, other: Self) -> Self;
    /// Subtracts each half, and stops at 0.
    fn reduce_halves(self, other: Self) -> Self;

    /// `chosen` where this mask is set, and `otherwise` elsewhere.
    #[inline(always)]
    fn select(self, chosen: Self, otherwise: Self) -> Self {
        self.and(chosen).or(self.and_not(otherwise))
    }

    /// Puts the high byte of each of `other`'s halves in place of this one's low byte.
    #[inline(always)]
    fn join_high_bytes(self, other: Self) -> Self {
        self.and(Self::splat(0xFF00_FF00)).or(other.lower_bytes())
    }

    /// Passes each lane through `look_up`.
    fn map(self, look_up: impl Fn(u32) -> u32) -> Self;
}

/// Work that can be done with any kind of register.
pub trait Kernel {
    type Output;

    /// An implementation must be `#[inline(always)]`, like all that it calls, to be compiled for the instruction set.
    fn run<R: Register>(self) -> Self::Output;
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
    #[cfg(target_arch = "aarch64")]
    Neon,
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
            #[cfg(target_arch = "aarch64")]
            Some(InstructionSet::Neon),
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
    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            InstructionSet::Plain => plain::run(kernel),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            // SAFETY: `available` gives this choice only on a CPU that has it.
            InstructionSet::Sse2 => unsafe { x86::run_with_sse2(kernel) },
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            // SAFETY: `available` gives this choice only on a CPU that has it.
            InstructionSet::Avx2 => unsafe { x86::run_with_avx2(kernel) },
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => neon::run(kernel),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Floats<R>(R);

#[derive(Clone, Copy)]
pub struct Words<R>(R);

impl<R: Register> Floats<R> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(R::splat(value.to_bits()))
    }

    #[inline(always)]
    pub fn load(values: &[f32]) -> Self {
        Self(R::load(bytemuck::must_cast_slice(&values[..R::LANES])))
    }

    #[inline(always)]
    pub fn store(self, values: &mut [f32]) {
        self.0.store(bytemuck::must_cast_slice_mut(&mut values[..R::LANES]));
    }

    /// These two give the limit for what is not a number.
    #[inline(always)]
    pub fn min(self, limit: f32) -> Self {
        Self(self.0.min_floats(Self::splat(limit).0))
    }

    #[inline(always)]
    pub fn max(self, limit: f32) -> Self {
        Self(self.0.max_floats(Self::splat(limit).0))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.and(R::splat(i32::MAX as u32)))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt_floats())
    }

    /// These two round a value within ±2²².
    #[inline(always)]
    pub fn round(self) -> Self {
        self + ROUNDING - ROUNDING
    }

    #[inline(always)]
    pub fn to_words(self) -> Words<R> {
        (self + ROUNDING).to_bits() - ROUNDING.to_bits()
    }

    #[inline(always)]
    pub fn to_bits(self) -> Words<R> {
        Words(self.0)
    }
}

/// Passes a register's methods on to `Words`.
macro_rules! forward {
    ($($method:ident($($argument:ident),*);)*) => {$(
        #[inline(always)]
        pub fn $method(self $(, $argument: Self)*) -> Self {
            Self(self.0.$method($($argument.0),*))
        }
    )*};
}

impl<R: Register> Words<R> {
    forward! {
        greater(other); multiples(); raise_bytes(); mul_halves(other); mul_fractions(other); reduce_halves(other);
        select(chosen, otherwise); join_high_bytes(other);
    }

    #[inline(always)]
    pub fn splat(value: u32) -> Self {
        Self(R::splat(value))
    }

    /// Serves values within ±2²².
    #[inline(always)]
    pub fn to_floats(self) -> Floats<R> {
        Floats((self + ROUNDING.to_bits()).0) - ROUNDING
    }

    /// All ones in the first `count` lanes. The count is at least 1.
    #[inline(always)]
    pub fn first_lanes(count: usize) -> Self {
        if R::LANES == 1 { Self::splat(!0) } else { Self::splat(count as u32).greater(Self::splat(1).multiples()) }
    }

    #[inline(always)]
    pub fn load(words: &[u32]) -> Self {
        Self(R::load(&words[..R::LANES]))
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u32]) {
        self.0.store(&mut words[..R::LANES]);
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any()
    }

    #[inline(always)]
    pub fn without(self, mask: Self) -> Self {
        Self(mask.0.and_not(self.0))
    }

    /// Each lane's low half in both of its halves. The high halves must be 0.
    #[inline(always)]
    pub fn in_both_halves(self) -> Self {
        self | (self << 16)
    }

    /// Indices wrap at the table's length, which is a power of two.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn gather<T: Copy + Into<u32>>(self, table: &[T]) -> Self {
        assert!(!table.is_empty());
        // SAFETY: the index has only bits that the table's last index has. The compiler cannot see that.
        Self((self & (table.len() - 1) as u32).0.map(|index| unsafe { *table.get_unchecked(index as usize) }.into()))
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

operators!(Floats, f32: Add add add_floats, Sub sub sub_floats, Mul mul mul_floats, Div div div_floats);
operators!(Words, u32: Add add add, Sub sub sub, BitAnd bitand and, BitOr bitor or);

impl<R: Register> Not for Words<R> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::splat(!0).without(self)
    }
}

impl<R: Register> Shl<u32> for Words<R> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0.shift_left(bits))
    }
}

impl<R: Register> Shr<u32> for Words<R> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.shift_right(bits))
    }
}
