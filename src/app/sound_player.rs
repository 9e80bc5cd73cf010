//! Loads a game's sounds and music, and plays what the game asks for.

use crate::audio::{
    AudioAssets, AudioClip, AudioOutput, ClipId, Cue, EffectVoice, RelativePosition, SoundFont, VoiceMode,
};
use crate::content::Vfs;
use crate::files::Asset;
use crate::formats::midi;
use crate::game::{Playthrough, SoundName};
use crate::geometry::{Vec3, yaw_to_direction};
use crate::platform::{Log, without_stderr};
use anyhow::Result;
use cgmath::InnerSpace;
use std::path::{Path, PathBuf};

const SONG_EXTENSIONS: [&str; 3] = ["mid", "midi", "rmi"];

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
    names: Vec<SoundName>,
}

pub struct SoundPlayer {
    /// With `None` the player stays silent, and reads no files.
    preferences: Option<SoundPreferences>,
    /// The sounds that wait for `start_pending`.
    pending: Option<AudioAssets>,
    output: Option<AudioOutput>,
    /// The sounds' names, indexed by `ClipId`.
    names: Vec<SoundName>,
}

impl SoundPlayer {
    pub fn new(preferences: Option<SoundPreferences>) -> Self {
        Self { preferences, pending: None, output: None, names: Vec::new() }
    }

    /// Reads the sounds of the game's current level, and leaves those that are playing alone.
    pub fn read(&self, play: &Playthrough, vfs: &Vfs) -> Result<Option<LoadedSounds>> {
        let Some(preferences) = &self.preferences else { return Ok(None) };
        let sound_set = &play.info().sounds;
        let names = sound_set.names();
        let read_clip = |&(name, character): &SoundName| {
            let number = character.map(|character| (character + 1).to_string()).unwrap_or_default();
            vfs.read(&format!("audio/{name}{number}"), &["wav"])?.parse(AudioClip::from_wav) // A1
        };
        let read_soundfont = |path: &Path| Asset::read(path)?.parse(SoundFont::parse);
        let song = play.game.song().and_then(|name| vfs.find(&format!("audio/{name}"), &SONG_EXTENSIONS));
        let assets = AudioAssets {
            clips: names.iter().map(read_clip).collect::<Result<_>>()?,
            music: Some(song.unwrap_or_else(|| vfs.read("audio/music", &SONG_EXTENSIONS))?.parse(midi::parse)?),
            soundfont: preferences.soundfont.as_deref().map(read_soundfont).transpose()?,
            voice_mode: preferences.voices.unwrap_or(sound_set.voice_mode),
        };
        Ok(Some(LoadedSounds { assets, names }))
    }

    /// Stops what is playing. The new sounds begin at `start_pending`.
    pub fn replace(&mut self, sounds: Option<LoadedSounds>) {
        self.output = None;
        if let Some(LoadedSounds { assets, names }) = sounds {
            self.pending = Some(assets);
            self.names = names;
        }
    }

    /// Opens the audio device if sounds wait for it, and returns whether they did. With no device, all stays silent.
    pub fn start_pending(&mut self, log: &Log) -> bool {
        let Some((assets, preferences)) = self.pending.take().zip(self.preferences.as_ref()) else { return false };
        let output = without_stderr(|| AudioOutput::open(assets, preferences.volumes));
        log.line(output.as_ref().map_or_else(|error| format!("Sin sonido: {error}"), |_| "Sonido iniciado".into()));
        self.output = output.ok();
        true
    }

    /// Plays the sounds of the game's last tick.
    pub fn play_tick(&mut self, play: &mut Playthrough) {
        let Some(output) = &mut self.output else { return };
        let listener = play.game.camera();
        let relative = |position: Vec3| {
            let delta = position - listener.eye;
            let ahead = delta.dot(yaw_to_direction(listener.yaw));
            RelativePosition { right: delta.dot(listener.right()), ahead, up: delta.y }
        };
        play.game.emit_sounds(&mut |sound| {
            if let Some(clip) = self.names.iter().position(|&name| name == sound.name).map(ClipId) {
                output.play(Cue { clip, voice: sound.voice, gain: sound.gain, position: sound.position.map(relative) });
            }
        });
    }

    pub fn play_menu_click(&mut self) {
        let clip = self.names.iter().position(|&name| name == ("click", None)).map(ClipId);
        if let Some((output, clip)) = self.output.as_mut().zip(clip) {
            output.play(Cue { clip, voice: EffectVoice::Second, gain: 1.0, position: None });
        }
    }

    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        if let Some(preferences) = &mut self.preferences {
            preferences.volumes = volumes;
        }
        if let Some(output) = &mut self.output {
            output.set_volumes(volumes);
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if let Some(output) = &mut self.output {
            output.set_paused(is_paused);
        }
    }
}
