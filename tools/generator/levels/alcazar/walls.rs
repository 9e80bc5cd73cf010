//! The outer works: the road, the moat, the dungeon, the bailey and the ramparts.

use super::*;

const GROUNDS: Bounds = aabb(-1408..1408, -1728..-320, MOAT_Z..896);
const BAILEY: Bounds = aabb(-928..928, -1184..-320, 0..RAMPART_Z);
const PARAPET_Z: i32 = 448;

pub fn build(level: &mut LevelBuilder) {
    moat(level);
    road(level);
    ramparts(level);
    gatehouse(level);
    bailey(level);
    dungeon(level);
}

fn moat(level: &mut LevelBuilder) {
    level.room(GROUNDS, textures(COBBLES, RUBBLE.sized(96), SKY));
    level.skyline(GROUNDS, 128);
    level.paint_walls(GROUNDS.side_slab(North, 0).with_z(MOAT_Z..PARAPET_Z), GREAT_ASHLAR);
    level.structural_block(BAILEY.grown(160).with_span(Y, -1344..-320).with_z(MOAT_Z..RAMPART_Z), MASONRY);
    // The moat ends at a spur of rock to the east, and at a culvert to the west.
    let spur = GROUNDS.with_span(X, 768..1408).with_span(Y, -1728..-1344).with_z(MOAT_Z..128);
    for rock in [spur, GROUNDS.side_slab(East, 320).with_z(MOAT_Z..128)] {
        level.structural_block(rock, CLIFF);
        level.clip(rock.with_z(128..RAMPART_Z + 200));
    }
    level.liquid(GROUNDS.with_span(X, -1408..768).with_span(Y, -1728..-1344).with_z(MOAT_Z..MOAT_Z + 12), WATER);
    level.liquid(GROUNDS.side_slab(West, 320).with_span(Y, -1344..-320).with_z(MOAT_Z..MOAT_Z + 12), WATER);
    let rock = GROUNDS.with_z(MOAT_Z..260);
    level.cliff(rock, West, 72);
    level.cliff(rock.side_slab(West, 800), South, 72);
    level.cliff(spur.with_span(X, 0..768).with_z(MOAT_Z..200), East, 64);
    level.cresset([-1088, -900, MOAT_Z + 110], West, 400);
    for side in [East, West] {
        for x in [420, 700] {
            level.buttress([x * side.sign(), -1344, MOAT_Z], South, 360, ASHLAR);
        }
        level.cresset([560 * side.sign(), -1344, MOAT_Z + 110], South, 400);
    }
    let bridge = aabb(-96..96, -1728..-1424, MOAT_Z..-8);
    level.ringed_arch(bridge.with_span(Y, -1696..-1456).with_z(-152..-8), Y, GREAT_ASHLAR, BRICK);
    for side in [North, South] {
        level.block(bridge.side_slab(side, 32), GREAT_ASHLAR);
    }
    level.block(bridge.with_z(-8..0), textures(COBBLES, ASHLAR, ASHLAR));
    for side in [East, West] {
        level.block(bridge.side_slab(side, 12).with_z(0..32), ASHLAR);
    }
    level.hanging_lantern([0, -1576, -32], 50, 300, COLD_LIGHT);
    level.block(aabb(176..288, -1728..-1616, MOAT_Z..0), MASONRY);
    level.walled_stairs(aabb(288..592, -1728..-1616, MOAT_Z..0), West, North, MASONRY);
}

fn road(level: &mut LevelBuilder) {
    let glacis = aabb(-512..512, -2304..-1728, 0..896);
    level.room(glacis, textures(EARTH, CLIFF, SKY));
    level.skyline(glacis, 256);
    level.paint_floor(aabb(-96..96, -2304..-1728, 0..0), COBBLES);
    let rock = glacis.with_z(0..400);
    level.cliff(rock, East, 96);
    level.cliff(rock, South, 80);
    level.cliff(rock.with_span(Y, -2040..-1728), West, 96);
    for edge in [-512..-96, 96..176, 288..512] {
        level.block(aabb(edge, -1744..-1728, 0..32), ASHLAR);
    }
    for x in [-128, 128] {
        level.block(Bounds::from_base_centre([x, -1768, 0], 40, 56), ASHLAR);
        level.brazier([x, -1768, 56], 380);
    }
    level.dead_tree([-280, -1880, 0], 240);
    level.dead_tree([320, -2080, 0], 200);
    level.lathe([0, -2130, 0], 8, &[[48, 0], [48, 16], [30, 16], [30, 32], [8, 32], [6, 170]], ASHLAR);
    level.block(aabb(-32..32, -2135..-2125, 126..138), ASHLAR);

    let cutting = aabb(-896..-512, -2192..-2064, 0..144);
    level.room(cutting, textures(EARTH, ROCK, ROCK));
    level.room(aabb(-896..-768, -2496..-2192, 0..144), textures(EARTH, ROCK, ROCK));
    level.frame(aabb(-528..-512, -2180..-2076, 0..130), X, BEAMS);
    level.frame(aabb(-884..-780, -2280..-2272, 0..130), Y, BEAMS);
    level.wall_lantern([-830, -2064, 90], South, 360, WARM_LIGHT);
    level.player_start([-832, -2430, 0], 90);
}

fn ramparts(level: &mut LevelBuilder) {
    for side in [East, West] {
        let flank = aabb(-1088..1088, -1120..-560, RAMPART_Z..RAMPART_Z).side_slab(side, 160);
        level.crenellate(flank.side_slab(side, 16), Y);
        level.block(flank.side_slab(side.opposite(), 12).with_z(RAMPART_Z..RAMPART_Z + 24), ASHLAR);

        let front = aabb(-864..864, -1344..-1184, RAMPART_Z..RAMPART_Z).side_slab(side, 608);
        level.crenellate(front.side_slab(South, 16), X);
        level.block(front.side_slab(North, 12).with_z(RAMPART_Z..RAMPART_Z + 24), ASHLAR);
        // Clips keep anyone from climbing the parapets, or falling off the walls.
        for parapet in [
            flank.side_slab(side, 16),
            flank.side_slab(side.opposite(), 12),
            front.side_slab(South, 16),
            front.side_slab(North, 12),
        ] {
            level.clip(parapet.with_z(RAMPART_Z..RAMPART_Z + 96));
        }

        let corner = Bounds::from_base_centre([1008 * side.sign(), -1264, MOAT_Z], 288, RAMPART_Z + 208 - MOAT_Z);
        tower(level, corner, &[North, side.opposite()]);
        let flanker = aabb(-1152..1152, -560..-320, MOAT_Z..RAMPART_Z + 208).side_slab(side, 288);
        tower(level, flanker, &[South]);
        level.lit_window([flanker.side_coordinate(side.opposite()), -440, RAMPART_Z + 64], side.opposite(), [24, 56]);

        // A stair goes down from each flanking tower, inside the palace's front.
        let stair = aabb(-1056..1056, -288..-176, 0..RAMPART_Z + 128).side_slab(side, 624);
        level.room(stair, CHAMBER);
        level.block(stair.side_slab(side, 112).with_z(0..RAMPART_Z), MASONRY);
        level.stairs(stair.side_slab(side, 512).side_slab(side.opposite(), 400).with_z(0..RAMPART_Z), side, MASONRY);
        level.archway(
            stair.side_slab(side, 104).with_span(Y, -352..-288).with_z(RAMPART_Z..RAMPART_Z + 112),
            Y,
            CHAMBER,
        );
        level.cresset([740 * side.sign(), -176, 240], South, 380);
        let door = stair.side_slab(side.opposite(), 104).with_span(Y, -320..-288).with_z(0..120);
        level.archway(door, Y, CHAMBER);
        level.frame(door, Y, BRICK);
        level.cresset([390 * side.sign(), -320, 96], South, 340);
        if side == East {
            level.portcullis(door, Y, "silver").message(["Barred from within", "Atrancada por dentro"]);
        }
    }
}

/// Builds a tower with a guardroom at the height of the ramparts.
fn tower(level: &mut LevelBuilder, tower: Bounds, doors: &[Side]) {
    let guardroom = tower.grown(-32).with_z(RAMPART_Z..RAMPART_Z + 160);
    level.structural_block(tower, MASONRY);
    level.room(guardroom, textures(PLANKS, ASHLAR, BEAMS));
    level.tower_spire(tower, 200);
    level.hanging_lantern(guardroom.with_z(guardroom.top()..guardroom.top()).base_centre(), 44, 340, WARM_LIGHT);
    for &side in doors {
        let across = side.axis().other();
        let middle = tower.base_centre()[across as usize];
        let door =
            tower.side_slab(side, 32).with_span(across, middle - 48..middle + 48).with_z(RAMPART_Z..RAMPART_Z + 112);
        level.archway(door, side.axis(), CHAMBER);
        level.cresset(across.point(middle + 60, tower.side_coordinate(side), RAMPART_Z + 90), side, 340);
    }
}

fn gatehouse(level: &mut LevelBuilder) {
    let house = aabb(-256..256, -1424..-1104, MOAT_Z..RAMPART_Z + 240);
    tower(level, house, &[East, West]);
    let passage = aabb(-80..80, -1424..-1104, 0..176);
    level.archway(passage, Y, textures(COBBLES, ASHLAR, ASHLAR));
    level
        .portcullis(passage.side_slab(South, 48), Y, "winch")
        .message(["Shut fast. Try the moat", "Cerrada. Prueba por el foso"]);
    level.cresset([80, -1270, 90], West, 300);
    for x in [-216, 216] {
        level.turret([x, -1424, MOAT_Z], 72, 620);
        level.lit_window([x, -1496, 150], South, [16, 48]);
        level.banner([x * 3 / 4, -1104, 60], North, [88, 128]);
    }
    level.banner([0, -1424, 196], South, [96, 128]);
    level.light([0, -1500, 230], 300, 300, WARM_LIGHT);
    level.lit_window([0, -1104, RAMPART_Z + 56], North, [48, 72]);
    level
        .switch([0, -1392, RAMPART_Z + 32], North, SWITCH, "winch")
        .message(["The gates grind open", "Los rastrillos se alzan"]);
    for x in [-120, 120] {
        level.solid(Brush::rod([x - 44, x + 44].map(|x| ([x, -1366, RAMPART_Z + 26], 24)), 8, BEAMS));
        level.trim(Bounds::from_base_centre([x, -1366, RAMPART_Z + 50], 4, 110), RUST);
    }
    level
        .portcullis(aabb(224..256, -1312..-1216, RAMPART_Z..RAMPART_Z + 112), X, "winch")
        .message(["The winch raises it", "El torno lo levanta"]);
}

fn bailey(level: &mut LevelBuilder) {
    // The bailey is carved in parts, round the towers that stand in its corners.
    for part in [aabb(-864..864, -1104..-320, 0..RAMPART_Z), BAILEY.with_span(Y, -1120..-560)] {
        level.room(
            part.with_span(Y, part.span(Y).start.max(-1104)..part.span(Y).end),
            textures(COBBLES, GREAT_ASHLAR, ASHLAR),
        );
    }
    for side in [East, West] {
        level.room(
            aabb(-864..864, -1184..-1104, 0..RAMPART_Z).side_slab(side, 608),
            textures(COBBLES, GREAT_ASHLAR, ASHLAR),
        );
        level.crenellate(aabb(-864..864, -336..-320, PARAPET_Z..PARAPET_Z).side_slab(side, 640), X);
        for x in [340, 620] {
            level.lit_window([x * side.sign(), -320, 290], South, [40, 80]);
        }
        level.turret([200 * side.sign(), -320, 0], 48, 500);
        level.brazier([130 * side.sign(), -470, 0], 400);
        level.cresset([560 * side.sign(), -1184, 110], North, 380);
    }
    level.paint_floor(aabb(-80..80, -1104..-320, 0..0), FLAGSTONES);
    level.block(aabb(-864..864, -332..-320, PARAPET_Z - 28..PARAPET_Z), FRIEZE);
    level.roof(aabb(-170..170, -344..-320, PARAPET_Z..PARAPET_Z + 110), Y, ASHLAR);
    level.banner([0, -320, 190], South, [128, 176]);
    level.light([0, -400, 260], 280, 300, WARM_LIGHT);

    let stable = aabb(768..928, -1060..-600, 0..140);
    level.arcade(stable.side_slab(West, 20), Y, 3, 20, WHITEWASH);
    level.solid(Brush::ramp(stable.grown(8).with_z(140..200), East, textures(ROOF, BEAMS, BEAMS)));
    level.wall_lantern([928, -830, 96], West, 320, WARM_LIGHT);
    level.crates([832, -648, 0], 48, &["12"]);
    level.lathe([420, -760, 0], 8, &[[48, 0], [48, 36]], textures(WATER.sized(64), ASHLAR, ASHLAR));
    for x in [378, 462] {
        level.beam([x, -760, 36], [x, -760, 124], 8, BEAMS);
    }
    level.roof(aabb(360..480, -800..-720, 124..160), X, BEAMS);
    level.bell([640, -348, 92], 14);
    level.trim(on_wall([640, -320, 120], South, 6, 6, 36), RUST);
    level.alarm([640, -390, 0], "bailey_alarm");
    level.dead_tree([-700, -560, 0], 220);
}

fn dungeon(level: &mut LevelBuilder) {
    let vault = aabb(-1024..-480, -1184..-480, MOAT_Z..-32);
    let damp = textures(FLAGSTONES, RUBBLE, BRICK);
    level.room(vault, damp);
    level.doorway(aabb(-1088..-1024, -800..-696, MOAT_Z..MOAT_Z + 104), X, ASHLAR, DOOR);
    level.arcade(vault.with_span(X, -764..-740), Y, 4, 24, BRICK);
    for side in [North, South] {
        let cells = vault.side_slab(side, 128).with_span(X, -1024..-764);
        level.add_detail(
            DetailKind::Fence,
            Brush::block(cells.side_slab(side.opposite(), 2).with_span(X, -1024..-860), BARS),
        );
        level.cresset([-600, vault.side_coordinate(side), MOAT_Z + 90], side.opposite(), 340);
    }
    level.hanging_lantern([-900, -830, -32], 44, 340, [150, 255, 190]);
    level.table(aabb(-660..-560, -720..-660, MOAT_Z..MOAT_Z + 32), PLANKS, BEAMS);
    level.barrel([-500, -500, MOAT_Z]);

    let well = aabb(-480..-160, -1000..-896, MOAT_Z..0);
    level.room(well, textures(FLAGSTONES, RUBBLE, BRICK));
    level.stairs(well, East, MASONRY);
    for side in [North, South, West] {
        level.block(well.side_slab(side, -12).with_z(0..32), ASHLAR);
    }
    level.lamp_post([-150, -870, 0], 360, WARM_LIGHT);

    let stone = aabb(-480..-464, -640..-560, MOAT_Z..MOAT_Z + 88);
    let oubliette = aabb(-464..-304, -680..-520, MOAT_Z..MOAT_Z + 112);
    level.room(stone, RUBBLE);
    level.door(stone.stretched(X, -2), ASHLAR).shootable();
    level.room(oubliette, damp);
    level.light([-380, -600, MOAT_Z + 80], 240, 180, COLD_LIGHT);
    level.secret(oubliette);
    level.items(&[(Fury, [-350, -640, MOAT_Z]), (HeavyArmour, [-350, -570, MOAT_Z])]);

    let drain = aabb(-1360..-1136, -224..-96, MOAT_Z..MOAT_Z + 96);
    level.room(aabb(-1264..-1184, -320..-224, MOAT_Z..MOAT_Z + 48), BRICK);
    level.room(drain, damp);
    level.light([-1224, -240, MOAT_Z + 32], 280, 240, [150, 255, 190]);
    level.secret(drain);
    level.items(&[
        (Rounds, [-1180, -140, MOAT_Z]),
        (Grenades, [-1310, -140, MOAT_Z]),
        (LightArmour, [-1245, -140, MOAT_Z]),
    ]);
}
