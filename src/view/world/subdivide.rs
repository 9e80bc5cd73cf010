//! Splits triangles as they are drawn, where something that is computed for each vertex needs more of them.

use crate::geometry::{Vec3, Vertex};
use cgmath::MetricSpace;

/// A triangle becomes at most 2 to this power.
const MAX_DEPTH: u32 = 9;

/// Calls `emit` with the parts of a triangle. `is_too_long` sees only an edge, so that neighbours split theirs alike.
pub fn subdivide(corners: [Vertex; 3], is_too_long: &impl Fn(Vec3, Vec3) -> bool, emit: &mut impl FnMut([Vertex; 3])) {
    split(corners, MAX_DEPTH, is_too_long, emit);
}

fn split(
    mut corners: [Vertex; 3],
    depth: u32,
    is_too_long: &impl Fn(Vec3, Vec3) -> bool,
    emit: &mut impl FnMut([Vertex; 3]),
) {
    let ends = |edge: usize| [edge, (edge + 1) % 3].map(|corner| Vec3::from(corners[corner].position));
    let length = |&edge: &usize| ends(edge)[0].distance2(ends(edge)[1]).to_bits();
    let longest = (0..3).filter(|&edge| depth > 0 && is_too_long(ends(edge)[0], ends(edge)[1])).max_by_key(length);
    let Some(edge) = longest else { return emit(corners) };
    corners.rotate_left(edge);
    let [from, to, opposite] = corners;
    let middle = mix(from, to, 0.5);
    split([from, middle, opposite], depth - 1, is_too_long, emit);
    split([middle, to, opposite], depth - 1, is_too_long, emit);
}

pub fn mix(from: Vertex, to: Vertex, fraction: f32) -> Vertex {
    let between = |from: f32, to: f32| from * (1.0 - fraction) + to * fraction;
    Vertex {
        position: std::array::from_fn(|axis| between(from.position[axis], to.position[axis])),
        uv: std::array::from_fn(|axis| between(from.uv[axis], to.uv[axis])),
        colour: std::array::from_fn(|at| (between(from.colour[at].into(), to.colour[at].into()) + 0.5) as u8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use cgmath::InnerSpace;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_parts_keep_the_area_and_the_winding_and_have_no_long_edge(points in prop::array::uniform3(prop::array::uniform2(-5.0..5.0f32))) {
            let area = |corners: [Vertex; 3]| {
                let [a, b, c] = corners.map(|corner| Vec3::from(corner.position));
                (b - a).cross(c - a).dot(Vec3::unit_z())
            };
            let whole = points.map(|[x, y]| Vertex { position: [x, y, 0.0], uv: [x, y], colour: [255; 4] });
            let mut parts = Vec::new();
            subdivide(whole, &|from, to| from.distance(to) > 4.0, &mut |part| parts.push(part));
            prop_assert!((parts.iter().map(|&part| area(part)).sum::<f32>() - area(whole)).abs() < 1e-3);
            for [a, b, c] in parts {
                prop_assert!(a.uv == a.position[..2]);
                prop_assert!([(a, b), (b, c), (c, a)].iter().all(|(from, to)| Vec3::from(from.position).distance(to.position.into()) <= 4.0));
            }
        }
    }
}
