//! Particles (blood, dust, glints, tracers) and blob shadows, from one soft texture. The rules know nothing of them.

use super::light_grid::LightGrid;
use crate::device::{DrawState, Frame, Resources, TextureId, TextureKind};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex, normalise_or_zero};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::{CampaignEvent, CampaignSound, Rng};
use crate::rules::shooter;
use crate::scene::{NodeId, SceneGraph};
use crate::view::ui::overlay::Rect;
use crate::view::world::render_view::RenderView;
use cgmath::{MetricSpace, Zero, vec3};
use image::{Rgba, RgbaImage};

const MAX_BURSTS: usize = 48;

/// Particles that fly from one point. Each one's position follows from the seed and the age.
#[derive(Clone, Copy)]
struct Burst {
    seed: u64,
    age: u32,
    lifetime: u32,
    count: u32,
    /// The mean velocity. A particle's differs by up to `velocity_spread` on each axis.
    velocity: Vec3,
    velocity_spread: f32,
    gravity: f32,
    /// A particle's radius at the start and at the end of the burst.
    radii: [f32; 2],
    colour: [u8; 4],
    is_emissive: bool,
}

struct Particle {
    position: Vec3,
    /// For a streak, the vector from its middle to one end. Zero for a round particle.
    stretch: Vec3,
    radius: f32,
    colour: [u8; 4],
    /// Fog does not dim an emissive particle.
    is_emissive: bool,
}

pub struct ParticleSystem {
    texture: TextureId,
    scene: SceneGraph,
    bursts: Vec<(NodeId, Option<Burst>)>,
    next_slot: usize,
    rng: Rng,
    queue: Vec<NodeId>,
    /// The particles of the frame being drawn.
    particles: Vec<Particle>,
    shadows: Vec<[Vertex; 4]>,
}

impl ParticleSystem {
    pub fn new(extents: Bounds, resources: &mut Resources) -> Self {
        let spot = RgbaImage::from_fn(32, 32, |x, y| {
            let nearness = (1.0 - (x as f32 - 15.5).hypot(y as f32 - 15.5) / 15.0).max(0.0) * 1.6;
            Rgba([255, 255, 255, (255.0 * nearness.min(1.0).powi(2)) as u8])
        });
        let mut scene = SceneGraph::new(extents);
        Self {
            texture: resources.add_texture(spot, TextureKind::Overlay),
            bursts: (0..MAX_BURSTS).map(|_| (scene.add(SceneGraph::ROOT), None)).collect(),
            scene,
            next_slot: 0,
            rng: Rng::default(),
            queue: Vec::with_capacity(MAX_BURSTS),
            particles: Vec::with_capacity(512),
            shadows: Vec::with_capacity(64),
        }
    }

    pub fn tick(&mut self, events: &[shooter::ShooterEvent], light_grid: &LightGrid) {
        for (node, slot) in &mut self.bursts {
            slot.iter_mut().for_each(|burst| burst.age += 1);
            if slot.take_if(|burst| burst.age >= burst.lifetime).is_some() {
                self.scene.set_transform(*node, Mat4::from_scale(1.0), None);
            }
        }
        let base = Burst {
            seed: 0,
            age: 0,
            lifetime: 40,
            count: 7,
            velocity: Vec3::zero(),
            velocity_spread: 7.0,
            gravity: 0.0,
            radii: [0.2; 2],
            colour: [255; 4],
            is_emissive: false,
        };
        for event in events {
            let lit = |position: Vec3, colour: [u8; 4]| {
                let light = light_grid.tint_at(position);
                std::array::from_fn(|channel| {
                    (u16::from(colour[channel]) * u16::from(light[channel].max(130)) / 255) as u8
                })
            };
            match *event {
                shooter::ShooterEvent::Campaign(CampaignEvent::HitWall { position, normal, .. }) => {
                    let colour = lit(position, [200, 190, 170, 130]);
                    self.add_burst(
                        position + normal * 0.3,
                        Burst {
                            count: 2,
                            lifetime: 50,
                            velocity: normal * 2.0,
                            velocity_spread: 1.0,
                            radii: [0.3, 1.0],
                            colour,
                            ..base
                        },
                    );
                    let colour = [255, 220, 130, 255];
                    self.add_burst(
                        position,
                        Burst {
                            count: 4,
                            lifetime: 18,
                            velocity: normal * 9.0,
                            gravity: 50.0,
                            radii: [0.12, 0.05],
                            colour,
                            ..base
                        },
                    );
                }
                shooter::ShooterEvent::Campaign(CampaignEvent::HitEnemy { position, is_fatal }) => {
                    let count = if is_fatal { 14 } else { 6 };
                    let colour = lit(position, [170, 14, 10, 255]);
                    self.add_burst(
                        position,
                        Burst {
                            count,
                            velocity: vec3(0.0, 5.0, 0.0),
                            gravity: 55.0,
                            radii: [0.34, 0.16],
                            colour,
                            ..base
                        },
                    );
                }
                shooter::ShooterEvent::Campaign(CampaignEvent::EnemySpawned(position)) => {
                    self.add_burst(
                        position,
                        Burst {
                            count: 12,
                            lifetime: 80,
                            velocity_spread: 4.5,
                            radii: [1.6, 2.6],
                            colour: [205, 220, 240, 170],
                            ..base
                        },
                    );
                }
                shooter::ShooterEvent::Campaign(CampaignEvent::Sound(CampaignSound::Gunfire, position)) => {
                    self.add_burst(
                        position,
                        Burst {
                            count: 1,
                            lifetime: 9,
                            velocity_spread: 0.0,
                            radii: [2.4, 1.2],
                            colour: [255, 200, 110, 200],
                            is_emissive: true,
                            ..base
                        },
                    );
                }
                _ => {}
            }
        }
    }

    fn add_burst(&mut self, position: Vec3, burst: Burst) {
        let (node, slot) = &mut self.bursts[self.next_slot];
        *slot = Some(Burst { seed: self.rng.next_u64(), ..burst });
        self.scene.set_transform(*node, Mat4::from_translation(position), Some(Bounds::cube(Vec3::zero(), 6.0)));
        self.next_slot = (self.next_slot + 1) % MAX_BURSTS;
    }

    pub fn add_glow(&mut self, position: Vec3, radius: f32, [red, green, blue]: [u8; 3], strength: f32) {
        let colour = [red, green, blue, (255.0 * strength) as u8];
        self.particles.push(Particle { position, stretch: Vec3::zero(), radius, colour, is_emissive: true });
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

    pub fn add_shadow(&mut self, feet: Vec3, radius: f32) {
        self.shadows.push(quad(
            feet + vec3(0.0, 0.03, 0.0),
            Vec3::unit_x() * radius,
            Vec3::unit_z() * radius,
            [0, 0, 0, 105],
        ));
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        view: &RenderView,
        tick_fraction: f32,
        is_in_pvs: impl Fn(&Bounds) -> bool,
    ) {
        let shadow_state = self.state(false);
        frame.push_quads(self.shadows.drain(..), view.decal_transform, shadow_state);
        view.fill_queue(&self.scene, |_, bounds| is_in_pvs(bounds), &mut self.queue);
        for (node, burst) in self.queue.iter().filter_map(|node| Some((*node, self.bursts[node.0 as usize - 1].1?))) {
            let origin = self.scene.world_transform(node).w.truncate();
            let mut rng = Rng(burst.seed);
            let seconds = (burst.age as f32 + tick_fraction) * TICK_SECONDS;
            let age = (burst.age as f32 + tick_fraction) / burst.lifetime as f32;
            for _ in 0..burst.count {
                let velocity = burst.velocity + Vec3::from([(); 3].map(|()| rng.signed_unit())) * burst.velocity_spread;
                let [red, green, blue, alpha] = burst.colour;
                self.particles.push(Particle {
                    position: origin + velocity * seconds - vec3(0.0, burst.gravity * seconds * seconds / 2.0, 0.0),
                    stretch: Vec3::zero(),
                    radius: burst.radii[0] + (burst.radii[1] - burst.radii[0]) * age,
                    colour: [red, green, blue, (f32::from(alpha) * (1.0 - age * age)) as u8],
                    is_emissive: burst.is_emissive,
                });
            }
        }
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

fn quad(centre: Vec3, right: Vec3, up: Vec3, colour: [u8; 4]) -> [Vertex; 4] {
    let corner = |[u, v]: [f32; 2]| Vertex {
        position: (centre + right * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v)).into(),
        uv: [u, v],
        colour,
    };
    Rect::UNIT.corners().map(corner)
}
