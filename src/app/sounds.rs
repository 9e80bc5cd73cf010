//! Loads a game's sounds and music, and plays the sound for each game event.

use super::LevelLoader;
use crate::audio::{
    AudioAssets, AudioClip, AudioOutput, ClipId, Cue, EffectVoice, RelativePosition, SoundFont, VoiceMode,
};
use crate::content::Vfs;
use crate::files::Asset;
use crate::formats::grid::CHARACTER_COUNT;
use crate::formats::midi;
use crate::geometry::{Camera, Vec3, yaw_to_direction};
use crate::input::Mode;
use crate::platform::{Log, without_stderr};
use crate::rules::campaign::{self, CampaignSound, Pickup};
use crate::rules::shooter::{ShooterEvent, Weapon};
use crate::rules::timeline::{self, Fate, Order, TimedOrder};
use anyhow::Result;
use cgmath::InnerSpace;
use std::path::PathBuf;

/// The name of a file in `audio`, and for a character's own sound its index. The file's name ends in that plus 1.
type SoundName = (&'static str, Option<u8>);

const CLASSIC_SOUNDS: &str = "shot rifle jump land scope click";
const CLASSIC_CHARACTER_SOUNDS: &str = "pain death";
const CAMPAIGN_SOUNDS: &str = "shotgun hit ricochet step1 step2 empty door switch pickup hurt bell teleport lift secret locked swing splash stomp key";
const CAMPAIGN_CHARACTER_SOUNDS: &str = "alert idle windup";
const TIMELINE_SOUNDS: &str = "click jump land swing stomp locked switch hit pickup key secret teleport";
const TIMELINE_SONG: &str = "music2";

#[derive(Clone)]
pub struct SoundPreferences {
    /// Overrides the game's own mixer, if set.
    pub voices: Option<VoiceMode>,
    pub soundfont: Option<PathBuf>,
    /// The volume of the music, then of the effects.
    pub volumes: [f32; 2],
}

/// A game's clips and music, read before any audio device opens.
pub struct LoadedSounds {
    assets: AudioAssets,
    player: SoundPlayer,
}

impl LoadedSounds {
    pub fn read(vfs: &Vfs, mode: Mode, song: Option<&str>, preferences: SoundPreferences) -> Result<Self> {
        let lists: &[_] = match mode {
            Mode::Classic => &[(CLASSIC_SOUNDS, CLASSIC_CHARACTER_SOUNDS)],
            Mode::Campaign => {
                &[(CLASSIC_SOUNDS, CLASSIC_CHARACTER_SOUNDS), (CAMPAIGN_SOUNDS, CAMPAIGN_CHARACTER_SOUNDS)]
            }
            Mode::Timeline => &[(TIMELINE_SOUNDS, "")],
        };
        let named = |&(sounds, character_sounds): &(&'static str, &'static str)| {
            let character_sounds = character_sounds
                .split_whitespace()
                .flat_map(|name| (0..CHARACTER_COUNT).map(move |character| (name, Some(character))));
            sounds.split(' ').map(|sound| (sound, None)).chain(character_sounds)
        };
        let names: Vec<SoundName> = lists.iter().flat_map(named).collect();
        let clip = |&(name, character): &SoundName| {
            let number = character.map(|character| (character + 1).to_string()).unwrap_or_default();
            vfs.read(&format!("audio/{name}{number}"), &["wav"])?.parse(AudioClip::from_wav) // A1
        };
        const SONG_EXTENSIONS: [&str; 3] = ["mid", "midi", "rmi"];
        let song_name = song.or((mode == Mode::Timeline).then_some(TIMELINE_SONG));
        let song = song_name.and_then(|name| vfs.find(&format!("audio/{name}"), &SONG_EXTENSIONS));
        let assets = AudioAssets {
            clips: names.iter().map(clip).collect::<Result<_>>()?,
            music: Some(song.unwrap_or_else(|| vfs.read("audio/music", &SONG_EXTENSIONS))?.parse(midi::parse)?),
            soundfont: preferences
                .soundfont
                .as_deref()
                .map(|path| Asset::read(path)?.parse(SoundFont::parse))
                .transpose()?,
            voice_mode: preferences.voices.unwrap_or(if mode == Mode::Classic {
                VoiceMode::Classic
            } else {
                VoiceMode::Positional
            }),
        };
        Ok(Self {
            assets,
            player: SoundPlayer { output: None, names, preferences: Some(preferences), is_left_foot: false },
        })
    }

    /// Opens the audio device. If there is none, the game plays on in silence.
    pub fn start(self, log: &Log) -> SoundPlayer {
        let volumes = self.player.preferences.as_ref().map_or([1.0; 2], |preferences| preferences.volumes);
        let output = without_stderr(|| AudioOutput::open(self.assets, volumes));
        log.line(output.as_ref().map_or_else(|error| format!("Sin sonido: {error}"), |_| "Sonido iniciado".into()));
        SoundPlayer { output: output.ok(), ..self.player }
    }
}

#[derive(Default)]
pub struct SoundPlayer {
    output: Option<AudioOutput>,
    /// The sounds' names, indexed by `ClipId`.
    names: Vec<SoundName>,
    preferences: Option<SoundPreferences>,
    is_left_foot: bool,
}

impl SoundPlayer {
    /// Restarts the audio with the song of the campaign's next level.
    pub fn start_music(&mut self, song: Option<&str>, loader: &LevelLoader) -> Result<()> {
        if let Some(preferences) = self.output.take().and(self.preferences.take()) {
            *self = LoadedSounds::read(loader.vfs, Mode::Campaign, song, preferences)?.start(loader.log);
        }
        Ok(())
    }

    pub fn play_shooter_events(&mut self, events: &[ShooterEvent], listener: &Camera) {
        let Some(output) = &mut self.output else { return };
        let mut last = None;
        for event in events {
            let Some((sound, gain, at)) = sound_for_event(event, &mut self.is_left_foot) else { continue };
            // A repeated sound plays once, so that a shotgun's eight pellets make one sound.
            if last.replace(sound) == Some(sound) {
                continue;
            }
            let bearing = |delta: Vec3| RelativePosition {
                right: delta.dot(listener.right()),
                ahead: delta.dot(yaw_to_direction(listener.yaw)),
                up: delta.y,
            };
            // Weapons have the first voice, and all else shares the second (A2).
            let voice =
                if matches!(event, ShooterEvent::Shot { .. }) { EffectVoice::First } else { EffectVoice::Second };
            if let Some(clip) = self.names.iter().position(|&name| name == sound).map(ClipId) {
                output.play(Cue { clip, voice, gain, position: at.map(|at| bearing(at - listener.eye)) });
            }
        }
    }

    pub fn play_timeline_events(&mut self, events: &[timeline::TimelineEvent]) {
        use timeline::TimelineEvent;
        let Some(output) = &mut self.output else { return };
        for event in events {
            let (name, gain) = match event {
                TimelineEvent::OrderGiven(TimedOrder { order: Order::Shift(_), .. }) => ("stomp", 0.8),
                TimelineEvent::OrderGiven(_) | TimelineEvent::Redone => ("pickup", 0.6),
                TimelineEvent::OrderCancelled(_) | TimelineEvent::Undone => ("swing", 0.7),
                TimelineEvent::Refused(_) => ("locked", 0.7),
                TimelineEvent::FlatterEnded(Fate::ReachedGoal) | TimelineEvent::PlayerTouchedGoal => ("key", 0.8),
                TimelineEvent::FlatterEnded(_) => ("hit", 0.6),
                TimelineEvent::SwitchFlipped => ("switch", 0.8),
                TimelineEvent::Jumped => ("jump", 0.5),
                TimelineEvent::Landed => ("land", 0.5),
                TimelineEvent::FellOut => ("teleport", 0.7),
                TimelineEvent::Completed => ("secret", 1.0),
            };
            if let Some(clip) = self.names.iter().position(|sound| sound.0 == name).map(ClipId) {
                output.play(Cue { clip, voice: EffectVoice::Second, gain, position: None });
            }
        }
    }

    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        self.preferences.iter_mut().for_each(|preferences| preferences.volumes = volumes);
        self.output.iter_mut().for_each(|output| output.set_volumes(volumes));
    }

    pub fn play_menu_click(&mut self) {
        self.play_shooter_events(
            &[ShooterEvent::Campaign(campaign::CampaignEvent::PlayerSound(CampaignSound::Click))],
            &Camera { eye: Vec3::unit_y(), yaw: 0.0, pitch: 0.0 },
        );
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if let Some(output) = &mut self.output {
            output.set_paused(is_paused);
        }
    }
}

/// Returns the event's sound, its gain, and its position. The player's own sounds have no position.
fn sound_for_event(event: &ShooterEvent, is_left_foot: &mut bool) -> Option<(SoundName, f32, Option<Vec3>)> {
    use campaign::CampaignEvent as Campaign;
    let player_sound = |name| ((name, None), 1.0, None);
    let mut noise = |noise, at: Option<Vec3>| {
        let (name, character, gain) = match noise {
            CampaignSound::Mutter(kind) => ("idle", Some(kind as u8), 0.6),
            CampaignSound::Alert(kind) => ("alert", Some(kind as u8), 1.0),
            CampaignSound::WindUp(kind) => ("windup", Some(kind as u8), 1.0),
            CampaignSound::Step => {
                *is_left_foot ^= true;
                (if *is_left_foot { "step1" } else { "step2" }, None, if at.is_some() { 0.9 } else { 0.4 })
            }
            CampaignSound::Stomp => ("stomp", None, 1.0),
            CampaignSound::Splash => ("splash", None, 0.5),
            CampaignSound::Swing => ("swing", None, 1.0),
            CampaignSound::Gunfire => ("rifle", None, 0.7),
            CampaignSound::DryFire => ("empty", None, 1.0),
            CampaignSound::Click => ("click", None, 1.0),
            CampaignSound::Door => ("door", None, 0.8),
            CampaignSound::Lift => ("lift", None, 0.9),
            CampaignSound::Switch => ("switch", None, 1.0),
            CampaignSound::Bell => ("bell", None, 2.5),
        };
        ((name, character), gain, at)
    };
    Some(match *event {
        ShooterEvent::Shot { weapon: Weapon::Pistol, .. } => player_sound("shot"),
        ShooterEvent::Shot { weapon: Weapon::Shotgun, .. } => player_sound("shotgun"),
        ShooterEvent::Shot { weapon: Weapon::Rifle, .. } => player_sound("rifle"),
        ShooterEvent::Discontinuity => return None,
        ShooterEvent::Jumped => player_sound("jump"),
        ShooterEvent::Landed => player_sound("land"),
        ShooterEvent::ScopeRaised => player_sound("scope"),
        ShooterEvent::Wounded { character, position: at } => (("pain", Some(character)), 1.0, Some(at)),
        ShooterEvent::Killed { character, position: at } => (("death", Some(character)), 1.0, Some(at)),
        ShooterEvent::Campaign(event) => match event {
            Campaign::Sound(what, at) => noise(what, Some(at)),
            Campaign::PlayerSound(what) => noise(what, None),
            Campaign::HitWall { position: at, .. } => (("ricochet", None), 0.45, Some(at)),
            Campaign::HitEnemy { .. } => (("hit", None), 0.6, None),
            Campaign::PlayerHurt { .. } => player_sound("hurt"),
            Campaign::PickedUp(Pickup::DoorKey(_) | Pickup::Weapon(_)) => player_sound("key"),
            Campaign::PickedUp(_) => player_sound("pickup"),
            Campaign::Locked(_) => player_sound("locked"),
            Campaign::FoundSecret => player_sound("secret"),
            Campaign::Teleported => player_sound("teleport"),
            Campaign::EnemySpawned(at) => (("teleport", None), 1.0, Some(at)),
            Campaign::Message { .. } | Campaign::CounterAdvanced { .. } => player_sound("click"),
            Campaign::AlarmRaised => return None,
        },
    })
}
