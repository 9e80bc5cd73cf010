//! Aguas as the ending's cameras see it: a small-scale model in a sealed room under the level.
//!
//! Positions are given from the middle of the waterfront, at sea level. The sea lies to the east. Every camera looks
//! that way, so faces that point east are not drawn. Nothing casts a shadow, which would cost many triangles.

mod land;
mod landmarks;
mod town;

use super::*;

/// A multiple of the spacing at which the compiler cuts surfaces, so that a house can keep clear of the cuts.
const ORIGIN: Point = [-512, 0, -1280];
const ROOM: Bounds = aabb(-768..1536, -1024..1024, -96..512);
const SUN: Point = [1180, -190, 120];

/// The place in the level of a point of the model.
pub fn placed(point: Point) -> Point {
    std::array::from_fn(|axis| ORIGIN[axis] + point[axis])
}

pub fn build(level: &mut LevelBuilder) {
    sky(level);
    land::build(level);
    town::build(level);
    landmarks::build(level);
    sunrise(level);
}

/// The room is not carved, because the builder would cut it into hundreds of leaves.
fn sky(level: &mut LevelBuilder) {
    let room = ROOM.translated(ORIGIN);
    let wall = |side: Side| room.side_slab(side, -16).stretched(side.axis().other(), 16);
    let lid = |z: i32| room.grown(16).with_z(z..z + 16);
    let seen = [wall(East), wall(North), wall(South), lid(room.top())].map(|slab| Brush::block(slab, SKY));
    let unseen = [wall(West), lid(room.bottom() - 16)].map(|slab| Brush::block(slab, SKIP));
    level.brush_entity("func_group", seen.into_iter().chain(unseen));
}

fn sunrise(level: &mut LevelBuilder) {
    const NO_FALLOFF: i32 = 3;
    // The second light stands in for the bright sky, without which the walls that face the cameras would be dark.
    for (position, intensity, colour) in
        [([900, -1000, 480], 330, [255, 176, 84]), ([-740, -600, 360], 130, [255, 170, 100])]
    {
        level.light(placed(position), intensity, 1000, colour).with_key("delay", NO_FALLOFF).named("sunrise").flag(1);
    }
    // Halos of falling size add up to a disc in a glow.
    for (radius, colour) in [
        (440, [255, 170, 50]),
        (380, [255, 200, 80]),
        (300, [255, 230, 140]),
        (220, [255, 250, 200]),
        (170, [255; 3]),
        (160, [255; 3]),
        (150, [255; 3]),
        (140, [255; 3]),
        (130, [255; 3]),
    ] {
        let glow = level.light(placed(SUN), 1, 1, colour).with_key("_nostaticlight", 1);
        glow.with_key("_halo", radius).named("sunrise").flag(1);
    }
}

fn add(level: &mut LevelBuilder, brush: Brush) {
    level.add_detail(DetailKind::Illusionary, brush.with_face(East, SKIP));
}

fn block(level: &mut LevelBuilder, bounds: Bounds, top: Texture, wall: Texture) {
    add(level, Brush::block(bounds.translated(ORIGIN), textures(top, wall, SKIP)));
}

/// A tapering shaft, from two pairs of a radius and a height above `foot`.
fn shaft(level: &mut LevelBuilder, foot: Point, sides: i32, ends: [[i32; 2]; 2], texture: Texture) {
    let ends = ends.map(|[radius, up]| (placed(East.step(foot, 0, up)), radius));
    add(level, Brush::rod(ends, sides, textures(texture, texture, SKIP)));
}

/// A picture on a wall that faces west.
fn picture(level: &mut LevelBuilder, foot: Point, [width, height]: [i32; 2], texture: Texture) {
    add(level, Brush::block(on_wall(placed(foot), West, width, height, 1), SKIP).with_face(West, texture));
}
