//! Wire types: frozen copies of the layouts that saves and state hashes use.
//!
//! The live types may be reordered, renamed and extended. A released wire type never changes, and the compiler
//! reports every live change that it does not account for.

use crate::geometry::{Camera as LiveCamera, DVec2, Vec3};
use crate::input::Actions;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Converts between a wire type and the live type that it stores.
pub trait Wire<Live> {
    fn from_live(live: &Live) -> Self;
    fn into_live(self) -> Live;
}

/// Encodes a wire value in postcard's format.
pub fn encode(wire: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(wire).expect("a wire type is plain data")
}

/// Returns `None` if the bytes are not a `W`.
pub fn decode<W: DeserializeOwned>(bytes: &[u8]) -> Option<W> {
    postcard::from_bytes(bytes).ok()
}

/// Defines wire structs, each with its fields in their stored order.
///
/// `absent { field: value }` names the live fields that a layout lacks, with the value that each gets on loading.
macro_rules! wire_structs {
    ($(
        $(#[$meta:meta])*
        $name:ident for $live:ty { $($field:ident: $stored:ty),* $(,)? }
        $(absent { $($absent:ident: $default:expr),* $(,)? })?;
    )*) => {$(
        $(#[$meta])*
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $(pub $field: $stored),*
        }

        impl $crate::wire::Wire<$live> for $name {
            fn from_live(live: &$live) -> Self {
                Self { $($field: $crate::wire::Wire::from_live(&live.$field)),* }
            }

            fn into_live(self) -> $live {
                type Live = $live;
                Live { $($field: $crate::wire::Wire::into_live(self.$field),)* $($($absent: $default),*)? }
            }
        }
    )*};
}

/// Defines wire enums, each with its variants in their stored order.
///
/// `absent { Variant }` names the live variants that the layout's rules never produce.
macro_rules! wire_enums {
    ($(
        $name:ident for $live:ty {
            $($variant:ident $(($single:ident: $single_stored:ty))? $({ $($field:ident: $stored:ty),* })?),* $(,)?
        }
        $(absent { $($absent:ident),* $(,)? })?;
    )*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($variant $(($single_stored))? $({ $($field: $stored),* })?),*
        }

        impl $crate::wire::Wire<$live> for $name {
            fn from_live(live: &$live) -> Self {
                type Live = $live;
                match live {
                    $(Live::$variant $(($single))? $({ $($field),* })? => Self::$variant
                        $(($crate::wire::Wire::from_live($single)))?
                        $({ $($field: $crate::wire::Wire::from_live($field)),* })?,)*
                    $($(Live::$absent { .. } => unreachable!("these rules have no {}", stringify!($absent)),)*)?
                }
            }

            fn into_live(self) -> $live {
                type Live = $live;
                match self {
                    $(Self::$variant $(($single))? $({ $($field),* })? => Live::$variant
                        $(($crate::wire::Wire::into_live($single)))?
                        $({ $($field: $crate::wire::Wire::into_live($field)),* })?),*
                }
            }
        }
    )*};
}

pub(crate) use {wire_enums, wire_structs};

macro_rules! wire_primitives {
    ($($plain:ty),*) => {$(
        impl Wire<$plain> for $plain {
            fn from_live(live: &$plain) -> Self {
                live.to_owned()
            }

            fn into_live(self) -> $plain {
                self
            }
        }
    )*};
}

wire_primitives!(bool, u8, u16, u32, u64, usize, i8, i32, f32, f64, String);

impl<Live, W: Wire<Live>> Wire<Option<Live>> for Option<W> {
    fn from_live(live: &Option<Live>) -> Self {
        live.as_ref().map(W::from_live)
    }

    fn into_live(self) -> Option<Live> {
        self.map(W::into_live)
    }
}

impl<Live, W: Wire<Live>> Wire<Vec<Live>> for Vec<W> {
    fn from_live(live: &Vec<Live>) -> Self {
        live.iter().map(W::from_live).collect()
    }

    fn into_live(self) -> Vec<Live> {
        self.into_iter().map(W::into_live).collect()
    }
}

impl<Live, W: Wire<Live>, const N: usize> Wire<[Live; N]> for [W; N] {
    fn from_live(live: &[Live; N]) -> Self {
        live.each_ref().map(W::from_live)
    }

    fn into_live(self) -> [Live; N] {
        self.map(W::into_live)
    }
}

/// The layouts of rules 1 drop the later actions, which do nothing under those rules.
impl Wire<Actions> for u32 {
    fn from_live(live: &Actions) -> Self {
        live.bits() as Self
    }

    fn into_live(self) -> Actions {
        Actions::from_bits_retain(self.into())
    }
}

impl Wire<Actions> for u64 {
    fn from_live(live: &Actions) -> Self {
        live.bits()
    }

    fn into_live(self) -> Actions {
        Actions::from_bits_retain(self)
    }
}

wire_structs! {
    Vector for Vec3 { x: f32, y: f32, z: f32 };
    FlatVector for DVec2 { x: f64, y: f64 };
    Camera for LiveCamera { eye: Vector, yaw: f32, pitch: f32 };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    enum LiveKind {
        Added,
        Walker,
        Runner { speed: u16 },
    }

    #[derive(Debug, PartialEq)]
    struct LiveEnemy {
        armour: u8,
        kind: LiveKind,
        health: i32,
    }

    wire_enums! {
        Kind for LiveKind { Walker, Runner { speed: u16 } } absent { Added };
    }

    wire_structs! {
        Enemy for LiveEnemy { health: i32, kind: Kind } absent { armour: 7 };
    }

    #[test]
    fn a_live_type_that_has_grown_and_been_reordered_keeps_its_stored_layout() {
        // Postcard writes −2 in zigzag as 3, the second variant as 1, and 300 as 44 + 128, then 2.
        let stored = [3, 1, 172, 2];
        let live = LiveEnemy { armour: 7, kind: LiveKind::Runner { speed: 300 }, health: -2 };
        assert_eq!(encode(&Enemy::from_live(&live)), stored);
        assert_eq!(decode(&stored).map(Enemy::into_live), Some(live));
        assert_eq!(decode(&[0]).map(Kind::into_live), Some(LiveKind::Walker));
        assert_ne!(decode(&[2]).map(Kind::into_live), Some(LiveKind::Added));
    }
}
