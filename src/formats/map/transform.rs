//! Moves, turns and scales brushes and points, for prefabs and props.

use super::{Brush, Face, Properties};
use crate::geometry::DVec3;
use cgmath::{InnerSpace, Matrix, Matrix3, SquareMatrix, Zero, vec3};

/// Where something goes in a map, in Quake's axes and units.
pub struct Placement {
    matrix: Matrix3<f64>,
    origin: DVec3,
}

impl Placement {
    /// Each of the keys is tried in turn. Angles are a pitch, a yaw and a roll, or a yaw alone. A scale has one number or three.
    pub fn from_keys(keys: &Properties, angle_keys: [&str; 2], scale_keys: &[&str]) -> Self {
        let angles =
            angle_keys.iter().find_map(|key| keys.vector(key).or(keys.number(key).map(|yaw| vec3(0.0, yaw, 0.0))));
        let scale =
            scale_keys.iter().find_map(|key| keys.vector(key).or(keys.number(key).map(|all| vec3(all, all, all))));
        let scale = scale.filter(|scale| (scale.x * scale.y * scale.z).abs() > 1e-9).unwrap_or(vec3(1.0, 1.0, 1.0));
        // Rounding makes a quarter turn exact, so that a prefab stays on the grid.
        let [(sin_pitch, cos_pitch), (sin_yaw, cos_yaw), (sin_roll, cos_roll)] =
            Into::<[f64; 3]>::into(angles.unwrap_or(DVec3::zero())).map(|degrees| {
                let (sin, cos) = libm::sincos(degrees.to_radians());
                ((sin * 1e12).round() / 1e12, (cos * 1e12).round() / 1e12)
            });
        let yaw = Matrix3::new(cos_yaw, sin_yaw, 0.0, -sin_yaw, cos_yaw, 0.0, 0.0, 0.0, 1.0);
        let pitch = Matrix3::new(cos_pitch, 0.0, -sin_pitch, 0.0, 1.0, 0.0, sin_pitch, 0.0, cos_pitch);
        let roll = Matrix3::new(1.0, 0.0, 0.0, 0.0, cos_roll, sin_roll, 0.0, -sin_roll, cos_roll);
        Self {
            matrix: yaw * pitch * roll * Matrix3::from_diagonal(scale),
            origin: keys.vector("origin").unwrap_or(DVec3::zero()),
        }
    }

    pub fn point(&self, point: DVec3) -> DVec3 {
        self.matrix * point + self.origin
    }

    pub fn is_mirrored(&self) -> bool {
        self.matrix.determinant() < 0.0
    }

    /// The face's texture moves with it.
    pub fn face(&self, face: &Face, texture: u16) -> Face {
        let mapping = face.mapping(face.normal().unwrap_or(DVec3::unit_z()));
        let inverse = self.matrix.invert().unwrap_or(Matrix3::identity()).transpose();
        let axes = mapping.axes.map(|axis| inverse * axis);
        let mut points = face.points.map(|point| self.point(point));
        if self.is_mirrored() {
            points.reverse();
        }
        let offset = [0, 1].map(|axis| mapping.offset[axis] - axes[axis].dot(self.origin));
        Face { points, texture, axes: Some(axes), offset, rotation_degrees: 0.0, scale: [1.0; 2], flags: face.flags }
    }
}

impl Brush {
    pub fn block(line: usize, [min, max]: [DVec3; 2], texture: u16) -> Self {
        let axes = [DVec3::unit_x(), DVec3::unit_y(), DVec3::unit_z()];
        let face = |corner: DVec3, first: DVec3, second: DVec3| Face {
            points: [corner + first, corner, corner + second],
            texture,
            axes: None,
            offset: [0.0; 2],
            rotation_degrees: 0.0,
            scale: [1.0; 2],
            flags: [0; 3],
        };
        let sides = |axis: usize| {
            let [first, second] = [axes[(axis + 1) % 3], axes[(axis + 2) % 3]];
            [face(max, first, second), face(min, second, first)]
        };
        Self { line, faces: (0..3).flat_map(sides).collect() }
    }
}
