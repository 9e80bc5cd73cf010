//! The SIMD operations on SSE2 and AVX2.
//!
//! Both register types are private, and only code under the matching `run_with_` function is given
//! one. So wherever an instruction runs, the CPU has it. Each load and store is of a slice whose length is checked.
#![allow(unsafe_code)]

use super::{Kernel, Register};
use bytemuck::must_cast as cast;
#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

#[target_feature(enable = "sse2")]
#[inline(never)]
pub fn run_with_sse2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sse2>()
}

#[target_feature(enable = "avx2")]
pub fn run_with_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[derive(Clone, Copy)]
struct Sse2(__m128i);

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Defines methods of [`Register`], each from one expression of intrinsics.
macro_rules! methods {
    ($($name:ident($($parameter:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($parameter)*) -> $result {
            // SAFETY: see the module's note.
            unsafe { $body }
        }
    )*};
}

/// Defines the methods that are one instruction on two registers, and those that need no instruction's name.
macro_rules! pairwise {
    (lanes $lanes:literal, $($name:ident $instruction:ident,)*) => {
        const LANES: usize = $lanes;

        type Eight = [Self; 8 / $lanes];

        methods! {
            $($name(self, other: Self) -> Self = Self(cast($instruction(cast(self.0), cast(other.0))));)*
        }

        #[inline(always)]
        fn repeated(self) -> Self::Eight {
            [self; 8 / $lanes]
        }

        #[inline(always)]
        fn map(self, look_up: impl Fn(u32) -> u32) -> Self {
            // Lanes leave the register in pairs, which takes half as many instructions.
            let pairs: [u64; $lanes / 2] = cast(self.0);
            let mut found = [0_u32; $lanes];
            for lane in 0..$lanes {
                found[lane] = look_up((pairs[lane / 2] >> (32 * (lane % 2))) as u32);
            }
            Self(cast(found))
        }
    };
}

impl Register for Sse2 {
    pairwise! {
        lanes 4,
        min_floats _mm_min_ps, max_floats _mm_max_ps, sub_floats _mm_sub_ps,
        add_floats _mm_add_ps, mul_floats _mm_mul_ps, div_floats _mm_div_ps,
        add _mm_add_epi32, sub _mm_sub_epi32, and _mm_and_si128, or _mm_or_si128, and_not _mm_andnot_si128,
        greater _mm_cmpgt_epi32, mul_halves _mm_mullo_epi16, mul_fractions _mm_mulhi_epu16, reduce_halves _mm_subs_epu16,
    }

    methods! {
        splat(bits: u32) -> Self = Self(_mm_set1_epi32(bits as i32));
        load(words: &[u32]) -> Self = Self(_mm_loadu_si128(words[..4].as_ptr().cast()));
        store(self, words: &mut [u32]) -> () = _mm_storeu_si128(words[..4].as_mut_ptr().cast(), self.0);
        multiples(self) -> Self = Self(_mm_slli_epi64::<32>(self.0)).add(Self(_mm_slli_si128::<8>(self.add(self).0)));
        shift_left(self, bits: u32) -> Self = Self(_mm_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32)));
        shift_right(self, bits: u32) -> Self = Self(_mm_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32)));
        sqrt_floats(self) -> Self = Self(cast(_mm_sqrt_ps(cast(self.0))));
        any(self) -> bool = _mm_movemask_ps(cast(self.0)) != 0;
        raise_bytes(self) -> Self = Self(_mm_slli_epi16::<8>(self.0));
        lower_bytes(self) -> Self = Self(_mm_srli_epi16::<8>(self.0));
    }
}

/// Hides from the compiler that a register is a mask. It would choose masked stores, which are very slow on AMD's CPUs.
#[target_feature(enable = "avx2")]
#[inline]
fn hidden(mut mask: __m256i) -> __m256i {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {} */", inout(ymm_reg) mask, options(pure, nomem, nostack, preserves_flags)) };
    mask
}

impl Register for Avx2 {
    pairwise! {
        lanes 8,
        min_floats _mm256_min_ps, max_floats _mm256_max_ps, sub_floats _mm256_sub_ps,
        add_floats _mm256_add_ps, mul_floats _mm256_mul_ps, div_floats _mm256_div_ps,
        add _mm256_add_epi32, sub _mm256_sub_epi32, and _mm256_and_si256, or _mm256_or_si256, and_not _mm256_andnot_si256,
        mul_halves _mm256_mullo_epi16, mul_fractions _mm256_mulhi_epu16,
        reduce_halves _mm256_subs_epu16,
    }

    methods! {
        splat(bits: u32) -> Self = Self(_mm256_set1_epi32(bits as i32));
        load(words: &[u32]) -> Self = Self(_mm256_loadu_si256(words[..8].as_ptr().cast()));
        store(self, words: &mut [u32]) -> () = _mm256_storeu_si256(words[..8].as_mut_ptr().cast(), self.0);
        multiples(self) -> Self = Self(_mm256_mullo_epi32(self.0, cast([0_u32, 1, 2, 3, 4, 5, 6, 7])));
        greater(self, other: Self) -> Self = Self(hidden(_mm256_cmpgt_epi32(self.0, other.0)));
        shift_left(self, bits: u32) -> Self = Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0));
        shift_right(self, bits: u32) -> Self = Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0));
        sqrt_floats(self) -> Self = Self(cast(_mm256_sqrt_ps(cast(self.0))));
        any(self) -> bool = _mm256_movemask_ps(cast(self.0)) != 0;
        raise_bytes(self) -> Self = Self(_mm256_slli_epi16::<8>(self.0));
        lower_bytes(self) -> Self = Self(_mm256_srli_epi16::<8>(self.0));
        select(self, chosen: Self, otherwise: Self) -> Self =
            Self(hidden(cast(_mm256_blendv_ps(cast(otherwise.0), cast(chosen.0), cast(self.0)))));
    }
}
