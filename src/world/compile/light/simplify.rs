//! Drops each vertex whose light can be interpolated from its neighbours. Every edge on screen costs a driver time.
//!
//! A vertex is collapsed onto a neighbour in all the surfaces that share it at once, so no crack opens.

use crate::geometry::polygon::PolygonCorner;
use crate::geometry::{DVec3, Vec3};
use crate::world::compile::input::{LevelSurface, SurfaceCorner};
use crate::world::compile::tessellate::Tile;
use cgmath::InnerSpace;
use std::collections::HashMap;

/// How far the square root of the light may stray at a dropped vertex, in each pass. The safest collapses go first.
const TOLERANCES: [f32; 3] = [0.006, 0.015, 0.03];
/// A corner this near the line through two others is on it.
const COLLINEAR_EPSILON: f64 = 1e-3;
/// No collapse leaves a triangle thinner than this.
const MIN_THICKNESS: f64 = 0.02;

/// A vertex of one surface.
struct CollapsePoint {
    corner: SurfaceCorner,
    /// An id that all points in one position share.
    position_id: u32,
}

struct CollapseTriangle {
    part: u32,
    surface: u32,
    points: [u32; 3],
    /// The dropped points that this triangle now covers.
    dropped: Vec<u32>,
}

struct CollapseMesh<'a> {
    surfaces: &'a [LevelSurface],
    max_extent: f64,
    points: Vec<CollapsePoint>,
    triangles: Vec<Option<CollapseTriangle>>,
    /// The triangles around each position, indexed by `position_id`.
    fans: Vec<Vec<u32>>,
}

/// Returns each part's triangles, of which none has grown wider than `max_extent` along an axis. A surface
/// that `is_kept` loses no vertex.
pub fn simplify(
    parts: Vec<Vec<Tile>>,
    surfaces: &[LevelSurface],
    max_extent: f64,
    is_kept: impl Fn(&LevelSurface) -> bool,
) -> Vec<Vec<Tile>> {
    let mut simplified: Vec<Vec<Tile>> = parts.iter().map(|_| Vec::new()).collect();
    let mut mesh = CollapseMesh::new(parts, surfaces, max_extent);
    for tolerance in TOLERANCES {
        for position_id in 0..mesh.fans.len() as u32 {
            if !mesh.fan(position_id).any(|(_, triangle)| is_kept(&surfaces[triangle.surface as usize])) {
                mesh.collapse_if_redundant(position_id, tolerance);
            }
        }
    }
    for CollapseTriangle { part, surface, points, .. } in mesh.triangles.into_iter().flatten() {
        let corners = points.iter().map(|&point| mesh.points[point as usize].corner).collect();
        simplified[part as usize].push(Tile { surface, corners });
    }
    simplified
}

impl<'a> CollapseMesh<'a> {
    fn new(parts: Vec<Vec<Tile>>, surfaces: &'a [LevelSurface], max_extent: f64) -> Self {
        let mut mesh = Self { surfaces, max_extent, points: Vec::new(), triangles: Vec::new(), fans: Vec::new() };
        let mut position_ids = HashMap::new();
        for (part, tile) in (0..).zip(parts).flat_map(|(part, tiles)| tiles.into_iter().map(move |tile| (part, tile))) {
            for corners in tile.triangles() {
                let points = corners.map(|corner| {
                    let corner = tile.corners[corner];
                    let position: [u64; 3] = corner.position.map(f64::to_bits).into();
                    let position_id = *position_ids.entry(position).or_insert_with(|| {
                        mesh.fans.push(Vec::new());
                        mesh.fans.len() as u32 - 1
                    });
                    mesh.point_at(position_id, tile.surface).unwrap_or_else(|| {
                        mesh.points.push(CollapsePoint { corner, position_id });
                        mesh.points.len() as u32 - 1
                    })
                });
                mesh.triangles.push(None);
                let triangle = CollapseTriangle { part, surface: tile.surface, points, dropped: Vec::new() };
                mesh.insert(mesh.triangles.len() as u32 - 1, triangle);
            }
        }
        mesh
    }

    fn insert(&mut self, index: u32, triangle: CollapseTriangle) {
        for point in triangle.points {
            self.fans[self.points[point as usize].position_id as usize].push(index);
        }
        self.triangles[index as usize] = Some(triangle);
    }

    fn remove(&mut self, index: u32) {
        for point in self.triangles[index as usize].take().into_iter().flat_map(|triangle| triangle.points) {
            self.fans[self.points[point as usize].position_id as usize].retain(|&other| other != index);
        }
    }

    fn fan(&self, position_id: u32) -> impl Iterator<Item = (u32, &CollapseTriangle)> + Clone {
        self.fans[position_id as usize]
            .iter()
            .filter_map(|&index| Some((index, self.triangles[index as usize].as_ref()?)))
    }

    fn point_of(&self, triangle: &CollapseTriangle, position_id: u32) -> Option<u32> {
        triangle.points.into_iter().find(|&point| self.points[point as usize].position_id == position_id)
    }

    fn point_at(&self, position_id: u32, surface: u32) -> Option<u32> {
        self.point_of(self.fan(position_id).find(|(_, triangle)| triangle.surface == surface)?.1, position_id)
    }

    fn positions(&self, points: [u32; 3]) -> [DVec3; 3] {
        points.map(|point| self.points[point as usize].corner.position)
    }

    fn perimeter(&self, triangle: &CollapseTriangle) -> f64 {
        let [a, b, c] = self.positions(triangle.points);
        (b - a).magnitude() + (c - b).magnitude() + (a - c).magnitude()
    }

    /// Twice a triangle's signed area, which is negative if the triangle is flipped.
    fn area(&self, [a, b, c]: [DVec3; 3], surface: u32) -> f64 {
        (b - a).cross(c - a).dot(self.surfaces[surface as usize].plane.normal)
    }

    /// Applies the valid collapse that leaves the shortest edges, if there is one.
    fn collapse_if_redundant(&mut self, position_id: u32, tolerance: f32) {
        let mut shortest: f64 = self.fan(position_id).map(|(_, triangle)| self.perimeter(triangle)).sum();
        let mut best = None;
        let mut tried = vec![position_id];
        for point in self.fan(position_id).flat_map(|(_, triangle)| triangle.points) {
            let onto = self.points[point as usize].position_id;
            if tried.contains(&onto) {
                continue;
            }
            tried.push(onto);
            let Some(collapse) = self.collapse(position_id, onto, tolerance) else { continue };
            let length = collapse.iter().map(|(_, triangle)| self.perimeter(triangle)).sum();
            if length < shortest {
                shortest = length;
                best = Some(collapse);
            }
        }
        if let Some(collapse) = best {
            self.fans[position_id as usize].clone().into_iter().for_each(|index| self.remove(index));
            collapse.into_iter().for_each(|(index, triangle)| self.insert(index, triangle));
        }
    }

    /// The fan that is left by collapsing `position_id` onto `onto`. `None` if a surface's outline or light changes.
    fn collapse(&self, position_id: u32, onto: u32, tolerance: f32) -> Option<Vec<(u32, CollapseTriangle)>> {
        let mut remaining: Vec<(u32, CollapseTriangle)> = Vec::new();
        for (_, &CollapseTriangle { surface, .. }) in self.fan(position_id) {
            if remaining.iter().any(|(_, done)| done.surface == surface) {
                continue;
            }
            let fan = self.fan(position_id).filter(|(_, triangle)| triangle.surface == surface);
            let target = fan.clone().find_map(|(_, triangle)| self.point_of(triangle, onto))?;
            let source = self.point_at(position_id, surface)?;
            let first = remaining.len();
            let mut lost_area = 0.0;
            let mut length = 0.0f64;
            for (index, old) in fan.clone() {
                lost_area += self.area(self.positions(old.points), surface);
                if !old.points.contains(&target) {
                    let points = old.points.map(|point| if point == source { target } else { point });
                    let [a, b, c] = self.positions(points);
                    let new = CollapseTriangle { points, dropped: Vec::new(), ..*old };
                    let area = self.area([a, b, c], surface);
                    let longest = self.perimeter(&new) / 2.0;
                    let is_wide = |edge: DVec3| edge.x.abs().max(edge.y.abs()).max(edge.z.abs()) > self.max_extent;
                    if area < MIN_THICKNESS * longest || is_wide(b - a) || is_wide(c - b) || is_wide(a - c) {
                        return None;
                    }
                    lost_area -= area;
                    length = length.max(longest);
                    remaining.push((index, new));
                }
            }
            if lost_area.abs() >= COLLINEAR_EPSILON * length {
                return None;
            }
            let own = &self.points[source as usize].corner;
            let new = &mut remaining[first..];
            for point in [source].into_iter().chain(fan.clone().flat_map(|(_, old)| old.dropped.iter().copied())) {
                new[self.matching_triangle(&self.points[point as usize].corner, new, tolerance)?].1.dropped.push(point);
            }
            // The tolerance doubles along an old edge, where the light was itself only interpolated.
            for point in fan.flat_map(|(_, old)| old.points).filter(|&point| point != source) {
                self.matching_triangle(
                    &own.interpolate(&self.points[point as usize].corner, 0.5),
                    new,
                    2.0 * tolerance,
                )?;
            }
        }
        Some(remaining)
    }

    /// The index of the triangle that a point lies in, or `None` if its light differs from the point's there.
    fn matching_triangle(
        &self,
        point: &SurfaceCorner,
        triangles: &[(u32, CollapseTriangle)],
        tolerance: f32,
    ) -> Option<usize> {
        let weights = |&(_, CollapseTriangle { points, surface, .. }): &(u32, CollapseTriangle)| {
            let [a, b, c] = self.positions(points);
            let whole = self.area([a, b, c], surface);
            [(b, c), (c, a), (a, b)].map(|(from, to)| (self.area([point.position, from, to], surface) / whole) as f32)
        };
        let depth = |[a, b, c]: [f32; 3]| a.min(b).min(c);
        let (index, weights) =
            triangles.iter().map(weights).enumerate().max_by(|a, b| depth(a.1).total_cmp(&depth(b.1)))?;
        let weighted_colour =
            |corner: usize| self.points[triangles[index].1.points[corner] as usize].corner.colour * weights[corner];
        let interpolated: Vec3 = weighted_colour(0) + weighted_colour(1) + weighted_colour(2);
        let is_alike =
            |channel: usize| (interpolated[channel].max(0.0).sqrt() - point.colour[channel].sqrt()).abs() <= tolerance;
        (0..3).all(is_alike).then_some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::polygon;
    use crate::testing::seeded;
    use crate::world::compile::input::Lattice;
    use crate::world::compile::tessellate::subdivide;
    use cgmath::{vec2, vec3};
    use proptest::prelude::*;

    const SIDE: f64 = 8.0;

    /// A square wall, cut into unit tiles, lit and simplified.
    fn wall(light: impl Fn(f64, f64) -> f64, max_extent: f64) -> Vec<Tile> {
        let corner = |(x, y)| SurfaceCorner::white(vec3(x, y, 0.0), vec2(x, y));
        let surface = LevelSurface::new([(0.0, 0.0), (SIDE, 0.0), (SIDE, SIDE), (0.0, SIDE)].map(corner).into(), 0);
        let lit = |mut corners: Vec<SurfaceCorner>| {
            corners.iter_mut().for_each(|corner| corner.colour *= light(corner.position.x, corner.position.y) as f32);
            Tile { surface: 0, corners }
        };
        let tiles = subdivide(surface.corners.clone(), surface.plane.normal, Lattice::cubic(1.0))
            .into_iter()
            .map(lit)
            .collect();
        simplify(vec![tiles], &[surface], max_extent, |_| false).remove(0)
    }

    fn light_at(tiles: &[Tile], point: DVec3) -> Option<f64> {
        tiles.iter().find_map(|Tile { corners, .. }| {
            let facing =
                |at: usize| polygon::area(&[point, corners[(at + 1) % 3].position, corners[(at + 2) % 3].position]);
            let weights = [0, 1, 2].map(|at| facing(at) / polygon::area(corners));
            (weights.iter().sum::<f64>() < 1.0 + 1e-9)
                .then(|| (0..3).map(|at| weights[at] * f64::from(corners[at].colour.x)).sum())
        })
    }

    #[test]
    fn an_even_slope_of_light_needs_two_triangles_unless_the_fog_needs_more() {
        let slope = |x: f64, y: f64| 0.1 + 0.07 * x + 0.03 * y;
        assert_eq!(wall(slope, SIDE).len(), 2);
        let narrow = wall(slope, 2.0);
        assert!(narrow.len() < 128);
        for size in narrow.iter().map(|tile| polygon::bounds(&tile.corners).size()) {
            assert!(size.x <= 2.0 && size.y <= 2.0, "{size:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_wall_keeps_its_area_and_its_light(lamp in prop::array::uniform2(0.0..SIDE), reach in 1.0..9.0f64) {
            let light = |x: f64, y: f64| 0.1 + 0.9 * (1.0 - (x - lamp[0]).hypot(y - lamp[1]) / reach).max(0.0);
            let tiles = wall(light, SIDE);
            prop_assert!(tiles.len() < 128);
            prop_assert!((tiles.iter().map(|tile| polygon::area(&tile.corners)).sum::<f64>() - SIDE * SIDE).abs() < 1e-9);
            for (x, y) in (0..81).map(|point| (f64::from(point % 9), f64::from(point / 9))) {
                let found = light_at(&tiles, vec3(x, y, 0.0)).unwrap();
                prop_assert!((found.sqrt() - light(x, y).sqrt()).abs() < 0.0301, "{found} at {x}, {y}");
            }
        }
    }
}
