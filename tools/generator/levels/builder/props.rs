//! Props: crates, barrels, bells, tables and boulders.

use super::*;
use crate::noise::Rng;

impl LevelBuilder {
    pub fn crate_at(&mut self, foot: Point, side: i32) {
        self.block(Bounds::from_base_centre(foot, side, side), CRATE);
    }

    pub fn barrel(&mut self, foot: Point) {
        self.lathe(foot, 6, &[[13, 0], [17, 20], [13, 40]], PLANKS);
    }

    /// A bell as tall as it is wide.
    pub fn bell(&mut self, mouth: Point, radius: i32) {
        let outline = [[100, 0], [68, 50], [54, 160], [22, 200]];
        self.lathe(mouth, 8, &outline.map(|pair| pair.map(|percent| percent * radius / 100)), BRONZE);
    }

    /// Crates of one size, stacked as many high as each digit says. The first row is the northernmost.
    pub fn crates(&mut self, [x, y, z]: Point, side: i32, rows: &[&str]) {
        for (row, digits) in (0..).zip(rows.iter().rev()) {
            for (column, digit) in (0..).zip(digits.chars()) {
                for layer in 0..digit.to_digit(10).unwrap_or(0) as i32 {
                    let low = aabb(x..x + side, y..y + side, z..z + side);
                    self.block(low.translated([column * side, row * side, layer * side]), CRATE);
                }
            }
        }
    }

    pub fn table(&mut self, bounds: Bounds, top: Texture, leg: Texture) {
        self.block(bounds.with_z(bounds.top() - 6..bounds.top()), top);
        self.block(bounds.grown(-10).with_z(bounds.bottom()..bounds.top() - 6), leg);
    }

    pub fn boulder(&mut self, foot: Point, radius: i32, height: i32) {
        let mut rng = Rng::new((foot[0] * 31 + foot[1]).unsigned_abs().into());
        let mut corner = |[x, y]: [i32; 2], z: i32| {
            let [x, y, z] = [x, y, z].map(|part| (part as f32 * rng.range(0.7, 1.1)) as i32);
            [foot[0] + x, foot[1] + y, foot[2] + z]
        };
        let base = regular_polygon(radius, 5).map(|position| (position, 0));
        let corners = base.chain(regular_polygon(radius / 3, 3).map(|position| (position, height)));
        self.solid(Brush::hull(&corners.map(|(position, z)| corner(position, z)).collect::<Vec<_>>(), ROCK));
    }
}
