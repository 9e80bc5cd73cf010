//! The hall of the sluice, which every wing leads back to.

use super::*;

pub const HALL: Bounds = aabb(-352..352, 672..1280, DRY_FLOOR_Z..432);
pub const BALCONY_Z: i32 = 208;

pub fn build(level: &mut LevelBuilder) {
    level.archway(aabb(-80..80, 416..672, DRY_FLOOR_Z..176), Y, STONE);
    level.room(HALL.with_z(DRY_FLOOR_Z..560), textures(FLAGSTONES, ASHLAR, SKIP));
    // The vault begins above the balcony's passage, which it would otherwise block.
    level.arch(HALL.with_z(BALCONY_Z + 136..560), X, 8, textures(ASHLAR, ASHLAR, BRICK));
    let channel = aabb(-96..96, 900..1560, 0..DRY_FLOOR_Z);
    level.archway(aabb(-112..112, 1280..1560, DRY_FLOOR_Z..240), Y, STONE);
    level.room(channel, STONE);
    flood(level, channel);
    level
        .door(aabb(-112..112, 1296..1312, 0..240), GATE)
        .opened_by("sluice")
        .with_key("speed", 50)
        .message(["Three valves raise the sluice.", "Tres válvulas alzan la compuerta."]);
    level.counter([0, 1000, 100], "valve", 3, "sluice");
    level.block(aabb(-176..176, 1248..1280, 250..290), textures(ASHLAR, FRIEZE, ASHLAR));
    level.solid(
        Brush::rod([([0, 1262, 360], 60), ([0, 1280, 360], 60)], 12, RUST)
            .with_face(South, VALVE.cropped([15, 36, 49, 70])),
    );
    for side in [-1, 1] {
        level.column([side * 144, 1256, DRY_FLOOR_Z], 18, 234, WHITEWASH);
        brazier(level, [side * 150, 1130, DRY_FLOOR_Z], 420);
        pipe(level, [side * 250, 1262, DRY_FLOOR_Z], [side * 250, 1262, 440], 18);
    }
    level.light([0, 1170, 300], 520, 480, PALE_LIGHT);
    level.hanging_lantern([0, 820, 552], 372, 400, GREEN_LIGHT);
    level.block(aabb(-352..-240, 880..1100, BALCONY_Z - 16..BALCONY_Z), textures(TREAD, RUST, RUST));
    level.railing([-244, 1000, BALCONY_Z], [-244, 1096, BALCONY_Z], RUST);
}
