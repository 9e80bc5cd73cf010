//! One part of a model: a surface lofted through rings of points, with the function that paints it.

use super::geometry::{ORIGIN, Transform, Vec3, normalise};
use super::paint::{Material, SurfacePoint};
use super::rig::{Bone, BoneBinding};
use cgmath::{dot, vec3};
use std::f32::consts::TAU;

/// The outline of a ring, within ±1. It starts at the back, where the skin's seam is least seen.
pub type CrossSection<'a> = &'a [[f32; 2]];

pub const TRIANGLE: CrossSection = &[[-0.7, -1.0], [1.0, 0.0], [-0.7, 1.0]];
pub const DIAMOND: CrossSection = &[[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]];
pub const SQUARE: CrossSection = &[[-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [1.0, 1.0]];
#[rustfmt::skip]
pub const HEXAGON: CrossSection = &[
    [-0.95, 0.56], [-0.95, -0.56], [0.0, -1.05], [0.95, -0.56], [0.95, 0.56], [0.0, 1.05],
];
#[rustfmt::skip]
pub const BEVELLED: CrossSection = &[
    [-1.0, 0.65], [-1.0, -0.65], [-0.7, -1.0], [0.7, -1.0],
    [1.0, -0.65], [1.0, 0.65], [0.7, 1.0], [-0.7, 1.0],
];

pub fn circle(sides: usize) -> Vec<[f32; 2]> {
    let corner = |side| libm::sincosf(TAU * side as f32 / sides as f32);
    let corners = (0..sides).map(corner);
    corners.map(|(sin, cos)| [-cos, -sin]).collect()
}

/// A ring's centre, then its two radii. Radii of zero close the part with a single vertex.
pub type Ring = [f32; 5];

/// One rib of a fin: its root, then its tip.
pub type Rib = [[f32; 3]; 2];

/// On a fin, paint's X is the rib's number times this, and its Z runs from 0 at the root to `RIB_LENGTH`.
pub const RIB_SPACING: f32 = 2.0;
pub const RIB_LENGTH: f32 = 10.0;

pub struct Part {
    pub rings: Vec<Vec<Vec3>>,
    /// The rings before any deformation. Paint is laid out on these, so it follows the shape.
    pub paint_rings: Vec<Vec<Vec3>>,
    pub painter: Box<dyn Fn(&mut SurfacePoint)>,
    pub binding: BoneBinding,
    /// Texels per unit of length, relative to the other parts.
    pub texel_density: f32,
    /// Sides that face in this direction get more texels, the more so the longer the vector is (up to 1).
    pub favoured_direction: Vec3,
    /// An edge is lit as sharp if the dot product of its faces' normals is less than this.
    pub crease_cosine: f32,
    /// The offset of each copy of the part. All copies share one chart of the skin.
    pub copy_offsets: Vec<Vec3>,
    /// Whether the part is modelled on the left and reflected to the right.
    pub mirrored: bool,
}

impl Part {
    pub fn from_rings(mut rings: Vec<Vec<Vec3>>) -> Self {
        if is_inside_out(&rings) {
            rings.reverse();
        }
        Self {
            paint_rings: rings.clone(),
            rings,
            painter: Box::new(|_| ()),
            binding: BoneBinding::rigid(Bone::Weapon),
            texel_density: 1.0,
            favoured_direction: ORIGIN,
            crease_cosine: -1.0,
            copy_offsets: vec![ORIGIN],
            mirrored: false,
        }
    }

    /// Lofts through horizontal rings, with radii along X and Y.
    pub fn loft_z(section: CrossSection, rings: &[Ring]) -> Self {
        Self::loft(section, rings, |_| [Vec3::unit_x(), Vec3::unit_y()])
    }

    /// Lofts through rings that face along X, with radii along Z and Y.
    pub fn loft_x(section: CrossSection, rings: &[Ring]) -> Self {
        Self::loft(section, rings, |_| [Vec3::unit_z(), Vec3::unit_y()])
    }

    /// Lofts through rings square to the path through their centres. The first radius is towards `first_axis`.
    pub fn tube(section: CrossSection, first_axis: [f32; 3], rings: &[Ring]) -> Self {
        Self::loft(section, rings, |index| {
            let ahead = centre(rings[(index + 1).min(rings.len() - 1)]);
            let direction = normalise(ahead - centre(rings[index.saturating_sub(1)]));
            let second = normalise(direction.cross(first_axis.into()));
            [second.cross(direction), second]
        })
    }

    /// A sharp-edged prism along X, closed at both ends. The half sizes are along X, Y and Z.
    pub fn prism(section: CrossSection, [x, y, z]: [f32; 3], half: [f32; 3]) -> Self {
        let ring = |end: f32, size: f32| [x + end * half[0], y, z, half[2] * size, half[1] * size];
        let rings = [ring(-1.0, 0.0), ring(-1.0, 1.0), ring(1.0, 1.0), ring(1.0, 0.0)];
        Self::loft_x(section, &rings).sharp()
    }

    /// A surface of revolution about the X axis. `profile` holds pairs of X and radius.
    pub fn lathe(sides: usize, profile: &[[f32; 2]]) -> Self {
        let ring = |&[x, radius]: &[f32; 2]| [x, 0.0, 0.0, radius, radius];
        Self::loft_x(&circle(sides), &profile.iter().map(ring).collect::<Vec<_>>())
    }

    /// A thin wedge through ribs, such as a fin, a wing or a blade. A rib of no length closes an end.
    pub fn fin(half_thickness: [f32; 3], ribs: &[Rib]) -> Self {
        let ring = |&[root, tip]: &Rib| {
            let aside = if root == tip { ORIGIN } else { half_thickness.into() };
            vec![Vec3::from(root) - aside, tip.into(), Vec3::from(root) + aside]
        };
        let paint_ring = |index: usize| {
            let x = index as f32 * RIB_SPACING;
            vec![vec3(x, -0.5, 0.0), vec3(x, 0.0, RIB_LENGTH), vec3(x, 0.5, 0.0)]
        };
        let rings: Vec<_> = ribs.iter().map(ring).collect();
        let mut paint_rings: Vec<_> = (0..ribs.len()).map(paint_ring).collect();
        if is_inside_out(&rings) {
            paint_rings.reverse();
        }
        Self { paint_rings, crease_cosine: 0.0, ..Self::from_rings(rings) }
    }

    /// A three-sided point, such as a tooth, that is open at its root.
    pub fn spike([x, y, z]: [f32; 3], [tip_x, tip_y, tip_z]: [f32; 3], radius: f32) -> Self {
        Self::tube(TRIANGLE, [0.0, 1.0, 0.0], &[[x, y, z, radius, radius], [tip_x, tip_y, tip_z, 0.0, 0.0]])
    }

    fn loft(section: CrossSection, rings: &[Ring], axes: impl Fn(usize) -> [Vec3; 2]) -> Self {
        let ring_points = |(index, &ring): (usize, &Ring)| {
            let [first, second] = axes(index);
            let point = |&[a, b]: &[f32; 2]| first * a * ring[3] + second * b * ring[4];
            section.iter().map(|corner| centre(ring) + point(corner)).collect()
        };
        Self::from_rings(rings.iter().enumerate().map(ring_points).collect())
    }

    /// Moves the vertices, and the paint with them.
    pub fn deformed(mut self, deform: impl Fn(Vec3) -> Vec3) -> Self {
        for point in self.rings.iter_mut().flatten() {
            *point = deform(*point);
        }
        self
    }

    pub fn transformed(self, position: [f32; 3], degrees: [f32; 3]) -> Self {
        let transform = Transform::from_euler(position, degrees);
        self.deformed(|point| transform.apply(point))
    }

    pub fn translated(self, position: [f32; 3]) -> Self {
        self.transformed(position, [0.0; 3])
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.deformed(|point| point * scale)
    }

    /// Stands a part that was modelled along X on its rear end, at `position`.
    pub fn upright(self, position: [f32; 3]) -> Self {
        self.transformed(position, [0.0, -90.0, 0.0])
    }

    pub fn with_material(self, material: Material) -> Self {
        self.painted(move |surface| surface.fill(material))
    }

    pub fn painted(mut self, painter: impl Fn(&mut SurfacePoint) + 'static) -> Self {
        self.painter = Box::new(painter);
        self
    }

    pub fn with_binding(self, binding: BoneBinding) -> Self {
        Self { binding, ..self }
    }

    pub fn on_bone(self, bone: Bone) -> Self {
        self.with_binding(BoneBinding::rigid(bone))
    }

    pub fn texel_density(self, texel_density: f32) -> Self {
        Self { texel_density, ..self }
    }

    pub fn with_more_texels_towards(mut self, direction: [f32; 3]) -> Self {
        self.favoured_direction = direction.into();
        self
    }

    pub fn sharp(mut self) -> Self {
        self.crease_cosine = 0.74;
        self
    }

    pub fn repeated(mut self, offsets: &[[f32; 3]]) -> Self {
        self.copy_offsets.extend(offsets.iter().copied().map(Vec3::from));
        self
    }

    pub fn mirrored(mut self) -> Self {
        self.mirrored = true;
        self
    }
}

fn centre([x, y, z, ..]: Ring) -> Vec3 {
    vec3(x, y, z)
}

/// The outward normal of the quad after `side` and `ring`, as long as twice its area.
pub fn quad_normal(rings: &[Vec<Vec3>], ring: usize, side: usize) -> Vec3 {
    let near = &rings[ring];
    let far = &rings[ring + 1];
    let next = (side + 1) % near.len();
    (far[next] - near[side]).cross(far[side] - near[next])
}

fn is_inside_out(rings: &[Vec<Vec3>]) -> bool {
    let sides = rings[0].len();
    let middle = rings.iter().flatten().sum::<Vec3>() / (rings.len() * sides) as f32;
    let quads = (0..rings.len() - 1).flat_map(|ring| (0..sides).map(move |side| (ring, side)));
    let volume = |(ring, side)| dot(quad_normal(rings, ring, side), rings[ring][side] - middle);
    quads.map(volume).sum::<f32>() < 0.0
}
