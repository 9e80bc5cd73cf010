//! Clips triangles and lines to the view volume, in clip space.

use cgmath::Vector4;

/// What is interpolated across a triangle: u, v, fog, red, green, blue, alpha and mist.
pub type Varyings = [f32; 8];

const PLANE_COUNT: usize = 6;
/// A triangle gains at most one corner from each plane, but rounding can make it slightly concave.
const MAX_CORNERS: usize = 16;

#[derive(Clone, Copy)]
pub struct ClipVertex {
    pub position: Vector4<f32>,
    pub varyings: Varyings,
}

impl ClipVertex {
    /// The signed distance to each clip plane, negative outside.
    fn plane_distances(&self) -> [f32; PLANE_COUNT] {
        let Vector4 { x, y, z, w } = self.position;
        [w + z, w - z, w + x, w - x, w + y, w - y]
    }

    /// The intersection is always computed from the inner end, so that two triangles clip their shared edge alike.
    fn intersect(inner: &Self, outer: &Self, plane: usize) -> Self {
        let start = inner.plane_distances()[plane];
        let end = outer.plane_distances()[plane];
        let fraction = start / (start - end);
        Self {
            position: inner.position + (outer.position - inner.position) * fraction,
            varyings: std::array::from_fn(|index| {
                inner.varyings[index] + (outer.varyings[index] - inner.varyings[index]) * fraction
            }),
        }
    }
}

#[derive(Clone, Copy)]
pub struct ClipPolygon {
    corners: [ClipVertex; MAX_CORNERS],
    count: usize,
}

impl ClipPolygon {
    pub fn corners(&self) -> &[ClipVertex] {
        &self.corners[..self.count]
    }

    fn push(&mut self, corner: ClipVertex) {
        if self.count < MAX_CORNERS {
            self.corners[self.count] = corner;
            self.count += 1;
        }
    }
}

pub fn triangle(corners: [ClipVertex; 3]) -> ClipPolygon {
    let mut buffers = [ClipPolygon { corners: [corners[0]; MAX_CORNERS], count: 0 }; 2];
    let [mut input, mut output] = buffers.each_mut();
    corners.into_iter().for_each(|corner| input.push(corner));
    for plane in 0..PLANE_COUNT {
        let is_inside = |corner: &ClipVertex| corner.plane_distances()[plane] >= 0.0;
        if input.corners().iter().all(is_inside) {
            continue;
        }
        output.count = 0;
        for (from, to) in crate::geometry::polygon::edges(input.corners()) {
            match (is_inside(from), is_inside(to)) {
                (true, true) => output.push(*to),
                (true, false) => output.push(ClipVertex::intersect(from, to, plane)),
                (false, true) => {
                    [ClipVertex::intersect(to, from, plane), *to].into_iter().for_each(|corner| output.push(corner))
                }
                (false, false) => {}
            }
        }
        std::mem::swap(&mut input, &mut output);
    }
    *input
}

pub fn line([mut from, mut to]: [ClipVertex; 2]) -> Option<[ClipVertex; 2]> {
    for plane in 0..PLANE_COUNT {
        match (from.plane_distances()[plane] >= 0.0, to.plane_distances()[plane] >= 0.0) {
            (true, true) => {}
            (true, false) => to = ClipVertex::intersect(&from, &to, plane),
            (false, true) => from = ClipVertex::intersect(&to, &from, plane),
            (false, false) => return None,
        }
    }
    Some([from, to])
}
