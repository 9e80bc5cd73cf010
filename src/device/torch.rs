//! The flashlight: a spot light at the eye, computed for each vertex.

/// The beam's radius at the eye, as if its cone began behind it. A level has a vertex about every
/// 6.4 units, and on a near wall a narrower beam would fall between them.
const WAIST: f32 = 8.0;
const WIDEST_SPREAD: f32 = 1.5;
const SHORTEST_REACH: f32 = 1e-3;

/// A spot light at the eye, shining straight ahead. It is worked out at each vertex of the fogged
/// draws, and added to their tinted colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Torch {
    pub colour: [f32; 3],
    /// The distance at which the light has faded to nothing.
    pub reach: f32,
    /// The cone's half angle in radians, up to 1.5.
    pub spread: f32,
    /// The tangents of half the field of view, across and up.
    pub slopes: [f32; 2],
}

/// A flashlight as `shaders/scene.vert` takes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Beam {
    pub colour: [f32; 3],
    pub slopes: [f32; 2],
    /// The squares of the radius at the eye, of the spread's tangent and of 1 / range.
    pub shape: [f32; 3],
}

impl From<Torch> for Beam {
    fn from(Torch { colour, reach, spread, slopes }: Torch) -> Self {
        let shape = [WAIST, libm::tanf(spread.clamp(0.0, WIDEST_SPREAD)), 1.0 / reach.max(SHORTEST_REACH)];
        Self { colour: colour.map(|channel| channel.max(0.0)), slopes, shape: shape.map(|term| term * term) }
    }
}

impl Beam {
    pub const DARK: Self = Self { colour: [0.0; 3], slopes: [0.0; 2], shape: [1.0; 3] };

    /// The light at a point in clip space.
    pub fn light_at(&self, x: f32, y: f32, w: f32) -> [f32; 3] {
        let [waist, widening, fading] = self.shape;
        let across = x * self.slopes[0];
        let up = y * self.slopes[1];
        let ahead = w.max(0.0);
        let aside = across * across + up * up;
        let within = (1.0 - aside / (waist + widening * ahead * ahead)).max(0.0);
        let near = (1.0 - (aside + w * w) * fading).max(0.0);
        let strength = within * within * (3.0 - 2.0 * within) * near * near;
        self.colour.map(|channel| channel * strength)
    }
}
