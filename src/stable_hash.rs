//! A hash that is the same on every machine and in every release: 64-bit FNV-1a.

use crate::geometry::{Camera, Vec3};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StableHash(pub u64);

impl StableHash {
    pub const EMPTY: Self = Self(0xCBF2_9CE4_8422_2325);

    pub fn write_bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }

    pub fn write_integer(&mut self, value: impl Into<i64>) {
        self.write_bytes(&value.into().to_le_bytes());
    }

    pub fn write_float(&mut self, value: f32) {
        // Adding zero turns −0 into +0, which plays alike.
        self.write_bytes(&(value + 0.0).to_le_bytes());
    }

    pub fn write_camera(&mut self, camera: &Camera) {
        self.write_vector(camera.eye);
        self.write_float(camera.yaw);
        self.write_float(camera.pitch);
    }

    pub fn write_vector(&mut self, value: Vec3) {
        for coordinate in [value.x, value.y, value.z] {
            self.write_float(coordinate);
        }
    }
}

impl fmt::Display for StableHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for StableHash {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_fnv_1a() {
        let mut hash = StableHash::EMPTY;
        hash.write_bytes(b"foobar");
        assert_eq!(hash.to_string(), "85944171f73967e8");
    }
}
