//! The iron bull in the middle of the sand, which blocks the view from each tunnel to the one opposite.

use super::*;

const PLINTH_Z: i32 = 56;
const HIDE: Texture = RUST.sized(20);

pub fn build(level: &mut LevelBuilder) {
    level.block(aabb(-112..112, -64..64, 0..16), STONE);
    level.block(aabb(-96..96, -44..44, 16..PLINTH_Z), textures(FLAGSTONES, FRIEZE, ASHLAR));
    let mut limb = |joints: &[[i32; 4]], sides, texture| {
        for pair in joints.windows(2) {
            let ends = [pair[0], pair[1]].map(|[x, y, z, radius]| ([x, y, PLINTH_Z + z], radius));
            level.add_detail(DetailKind::Smooth, Brush::rod(ends, sides, texture));
        }
    };
    // He faces east with his head low. Each joint is a position and a radius.
    #[rustfmt::skip]
    let body = [
        [-84, 0, 84, 12], [-68, 0, 80, 26], [-22, 0, 78, 26], [28, 0, 84, 38], [62, 0, 84, 27], [88, 0, 76, 16],
        [104, 0, 70, 17], [128, 0, 52, 9],
    ];
    limb(&body, 8, HIDE);
    for side in [-1, 1] {
        let stride = 10 * side;
        limb(&[[30, 20 * side, 72, 14], [38 + stride, 21 * side, 32, 7], [36 + stride, 21 * side, 0, 6]], 5, HIDE);
        limb(&[[-58, 14 * side, 76, 16], [-74 - stride, 18 * side, 34, 7], [-70 - stride, 18 * side, 0, 6]], 5, HIDE);
        limb(&[[100, 10 * side, 80, 5], [106, 36 * side, 85, 4]], 5, WHITEWASH);
        limb(&[[103, 34 * side, 84, 4], [126, 37 * side, 94, 3], [144, 28 * side, 110, 0]], 5, WHITEWASH);
    }
    limb(&[[-82, 0, 92, 3], [-104, 0, 102, 2], [-126, 0, 84, 4]], 4, HIDE);
    for y in [-110, 110] {
        level.light([70, y, 60], 220, 260, WARM_LIGHT);
    }
}
