//! The characters, the weapons in the player's hands and the pickups, as MD2 models with skins.
//!
//! A model is a list of [`part::Part`]s. Each is lofted through rings of points, follows the bones
//! of [`rig`], and has a function that paints it. The game draws models unlit, so [`bake`] puts
//! the light into the skin.

mod atlas;
mod bake;
mod characters;
mod explosives;
mod geometry;
mod lighting;
mod md2;
mod mesh;
mod paint;
mod part;
mod pickups;
mod power_ups;
mod rig;
#[cfg(test)]
mod tests;
mod weapons;

use crate::output::Asset;
use geometry::Vec3;

struct Model {
    name: String,
    mesh: mesh::Mesh,
    frames: Vec<md2::Frame>,
    /// The vertex positions at which light is baked into the skin.
    bake_pose: Vec<Vec3>,
    light_rig: &'static lighting::LightRig,
}

fn models() -> Vec<Model> {
    let groups = [
        characters::models(),
        characters::short_models(),
        characters::player::models(),
        weapons::models(),
        weapons::pickup_models(),
        pickups::models(),
        explosives::models(),
    ];
    groups.into_iter().flatten().collect()
}

pub fn assets() -> Vec<Asset> {
    let files = |model: Model| {
        let path = |file| format!("models/{}/{file}", model.name);
        let skin = bake::skin(&model.mesh, &model.bake_pose, model.light_rig);
        [Asset::new(path("tris.md2"), md2::encode(&model.mesh, &model.frames)), Asset::png(path("skin.png"), skin)]
    };
    models().into_iter().flat_map(files).collect()
}
