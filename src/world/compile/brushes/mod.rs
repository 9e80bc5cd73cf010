//! Turns a map's brushes into leaves of air (empty space), and the polygons that can be seen from them.
//!
//! A first tree, of all the structure, tells the inside from the outside. A second is cut along only
//! the faces that the inside touches, and is the level's. Detail is in neither, and so makes no portals.

mod bevels;
mod brush;
mod csg;
mod flood;
mod merge;

pub use brush::{Brush, BrushSide, Role};
pub use flood::Occupant;

use super::blueprint::Surface;
use super::cells::Cells;
use super::partition::{Fragment, Partition, Splits};
use super::planes::Planes;
use super::splitter::Face;
use super::{Progress, Space, Stage};
use crate::geometry::{Bounds, Bvh, DVec3, ON_PLANE, narrow, polygon};
use crate::world::Leak;
use crate::world::tree::Child;
use merge::Piece;
use rayon::prelude::*;

pub struct Brushwork {
    planes: Planes,
    brushes: Vec<Brush>,
    bvh: Bvh,
    model_count: usize,
    occupants: Vec<Occupant>,
}

/// The pieces of one brush side that no other structural brush covers.
struct Patch<'a> {
    side: &'a BrushSide,
    pieces: Vec<Vec<DVec3>>,
}

impl Brushwork {
    pub fn new(planes: Planes, brushes: Vec<Brush>, model_count: usize, occupants: Vec<Occupant>) -> Self {
        let bvh = Bvh::new((0..).zip(brushes.iter().map(|brush| brush.bounds.grown(0.01))));
        Self { planes, brushes, bvh, model_count, occupants }
    }

    pub(super) fn divide_space(&self, progress: &Progress) -> Space {
        let bounds = Bounds::enclosing(self.brushes.iter().map(|brush| brush.bounds));
        let patches = self.patches();
        let rough = self.cut(&patches, bounds);
        let (portals, centres) = rough.survey();
        let is_air: Vec<_> =
            centres.par_iter().map(|centre| centre.is_some_and(|centre| !self.is_in_structure(centre))).collect();
        let (splits, count, portals, leak) = match flood::inside(&rough, &portals, &is_air, &self.occupants) {
            Err(leak) => {
                let is_air: Vec<_> = [true].iter().chain(&is_air[1..]).copied().collect();
                let (splits, count, portals) = rough.keep(&is_air, portals);
                (splits, count, portals, Some::<Leak>(leak))
            }
            Ok(is_inside) => {
                let (inside, ..) = rough.keep(&is_inside, Vec::new());
                let cells = self.cut(&self.within(patches, &inside), bounds);
                progress.start(Stage::Portals, 1);
                let (portals, centres) = cells.survey();
                let is_air: Vec<_> = centres
                    .par_iter()
                    .map(|centre| centre.is_some_and(|centre| inside.leaf_at(centre).is_some()))
                    .collect();
                let (splits, count, portals) = cells.keep(&is_air, portals);
                (splits, count, portals, None)
            }
        };
        Space { partition: self.furnish(splits, count), portals, leak }
    }

    fn is_in_structure(&self, point: DVec3) -> bool {
        let mut is_in = false;
        self.bvh.touching(&Bounds::cube(narrow(point), 0.0), |number| {
            let brush = &self.brushes[number as usize];
            // A crack as thin as rounding is no air.
            is_in |= brush.role == Role::Structure && brush.depth_of(point, &self.planes) > -2.0 * ON_PLANE;
        });
        is_in
    }

    fn patches(&self) -> Vec<Patch<'_>> {
        let of_brush = |(number, brush): (usize, &'_ Brush)| -> Vec<Vec<Vec<DVec3>>> {
            let pieces = |side: &BrushSide| {
                let whole = side.corners.iter().map(|corner| corner.position).collect();
                match brush.role {
                    Role::Structure => self.uncovered(number, side, whole, |other| other == Role::Structure),
                    Role::Hint if side.is_hint => vec![whole],
                    _ => Vec::new(),
                }
            };
            brush.sides.iter().map(pieces).collect()
        };
        let pieces: Vec<_> = self.brushes.par_iter().enumerate().map(of_brush).collect();
        let sides = self.brushes.iter().zip(pieces).flat_map(|(brush, pieces)| brush.sides.iter().zip(pieces));
        sides.filter(|(_, pieces)| !pieces.is_empty()).map(|(side, pieces)| Patch { side, pieces }).collect()
    }

    fn within<'a>(&self, patches: Vec<Patch<'a>>, air: &Splits) -> Vec<Patch<'a>> {
        let trimmed = |Patch { side, pieces }: Patch<'a>| {
            let mut kept = Vec::new();
            for piece in pieces {
                air.scatter(Child::Node(0), piece, self.planes.get(side.plane).normal, &mut |_, corners| {
                    kept.push(corners)
                });
            }
            (!kept.is_empty()).then_some(Patch { side, pieces: kept })
        };
        patches.into_par_iter().filter_map(trimmed).collect()
    }

    fn cut(&self, patches: &[Patch], bounds: Bounds) -> Cells {
        let face = |Patch { side, pieces }: &Patch| {
            let corners = if let [only] = &pieces[..] {
                only.clone()
            } else {
                polygon::hull(pieces.concat(), self.planes.get(side.plane))
            };
            (corners.len() >= 3).then(|| Face::new(side.plane, corners, side.is_hint))
        };
        Cells::cut(patches.par_iter().filter_map(face).collect(), &self.planes, bounds)
    }

    /// Puts the visible pieces of each side into the leaves that they lie in, or into their brush's model.
    fn furnish(&self, splits: Splits, leaf_count: usize) -> Partition {
        let pieces_of = |(number, brush): (usize, &'_ Brush)| {
            let mut pieces = Vec::new();
            for (side, material) in brush.sides.iter().filter_map(|side| Some((side, side.material?))) {
                let hides = |other: Role| other.is_opaque() || other.is_liquid() && brush.role.is_liquid();
                for corners in self.uncovered(number, side, side.corners.clone(), hides) {
                    // A liquid's surface is seen from below too.
                    let back =
                        brush.role.is_liquid().then(|| (side.plane.flipped(), corners.iter().rev().copied().collect()));
                    for (plane, corners) in [(side.plane, corners)].into_iter().chain(back) {
                        let mut land = |part: usize, corners| {
                            pieces.push((part, Piece { plane, material, dressing: side.dressing, corners }))
                        };
                        match brush.model {
                            Some(model) => land(leaf_count + model as usize, corners),
                            None => splits.scatter(
                                Child::Node(0),
                                corners,
                                self.planes.get(plane).normal,
                                &mut |leaf, corners| land(leaf.index(), corners),
                            ),
                        }
                    }
                }
            }
            pieces
        };
        let mut parts: Vec<Vec<Piece>> = (0..leaf_count + self.model_count).map(|_| Vec::new()).collect();
        for (part, piece) in self.brushes.par_iter().enumerate().flat_map_iter(pieces_of).collect::<Vec<_>>() {
            parts[part].push(piece);
        }
        let parts: Vec<_> = parts.into_par_iter().map(|pieces| merge::joined(pieces, &self.planes)).collect();

        let mut surfaces = Vec::new();
        let mut fragment = |Piece { plane, material, corners, .. }: Piece| {
            surfaces.push(Surface { corners: corners.clone(), plane: *self.planes.get(plane), material });
            Fragment { surface: surfaces.len() as u32 - 1, corners }
        };
        let mut leaves: Vec<Vec<_>> =
            parts.into_iter().map(|pieces| pieces.into_iter().map(&mut fragment).collect()).collect();
        let models = leaves.split_off(leaf_count);
        Partition { splits, surfaces, leaves, models }
    }
}
