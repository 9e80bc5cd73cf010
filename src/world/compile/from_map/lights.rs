//! A map's lights, by the keys that Quake's light compilers read.

use super::materials::TextureInfo;
use crate::formats::map::{self, Map, Properties, from_quake, swap_yz};
use crate::geometry::{DVec3, Vec3, to_f32};
use crate::world::compile::light::{Falloff, MapLight, MapLightRig, SpotCone};
use cgmath::{InnerSpace, Zero, vec3};
use std::collections::HashMap;

/// The light value that shows a texture as it is.
const FULL_BRIGHT: f32 = 256.0;
const START_OFF_FLAG: u32 = 1;

pub fn collect_lights(map: &Map, point_entities: &[&map::Entity], texture_infos: &[TextureInfo]) -> MapLightRig {
    let world = map.worldspawn();
    let mut rig = MapLightRig {
        lights: Vec::new(),
        surface_lights: Vec::new(),
        suns: Vec::new(),
        upper_sky: coloured_light(world, "_sunlight2", &["_sunlight2_color", "_sunlight_color2"]),
        lower_sky: coloured_light(world, "_sunlight3", &["_sunlight3_color", "_sunlight_color3"]),
        min_light: min_light(world).zip(coloured_light(world, "light", &["_minlight_color"]), f32::max),
        responses: texture_infos.iter().map(|texture_info| texture_info.response).collect(),
    };
    let sun_direction =
        world.vector("_sun_mangle").or(world.vector("_sunlight_mangle")).map_or(-Vec3::unit_y(), mangle_direction);
    rig.suns.extend(
        Some((sun_direction, coloured_light(world, "_sunlight", &["_sunlight_color"])))
            .filter(|(_, colour)| !colour.is_zero()),
    );

    let is_on = |properties: &&Properties| {
        properties.class().starts_with("light")
            && !(properties.spawn_flags() & START_OFF_FLAG != 0 && properties.text("targetname").is_some())
    };
    // The order is reversed so that the first entity of each name wins.
    let targets = point_entities
        .iter()
        .rev()
        .filter_map(|entity| Some((entity.properties.text("targetname")?, &entity.properties)))
        .collect();
    for properties in point_entities.iter().map(|entity| &entity.properties).filter(is_on) {
        let Some(light) = parse_light(properties, &targets) else { continue };
        if let Some(texture) = properties.text("_surface") {
            let material = map.textures.iter().position(|name| name.eq_ignore_ascii_case(texture));
            rig.surface_lights.extend(material.map(|material| (material as u16, light)));
        } else if properties.number("_sun") == Some(1.0) {
            rig.suns.push((light.cone.map_or(-Vec3::unit_y(), |cone| cone.axis), light.colour * light.strength));
        } else {
            rig.lights.push(light);
        }
    }
    rig
}

pub fn min_light(properties: &Properties) -> Vec3 {
    coloured_light(properties, "_minlight", &["_minlight_color", "_mincolor"])
}

fn parse_light(properties: &Properties, targets: &HashMap<&str, &Properties>) -> Option<MapLight> {
    let position = from_quake(properties.vector("origin")?);
    let target = properties.text("target").and_then(|name| targets.get(name));
    let aimed = target
        .and_then(|target| Some(from_quake(target.vector("origin")?) - position))
        .filter(|delta| delta.magnitude2() > 0.0);
    let cone = |axis| {
        let edge = |degrees: f64| libm::cos(degrees.to_radians() / 2.0) as f32;
        let outer_angle = properties.number("angle").filter(|&degrees| degrees > 0.0).unwrap_or(40.0);
        // A hard edge would need very small polygons.
        let inner_angle = properties
            .number("_softangle")
            .filter(|soft| (1.0..outer_angle).contains(soft))
            .unwrap_or(0.7 * outer_angle);
        SpotCone { axis, cos_outer: edge(outer_angle), cos_inner: edge(inner_angle) }
    };
    Some(MapLight {
        position: to_f32(position),
        strength: properties
            .number("light")
            .or(properties.number("_light"))
            .filter(|&value| value != 0.0)
            .unwrap_or(300.0) as f32
            / FULL_BRIGHT,
        colour: parse_colour(properties, &["_color", "color"]),
        falloff: match properties.number("delay").unwrap_or(0.0) as i32 {
            1 => Falloff::Inverse,
            2 => Falloff::InverseSquare,
            3 | 4 => Falloff::None,
            5 => Falloff::SoftInverseSquare,
            _ => Falloff::Linear,
        },
        distance_scale: properties.number("wait").filter(|&wait| wait > 0.0).unwrap_or(1.0) as f32,
        cone: aimed
            .map(|delta| to_f32(delta.normalize()))
            .or(properties.vector("mangle").map(mangle_direction))
            .map(cone),
    })
}

/// The direction of a Quake `mangle`, which is a yaw and a pitch in degrees.
fn mangle_direction(mangle: DVec3) -> Vec3 {
    let (north, east) = libm::sincos(mangle.x.to_radians());
    let (up, level) = libm::sincos(mangle.y.to_radians());
    to_f32(swap_yz(vec3(east * level, north * level, up)))
}

fn coloured_light(properties: &Properties, value: &str, colour_keys: &[&str]) -> Vec3 {
    parse_colour(properties, colour_keys) * (properties.number(value).unwrap_or(0.0).max(0.0) as f32 / FULL_BRIGHT)
}

/// A map may write a colour from 0 to 1, or from 0 to 255. The default is white.
fn parse_colour(properties: &Properties, keys: &[&str]) -> Vec3 {
    let written = keys.iter().find_map(|key| properties.vector(key)).map(to_f32).filter(|colour| !colour.is_zero());
    written.map_or(vec3(1.0, 1.0, 1.0), |colour| {
        if colour.x.max(colour.y).max(colour.z) > 1.0 { colour / 255.0 } else { colour }
    })
}
