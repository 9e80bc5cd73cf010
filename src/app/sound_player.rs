//! Loads a game's sounds and music, and plays what the game asks for.

use crate::audio::{
    AudioAssets, AudioClip, AudioOutput, ClipId, Cue, EffectVoice, Music, RelativePosition, SoundFont, VoiceMode,
};
use crate::content::{LevelName, Vfs};
use crate::files::Asset;
use crate::formats::text::quoted;
use crate::game::{Playthrough, SoundName, SoundRequest};
use crate::platform::{Log, without_stderr};
use anyhow::{Result, anyhow};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const SONG_EXTENSIONS: [&str; 5] = ["mid", "midi", "rmi", "ogg", "wav"];
const SOUND_EXTENSIONS: [&str; 2] = ["wav", "ogg"];
const TICKS_PER_SOUNDSCAPE: u64 = 5;
/// No further sound of a level is read once its sounds take this much.
const MAX_LEVEL_SOUND_MEBIBYTES: usize = 128;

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

/// What a level's sounds are loaded by. They play on into the next level if its names are equal.
#[derive(PartialEq, Eq)]
pub struct LevelSoundNames {
    folder: Option<PathBuf>,
    song: Option<String>,
    other_songs: Vec<&'static str>,
    sounds: Vec<String>,
    has_soundscape: bool,
}

impl LevelSoundNames {
    pub fn of(Playthrough { game, level, .. }: &Playthrough) -> Self {
        Self {
            folder: if let LevelName::File(path) = level { path.parent().map(Path::to_path_buf) } else { None },
            song: game.song().map(String::from),
            other_songs: game.other_songs().into(),
            sounds: game.level_sounds().into(),
            has_soundscape: game.soundscape().is_some(),
        }
    }
}

pub struct SoundPlayer {
    /// With `None` the player stays silent, and reads no files.
    preferences: Option<SoundPreferences>,
    /// The sounds that wait for `start_pending`.
    pending: Option<AudioAssets>,
    output: Option<AudioOutput>,
    clip_ids: HashMap<SoundName, ClipId>,
}

impl SoundPlayer {
    pub fn new(preferences: Option<SoundPreferences>) -> Self {
        Self { preferences, pending: None, output: None, clip_ids: HashMap::new() }
    }

    /// Reads the sounds of the game's current level, and leaves those that are playing alone.
    pub fn read(&self, play: &Playthrough, vfs: &Vfs, log: &Log) -> Result<Option<LoadedSounds>> {
        let Some(preferences) = &self.preferences else { return Ok(None) };
        let sound_set = &play.info().sounds;
        let names = sound_set.names();
        let read_clip = |&(name, character): &SoundName| {
            let number = character.map(|character| (character + 1).to_string()).unwrap_or_default();
            vfs.read(&format!("audio/{name}{number}"), &SOUND_EXTENSIONS)?.parse(AudioClip::parse) // A1
        };
        let read_soundfont = |path: &Path| Asset::read(path)?.parse(SoundFont::parse);
        let level_file = if let LevelName::File(path) = &play.level { Some(path.as_path()) } else { None };
        let find = |name: &str, extensions: &[&str]| vfs.find_for_level(level_file, name, "audio", extensions);
        // A level's own sound that is missing or bad costs a warning, and not the game.
        let mut level_bytes = 0;
        let read_level_clip = |name: &String| {
            let fault = |cause: &str| anyhow!("{}: the sound {} {cause}", play.level, quoted(name));
            let clip = match find(name, &SOUND_EXTENSIONS) {
                _ if level_bytes >> 20 >= MAX_LEVEL_SOUND_MEBIBYTES => Err(fault(&format!(
                    "is left out, as a level's sounds take at most {MAX_LEVEL_SOUND_MEBIBYTES} MiB"
                ))),
                Some(file) => file.and_then(|file| file.parse(AudioClip::parse)),
                None => Err(fault("is missing")),
            };
            level_bytes += clip.as_ref().map_or(0, AudioClip::sample_bytes);
            Ok(clip.inspect_err(|error| log.warn(format_args!("{error:#}"))).unwrap_or_else(|_| AudioClip::silence()))
        };
        let soundscape = play.game.soundscape();
        let own_song = play.game.song().and_then(|name| Some((name, find(name, &SONG_EXTENSIONS)?)));
        let (song, file) = own_song.unwrap_or_else(|| ("music", vfs.read("audio/music", &SONG_EXTENSIONS)));
        let mut music = file?.parse(Music::parse)?;
        if let (Music::Recorded { fight, .. }, Some(_)) = (&mut music, soundscape) {
            *fight = find(&format!("{song}_fight"), &SOUND_EXTENSIONS)
                .map(|file| file?.parse(AudioClip::parse))
                .transpose()?;
        }
        let read_song = |name: &&str| match find(name, &SONG_EXTENSIONS) {
            Some(file) => file?.parse(Music::parse),
            None => Err(anyhow!("{}: the song {} is missing", play.level, quoted(name))),
        };
        let other_songs = play.game.other_songs().iter().map(read_song);
        let level_clips = play.game.level_sounds().iter().map(read_level_clip);
        let assets = AudioAssets {
            clips: level_clips.chain(names.iter().map(read_clip)).collect::<Result<_>>()?,
            songs: [Ok(music)].into_iter().chain(other_songs).collect::<Result<_>>()?,
            soundscape,
            soundfont: preferences.soundfont.as_deref().map(read_soundfont).transpose()?,
            voice_mode: preferences.voices.unwrap_or(sound_set.voice_mode),
        };
        Ok(Some(LoadedSounds { assets, names }))
    }

    /// Stops what is playing. The new sounds begin at `start_pending`.
    pub fn replace(&mut self, sounds: Option<LoadedSounds>) {
        self.output = None;
        if let Some(LoadedSounds { assets, names }) = sounds {
            // The game's clips follow those of the level's own sounds.
            let first = assets.clips.len() - names.len();
            self.clip_ids = names.into_iter().zip((first..).map(ClipId)).collect();
            self.pending = Some(assets);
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
        play.game.emit_sounds(&mut |SoundRequest { name, gain, is_warning, position, voice }| {
            if let Some(&clip) = self.clip_ids.get(&name) {
                let position = position.map(|position| RelativePosition::seen_by(&listener, position - listener.eye));
                output.play(Cue { clip, voice, gain, is_warning, position });
            }
        });
        play.game.emit_level_sounds(&mut |cue| output.play(cue));
        if let Some(soundscape) =
            play.game.ticks().is_multiple_of(TICKS_PER_SOUNDSCAPE).then(|| play.game.soundscape()).flatten()
        {
            output.set_soundscape(soundscape);
        }
    }

    pub fn play_menu_click(&mut self) {
        let clip = self.clip_ids.get(&("click", None)).copied();
        if let Some((output, clip)) = self.output.as_mut().zip(clip) {
            output.play(Cue { clip, voice: EffectVoice::Second, gain: 1.0, is_warning: false, position: None });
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
