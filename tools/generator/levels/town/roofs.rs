//! The house with the patio, and the flat roofs behind it, where the silver key lies.

use super::plaza::BALCONY;
use super::*;

const GALLERY: i32 = PLAZA + 144;
const ALLEY: i32 = 272;
const ROOFS: i32 = 368;

pub fn build(level: &mut LevelBuilder) {
    patio(level);
    terraces(level);
    passage(level, at(1180..1276, 310..660, GALLERY..GALLERY + 112), North, ROOFS - GALLERY);
    passage(level, at(340..640, 676..772, BALCONY..BALCONY + 112), East, ROOFS - BALCONY);
    level.door(at(604..612, 676..772, ROOFS..ROOFS + 112), BARS).opened_by("key");
}

fn patio(level: &mut LevelBuilder) {
    let house = at(656..1296, -330..310, PLAZA..GALLERY + 128);
    let court = house.grown(-128);
    level.room(house, textures(TERRACOTTA, WHITEWASH, BEAMS));
    level.open_air(court.with_z(house.top()..house.top() + 96), ROOF);
    level.room(at(416..656, -66..46, PLAZA..PLAZA + 128), textures(TERRACOTTA, PLASTER, BEAMS));
    level
        .doorway(at(400..416, -58..38, PLAZA..PLAZA + 112), X, ASHLAR, GATE)
        .opened_by("patio")
        .message(["Locked. It opens from the lanes to the south.", "Cerrada. Se abre desde las callejas del sur."]);
    level.wall_lantern([400, 80, PLAZA + 90], West, 220, WARM);
    for side in Side::ALL {
        let along = side.axis().other();
        let inward = side.opposite();
        let inset = if side.axis() == X { 0 } else { -16 };
        let edge = court.rim(side, 16).stretched(X, inset);
        level.arcade(edge.with_z(PLAZA..GALLERY), along, 3, 14, BRICK);
        level.block(edge.with_z(house.top() - 16..house.top() + 16), BEAMS);
        level.awning(side.step(edge.foot(), 8, house.height() + 12), inward, [384, 40], ROOF);
        let [from, to] = [edge.span(along).start + 8, edge.span(along).end - 8]
            .map(|end| along.point(end, edge.foot()[side.axis() as usize], GALLERY));
        level.railing(from, to, BEAMS);
        if side == South {
            // The stairs pass this arcade, whose top is too narrow to stand on.
            level.clip(edge.with_z(GALLERY..house.top()));
        } else {
            level.block(
                house.rim(side, 128).stretched(X, inset * 8).with_z(GALLERY - 12..GALLERY),
                textures(PLANKS, BEAMS, BEAMS),
            );
        }
        if side.axis() == X {
            for end in [from, to] {
                level.beam(end, side.step(end, 0, 112), 12, BEAMS);
            }
        }
        for foot in spaced(house, side, GALLERY, 2).filter(|_| side != South) {
            level.panel(side.step(foot, 0, 36), inward, [40, 56], WINDOW);
        }
    }
    for side in [North, East] {
        level.dado(house.rim(side, 1), side.opposite(), DADO);
    }
    level.stairs(at(880..1168, -330..-202, PLAZA..GALLERY), East, textures(TERRACOTTA, DADO, ASHLAR));
    level.block(at(916..1036, -70..50, PLAZA..PLAZA + 16), textures(EARTH, DADO, EARTH));
    tree(level, [976, -10, PLAZA + 16], 230);
    for (position, facing) in
        [([976, 310, PLAZA + 84], South), ([1296, -10, GALLERY + 80], West), ([800, -330, PLAZA + 100], North)]
    {
        level.wall_lantern(position, facing, 320, WARM);
    }
    level.barrel([690, 280, PLAZA]);
    level.monster(Swordsman, [1230, 100, PLAZA], 180).in_ambush();
    level.monster(Goblin, [720, 220, PLAZA], 300).in_ambush().not_on_easy();
    level.monster(Soldier, [1210, -80, GALLERY], 180);
    level.monster(Soldier, [900, 230, GALLERY], 250).not_on_easy();
    level.monster(Swordsman, [720, -100, GALLERY], 90).only_on_hard();
    level.items(&[(Health, [1250, -280, PLAZA]), (Shells, [1250, 260, PLAZA]), (Bullets, [720, -280, GALLERY])]);
}

/// Four roofs in a ring, over a sunken alley whose steps lead back to the first.
fn terraces(level: &mut LevelBuilder) {
    let plots = [(South, 1130..1330, Gatehouse), (West, 660..860, Gatehouse)];
    quarter(level, at(640..1640, 660..1560, ROOFS..816), TERRACOTTA, &plots);
    let alley = textures(COBBLES, WHITEWASH, WHITEWASH);
    level.room(at(640..1640, 1020..1180, ALLEY..ROOFS), alley);
    level.room(at(1000..1140, 1180..1560, ALLEY..ROOFS), alley);
    level.stairs(at(640..736, 1020..1180, ALLEY..ROOFS), South, STEPS);
    level.block(at(1420..1532, 1008..1192, ROOFS - 4..ROOFS + 6), PLANKS);
    level.block(at(988..1152, 1400..1512, ROOFS - 4..ROOFS + 6), PLANKS);
    level.block(at(640..1000, 1180..1196, ROOFS..ROOFS + 56), textures(ROOF, WHITEWASH, ROOF));
    level.block(at(984..1000, 1196..1390, ROOFS..ROOFS + 24), textures(ROOF, WHITEWASH, ROOF));
    for (x, y) in [(752..1410, 1004..1020), (1140..1410, 1180..1196)] {
        level.block(at(x, y, ROOFS..ROOFS + 24), textures(ROOF, WHITEWASH, ROOF));
    }
    level.roof(at(820..1080, 770..930, ROOFS..ROOFS + 56), X, WHITEWASH);
    level.roof(at(1220..1380, 1260..1400, ROOFS..ROOFS + 52), Y, BRICK);
    for (x, y) in [(1380, 880), (1570, 1290), (900, 960), (1190, 1240)] {
        level.block(Bounds::standing([x, y, ROOFS], 36, 88), BRICK);
        level.hipped_roof(Bounds::standing([x, y, ROOFS + 88], 48, 20));
    }
    level.beam([1420, 780, ROOFS], [1420, 780, ROOFS + 116], 6, BEAMS);
    washing(level, [1420, 780, ROOFS + 112], 220);

    let dovecote = Bounds::standing([780, 1400, ROOFS], 144, 104);
    level.block(dovecote.with_z(ROOFS..ROOFS + 12), STEPS);
    for [x, y, _] in &dovecote.grown(-10).corners()[..4] {
        level.beam([*x, *y, ROOFS + 12], [*x, *y, ROOFS + 112], 14, WHITEWASH);
    }
    level.block(dovecote.with_z(ROOFS + 112..ROOFS + 168), textures(BRICK, GRATING.band([0, 50]), BEAMS));
    level.hipped_roof(dovecote.grown(14).with_z(ROOFS + 168..ROOFS + 250));
    level.light([780, 1400, ROOFS + 80], 300, 240, COLD);
    level.item(SilverKey, [780, 1400, ROOFS + 12]).target("key");
    level.message_on(
        [780, 1400, ROOFS + 60],
        "key",
        ["A gate opens to the town hall.", "Se abre un paso al ayuntamiento."],
    );
    level.monster(Soldier, [1300, 1470, ROOFS], 270);
    level.monster(Soldier, [900, 1300, ROOFS], 320);
    level.monster(Swordsman, [1070, 1100, ALLEY], 180).in_ambush();
    level.monster(Goblin, [720, 940, ROOFS], 0).not_on_easy();
    level.monster(Soldier, [1560, 1480, ROOFS], 250).only_on_hard();
    level.monster(Goblin, [1580, 720, ROOFS], 110).appears_on("key");
    level.monster(Goblin, [1520, 900, ROOFS], 110).appears_on("key").only_on_hard();
    level.items(&[(Rounds, [1600, 960, ROOFS]), (Health, [1600, 1520, ROOFS]), (SmallHealth, [680, 1240, ROOFS])]);

    let loft = at(1156..1340, 1420..1556, ALLEY..ROOFS - 16);
    level.room(loft, textures(PLANKS, BRICK, BEAMS));
    level.room(at(1140..1156, 1480..1552, ALLEY..ALLEY + 72), BRICK);
    level.trim(at(1142..1144, 1480..1552, ALLEY + 6..ALLEY + 72), WHITEWASH.sized(256));
    level.light([1240, 1490, ALLEY + 50], 260, 200, WARM);
    level.secret(loft.grown(-16));
    level.items(&[(Rounds, [1300, 1450, ALLEY]), (Health, [1300, 1520, ALLEY])]);
}
