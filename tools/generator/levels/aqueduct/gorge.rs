//! The gorge: its river, the mill to the south, and the quarry and hermitage to the north.

use super::*;

const GROUND: TextureSet = textures(EARTH.sized(96), CLIFF, SKY);
const CROSSING: Bounds = aabb(-1280..1280, -640..640, 0..SKY_HEIGHT);
const SOUTH_REACH: Bounds = aabb(-512..1152, -1792..-640, 0..SKY_HEIGHT);
const NORTH_REACH: Bounds = aabb(-768..1152, 640..1920, 0..SKY_HEIGHT);
const RIM_Z: i32 = 704;

pub fn build(level: &mut LevelBuilder) {
    for stretch in [CROSSING, SOUTH_REACH, NORTH_REACH] {
        level.room(stretch, GROUND);
        level.skyline(stretch, RIM_Z);
    }
    cliffs(level);
    river(level);
    mill(level);
    quarry(level);
    hermitage(level);
    way_back(level);
}

fn cliffs(level: &mut LevelBuilder) {
    let [crossing, south, north] = [CROSSING, SOUTH_REACH, NORTH_REACH].map(|area| area.with_z(0..RIM_Z + 180));
    for (stretch, side) in [
        (crossing.with_span(X, -1280..-768), North),
        (south, West),
        (south, East),
        (south.with_span(X, -512..600), South),
        (north, West),
        (north, East),
        (north.with_span(X, -768..620), North),
        (north.with_span(X, 850..1152), North),
        (crossing.with_span(Y, 208..640), East),
        (crossing.with_span(Y, -640..-208), East),
    ] {
        level.cliff(stretch, side, 112);
    }
    level.cliff(crossing.with_span(X, -1104..-512), South, 64);
    level.cliff(crossing.with_span(Y, 208..640).with_z(0..ROAD_Z), West, 80);
    for (foot, radius, height) in [
        ([-760, -400, 0], 64, 72),
        ([-420, 420, 0], 80, 110),
        ([1000, -420, 0], 72, 96),
        ([-200, -1000, 0], 96, 150),
        ([440, -760, 0], 48, 56),
        ([980, 760, 0], 64, 80),
        ([700, -40, -16], 56, 60),
        ([800, 110, -16], 36, 40),
    ] {
        level.crag(foot, radius, height, ROCK);
    }
    for foot in [[-560, -300, 0], [120, -900, 0], [420, 520, 0], [-440, 1240, 0]] {
        level.dead_tree(foot, 220);
    }
    for (x, y) in [(-400, -1200), (1040, -1000), (-660, 900), (1040, 1400)] {
        let shelf = Bounds::from_base_centre([x, y, 232], 224, 24);
        level.solid(Brush::loft(
            shelf,
            Bounds::from_base_centre([x + 70 * x.signum(), y, 60], 64, 0),
            textures(EARTH, ROCK, ROCK),
        ));
        level.brazier([x - 84 * x.signum(), y + 84, 256], 260);
    }
    for (middle, facing, top, target) in [
        ([-200, -480], West, ROAD_Z + 8, "west_gate"),
        ([736, -1120], North, CHANNEL_Z, "sluice_catch"),
        ([736, 1120], South, CHANNEL_Z, "sluice_catch"),
    ] {
        beacon(level, middle, facing, top, target);
    }
}

/// A slender tower on a pinnacle, with a target at `height`.
fn beacon(level: &mut LevelBuilder, [x, y]: [i32; 2], facing: Side, height: i32, target: &str) {
    level.crag([x, y, -16], 104, 200, ROCK);
    let tower = Bounds::from_base_centre([x, y, 0], 96, height + 128);
    level.block(tower, WHITEWASH);
    level.tower_spire(tower, 72);
    level.block(tower.grown(20).with_z(height - 16..height - 4), ASHLAR);
    level
        .bullseye(facing.step([x, y, height], 48, 0), facing, target)
        .message(["A chain runs out", "Corre una cadena"]);
}

fn river(level: &mut LevelBuilder) {
    for bed in
        [aabb(608..864, -1792..1920, -16..0), aabb(480..992, 1600..1920, -16..0), aabb(544..960, -1300..-900, -16..0)]
    {
        level.room(bed, textures(COBBLES, RUBBLE, RUBBLE));
        level.flowing(bed.with_z(-16..-4), WATER, [0, 70]);
    }
    level
        .falling(Brush::block(aabb(656..816, 1900..1912, -16..RIM_Z), WATER.sized(256)), 150)
        .with_key("_minlight", 300);
    level.light([736, 1780, 120], 260, 420, COLD_LIGHT);
    let grotto = aabb(624..848, 1984..2176, 0..128);
    level.room(aabb(688..784, 1920..1984, 0..96), ROCK);
    level.room(grotto, ROCK);
    level.crag([640, 2150, 0], 48, 128, ROCK);
    level.light([736, 2080, 80], 260, 220, COLD_LIGHT);
    level.secret(grotto);
    level.item(MegaHealth, [750, 2100, 0]);
    level.panel([736, -1792, -16], North, [256, 256], BOARDED_DOOR);
}

fn mill(level: &mut LevelBuilder) {
    const LOFT_Z: i32 = 160;
    let walls = aabb(0..576, -1664..-1280, 0..LOFT_Z + 144);
    let inside = walls.grown(-24).with_z(0..walls.top() - 8);
    level.structural_block(walls, WHITEWASH);
    level.paint_walls(walls.with_z(0..LOFT_Z - 16), RUBBLE);
    level.room(inside, textures(PLANKS, WHITEWASH, BEAMS));
    level.roof(walls.grown(20).with_z(walls.top()..walls.top() + 128), X, WHITEWASH);
    level.doorway(aabb(336..432, -1304..-1280, 0..104), Y, ASHLAR, DOOR);
    level.doorway(aabb(0..24, -1440..-1344, 0..104), X, ASHLAR, DOOR);
    level.wall_lantern([476, -1280, 96], North, 340, WARM_LIGHT);
    level.wall_lantern([0, -1490, 96], West, 300, WARM_LIGHT);
    for x in [112, 288, 464] {
        level.lit_window([x, -1280, LOFT_Z + 40], North, [36, 52]);
    }
    level.walled_stairs(aabb(120..376, -1640..-1544, 0..LOFT_Z), East, North, PLANKS.into());
    level.block(aabb(376..552, -1640..-1304, LOFT_Z - 12..LOFT_Z), textures(PLANKS, BEAMS, BEAMS));
    level.railing([380, -1540, LOFT_Z], [380, -1310, LOFT_Z], PLANKS);
    level.rafters(inside, Y, 2, BEAMS);
    level.lathe([230, -1430, 0], 8, &[[52, 0], [52, 24], [42, 24], [42, 44]], CONCRETE);
    level.beam([230, -1430, 44], [230, -1430, inside.top()], 12, BEAMS);
    level.hanging_lantern([140, -1470, inside.top()], 150, 380, WARM_LIGHT);
    level.wall_lantern([552, -1470, LOFT_Z + 76], West, 280, WARM_LIGHT);
    level.wall_lantern([552, -1470, 90], West, 220, WARM_LIGHT);
    level.barrel([524, -1610, 0]);
    level.barrel([484, -1616, 0]);

    let hub = [628, -1472, 116];
    level.beam([576, hub[1], hub[2]], [668, hub[1], hub[2]], 20, RUST);
    let rim = |radius| regular_polygon(radius, 10).map(|[y, z]| [hub[1] + y, hub[2] + z]).collect::<Vec<_>>();
    let inner = rim(104);
    let outer = rim(124);
    for (one, next) in (0..10).map(|board| (board, (board + 1) % 10)) {
        level.solid(Brush::upright_prism(Y, &[inner[one], inner[next], outer[one], outer[next]], [604, 652], PLANKS));
        if one < 5 {
            let [from, to] = [inner[one], inner[one + 5]].map(|[y, z]| [hub[0], y, z]);
            level.beam(from, to, 8, BEAMS);
        }
    }
}

fn quarry(level: &mut LevelBuilder) {
    for block in [
        aabb(-300..-172, 760..856, 0..80),
        aabb(-284..-200, 770..840, 80..136),
        aabb(60..156, 940..1068, 0..96),
        aabb(300..396, 700..780, 0..64),
        aabb(-480..-400, 1040..1120, 0..72),
        aabb(320..448, 1240..1336, 0..112),
        aabb(256..320, 1256..1320, 0..40),
    ] {
        level.block(block, CONCRETE.sized(256));
    }
    let peak = [-110, 1120, 300];
    for foot in [[-220, 1060, 0], [-20, 1180, 0], [-190, 1240, 0]] {
        level.beam(foot, peak, 14, BEAMS);
    }
    level.trim(aabb(-112..-108, 1118..1122, 170..296), RUST);
    level.block(aabb(-142..-78, 1096..1144, 122..170), CONCRETE.sized(256));
    level.brazier([200, 820, 0], 320);
    level.paint_floor(aabb(-384..-256, 640..1408, 0..0), COBBLES);
}

fn hermitage(level: &mut LevelBuilder) {
    let walls = aabb(-576..-128, 1408..1920, 0..224);
    let nave = aabb(-544..-160, 1440..1760, 0..208);
    level.structural_block(walls, WHITEWASH);
    level.room(nave, textures(TERRACOTTA, WHITEWASH, BEAMS));
    level.roof(walls.grown(16).with_z(224..368), Y, WHITEWASH);
    level.doorway(aabb(-400..-304, 1408..1440, 0..112), Y, ASHLAR, SILVER_LOCK).needs_silver();
    level.lit_window([-352, 1408, 148], South, [40, 56]);
    for x in [-456, -248] {
        level.wall_lantern([x, 1408, 96], South, 280, COLD_LIGHT);
    }
    for x in [-548, -156] {
        level.buttress([x, 1408, 0], South, 180, ASHLAR);
    }
    level.rafters(nave, X, 2, BEAMS);
    level.arcade(aabb(-544..-160, 1624..1648, 0..208), X, 3, 20, ASHLAR);
    level.lit_window([-352, 1760, 84], South, [48, 80]);
    for x in [-544, -248] {
        level.block(aabb(x..x + 88, 1480..1500, 0..18), PLANKS);
    }
    level.hanging_lantern([-352, 1520, 208], 70, 300, WARM_LIGHT);
    level.teleporter([-352, 1704, 0], [0, 1540, CHANNEL_Z], 270);

    let belfry = aabb(-128..128, 1440..1760, 0..CHANNEL_Z);
    let stage = belfry.with_z(CHANNEL_Z..CHANNEL_Z + 176);
    level.structural_block(belfry, textures(PLANKS, WHITEWASH, WHITEWASH));
    for height in [224, CHANNEL_Z - 24] {
        level.block(belfry.grown(6).with_z(height..height + 20), BRICK);
    }
    level.lit_window([0, 1440, 320], South, [32, 64]);
    for side in Side::ALL {
        let along = side.axis().other();
        let face = stage.side_slab(side, 24).stretched(Y, if along == Y { -24 } else { 0 });
        level.arcade(face, along, 1, 40, WHITEWASH);
        level.block(face.stretched(along, -40).with_z(CHANNEL_Z..CHANNEL_Z + 24), BRICK);
    }
    level.tower_spire(stage.with_z(CHANNEL_Z..stage.top() + 28), 140);
    level.bell([0, 1600, stage.top() - 72], 36);
    level.wall_lantern([-104, 1720, CHANNEL_Z + 100], East, 300, WARM_LIGHT);
    level.teleporter([0, 1690, CHANNEL_Z], [0, -160, ROAD_Z], 45);
    level.message_trigger(
        stage.grown(-32),
        ["Face south, and search with the scope", "Mira al sur y busca con la mira"],
    );
}

/// A teleporter back to the hamlet, for a player who falls before the tower's postern is open.
fn way_back(level: &mut LevelBuilder) {
    let shrine = aabb(-1136..-976, 280..440, 0..128);
    for [x, y, _] in shrine.grown(-12).corners().into_iter().take(4) {
        level.column([x, y, 0], 8, 128, ASHLAR);
    }
    level.hipped_roof(shrine.grown(12).with_z(128..192));
    level.hanging_lantern([-1056, 360, 128], 34, 340, COLD_LIGHT);
    level.teleporter(shrine.base_centre(), [-1600, -300, ROAD_Z], 0);
}
