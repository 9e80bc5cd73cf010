//! The quarry at the north end of the gorge's bank, and the hermitage behind it.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    quarry(level);
    hermitage(level);
}

fn quarry(level: &mut LevelBuilder) {
    for block in [
        aabb(-300..-172, 760..856, 0..80),
        aabb(60..156, 940..1068, 0..96),
        aabb(300..396, 700..780, 0..64),
        aabb(-480..-400, 1040..1120, 0..72),
        aabb(320..448, 1240..1336, 0..112),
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
    level.paint_floor(aabb(-384..-256, 704..1408, 0..0), COBBLES);
    level.bell([-100, 1412, 84], 14);
    level.trim(on_wall([-100, 1440, 112], South, 6, 6, 36), RUST);
    level.alarm([-70, 1380, 0], "quarry_alarm");
    // Fallen rock closes the ground to the west of the hermitage, and the clip fills the gaps in it.
    level.clip(aabb(-768..-540, 640..1408, 0..400));
    for (foot, radius, height) in [([-600, 760, 0], 170, 260), ([-620, 1060, 0], 150, 220), ([-640, 1340, 0], 150, 300)]
    {
        level.crag(foot, radius, height, CLIFF);
    }
}

fn hermitage(level: &mut LevelBuilder) {
    let walls = aabb(-576..-128, 1408..1920, 0..224);
    level.structural_block(aabb(-768..-576, 1408..1920, 0..400), CLIFF);
    level.structural_block(aabb(-128..128, 1760..1920, 0..400), CLIFF);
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
        level.clip(face);
    }
    level.tower_spire(stage.with_z(CHANNEL_Z..stage.top() + 28), 140);
    level.bell([0, 1600, stage.top() - 72], 36);
    level.wall_lantern([-104, 1720, CHANNEL_Z + 100], East, 300, WARM_LIGHT);
    let bars = Brush::block(aabb(-104..104, 1644..1648, CHANNEL_Z..CHANNEL_Z + 80), BARS);
    level.mover([bars], -2).with_key("lip", -2).opened_by("bridge");
    level.teleporter([0, 1690, CHANNEL_Z], [0, -160, ROAD_Z], 45);
    level
        .trigger_once(stage.grown(-32), "belfry")
        .message(["Face south, and search with the scope", "Mira al sur y busca con la mira"]);
}
