//! The keep: two floors, and the roof where the great bell hangs.

use super::*;

const INSIDE: Bounds = at(-512..512, 1152..1920, 0..ARMOURY - 24);
const BELFRY: Bounds = at(-176..176, 1552..1904, KEEP_ROOF..KEEP_ROOF + 336);

pub fn build(level: &mut LevelBuilder) {
    front(level);
    floors(level);
    keep_roof(level);
    belfry(level);
}

fn front(level: &mut LevelBuilder) {
    level.doorway(at(-64..64, 1088..1152, 0..136), Y, ASHLAR, GOLD).needs_gold();
    level.panel([0, 1088, 180], South, [128, 176], BANNER);
    level.light([0, 1010, 250], 300, 300, WARM);
    for x in [-1, 1] {
        level.buttress([150 * x, 1088, 0], South, 440, ASHLAR);
        level.brazier([110 * x, 1010, 0], 360);
        level.lit_window([260 * x, 1088, ARMOURY + 60], South, [32, 80]);
    }
    level.block(at(-384..384, 1076..1088, KEEP_ROOF - 28..KEEP_ROOF), FRIEZE);
}

fn floors(level: &mut LevelBuilder) {
    for (floor, ground) in [(0, FLAGS), (ARMOURY, PLANKS)] {
        let storey = INSIDE.translated([0, 0, floor]);
        level.room(storey, textures(ground, ASHLAR, BEAMS));
        for x in [-180, 180] {
            for y in [1380, 1640] {
                level.column([x, y, floor], 24, storey.height(), ASHLAR);
            }
            level.trim(at(x - 16..x + 16, 1152..1790, storey.top() - 24..storey.top()), BEAMS);
            level.cresset([x * 3 / 2, 1152, floor + 100], North, 380);
        }
        level.hanging_lantern([0, 1510, storey.top()], 80, 480, WARM);
    }
    level.room(at(-160..336, 1792..1920, ARMOURY - 24..ARMOURY), CHAMBER);
    level.walled_stairs(at(-64..336, 1792..1920, 0..ARMOURY), East, South, MASONRY);
    level.railing([-164, 1786, ARMOURY], [332, 1786, ARMOURY], RUST);
    level.railing([-164, 1786, ARMOURY], [-164, 1916, ARMOURY], RUST);
    level.cresset([-160, 1920, 100], South, 340);
    level.cresset([420, 1920, ARMOURY + 100], South, 340);
    for y in [1300, 1560] {
        level.panel([512, y, 56], West, [96, 136], BANNER);
        level.panel([-512, y, 56], East, [96, 136], BANNER);
        level.table(at(420..512, y..y + 140, ARMOURY..ARMOURY + 34), PLANKS, BEAMS);
    }
    level.table(at(-40..40, 1420..1600, 0..34), PLANKS, BEAMS);
    level.crates([-512, 1824, 0], 48, &["21", "10"]);

    level.room(at(-512..-384, 1296..1744, KEEP_ROOF - 24..KEEP_ROOF), CHAMBER);
    level.walled_stairs(at(-512..-384, 1296..1696, ARMOURY..KEEP_ROOF), South, East, MASONRY);
    level.cresset([-512, 1800, ARMOURY + 100], East, 340);
}

fn keep_roof(level: &mut LevelBuilder) {
    let roof = at(-672..672, 1088..2368, KEEP_ROOF..1280);
    level.open_air(roof, FLAGS);
    level.clip(roof.rim(South, 16));
    for side in Side::ALL {
        level.crenellate(roof.rim(side, 16).stretched(side.axis().other(), -96), side.axis().other());
    }
    for [x, y, _] in roof.grown(-48).corners().into_iter().take(4) {
        level.turret([x, y, KEEP_ROOF], 60, 200);
    }
    for edge in [at(-524..-512, 1296..1756, 0..0), at(-384..-372, 1296..1756, 0..0), at(-512..-384, 1744..1756, 0..0)] {
        level.block(edge.with_z(KEEP_ROOF..KEEP_ROOF + 32), ASHLAR);
    }
    for [x, y] in [[0, 1260], [430, 1480], [430, 1980], [0, 2170], [-430, 1980]] {
        level.block(Bounds::standing([x, y, KEEP_ROOF], 64, 88), GREAT_ASHLAR);
        level.brazier([x, y, KEEP_ROOF + 88], 520);
    }
    level.cresset([-564, 1136, KEEP_ROOF + 100], East, 360);
}

fn belfry(level: &mut LevelBuilder) {
    let [x, y, _] = BELFRY.foot();
    for corner in BELFRY.grown(-20).corners().into_iter().take(4) {
        level.block(Bounds::standing(corner, 40, BELFRY.height()), GREAT_ASHLAR);
        level.block(Bounds::standing(corner, 52, 32), ASHLAR);
    }
    for side in Side::ALL {
        let along = side.axis().other();
        let bay = BELFRY.rim(side, 32).stretched(along, -40);
        level.ringed_arch(bay.with_z(KEEP_ROOF + 168..BELFRY.top()), along, GREAT_ASHLAR, BRICK);
        let middle = bay.foot()[side.axis() as usize];
        let bars = Brush::block(bay.with(side.axis(), middle - 2..middle + 2).with_z(KEEP_ROOF..KEEP_ROOF + 96), BARS);
        let cage = level.mover([bars], -2).with("speed", 50).with("lip", -2).opened_by("bell");
        cage.message(["The fog's last guard holds the bell", "La última guardia de la niebla la retiene"]);
        level.light(side.step([x, y, KEEP_ROOF + 130], 200, 0), 520, 440, [255, 214, 140]);
    }
    level.crown(BELFRY.with_z(KEEP_ROOF..BELFRY.top() + 28), 240);
    level.bell([x, y, KEEP_ROOF + 104], 92);
    level.block(at(x - 176..x + 176, y - 16..y + 16, KEEP_ROOF + 288..BELFRY.top()), BEAMS);
    level.trim(Bounds::standing([x, y, KEEP_ROOF + 24], 4, 80), PLANKS);
    level.add_detail(DetailKind::Fullbright, Brush::block(Bounds::standing([x, y, KEEP_ROOF], 96, 2), BRONZE.fitted()));
    level.exit(Bounds::standing([x, y, KEEP_ROOF], 64, 64), "end");
}
