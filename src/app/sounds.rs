//! Which sound goes with which event.

use crate::audio::{Bearing, Clip, ClipId, Cue, EffectVoice, Programme, SoundFont, Speaker, Voices};
use crate::content::{Asset, Library};
use crate::formats::grid::CHARACTERS;
use crate::formats::midi;
use crate::geometry::{Camera, Vec3, heading};
use crate::platform::{Log, without_stderr};
use crate::shooter::{Event, Weapon};
use anyhow::Result;
use cgmath::InnerSpace;
use std::path::Path;

/// The player's own, in the order of their clips. Each character's pain and death follow.
const OWN_SOUNDS: [&str; 5] = ["shot", "rifle", "jump", "land", "scope"];

/// Everything to be played, read before any device opens.
pub struct SoundPlan(Programme);

impl SoundPlan {
    pub fn read(library: &Library, voices: Voices, soundfont: Option<&Path>) -> Result<Self> {
        let cries = (1..=CHARACTERS).flat_map(|number| [format!("pain{number}"), format!("death{number}")]);
        let names = OWN_SOUNDS.into_iter().map(String::from).chain(cries);
        let clip = |name| library.file(&format!("audio/{name}"), &["wav"])?.parse(Clip::from_wav); // A1
        Ok(Self(Programme {
            clips: names.map(clip).collect::<Result<_>>()?,
            music: Some(library.file("audio/music", &["mid", "midi", "rmi"])?.parse(midi::parse)?),
            soundfont: soundfont.map(|path| Asset::read(path)?.parse(SoundFont::parse)).transpose()?,
            voices,
        }))
    }

    /// With no sound card, the game plays on in silence.
    pub fn start(self, log: &Log) -> Sounds {
        let speaker = without_stderr(|| Speaker::open(self.0));
        log.line(speaker.as_ref().map_or_else(|error| format!("Sin sonido: {error}"), |_| "Sonido iniciado".into()));
        Sounds(speaker.ok())
    }
}

#[derive(Default)]
pub struct Sounds(Option<Speaker>);

impl Sounds {
    pub fn notice_event(&mut self, event: &Event, listener: &Camera) {
        if let Some(speaker) = &mut self.0 {
            speaker.play(cue_for(event, listener));
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if let Some(speaker) = &mut self.0 {
            speaker.set_paused(is_paused);
        }
    }
}

/// Weapons have the first voice, and all else shares the second (A2).
fn cue_for(event: &Event, listener: &Camera) -> Cue {
    let own = |clip, voice| Cue { clip: ClipId(clip), voice, from: None };
    let cry = |character: u8, kind: usize, at: Vec3| {
        let way = at - listener.eye;
        let from = Bearing { right: way.dot(listener.right()), ahead: way.dot(heading(listener.yaw)), up: way.y };
        Cue {
            clip: ClipId(OWN_SOUNDS.len() + 2 * usize::from(character) + kind),
            voice: EffectVoice::Second,
            from: Some(from),
        }
    };
    match *event {
        Event::Shot { weapon: Weapon::Pistol, .. } => own(0, EffectVoice::First),
        Event::Shot { weapon: Weapon::Rifle, .. } => own(1, EffectVoice::First),
        Event::Jumped => own(2, EffectVoice::Second),
        Event::Landed => own(3, EffectVoice::Second),
        Event::ScopeRaised => own(4, EffectVoice::Second),
        Event::Wounded { character, at } => cry(character, 0, at),
        Event::Killed { character, at } => cry(character, 1, at),
    }
}
