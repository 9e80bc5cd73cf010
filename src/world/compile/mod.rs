//! The level compiler, which turns a `CompileInput` into a BSP tree, portals, a PVS and lit triangles.

mod brushes;
mod cells;
mod from_grid;
mod from_map;
mod from_mesh;
mod grid_bsp;
mod input;
mod light;
mod mesh_shell;
mod partition;
mod planes;
mod portals;
mod progress;
mod splitter;
mod tessellate;
mod vertex_pages;
mod visibility;
mod weld;

pub use from_map::{GAMEPLAY_KEYS, MapOptions, MapTextures, is_known_class, possible_frames};
pub use from_mesh::{ObjMaterial, ObjMaterials};
pub use input::CompileInput;
pub use progress::{CompileStage, ProgressTracker};
pub use visibility::PvsQuality;

use super::collision_polygons::CollisionPolygon;
use super::{CollisionModel, CollisionPolygons, Leak, Level, MaterialKind, Portals, Pvs};
use crate::geometry::{Bounds, to_f32};
use input::SourceGeometry;
use partition::Partition;
use portals::CompilePortal;

/// A level's air (its empty space), cut into leaves.
struct DividedSpace {
    partition: Partition,
    portals: Vec<CompilePortal>,
    leak: Option<Leak>,
}

impl Level {
    /// Gives the same level for any number of threads.
    pub fn compile(input: CompileInput, quality: PvsQuality, progress: &ProgressTracker) -> Self {
        let CompileInput { info, geometry, lattice, lighting, .. } = input;
        let (space, brush_set) = match geometry {
            SourceGeometry::Grid(surfaces) => (grid_bsp::divide_space(surfaces, progress), None),
            SourceGeometry::Mesh { surfaces, leak } => (mesh_shell::divide_space(surfaces, leak, progress), None),
            SourceGeometry::Brushes(brush_set) => (brush_set.divide_space(progress), Some(brush_set)),
        };
        let DividedSpace { partition, portals, leak } = space;
        progress.start_stage(CompileStage::Pvs, partition.leaves.len());
        let pvs = match leak {
            None => visibility::compute(&partition, &portals, quality, progress),
            Some(_) => Pvs::from_encoded(vec![None; partition.leaves.len()]),
        };

        let parts = partition.parts();
        progress.start_stage(
            CompileStage::Light,
            light::STEPS_PER_POLYGON * parts.iter().map(|part| part.len()).sum::<usize>(),
        );
        let CollisionData { collision, shadow_casters, plane_kinds, model_bounds } =
            brush_set.map(|brush_set| brush_set.build_collision(&info)).unwrap_or_default();
        let shadow_casters = shadow_casters.as_ref().unwrap_or(&collision);
        let scene = light::LightingScene {
            partition: &partition,
            pvs: &pvs,
            collision: shadow_casters,
            plane_kinds: &plane_kinds,
            is_draft: quality == PvsQuality::Draft,
        };
        let tiles = lighting.lit_tiles(&scene, lattice, progress);
        let sky_planes = (0..).zip(&plane_kinds).filter(|(_, kind)| **kind == Some(MaterialKind::Sky));
        let fragments = parts.iter().copied().flatten();
        let level = Self {
            tree: partition.to_bsp_tree(),
            collision_polygons: collision_polygons(&partition),
            mesh: vertex_pages::pack(&partition.surfaces, &tiles),
            bounds: partition::bounds(fragments.clone()),
            polygon_count: fragments.count() as u32,
            portals: runtime_portals(&portals),
            sky_planes: sky_planes.map(|(index, _)| index).collect(),
            info,
            collision,
            pvs,
            model_bounds,
            leak,
        };
        progress.finish();
        level
    }
}

#[derive(Default)]
struct CollisionData {
    collision: CollisionModel,
    /// The same brushes as light meets them. `None` if that makes no difference.
    shadow_casters: Option<CollisionModel>,
    /// The kind of material on each collision plane, or `None` if it is not drawn.
    plane_kinds: Vec<Option<MaterialKind>>,
    model_bounds: Vec<Bounds>,
}

fn collision_polygons(partition: &Partition) -> CollisionPolygons {
    let mut polygons = CollisionPolygons::default();
    for surface in &partition.surfaces {
        let first = polygons.corners.len() as u32;
        polygons.corners.extend(surface.corners.iter().map(|corner| to_f32(corner.position)));
        polygons
            .list
            .push(CollisionPolygon { plane: surface.plane.to_f32(), corners: first..polygons.corners.len() as u32 });
    }
    polygons.by_leaf =
        partition.leaves.iter().map(|leaf| leaf.iter().map(|fragment| fragment.surface).collect()).collect();
    polygons
}

fn runtime_portals(found: &[CompilePortal]) -> Portals {
    let mut portals = Portals::default();
    for &CompilePortal { ref corners, plane, front, back, .. } in found {
        let first = portals.corners.len() as u32;
        portals.corners.extend(corners.iter().copied().map(to_f32));
        portals.list.push(super::Portal {
            plane: plane.to_f32(),
            front,
            back,
            corners: first..portals.corners.len() as u32,
        });
    }
    portals
}
