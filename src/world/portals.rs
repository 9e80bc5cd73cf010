//! A compiled level's portals: the openings between its leaves (W6).

use super::LeafId;
use crate::geometry::{Plane, Vec3};
use std::ops::Range;

#[derive(Default)]
pub struct Portals {
    pub list: Vec<Portal>,
    pub(super) corners: Vec<Vec3>,
}

pub struct Portal {
    pub plane: Plane<f32>,
    pub front: LeafId,
    pub back: LeafId,
    pub(super) corners: Range<u32>,
}

impl Portals {
    pub fn corners_of(&self, portal: &Portal) -> &[Vec3] {
        &self.corners[portal.corners.start as usize..portal.corners.end as usize]
    }
}
