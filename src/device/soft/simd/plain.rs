//! One pixel at a time in plain Rust, for any CPU.

use super::{Kernel, Register};

#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Plain>()
}

#[derive(Clone, Copy)]
struct Plain(u32);

macro_rules! on_floats {
    ($($name:ident $operator:tt;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self((f32::from_bits(self.0) $operator f32::from_bits(other.0)).to_bits())
        }
    )*};
}

macro_rules! on_words {
    ($($name:ident |$a:ident, $b:ident| $result:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, Self($b): Self) -> Self {
            let $a = self.0;
            Self($result)
        }
    )*};
}

impl Register for Plain {
    const LANES: usize = 1;

    type Eight = [Self; 8];

    #[inline(always)]
    fn repeated(self) -> Self::Eight {
        [self; 8]
    }

    on_floats! {
        add_floats +;
        sub_floats -;
        mul_floats *;
        div_floats /;
    }

    on_words! {
        min_floats |a, b| if f32::from_bits(a) < f32::from_bits(b) { a } else { b };
        max_floats |a, b| if f32::from_bits(a) > f32::from_bits(b) { a } else { b };
        add |a, b| a.wrapping_add(b);
        sub |a, b| a.wrapping_sub(b);
        and |a, b| a & b;
        or |a, b| a | b;
        and_not |a, b| !a & b;
        greater |a, b| if a as i32 > b as i32 { !0 } else { 0 };
        mul_halves |a, b| (a.wrapping_mul(b) & 0xFFFF) | (a >> 16).wrapping_mul(b & 0xFFFF_0000);
        mul_fractions |a, b| ((a & 0xFFFF) * (b & 0xFFFF)) >> 16 | ((a >> 16) * (b >> 16)) & 0xFFFF_0000;
        reduce_halves |a, b| (a & 0xFFFF).saturating_sub(b & 0xFFFF) | (a >> 16).saturating_sub(b >> 16) << 16;
    }

    #[inline(always)]
    fn sqrt_floats(self) -> Self {
        Self(f32::from_bits(self.0).sqrt().to_bits())
    }

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Self(bits)
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        Self(words[0])
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        words[0] = self.0;
    }

    #[inline(always)]
    fn multiples(self) -> Self {
        Self(0)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(self.0.wrapping_shl(bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(self.0.wrapping_shr(bits))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    fn raise_bytes(self) -> Self {
        Self(self.0 << 8 & 0xFF00_FF00)
    }

    #[inline(always)]
    fn lower_bytes(self) -> Self {
        Self(self.0 >> 8 & 0x00FF_00FF)
    }

    #[inline(always)]
    fn map(self, look_up: impl Fn(u32) -> u32) -> Self {
        Self(look_up(self.0))
    }
}
