//! Music and effects, summed into 16-bit stereo. The mixer never allocates or locks once it is made.

use super::ambience::Ambience;
use super::block::{self, BLOCK_FRAMES, Block, FULL_SCALE, SILENCE};
use super::effects::SoundEffects;
use super::limiter::Limiter;
use super::music::MusicPlayer;
use super::room::Room;
use super::{AudioAssets, AudioError, Cue, Soundscape};

const PAUSE_FADE_SECONDS: f32 = 0.03;
const SONG_FADE_SECONDS: f32 = 0.6;
const BLOCK_SAMPLES: usize = 2 * BLOCK_FRAMES;

pub struct Mixer {
    songs: Vec<MusicPlayer>,
    /// The index of the song that plays, and its gain, which falls to 0 before another song takes its place.
    song: usize,
    song_gain: f32,
    effects: SoundEffects,
    ambience: Ambience,
    room: Room,
    soundscape: Option<Soundscape>,
    limiter: Limiter,
    /// The gains of the music and of the effects.
    pub volumes: [f32; 2],
    paused: bool,
    pause_gain: f32,
    block: Block,
    samples_sent: usize,
}

impl Mixer {
    pub fn new(assets: AudioAssets) -> Result<Self, AudioError> {
        let new_player = |song| MusicPlayer::new(song, assets.soundfont.clone(), assets.soundscape.is_some());
        let mut ambience = Ambience::new(&assets.clips);
        ambience.set_levels(&assets.soundscape.unwrap_or_default());
        Ok(Self {
            ambience,
            room: Room::new(),
            soundscape: assets.soundscape,
            songs: assets.songs.into_iter().map(new_player).collect::<Result<_, _>>()?,
            song: assets.soundscape.map_or(0, |soundscape| soundscape.song),
            song_gain: 1.0,
            effects: SoundEffects::new(assets.clips, assets.voice_mode),
            limiter: Limiter::new(),
            volumes: [1.0; 2],
            paused: false,
            pause_gain: 1.0,
            block: SILENCE,
            samples_sent: BLOCK_SAMPLES,
        })
    }

    /// A paused mixer drops the cue, or all such cues would play together on resuming.
    pub fn play(&mut self, cue: Cue) {
        if !self.paused {
            self.effects.play(cue);
        }
    }

    pub fn set_soundscape(&mut self, soundscape: Soundscape) {
        self.ambience.set_levels(&soundscape);
        self.soundscape = Some(soundscape);
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn has_faded_out(&self) -> bool {
        self.paused && self.pause_gain == 0.0
    }

    /// Fills `output` with interleaved left and right samples.
    pub fn render(&mut self, mut output: &mut [i16]) {
        while !output.is_empty() {
            if self.samples_sent == BLOCK_SAMPLES {
                if self.has_faded_out() {
                    return output.fill(0);
                }
                self.mix_block();
            }
            let ready = &self.block.as_flattened()[self.samples_sent..];
            let (now, later) = output.split_at_mut(ready.len().min(output.len()));
            for (output, sample) in now.iter_mut().zip(ready) {
                *output = (sample * FULL_SCALE) as i16;
            }
            self.samples_sent += now.len();
            output = later;
        }
    }

    fn mix_block(&mut self) {
        let [music_gain, effects_gain] = self.volumes;
        let warning_level =
            self.effects.warning_level().filter(|_| effects_gain > 0.0).map(|level| level * effects_gain);
        let [others, warnings] = self.effects.next_blocks();
        self.block = others;
        if let Some(soundscape) = &self.soundscape {
            let mut dry = others;
            block::add(&mut dry, &warnings);
            self.room.add_reverb(soundscape, &dry, &mut self.block);
            self.ambience.add_to(&self.effects.clips, &mut self.block);
            // Water leaves a warning as it is, so that it stays above the music.
            self.room.muffle(soundscape, &mut self.block);
        }
        block::add(&mut self.block, &warnings);
        block::ramp_gain(&mut self.block, effects_gain, effects_gain);
        let wanted = self.soundscape.map_or(0, |soundscape| soundscape.song);
        self.song_gain = block::approach(self.song_gain, f32::from(wanted == self.song), SONG_FADE_SECONDS);
        if self.song_gain == 0.0 {
            self.song = wanted;
        }
        if let Some(music) = self.songs.get_mut(self.song).filter(|_| music_gain > 0.0) {
            let is_in_a_fight = self.soundscape.is_none_or(|soundscape| soundscape.is_in_a_fight);
            block::add(&mut self.block, &music.next_block(music_gain * self.song_gain, is_in_a_fight, warning_level));
        }
        self.limiter.process(&mut self.block);
        let pause_gain = block::approach(self.pause_gain, f32::from(!self.paused), PAUSE_FADE_SECONDS);
        block::ramp_gain(&mut self.block, self.pause_gain, pause_gain);
        self.pause_gain = pause_gain;
        self.samples_sent = 0;
    }
}
