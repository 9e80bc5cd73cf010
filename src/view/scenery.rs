//! Culls the level's mesh, and draws what is visible in batches by texture (D1, D2).

use super::apertures::Apertures;
use super::facets::Facets;
use super::optics::Optics;
use crate::content::Library;
use crate::device::{Draw, Frame, Geometry, PageId, Resources, State, TextureId, TextureKind};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex};
use crate::sorting::Arrange;
use crate::world::{Finish, LeafId, LeafSet, Level, Part, Picture};
use anyhow::Result;
use cgmath::{InnerSpace, Zero};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{ControlFlow, Range};

pub struct Scenery {
    /// One entry for each of the mesh's batches.
    batches: Vec<Batch>,
    /// Indices into `batches`.
    order: Vec<usize>,
    /// What `potentially_visible` holds: a leaf's PVS, or with `Some(None)` the whole level. `None` before any cull.
    source: Option<Option<LeafId>>,
    potentially_visible: LeafSet,
    leaves: Vec<LeafId>,
    /// The leaves that the last cull let through.
    pub shown: Vec<LeafId>,
    /// The brush models that touch the PVS where they were built. Filled on demand.
    models: Vec<usize>,
    are_models_known: bool,
    visible: Vec<Part>,
    /// The parts whose indices the frame holds.
    gathered: Vec<Part>,
    /// `None` in classic, which culls by whole leaves as the original did.
    facets: Option<Facets>,
    /// `None` in classic, and in a level that leaks.
    apertures: Option<Apertures>,
}

struct Batch {
    page: PageId,
    texture: TextureId,
    finish: Finish,
    indices: Range<u32>,
}

impl Scenery {
    pub fn load(level: &Level, library: &Library, resources: &mut Resources) -> Result<Self> {
        let mesh = &level.mesh;
        let materials = &level.setting.materials;
        let pages: Vec<_> = mesh.pages.iter().map(|page| resources.add_page(page.clone())).collect();
        let used: BTreeSet<_> = mesh.batches.iter().map(|batch| batch.material).collect();
        let texture_of = |&number: &u16| {
            let material = &materials[usize::from(number)];
            let picture = match &material.picture {
                Picture::Numbered(number) => library.picture(&format!("textures/{number}"))?,
                Picture::Own(picture) => picture.clone(),
            };
            Ok((
                number,
                picture,
                if material.finish == Finish::Fence { TextureKind::Cutout } else { TextureKind::Tiled },
            ))
        };
        let added = used
            .iter()
            .map(texture_of)
            .map(|found| found.map(|(number, picture, kind)| (number, resources.add_texture(picture, kind))));
        let textures: BTreeMap<_, _> = added.collect::<Result<_>>()?;
        let finish = |material: u16| materials[usize::from(material)].finish;
        let mut order: Vec<_> = (0..mesh.batches.len()).collect();
        order.arrange_by_key(|&place| (finish(mesh.batches[place].material), mesh.batches[place]));
        let batches = mesh.batches.iter().map(|batch| Batch {
            page: pages[usize::from(batch.page)],
            texture: textures[&batch.material],
            finish: finish(batch.material),
            indices: 0..0,
        });
        let leaves = level.tree.leaf_count();
        let models = level.models.len();
        Ok(Self {
            batches: batches.collect(),
            order,
            source: None,
            potentially_visible: LeafSet::full(leaves),
            leaves: Vec::with_capacity(leaves),
            shown: Vec::with_capacity(leaves),
            models: Vec::with_capacity(models),
            are_models_known: false,
            visible: Vec::with_capacity(leaves + models),
            facets: None,
            apertures: None,
            gathered: Vec::with_capacity(leaves + models),
        })
    }

    pub fn with_facets(self, level: &Level) -> Self {
        Self { facets: Some(Facets::of(level)), apertures: level.leak.is_none().then(|| Apertures::of(level)), ..self }
    }

    fn apertures(&self, optics: &Optics) -> Option<&Apertures> {
        self.apertures.as_ref().filter(|_| optics.culling.pvs && optics.culling.frustum)
    }

    /// Finds the visible leaves, and returns how many there are.
    pub fn cull(&mut self, level: &Level, optics: &Optics) -> usize {
        let source = optics.culling.pvs.then_some(optics.leaf);
        if self.source.replace(source) != Some(source) {
            match source {
                Some(leaf) => level.pvs.read(leaf, &mut self.potentially_visible),
                None => self.potentially_visible = LeafSet::full(level.tree.leaf_count()),
            }
            self.leaves.clear();
            self.leaves.extend(self.potentially_visible.iter().filter(|leaf| leaf.index() < level.tree.leaf_count()));
            self.are_models_known = false;
        }
        self.visible.clear();
        self.shown.clear();
        self.facets.iter_mut().for_each(|facets| facets.chosen.clear());
        if self.apertures(optics).is_some()
            && let (Some(apertures), Some(facets)) = (&mut self.apertures, &mut self.facets)
        {
            apertures.open(level, optics, &self.potentially_visible);
            let frusta = apertures.reached.iter().filter_map(|&leaf| Some((leaf, apertures.frustum(leaf, optics)?)));
            for (leaf, frustum) in frusta.filter(|(leaf, frustum)| !frustum.rejects(level.tree.bounds(*leaf))) {
                facets.choose(level.leaf_part(leaf), &frustum, optics);
                self.shown.push(leaf);
            }
        } else {
            self.shown.extend(self.leaves.iter().filter(|&&leaf| optics.has_in_view(level.tree.bounds(leaf))));
            self.visible.extend(self.shown.iter().map(|&leaf| level.leaf_part(leaf)));
        }
        self.shown.len()
    }

    /// Adds the brush models where they were built, for a game in which no door moves. Returns how many are visible.
    pub fn show_models_as_built(&mut self, level: &Level, optics: &Optics) -> usize {
        if !std::mem::replace(&mut self.are_models_known, true) {
            let mut models = std::mem::take(&mut self.models);
            let is_drawn = |&model: &usize| level.mesh.triangles_of(level.model_part(model)).next().is_some();
            models.clear();
            models.extend(
                (0..level.models.len()).filter(is_drawn).filter(|&model| self.may_show(level, &level.models[model])),
            );
            self.models = models;
        }
        let before = self.visible.len();
        let in_view = self.models.iter().filter(|&&model| optics.has_in_view(&level.models[model]));
        self.visible.extend(in_view.map(|&model| level.model_part(model)));
        self.visible.len() - before
    }

    /// A model that has not moved joins the world's batches. Returns how many triangles are drawn outside those.
    pub fn show_model(
        &mut self,
        frame: &mut Frame,
        level: &Level,
        optics: &Optics,
        model: usize,
        offset: Vec3,
    ) -> usize {
        let part = level.model_part(model);
        let start = frame.stream.len();
        if offset.is_zero() {
            self.visible.push(part);
            return 0;
        }
        for (place, indices) in level.mesh.triangles_of(part) {
            let vertices = &level.mesh.pages[usize::from(level.mesh.batches[place].page)];
            let first = frame.stream.len() as u32;
            frame.stream.extend(indices.iter().map(|&index| vertices[usize::from(index)]));
            let batch = &self.batches[place];
            let geometry = Geometry::Triangles(first..frame.stream.len() as u32);
            let state = State { cut_out: batch.finish == Finish::Fence, ..State::solid(batch.texture) };
            frame.draws.push(Draw { geometry, transform: optics.transform * Mat4::from_translation(offset), state });
        }
        (frame.stream.len() - start) / 3
    }

    /// Puts what is visible into the frame's indices, and returns how many triangles that is.
    pub fn gather(&mut self, frame: &mut Frame, level: &Level, optics: &Optics) -> usize {
        if let Some(facets) = &mut self.facets {
            self.visible.iter().for_each(|&part| facets.choose(part, &optics.frustum, optics));
            sort_by_batch(facets.triangles(level), &mut self.batches, frame, level);
        } else if self.visible != self.gathered {
            self.gathered.clone_from(&self.visible);
            sort_by_batch(
                self.visible.iter().flat_map(|&part| level.mesh.triangles_of(part)),
                &mut self.batches,
                frame,
                level,
            );
        }
        frame.indices.len() / 3
    }

    /// Whether the box reaches into a leaf of the last cull's PVS.
    pub fn may_show(&self, level: &Level, bounds: &Bounds) -> bool {
        let visit = |leaf| {
            if self.potentially_visible.contains(leaf) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.source == Some(None) || level.tree.leaves_touching(bounds, visit).is_break()
    }

    /// Whether the box is in the PVS and, where portals are used for culling, shows through them.
    pub fn shows(&self, level: &Level, optics: &Optics, bounds: &Bounds) -> bool {
        let Some(apertures) = self.apertures(optics) else { return self.may_show(level, bounds) };
        let shows_in = |leaf| apertures.frustum(leaf, optics).is_some_and(|frustum| !frustum.rejects(bounds));
        level
            .tree
            .leaves_touching(
                bounds,
                |leaf| if shows_in(leaf) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
            )
            .is_break()
    }

    pub fn draw(&self, frame: &mut Frame, level: &Level, optics: &Optics, seconds: f32, is_sky_fogged: bool) {
        let transform = optics.transform;
        let eye = optics.onlooker.eye;
        for &place in self.order.iter().filter(|&&place| !self.batches[place].indices.is_empty()) {
            let Batch { page, texture, finish, ref indices } = self.batches[place];
            let (geometry, state) = if finish == Finish::Sky {
                let vertices = &level.mesh.pages[usize::from(level.mesh.batches[place].page)];
                let first = frame.stream.len() as u32;
                let corners = frame.indices[indices.start as usize..indices.end as usize].iter();
                frame.stream.extend(corners.map(|&index| clouded(vertices[usize::from(index)], eye, seconds)));
                (
                    Geometry::Triangles(first..frame.stream.len() as u32),
                    State { fogged: is_sky_fogged, ..State::solid(texture) },
                )
            } else {
                (
                    Geometry::Page { page, indices: indices.clone() },
                    State { cut_out: finish == Finish::Fence, ..State::solid(texture) },
                )
            };
            frame.draws.push(Draw { geometry, transform, state });
        }
    }
}

/// Writes the runs into the frame's indices, grouped by batch with a counting sort.
fn sort_by_batch<'a>(
    runs: impl Iterator<Item = (usize, &'a [u16])> + Clone,
    batches: &mut [Batch],
    frame: &mut Frame,
    level: &Level,
) {
    batches.iter_mut().for_each(|batch| batch.indices = 0..0);
    runs.clone().for_each(|(place, indices)| batches[place].indices.end += indices.len() as u32);
    let mut total = 0;
    for batch in &mut *batches {
        total += std::mem::replace(&mut batch.indices, total..total).end;
    }
    frame.indices.clear();
    frame.indices.reserve(level.mesh.indices.len());
    frame.indices.resize(total as usize, 0);
    for (place, indices) in runs {
        let end = &mut batches[place].indices.end;
        frame.indices[*end as usize..][..indices.len()].copy_from_slice(indices);
        *end += indices.len() as u32;
    }
    frame.indices_revision += 1;
}

/// Lays drifting clouds on a flattened dome around the eye, so that they seem endlessly far.
fn clouded(vertex: Vertex, eye: Vec3, seconds: f32) -> Vertex {
    const FLATTENING: f32 = 3.0;
    const REPEATS: f32 = 3.0;
    const DRIFT: f32 = 0.03;
    let mut way = Vec3::from(vertex.position) - eye;
    way.y *= FLATTENING;
    let way = way * (REPEATS / way.magnitude().max(1e-3));
    let drift = (seconds * DRIFT).fract();
    Vertex { uv: [way.x + drift, way.z + drift], ..vertex }
}
