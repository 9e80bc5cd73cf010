//! Draws a level whose surfaces and sky move.

use super::WorldRenderer;
use crate::device::{DrawState, Frame, TextureId};
use crate::geometry::Vertex;
use crate::view::world::portal_culler::FULL_SCREEN;
use crate::view::world::render_view::RenderView;
use crate::view::world::sky::SkyLook;
use crate::view::world::surface_animator::{SurfaceClock, current_frame, see_through_state};
use crate::world::{Level, MaterialKind};

/// A brush model that is not drawn as it was built.
pub struct MovedModel<MapTriangle> {
    pub model: usize,
    pub shows_alternate_frames: bool,
    /// Turns one of the model's triangles into those that are drawn.
    pub map_triangle: MapTriangle,
}

impl WorldRenderer {
    fn state_at(&self, level: &Level, batch: usize, seconds: f64, is_alternate: bool) -> DrawState {
        let material = level.mesh.batches[batch].material;
        let shown = current_frame(material, &level.info.materials[usize::from(material)].motion, seconds, is_alternate);
        DrawState { texture: self.textures[usize::from(shown)], ..self.batches[batch].state() }
    }

    fn clouds(&self) -> Option<TextureId> {
        self.batches.iter().find(|batch| batch.material_kind == MaterialKind::Sky).map(|batch| batch.texture)
    }

    /// Returns how many triangles are drawn.
    pub fn add_moved_model(
        &mut self,
        frame: &mut Frame,
        level: &Level,
        view: &RenderView,
        clock: SurfaceClock,
        moved: MovedModel<impl Fn([Vertex; 3], &mut dyn FnMut([Vertex; 3]))>,
    ) -> usize {
        let stream = |(batch, indices)| {
            let state = self.state_at(level, batch, clock.seconds, moved.shows_alternate_frames);
            self.animator.stream_moved(
                frame,
                (level, batch),
                indices,
                clock,
                (view.transform, state),
                &moved.map_triangle,
            )
        };
        level.mesh.indices_of(level.model_part(moved.model)).map(stream).sum()
    }

    /// Draws all that is opaque. With a backdrop, the sky also shows wherever the far plane cuts the level off.
    pub fn draw_with_effects(
        &mut self,
        frame: &mut Frame,
        level: &Level,
        view: &RenderView,
        clock: SurfaceClock,
        (sky, has_backdrop): (&SkyLook, bool),
    ) {
        for &batch in &self.draw_order {
            let state = self.state_at(level, batch, clock.seconds, false);
            let [still, streamed] = [batch, self.batches.len() + batch].map(|slot| self.index_ranges[slot].clone());
            if self.batches[batch].material_kind == MaterialKind::Sky {
                let renumbered = &self.mesh.pages[self.mesh.batch_pages[batch]];
                let original = &level.mesh.pages[usize::from(level.mesh.batches[batch].page)];
                for (vertices, range) in [(renumbered, still), (original, streamed)] {
                    for triangle in frame.indices[range.start as usize..range.end as usize].as_chunks::<3>().0 {
                        self.sky.add_triangle(triangle.map(|index| vertices[usize::from(index)]), view.camera.eye, sky);
                    }
                }
                self.sky.draw(frame, view, state.texture);
            } else {
                self.draw_from_page(frame, batch, view.transform, state);
                if !streamed.is_empty() {
                    self.animator.stream_indexed(frame, (level, batch), streamed, clock, (view.transform, state));
                }
            }
        }
        let cut_off = || match self.portal_culler(view).filter(|_| view.camera == view.culling_camera) {
            Some(portal_culler) => portal_culler.rect_beyond_far_plane(level, view),
            None => Some(FULL_SCREEN),
        };
        let clouds = self.clouds().filter(|_| sky.clarity > 0.0 && self.is_sky_in_pvs);
        if let Some(rect) = (has_backdrop && (clouds.is_some() || frame.mist.is_some())).then(cut_off).flatten() {
            let look = SkyLook { clarity: if clouds.is_some() { sky.clarity } else { 0.0 }, ..*sky };
            let texture = self.clouds().unwrap_or(TextureId::WHITE);
            self.sky.draw_backdrop(frame, view, rect, texture, &look);
        }
        frame.draw_cut_outs_last();
    }

    /// Draws the water and glass that the other methods have put off.
    pub fn draw_see_through(&mut self, frame: &mut Frame, view: &RenderView) {
        self.animator.draw_see_through(frame, view.transform);
    }

    /// Adds the samples that effects need beyond those of `add_samples`.
    pub fn add_effect_samples(&self, frame: &mut Frame) {
        self.sky.add_samples(frame, self.clouds().unwrap_or(TextureId::WHITE));
        for batch in self.batches.iter().filter(|batch| batch.material_kind != MaterialKind::Sky) {
            frame.push_indexed_sample(batch.state());
            frame.push_sample(batch.state());
            frame.push_sample(see_through_state(batch.state()));
        }
    }
}
