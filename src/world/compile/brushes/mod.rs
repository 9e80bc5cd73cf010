//! Turns a map's brushes into leaves of air (empty space), and the polygons that can be seen from them.
//!
//! A first tree, of all the structure, tells the inside from the outside. A second is cut along only
//! the faces that the inside touches, and is the level's. Detail is in neither, and so makes no portals.

mod bevels;
mod brush;
mod csg;
mod flood;
mod merge;

pub use brush::{Brush, BrushRole, BrushSide};
pub use flood::Occupant;

use super::cells::CellTree;
use super::input::LevelSurface;
use super::partition::{Fragment, Partition, SplitTree};
use super::planes::PlanePool;
use super::splitter::SplitterFace;
use super::{CompileStage, DividedSpace, ProgressTracker};
use crate::geometry::{Bounds, Bvh, DVec3, PLANE_EPSILON, polygon, to_f32};
use crate::world::Leak;
use crate::world::bsp_tree::BspChild;
use merge::MergePolygon;
use rayon::prelude::*;

pub struct BrushSet {
    planes: PlanePool,
    brushes: Vec<Brush>,
    bvh: Bvh,
    model_count: usize,
    occupants: Vec<Occupant>,
}

/// The pieces of one brush side that no other structural brush covers.
struct SidePatch<'a> {
    side: &'a BrushSide,
    pieces: Vec<Vec<DVec3>>,
}

impl BrushSet {
    pub fn new(planes: PlanePool, brushes: Vec<Brush>, model_count: usize, occupants: Vec<Occupant>) -> Self {
        let bvh = Bvh::new((0..).zip(brushes.iter().map(Brush::padded_bounds)));
        Self { planes, brushes, bvh, model_count, occupants }
    }

    pub(super) fn divide_space(&self, progress: &ProgressTracker) -> DividedSpace {
        let bounds = Bounds::enclosing(self.brushes.iter().map(|brush| brush.bounds));
        let patches = self.patches();
        let first_pass = self.build_cells(&patches, bounds);
        let (portals, centres) = first_pass.portals_and_centres();
        let is_air: Vec<_> =
            centres.par_iter().map(|centre| centre.is_some_and(|centre| !self.is_in_structure(centre))).collect();
        let (splits, count, portals, leak) = match flood::find_inside(&first_pass, &portals, &is_air, &self.occupants) {
            Err(leak) => {
                let is_air: Vec<_> = [true].iter().chain(&is_air[1..]).copied().collect();
                let (splits, count, portals) = first_pass.keep_air(&is_air, portals);
                (splits, count, portals, Some::<Leak>(leak))
            }
            Ok(is_inside) => {
                let (inside, ..) = first_pass.keep_air(&is_inside, Vec::new());
                let cells = self.build_cells(&self.clip_to_air(patches, &inside), bounds);
                progress.start_stage(CompileStage::Portals, 1);
                let (portals, centres) = cells.portals_and_centres();
                let is_air: Vec<_> = centres
                    .par_iter()
                    .map(|centre| centre.is_some_and(|centre| inside.leaf_at(centre).is_some()))
                    .collect();
                let (splits, count, portals) = cells.keep_air(&is_air, portals);
                (splits, count, portals, None)
            }
        };
        DividedSpace { partition: self.build_partition(splits, count), portals, leak }
    }

    fn is_in_structure(&self, point: DVec3) -> bool {
        let mut is_in = false;
        self.bvh.query_bounds(&Bounds::cube(to_f32(point), 0.0), |index| {
            let brush = &self.brushes[index as usize];
            // A crack as thin as rounding is no air.
            is_in |= brush.role == BrushRole::Structural && brush.depth_of(point, &self.planes) > -2.0 * PLANE_EPSILON;
        });
        is_in
    }

    fn patches(&self) -> Vec<SidePatch<'_>> {
        let of_brush = |(index, brush): (usize, &'_ Brush)| -> Vec<Vec<Vec<DVec3>>> {
            let pieces = |side: &BrushSide| {
                let whole = side.corners.iter().map(|corner| corner.position).collect();
                match brush.role {
                    BrushRole::Structural => {
                        self.uncovered_pieces(index, side, whole, |other| other == BrushRole::Structural)
                    }
                    BrushRole::Hint if side.is_hint => vec![whole],
                    _ => Vec::new(),
                }
            };
            brush.sides.iter().map(pieces).collect()
        };
        let pieces: Vec<_> = self.brushes.par_iter().enumerate().map(of_brush).collect();
        let sides = self.brushes.iter().zip(pieces).flat_map(|(brush, pieces)| brush.sides.iter().zip(pieces));
        sides.filter(|(_, pieces)| !pieces.is_empty()).map(|(side, pieces)| SidePatch { side, pieces }).collect()
    }

    fn clip_to_air<'a>(&self, patches: Vec<SidePatch<'a>>, air: &SplitTree) -> Vec<SidePatch<'a>> {
        let trimmed = |SidePatch { side, pieces }: SidePatch<'a>| {
            let mut kept = Vec::new();
            for piece in pieces {
                air.clip_to_leaves(BspChild::Node(0), piece, self.planes.get(side.plane).normal, &mut |_, corners| {
                    kept.push(corners)
                });
            }
            (!kept.is_empty()).then_some(SidePatch { side, pieces: kept })
        };
        patches.into_par_iter().filter_map(trimmed).collect()
    }

    fn build_cells(&self, patches: &[SidePatch], bounds: Bounds) -> CellTree {
        let face = |SidePatch { side, pieces }: &SidePatch| {
            let corners = if let [only] = &pieces[..] {
                only.clone()
            } else {
                polygon::convex_hull(pieces.concat(), self.planes.get(side.plane))
            };
            (corners.len() >= 3).then(|| SplitterFace::new(side.plane, corners, side.is_hint))
        };
        CellTree::build(patches.par_iter().filter_map(face).collect(), &self.planes, bounds)
    }

    /// Puts the visible pieces of each side into the leaves that they lie in, or into their brush's model.
    fn build_partition(&self, splits: SplitTree, leaf_count: usize) -> Partition {
        let pieces_of = |(index, brush): (usize, &'_ Brush)| {
            let mut pieces = Vec::new();
            for (side, material) in brush.sides.iter().filter_map(|side| Some((side, side.material?))) {
                let hides = |other: BrushRole| other.is_opaque() || other.is_liquid() && brush.role.is_liquid();
                for corners in self.uncovered_pieces(index, side, side.corners.clone(), hides) {
                    // A liquid's surface is seen from below too.
                    let back =
                        brush.role.is_liquid().then(|| (side.plane.flipped(), corners.iter().rev().copied().collect()));
                    for (plane, corners) in [(side.plane, corners)].into_iter().chain(back) {
                        let mut add_piece = |part: usize, corners| {
                            pieces.push((
                                part,
                                MergePolygon {
                                    plane,
                                    material,
                                    options: brush.options,
                                    appearance_hash: side.appearance_hash,
                                    corners,
                                },
                            ))
                        };
                        match brush.model {
                            Some(model) => add_piece(leaf_count + model as usize, corners),
                            None => splits.clip_to_leaves(
                                BspChild::Node(0),
                                corners,
                                self.planes.get(plane).normal,
                                &mut |leaf, corners| add_piece(leaf.index(), corners),
                            ),
                        }
                    }
                }
            }
            pieces
        };
        let mut parts: Vec<Vec<MergePolygon>> = (0..leaf_count + self.model_count).map(|_| Vec::new()).collect();
        for (part, piece) in self.brushes.par_iter().enumerate().flat_map_iter(pieces_of).collect::<Vec<_>>() {
            parts[part].push(piece);
        }
        let parts: Vec<_> = parts.into_par_iter().map(|pieces| merge::merge_coplanar(pieces, &self.planes)).collect();

        let mut surfaces = Vec::new();
        let mut fragment = |MergePolygon { plane, material, options, corners, .. }: MergePolygon| {
            surfaces.push(LevelSurface { corners: corners.clone(), plane: *self.planes.get(plane), material, options });
            Fragment { surface: surfaces.len() as u32 - 1, corners }
        };
        let mut leaves: Vec<Vec<_>> =
            parts.into_iter().map(|pieces| pieces.into_iter().map(&mut fragment).collect()).collect();
        let models = leaves.split_off(leaf_count);
        Partition { splits, surfaces, leaves, models }
    }
}
