//! What lies outside the walls: the adit, the yard, the slag cavern and the pithead.

use super::*;

const ADIT: TextureSet = textures(EARTH, ROCK, ROCK);

pub fn build(level: &mut LevelBuilder) {
    adit(level);
    yard(level);
    cavern(level);
    pithead(level);
}

fn props(level: &mut LevelBuilder, tunnel: Bounds, count: i32) {
    for [_, y, _] in spaced(tunnel, West, 0, count) {
        level.frame(
            tunnel.stretched(X, -12).with(Y, y - 4..y + 4).with_z(tunnel.bottom()..tunnel.top() - 14),
            Y,
            BEAMS,
        );
    }
}

fn adit(level: &mut LevelBuilder) {
    let tunnel = at(1024..1200, -1920..-1264, 0..144);
    level.room(tunnel, ADIT);
    props(level, tunnel.with(Y, -1920..-1420), 3);
    tramway(level, tunnel.stretched(X, -56), &[-1880]);
    level.hanging_lantern([1112, -1590, 144], 40, 300, WARM);
    level.room(at(768..1024, -1408..-1264, 0..144), ADIT);
    level.frame(at(768..784, -1396..-1276, 0..130), X, BEAMS);
    level.wall_lantern([980, -1264, 90], South, 280, WARM);
    level.player_start([1112, -1780, 0], 90);
}

fn yard(level: &mut LevelBuilder) {
    let yard = at(-768..768, -1664..-640, 0..896);
    level.room(yard, textures(COBBLES, CLIFF, SKY));
    level.skyline(yard, 704);
    level.paint_walls(yard.rim(North, 0).with_z(0..704), SHOP.side);
    level.cliff(yard.with(X, -768..-96).with_z(0..TOP + 40), South, 96);
    level.cliff(yard.with(X, 96..768).with_z(0..TOP + 40), South, 96);
    level.cliff(yard.with(Y, -1250..-900), East, 80);
    level.cliff(yard.with(Y, -1520..-1230), West, 80);
    for x in [-480, -160, 160, 480] {
        level.buttress([x, -640, 0], South, 420, ASHLAR);
    }
    for x in [-320, 320] {
        level.lit_window([x, -640, 120], South, [72, 128]);
        level.light([x, -700, 170], 260, 300, HEAT);
        level.lit_window([x, -640, TOP], South, [56, 96]);
    }
    level.block(yard.rim(North, 10).with_z(330..354), FRIEZE);
    level.panel([0, -640, 180], South, [80, 56], DANGER_SIGN);
    level.wall_lantern([-110, -640, 110], South, 320, WARM);
    level.wall_lantern([-768, -1030, 100], East, 360, WARM);
    for x in [-672, 672] {
        level.block(Bounds::standing([x, -736, 0], 192, 176), GREAT_ASHLAR);
        level.lathe([x, -736, 0], 8, &[[84, 176], [56, 800], [68, 816], [68, 850]], BRICK);
        firebox(level, [x, -832, 0], South);
    }
    tramway(level, at(208..272, -1560..-700, 0..0), &[-1180, -1090]);
    level.crag([-380, -1380, 0], 150, 120, SLAG);
    level.crag([520, -1050, 0], 110, 90, SLAG);
    level.bell([-330, -900, 0], 56);
    for foot in [[420, -1420, 0], [300, -1240, 0], [-200, -1200, 0], [-440, -860, 0]] {
        level.lamp_post(foot, 420, WARM);
    }

    catwalk(level, at(-72..72, -1664..-640, 0..TOP), &[East, West]);
    for y in [-1340, -980] {
        for sign in [-1, 1] {
            level.beam([110 * sign, y, 0], [56 * sign, y, TOP - 16], 20, RUST);
            level.beam([92 * sign, y, 150], [-68 * sign, y, 340], 8, RUST);
        }
        level.lamp_post([62, y, TOP], 300, WARM);
    }
}

/// The slag cavern is entered from the first gallery, and left at ground level once the steam is on.
fn cavern(level: &mut LevelBuilder) {
    let cavern = at(-1024..1024, 1024..2112, -24..512);
    level.room(cavern, CLIFF);
    level.liquid(cavern.with_z(-24..-8), LAVA.sized(192));
    let shore = textures(EARTH, ROCK, ROCK);
    for land in [
        at(-1024..-608, 1024..2112, -24..0),
        at(-288..320, 1504..2112, -24..0),
        at(640..1024, 1024..2112, -24..0),
        at(-608..640, 1024..1248, -24..0),
    ] {
        level.mass(land, shore);
    }
    for bridge in [at(-608..-288, 1728..1872, -24..0), at(320..640, 1600..1744, -24..0)] {
        level.mass(bridge, RUST);
        catwalk(level, bridge.with_z(0..4), &[North, South]);
        for side in [North, South] {
            level.clip(bridge.rim(side, 7).with_z(0..cavern.top()));
        }
    }
    // Clips keep anyone from balancing on the rails over the lake.
    for (from, to) in [
        ([-612, 1244], [-612, 1728]),
        ([-612, 1872], [-612, 2108]),
        ([-612, 1244], [644, 1244]),
        ([644, 1244], [644, 1600]),
        ([644, 1744], [644, 2108]),
        ([-284, 1872], [-284, 2108]),
        ([-284, 1508], [-284, 1728]),
        ([-284, 1508], [316, 1508]),
        ([316, 1508], [316, 1600]),
        ([316, 1744], [316, 2108]),
    ] {
        let [from, to] = [from, to].map(|[x, y]| [x, y, 0]);
        level.railing(from, to, RUST);
        level.clip(Bounds::around(&[from, to]).grown(3).with_z(0..cavern.top()));
    }
    let walls = cavern.with_z(-24..600);
    level.cliff(walls.with(Y, 1200..2112), West, 96);
    level.cliff(walls.with(Y, 1024..1800), East, 96);
    level.cliff(walls.with(X, -1024..-200), North, 80);
    level.cliff(walls.with(X, 240..1024), North, 80);
    for [x, y] in [[-450, 1420], [-450, 1980], [0, 1380], [480, 1400], [480, 1920]] {
        level.light([x, y, 70], 420, 520, HEAT);
        level.solid(Brush::rod([([x + 40, y, 512], 64), ([x + 50, y + 10, 250 + x / 8], 0)], 5, ROCK));
    }
    for x in [-450, 480] {
        level.add_detail(DetailKind::Fullbright, Brush::rod([([x, 2000, -8], 36), ([x, 2040, 512], 20)], 5, LAVA));
    }
    for foot in [[-130, 1680, 0], [170, 1800, 0], [-800, 1560, 0]] {
        level.lathe(foot, 5, &[[48, 0], [26, 220], [80, 512]], ROCK);
    }

    level.archway(at(-56..56, 624..1024, MIDDLE..MIDDLE + 128), Y, PASSAGE);
    level.mass(at(-448..128, 1024..1168, 0..MIDDLE), textures(FLAGS, RUBBLE, RUBBLE));
    level.walled_stairs(at(-832..-448, 1024..1168, 0..MIDDLE), East, North, textures(FLAGS, RUBBLE, RUBBLE));
    level.railing([-444, 1164, MIDDLE], [124, 1164, MIDDLE], RUST);
    level.railing([124, 1028, MIDDLE], [124, 1164, MIDDLE], RUST);
    level.wall_lantern([-110, 1024, MIDDLE + 92], North, 360, COLD);
    level.wall_lantern([-900, 1024, 100], North, 360, COLD);
    level.wall_lantern([340, 1024, 100], North, 360, COLD);
    level.lamp_post([850, 1680, 0], 340, COLD);
    level.lamp_post([-690, 1920, 0], 340, COLD);

    let boiler = at(-144..176, 1984..2112, 0..144);
    level.block(boiler, GREEN_IRON);
    level.solid(Brush::rod([-144, 176].map(|x| ([x, 2048, 170], 64)), 8, BRONZE));
    for x in [-90, 122] {
        firebox(level, [x, 1984, 0], South);
        pipe(level, [[x, 2048, 220], [x, 2048, 512]], 18);
    }
    level
        .switch([16, 1984, 32], South, SWITCH, "steam")
        .message(["Steam hisses through the works", "El vapor silba por la fábrica"]);
    level.light([16, 1920, 110], 260, 280, COLD);

    let way_out = at(432..560, 576..1024, 0..128);
    level.archway(way_out, Y, PASSAGE);
    level.portcullis(way_out.rim(South, 32), Y, "steam").message(["It is raised by steam", "Se alza con el vapor"]);
    level.light([496, 800, 80], 220, 260, WARM);

    let vein = at(1088..1248, 1840..2032, 0..112);
    level.room(at(1024..1088, 1936..2000, 0..80), ROCK);
    level.room(vein, ADIT);
    level.crag([940, 1860, 0], 72, 190, ROCK);
    level.light([1160, 1940, 70], 260, 220, [150, 255, 190]);
    level.secret(vein);
    level.item(GreatHealth, [1190, 1890, 0]);
}

fn pithead(level: &mut LevelBuilder) {
    let bench = at(-576..576, -2560..-1664, TOP..1024);
    level.room(bench, textures(EARTH, CLIFF, SKY));
    level.skyline(bench, 832);
    for side in [East, West] {
        level.cliff(bench, side, 96);
        let edge = bench.rim(side, 504).rim(North, 16);
        level.block(edge.with_z(TOP..TOP + 48), RUBBLE);
        level.cliff(bench.rim(side, 460), South, 72);
    }
    // The headframe's legs give cover from the brutes.
    for [x, y] in [[-170, -1960], [170, -1960], [-170, -2240], [170, -2240]] {
        level.block(Bounds::standing([x, y, TOP], 72, 96), GREAT_ASHLAR);
        level.beam([x, y, TOP + 96], [x / 4, -2100 + (y + 2100) / 4, TOP + 340], 24, RUST);
    }
    level.block(Bounds::standing([0, -2100, TOP + 330], 128, 16), GREEN_IRON);
    level.solid(Brush::rod([-8, 8].map(|x| ([x, -2100, TOP + 410], 64)), 10, RUST));
    level.hanging_lantern([0, -2100, TOP + 330], 170, 480, WARM);
    for x in [-380, 380] {
        level.brazier([x, -2100, TOP], 340);
    }
    let road = at(-80..80, -2880..-2560, TOP..TOP + 144);
    level.room(road, ADIT);
    props(level, road, 2);
    level.frame(road.rim(North, 16), Y, ASHLAR);
    tramway(level, at(-32..32, -2880..-1700, TOP..TOP), &[]);
    level
        .portcullis(road.rim(North, 32), Y, "road")
        .message(["Its keepers still stand", "Sus guardianes siguen en pie"]);
    level.panel([0, -2560, TOP + 170], North, [88, 44], EXIT_SIGN);
    level.light([0, -2500, TOP + 150], 260, 260, COLD);
    level.light([0, -2820, TOP + 70], 320, 280, COLD);
    level.exit(road.with(Y, -2800..-2740), "alcazar");
}
