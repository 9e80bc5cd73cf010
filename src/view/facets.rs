//! A leaf's triangles in small flat groups, so that those which face away or lie out of view can be left out.

use super::optics::Optics;
use crate::geometry::{Bounds, Frustum, Plane, Vec3, unit};
use crate::world::{Level, Part};
use cgmath::InnerSpace;
use std::ops::Range;

/// The longest that the diagonal of a cluster's box can grow.
const LONGEST: f32 = 28.0;
/// An eye this little behind a cluster still sees it, as the cluster's plane is only its first triangle's.
const SLACK: f32 = 0.05;

struct Facet {
    plane: Plane<f32>,
    bounds: Bounds,
    batch: u32,
    indices: Range<u32>,
}

pub struct Facets {
    all: Vec<Facet>,
    /// Each mesh part's range in `clusters`.
    of_part: Vec<Range<u32>>,
    pub chosen: Vec<u32>,
}

impl Facets {
    pub fn of(level: &Level) -> Self {
        let mesh = &level.mesh;
        let mut all = Vec::<Facet>::new();
        let part_facets = |part: Part| {
            let first = all.len();
            for (batch, indices) in mesh.runs_of(part) {
                let page = &mesh.pages[usize::from(mesh.batches[batch].page)];
                for start in indices.step_by(3) {
                    let [a, b, c] = [0, 1, 2]
                        .map(|corner| Vec3::from(page[usize::from(mesh.indices[(start + corner) as usize])].position));
                    let plane = Plane::through(a, unit((b - a).cross(c - a)));
                    let bounds = Bounds::around([a, b, c]);
                    let joined = |facet: &Facet| Bounds::enclosing([facet.bounds, bounds]);
                    let takes = |facet: &&mut Facet| {
                        let is_flush = [a, b, c].iter().all(|&corner| facet.plane.distance(corner).abs() < 2e-3);
                        let is_alike = facet.batch == batch as u32 && facet.plane.normal.dot(plane.normal) > 0.999_999;
                        is_alike && is_flush && joined(facet).size().magnitude() < LONGEST
                    };
                    match all[first..].last_mut().filter(takes) {
                        Some(facet) => (facet.bounds, facet.indices.end) = (joined(facet), start + 3),
                        None => all.push(Facet { plane, bounds, batch: batch as u32, indices: start..start + 3 }),
                    }
                }
            }
            first as u32..all.len() as u32
        };
        let of_part = mesh.parts().map(part_facets).collect();
        all.shrink_to_fit();
        Self { chosen: Vec::with_capacity(all.len()), all, of_part }
    }

    /// Adds to `visible` the clusters of a part that face the eye and touch the frustum.
    pub fn choose(&mut self, part: Part, frustum: &Frustum, optics: &Optics) {
        let is_seen = |&number: &u32| {
            let facet = &self.all[number as usize];
            !optics.culling.frustum
                || facet.plane.distance(optics.camera.eye) > -SLACK && !frustum.rejects(&facet.bounds)
        };
        self.chosen.extend(self.of_part[part.index()].clone().filter(is_seen));
    }

    /// The vertex indices of the visible clusters, each slice with its batch.
    pub fn triangles<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = (usize, &'a [u16])> + Clone {
        let run = |facet: &Facet| {
            (facet.batch as usize, &level.mesh.indices[facet.indices.start as usize..facet.indices.end as usize])
        };
        self.chosen.iter().map(move |&number| run(&self.all[number as usize]))
    }
}
