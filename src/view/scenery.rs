//! The level's visible leaves, gathered by texture (D1, D2).

use super::Culling;
use crate::content::Library;
use crate::device::{Draw, Frame, Geometry, PageId, Resources, State, TextureId, TextureKind};
use crate::geometry::{Bounds, Frustum, Mat4};
use crate::world::{LeafId, LeafSet, Level};
use anyhow::Result;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

pub struct Scenery {
    /// For each of the mesh's batches.
    batches: Vec<Batch>,
    /// The places in `batches`, by page and then by texture.
    order: Vec<usize>,
    /// What `potentially_visible` was read for: a leaf's PVS, or with `None` the whole level.
    source: Option<LeafId>,
    potentially_visible: LeafSet,
    candidates: Vec<LeafId>,
    visible: Vec<LeafId>,
    /// The leaves whose indices the frame holds.
    gathered: Vec<LeafId>,
}

struct Batch {
    page: PageId,
    texture: TextureId,
    indices: Range<u32>,
}

impl Scenery {
    pub fn load(level: &Level, library: &Library, resources: &mut Resources) -> Result<Self> {
        let mesh = &level.mesh;
        let pages: Vec<_> = mesh.pages.iter().map(|page| resources.add_page(page.clone())).collect();
        let mut textures: BTreeMap<_, _> = mesh.batches.iter().map(|batch| (batch.texture, TextureId::WHITE)).collect();
        for (number, texture) in &mut textures {
            *texture = resources.add_texture(library.picture(&format!("textures/{number}"))?, TextureKind::Tiled);
        }
        let mut order: Vec<_> = (0..mesh.batches.len()).collect();
        order.sort_by_key(|&place| mesh.batches[place]);
        let batches = mesh.batches.iter();
        let leaves = level.tree.leaf_count();
        Ok(Self {
            batches: batches
                .map(|batch| Batch {
                    page: pages[usize::from(batch.page)],
                    texture: textures[&batch.texture],
                    indices: 0..0,
                })
                .collect(),
            order,
            source: None,
            potentially_visible: LeafSet::full(leaves),
            candidates: level.tree.leaves().collect(),
            visible: Vec::with_capacity(leaves),
            gathered: Vec::with_capacity(leaves),
        })
    }

    /// Finds what can be seen from inside `leaf`, and says how many leaves that is.
    pub fn cull(&mut self, level: &Level, leaf: LeafId, frustum: &Frustum, culling: Culling) -> usize {
        let source = culling.pvs.then_some(leaf);
        if std::mem::replace(&mut self.source, source) != source {
            match source {
                Some(leaf) => level.pvs.read(leaf, &mut self.potentially_visible),
                None => self.potentially_visible = LeafSet::full(level.tree.leaf_count()),
            }
            self.candidates.clear();
            self.candidates.extend(level.tree.leaves().filter(|&leaf| self.potentially_visible.contains(leaf)));
        }
        self.visible.clear();
        let is_in_view = |leaf: &&LeafId| !(culling.frustum && frustum.rejects(level.tree.bounds(**leaf)));
        self.visible.extend(self.candidates.iter().filter(is_in_view));
        self.visible.len()
    }

    /// Whether the box reaches into a leaf of the last cull's PVS.
    pub fn may_show(&self, level: &Level, bounds: &Bounds) -> bool {
        let visit = |leaf| {
            if self.potentially_visible.contains(leaf) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.source.is_none() || level.tree.leaves_touching(bounds, visit).is_break()
    }

    pub fn draw(&mut self, frame: &mut Frame, level: &Level, transform: Mat4) {
        if self.visible != self.gathered {
            self.gather(frame, level);
        }
        for batch in self.order.iter().map(|&place| &self.batches[place]).filter(|batch| !batch.indices.is_empty()) {
            let geometry = Geometry::Page { page: batch.page, indices: batch.indices.clone() };
            frame.draws.push(Draw { geometry, transform, state: State::solid(batch.texture) });
        }
    }

    /// A counting sort of the visible triangles by batch.
    fn gather(&mut self, frame: &mut Frame, level: &Level) {
        self.gathered.clone_from(&self.visible);
        let runs = || self.visible.iter().flat_map(|&leaf| level.mesh.triangles_of(leaf));
        self.batches.iter_mut().for_each(|batch| batch.indices = 0..0);
        runs().for_each(|(place, indices)| self.batches[place].indices.end += indices.len() as u32);
        let mut total = 0;
        for batch in &mut self.batches {
            total += std::mem::replace(&mut batch.indices, total..total).end;
        }
        frame.indices.clear();
        frame.indices.reserve(level.mesh.indices.len());
        frame.indices.resize(total as usize, 0);
        for (place, indices) in runs() {
            let end = &mut self.batches[place].indices.end;
            frame.indices[*end as usize..][..indices.len()].copy_from_slice(indices);
            *end += indices.len() as u32;
        }
        frame.indices_revision += 1;
    }
}
