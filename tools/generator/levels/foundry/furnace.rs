//! The furnace hall, with its two galleries.

use super::*;

const HALL: Bounds = at(-576..576, -576..576, 0..704);
const GALLERY: i32 = 144;

pub fn build(level: &mut LevelBuilder) {
    level.room(HALL, SHOP);
    furnace(level);
    galleries(level);
    doors(level);
}

fn furnace(level: &mut LevelBuilder) {
    let centre = [0, 0, 0];
    level.lathe(centre, 8, &[[160, 0], [160, 128]], GREAT_ASHLAR);
    level.lathe(centre, 8, &[[172, 128], [172, 148]], RUST);
    level.lathe(centre, 8, &[[160, 148], [160, 320], [128, TOP - 48]], CONCRETE);
    level.lathe(centre, 8, &[[128, TOP - 48], [184, TOP - 16], [184, TOP]], textures(TREAD, RUST, RUST));
    level.lathe(centre, 8, &[[72, TOP], [64, TOP + 32]], BRICK);
    level.add_detail(DetailKind::Fullbright, Brush::rod([([0, 0, TOP + 32], 56), ([0, 0, TOP + 44], 24)], 8, MOLTEN));
    level.lathe(centre, 8, &[[112, TOP + 136], [56, TOP + 200], [56, HALL.top()]], RUST);
    level.light([0, 0, TOP + 90], 420, 480, HEAT);
    for side in Side::ALL {
        firebox(level, side.step(centre, 160, 8), side);
        if side.axis() == Y {
            firebox(level, side.step(centre, 160, MIDDLE), side);
        }
    }
    let rim: Vec<_> = ring(178, 8).map(|[x, y]| [x, y, TOP]).collect();
    for corner in [0, 1, 2, 4, 5, 6] {
        level.railing(rim[corner], rim[corner + 1], GREEN_IRON);
    }
    for [x, y] in [[1, 1], [-1, -1]] {
        pipe(level, [[108 * x, 108 * y, 280], [200 * x, 200 * y, 170]], 10);
        pipe(level, [[200 * x, 200 * y, 184], [200 * x, 200 * y, 0]], 14);
    }
    for [x, y] in ring(300, 4) {
        level.light([x, y, 330], 130, 520, [200, 215, 255]);
    }
    for bounds in [at(-340..-184, -40..40, 0..0), at(184..340, -40..40, 0..0)] {
        runnel(level, bounds);
    }
    crucible(level, [-130, -330, 0], 36);
}

fn galleries(level: &mut LevelBuilder) {
    let inner = HALL.grown(-GALLERY);
    for side in Side::ALL {
        let walk = HALL.rim(side, GALLERY).with_z(0..MIDDLE);
        catwalk(level, walk.stretched(side.axis().other(), -GALLERY), &[side.opposite()]);
        for foot in spaced(inner.grown(16), side, 0, 2) {
            stanchion(level, foot);
        }
        let lamp = side.axis().other().point(130, HALL.edge(side), MIDDLE + 92);
        level.wall_lantern(lamp, side.opposite(), 360, [210, 225, 255]);
        for foot in spaced(HALL, side, TOP + 72, 2) {
            level.panel(foot, side.opposite(), [72, 104], WINDOW);
        }
    }
    for [x, y, _] in HALL.grown(-GALLERY / 2).corners().into_iter().take(4) {
        catwalk(level, Bounds::standing([x, y, 0], GALLERY, MIDDLE), &[]);
    }

    // The top gallery is in two halves, joined only over the furnace.
    catwalk(level, at(-576..-432, 56..576, 0..TOP), &[East]);
    catwalk(level, at(-576..-432, -56..56, 0..TOP), &[South]);
    catwalk(level, at(-432..-184, -56..56, 0..TOP), &[North, South]);
    catwalk(level, at(184..432, -56..56, 0..TOP), &[North, South]);
    catwalk(level, at(432..576, -56..56, 0..TOP), &[North]);
    catwalk(level, at(432..576, -432..-56, 0..TOP), &[West]);
    catwalk(level, at(432..576, -576..-432, 0..TOP), &[]);
    catwalk(level, at(-128..432, -576..-432, 0..TOP), &[North, West]);
    for foot in [[-448, 224, MIDDLE], [448, -224, MIDDLE], [224, -448, MIDDLE], [-112, -448, MIDDLE]] {
        stanchion(level, foot);
    }
    level.wall_lantern([110, -576, TOP + 92], North, 340, WARM);
}

fn doors(level: &mut LevelBuilder) {
    let way_in = at(-80..80, -640..-576, 0..160);
    level.archway(way_in, Y, PASSAGE);
    level.portcullis(way_in, Y, "steam").message(["It is raised by steam", "Se alza con el vapor"]);
    level.archway(at(-768..-576, 192..336, 0..144), X, PASSAGE);
    level.archway(at(576..768, -336..-192, 0..144), X, PASSAGE);
    level.archway(at(576..768, -56..56, MIDDLE..MIDDLE + 128), X, PASSAGE);
    level.doorway(at(-56..56, 576..624, MIDDLE..MIDDLE + 112), Y, RUST, SILVER).needs_silver();

    let crane_way = at(-768..-576, -56..56, MIDDLE..MIDDLE + 128);
    level.archway(crane_way, X, PASSAGE);
    level.portcullis(crane_way.rim(East, 32), X, "steam").message(["It is raised by steam", "Se alza con el vapor"]);

    let shaft = at(256..384, 608..736, 0..MIDDLE + 128);
    level.room(shaft, textures(TREAD, GREEN_IRON, RUST));
    for floor in [0, MIDDLE] {
        let opening = at(256..384, 576..608, floor..floor + 104);
        level.room(opening, PASSAGE);
        level.frame(opening, Y, RUST);
        level.portcullis(opening, Y, "steam").message(["The hoist has no steam", "El montacargas no tiene vapor"]);
    }
    level.lift(shaft.grown(-2).with_z(0..MIDDLE + 4), MIDDLE, textures(GRATING, RUST, RUST));
    level.light([320, 680, MIDDLE + 100], 300, 400, COLD);

    level.doorway(at(-56..56, -640..-576, TOP..TOP + 120), Y, RUST, GOLD).needs_gold();
}
