//! The fog, the mist and the sky of one frame, from the level's keys, its regions and its triggers.

use super::story::CutsceneMoment;
use crate::device::{EffectsLevel, Fog, Frame, Mist, Wave};
use crate::formats::map::Properties;
use crate::geometry::curves::{ease, phase};
use crate::geometry::{Camera, Vec3};
use crate::rules::campaign::{Campaign, SCOPE_SIGHT_FACTOR};
use crate::view::world::sky::SkyLook;
use crate::view::{FrameParams, RenderOptions};
use crate::world::{Atmosphere, Contents, Level};
use cgmath::{InnerSpace, VectorSpace, vec3};

/// Fog that hides everything within this distance hides the sky too.
const THICK_FOG_DISTANCE: f32 = 200.0;
const WATER_FOG: Atmosphere = Atmosphere::Fog { density: 0.035, colour: [22, 52, 58] };
const SLIME_FOG: Atmosphere = Atmosphere::Fog { density: 0.08, colour: [40, 66, 20] };
const LAVA_FOG: Atmosphere = Atmosphere::Fog { density: 0.2, colour: [200, 64, 10] };
/// A fog that has lifted stays this dense, so that it needs no other shader.
const MIN_DENSITY: f32 = 1e-5;
const MIST_RANGE: f32 = 72.0;
/// The waves of the banks, in cycles for each unit, and the cycles a second that they move by without any wind.
const BANK_WAVES: [(Vec3, f32); 2] = [(vec3(0.0131, 0.009, 0.0047), 0.013), (vec3(-0.0061, -0.012, 0.0163), 0.021)];
const CLOUD_REPEATS_PER_UNIT: f32 = 0.009;
const USUAL_WIND: Vec3 = vec3(4.0, 0.0, 1.5);

/// All that keys can say of a fog, with a weight for each value: 1 if its key is there, and otherwise 0.
#[derive(Clone, Copy)]
struct FogKeys {
    values: FogValues,
    numbers_given: [f32; 6],
    colours_given: [f32; 3],
}

#[derive(Clone, Copy)]
struct FogValues {
    /// The densities of the fog, of the layer of mist and of the banks, the layer's base and thickness, and how far
    /// the fog hides the sky overhead.
    numbers: [f32; 6],
    /// The colours of the fog and of the mist, and the tint of the clouds.
    colours: [Vec3; 3],
}

pub struct FogModel {
    atmosphere: Atmosphere,
    has_effects: bool,
    world: FogValues,
    /// The keys of each entity that is a fog's region or trigger.
    entity_keys: Vec<Option<FogKeys>>,
    /// The keys of each decoration that is a cutscene's camera.
    camera_keys: Vec<Option<FogKeys>>,
    has_fog: bool,
    has_mist: bool,
    wind: Vec3,
}

#[derive(Clone, Copy)]
pub struct FrameFog {
    fog: Option<Fog>,
    mist: Option<Mist>,
    /// The depth at which the fog hides everything, if it is thick.
    pub cut_off: Option<f32>,
    pub density: f32,
    pub sky: SkyLook,
    /// The wind's velocity, in units a second.
    pub wind: Vec3,
    pub is_submerged: bool,
}

impl FrameFog {
    pub fn apply(&self, frame: &mut Frame) {
        frame.fog = self.fog;
        frame.mist = self.mist;
        frame.background = self.fog.map_or([0; 3], |fog| fog.colour);
    }

    /// The fraction of a surface that shows at a distance.
    pub fn clarity_at(&self, distance: f32) -> f32 {
        libm::expf(-(self.density * distance).powi(2))
    }
}

impl FogKeys {
    fn read(keys: &Properties) -> Self {
        let scaled = |density: f64| (density.max(0.0) / Atmosphere::MAP_DENSITY_SCALE) as f32;
        let thickness = keys.length("_mist_thickness").map(|thickness| thickness.max(0.1));
        let numbers = [
            keys.fog_values().next().map(|(density, _)| scaled(density)),
            keys.number("_mist").map(scaled),
            keys.number("_fog_banks").map(scaled),
            keys.length("_mist_height"),
            thickness,
            keys.first_number(&["skyfog", "_skyfog"]).map(|fraction| fraction.clamp(0.0, 1.0) as f32),
        ];
        let fog = keys.fog_values().find_map(|(_, colour)| colour);
        let fog_colour = fog.map(|colour| Vec3::from(colour.map(|channel| channel.clamp(0.0, 1.0) as f32)));
        let colours =
            [fog_colour, keys.colour(&["_mist_color"]).or(fog_colour.map(paler)), keys.colour(&["_sky_color"])];
        Self {
            values: FogValues {
                numbers: numbers.map(Option::unwrap_or_default),
                colours: colours.map(|colour| colour.unwrap_or(GREY)),
            },
            numbers_given: numbers.map(|number| number.is_some().into()),
            colours_given: colours.map(|colour| colour.is_some().into()),
        }
    }

    fn has_mist(&self) -> bool {
        self.values.numbers[1] + self.values.numbers[2] > 0.0
    }

    fn over(&self, under: FogValues, weight: f32) -> FogValues {
        let numbers = std::array::from_fn(|index| {
            under.numbers[index]
                + (self.values.numbers[index] - under.numbers[index]) * weight * self.numbers_given[index]
        });
        // Clear air has no colour to fade from.
        let densities = [under.numbers[0], under.numbers[1] + under.numbers[2], 1.0];
        let colours = [0, 1, 2].map(|index| {
            let weight = if densities[index] == 0.0 { 1.0 } else { weight };
            under.colours[index].lerp(self.values.colours[index], weight * self.colours_given[index])
        });
        FogValues { numbers, colours }
    }
}

const GREY: Vec3 = vec3(0.3, 0.3, 0.3);

fn paler(colour: Vec3) -> Vec3 {
    colour.map(|channel| (1.25 * channel + 0.08).min(1.0))
}

fn to_bytes(colour: Vec3) -> [u8; 3] {
    colour.map(|channel| (255.0 * channel + 0.5) as u8).into()
}

impl FogModel {
    pub fn new(level: &Level, has_effects: bool) -> Self {
        let no_keys = Properties::default();
        let world_keys = level.info.worldspawn().map_or(&no_keys, |world| &world.properties);
        let own = FogKeys::read(world_keys);
        let entities = level.info.entities.iter().map(|entity| &entity.properties);
        let entity_keys: Vec<_> =
            entities.map(|keys| keys.class().ends_with("_fog").then(|| FogKeys::read(keys))).collect();
        let decorations = level.info.effects.decorations.iter().map(|decoration| &decoration.properties);
        let camera_keys: Vec<_> =
            decorations.map(|keys| (keys.class() == "info_camera").then(|| FogKeys::read(keys))).collect();
        let all = || entity_keys.iter().chain(&camera_keys).flatten().chain([&own]);
        let has_mist = all().any(FogKeys::has_mist);
        let start = level.info.player_start.y;
        let usual = FogValues {
            numbers: [0.0, 0.0, 0.0, start, 9.6, 0.5],
            colours: [GREY, vec3(0.7, 0.7, 0.7), vec3(1.0, 1.0, 1.0)],
        };
        let wind =
            world_keys.numbers("_wind").map(|[east, north]| vec3(east, 0.0, north).map(|speed| speed as f32 / 10.0));
        Self {
            atmosphere: level.info.atmosphere,
            has_effects,
            world: own.over(usual, 1.0),
            has_fog: has_effects && (has_mist || all().any(|keys| keys.values.numbers[0] > 0.0)),
            has_mist,
            entity_keys,
            camera_keys,
            wind: wind.unwrap_or(USUAL_WIND),
        }
    }

    /// `scope_clarity` is how far the scope has cleared the fog, from 0 to 1.
    pub fn at(
        &self,
        (game, cutscene): (&Campaign, Option<CutsceneMoment>),
        params: &FrameParams,
        (camera, lens): (Camera, [f32; 2]),
        seconds: f64,
        scope_clarity: f32,
    ) -> FrameFog {
        let liquid = if self.has_effects {
            game.level_def.collision_model.liquid_at(camera.eye)
        } else {
            let is_own_camera = params.camera_override.is_none() && !game.has_camera_override();
            (is_own_camera && game.player().is_submerged).then_some(Contents::Water)
        };
        let values = game.state.fog_layers(&game.level_def, camera.eye).fold(self.world, |under, (source, weight)| {
            self.entity_keys[source.entity as usize].map_or(under, |keys| keys.over(under, weight))
        });
        let mut values =
            cutscene.into_iter().flat_map(CutsceneMoment::fog_layers).fold(values, |under, (camera, weight)| {
                self.camera_keys[camera].map_or(under, |keys| keys.over(under, weight))
            });
        values.numbers[0] *= game.state.fog_thickness();
        let range_scale = 1.0 + (SCOPE_SIGHT_FACTOR - 1.0) * scope_clarity;
        self.build(values, liquid, &params.options, (camera, lens), seconds, range_scale)
    }

    /// A fog of each kind that needs shaders of its own: above water, and under it.
    pub fn samples(&self, game: &Campaign, options: &RenderOptions) -> impl Iterator<Item = FrameFog> {
        let has_liquids = game.level_def.collision_model.has_liquids();
        let liquids = [None].into_iter().chain(has_liquids.then_some(Some(Contents::Water)));
        liquids.map(|liquid| self.build(self.world, liquid, options, (game.camera(), [1.0; 2]), 0.0, 1.0))
    }

    fn build(
        &self,
        FogValues {
            numbers: [density, layer, banks, base, thickness, sky_fog],
            colours: [colour, mist_colour, sky_tint],
        }: FogValues,
        liquid: Option<Contents>,
        options: &RenderOptions,
        (camera, [fov, aspect]): (Camera, [f32; 2]),
        seconds: f64,
        range_scale: f32,
    ) -> FrameFog {
        let atmosphere = match liquid {
            Some(Contents::Slime) => SLIME_FOG,
            Some(Contents::Lava) => LAVA_FOG,
            Some(_) => WATER_FOG,
            None if self.has_fog => Atmosphere::Fog { density: density.max(MIN_DENSITY), colour: to_bytes(colour) },
            None => self.atmosphere,
        };
        let fog = options.fog_for(atmosphere, range_scale);
        let opaque_depth = fog.map_or(f32::INFINITY, |fog| fog.curve.opaque_depth());
        let slope = libm::tanf(fov / 2.0);
        let has_mist = self.has_effects && self.has_mist && liquid.is_none() && options.effects == EffectsLevel::High;
        let mist = has_mist.then(|| Mist {
            colour: to_bytes(mist_colour).map(|channel| options.apply_gamma(channel)),
            layer_density: layer / range_scale,
            base,
            thickness,
            bank_density: banks / range_scale,
            waves: BANK_WAVES.map(|(cycles_per_unit, hertz)| Wave {
                cycles_per_unit,
                phase: -phase(seconds, hertz + cycles_per_unit.dot(self.wind)),
            }),
            range: MIST_RANGE.min(opaque_depth),
            camera,
            half_fov_tangents: [slope * aspect, slope],
        });
        // A thinning fog uncovers the horizon first, and then the rest of the sky.
        let thickness = THICK_FOG_DISTANCE * range_scale / opaque_depth;
        let hidden = if liquid.is_some() { sky_fog.max(0.8) } else { sky_fog * ease(12.0 * thickness) };
        FrameFog {
            fog,
            mist,
            cut_off: Some(opaque_depth).filter(|&depth| depth < THICK_FOG_DISTANCE * range_scale),
            density: 2.354 / opaque_depth,
            sky: SkyLook {
                drift: [self.wind.x, self.wind.z].map(|speed| phase(seconds, speed * CLOUD_REPEATS_PER_UNIT)),
                tint: to_bytes(sky_tint),
                clarity: 1.0 - if fog.is_some() { hidden } else { 0.0 },
                haze: ease(thickness),
            },
            wind: self.wind,
            is_submerged: liquid.is_some(),
        }
    }
}
