//! The stairs down from the well, the guard room and the flooded hall of columns.

use super::*;

const HALL: Bounds = aabb(-640..640, -1120..416, 0..256);
const BAY_WIDTH: i32 = 256;
const ARCH_BASE_Z: i32 = 136;
pub const GUARD_ROOM_Z: i32 = 144;

pub fn build(level: &mut LevelBuilder) {
    level.room(HALL, textures(FLAGSTONES, RUBBLE, BRICK));
    flood(level, HALL);
    for y in (-864..=160).step_by(BAY_WIDTH as usize) {
        for x in (-640..=640).step_by(BAY_WIDTH as usize) {
            level.lathe([x, y, 0], 6, &[[18, 0], [13, ARCH_BASE_Z - 20]], WHITEWASH);
            level.lathe([x, y, 0], 4, &[[13, ARCH_BASE_Z - 20], [24, ARCH_BASE_Z]], ASHLAR);
            level.block(Bounds::from_base_centre([x, y, ARCH_BASE_Z], 20, HALL.top() - ARCH_BASE_Z), ASHLAR);
        }
        for x in (-512..=512).step_by(BAY_WIDTH as usize).filter(|&x| (x, y) != (0, -864)) {
            striped_arch(level, x, y);
        }
    }
    guard_room(level);
    furnish(level);
}

/// Builds an arch of alternating brick and stone, centred on the middle of a bay.
fn striped_arch(level: &mut LevelBuilder, x: i32, y: i32) {
    const INNER: [[i32; 2]; 8] = [[-106, 0], [-96, 40], [-66, 72], [-24, 90], [24, 90], [66, 72], [96, 40], [106, 0]];
    for (stone, pair) in INNER.windows(2).enumerate() {
        let corner = |end: usize, percent: i32| {
            [x + pair[end][0] * percent.min(120) / 100, ARCH_BASE_Z + pair[end][1] * percent / 100]
        };
        let outline = [corner(0, 100), corner(1, 100), corner(0, 134), corner(1, 134)];
        level.solid(Brush::upright_prism(X, &outline, [y - 14, y + 14], [WHITEWASH, BRICK][stone % 2]));
    }
}

fn guard_room(level: &mut LevelBuilder) {
    level.room(aabb(-64..64, -2080..-1700, GUARD_ROOM_Z..400), MOSSY);
    level.stairs(aabb(-64..64, -1956..-1732, GUARD_ROOM_Z..272), South, STONE);
    level.block(aabb(-64..64, -2080..-1956, GUARD_ROOM_Z..272), STONE);
    level.panel([0, -2080, 272], North, [96, 104], BOARDED_DOOR);
    level.wall_lantern([-64, -1940, 350], East, 300, WARM_LIGHT);
    level.player_start([0, -2020, 272], 90);
    level.message_trigger(
        aabb(-64..64, -1800..-1760, GUARD_ROOM_Z..400),
        ["{flashlight} lights the flashlight.", "{flashlight} enciende la linterna."],
    );

    let room = aabb(-240..240, -1700..-1340, GUARD_ROOM_Z..GUARD_ROOM_Z + 208);
    level.archway(room, Y, textures(FLAGSTONES, BRICK, BRICK));
    level.table(aabb(110..200, -1600..-1460, GUARD_ROOM_Z..GUARD_ROOM_Z + 16), PLANKS, BEAMS);
    level.hanging_lantern([0, -1520, room.top()], 90, 400, WARM_LIGHT);
    level.barrel([-200, -1670, GUARD_ROOM_Z]);
    level.crates([-236, -1440, GUARD_ROOM_Z], 48, &["11", "1"]);
    level.room(aabb(-56..56, -1324..-1120, GUARD_ROOM_Z..GUARD_ROOM_Z + 112), MOSSY);
    level.doorway(aabb(-48..48, -1340..-1324, GUARD_ROOM_Z..GUARD_ROOM_Z + 96), Y, ASHLAR, DOOR);
    level.block(aabb(-128..128, -1120..-1000, 0..GUARD_ROOM_Z), STONE);
    level.stairs(aabb(-72..72, -1000..-776, DRY_FLOOR_Z..GUARD_ROOM_Z), South, STONE);
    for x in [-92, 92] {
        brazier(level, [x, -1024, GUARD_ROOM_Z], 380);
    }
}

fn furnish(level: &mut LevelBuilder) {
    level.block(aabb(-72..72, -1000..416, 0..DRY_FLOOR_Z), STONE);
    level.block(aabb(-640..-72, -280..-168, 0..DRY_FLOOR_Z), textures(PLANKS, BEAMS, BEAMS));
    level.block(aabb(72..640, -536..-424, 0..DRY_FLOOR_Z), textures(PLANKS, BEAMS, BEAMS));
    for (x, y) in [(0, -480), (0, 30), (-512, -224), (512, -480)] {
        level.hanging_lantern([x, y, HALL.top()], 160, 400, WARM_LIGHT);
    }
    for (x, y) in [(-256, -736), (256, -736), (-256, 30), (512, -224)] {
        level.hanging_lantern([x, y, HALL.top()], 150, 360, GREEN_LIGHT);
    }
    // Daylight comes in where the vault has collapsed.
    level.open_air(aabb(430..600, -50..110, HALL.top()..440), FLAGSTONES);
    level.paint_walls(aabb(430..600, -50..110, HALL.top()..440), RUBBLE);
    level.light([512, 30, 260], 520, 480, PALE_LIGHT);
    level.boulder([512, 30, 0], 90, 44);
    level.boulder([580, -40, 0], 44, 36);
    // Walls that prop the vault close three of the hall's corners.
    level.structural_block(aabb(128..640, -1120..-864, 0..HALL.top()), RUBBLE);
    level.block(aabb(72..128, -1000..-864, 0..GUARD_ROOM_Z), STONE);
    level.structural_block(aabb(384..640, -864..-608, 0..HALL.top()), RUBBLE);
    level.structural_block(aabb(-640..-384, -96..160, 0..HALL.top()), RUBBLE);
    level.crag([350, -830, 0], 90, 90, RUBBLE);
    level.structural_block(aabb(-640..-128, 160..416, 0..HALL.top()), RUBBLE);
    level.structural_block(aabb(-640..-128, -1120..-864, 0..HALL.top()), RUBBLE);
    level.block(aabb(-128..-72, -1000..-864, 0..GUARD_ROOM_Z), STONE);
    level.solid(Brush::rod([([300, 50, 16], 14), ([430, 90, 30], 14)], 6, WHITEWASH));

    let drain = aabb(380..560, 480..620, 0..112);
    level.room(drain, MOSSY);
    level.room(aabb(436..508, 416..480, 0..44), MOSSY);
    level.light([470, 500, 30], 300, 220, GREEN_LIGHT);
    level.secret(drain.grown(-16));
}
