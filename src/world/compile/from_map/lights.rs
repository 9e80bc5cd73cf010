//! A map's lights, by the keys that Quake's light compilers read.

use super::light_styles::StyleTable;
use crate::formats::map::{self, Map, Properties, from_quake};
use crate::geometry::{Vec3, to_f32};
use crate::world::STEADY_STYLE;
use crate::world::compile::light::{
    Dirt, DirtRays, Falloff, LINEAR_RANGE, MapLight, MapLightRig, Phong, SpotCone, Sun, SurfaceLight, SurfaceOptions,
    Tone,
};
use cgmath::{InnerSpace, Zero, vec3};
use std::collections::HashMap;

/// The light value that shows a texture as it is.
const FULL_BRIGHT: f32 = 256.0;
const USUAL_ANGLE_SCALE: f32 = 0.5;
const ANGLE_SCALE_KEYS: &[&str] = &["_anglescale", "_anglesense"];
static NO_KEYS: Properties = Properties(Vec::new());

/// An entity's keys, in two views. Without effects `extra` is empty, so that a map is lit as release 0.1 lit it.
#[derive(Clone, Copy)]
pub struct LightKeys<'a> {
    basic: &'a Properties,
    pub extra: &'a Properties,
}

impl<'a> LightKeys<'a> {
    pub fn new(properties: &'a Properties, has_effects: bool) -> Self {
        Self { basic: properties, extra: if has_effects { properties } else { &NO_KEYS } }
    }

    fn extra_number(self, keys: &[&str]) -> Option<f32> {
        self.extra.first_number(keys).map(|number| number as f32)
    }

    fn positive(self, key: &str) -> Option<f32> {
        self.extra_number(&[key]).filter(|&number| number > 0.0)
    }

    fn is_set(self, key: &str) -> bool {
        self.positive(key).is_some()
    }

    /// Reads a key by which 1 turns something on, −1 turns it off, and 0 leaves it as it is.
    pub fn choice(self, keys: &[&str]) -> Option<bool> {
        self.extra_number(keys).filter(|&number| number != 0.0).map(|number| number > 0.0)
    }

    fn angle_scale(self) -> Option<f32> {
        self.extra_number(ANGLE_SCALE_KEYS).filter(|scale| (0.0..=1.0).contains(scale))
    }

    pub fn min_light(self) -> Vec3 {
        coloured_light(self.basic.number("_minlight"), self.basic.colour(&["_minlight_color", "_mincolor"]))
    }

    pub fn surface_options(self, map: &Map) -> SurfaceOptions {
        let cosine = |degrees: f32| libm::cos(f64::from(degrees.min(179.0)).to_radians());
        let phong = |degrees| Phong {
            min_convex_cosine: cosine(degrees),
            min_concave_cosine: cosine(self.positive("_phong_angle_concave").unwrap_or(degrees)),
            group: self.extra_number(&["_phong_group"]).unwrap_or(0.0) as i32,
        };
        SurfaceOptions {
            alpha: self.positive("alpha").or(self.positive("_alpha")).map(|alpha| alpha.min(1.0)),
            phong: self.positive("_phong_angle").or(self.is_set("_phong").then_some(89.0)).map(phong),
            ignores_dirt: self.basic.class() != "worldspawn" && self.choice(&["_dirt"]) == Some(false),
            textures_without_min_light: ["_minlight_exclude", "_minlight_exclude2", "_minlight_exclude3"]
                .map(|key| texture_index(map, self.extra.text(key)?)),
            ignores_lights: self.is_set("_lightignore"),
        }
    }
}

struct LightReader<'a> {
    world: LightKeys<'a>,
    /// The first point entity of each name.
    targets: HashMap<&'a str, &'a Properties>,
}

/// Returns the rig without its materials, its surfaces' options and its styles.
pub fn collect_lights(
    map: &Map,
    point_entities: &[&map::Entity],
    styles: &mut StyleTable,
    has_effects: bool,
) -> MapLightRig {
    let named = point_entities
        .iter()
        .rev()
        .filter_map(|entity| Some((entity.properties.text("targetname")?, &entity.properties)));
    let reader = LightReader { world: LightKeys::new(map.worldspawn(), has_effects), targets: named.collect() };
    let mut rig = reader.world_lights();
    for entity in point_entities.iter().filter(|entity| entity.properties.class().starts_with("light")) {
        let keys = LightKeys::new(&entity.properties, has_effects);
        let Some(light) = reader.light(keys, has_effects).filter(|_| !keys.is_set("_nostaticlight")) else { continue };
        // A sky's light and a negative one cannot change, and stay as they start.
        let is_fixed = light.strength < 0.0 || keys.is_set("_sunlight2") || keys.is_set("_sunlight3");
        let style = if is_fixed {
            (!StyleTable::starts_off(keys.basic)).then_some(STEADY_STYLE)
        } else {
            styles.style_of(keys.basic)
        };
        let Some(light) = style.map(|style| MapLight { style, ..light }) else { continue };
        let full = light.colour * light.strength;
        if let Some(texture) = keys.basic.text("_surface") {
            rig.surface_lights.extend(texture_index(map, texture).map(|texture| SurfaceLight {
                texture,
                light,
                offset: keys.extra.length("_surface_offset").map_or(0.2, f64::from),
                cone: keys.is_set("_surface_spotlight").then(|| cone(keys.basic, Vec3::unit_y())),
            }));
        } else if keys.basic.number("_sun") == Some(1.0) {
            let direction = light.cone.map_or(-Vec3::unit_y(), |cone| cone.axis);
            let sun =
                Sun { direction, light: full, angle_scale: light.angle_scale, dirt: light.dirt, style: light.style };
            rig.suns.extend(softened_sun(sun, keys.positive("_deviance")));
        } else if keys.is_set("_sunlight2") {
            rig.upper_sky += full;
        } else if keys.is_set("_sunlight3") {
            rig.lower_sky += full;
        } else {
            let radius = keys.positive("_deviance").map(|radius| radius / 10.0);
            rig.lights.extend(soft_samples(radius).map(|(offset, fraction)| MapLight {
                position: light.position + offset,
                colour: light.colour * if light.falloff == Falloff::Minimum { 1.0 } else { fraction },
                ..light
            }));
        }
    }
    rig
}

impl LightReader<'_> {
    fn world_lights(&self) -> MapLightRig {
        let world @ LightKeys { basic, extra } = self.world;
        let sky = |value, colours: &[&str]| coloured_light(basic.number(value), basic.colour(colours));
        let sun = |direction: Option<Vec3>, light| Sun {
            direction: direction.unwrap_or(-Vec3::unit_y()),
            light,
            angle_scale: world.angle_scale().unwrap_or(USUAL_ANGLE_SCALE),
            dirt: self.dirt(world, "_sunlight_dirt"),
            style: STEADY_STYLE,
        };
        let suns = [
            sun(
                basic
                    .direction("_sun_mangle")
                    .or(basic.direction("_sunlight_mangle"))
                    .or(extra.direction("_sun_angle")),
                coloured_light(
                    basic.number("_sunlight").or(extra.number("_sun_light")),
                    basic.colour(&["_sunlight_color"]).or(extra.colour(&["_sun_color"])),
                ),
            ),
            sun(extra.direction("_sun2_mangle"), coloured_light(extra.number("_sun2"), extra.colour(&["_sun2_color"]))),
        ];
        let plain_min_light =
            coloured_light(basic.number("light"), basic.colour(&["_minlight_color"]).or(extra.colour(&["_mincolor"])));
        let bounces = world.extra_number(&["_bounce"]) != Some(0.0);
        MapLightRig {
            lights: Vec::new(),
            surface_lights: Vec::new(),
            suns: suns
                .into_iter()
                .filter(|sun| !sun.light.is_zero())
                .flat_map(|sun| softened_sun(sun, world.positive("_sunlight_penumbra")))
                .collect(),
            upper_sky: sky("_sunlight2", &["_sunlight2_color", "_sunlight_color2"]),
            lower_sky: sky("_sunlight3", &["_sunlight3_color", "_sunlight_color3"]),
            min_light: world.min_light().zip(plain_min_light, f32::max),
            sky_dirt: self.dirt(world, "_sunlight2_dirt"),
            min_light_dirt: self.dirt(world, "_minlight_dirt"),
            bounce_dirt: self.dirt(world, "_dirt"),
            dirt_rays: DirtRays {
                length: world.positive("_dirtdepth").unwrap_or(128.0) / 10.0,
                angle: world.positive("_dirtangle").unwrap_or(88.0).clamp(1.0, 90.0).to_radians(),
            },
            bounce_scale: if bounces { world.extra_number(&["_bouncescale"]).unwrap_or(1.0).max(0.0) } else { 0.0 },
            // Both keys count in a lightmap's steps, each of which is two of a light's.
            tone: Tone {
                max: world.positive("_maxlight").map_or(Tone::NEUTRAL.max, |max| 2.0 * max / FULL_BRIGHT),
                scale: world.positive("_range").map_or(Tone::NEUTRAL.scale, |range| 2.0 * range),
                gamma: world.positive("_gamma").unwrap_or(Tone::NEUTRAL.gamma),
            },
            styles: Vec::new(),
            materials: Vec::new(),
            surface_options: Vec::new(),
        }
    }

    /// The dirt of a light whose own `key` may overrule the world's.
    fn dirt(&self, keys: LightKeys, key: &str) -> Option<Dirt> {
        let value = |key| keys.positive(key).or(self.world.positive(key)).unwrap_or(1.0);
        let is_on = keys.choice(&[key]).or(self.world.choice(&["_dirt", "_dirty"]))?;
        is_on.then(|| Dirt { scale: value("_dirtscale"), gain: value("_dirtgain") })
    }

    fn light(&self, keys: LightKeys, has_effects: bool) -> Option<MapLight> {
        let LightKeys { basic, extra } = keys;
        let position = from_quake(basic.vector("origin")?);
        let target = basic.text("target").and_then(|name| self.targets.get(name));
        let aimed = target
            .and_then(|target| Some(from_quake(target.vector("origin")?) - position))
            .filter(|delta| delta.magnitude2() > 0.0);
        // Half-Life writes the colour before the value.
        let coloured =
            ["light", "_light"].into_iter().find_map(|key| Some((extra.numbers::<4>(key)?[3], extra.colour(&[key]))));
        let value = coloured.map(|(value, _)| value).or(basic.first_number(&["light", "_light"]));
        let strength = value.filter(|&value| value != 0.0).unwrap_or(300.0) as f32 / FULL_BRIGHT;
        let falloff = match basic.number("delay").unwrap_or(0.0) as i32 {
            1 => Falloff::Inverse,
            2 => Falloff::InverseSquare,
            4 if has_effects => Falloff::Minimum,
            3 | 4 => Falloff::None,
            5 => Falloff::SoftInverseSquare,
            _ => Falloff::Linear,
        };
        let to_target =
            aimed.filter(|_| self.world.is_set("_spotlightautofalloff")).map(|delta| delta.magnitude() as f32);
        let reach =
            keys.positive("_falloff").map(|reach| reach / 10.0).or(to_target).filter(|_| falloff == Falloff::Linear);
        let wait = basic.number("wait").filter(|&wait| wait > 0.0).unwrap_or(1.0) as f32;
        let angle_scale = keys.angle_scale().or(self.world.angle_scale()).unwrap_or(USUAL_ANGLE_SCALE);
        Some(MapLight {
            position: to_f32(position),
            strength,
            colour: basic.colour(&["_color", "color"]).or(coloured.and_then(|(_, colour)| colour)).unwrap_or(WHITE),
            falloff,
            distance_scale: reach.map_or(wait * self.world.positive("_dist").unwrap_or(1.0), |reach| {
                strength.abs() * LINEAR_RANGE / reach
            }),
            cone: aimed
                .map(|delta| to_f32(delta.normalize()))
                .or(basic.direction("mangle"))
                .map(|axis| cone(basic, axis)),
            angle_scale: if falloff == Falloff::Minimum { 0.0 } else { angle_scale },
            bounce_scale: keys.extra_number(&["_bouncescale"]).unwrap_or(1.0).max(0.0),
            dirt: self.dirt(keys, "_dirt"),
            dirt_radii: extra.length("_dirt_off_radius").zip(extra.length("_dirt_on_radius")).map(Into::into),
            style: STEADY_STYLE,
        })
    }
}

fn texture_index(map: &Map, name: &str) -> Option<u16> {
    map.textures.iter().position(|own| own.eq_ignore_ascii_case(name)).map(|index| index as u16)
}

/// The offsets of the parts of a light that is spread over a ball, each with its fraction of the light.
fn soft_samples(radius: Option<f32>) -> impl Iterator<Item = (Vec3, f32)> {
    let count = if radius.is_some() { 8 } else { 1 };
    (0..count).map(move |corner| {
        let signs = Vec3::from([1, 2, 4].map(|axis| if corner & axis == 0 { -1.0 } else { 1.0 }));
        (signs * (radius.unwrap_or(0.0) / 2.0), 1.0 / count as f32)
    })
}

fn softened_sun(sun: Sun, degrees: Option<f32>) -> impl Iterator<Item = Sun> {
    soft_samples(degrees.map(|degrees| degrees.min(45.0).to_radians())).map(move |(offset, fraction)| {
        let direction = if offset.is_zero() { sun.direction } else { (sun.direction + offset).normalize() };
        Sun { direction, light: sun.light * fraction, ..sun }
    })
}

const WHITE: Vec3 = vec3(1.0, 1.0, 1.0);

fn cone(properties: &Properties, axis: Vec3) -> SpotCone {
    let edge = |degrees: f64| libm::cos(degrees.to_radians() / 2.0) as f32;
    let outer_angle = properties.number("angle").filter(|&degrees| degrees > 0.0).unwrap_or(40.0);
    // A hard edge would need very small polygons.
    let inner_angle =
        properties.number("_softangle").filter(|soft| (1.0..outer_angle).contains(soft)).unwrap_or(0.7 * outer_angle);
    SpotCone { axis, cos_outer: edge(outer_angle), cos_inner: edge(inner_angle) }
}

fn coloured_light(value: Option<f64>, colour: Option<Vec3>) -> Vec3 {
    colour.unwrap_or(WHITE) * (value.unwrap_or(0.0).max(0.0) as f32 / FULL_BRIGHT)
}
