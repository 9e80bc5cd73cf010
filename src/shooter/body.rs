//! What the rules need of a character's model.

use super::campaign::Repertoire;
use super::{Animation, Animations};
use crate::digest::Digest;
use crate::formats::md2::Md2;
use crate::geometry::{Bounds, Mat4, Vec3, heading, turned};
use cgmath::vec3;

pub struct Body {
    pub animations: Animations,
    pub repertoire: Repertoire,
    /// Each frame's bounding box, in model space.
    pub bounds: Vec<Bounds>,
}

impl From<&Md2> for Body {
    fn from(model: &Md2) -> Self {
        let names: Vec<_> = model.frames.iter().map(|frame| frame.name.as_str()).collect();
        Self {
            animations: Animations::of(&names),
            repertoire: Repertoire::of(&names),
            bounds: model.frames.iter().map(|frame| frame.bounds).collect(),
        }
    }
}

/// Turns a model, which faces +X, to face a yaw.
pub fn facing(yaw: f32) -> Mat4 {
    turned(yaw - std::f32::consts::FRAC_PI_2)
}

/// Each frame stands on the floor by its own box, so that a corpse does not float (M6).
pub fn standing(frame: &Bounds, place: Vec3, yaw: f32) -> Mat4 {
    Mat4::from_translation(place - Vec3::unit_y() * frame.min.y) * facing(yaw)
}

impl Body {
    /// A frame's centre as (right, up, ahead) from the model's position on the floor.
    fn own_centre(&self, frame: u16) -> Vec3 {
        let bounds = &self.bounds[usize::from(frame)];
        vec3(-bounds.centre().z, bounds.size().y / 2.0, bounds.centre().x)
    }

    /// The offset from the model's position on the floor to a frame's centre.
    pub fn centre(&self, frame: u16, yaw: f32) -> Vec3 {
        let centre = self.own_centre(frame);
        let ahead = heading(yaw);
        vec3(ahead.z, 0.0, -ahead.x) * centre.x + Vec3::unit_y() * centre.y + ahead * centre.z
    }
}

/// The model of each of the five characters.
pub struct Cast(pub Vec<Body>);

impl Cast {
    pub fn body(&self, character: u8) -> &Body {
        &self.0[usize::from(character)]
    }

    /// Hashes the parts of these characters' models that affect the rules.
    pub fn digest(&self, characters: impl IntoIterator<Item = u8>) -> Digest {
        let mut digest = Digest::EMPTY;
        for character in characters.into_iter().collect::<std::collections::BTreeSet<_>>() {
            let body = self.body(character);
            for frame in Animation::ALL.into_iter().flat_map(|animation| body.animations.frames(animation)) {
                digest.integer(frame);
                digest.vector(body.own_centre(frame));
            }
        }
        digest
    }
}
