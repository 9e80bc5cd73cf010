//! The weapon in the player's hand, and its flash.

use super::FIELD_OF_VIEW;
use super::figure::Figure;
use super::overlay::{Rect, WHITE};
use crate::content::Library;
use crate::device::{Depth, Frame, Resources, State, TextureId, TextureKind};
use crate::geometry::{Lens, Mat4, Vec3};
use crate::shooter::facing;
use anyhow::Result;
use cgmath::{Rad, vec3};

const TICKS_PER_RECOIL_FRAME: u64 = 4;
const FLASH_TICKS: u64 = 5;
/// In view space, in the first frame of recoil.
const PISTOL_MUZZLE: Vec3 = vec3(0.56, -0.28, 2.76);
const FLASH_RADIUS: f32 = 0.42;

pub struct HeldWeapon {
    /// Frame 0 is at rest, and the others are its recoil.
    figure: Figure,
    flash: TextureId,
}

impl HeldWeapon {
    pub fn load(library: &Library, resources: &mut Resources) -> Result<Self> {
        Ok(Self {
            figure: Figure::load(&library.model("pistol")?, resources)?,
            flash: resources.add_texture(library.picture("hud/flash")?, TextureKind::Overlay),
        })
    }

    /// It has a lens of its own, so that the player's field of view neither stretches nor hides it.
    fn projection(aspect: f32) -> Mat4 {
        Lens { fov: FIELD_OF_VIEW, aspect, near: 0.4, far: 12.0 }.projection()
    }

    pub fn draw(&self, frame: &mut Frame, aspect: f32, tint: [u8; 4], ticks_since_shot: Option<u64>) {
        let recoil = ticks_since_shot.map(|ticks| 1 + ticks / TICKS_PER_RECOIL_FRAME);
        let pose = recoil.filter(|&pose| pose < self.figure.frame_count() as u64).unwrap_or(0);
        let state = State { tint, fogged: false, depth: Depth::Foreground, ..State::solid(self.figure.skin) };
        frame.draws.push(self.figure.draw(pose as u16, Self::projection(aspect) * facing(0.0), state));
    }

    /// `fired_at` turns each flash another way.
    pub fn draw_flash(&self, frame: &mut Frame, aspect: f32, fired_at: u64, ticks_since_shot: u64) {
        if ticks_since_shot >= FLASH_TICKS {
            return;
        }
        let placement = Mat4::from_translation(PISTOL_MUZZLE)
            * Mat4::from_angle_z(Rad((fired_at % 7) as f32))
            * Mat4::from_nonuniform_scale(FLASH_RADIUS, -FLASH_RADIUS, 1.0);
        let state = State { depth: Depth::Foreground, ..State::overlay(self.flash) };
        let quad = Rect::at([-1.0, -1.0], [2.0, 2.0]).quad(Rect::UNIT, WHITE);
        frame.push_quads([quad], Self::projection(aspect) * placement, state);
    }
}
