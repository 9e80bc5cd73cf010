//! The SIMD operations in plain Rust, for any CPU.

use super::{LANES, Register};

#[derive(Clone, Copy)]
pub struct Plain([u32; LANES]);

impl Plain {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! on_floats {
    ($($name:ident |$a:ident, $b:ident| $result:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            self.zip(other, |a, b| {
                let $a = f32::from_bits(a);
                let $b = f32::from_bits(b);
                f32::to_bits($result)
            })
        }
    )*};
}

macro_rules! on_words {
    ($($name:ident |$a:ident, $b:ident| $result:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            self.zip(other, |$a, $b| $result)
        }
    )*};
}

impl Register for Plain {
    on_floats! {
        add_floats |a, b| a + b;
        sub_floats |a, b| a - b;
        mul_floats |a, b| a * b;
        div_floats |a, b| a / b;
        min_floats |a, b| if a < b { a } else { b };
        max_floats |a, b| if a > b { a } else { b };
    }

    on_words! {
        add |a, b| a.wrapping_add(b);
        sub |a, b| a.wrapping_sub(b);
        and |a, b| a & b;
        or |a, b| a | b;
        and_not |a, b| !a & b;
        mul_halves |a, b| (a.wrapping_mul(b) & 0xFFFF) | (a >> 16).wrapping_mul(b & 0xFFFF_0000);
        greater |a, b| if a as i32 > b as i32 { !0 } else { 0 };
    }

    #[inline(always)]
    fn splat(bits: u32) -> Self {
        Self([bits; LANES])
    }

    #[inline(always)]
    fn load(lanes: &[u32; LANES]) -> Self {
        Self(*lanes)
    }

    #[inline(always)]
    fn to_array(self) -> [u32; LANES] {
        self.0
    }

    #[inline(always)]
    fn truncate(self) -> Self {
        self.zip(self, |bits, _| {
            let value = f32::from_bits(bits);
            (if value.abs() < -(i32::MIN as f32) { value as i32 } else { i32::MIN }) as u32
        })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.zip(self, |word, _| word << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |word, _| word >> bits)
    }

    #[inline(always)]
    fn equal_bits(self, other: Self) -> u32 {
        (0..LANES).map(|lane| u32::from(self.0[lane] == other.0[lane]) << lane).sum()
    }
}
