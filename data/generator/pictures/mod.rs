//! Textures, the HUD's images, the title and the icon.
//!
//! A texture is painted as a [`Surface`] of colour and relief, which [`lighting::bake`] then lights.

mod colour;
mod fittings;
mod fortress;
mod hud;
mod land;
mod layout;
mod lcd;
mod lettering;
mod light;
mod masonry;
mod mechanisms;
mod metal;
mod openings;
mod ornament;
mod plaster;
mod point;
mod special;
mod surface;
#[cfg(test)]
mod tests;
mod title;
mod weather;
mod wood;

use crate::output::Asset;
use image::{Rgb, RgbImage};
use std::thread;
use surface::Surface;

/// The numbered textures, in the order that maps number them.
fn surfaces() -> [Surface; 25] {
    let brick = masonry::brick();
    let ashlar = masonry::ashlar();
    let ochre = plaster::bare();
    let panels = metal::green_panels();
    let concrete = plaster::concrete();
    [
        brick.clone(),
        masonry::flagstones(),
        wood::beamed_ceiling(),
        ashlar.clone(),
        masonry::rubble(),
        plaster::cracked(&ochre, &brick),
        plaster::azulejos(&ochre),
        masonry::terracotta(),
        masonry::cobbles(),
        wood::planks(),
        wood::crate_face(),
        panels.clone(),
        metal::rusty_plate(),
        metal::grating(),
        metal::tread_plate(),
        concrete.clone(),
        openings::wooden_door(&ashlar),
        openings::bulkhead(&panels),
        ornament::frieze(&ashlar),
        openings::window(&brick),
        fittings::pipes(&concrete),
        fittings::exit_sign(&brick),
        fittings::danger_sign(&concrete),
        ornament::banner(&ashlar),
        ornament::coffered_ceiling(),
    ]
}

fn textures() -> Vec<Asset> {
    let encode = |(surface, number)| Asset::png(format!("textures/{number}.png"), light::bake(surface));
    surfaces().iter().zip(0..).map(encode).collect()
}

fn campaign_textures() -> [Asset; 12] {
    [
        ("switch", mechanisms::switch()),
        ("target", mechanisms::target()),
        ("teleporter", mechanisms::teleporter()),
        ("silver", mechanisms::key_panel(mechanisms::SILVER)),
        ("gold", mechanisms::key_panel(mechanisms::GOLD)),
        ("lamp", mechanisms::lamp()),
        ("gate", mechanisms::gate()),
        ("whitewash", land::whitewash()),
        ("roof", land::roof()),
        ("rock", land::rock()),
        ("earth", land::earth()),
        ("bronze", land::bronze()),
    ]
    .map(|(name, surface)| Asset::png(format!("textures/campaign/{name}.png"), halved(&light::bake(&surface))))
}

/// Halves an image's width and height, and rounds to as few levels as a baked texture has, to keep the file small.
fn halved(picture: &RgbImage) -> RgbImage {
    RgbImage::from_fn(picture.width() / 2, picture.height() / 2, |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| picture[(2 * x + right, 2 * y + down)]);
        let sum = |channel: usize| block.iter().map(|texel| u16::from(texel[channel])).sum::<u16>();
        Rgb([0, 1, 2].map(|channel| ((sum(channel) + 6) / 16 * 4).min(255) as u8))
    })
}

pub fn assets() -> Vec<Asset> {
    let textures = thread::spawn(textures);
    let mut assets = vec![
        Asset::png("hud/scope.png", hud::scope()),
        Asset::png("hud/lcd.png", lcd::sheet()),
        Asset::png("hud/flash.png", hud::flash()),
        Asset::png("hud/impact.png", hud::impact()),
        Asset::png("title.png", title::title()),
        Asset::png("icon.png", title::icon()),
    ];
    assets.extend(special::assets());
    assets.extend(campaign_textures());
    assets.extend(textures.join().expect("the textures are painted"));
    assets
}
