//! Clips triangles and lines to the view volume, in clip space.

use cgmath::Vector4;

/// What is interpolated across a triangle: u, v, fog, red, green, blue and alpha.
pub type Varyings = [f32; 7];

const PLANES: usize = 6;
/// A triangle gains at most one corner from each plane, but rounding can make it slightly concave.
const MOST_CORNERS: usize = 16;

#[derive(Clone, Copy)]
pub struct ClipVertex {
    pub position: Vector4<f32>,
    pub varyings: Varyings,
}

impl ClipVertex {
    /// The signed distance to each clip plane, negative outside.
    fn margins(&self) -> [f32; PLANES] {
        let Vector4 { x, y, z, w } = self.position;
        [w + z, w - z, w + x, w - x, w + y, w - y]
    }

    /// One bit for each plane that the vertex is outside.
    pub fn outcode(&self) -> u8 {
        let is_inside = |margin: f32| margin >= 0.0;
        self.margins().iter().enumerate().map(|(plane, &margin)| u8::from(!is_inside(margin)) << plane).sum()
    }

    /// The intersection is always computed from the inner end, so that two triangles clip their shared edge alike.
    fn crossing(inner: &Self, outer: &Self, plane: usize) -> Self {
        let start = inner.margins()[plane];
        let end = outer.margins()[plane];
        let share = start / (start - end);
        Self {
            position: inner.position + (outer.position - inner.position) * share,
            varyings: std::array::from_fn(|index| {
                inner.varyings[index] + (outer.varyings[index] - inner.varyings[index]) * share
            }),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Polygon {
    corners: [ClipVertex; MOST_CORNERS],
    count: usize,
}

impl Polygon {
    pub fn corners(&self) -> &[ClipVertex] {
        &self.corners[..self.count]
    }

    fn push(&mut self, corner: ClipVertex) {
        if self.count < MOST_CORNERS {
            self.corners[self.count] = corner;
            self.count += 1;
        }
    }
}

pub fn triangle(corners: [ClipVertex; 3]) -> Polygon {
    let mut buffers = [Polygon { corners: [corners[0]; MOST_CORNERS], count: 0 }; 2];
    let [mut whole, mut kept] = buffers.each_mut();
    corners.into_iter().for_each(|corner| whole.push(corner));
    for plane in 0..PLANES {
        let is_inside = |corner: &ClipVertex| corner.margins()[plane] >= 0.0;
        if whole.corners().iter().all(is_inside) {
            continue;
        }
        kept.count = 0;
        for (from, to) in crate::geometry::polygon::edges(whole.corners()) {
            match (is_inside(from), is_inside(to)) {
                (true, true) => kept.push(*to),
                (true, false) => kept.push(ClipVertex::crossing(from, to, plane)),
                (false, true) => {
                    [ClipVertex::crossing(to, from, plane), *to].into_iter().for_each(|corner| kept.push(corner))
                }
                (false, false) => {}
            }
        }
        std::mem::swap(&mut whole, &mut kept);
    }
    *whole
}

pub fn line([mut from, mut to]: [ClipVertex; 2]) -> Option<[ClipVertex; 2]> {
    for plane in 0..PLANES {
        match (from.margins()[plane] >= 0.0, to.margins()[plane] >= 0.0) {
            (true, true) => {}
            (true, false) => to = ClipVertex::crossing(&from, &to, plane),
            (false, true) => from = ClipVertex::crossing(&to, &from, plane),
            (false, false) => return None,
        }
    }
    Some([from, to])
}
