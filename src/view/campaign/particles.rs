//! Particles (blood, dust, glints, tracers) and blob shadows, from one soft texture. The rules know nothing of them.

use super::bursts::Bursts;
use crate::device::{DrawState, Frame, Resources, TextureId, TextureKind};
use crate::geometry::{Bounds, Camera, Vec3, Vertex, normalise_or_zero};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::Rng;
use crate::view::ui::overlay::Rect;
use crate::view::world::render_view::RenderView;
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};
use image::{Rgba, RgbaImage};

/// No burst's particles fly farther than this.
const BURST_RADIUS: f32 = 10.0;

struct Particle {
    position: Vec3,
    /// For a streak, the vector from its middle to one end. Zero for a round particle.
    stretch: Vec3,
    radius: f32,
    colour: [u8; 4],
    /// Fog does not dim an emissive particle.
    is_emissive: bool,
}

/// Something that casts a round shadow.
pub struct Shadow {
    pub feet: Vec3,
    pub radius: f32,
    pub is_on_ground: bool,
}

pub struct ParticleSystem {
    texture: TextureId,
    /// The particles of the frame being drawn.
    particles: Vec<Particle>,
    pub shadows: Vec<Shadow>,
}

impl ParticleSystem {
    pub fn new(resources: &mut Resources) -> Self {
        let spot = RgbaImage::from_fn(32, 32, |x, y| {
            let nearness = (1.0 - (x as f32 - 15.5).hypot(y as f32 - 15.5) / 15.0).max(0.0) * 1.6;
            Rgba([255, 255, 255, (255.0 * nearness.min(1.0).powi(2)) as u8])
        });
        Self {
            texture: resources.add_texture(spot, TextureKind::Overlay),
            particles: Vec::with_capacity(512),
            shadows: Vec::with_capacity(64),
        }
    }

    pub fn add_glow(&mut self, position: Vec3, radius: f32, [red, green, blue]: [u8; 3], strength: f32) {
        let colour = [red, green, blue, (255.0 * strength) as u8];
        self.particles.push(Particle { position, stretch: Vec3::zero(), radius, colour, is_emissive: true });
    }

    /// A glow with four rays.
    fn add_star(&mut self, position: Vec3, radius: f32, colour @ [red, green, blue]: [u8; 3], camera: &Camera) {
        self.add_glow(position, 0.5 * radius, colour, 0.7);
        for stretch in [camera.right() * radius, Vec3::unit_y() * radius] {
            self.particles.push(Particle {
                position,
                stretch,
                radius: 0.1 * radius,
                colour: [red, green, blue, 255],
                is_emissive: true,
            });
        }
        self.add_glow(position, 0.22 * radius, [255; 3], 1.0);
    }

    /// A star that keeps its size on the screen, and shows from beyond the far plane. Nothing may lie before it.
    pub fn add_far_star(&mut self, position: Vec3, screen_size: f32, colour: [u8; 3], view: &RenderView) {
        let camera = &view.camera;
        let delta = position - camera.eye;
        let distance = (delta.magnitude() - 2.5).clamp(0.1, 0.8 * view.lens.far);
        let radius = screen_size * libm::tanf(view.lens.fov / 2.0) * distance;
        self.add_star(camera.eye + delta * (distance / delta.magnitude().max(0.1)), radius, colour, camera);
    }

    pub fn add_tracer(&mut self, position: Vec3, velocity: Vec3) {
        let stretch = normalise_or_zero(velocity) * 2.2;
        self.particles.push(Particle {
            position: position - stretch,
            stretch,
            radius: 0.22,
            colour: [255, 170, 60, 230],
            is_emissive: true,
        });
        self.add_glow(position, 0.55, [255, 150, 40], 0.8);
        self.add_glow(position, 0.25, [255, 250, 220], 1.0);
    }

    /// Draws the shadows flat at their casters' feet, as they are without effects.
    pub fn draw_flat_shadows(&mut self, frame: &mut Frame, view: &RenderView) {
        let state = self.state(false);
        let quads =
            self.shadows.drain(..).filter(|shadow| shadow.is_on_ground).map(|Shadow { feet, radius, .. }| {
                quad(feet + vec3(0.0, 0.03, 0.0), Vec3::unit_x() * radius, Vec3::unit_z() * radius, [0, 0, 0, 105])
            });
        frame.push_quads(quads, view.decal_transform, state);
    }

    pub fn add_bursts(
        &mut self,
        bursts: &Bursts,
        tick_fraction: f32,
        is_visible: impl Fn(&Bounds) -> bool,
        light_at: impl Fn(Vec3) -> [u8; 4],
    ) {
        for burst in bursts.live.iter().filter(|burst| is_visible(&Bounds::cube(burst.origin, BURST_RADIUS))) {
            let light = burst.lit_at.map_or([255; 4], &light_at);
            let [red, green, blue, alpha] = std::array::from_fn(|channel| {
                (u16::from(burst.colour[channel]) * u16::from(light[channel].max(130)) / 255) as u8
            });
            let mut rng = Rng(burst.seed);
            let seconds = (burst.age as f32 + tick_fraction) * TICK_SECONDS;
            let age = (burst.age as f32 + tick_fraction) / burst.lifetime as f32;
            for _ in 0..burst.count {
                let velocity = burst.velocity + Vec3::from([(); 3].map(|()| rng.signed_unit())) * burst.velocity_spread;
                self.particles.push(Particle {
                    position: burst.origin + velocity * seconds
                        - vec3(0.0, burst.gravity * seconds * seconds / 2.0, 0.0),
                    stretch: Vec3::zero(),
                    radius: burst.radii[0] + (burst.radii[1] - burst.radii[0]) * age,
                    colour: [red, green, blue, (f32::from(alpha) * (1.0 - age * age)) as u8],
                    is_emissive: burst.is_emissive,
                });
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, view: &RenderView) {
        let eye = view.camera.eye;
        let right = view.camera.right();
        let up = view.camera.forward().cross(right);
        for is_emissive in [false, true] {
            // A particle that is almost at the eye would cover the screen, and cost a frame.
            let visible = self.particles.iter().filter(|particle| {
                particle.is_emissive == is_emissive && particle.position.distance(eye) > 2.5 * particle.radius + 1.0
            });
            let quads = visible.map(|&Particle { position, stretch, radius, colour, .. }| {
                if stretch.is_zero() {
                    return quad(position, right * radius, up * radius, colour);
                }
                quad(position, stretch, normalise_or_zero((position - eye).cross(stretch)) * radius, colour)
            });
            frame.push_quads(quads, view.transform, self.state(is_emissive));
        }
        self.particles.clear();
    }

    pub fn state(&self, is_emissive: bool) -> DrawState {
        DrawState { fogged: !is_emissive, blended: true, ..DrawState::solid(self.texture) }
    }
}

pub fn quad(centre: Vec3, right: Vec3, up: Vec3, colour: [u8; 4]) -> [Vertex; 4] {
    let corner = |[u, v]: [f32; 2]| Vertex {
        position: (centre + right * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v)).into(),
        uv: [u, v],
        colour,
    };
    Rect::UNIT.corners().map(corner)
}
