//! Halves a tile for as long as the direct light or the dirt inside it differs from what its corners would give.

use super::PartBaker;
use crate::geometry::{Vec3, polygon};
use crate::world::compile::input::Lattice;
use crate::world::compile::light::LightResponse;
use crate::world::compile::light::shade::AMBIENT_LIGHT;
use crate::world::compile::tessellate::{self, Tile};
use cgmath::Zero;

/// How often the lattice may be halved, and the least that its spacing may become.
pub const MAX_HALVINGS: usize = 4;
const MIN_SPACING: f64 = 1.6;
/// A liquid is halved once if its tiles are larger than this, so that it has vertices to ripple by.
const RIPPLE_SPACING: f64 = 12.8;
/// A tile is halved if its corners' occlusion differs by more than this, until it is no larger than the dirt is deep.
const MAX_OCCLUSION_STEP: f32 = 0.2;

impl PartBaker<'_> {
    /// Subdivides a tile while its light is uneven, and sets each corner's colour to the light that bounces from it.
    pub(super) fn refine(&mut self, mut tile: Tile, spacing: f64, halvings: usize, into: &mut Vec<Tile>) {
        let baker = self.baker;
        let surface = baker.surface(tile.surface);
        let material = baker.rig.materials[usize::from(surface.material)];
        let is_lit = material.response != LightResponse::Unlit;
        let centre = polygon::centre(&tile.corners);
        for corner in tile.corners.iter_mut().filter(|_| !baker.scene.is_draft) {
            let sample = baker.sample(tile.surface, corner.position, centre);
            corner.colour = if is_lit { self.direct_light(sample).bouncing } else { Vec3::zero() };
        }
        let is_too_large_to_ripple = material.ripples && halvings == MAX_HALVINGS && spacing > RIPPLE_SPACING;
        let may_halve = is_lit && !baker.scene.is_draft && halvings > 0 && spacing >= 1.5 * MIN_SPACING;
        if !(is_too_large_to_ripple
            || may_halve && (self.is_unevenly_dirty(&tile, spacing) || self.is_uneven(&tile, spacing)))
        {
            return into.push(tile);
        }
        for corners in tessellate::subdivide(tile.corners, surface.plane.normal, Lattice::cubic(spacing / 2.0)) {
            self.refine(Tile { surface: tile.surface, corners }, spacing / 2.0, halvings - 1, into);
        }
    }

    /// Whether interpolation would visibly miss the light. The eye sees its square root, and forgives small tiles.
    fn is_uneven(&mut self, tile: &Tile, spacing: f64) -> bool {
        let baker = self.baker;
        let tolerance = 0.06 + 0.55 / spacing as f32;
        let perceived = |light: Vec3| ((light.x + light.y + light.z) / 3.0 + AMBIENT_LIGHT).sqrt();
        let mut corners = tile.corners.clone();
        let centre = polygon::centre(&corners);
        for corner in &mut corners {
            corner.colour = self.direct_light(baker.sample(tile.surface, corner.position, centre)).all;
        }
        let lattice = Lattice::cubic((spacing / 4.0).max(MIN_SPACING));
        tessellate::subdivide(corners, baker.surface(tile.surface).plane.normal, lattice).iter().any(|probe| {
            let centre = polygon::centre(probe);
            probe.iter().any(|corner| {
                let light = self.direct_light(baker.sample(tile.surface, corner.position, centre)).all;
                (perceived(light) - perceived(corner.colour)).abs() > tolerance
            })
        })
    }

    /// Whether a corner's dirt would be smeared farther across the tile than it reaches.
    fn is_unevenly_dirty(&mut self, tile: &Tile, spacing: f64) -> bool {
        let baker = self.baker;
        if !baker.has_dirt || spacing < 1.5 * f64::from(baker.rig.dirt_rays.length) {
            return false;
        }
        let centre = polygon::centre(&tile.corners);
        let mut occlusion_at = |position| self.occlusion(tile.surface, baker.sample(tile.surface, position, centre));
        let in_the_middle = occlusion_at(centre);
        tile.corners.iter().any(|corner| (occlusion_at(corner.position) - in_the_middle).abs() > MAX_OCCLUSION_STEP)
    }
}
