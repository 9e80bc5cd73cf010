//! The keep: two floors, and the roof where the great bell hangs.

use super::*;

const INSIDE: Bounds = aabb(-512..512, 1152..1920, 0..ARMOURY_Z - 24);
const BELFRY: Bounds = aabb(-176..176, 1552..1904, KEEP_ROOF_Z..KEEP_ROOF_Z + 336);

pub fn build(level: &mut LevelBuilder) {
    front(level);
    floors(level);
    keep_roof(level);
    belfry(level);
}

fn front(level: &mut LevelBuilder) {
    level.doorway(aabb(-64..64, 1088..1152, 0..136), Y, ASHLAR, GOLD_LOCK).needs_gold();
    level.banner([0, 1088, 180], South, [128, 176]);
    level.light([0, 1010, 250], 300, 300, WARM_LIGHT);
    for x in [-1, 1] {
        level.buttress([150 * x, 1088, 0], South, 440, ASHLAR);
        level.brazier([110 * x, 1010, 0], 360);
        level.lit_window([260 * x, 1088, ARMOURY_Z + 60], South, [32, 80]);
    }
    level.block(aabb(-384..384, 1076..1088, KEEP_ROOF_Z - 28..KEEP_ROOF_Z), FRIEZE);
}

fn floors(level: &mut LevelBuilder) {
    for (floor, ground) in [(0, FLAGSTONES), (ARMOURY_Z, PLANKS)] {
        let storey = INSIDE.translated([0, 0, floor]);
        level.room(storey, textures(ground, ASHLAR, BEAMS));
        for x in [-180, 180] {
            for y in [1380, 1640] {
                level.column([x, y, floor], 24, storey.height(), ASHLAR);
            }
            level.trim(aabb(x - 16..x + 16, 1152..1790, storey.top() - 24..storey.top()), BEAMS);
            level.cresset([x * 3 / 2, 1152, floor + 100], North, 380);
        }
        level.hanging_lantern([0, 1510, storey.top()], 80, 480, WARM_LIGHT);
    }
    level.room(aabb(-160..336, 1792..1920, ARMOURY_Z - 24..ARMOURY_Z), CHAMBER);
    level.walled_stairs(aabb(-64..336, 1792..1920, 0..ARMOURY_Z), East, South, MASONRY);
    level.railing([-164, 1786, ARMOURY_Z], [332, 1786, ARMOURY_Z], RUST);
    level.railing([-164, 1786, ARMOURY_Z], [-164, 1916, ARMOURY_Z], RUST);
    level.cresset([-160, 1920, 100], South, 340);
    level.cresset([420, 1920, ARMOURY_Z + 100], South, 340);
    for y in [1300, 1560] {
        level.banner([512, y, 56], West, [96, 136]);
        level.banner([-512, y, 56], East, [96, 136]);
        level.table(aabb(420..512, y..y + 140, ARMOURY_Z..ARMOURY_Z + 34), PLANKS, BEAMS);
    }
    level.table(aabb(-40..40, 1420..1600, 0..34), PLANKS, BEAMS);
    level.crates([-512, 1824, 0], 48, &["21", "10"]);

    level.room(aabb(-512..-384, 1296..1744, KEEP_ROOF_Z - 24..KEEP_ROOF_Z), CHAMBER);
    level.walled_stairs(aabb(-512..-384, 1296..1696, ARMOURY_Z..KEEP_ROOF_Z), South, East, MASONRY);
    level.cresset([-512, 1800, ARMOURY_Z + 100], East, 340);
}

fn keep_roof(level: &mut LevelBuilder) {
    let roof = aabb(-672..672, 1088..2368, KEEP_ROOF_Z..1280);
    level.open_air(roof, FLAGSTONES);
    level.clip(roof.side_slab(South, 16));
    for side in Side::ALL {
        level.crenellate(roof.side_slab(side, 16).stretched(side.axis().other(), -96), side.axis().other());
    }
    for [x, y, _] in roof.grown(-48).corners().into_iter().take(4) {
        level.turret([x, y, KEEP_ROOF_Z], 60, 200);
    }
    for edge in
        [aabb(-524..-512, 1296..1756, 0..0), aabb(-384..-372, 1296..1756, 0..0), aabb(-512..-384, 1744..1756, 0..0)]
    {
        level.block(edge.with_z(KEEP_ROOF_Z..KEEP_ROOF_Z + 32), ASHLAR);
    }
    for [x, y] in [[0, 1260], [430, 1480], [430, 1980], [0, 2170], [-430, 1980]] {
        level.block(Bounds::from_base_centre([x, y, KEEP_ROOF_Z], 64, 88), GREAT_ASHLAR);
        level.brazier([x, y, KEEP_ROOF_Z + 88], 520);
    }
    level.cresset([-564, 1136, KEEP_ROOF_Z + 100], East, 360);
}

fn belfry(level: &mut LevelBuilder) {
    let [x, y, _] = BELFRY.base_centre();
    for corner in BELFRY.grown(-20).corners().into_iter().take(4) {
        level.block(Bounds::from_base_centre(corner, 40, BELFRY.height()), GREAT_ASHLAR);
        level.block(Bounds::from_base_centre(corner, 52, 32), ASHLAR);
    }
    for side in Side::ALL {
        let along = side.axis().other();
        let bay = BELFRY.side_slab(side, 32).stretched(along, -40);
        level.ringed_arch(bay.with_z(KEEP_ROOF_Z + 168..BELFRY.top()), along, GREAT_ASHLAR, BRICK);
        let middle = bay.base_centre()[side.axis() as usize];
        let bars = Brush::block(
            bay.with_span(side.axis(), middle - 2..middle + 2).with_z(KEEP_ROOF_Z..KEEP_ROOF_Z + 96),
            BARS,
        );
        let cage = level.mover([bars], -2).with_key("speed", 50).with_key("lip", -2).opened_by("bell");
        cage.message(["The fog's last guard holds the bell", "La última guardia de la niebla la retiene"]);
        level.light(side.step([x, y, KEEP_ROOF_Z + 130], 200, 0), 520, 440, [255, 214, 140]);
    }
    level.tower_spire(BELFRY.with_z(KEEP_ROOF_Z..BELFRY.top() + 28), 240);
    level.bell([x, y, KEEP_ROOF_Z + 104], 92);
    level.block(aabb(x - 176..x + 176, y - 16..y + 16, KEEP_ROOF_Z + 288..BELFRY.top()), BEAMS);
    level.trim(Bounds::from_base_centre([x, y, KEEP_ROOF_Z + 24], 4, 80), PLANKS);
    level.add_detail(
        DetailKind::Fullbright,
        Brush::block(Bounds::from_base_centre([x, y, KEEP_ROOF_Z], 96, 2), BRONZE.fitted()),
    );
    level.exit(Bounds::from_base_centre([x, y, KEEP_ROOF_Z], 64, 64), "end");
}
