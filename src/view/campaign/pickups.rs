//! The models of items, barrels and thrown things. The HUD uses them as icons too.

use super::entities::{EntityContext, VisibilityTest};
use super::particles::{ParticleSystem, Shadow};
use crate::content::Vfs;
use crate::device::{DrawState, Frame, Resources};
use crate::geometry::{Mat4, Vec3};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::{Ammunition, DoorKey, Pickup, PowerUp};
use crate::rules::shooter::{Weapon, facing_rotation};
use crate::ruleset::Ruleset;
use crate::view::world::model::RenderModel;
use anyhow::Result;
use cgmath::{Rad, vec3};

/// Rules 1 have the first `RULES_1_MODEL_COUNT` of these.
const MODEL_NAMES: [&str; 17] = [
    "health",
    "bullets",
    "shells",
    "rounds",
    "silver",
    "key",
    "spare-shotgun",
    "spare-rifle",
    "spare-knife",
    "spare-machine-gun",
    "grenades",
    "armour",
    "fury",
    "shield",
    "barrel",
    "thrown-grenade",
    "fire-pot",
];
const RULES_1_MODEL_COUNT: usize = 8;

pub struct PickupModels(Vec<RenderModel>);

pub fn power_up_colour(power_up: PowerUp) -> [u8; 3] {
    match power_up {
        PowerUp::Fury => [255, 130, 0],
        PowerUp::Shield => [110, 180, 255],
    }
}

impl PickupModels {
    pub fn load(ruleset: &Ruleset, vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let count = if ruleset.has_full_combat { MODEL_NAMES.len() } else { RULES_1_MODEL_COUNT };
        MODEL_NAMES[..count]
            .iter()
            .map(|name| RenderModel::load(&vfs.model(name)?, resources))
            .collect::<Result<_>>()
            .map(Self)
    }

    pub fn named(&self, name: &str) -> &RenderModel {
        &self.0[MODEL_NAMES.iter().position(|&known| known == name).expect("the view names only models that it loads")]
    }

    pub fn for_pickup(&self, pickup: Pickup) -> &RenderModel {
        self.named(match pickup {
            Pickup::Health(_) | Pickup::MegaHealth(_) => "health",
            Pickup::Armour(_) => "armour",
            Pickup::Ammunition(Ammunition::Bullets, _) => "bullets",
            Pickup::Ammunition(Ammunition::Shells, _) => "shells",
            Pickup::Ammunition(Ammunition::Rounds, _) => "rounds",
            Pickup::Ammunition(Ammunition::Grenades, _) | Pickup::Weapon(Weapon::Grenade) => "grenades",
            Pickup::DoorKey(DoorKey::Silver) => "silver",
            Pickup::DoorKey(DoorKey::Gold) => "key",
            Pickup::Weapon(Weapon::Rifle) => "spare-rifle",
            Pickup::Weapon(Weapon::Knife) => "spare-knife",
            Pickup::Weapon(Weapon::MachineGun) => "spare-machine-gun",
            Pickup::Weapon(Weapon::Pistol | Weapon::Shotgun) => "spare-shotgun",
            Pickup::PowerUp(PowerUp::Fury) => "fury",
            Pickup::PowerUp(PowerUp::Shield) => "shield",
        })
    }

    pub fn add_samples(&self, frame: &mut Frame) {
        frame.draws.extend(self.0.iter().map(|model| model.sample(DrawState::solid(model.skin))));
    }

    pub fn draw_item(
        &self,
        frame: &mut Frame,
        context: &EntityContext,
        particles: &mut ParticleSystem,
        is_visible: &VisibilityTest,
        pickup: Pickup,
        position: Vec3,
    ) {
        let seconds = (context.game.state.clock as f32 + context.params.tick_fraction) * TICK_SECONDS;
        let is_special = !matches!(pickup, Pickup::Health(_) | Pickup::Ammunition(..));
        let scale = match pickup {
            Pickup::Health(..=15)
            | Pickup::Ammunition(Ammunition::Bullets, ..=5)
            | Pickup::Ammunition(Ammunition::Rounds, ..=2) => 0.7,
            Pickup::MegaHealth(_) | Pickup::Armour(100..) | Pickup::PowerUp(_) => 1.25,
            _ => 1.0,
        };
        let (lift, yaw) = if is_special {
            (1.6 + 0.25 * libm::sinf(2.0 * seconds), 1.7 * seconds)
        } else {
            (0.0, position.x + 3.0 * position.z)
        };
        let placement =
            Mat4::from_translation(position + vec3(0.0, lift, 0.0)) * facing_rotation(yaw) * Mat4::from_scale(scale);
        // A pickup stands out a little from the dark.
        let tint = context.light_grid.tint_at(position).map(|light| light.max(if is_special { 255 } else { 170 }));
        if draw_standing(frame, context, is_visible, self.for_pickup(pickup), placement, tint)
            && let Pickup::PowerUp(power_up) = pickup
        {
            particles.add_glow(position + vec3(0.0, lift + 1.0, 0.0), 2.4, power_up_colour(power_up), 0.22);
        }
        particles.shadows.push(Shadow { feet: position, radius: 1.5 * scale, is_on_ground: true });
    }

    pub fn draw_barrel(&self, frame: &mut Frame, context: &EntityContext, is_visible: &VisibilityTest, feet: Vec3) {
        let placement = Mat4::from_translation(feet) * facing_rotation(feet.x + 3.0 * feet.z);
        let tint = context.light_grid.tint_at(feet).map(|light| light.max(150));
        draw_standing(frame, context, is_visible, self.named("barrel"), placement, tint);
    }

    /// Draws a grenade or a pot, which tumbles by the distance that it has come.
    pub fn draw_thrown(&self, frame: &mut Frame, context: &EntityContext, name: &str, position: Vec3) {
        let placement = Mat4::from_translation(position) * Mat4::from_angle_x(Rad(0.4 * (position.x + position.z)));
        draw_standing(frame, context, &|_| true, self.named(name), placement, [255; 4]);
    }
}

/// Draws a model with the middle of its underside at the placement's origin. Returns whether it is visible.
fn draw_standing(
    frame: &mut Frame,
    context: &EntityContext,
    is_visible: &VisibilityTest,
    model: &RenderModel,
    placement: Mat4,
    tint: [u8; 4],
) -> bool {
    let bounds = model.bounds(0);
    let placement = placement * Mat4::from_translation(-Vec3 { y: bounds.min.y, ..bounds.centre() });
    let is_drawn = is_visible(bounds.transformed(&placement));
    let state = DrawState { tint, ..DrawState::solid(model.skin) };
    frame.draws.extend(is_drawn.then(|| model.draw(0, context.view.transform * placement, state)));
    is_drawn
}
