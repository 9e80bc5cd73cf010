//! What the later stages read of a level that has been cut into leaves.

use super::input::{LevelSurface, SurfaceCorner};
use super::partition::{Partition, SplitTree};
use crate::geometry::{Bounds, Plane, polygon};
use crate::world::BspTree;
use crate::world::bsp_tree::BspNode;
use std::borrow::Cow;

/// A fragment, with what it shares with its surface.
pub struct FragmentView<'a> {
    pub surface: u32,
    pub plane: Plane<f64>,
    pub material: u16,
    pub corners: Cow<'a, [SurfaceCorner]>,
}

/// Polygons are handed out one at a time, because a large grid has too many to hold them all in full.
pub trait LevelPolygons: Sync {
    fn splits(&self) -> &SplitTree;
    fn leaf_count(&self) -> usize;
    /// The parts are the leaves, and then the models.
    fn part_count(&self) -> usize;
    fn fragments(&self, part: usize) -> impl ExactSizeIterator<Item = FragmentView<'_>>;
    /// Frees the tree and the fragments, and leaves the whole surfaces.
    fn into_surfaces(self) -> impl Iterator<Item = LevelSurface>;

    fn fragment_count(&self) -> usize {
        (0..self.part_count()).map(|part| self.fragments(part).len()).sum()
    }

    /// The box around these parts' fragments, or a point at the origin if there are none.
    fn bounds(&self, parts: std::ops::Range<usize>) -> Bounds {
        let boxes = parts.flat_map(|part| self.fragments(part)).map(|fragment| polygon::bounds(&*fragment.corners));
        super::partition::point_if_empty(Bounds::enclosing(boxes))
    }

    fn to_bsp_tree(&self) -> BspTree {
        let splits = self.splits().0.iter();
        BspTree {
            nodes: splits
                .map(|split| BspNode { plane: split.plane.to_f32(), front: split.front, back: split.back })
                .collect(),
            leaf_bounds: (0..self.leaf_count()).map(|leaf| self.bounds(leaf..leaf + 1)).collect(),
        }
    }
}

impl LevelPolygons for Partition {
    fn splits(&self) -> &SplitTree {
        &self.splits
    }

    fn into_surfaces(self) -> impl Iterator<Item = LevelSurface> {
        self.surfaces.into_iter()
    }

    fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    fn part_count(&self) -> usize {
        self.leaves.len() + self.models.len()
    }

    fn fragments(&self, part: usize) -> impl ExactSizeIterator<Item = FragmentView<'_>> {
        self.leaves.get(part).unwrap_or_else(|| &self.models[part - self.leaves.len()]).iter().map(|fragment| {
            let LevelSurface { plane, material, .. } = self.surfaces[fragment.surface as usize];
            FragmentView { surface: fragment.surface, plane, material, corners: Cow::Borrowed(&fragment.corners) }
        })
    }
}
