//! The sounds that a game loads, and the ones that it asks to be played.

use crate::audio::{EffectVoice, VoiceMode};
use crate::geometry::Vec3;

/// The name of a file in `audio`, and for a character's own sound its index. The file's name ends in that plus 1.
pub type SoundName = (&'static str, Option<u8>);

pub struct SoundRequest {
    pub name: SoundName,
    pub gain: f32,
    /// Whether the sound warns of an enemy, and so must be heard over the music.
    pub is_warning: bool,
    /// The player's own sounds have no position.
    pub position: Option<Vec3>,
    pub voice: EffectVoice,
}

/// Each list holds names with spaces between.
pub struct SoundSet {
    pub effects: &'static str,
    /// The sounds of which each character has its own.
    pub character_effects: &'static str,
    pub character_count: u8,
    pub voice_mode: VoiceMode,
}

impl SoundSet {
    pub fn names(&self) -> Vec<SoundName> {
        let for_each_character = |name| (0..self.character_count).map(move |character| (name, Some(character)));
        let effects = self.effects.split_whitespace().map(|name| (name, None));
        effects.chain(self.character_effects.split_whitespace().flat_map(for_each_character)).collect()
    }
}
