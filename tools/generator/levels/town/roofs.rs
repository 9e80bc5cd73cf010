//! The house with the patio, and the flat roofs behind it, where the silver key lies.

use super::plaza::BALCONY_Z;
use super::*;

pub const GALLERY_Z: i32 = PLAZA_Z + 144;
pub const ALLEY_Z: i32 = 272;
pub const ROOFS_Z: i32 = 368;

pub fn build(level: &mut LevelBuilder) {
    patio(level);
    terraces(level);
    passage(level, aabb(1180..1276, 310..660, GALLERY_Z..GALLERY_Z + 112), North, ROOFS_Z - GALLERY_Z);
    passage(level, aabb(340..640, 676..772, BALCONY_Z..BALCONY_Z + 112), East, ROOFS_Z - BALCONY_Z);
    level.door(aabb(604..612, 676..772, ROOFS_Z..ROOFS_Z + 112), BARS).opened_by("key");
    level.dropping_bars(aabb(368..376, 676..772, BALCONY_Z..BALCONY_Z + 112), "hall");
}

fn patio(level: &mut LevelBuilder) {
    let house = aabb(656..1296, -330..310, PLAZA_Z..GALLERY_Z + 128);
    let court = house.grown(-128);
    level.room(house, textures(TERRACOTTA, WHITEWASH, BEAMS));
    level.open_air(court.with_z(house.top()..house.top() + 96), ROOF);
    level.room(aabb(416..656, -66..46, PLAZA_Z..PLAZA_Z + 128), textures(TERRACOTTA, PLASTER, BEAMS));
    level.doorway(aabb(400..416, -58..38, PLAZA_Z..PLAZA_Z + 112), X, ASHLAR, GOLD_LOCK).needs_gold().target("return");
    level
        .door(aabb(488..496, -66..46, PLAZA_Z..PLAZA_Z + 128), BARS)
        .opened_by("patio")
        .message(["Barred while the garrison holds the plaza.", "Atrancada mientras la guarnición tenga la plaza."]);
    level.wall_lantern([400, 80, PLAZA_Z + 90], West, 220, WARM_LIGHT);
    for side in Side::ALL {
        let along = side.axis().other();
        let inward = side.opposite();
        let inset = if side.axis() == X { 0 } else { -16 };
        let edge = court.side_slab(side, 16).stretched(X, inset);
        level.arcade(edge.with_z(PLAZA_Z..GALLERY_Z), along, 3, 14, BRICK);
        level.block(edge.with_z(house.top() - 16..house.top() + 16), BEAMS);
        level.awning(side.step(edge.base_centre(), 8, house.height() + 12), inward, [384, 40], ROOF);
        let [from, to] = [edge.span(along).start + 8, edge.span(along).end - 8]
            .map(|end| along.point(end, edge.base_centre()[side.axis() as usize], GALLERY_Z));
        level.railing(from, to, BEAMS);
        if side == South {
            // The stairs pass this arcade, whose top is too narrow to stand on.
            level.clip(edge.with_z(GALLERY_Z..house.top()));
        } else {
            level.block(
                house.side_slab(side, 128).stretched(X, inset * 8).with_z(GALLERY_Z - 12..GALLERY_Z),
                textures(PLANKS, BEAMS, BEAMS),
            );
        }
        if side.axis() == X {
            for end in [from, to] {
                level.beam(end, side.step(end, 0, 112), 12, BEAMS);
            }
        }
        for foot in points_along_side(house, side, GALLERY_Z, 2).filter(|_| side != South) {
            level.panel(side.step(foot, 0, 36), inward, [40, 56], WINDOW);
        }
    }
    for side in [North, East] {
        level.dado(house.side_slab(side, 1), side.opposite(), DADO);
    }
    level.stairs(aabb(880..1168, -330..-202, PLAZA_Z..GALLERY_Z), East, textures(TERRACOTTA, DADO, ASHLAR));
    level.block(aabb(916..1036, -70..50, PLAZA_Z..PLAZA_Z + 16), textures(EARTH, DADO, EARTH));
    tree(level, [976, -10, PLAZA_Z + 16], 230);
    for (position, facing) in
        [([976, 310, PLAZA_Z + 84], South), ([1296, -10, GALLERY_Z + 80], West), ([800, -330, PLAZA_Z + 100], North)]
    {
        level.wall_lantern(position, facing, 320, WARM_LIGHT);
    }
    // The crates shut off the part of the gallery that leads nowhere.
    level.crates([1100, 182, GALLERY_Z], 64, &["2", "2"]);
    level.barrel([690, 280, PLAZA_Z]);
}

/// Four roofs in a ring, over a sunken alley with steps at both ends.
fn terraces(level: &mut LevelBuilder) {
    let plots = [(South, 1130..1330, Gatehouse), (West, 660..860, Gatehouse)];
    ring_with_houses(level, aabb(640..1640, 660..1560, ROOFS_Z..704), TERRACOTTA, &plots);
    let alley = textures(COBBLES, WHITEWASH, WHITEWASH);
    level.room(aabb(640..1640, 1020..1180, ALLEY_Z..ROOFS_Z), alley);
    level.room(aabb(1000..1140, 1180..1560, ALLEY_Z..ROOFS_Z), alley);
    level.stairs(aabb(640..736, 1020..1180, ALLEY_Z..ROOFS_Z), South, STEP_TEXTURES);
    level.stairs(aabb(1544..1640, 1020..1180, ALLEY_Z..ROOFS_Z), North, STEP_TEXTURES);
    level.block(aabb(1420..1532, 1008..1192, ROOFS_Z - 4..ROOFS_Z + 6), PLANKS);
    level.block(aabb(988..1152, 1400..1512, ROOFS_Z - 4..ROOFS_Z + 6), PLANKS);
    level.block(aabb(640..1000, 1180..1196, ROOFS_Z..ROOFS_Z + 56), textures(ROOF, WHITEWASH, ROOF));
    level.block(aabb(984..1000, 1196..1390, ROOFS_Z..ROOFS_Z + 24), textures(ROOF, WHITEWASH, ROOF));
    for (x, y) in [(752..1410, 1004..1020), (1140..1410, 1180..1196)] {
        level.block(aabb(x, y, ROOFS_Z..ROOFS_Z + 24), textures(ROOF, WHITEWASH, ROOF));
    }
    level.roof(aabb(820..1080, 770..930, ROOFS_Z..ROOFS_Z + 56), X, WHITEWASH);
    level.roof(aabb(1220..1380, 1260..1400, ROOFS_Z..ROOFS_Z + 52), Y, BRICK);
    for (x, y) in [(1380, 880), (1190, 1240)] {
        level.block(Bounds::from_base_centre([x, y, ROOFS_Z], 36, 88), BRICK);
        level.hipped_roof(Bounds::from_base_centre([x, y, ROOFS_Z + 88], 48, 20));
    }
    level.beam([1420, 780, ROOFS_Z], [1420, 780, ROOFS_Z + 116], 6, BEAMS);
    washing_line(level, [1420, 780, ROOFS_Z + 112], 220);

    let dovecote = Bounds::from_base_centre([780, 1400, ROOFS_Z], 144, 104);
    level.block(dovecote.with_z(ROOFS_Z..ROOFS_Z + 12), STEP_TEXTURES);
    for [x, y, _] in &dovecote.grown(-10).corners()[..4] {
        level.beam([*x, *y, ROOFS_Z + 12], [*x, *y, ROOFS_Z + 112], 14, WHITEWASH);
    }
    level.block(dovecote.with_z(ROOFS_Z + 112..ROOFS_Z + 168), textures(BRICK, GRATING.band([0, 50]), BEAMS));
    level.hipped_roof(dovecote.grown(14).with_z(ROOFS_Z + 168..ROOFS_Z + 250));
    level.light([780, 1400, ROOFS_Z + 80], 300, 240, COLD_LIGHT);
    level.item(SilverKey, [780, 1400, ROOFS_Z + 12]).target("key");

    let loft = aabb(1156..1340, 1420..1556, ALLEY_Z..ROOFS_Z - 16);
    level.room(loft, textures(PLANKS, BRICK, BEAMS));
    level.room(aabb(1140..1156, 1480..1552, ALLEY_Z..ALLEY_Z + 72), BRICK);
    level.trim(aabb(1142..1144, 1480..1552, ALLEY_Z + 6..ALLEY_Z + 72), WHITEWASH.sized(256));
    level.light([1240, 1490, ALLEY_Z + 50], 260, 200, WARM_LIGHT);
    level.secret(loft.grown(-16));
    level.items(&[(Rounds, [1300, 1450, ALLEY_Z]), (LightArmour, [1300, 1520, ALLEY_Z])]);
}
