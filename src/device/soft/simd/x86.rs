//! The SIMD operations on SSE2 and AVX2.
//!
//! Both register types are private, and only code under the matching `run_with_` function is given
//! one. So wherever an instruction runs, the CPU has it.
#![allow(unsafe_code)]

use super::{Kernel, LANES, Register};
#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

#[target_feature(enable = "sse2")]
pub fn run_with_sse2(kernel: impl Kernel) {
    kernel.run::<Sse2>();
}

#[target_feature(enable = "avx2")]
pub fn run_with_avx2(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

#[derive(Clone, Copy)]
struct Sse2([__m128i; 2]);

#[derive(Clone, Copy)]
struct Avx2([__m256i; 1]);

/// Implements [`Register`] for an array of machine registers, from the names of the instructions.
macro_rules! register {
    (
        $register:ident, parts [$($part:literal)*], lanes $lanes:literal,
        splat $splat:ident, truncate $truncate:ident, equal $equal:ident $signs:ident,
        shifts $left:ident $right:ident, pairwise $pairwise:tt
    ) => {
        impl Register for $register {
            register!(@each [$($part)*] $pairwise);

            #[inline(always)]
            fn splat(bits: u32) -> Self {
                // SAFETY: see the module's note.
                Self([unsafe { $splat(bits as i32) }; LANES / $lanes])
            }

            #[inline(always)]
            fn load(lanes: &[u32; LANES]) -> Self {
                Self(bytemuck::must_cast(*lanes))
            }

            #[inline(always)]
            fn to_array(self) -> [u32; LANES] {
                bytemuck::must_cast(self.0)
            }

            #[inline(always)]
            fn truncate(self) -> Self {
                // SAFETY: see the module's note.
                unsafe { Self([$($truncate(bytemuck::must_cast(self.0[$part]))),*]) }
            }

            #[inline(always)]
            fn shift_left(self, bits: u32) -> Self {
                // SAFETY: see the module's note.
                unsafe { Self([$($left(self.0[$part], _mm_cvtsi32_si128(bits as i32))),*]) }
            }

            #[inline(always)]
            fn shift_right(self, bits: u32) -> Self {
                // SAFETY: see the module's note.
                unsafe { Self([$($right(self.0[$part], _mm_cvtsi32_si128(bits as i32))),*]) }
            }

            #[inline(always)]
            fn equal_bits(self, other: Self) -> u32 {
                // SAFETY: see the module's note.
                let bits = unsafe { [$($signs(bytemuck::must_cast($equal(self.0[$part], other.0[$part])))),*] };
                ($(bits[$part] << ($part * $lanes))|*) as u32
            }
        }
    };
    (@each $parts:tt { $($name:ident $instruction:ident,)* }) => {
        $(register!(@one $parts $name $instruction);)*
    };
    (@one [$($part:literal)*] $name:ident $instruction:ident) => {
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            use bytemuck::must_cast as cast;
            // SAFETY: see the module's note.
            unsafe { Self([$(cast($instruction(cast(self.0[$part]), cast(other.0[$part])))),*]) }
        }
    };
}

register! {
    Sse2, parts [0 1], lanes 4,
    splat _mm_set1_epi32, truncate _mm_cvttps_epi32, equal _mm_cmpeq_epi32 _mm_movemask_ps,
    shifts _mm_sll_epi32 _mm_srl_epi32,
    pairwise {
        add_floats _mm_add_ps, sub_floats _mm_sub_ps, mul_floats _mm_mul_ps, div_floats _mm_div_ps,
        min_floats _mm_min_ps, max_floats _mm_max_ps,
        add _mm_add_epi32, sub _mm_sub_epi32, and _mm_and_si128, or _mm_or_si128,
        and_not _mm_andnot_si128, mul_halves _mm_mullo_epi16, greater _mm_cmpgt_epi32,
    }
}

register! {
    Avx2, parts [0], lanes 8,
    splat _mm256_set1_epi32, truncate _mm256_cvttps_epi32, equal _mm256_cmpeq_epi32 _mm256_movemask_ps,
    shifts _mm256_sll_epi32 _mm256_srl_epi32,
    pairwise {
        add_floats _mm256_add_ps, sub_floats _mm256_sub_ps, mul_floats _mm256_mul_ps, div_floats _mm256_div_ps,
        min_floats _mm256_min_ps, max_floats _mm256_max_ps,
        add _mm256_add_epi32, sub _mm256_sub_epi32, and _mm256_and_si256, or _mm256_or_si256,
        and_not _mm256_andnot_si256, mul_halves _mm256_mullo_epi16, greater _mm256_cmpgt_epi32,
    }
}
