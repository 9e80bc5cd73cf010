//! What stands at the aqueduct's ends: the hamlet and the basin to the west, the barracks and the spring to the east.

use super::*;

const TERRACE: TextureSet = textures(COBBLES, CLIFF, SKY);
const CULVERT: TextureSet = textures(FLAGSTONES, BRICK, BRICK);

pub fn build(level: &mut LevelBuilder) {
    outfall(level);
    hamlet(level);
    inn(level);
    basin(level);
    barrack_yard(level);
    barracks(level);
    spring(level);
}

fn outfall(level: &mut LevelBuilder) {
    let chamber = aabb(-2304..-1984, -1600..-1344, ROAD_Z..ROAD_Z + 176);
    level.room(chamber, CULVERT);
    for x in [-2240, -2080] {
        level.arcade(chamber.with_span(X, x..x + 24), Y, 1, 24, ASHLAR);
    }
    level.panel([-2304, -1472, ROAD_Z], East, [112, 128], WELDED_DOOR);
    level.hanging_lantern([-2150, -1472, chamber.top()], 50, 300, [150, 230, 190]);
    level.archway(aabb(-1984..-1792, -1536..-1408, ROAD_Z..ROAD_Z + 144), X, CULVERT);
    level.room(aabb(-1792..-1664, -1536..-1408, ROAD_Z..ROAD_Z + 144), CULVERT);
    level.archway(aabb(-1792..-1664, -1408..-1024, ROAD_Z..ROAD_Z + 144), Y, CULVERT);
    level.frame(aabb(-1792..-1664, -1040..-1024, ROAD_Z..ROAD_Z + 144), Y, ASHLAR);
    level.wall_lantern([-1664, -1472, ROAD_Z + 84], West, 280, WARM_LIGHT);
    level.player_start([-2220, -1472, ROAD_Z], 0);
}

fn whitewashed_house(level: &mut LevelBuilder, walls: Bounds, ridge: Axis) {
    level.structural_block(walls, WHITEWASH);
    level.paint_walls(walls.with_z(ROAD_Z..ROAD_Z + 32), RUBBLE);
    level.roof(walls.grown(16).with_z(walls.top()..walls.top() + 96), ridge, WHITEWASH);
}

fn hamlet(level: &mut LevelBuilder) {
    let square = aabb(-1952..-1280, -1024..640, ROAD_Z..SKY_HEIGHT);
    level.room(square, TERRACE);
    level.skyline(square, 768);
    let rock = square.with_z(ROAD_Z..940);
    level.cliff(rock.with_span(Y, 96..640), West, 72);
    level.cliff(rock.with_span(Y, -420..-96), West, 56);
    level.cliff(rock.with_span(X, -1952..-1816), South, 56);
    for edge in [-720..-544, -416..-208, 208..320] {
        level.block(aabb(-1296..-1280, edge, ROAD_Z..ROAD_Z + 32), ASHLAR);
    }

    whitewashed_house(level, aabb(-1568..-1280, -1024..-720, ROAD_Z..ROAD_Z + 176), Y);
    level.panel([-1568, -900, ROAD_Z], West, [96, 104], BOARDED_DOOR);
    level.lit_window([-1568, -790, ROAD_Z + 56], West, [32, 48]);
    level.lit_window([-1424, -720, ROAD_Z + 96], North, [32, 48]);
    level.lamp_post([-1600, -690, ROAD_Z], 340, WARM_LIGHT);
    whitewashed_house(level, aabb(-1952..-1280, 320..640, ROAD_Z..ROAD_Z + 160), X);
    level.panel([-1760, 320, ROAD_Z], South, [96, 104], BOARDED_DOOR);
    level.lit_window([-1630, 320, ROAD_Z + 56], South, [32, 48]);
    level.wall_lantern([-1850, 320, ROAD_Z + 96], South, 300, WARM_LIGHT);
    level.lit_window([-1420, 320, ROAD_Z + 56], South, [32, 48]);
    level.dead_tree([-1540, 250, ROAD_Z], 200);
    level.lathe([-1700, 190, ROAD_Z], 8, &[[44, 0], [44, 28]], textures(WATER.sized(64), ASHLAR, ASHLAR));
    level.crate_at([-1320, -696, ROAD_Z], 48);
    level.barrel([-1500, -696, ROAD_Z]);

    // The lookout point's arch frames the first target.
    let point = aabb(-1280..-1104, -560..-400, -16..ROAD_Z);
    level.structural_block(point, textures(TERRACOTTA, GREAT_ASHLAR, ASHLAR));
    let deck = point.with_z(ROAD_Z..ROAD_Z + 24);
    for side in [North, South, East] {
        level.block(deck.side_slab(side, 12), ASHLAR);
    }
    level.arcade(deck.side_slab(East, 20).with_z(ROAD_Z + 24..ROAD_Z + 160), Y, 1, 20, WHITEWASH);
    level.roof(deck.side_slab(East, 20).grown(12).with_z(ROAD_Z + 160..ROAD_Z + 184), Y, WHITEWASH);
    level.lamp_post([-1310, -390, ROAD_Z], 300, WARM_LIGHT);
    level.crates([-1250, -452, ROAD_Z], 40, &["2"]);
}

fn inn(level: &mut LevelBuilder) {
    let taproom = aabb(-2304..-1888, -864..-480, ROAD_Z..ROAD_Z + 160);
    whitewashed_house(level, aabb(-1952..-1856, -896..-448, ROAD_Z..ROAD_Z + 192), Y);
    level.room(taproom, textures(TERRACOTTA, PLASTER, BEAMS));
    level.rafters(taproom, Y, 2, BEAMS);
    level.doorway(aabb(-1888..-1856, -720..-624, ROAD_Z..ROAD_Z + 104), X, ASHLAR, DOOR);
    level.wall_lantern([-1856, -580, ROAD_Z + 96], East, 320, WARM_LIGHT);
    for y in [-810, -510] {
        level.lit_window([-1856, y, ROAD_Z + 56], East, [32, 48]);
    }
    level.block(aabb(-2200..-2168, -864..-640, ROAD_Z..ROAD_Z + 36), textures(PLANKS, DADO, PLANKS));
    level.solid(Brush::loft(aabb(-2130..-2030, -520..-480, 416..424), aabb(-2110..-2050, -496..-480, 480..480), BRICK));
    level.table(aabb(-2080..-1990, -850..-790, ROAD_Z..ROAD_Z + 32), PLANKS, BEAMS);
    level.brazier([-2080, -504, ROAD_Z], 380);
    level.hanging_lantern([-2100, -760, taproom.top()], 44, 280, WARM_LIGHT);
    for foot in [[-2280, -840, ROAD_Z], [-2244, -842, ROAD_Z], [-1920, -836, ROAD_Z]] {
        level.barrel(foot);
    }
    let hatch = aabb(-2320..-2304, -608..-528, ROAD_Z..ROAD_Z + 88);
    let cellar = aabb(-2464..-2320, -640..-496, ROAD_Z..ROAD_Z + 112);
    level.room(hatch, BRICK);
    level.door(hatch.stretched(X, -2), BRICK).shootable();
    level.room(cellar, CULVERT);
    level.light([-2390, -570, ROAD_Z + 80], 240, 180, WARM_LIGHT);
    level.secret(cellar);
}

fn basin(level: &mut LevelBuilder) {
    let hall = aabb(-2592..-2016, -320..320, CHANNEL_Z..CHANNEL_Z + 224);
    level.room(hall, CULVERT);
    level.archway(aabb(-2016..-1952, -56..56, CHANNEL_Z..CHANNEL_Z + 128), X, CULVERT);
    level.frame(aabb(-1968..-1952, -56..56, CHANNEL_Z..CHANNEL_Z + 128), X, ASHLAR);
    level.door(aabb(-1980..-1972, -56..56, CHANNEL_Z..CHANNEL_Z + 128), textures(RUST, DOOR, RUST));
    level.dropping_bars(aabb(-2004..-2000, -56..56, CHANNEL_Z..CHANNEL_Z + 128), "basin");
    let pool = aabb(-2464..-2144, -128..128, CHANNEL_Z - 16..CHANNEL_Z);
    level.room(pool, textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.liquid(pool.with_z(CHANNEL_Z - 16..CHANNEL_Z - 4), WATER);
    for (y, facing) in [(-160, North), (160, South)] {
        level.arcade(hall.with_span(Y, y - 12..y + 12), X, 4, 24, ASHLAR);
        level.cresset([-2230, 2 * y, CHANNEL_Z + 84], facing, 300);
    }
    level.lathe([-2304, 0, CHANNEL_Z - 16], 8, &[[40, 0], [40, 16]], BRONZE);
    level.hanging_lantern([-2304, 0, hall.top()], 80, 400, WARM_LIGHT);
    // The bars keep the player from leaving without the key, for there is no way back from the spring.
    let alcove = aabb(-2720..-2592, -56..56, CHANNEL_Z..CHANNEL_Z + 112);
    level.room(alcove, CULVERT);
    level.portcullis(alcove.side_slab(East, 16), X, "basin");
    level.teleporter([-2660, 0, CHANNEL_Z], [2180, 0, CHANNEL_Z], 0);
}

fn barrack_yard(level: &mut LevelBuilder) {
    let yard = aabb(1472..2112, -640..512, ROAD_Z..SKY_HEIGHT);
    level.room(yard, textures(FLAGSTONES, GREAT_ASHLAR, SKY));
    level.skyline(yard, 704);
    level.cliff(yard.with_z(ROAD_Z..880), South, 96);
    level.crenellate(yard.side_slab(North, 16).with_z(704..704), X);
    level.block(yard.side_slab(North, 20).with_z(680..704), FRIEZE);
    let stable = aabb(1472..1632, -560..-240, ROAD_Z..ROAD_Z + 144);
    level.arcade(stable.side_slab(East, 20), Y, 2, 20, WHITEWASH);
    level.solid(Brush::ramp(
        stable.grown(8).with_z(stable.top()..stable.top() + 64),
        West,
        textures(ROOF, BEAMS, BEAMS),
    ));
    level.wall_lantern([1472, -400, ROAD_Z + 96], East, 260, WARM_LIGHT);
    for y in [-400, -200, 200, 400] {
        level.buttress([2112, y, ROAD_Z], West, 220, ASHLAR);
    }
    for x in [1580, 1792, 2004] {
        level.lit_window([x, 512, ROAD_Z + 200], South, [32, 64]);
    }
    level.crate_at([1540, 440, ROAD_Z], 64);
    level.crate_at([1600, 460, ROAD_Z], 40);
    level.brazier([1900, -330, ROAD_Z], 340);
    level.bell([2084, -300, ROAD_Z + 84], 14);
    level.trim(on_wall([2112, -300, ROAD_Z + 112], West, 6, 6, 36), RUST);
    level.alarm([2050, -300, ROAD_Z], "barrack_alarm");

    let store = aabb(2176..2336, -576..-432, ROAD_Z..ROAD_Z + 96);
    level.room(aabb(2112..2176, -520..-448, ROAD_Z..ROAD_Z + 44), RUBBLE);
    level.room(store, RUBBLE);
    level.light([2200, -490, ROAD_Z + 30], 260, 200, WARM_LIGHT);
    level.secret(store);
}

fn barracks(level: &mut LevelBuilder) {
    let hall = aabb(1536..2240, 560..1008, ROAD_Z..CHANNEL_Z + 176);
    level.room(hall, textures(PLANKS, ASHLAR, BEAMS));
    level.doorway(aabb(1736..1848, 512..560, ROAD_Z..ROAD_Z + 120), Y, ASHLAR, DOOR);
    level.cresset([1890, 512, ROAD_Z + 96], South, 300);
    level.rafters(hall, Y, 3, BEAMS);
    level.walled_stairs(
        aabb(1664..2080, 896..1008, ROAD_Z..CHANNEL_Z),
        East,
        South,
        textures(FLAGSTONES, ASHLAR, ASHLAR),
    );
    level.block(aabb(2080..2240, 560..1008, CHANNEL_Z - 16..CHANNEL_Z), textures(PLANKS, BEAMS, BEAMS));
    level.arcade(aabb(2080..2104, 560..896, ROAD_Z..CHANNEL_Z - 16), Y, 2, 24, ASHLAR);
    level.railing([2086, 566, CHANNEL_Z], [2086, 892, CHANNEL_Z], RUST);
    for y in [600, 700, 800] {
        level.block(aabb(1536..1624, y..y + 44, ROAD_Z..ROAD_Z + 22), textures(WHITEWASH, PLANKS, PLANKS));
    }
    for x in [1700, 1900] {
        level.banner([x, 1008, CHANNEL_Z - 20], South, [80, 120]);
        level.hanging_lantern([x, 760, hall.top()], 270, 420, WARM_LIGHT);
    }
    level.cresset([2240, 800, CHANNEL_Z + 84], West, 320);
    level.cresset([2240, 730, ROAD_Z + 84], West, 240);
    level.archway(aabb(2128..2240, 448..560, CHANNEL_Z..CHANNEL_Z + 128), Y, CULVERT);
}

/// The terrace where the channel begins, and the level's exit.
fn spring(level: &mut LevelBuilder) {
    let terrace = aabb(2112..2752, -448..448, CHANNEL_Z..SKY_HEIGHT);
    level.room(terrace, TERRACE);
    level.skyline(terrace, 864);
    level.cliff(terrace, South, 88);
    level.cliff(terrace.with_span(X, 2280..2752), North, 72);
    for edge in [-448..-72, 72..448] {
        let wall = aabb(2112..2128, edge, CHANNEL_Z..CHANNEL_Z + 80);
        level.block(wall, ASHLAR);
        level.battlements(wall.stretched(Y, -12), Y, ASHLAR);
    }
    // The last guard shuts both ways off the terrace. The wall is too high to jump, so nobody is shut out below.
    let gateway = aabb(2112..2128, -72..72, CHANNEL_Z..CHANNEL_Z + 128);
    level.frame(gateway, X, ASHLAR);
    level.dropping_bars(gateway.stretched(X, -6), "spring");
    level.dropping_bars(aabb(2128..2240, 464..468, CHANNEL_Z..CHANNEL_Z + 128), "spring");
    level.flowing(aabb(2112..2640, -20..20, CHANNEL_Z..CHANNEL_Z + 3), WATER, [-60, 0]);
    let front = aabb(2688..2752, -256..256, CHANNEL_Z..CHANNEL_Z + 208);
    level.structural_block(front, GREAT_ASHLAR);
    level.block(front.grown(8).with_z(front.top()..front.top() + 24), FRIEZE);
    level.roof(front.grown(16).with_z(front.top() + 24..front.top() + 128), X, ASHLAR);
    for y in [-220, -110, 110, 220] {
        level.column([2672, y, CHANNEL_Z], 14, 208, WHITEWASH);
    }
    for y in [-170, 170] {
        level.column([2400, y, CHANNEL_Z], 24, 120, ASHLAR);
        level.brazier([2400, y, CHANNEL_Z + 120], 420);
    }
    level.doorway(aabb(2688..2752, -56..56, CHANNEL_Z..CHANNEL_Z + 128), X, ASHLAR, GOLD_LOCK).needs_gold();
    level.light([2630, 0, CHANNEL_Z + 100], 260, 220, WARM_LIGHT);
    level.archway(aabb(2752..3008, -56..56, CHANNEL_Z..CHANNEL_Z + 128), X, CULVERT);
    level.light([2960, 0, CHANNEL_Z + 50], 340, 260, FIRE_LIGHT);
    level.exit(aabb(2880..2944, -56..56, CHANNEL_Z..CHANNEL_Z + 96), "foundry");
}
