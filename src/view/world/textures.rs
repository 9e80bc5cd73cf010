//! Loads the textures of a level's materials.

use crate::content::Vfs;
use crate::device::{Resources, TextureId, TextureKind};
use crate::world::{Level, Material, MaterialImage, MaterialKind};
use anyhow::Result;
use std::collections::BTreeSet;

/// Returns a texture for each material. One that is never drawn is left white.
pub fn load_textures(level: &Level, has_effects: bool, vfs: &Vfs, resources: &mut Resources) -> Result<Vec<TextureId>> {
    let materials = &level.info.materials;
    let mut used: BTreeSet<_> = level.mesh.batches.iter().map(|batch| batch.material).collect();
    if has_effects {
        let motions = used.iter().map(|&index| &materials[usize::from(index)].motion);
        let frames = motions.flat_map(|motion| [&motion.frames, &motion.alternate_frames]);
        let others: Vec<_> = frames.chain([&level.info.effects.skybox]).flatten().copied().collect();
        used.extend(others);
    }
    let original_of = |&index: &u16| match materials[usize::from(index)].image {
        MaterialImage::SameAs(original) => Some(original),
        _ => None,
    };
    used.extend(used.iter().filter_map(original_of).collect::<Vec<_>>());
    let mut textures = vec![TextureId::WHITE; materials.len()];
    for index in used.into_iter().map(usize::from) {
        let Material { image, kind, .. } = &materials[index];
        let image = match image {
            MaterialImage::BuiltIn(index) => vfs.image(&format!("textures/{index}"))?,
            // A level of rules 1 has the fog's colour in its sky already.
            MaterialImage::Embedded(image)
                if *kind == MaterialKind::Sky && !has_effects && level.info.rules.ruleset().has_effects =>
            {
                image.map_colours(|colour| level.info.atmosphere.blended_into_sky(colour)).into()
            }
            MaterialImage::Embedded(image) => image.clone(),
            &MaterialImage::SameAs(original) => {
                textures[index] = textures[usize::from(original)];
                continue;
            }
        };
        let kind = match kind {
            MaterialKind::AlphaTested => TextureKind::Cutout,
            MaterialKind::Glowing if has_effects => TextureKind::Glowing,
            _ => TextureKind::Tiled,
        };
        textures[index] = resources.add_texture(image, kind);
    }
    Ok(textures)
}
