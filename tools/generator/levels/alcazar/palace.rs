//! The palace: the court of the pool, with the baths and the garden to its west and the throne hall to its east.

use super::*;

const TILED: TextureSet = textures(TERRACOTTA, WHITEWASH, COFFERS);
const EAVES_Z: i32 = 176;

pub fn build(level: &mut LevelBuilder) {
    pool_court(level);
    baths(level);
    garden(level);
    throne_hall(level);
}

fn tiled_wall(level: &mut LevelBuilder, room: Bounds, side: Side) {
    level.dado(room.side_slab(side, 1), side.opposite(), DADO);
}

fn pool_court(level: &mut LevelBuilder) {
    let porch = aabb(-192..192, -256..-32, 0..192);
    level.doorway(aabb(-64..64, -320..-256, 0..136), Y, ASHLAR, SILVER_LOCK).needs_silver();
    level.falling_gate(aabb(-64..64, -272..-256, 0..136), Y, "palace");
    level.room(porch, TILED);
    level.hanging_lantern([0, -144, 192], 56, 320, WARM_LIGHT);
    level.archway(aabb(-80..80, -32..32, 0..176), Y, textures(TERRACOTTA, BRICK, BRICK));

    let court = aabb(-384..384, 32..1088, 0..896);
    level.room(court, textures(FLAGSTONES, WHITEWASH, SKY));
    level.skyline(court, 332);
    level.paint_walls(court.side_slab(North, 0).with_z(0..TERRACE_Z), GREAT_ASHLAR);
    let pool = aabb(-104..104, 224..864, -16..0);
    level.room(pool, textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.liquid(pool.with_z(-16..-3), WATER);
    level.lathe([0, 544, -16], 8, &[[20, 0], [10, 48], [52, 68]], textures(WATER.sized(64), BRONZE, BRONZE));
    level.lathe([0, 544, 52], 6, &[[8, 0], [4, 30], [18, 42]], BRONZE);
    level.light([0, 544, 140], 300, 420, [150, 220, 255]);
    for side in [East, West] {
        let walk = court.side_slab(side, -160).with_z(0..EAVES_Z + 16);
        let arcade = court.side_slab(side, -20).with_z(0..EAVES_Z + 16);
        tiled_wall(level, porch, side);
        level.room(walk, TILED);
        level.arcade(arcade, Y, 6, 20, BRICK);
        level.awning([court.side_coordinate(side), 560, EAVES_Z + 40], side.opposite(), [1056, 48], ROOF);
        level.awning([court.side_coordinate(side), 560, 330], side.opposite(), [1056, 36], ROOF);
        for y in [210, 560, 910] {
            level.hanging_lantern([464 * side.sign(), y, walk.top()], 64, 360, WARM_LIGHT);
            level.lit_window([court.side_coordinate(side), y, 240], side.opposite(), [32, 52]);
        }
        tiled_wall(level, walk.with_span(Y, 280..840), side);
        tiled_wall(level, court.side_slab(side, 304), South);
    }
    level.awning([0, 32, 330], North, [768, 36], ROOF);
}

fn baths(level: &mut LevelBuilder) {
    let hall = aabb(-1280..-640, -64..512, 0..208);
    level.room(hall, textures(TERRACOTTA, BRICK, COFFERS));
    level.doorway(aabb(-640..-544, 144..256, 0..112), X, ASHLAR, DOOR);
    let bath = aabb(-1088..-832, 96..352, -16..0);
    level.room(bath, textures(FLAGSTONES, ASHLAR, ASHLAR));
    level.liquid(bath.with_z(-16..-3), WATER);
    let screen = bath.grown(48).with_z(0..hall.top());
    for side in Side::ALL {
        let along = side.axis().other();
        level.arcade(
            screen.side_slab(side, 20).stretched(Y, if along == Y { -20 } else { 0 }),
            along,
            2,
            20,
            WHITEWASH,
        );
    }
    level.hanging_lantern([-960, 224, hall.top()], 70, 440, [130, 255, 220]);
    tiled_wall(level, hall, West);
    tiled_wall(level, hall, South);
    for foot in [[-1230, -14, 0], [-690, 462, 0], [-690, -14, 0]] {
        level.brazier(foot, 320);
    }
    level.archway(aabb(-1264..-1152, 512..640, 0..144), Y, textures(TERRACOTTA, BRICK, BRICK));
    level.cresset([-1280, 440, 90], East, 280);
}

fn cypress(level: &mut LevelBuilder, foot: Point, height: i32) {
    level.block(Bounds::from_base_centre(foot, 56, 24), textures(EARTH, BRICK, BRICK));
    level.lathe(foot, 5, &[[5, 24], [5, 44]], BEAMS);
    level.lathe(foot, 5, &[[12, 44], [28, height * 2 / 5], [0, height]], GREEN_IRON.sized(12));
}

fn garden(level: &mut LevelBuilder) {
    let garden = aabb(-1472..-704, 640..1600, 0..896);
    level.room(garden, textures(EARTH, WHITEWASH, SKY));
    level.skyline(garden, 256);
    level.band(garden.with_z(240..264), 16, textures(ROOF, ROOF, BRICK));
    level.paint_floor(aabb(-1152..-1024, 640..1280, 0..0), TERRACOTTA);
    level.paint_floor(aabb(-1472..-704, 896..1008, 0..0), TERRACOTTA);
    level.lathe([-1088, 952, 0], 8, &[[56, 0], [56, 24]], textures(WATER.sized(64), DADO, ASHLAR));
    level.lathe([-1088, 952, 24], 6, &[[10, 0], [6, 40], [24, 54]], BRONZE);
    for x in [-1390, -1220, -956, -786] {
        for y in [820, 1100] {
            cypress(level, [x, y, 0], 220 + hashed_choice(7, [x, y, 0], 70));
        }
    }
    level.lamp_post([-1000, 870, 0], 420, WARM_LIGHT);
    level.wall_lantern([-1472, 952, 100], East, 340, WARM_LIGHT);

    let terrace = aabb(-1472..-704, 1312..1600, 0..64);
    level.structural_block(terrace, textures(TERRACOTTA, BRICK, BRICK));
    level.stairs(aabb(-1472..-704, 1200..1312, 0..64), North, MASONRY);
    let pavilion = aabb(-1216..-960, 1392..1600, 64..240);
    level.arcade(pavilion.side_slab(South, 20), X, 1, 48, BRICK);
    for side in [East, West] {
        level.arcade(pavilion.side_slab(side, 20).with_span(Y, 1412..1600), Y, 1, 24, BRICK);
        level.brazier([-1088 + 230 * side.sign(), 1360, 64], 340);
    }
    level.hipped_roof(pavilion.grown(24).with_z(240..350));
    level.hanging_lantern([-1088, 1500, 240], 44, 300, WARM_LIGHT);
    level
        .switch([-1088, 1600, 96], South, SWITCH, "throne")
        .message(["The throne hall's doors open", "Se abren las puertas del trono"]);

    let wicket = aabb(-704..-544, 896..1008, 0..136);
    level.archway(wicket, X, textures(TERRACOTTA, BRICK, BRICK));
    level
        .portcullis(wicket.side_slab(East, 32), X, "throne")
        .message(["It opens from the garden", "Se abre desde el jardín"]);

    let niche = aabb(-1664..-1536, 1440..1584, 64..160);
    let hatch = aabb(-1536..-1472, 1512..1584, 64..108);
    level.room(hatch, BRICK);
    level.door(hatch.side_slab(East, 12), DADO).shootable();
    level.room(niche, TILED);
    level.light([-1550, 1548, 94], 260, 200, WARM_LIGHT);
    level.secret(niche);
    level.item(MegaHealth, [-1610, 1490, 64]);
}

fn throne_hall(level: &mut LevelBuilder) {
    const DAIS_Z: i32 = 48;
    let hall = aabb(704..1472, 32..1280, 0..384);
    level.room(hall, textures(TERRACOTTA, GREAT_ASHLAR, COFFERS.sized(128)));
    for y in [144, 896] {
        let opening = aabb(544..704, y..y + 112, 0..120);
        level
            .doorway(opening, X, ASHLAR, DOOR)
            .opened_by("throne")
            .message(["It opens from the garden", "Se abre desde el jardín"]);
        level.falling_gate(opening.side_slab(East, 24), X, "guard_gates");
    }
    level.paint_floor(aabb(1008..1168, 32..1008, 0..0), FLAGSTONES);
    level.band(hall.with_z(320..352), 8, FRIEZE);
    for side in [East, West] {
        let x = 1088 + 200 * side.sign();
        for y in [288, 544, 800] {
            level.column([x, y, 0], 22, 240, WHITEWASH);
            level.block(Bounds::from_base_centre([x, y, 240], 40, 144), BRICK);
        }
        for y in [288, 544] {
            level.arch(aabb(x - 20..x + 20, y + 20..y + 236, 240..384), Y, 36, BRICK);
            level.banner([hall.side_coordinate(side), y + 128, 120], side.opposite(), [112, 160]);
            level.light(side.opposite().step([hall.side_coordinate(side), y + 128, 150], 80, 0), 260, 340, WARM_LIGHT);
        }
        level.brazier([1088 + 150 * side.sign(), 1110, DAIS_Z], 460);
        level.banner([x, 1280, 130], South, [112, 160]);
    }
    for y in [260, 660] {
        level.lathe([1088, y, 230], 8, &[[10, -20], [56, 0], [56, 8]], BRONZE);
        level.trim(Bounds::from_base_centre([1088, y, 238], 4, 146), RUST);
        level.hanging_lantern([1088, y, 212], 30, 520, WARM_LIGHT);
    }
    level.structural_block(aabb(704..1472, 1080..1280, 0..DAIS_Z), textures(FLAGSTONES, ASHLAR, ASHLAR));
    level.stairs(aabb(704..1472, 1008..1080, 0..DAIS_Z), North, MASONRY);
    level.block(aabb(1056..1120, 1110..1160, DAIS_Z..DAIS_Z + 24), BRONZE);
    level.solid(Brush::upright_prism(
        X,
        &[[1052, DAIS_Z], [1124, DAIS_Z], [1124, DAIS_Z + 96], [1088, DAIS_Z + 132], [1052, DAIS_Z + 96]],
        [1160, 1172],
        BRONZE,
    ));

    let grille = aabb(1008..1168, 1280..1312, DAIS_Z..DAIS_Z + 176);
    let treasury = aabb(960..1216, 1312..1504, DAIS_Z..DAIS_Z + 176);
    level.archway(grille, Y, BRICK);
    level.portcullis(grille, Y, "guard_over").message(["Its guard still stands", "Su guardia sigue en pie"]);
    level.room(treasury, textures(TERRACOTTA, BRONZE, COFFERS));
    level.hanging_lantern([1088, 1410, treasury.top()], 50, 360, WARM_LIGHT);
}
