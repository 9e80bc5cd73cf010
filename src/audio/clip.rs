//! WAV files, decoded by SDL.

use crate::formats::FormatError;
use crate::formats::midi::riff::{self, Chunk};
use sdl2::audio::{AudioFormat, AudioSpecWAV};
use sdl2::rwops::RWops;

const FULL_SCALE: f32 = 32_768.0;

#[derive(Clone)]
pub struct Clip {
    channels: usize,
    rate: u32,
    frames: Vec<[i16; 2]>,
}

impl Clip {
    pub fn recognises(bytes: &[u8]) -> bool {
        riff::has_form(bytes, b"WAVE")
    }

    pub fn from_wav(bytes: &[u8]) -> Result<Self, FormatError> {
        let file = riff::open(bytes, b"WAVE")?;
        let (format, data) = (file.find(b"fmt ")?, file.find(b"data")?);
        check_layout(format, data)?;
        let checked = rebuild(format, data);
        let wav = RWops::from_bytes(&checked)
            .and_then(|mut source| AudioSpecWAV::load_wav_rw(&mut source))
            .map_err(|cause| format.error(format!("cannot decode the sound: {cause}")))?;
        let (width, decode) = decoder(wav.format)
            .ok_or_else(|| format.error(format!("cannot play {:?} samples", wav.format)))?;
        let channels = usize::from(wav.channels);
        let frames = wav.buffer().chunks_exact(width * channels);
        Ok(Self {
            channels,
            rate: wav.freq.unsigned_abs(),
            frames: frames
                .map(|frame| to_stereo(frame.chunks_exact(width).map(decode)))
                .collect(),
        })
    }

    pub fn channels(&self) -> usize {
        self.channels
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.rate)
    }

    pub(super) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The sound at a place counted in frames, on a Catmull-Rom curve through the four nearest.
    pub(super) fn at(&self, position: f64) -> [f32; 2] {
        let index = position as usize;
        let t = (position - index as f64) as f32;
        let last = self.frames.len() - 1;
        let near = [index.saturating_sub(1), index, index + 1, index + 2];
        let near = near.map(|index| self.frames[index.min(last)]);
        [0, 1].map(|side| {
            let [a, b, c, d] = near.map(|frame| f32::from(frame[side]));
            let curve = c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a));
            (b + 0.5 * t * curve) / FULL_SCALE
        })
    }
}

/// SDL answers a file that has no whole block with a null buffer, which its wrapper cannot take.
fn check_layout(format: Chunk, data: Chunk) -> Result<(), FormatError> {
    if format.body.len() < 16 {
        return Err(format.error("the `fmt ` chunk is shorter than 16 bytes"));
    }
    let field = |at: usize| usize::from(u16::from_le_bytes([format.body[at], format.body[at + 1]]));
    let (channels, block_bytes, bits) = (field(2), field(12), field(14));
    if !(1..=255).contains(&channels) || block_bytes < (channels * bits).div_ceil(8).max(1) {
        let cause =
            format!("{channels} channels of {bits} bits cannot be {block_bytes}-byte blocks");
        return Err(format.error(cause));
    }
    if data.body.len() < block_bytes {
        return Err(data.error("the `data` chunk holds no sound"));
    }
    Ok(())
}

/// A file of only the two checked chunks, so that SDL cannot come to read any others.
fn rebuild(format: Chunk, data: Chunk) -> Vec<u8> {
    let mut body = b"WAVE".to_vec();
    for chunk in [format, data] {
        body.extend(riff::header(&chunk.tag, chunk.body.len()));
        body.extend(chunk.body);
        body.resize(body.len().next_multiple_of(2), 0);
    }
    body.splice(..0, riff::header(b"RIFF", body.len()));
    body
}

type Decode = fn(&[u8]) -> f32;

/// The bytes in a sample, and how to read one with full scale at 1.
fn decoder(format: AudioFormat) -> Option<(usize, Decode)> {
    fn top_half(low: u8, high: u8) -> f32 {
        f32::from(i16::from_le_bytes([low, high])) / FULL_SCALE
    }
    match format {
        AudioFormat::U8 => Some((1, |bytes| top_half(0, bytes[0] ^ 0x80))),
        AudioFormat::S16LSB => Some((2, |bytes| top_half(bytes[0], bytes[1]))),
        AudioFormat::S32LSB => Some((4, |bytes| top_half(bytes[2], bytes[3]))),
        AudioFormat::F32LSB => Some((4, |bytes| {
            f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
        })),
        _ => None,
    }
}

/// Channels past the first two go to both sides.
fn to_stereo(mut samples: impl ExactSizeIterator<Item = f32>) -> [i16; 2] {
    let left = samples.next().unwrap_or(0.0);
    let right = samples.next().unwrap_or(left);
    let scale = FULL_SCALE / (1.0 + 0.5 * samples.len() as f32);
    let shared = 0.5 * samples.sum::<f32>();
    // The cast saturates, and turns NaN into silence.
    [left, right].map(|side| ((side + shared) * scale) as i16)
}
