//! Draws a level and the models in it, and culls what cannot be seen.

mod cluster_culler;
mod index_gaps;
pub mod model;
mod portal_culler;
pub mod render_view;
pub mod renderer;
pub mod sky;
pub mod subdivide;
pub mod surface_animator;
mod textures;
mod vertex_order;
