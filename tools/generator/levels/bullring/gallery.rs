//! The covered gallery at the top of the stands, and the president's box.

use super::ring::{Sector, WHOLE, sectors};
use super::*;

const SPRING_Z: i32 = GALLERY_Z + 80;
const WALL_TOP_Z: i32 = EAVES_Z + 44;

pub fn build(level: &mut LevelBuilder) {
    for sector in sectors() {
        arcade(level, sector);
        outer_wall(level, sector);
        let slope = [(PASSAGE - 16, EAVES_Z - 4), (OUTSIDE + 20, WALL_TOP_Z + 4)];
        let edge = |(radius, z)| WHOLE.map(|across| [z, z + 8].map(|z| sector.point(radius, across, z))).concat();
        level.solid(Brush::hull(&slope.map(edge).concat(), textures(ROOF, BEAMS, BEAMS)));
        if sector.0 % 2 == 0 {
            // These hang still, because each lantern that sways is drawn by itself.
            let [x, y, z] = sector.point(PASSAGE + 80, 50, EAVES_Z - 38);
            level.trim(Bounds::from_base_centre([x, y, z + 18], 2, 40), RUST);
            level.lantern([x, y, z], 300, WARM_LIGHT);
        }
    }
    presidents_box(level);
}

fn arcade(level: &mut LevelBuilder, sector: Sector) {
    let radii = [PASSAGE, PASSAGE + 16];
    for across in [0, 50] {
        let ends = [GALLERY_Z, SPRING_Z + 12].map(|z| (sector.point(PASSAGE + 8, across, z), 8));
        level.add_detail(DetailKind::Smooth, Brush::rod(ends, 6, ASHLAR));
        for brush in sector.arch(radii, [across, across + 50], [SPRING_Z, 42, EAVES_Z], WHITEWASH) {
            level.solid(brush);
        }
    }
}

/// Over each outer door the wall has an opening that overlooks the street.
fn outer_wall(level: &mut LevelBuilder, sector: Sector) {
    let radii = [WALL, OUTSIDE];
    if sector.has_stairs() {
        for across in [[0, 32], [68, 100]] {
            level.structural_brush(sector.block(radii, across, [GALLERY_Z, WALL_TOP_Z], PLASTER));
        }
        level.solid(sector.block(radii, [32, 68], [GALLERY_Z, GALLERY_Z + 26], ASHLAR));
        for brush in sector.arch(radii, [32, 68], [SPRING_Z, 52, WALL_TOP_Z], PLASTER) {
            level.solid(brush);
        }
    } else {
        level.structural_brush(sector.block(radii, WHOLE, [GALLERY_Z, WALL_TOP_Z], PLASTER));
        for across in [[19, 31], [69, 81]] {
            sector.panel(level, OUTSIDE, across, [GALLERY_Z + 50, GALLERY_Z + 120], WINDOW);
        }
    }
    let cornice =
        sector.block([OUTSIDE, OUTSIDE + 6], WHOLE, [GALLERY_Z - 8, GALLERY_Z + 16], textures(ASHLAR, FRIEZE, ASHLAR));
    level.add_detail(DetailKind::Illusionary, cornice);
}

/// A canopy on the tiers over the north tunnel.
fn presidents_box(level: &mut LevelBuilder) {
    let canopy = aabb(-112..112, 632..PASSAGE, 268..300);
    for x in [-96, 96] {
        level.column([x, 648, 112], 8, 156, WHITEWASH);
        level.banner([x / 2, 630, 196], South, [48, 72]);
    }
    level.block(canopy, textures(ROOF, FRIEZE, COFFERS));
    level.roof(canopy.grown(12).with_z(300..364), Y, WHITEWASH);
    level.hanging_lantern([0, 730, 268], 36, 300, WARM_LIGHT);
}
