//! The mixer on SDL's audio thread, and the game's handle to it.

use super::block::RATE;
use super::mixer::Mixer;
use super::{Cue, Programme};
use rtrb::{Consumer, Producer, RingBuffer};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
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
    pause: Arc<Pause>,
    /// Keeps SDL alive, and closes the device when dropped.
    _device: AudioDevice<Feed>,
}

/// Apart from the cues, so that a full queue cannot lose it.
#[derive(Default)]
struct Pause {
    wanted: AtomicBool,
    reached: AtomicBool,
}

impl Speaker {
    /// Starts the music, which loops.
    pub fn open(programme: Programme) -> Result<Self, AudioError> {
        // SDL would otherwise turn Ctrl-C into an event that nobody reads.
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let (cues, queued) = RingBuffer::new(QUEUED_CUES);
        let pause = Arc::<Pause>::default();
        let feed = Feed { mixer: Mixer::new(programme)?, cues: queued, pause: Arc::clone(&pause) };
        // SDL converts from this to whatever the device has.
        let format = AudioSpecDesired { freq: Some(RATE as i32), channels: Some(2), samples: Some(BUFFER_FRAMES) };
        let device = sdl2::init()
            .and_then(|sdl| sdl.audio())
            .and_then(|audio| audio.open_playback(None, &format, |_| feed))
            .map_err(AudioError::Device)?;
        device.resume();
        Ok(Self { cues, pause, _device: device })
    }

    /// Never allocates or blocks. A cue is dropped while paused, or if it names no clip.
    pub fn play(&mut self, cue: Cue) {
        // The queue only fills when the device has stalled, and a late sound is worse than none.
        let _ = self.cues.push(cue);
    }

    /// Fades out and holds every sound where it is, or fades back in.
    pub fn set_paused(&mut self, paused: bool) {
        self.pause.wanted.store(paused, Relaxed);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.set_paused(true);
        let start = Instant::now();
        while !self.pause.reached.load(Relaxed) && start.elapsed() < LONGEST_WAIT_FOR_FADE {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

struct Feed {
    mixer: Mixer,
    cues: Consumer<Cue>,
    pause: Arc<Pause>,
}

impl AudioCallback for Feed {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        self.mixer.set_paused(self.pause.wanted.load(Relaxed));
        while let Ok(cue) = self.cues.pop() {
            self.mixer.play(cue);
        }
        self.mixer.render(output);
        self.pause.reached.store(self.mixer.has_faded_out(), Relaxed);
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
            // Each time, as SDL forgets its hints when it shuts down.
            hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &Hint::Override);
            let programme = Programme { clips: Vec::new(), music: None, soundfont: None, voices };
            let mut speaker = Speaker::open(programme).unwrap();
            let flood = || (0..10 * QUEUED_CUES).for_each(|_| speaker.play(cue));
            assert_eq!(allocations_during(flood), 0);
        }
    }
}
