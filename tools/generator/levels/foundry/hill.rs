//! What lies outside the walls: the adit, the yard, the slag cavern and the pithead.

use super::*;

const ADIT: TextureSet = textures(EARTH, ROCK, ROCK);

pub fn build(level: &mut LevelBuilder) {
    adit(level);
    yard(level);
    cavern(level);
    pithead(level);
}

fn tunnel_supports(level: &mut LevelBuilder, tunnel: Bounds, count: i32) {
    for [_, y, _] in points_along_side(tunnel, West, 0, count) {
        level.frame(
            tunnel.stretched(X, -12).with_span(Y, y - 4..y + 4).with_z(tunnel.bottom()..tunnel.top() - 14),
            Y,
            BEAMS,
        );
    }
}

fn adit(level: &mut LevelBuilder) {
    let tunnel = aabb(1024..1200, -1920..-1264, 0..144);
    level.room(tunnel, ADIT);
    tunnel_supports(level, tunnel.with_span(Y, -1920..-1420), 3);
    tramway(level, tunnel.stretched(X, -56), &[-1880]);
    level.hanging_lantern([1112, -1590, 144], 40, 300, WARM_LIGHT);
    level.room(aabb(768..1024, -1408..-1264, 0..144), ADIT);
    level.frame(aabb(768..784, -1396..-1276, 0..130), X, BEAMS);
    level.wall_lantern([980, -1264, 90], South, 280, WARM_LIGHT);
    level.player_start([1112, -1780, 0], 90);
}

fn yard(level: &mut LevelBuilder) {
    let yard = aabb(-768..768, -1664..-640, 0..896);
    level.room(yard, textures(COBBLES, CLIFF, SKY));
    level.skyline(yard, 704);
    level.paint_walls(yard.side_slab(North, 0).with_z(0..704), SHOP.side);
    level.cliff(yard.with_span(X, -768..-96).with_z(0..SECOND_GALLERY_Z + 40), South, 96);
    level.cliff(yard.with_span(X, 96..768).with_z(0..SECOND_GALLERY_Z + 40), South, 96);
    level.cliff(yard.with_span(Y, -1250..-900), East, 80);
    level.cliff(yard.with_span(Y, -1520..-1230), West, 80);
    for x in [-480, -160, 160, 480] {
        level.buttress([x, -640, 0], South, 420, ASHLAR);
    }
    for x in [-320, 320] {
        level.lit_window([x, -640, 120], South, [72, 128]);
        level.light([x, -700, 170], 260, 300, MOLTEN_LIGHT);
        level.lit_window([x, -640, SECOND_GALLERY_Z], South, [56, 96]);
    }
    level.block(yard.side_slab(North, 10).with_z(330..354), FRIEZE);
    level.panel([0, -640, 180], South, [80, 56], DANGER_SIGN);
    level.wall_lantern([-110, -640, 110], South, 320, WARM_LIGHT);
    level.wall_lantern([-768, -1030, 100], East, 360, WARM_LIGHT);
    for x in [-672, 672] {
        level.block(Bounds::from_base_centre([x, -736, 0], 192, 176), GREAT_ASHLAR);
        level.lathe([x, -736, 0], 8, &[[84, 176], [56, 800], [68, 816], [68, 850]], BRICK);
        firebox(level, [x, -832, 0], South);
    }
    tramway(level, aabb(208..272, -1560..-700, 0..0), &[-1180, -1090]);
    level.crag([-380, -1380, 0], 150, 120, SLAG);
    level.crag([520, -1050, 0], 110, 90, SLAG);
    level.bell([-330, -900, 0], 56);
    for foot in [[420, -1420, 0], [300, -1240, 0], [-200, -1200, 0], [-440, -860, 0]] {
        level.lamp_post(foot, 420, WARM_LIGHT);
    }

    catwalk(level, aabb(-72..72, -1664..-640, 0..SECOND_GALLERY_Z), &[East, West]);
    for side in [East, West] {
        level.clip(aabb(-72..72, -1664..-640, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 96).side_slab(side, 7));
    }
    for y in [-1340, -980] {
        for sign in [-1, 1] {
            level.beam([110 * sign, y, 0], [56 * sign, y, SECOND_GALLERY_Z - 16], 20, RUST);
            level.beam([92 * sign, y, 150], [-68 * sign, y, 340], 8, RUST);
        }
        level.lamp_post([62, y, SECOND_GALLERY_Z], 300, WARM_LIGHT);
    }
}

/// The slag cavern is entered from the first gallery, and left at ground level once the steam is on.
fn cavern(level: &mut LevelBuilder) {
    let cavern = aabb(-1024..1024, 1024..2112, -24..512);
    level.room(cavern, CLIFF);
    level.liquid(cavern.with_z(-24..-8), LAVA.sized(192));
    let shore = textures(EARTH, ROCK, ROCK);
    for land in [
        aabb(-1024..-608, 1024..2112, -24..0),
        aabb(-288..320, 1504..2112, -24..0),
        aabb(640..1024, 1024..2112, -24..0),
        aabb(-608..640, 1024..1248, -24..0),
    ] {
        level.structural_block(land, shore);
    }
    for bridge in [aabb(-608..-288, 1728..1872, -24..0), aabb(320..640, 1600..1744, -24..0)] {
        level.structural_block(bridge, RUST);
        catwalk(level, bridge.with_z(0..4), &[North, South]);
        for side in [North, South] {
            level.clip(bridge.side_slab(side, 7).with_z(0..cavern.top()));
        }
    }
    // A gap in the rail leads over the lava to an islet, for a player who has the shield.
    level.solid(Brush::ramp(aabb(-608..-560, 1288..1384, -24..0), West, shore));
    level.lathe([-300, 1360, -24], 6, &[[84, 0], [52, 20]], ROCK);
    level.lamp_post([-266, 1360, -4], 260, COLD_LIGHT);
    // These bars rise out of the east bridge.
    shut_behind(level, aabb(624..640, 1600..1744, 4..100), X, "east_shore").with_key("angle", -2).with_key("lip", -2);
    // Falls of slag close the south shore, which leads nowhere.
    for (heap, feet) in [
        (aabb(-440..360, 1168..1248, 0..cavern.top()), [[-420, 1206], [330, 1196]]),
        (aabb(128..360, 1024..1168, 0..cavern.top()), [[320, 1120], [310, 1050]]),
    ] {
        level.clip(heap);
        for [x, y] in feet {
            level.crag([x, y, 0], 56, 90, SLAG);
        }
    }
    // Clips keep anyone from balancing on the rails over the lake.
    for (from, to) in [
        ([-612, 1244], [-612, 1288]),
        ([-612, 1384], [-612, 1728]),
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
        level.clip(Bounds::from_points(&[from, to]).grown(3).with_z(0..cavern.top()));
    }
    let walls = cavern.with_z(-24..600);
    level.cliff(walls.with_span(Y, 1200..2112), West, 96);
    level.cliff(walls.with_span(Y, 1024..1800), East, 96);
    level.cliff(walls.with_span(X, -1024..-200), North, 80);
    level.cliff(walls.with_span(X, 240..1024), North, 80);
    for [x, y] in [[-450, 1420], [-450, 1980], [0, 1380], [480, 1400], [480, 1920]] {
        level.light([x, y, 70], 420, 520, MOLTEN_LIGHT);
        level.solid(Brush::rod([([x + 40, y, 512], 64), ([x + 50, y + 10, 250 + x / 8], 0)], 5, ROCK));
    }
    for x in [-450, 480] {
        level.falling(Brush::rod([([x, 2000, -8], 36), ([x, 2040, 512], 20)], 5, LAVA), 70);
    }
    for foot in [[-130, 1680, 0], [170, 1800, 0], [-800, 1560, 0]] {
        level.lathe(foot, 5, &[[48, 0], [26, 220], [80, 512]], ROCK);
    }

    let way_in = aabb(-56..56, 624..1024, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128);
    level.archway(way_in, Y, PASSAGE);
    level.falling_gate(way_in.side_slab(North, 32), Y, "steam");
    level.structural_block(aabb(-448..128, 1024..1168, 0..FIRST_GALLERY_Z), textures(FLAGSTONES, RUBBLE, RUBBLE));
    level.walled_stairs(
        aabb(-832..-448, 1024..1168, 0..FIRST_GALLERY_Z),
        East,
        North,
        textures(FLAGSTONES, RUBBLE, RUBBLE),
    );
    level.railing([-444, 1164, FIRST_GALLERY_Z], [124, 1164, FIRST_GALLERY_Z], RUST);
    level.railing([124, 1028, FIRST_GALLERY_Z], [124, 1164, FIRST_GALLERY_Z], RUST);
    level.wall_lantern([-110, 1024, FIRST_GALLERY_Z + 92], North, 360, COLD_LIGHT);
    level.wall_lantern([-900, 1024, 100], North, 360, COLD_LIGHT);
    level.wall_lantern([340, 1024, 100], North, 360, COLD_LIGHT);
    level.lamp_post([850, 1680, 0], 340, COLD_LIGHT);
    level.lamp_post([-690, 1920, 0], 340, COLD_LIGHT);

    let boiler = aabb(-144..176, 1984..2112, 0..144);
    level.block(boiler, GREEN_IRON);
    level.solid(Brush::rod([-144, 176].map(|x| ([x, 2048, 170], 64)), 8, BRONZE));
    for x in [-90, 122] {
        firebox(level, [x, 1984, 0], South);
        pipe(level, [[x, 2048, 220], [x, 2048, 512]], 18);
    }
    level
        .switch([16, 1984, 32], South, SWITCH, "steam")
        .message(["Steam hisses through the works", "El vapor silba por la fábrica"]);
    level.light([16, 1920, 110], 260, 280, COLD_LIGHT);

    let way_out = aabb(432..560, 576..1024, 0..128);
    level.archway(way_out, Y, PASSAGE);
    level
        .portcullis(way_out.side_slab(South, 32), Y, "steam")
        .message(["It is raised by steam", "Se alza con el vapor"]);
    shut_behind(level, way_out.with_span(Y, 700..732), Y, "quench");
    level.light([496, 800, 80], 220, 260, WARM_LIGHT);

    let vein = aabb(1088..1248, 1840..2032, 0..112);
    let loose_rock = aabb(1024..1088, 1936..2000, 0..80);
    level.room(loose_rock, ROCK);
    level.door(loose_rock.side_slab(West, 12), SLAG).shootable();
    level.light([990, 1968, 20], 220, 120, [150, 255, 190]);
    level.room(vein, ADIT);
    level.crag([940, 1860, 0], 72, 190, ROCK);
    level.light([1160, 1940, 70], 260, 220, [150, 255, 190]);
    level.secret(vein);
    level.item(MegaHealth, [1190, 1890, 0]);
}

fn pithead(level: &mut LevelBuilder) {
    let bench = aabb(-576..576, -2560..-1664, SECOND_GALLERY_Z..1024);
    level.room(bench, textures(EARTH, CLIFF, SKY));
    level.skyline(bench, 832);
    for side in [East, West] {
        level.cliff(bench, side, 96);
        let edge = bench.side_slab(side, 504).side_slab(North, 16);
        level.block(edge.with_z(SECOND_GALLERY_Z..SECOND_GALLERY_Z + 48), RUBBLE);
        level.clip(edge);
        level.cliff(bench.side_slab(side, 460), South, 72);
    }
    let gateway = aabb(-72..72, -1696..-1664, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 120);
    level.frame(gateway, Y, RUST);
    level.block(gateway.grown(12).with_z(gateway.top() + 14..gateway.top() + 128), GREEN_IRON);
    level.falling_gate(gateway, Y, "pithead");
    // The headframe's legs give cover from the brutes.
    for [x, y] in [[-170, -1960], [170, -1960], [-170, -2240], [170, -2240]] {
        level.block(Bounds::from_base_centre([x, y, SECOND_GALLERY_Z], 72, 96), GREAT_ASHLAR);
        level.beam([x, y, SECOND_GALLERY_Z + 96], [x / 4, -2100 + (y + 2100) / 4, SECOND_GALLERY_Z + 340], 24, RUST);
    }
    level.block(Bounds::from_base_centre([0, -2100, SECOND_GALLERY_Z + 330], 128, 16), GREEN_IRON);
    level.solid(Brush::rod([-8, 8].map(|x| ([x, -2100, SECOND_GALLERY_Z + 410], 64)), 10, RUST));
    level.hanging_lantern([0, -2100, SECOND_GALLERY_Z + 330], 170, 480, WARM_LIGHT);
    for x in [-380, 380] {
        level.brazier([x, -2100, SECOND_GALLERY_Z], 340);
    }
    let road = aabb(-80..80, -2880..-2560, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 144);
    level.room(road, ADIT);
    tunnel_supports(level, road, 2);
    level.frame(road.side_slab(North, 16), Y, ASHLAR);
    tramway(level, aabb(-32..32, -2880..-1700, SECOND_GALLERY_Z..SECOND_GALLERY_Z), &[]);
    level
        .portcullis(road.side_slab(North, 32), Y, "road")
        .message(["Its keepers still stand", "Sus guardianes siguen en pie"]);
    level.panel([0, -2560, SECOND_GALLERY_Z + 170], North, [88, 44], EXIT_SIGN);
    level.light([0, -2500, SECOND_GALLERY_Z + 150], 260, 260, COLD_LIGHT);
    level.light([0, -2820, SECOND_GALLERY_Z + 70], 320, 280, COLD_LIGHT);
    level.exit(road.with_span(Y, -2800..-2740), "alcazar");
}
