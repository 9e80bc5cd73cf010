//! Music and effects, summed into 16-bit stereo. The mixer never allocates or locks once it is made.

use super::block::{self, BLOCK_FRAMES, BLOCK_SECONDS, Block, FULL_SCALE, SILENCE};
use super::effects::SoundEffects;
use super::limiter::Limiter;
use super::music::MusicPlayer;
use super::{AudioAssets, AudioError, Cue};

const PAUSE_FADE_SECONDS: f32 = 0.03;
const BLOCK_SAMPLES: usize = 2 * BLOCK_FRAMES;

pub struct Mixer {
    music: Option<MusicPlayer>,
    effects: SoundEffects,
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
        let music = assets.music.map(|song| MusicPlayer::new(song, assets.soundfont));
        Ok(Self {
            music: music.transpose()?,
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
        self.block = self.effects.next_block();
        let [music_gain, effects_gain] = self.volumes;
        block::ramp_gain(&mut self.block, effects_gain, effects_gain);
        if let Some(music) = self.music.as_mut().filter(|_| music_gain > 0.0) {
            let mut block = music.next_block();
            block::ramp_gain(&mut block, music_gain, music_gain);
            block::add(&mut self.block, &block);
        }
        self.limiter.process(&mut self.block);
        let step = BLOCK_SECONDS / PAUSE_FADE_SECONDS;
        let pause_gain = (self.pause_gain + if self.paused { -step } else { step }).clamp(0.0, 1.0);
        block::ramp_gain(&mut self.block, self.pause_gain, pause_gain);
        self.pause_gain = pause_gain;
        self.samples_sent = 0;
    }
}
