//! The weapon in the player's hand (the viewmodel), and its muzzle flash.

use crate::content::Vfs;
use crate::device::{DepthMode, DrawState, Frame, Resources, TextureId};
use crate::geometry::{FIELD_OF_VIEW, Lens, Mat4, Vec3};
use crate::named::Named;
use crate::rules::shooter::{Weapon, facing_rotation};
use crate::view::ui::overlay::{Rect, WHITE};
use crate::view::world::model::RenderModel;
use anyhow::Result;
use cgmath::{InnerSpace, Rad, Zero, vec3};

pub const FLASH_TICKS: u64 = 5;

pub struct HeldWeapon {
    /// Frame 0 is at rest, and the others are its recoil.
    pub model: RenderModel,
    /// The muzzle's position in view space, in the first frame of recoil.
    muzzle: Vec3,
    flash_radius: f32,
    /// The pace of the recoil, in the campaign.
    pub ticks_per_frame: f32,
}

#[derive(Clone, Copy)]
pub struct WeaponPlacement {
    pub aspect: f32,
    /// The weapon's displacement, in view space.
    pub offset: Vec3,
}

impl WeaponPlacement {
    /// The weapon has a lens of its own, so that the player's field of view neither stretches nor hides it.
    fn transform(self) -> Mat4 {
        Lens { fov: FIELD_OF_VIEW, aspect: self.aspect, near: 0.4, far: 12.0 }.projection_matrix()
            * Mat4::from_translation(self.offset)
    }
}

impl HeldWeapon {
    pub fn load(weapon: Weapon, vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let (muzzle, flash_radius, ticks_per_frame) = match weapon {
            Weapon::Pistol => (vec3(0.56, -0.28, 2.76), 0.42, 4.0),
            Weapon::Shotgun => (vec3(0.47, -0.45, 4.31), 0.95, 9.0),
            Weapon::Rifle => (vec3(0.45, -0.53, 4.88), 0.75, 12.0),
            Weapon::MachineGun => (vec3(0.49, -0.44, 4.13), 0.6, 3.0),
            Weapon::Knife => (Vec3::zero(), 0.0, 5.0),
            Weapon::Grenade => (Vec3::zero(), 0.0, 10.0),
        };
        Ok(Self {
            model: RenderModel::load(&vfs.model(weapon.name())?, resources)?,
            muzzle,
            flash_radius,
            ticks_per_frame,
        })
    }

    pub fn has_flash(&self) -> bool {
        self.flash_radius > 0.0
    }

    /// Shrinks the flash so that it ends short of the crosshair, where the player looks for the hit.
    pub fn with_flash_off_target(self) -> Self {
        Self { flash_radius: self.flash_radius.min(0.75 * self.muzzle.truncate().magnitude()), ..self }
    }

    pub fn state(&self) -> DrawState {
        DrawState { fogged: false, depth: DepthMode::Foreground, ..DrawState::solid(self.model.skin) }
    }

    pub fn flash_state(flash: TextureId) -> DrawState {
        DrawState { depth: DepthMode::Foreground, ..DrawState::overlay(flash) }
    }

    /// `recoil` counts frames. Past the last, the weapon is at rest again.
    pub fn draw(&self, frame: &mut Frame, placement: WeaponPlacement, tint: [u8; 4], recoil: f32) {
        let pose =
            |frame_index: f32| if frame_index < self.model.frame_count() as f32 { frame_index as u16 } else { 0 };
        let state = DrawState { tint, ..self.state() };
        let transform = placement.transform() * facing_rotation(0.0);
        frame.draws.push(self.model.draw_interpolated(
            pose(recoil),
            pose(recoil + 1.0),
            recoil.fract(),
            transform,
            state,
        ));
    }

    /// `fired_at` gives each flash a different rotation.
    pub fn draw_flash(
        &self,
        frame: &mut Frame,
        placement: WeaponPlacement,
        flash: TextureId,
        fired_at: u64,
        ticks_since_shot: u64,
    ) {
        if ticks_since_shot >= FLASH_TICKS || !self.has_flash() {
            return;
        }
        let flash_transform = Mat4::from_translation(self.muzzle)
            * Mat4::from_angle_z(Rad((fired_at % 7) as f32))
            * Mat4::from_nonuniform_scale(self.flash_radius, -self.flash_radius, 1.0);
        let quad = Rect::new([-1.0, -1.0], [2.0, 2.0]).quad(Rect::UNIT, WHITE);
        frame.push_quads([quad], placement.transform() * flash_transform, Self::flash_state(flash));
    }
}
