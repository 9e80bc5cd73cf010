//! Puts the logo, or the pictures of a page's levels, on the menus' texture.

use super::atlas::AtlasLayout;
use crate::app::context::AppContext;
use crate::app::session;
use crate::view::MenuPicture;
use image::{RgbaImage, imageops};

const ATLAS: AtlasLayout = AtlasLayout { size: [1024, 512], cell_size: [160, 120] };

/// Replacing the texture is slow on some devices, so it is done only if it holds other pictures.
fn load(context: &mut AppContext, names: Vec<String>, make: impl FnOnce(&AppContext, &[String]) -> RgbaImage) {
    // The texture is one of the game's, so a reload of those must come first.
    if session::load_game_resources(context).is_ok()
        && context.renderer.owner.is_some()
        && context.renderer.menu_pictures != names
    {
        let image = make(context, &names);
        context.video.replace_texture(context.renderer.menu_texture, image);
        context.renderer.menu_pictures = names;
    }
}

pub fn logo(context: &mut AppContext) -> MenuPicture {
    load(context, vec!["logo".into()], |context, _| {
        context.config.loader.vfs.image("logo").map_or_else(|_| RgbaImage::new(1, 1), |image| image.unpacked())
    });
    (context.renderer.menu_texture, [[0.0; 2], [1.0; 2]])
}

/// Loads all of a page's pictures. One that is missing or damaged stays blank.
pub fn load_level_pictures<'a>(context: &mut AppContext, wanted: impl Iterator<Item = &'a String>) {
    let mut names: Vec<_> = wanted.cloned().collect();
    names.sort_by(Ord::cmp);
    names.dedup();
    names.truncate(ATLAS.cell_count());
    if names.is_empty() {
        return;
    }
    load(context, names, |context, names| {
        let mut atlas = ATLAS.blank_image();
        for (cell, name) in names.iter().enumerate() {
            if let Ok(image) = context.config.loader.vfs.image(&format!("pictures/{name}")) {
                let [width, height] = ATLAS.cell_size;
                ATLAS.put(&mut atlas, cell, &imageops::thumbnail(&image.unpacked(), width, height));
            }
        }
        atlas
    });
}

pub fn level_picture(context: &AppContext, name: &str) -> Option<MenuPicture> {
    let cell = context.renderer.menu_pictures.iter().position(|loaded| loaded == name)?;
    Some((context.renderer.menu_texture, ATLAS.uv_rect(cell)))
}
