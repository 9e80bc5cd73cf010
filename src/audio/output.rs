//! The mixer on SDL's audio thread, and the game's handle to it.

use super::block::SAMPLE_RATE;
use super::mixer::Mixer;
use super::{AudioAssets, Cue, Soundscape};
use rtrb::{Consumer, Producer, RingBuffer};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// The buffer holds 23 ms: long enough for a busy slow machine, short enough for a shot to follow its click.
const BUFFER_FRAMES: u16 = 1024;
const CUE_QUEUE_CAPACITY: usize = 256;
const SOUNDSCAPE_QUEUE_CAPACITY: usize = 16;
/// A device that has gone away never finishes the fade.
const FADE_TIMEOUT: Duration = Duration::from_millis(150);

#[derive(Debug, thiserror::Error)]
pub enum AudioError {
    #[error("cannot open the sound device: {0}")]
    Device(String),
    #[error("cannot start the SoundFont synthesiser: {0}")]
    Synthesiser(String),
}

pub struct AudioOutput {
    cues: Producer<Cue>,
    soundscapes: Producer<Soundscape>,
    controls: Arc<SharedControls>,
    /// Keeps SDL alive, and closes the device when dropped.
    _device: AudioDevice<MixerCallback>,
}

/// State shared with the audio thread. It bypasses the cue queue, so that a full queue cannot lose a change.
#[derive(Default)]
struct SharedControls {
    wants_pause: AtomicBool,
    has_paused: AtomicBool,
    /// The bits of the music's gain and the effects'.
    volumes: [AtomicU32; 2],
}

impl AudioOutput {
    /// Starts the music, which loops.
    pub fn open(assets: AudioAssets, volumes: [f32; 2]) -> Result<Self, AudioError> {
        // SDL would otherwise turn Ctrl-C into an event that nobody reads.
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let (cues, queued) = RingBuffer::new(CUE_QUEUE_CAPACITY);
        let (soundscapes, queued_soundscapes) = RingBuffer::new(SOUNDSCAPE_QUEUE_CAPACITY);
        let controls = Arc::new(SharedControls {
            volumes: volumes.map(|gain| gain.to_bits().into()),
            ..SharedControls::default()
        });
        let callback = MixerCallback {
            mixer: Mixer::new(assets)?,
            cues: queued,
            soundscapes: queued_soundscapes,
            controls: Arc::clone(&controls),
        };
        // SDL converts from this to whatever the device has.
        let format =
            AudioSpecDesired { freq: Some(SAMPLE_RATE as i32), channels: Some(2), samples: Some(BUFFER_FRAMES) };
        let device = sdl2::init()
            .and_then(|sdl| sdl.audio())
            .and_then(|audio| audio.open_playback(None, &format, |_| callback))
            .map_err(AudioError::Device)?;
        device.resume();
        Ok(Self { cues, soundscapes, controls, _device: device })
    }

    /// Never allocates or blocks. A cue is dropped while paused, or if it names no clip.
    pub fn play(&mut self, cue: Cue) {
        // The queue only fills when the device has stalled, and a late sound is worse than none.
        let _ = self.cues.push(cue);
    }

    /// A soundscape that is dropped does no harm, as the next follows soon.
    pub fn set_soundscape(&mut self, soundscape: Soundscape) {
        let _ = self.soundscapes.push(soundscape);
    }

    /// Sets the gains of the music and of the effects, in that order.
    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        self.controls.volumes.iter().zip(volumes).for_each(|(volume, gain)| volume.store(gain.to_bits(), Relaxed));
    }

    /// Fades out and holds every sound where it is, or fades back in.
    pub fn set_paused(&mut self, paused: bool) {
        self.controls.wants_pause.store(paused, Relaxed);
    }
}

impl Drop for AudioOutput {
    fn drop(&mut self) {
        self.set_paused(true);
        let start = Instant::now();
        while !self.controls.has_paused.load(Relaxed) && start.elapsed() < FADE_TIMEOUT {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

struct MixerCallback {
    mixer: Mixer,
    cues: Consumer<Cue>,
    soundscapes: Consumer<Soundscape>,
    controls: Arc<SharedControls>,
}

impl AudioCallback for MixerCallback {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        self.mixer.set_paused(self.controls.wants_pause.load(Relaxed));
        self.mixer.volumes = self.controls.volumes.each_ref().map(|volume| f32::from_bits(volume.load(Relaxed)));
        while let Ok(cue) = self.cues.pop() {
            self.mixer.play(cue);
        }
        while let Ok(soundscape) = self.soundscapes.pop() {
            self.mixer.set_soundscape(soundscape);
        }
        self.mixer.render(output);
        self.controls.has_paused.store(self.mixer.has_faded_out(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{ClipId, EffectVoice, VoiceMode};
    use crate::testing::allocations_during;
    use sdl2::hint::{self, Hint};

    #[test]
    fn a_speaker_takes_a_flood_of_cues_without_allocating_and_opens_again_once_dropped() {
        let cue = Cue { clip: ClipId(0), voice: EffectVoice::First, gain: 1.0, is_warning: false, position: None };
        for voice_mode in [VoiceMode::Classic, VoiceMode::Positional] {
            // The hint is set each time, as SDL forgets its hints when it shuts down.
            hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &Hint::Override);
            let assets =
                AudioAssets { clips: Vec::new(), songs: Vec::new(), soundfont: None, soundscape: None, voice_mode };
            let mut output = AudioOutput::open(assets, [1.0; 2]).unwrap();
            let flood = || (0..10 * CUE_QUEUE_CAPACITY).for_each(|_| output.play(cue));
            assert_eq!(allocations_during(flood), 0);
        }
    }
}
