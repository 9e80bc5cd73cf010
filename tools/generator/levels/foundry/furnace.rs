//! The furnace hall, with its two galleries.

use super::*;

const HALL: Bounds = aabb(-576..576, -576..576, 0..704);
const GALLERY_WIDTH: i32 = 144;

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
    level.lathe(centre, 8, &[[160, 148], [160, 320], [128, SECOND_GALLERY_Z - 48]], CONCRETE);
    level.lathe(
        centre,
        8,
        &[[128, SECOND_GALLERY_Z - 48], [184, SECOND_GALLERY_Z - 16], [184, SECOND_GALLERY_Z]],
        textures(TREAD, RUST, RUST),
    );
    level.lathe(centre, 8, &[[72, SECOND_GALLERY_Z], [64, SECOND_GALLERY_Z + 32]], BRICK);
    let charge = Brush::rod([([0, 0, SECOND_GALLERY_Z + 32], 56), ([0, 0, SECOND_GALLERY_Z + 44], 24)], 8, MOLTEN);
    quenchable(level, charge, [0, 0, SECOND_GALLERY_Z + 90], 420, 480);
    level.lathe(centre, 8, &[[112, SECOND_GALLERY_Z + 136], [56, SECOND_GALLERY_Z + 200], [56, HALL.top()]], RUST);
    for side in Side::ALL {
        furnace_mouth(level, side.step(centre, 160, 8), side);
        if side.axis() == Y {
            furnace_mouth(level, side.step(centre, 160, FIRST_GALLERY_Z), side);
        }
    }
    let rim: Vec<_> = regular_polygon(178, 8).map(|[x, y]| [x, y, SECOND_GALLERY_Z]).collect();
    for corner in [0, 1, 2, 4, 5, 6] {
        level.railing(rim[corner], rim[corner + 1], GREEN_IRON);
    }
    for [x, y] in [[1, 1], [-1, -1]] {
        pipe(level, [[108 * x, 108 * y, 280], [200 * x, 200 * y, 170]], 10);
        pipe(level, [[200 * x, 200 * y, 184], [200 * x, 200 * y, 0]], 14);
    }
    for [x, y] in regular_polygon(300, 4) {
        level.light([x, y, 330], 130, 520, [200, 215, 255]).named("quench");
    }
    for bounds in [aabb(-340..-184, -40..40, 0..0), aabb(184..340, -40..40, 0..0)] {
        runnel(level, bounds);
    }
    crucible(level, [-130, -330, 0], 36);
}

fn galleries(level: &mut LevelBuilder) {
    let inner = HALL.grown(-GALLERY_WIDTH);
    for side in Side::ALL {
        let walk = HALL.side_slab(side, GALLERY_WIDTH).with_z(0..FIRST_GALLERY_Z);
        catwalk(level, walk.stretched(side.axis().other(), -GALLERY_WIDTH), &[side.opposite()]);
        for foot in points_along_side(inner.grown(16), side, 0, 2) {
            stanchion(level, foot);
        }
        let lamp = side.axis().other().point(130, HALL.side_coordinate(side), FIRST_GALLERY_Z + 92);
        level.wall_lantern(lamp, side.opposite(), 360, [210, 225, 255]);
        for foot in points_along_side(HALL, side, SECOND_GALLERY_Z + 72, 2) {
            level.panel(foot, side.opposite(), [72, 104], WINDOW);
        }
    }
    for [x, y, _] in HALL.grown(-GALLERY_WIDTH / 2).corners().into_iter().take(4) {
        catwalk(level, Bounds::from_base_centre([x, y, 0], GALLERY_WIDTH, FIRST_GALLERY_Z), &[]);
    }

    // Bars shut off the south half of the first gallery, which leads nowhere.
    for side in [East, West] {
        let bars = HALL.side_slab(side, GALLERY_WIDTH).with_span(Y, -84..-80);
        level.add_detail(DetailKind::Fence, Brush::block(bars.with_z(FIRST_GALLERY_Z..FIRST_GALLERY_Z + 112), BARS));
    }

    // The top gallery is in two halves, joined only over the furnace.
    catwalk(level, aabb(-576..-432, 56..576, 0..SECOND_GALLERY_Z), &[East]);
    catwalk(level, aabb(-576..-432, -56..56, 0..SECOND_GALLERY_Z), &[South]);
    catwalk(level, aabb(-432..-184, -56..56, 0..SECOND_GALLERY_Z), &[North, South]);
    catwalk(level, aabb(184..432, -56..56, 0..SECOND_GALLERY_Z), &[North, South]);
    catwalk(level, aabb(432..576, -56..56, 0..SECOND_GALLERY_Z), &[North]);
    catwalk(level, aabb(432..576, -432..-56, 0..SECOND_GALLERY_Z), &[West]);
    catwalk(level, aabb(432..576, -576..-432, 0..SECOND_GALLERY_Z), &[]);
    catwalk(level, aabb(-128..432, -576..-432, 0..SECOND_GALLERY_Z), &[North, West]);
    for foot in [
        [-448, 224, FIRST_GALLERY_Z],
        [448, -224, FIRST_GALLERY_Z],
        [224, -448, FIRST_GALLERY_Z],
        [-112, -448, FIRST_GALLERY_Z],
    ] {
        stanchion(level, foot);
    }
    // A fall from the way to the gold door would cost a climb through the whole works.
    for rail in [aabb(-128..432, -440..-432, 0..0), aabb(-128..-120, -576..-440, 0..0), aabb(432..440, -432..-56, 0..0)]
    {
        level.clip(rail.with_z(SECOND_GALLERY_Z..SECOND_GALLERY_Z + 96));
    }
    level.wall_lantern([110, -576, SECOND_GALLERY_Z + 92], North, 340, WARM_LIGHT);
}

fn doors(level: &mut LevelBuilder) {
    let way_in = aabb(-80..80, -640..-576, 0..160);
    level.archway(way_in, Y, PASSAGE);
    level.portcullis(way_in, Y, "hoist").message(["It is raised by steam", "Se alza con el vapor"]);
    for (passage, end, name) in
        [(aabb(-768..-576, 192..336, 0..144), East, "stokers"), (aabb(576..768, -336..-192, 0..144), West, "quench")]
    {
        level.archway(passage, X, PASSAGE);
        shut_behind(level, passage.side_slab(end, 32), X, name);
    }
    level.archway(aabb(576..768, -56..56, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128), X, PASSAGE);
    level.doorway(aabb(-56..56, 576..624, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 112), Y, RUST, SILVER_LOCK).needs_silver();

    level.archway(aabb(-768..-576, -56..56, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128), X, PASSAGE);
    level
        .portcullis(aabb(-608..-576, -56..56, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128), X, "quench_over")
        .message(["It is raised by steam", "Se alza con el vapor"]);
    gallery_gate(level, aabb(-136..-120, 440..568, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 100), "quench_over")
        .message(["It is raised by steam", "Se alza con el vapor"]);

    let shaft = aabb(256..384, 608..736, 0..FIRST_GALLERY_Z + 128);
    level.room(shaft, textures(TREAD, GREEN_IRON, RUST));
    for floor in [0, FIRST_GALLERY_Z] {
        let opening = aabb(256..384, 576..608, floor..floor + 104);
        level.room(opening, PASSAGE);
        level.frame(opening, Y, RUST);
        level
            .portcullis(opening, Y, "quench_over")
            .message(["The hoist has no steam", "El montacargas no tiene vapor"]);
    }
    level.lift(shaft.grown(-2).with_z(0..FIRST_GALLERY_Z + 4), FIRST_GALLERY_Z, textures(GRATING, RUST, RUST));
    level.light([320, 680, FIRST_GALLERY_Z + 100], 300, 400, COLD_LIGHT);

    level.doorway(aabb(-56..56, -640..-576, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 120), Y, RUST, GOLD_LOCK).needs_gold();
}
