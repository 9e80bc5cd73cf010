//! A map's lights, by the keys that Quake's light compilers read.

use super::materials::Dress;
use crate::formats::map::{self, Map, Properties, from_quake, swapped};
use crate::geometry::{DVec3, Vec3, narrow};
use crate::world::compile::light::{Cone, Falloff, Lamp, Rig};
use cgmath::{InnerSpace, Zero, vec3};
use std::collections::HashMap;

/// The light value that shows a texture as it is.
const FULL: f32 = 256.0;
const START_OFF: u32 = 1;

pub fn gather(map: &Map, points: &[&map::Entity], dresses: &[Dress]) -> Rig {
    let world = map.world();
    let mut rig = Rig {
        lamps: Vec::new(),
        glowing: Vec::new(),
        suns: Vec::new(),
        upper_sky: tinted(world, "_sunlight2", &["_sunlight2_color", "_sunlight_color2"]),
        lower_sky: tinted(world, "_sunlight3", &["_sunlight3_color", "_sunlight_color3"]),
        least: least_light(world).zip(tinted(world, "light", &["_minlight_color"]), f32::max),
        responses: dresses.iter().map(|dress| dress.response).collect(),
    };
    let sun_way = world.vector("_sun_mangle").or(world.vector("_sunlight_mangle")).map_or(-Vec3::unit_y(), direction);
    rig.suns.extend(
        Some((sun_way, tinted(world, "_sunlight", &["_sunlight_color"]))).filter(|(_, colour)| !colour.is_zero()),
    );

    let is_on = |light: &&Properties| {
        light.class().starts_with("light") && !(light.flags() & START_OFF != 0 && light.text("targetname").is_some())
    };
    // The order is reversed so that the first entity of each name wins.
    let targets = points
        .iter()
        .rev()
        .filter_map(|entity| Some((entity.properties.text("targetname")?, &entity.properties)))
        .collect();
    for light in points.iter().map(|entity| &entity.properties).filter(is_on) {
        let Some(lamp) = lamp(light, &targets) else { continue };
        if let Some(texture) = light.text("_surface") {
            let material = map.textures.iter().position(|name| name.eq_ignore_ascii_case(texture));
            rig.glowing.extend(material.map(|material| (material as u16, lamp)));
        } else if light.number("_sun") == Some(1.0) {
            rig.suns.push((lamp.cone.map_or(-Vec3::unit_y(), |cone| cone.axis), lamp.colour * lamp.strength));
        } else {
            rig.lamps.push(lamp);
        }
    }
    rig
}

pub fn least_light(properties: &Properties) -> Vec3 {
    tinted(properties, "_minlight", &["_minlight_color", "_mincolor"])
}

fn lamp(light: &Properties, targets: &HashMap<&str, &Properties>) -> Option<Lamp> {
    let position = from_quake(light.vector("origin")?);
    let target = light.text("target").and_then(|name| targets.get(name));
    let aimed = target
        .and_then(|target| Some(from_quake(target.vector("origin")?) - position))
        .filter(|way| way.magnitude2() > 0.0);
    let cone = |axis| {
        let edge = |degrees: f64| libm::cos(degrees.to_radians() / 2.0) as f32;
        let whole = light.number("angle").filter(|&degrees| degrees > 0.0).unwrap_or(40.0);
        // A hard edge would need very small polygons.
        let bright = light.number("_softangle").filter(|soft| (1.0..whole).contains(soft)).unwrap_or(0.7 * whole);
        Cone { axis, outer: edge(whole), inner: edge(bright) }
    };
    Some(Lamp {
        position: narrow(position),
        strength: light.number("light").or(light.number("_light")).filter(|&value| value != 0.0).unwrap_or(300.0)
            as f32
            / FULL,
        colour: colour(light, &["_color", "color"]),
        falloff: match light.number("delay").unwrap_or(0.0) as i32 {
            1 => Falloff::Inverse,
            2 => Falloff::InverseSquare,
            3 | 4 => Falloff::None,
            5 => Falloff::SoftInverseSquare,
            _ => Falloff::Linear,
        },
        haste: light.number("wait").filter(|&wait| wait > 0.0).unwrap_or(1.0) as f32,
        cone: aimed.map(|way| narrow(way.normalize())).or(light.vector("mangle").map(direction)).map(cone),
    })
}

/// The direction of a Quake `mangle`, which is a yaw and a pitch in degrees.
fn direction(mangle: DVec3) -> Vec3 {
    let (north, east) = libm::sincos(mangle.x.to_radians());
    let (up, level) = libm::sincos(mangle.y.to_radians());
    narrow(swapped(vec3(east * level, north * level, up)))
}

fn tinted(properties: &Properties, value: &str, colour_keys: &[&str]) -> Vec3 {
    colour(properties, colour_keys) * (properties.number(value).unwrap_or(0.0).max(0.0) as f32 / FULL)
}

/// A map may write a colour from 0 to 1, or from 0 to 255. The default is white.
fn colour(properties: &Properties, keys: &[&str]) -> Vec3 {
    let written = keys.iter().find_map(|key| properties.vector(key)).map(narrow).filter(|colour| !colour.is_zero());
    written.map_or(vec3(1.0, 1.0, 1.0), |colour| {
        if colour.x.max(colour.y).max(colour.z) > 1.0 { colour / 255.0 } else { colour }
    })
}
