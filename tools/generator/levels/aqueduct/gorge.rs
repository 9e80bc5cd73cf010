//! The gorge: its cliffs, the ledges on them, and the beacons that carry targets.

use super::*;

const GROUND: TextureSet = textures(EARTH.sized(96), CLIFF, SKY);
pub const CROSSING: Bounds = aabb(-1280..1280, -640..640, 0..SKY_HEIGHT);
pub const SOUTH_REACH: Bounds = aabb(-512..1152, -1792..-640, 0..SKY_HEIGHT);
pub const NORTH_REACH: Bounds = aabb(-768..1152, 640..1920, 0..SKY_HEIGHT);
pub const RIM_Z: i32 = 704;
/// Where a marksman stands on each ledge.
pub const LOW_LEDGES: [Point; 2] = [[968, -1380, 256], [968, 1400, 256]];
pub const HIGH_LEDGES: [Point; 2] = [[-328, -1000, 656], [-584, 900, 656]];

pub fn build(level: &mut LevelBuilder) {
    for stretch in [CROSSING, SOUTH_REACH, NORTH_REACH] {
        level.room(stretch, GROUND);
        level.skyline(stretch, RIM_Z);
    }
    cliffs(level);
    river::build(level);
    ledges(level);
    beacons(level);
}

fn cliffs(level: &mut LevelBuilder) {
    let [crossing, south, north] = [CROSSING, SOUTH_REACH, NORTH_REACH].map(|area| area.with_z(-16..RIM_Z + 180));
    for (stretch, side) in [
        (crossing.with_span(X, -1280..-768), North),
        (south, West),
        (south, East),
        (south.with_span(X, -512..600), South),
        (north, West),
        (north, East),
        (north.with_span(X, -768..620), North),
        (north.with_span(X, 850..1152), North),
        (crossing.with_span(Y, 208..640), East),
        (crossing.with_span(Y, -640..-208), East),
    ] {
        level.cliff(stretch, side, 112);
    }
    level.cliff(crossing.with_span(X, -1104..-512), South, 64);
    level.cliff(crossing.with_span(Y, 208..640).with_z(-16..ROAD_Z), West, 80);
    for (foot, radius, height) in
        [([-760, -400, -16], 64, 88), ([130, -800, 0], 72, 110), ([440, -660, 0], 48, 72), ([700, -40, -16], 56, 60)]
    {
        level.crag(foot, radius, height, ROCK);
    }
    for foot in [[40, -1040, 0], [420, 520, 0]] {
        level.dead_tree(foot, 220);
    }
}

/// Shelves of rock for marksmen. The low ones cover the bank, and the high ones the channel.
fn ledges(level: &mut LevelBuilder) {
    for foot @ [x, y, z] in LOW_LEDGES.into_iter().chain(HIGH_LEDGES) {
        let wallward = if x > 0 { East } else { West };
        let shelf = Bounds::from_base_centre(wallward.step(foot, 72, -24), 224, 24);
        let root = Bounds::from_base_centre(wallward.step(foot, 150, -196), 64, 0);
        level.solid(Brush::loft(shelf, root, textures(EARTH, ROCK, ROCK)));
        level.light([x, y, z + 80], 200, 200, WARM_LIGHT);
    }
}

fn beacons(level: &mut LevelBuilder) {
    beacon(level, [-200, -480], West, ROAD_Z + 8, ["first_sniper", "west_gate"]);
    for (y, facing) in [(-960, North), (960, South)] {
        beacon(level, [736, y], facing, CHANNEL_Z, ["crossing", "sluice_catch"]);
    }
}

/// A slender tower on a pinnacle, with a target at `height` that is uncovered when `reveal` is fired.
/// A sniper's balcony is beside the target, so that whoever finds one finds the other.
fn beacon(level: &mut LevelBuilder, [x, y]: [i32; 2], facing: Side, height: i32, [reveal, target]: [&str; 2]) {
    level.crag([x, y, -16], 104, 200, ROCK);
    let tower = Bounds::from_base_centre([x, y, 0], 96, height + 128);
    level.block(tower, WHITEWASH);
    level.tower_spire(tower, 72);
    level.block(tower.grown(20).with_z(height - 16..height - 4), ASHLAR);
    let beside = if facing == West { North } else { East };
    let balcony = tower.side_slab(beside, -64).stretched(facing.axis(), 16).with_z(height - 12..height - 4);
    let root = tower.side_slab(beside, 0).with_z(height - 72..height - 72);
    level.solid(Brush::loft(balcony, root, textures(PLANKS, BEAMS, BEAMS)));
    shutter(level, facing.step([x, y, height], 48, 0), facing, reveal);
    level
        .bullseye(facing.step([x, y, height], 48, 0), facing, target)
        .message(["A chain runs out", "Corre una cadena"]);
}
