//! A leaf's triangles in small flat groups, so that those which face away or lie out of view can be left out.

use super::render_view::RenderView;
use super::surface_animator::SurfaceChange;
use crate::geometry::{Bounds, Frustum, Plane, Vec3, normalise_or_zero};
use crate::world::{Level, MeshPart};
use cgmath::InnerSpace;
use std::ops::Range;

/// The longest that the diagonal of a cluster's box can grow.
const MAX_CLUSTER_SIZE: f32 = 28.0;
/// An eye this little behind a cluster still sees it, as the cluster's plane is only its first triangle's.
const BACKFACE_TOLERANCE: f32 = 0.05;

struct TriangleCluster {
    plane: Plane<f32>,
    bounds: Bounds,
    batch: u32,
    change: SurfaceChange,
    indices: Range<u32>,
}

pub struct ClusterCuller {
    clusters: Vec<TriangleCluster>,
    /// Each mesh part's range in `clusters`.
    part_ranges: Vec<Range<u32>>,
    pub visible: Vec<u32>,
}

impl ClusterCuller {
    /// `change_of` takes a batch, and a vertex of its page.
    pub fn new(level: &Level, change_of: impl Fn(usize, u16) -> SurfaceChange) -> Self {
        let mesh = &level.mesh;
        let mut clusters = Vec::<TriangleCluster>::new();
        let cluster_part = |part: MeshPart| {
            let first = clusters.len();
            for (batch, indices) in mesh.runs_of(part) {
                let page = &mesh.pages[usize::from(mesh.batches[batch].page)];
                for start in indices.step_by(3) {
                    let [a, b, c] = [0, 1, 2]
                        .map(|corner| Vec3::from(page[usize::from(mesh.indices[(start + corner) as usize])].position));
                    let plane = Plane::from_point_normal(a, normalise_or_zero((b - a).cross(c - a)));
                    let bounds = Bounds::from_points([a, b, c]);
                    let changes = mesh.indices[start as usize..][..3].iter().map(|&vertex| change_of(batch, vertex));
                    let change = changes.max().unwrap_or(SurfaceChange::Nothing);
                    let joined = |cluster: &TriangleCluster| Bounds::enclosing([cluster.bounds, bounds]);
                    let can_join = |cluster: &&mut TriangleCluster| {
                        let is_coplanar = [a, b, c].iter().all(|&corner| cluster.plane.distance(corner).abs() < 2e-3);
                        let is_parallel = (cluster.batch, cluster.change) == (batch as u32, change)
                            && cluster.plane.normal.dot(plane.normal) > 0.999_999;
                        is_parallel && is_coplanar && joined(cluster).size().magnitude() < MAX_CLUSTER_SIZE
                    };
                    match clusters[first..].last_mut().filter(can_join) {
                        Some(cluster) => (cluster.bounds, cluster.indices.end) = (joined(cluster), start + 3),
                        None => clusters.push(TriangleCluster {
                            plane,
                            bounds,
                            batch: batch as u32,
                            change,
                            indices: start..start + 3,
                        }),
                    }
                }
            }
            first as u32..clusters.len() as u32
        };
        let part_ranges = mesh.parts().map(cluster_part).collect();
        clusters.shrink_to_fit();
        Self { visible: Vec::with_capacity(clusters.len()), clusters, part_ranges }
    }

    /// Adds to `visible` the clusters of a part that face the eye and touch the frustum.
    pub fn add_visible(&mut self, part: MeshPart, frustum: &Frustum, view: &RenderView) {
        let is_visible = |&index: &u32| {
            let cluster = &self.clusters[index as usize];
            !view.culling.frustum
                || cluster.plane.distance(view.culling_camera.eye) > -BACKFACE_TOLERANCE
                    && !frustum.rejects(&cluster.bounds)
        };
        self.visible.extend(self.part_ranges[part.index()].clone().filter(is_visible));
    }

    /// The visible clusters' ranges of the mesh's indices, each with its batch and how it changes.
    pub fn visible_runs(&self) -> impl Iterator<Item = (usize, SurfaceChange, Range<u32>)> + Clone {
        let clusters = self.visible.iter().map(|&index| &self.clusters[index as usize]);
        clusters.map(|cluster| (cluster.batch as usize, cluster.change, cluster.indices.clone()))
    }
}
