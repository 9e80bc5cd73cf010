//! The heart of the cistern: an eight-sided basin under a dome, and the lift behind it that goes up to daylight.

use super::*;

pub const CENTRE: Point = [0, 2200, 0];
pub const SURFACE_Z: i32 = 8;
pub const BOUNDS: Bounds = aabb(-RADIUS..RADIUS, CENTRE[1] - RADIUS..CENTRE[1] + RADIUS, -64..640);
const RADIUS: i32 = 640;
const WATER_RADIUS: i32 = 512;
const DOME_BASE_Z: i32 = 288;

/// A point given by its offset from the basin's centre, and its height.
pub fn at(east: i32, north: i32, z: i32) -> Point {
    [CENTRE[0] + east, CENTRE[1] + north, z]
}

pub fn build(level: &mut LevelBuilder) {
    level.room(BOUNDS, textures(SKIP, GREAT_ASHLAR, SKIP));
    water(level);
    for side in 0..8 {
        wall_and_walkway(level, side);
        dome_segment(level, side);
    }
    oculus(level);
    for side in Side::ALL {
        island(level, side);
    }
    store(level, West, "serpent_hurt");
    store(level, East, "serpent_raging");
    way_out(level);
}

/// The two ends of one of the eight sides. Even sides are the diagonal ones, from the north-east anticlockwise.
fn edge(side: usize, radius: i32, z: i32) -> [Point; 2] {
    let corners: Vec<_> = regular_polygon(radius, 8).collect();
    [side, (side + 1) % 8].map(|corner| at(corners[corner][0], corners[corner][1], z))
}

/// One side's part of a ring, whose section is given as pairs of a radius and a height.
fn ring_piece(side: usize, section: &[[i32; 2]], textures: impl Into<TextureSet>) -> Brush {
    let corners: Vec<_> = section.iter().flat_map(|&[radius, z]| edge(side, radius, z)).collect();
    Brush::hull(&corners, textures)
}

fn ring_block(side: usize, [inner, outer]: [i32; 2], [bottom, top]: [i32; 2], textures: TextureSet) -> Brush {
    ring_piece(side, &[[inner, bottom], [outer, bottom], [inner, top], [outer, top]], textures)
}

/// The water is deep enough to hide the serpent, but a hidden floor lets the player wade to the step round its edge.
fn water(level: &mut LevelBuilder) {
    let pool = BOUNDS.grown(WATER_RADIUS - RADIUS);
    level.liquid(pool.with_z(BOUNDS.bottom()..SURFACE_Z), WATER);
    level.clip(pool.with_z(-20..-12));
}

fn wall_and_walkway(level: &mut LevelBuilder, side: usize) {
    level.solid(ring_block(side, [WATER_RADIUS, RADIUS], [BOUNDS.bottom(), DRY_FLOOR_Z], STONE));
    level.solid(ring_block(side, [WATER_RADIUS - 32, WATER_RADIUS], [BOUNDS.bottom(), 0], STONE));
    let cornice = textures(ASHLAR, FRIEZE, ASHLAR);
    level.solid(ring_block(side, [RADIUS - 20, RADIUS], [DOME_BASE_Z - 36, DOME_BASE_Z], cornice));
    let [pier, _] = edge(side, RADIUS - 8, DRY_FLOOR_Z);
    level.lathe(pier, 4, &[[26, 0], [22, DOME_BASE_Z - 36 - DRY_FLOOR_Z]], WHITEWASH);
    if side % 2 == 1 {
        return;
    }
    let [one, other] = edge(side, RADIUS, 0);
    let [east, north] = [0, 1].map(|axis| (one[axis] - CENTRE[axis]).signum());
    let [x, y, _] = at(east * RADIUS, north * RADIUS, 0);
    let outline = [[one[0], one[1]], [other[0], other[1]], [x, y]];
    level.solid(Brush::prism(&outline, [BOUNDS.bottom(), BOUNDS.top()], GREAT_ASHLAR));

    // A spout pours over the walkway into the basin.
    let diagonal = |distance: i32, z: i32| at(east * distance, north * distance, z);
    level.solid(Brush::rod([(diagonal(470, 214), 24), (diagonal(340, 196), 20)], 6, GREEN_IRON));
    level
        .falling(Brush::rod([(diagonal(338, 190), 6), (diagonal(328, SURFACE_Z), 10)], 4, WATER), 150)
        .with_key("_minlight", 260);
    level.lantern(diagonal(440, 130), 420, GREEN_LIGHT);
    level.trim(Bounds::from_base_centre(diagonal(440, 150), 2, 40), RUST);
}

fn dome_segment(level: &mut LevelBuilder, side: usize) {
    const CURVE: [[i32; 2]; 5] = [[RADIUS, DOME_BASE_Z], [584, 410], [456, 520], [280, 596], [96, 624]];
    for (course, pair) in CURVE.windows(2).enumerate() {
        let section = [pair[0], pair[1], [pair[0][0], BOUNDS.top()], [pair[1][0], BOUNDS.top()]];
        level.solid(ring_piece(side, &section, [BRICK.sized(96), COFFERS.sized(128)][course % 2]));
        let rib = [pair[0], pair[1]].map(|[radius, z]| (edge(side, radius - 4, z - 4)[0], 12));
        level.add_detail(DetailKind::Illusionary, Brush::rod(rib, 4, WHITEWASH));
    }
}

fn oculus(level: &mut LevelBuilder) {
    let well = Bounds::from_base_centre(at(0, 0, BOUNDS.top()), 192, 96);
    level.room(well, textures(FLAGSTONES, ASHLAR, SKY));
    level.light(at(0, 0, 420), 460, 900, PALE_LIGHT);
    level.light(at(0, 0, 150), 300, 700, PALE_LIGHT);
}

/// An island with a column for cover, joined to the walkway. Those on the way in and out have two columns.
fn island(level: &mut LevelBuilder, side: Side) {
    const DISTANCE: i32 = 416;
    const COLUMN_HEIGHT: i32 = 128;
    let centre = side.step(at(0, 0, BOUNDS.bottom()), DISTANCE, 0);
    let rise = -BOUNDS.bottom();
    level.lathe(centre, 8, &[[120, 0], [120, rise]], STONE);
    level.lathe(centre, 8, &[[96, rise], [96, rise + DRY_FLOOR_Z]], textures(TERRACOTTA, ASHLAR, ASHLAR));
    let offsets: &[i32] = if side.axis() == Y { &[-68, 68] } else { &[0] };
    for &aside in offsets {
        let [x, y, _] = centre;
        level.column([x + aside, y, DRY_FLOOR_Z], if aside == 0 { 30 } else { 18 }, COLUMN_HEIGHT, WHITEWASH);
        brazier_until(level, [x + aside, y, DRY_FLOOR_Z + COLUMN_HEIGHT], 560, "serpent_raging");
    }
    level.light(side.step(at(0, 0, 150), 560, 0), 240, 380, WARM_LIGHT);
}

/// A barred store in the wall, which opens when `name` is fired.
fn store(level: &mut LevelBuilder, side: Side, name: &str) {
    let store = on_wall(side.step(at(0, 0, DRY_FLOOR_Z), RADIUS, 0), side, 192, 176, 128);
    level.archway(store, X, textures(FLAGSTONES, BRICK, BRICK));
    level.portcullis(store.side_slab(side.opposite(), 16), X, name);
    level.wall_lantern(side.step(store.base_centre(), 64, 84), side.opposite(), 320, WARM_LIGHT);
}

fn way_out(level: &mut LevelBuilder) {
    let wall = BOUNDS.side_coordinate(North);
    level.archway(aabb(-64..64, wall..wall + 96, DRY_FLOOR_Z..160), Y, STONE);
    level
        .door(aabb(-64..64, wall + 16..wall + 28, DRY_FLOOR_Z..160), BULKHEAD)
        .opened_by("serpent_dead")
        .message(["It will not open while the serpent lives.", "No se abrirá mientras viva la serpiente."]);
    level.panel([0, wall, 176], South, [80, 24], EXIT_WORD);
    level.wall_lantern([110, wall, 130], South, 300, WARM_LIGHT);

    let shaft = aabb(-64..64, wall + 96..wall + 224, DRY_FLOOR_Z..600);
    let landing = aabb(-64..64, wall + 224..wall + 352, 400..600);
    level.room(shaft, textures(FLAGSTONES, RUBBLE, SKY));
    level.lift(shaft.with_z(DRY_FLOOR_Z..400), 380, textures(TREAD, GREEN_IRON, RUST));
    level.room(landing, textures(FLAGSTONES, ASHLAR, SKY));
    level.panel([0, wall + 352, 400], South, [112, 120], BOARDED_DOOR);
    level.light([0, wall + 256, 540], 420, 520, [230, 215, 255]);
    level.light([0, wall + 136, 130], 200, 260, [230, 215, 255]);
    level.exit(landing.with_z(400..500), "aqueduct");
}
