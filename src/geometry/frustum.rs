//! The view frustum, and the culling of boxes against it.

use super::bounds_batch::lane_mask;
use super::{Bounds, BoundsBatch, Camera, Lens, Mat4, Plane, lanes_in_mask};
use cgmath::{InnerSpace, Matrix};

pub struct Frustum {
    /// The x, y, z and offset of six planes that face inwards, and of two that reject nothing. This layout
    /// lets all be tested at once and without a branch.
    planes: [[f32; 8]; 4],
    pub bounds: Bounds,
}

impl Frustum {
    /// The plane mask that has the bit of each of the six planes set.
    pub const ALL_PLANES: u32 = 0b11_1111;

    pub fn new(camera: &Camera, lens: &Lens) -> Self {
        let forward = camera.forward();
        let right = camera.right();
        let up = forward.cross(right);
        let half_height = libm::tanf(lens.fov / 2.0);
        let half_width = half_height * lens.aspect;
        let side = |slope: f32, inwards| {
            let normal: super::Vec3 = forward * slope + inwards;
            Plane::from_point_normal(camera.eye, normal.normalize())
        };
        let far_corner =
            |[x, y]: [f32; 2]| camera.eye + (forward + right * half_width * x + up * half_height * y) * lens.far;
        let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(far_corner);
        let planes = [
            side(half_width, right),
            side(half_width, -right),
            Plane::from_point_normal(camera.eye + forward * lens.near, forward),
            Plane::from_point_normal(camera.eye + forward * lens.far, -forward),
            side(half_height, up),
            side(half_height, -up),
        ];
        let term =
            |component: fn(&Plane<f32>) -> f32| std::array::from_fn(|lane| planes.get(lane).map_or(0.0, component));
        let planes = [
            term(|plane| plane.normal.x),
            term(|plane| plane.normal.y),
            term(|plane| plane.normal.z),
            term(|plane| plane.offset),
        ];
        Self { planes, bounds: Bounds::from_points(corners.into_iter().chain([camera.eye])) }
    }

    /// The part of the frustum that shows in a rectangle of the viewport: left, bottom, right and top, from −1 to 1.
    pub fn restricted_to(&self, to_clip: &Mat4, [left, bottom, right, top]: [f32; 4]) -> Self {
        let mut planes = self.planes;
        let [x, y, w] = [0, 1, 3].map(|row| to_clip.row(row));
        for (lane, side) in [(0, x - w * left), (1, w * right - x), (4, y - w * bottom), (5, w * top - y)] {
            [planes[0][lane], planes[1][lane], planes[2][lane], planes[3][lane]] = [side.x, side.y, side.z, -side.w];
        }
        Self { planes, bounds: self.bounds }
    }

    /// Whether the box's nearest corner is outside one of the planes (D2).
    #[inline(always)]
    pub fn rejects(&self, bounds: &Bounds) -> bool {
        let [x, y, z, offset] = &self.planes;
        let centre = bounds.centre();
        let half = bounds.size() / 2.0;
        let farthest = |n: usize| {
            x[n] * centre.x
                + y[n] * centre.y
                + z[n] * centre.z
                + (x[n].abs() * half.x + y[n].abs() * half.y + z[n].abs() * half.z)
        };
        (0..8).fold(false, |is_outside, n| is_outside | (farthest(n) < offset[n]))
    }

    /// The mask of a batch's boxes that are outside one of the planes in the mask `planes`.
    #[inline(always)]
    pub fn rejected_mask(&self, boxes: &BoundsBatch, planes: u32) -> u32 {
        let [x, y, z, offset] = &self.planes;
        lanes_in_mask(planes).fold(0, |rejected, n| {
            let farthest = |axis: usize, normal: f32| if normal < 0.0 { &boxes.min[axis] } else { &boxes.max[axis] };
            let [far_x, far_y, far_z] = [farthest(0, x[n]), farthest(1, y[n]), farthest(2, z[n])];
            rejected | lane_mask(|lane| x[n] * far_x[lane] + y[n] * far_y[lane] + z[n] * far_z[lane] < offset[n])
        })
    }

    /// The mask of planes that pass through the box, or `None` if the box is outside one. The test uses corners,
    /// as a centre and a size would round away the near side of a very large box.
    #[inline(always)]
    pub fn intersecting_planes(&self, bounds: &Bounds) -> Option<u32> {
        let mut nearest = [0.0; 8];
        let mut farthest = [0.0; 8];
        for axis in 0..3 {
            for (n, normal) in self.planes[axis].iter().enumerate() {
                let one = normal * bounds.min[axis];
                let other = normal * bounds.max[axis];
                nearest[n] += if one < other { one } else { other };
                farthest[n] += if one > other { one } else { other };
            }
        }
        let offset = &self.planes[3];
        let is_outside = lane_mask(|n| farthest[n] < offset[n]) != 0;
        (!is_outside).then(|| Self::ALL_PLANES & !lane_mask(|n| nearest[n] >= offset[n]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use cgmath::vec3;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn d2_a_point_is_rejected_exactly_when_it_projects_off_screen(
            yaw in -4.0f32..4.0, pitch in -1.5f32..1.5, point in prop::array::uniform3(-40.0f32..40.0),
        ) {
            let camera = Camera { eye: vec3(1.0, 2.0, 3.0), yaw, pitch };
            let lens = Lens { fov: 1.6, aspect: 1.5, near: 5.0, far: 35.0 };
            let clip = lens.projection_matrix() * camera.view_matrix() * cgmath::Vector3::from(point).extend(1.0);
            let beyond = clip.x.abs().max(clip.y.abs()).max(clip.z.abs()) - clip.w;
            prop_assume!(beyond.abs() > 1e-3);
            let rejected = Frustum::new(&camera, &lens).rejects(&Bounds::cube(point.into(), 0.0));
            prop_assert_eq!(rejected, beyond > 0.0);
        }
    }
}
