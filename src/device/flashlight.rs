//! The flashlight: a spot light at the eye, computed for each vertex.

/// The beam's radius at the eye, as if its cone began behind it. A level has a vertex about every
/// 6.4 units, and on a near wall a narrower beam would fall between them.
const RADIUS_AT_EYE: f32 = 8.0;
const MAX_SPREAD_RADIANS: f32 = 1.5;
const MIN_RANGE: f32 = 1e-3;

/// A spot light at the eye, shining straight ahead. It is worked out at each vertex of the fogged
/// draws, and added to their tinted colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flashlight {
    pub colour: [f32; 3],
    /// The distance at which the light has faded to nothing.
    pub range: f32,
    /// The cone's half angle in radians, up to 1.5.
    pub spread: f32,
    /// The tangents of half the field of view, across and up.
    pub half_fov_tangents: [f32; 2],
}

/// A flashlight as `shaders/scene.vert` takes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FlashlightParams {
    pub colour: [f32; 3],
    pub half_fov_tangents: [f32; 2],
    /// The squares of the radius at the eye, of the spread's tangent and of 1 / range.
    pub shape: [f32; 3],
}

impl From<Flashlight> for FlashlightParams {
    fn from(Flashlight { colour, range, spread, half_fov_tangents }: Flashlight) -> Self {
        let shape = [RADIUS_AT_EYE, libm::tanf(spread.clamp(0.0, MAX_SPREAD_RADIANS)), 1.0 / range.max(MIN_RANGE)];
        Self { colour: colour.map(|channel| channel.max(0.0)), half_fov_tangents, shape: shape.map(|term| term * term) }
    }
}

impl FlashlightParams {
    pub const OFF: Self = Self { colour: [0.0; 3], half_fov_tangents: [0.0; 2], shape: [1.0; 3] };
}
