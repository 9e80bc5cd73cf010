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

/// Air forced through water, which makes it flutter.
pub fn wet_hiss(seed: u64, seconds: f32, from_hertz: f32, to_hertz: f32) -> Sound {
    scrape(seed, seconds, from_hertz, to_hertz).overdrive(2.0).tremolo(37.0, 0.5).tremolo(23.0, 0.3)
}

/// The ring of a bronze bell. A larger one has a larger `decay_scale`.
pub fn bell_ring(prime_hertz: f32, decay_scale: f32) -> Sound {
    // Hum, prime, minor third, fifth, octave and those above, as a founder tunes them.
    #[rustfmt::skip]
    const PARTIALS: [(f32, f32, f32); 9] = [
        (0.5, 0.8, 0.5), (1.0, 0.6, 0.7), (1.19, 0.5, 0.9), (1.5, 0.3, 0.3), (2.0, 0.45, 1.0),
        (2.52, 0.2, 0.4), (3.01, 0.25, 0.7), (4.16, 0.14, 0.5), (5.43, 0.08, 0.35),
    ];
    Sound::modal(&PARTIALS.map(|(ratio, decay, level)| (prime_hertz * ratio, decay * decay_scale, level)))
}
