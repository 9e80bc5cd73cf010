//! A level's ambience and its placed sounds, and how loud each is where the player stands.

use super::surroundings::Surroundings;
use crate::audio::{self, ClipId, Cue, EffectVoice, LoopLevel, MAX_LOOPS, RelativePosition, Soundscape};
use crate::geometry::{Bounds, Camera, Vec3, normalise_or_zero};
use crate::input::TICKS_PER_SECOND;
use crate::rules::campaign::{Campaign, LevelDef, Rng};
use crate::world::{Decoration, Level};
use cgmath::{InnerSpace, MetricSpace};

/// Any further sound of a level is left out.
const MAX_SOUNDS: usize = 64;
const AMBIENCE_GAIN: f32 = 0.13;
const SOURCE_GAIN: f32 = 0.42;
const CUTSCENE_GAIN: f32 = 0.8;
const UNDER_WATER_GAIN: f32 = 0.45;
/// The fraction of a sound that gets round a wall, and of the open air's ambience that gets indoors.
const THROUGH_WALLS: f32 = 0.35;
/// Within this distance, a source is heard from all round.
const SURROUND_DISTANCE: f32 = 8.0;
const FIGHT_DISTANCE: f32 = 110.0;
const MAX_PAN: f32 = 0.85;

/// The sound of each entity that has one of its own: its volume, its radius in world units, and its seconds between plays.
const CLASS_SOUNDS: [(&str, &str, f32, f32, f32); 16] = [
    ("ambient_suck_wind", "ambient/wind", 1.0, 48.0, 0.0),
    ("ambient_drone", "ambient/drone", 0.5, 48.0, 0.0),
    ("ambient_flouro_buzz", "ambient/buzz", 0.6, 36.0, 0.0),
    ("ambient_light_buzz", "ambient/buzz", 0.4, 36.0, 0.0),
    ("ambient_drip", "ambient/drips", 0.6, 48.0, 0.0),
    ("ambient_comp_hum", "ambient/hum", 0.7, 40.0, 0.0),
    ("ambient_thunder", "ambient/thunder", 1.0, 120.0, 9.0),
    ("ambient_swamp1", "ambient/frogs", 0.5, 48.0, 0.0),
    ("ambient_swamp2", "ambient/crickets", 0.5, 48.0, 0.0),
    ("light_fluoro", "ambient/buzz", 0.25, 26.0, 0.0),
    ("light_fluorospark", "ambient/buzz", 0.3, 26.0, 0.0),
    ("light_flame_large_yellow", "ambient/fire", 0.7, 34.0, 0.0),
    ("light_flame_small_yellow", "ambient/fire", 0.4, 26.0, 0.0),
    ("light_flame_small_white", "ambient/fire", 0.4, 26.0, 0.0),
    ("light_torch_small_walltorch", "ambient/fire", 0.35, 24.0, 0.0),
    ("info_gulls", "ambient/gull", 0.7, 130.0, 6.0),
];

struct Source {
    clip: ClipId,
    bounds: Bounds,
    volume: f32,
    radius: f32,
    /// The mean ticks from one play to the next. The sound loops if this is 0.
    interval_ticks: u64,
    /// The index of the name that switches the source, and whether it starts off.
    switch: Option<(u32, bool)>,
}

pub struct SoundSources {
    pub names: Vec<String>,
    sources: Vec<Source>,
    outdoors: Option<ClipId>,
    indoors: Option<ClipId>,
    under_water: Option<ClipId>,
}

fn plain_name(name: &str) -> String {
    let name = name.to_lowercase();
    name.strip_suffix(".wav").or(name.strip_suffix(".ogg")).unwrap_or(&name).into()
}

fn clip_of(names: &mut Vec<String>, name: &str) -> Option<ClipId> {
    let name = plain_name(name);
    if names.len() < MAX_SOUNDS && !names.contains(&name) {
        names.push(name.clone());
    }
    names.iter().position(|known| *known == name).map(ClipId)
}

impl Source {
    fn read(decoration: &Decoration, level: &Level, level_def: &LevelDef, names: &mut Vec<String>) -> Option<Self> {
        let keys = &decoration.properties;
        let usual = CLASS_SOUNDS.into_iter().find(|(class, ..)| *class == keys.class());
        let (_, usual_name, volume, radius, seconds) = usual.unwrap_or(("", "", 1.0, 48.0, 0.0));
        let name = keys.text("noise").or(usual.map(|_| usual_name))?;
        let is_placed_sound = keys.class().starts_with("ambient_");
        let seconds = keys.number("wait").filter(|_| is_placed_sound).map_or(seconds, |seconds| seconds as f32);
        let style = level.info.effects.style(decoration.style);
        let volume = keys.number("volume").map_or(volume, |volume| volume.clamp(0.0, 2.0) as f32);
        Some(Self {
            clip: (volume > 0.0).then(|| clip_of(names, name)).flatten()?,
            bounds: decoration.bounds.expanded_by(decoration.half_spread()),
            volume,
            radius: keys.length("radius").filter(|&radius| is_placed_sound && radius > 0.0).unwrap_or(radius),
            interval_ticks: if seconds > 0.0 { (seconds.max(0.2) * TICKS_PER_SECOND as f32) as u64 } else { 0 },
            switch: style.and_then(|style| Some((*level_def.name_indices.get(&style.switch)?, style.starts_off))),
        })
    }

    /// The source's gain at the eye, and the way from the eye to it. `None` if it is out of earshot or switched off.
    fn heard_from(&self, level: &Level, game: &Campaign, eye: Vec3) -> Option<(f32, Vec3)> {
        let nearest = self.bounds.closest_point(eye);
        let nearness = Some(1.0 - nearest.distance(eye) / self.radius).filter(|&nearness| nearness > 0.0)?;
        let is_on = self.switch.is_none_or(|(name, starts_off)| starts_off == game.state.is_toggled(name));
        // The tree knows only the large walls, so that a pillar or a brazier's own bowl dims nothing.
        let is_behind_a_wall = || level.tree.first_hit(eye, nearest).is_some();
        is_on.then(|| {
            (
                SOURCE_GAIN * self.volume * nearness * nearness * if is_behind_a_wall() { THROUGH_WALLS } else { 1.0 },
                nearest - eye,
            )
        })
    }
}

impl SoundSources {
    pub fn new(level: &Level, level_def: &LevelDef) -> Self {
        let mut names = Vec::new();
        let mut ambience = |key| clip_of(&mut names, level.info.worldspawn()?.properties.text(key)?);
        let outdoors = ambience("_ambience");
        let indoors = ambience("_ambience_indoors");
        let under_water = level.collision.has_liquids().then(|| clip_of(&mut names, "ambient/underwater")).flatten();
        let decorations = level.info.effects.decorations.iter();
        // A camera's sound is loaded, but comes from no place.
        let read = |decoration: &Decoration| {
            Source::read(decoration, level, level_def, &mut names)
                .filter(|_| decoration.properties.class() != "info_camera")
        };
        let sources = decorations.filter_map(read).collect();
        Self { names, sources, outdoors, indoors, under_water }
    }

    pub fn soundscape(&self, level: &Level, game: &Campaign, camera: Camera) -> Soundscape {
        let collision = &game.level_def.collision_model;
        let Surroundings { size, openness } = Surroundings::measure(collision, &level.sky_planes, camera.eye);
        let is_under_water = collision.liquid_at(camera.eye).is_some();
        // Unrelated sounds add up by their power: left, right and all round, for each clip.
        let mut powers = [[0.0f32; 3]; MAX_SOUNDS];
        let outdoor_fraction =
            if level.sky_planes.is_empty() { 1.0 } else { THROUGH_WALLS + (1.0 - THROUGH_WALLS) * openness };
        for (clip, gain) in [
            (self.outdoors, AMBIENCE_GAIN * outdoor_fraction),
            (self.indoors, AMBIENCE_GAIN * (1.0 - openness)),
            (self.under_water, UNDER_WATER_GAIN * f32::from(is_under_water)),
        ] {
            if let Some(ClipId(clip)) = clip {
                powers[clip][2] += gain * gain;
            }
        }
        for source in self.sources.iter().filter(|source| source.interval_ticks == 0) {
            let Some((gain, offset)) = source.heard_from(level, game, camera.eye) else { continue };
            let directed = (offset.magnitude() / SURROUND_DISTANCE).min(1.0);
            let [left, right] = audio::pan(MAX_PAN * normalise_or_zero(offset).dot(camera.right()));
            for (power, fraction) in
                powers[source.clip.0].iter_mut().zip([directed * left * left, directed * right * right, 1.0 - directed])
            {
                *power += gain * gain * fraction;
            }
        }
        let mut loudest: [usize; MAX_SOUNDS] = std::array::from_fn(|clip| clip);
        loudest.sort_unstable_by_key(|&clip| std::cmp::Reverse(powers[clip].iter().sum::<f32>().to_bits()));
        let level_of = |clip: usize| {
            let [left, right, surround_gain] = powers[clip].map(|power| power.sqrt().min(1.0));
            (powers[clip] != [0.0; 3]).then_some(LoopLevel { clip: ClipId(clip), gains: [left, right], surround_gain })
        };
        let is_near = |feet: Vec3| feet.distance(camera.eye) < FIGHT_DISTANCE;
        Soundscape {
            loops: std::array::from_fn::<_, MAX_LOOPS, _>(|rank| level_of(loudest[rank])),
            room_size: size,
            enclosure: 1.0 - 0.85 * openness,
            is_under_water,
            song: 0,
            is_in_a_fight: !game.is_completed()
                && game.state.enemies.iter().any(|enemy| enemy.is_fighting() && is_near(enemy.body.feet)),
        }
    }

    /// Plays one of the level's sounds from all round.
    pub fn emit_by_name(&self, name: Option<&str>, play: &mut dyn FnMut(Cue)) {
        let clip = name.map(plain_name).and_then(|name| self.names.iter().position(|known| *known == name));
        if let Some(clip) = clip.map(ClipId) {
            play(Cue { clip, gain: CUTSCENE_GAIN, is_warning: false, voice: EffectVoice::Second, position: None });
        }
    }

    /// Plays the sounds that come now and then, each once in its interval, at a tick that varies.
    pub fn emit(&self, level: &Level, game: &Campaign, play: &mut dyn FnMut(Cue)) {
        let camera = game.camera();
        let ticks = game.state.ticks;
        for (index, source) in (0u64..).zip(&self.sources).filter(|(_, source)| source.interval_ticks > 0) {
            let mut rng = Rng((index << 40) | (ticks / source.interval_ticks));
            let is_due = ticks % source.interval_ticks == 1 + rng.next_u64() % (source.interval_ticks / 2);
            if let Some((gain, offset)) = is_due.then(|| source.heard_from(level, game, camera.eye)).flatten() {
                // The gain already allows for the distance, so the mixer is given only the direction.
                let offset = normalise_or_zero(offset) * 6.0;
                let position = RelativePosition::seen_by(&camera, offset);
                play(Cue {
                    clip: source.clip,
                    gain,
                    is_warning: false,
                    voice: EffectVoice::Second,
                    position: Some(position),
                });
            }
        }
    }
}
