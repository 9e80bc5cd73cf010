//! Puts the logo, or the pictures of a page's levels, on the menus' texture.

use crate::app::context::AppContext;
use crate::app::session;
use crate::view::MenuPicture;
use image::{RgbaImage, imageops};

const ATLAS_SIZE: [u32; 2] = [1024, 512];
const PICTURE_SIZE: [u32; 2] = [160, 120];
const COLUMNS: u32 = ATLAS_SIZE[0] / PICTURE_SIZE[0];
const MAX_PICTURES: usize = (COLUMNS * (ATLAS_SIZE[1] / PICTURE_SIZE[1])) as usize;

fn cell_corner(cell: usize) -> [u32; 2] {
    [cell as u32 % COLUMNS * PICTURE_SIZE[0], cell as u32 / COLUMNS * PICTURE_SIZE[1]]
}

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
    names.truncate(MAX_PICTURES);
    if names.is_empty() {
        return;
    }
    load(context, names, |context, names| {
        let mut atlas = RgbaImage::new(ATLAS_SIZE[0], ATLAS_SIZE[1]);
        for (cell, name) in names.iter().enumerate() {
            if let Ok(image) = context.config.loader.vfs.image(&format!("pictures/{name}")) {
                let [x, y] = cell_corner(cell).map(i64::from);
                imageops::replace(
                    &mut atlas,
                    &imageops::thumbnail(&image.unpacked(), PICTURE_SIZE[0], PICTURE_SIZE[1]),
                    x,
                    y,
                );
            }
        }
        atlas
    });
}

pub fn level_picture(context: &AppContext, name: &str) -> Option<MenuPicture> {
    let corner = cell_corner(context.renderer.menu_pictures.iter().position(|loaded| loaded == name)?);
    let corner = [0, 1].map(|axis| (corner[axis] as f32 + 0.5) / ATLAS_SIZE[axis] as f32);
    let size = [0, 1].map(|axis| (PICTURE_SIZE[axis] - 1) as f32 / ATLAS_SIZE[axis] as f32);
    Some((context.renderer.menu_texture, [corner, size]))
}
