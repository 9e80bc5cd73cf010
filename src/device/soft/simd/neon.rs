//! The SIMD operations on AArch64, where every CPU has NEON.
#![allow(unsafe_code)]

use super::{Kernel, Register};
use std::arch::aarch64::*;

#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

/// Defines methods of [`Register`], each from one expression of intrinsics.
macro_rules! methods {
    ($($name:ident($($parameter:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($parameter)*) -> $result {
            // SAFETY: the target has NEON, and each load and store is of a slice whose length has been checked.
            unsafe { $body }
        }
    )*};
}

impl Neon {
    methods! {
        floats(self) -> float32x4_t = vreinterpretq_f32_u32(self.0);
        halves(self) -> uint16x8_t = vreinterpretq_u16_u32(self.0);
        from_floats(floats: float32x4_t) -> Self = Self(vreinterpretq_u32_f32(floats));
        from_halves(halves: uint16x8_t) -> Self = Self(vreinterpretq_u32_u16(halves));
    }
}

impl Register for Neon {
    const LANES: usize = 4;

    type Eight = [Self; 2];

    #[inline(always)]
    fn repeated(self) -> Self::Eight {
        [self; 2]
    }

    methods! {
        splat(bits: u32) -> Self = Self(vdupq_n_u32(bits));
        load(words: &[u32]) -> Self = Self(vld1q_u32(words[..4].as_ptr()));
        store(self, words: &mut [u32]) -> () = vst1q_u32(words[..4].as_mut_ptr(), self.0);
        multiples(self) -> Self = Self(vmulq_u32(Self::load(&[0, 1, 2, 3]).0, self.0));
        min_floats(self, other: Self) -> Self = Self(vcltq_f32(self.floats(), other.floats())).select(self, other);
        max_floats(self, other: Self) -> Self = Self(vcgtq_f32(self.floats(), other.floats())).select(self, other);
        sub_floats(self, other: Self) -> Self = Self::from_floats(vsubq_f32(self.floats(), other.floats()));
        add_floats(self, other: Self) -> Self = Self::from_floats(vaddq_f32(self.floats(), other.floats()));
        mul_floats(self, other: Self) -> Self = Self::from_floats(vmulq_f32(self.floats(), other.floats()));
        div_floats(self, other: Self) -> Self = Self::from_floats(vdivq_f32(self.floats(), other.floats()));
        sqrt_floats(self) -> Self = Self::from_floats(vsqrtq_f32(self.floats()));
        add(self, other: Self) -> Self = Self(vaddq_u32(self.0, other.0));
        sub(self, other: Self) -> Self = Self(vsubq_u32(self.0, other.0));
        and(self, other: Self) -> Self = Self(vandq_u32(self.0, other.0));
        or(self, other: Self) -> Self = Self(vorrq_u32(self.0, other.0));
        and_not(self, other: Self) -> Self = Self(vbicq_u32(other.0, self.0));
        shift_left(self, bits: u32) -> Self = Self(vshlq_u32(self.0, vdupq_n_s32(bits as i32)));
        shift_right(self, bits: u32) -> Self = Self(vshlq_u32(self.0, vdupq_n_s32(-(bits as i32))));
        greater(self, other: Self) -> Self = Self(vcgtq_s32(vreinterpretq_s32_u32(self.0), vreinterpretq_s32_u32(other.0)));
        any(self) -> bool = vmaxvq_u32(self.0) != 0;
        raise_bytes(self) -> Self = Self::from_halves(vshlq_n_u16::<8>(self.halves()));
        lower_bytes(self) -> Self = Self::from_halves(vshrq_n_u16::<8>(self.halves()));
        join_high_bytes(self, other: Self) -> Self = Self::from_halves(vsriq_n_u16::<8>(self.halves(), other.halves()));
        mul_halves(self, other: Self) -> Self = Self::from_halves(vmulq_u16(self.halves(), other.halves()));
        mul_fractions(self, other: Self) -> Self = {
            let low = vmull_u16(vget_low_u16(self.halves()), vget_low_u16(other.halves()));
            Self::from_halves(vuzp2q_u16(Self(low).halves(), Self(vmull_high_u16(self.halves(), other.halves())).halves()))
        };
        reduce_halves(self, other: Self) -> Self = Self::from_halves(vqsubq_u16(self.halves(), other.halves()));
        select(self, chosen: Self, otherwise: Self) -> Self = Self(vbslq_u32(self.0, chosen.0, otherwise.0));
    }

    #[inline(always)]
    fn map(self, look_up: impl Fn(u32) -> u32) -> Self {
        let mut lanes = [0; 4];
        self.store(&mut lanes);
        Self::load(&[look_up(lanes[0]), look_up(lanes[1]), look_up(lanes[2]), look_up(lanes[3])])
    }
}
