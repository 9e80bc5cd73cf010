//! Culls the level's mesh, and draws what is visible in batches by texture (D1, D2).

mod with_effects;

pub use with_effects::MovedModel;

use super::cluster_culler::ClusterCuller;
use super::index_gaps::IndexGaps;
use super::portal_culler::PortalCuller;
use super::render_view::RenderView;
use super::sky::Sky;
use super::surface_animator::{SurfaceAnimator, SurfaceChange};
use super::textures::load_textures;
use super::vertex_order::RenumberedMesh;
use crate::content::Vfs;
use crate::device::{Draw, DrawState, EffectsLevel, Frame, Geometry, PageId, Resources, TextureId, WarmUp};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex};
use crate::world::{LeafId, LeafSet, Level, MaterialKind, MeshPart};
use anyhow::Result;
use cgmath::{InnerSpace, Zero};
use std::ops::{ControlFlow, Range};

pub struct WorldRenderer {
    /// The vertices that the device holds, and that a frame's indices refer to.
    mesh: RenumberedMesh,
    /// One entry for each of the mesh's batches.
    batches: Vec<WorldBatch>,
    /// Each batch's range of the frame's indices, and then the same for each batch's streamed triangles.
    index_ranges: Vec<Range<u32>>,
    gaps: IndexGaps,
    /// A texture for each material.
    textures: Vec<TextureId>,
    /// This and `sky` are used only with effects.
    animator: SurfaceAnimator,
    sky: Sky,
    has_effects: bool,
    /// Where no sky can be seen, whatever the far plane cuts off is a wall, and must not show the sky.
    is_sky_in_pvs: bool,
    /// The order in which the batches are drawn, as indices into `batches`.
    draw_order: Vec<usize>,
    /// What `potentially_visible` holds: a leaf's PVS, or with `Some(None)` the whole level. `None` before any cull.
    pvs_source: Option<Option<LeafId>>,
    potentially_visible: LeafSet,
    pvs_leaves: Vec<LeafId>,
    /// The leaves that the last cull let through.
    pub visible_leaves: Vec<LeafId>,
    /// The brush models that touch the PVS where they were built. Filled on demand.
    pvs_models: Vec<usize>,
    are_pvs_models_valid: bool,
    visible_parts: Vec<MeshPart>,
    /// The parts whose indices the frame holds.
    indexed_parts: Vec<MeshPart>,
    /// Culls within a leaf. `None` in classic, which culls by whole leaves as the original did.
    cluster_culler: Option<ClusterCuller>,
    /// Culls through portals. `None` in classic, and in a level that leaks.
    portal_culler: Option<PortalCuller>,
}

struct WorldBatch {
    page: PageId,
    texture: TextureId,
    material_kind: MaterialKind,
}

impl WorldBatch {
    fn state(&self) -> DrawState {
        DrawState { cut_out: self.material_kind == MaterialKind::AlphaTested, ..DrawState::solid(self.texture) }
    }
}

impl WorldRenderer {
    pub fn load(level: &Level, vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        Self::new(level, false, vfs, resources)
    }

    /// Loads a level to be culled within its leaves too, and perhaps drawn with effects.
    pub fn load_for_campaign(level: &Level, has_effects: bool, vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let world = Self::new(level, has_effects, vfs, resources)?;
        let change_of = |batch, vertex| {
            if has_effects { world.animator.change_of(level, batch, vertex) } else { SurfaceChange::Nothing }
        };
        Ok(Self {
            cluster_culler: Some(ClusterCuller::new(level, change_of)),
            portal_culler: level.leak.is_none().then(|| PortalCuller::new(level)),
            ..world
        })
    }

    fn new(level: &Level, has_effects: bool, vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let mesh = &level.mesh;
        let materials = &level.info.materials;
        let renumbered = RenumberedMesh::new(mesh);
        let pages: Vec<_> = renumbered.pages.iter().map(|page| resources.add_page(page.clone())).collect();
        let textures = load_textures(level, has_effects, vfs, resources)?;
        let kind_of = |material: u16| materials[usize::from(material)].kind;
        let mut order: Vec<_> = (0..mesh.batches.len()).collect();
        order.sort_by_key(|&batch_index| (kind_of(mesh.batches[batch_index].material), mesh.batches[batch_index]));
        let batches = mesh.batches.iter().zip(&renumbered.batch_pages).map(|(batch, &page)| WorldBatch {
            page: pages[page],
            texture: textures[usize::from(batch.material)],
            material_kind: kind_of(batch.material),
        });
        let leaves = level.tree.leaf_count();
        let models = level.model_bounds.len();
        Ok(Self {
            gaps: IndexGaps::new(renumbered.pages.iter().map(|page| page.len()).sum()),
            batches: batches.collect(),
            index_ranges: vec![0..0; 2 * mesh.batches.len()],
            animator: SurfaceAnimator::new(mesh),
            sky: Sky::new(level, &textures),
            textures,
            has_effects,
            is_sky_in_pvs: false,
            mesh: renumbered,
            draw_order: order,
            pvs_source: None,
            potentially_visible: LeafSet::full(leaves),
            pvs_leaves: Vec::with_capacity(leaves),
            visible_leaves: Vec::with_capacity(leaves),
            pvs_models: Vec::with_capacity(models),
            are_pvs_models_valid: false,
            visible_parts: Vec::with_capacity(leaves + models),
            cluster_culler: None,
            portal_culler: None,
            indexed_parts: Vec::with_capacity(leaves + models),
        })
    }

    fn portal_culler(&self, view: &RenderView) -> Option<&PortalCuller> {
        self.portal_culler.as_ref().filter(|_| view.culling.pvs && view.culling.frustum)
    }

    /// Finds the visible leaves, and returns how many there are.
    pub fn cull(&mut self, level: &Level, view: &RenderView) -> usize {
        let pvs_source = view.culling.pvs.then_some(view.leaf);
        if self.pvs_source.replace(pvs_source) != Some(pvs_source) {
            match pvs_source {
                Some(leaf) => level.pvs.decode_into(leaf, &mut self.potentially_visible),
                None => self.potentially_visible = LeafSet::full(level.tree.leaf_count()),
            }
            self.pvs_leaves.clear();
            self.pvs_leaves
                .extend(self.potentially_visible.iter().filter(|leaf| leaf.index() < level.tree.leaf_count()));
            self.are_pvs_models_valid = false;
            let mut runs = self.pvs_leaves.iter().flat_map(|&leaf| level.mesh.runs_of(level.leaf_part(leaf)));
            self.is_sky_in_pvs =
                self.has_effects && runs.any(|(batch, _)| self.batches[batch].material_kind == MaterialKind::Sky);
        }
        self.visible_parts.clear();
        self.visible_leaves.clear();
        self.cluster_culler.iter_mut().for_each(|cluster_culler| cluster_culler.visible.clear());
        if self.portal_culler(view).is_some()
            && let (Some(portal_culler), Some(cluster_culler)) = (&mut self.portal_culler, &mut self.cluster_culler)
        {
            portal_culler.flood(level, view, &self.potentially_visible);
            let frusta =
                portal_culler.reached.iter().filter_map(|&leaf| Some((leaf, portal_culler.frustum(leaf, view)?)));
            for (leaf, frustum) in frusta.filter(|(leaf, frustum)| !frustum.rejects(level.tree.leaf_bounds_of(*leaf))) {
                cluster_culler.add_visible(level.leaf_part(leaf), &frustum, view);
                self.visible_leaves.push(leaf);
            }
        } else {
            self.visible_leaves
                .extend(self.pvs_leaves.iter().filter(|&&leaf| view.is_in_frustum(level.tree.leaf_bounds_of(leaf))));
            self.visible_parts.extend(self.visible_leaves.iter().map(|&leaf| level.leaf_part(leaf)));
        }
        self.visible_leaves.len()
    }

    /// Adds the brush models where they were built, for a game in which no door moves. Returns how many are visible.
    pub fn add_static_models(&mut self, level: &Level, view: &RenderView) -> usize {
        if !std::mem::replace(&mut self.are_pvs_models_valid, true) {
            let mut models = std::mem::take(&mut self.pvs_models);
            let is_drawn = |&model: &usize| level.mesh.indices_of(level.model_part(model)).next().is_some();
            models.clear();
            models.extend(
                (0..level.model_bounds.len())
                    .filter(is_drawn)
                    .filter(|&model| self.is_in_pvs(level, &level.model_bounds[model])),
            );
            self.pvs_models = models;
        }
        let before = self.visible_parts.len();
        let in_view = self.pvs_models.iter().filter(|&&model| view.is_in_frustum(&level.model_bounds[model]));
        self.visible_parts.extend(in_view.map(|&model| level.model_part(model)));
        self.visible_parts.len() - before
    }

    /// A model that has not moved joins the world's batches. Returns how many triangles are drawn outside those.
    pub fn add_brush_model(
        &mut self,
        frame: &mut Frame,
        level: &Level,
        view: &RenderView,
        model: usize,
        offset: Vec3,
    ) -> usize {
        let part = level.model_part(model);
        let start = frame.stream.len();
        if offset.is_zero() {
            self.visible_parts.push(part);
            return 0;
        }
        for (batch_index, indices) in level.mesh.indices_of(part) {
            let vertices = &level.mesh.pages[usize::from(level.mesh.batches[batch_index].page)];
            let first = frame.stream.len() as u32;
            frame.stream.extend(indices.iter().map(|&index| vertices[usize::from(index)]));
            let geometry = Geometry::Triangles(first..frame.stream.len() as u32);
            let state = self.batches[batch_index].state();
            frame.draws.push(Draw { geometry, transform: view.transform * Mat4::from_translation(offset), state });
        }
        (frame.stream.len() - start) / 3
    }

    /// Puts what is visible into the frame's indices, and returns how many triangles that is.
    pub fn build_indices(&mut self, frame: &mut Frame, level: &Level, view: &RenderView) -> usize {
        let meshes = [&self.mesh.indices[..], &level.mesh.indices];
        if let Some(cluster_culler) = &mut self.cluster_culler {
            self.visible_parts.iter().for_each(|&part| cluster_culler.add_visible(part, &view.frustum, view));
            // In this order a batch's indices rise, so that each gap is between two neighbours.
            cluster_culler.visible.sort_unstable();
            let least_streamed =
                if view.effects == EffectsLevel::High { SurfaceChange::Flicker } else { SurfaceChange::Always };
            let slot = |batch, change| if change >= least_streamed { self.batches.len() + batch } else { batch };
            let runs = cluster_culler.visible_runs().map(|(batch, change, run)| (slot(batch, change), run));
            sort_by_batch(runs, meshes, &mut self.index_ranges, &mut self.gaps, frame);
        } else if self.visible_parts != self.indexed_parts {
            self.indexed_parts.clone_from(&self.visible_parts);
            sort_by_batch(
                self.visible_parts.iter().flat_map(|&part| level.mesh.runs_of(part)),
                meshes,
                &mut self.index_ranges,
                &mut self.gaps,
                frame,
            );
        }
        frame.indices.len() / 3
    }

    /// Whether the box reaches into a leaf of the last cull's PVS.
    pub fn is_in_pvs(&self, level: &Level, bounds: &Bounds) -> bool {
        let visit = |leaf| {
            if self.potentially_visible.contains(leaf) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.pvs_source == Some(None) || level.tree.query_bounds(bounds, visit).is_break()
    }

    /// Whether the box is in the PVS and, where portals are used for culling, shows through them.
    pub fn is_visible(&self, level: &Level, view: &RenderView, bounds: &Bounds) -> bool {
        let Some(portal_culler) = self.portal_culler(view) else { return self.is_in_pvs(level, bounds) };
        let is_visible_in = |leaf| portal_culler.frustum(leaf, view).is_some_and(|frustum| !frustum.rejects(bounds));
        level
            .tree
            .query_bounds(
                bounds,
                |leaf| if is_visible_in(leaf) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
            )
            .is_break()
    }

    /// Draws the level as it stands, without effects.
    pub fn draw(&self, frame: &mut Frame, view: &RenderView, seconds: f32, is_sky_fogged: bool) {
        let transform = view.transform;
        let eye = view.camera.eye;
        for &batch_index in self.draw_order.iter().filter(|&&batch_index| !self.index_ranges[batch_index].is_empty()) {
            let batch = &self.batches[batch_index];
            let indices = &self.index_ranges[batch_index];
            if batch.material_kind == MaterialKind::Sky {
                let vertices = &self.mesh.pages[self.mesh.batch_pages[batch_index]];
                let first = frame.stream.len() as u32;
                let corners = frame.indices[indices.start as usize..indices.end as usize].iter();
                frame.stream.extend(corners.map(|&index| sky_vertex(vertices[usize::from(index)], eye, seconds)));
                let geometry = Geometry::Triangles(first..frame.stream.len() as u32);
                let state = DrawState { fogged: is_sky_fogged, ..batch.state() };
                frame.draws.push(Draw { geometry, transform, state });
            } else {
                self.draw_from_page(frame, batch_index, transform, batch.state());
            }
        }
    }

    fn draw_from_page(&self, frame: &mut Frame, batch_index: usize, transform: Mat4, state: DrawState) {
        let page = self.batches[batch_index].page;
        let parts = self.gaps.split(self.index_ranges[batch_index].clone()).filter(|indices| !indices.is_empty());
        frame.draws.extend(parts.map(|indices| Draw { geometry: Geometry::Page { page, indices }, transform, state }));
    }

    /// Adds a sample of each batch to a warm-up frame.
    pub fn add_samples(&self, frame: &mut Frame, level: &Level, is_sky_fogged: bool) {
        let runs = level.mesh.parts().flat_map(|part| level.mesh.runs_of(part));
        let mut is_sampled = vec![false; self.batches.len()];
        for (batch_index, run) in runs.filter(|(_, run)| !run.is_empty()) {
            let batch = &self.batches[batch_index];
            if std::mem::replace(&mut is_sampled[batch_index], true) {
                continue;
            }
            if batch.material_kind == MaterialKind::Sky {
                if !self.has_effects {
                    frame.push_sample(DrawState { fogged: is_sky_fogged, ..batch.state() });
                }
                continue;
            }
            let start = frame.indices.len() as u32;
            frame.indices.extend(&self.mesh.indices[run.start as usize..][..3]);
            let geometry = Geometry::Page { page: batch.page, indices: start..start + 3 };
            frame.draws.push(Draw { geometry, transform: WarmUp::sample_transform(), state: batch.state() });
        }
    }
}

/// Writes the runs into the frame's indices, grouped by their places in `ranges` with a counting sort. The first half of
/// `ranges` takes its indices from the first of `meshes`.
fn sort_by_batch(
    runs: impl Iterator<Item = (usize, Range<u32>)> + Clone,
    meshes: [&[u16]; 2],
    ranges: &mut [Range<u32>],
    gaps: &mut IndexGaps,
    frame: &mut Frame,
) {
    ranges.fill(0..0);
    runs.clone().for_each(|(slot, run)| ranges[slot].end += run.end - run.start);
    let mut total = 0;
    for range in &mut *ranges {
        total += std::mem::replace(range, total..total).end;
    }
    frame.indices.clear();
    frame.indices.reserve(meshes[0].len());
    frame.indices.resize(total as usize, 0);
    gaps.clear();
    for (slot, run) in runs {
        let is_streamed = slot >= ranges.len() / 2;
        let range = &mut ranges[slot];
        let indices = &meshes[usize::from(is_streamed)][run.start as usize..run.end as usize];
        frame.indices[range.end as usize..][..indices.len()].copy_from_slice(indices);
        if !is_streamed && range.end > range.start && !indices.is_empty() {
            gaps.record(&frame.indices, range.end);
        }
        range.end += indices.len() as u32;
    }
    gaps.keep_widest(frame.indices.len() / 3);
    frame.indices_revision += 1;
}

/// Lays drifting clouds on a flattened dome around the eye, so that they seem endlessly far.
fn sky_vertex(vertex: Vertex, eye: Vec3, seconds: f32) -> Vertex {
    const FLATTENING: f32 = 3.0;
    const REPEATS: f32 = 3.0;
    const DRIFT_PER_SECOND: f32 = 0.03;
    let mut direction = Vec3::from(vertex.position) - eye;
    direction.y *= FLATTENING;
    let direction = direction * (REPEATS / direction.magnitude().max(1e-3));
    let drift = (seconds * DRIFT_PER_SECOND).fract();
    Vertex { uv: [direction.x + drift, direction.z + drift], ..vertex }
}
