//! Flames, smoke, steam, embers, spray, drips and bubbles. Each particle's life repeats, from a seed that changes each time.

use super::EffectContext;
use super::sprites::{Rgba, SpriteImage, Sprites};
use crate::device::EffectsLevel;
use crate::geometry::curves::{ease, wave};
use crate::geometry::{Bounds, Vec3, normalise_or_zero};
use crate::rules::campaign::{Campaign, FLAME_RADIUS, Projectile, Rng};
use crate::view::campaign::enemies::boss_colour;
use crate::world::{CollisionModel, Contents, Decoration};
use cgmath::{ElementWise, InnerSpace, MetricSpace, VectorSpace, Zero, vec3, vec4};

const MAX_PARTICLES: f32 = 200.0;
const MAX_FALL: f32 = 60.0;
/// How long the ring of a drip lasts.
const RING_SECONDS: f32 = 0.6;

#[derive(Clone, Copy)]
struct ParticleKind {
    image: SpriteImage,
    count: f32,
    seconds: f32,
    /// The particles start within this radius, and fly at `velocity` give or take `scatter` on each axis.
    start_radius: f32,
    velocity: Vec3,
    scatter: f32,
    gravity: f32,
    /// The fraction of the wind's speed that a particle has reached at its end.
    drift: f32,
    /// The radius and the colour at a particle's start and end.
    radii: [f32; 2],
    colours: [Rgba; 2],
    /// The height as a multiple of the width. A round particle spins instead.
    stretch: f32,
    is_emissive: bool,
}

const FLAME: ParticleKind = ParticleKind {
    image: SpriteImage::Flame,
    count: 9.0,
    seconds: 0.62,
    start_radius: 0.42,
    velocity: vec3(0.0, 2.9, 0.0),
    scatter: 0.3,
    gravity: -1.5,
    drift: 0.06,
    radii: [0.95, 0.3],
    colours: [vec4(1.0, 0.86, 0.42, 1.0), vec4(0.95, 0.2, 0.02, 0.9)],
    stretch: 1.6,
    is_emissive: true,
};
const SMOKE: ParticleKind = ParticleKind {
    image: SpriteImage::Puff,
    count: 7.0,
    seconds: 4.5,
    start_radius: 0.3,
    velocity: vec3(0.0, 2.8, 0.0),
    scatter: 0.35,
    gravity: 0.0,
    drift: 0.6,
    radii: [1.0, 3.4],
    colours: [vec4(0.16, 0.15, 0.15, 0.6), vec4(0.4, 0.4, 0.4, 0.3)],
    stretch: 1.0,
    is_emissive: false,
};
const STEAM: ParticleKind = ParticleKind {
    count: 6.0,
    seconds: 1.9,
    velocity: vec3(0.0, 4.2, 0.0),
    scatter: 0.5,
    drift: 0.15,
    radii: [0.5, 2.4],
    colours: [vec4(1.0, 1.0, 1.0, 0.55), vec4(1.0, 1.0, 1.0, 0.2)],
    ..SMOKE
};
const EMBERS: ParticleKind = ParticleKind {
    image: SpriteImage::Drop,
    count: 6.0,
    seconds: 2.2,
    velocity: vec3(0.0, 4.0, 0.0),
    scatter: 1.1,
    gravity: 0.8,
    drift: 0.3,
    radii: [0.11, 0.06],
    colours: [vec4(1.0, 0.85, 0.4, 1.0), vec4(1.0, 0.3, 0.05, 1.0)],
    stretch: 1.0,
    ..FLAME
};
const SPRAY: ParticleKind = ParticleKind {
    image: SpriteImage::Drop,
    count: 40.0,
    seconds: 1.1,
    start_radius: 0.1,
    velocity: vec3(0.0, 9.0, 0.0),
    scatter: 2.2,
    gravity: 22.0,
    drift: 0.1,
    radii: [0.13, 0.17],
    colours: [vec4(0.95, 1.0, 1.0, 0.8), vec4(0.85, 0.95, 1.0, 0.7)],
    stretch: 2.2,
    is_emissive: false,
};
const DRIPS: ParticleKind = ParticleKind {
    count: 2.0,
    seconds: 2.6,
    velocity: vec3(0.0, 0.0, 0.0),
    scatter: 0.0,
    gravity: 45.0,
    drift: 0.0,
    radii: [0.09; 2],
    stretch: 4.0,
    ..SPRAY
};
const BUBBLES: ParticleKind = ParticleKind {
    count: 4.0,
    seconds: 3.0,
    velocity: vec3(0.0, 1.5, 0.0),
    scatter: 0.25,
    gravity: -0.2,
    drift: 0.0,
    stretch: 1.0,
    ..SPRAY
};

pub struct Emitter {
    kind: ParticleKind,
    origin: Vec3,
    /// Half the size of the box in which the particles start.
    spread: Vec3,
    /// The height at which a falling particle ends, and leaves a ring.
    floor: f32,
    seed: u64,
    /// The length of the stick that a torch stands on.
    handle: f32,
}

/// The size of the flame that an entity has, if it is one of Quake's.
pub fn flame_size(class: &str) -> Option<f32> {
    match class {
        "light_flame_large_yellow" => Some(1.3),
        "light_flame_small_yellow" | "light_flame_small_white" => Some(0.7),
        "light_torch_small_walltorch" => Some(0.55),
        _ => None,
    }
}

impl Emitter {
    /// `light` is the light that falls on the entity.
    pub fn read(decoration: &Decoration, seed: u64, light: [u8; 4], world: &CollisionModel) -> Option<Self> {
        let keys = &decoration.properties;
        let flame_size = flame_size(keys.class());
        let name = match keys.class() {
            "info_particles" => keys.text("kind").unwrap_or("smoke"),
            "air_bubbles" => "bubbles",
            _ => flame_size.map(|_| "flame")?,
        };
        let kinds = [
            ("flame", FLAME),
            ("smoke", SMOKE),
            ("steam", STEAM),
            ("embers", EMBERS),
            ("spray", SPRAY),
            ("drips", DRIPS),
            ("bubbles", BUBBLES),
        ];
        let (_, mut kind) = kinds.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let factor = |key| keys.number(key).map(|factor| factor as f32).filter(|&factor| factor > 0.0);
        let size = factor("scale").or(flame_size).unwrap_or(1.0).min(20.0);
        let speed = kind.velocity.magnitude() * size;
        kind.velocity = keys.direction("mangle").filter(|_| flame_size.is_none()).unwrap_or(Vec3::unit_y()) * speed;
        kind.count = (kind.count * factor("rate").unwrap_or(1.0)).clamp(1.0, MAX_PARTICLES);
        kind.radii = kind.radii.map(|radius| radius * size);
        kind.start_radius *= size;
        kind.scatter *= size;
        kind.gravity *= size;
        if keys.class() == "light_flame_small_white" {
            kind.colours = [vec4(1.0, 1.0, 0.95, 1.0), vec4(0.5, 0.6, 1.0, 0.9)];
        }
        let own = keys.colour(&["_color"]).filter(|_| flame_size.is_none());
        let light = vec3(light[0], light[1], light[2])
            .map(|channel| if kind.is_emissive { 1.0 } else { 0.35 + f32::from(channel) / 390.0 });
        kind.colours =
            kind.colours.map(|colour| own.unwrap_or(colour.truncate().mul_element_wise(light)).extend(colour.w));
        let origin = decoration.bounds.centre();
        let hit = world
            .sweep(origin, origin - vec3(0.0, MAX_FALL, 0.0), Vec3::zero(), Contents::stops_drops)
            .filter(|hit| hit.plane_index.is_some());
        Some(Self {
            kind,
            origin,
            spread: decoration.half_spread(),
            floor: origin.y - MAX_FALL * hit.map_or(1.0, |hit| hit.fraction),
            seed: Rng(seed).next_u64(),
            handle: if keys.class() == "light_torch_small_walltorch" { 2.0 } else { 0.0 },
        })
    }

    /// The flames that a pot has left, which die down at their end. A boss's have its colour.
    pub fn burning_ground(flames: &Projectile, game: &Campaign, seed: u64) -> Self {
        let size = 1.25 * (f32::from(flames.ticks_left) / 50.0).min(1.0);
        let own =
            boss_colour(game, flames.source).map(|colour| Vec3::from(colour.map(|channel| f32::from(channel) / 255.0)));
        let kind = ParticleKind {
            count: 26.0,
            radii: FLAME.radii.map(|radius| radius * size),
            colours: own.map_or(FLAME.colours, |colour| [colour.extend(1.0), (colour * 0.5).extend(0.9)]),
            ..FLAME
        };
        let spread = vec3(0.65 * FLAME_RADIUS, 0.0, 0.65 * FLAME_RADIUS);
        let origin = flames.position + vec3(0.0, 0.5, 0.0);
        Self { kind, origin, spread, floor: flames.position.y, seed: Rng(seed).next_u64(), handle: 0.0 }
    }

    /// The glow shows how far the burning ground reaches.
    pub fn add_ground_glow(&self, sprites: &mut Sprites, context: &EffectContext) {
        let centre = Vec3 { y: self.floor, ..self.origin };
        let strength = self.kind.radii[0].min(0.8) * context.fog.clarity_at(centre.distance(context.view.camera.eye));
        sprites.add_flat(
            SpriteImage::Glow,
            centre,
            1.3 * FLAME_RADIUS,
            self.kind.colours[1].truncate().extend(strength),
        );
    }

    pub fn bounds(&self) -> Bounds {
        let kind = &self.kind;
        let at = |seconds: f32| {
            self.origin + kind.velocity * seconds - vec3(0.0, kind.gravity * seconds * seconds / 2.0, 0.0)
        };
        let path = [0.0, 0.25, 0.5, 1.0]
            .map(|age| at(age * kind.seconds))
            .map(|point| Vec3 { y: point.y.max(self.floor), ..point });
        let margin = kind.start_radius
            + (kind.scatter + 4.0 * kind.drift) * kind.seconds
            + kind.radii[0].max(kind.radii[1]) * kind.stretch;
        Bounds::from_points(path).expanded_by(self.spread).expanded(margin + self.handle)
    }

    pub fn add_sprites(&self, sprites: &mut Sprites, context: &EffectContext) {
        let kind = &self.kind;
        let is_high = context.view.effects == EffectsLevel::High;
        if !is_high && kind.image == SpriteImage::Puff {
            return;
        }
        let count = if is_high { kind.count } else { kind.count / 2.0 }.ceil() as u64;
        let eye = context.view.camera.eye;
        let faded = |colour: Rgba, position: Vec3, strength: f32| {
            let clarity = context.fog.clarity_at(position.distance(eye) * if kind.is_emissive { 0.8 } else { 1.0 });
            Rgba { w: colour.w * strength * clarity, ..colour }
        };
        if self.handle > 0.0 {
            let up = vec3(0.0, self.handle / 2.0, 0.0);
            sprites.add_stretched(
                SpriteImage::Drop,
                self.origin - up * 0.8,
                up * 1.2,
                0.24,
                faded(vec4(0.2, 0.11, 0.05, 1.0), self.origin, 1.0),
            );
        }
        let lives = context.seconds / f64::from(kind.seconds) + f64::from(self.seed as u16) / 65536.0;
        for index in 0..count {
            let lives = lives + index as f64 / count as f64;
            let age = lives.fract() as f32;
            let seconds = age * kind.seconds;
            let mut rng = Rng(self.seed ^ index << 40 ^ lives as u64);
            let mut random = || Vec3::from([(); 3].map(|()| rng.signed_unit()));
            let start =
                self.origin + random().mul_element_wise(self.spread + vec3(kind.start_radius, 0.0, kind.start_radius));
            let velocity = kind.velocity + random() * kind.scatter + context.fog.wind * (kind.drift * age / 2.0);
            let position = start + velocity * seconds - vec3(0.0, kind.gravity * seconds * seconds / 2.0, 0.0);
            let colour = kind.colours[0].lerp(kind.colours[1], age);
            let radius = kind.radii[0] + (kind.radii[1] - kind.radii[0]) * age;
            let strength = ease(10.0 * age) * ease(2.5 * (1.0 - age));
            if position.y < self.floor && kind.velocity.is_zero() {
                let ring = (seconds - (2.0 * (start.y - self.floor).max(0.0) / kind.gravity).sqrt()) / RING_SECONDS;
                let centre = Vec3 { y: self.floor, ..position };
                sprites.add_flat(
                    SpriteImage::Ring,
                    centre,
                    0.2 + 1.3 * ring.min(1.0),
                    faded(colour, centre, 1.0 - ring),
                );
            } else if kind.stretch > 1.0 && position.y >= self.floor {
                let heading = normalise_or_zero(velocity - vec3(0.0, kind.gravity * seconds, 0.0));
                sprites.add_stretched(
                    kind.image,
                    position,
                    heading * (radius * kind.stretch),
                    radius,
                    faded(colour, position, strength),
                );
            } else if position.y >= self.floor {
                let turn = random().x * (1.0 + 0.2 * age);
                sprites.add_facing(
                    kind.image,
                    position,
                    radius,
                    [wave(turn), wave(turn - 0.25)],
                    faded(colour, position, strength),
                );
            }
        }
    }
}
