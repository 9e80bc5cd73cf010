//! Direct3D's per-vertex lighting of a white material (D5). Neither the lights nor the level move,
//! so it is worked out once.

use crate::formats::grid::PointLight;
use crate::geometry::{DVec3, Vec3};
use crate::world::compile::input::SurfaceCorner;
use cgmath::{ElementWise, InnerSpace};

pub struct ClassicLighting {
    pub ambient: [u8; 3],
    pub lights: Vec<PointLight>,
}

impl ClassicLighting {
    pub fn light_corner(&self, corner: &mut SurfaceCorner, normal: DVec3) {
        let light = shade(self.ambient, &self.lights, corner.position, normal);
        corner.colour.mul_assign_element_wise(Vec3::from(light.map(f32::from)) / 255.0);
    }
}

fn shade(ambient: [u8; 3], lights: &[PointLight], position: DVec3, normal: DVec3) -> [u8; 3] {
    let mut sum = ambient.map(f64::from);
    for light in lights {
        let to_light = light.position - position;
        let distance = to_light.magnitude();
        if distance > 0.0 && distance <= light.range {
            let [constant, linear, square] = light.attenuation;
            let factor =
                (normal.dot(to_light) / distance).max(0.0) / (constant + distance * (linear + distance * square));
            sum = [0, 1, 2].map(|channel| sum[channel] + factor * f64::from(light.colour[channel]));
        }
    }
    sum.map(|channel| channel.round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cgmath::vec3;

    #[test]
    fn d5_a_point_light_gives_the_cosine_over_its_attenuation_within_its_range() {
        let light = PointLight {
            position: vec3(3.0, 4.0, 0.0),
            range: 5.0,
            colour: [250, 125, 0],
            attenuation: [0.5, 0.1, 0.04],
        };
        let lit = |position, normal| shade([10, 10, 10], &[light], position, normal);
        // cos = 0.8 and attenuation = 0.5 + 0.5 + 1.
        assert_eq!(lit(vec3(0.0, 0.0, 0.0), DVec3::unit_y()), [110, 60, 10]);
        assert_eq!(lit(vec3(0.0, 0.0, 0.0), -DVec3::unit_y()), [10, 10, 10]);
        assert_eq!(lit(vec3(-0.1, 0.0, 0.0), DVec3::unit_y()), [10, 10, 10]);
        assert_eq!(lit(vec3(3.0, 3.9, 0.0), DVec3::unit_y())[0], 255);
    }
}
