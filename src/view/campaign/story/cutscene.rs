//! A level's opening and ending: shots from its `info_camera` entities, in the order of the map.

use crate::formats::map::{Properties, from_quake};
use crate::geometry::curves::ease;
use crate::geometry::{Camera, Vec3, direction_to_yaw, to_f32, yaw_between};
use crate::i18n::Language;
use crate::input::TICKS_PER_SECOND;
use crate::world::{Decoration, Level};
use cgmath::{VectorSpace, Zero};

const USUAL_SHOT_SECONDS: f64 = 5.0;
const MAX_SHOT_SECONDS: f64 = 600.0;
/// A caption comes and goes over this many ticks.
const CAPTION_FADE_TICKS: f32 = 40.0;

struct Shot {
    /// The index of the camera among the level's decorations.
    decoration: usize,
    keys: Properties,
    /// The camera at the shot's start and end.
    cameras: [Camera; 2],
    first_tick: u32,
    ticks: u32,
}

pub struct Cutscene {
    pub name: &'static str,
    shots: Vec<Shot>,
}

/// A cutscene at one time. After its end, the last shot stands still.
#[derive(Clone, Copy)]
pub struct CutsceneMoment<'a> {
    cutscene: &'a Cutscene,
    pub ticks: f32,
}

fn ticks_of(keys: &Properties, key: &str) -> Option<u32> {
    let seconds = keys.number(key).filter(|&seconds| seconds > 0.0)?;
    Some((seconds.min(MAX_SHOT_SECONDS) * f64::from(TICKS_PER_SECOND)).ceil() as u32)
}

impl Shot {
    fn read(decoration: usize, Decoration { properties: keys, bounds, .. }: &Decoration, first_tick: u32) -> Self {
        let camera = |eye, direction: Vec3| Camera {
            eye,
            yaw: direction_to_yaw(direction),
            pitch: libm::asinf(direction.y.clamp(-0.99, 0.99)),
        };
        let direction = keys.direction("mangle").unwrap_or(Vec3::unit_x());
        let travel = keys.vector("move").map_or(Vec3::zero(), |travel| to_f32(from_quake(travel)));
        let end = camera(bounds.centre() + travel, keys.direction("mangle_end").unwrap_or(direction));
        let ticks = ticks_of(keys, "wait").unwrap_or(USUAL_SHOT_SECONDS as u32 * TICKS_PER_SECOND);
        Self { decoration, keys: keys.clone(), cameras: [camera(bounds.centre(), direction), end], first_tick, ticks }
    }

    /// How far the shot's fog and lights have changed, from 0 to 1.
    fn fade_at(&self, ticks: f32) -> f32 {
        ticks_of(&self.keys, "fade").map_or(1.0, |fade| ease((ticks - self.first_tick as f32) / fade as f32))
    }
}

impl Cutscene {
    /// `None` if no camera has this `scene`.
    pub fn read(level: &Level, name: &'static str) -> Option<Self> {
        let mut cutscene = Self { name, shots: Vec::new() };
        for (index, decoration) in level.info.effects.decorations.iter().enumerate() {
            let keys = &decoration.properties;
            if keys.class() == "info_camera" && keys.text("scene").unwrap_or("opening").eq_ignore_ascii_case(name) {
                cutscene.shots.push(Shot::read(index, decoration, cutscene.ticks()));
            }
        }
        (!cutscene.shots.is_empty()).then_some(cutscene)
    }

    pub fn ticks(&self) -> u32 {
        self.shots.last().map_or(0, |shot| shot.first_tick.saturating_add(shot.ticks))
    }

    pub fn at(&self, ticks: f32) -> CutsceneMoment<'_> {
        CutsceneMoment { cutscene: self, ticks }
    }
}

impl<'a> CutsceneMoment<'a> {
    pub fn name(self) -> &'static str {
        self.cutscene.name
    }

    /// The ticks since the cutscene ended. `None` while it runs.
    pub fn ticks_past_end(self) -> Option<u32> {
        (self.ticks as u32).checked_sub(self.cutscene.ticks())
    }

    fn shots_begun(self) -> &'a [Shot] {
        let shots = &self.cutscene.shots;
        &shots[..shots.partition_point(|shot| shot.first_tick as f32 <= self.ticks).max(1)]
    }

    fn shot(self) -> &'a Shot {
        &self.shots_begun()[self.shots_begun().len() - 1]
    }

    pub fn camera(self) -> Camera {
        let Shot { cameras: [start, end], first_tick, ticks, .. } = *self.shot();
        let elapsed = ((self.ticks - first_tick as f32) / ticks as f32).min(1.0);
        // A shot that a cut ends keeps its speed, and the last one comes to rest.
        let is_last = self.shots_begun().len() == self.cutscene.shots.len();
        let fraction = if is_last { elapsed * (2.0 - elapsed) } else { elapsed };
        Camera {
            eye: start.eye.lerp(end.eye, fraction),
            yaw: start.yaw + yaw_between(start.yaw, end.yaw) * fraction,
            pitch: start.pitch + (end.pitch - start.pitch) * fraction,
        }
    }

    /// The shot's text, with its opacity.
    pub fn caption(self, language: Language) -> Option<(&'a str, f32)> {
        let shot = self.shot();
        let elapsed = self.ticks - shot.first_tick as f32;
        let strength = (elapsed.min(shot.ticks as f32 - elapsed) / CAPTION_FADE_TICKS).clamp(0.0, 1.0);
        Some((shot.keys.localised_text("message", language)?, strength))
    }

    /// Each shot so far, as its index among the decorations, with how far its fog replaces what is under it.
    pub fn fog_layers(self) -> impl Iterator<Item = (usize, f32)> + 'a {
        self.shots_begun().iter().map(move |shot| (shot.decoration, shot.fade_at(self.ticks)))
    }

    /// How far a shot has switched the things of a name, from 0 to 1, and the seconds since it began to.
    pub fn switch(self, name: &str) -> Option<(f32, f32)> {
        let shot = self.shots_begun().iter().find(|shot| shot.keys.text("target") == Some(name))?;
        Some((shot.fade_at(self.ticks), (self.ticks - shot.first_tick as f32) / TICKS_PER_SECOND as f32))
    }

    /// The sound that starts on this tick: at a shot's start, and then once in each `period`.
    pub fn starting_sound(self) -> Option<&'a str> {
        let shot = self.shot();
        let elapsed = (self.ticks as u32).saturating_sub(shot.first_tick);
        let period = ticks_of(&shot.keys, "period").unwrap_or(shot.ticks).max(2);
        shot.keys.text("noise").filter(|_| elapsed < shot.ticks && elapsed % period == 1)
    }
}
