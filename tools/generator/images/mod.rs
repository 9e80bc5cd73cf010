//! Textures, the HUD's images, the title and the icon.
//!
//! A texture is painted as a [`Surface`] of colour and relief, which [`lighting::bake`] then lights.

mod colour;
mod compiler_textures;
mod door_states;
mod doors_and_windows;
mod effects;
mod hud;
mod lcd_font;
mod lighting;
mod masonry;
mod mechanisms;
mod metal;
mod ornament;
mod outdoors;
mod pipes_and_signs;
mod plaster;
mod point;
mod stroke_font;
mod surface;
#[cfg(test)]
mod tests;
mod tiling;
mod title;
mod title_scene;
mod weathering;
mod wood;

use crate::output::Asset;
use image::{Rgb, RgbImage};
use std::thread;
use surface::Surface;

/// The numbered textures, in the order that maps number them.
fn numbered_surfaces() -> [Surface; 25] {
    let brick = masonry::brick();
    let ashlar = masonry::ashlar();
    let ochre = plaster::plain();
    let panels = metal::green_panels();
    let concrete = plaster::concrete();
    [
        brick.clone(),
        masonry::flagstones(),
        wood::beamed_ceiling(),
        ashlar.clone(),
        masonry::rubble(),
        plaster::cracked(&ochre, &brick),
        plaster::tiled_dado(&ochre),
        masonry::terracotta(),
        masonry::cobbles(),
        wood::planks(),
        wood::crate_face(),
        panels.clone(),
        metal::rusty_plate(),
        metal::grating(),
        metal::tread_plate(),
        concrete.clone(),
        doors_and_windows::wooden_door(&ashlar),
        doors_and_windows::bulkhead(&panels),
        ornament::frieze(&ashlar),
        doors_and_windows::window(&brick),
        pipes_and_signs::pipes(&concrete),
        pipes_and_signs::exit_sign(&brick),
        pipes_and_signs::danger_sign(&concrete),
        ornament::banner(&ashlar),
        ornament::coffered_ceiling(),
    ]
}

fn textures() -> Vec<Asset> {
    let encode = |(surface, index)| Asset::png(format!("textures/{index}.png"), lighting::bake(surface));
    numbered_surfaces().iter().zip(0..).map(encode).collect()
}

fn campaign_textures() -> [Asset; 16] {
    [
        ("switch", mechanisms::switch()),
        ("target", mechanisms::target()),
        ("teleporter", mechanisms::teleporter()),
        ("silver", mechanisms::key_panel(mechanisms::SILVER)),
        ("gold", mechanisms::key_panel(mechanisms::GOLD)),
        ("lamp", mechanisms::lamp()),
        ("gate", mechanisms::gate()),
        ("whitewash", outdoors::whitewash()),
        ("roof", outdoors::roof()),
        ("rock", outdoors::rock()),
        ("earth", outdoors::earth()),
        ("sand", outdoors::sand()),
        ("barrier", outdoors::barrier()),
        ("bronze", outdoors::bronze()),
        ("boarded", door_states::boarded(&masonry::ashlar())),
        ("welded", door_states::welded()),
    ]
    .map(|(name, surface)| Asset::png(format!("textures/campaign/{name}.png"), half_size(&lighting::bake(&surface))))
}

/// Halves an image's width and height, and rounds to as few levels as a baked texture has, to keep the file small.
fn half_size(image: &RgbImage) -> RgbImage {
    RgbImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| image[(2 * x + right, 2 * y + down)]);
        let sum = |channel: usize| block.iter().map(|texel| u16::from(texel[channel])).sum::<u16>();
        Rgb([0, 1, 2].map(|channel| ((sum(channel) + 6) / 16 * 4).min(255) as u8))
    })
}

pub fn assets() -> Vec<Asset> {
    let textures = thread::spawn(textures);
    let mut assets = vec![
        Asset::png("hud/scope.png", hud::scope()),
        Asset::png("hud/lcd.png", lcd_font::font_atlas()),
        Asset::png("hud/flash.png", hud::muzzle_flash()),
        Asset::png("hud/impact.png", hud::bullet_mark()),
        Asset::png("title.png", title::title()),
        Asset::png("logo.png", title::logo()),
        Asset::png("icon.png", title::icon()),
    ];
    assets.extend(compiler_textures::assets());
    assets.extend(campaign_textures());
    assets.extend(effects::assets());
    assets.extend(textures.join().expect("the textures are painted"));
    assets
}
