//! Bakes a map's light into its vertices: point lights and suns with shadows, the sky, and one bounce.

mod refine;
mod surface_lights;

use super::bounce::{Radiance, bounce_cell, radiance};
use super::dirt::undimmed;
use super::map_light::{Falloff, LightResponse, MIN_INTENSITY, MapLight, MapLightRig, incidence};
use super::phong::SmoothNormals;
use super::rays::{self, SAMPLE_OFFSET};
use super::shade::{AMBIENT_LIGHT, IncomingLight, ShadedVertex, clamp_light};
use super::{DetailKey, Dirt, LightingScene, LitTiles, STEPS_PER_POLYGON, VertexDetail, simplify};
use crate::geometry::{DVec3, Vec3, polygon, to_f32, to_f64};
use crate::world::compile::ProgressTracker;
use crate::world::compile::input::{Lattice, LevelSurface};
use crate::world::compile::partition::{self, Fragment};
use crate::world::compile::tessellate::{self, Tile};
use crate::world::{LeafId, LeafSet, STEADY_STYLE, StyleId};
use cgmath::{InnerSpace, Zero, vec3};
use rayon::prelude::*;
use refine::MAX_HALVINGS;
use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};
use surface_lights::surface_lights;

const GATHER_RAYS: usize = 40;
/// A draft traces no bounce, and adds this share of the direct light for it.
const DRAFT_BOUNCE: f32 = 0.25;
/// A draft leaves out any light that is fainter than this.
const DRAFT_MIN_INTENSITY: f32 = 0.03;
const ALBEDO: f32 = 0.5;
/// The sky's own light does not bounce, and this makes up for it.
const SKY_GAIN: f32 = 1.3;

type SampleKey = [u32; 6];

struct Baker<'a> {
    rig: &'a MapLightRig,
    scene: &'a LightingScene<'a>,
    /// Each light, with the leaf that it is in.
    lights: Vec<(MapLight, Option<LeafId>)>,
    normals: SmoothNormals,
    has_dirt: bool,
}

/// The baking state of one mesh part: the lights that may reach it, and caches of what has been measured.
struct PartBaker<'a> {
    baker: &'a Baker<'a>,
    lights: Vec<&'a MapLight>,
    direct_light: HashMap<SampleKey, DirectLight>,
    occlusion: HashMap<SampleKey, f32>,
}

/// A point of a surface at which light is measured.
#[derive(Clone, Copy)]
struct Sample {
    position: DVec3,
    /// The middle of the point's tile, towards which it is moved if it lies in a wall.
    centre: DVec3,
    normal: Vec3,
}

#[derive(Clone, Copy)]
struct DirectLight {
    /// The light with every switch on, and without dirt.
    all: Vec3,
    /// The part of it that bounces.
    bouncing: Vec3,
}

/// The light that one source casts on a point.
struct Contribution {
    light: Vec3,
    style: StyleId,
    dirt: Option<Dirt>,
    bounce_scale: f32,
    is_minimum: bool,
}

pub fn lit_tiles(rig: &MapLightRig, scene: &LightingScene, lattice: Lattice, progress: &ProgressTracker) -> LitTiles {
    let baker = Baker::new(rig, scene);
    let surfaces = &scene.partition.surfaces;
    let parts = scene.partition.parts();
    let refined = |(index, part): (usize, &&[Fragment])| {
        let mut part_baker = baker.part_baker(index, part);
        let mut tiles = Vec::new();
        for tile in tessellate::tiles_of(part, surfaces, lattice) {
            part_baker.refine(tile, lattice.spacing.x, MAX_HALVINGS, &mut tiles);
        }
        progress.advance(part.len());
        (part_baker, tiles)
    };
    let (part_bakers, mut tiles): (Vec<_>, Vec<_>) = parts.par_iter().enumerate().map(refined).unzip();
    let radiance = radiance(&tiles[..if scene.is_draft { 0 } else { scene.partition.leaves.len() }], surfaces);
    tessellate::fix_t_junctions(&mut tiles, Lattice::cubic(lattice.spacing.x / 4.0));
    let shade = |((mut part_baker, tiles), part): ((PartBaker, &mut Vec<Tile>), &&[Fragment])| {
        let mut incoming = HashMap::new();
        let mut details = Vec::new();
        tiles.iter_mut().for_each(|tile| part_baker.shade_tile(tile, &radiance, &mut incoming, &mut details));
        progress.advance((STEPS_PER_POLYGON - 1) * part.len());
        details
    };
    let details: Vec<_> = part_bakers.into_par_iter().zip(&mut tiles).zip(&parts).with_max_len(1).map(shade).collect();
    let max_extent = lattice.spacing.x * (1.0 + tessellate::MIN_SLICE_FRACTION);
    let ripples = |surface: &LevelSurface| rig.materials[usize::from(surface.material)].ripples;
    LitTiles {
        parts: if scene.is_draft { tiles } else { simplify::simplify(tiles, surfaces, max_extent, ripples) },
        details: details.into_iter().flatten().collect(),
    }
}

impl<'a> Baker<'a> {
    fn new(rig: &'a MapLightRig, scene: &'a LightingScene<'a>) -> Self {
        let lights = rig.lights.iter().copied().chain(surface_lights(rig, &scene.partition.surfaces));
        let placed = |light: MapLight| {
            let position = scene.collision.pushed_out(light.position, SAMPLE_OFFSET / 2.0);
            (MapLight { position, ..light }, scene.partition.splits.leaf_at(to_f64(position)))
        };
        let normals = SmoothNormals::new(&scene.partition.surfaces, &rig.surface_options);
        Self { rig, scene, lights: lights.map(placed).collect(), normals, has_dirt: rig.has_dirt() && !scene.is_draft }
    }

    fn part_baker(&self, index: usize, part: &[Fragment]) -> PartBaker<'_> {
        let leaves = self.scene.partition.leaves.len();
        let bounds = partition::bounds(part);
        // The PVS is decoded lazily: most leaves of a huge level have no light near, and each set is large.
        let visible = LazyCell::new(|| {
            let mut visible = LeafSet::full(leaves);
            if index < leaves {
                self.scene.pvs.decode_into(LeafId(index as u32), &mut visible);
            }
            visible
        });
        let reaches = |(light, leaf): &&(MapLight, Option<LeafId>)| {
            light.strength_at((bounds.closest_point(light.position) - light.position).magnitude())
                > self.min_intensity()
                && leaf.is_some_and(|leaf| visible.contains(leaf))
        };
        PartBaker {
            baker: self,
            lights: self.lights.iter().filter(reaches).map(|(light, _)| light).collect(),
            direct_light: HashMap::new(),
            occlusion: HashMap::new(),
        }
    }

    /// The light that reaches a point from the sky and from other surfaces.
    fn gather_indirect(&self, point: Vec3, normal: Vec3, radiance: &Radiance, occlusion: f32) -> Vec3 {
        let rig = self.rig;
        let sky_gain = SKY_GAIN * undimmed(rig.sky_dirt, occlusion);
        let albedo = ALBEDO * rig.bounce_scale * undimmed(rig.bounce_dirt, occlusion);
        let seen_by = |direction: Vec3| match self.scene.cast_ray(point, direction) {
            None => (if direction.y > 0.0 { rig.upper_sky } else { rig.lower_sky }) * sky_gain,
            Some((position, normal)) => radiance
                .get(&bounce_cell(to_f64(position), to_f64(normal)))
                .map_or(Vec3::zero(), |&(sum, area)| sum * (albedo / area)),
        };
        if self.scene.is_draft {
            // One ray looks for the sky, of which a wall sees half.
            let has_sky = !rig.upper_sky.is_zero() && normal.y > -0.5;
            return if has_sky {
                seen_by((normal + Vec3::unit_y() * 3.0).normalize()) * (0.5 + 0.5 * normal.y)
            } else {
                Vec3::zero()
            };
        }
        // The rays are spread evenly over the disc below the hemisphere, which weights them by their cosines.
        rays::directions(normal, GATHER_RAYS, |fraction| fraction).map(seen_by).sum::<Vec3>() / GATHER_RAYS as f32
    }

    fn min_intensity(&self) -> f32 {
        if self.scene.is_draft { DRAFT_MIN_INTENSITY } else { MIN_INTENSITY }
    }

    fn surface(&self, index: u32) -> &'a LevelSurface {
        &self.scene.partition.surfaces[index as usize]
    }

    fn sample(&self, surface: u32, position: DVec3, centre: DVec3) -> Sample {
        Sample { position, centre, normal: self.normals.at(surface, self.surface(surface).plane.normal, position) }
    }

    fn point_of(&self, sample: Sample) -> Vec3 {
        self.scene.sample_point(sample.position, sample.centre, sample.normal)
    }
}

impl PartBaker<'_> {
    fn contributions(&self, point: Vec3, normal: Vec3) -> impl Iterator<Item = Contribution> {
        let Baker { rig, scene, .. } = self.baker;
        let from_lights = self.lights.iter().filter_map(move |light| {
            let amount = light.intensity_on(point, normal);
            let is_minimum = light.falloff == Falloff::Minimum;
            let bounces = !is_minimum && rig.switched_style(light.style).is_none();
            (amount.abs() > self.baker.min_intensity() && scene.collision.has_line_of_sight(point, light.position))
                .then(|| Contribution {
                    light: light.colour * amount,
                    style: light.style,
                    dirt: light.dirt_at(point),
                    bounce_scale: if bounces { light.bounce_scale } else { 0.0 },
                    is_minimum,
                })
        });
        let from_suns = rig.suns.iter().filter_map(move |sun| {
            let amount = incidence(-sun.direction.dot(normal), sun.angle_scale);
            (amount > 0.0 && scene.cast_ray(point, -sun.direction).is_none()).then(|| Contribution {
                light: sun.light * amount,
                style: sun.style,
                dirt: sun.dirt,
                bounce_scale: f32::from(rig.switched_style(sun.style).is_none()),
                is_minimum: false,
            })
        });
        let gain = if scene.is_draft { 1.0 + DRAFT_BOUNCE * rig.bounce_scale } else { 1.0 };
        from_lights.chain(from_suns).map(move |part| Contribution { light: part.light * gain, ..part })
    }

    fn direct_light(&mut self, sample: Sample) -> DirectLight {
        if let Some(&known) = self.direct_light.get(&sample.key()) {
            return known;
        }
        let [mut all, mut bouncing, mut minimum] = [Vec3::zero(); 3];
        for Contribution { light, bounce_scale, is_minimum, .. } in
            self.contributions(self.baker.point_of(sample), sample.normal)
        {
            if is_minimum {
                minimum = minimum.zip(light, f32::max);
            } else {
                all += light;
            }
            bouncing += light * bounce_scale;
        }
        let light =
            DirectLight { all: clamp_light(all, 2.0).zip(minimum, f32::max), bouncing: clamp_light(bouncing, 2.0) };
        self.direct_light.insert(sample.key(), light);
        light
    }

    fn occlusion(&mut self, surface: u32, sample: Sample) -> f32 {
        let baker = self.baker;
        if !baker.has_dirt || baker.rig.surface_options[usize::from(baker.surface(surface).options)].ignores_dirt {
            return 0.0;
        }
        let measure = || baker.rig.dirt_rays.occlusion(baker.scene, baker.point_of(sample), sample.normal);
        *self.occlusion.entry(sample.key()).or_insert_with(measure)
    }

    fn incoming_light(&mut self, surface: u32, sample: Sample, radiance: &Radiance) -> IncomingLight {
        let baker = self.baker;
        let point = baker.point_of(sample);
        let occlusion = self.occlusion(surface, sample);
        let indirect = baker.gather_indirect(point, sample.normal, radiance, occlusion);
        let is_plain = |light: &&MapLight| light.style == STEADY_STYLE && light.falloff != Falloff::Minimum;
        let are_suns_steady = baker.rig.suns.iter().all(|sun| sun.style == STEADY_STYLE);
        if occlusion == 0.0 && are_suns_steady && self.lights.iter().all(is_plain) {
            return IncomingLight::steady(self.direct_light(sample).all + indirect);
        }
        let mut by_style = BTreeMap::new();
        let mut minimums = BTreeMap::new();
        for Contribution { light, style, dirt, is_minimum, .. } in self.contributions(point, sample.normal) {
            let light = light * undimmed(dirt, occlusion);
            if is_minimum {
                minimums
                    .entry(style)
                    .and_modify(|least: &mut Vec3| *least = least.zip(light, f32::max))
                    .or_insert(light);
            } else {
                *by_style.entry(style).or_insert(Vec3::zero()) += light;
            }
        }
        let steady = clamp_light(by_style.remove(&STEADY_STYLE).unwrap_or(Vec3::zero()), 2.0) + indirect;
        let local_min = minimums.remove(&STEADY_STYLE).unwrap_or(Vec3::zero());
        for (style, least) in minimums {
            *by_style.entry(style).or_insert(Vec3::zero()) +=
                (least - steady).map(|lack| (lack - AMBIENT_LIGHT).max(0.0));
        }
        IncomingLight {
            steady,
            styled: by_style.into_iter().collect(),
            local_min,
            ambient_left: undimmed(baker.rig.bounce_dirt, occlusion),
            min_light_left: undimmed(baker.rig.min_light_dirt, occlusion),
        }
    }

    fn shade_tile(
        &mut self,
        tile: &mut Tile,
        radiance: &Radiance,
        incoming: &mut HashMap<SampleKey, IncomingLight>,
        details: &mut Vec<(DetailKey, VertexDetail)>,
    ) {
        let baker @ Baker { rig, scene, .. } = self.baker;
        let surface = baker.surface(tile.surface);
        let material = rig.materials[usize::from(surface.material)];
        let options = rig.surface_options[usize::from(surface.options)];
        let has_min_light = !options.textures_without_min_light.contains(&Some(material.texture));
        let min_light = surface.corners[0].colour.zip(rig.min_light, f32::max) * f32::from(has_min_light);
        let centre = polygon::centre(&tile.corners);
        for corner in &mut tile.corners {
            let sample = baker.sample(tile.surface, corner.position, centre);
            let shaded = match material.response {
                LightResponse::Unlit => ShadedVertex::steady(vec3(1.0, 1.0, 1.0)),
                LightResponse::Lit { gain, .. } if rig.is_empty() => {
                    // A map that has no lights yet is shown whole, with its faces told apart.
                    let light = vec3(1.0, 1.0, 1.0) * (0.85 + 0.15 * sample.normal.y + 0.08 * sample.normal.x.abs());
                    ShadedVertex::steady(clamp_light(light, gain) / gain)
                }
                response if options.ignores_lights => {
                    ShadedVertex::new(rig, &IncomingLight::steady(Vec3::zero()), response, min_light)
                }
                response => {
                    let measure = || self.incoming_light(tile.surface, sample, radiance);
                    ShadedVertex::new(rig, incoming.entry(sample.key()).or_insert_with(measure), response, min_light)
                }
            };
            let opacity =
                options.alpha.unwrap_or_else(|| material.opacity.at(scene, || baker.point_of(sample), sample.normal));
            corner.colour = shaded.mean;
            details.extend(
                shaded.detail(opacity).map(|detail| (VertexDetail::key(tile.surface, corner.position), detail)),
            );
        }
    }
}

impl Sample {
    fn key(self) -> SampleKey {
        let position = to_f32(self.position);
        [position.x, position.y, position.z, self.normal.x, self.normal.y, self.normal.z].map(f32::to_bits)
    }
}
