//! The aqueduct itself, which runs along y = 0, and its three towers.

use super::*;

const STONE: TextureSet = textures(FLAGSTONES, GREAT_ASHLAR, GREAT_ASHLAR);
const CHAMBER: TextureSet = textures(FLAGSTONES, ASHLAR, BEAMS);
/// The west end of the bay whose lower arch has fallen.
const BREACH_X: i32 = 576;

pub fn build(level: &mut LevelBuilder) {
    for start in [-1216, 256] {
        lower_tier(level, start);
    }
    for (start, bays) in [(-1952, 3), (-1216, 6), (256, 2), (896, 2), (1472, 4)] {
        upper_tier(level, start, bays);
    }
    for stretch in [-1952..-1472, -1216..-256, 256..1216, 1472..2112] {
        channel(level, aabb(stretch, -72..72, CHANNEL_Z - 24..CHANNEL_Z));
    }
    level
        .portcullis(aabb(288..544, -150..-134, 0..160), Y, "quarry_gate")
        .message(["The mill's chain raises it", "La cadena del molino la levanta"]);
    level.relay([416, -200, 64], "mill", "quarry_gate");
    // The gate also opens for a player who has jumped down behind it.
    level.trigger_once(aabb(288..544, -90..-60, 0..64), "quarry_gate");
    shelters(level);
    breach(level);
    for middle in [-1344, 1344] {
        gate_tower(level, middle);
    }
    level
        .portcullis(aabb(-1464..-1440, -64..64, ROAD_Z..ROAD_Z + 144), X, "west_gate")
        .message(["Its catch is shot from the lookout point", "Su pestillo se abate desde el mirador"]);
    water_tower(level);
}

fn lower_tier(level: &mut LevelBuilder, start: i32) {
    for x in (0..4).map(|pier| start + 320 * pier) {
        let pier = aabb(x - 32..x + 32, -160..160, -16..144);
        level.block(pier, GREAT_ASHLAR);
        level.block(pier.grown(8).with_z(144..160), ASHLAR);
        level.block(pier.with_z(160..ROAD_Z - 12).stretched(X, -12).stretched(Y, 10), GREAT_ASHLAR);
        let cutwater = [[x - 40, -160], [x, -216], [x + 40, -160], [x + 40, 160], [x, 216], [x - 40, 160]];
        level.solid(Brush::prism(&cutwater, [-16, 72], RUBBLE));
    }
    for x in (0..3).map(|bay| start + 320 * bay).filter(|&x| x != BREACH_X) {
        level.ringed_arch(aabb(x + 32..x + 288, -160..160, 160..ROAD_Z - 10), X, GREAT_ASHLAR, BRICK);
        level.hanging_lantern([x + 160, 0, 288], 150, 380, WARM_LIGHT);
        let road = aabb(x..x + 320, -172..172, ROAD_Z - 12..ROAD_Z);
        level.block(road, textures(COBBLES, ASHLAR, ASHLAR));
        for side in [North, South] {
            level.block(road.side_slab(side, 12).with_z(ROAD_Z..ROAD_Z + 24), ASHLAR);
        }
    }
}

fn upper_tier(level: &mut LevelBuilder, start: i32, bays: i32) {
    const ARCH_BASE_Z: i32 = CHANNEL_Z - 104;
    for x in (0..=bays).map(|pier| start + 160 * pier) {
        let is_in_a_tower = [256, 1216, 1472].contains(&x.abs());
        if !is_in_a_tower {
            level.block(aabb(x - 20..x + 20, -56..56, ROAD_Z..ARCH_BASE_Z - 12), GREAT_ASHLAR);
        }
        level.block(aabb(x - 26..x + 26, -62..62, ARCH_BASE_Z - 12..ARCH_BASE_Z), ASHLAR);
        level.block(aabb(x - 20..x + 20, -56..56, ARCH_BASE_Z..CHANNEL_Z - 24), GREAT_ASHLAR);
    }
    for x in (0..bays).map(|bay| start + 160 * bay) {
        level.arch(
            aabb(x + 20..x + 140, -56..56, ARCH_BASE_Z..CHANNEL_Z - 24),
            X,
            20,
            textures(BRICK, GREAT_ASHLAR, BRICK),
        );
        if (x / 160) % 3 == 0 {
            level.hanging_lantern([x + 80, 0, ARCH_BASE_Z + 60], 76, 300, WARM_LIGHT);
        }
    }
}

fn channel(level: &mut LevelBuilder, bed: Bounds) {
    level.block(bed, textures(FLAGSTONES, FRIEZE, ASHLAR));
    level.flowing(bed.stretched(Y, -52).with_z(CHANNEL_Z..CHANNEL_Z + 3), WATER, [-60, 0]);
    for side in [North, South] {
        level.block(
            bed.side_slab(side, 12).translated(side.step([0; 3], 6, 0)).with_z(CHANNEL_Z..CHANNEL_Z + 26),
            ASHLAR,
        );
    }
}

/// Stretches of high parapet, behind which the player is hidden from the snipers on that side.
fn shelters(level: &mut LevelBuilder) {
    for x in [-1000, -680, -400, 340, 900] {
        for y in [-80, 64] {
            level.block(aabb(x - 32..x + 32, y..y + 16, CHANNEL_Z + 26..CHANNEL_Z + 76), ASHLAR);
        }
    }
}

/// Timbers carry the channel over the gap, and a bridge slides out of the road to close it.
fn breach(level: &mut LevelBuilder) {
    for (x, sign) in [(BREACH_X, 1), (BREACH_X + 320, -1)] {
        let stump = [[x, 160], [x + 32 * sign, 160], [x + 44 * sign, 216], [x + 24 * sign, ROAD_Z], [x, ROAD_Z]];
        level.solid(Brush::upright_prism(X, &stump, [-160, 160], textures(COBBLES, RUBBLE, RUBBLE)));
        for y in [-44, 44] {
            level.beam([x + 20 * sign, y, CHANNEL_Z - 130], [x + 150 * sign, y, CHANNEL_Z - 28], 16, BEAMS);
        }
    }
    let bridge = Brush::block(aabb(BREACH_X..BREACH_X + 316, -156..156, ROAD_Z - 9..ROAD_Z - 1), PLANKS);
    level.mover([bridge], 180).flag(1).with_key("lip", 16).opened_by("bridge");
    level.message_trigger(
        aabb(440..540, -160..160, ROAD_Z..ROAD_Z + 64),
        ["The bridge's catch is seen from the hermitage", "El pestillo del puente se ve desde la ermita"],
    );
}

fn gate_tower(level: &mut LevelBuilder, middle: i32) {
    let tower = aabb(middle - 128..middle + 128, -208..208, -16..CHANNEL_Z + 192);
    level.structural_block(tower, STONE);
    level.tower_spire(tower, 128);
    for floor in [ROAD_Z, CHANNEL_Z] {
        level.archway(tower.with_span(Y, -64..64).with_z(floor..floor + 144), X, textures(FLAGSTONES, ASHLAR, ASHLAR));
        level.wall_lantern([middle, 64, floor + 76], South, 220, WARM_LIGHT);
        for side in [East, West] {
            for y in [-116, 116] {
                level.banner([tower.side_coordinate(side), y, floor + 56], side, [56, 96]);
            }
            level.cresset([tower.side_coordinate(side), -76, floor + 84], side, 280);
        }
        for side in [North, South] {
            level.lit_window([middle, tower.side_coordinate(side), floor + 64], side, [28, 56]);
        }
    }
}

/// The water tower's hall is on the road, with stairs down to the gorge. The channel passes through its loft.
fn water_tower(level: &mut LevelBuilder) {
    let tower = aabb(-256..256, -320..320, 0..CHANNEL_Z + 240);
    let inside = tower.grown(-48);
    level.structural_block(tower, STONE);
    level.tower_spire(tower, 160);
    for side in [North, South] {
        for x in [-200, 200] {
            level.buttress([x, tower.side_coordinate(side), 0], side, 440, ASHLAR);
        }
        for x in [-96, 96] {
            level.lit_window([x, tower.side_coordinate(side), ROAD_Z + 64], side, [32, 64]);
        }
    }
    for (floor, height) in [(0, ROAD_Z - 16), (ROAD_Z, 224), (CHANNEL_Z, 200)] {
        let storey = inside.with_z(floor..floor + height);
        level.room(storey, CHAMBER);
        level.rafters(storey.with_span(Y, -272..176), X, 2, BEAMS);
        level.hanging_lantern([0, 0, storey.top()], height - 128, 400, WARM_LIGHT);
    }
    for floor in [ROAD_Z, CHANNEL_Z] {
        for side in [East, West] {
            level.archway(tower.side_slab(side, 48).with_span(Y, -56..56).with_z(floor..floor + 128), X, CHAMBER);
            level.cresset([tower.side_coordinate(side), 92, floor + 84], side, 280);
        }
        level.banner([0, -272, floor + 40], North, [96, 128]);
        level.cresset([-96, -272, floor + 84], North, 240);
    }
    level.room(aabb(-208..128, 176..272, ROAD_Z - 16..ROAD_Z), CHAMBER);
    level.stairs(aabb(-112..128, 176..272, 160..ROAD_Z), East, STONE);
    level.block(aabb(-208..208, 176..272, 0..160), STONE);
    level.walled_stairs(aabb(-208..-112, -64..176, 0..160), North, East, STONE);
    level.railing([-204, 170, ROAD_Z], [124, 170, ROAD_Z], RUST);
    level.cresset([-160, 272, 250], South, 280);
    level.barrel([190, 158, 0]);
    level.crate_at([168, -232, ROAD_Z], 56);

    let postern = aabb(8..120, -320..-272, 0..112);
    level.doorway(postern, Y, ASHLAR, DOOR);
    level.wall_lantern([152, -320, 96], South, 300, WARM_LIGHT);

    shutter(level, [0, 320, CHANNEL_Z + 40], North, "belfry");
    level
        .bullseye([0, 320, CHANNEL_Z + 40], North, "bridge")
        .message(["The bridge slides out", "El puente se extiende"]);
    level.solid(Brush::loft(
        aabb(-72..72, 320..448, CHANNEL_Z + 24..CHANNEL_Z + 36),
        aabb(-48..48, 320..320, 500..500),
        ASHLAR,
    ));

    level
        .portcullis(aabb(232..256, -56..56, CHANNEL_Z..CHANNEL_Z + 128), X, "sluice")
        .message(["Two catches: north and south along the river", "Dos pestillos: río arriba y río abajo"]);
    level
        .counter([0, 0, CHANNEL_Z + 64], "sluice_catch", 2, "sluice")
        .message(["The sluice opens", "La compuerta se abre"]);
}
