//! Furniture, placed by the middle of its base.

use super::*;

impl Level {
    pub fn crate_at(&mut self, foot: Point, side: i32) {
        self.block(Bounds::standing(foot, side, side), CRATE);
    }

    pub fn barrel(&mut self, foot: Point) {
        self.lathe(foot, 6, &[[13, 0], [17, 20], [13, 40]], PLANKS);
    }

    /// As tall as it is wide.
    pub fn bell(&mut self, mouth: Point, radius: i32) {
        let outline = [[100, 0], [68, 50], [54, 160], [22, 200]];
        self.lathe(mouth, 8, &outline.map(|pair| pair.map(|share| share * radius / 100)), BRONZE);
    }
}
