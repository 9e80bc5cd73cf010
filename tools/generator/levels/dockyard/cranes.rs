//! The two cranes. The southern one has a stage that overlooks the length of the yard.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    crane(level, [192, -544], [330, -90]);
    crane(level, [600, 470], [760, 130]);
    level.block(aabb(64..320, -640..-448, DECK_Z - 12..DECK_Z), textures(TREAD, RUST, RUST));
    level.stairs(aabb(-128..64, -624..-496, 0..DECK_Z), East, TIMBER);
    level.stairs(aabb(320..512, -624..-496, 0..DECK_Z), West, TIMBER);
    level.block(aabb(80..304, -640..-634, DECK_Z..DECK_Z + 30), GREEN_IRON);
}

/// A cab on four braced legs, whose jib ends over `hook`.
fn crane(level: &mut LevelBuilder, [x, y]: [i32; 2], hook: [i32; 2]) {
    const CAB_Z: i32 = 300;
    const BRACE_Z: i32 = 204;
    let leg = |[east, north]: [i32; 2], z: i32| {
        let taper = 72 * (z - DECK_Z).max(0) / (CAB_Z - DECK_Z);
        [x + east * (120 - taper), y + north * (88 - taper / 2), z]
    };
    let corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % 4];
        level.block(Bounds::from_base_centre(leg(corner, 0), 32, 24), STONE);
        level.beam(leg(corner, 24), leg(corner, DECK_Z), 16, RUST);
        level.beam(leg(corner, DECK_Z), leg(corner, CAB_Z), 16, RUST);
        for [from, to] in [[BRACE_Z, BRACE_Z], [BRACE_Z, CAB_Z], [CAB_Z, BRACE_Z]] {
            level
                .add_detail(DetailKind::Illusionary, Brush::rod([(leg(corner, from), 3), (leg(next, to), 3)], 4, RUST));
        }
    }
    let cab = Bounds::from_base_centre([x, y, CAB_Z], 124, 76);
    level.block(cab, GREEN_IRON);
    level.hipped_roof(cab.grown(10).with_z(cab.top()..cab.top() + 28));
    for side in Side::ALL {
        level.panel(side.step([x, y, CAB_Z + 24], 62, 0), side, [32, 40], LIT_WINDOW);
    }
    let head = [x, y, CAB_Z + 190];
    let tip = [hook[0], hook[1], CAB_Z + 170];
    level.beam([x, y, cab.top()], head, 12, RUST);
    for offset in [-44, 44] {
        level.beam([x + offset, y, CAB_Z + 8], tip, 12, RUST);
    }
    level.beam(head, tip, 4, RUST);
    level
        .swaying("swing", |level| {
            level.beam(tip, [hook[0], hook[1], 306], 2, RUST);
            level.crate_at([hook[0], hook[1], 250], 56);
        })
        .with_key("angle", 2);
    level.hanging_lantern([x, y, CAB_Z], 70, 420, WARM_LIGHT);
}
