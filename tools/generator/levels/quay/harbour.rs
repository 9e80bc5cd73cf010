//! The pier, the quays and what is moored at them.

use super::*;

const WHARF: TextureSet = textures(FLAGSTONES, ASHLAR, ASHLAR);

pub fn build(level: &mut LevelBuilder) {
    level.structural_block(aabb(-2000..1900, 0..560, SEA_BED_Z..0), textures(COBBLES, ASHLAR, ASHLAR));
    level.paint_floor(aabb(-2000..1900, 0..64, 0..0), FLAGSTONES);
    pier(level);
    fish_quay(level);
    groyne(level);
    crane_quay(level);
    crane(level, [620, -200, 0]);
    ship(level);
}

/// The deck is 14 below the box's top, so that the gunwale can be stepped over.
fn boat(level: &mut LevelBuilder, bounds: Bounds, bow: Side) {
    let axis = bow.axis();
    let deck = bounds.top() - 14;
    let position = |[along, across]: [i32; 2], z| {
        let along = bounds.side_coordinate(bow.opposite()) + bow.sign() * bounds.length(axis) * along / 100;
        axis.point(along, bounds.base_centre()[axis.other() as usize] + bounds.length(axis.other()) * across / 100, z)
    };
    let outline = [[0, -36], [30, -50], [70, -46], [100, 0], [70, 46], [30, 50], [0, 36]];
    let keel = [[6, -16], [6, 16], [84, 0]].map(|corner| position(corner, bounds.bottom()));
    level.solid(Brush::hull(&[&outline.map(|corner| position(corner, deck))[..], &keel].concat(), PLANKS));
    for corner in 0..outline.len() {
        let [from, to] = [corner, corner + 1].map(|corner| position(outline[corner % outline.len()], deck + 6));
        level.beam(from, to, 14, WHITEWASH);
    }
}

fn fishing_boat(level: &mut LevelBuilder, bounds: Bounds, bow: Side) {
    boat(level, bounds, bow);
    let mast = bow.step(bounds.base_centre(), 0, bounds.height() - 14);
    level.beam(mast, bow.step(mast, 0, 210), 8, BEAMS);
    let yard = [bow.step(mast, 110, 70), bow.step(mast, -110, 250)];
    level.beam(yard[0], yard[1], 4, BEAMS);
    sail(level, [yard[0], yard[1], bow.step(mast, -90, 64)], bow.axis().other());
}

fn sail(level: &mut LevelBuilder, corners: [Point; 3], across: Axis) {
    let behind = corners.map(|mut corner| {
        corner[across as usize] += 2;
        corner
    });
    level.add_detail(DetailKind::Illusionary, Brush::hull(&[corners, behind].concat(), WHITEWASH.sized(256)));
}

fn bollard(level: &mut LevelBuilder, foot: Point) {
    level.lathe(foot, 6, &[[7, 0], [11, 24]], RUST);
}

fn pier(level: &mut LevelBuilder) {
    let timber = textures(PLANKS, BEAMS, BEAMS);
    level.block(aabb(-1304..-1160, -1200..0, -12..0), timber);
    level.block(aabb(-1400..-1064, -1400..-1200, -12..0), timber);
    for y in [-1392, -1208, -1040, -880, -480, -320, -160] {
        for x in if y < -1200 { [-1404, -1060] } else { [-1308, -1156] } {
            level.lathe([x, y, SEA_BED_Z], 5, &[[8, 0], [8, 124]], BEAMS);
        }
    }
    level.player_start([-1232, -1340, 0], 90);
    level.lamp_post([-1320, -1216, 0], 260, WARM_LIGHT);
    level.crates([-1150, -1260, 0], 40, &["12"]);
    level.barrel([-1366, -1270, 0]);
    const SOLID: u32 = 1;
    level
        .swaying("rock", |level| fishing_boat(level, aabb(-1130..-1010, -1150..-830, SEA_BED_Z..-36), North))
        .flag(SOLID);
    level
        .swaying("rock", |level| fishing_boat(level, aabb(-1500..-1380, -1090..-790, SEA_BED_Z..-40), South))
        .flag(SOLID);
    level.swaying("rock", |level| boat(level, aabb(-1330..-1110, -1510..-1420, SEA_BED_Z..-56), East)).flag(SOLID);

    let hut = aabb(-1376..-1088, -800..-560, 0..128);
    level.structural_block(hut.with_z(-12..0), BEAMS);
    level.plain_building(hut, Y, PLANKS);
    level.room(hut.grown(-16).with_z(0..120), textures(PLANKS, BEAMS, BEAMS));
    for [x, y, _] in &hut.grown(-12).corners()[..4] {
        level.beam([*x, *y, SEA_BED_Z], [*x, *y, -12], 16, BEAMS);
    }
    level.doorway(aabb(-1272..-1192, -800..-784, 0..96), Y, BEAMS, DOOR);
    level.doorway(aabb(-1272..-1192, -576..-560, 0..96), Y, BEAMS, DOOR);
    level.wall_lantern([-1160, -800, 84], South, 240, WARM_LIGHT);
    level.panel([-1330, -800, 44], South, [40, 44], SHUTTERS);
    level.hanging_lantern([-1310, -680, 120], 36, 260, WARM_LIGHT);
    level.table(aabb(-1356..-1308, -740..-630, 0..30), PLANKS, BEAMS);
    level.barrel([-1128, -610, 0]);

    level.secret(aabb(-1340..-1124, -770..-590, SEA_BED_Z..-40));
    level.crate_at([-1232, -680, SEA_BED_Z - 16], 40);
    level.items(&[(LightArmour, [-1232, -680, SEA_BED_Z + 24]), (Shells, [-1290, -720, SEA_BED_Z])]);
    level.light([-1232, -730, -40], 260, 200, WARM_LIGHT);
}

fn fish_quay(level: &mut LevelBuilder) {
    level.solid(Brush::ramp(aabb(-1140..-990, -260..0, SEA_BED_Z..0), North, WHARF));
    level.house_row(aabb(-2000..-1800, 0..560, 0..0), East, &[(216, WHITEWASH), (240, PLASTER)]);
    level.house_row(aabb(-1352..-932, 384..560, 0..0), South, &[(232, PLASTER), (312, WHITEWASH)]);
    level.plain_building(aabb(-932..-756, 384..560, 0..216), X, BRICK);
    level.windows(aabb(-932..-756, 384..560, 0..0), South, 148, 2);
    level.house_row(aabb(-756..-600, 384..560, 0..0), South, &[(248, WHITEWASH)]);
    level.awning([-1040, 384, 100], South, [190, 72], ROOF);
    level.table(aabb(-1110..-990, 300..344, 0..30), PLANKS, BEAMS);
    for x in [-1700, -1420, -900] {
        bollard(level, [x, 24, 0]);
    }
    level.lamp_post([-1330, 40, 0], 300, WARM_LIGHT);
    level.lamp_post([-680, 60, 0], 300, WARM_LIGHT);
    level.crates([-1020, 110, 0], 48, &["21", "1."]);
    level.crates([-1780, 40, 0], 48, &["1", "21"]);
    level.barrel([-1390, 350, 0]);
    level.barrel([-1420, 322, 0]);
}

/// The wall that parts the basins, and whose gate is the short cut back to the pier.
fn groyne(level: &mut LevelBuilder) {
    let wall = aabb(-600..-536, -64..560, SEA_BED_Z..192);
    level.structural_block(wall, ASHLAR);
    level.battlements(wall, Y, ASHLAR);
    level.archway(aabb(-600..-536, 128..272, 0..144), X, textures(FLAGSTONES, ASHLAR, ASHLAR));
    level
        .door(aabb(-572..-564, 128..272, 0..144), BARS)
        .opened_by("customs")
        .message(["This gate is worked from the customs house.", "Esta puerta se abre desde la aduana."]);
    level.lathe([-568, -80, SEA_BED_Z], 8, &[[76, 0], [60, 120], [60, 320], [72, 340], [72, 364]], ASHLAR);
    level.lathe([-568, -80, 268], 8, &[[80, 0], [0, 72]], ROOF);
    level.banner([-600, 328, 72], West, [72, 96]);
}

fn crane_quay(level: &mut LevelBuilder) {
    level.structural_block(aabb(-200..900, -320..0, SEA_BED_Z..0), WHARF);
    level.house_row(aabb(-536..-300, 384..560, 0..0), South, &[(224, PLASTER)]);
    level.house_row(aabb(732..900, 384..560, 0..0), South, &[(216, WHITEWASH)]);
    level.house_row(aabb(1400..1700, 384..560, 0..0), South, &[(232, PLASTER)]);
    level.house_row(aabb(1700..1900, 0..560, 0..0), West, &[(216, BRICK), (312, WHITEWASH)]);
    for x in [60, 460] {
        bollard(level, [x, -296, 0]);
    }
    level.crates([-192, -312, 0], 64, &["1", "21", "121"]);
    level.crates([330, 60, 0], 48, &["121"]);
    level.crates([1520, 240, 0], 56, &["12", ".1"]);
    level.lamp_post([160, -280, 0], 320, WARM_LIGHT);
    level.lamp_post([940, 30, 0], 300, WARM_LIGHT);
}

/// Builds the crane, whose jib reaches over the ship.
fn crane(level: &mut LevelBuilder, foot: Point) {
    let [x, y, _] = foot;
    level.lathe(foot, 8, &[[64, 0], [56, 40]], WHARF);
    level.lathe(foot, 8, &[[30, 40], [24, 64]], RUST);
    level.block(Bounds::from_base_centre([x, y, 64], 88, 72), GREEN_IRON);
    level.hipped_roof(Bounds::from_base_centre([x, y, 136], 104, 24));
    level.solid(Brush::rod([([x - 52, y, 100], 30), ([x - 44, y, 100], 30)], 8, RUST));
    let head = [x, y + 20, 290];
    let tip = [x - 150, y - 260, 320];
    level.beam([x, y + 20, 136], head, 14, RUST);
    for side in [-36, 36] {
        level.beam([x + side, y - 44, 80], tip, 12, RUST);
    }
    level.beam(head, tip, 4, RUST);
    level.beam(tip, [tip[0], tip[1], 176], 2, RUST);
    level.crate_at([tip[0], tip[1], 120], 56);
    level.wall_lantern([x, y + 44, 100], North, 280, WARM_LIGHT);
}

fn ship(level: &mut LevelBuilder) {
    boat(level, aabb(-140..860, -700..-380, SEA_BED_Z..14), East);
    level.block(aabb(240..352, -392..-312, 0..14), textures(PLANKS, BEAMS, BEAMS));
    level.beam([840, -540, 10], [1010, -540, 70], 10, BEAMS);
    for (x, height) in [(250, 400), (600, 340)] {
        level.lathe([x, -540, 0], 6, &[[10, 0], [5, height]], BEAMS);
        level.beam([x, -690, height - 90], [x, -390, height - 90], 8, BEAMS);
        level.trim(aabb(x - 8..x + 8, -680..-400, height - 114..height - 94), WHITEWASH);
        for y in [-690, -390] {
            level.add_detail(
                DetailKind::Illusionary,
                Brush::rod([([x - 50, y, 14], 1), ([x, -540, height - 10], 1)], 4, BEAMS),
            );
        }
    }
    sail(level, [[980, -540, 72], [614, -540, 320], [700, -540, 90]], Y);
    level.block(aabb(380..500, -590..-490, 0..12), textures(GRATING, BEAMS, BEAMS));

    let cabin = aabb(-100..120, -644..-436, 0..112);
    level.structural_block(cabin, PLANKS);
    level.room(cabin.grown(-12).with_z(1..104), textures(PLANKS, BEAMS, BEAMS));
    level.block(cabin.with_z(-8..0), PLANKS);
    level.block(cabin.grown(10).with_z(112..120), WHITEWASH);
    level.room(aabb(108..120, -580..-500, 1..88), BEAMS);
    level.frame(aabb(108..120, -580..-500, 0..88), X, BEAMS);
    level.windows(cabin, North, 40, 2);
    level.wall_lantern([120, -470, 76], East, 260, WARM_LIGHT);
    level.hanging_lantern([-10, -600, 104], 30, 220, WARM_LIGHT);
    level
        .switch([-88, -540, 28], East, SWITCH, "mole")
        .message(["The gate on the mole is open.", "La puerta del dique está abierta."]);
}
