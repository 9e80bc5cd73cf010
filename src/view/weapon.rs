//! The weapon in the player's hand (the viewmodel), and its muzzle flash.

use super::FIELD_OF_VIEW;
use super::figure::Figure;
use super::overlay::{Rect, WHITE};
use crate::content::Library;
use crate::device::{Depth, Frame, Resources, State, TextureId};
use crate::geometry::{Lens, Mat4, Vec3};
use crate::shooter::{Weapon, facing};
use anyhow::Result;
use cgmath::{Rad, vec3};

pub const FLASH_TICKS: u64 = 5;

pub struct HeldWeapon {
    /// Frame 0 is at rest, and the others are its recoil.
    pub figure: Figure,
    /// The muzzle's position in view space, in the first frame of recoil.
    muzzle: Vec3,
    flash_radius: f32,
}

#[derive(Clone, Copy)]
pub struct Carriage {
    pub aspect: f32,
    /// The weapon's displacement, in view space.
    pub shift: Vec3,
}

impl Carriage {
    /// The weapon has a lens of its own, so that the player's field of view neither stretches nor hides it.
    fn transform(self) -> Mat4 {
        Lens { fov: FIELD_OF_VIEW, aspect: self.aspect, near: 0.4, far: 12.0 }.projection()
            * Mat4::from_translation(self.shift)
    }
}

impl HeldWeapon {
    pub fn load(weapon: Weapon, library: &Library, resources: &mut Resources) -> Result<Self> {
        let (name, muzzle, flash_radius) = match weapon {
            Weapon::Pistol => ("pistol", vec3(0.56, -0.28, 2.76), 0.42),
            Weapon::Shotgun => ("shotgun", vec3(0.47, -0.45, 4.31), 0.95),
            Weapon::Rifle => ("rifle", vec3(0.45, -0.53, 4.88), 0.75),
        };
        Ok(Self { figure: Figure::load(&library.model(name)?, resources)?, muzzle, flash_radius })
    }

    /// `recoil` counts frames. Past the last, the weapon is at rest again.
    pub fn draw(&self, frame: &mut Frame, carriage: Carriage, tint: [u8; 4], recoil: f32) {
        let pose = |number: f32| if number < self.figure.frame_count() as f32 { number as u16 } else { 0 };
        let state = State { tint, fogged: false, depth: Depth::Foreground, ..State::solid(self.figure.skin) };
        let transform = carriage.transform() * facing(0.0);
        frame.draws.push(self.figure.draw_between(pose(recoil), pose(recoil + 1.0), recoil.fract(), transform, state));
    }

    /// `fired_at` gives each flash a different rotation.
    pub fn draw_flash(
        &self,
        frame: &mut Frame,
        carriage: Carriage,
        flash: TextureId,
        fired_at: u64,
        ticks_since_shot: u64,
    ) {
        if ticks_since_shot >= FLASH_TICKS {
            return;
        }
        let placement = Mat4::from_translation(self.muzzle)
            * Mat4::from_angle_z(Rad((fired_at % 7) as f32))
            * Mat4::from_nonuniform_scale(self.flash_radius, -self.flash_radius, 1.0);
        let state = State { depth: Depth::Foreground, ..State::overlay(flash) };
        let quad = Rect::at([-1.0, -1.0], [2.0, 2.0]).quad(Rect::UNIT, WHITE);
        frame.push_quads([quad], carriage.transform() * placement, state);
    }
}
