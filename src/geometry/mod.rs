//! Planes, polygons, boxes, spheres and cameras, in a left-handed world with Y up.
//!
//! A polygon's corners run clockwise as seen from its front. The game works in `f32` and the level
//! compiler in `f64`.

mod bounds;
mod bounds_batch;
mod bvh;
mod camera;
pub mod curves;
mod ear_clipping;
mod frustum;
mod plane;
pub mod polygon;
mod sphere;
mod vertex;

pub use bounds::Bounds;
pub use bounds_batch::{BATCH_SIZE, BoundsBatch, lanes_in_mask};
pub use bvh::Bvh;
pub use camera::{
    CAMPAIGN_FIELD_OF_VIEW, Camera, FIELD_OF_VIEW, Lens, direction_to_yaw, wrap_yaw, yaw_between, yaw_rotation,
    yaw_to_direction,
};
pub use ear_clipping::triangulate;
pub use frustum::Frustum;
pub use plane::{PLANE_EPSILON, Plane, Side};
pub use sphere::Sphere;
pub use vertex::Vertex;

/// How far from the origin a level may reach. Beyond it, `f32` is too coarse for a player's steps.
pub const MAX_COORDINATE: f64 = 32_768.0;

/// Turning by this many radians from one ray to the next spreads rays evenly.
pub const GOLDEN_ANGLE: f32 = 2.399_963;

pub type Vec3 = cgmath::Vector3<f32>;
pub type DVec2 = cgmath::Vector2<f64>;
pub type DVec3 = cgmath::Vector3<f64>;
pub type Mat4 = cgmath::Matrix4<f32>;

pub fn without_y(vector: Vec3) -> Vec3 {
    Vec3 { y: 0.0, ..vector }
}

pub fn normalise_or_zero(vector: Vec3) -> Vec3 {
    let length = cgmath::InnerSpace::magnitude(vector);
    vector * if length > 1e-6 { 1.0 / length } else { 0.0 }
}

pub fn to_f32(point: DVec3) -> Vec3 {
    point.map(|coordinate| coordinate as f32)
}

pub fn to_f64(point: Vec3) -> DVec3 {
    point.map(f64::from)
}
