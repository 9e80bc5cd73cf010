//! The extension and header of a compiled level's file. The `world` module reads and writes its body.

use super::envelope;

pub const EXTENSION: &str = "nlv";
pub const ENVELOPE: envelope::Kind =
    envelope::Kind { magic: b"NIEBLALV", version: 2, what: "compiled level", remedy: "; compile the level again" };
