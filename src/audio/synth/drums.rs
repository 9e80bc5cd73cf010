//! The General MIDI drum kit on keys 35 to 81, and the GS additions on either side of it.

use super::patch::{FilterKind, NO_DECAY, Patch};
use super::wavetables::Wave::*;

pub fn patch(key: u8) -> Option<Patch> {
    Some(match key {
        27 => Patch::drum(Sine, 300.0, 0.04).pitch_envelope(36.0, 0.012), // high Q
        28 => hiss(FilterKind::Band, 2200.0, 0.03),                       // slap
        29 | 30 => hiss(FilterKind::Band, 500.0, 0.07).filter_sweep(500.0, 2200.0, 0.06).resonant(4.0).gain(2.0), // scratches
        31..=33 => wood(1900.0, 0.012), // sticks and clicks
        34 => bell(2100.0, 0.2),        // metronome bell
        35 => kick(47.0),
        36 => kick(55.0),
        37 => wood(480.0, 0.018).noise(1.0, 0.01), // side stick
        38 => snare(185.0, 0.075),
        39 => hiss(FilterKind::Band, 1300.0, 0.05).tremolo(85.0, 0.8).resonant(1.4).gain(2.6), // clap
        40 => snare(220.0, 0.06),
        41 => tom(78.0).pan(-0.5),
        42 => cymbal(7500.0, 0.028).pan(0.3), // closed hi-hat
        43 => tom(94.0).pan(-0.35),
        44 => cymbal(6000.0, 0.035).attack(0.008).pan(0.3), // pedal hi-hat
        45 => tom(112.0).pan(-0.15),
        46 => cymbal(7000.0, 0.2).pan(0.3), // open hi-hat
        47 => tom(134.0),
        48 => tom(160.0).pan(0.2),
        49 => cymbal(3800.0, 0.6).gain(0.4).pan(-0.35), // crash
        50 => tom(190.0).pan(0.4),
        51 => ride(0.45),
        52 => cymbal(2000.0, 0.4).first_oscillator(0.6, NO_DECAY).gain(0.35).pan(-0.2), // china
        53 => bell(1250.0, 0.35).noise(0.3, 0.2).pan(-0.3),                             // ride bell
        54 => cymbal(6500.0, 0.08).tremolo(38.0, 0.6).resonant(3.0).pan(0.2),           // tambourine
        55 => cymbal(5200.0, 0.28).gain(0.38).pan(0.15),                                // splash
        56 => Patch::drum(Square, 560.0, 0.07)
            .second_oscillator(Square, 1.49, 0.8, NO_DECAY)
            .filter(FilterKind::Band, 900.0)
            .gain(0.5), // cowbell
        57 => cymbal(3200.0, 0.7).gain(0.4).pan(0.35),                                  // second crash
        58 => hiss(FilterKind::Band, 2600.0, 0.35).tremolo(28.0, 1.0).resonant(4.0).gain(1.8), // vibraslap
        59 => ride(0.55).pan(0.35),
        60 => hand_drum(410.0, 0.045).pan(0.4), // bongos
        61 => hand_drum(300.0, 0.06).pan(0.4),
        62 => hand_drum(330.0, 0.025).pan(-0.3), // congas
        63 => hand_drum(290.0, 0.1).pan(-0.3),
        64 => hand_drum(200.0, 0.12).pan(-0.3),
        65 => timbale(390.0),
        66 => timbale(280.0),
        67 => bell(930.0, 0.1).pan(-0.4), // agogos
        68 => bell(690.0, 0.1).pan(-0.4),
        69 => shaker(6000.0, 0.045).pan(-0.4), // cabasa
        70 => shaker(8000.0, 0.028).pan(0.4),  // maracas
        71 => whistle(2500.0, 0.07),
        72 => whistle(2100.0, 0.25),
        73 => guiro(55.0, 0.05),
        74 => guiro(32.0, 0.16),
        75 => wood(2400.0, 0.025), // claves
        76 => wood(950.0, 0.03),   // wood blocks
        77 => wood(700.0, 0.035),
        78 => cuica(620.0, -7.0),
        79 => cuica(300.0, 7.0),
        80 => bell(4300.0, 0.05).gain(0.2).pan(-0.4), // triangles
        81 => bell(4300.0, 0.5).gain(0.2).pan(-0.4),
        82 => shaker(5000.0, 0.04),
        83 => cymbal(5500.0, 0.22).tremolo(22.0, 0.6).resonant(5.0), // jingle bell
        84 => bell(3200.0, 0.5).pitch_envelope(7.0, 0.3).tremolo(18.0, 0.7), // bell tree
        85 => wood(1600.0, 0.014).noise(1.2, 0.008).pan(0.35),       // castanets
        86 => hand_drum(85.0, 0.06),                                 // surdos
        87 => hand_drum(72.0, 0.25),
        _ => return None,
    })
}

/// Whether striking `key` stops `ringing`: both are the same drum, or in one choke group, as the hi-hats are.
pub fn chokes(key: u8, ringing: u8) -> bool {
    const CHOKE_GROUPS: [&[u8]; 6] = [&[42, 44, 46], &[71, 72], &[73, 74], &[78, 79], &[80, 81], &[86, 87]];
    key == ringing || CHOKE_GROUPS.iter().any(|keys| keys.contains(&key) && keys.contains(&ringing))
}

fn kick(hertz: f32) -> Patch {
    Patch::drum(Sine, hertz, 0.09)
        .pitch_envelope(22.0, 0.02)
        .second_oscillator(Triangle, 2.3, 0.35, 0.025)
        .noise(0.9, 0.006)
        .filter(FilterKind::Low, 4500.0)
        .gain(1.5)
}

fn snare(hertz: f32, decay: f32) -> Patch {
    Patch::drum(Sine, hertz, decay)
        .first_oscillator(0.9, 0.07)
        .second_oscillator(Triangle, 1.78, 0.4, 0.04)
        .pitch_envelope(5.0, 0.012)
        .noise(1.4, NO_DECAY)
        .filter(FilterKind::Low, 8000.0)
        .gain(1.05)
}

fn tom(hertz: f32) -> Patch {
    Patch::drum(Sine, hertz, 0.17)
        .pitch_envelope(7.0, 0.05)
        .second_oscillator(Sine, 1.6, 0.35, 0.06)
        .noise(0.8, 0.02)
        .filter(FilterKind::Low, 4000.0)
}

fn hand_drum(hertz: f32, decay: f32) -> Patch {
    tom(hertz).pitch_envelope(3.0, 0.012).first_oscillator(1.0, decay).gain(0.8)
}

fn timbale(hertz: f32) -> Patch {
    Patch::drum(Triangle, hertz, 0.11).second_oscillator(Square, 2.37, 0.4, 0.1).noise(0.8, 0.02).gain(0.6).pan(0.3)
}

/// Two dense waves whose harmonics never meet give the clang, and noise gives the wash.
fn cymbal(lowest_hertz: f32, decay: f32) -> Patch {
    Patch::drum(Fuzz, 317.0, decay)
        .first_oscillator(0.5, 0.15)
        .second_oscillator(Fuzz, 1.732, 0.4, 0.3)
        .noise(1.3, NO_DECAY)
        .filter(FilterKind::High, lowest_hertz)
        .gain(0.34)
}

fn ride(decay: f32) -> Patch {
    cymbal(5200.0, decay).noise(1.2, 0.3).resonant(1.5).gain(0.2).pan(-0.3)
}

fn bell(hertz: f32, decay: f32) -> Patch {
    Patch::drum(Sine, hertz, decay).second_oscillator(Sine, 2.63, 0.7, decay).gain(0.35)
}

fn wood(hertz: f32, decay: f32) -> Patch {
    Patch::drum(Sine, hertz, decay).second_oscillator(Sine, 2.4, 0.5, 0.012).noise(0.4, 0.004).gain(0.65)
}

fn hiss(filter_kind: FilterKind, hertz: f32, decay: f32) -> Patch {
    Patch::drum(Sine, hertz, decay).first_oscillator(0.0, NO_DECAY).noise(1.5, NO_DECAY).filter(filter_kind, hertz)
}

fn shaker(hertz: f32, decay: f32) -> Patch {
    hiss(FilterKind::High, hertz, decay).attack(0.012).gain(0.35)
}

fn whistle(hertz: f32, decay: f32) -> Patch {
    Patch::drum(Sine, hertz, decay).attack(0.015).tremolo(34.0, 0.5).noise(0.1, NO_DECAY).gain(0.4)
}

fn guiro(ridges_per_second: f32, decay: f32) -> Patch {
    hiss(FilterKind::Band, 3000.0, decay).attack(0.02).tremolo(ridges_per_second, 1.0).resonant(3.0).gain(2.2)
}

fn cuica(hertz: f32, from_semitones: f32) -> Patch {
    Patch::drum(Triangle, hertz, 0.09).attack(0.02).pitch_envelope(from_semitones, 0.06).gain(0.6)
}
