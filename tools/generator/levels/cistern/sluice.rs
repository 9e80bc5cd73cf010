//! The hall of the sluice, and behind it the overflow, whose lift goes up to daylight.

use super::*;

pub const HALL: Bounds = aabb(-352..352, 672..1280, DRY_FLOOR_Z..432);
pub const BALCONY_Z: i32 = 208;

pub fn build(level: &mut LevelBuilder) {
    hall(level);
    overflow(level);
}

fn hall(level: &mut LevelBuilder) {
    level.archway(aabb(-80..80, 416..672, DRY_FLOOR_Z..176), Y, STONE);
    level.archway(HALL.with_z(DRY_FLOOR_Z..560), Y, textures(FLAGSTONES, ASHLAR, BRICK));
    let channel = aabb(-96..96, 900..1560, 0..DRY_FLOOR_Z);
    level.archway(aabb(-112..112, 1280..1560, DRY_FLOOR_Z..240), Y, STONE);
    level.room(channel, STONE);
    flood(level, channel);
    level
        .door(aabb(-112..112, 1296..1312, 0..240), GREEN_IRON)
        .opened_by("sluice")
        .with_key("speed", 50)
        .message(["Three valves raise the sluice.", "Tres válvulas alzan la compuerta."]);
    level.counter([0, 1000, 100], "valve", 3, "sluice");
    level.message_on([0, 1040, 100], "sluice", ["The sluice is rising.", "La compuerta se alza."]);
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
    level.hanging_lantern([0, 820, 560], 380, 400, GREEN_LIGHT);
    level.block(aabb(-352..-240, 880..1100, BALCONY_Z - 16..BALCONY_Z), textures(TREAD, RUST, RUST));
    level.railing([-244, 884, BALCONY_Z], [-244, 1096, BALCONY_Z], RUST);
    level.monster(Swordsman, [0, 1400, 0], 270).appears_on("sluice");
    level.monster(Goblin, [-50, 1480, 0], 270).appears_on("sluice").not_on_easy();
    level.monster(Goblin, [50, 1480, 0], 270).appears_on("sluice").only_on_hard();
    level.monster(Soldier, [250, 1150, DRY_FLOOR_Z], 240);
    level.monster(Swordsman, [-230, 1160, DRY_FLOOR_Z], 290);
    level.monster(Soldier, [-290, 920, BALCONY_Z], 300).not_on_easy();
    level.items(&[
        (Health, [310, 720, DRY_FLOOR_Z]),
        (Health, [-310, 720, DRY_FLOOR_Z]),
        (SmallHealth, [310, 1230, DRY_FLOOR_Z]),
    ]);
}

fn overflow(level: &mut LevelBuilder) {
    let basin = aabb(-448..448, 1560..2300, 0..352);
    level.room(basin, textures(FLAGSTONES, ASHLAR, BRICK));
    flood(level, basin);
    for (x, wall, facing) in [(-200, -448, East), (200, 448, West)] {
        for y in [1780, 2060] {
            level.column([x, y, 0], 28, 352, ASHLAR);
        }
        level.block(basin.side_slab(facing.opposite(), 96).with_z(0..DRY_FLOOR_Z), STONE);
        for y in [1700, 2140] {
            level.solid(
                Brush::rod([0, 40].map(|out| (facing.step([wall, y, 200], out, 0), 30)), 8, RUST)
                    .with_face(facing, GRATING),
            );
        }
        brazier(level, facing.step([wall, 1920, DRY_FLOOR_Z], 40, 0), 440);
    }
    level.light([0, 1920, 200], 460, 600, GREEN_LIGHT);
    level.block(aabb(-160..160, 2200..2300, 0..DRY_FLOOR_Z), STONE);
    level.archway(aabb(-64..64, 2300..2500, DRY_FLOOR_Z..160), Y, STONE);
    level.door(aabb(-64..64, 2316..2328, DRY_FLOOR_Z..160), BULKHEAD).opened_by("brute");
    level.trigger_once(aabb(-448..448, 1840..1880, 0..200), "brute");
    level.monster(Brute, [0, 2400, DRY_FLOOR_Z], 270).appears_on("brute").target("lift");
    level
        .door(aabb(-64..64, 2484..2492, DRY_FLOOR_Z..160), BARS)
        .opened_by("lift")
        .message(["It will not open while the brute lives.", "No se abrirá mientras viva el bruto."]);
    level.panel([0, 2300, 176], South, [80, 24], EXIT_WORD);
    level.wall_lantern([110, 2300, 130], South, 300, WARM_LIGHT);
    level.monster(Goblin, [-400, 2240, DRY_FLOOR_Z], 300).appears_on("brute");
    level.monster(Goblin, [400, 2240, DRY_FLOOR_Z], 240).appears_on("brute").not_on_easy();
    level.monster(Soldier, [-390, 2060, DRY_FLOOR_Z], 300);
    level.monster(Swordsman, [390, 2060, DRY_FLOOR_Z], 240).only_on_hard();
    level.items(&[
        (Health, [-400, 1610, DRY_FLOOR_Z]),
        (Health, [400, 1610, DRY_FLOOR_Z]),
        (Shells, [400, 1760, DRY_FLOOR_Z]),
    ]);

    let shaft = aabb(-64..64, 2500..2628, DRY_FLOOR_Z..600);
    level.room(shaft, textures(FLAGSTONES, RUBBLE, SKY));
    level.lift(shaft.with_z(DRY_FLOOR_Z..400), 380, textures(TREAD, GREEN_IRON, RUST));
    level.room(aabb(-64..64, 2628..2860, 400..600), textures(FLAGSTONES, ASHLAR, SKY));
    level.panel([0, 2860, 400], South, [112, 120], BOARDED_DOOR);
    level.light([0, 2660, 540], 420, 520, [230, 215, 255]);
    level.light([0, 2540, 130], 200, 260, [230, 215, 255]);
    level.exit(aabb(-64..64, 2628..2860, 400..500), "aqueduct");
}
