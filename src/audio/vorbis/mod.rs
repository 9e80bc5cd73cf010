//! Ogg Vorbis files, decoded whole by lewton.

mod headers;

use super::AudioClip;
use super::block::FULL_SCALE;
use super::clip::{MAX_SAMPLES, to_stereo};
use crate::formats::FormatError;
use lewton::audio::{PreviousWindowRight, read_audio_packet};
use lewton::header::{read_header_ident, read_header_setup};
use ogg::{Packet, PacketReader};
use std::fmt::Display;
use std::io::Cursor;

fn error(at: usize, cause: impl Display) -> FormatError {
    FormatError::at_byte(at, format!("cannot decode the Ogg Vorbis sound: {cause}"))
}

/// Calls `each` with the packets of the file's only stream, and their positions. Those leave out the pages' headers.
fn for_each_packet(
    bytes: &[u8],
    mut each: impl FnMut(Packet, usize) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let mut reader = PacketReader::new(Cursor::new(bytes));
    let mut position = 0;
    let mut stream = None;
    let mut has_ended = false;
    while let Some(packet) = reader.read_packet().map_err(|cause| error(position, cause))? {
        if has_ended || *stream.get_or_insert(packet.stream_serial()) != packet.stream_serial() {
            return Err(error(position, "the file holds more than one stream"));
        }
        has_ended = packet.last_in_stream();
        let length = packet.data.len();
        each(packet, position)?;
        position += length;
    }
    if has_ended { Ok(()) } else { Err(error(bytes.len(), "it is cut short")) }
}

pub fn parse(bytes: &[u8]) -> Result<AudioClip, FormatError> {
    let mut first_packets = Vec::new();
    let mut frame_count = 0;
    for_each_packet(bytes, |packet, position| {
        frame_count = packet.absgp_page();
        if first_packets.len() < 3 {
            first_packets.push((packet.data, position));
        }
        Ok(())
    })?;
    let [(identity, _), (comments, _), (setup, setup_at)] = &first_packets[..] else {
        return Err(error(bytes.len(), "it ends within its headers"));
    };
    let identity = read_header_ident(identity).map_err(|cause| error(0, cause))?;
    let channels = usize::from(identity.audio_channels);
    if frame_count.saturating_mul(channels as u64) > MAX_SAMPLES {
        return Err(FormatError::whole_file(format!(
            "a sound has at most {} MiB of 16-bit samples",
            MAX_SAMPLES >> 19
        )));
    }
    headers::check_codebooks(setup).ok_or_else(|| error(*setup_at, "its codebooks are damaged or too large"))?;
    let setup = read_header_setup(setup, identity.audio_channels, (identity.blocksize_0, identity.blocksize_1))
        .map_err(|cause| error(*setup_at, cause))?;
    let mut window = PreviousWindowRight::new();
    let mut sides = vec![Vec::new(); channels.min(2)];
    let mut packet_count = 0;
    for_each_packet(bytes, |packet, position| {
        packet_count += 1;
        // The last packet is padded, and the last page's position says where the sound ends.
        let frames_left = frame_count as usize - sides[0].len();
        if packet_count <= first_packets.len() || frames_left == 0 || packet.data.is_empty() {
            return Ok(());
        }
        let decoded =
            read_audio_packet(&identity, &setup, &packet.data, &mut window).map_err(|cause| error(position, cause))?;
        for frame in 0..decoded.iter().map(Vec::len).fold(frames_left, usize::min) {
            let stereo = to_stereo(decoded.iter().map(|channel| f32::from(channel[frame]) / FULL_SCALE));
            sides.iter_mut().zip(stereo).for_each(|(side, sample)| side.push(sample));
        }
        Ok(())
    })?;
    if sides[0].is_empty() {
        return Err(error(bytes.len(), "it holds no sound"));
    }
    Ok(AudioClip::new(channels, identity.audio_sample_rate, sides, headers::marked_loop(comments)))
}
