//! Drops each vertex whose light can be interpolated from its neighbours. Every edge on screen costs a driver time.
//!
//! A vertex is collapsed onto a neighbour in all the surfaces that share it at once, so no crack opens.

use crate::geometry::polygon::Corner;
use crate::geometry::{DVec3, Vec3};
use crate::world::compile::blueprint::{MappedCorner, Surface};
use crate::world::compile::tessellate::Tile;
use cgmath::InnerSpace;
use std::collections::HashMap;

/// How far the square root of the light may stray at a dropped vertex, in each pass. The safest collapses go first.
const TOLERANCES: [f32; 3] = [0.006, 0.015, 0.03];
/// A corner this near the line through two others is on it.
const STRAIGHT: f64 = 1e-3;
/// No collapse leaves a triangle thinner than this.
const THINNEST: f64 = 0.02;

/// A vertex of one surface.
struct Point {
    corner: MappedCorner,
    /// An id that all points in one position share.
    place: u32,
}

struct Triangle {
    part: u32,
    surface: u32,
    points: [u32; 3],
    /// The dropped points that this triangle now covers.
    dropped: Vec<u32>,
}

struct Net<'a> {
    surfaces: &'a [Surface],
    widest: f64,
    points: Vec<Point>,
    triangles: Vec<Option<Triangle>>,
    /// The triangles around each position, indexed by `position_id`.
    fans: Vec<Vec<u32>>,
}

/// Returns each part's triangles, of which none has grown wider than `max_extent` along an axis.
pub fn thinned(parts: Vec<Vec<Tile>>, surfaces: &[Surface], widest: f64) -> Vec<Vec<Tile>> {
    let mut thinned: Vec<Vec<Tile>> = parts.iter().map(|_| Vec::new()).collect();
    let mut net = Net::new(parts, surfaces, widest);
    for tolerance in TOLERANCES {
        (0..net.fans.len() as u32).for_each(|place| net.drop_if_foretold(place, tolerance));
    }
    for Triangle { part, surface, points, .. } in net.triangles.into_iter().flatten() {
        let corners = points.iter().map(|&point| net.points[point as usize].corner).collect();
        thinned[part as usize].push(Tile { surface, corners });
    }
    thinned
}

impl<'a> Net<'a> {
    fn new(parts: Vec<Vec<Tile>>, surfaces: &'a [Surface], widest: f64) -> Self {
        let mut net = Self { surfaces, widest, points: Vec::new(), triangles: Vec::new(), fans: Vec::new() };
        let mut places = HashMap::new();
        for (part, tile) in (0..).zip(parts).flat_map(|(part, tiles)| tiles.into_iter().map(move |tile| (part, tile))) {
            for corners in tile.triangles() {
                let points = corners.map(|corner| {
                    let corner = tile.corners[corner];
                    let position: [u64; 3] = corner.position.map(f64::to_bits).into();
                    let place = *places.entry(position).or_insert_with(|| {
                        net.fans.push(Vec::new());
                        net.fans.len() as u32 - 1
                    });
                    net.point_at(place, tile.surface).unwrap_or_else(|| {
                        net.points.push(Point { corner, place });
                        net.points.len() as u32 - 1
                    })
                });
                net.triangles.push(None);
                let triangle = Triangle { part, surface: tile.surface, points, dropped: Vec::new() };
                net.put(net.triangles.len() as u32 - 1, triangle);
            }
        }
        net
    }

    fn put(&mut self, number: u32, triangle: Triangle) {
        for point in triangle.points {
            self.fans[self.points[point as usize].place as usize].push(number);
        }
        self.triangles[number as usize] = Some(triangle);
    }

    fn take(&mut self, number: u32) {
        for point in self.triangles[number as usize].take().into_iter().flat_map(|triangle| triangle.points) {
            self.fans[self.points[point as usize].place as usize].retain(|&other| other != number);
        }
    }

    fn fan(&self, place: u32) -> impl Iterator<Item = (u32, &Triangle)> + Clone {
        self.fans[place as usize].iter().filter_map(|&number| Some((number, self.triangles[number as usize].as_ref()?)))
    }

    fn point_of(&self, triangle: &Triangle, place: u32) -> Option<u32> {
        triangle.points.into_iter().find(|&point| self.points[point as usize].place == place)
    }

    fn point_at(&self, place: u32, surface: u32) -> Option<u32> {
        self.point_of(self.fan(place).find(|(_, triangle)| triangle.surface == surface)?.1, place)
    }

    fn positions(&self, points: [u32; 3]) -> [DVec3; 3] {
        points.map(|point| self.points[point as usize].corner.position)
    }

    fn perimeter(&self, triangle: &Triangle) -> f64 {
        let [a, b, c] = self.positions(triangle.points);
        (b - a).magnitude() + (c - b).magnitude() + (a - c).magnitude()
    }

    /// Twice a triangle's signed area, which is negative if the triangle is flipped.
    fn area(&self, [a, b, c]: [DVec3; 3], surface: u32) -> f64 {
        (b - a).cross(c - a).dot(self.surfaces[surface as usize].plane.normal)
    }

    /// Applies the valid collapse that leaves the shortest edges, if there is one.
    fn drop_if_foretold(&mut self, place: u32, tolerance: f32) {
        let mut shortest: f64 = self.fan(place).map(|(_, triangle)| self.perimeter(triangle)).sum();
        let mut best = None;
        let mut tried = vec![place];
        for point in self.fan(place).flat_map(|(_, triangle)| triangle.points) {
            let onto = self.points[point as usize].place;
            if tried.contains(&onto) {
                continue;
            }
            tried.push(onto);
            let Some(fold) = self.fold(place, onto, tolerance) else { continue };
            let length = fold.iter().map(|(_, triangle)| self.perimeter(triangle)).sum();
            if length < shortest {
                shortest = length;
                best = Some(fold);
            }
        }
        if let Some(fold) = best {
            self.fans[place as usize].clone().into_iter().for_each(|number| self.take(number));
            fold.into_iter().for_each(|(number, triangle)| self.put(number, triangle));
        }
    }

    /// The fan that is left by collapsing `position_id` onto `onto`. `None` if a surface's outline or light changes.
    fn fold(&self, place: u32, onto: u32, tolerance: f32) -> Option<Vec<(u32, Triangle)>> {
        let mut left: Vec<(u32, Triangle)> = Vec::new();
        for (_, &Triangle { surface, .. }) in self.fan(place) {
            if left.iter().any(|(_, done)| done.surface == surface) {
                continue;
            }
            let fan = self.fan(place).filter(|(_, triangle)| triangle.surface == surface);
            let target = fan.clone().find_map(|(_, triangle)| self.point_of(triangle, onto))?;
            let source = self.point_at(place, surface)?;
            let first = left.len();
            let mut lost_area = 0.0;
            let mut length = 0.0f64;
            for (number, old) in fan.clone() {
                lost_area += self.area(self.positions(old.points), surface);
                if !old.points.contains(&target) {
                    let points = old.points.map(|point| if point == source { target } else { point });
                    let [a, b, c] = self.positions(points);
                    let new = Triangle { points, dropped: Vec::new(), ..*old };
                    let area = self.area([a, b, c], surface);
                    let longest = self.perimeter(&new) / 2.0;
                    let is_wide = |edge: DVec3| edge.x.abs().max(edge.y.abs()).max(edge.z.abs()) > self.widest;
                    if area < THINNEST * longest || is_wide(b - a) || is_wide(c - b) || is_wide(a - c) {
                        return None;
                    }
                    lost_area = lost_area - area;
                    length = length.max(longest);
                    left.push((number, new));
                }
            }
            if lost_area.abs() >= STRAIGHT * length {
                return None;
            }
            let own = &self.points[source as usize].corner;
            let new = &mut left[first..];
            for point in [source].into_iter().chain(fan.clone().flat_map(|(_, old)| old.dropped.iter().copied())) {
                new[self.foreteller(&self.points[point as usize].corner, new, tolerance)?].1.dropped.push(point);
            }
            // The tolerance doubles along an old edge, where the light was itself only interpolated.
            for point in fan.flat_map(|(_, old)| old.points).filter(|&point| point != source) {
                self.foreteller(&own.towards(&self.points[point as usize].corner, 0.5), new, 2.0 * tolerance)?;
            }
        }
        Some(left)
    }

    /// The index of the triangle that a point lies in, or `None` if its light differs from the point's there.
    fn foreteller(&self, point: &MappedCorner, triangles: &[(u32, Triangle)], tolerance: f32) -> Option<usize> {
        let weights = |&(_, Triangle { points, surface, .. }): &(u32, Triangle)| {
            let [a, b, c] = self.positions(points);
            let whole = self.area([a, b, c], surface);
            [(b, c), (c, a), (a, b)].map(|(from, to)| (self.area([point.position, from, to], surface) / whole) as f32)
        };
        let depth = |[a, b, c]: [f32; 3]| a.min(b).min(c);
        let (home, weights) =
            triangles.iter().map(weights).enumerate().max_by(|a, b| depth(a.1).total_cmp(&depth(b.1)))?;
        let share =
            |corner: usize| self.points[triangles[home].1.points[corner] as usize].corner.colour * weights[corner];
        let foretold: Vec3 = share(0) + share(1) + share(2);
        let is_alike =
            |channel: usize| (foretold[channel].max(0.0).sqrt() - point.colour[channel].sqrt()).abs() <= tolerance;
        (0..3).all(is_alike).then_some(home)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::polygon;
    use crate::testing::seeded;
    use crate::world::compile::blueprint::Lattice;
    use crate::world::compile::tessellate::dice;
    use cgmath::{vec2, vec3};
    use proptest::prelude::*;

    const SIDE: f64 = 8.0;

    /// A square wall, cut into unit tiles, lit and simplified.
    fn wall(light: impl Fn(f64, f64) -> f64, widest: f64) -> Vec<Tile> {
        let corner = |(x, y)| MappedCorner::white(vec3(x, y, 0.0), vec2(x, y));
        let surface = Surface::new([(0.0, 0.0), (SIDE, 0.0), (SIDE, SIDE), (0.0, SIDE)].map(corner).into(), 0);
        let lit = |mut corners: Vec<MappedCorner>| {
            corners.iter_mut().for_each(|corner| corner.colour *= light(corner.position.x, corner.position.y) as f32);
            Tile { surface: 0, corners }
        };
        let tiles =
            dice(surface.corners.clone(), surface.plane.normal, Lattice::cubic(1.0)).into_iter().map(lit).collect();
        thinned(vec![tiles], &[surface], widest).remove(0)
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
