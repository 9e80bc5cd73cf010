//! The mole, and the lighthouse at its end that holds the silver key.

use super::*;

pub const TOWER: [i32; 2] = [1440, -1740];
pub const TOP_Z: i32 = 320;

pub fn build(level: &mut LevelBuilder) {
    mole(level);
    tower(level);
    outer_stair(level);
}

fn mole(level: &mut LevelBuilder) {
    let stone = textures(FLAGSTONES, ASHLAR, ASHLAR);
    level.structural_block(aabb(1300..1576, -1410..0, SEA_BED_Z..0), stone);
    level.structural_block(aabb(1560..1608, -1410..0, SEA_BED_Z..112), textures(ASHLAR, RUBBLE, RUBBLE));
    level.clip(aabb(1560..1608, -1410..-64, 112..SKY_Z));
    level.lathe([TOWER[0], TOWER[1], SEA_BED_Z], 8, &[[360, 0], [330, -SEA_BED_Z]], stone);
    for y in [-1340, -1080, -820, -560, -300] {
        let foot = aabb(1512..1560, y - 24..y + 24, 0..0);
        level.solid(Brush::loft(foot, foot.side_slab(East, 12).with_z(128..128), ASHLAR));
    }
    for y in [-1210, -690] {
        level.wall_lantern([1560, y, 88], West, 300, WARM_LIGHT);
    }

    let gatehouse = aabb(1276..1700, -64..0, SEA_BED_Z..176);
    level.structural_block(gatehouse, ASHLAR);
    level.battlements(gatehouse, X, ASHLAR);
    level.archway(aabb(1360..1500, -64..0, 0..140), Y, stone);
    level
        .door(aabb(1360..1500, -36..-28, 0..140), BARS)
        .opened_by("mole")
        .message(["This gate is worked from the ship.", "Esta puerta se abre desde el barco."]);
    level.wall_lantern([1540, 0, 100], North, 260, WARM_LIGHT);
    level.crates([1312, -940, 0], 48, &["1", "1"]);
    level.crates([1464, -640, 0], 48, &["1"]);
    level.block(aabb(1400..1460, -190..-150, 0..14), BEAMS);
    level.item(Rifle, [1430, -170, 14]).target("rifle");
    level.wall_lantern([1530, -64, 100], South, 260, WARM_LIGHT);
}

fn tower(level: &mut LevelBuilder) {
    let [x, y] = TOWER;
    for (storey, wall) in (0..).zip([ASHLAR, WHITEWASH, BRICK, WHITEWASH]) {
        level.lathe([x, y, storey * TOP_Z / 4], 16, &[[96, 0], [96, TOP_Z / 4]], textures(FLAGSTONES, wall, wall));
    }
    for [dx, dy] in regular_polygon(56, 4) {
        level.beam([x + dx, y + dy, TOP_Z], [x + dx, y + dy, TOP_Z + 136], 10, GREEN_IRON);
    }
    level.lathe([x, y, TOP_Z + 136], 8, &[[76, 0], [84, 12]], GREEN_IRON);
    let pane = LAMP.sized(48);
    let ring = |radius, texture| Brush::rod([TOP_Z + 148, TOP_Z + 228].map(|z| ([x, y, z], radius)), 8, texture);
    level.add_detail(DetailKind::Fullbright, ring(36, pane));
    level.brush_entity("func_detail_illusionary", [ring(64, GLASS)]).with_key("alpha", 0.4).with_key("_minlight", 200);
    let beams = level.light_beam([x, y, TOP_Z + 188], [0, -7], [70, 2600], [255, 240, 200]);
    beams.with_key("angle", 11).with_key("speed", 30).with_key("count", 2).with_key("alpha", 0.75);
    level.lathe([x, y, TOP_Z + 228], 8, &[[76, 0], [40, 34], [0, 70]], GREEN_IRON);
    level.light([x, y, TOP_Z + 70], 400, 400, WARM_LIGHT);
    level.lamp_post([1270, -1490, 0], 340, WARM_LIGHT);
    level.item(SilverKey, [x, y, TOP_Z]).target("key");
}

/// The stair winds a turn and a quarter round the tower, and ends in a landing.
fn outer_stair(level: &mut LevelBuilder) {
    const STEP_COUNT: i32 = TOP_Z / 16;
    let [inner, rail, outer] = [94, 194, 200].map(|radius| regular_polygon(radius, 16).collect::<Vec<_>>());
    let position = |ring: &[[i32; 2]], step: i32| [0, 1].map(|axis| TOWER[axis] + ring[(step as usize + 4) % 16][axis]);
    let height = |step: i32| 16 * (step + 1).min(STEP_COUNT);
    let post = |step: i32, above: i32| {
        let [x, y] = position(&rail, step);
        [x, y, height(step) + above]
    };
    for step in 0..STEP_COUNT + 2 {
        let outline =
            [position(&inner, step), position(&outer, step), position(&outer, step + 1), position(&inner, step + 1)];
        let bottom = if step < 6 { 0 } else { height(step) - 24 };
        level.solid(Brush::prism(&outline, [bottom, height(step)], textures(FLAGSTONES, ASHLAR, WHITEWASH)));
        if step > 0 {
            level.add_detail(
                DetailKind::Fence,
                Brush::rod([(post(step, 32), 2), (post(step + 1, 32), 2)], 4, GREEN_IRON),
            );
        }
        if step % 2 == 1 {
            level.add_detail(
                DetailKind::Fence,
                Brush::block(Bounds::from_base_centre(post(step, 0), 4, 36), GREEN_IRON),
            );
        }
    }
}
