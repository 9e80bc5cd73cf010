//! Fog that differs from place to place and changes over time, and how far one sees in it.

use super::level_def::LevelDef;
use super::{Campaign, CampaignState, PlayerId};
use crate::geometry::curves::ease;
use crate::geometry::{Bounds, Vec3};

/// The keys of a `func_fog` or a `trigger_fog`, which replace those of the fog under them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FogSource {
    /// The index of the entity, whose other keys the view reads.
    pub entity: u32,
    /// `None` if the entity leaves the density as it is.
    pub sight_range: Option<f32>,
}

pub struct FogRegion {
    pub source: FogSource,
    pub bounds: Bounds,
    /// How far outside its box the region's fog has faded away.
    pub blend_distance: f32,
}

pub struct FogChange {
    pub source: FogSource,
    /// The indices of the regions whose fog changes. With `None`, the level's own does.
    pub regions: Option<Vec<u32>>,
    pub ticks: u32,
}

/// A change that has been set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FogFade {
    pub change: u32,
    pub started_at: u32,
}

impl FogRegion {
    fn weight_at(&self, eye: Vec3) -> f32 {
        let outside = self.bounds.closest_point(eye) - eye;
        let distance = outside.x.abs().max(outside.y.abs()).max(outside.z.abs());
        if distance == 0.0 { 1.0 } else { ease(1.0 - distance / self.blend_distance) }
    }
}

impl CampaignState {
    /// What lies over the level's own fog at a point, from the bottom up, each with how far it replaces what is under it.
    pub fn fog_layers<'a>(&'a self, level_def: &'a LevelDef, eye: Vec3) -> impl Iterator<Item = (FogSource, f32)> + 'a {
        let fades = move |region: Option<u32>, weight: f32| {
            self.fog_fades.iter().filter_map(move |fade| {
                let change = &level_def.fog_changes[fade.change as usize];
                let applies = match (&change.regions, region) {
                    (Some(regions), Some(region)) => regions.contains(&region),
                    (regions, region) => regions.is_none() && region.is_none(),
                };
                let elapsed = self.clock.saturating_sub(fade.started_at) + 1;
                applies.then(|| (change.source, weight * ease(elapsed as f32 / change.ticks.max(1) as f32)))
            })
        };
        let regions =
            (0..).zip(&level_def.fog_regions).map(move |(index, region)| (index, region.source, region.weight_at(eye)));
        let in_regions = regions
            .filter(|&(_, _, weight)| weight > 0.0)
            .flat_map(move |(index, source, weight)| [(source, weight)].into_iter().chain(fades(Some(index), weight)));
        fades(None, 1.0).chain(in_regions)
    }

    /// How far a player sees without a scope, and so from how far enemies see that player.
    pub fn sight_range(&self, level_def: &LevelDef, id: PlayerId) -> f32 {
        // Density is what fades evenly, and the range goes with its inverse.
        let range = self.fog_layers(level_def, self.players[id].eye()).fold(
            level_def.sight_range,
            |range, (source, weight)| {
                source.sight_range.map_or(range, |own| 1.0 / ((1.0 - weight) / range + weight / own))
            },
        );
        range / self.fog_thickness()
    }

    pub(super) fn start_fog_fade(&mut self, level_def: &LevelDef, change: u32) {
        let regions_of = |change: u32| &level_def.fog_changes[change as usize].regions;
        let fades = &mut self.fog_fades;
        if fades
            .iter()
            .rfind(|fade| regions_of(fade.change) == regions_of(change))
            .is_some_and(|last| last.change == change)
        {
            return;
        }
        // A change covers its own earlier fades, so all but the last of those can go.
        if fades.iter().filter(|fade| fade.change == change).count() > 1
            && let Some(oldest) = fades.iter().position(|fade| fade.change == change)
        {
            fades.remove(oldest);
        }
        fades.push(FogFade { change, started_at: self.clock });
    }
}

impl Campaign {
    /// The sight range at the viewpoint.
    pub fn sight_range(&self) -> f32 {
        self.state.sight_range(&self.level_def, self.viewpoint)
    }
}
