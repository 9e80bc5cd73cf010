//! The level compiler, which turns a `CompileInput` into a BSP tree, portals, a PVS and lit triangles.

mod brushes;
mod cells;
mod classic_mesh;
mod from_grid;
mod from_map;
mod from_mesh;
mod grid_bsp;
mod grid_faces;
mod input;
mod level_polygons;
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
use super::{CollisionModel, CollisionPolygons, Leak, Level, LevelInfo, LevelMesh, MaterialKind, Portals, Pvs};
use crate::geometry::{Bounds, to_f32};
use input::{Lattice, SourceGeometry};
use level_polygons::LevelPolygons;
use light::{ClassicLighting, MapLightRig};
use partition::Partition;
use portals::CompilePortal;

/// A level's air (its empty space), cut into leaves.
struct DividedSpace<P = Partition> {
    partition: P,
    portals: Vec<CompilePortal>,
    leak: Option<Leak>,
}

impl Level {
    /// Gives the same level for any number of threads.
    pub fn compile(input: CompileInput, quality: PvsQuality, progress: &ProgressTracker) -> Self {
        let CompileInput { info, geometry, lattice, .. } = input;
        let stages = LaterStages { info, lattice, quality, progress };
        match geometry {
            SourceGeometry::Grid { faces, lighting } => {
                stages.with_classic_light(grid_bsp::divide_space(faces, progress), &lighting)
            }
            SourceGeometry::Mesh { surfaces, leak, lighting } => {
                stages.with_classic_light(mesh_shell::divide_space(surfaces, leak, progress), &lighting)
            }
            SourceGeometry::Brushes { brush_set, lights } => {
                let space = brush_set.divide_space(progress);
                let collision = brush_set.build_collision(&stages.info);
                stages.with_baked_light(space, collision, &lights)
            }
        }
    }
}

/// The stages that follow the tree and the portals.
struct LaterStages<'a> {
    info: LevelInfo,
    lattice: Lattice,
    quality: PvsQuality,
    progress: &'a ProgressTracker,
}

impl LaterStages<'_> {
    fn with_classic_light(self, space: DividedSpace<impl LevelPolygons>, lighting: &ClassicLighting) -> Level {
        let Self { lattice, progress, .. } = self;
        self.run(space, |polygons, _| classic_mesh::build(polygons, lighting, lattice, progress))
    }

    fn with_baked_light(self, space: DividedSpace, collision_data: CollisionData, lights: &MapLightRig) -> Level {
        let Self { lattice, quality, progress, .. } = self;
        let CollisionData { collision, shadow_casters, plane_kinds, model_bounds } = collision_data;
        let level = self.run(space, |partition, pvs| {
            let scene = light::LightingScene {
                partition,
                pvs,
                collision: shadow_casters.as_ref().unwrap_or(&collision),
                plane_kinds: &plane_kinds,
                is_draft: quality == PvsQuality::Draft,
            };
            vertex_pages::pack(&partition.surfaces, &light::lit_tiles(lights, &scene, lattice, progress))
        });
        let sky_planes = (0..).zip(&plane_kinds).filter(|(_, kind)| **kind == Some(MaterialKind::Sky));
        Level { sky_planes: sky_planes.map(|(index, _)| index).collect(), collision, model_bounds, ..level }
    }

    /// Returns a level that has no brushes yet.
    fn run<P: LevelPolygons>(self, space: DividedSpace<P>, lit_mesh: impl FnOnce(&P, &Pvs) -> LevelMesh) -> Level {
        let Self { info, lattice, quality, progress } = self;
        let DividedSpace { partition, portals, leak } = space;
        let runtime_portals = runtime_portals(&portals);
        progress.start_stage(CompileStage::Pvs, partition.leaf_count());
        let pvs = match leak {
            None => visibility::compute(&partition, portals, lattice, quality, progress),
            Some(_) => Pvs::hiding_nothing(partition.leaf_count()),
        };
        progress.start_stage(CompileStage::Light, light::STEPS_PER_POLYGON * partition.fragment_count());
        let level = Level {
            mesh: lit_mesh(&partition, &pvs),
            tree: partition.to_bsp_tree(),
            bounds: partition.bounds(0..partition.part_count()),
            polygon_count: partition.fragment_count() as u32,
            collision_polygons: collision_polygons(partition),
            portals: runtime_portals,
            info,
            pvs,
            leak,
            collision: CollisionModel::default(),
            sky_planes: Vec::new(),
            model_bounds: Vec::new(),
        };
        progress.finish();
        level
    }
}

struct CollisionData {
    collision: CollisionModel,
    /// The same brushes as light meets them. `None` if that makes no difference.
    shadow_casters: Option<CollisionModel>,
    /// The kind of material on each collision plane, or `None` if it is not drawn.
    plane_kinds: Vec<Option<MaterialKind>>,
    model_bounds: Vec<Bounds>,
}

fn collision_polygons(partition: impl LevelPolygons) -> CollisionPolygons {
    let surfaces_in = |leaf| partition.fragments(leaf).map(|fragment| fragment.surface).collect();
    let by_leaf = (0..partition.leaf_count()).map(surfaces_in).collect();
    let mut polygons = CollisionPolygons { by_leaf, ..Default::default() };
    for surface in partition.into_surfaces() {
        let first = polygons.corners.len() as u32;
        polygons.corners.extend(surface.corners.iter().map(|corner| to_f32(corner.position)));
        polygons
            .list
            .push(CollisionPolygon { plane: surface.plane.to_f32(), corners: first..polygons.corners.len() as u32 });
    }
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
