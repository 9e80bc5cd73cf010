//! The bursts of blood, dust and glints that events have set off.

use crate::geometry::Vec3;
use crate::rules::campaign::{CampaignEvent, CampaignSound, Rng};
use crate::rules::shooter;
use cgmath::{Zero, vec3};

const MAX_BURSTS: usize = 48;

/// Particles that fly from one point. Each one's position follows from the seed and the age.
#[derive(Clone, Copy)]
pub struct Burst {
    /// A new burst takes the place of the last one in its slot, and bursts are drawn in the order of their slots.
    slot: usize,
    pub origin: Vec3,
    /// The point whose light falls on the particles, if any does.
    pub lit_at: Option<Vec3>,
    pub seed: u64,
    pub age: u32,
    pub lifetime: u32,
    pub count: u32,
    /// The mean velocity. A particle's differs by up to `velocity_spread` on each axis.
    pub velocity: Vec3,
    pub velocity_spread: f32,
    pub gravity: f32,
    /// A particle's radius at the start and at the end of the burst.
    pub radii: [f32; 2],
    pub colour: [u8; 4],
    pub is_emissive: bool,
}

#[derive(Clone, Default)]
pub struct Bursts {
    pub live: Vec<Burst>,
    next_slot: usize,
    rng: Rng,
}

impl Bursts {
    pub fn tick(&mut self, events: &[shooter::ShooterEvent]) {
        self.live.retain_mut(|burst| {
            burst.age += 1;
            burst.age < burst.lifetime
        });
        let base = Burst {
            slot: 0,
            origin: Vec3::zero(),
            lit_at: None,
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
            match *event {
                shooter::ShooterEvent::Campaign(CampaignEvent::HitWall { position, normal, .. }) => {
                    let colour = [200, 190, 170, 130];
                    self.add_burst(
                        position + normal * 0.3,
                        Burst {
                            count: 2,
                            lifetime: 50,
                            velocity: normal * 2.0,
                            velocity_spread: 1.0,
                            radii: [0.3, 1.0],
                            lit_at: Some(position),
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
                shooter::ShooterEvent::Campaign(CampaignEvent::Deflected(position)) => {
                    let colour = [255, 240, 190, 255];
                    self.add_burst(
                        position,
                        Burst { lifetime: 20, velocity_spread: 14.0, gravity: 50.0, colour, is_emissive: true, ..base },
                    );
                }
                shooter::ShooterEvent::Campaign(CampaignEvent::Sound(CampaignSound::Glass, position)) => {
                    let colour = [190, 225, 255, 255];
                    let shards = Burst {
                        count: 30,
                        lifetime: 70,
                        velocity_spread: 14.0,
                        gravity: 30.0,
                        colour,
                        is_emissive: true,
                        ..base
                    };
                    self.add_burst(position, Burst { radii: [0.5, 0.2], ..shards });
                    self.add_burst(
                        position,
                        Burst { count: 1, lifetime: 30, velocity_spread: 0.0, radii: [3.0, 9.0], ..shards },
                    );
                }
                shooter::ShooterEvent::Campaign(CampaignEvent::Explosion(position)) => {
                    self.add_explosion(position, base)
                }
                shooter::ShooterEvent::Campaign(
                    event @ (CampaignEvent::HitEnemy { position, .. } | CampaignEvent::EnemyBled(position)),
                ) => {
                    let count = if matches!(event, CampaignEvent::HitEnemy { is_fatal: true, .. }) { 14 } else { 6 };
                    let colour = [170, 14, 10, 255];
                    self.add_burst(
                        position,
                        Burst {
                            count,
                            velocity: vec3(0.0, 5.0, 0.0),
                            gravity: 55.0,
                            radii: [0.34, 0.16],
                            lit_at: Some(position),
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

    /// An explosion is smoke, orange fire, yellow fire and sparks, drawn in that order.
    fn add_explosion(&mut self, position: Vec3, base: Burst) {
        let rising = Burst { velocity: vec3(0.0, 4.0, 0.0), ..base };
        let fire = Burst { is_emissive: true, ..rising };
        for burst in [
            Burst {
                count: 6,
                lifetime: 120,
                velocity_spread: 2.6,
                radii: [2.0, 4.2],
                colour: [40, 36, 34, 170],
                ..rising
            },
            Burst {
                count: 9,
                lifetime: 38,
                velocity_spread: 12.0,
                radii: [2.0, 3.6],
                colour: [255, 110, 20, 230],
                ..fire
            },
            Burst {
                count: 4,
                lifetime: 24,
                velocity_spread: 7.0,
                radii: [2.6, 2.0],
                colour: [255, 235, 150, 255],
                ..fire
            },
            Burst {
                count: 14,
                lifetime: 50,
                velocity_spread: 22.0,
                gravity: 45.0,
                colour: [255, 200, 90, 255],
                ..fire
            },
        ] {
            self.add_burst(position, burst);
        }
    }

    fn add_burst(&mut self, origin: Vec3, burst: Burst) {
        let burst = Burst { slot: self.next_slot, origin, seed: self.rng.next_u64(), ..burst };
        match self.live.binary_search_by_key(&burst.slot, |burst| burst.slot) {
            Ok(index) => self.live[index] = burst,
            Err(index) => self.live.insert(index, burst),
        }
        self.next_slot = (self.next_slot + 1) % MAX_BURSTS;
    }
}
