//! Loads a game's sounds and music, and plays what the game asks for.

use crate::audio::{
    AudioAssets, AudioClip, AudioOutput, ClipId, Cue, EffectVoice, Music, RelativePosition, SONG_EXTENSIONS,
    SOUND_EXTENSIONS, SoundFont, VoiceMode,
};
use crate::content::{LevelName, Vfs};
use crate::files::Asset;
use crate::formats::text::quoted;
use crate::game::{Playthrough, SoundName, SoundRequest};
use crate::platform::{Log, without_stderr};
use anyhow::{Result, anyhow};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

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
#[derive(Default, PartialEq, Eq)]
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

/// A bad sound costs a warning, and not the game.
fn or_warn<T>(read: Result<T>, log: &Log) -> Option<T> {
    read.inspect_err(|error| log.report(error.into())).ok()
}

impl SoundPlayer {
    pub fn new(preferences: Option<SoundPreferences>) -> Self {
        Self { preferences, pending: None, output: None, clip_ids: HashMap::new() }
    }

    /// Reads the sounds of the game's current level, and leaves those that are playing alone.
    pub fn read(&self, play: &Playthrough, vfs: &Vfs, log: &Log) -> Result<Option<LoadedSounds>> {
        let Some(preferences) = &self.preferences else { return Ok(None) };
        let vfs = &vfs.for_level(&play.level);
        let sound_set = &play.info().sounds;
        let names = sound_set.names();
        let read_clip = |&(name, character): &SoundName| {
            let number = character.map(|character| (character + 1).to_string()).unwrap_or_default();
            let read =
                |vfs: &Vfs| vfs.read(&format!("audio/{name}{number}"), &SOUND_EXTENSIONS)?.parse(AudioClip::parse); // A1
            or_warn(read(vfs), log).map_or_else(|| read(&vfs.built_in()), Ok)
        };
        let read_soundfont = |path: &Path| Asset::read(path)?.parse(SoundFont::parse);
        let folder = play.level.folder();
        let find = |name: &str, extensions: &[&str]| vfs.find_for_level(folder.as_ref(), name, "audio", extensions);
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
            Ok(or_warn(clip, log).unwrap_or_else(AudioClip::silence))
        };
        let soundscape = play.game.soundscape();
        let usual_song = |vfs: &Vfs| vfs.read("audio/music", &SONG_EXTENSIONS)?.parse(Music::parse);
        let read_song = |name: Option<&str>| {
            let own = name
                .and_then(|name| or_warn(find(name, &SONG_EXTENSIONS)?.and_then(|file| file.parse(Music::parse)), log));
            let name = name.filter(|_| own.is_some()).unwrap_or("music");
            let mut music =
                own.or_else(|| or_warn(usual_song(vfs), log)).map_or_else(|| usual_song(&vfs.built_in()), Ok)?;
            if let (Music::Recorded { fight, .. }, Some(_)) = (&mut music, soundscape) {
                let file = find(&format!("{name}_fight"), &SOUND_EXTENSIONS);
                *fight = file.and_then(|file| or_warn(file.and_then(|file| file.parse(AudioClip::parse)), log));
            }
            Ok(music)
        };
        let songs = [play.game.song()].into_iter().chain(play.game.other_songs().iter().copied().map(Some));
        let level_clips = play.game.level_sounds().iter().map(read_level_clip);
        let assets = AudioAssets {
            clips: level_clips.chain(names.iter().map(read_clip)).collect::<Result<_>>()?,
            songs: songs.map(read_song).collect::<Result<_>>()?,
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

    /// Plays the sounds of the last tick's events. `observe` sees each of them, even if there is no sound device.
    pub fn play_events(&mut self, play: &mut Playthrough, mut observe: impl FnMut(&SoundRequest)) {
        let listener = play.game.camera();
        play.game.emit_sounds(&mut |sound @ SoundRequest { name, gain, is_warning, position, voice }| {
            observe(&sound);
            if let Some((output, &clip)) = self.output.as_mut().zip(self.clip_ids.get(&name)) {
                let position = position.map(|position| RelativePosition::seen_by(&listener, position - listener.eye));
                output.play(Cue { clip, voice, gain, is_warning, position });
            }
        });
    }

    /// Plays all the sounds of the game's last tick. `observe` is as for `play_events`.
    pub fn play_tick(&mut self, play: &mut Playthrough, observe: impl FnMut(&SoundRequest)) {
        self.play_events(play, observe);
        let Some(output) = &mut self.output else { return };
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
