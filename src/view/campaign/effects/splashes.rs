//! The rings and drops that shots, feet and bodies throw up from a liquid.

use super::EffectContext;
use super::sprites::{SpriteImage, Sprites};
use crate::geometry::{Bounds, Vec3, normalise_or_zero};
use crate::input::TICKS_PER_SECOND;
use crate::rules::campaign::{CampaignEvent, Rng, SplashCause};
use crate::rules::shooter::ShooterEvent;
use crate::world::Contents;
use cgmath::{MetricSpace, vec3};

const MAX_SPLASHES: usize = 24;
const LIFETIME_TICKS: u64 = 110;
const GRAVITY: f32 = 42.0;

#[derive(Clone, Copy)]
struct Splash {
    position: Vec3,
    liquid: Contents,
    cause: SplashCause,
    tick: u64,
}

#[derive(Clone, Default)]
pub struct Splashes(Vec<Splash>);

impl Splashes {
    pub fn tick(&mut self, events: &[ShooterEvent], tick: u64) {
        self.0.retain(|splash| tick < splash.tick + LIFETIME_TICKS);
        for event in events {
            if let ShooterEvent::Campaign(CampaignEvent::Splash { position, liquid, cause }) = *event {
                if self.0.len() == MAX_SPLASHES {
                    self.0.remove(0);
                }
                self.0.push(Splash { position, liquid, cause, tick });
            }
        }
    }

    pub(super) fn add_sprites(&self, sprites: &mut Sprites, EffectContext { view, fog, seconds, .. }: &EffectContext) {
        let rate = f64::from(TICKS_PER_SECOND);
        for splash in self.0.iter().filter(|splash| view.is_in_frustum(&Bounds::cube(splash.position, 6.0))) {
            let seconds = (seconds - (splash.tick as f64 - 1.0) / rate).max(0.0) as f32;
            let age = (seconds * rate as f32 / LIFETIME_TICKS as f32).min(1.0);
            let (ring_radius, drops, speed, scatter) = match splash.cause {
                SplashCause::Shot => (1.9, 8, 12.0, 1.6),
                SplashCause::Foot => (3.2, 5, 7.0, 3.0),
                SplashCause::Body => (6.0, 26, 15.0, 5.0),
            };
            let colour = match splash.liquid {
                Contents::Lava => vec3(1.0, 0.6, 0.15),
                Contents::Slime => vec3(0.55, 0.75, 0.3),
                _ => vec3(0.8, 0.9, 0.92),
            };
            let clarity = fog.clarity_at(splash.position.distance(view.camera.eye));
            let radius = ring_radius * (0.15 + 0.85 * age.sqrt());
            sprites.add_flat(
                SpriteImage::Ring,
                splash.position,
                radius,
                colour.extend(0.6 * (1.0 - age) * (1.0 - age) * clarity),
            );
            let mut rng = Rng(splash.tick << 32 | u64::from(splash.position.x.to_bits()));
            for _ in 0..drops {
                let [east, up, north] = [(); 3].map(|()| rng.signed_unit());
                let start = vec3(east * scatter, speed * (0.7 + 0.3 * up), north * scatter);
                let offset = start * seconds - vec3(0.0, GRAVITY * seconds * seconds / 2.0, 0.0);
                if offset.y > 0.0 {
                    let heading = normalise_or_zero(start - vec3(0.0, GRAVITY * seconds, 0.0));
                    sprites.add_stretched(
                        SpriteImage::Drop,
                        splash.position + offset,
                        heading * 0.32,
                        0.13,
                        colour.extend(0.8 * clarity),
                    );
                }
            }
        }
    }
}
