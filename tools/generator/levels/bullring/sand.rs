//! The sand, the red barrier round it, and what has been left there.

use super::ring::{Sector, WHOLE, sectors};
use super::*;

pub fn build(level: &mut LevelBuilder) {
    level.paint_floor(aabb(-640..640, -640..640, 0..0), SAND);
    let boards = textures(WHITEWASH, RED_BOARDS, RED_BOARDS);
    for sector in sectors() {
        if sector.0 % 2 == 1 {
            level.solid(sector.block([BARRIER, BARRIER + 8], WHOLE, [0, 42], boards));
            level.add_detail(DetailKind::Illusionary, sector.block([BARRIER - 5, BARRIER], WHOLE, [8, 13], WHITEWASH));
            for across in WHOLE {
                level.block(Bounds::from_base_centre(sector.point(BARRIER + 4, across, 0), 14, 54), boards);
            }
        } else if sector.has_stairs() {
            // A burladero, the shield before a gap in the barrier, is tall enough to stand behind.
            level.solid(sector.block([BARRIER - 112, BARRIER - 104], [10, 90], [0, 60], boards));
            sector.panel(level, BARRIER - 112, [39, 61], [16, 48], TARGET);
        }
    }
    for sector in [1, 5, 9, 13].map(Sector) {
        level.brazier(sector.point(BARRIER - 32, 50, 0), 340);
    }
}
