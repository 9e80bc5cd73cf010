use super::{Bounds, Camera, Lens, Plane};
use cgmath::InnerSpace;

/// Six planes that face inwards.
pub struct Frustum([Plane<f32>; 6]);

impl Frustum {
    pub fn new(camera: &Camera, lens: &Lens) -> Self {
        let (forward, right) = (camera.forward(), camera.right());
        let up = forward.cross(right);
        let half_height = libm::tanf(lens.fov / 2.0);
        let half_width = half_height * lens.aspect;
        let side = |slope: f32, inwards| {
            let normal: super::Vec3 = forward * slope + inwards;
            Plane::through(camera.eye, normal.normalize())
        };
        Self([
            side(half_width, right),
            side(half_width, -right),
            Plane::through(camera.eye + forward * lens.near, forward),
            Plane::through(camera.eye + forward * lens.far, -forward),
            side(half_height, up),
            side(half_height, -up),
        ])
    }

    /// Whether the box's nearest corner is outside one of the planes (D2).
    pub fn rejects(&self, bounds: &Bounds) -> bool {
        self.0.iter().any(|plane| bounds.distances(plane).1 < 0.0)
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
            let clip = lens.projection() * camera.view() * cgmath::Vector3::from(point).extend(1.0);
            let beyond = clip.x.abs().max(clip.y.abs()).max(clip.z.abs()) - clip.w;
            prop_assume!(beyond.abs() > 1e-3);
            let rejected = Frustum::new(&camera, &lens).rejects(&Bounds::cube(point.into(), 0.0));
            prop_assert_eq!(rejected, beyond > 0.0);
        }
    }
}
