//! How a compiled level's file is known. What is inside it is the world's business.

use super::envelope;

pub const EXTENSION: &str = "nlv";
pub const ENVELOPE: envelope::Kind =
    envelope::Kind { magic: b"NIEBLALV", version: 2, what: "compiled level", remedy: "; compile the level again" };
