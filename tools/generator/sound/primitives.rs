//! Small noises that the effects are built from.

use super::signal::Sound;

/// Small steel parts meeting.
pub fn clack(seed: u64, hertz: f32, decay: f32) -> Sound {
    let modes = [(1.0, 1.0, 1.0), (1.58, 0.8, 0.8), (2.31, 0.6, 0.7), (3.17, 0.4, 0.5)];
    let modes = modes.map(|(ratio, lasting, level)| (hertz * ratio, decay * lasting, level));
    Sound::mix(
        8.0 * decay,
        [(0.0, 0.7, Sound::modal(&modes)), (0.0, 1.0, Sound::noise_burst(seed, 0.3 * decay).high_pass(0.6 * hertz))],
    )
}

/// One surface drawn along another.
pub fn scrape(seed: u64, seconds: f32, from_hertz: f32, to_hertz: f32) -> Sound {
    Sound::noise(seed, seconds).band_pass_sweep(&[(0.0, from_hertz), (seconds, to_hertz)], 2.0).envelope(&[
        (0.0, 0.0),
        (0.4 * seconds, 1.0),
        (seconds, 0.0),
    ])
}

pub fn grit(seed: u64, decay: f32) -> Sound {
    Sound::crackle(seed, 8.0 * decay, 700.0).band_pass(3200.0, 0.9).decay(decay)
}
