//! Bakes a map's light into its vertices: point lights and suns with shadows, the sky, and one bounce.
//!
//! A tile is halved for as long as the direct light inside it differs from what its corners would give.

use super::map_light::{LightResponse, MIN_INTENSITY, MapLight, MapLightRig, incidence};
use super::{LightingScene, STEPS_PER_POLYGON, simplify};
use crate::geometry::{DVec3, Plane, Vec3, polygon, to_f32, to_f64};
use crate::world::compile::ProgressTracker;
use crate::world::compile::input::{Lattice, LevelSurface, SurfaceCorner};
use crate::world::compile::partition::{self, Fragment};
use crate::world::compile::tessellate::{self, Tile};
use crate::world::{Contents, LeafId, LeafSet};
use cgmath::{InnerSpace, Zero, vec3};
use rayon::prelude::*;
use std::cell::LazyCell;
use std::collections::HashMap;

/// How often the lattice may be halved, and the least that its spacing may become.
const MAX_HALVINGS: usize = 4;
const MIN_SPACING: f64 = 1.6;
/// Samples are taken this far off a surface, and no nearer than half that to any other.
const SAMPLE_OFFSET: f32 = 0.1;
const GATHER_RAYS: usize = 40;
const SKY_DISTANCE: f32 = 1e5;
/// The side of the cubic cells in which direct light is averaged for the bounce.
const BOUNCE_CELL_SIZE: f64 = 12.8;
const ALBEDO: f32 = 0.5;
/// The sky's own light does not bounce, and this makes up for it.
const SKY_GAIN: f32 = 1.3;
/// Light that is added everywhere, so that no corner is quite black.
const AMBIENT_LIGHT: f32 = 0.12;
const SURFACE_LIGHT_SPACING: f64 = 12.8;
const MAX_SURFACE_LIGHTS: usize = 2000;

type SampleKey = [u32; 6];

struct Baker<'a> {
    rig: &'a MapLightRig,
    scene: &'a LightingScene<'a>,
    /// Each light, with the leaf that it is in.
    lights: Vec<(MapLight, Option<LeafId>)>,
}

/// The baking state of one mesh part: the lights that may reach it, and a cache of direct light.
struct PartBaker<'a> {
    baker: &'a Baker<'a>,
    lights: Vec<&'a MapLight>,
    direct_light: HashMap<SampleKey, Vec3>,
}

/// For each bounce cell and each of six facings, the surfaces' light weighted by area, and their total area.
type Radiance = HashMap<[i32; 4], (Vec3, f32)>;

pub fn lit_tiles(
    rig: &MapLightRig,
    scene: &LightingScene,
    lattice: Lattice,
    progress: &ProgressTracker,
) -> Vec<Vec<Tile>> {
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
    let (mut part_bakers, mut tiles): (Vec<_>, Vec<_>) = parts.par_iter().enumerate().map(refined).unzip();
    let radiance = radiance(&tiles[..scene.partition.leaves.len()], surfaces);
    tessellate::fix_t_junctions(&mut tiles, Lattice::cubic(lattice.spacing.x / 4.0));
    part_bakers.par_iter_mut().zip(&mut tiles).zip(&parts).with_max_len(1).for_each(|((part_baker, tiles), part)| {
        let mut gathered = HashMap::new();
        tiles.iter_mut().for_each(|tile| part_baker.shade_tile(tile, &radiance, &mut gathered));
        progress.advance((STEPS_PER_POLYGON - 1) * part.len());
    });
    drop(part_bakers);
    simplify::simplify(tiles, surfaces, lattice.spacing.x * (1.0 + tessellate::MIN_SLICE_FRACTION))
}

impl<'a> Baker<'a> {
    fn new(rig: &'a MapLightRig, scene: &'a LightingScene<'a>) -> Self {
        let surface_lights = |surface: &'a LevelSurface| {
            let lights = rig.surface_lights.iter().filter(|(material, _)| *material == surface.material);
            lights.flat_map(move |&(_, light)| {
                let width = f64::from(polygon::bounds(&surface.corners).size().magnitude());
                let lattice =
                    Lattice::cubic(SURFACE_LIGHT_SPACING.max(width / (MAX_SURFACE_LIGHTS as f64).sqrt() / 2.0));
                let patches = tessellate::subdivide(surface.corners.clone(), surface.plane.normal, lattice);
                patches.into_iter().map(move |patch| MapLight {
                    position: to_f32(polygon::centre(&patch) + surface.plane.normal * 0.2),
                    ..light
                })
            })
        };
        let lights = rig
            .lights
            .iter()
            .copied()
            .chain(scene.partition.surfaces.iter().flat_map(surface_lights).take(MAX_SURFACE_LIGHTS));
        let placed = |light: MapLight| {
            let position = scene.collision.pushed_out(light.position, SAMPLE_OFFSET / 2.0);
            (MapLight { position, ..light }, scene.partition.splits.leaf_at(to_f64(position)))
        };
        Self { rig, scene, lights: lights.map(placed).collect() }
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
            light.strength_at((bounds.closest_point(light.position) - light.position).magnitude()) > MIN_INTENSITY
                && leaf.is_some_and(|leaf| visible.contains(leaf))
        };
        PartBaker {
            baker: self,
            lights: self.lights.iter().filter(reaches).map(|(light, _)| light).collect(),
            direct_light: HashMap::new(),
        }
    }

    /// Where a corner's light is measured: off its surface, and out of whatever it touches.
    fn sample_point(&self, corner: DVec3, centre: DVec3, normal: Vec3) -> Vec3 {
        let collision = self.scene.collision;
        let lifted = |fraction: f64| {
            collision
                .pushed_out(to_f32(corner + (centre - corner) * fraction) + normal * SAMPLE_OFFSET, SAMPLE_OFFSET / 2.0)
        };
        [0.0, 0.3, 0.6]
            .into_iter()
            .map(lifted)
            .find(|&point| collision.has_line_of_sight(point, point + normal * 1e-3))
            .unwrap_or_else(|| lifted(1.0))
    }

    /// The point that a ray hits and the normal there, or `None` if the ray reaches the sky.
    fn cast_ray(&self, from: Vec3, direction: Vec3) -> Option<(Vec3, Vec3)> {
        let collision = self.scene.collision;
        let hit = collision
            .sweep(from, from + direction * SKY_DISTANCE, Vec3::zero(), |contents| contents == Contents::Opaque)?;
        let Some(plane) = hit.plane_index.map(|plane| plane as usize) else { return Some((from, -direction)) };
        (!self.scene.sky_planes[plane])
            .then(|| (from + direction * (SKY_DISTANCE * hit.fraction), collision.planes[plane].normal))
    }

    /// The light that reaches a point from the sky and from other surfaces.
    fn gather_indirect(&self, point: Vec3, normal: Vec3, radiance: &Radiance) -> Vec3 {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let [across, up] = Plane { normal: to_f64(normal), offset: 0.0 }.tangents().map(to_f32);
        let seen_by = |ray: usize| {
            // The rays are spread evenly over the disc below the hemisphere, which weights them by their cosines.
            let area = (ray as f32 + 0.5) / GATHER_RAYS as f32;
            let (sin, cos) = libm::sincosf(ray as f32 * GOLDEN_ANGLE);
            let direction = (across * cos + up * sin) * area.sqrt() + normal * (1.0 - area).sqrt();
            match self.cast_ray(point, direction) {
                None => (if direction.y > 0.0 { self.rig.upper_sky } else { self.rig.lower_sky }) * SKY_GAIN,
                Some((position, normal)) => radiance
                    .get(&bounce_cell(to_f64(position), to_f64(normal)))
                    .map_or(Vec3::zero(), |&(sum, area)| sum * (ALBEDO / area)),
            }
        };
        (0..GATHER_RAYS).map(seen_by).sum::<Vec3>() / GATHER_RAYS as f32
    }
}

impl PartBaker<'_> {
    fn surface(&self, tile: &Tile) -> &LevelSurface {
        &self.baker.scene.partition.surfaces[tile.surface as usize]
    }

    fn direct_light(&mut self, corner: DVec3, centre: DVec3, normal: Vec3) -> Vec3 {
        let baker = self.baker;
        *self.direct_light.entry(sample_key(corner, normal)).or_insert_with(|| {
            let point = baker.sample_point(corner, centre, normal);
            let from_lights = self.lights.iter().filter_map(|light| {
                let amount = light.intensity_on(point, normal);
                (amount.abs() > MIN_INTENSITY && baker.scene.collision.has_line_of_sight(point, light.position))
                    .then(|| light.colour * amount)
            });
            let suns = baker.rig.suns.iter().filter(|&&(direction, _)| {
                incidence(-direction.dot(normal)) > 0.0 && baker.cast_ray(point, -direction).is_none()
            });
            let sum: Vec3 =
                from_lights.chain(suns.map(|&(direction, light)| light * incidence(-direction.dot(normal)))).sum();
            clamp_light(sum, 2.0)
        })
    }

    /// Subdivides a tile while its light is uneven, and sets each corner's colour to its direct light.
    fn refine(&mut self, mut tile: Tile, spacing: f64, halvings: usize, into: &mut Vec<Tile>) {
        let surface = self.surface(&tile);
        let rig = self.baker.rig;
        let normal = surface.plane.normal;
        let response = rig.responses[usize::from(surface.material)];
        if response == LightResponse::Unlit {
            tile.corners.iter_mut().for_each(|corner| corner.colour = Vec3::zero());
            return into.push(tile);
        }
        let centre = polygon::centre(&tile.corners);
        tile.corners
            .iter_mut()
            .for_each(|corner| corner.colour = self.direct_light(corner.position, centre, to_f32(normal)));
        if halvings == 0 || spacing < 1.5 * MIN_SPACING || !self.is_uneven(&tile.corners, normal, spacing) {
            return into.push(tile);
        }
        for corners in tessellate::subdivide(tile.corners, normal, Lattice::cubic(spacing / 2.0)) {
            self.refine(Tile { surface: tile.surface, corners }, spacing / 2.0, halvings - 1, into);
        }
    }

    /// Whether interpolation would visibly miss the light. The eye sees its square root, and forgives small tiles.
    fn is_uneven(&mut self, corners: &[SurfaceCorner], normal: DVec3, spacing: f64) -> bool {
        let tolerance = 0.06 + 0.55 / spacing as f32;
        let perceived = |light: Vec3| ((light.x + light.y + light.z) / 3.0 + AMBIENT_LIGHT).sqrt();
        let probes = tessellate::subdivide(corners.to_vec(), normal, Lattice::cubic((spacing / 4.0).max(MIN_SPACING)));
        probes.iter().any(|probe| {
            let centre = polygon::centre(probe);
            probe.iter().any(|corner| {
                (perceived(self.direct_light(corner.position, centre, to_f32(normal))) - perceived(corner.colour)).abs()
                    > tolerance
            })
        })
    }

    fn shade_tile(&mut self, tile: &mut Tile, radiance: &Radiance, gathered: &mut HashMap<SampleKey, Vec3>) {
        let surface = self.surface(tile);
        let baker = self.baker;
        let normal = to_f32(surface.plane.normal);
        let surface_min_light = surface.corners[0].colour;
        let LightResponse::Lit { gain, min_light } = baker.rig.responses[usize::from(surface.material)] else {
            return tile.corners.iter_mut().for_each(|corner| corner.colour = vec3(1.0, 1.0, 1.0));
        };
        let min_light = surface_min_light.zip(baker.rig.min_light, f32::max).map(|channel| channel.max(min_light));
        let centre = polygon::centre(&tile.corners);
        for SurfaceCorner { position, colour, .. } in &mut tile.corners {
            let light = if baker.rig.is_empty() {
                // A map that has no lights yet is shown whole, with its faces told apart.
                vec3(1.0, 1.0, 1.0) * (0.85 + 0.15 * normal.y + 0.08 * normal.x.abs())
            } else {
                let gather = || baker.gather_indirect(baker.sample_point(*position, centre, normal), normal, radiance);
                let indirect = *gathered.entry(sample_key(*position, normal)).or_insert_with(gather);
                (self.direct_light(*position, centre, normal) + indirect)
                    .zip(min_light, |light, min_light| (light + AMBIENT_LIGHT).max(min_light))
            };
            *colour = clamp_light(light, gain) / gain;
        }
    }
}

/// Light that is too bright keeps its hue.
fn clamp_light(light: Vec3, max: f32) -> Vec3 {
    light.map(|channel| channel.max(0.0)) * (max / light.x.max(light.y).max(light.z).max(max))
}

fn sample_key(position: DVec3, normal: Vec3) -> SampleKey {
    let position = to_f32(position);
    [position.x, position.y, position.z, normal.x, normal.y, normal.z].map(f32::to_bits)
}

fn bounce_cell(point: DVec3, normal: DVec3) -> [i32; 4] {
    let cube = (point + normal * 0.05).map(|part| (part / BOUNCE_CELL_SIZE).floor() as i32);
    let axis = tessellate::dominant_axis(normal);
    [cube.x, cube.y, cube.z, 2 * axis as i32 + i32::from(normal[axis] > 0.0)]
}

fn radiance(parts: &[Vec<Tile>], surfaces: &[LevelSurface]) -> Radiance {
    let mut radiance = Radiance::new();
    for tile in parts.iter().flatten() {
        let normal = surfaces[tile.surface as usize].plane.normal;
        for patch in tessellate::subdivide(
            tile.corners.clone(),
            normal,
            Lattice::cubic(BOUNCE_CELL_SIZE.max(f64::from(polygon::bounds(&tile.corners).size().magnitude()) / 4.0)),
        ) {
            let area = (polygon::area(&patch) as f32).max(1e-6);
            let (sum, total) =
                radiance.entry(bounce_cell(polygon::centre(&patch), normal)).or_insert((Vec3::zero(), 0.0));
            *sum += patch.iter().map(|corner| corner.colour).sum::<Vec3>() * (area / patch.len() as f32);
            *total += area;
        }
    }
    radiance
}
