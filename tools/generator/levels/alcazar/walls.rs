//! The outer works: the road, the moat, the dungeon, the bailey and the ramparts.

use super::*;

const GROUNDS: Bounds = at(-1408..1408, -1728..-320, MOAT..896);
const BAILEY: Bounds = at(-928..928, -1184..-320, 0..RAMPART);
const PARAPET: i32 = 448;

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
    level.paint_walls(GROUNDS.rim(North, 0).with_z(MOAT..PARAPET), GREAT_ASHLAR);
    level.mass(BAILEY.grown(160).with(Y, -1344..-320).with_z(MOAT..RAMPART), MASONRY);
    level.liquid(GROUNDS.with(Y, -1728..-1344).with_z(MOAT..MOAT + 12), WATER);
    let rock = GROUNDS.with_z(MOAT..260);
    for side in [East, West] {
        level.liquid(GROUNDS.rim(side, 320).with(Y, -1344..-320).with_z(MOAT..MOAT + 12), WATER);
        level.cliff(rock, side, 72);
        level.cliff(rock.rim(side, 800), South, 72);
        for x in [420, 700] {
            level.buttress([x * side.sign(), -1344, MOAT], South, 360, ASHLAR);
        }
        level.cresset([560 * side.sign(), -1344, MOAT + 110], South, 400);
        level.cresset([1088 * side.sign(), -900, MOAT + 110], side, 400);
    }
    let bridge = at(-96..96, -1728..-1424, MOAT..-8);
    level.ringed_arch(bridge.with(Y, -1696..-1456).with_z(-152..-8), Y, GREAT_ASHLAR, BRICK);
    for side in [North, South] {
        level.block(bridge.rim(side, 32), GREAT_ASHLAR);
    }
    level.block(bridge.with_z(-8..0), textures(COBBLES, ASHLAR, ASHLAR));
    for side in [East, West] {
        level.block(bridge.rim(side, 12).with_z(0..32), ASHLAR);
    }
    level.hanging_lantern([0, -1576, -32], 50, 300, COLD);
    level.block(at(176..288, -1728..-1616, MOAT..0), MASONRY);
    level.walled_stairs(at(288..592, -1728..-1616, MOAT..0), West, North, MASONRY);
}

fn road(level: &mut LevelBuilder) {
    let glacis = at(-512..512, -2304..-1728, 0..896);
    level.room(glacis, textures(EARTH, CLIFF, SKY));
    level.skyline(glacis, 256);
    level.paint_floor(at(-96..96, -2304..-1728, 0..0), COBBLES);
    let rock = glacis.with_z(0..400);
    level.cliff(rock, East, 96);
    level.cliff(rock, South, 80);
    level.cliff(rock.with(Y, -2040..-1728), West, 96);
    for edge in [-512..-96, 96..176, 288..512] {
        level.block(at(edge, -1744..-1728, 0..32), ASHLAR);
    }
    for x in [-128, 128] {
        level.block(Bounds::standing([x, -1768, 0], 40, 56), ASHLAR);
        level.brazier([x, -1768, 56], 380);
    }
    level.dead_tree([-280, -1880, 0], 240);
    level.dead_tree([320, -2080, 0], 200);
    level.lathe([0, -2130, 0], 8, &[[48, 0], [48, 16], [30, 16], [30, 32], [8, 32], [6, 170]], ASHLAR);
    level.block(at(-32..32, -2135..-2125, 126..138), ASHLAR);

    let cutting = at(-896..-512, -2192..-2064, 0..144);
    level.room(cutting, textures(EARTH, ROCK, ROCK));
    level.room(at(-896..-768, -2496..-2192, 0..144), textures(EARTH, ROCK, ROCK));
    level.frame(at(-528..-512, -2180..-2076, 0..130), X, BEAMS);
    level.frame(at(-884..-780, -2280..-2272, 0..130), Y, BEAMS);
    level.wall_lantern([-830, -2064, 90], South, 360, WARM);
    level.player_start([-832, -2430, 0], 90);
}

fn ramparts(level: &mut LevelBuilder) {
    for side in [East, West] {
        let flank = at(-1088..1088, -1120..-560, RAMPART..RAMPART).rim(side, 160);
        level.crenellate(flank.rim(side, 16), Y);
        level.block(flank.rim(side.opposite(), 12).with_z(RAMPART..RAMPART + 24), ASHLAR);
        let front = at(-864..864, -1344..-1184, RAMPART..RAMPART).rim(side, 608);
        level.crenellate(front.rim(South, 16), X);
        level.block(front.rim(North, 12).with_z(RAMPART..RAMPART + 24), ASHLAR);

        let corner = Bounds::standing([1008 * side.sign(), -1264, MOAT], 288, RAMPART + 208 - MOAT);
        tower(level, corner, &[North, side.opposite()]);
        let flanker = at(-1152..1152, -560..-320, MOAT..RAMPART + 208).rim(side, 288);
        tower(level, flanker, &[South]);
        level.lit_window([flanker.edge(side.opposite()), -440, RAMPART + 64], side.opposite(), [24, 56]);

        // A stair goes down from each flanking tower, inside the palace's front.
        let stair = at(-1056..1056, -288..-176, 0..RAMPART + 128).rim(side, 624);
        level.room(stair, CHAMBER);
        level.block(stair.rim(side, 112).with_z(0..RAMPART), MASONRY);
        level.stairs(stair.rim(side, 512).rim(side.opposite(), 400).with_z(0..RAMPART), side, MASONRY);
        level.archway(stair.rim(side, 104).with(Y, -352..-288).with_z(RAMPART..RAMPART + 112), Y, CHAMBER);
        level.cresset([740 * side.sign(), -176, 240], South, 380);
        let door = stair.rim(side.opposite(), 104).with(Y, -320..-288).with_z(0..120);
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
    let guardroom = tower.grown(-32).with_z(RAMPART..RAMPART + 160);
    level.mass(tower, MASONRY);
    level.room(guardroom, textures(PLANKS, ASHLAR, BEAMS));
    level.crown(tower, 200);
    level.hanging_lantern(guardroom.with_z(guardroom.top()..guardroom.top()).foot(), 44, 340, WARM);
    for &side in doors {
        let across = side.axis().other();
        let middle = tower.foot()[across as usize];
        let door = tower.rim(side, 32).with(across, middle - 48..middle + 48).with_z(RAMPART..RAMPART + 112);
        level.archway(door, side.axis(), CHAMBER);
        level.cresset(across.point(middle + 60, tower.edge(side), RAMPART + 90), side, 340);
    }
}

fn gatehouse(level: &mut LevelBuilder) {
    let house = at(-256..256, -1424..-1104, MOAT..RAMPART + 240);
    tower(level, house, &[East, West]);
    let passage = at(-80..80, -1424..-1104, 0..176);
    level.archway(passage, Y, textures(COBBLES, ASHLAR, ASHLAR));
    level
        .portcullis(passage.rim(South, 48), Y, "winch")
        .message(["Shut fast. Try the moat", "Cerrada. Prueba por el foso"]);
    level.cresset([80, -1270, 90], West, 300);
    for x in [-216, 216] {
        level.turret([x, -1424, MOAT], 72, 620);
        level.lit_window([x, -1496, 150], South, [16, 48]);
        level.panel([x * 3 / 4, -1104, 60], North, [88, 128], BANNER);
    }
    level.panel([0, -1424, 196], South, [96, 128], BANNER);
    level.light([0, -1500, 230], 300, 300, WARM);
    level.lit_window([0, -1104, RAMPART + 56], North, [48, 72]);
    level
        .switch([0, -1392, RAMPART + 32], North, SWITCH, "winch")
        .message(["The gates grind open", "Los rastrillos se alzan"]);
    for x in [-120, 120] {
        level.solid(Brush::rod([x - 44, x + 44].map(|x| ([x, -1366, RAMPART + 26], 24)), 8, BEAMS));
        level.trim(Bounds::standing([x, -1366, RAMPART + 50], 4, 110), RUST);
    }
    level
        .portcullis(at(224..256, -1312..-1216, RAMPART..RAMPART + 112), X, "winch")
        .message(["The winch raises it", "El torno lo levanta"]);
}

fn bailey(level: &mut LevelBuilder) {
    // The bailey is carved in parts, round the towers that stand in its corners.
    for part in [at(-864..864, -1104..-320, 0..RAMPART), BAILEY.with(Y, -1120..-560)] {
        level.room(
            part.with(Y, part.span(Y).start.max(-1104)..part.span(Y).end),
            textures(COBBLES, GREAT_ASHLAR, ASHLAR),
        );
    }
    for side in [East, West] {
        level.room(at(-864..864, -1184..-1104, 0..RAMPART).rim(side, 608), textures(COBBLES, GREAT_ASHLAR, ASHLAR));
        level.crenellate(at(-864..864, -336..-320, PARAPET..PARAPET).rim(side, 640), X);
        for x in [340, 620] {
            level.lit_window([x * side.sign(), -320, 290], South, [40, 80]);
        }
        level.turret([200 * side.sign(), -320, 0], 48, 500);
        level.brazier([130 * side.sign(), -470, 0], 400);
        level.cresset([560 * side.sign(), -1184, 110], North, 380);
    }
    level.paint_floor(at(-80..80, -1104..-320, 0..0), FLAGS);
    level.block(at(-864..864, -332..-320, PARAPET - 28..PARAPET), FRIEZE);
    level.roof(at(-170..170, -344..-320, PARAPET..PARAPET + 110), Y, ASHLAR);
    level.panel([0, -320, 190], South, [128, 176], BANNER);
    level.light([0, -400, 260], 280, 300, WARM);

    let stable = at(768..928, -1060..-600, 0..140);
    level.arcade(stable.rim(West, 20), Y, 3, 20, WHITEWASH);
    level.solid(Brush::ramp(stable.grown(8).with_z(140..200), East, textures(ROOF, BEAMS, BEAMS)));
    level.wall_lantern([928, -830, 96], West, 320, WARM);
    level.crates([832, -648, 0], 48, &["12"]);
    level.lathe([420, -760, 0], 8, &[[48, 0], [48, 36]], textures(WATER.sized(64), ASHLAR, ASHLAR));
    for x in [378, 462] {
        level.beam([x, -760, 36], [x, -760, 124], 8, BEAMS);
    }
    level.roof(at(360..480, -800..-720, 124..160), X, BEAMS);
    level.bell([640, -348, 92], 14);
    level.trim(on_wall([640, -320, 120], South, 6, 6, 36), RUST);
    level.alarm([640, -390, 0], "bailey_alarm");
    level.dead_tree([-700, -560, 0], 220);
}

fn dungeon(level: &mut LevelBuilder) {
    let vault = at(-1024..-480, -1184..-480, MOAT..-32);
    let damp = textures(FLAGS, RUBBLE, BRICK);
    level.room(vault, damp);
    level.doorway(at(-1088..-1024, -800..-696, MOAT..MOAT + 104), X, ASHLAR, GATE);
    level.arcade(vault.with(X, -764..-740), Y, 4, 24, BRICK);
    for side in [North, South] {
        let cells = vault.rim(side, 128).with(X, -1024..-764);
        level.add_detail(DetailKind::Fence, Brush::block(cells.rim(side.opposite(), 2).with(X, -1024..-860), BARS));
        level.cresset([-600, vault.edge(side), MOAT + 90], side.opposite(), 340);
    }
    level.hanging_lantern([-900, -830, -32], 44, 340, [150, 255, 190]);
    level.table(at(-660..-560, -720..-660, MOAT..MOAT + 32), PLANKS, BEAMS);
    level.barrel([-500, -500, MOAT]);

    let well = at(-480..-160, -1000..-896, MOAT..0);
    level.room(well, textures(FLAGS, RUBBLE, BRICK));
    level.stairs(well, East, MASONRY);
    for side in [North, South, West] {
        level.block(well.rim(side, -12).with_z(0..32), ASHLAR);
    }
    level.lamp_post([-150, -870, 0], 360, WARM);

    let stone = at(-480..-464, -640..-560, MOAT..MOAT + 88);
    let oubliette = at(-464..-304, -680..-520, MOAT..MOAT + 112);
    level.room(stone, RUBBLE);
    level.door(stone.stretched(X, -2), ASHLAR).when_shot();
    level.room(oubliette, damp);
    level.light([-380, -600, MOAT + 80], 240, 180, COLD);
    level.secret(oubliette);
    level.items(&[(Shells, [-350, -640, MOAT]), (Health, [-350, -570, MOAT])]);

    let drain = at(1136..1360, -224..-96, MOAT..MOAT + 96);
    level.room(at(1184..1264, -320..-224, MOAT..MOAT + 48), BRICK);
    level.room(drain, damp);
    level.light([1224, -240, MOAT + 32], 280, 240, [150, 255, 190]);
    level.secret(drain);
    level.items(&[(Rounds, [1180, -140, MOAT]), (Bullets, [1310, -140, MOAT])]);
}
