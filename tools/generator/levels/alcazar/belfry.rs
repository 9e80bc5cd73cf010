//! The belfry, the great bell and its rope.

use super::*;

/// The rope's foot, on the floor under the bell.
pub const ROPE: Point = [0, 2720, TERRACE_Z];
const BASE: Bounds = aabb(-176..176, 2544..2896, TERRACE_Z..TERRACE_Z + 240);
const BELL_STAGE: Bounds = aabb(-176..176, 2544..2896, TERRACE_Z + 240..TERRACE_Z + 560);
const MOUTH_Z: i32 = TERRACE_Z + 304;
const AXLE_Z: i32 = MOUTH_Z + 176;
/// The part of the bronze texture that has no ornament.
const PLAIN_BRONZE: Texture = BRONZE.cropped([10, 70, 30, 95]);

pub fn build(level: &mut LevelBuilder) {
    ringing_room(level);
    bell_stage(level);
    level
        .swaying("bell", great_bell)
        .named("toll")
        .with_key("angle", 30)
        .with_key("_phong_angle", 42)
        .with_key("_minlight", 130)
        .with_key("_mincolor", "255 200 120");
}

fn ringing_room(level: &mut LevelBuilder) {
    let [x, y, z] = ROPE;
    let door = aabb(-64..64, 2544..2592, z..z + 128);
    level.structural_block(BASE, MASONRY);
    level.room(BASE.grown(-48), textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.archway(door, Y, CHAMBER);
    level.frame(door, Y, BRICK);
    level.portcullis(door, Y, "bell").message(["The Watchman keeps it shut", "El Sereno la tiene cerrada"]);
    for side in [East, West] {
        level.banner([128 * side.sign(), 2544, z + 70], South, [64, 128]);
    }
    level.add_detail(DetailKind::Illusionary, Brush::rod([z + 28, MOUTH_Z - 8].map(|z| ([x, y, z], 1)), 4, PLANKS));
    level.add_detail(
        DetailKind::Fullbright,
        Brush::rod([z + 40, z + 76].map(|z| ([x, y, z], 3)), 6, BANNER.cropped([28, 20, 33, 50])),
    );
    level.add_detail(DetailKind::Fullbright, Brush::rod([z, z + 1].map(|z| ([x, y, z], 40)), 8, BRONZE.fitted()));
    level.light([x, y - 50, z + 110], 340, 420, WARM_LIGHT);
    level.exit(Bounds::from_base_centre(ROPE, 64, 80), "end");
}

fn bell_stage(level: &mut LevelBuilder) {
    let [x, y, _] = ROPE;
    let floor = BELL_STAGE.bottom();
    for corner in BELL_STAGE.grown(-20).corners().into_iter().take(4) {
        level.block(Bounds::from_base_centre(corner, 40, BELL_STAGE.height()), GREAT_ASHLAR);
    }
    for side in Side::ALL {
        let along = side.axis().other();
        let bay = BELL_STAGE.side_slab(side, 32).stretched(along, -40);
        level.ringed_arch(bay.with_z(floor + 156..BELL_STAGE.top()), along, GREAT_ASHLAR, BRICK);
        level.trim(BASE.side_slab(side, -6).with_z(floor - 24..floor), textures(ASHLAR, FRIEZE, ASHLAR));
    }
    level.tower_spire(BELL_STAGE.with_z(floor..BELL_STAGE.top() + 28), 240);
    for end in [y - 128, y + 128] {
        level.trim(aabb(x - 160..x + 160, end - 10..end + 10, AXLE_Z - 28..AXLE_Z - 8), BEAMS);
    }
    for [east, north] in [[-70, -150], [110, -100]] {
        level.light([x + east, y + north, MOUTH_Z + 40], 620, 420, [255, 214, 140]);
    }
}

/// The headstock runs from north to south, so that the bell swings from side to side as seen from the terrace.
fn great_bell(level: &mut LevelBuilder) {
    const SIDES: i32 = 12;
    let [x, y, _] = ROPE;
    let at = |up: i32| [x, y, MOUTH_Z + up];
    let ring = |radius: i32, up: i32| -> Vec<Point> {
        regular_polygon(radius, SIDES).map(|[east, north]| [x + east, y + north, MOUTH_Z + up]).collect()
    };
    // The skirt is made of staves, which leave it hollow.
    for rings in [[[76, 0], [66, 0], [60, 20], [50, 20]], [[60, 20], [50, 20], [48, 52], [30, 52]]] {
        let rings = rings.map(|[radius, up]| ring(radius, up));
        for stave in 0..SIDES as usize {
            let corners = rings.iter().flat_map(|ring| [ring[stave], ring[(stave + 1) % ring.len()]]);
            level.solid(Brush::hull(&corners.collect::<Vec<_>>(), PLAIN_BRONZE));
        }
    }
    level.lathe(at(0), SIDES, &[[48, 52], [43, 90]], PLAIN_BRONZE);
    level.lathe(at(0), SIDES, &[[43, 90], [42, 108]], BRONZE.band([34, 66]));
    level.lathe(at(0), SIDES, &[[42, 108], [35, 124], [16, 134]], PLAIN_BRONZE);
    level.lathe(at(0), 6, &[[2, -14], [10, -4], [10, 6], [3, 18], [3, 52]], RUST);

    let outline = [[-112, 176], [112, 176], [112, 160], [44, 136], [-44, 136], [-112, 160]];
    let outline = outline.map(|[north, up]| [y + north, MOUTH_Z + up]);
    level.solid(Brush::upright_prism(Y, &outline, [x - 16, x + 16], PLANKS));
    level.solid(Brush::rod([y - 136, y + 136].map(|y| ([x, y, AXLE_Z - 5], 4)), 4, RUST));
    for strap in [y - 22, y + 22] {
        level.block(aabb(x - 18..x + 18, strap - 4..strap + 4, MOUTH_Z + 124..AXLE_Z + 2), RUST);
    }
}
