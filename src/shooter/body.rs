//! What the rules need of a character's model.

use super::{Animation, Animations};
use crate::digest::Digest;
use crate::formats::md2::{Frame, Md2};
use crate::geometry::{Vec3, heading};
use cgmath::vec3;

pub struct Body {
    pub animations: Animations,
    /// Each frame's centre, to the right of, above and ahead of the place where it stands (M6).
    centres: Vec<Vec3>,
    /// No centre is farther than this from the upright through that place.
    pub sway: f32,
}

impl From<&Md2> for Body {
    fn from(model: &Md2) -> Self {
        let names: Vec<_> = model.frames.iter().map(|frame| frame.name.as_str()).collect();
        let centre_of = |frame: &Frame| {
            let centre = frame.bounds.centre();
            vec3(-centre.z, frame.bounds.size().y / 2.0, centre.x)
        };
        let centres: Vec<_> = model.frames.iter().map(centre_of).collect();
        let sway = centres.iter().map(|centre| centre.x.abs() + centre.z.abs()).fold(0.0, f32::max);
        Self { animations: Animations::of(&names), centres, sway }
    }
}

impl Body {
    /// From the place where it stands to a frame's centre.
    pub fn centre(&self, frame: u16, yaw: f32) -> Vec3 {
        let (centre, ahead) = (self.centres[usize::from(frame)], heading(yaw));
        vec3(ahead.z, 0.0, -ahead.x) * centre.x + Vec3::unit_y() * centre.y + ahead * centre.z
    }
}

/// The body of each of the five characters.
pub struct Cast(pub Vec<Body>);

impl Cast {
    pub fn body(&self, character: u8) -> &Body {
        &self.0[usize::from(character)]
    }

    /// Covers what the rules can feel of these characters.
    pub fn digest(&self, characters: impl IntoIterator<Item = u8>) -> Digest {
        let mut digest = Digest::EMPTY;
        for character in characters.into_iter().collect::<std::collections::BTreeSet<_>>() {
            let body = self.body(character);
            for frame in Animation::ALL.into_iter().flat_map(|animation| body.animations.frames(animation)) {
                digest.integer(frame);
                digest.vector(body.centres[usize::from(frame)]);
            }
        }
        digest
    }
}
