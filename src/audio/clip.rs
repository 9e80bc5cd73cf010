//! Recorded sound, and WAV files, which SDL decodes.

use super::block::{BLOCK_FRAMES, FULL_SCALE, SAMPLE_RATE};
use crate::formats::FormatError;
use crate::formats::binary::{u16_at, u32_at};
use crate::formats::riff::{self, Chunk};
use sdl2::audio::{AudioFormat, AudioSpecWAV};
use sdl2::rwops::RWops;
use std::ops::Range;

/// Positions between samples are fixed-point numbers with this many bits after the point.
const FRACTION_BITS: u32 = 24;
/// The limit on a clip's samples is twelve minutes of a CD. SDL holds a few copies while it decodes.
pub(super) const MAX_SAMPLES: u64 = 64 << 20;

/// How far a looping clip has been played.
#[derive(Clone, Copy, Default)]
pub(super) struct LoopPosition(u64);

#[derive(Clone)]
pub struct AudioClip {
    channels: usize,
    rate: u32,
    frames: usize,
    /// The samples: one list for mono, or left and right.
    channel_samples: Vec<PaddedSamples>,
    /// The frames that repeat when the clip is looped. Never empty.
    repeated: Range<usize>,
}

impl AudioClip {
    /// Reads an Ogg Vorbis or a WAV file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.starts_with(b"OggS") { super::vorbis::parse(bytes) } else { Self::from_wav(bytes) }
    }

    pub fn sample_bytes(&self) -> usize {
        self.frames * self.channel_samples.len() * size_of::<i16>()
    }

    pub fn silence() -> Self {
        Self::new(1, SAMPLE_RATE, vec![vec![0]], None)
    }

    /// `samples` has one list for mono, or left and right, of at least one sample. A loop that makes no sense is left out.
    pub(super) fn new(channels: usize, rate: u32, samples: Vec<Vec<i16>>, repeated: Option<Range<usize>>) -> Self {
        let frames = samples[0].len();
        let repeated = repeated.map(|range| range.start..range.end.min(frames)).filter(|range| !range.is_empty());
        let channel_samples = samples.into_iter().map(PaddedSamples::new).collect();
        Self { channels, rate, frames, channel_samples, repeated: repeated.unwrap_or(0..frames.max(1)) }
    }

    pub fn from_wav(bytes: &[u8]) -> Result<Self, FormatError> {
        let file = riff::open(bytes, b"WAVE")?;
        let format = file.find(b"fmt ")?;
        let data = file.find(b"data")?;
        check_layout(format, data)?;
        let checked = if format.body[14] == 64 { rebuild_wav_as_f32(format, data) } else { rebuild_wav(format, data) };
        let wav = RWops::from_bytes(&checked)
            .and_then(|mut source| AudioSpecWAV::load_wav_rw(&mut source))
            .map_err(|cause| format.error(format!("cannot decode the sound: {cause}")))?;
        let (width, decode) =
            decoder(wav.format).ok_or_else(|| format.error(format!("cannot play {:?} samples", wav.format)))?;
        let channels = usize::from(wav.channels);
        let frames = wav.buffer().chunks_exact(width * channels);
        let frames = frames.map(|frame| to_stereo(frame.chunks_exact(width).map(decode)));
        let side = |side: usize| match (wav.format, channels) {
            // Every built-in sound is of this kind, and a level waits for them all.
            (AudioFormat::S16LSB, 1) => {
                wav.buffer().as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect()
            }
            _ => frames.clone().map(|frame| frame[side]).collect(),
        };
        let repeated = file.find(b"smpl").ok().and_then(sampler_loop).or_else(|| cue_loop(file.find(b"cue ").ok()?));
        Ok(Self::new(channels, wav.freq.unsigned_abs(), (0..channels.min(2)).map(side).collect(), repeated))
    }

    pub fn channels(&self) -> usize {
        self.channels
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }

    /// The clip's length at the output's rate.
    pub(super) fn output_frames(&self) -> u64 {
        self.frames as u64 * u64::from(SAMPLE_RATE) / u64::from(self.rate)
    }

    /// Returns left and right at the output's rate, from output frame `first` on, with silence past the clip's end.
    pub(super) fn resample_block(&self, first: u64) -> [[f32; BLOCK_FRAMES]; 2] {
        let step = self.step();
        self.both_sides(|side| resample(first * step, step, |index| side.0.get(index..)?.first_chunk().copied()))
    }

    /// Returns the next block of the clip as a loop, and moves `position` on.
    pub(super) fn looped_block(&self, position: &mut LoopPosition) -> [[f32; BLOCK_FRAMES]; 2] {
        let step = self.step();
        let Range { start, end } = self.repeated;
        // A sample's place in the padded list is one more than its frame.
        let wrapped =
            |padded: usize| if padded > end { start + 1 + (padded - 1 - start) % (end - start) } else { padded };
        let block = self.both_sides(|side| {
            resample(position.0, step, |index| Some([0, 1, 2, 3].map(|next| side.0[wrapped(index + next)])))
        });
        position.0 += step * BLOCK_FRAMES as u64;
        // The position stays past the loop's first frame, whose neighbour before it is then the loop's last.
        let [first, length] = [start + 1, end - start].map(|frames| (frames as u64) << FRACTION_BITS);
        if position.0 >= first + length {
            position.0 = first + (position.0 - first) % length;
        }
        block
    }

    /// The position half way through the clip.
    pub(super) fn middle(&self) -> LoopPosition {
        LoopPosition((self.frames as u64 / 2) << FRACTION_BITS)
    }

    pub(super) fn rms(&self) -> f32 {
        let samples = self.channel_samples.iter().flat_map(|side| &side.0);
        let power = samples.clone().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.count() as f64;
        power.sqrt() as f32 / FULL_SCALE
    }

    /// How far a position in the clip moves with each frame of output.
    fn step(&self) -> u64 {
        (u64::from(self.rate) << FRACTION_BITS) / u64::from(SAMPLE_RATE)
    }

    fn both_sides(&self, read: impl Fn(&PaddedSamples) -> [f32; BLOCK_FRAMES]) -> [[f32; BLOCK_FRAMES]; 2] {
        let left = read(&self.channel_samples[0]);
        [left, self.channel_samples.get(1).map_or(left, read)]
    }
}

/// One channel's samples, with one zero before and two after, so that every sample has neighbours.
#[derive(Clone)]
struct PaddedSamples(Vec<i16>);

impl PaddedSamples {
    fn new(mut samples: Vec<i16>) -> Self {
        samples.reserve_exact(3);
        samples.insert(0, 0);
        samples.extend([0, 0]);
        samples.shrink_to_fit();
        Self(samples)
    }
}

/// Follows a Catmull-Rom curve through the four nearest samples, which `four_at` gives until the sound has ended.
fn resample(mut position: u64, step: u64, four_at: impl Fn(usize) -> Option<[i16; 4]>) -> [f32; BLOCK_FRAMES] {
    // The samples are gathered first, so that the arithmetic below is done on several frames at once.
    let mut neighbours = [[0; BLOCK_FRAMES]; 4];
    let mut fractions = [0; BLOCK_FRAMES];
    for (frame, fraction) in fractions.iter_mut().enumerate() {
        let index = (position >> FRACTION_BITS) as usize;
        let Some(samples) = four_at(index) else {
            break;
        };
        for (row, sample) in neighbours.iter_mut().zip(samples) {
            row[frame] = sample;
        }
        *fraction = (position % (1 << FRACTION_BITS)) as i32;
        position += step;
    }
    let mut block = [0.0; BLOCK_FRAMES];
    for (frame, sample) in block.iter_mut().enumerate() {
        let row = |row: usize| f32::from(neighbours[row][frame]);
        let a = row(0);
        let b = row(1);
        let c = row(2);
        let d = row(3);
        let t = fractions[frame] as f32 / (1 << FRACTION_BITS) as f32;
        let curve = c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a));
        *sample = (b + 0.5 * t * curve) / FULL_SCALE;
    }
    block
}

/// Quake's sounds loop from their first cue point.
fn cue_loop(chunk: Chunk) -> Option<Range<usize>> {
    chunk.body.get(..28).map(|body| u32_at(body, 24) as usize..usize::MAX)
}

/// The first loop of a sampler chunk, whose last frame is part of it.
fn sampler_loop(chunk: Chunk) -> Option<Range<usize>> {
    let body = chunk.body.get(..60).filter(|body| u32_at(body, 28) > 0)?;
    Some(u32_at(body, 44) as usize..(u32_at(body, 48) as usize).saturating_add(1))
}

/// SDL answers a file that has no whole block with a null buffer, which its wrapper cannot take.
fn check_layout(format: Chunk, data: Chunk) -> Result<(), FormatError> {
    if format.body.len() < 16 {
        return Err(format.error("the `fmt ` chunk is shorter than 16 bytes"));
    }
    let field = |at: usize| usize::from(u16_at(format.body, at));
    let channels = field(2);
    let block_bytes = field(12);
    let bits = field(14);
    if !(1..=255).contains(&channels) || block_bytes < (channels * bits).div_ceil(8).max(1) {
        let cause = format!("{channels} channels of {bits} bits cannot be {block_bytes}-byte blocks");
        return Err(format.error(cause));
    }
    // A compressed sample grows to 16 bits.
    if data.body.len() as u64 * 8 / bits.clamp(1, 16) as u64 > MAX_SAMPLES {
        return Err(data.error(format!("a sound has at most {} MiB of 16-bit samples", MAX_SAMPLES >> 19)));
    }
    if data.body.len() < block_bytes {
        return Err(data.error("the `data` chunk holds no sound"));
    }
    Ok(())
}

/// SDL reads no 64-bit floats, so it is given 32.
fn rebuild_wav_as_f32(format: Chunk, data: Chunk) -> Vec<u8> {
    const FLOAT: [u8; 2] = [3, 0];
    let block_bytes = 4 * u16::from(format.body[2]);
    let fields = [&FLOAT, &format.body[2..12], &block_bytes.to_le_bytes(), &[32, 0]].concat();
    let samples: Vec<_> =
        data.body.as_chunks().0.iter().flat_map(|&bytes| (f64::from_le_bytes(bytes) as f32).to_le_bytes()).collect();
    rebuild_wav(Chunk { body: &fields, ..format }, Chunk { body: &samples, ..data })
}

/// Builds a file of only the two checked chunks, so that SDL cannot come to read any others.
fn rebuild_wav(format: Chunk, data: Chunk) -> Vec<u8> {
    let mut body = b"WAVE".to_vec();
    for chunk in [format, data] {
        body.extend(riff::header(&chunk.tag, chunk.body.len()));
        body.extend(chunk.body);
        body.resize(body.len().next_multiple_of(2), 0);
    }
    body.splice(..0, riff::header(b"RIFF", body.len()));
    body
}

type SampleDecoder = fn(&[u8]) -> f32;

/// The bytes in a sample, and how to read one with full scale at 1.
fn decoder(format: AudioFormat) -> Option<(usize, SampleDecoder)> {
    fn from_high_bytes(low: u8, high: u8) -> f32 {
        f32::from(i16::from_le_bytes([low, high])) / FULL_SCALE
    }
    match format {
        AudioFormat::U8 => Some((1, |bytes| from_high_bytes(0, bytes[0] ^ 0x80))),
        AudioFormat::S16LSB => Some((2, |bytes| from_high_bytes(bytes[0], bytes[1]))),
        AudioFormat::S32LSB => Some((4, |bytes| from_high_bytes(bytes[2], bytes[3]))),
        AudioFormat::F32LSB => Some((4, |bytes| f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]))),
        _ => None,
    }
}

/// Channels past the first two go to both sides.
pub(super) fn to_stereo(mut samples: impl ExactSizeIterator<Item = f32>) -> [i16; 2] {
    let left = samples.next().unwrap_or(0.0);
    let right = samples.next().unwrap_or(left);
    let scale = FULL_SCALE / (1.0 + 0.5 * samples.len() as f32);
    let shared = 0.5 * samples.sum::<f32>();
    // The cast saturates, and turns NaN into silence.
    [left, right].map(|side| ((side + shared) * scale) as i16)
}
