//! The extension and header of a compiled level's file. The `world` module reads and writes its body.

use super::envelope;

pub const EXTENSION: &str = "nlv";
pub const ENVELOPE: envelope::FileEnvelope = envelope::FileEnvelope {
    magic: b"NIEBLALV",
    version: 2,
    description: "compiled level",
    damage_advice: "; compile the level again",
};
