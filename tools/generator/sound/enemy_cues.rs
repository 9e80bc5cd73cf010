//! The first five characters' idle sounds, which give them away in the fog, and wind-ups, which warn of an attack.

use super::formant::{A, E, H, I, J, M, N, O, R, U, UH, Voice};
use super::primitives::{clack, scrape};
use super::signal::Sound;
use super::voices::{self, syllables};

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("idle1", soldier_idle()),
        ("idle2", civilian_idle()),
        ("idle3", brute_idle()),
        ("idle4", swordsman_idle()),
        ("idle5", goblin_idle()),
        ("windup1", soldier_windup()),
        ("windup2", civilian_windup()),
        ("windup3", brute_windup()),
        ("windup4", swordsman_windup()),
        ("windup5", goblin_windup()),
    ]
}

/// The soldier grumbles to himself.
fn soldier_idle() -> Sound {
    let words = Voice { overdrive: 0.8, breath: 0.15, ..voices::soldier().voice }.synthesise(&[
        (0.0, M, 0.72, 0.0),
        (0.06, M, 0.78, 0.7),
        (0.13, A, 0.9, 1.0),
        (0.21, N, 0.8, 0.35),
        (0.28, E, 0.8, 0.8),
        (0.35, R, 0.72, 0.1),
        (0.43, O, 0.82, 0.9),
        (0.52, M, 0.68, 0.4),
        (0.58, UH, 0.64, 0.55),
        (0.7, M, 0.5, 0.0),
    ]);
    Sound::mix(0.76, [(0.0, 1.0, words.overdrive(2.5).low_pass(2200.0))]).reverb(0.08, 0.14)
}

/// The civilian whistles, with more breath than tune.
fn civilian_idle() -> Sound {
    let tune =
        [(0.0, 1050.0), (0.05, 1175.0), (0.2, 1175.0), (0.27, 1397.0), (0.42, 1397.0), (0.5, 1245.0), (0.72, 1150.0)];
    let breaths = [
        (0.0, 0.0),
        (0.05, 0.8),
        (0.17, 0.7),
        (0.22, 0.1),
        (0.29, 1.0),
        (0.42, 0.8),
        (0.47, 0.4),
        (0.54, 0.8),
        (0.72, 0.0),
    ];
    let layers = [
        (0.0, 1.0, Sound::sine(&tune).tremolo(8.0, 0.2).envelope(&breaths)),
        (0.0, 0.35, Sound::noise(200, 0.72).band_pass_sweep(&tune, 9.0).envelope(&breaths)),
    ];
    Sound::mix(0.78, layers).decay(0.3).reverb(0.09, 0.15)
}

/// The brute breathes in, and rumbles out.
fn brute_idle() -> Sound {
    let breath = Voice { overdrive: 1.2, ..voices::brute().voice }.synthesise(&[
        (0.0, H, 0.5, 0.0),
        (0.2, J, 0.5, 0.45),
        (0.32, J, 0.5, 0.0),
        (0.38, U, 0.5, 0.0),
        (0.48, O, 0.62, 1.0),
        (0.72, UH, 0.5, 0.8),
        (0.92, U, 0.36, 0.0),
    ]);
    Sound::mix(0.96, [(0.0, 1.0, breath.overdrive(3.0).low_pass(1800.0))]).reverb(0.08, 0.14)
}

/// The swordsman shifts his weight in plate and mail.
fn swordsman_idle() -> Sound {
    let links = Sound::crackle(210, 0.45, 130.0).envelope(&[(0.0, 0.3), (0.2, 1.0), (0.45, 0.0)]);
    let layers = [
        (0.0, 0.7, clack(211, 690.0, 0.04)),
        (0.02, 0.25, links.clone().band_pass(4100.0, 40.0)),
        (0.02, 0.2, links.band_pass(5900.0, 40.0)),
        (0.21, 1.0, clack(212, 540.0, 0.055)),
        (0.27, 0.35, clack(213, 1010.0, 0.03)),
    ];
    Sound::mix(0.5, layers).reverb(0.08, 0.14)
}

fn goblin_idle() -> Sound {
    let voice = Voice { overdrive: 1.0, breath: 0.6, ..voices::goblin().voice };
    let giggle = voice.synthesise(&syllables(0.0, 0.08, I, &[1.35, 1.3, 1.2, 1.12, 0.95], 0.7));
    Sound::mix(0.45, [(0.0, 1.0, giggle)]).reverb(0.08, 0.14)
}

fn soldier_windup() -> Sound {
    let layers = [
        (0.0, 0.7, clack(220, 1400.0, 0.014)),
        (0.02, 0.3, scrape(221, 0.08, 1800.0, 3400.0)),
        (0.11, 0.3, scrape(222, 0.07, 3200.0, 1700.0)),
        (0.18, 1.0, clack(223, 1020.0, 0.022)),
        (0.18, 0.4, Sound::thump(170.0, 0.012)),
    ];
    Sound::mix(0.32, layers).overdrive(2.5).reverb(0.06, 0.12)
}

/// The civilian's grunt rises in pitch, where a cry of pain falls.
fn civilian_windup() -> Sound {
    let heave = Voice { overdrive: 2.6, jitter: 0.04, ..voices::civilian().voice }.synthesise(&[
        (0.0, H, 0.7, 0.0),
        (0.04, H, 0.7, 0.6),
        (0.08, UH, 0.75, 0.9),
        (0.19, UH, 1.1, 1.0),
        (0.23, M, 1.15, 0.0),
    ]);
    Sound::mix(0.28, [(0.0, 1.0, heave)]).reverb(0.06, 0.12)
}

fn brute_windup() -> Sound {
    let bellow = voices::brute().voice.synthesise(&[
        (0.0, R, 0.8, 0.0),
        (0.04, UH, 1.0, 0.8),
        (0.2, A, 1.6, 1.0),
        (0.42, A, 2.15, 1.0),
        (0.5, E, 2.1, 0.0),
    ]);
    Sound::mix(0.56, [(0.0, 1.0, bellow)]).reverb(0.08, 0.16)
}

fn swordsman_windup() -> Sound {
    let modes = [(2310.0, 0.13, 1.0), (3470.0, 0.11, 0.8), (5120.0, 0.08, 0.6), (6890.0, 0.05, 0.4)];
    let sliding = [(0.0, 0.0), (0.02, 0.5), (0.17, 1.0), (0.2, 0.0)];
    let rubbed = modes
        .map(|(hertz, _, level)| (0.0, 0.4 * level, Sound::noise(230, 0.2).band_pass(hertz, 45.0).envelope(&sliding)));
    let layers = [
        (0.0, 0.5, clack(231, 1250.0, 0.01)),
        (0.0, 0.8, Sound::noise(232, 0.2).band_pass_sweep(&[(0.0, 1900.0), (0.2, 5600.0)], 3.5).envelope(&sliding)),
        (0.18, 1.0, Sound::modal(&modes)),
    ];
    Sound::mix(0.42, rubbed.into_iter().chain(layers))
}

fn goblin_windup() -> Sound {
    let screech = Voice { overdrive: 4.0, jitter: 0.07, ..voices::goblin().voice }.synthesise(&[
        (0.0, J, 1.4, 0.0),
        (0.03, A, 1.5, 0.9),
        (0.13, E, 2.3, 1.0),
        (0.25, I, 3.0, 1.0),
        (0.29, I, 3.0, 0.0),
    ]);
    Sound::mix(0.33, [(0.0, 1.0, screech)]).reverb(0.06, 0.12)
}
