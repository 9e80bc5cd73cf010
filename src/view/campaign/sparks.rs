//! Particles (blood, dust, glints, tracers) and blob shadows, from one soft texture. The rules know nothing of them.

use super::light::Ambience;
use crate::device::{Frame, Resources, State, TextureId, TextureKind};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex, unit};
use crate::input::TICK_SECONDS;
use crate::scene::{NodeId, Scene};
use crate::shooter;
use crate::shooter::campaign::{Dice, Event, Noise};
use crate::view::optics::Optics;
use crate::view::overlay::Rect;
use cgmath::{MetricSpace, Zero, vec3};
use image::{Rgba, RgbaImage};

const MOST_BURSTS: usize = 48;

/// Particles that fly from one point. Each one's position follows from the seed and the age.
#[derive(Clone, Copy)]
struct Burst {
    seed: u64,
    age: u32,
    ticks: u32,
    count: u32,
    /// The mean velocity. A particle's differs by up to `velocity_spread` on each axis.
    drift: Vec3,
    scatter: f32,
    gravity: f32,
    /// A particle's radius at the start and at the end of the burst.
    radii: [f32; 2],
    colour: [u8; 4],
    glows: bool,
}

struct Speck {
    at: Vec3,
    /// For a streak, the vector from its middle to one end. Zero for a round particle.
    stretch: Vec3,
    radius: f32,
    colour: [u8; 4],
    /// Fog does not dim an emissive particle.
    glows: bool,
}

pub struct Sparks {
    texture: TextureId,
    scene: Scene,
    bursts: Vec<(NodeId, Option<Burst>)>,
    next: usize,
    dice: Dice,
    queue: Vec<NodeId>,
    /// The particles of the frame being drawn.
    specks: Vec<Speck>,
    shadows: Vec<[Vertex; 4]>,
}

impl Sparks {
    pub fn new(extents: Bounds, resources: &mut Resources) -> Self {
        let spot = RgbaImage::from_fn(32, 32, |x, y| {
            let nearness = (1.0 - (x as f32 - 15.5).hypot(y as f32 - 15.5) / 15.0).max(0.0) * 1.6;
            Rgba([255, 255, 255, (255.0 * nearness.min(1.0).powi(2)) as u8])
        });
        let mut scene = Scene::new(extents);
        Self {
            texture: resources.add_texture(spot, TextureKind::Overlay),
            bursts: (0..MOST_BURSTS).map(|_| (scene.add(Scene::ROOT), None)).collect(),
            scene,
            next: 0,
            dice: Dice::default(),
            queue: Vec::with_capacity(MOST_BURSTS),
            specks: Vec::with_capacity(512),
            shadows: Vec::with_capacity(64),
        }
    }

    pub fn tick(&mut self, events: &[shooter::Event], ambience: &Ambience) {
        for (node, slot) in &mut self.bursts {
            slot.iter_mut().for_each(|burst| burst.age += 1);
            if slot.take_if(|burst| burst.age >= burst.ticks).is_some() {
                self.scene.place(*node, Mat4::from_scale(1.0), None);
            }
        }
        let plain = Burst {
            seed: 0,
            age: 0,
            ticks: 40,
            count: 7,
            drift: Vec3::zero(),
            scatter: 7.0,
            gravity: 0.0,
            radii: [0.2; 2],
            colour: [255; 4],
            glows: false,
        };
        for event in events {
            let lit = |at: Vec3, colour: [u8; 4]| {
                let light = ambience.tint_at(at);
                std::array::from_fn(|channel| {
                    (u16::from(colour[channel]) * u16::from(light[channel].max(130)) / 255) as u8
                })
            };
            match *event {
                shooter::Event::Campaign(Event::HitWall { at, normal, .. }) => {
                    let colour = lit(at, [200, 190, 170, 130]);
                    self.add(
                        at + normal * 0.3,
                        Burst {
                            count: 2,
                            ticks: 50,
                            drift: normal * 2.0,
                            scatter: 1.0,
                            radii: [0.3, 1.0],
                            colour,
                            ..plain
                        },
                    );
                    let colour = [255, 220, 130, 255];
                    self.add(
                        at,
                        Burst {
                            count: 4,
                            ticks: 18,
                            drift: normal * 9.0,
                            gravity: 50.0,
                            radii: [0.12, 0.05],
                            colour,
                            ..plain
                        },
                    );
                }
                shooter::Event::Campaign(Event::HitFlesh { at, is_fatal }) => {
                    let count = if is_fatal { 14 } else { 6 };
                    let colour = lit(at, [170, 14, 10, 255]);
                    self.add(
                        at,
                        Burst {
                            count,
                            drift: vec3(0.0, 5.0, 0.0),
                            gravity: 55.0,
                            radii: [0.34, 0.16],
                            colour,
                            ..plain
                        },
                    );
                }
                shooter::Event::Campaign(Event::Appeared(at)) => {
                    self.add(
                        at,
                        Burst {
                            count: 12,
                            ticks: 80,
                            scatter: 4.5,
                            radii: [1.6, 2.6],
                            colour: [205, 220, 240, 170],
                            ..plain
                        },
                    );
                }
                shooter::Event::Campaign(Event::Noise(Noise::Gunfire, at)) => {
                    self.add(
                        at,
                        Burst {
                            count: 1,
                            ticks: 9,
                            scatter: 0.0,
                            radii: [2.4, 1.2],
                            colour: [255, 200, 110, 200],
                            glows: true,
                            ..plain
                        },
                    );
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, at: Vec3, burst: Burst) {
        let (node, slot) = &mut self.bursts[self.next];
        *slot = Some(Burst { seed: self.dice.bits(), ..burst });
        self.scene.place(*node, Mat4::from_translation(at), Some(Bounds::cube(Vec3::zero(), 6.0)));
        self.next = (self.next + 1) % MOST_BURSTS;
    }

    pub fn add_glow(&mut self, at: Vec3, radius: f32, [red, green, blue]: [u8; 3], strength: f32) {
        let colour = [red, green, blue, (255.0 * strength) as u8];
        self.specks.push(Speck { at, stretch: Vec3::zero(), radius, colour, glows: true });
    }

    pub fn add_tracer(&mut self, at: Vec3, velocity: Vec3) {
        let stretch = unit(velocity) * 2.2;
        self.specks.push(Speck { at: at - stretch, stretch, radius: 0.22, colour: [255, 170, 60, 230], glows: true });
        self.add_glow(at, 0.55, [255, 150, 40], 0.8);
        self.add_glow(at, 0.25, [255, 250, 220], 1.0);
    }

    pub fn add_shadow(&mut self, feet: Vec3, radius: f32) {
        self.shadows.push(quad(
            feet + vec3(0.0, 0.03, 0.0),
            Vec3::unit_x() * radius,
            Vec3::unit_z() * radius,
            [0, 0, 0, 105],
        ));
    }

    pub fn draw(&mut self, frame: &mut Frame, optics: &Optics, share: f32, may_show: impl Fn(&Bounds) -> bool) {
        let state = State { blended: true, ..State::solid(self.texture) };
        frame.push_quads(self.shadows.drain(..), optics.decal_transform, state);
        optics.queue(&self.scene, |_, bounds| may_show(bounds), &mut self.queue);
        for (node, burst) in self.queue.iter().filter_map(|node| Some((*node, self.bursts[node.0 as usize - 1].1?))) {
            let origin = self.scene.world_transform(node).w.truncate();
            let mut dice = Dice(burst.seed);
            let seconds = (burst.age as f32 + share) * TICK_SECONDS;
            let age = (burst.age as f32 + share) / burst.ticks as f32;
            for _ in 0..burst.count {
                let velocity = burst.drift + Vec3::from([(); 3].map(|()| dice.spread())) * burst.scatter;
                let [red, green, blue, alpha] = burst.colour;
                self.specks.push(Speck {
                    at: origin + velocity * seconds - vec3(0.0, burst.gravity * seconds * seconds / 2.0, 0.0),
                    stretch: Vec3::zero(),
                    radius: burst.radii[0] + (burst.radii[1] - burst.radii[0]) * age,
                    colour: [red, green, blue, (f32::from(alpha) * (1.0 - age * age)) as u8],
                    glows: burst.glows,
                });
            }
        }
        let eye = optics.onlooker.eye;
        let right = optics.onlooker.right();
        let up = optics.onlooker.forward().cross(right);
        for glows in [false, true] {
            // A particle that is almost at the eye would cover the screen, and cost a frame.
            let shown = self
                .specks
                .iter()
                .filter(|speck| speck.glows == glows && speck.at.distance(eye) > 2.5 * speck.radius + 1.0);
            let quads = shown.map(|&Speck { at, stretch, radius, colour, .. }| {
                if stretch.is_zero() {
                    return quad(at, right * radius, up * radius, colour);
                }
                quad(at, stretch, unit((at - eye).cross(stretch)) * radius, colour)
            });
            frame.push_quads(quads, optics.transform, State { fogged: !glows, ..state });
        }
        self.specks.clear();
    }
}

fn quad(middle: Vec3, right: Vec3, up: Vec3, colour: [u8; 4]) -> [Vertex; 4] {
    let corner = |[u, v]: [f32; 2]| Vertex {
        position: (middle + right * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v)).into(),
        uv: [u, v],
        colour,
    };
    Rect::UNIT.corners().map(corner)
}
