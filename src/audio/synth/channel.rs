//! What the controllers of one MIDI channel are set to.

use crate::audio::sequencer::controller;

const BEND_RANGE_PARAMETER: [u8; 2] = [0, 0];
const NO_PARAMETER: [u8; 2] = [127, 127];

/// The `u8` values are as MIDI sends them, in 0..128.
#[derive(Clone, Copy)]
pub struct ChannelState {
    pub program: u8,
    pub pedal_is_down: bool,
    volume: u8,
    expression: u8,
    pan: u8,
    modulation: u8,
    reverb: u8,
    /// The pitch bend, in -1..1.
    bend: f32,
    bend_range_semitones: u8,
    bend_range_cents: u8,
    /// The registered parameter that data entry sets.
    parameter: [u8; 2],
}

impl ChannelState {
    pub const POWER_ON: Self = Self {
        program: 0,
        pedal_is_down: false,
        volume: 100,
        expression: 127,
        pan: 64,
        modulation: 0,
        reverb: 40,
        bend: 0.0,
        bend_range_semitones: 2,
        bend_range_cents: 0,
        parameter: NO_PARAMETER,
    };

    pub fn set_bend(&mut self, bend: u16) {
        self.bend = f32::from(bend) / 8192.0 - 1.0;
    }

    pub fn set_controller(&mut self, controller: u8, value: u8) {
        let sets_range = self.parameter == BEND_RANGE_PARAMETER;
        match controller {
            controller::MODULATION => self.modulation = value,
            controller::VOLUME => self.volume = value,
            controller::PAN => self.pan = value,
            controller::EXPRESSION => self.expression = value,
            controller::SUSTAIN => self.pedal_is_down = value >= 64,
            controller::REVERB => self.reverb = value,
            controller::PARAMETER => self.parameter[0] = value,
            controller::PARAMETER_FINE => self.parameter[1] = value,
            controller::UNREGISTERED_PARAMETER | controller::UNREGISTERED_PARAMETER_FINE => {
                self.parameter = NO_PARAMETER
            }
            controller::DATA_ENTRY if sets_range => self.bend_range_semitones = value,
            controller::DATA_ENTRY_FINE if sets_range => self.bend_range_cents = value,
            // The standard leaves volume, pan, reverb and the bend's range alone.
            controller::RESET_CONTROLLERS => {
                self.expression = 127;
                self.modulation = 0;
                self.bend = 0.0;
                self.pedal_is_down = false;
                self.parameter = NO_PARAMETER;
            }
            _ => {}
        }
    }

    pub fn gain(&self) -> f32 {
        to_gain(self.volume) * to_gain(self.expression)
    }

    /// The pan, from -1 (left) to 1 (right).
    pub fn pan_position(&self) -> f32 {
        (f32::from(self.pan) - 64.0) / 63.0
    }

    pub fn bend_semitones(&self) -> f32 {
        self.bend * (f32::from(self.bend_range_semitones) + f32::from(self.bend_range_cents) / 100.0)
    }

    pub fn vibrato_semitones(&self) -> f32 {
        0.5 * to_fraction(self.modulation)
    }

    pub fn reverb_send(&self) -> f32 {
        to_fraction(self.reverb)
    }
}

pub fn to_fraction(value: u8) -> f32 {
    f32::from(value) / 127.0
}

/// General MIDI's curve for velocity, volume and expression: 40 log(value / 127) dB.
pub fn to_gain(value: u8) -> f32 {
    to_fraction(value) * to_fraction(value)
}
