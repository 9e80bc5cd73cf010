//! Bakes a map's light into its vertices: point lights and suns with shadows, the sky, and one bounce.
//!
//! A tile is halved for as long as the direct light inside it differs from what its corners would give.

use super::lamp::{FAINTEST, Lamp, Response, Rig, incidence};
use super::{STEPS_FOR_A_POLYGON, Scene, thinning};
use crate::geometry::{DVec3, Plane, Vec3, narrow, polygon, widen};
use crate::world::compile::Progress;
use crate::world::compile::blueprint::{Lattice, MappedCorner, Surface};
use crate::world::compile::partition::{self, Fragment};
use crate::world::compile::tessellate::{self, Tile};
use crate::world::{Contents, LeafId, LeafSet};
use cgmath::{InnerSpace, Zero, vec3};
use rayon::prelude::*;
use std::cell::LazyCell;
use std::collections::HashMap;

/// How often the lattice may be halved, and the least that its spacing may become.
const MOST_HALVINGS: usize = 4;
const FINEST_SPACING: f64 = 1.6;
/// Samples are taken this far off a surface, and no nearer than half that to any other.
const LIFT: f32 = 0.1;
const GATHERING_RAYS: usize = 40;
const SKY_DISTANCE: f32 = 1e5;
/// The side of the cubic cells in which direct light is averaged for the bounce.
const BOUNCE_CELL: f64 = 12.8;
const ALBEDO: f32 = 0.5;
/// The sky's own light does not bounce, and this makes up for it.
const SKY_GAIN: f32 = 1.3;
/// Light that is added everywhere, so that no corner is quite black.
const GLOOM: f32 = 0.12;
const GLOW_SPACING: f64 = 12.8;
const MOST_GLOWING_LAMPS: usize = 2000;

type Key = [u32; 6];

struct Baker<'a> {
    rig: &'a Rig,
    scene: &'a Scene<'a>,
    /// Each light, with the leaf that it is in.
    lamps: Vec<(Lamp, Option<LeafId>)>,
}

/// The baking state of one mesh part: the lights that may reach it, and a cache of direct light.
struct Bench<'a> {
    baker: &'a Baker<'a>,
    lamps: Vec<&'a Lamp>,
    direct: HashMap<Key, Vec3>,
}

/// For each bounce cell and each of six facings, the surfaces' light weighted by area, and their total area.
type Radiance = HashMap<[i32; 4], (Vec3, f32)>;

pub fn lit_tiles(rig: &Rig, scene: &Scene, lattice: Lattice, progress: &Progress) -> Vec<Vec<Tile>> {
    let baker = Baker::new(rig, scene);
    let surfaces = &scene.partition.surfaces;
    let parts = scene.partition.parts();
    let refined = |(number, part): (usize, &&[Fragment])| {
        let mut bench = baker.bench(number, part);
        let mut tiles = Vec::new();
        for tile in tessellate::tiles_of(part, surfaces, lattice) {
            bench.refine(tile, lattice.spacing.x, MOST_HALVINGS, &mut tiles);
        }
        progress.advance(part.len());
        (bench, tiles)
    };
    let (mut benches, mut tiles): (Vec<_>, Vec<_>) = parts.par_iter().enumerate().map(refined).unzip();
    let radiance = radiance(&tiles[..scene.partition.leaves.len()], surfaces);
    tessellate::stitch(&mut tiles, Lattice::cubic(lattice.spacing.x / 4.0));
    benches.par_iter_mut().zip(&mut tiles).zip(&parts).with_max_len(1).for_each(|((bench, tiles), part)| {
        let mut gathered = HashMap::new();
        tiles.iter_mut().for_each(|tile| bench.finish(tile, &radiance, &mut gathered));
        progress.advance((STEPS_FOR_A_POLYGON - 1) * part.len());
    });
    drop(benches);
    thinning::thinned(tiles, surfaces, lattice.spacing.x * (1.0 + tessellate::THINNEST_SLICE))
}

impl<'a> Baker<'a> {
    fn new(rig: &'a Rig, scene: &'a Scene<'a>) -> Self {
        let hung_on = |surface: &'a Surface| {
            let lamps = rig.glowing.iter().filter(|(material, _)| *material == surface.material);
            lamps.flat_map(move |&(_, lamp)| {
                let width = f64::from(polygon::bounds(&surface.corners).size().magnitude());
                let lattice = Lattice::cubic(GLOW_SPACING.max(width / (MOST_GLOWING_LAMPS as f64).sqrt() / 2.0));
                let patches = tessellate::dice(surface.corners.clone(), surface.plane.normal, lattice);
                patches.into_iter().map(move |patch| Lamp {
                    position: narrow(polygon::middle(&patch) + surface.plane.normal * 0.2),
                    ..lamp
                })
            })
        };
        let lamps =
            rig.lamps.iter().copied().chain(scene.partition.surfaces.iter().flat_map(hung_on).take(MOST_GLOWING_LAMPS));
        let placed = |lamp: Lamp| {
            let position = scene.solids.pushed_clear(lamp.position, LIFT / 2.0);
            (Lamp { position, ..lamp }, scene.partition.splits.leaf_at(widen(position)))
        };
        Self { rig, scene, lamps: lamps.map(placed).collect() }
    }

    fn bench(&self, number: usize, part: &[Fragment]) -> Bench<'_> {
        let leaves = self.scene.partition.leaves.len();
        let bounds = partition::bounds(part);
        // The PVS is decoded lazily: most leaves of a huge level have no light near, and each set is large.
        let visible = LazyCell::new(|| {
            let mut visible = LeafSet::full(leaves);
            if number < leaves {
                self.scene.pvs.read(LeafId(number as u32), &mut visible);
            }
            visible
        });
        let reaches = |(lamp, leaf): &&(Lamp, Option<LeafId>)| {
            lamp.strength_at((bounds.nearest_to(lamp.position) - lamp.position).magnitude()) > FAINTEST
                && leaf.is_some_and(|leaf| visible.contains(leaf))
        };
        Bench {
            baker: self,
            lamps: self.lamps.iter().filter(reaches).map(|(lamp, _)| lamp).collect(),
            direct: HashMap::new(),
        }
    }

    /// Where a corner's light is measured: off its surface, and out of whatever it touches.
    fn sample_point(&self, corner: DVec3, middle: DVec3, normal: Vec3) -> Vec3 {
        let solids = self.scene.solids;
        let lifted =
            |share: f64| solids.pushed_clear(narrow(corner + (middle - corner) * share) + normal * LIFT, LIFT / 2.0);
        [0.0, 0.3, 0.6]
            .into_iter()
            .map(lifted)
            .find(|&point| solids.is_clear(point, point + normal * 1e-3))
            .unwrap_or_else(|| lifted(1.0))
    }

    /// The point that a ray hits and the normal there, or `None` if the ray reaches the sky.
    fn landing(&self, from: Vec3, way: Vec3) -> Option<(Vec3, Vec3)> {
        let solids = self.scene.solids;
        let contact =
            solids.sweep(from, from + way * SKY_DISTANCE, Vec3::zero(), |contents| contents == Contents::Opaque)?;
        let Some(plane) = contact.plane.map(|plane| plane as usize) else { return Some((from, -way)) };
        (!self.scene.skies[plane]).then(|| (from + way * (SKY_DISTANCE * contact.share), solids.planes[plane].normal))
    }

    /// The light that reaches a point from the sky and from other surfaces.
    fn gather(&self, point: Vec3, normal: Vec3, radiance: &Radiance) -> Vec3 {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let [across, up] = Plane { normal: widen(normal), offset: 0.0 }.axes().map(narrow);
        let seen_by = |ray: usize| {
            // The rays are spread evenly over the disc below the hemisphere, which weights them by their cosines.
            let area = (ray as f32 + 0.5) / GATHERING_RAYS as f32;
            let (sin, cos) = libm::sincosf(ray as f32 * GOLDEN_ANGLE);
            let way = (across * cos + up * sin) * area.sqrt() + normal * (1.0 - area).sqrt();
            match self.landing(point, way) {
                None => (if way.y > 0.0 { self.rig.upper_sky } else { self.rig.lower_sky }) * SKY_GAIN,
                Some((place, normal)) => radiance
                    .get(&cube_of(widen(place), widen(normal)))
                    .map_or(Vec3::zero(), |&(sum, area)| sum * (ALBEDO / area)),
            }
        };
        (0..GATHERING_RAYS).map(seen_by).sum::<Vec3>() / GATHERING_RAYS as f32
    }
}

impl Bench<'_> {
    fn surface(&self, tile: &Tile) -> &Surface {
        &self.baker.scene.partition.surfaces[tile.surface as usize]
    }

    fn direct(&mut self, corner: DVec3, middle: DVec3, normal: Vec3) -> Vec3 {
        let baker = self.baker;
        *self.direct.entry(key(corner, normal)).or_insert_with(|| {
            let point = baker.sample_point(corner, middle, normal);
            let from_lamps = self.lamps.iter().filter_map(|lamp| {
                let amount = lamp.falls_on(point, normal);
                (amount.abs() > FAINTEST && baker.scene.solids.is_clear(point, lamp.position))
                    .then(|| lamp.colour * amount)
            });
            let suns = baker
                .rig
                .suns
                .iter()
                .filter(|&&(way, _)| incidence(-way.dot(normal)) > 0.0 && baker.landing(point, -way).is_none());
            let sum: Vec3 = from_lamps.chain(suns.map(|&(way, light)| light * incidence(-way.dot(normal)))).sum();
            within_range(sum, 2.0)
        })
    }

    /// Subdivides a tile while its light is uneven, and sets each corner's colour to its direct light.
    fn refine(&mut self, mut tile: Tile, spacing: f64, halvings: usize, into: &mut Vec<Tile>) {
        let surface = self.surface(&tile);
        let rig = self.baker.rig;
        let normal = surface.plane.normal;
        let response = rig.responses[usize::from(surface.material)];
        if response == Response::Unlit {
            tile.corners.iter_mut().for_each(|corner| corner.colour = Vec3::zero());
            return into.push(tile);
        }
        let middle = polygon::middle(&tile.corners);
        tile.corners.iter_mut().for_each(|corner| corner.colour = self.direct(corner.position, middle, narrow(normal)));
        if halvings == 0 || spacing < 1.5 * FINEST_SPACING || !self.is_uneven(&tile.corners, normal, spacing) {
            return into.push(tile);
        }
        for corners in tessellate::dice(tile.corners, normal, Lattice::cubic(spacing / 2.0)) {
            self.refine(Tile { surface: tile.surface, corners }, spacing / 2.0, halvings - 1, into);
        }
    }

    /// Whether interpolation would visibly miss the light. The eye sees its square root, and forgives small tiles.
    fn is_uneven(&mut self, corners: &[MappedCorner], normal: DVec3, spacing: f64) -> bool {
        let tolerance = 0.06 + 0.55 / spacing as f32;
        let seen = |light: Vec3| ((light.x + light.y + light.z) / 3.0 + GLOOM).sqrt();
        let probes = tessellate::dice(corners.to_vec(), normal, Lattice::cubic((spacing / 4.0).max(FINEST_SPACING)));
        probes.iter().any(|probe| {
            let middle = polygon::middle(probe);
            probe.iter().any(|corner| {
                (seen(self.direct(corner.position, middle, narrow(normal))) - seen(corner.colour)).abs() > tolerance
            })
        })
    }

    fn finish(&mut self, tile: &mut Tile, radiance: &Radiance, gathered: &mut HashMap<Key, Vec3>) {
        let surface = self.surface(tile);
        let baker = self.baker;
        let normal = narrow(surface.plane.normal);
        let own_least = surface.corners[0].colour;
        let Response::Lit { gain, least } = baker.rig.responses[usize::from(surface.material)] else {
            return tile.corners.iter_mut().for_each(|corner| corner.colour = vec3(1.0, 1.0, 1.0));
        };
        let least = own_least.zip(baker.rig.least, f32::max).map(|own| own.max(least));
        let middle = polygon::middle(&tile.corners);
        for MappedCorner { position, colour, .. } in &mut tile.corners {
            let light = if baker.rig.is_dark() {
                // A map that has no lights yet is shown whole, with its faces told apart.
                vec3(1.0, 1.0, 1.0) * (0.85 + 0.15 * normal.y + 0.08 * normal.x.abs())
            } else {
                let gather = || baker.gather(baker.sample_point(*position, middle, normal), normal, radiance);
                let indirect = *gathered.entry(key(*position, normal)).or_insert_with(gather);
                (self.direct(*position, middle, normal) + indirect)
                    .zip(least, |light, least| (light + GLOOM).max(least))
            };
            *colour = within_range(light, gain) / gain;
        }
    }
}

/// Light that is too bright keeps its hue.
fn within_range(light: Vec3, most: f32) -> Vec3 {
    light.map(|channel| channel.max(0.0)) * (most / light.x.max(light.y).max(light.z).max(most))
}

fn key(position: DVec3, normal: Vec3) -> Key {
    let position = narrow(position);
    [position.x, position.y, position.z, normal.x, normal.y, normal.z].map(f32::to_bits)
}

fn cube_of(point: DVec3, normal: DVec3) -> [i32; 4] {
    let cube = (point + normal * 0.05).map(|part| (part / BOUNCE_CELL).floor() as i32);
    let axis = tessellate::main_axis(normal);
    [cube.x, cube.y, cube.z, 2 * axis as i32 + i32::from(normal[axis] > 0.0)]
}

fn radiance(parts: &[Vec<Tile>], surfaces: &[Surface]) -> Radiance {
    let mut radiance = Radiance::new();
    for tile in parts.iter().flatten() {
        let normal = surfaces[tile.surface as usize].plane.normal;
        for patch in tessellate::dice(
            tile.corners.clone(),
            normal,
            Lattice::cubic(BOUNCE_CELL.max(f64::from(polygon::bounds(&tile.corners).size().magnitude()) / 4.0)),
        ) {
            let area = (polygon::area(&patch) as f32).max(1e-6);
            let (sum, total) = radiance.entry(cube_of(polygon::middle(&patch), normal)).or_insert((Vec3::zero(), 0.0));
            *sum += patch.iter().map(|corner| corner.colour).sum::<Vec3>() * (area / patch.len() as f32);
            *total += area;
        }
    }
    radiance
}
