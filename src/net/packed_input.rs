//! Inputs as they cross the network: rounded to whole numbers, and written as bits that say what has changed.

use crate::input::{Actions, Input, MAX_PLAYERS};
use bitstream_io::{BitRead, BitReader, BitWrite, BitWriter, LittleEndian};
use serde::{Deserialize, Serialize};
use std::io;
use std::ops::Range;

/// A step is about a pixel through the scope at its strongest.
const LOOK_STEPS_PER_RADIAN: f32 = 4000.0;
const STICK_STEPS: i8 = 16;
/// A run of ticks is cut off once it is this long, so that it fits one packet with any tick more.
const FULL_RUN_BYTES: usize = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedInput {
    held: u64,
    look: [i16; 2],
    stick: [i8; 2],
}

pub type PackedTick = [PackedInput; MAX_PLAYERS];

/// What the host has decided that a tick's inputs were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The receiver's own players have no entry, unless `is_late`.
    pub inputs: PackedTick,
    /// The receiver's own input came too late, and the host has put another in its place.
    pub is_late: bool,
}

/// Rounds one player's inputs. What it cuts off a turn is added to the next, so no aim is lost.
#[derive(Clone, Copy, Default)]
pub struct InputPacker {
    remainder: [f32; 2],
}

impl InputPacker {
    pub fn pack(&mut self, input: Input) -> PackedInput {
        let wanted = [input.yaw_delta, input.pitch_delta].map(|radians| radians * LOOK_STEPS_PER_RADIAN);
        let look = std::array::from_fn(|axis| {
            let steps = wanted[axis] + self.remainder[axis];
            self.remainder[axis] = steps - steps.round();
            steps.round() as i16
        });
        let stick = input.stick_move.map(|fraction| (fraction.clamp(-1.0, 1.0) * f32::from(STICK_STEPS)).round() as i8);
        PackedInput { held: input.held.bits(), look, stick }
    }
}

impl PackedInput {
    pub const AWAY: Self = Self { held: Actions::AWAY.bits(), look: [0; 2], stick: [0; 2] };

    pub fn unpack(self) -> Input {
        let [yaw_delta, pitch_delta] = self.look.map(|steps| f32::from(steps) / LOOK_STEPS_PER_RADIAN);
        let stick_move =
            self.stick.map(|steps| f32::from(steps.clamp(-STICK_STEPS, STICK_STEPS)) / f32::from(STICK_STEPS));
        Input { held: Actions::from_bits_truncate(self.held), yaw_delta, pitch_delta, stick_move, ..Input::default() }
    }

    /// The best guess at the next tick's input: the same buttons, and no turn.
    pub fn continued(self) -> Self {
        Self { look: [0; 2], ..self }
    }

    fn write(self, previous: Self, bits: &mut impl BitWrite) -> io::Result<()> {
        for bit in (0..64_u8).filter(|bit| (self.held ^ previous.held) >> bit & 1 == 1) {
            bits.write_bit(true)?;
            bits.write::<6, _>(bit)?;
        }
        bits.write_bit(false)?;
        bits.write_bit(self.stick != previous.stick)?;
        if self.stick != previous.stick {
            self.stick.into_iter().try_for_each(|steps| bits.write::<6, _>(steps))?;
        }
        bits.write_bit(self.look != [0; 2])?;
        if self.look != [0; 2] {
            self.look.into_iter().try_for_each(|steps| bits.write_signed_vbr::<5, _>(i32::from(steps)))?;
        }
        Ok(())
    }

    fn read(previous: Self, bits: &mut impl BitRead) -> io::Result<Self> {
        let mut input = previous.continued();
        while bits.read_bit()? {
            input.held ^= 1 << bits.read::<6, u8>()?;
        }
        if bits.read_bit()? {
            input.stick = [bits.read::<6, _>()?, bits.read::<6, _>()?];
        }
        if bits.read_bit()? {
            for steps in &mut input.look {
                *steps = bits.read_signed_vbr::<5, i32>()?.try_into().map_err(io::Error::other)?;
            }
        }
        Ok(input)
    }
}

/// Some ticks in a row, as bits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TickRun {
    pub count: u8,
    bytes: Vec<u8>,
}

/// Writes or reads runs of ticks. Each tick is told by how it differs from the one before, so both ends need the same runs.
#[derive(Clone)]
pub struct RunCodec {
    /// The players whom every tick has an input for.
    always: Vec<usize>,
    /// The players whom only a late tick has an input for.
    when_late: Vec<usize>,
    previous: PackedTick,
}

impl RunCodec {
    /// For the inputs that a machine sends to the host.
    pub fn for_inputs(own: &[usize]) -> Self {
        Self { always: own.into(), when_late: Vec::new(), previous: PackedTick::default() }
    }

    /// For the verdicts that the host sends to a machine.
    pub fn for_verdicts(own: &[usize], all: Range<usize>) -> Self {
        let always = all.filter(|player| !own.contains(player)).collect();
        Self { always, when_late: own.into(), previous: PackedTick::default() }
    }

    /// Takes as many ticks as fit one packet.
    pub fn write(&mut self, ticks: &mut impl Iterator<Item = Verdict>) -> TickRun {
        let mut bits = BitWriter::endian(Vec::new(), LittleEndian);
        let mut count = 0;
        let mut write_all = || -> io::Result<()> {
            while count < u8::MAX
                && bits.writer().is_none_or(|bytes| bytes.len() < FULL_RUN_BYTES)
                && let Some(tick) = ticks.next()
            {
                bits.write_bit(tick.is_late)?;
                for &player in self.always.iter().chain(self.when_late.iter().filter(|_| tick.is_late)) {
                    tick.inputs[player]
                        .write(std::mem::replace(&mut self.previous[player], tick.inputs[player]), &mut bits)?;
                }
                bits.byte_align()?;
                count += 1;
            }
            Ok(())
        };
        write_all().expect("a packed input's numbers fit their fields");
        TickRun { count, bytes: bits.into_writer() }
    }

    pub fn read(&mut self, run: &TickRun) -> Option<Vec<Verdict>> {
        let mut bits = BitReader::endian(&run.bytes[..], LittleEndian);
        let mut read_tick = || -> io::Result<Verdict> {
            let mut tick = Verdict { is_late: bits.read_bit()?, ..Verdict::default() };
            let is_late = tick.is_late;
            for &player in self.always.iter().chain(self.when_late.iter().filter(|_| is_late)) {
                self.previous[player] = PackedInput::read(self.previous[player], &mut bits)?;
                tick.inputs[player] = self.previous[player];
            }
            bits.byte_align();
            Ok(tick)
        };
        (0..run.count).map(|_| read_tick().ok()).collect()
    }
}
