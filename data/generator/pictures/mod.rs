//! Textures, the head-up display's pictures, the title and the icon.
//!
//! A texture is painted as a [`Surface`] of colour and relief, which [`light::bake`] then lights.

mod colour;
mod fittings;
mod fortress;
mod hud;
mod layout;
mod lcd;
mod lettering;
mod light;
mod masonry;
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
use std::thread;
use surface::Surface;

/// In the order that maps number them.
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
    assets.extend(textures.join().expect("the textures are painted"));
    assets
}
