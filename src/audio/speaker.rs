//! The mixer on SDL's audio thread, and the game's handle to it.

use super::block::RATE;
use super::mixer::Mixer;
use super::{Cue, Programme};
use rtrb::{Consumer, Producer, RingBuffer};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// 23 ms: long enough for a busy slow machine, short enough for a shot to follow its click.
const BUFFER_FRAMES: u16 = 1024;
const QUEUED_CUES: usize = 256;
/// A device that has gone away never finishes the fade.
const LONGEST_WAIT_FOR_FADE: Duration = Duration::from_millis(150);

#[derive(Debug, thiserror::Error)]
pub enum AudioError {
    #[error("cannot open the sound device: {0}")]
    Device(String),
    #[error("cannot start the SoundFont synthesiser: {0}")]
    Synthesiser(String),
}

pub struct Speaker {
    cues: Producer<Cue>,
    knobs: Arc<Knobs>,
    /// Keeps SDL alive, and closes the device when dropped.
    _device: AudioDevice<Feed>,
}

/// State shared with the audio thread. It bypasses the cue queue, so that a full queue cannot lose a change.
#[derive(Default)]
struct Knobs {
    wants_pause: AtomicBool,
    has_paused: AtomicBool,
    /// The bits of the music's gain and the effects'.
    volumes: [AtomicU32; 2],
}

impl Speaker {
    /// Starts the music, which loops.
    pub fn open(programme: Programme, volumes: [f32; 2]) -> Result<Self, AudioError> {
        // SDL would otherwise turn Ctrl-C into an event that nobody reads.
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let (cues, queued) = RingBuffer::new(QUEUED_CUES);
        let knobs = Arc::new(Knobs { volumes: volumes.map(|gain| gain.to_bits().into()), ..Knobs::default() });
        let feed = Feed { mixer: Mixer::new(programme)?, cues: queued, knobs: Arc::clone(&knobs) };
        // SDL converts from this to whatever the device has.
        let format = AudioSpecDesired { freq: Some(RATE as i32), channels: Some(2), samples: Some(BUFFER_FRAMES) };
        let device = sdl2::init()
            .and_then(|sdl| sdl.audio())
            .and_then(|audio| audio.open_playback(None, &format, |_| feed))
            .map_err(AudioError::Device)?;
        device.resume();
        Ok(Self { cues, knobs, _device: device })
    }

    /// Never allocates or blocks. A cue is dropped while paused, or if it names no clip.
    pub fn play(&mut self, cue: Cue) {
        // The queue only fills when the device has stalled, and a late sound is worse than none.
        let _ = self.cues.push(cue);
    }

    /// Sets the gains of the music and of the effects, in that order.
    pub fn set_volumes(&mut self, volumes: [f32; 2]) {
        self.knobs.volumes.iter().zip(volumes).for_each(|(knob, gain)| knob.store(gain.to_bits(), Relaxed));
    }

    /// Fades out and holds every sound where it is, or fades back in.
    pub fn set_paused(&mut self, paused: bool) {
        self.knobs.wants_pause.store(paused, Relaxed);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.set_paused(true);
        let start = Instant::now();
        while !self.knobs.has_paused.load(Relaxed) && start.elapsed() < LONGEST_WAIT_FOR_FADE {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

struct Feed {
    mixer: Mixer,
    cues: Consumer<Cue>,
    knobs: Arc<Knobs>,
}

impl AudioCallback for Feed {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        self.mixer.set_paused(self.knobs.wants_pause.load(Relaxed));
        self.mixer.volumes = self.knobs.volumes.each_ref().map(|knob| f32::from_bits(knob.load(Relaxed)));
        while let Ok(cue) = self.cues.pop() {
            self.mixer.play(cue);
        }
        self.mixer.render(output);
        self.knobs.has_paused.store(self.mixer.has_faded_out(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{ClipId, EffectVoice, Voices};
    use crate::testing::allocations_during;
    use sdl2::hint::{self, Hint};

    #[test]
    fn a_speaker_takes_a_flood_of_cues_without_allocating_and_opens_again_once_dropped() {
        let cue = Cue { clip: ClipId(0), voice: EffectVoice::First, gain: 1.0, from: None };
        for voices in [Voices::Classic, Voices::Positional] {
            // The hint is set each time, as SDL forgets its hints when it shuts down.
            hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &Hint::Override);
            let programme = Programme { clips: Vec::new(), music: None, soundfont: None, voices };
            let mut speaker = Speaker::open(programme, [1.0; 2]).unwrap();
            let flood = || (0..10 * QUEUED_CUES).for_each(|_| speaker.play(cue));
            assert_eq!(allocations_during(flood), 0);
        }
    }
}
