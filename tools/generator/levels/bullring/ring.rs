//! Shapes on the sixteen sectors of the ring.

use super::*;

const SECTORS: i32 = 16;
/// The whole width of a sector.
pub const WHOLE: [i32; 2] = [0, 100];

/// A sector's number, anticlockwise from the one due east.
/// A place in it is a radius and a percentage of the way across.
#[derive(Clone, Copy)]
pub struct Sector(pub i32);

pub fn sectors() -> impl Iterator<Item = Sector> {
    (0..SECTORS).map(Sector)
}

impl Sector {
    /// Whether it is due east, north, west or south, where a tunnel leads to the sand.
    pub fn has_tunnel(self) -> bool {
        self.0 % 4 == 0
    }

    /// Whether it is halfway between two tunnels, where stairs climb the tiers.
    pub fn has_stairs(self) -> bool {
        self.0 % 4 == 2
    }

    pub fn point(self, radius: i32, across: i32, z: i32) -> Point {
        let corners: Vec<_> = regular_polygon(radius, SECTORS).collect();
        let [from, to] = [self.0 - 1, self.0].map(|corner| corners[corner.rem_euclid(SECTORS) as usize]);
        let between = |axis: usize| (from[axis] * (100 - across) + to[axis] * across) / 100;
        [between(0), between(1), z]
    }

    pub fn block(self, radii: [i32; 2], across: [i32; 2], z: [i32; 2], textures: impl Into<TextureSet>) -> Brush {
        self.wall(radii, &across.map(|across| z.map(|z| [across, z])).concat(), textures)
    }

    /// An upright outline, of places across the sector and heights, that reaches from one radius to another.
    pub fn wall(self, radii: [i32; 2], outline: &[[i32; 2]], textures: impl Into<TextureSet>) -> Brush {
        let corners = outline.iter().flat_map(|&[across, z]| radii.map(|radius| self.point(radius, across, z)));
        Brush::hull(&corners.collect::<Vec<_>>(), textures)
    }

    /// The masonry over a round opening, from where it springs to `top`. The opening rises by `rise`.
    pub fn arch(
        self,
        radii: [i32; 2],
        [from, to]: [i32; 2],
        [spring, rise, top]: [i32; 3],
        texture: Texture,
    ) -> Vec<Brush> {
        let curve = [[0, 0], [10, 62], [32, 100], [68, 100], [90, 62], [100, 0]]
            .map(|[along, up]| [from + (to - from) * along / 100, spring + rise * up / 100]);
        let stone =
            |ends: &[[i32; 2]]| self.wall(radii, &[ends[0], ends[1], [ends[0][0], top], [ends[1][0], top]], texture);
        curve.windows(2).map(stone).collect()
    }

    /// A flat image on the wall at `radius`, such as a window or a poster.
    pub fn panel(self, level: &mut LevelBuilder, radius: i32, across: [i32; 2], z: [i32; 2], texture: Texture) {
        level.add_detail(DetailKind::Illusionary, self.block([radius - 3, radius + 3], across, z, texture));
    }
}
