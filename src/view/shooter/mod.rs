//! Draws what classic and the campaign share.

pub mod decals;
pub mod scope;
pub mod weapon;
