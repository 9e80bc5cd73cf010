//! What the rules need of a character's model.

use super::{Animation, Animations};
use crate::formats::md2::Md2;
use crate::geometry::{Bounds, Mat4, Vec3, yaw_rotation, yaw_to_direction};
use crate::rules::campaign::ClipTable;
use crate::stable_hash::StableHash;
use cgmath::vec3;

pub struct CharacterModel {
    pub animations: Animations,
    pub clips: ClipTable,
    /// Each frame's bounding box, in model space.
    pub bounds: Vec<Bounds>,
}

impl From<&Md2> for CharacterModel {
    fn from(model: &Md2) -> Self {
        let names: Vec<_> = model.frames.iter().map(|frame| frame.name.as_str()).collect();
        Self {
            animations: Animations::from_frame_names(&names),
            clips: ClipTable::from_frame_names(&names),
            bounds: model.frames.iter().map(|frame| frame.bounds).collect(),
        }
    }
}

/// Turns a model, which faces +X, to face a yaw.
pub fn facing_rotation(yaw: f32) -> Mat4 {
    yaw_rotation(yaw - std::f32::consts::FRAC_PI_2)
}

/// Each frame stands on the floor by its own box, so that a corpse does not float (M6).
pub fn standing_transform(frame: &Bounds, position: Vec3, yaw: f32) -> Mat4 {
    Mat4::from_translation(position - Vec3::unit_y() * frame.min.y) * facing_rotation(yaw)
}

impl CharacterModel {
    /// A frame's centre as (right, up, ahead) from the model's position on the floor.
    fn local_centre(&self, frame: u16) -> Vec3 {
        let bounds = &self.bounds[usize::from(frame)];
        vec3(-bounds.centre().z, bounds.size().y / 2.0, bounds.centre().x)
    }

    /// The offset from the model's position on the floor to a frame's centre.
    pub fn centre(&self, frame: u16, yaw: f32) -> Vec3 {
        let centre = self.local_centre(frame);
        let ahead = yaw_to_direction(yaw);
        vec3(ahead.z, 0.0, -ahead.x) * centre.x + Vec3::unit_y() * centre.y + ahead * centre.z
    }
}

/// The model of each of the five characters.
pub struct CharacterModels(pub Vec<CharacterModel>);

impl CharacterModels {
    pub fn get(&self, character: u8) -> &CharacterModel {
        &self.0[usize::from(character)]
    }

    /// Hashes the parts of these characters' models that affect the rules.
    pub fn hash(&self, characters: impl IntoIterator<Item = u8>) -> StableHash {
        let mut hash = StableHash::EMPTY;
        for character in characters.into_iter().collect::<std::collections::BTreeSet<_>>() {
            let model = self.get(character);
            for frame in Animation::ALL.into_iter().flat_map(|animation| model.animations.frames(animation)) {
                hash.write_integer(frame);
                hash.write_vector(model.local_centre(frame));
            }
        }
        hash
    }
}
