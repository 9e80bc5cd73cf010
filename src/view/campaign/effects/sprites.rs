//! Blended quads from one texture, drawn from the farthest in a single draw.
//!
//! They are not fogged. Each fades with the fog by its own alpha, which lets a light show farther than a wall.

use crate::content::Vfs;
use crate::device::{DrawState, Frame, Resources, TextureKind};
use crate::geometry::curves::ease;
use crate::geometry::{Vec3, Vertex, normalise_or_zero};
use crate::view::campaign::particles;
use crate::view::world::render_view::RenderView;
use anyhow::Result;
use cgmath::{InnerSpace, MetricSpace, Vector4, Zero};

/// A frame has no more sprites than this. The farthest are left out.
const MAX_SPRITES: usize = 600;
/// A sprite whose radius is this fraction of its distance has faded away, as it would cover the screen.
const MAX_APPARENT_RADIUS: f32 = 0.6;
pub const MIN_ALPHA: f32 = 0.012;

/// Red, green, blue and alpha, from 0 to 1.
pub type Rgba = Vector4<f32>;

/// The pictures in `hud/sprites`, which has two rows of four.
#[derive(Clone, Copy, PartialEq)]
pub enum SpriteImage {
    Glow,
    Puff,
    Flame,
    Ring,
    Beam,
    Drop,
    Shadow,
}

impl SpriteImage {
    /// Takes coordinates within the picture to those of the whole texture.
    pub fn uv(self, [u, v]: [f32; 2]) -> [f32; 2] {
        [(f32::from(self as u8 % 4) + u) / 4.0, (f32::from(self as u8 / 4) + v) / 2.0]
    }

    pub fn quad(self, centre: Vec3, right: Vec3, up: Vec3, colour: Rgba) -> [Vertex; 4] {
        particles::quad(centre, right, up, to_bytes(colour)).map(|corner| Vertex { uv: self.uv(corner.uv), ..corner })
    }
}

pub fn to_bytes(colour: Rgba) -> [u8; 4] {
    colour.map(|channel| (255.0 * channel + 0.5) as u8).into()
}

pub struct Sprites {
    pub state: DrawState,
    eye: Vec3,
    right: Vec3,
    up: Vec3,
    quads: Vec<[Vertex; 4]>,
    /// The bits of each quad's distance, and its index.
    order: Vec<(u32, u32)>,
}

impl Sprites {
    pub fn load(vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let texture = resources.add_texture(vfs.image("hud/sprites")?, TextureKind::Cutout);
        Ok(Self {
            state: DrawState { fogged: false, blended: true, ..DrawState::solid(texture) },
            eye: Vec3::zero(),
            right: Vec3::zero(),
            up: Vec3::zero(),
            quads: Vec::with_capacity(MAX_SPRITES),
            order: Vec::with_capacity(MAX_SPRITES),
        })
    }

    pub fn begin(&mut self, view: &RenderView) {
        self.eye = view.camera.eye;
        self.right = view.camera.right();
        self.up = view.camera.forward().cross(self.right);
        self.quads.clear();
        self.order.clear();
    }

    pub fn count(&self) -> usize {
        self.quads.len().min(MAX_SPRITES)
    }

    pub fn add_quad(&mut self, distance: f32, quad: [Vertex; 4]) {
        if quad.iter().any(|corner| f32::from(corner.colour[3]) > 255.0 * MIN_ALPHA) {
            self.order.push((distance.to_bits(), self.quads.len() as u32));
            self.quads.push(quad);
        }
    }

    fn add(&mut self, image: SpriteImage, centre: Vec3, [right, up]: [Vec3; 2], radius: f32, mut colour: Rgba) {
        let distance = centre.distance(self.eye);
        colour.w *= ease(2.5 * (1.0 - radius / (MAX_APPARENT_RADIUS * distance + 1e-3)));
        if colour.w > MIN_ALPHA {
            self.add_quad(distance, image.quad(centre, right, up, colour));
        }
    }

    /// Adds a sprite that faces the screen, turned by `spin`, which is a cosine and a sine.
    pub fn add_facing(&mut self, image: SpriteImage, centre: Vec3, radius: f32, [cos, sin]: [f32; 2], colour: Rgba) {
        let axes = [self.right * cos + self.up * sin, self.up * cos - self.right * sin];
        self.add(image, centre, axes.map(|axis| axis * radius), radius, colour);
    }

    /// Adds a sprite whose top is `up` from its centre, turned about that to face the eye.
    pub fn add_stretched(&mut self, image: SpriteImage, centre: Vec3, up: Vec3, radius: f32, colour: Rgba) {
        let ahead = normalise_or_zero(centre - self.eye);
        // Seen from an end, the sprite keeps its width both ways.
        let across = up - ahead * up.dot(ahead);
        let up = if across.magnitude2() < radius * radius { normalise_or_zero(across) * radius } else { up };
        self.add(image, centre, [normalise_or_zero(up.cross(ahead)) * radius, up], radius, colour);
    }

    /// Adds a sprite that lies on a floor or a liquid, lifted a little so that it shares no depth with it.
    pub fn add_flat(&mut self, image: SpriteImage, centre: Vec3, radius: f32, colour: Rgba) {
        let centre = centre + (self.eye - centre) * 0.015;
        self.add(image, centre, [Vec3::unit_x() * radius, Vec3::unit_z() * radius], 0.5 * radius, colour);
    }

    pub fn draw(&mut self, frame: &mut Frame, view: &RenderView) {
        self.order.sort_unstable();
        let nearest = self.order.iter().take(MAX_SPRITES);
        frame.push_quads(nearest.rev().map(|&(_, index)| self.quads[index as usize]), view.transform, self.state);
    }
}
