//! Planes, polygons, boxes, spheres and cameras, in a left-handed world with Y up.
//!
//! A polygon's corners run clockwise as seen from its front. The game works in `f32` and the level
//! compiler in `f64`.

mod bounds;
mod boxes;
mod bvh;
mod camera;
mod ears;
mod frustum;
mod plane;
pub mod polygon;
mod sphere;
mod vertex;

pub use bounds::Bounds;
pub use boxes::{BATCH, Boxes, lanes_in};
pub use bvh::Bvh;
pub use camera::{Camera, Lens, heading, turn_between, turned, wrapped, yaw_of};
pub use ears::triangulate;
pub use frustum::Frustum;
pub use plane::{ON_PLANE, Plane, Side};
pub use sphere::Sphere;
pub use vertex::Vertex;

/// How far from the origin a level may reach. Beyond it, `f32` is too coarse for a player's steps.
pub const FARTHEST: f64 = 32_768.0;

pub type Vec3 = cgmath::Vector3<f32>;
pub type DVec2 = cgmath::Vector2<f64>;
pub type DVec3 = cgmath::Vector3<f64>;
pub type Mat4 = cgmath::Matrix4<f32>;

pub fn flat(way: Vec3) -> Vec3 {
    Vec3 { y: 0.0, ..way }
}

pub fn unit(way: Vec3) -> Vec3 {
    let length = cgmath::InnerSpace::magnitude(way);
    way * if length > 1e-6 { 1.0 / length } else { 0.0 }
}

pub fn narrow(point: DVec3) -> Vec3 {
    point.map(|coordinate| coordinate as f32)
}

pub fn widen(point: Vec3) -> DVec3 {
    point.map(f64::from)
}
