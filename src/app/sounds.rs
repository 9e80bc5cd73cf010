//! Loads a game's sounds and music, and plays the sound for each game event.

use super::Workshop;
use crate::audio::{Bearing, Clip, ClipId, Cue, EffectVoice, Programme, SoundFont, Speaker, Voices};
use crate::content::Library;
use crate::files::Asset;
use crate::formats::grid::CHARACTERS;
use crate::formats::midi;
use crate::geometry::{Camera, Vec3, heading};
use crate::input::Mode;
use crate::platform::{Log, without_stderr};
use crate::shooter::campaign::{self, Loot, Noise};
use crate::shooter::{Event, Weapon};
use crate::timeline::{self, Fate, Order, Timed};
use anyhow::Result;
use cgmath::InnerSpace;
use std::path::PathBuf;

/// The name of a file in `audio`, and for a character's own sound its index. The file's name ends in that plus 1.
type Sound = (&'static str, Option<u8>);

const CLASSIC_SOUNDS: &str = "shot rifle jump land scope click";
const CLASSIC_CRIES: &str = "pain death";
const CAMPAIGN_SOUNDS: &str = "shotgun hit ricochet step1 step2 empty door switch pickup hurt bell teleport lift secret locked swing splash stomp key";
const CAMPAIGN_CRIES: &str = "alert idle windup";
const TIMELINE_SOUNDS: &str = "click jump land swing stomp locked switch hit pickup key secret teleport";
const TIMELINE_SONG: &str = "music2";

#[derive(Clone)]
pub struct SoundWishes {
    /// Overrides the game's own mixer, if set.
    pub voices: Option<Voices>,
    pub soundfont: Option<PathBuf>,
    /// The volume of the music, then of the effects.
    pub volumes: [f32; 2],
}

/// A game's clips and music, read before any audio device opens.
pub struct SoundPlan {
    programme: Programme,
    sounds: Sounds,
}

impl SoundPlan {
    pub fn read(library: &Library, mode: Mode, song: Option<&str>, wishes: SoundWishes) -> Result<Self> {
        let lists: &[_] = match mode {
            Mode::Classic => &[(CLASSIC_SOUNDS, CLASSIC_CRIES)],
            Mode::Campaign => &[(CLASSIC_SOUNDS, CLASSIC_CRIES), (CAMPAIGN_SOUNDS, CAMPAIGN_CRIES)],
            Mode::Timeline => &[(TIMELINE_SOUNDS, "")],
        };
        let named = |&(sounds, cries): &(&'static str, &'static str)| {
            let cries =
                cries.split_whitespace().flat_map(|cry| (0..CHARACTERS).map(move |character| (cry, Some(character))));
            sounds.split(' ').map(|sound| (sound, None)).chain(cries)
        };
        let names: Vec<Sound> = lists.iter().flat_map(named).collect();
        let clip = |&(name, character): &Sound| {
            let number = character.map(|character| (character + 1).to_string()).unwrap_or_default();
            library.file(&format!("audio/{name}{number}"), &["wav"])?.parse(Clip::from_wav) // A1
        };
        const SONGS: [&str; 3] = ["mid", "midi", "rmi"];
        let own_song = song.or((mode == Mode::Timeline).then_some(TIMELINE_SONG));
        let song = own_song.and_then(|name| library.find(&format!("audio/{name}"), &SONGS));
        let programme = Programme {
            clips: names.iter().map(clip).collect::<Result<_>>()?,
            music: Some(song.unwrap_or_else(|| library.file("audio/music", &SONGS))?.parse(midi::parse)?),
            soundfont: wishes
                .soundfont
                .as_deref()
                .map(|path| Asset::read(path)?.parse(SoundFont::parse))
                .transpose()?,
            voices: wishes.voices.unwrap_or(if mode == Mode::Classic { Voices::Classic } else { Voices::Positional }),
        };
        Ok(Self { programme, sounds: Sounds { speaker: None, names, wishes: Some(wishes), is_left_foot: false } })
    }

    /// Opens the audio device. If there is none, the game plays on in silence.
    pub fn start(self, log: &Log) -> Sounds {
        let volumes = self.sounds.wishes.as_ref().map_or([1.0; 2], |wishes| wishes.volumes);
        let speaker = without_stderr(|| Speaker::open(self.programme, volumes));
        log.line(speaker.as_ref().map_or_else(|error| format!("Sin sonido: {error}"), |_| "Sonido iniciado".into()));
        Sounds { speaker: speaker.ok(), ..self.sounds }
    }
}

#[derive(Default)]
pub struct Sounds {
    speaker: Option<Speaker>,
    /// The sounds' names, indexed by `ClipId`.
    names: Vec<Sound>,
    wishes: Option<SoundWishes>,
    is_left_foot: bool,
}

impl Sounds {
    /// Restarts the audio with the song of the campaign's next level.
    pub fn start_music(&mut self, song: Option<&str>, workshop: &Workshop) -> Result<()> {
        if let Some(wishes) = self.speaker.take().and(self.wishes.take()) {
            *self = SoundPlan::read(workshop.library, Mode::Campaign, song, wishes)?.start(workshop.log);
        }
        Ok(())
    }

    pub fn notice(&mut self, events: &[Event], listener: &Camera) {
        let Some(speaker) = &mut self.speaker else { return };
        let mut last = None;
        for event in events {
            let Some((sound, gain, at)) = sound_of(event, &mut self.is_left_foot) else { continue };
            // A repeated sound plays once, so that a shotgun's eight pellets make one sound.
            if last.replace(sound) == Some(sound) {
                continue;
            }
            let bearing = |way: Vec3| Bearing {
                right: way.dot(listener.right()),
                ahead: way.dot(heading(listener.yaw)),
                up: way.y,
            };
            // Weapons have the first voice, and all else shares the second (A2).
            let voice = if matches!(event, Event::Shot { .. }) { EffectVoice::First } else { EffectVoice::Second };
            if let Some(clip) = self.names.iter().position(|&name| name == sound).map(ClipId) {
                speaker.play(Cue { clip, voice, gain, from: at.map(|at| bearing(at - listener.eye)) });
            }
        }
    }

    pub fn notice_in_timeline(&mut self, events: &[timeline::Event]) {
        use timeline::Event;
        let Some(speaker) = &mut self.speaker else { return };
        for event in events {
            let (name, gain) = match event {
                Event::Given(Timed { order: Order::Shift(_), .. }) => ("stomp", 0.8),
                Event::Given(_) | Event::Redone => ("pickup", 0.6),
                Event::Cancelled(_) | Event::Undone => ("swing", 0.7),
                Event::Refused(_) => ("locked", 0.7),
                Event::Ended(Fate::Home) | Event::PlayerTouched => ("key", 0.8),
                Event::Ended(_) => ("hit", 0.6),
                Event::Switched => ("switch", 0.8),
                Event::Jumped => ("jump", 0.5),
                Event::Landed => ("land", 0.5),
                Event::FellOut => ("teleport", 0.7),
                Event::Completed => ("secret", 1.0),
            };
            if let Some(clip) = self.names.iter().position(|sound| sound.0 == name).map(ClipId) {
                speaker.play(Cue { clip, voice: EffectVoice::Second, gain, from: None });
            }
        }
    }

    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        self.wishes.iter_mut().for_each(|wishes| wishes.volumes = volumes);
        self.speaker.iter_mut().for_each(|speaker| speaker.set_volumes(volumes));
    }

    pub fn click(&mut self) {
        self.notice(
            &[Event::Campaign(campaign::Event::Own(Noise::Click))],
            &Camera { eye: Vec3::unit_y(), yaw: 0.0, pitch: 0.0 },
        );
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if let Some(speaker) = &mut self.speaker {
            speaker.set_paused(is_paused);
        }
    }
}

/// Returns the event's sound, its gain, and its position. The player's own sounds have no position.
fn sound_of(event: &Event, is_left_foot: &mut bool) -> Option<(Sound, f32, Option<Vec3>)> {
    use campaign::Event as Campaign;
    let own = |name| ((name, None), 1.0, None);
    let mut noise = |noise, at: Option<Vec3>| {
        let (name, character, gain) = match noise {
            Noise::Mutter(kind) => ("idle", Some(kind as u8), 0.6),
            Noise::Alert(kind) => ("alert", Some(kind as u8), 1.0),
            Noise::WindUp(kind) => ("windup", Some(kind as u8), 1.0),
            Noise::Step => {
                *is_left_foot ^= true;
                (if *is_left_foot { "step1" } else { "step2" }, None, if at.is_some() { 0.9 } else { 0.4 })
            }
            Noise::Stomp => ("stomp", None, 1.0),
            Noise::Splash => ("splash", None, 0.5),
            Noise::Swing => ("swing", None, 1.0),
            Noise::Gunfire => ("rifle", None, 0.7),
            Noise::Empty => ("empty", None, 1.0),
            Noise::Click => ("click", None, 1.0),
            Noise::Door => ("door", None, 0.8),
            Noise::Lift => ("lift", None, 0.9),
            Noise::Switch => ("switch", None, 1.0),
            Noise::Bell => ("bell", None, 2.5),
        };
        ((name, character), gain, at)
    };
    Some(match *event {
        Event::Shot { weapon: Weapon::Pistol, .. } => own("shot"),
        Event::Shot { weapon: Weapon::Shotgun, .. } => own("shotgun"),
        Event::Shot { weapon: Weapon::Rifle, .. } => own("rifle"),
        Event::Skipped => return None,
        Event::Jumped => own("jump"),
        Event::Landed => own("land"),
        Event::ScopeRaised => own("scope"),
        Event::Wounded { character, at } => (("pain", Some(character)), 1.0, Some(at)),
        Event::Killed { character, at } => (("death", Some(character)), 1.0, Some(at)),
        Event::Campaign(event) => match event {
            Campaign::Noise(what, at) => noise(what, Some(at)),
            Campaign::Own(what) => noise(what, None),
            Campaign::HitWall { at, .. } => (("ricochet", None), 0.45, Some(at)),
            Campaign::HitFlesh { .. } => (("hit", None), 0.6, None),
            Campaign::Hurt { .. } => own("hurt"),
            Campaign::Took(Loot::Key(_) | Loot::Weapon(_)) => own("key"),
            Campaign::Took(_) => own("pickup"),
            Campaign::Locked(_) => own("locked"),
            Campaign::FoundSecret => own("secret"),
            Campaign::Teleported => own("teleport"),
            Campaign::Appeared(at) => (("teleport", None), 1.0, Some(at)),
            Campaign::Said { .. } | Campaign::Counted { .. } => own("click"),
            Campaign::AlarmRaised => return None,
        },
    })
}
