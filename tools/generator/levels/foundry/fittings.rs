//! The foundry's ironwork and molten metal.

use super::*;

pub const SLAG: Texture = COBBLES.sized(40);
pub const MOLTEN: Texture = COALS;
pub const MOLTEN_LIGHT: Colour = [255, 164, 76];
const DECK: TextureSet = textures(TREAD, RUST, GRATING);

/// A glowing brush and its light, which go out when the furnace is quenched.
pub fn quenchable(level: &mut LevelBuilder, glow: Brush, light: Point, intensity: i32, range: i32) -> &mut Entity {
    level.brush_entity("func_illusionary", [glow]).with_key("_minlight", 400).named("furnace_glow");
    level.light(light, intensity, range, MOLTEN_LIGHT).named("quench")
}

/// A sunken channel of molten metal with a kerb. It is barred over, because the player may drop onto it.
pub fn runnel(level: &mut LevelBuilder, bounds: Bounds) {
    level.room(bounds.with_z(-16..0), RUST);
    level.flowing(bounds.with_z(-16..12), LAVA, if bounds.length(X) > bounds.length(Y) { [-24, 0] } else { [0, 24] });
    for side in Side::ALL {
        let kerb = bounds.side_slab(side, -10).stretched(Y, if side.axis() == X { 10 } else { 0 });
        level.add_detail(DetailKind::Fence, Brush::block(kerb.with_z(0..20), CONCRETE));
    }
    level.add_detail(DetailKind::Fence, Brush::block(bounds.with_z(16..20), textures(BARS, SKIP, SKIP)));
    let along = if bounds.length(X) > bounds.length(Y) { X } else { Y };
    let axis = bounds.stretched(along.other(), -bounds.length(along.other()) / 2);
    for position in
        points_along_side(axis, if along == X { North } else { East }, 110, (bounds.length(along) / 260).max(1))
    {
        level.light(position, 340, 460, MOLTEN_LIGHT);
    }
}

/// A floor hung at the box's top, railed along the sides given.
pub fn catwalk(level: &mut LevelBuilder, bounds: Bounds, railed: &[Side]) {
    level.block(bounds.with_z(bounds.top() - 16..bounds.top()), DECK);
    for &side in railed {
        let edge = bounds.grown(-4).side_slab(side, 0).with_z(bounds.top()..bounds.top());
        level.railing(edge.min, edge.max, GREEN_IRON);
    }
}

/// Bars in an iron frame across a gallery that runs east and west. They rise when `name` is fired.
pub fn gallery_gate<'a>(level: &'a mut LevelBuilder, opening: Bounds, name: &str) -> &'a mut Entity {
    level.frame(opening, X, RUST);
    level.portcullis(opening, X, name)
}

pub fn crucible(level: &mut LevelBuilder, foot: Point, radius: i32) {
    let [x, y, z] = foot;
    let brim = radius * 3 / 2;
    level.lathe(foot, 8, &[[radius * 2 / 3, 0], [radius, radius / 2], [radius, brim]], RUST);
    level.add_detail(
        DetailKind::Fullbright,
        Brush::rod([brim, brim + 2].map(|up| ([x, y, z + up], radius - 6)), 8, MOLTEN),
    );
    level.light([x, y, z + brim + 40], 300, 280, MOLTEN_LIGHT).with_key("style", 6);
    level.particles(Embers, [x, y, z + brim]).spread([radius, radius, 0]).rate(1.5);
}

/// A crucible hung from `hook`, which pours into a runnel below it.
pub fn ladle(level: &mut LevelBuilder, foot: Point, hook: i32) {
    let [x, y, z] = foot;
    crucible(level, foot, 40);
    for across in [-42, 42] {
        level.trim(Bounds::from_base_centre([x + across, y, z + 40], 4, hook - z - 40), RUST);
    }
    level.falling(Brush::rod([([x, y, -2], 7), (foot, 4)], 4, MOLTEN), 120).with_key("_minlight", 400);
}

/// Builds a grate with `foot` on the wall, and returns the coals that lie behind its bars.
fn grate(level: &mut LevelBuilder, foot: Point, facing: Side) -> Brush {
    let mouth = on_wall(facing.step(foot, 0, 12), facing, 72, 56, 14);
    level.block(on_wall(foot, facing, 104, 84, 12), RUST);
    level.add_detail(
        DetailKind::Illusionary,
        Brush::block(mouth.side_slab(facing, -3), SKIP).with_face(facing, BARS.sized(48)),
    );
    Brush::block(mouth, SKIP).with_face(facing, MOLTEN)
}

/// A fire behind bars, with `foot` on the wall.
pub fn firebox(level: &mut LevelBuilder, foot: Point, facing: Side) {
    let coals = grate(level, foot, facing);
    level.add_detail(DetailKind::Fullbright, coals);
    level.light(facing.step(foot, 96, 72), 320, 400, MOLTEN_LIGHT).with_key("style", 1);
    level.sound("fire", facing.step(foot, 24, 40), 0.6, 340);
}

/// A firebox that goes out when the furnace is quenched.
pub fn furnace_mouth(level: &mut LevelBuilder, foot: Point, facing: Side) {
    let coals = grate(level, foot, facing);
    quenchable(level, coals, facing.step(foot, 96, 72), 320, 400).with_key("style", 1);
    level.sound("fire", facing.step(foot, 24, 40), 0.6, 340).named("quench");
}

pub fn pillar(level: &mut LevelBuilder, foot: Point, height: i32) {
    level.block(Bounds::from_base_centre(foot, 80, 40), CONCRETE);
    level.block(Bounds::from_base_centre(East.step(foot, 0, 40), 64, height - 88), BRICK);
    level.lathe(foot, 4, &[[32, height - 48], [56, height]], RUST);
}

/// A post under the gallery one storey above. It casts no shadow, which would cost many triangles.
pub fn stanchion(level: &mut LevelBuilder, foot: Point) {
    level.add_detail(
        DetailKind::Fence,
        Brush::block(Bounds::from_base_centre(foot, 20, FIRST_GALLERY_Z - 16), GREEN_IRON),
    );
}

pub fn pipe(level: &mut LevelBuilder, ends: [Point; 2], radius: i32) {
    level.add_detail(DetailKind::Fence, Brush::rod(ends.map(|end| (end, radius)), 6, GREEN_IRON));
}

/// Rails over the box's base that run along Y, with a loaded tub at each of `tubs`.
pub fn tramway(level: &mut LevelBuilder, bed: Bounds, tubs: &[i32]) {
    let [x, _, z] = bed.base_centre();
    level.trim(bed.with_z(z..z + 1), BEAMS.sized(96));
    for rail in [x - 22, x + 18] {
        level.trim(bed.with_span(X, rail..rail + 4).with_z(z + 1..z + 4), TREAD);
    }
    for &y in tubs {
        let bottom = aabb(x - 20..x + 20, y - 30..y + 30, z + 16..z + 16);
        let brim = z + 56;
        level.solid(Brush::loft(bottom, bottom.grown(8).with_z(brim..brim), textures(SLAG, RUST, RUST)));
        for axle in [y - 18, y + 18] {
            level.solid(Brush::rod([x - 24, x + 24].map(|x| ([x, axle, z + 12], 9)), 6, TREAD));
        }
    }
}
