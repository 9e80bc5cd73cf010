//! Cuts any simple polygon into triangles, by clipping its ears.

use super::{DVec3, polygon};
use cgmath::InnerSpace;

/// Returns two fewer triangles than corners, wound as the outline is. An outline that crosses itself gets
/// triangles that overlap.
pub fn triangulate(outline: &[DVec3]) -> Vec<[usize; 3]> {
    let normal = polygon::area_vector(outline);
    let turn = |a: usize, b: usize, c: usize| (outline[b] - outline[a]).cross(outline[c] - outline[a]).dot(normal);
    let mut remaining: Vec<usize> = (0..outline.len()).collect();
    let around = |remaining: &[usize], at: usize| {
        [remaining.len() - 1, 0, 1].map(|step| remaining[(at + step) % remaining.len()])
    };
    // Only a reflex or straight corner can lie inside an ear.
    let mut reflex_corners: Vec<usize> = (0..remaining.len())
        .filter(|&at| matches!(around(&remaining, at), [a, b, c] if turn(a, b, c) <= 0.0))
        .collect();
    let mut triangles = Vec::new();
    let mut at = 1;
    let mut misses = 0;
    while remaining.len() >= 3 {
        let ear @ [a, b, c] = around(&remaining, at);
        let is_inside = |&other: &usize| {
            !ear.iter().any(|&corner| outline[corner] == outline[other])
                && [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| turn(from, to, other) >= 0.0)
        };
        let is_stuck = misses >= remaining.len();
        if is_stuck || (turn(a, b, c) > 0.0 && !reflex_corners.iter().any(is_inside)) {
            triangles.push(ear);
            remaining.remove(at % remaining.len());
            reflex_corners.retain(|&corner| corner != b);
            // Once a whole round finds no ear, looking again would only take cubic time.
            misses = if is_stuck { misses } else { 0 };
        } else {
            at += 1;
            misses += 1;
        }
        at %= remaining.len();
    }
    triangles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use cgmath::vec3;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_triangles_of_a_jagged_star_cover_its_area_once(radii in prop::collection::vec(0.1f64..9.0, 3..40), first in 0usize..3) {
            let step = std::f64::consts::TAU / radii.len() as f64;
            let mut outline: Vec<_> = radii.iter().enumerate().map(|(at, radius)| vec3((at as f64 * step).cos(), 0.0, (at as f64 * step).sin()) * *radius).collect();
            outline.rotate_left(first);
            let area: f64 = polygon::edges(&radii).map(|(a, b)| a * b * step.sin() / 2.0).sum();
            let triangles = triangulate(&outline);
            prop_assert_eq!(triangles.len(), radii.len() - 2);
            let covered: f64 = triangles.iter().map(|triangle| polygon::area_vector(&triangle.map(|at| outline[at])).magnitude()).sum();
            prop_assert!((covered - area).abs() < 1e-9, "{covered} is not {area}");
        }
    }
}
