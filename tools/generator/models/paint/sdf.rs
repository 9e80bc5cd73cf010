//! 2D shapes to paint with. Most are signed distance functions, negative inside the outline.

use crate::noise::smoothstep;

/// A point of a surface as seen from the front, the side or above.
#[derive(Clone, Copy)]
pub struct Point2d(pub f32, pub f32);

impl Point2d {
    pub fn distance(self, [x, y]: [f32; 2]) -> f32 {
        ((self.0 - x) * (self.0 - x) + (self.1 - y) * (self.1 - y)).sqrt()
    }

    /// The distance from an ellipse's centre, scaled to be 1 on its outline.
    fn distance_in_radii(self, [x, y]: [f32; 2], [width, height]: [f32; 2]) -> f32 {
        Point2d((self.0 - x) / width, (self.1 - y) / height).distance([0.0, 0.0])
    }

    pub fn ellipse(self, centre: [f32; 2], radii: [f32; 2]) -> f32 {
        (self.distance_in_radii(centre, radii) - 1.0) * radii[0].min(radii[1])
    }

    pub fn rectangle(self, [x, y]: [f32; 2], [half_width, half_height]: [f32; 2]) -> f32 {
        band(self.0, x, half_width).max(band(self.1, y, half_height))
    }

    pub fn polyline(self, points: &[[f32; 2]]) -> f32 {
        let to_segment = |ends: &[[f32; 2]]| {
            let [x, y] = ends[0];
            let [dx, dy] = [0, 1].map(|axis| ends[1][axis] - ends[0][axis]);
            let fraction = ((self.0 - x) * dx + (self.1 - y) * dy) / (dx * dx + dy * dy);
            let fraction = fraction.clamp(0.0, 1.0);
            self.distance([x + dx * fraction, y + dy * fraction])
        };
        points.windows(2).map(to_segment).fold(f32::MAX, f32::min)
    }

    /// A soft spot: 1 at the centre, fading to 0 at the radii.
    pub fn spot(self, centre: [f32; 2], radii: [f32; 2]) -> f32 {
        smoothstep(1.0, 0.0, self.distance_in_radii(centre, radii))
    }

    /// The height of a cushion, steep at the outline and 1 at the centre.
    pub fn dome(self, centre: [f32; 2], radii: [f32; 2]) -> f32 {
        let out = self.distance_in_radii(centre, radii);
        smoothstep(1.15, 0.0, out * out)
    }
}

pub fn band(x: f32, centre: f32, half_width: f32) -> f32 {
    (x - centre).abs() - half_width
}

/// The signed distance to the nearest multiple of `period`.
pub fn repeat(x: f32, period: f32) -> f32 {
    x - (x / period).round() * period
}

/// A mask that is 1 within a shape and 0 outside it, with a soft edge.
pub fn inside_mask(distance: f32) -> f32 {
    smoothstep(0.05, -0.05, distance)
}

/// A mask that is 1 on a line and fades to 0 at `width` from it.
pub fn line_mask(distance: f32, width: f32) -> f32 {
    smoothstep(width, 0.0, distance.abs())
}
