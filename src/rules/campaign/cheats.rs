//! What the cheats do. Any of them marks the player's inventory, and so every later level too.

use super::physics::STANDING_HEIGHT;
use super::player::{FATAL_DAMAGE, RUN_SPEED};
use super::tick::TickContext;
use super::{Ammunition, DoorKey, Pickup, PlayerId, PowerUp};
use crate::geometry::{MAX_COORDINATE, Vec3};
use crate::input::{Cheat, Gift, Input, TICK_SECONDS};
use crate::named::Named;
use crate::rules::shooter::{ShooterEvent, Weapon};
use cgmath::Zero;

const NOCLIP_SPEED: f32 = 1.5 * RUN_SPEED;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CheatState {
    /// A game with this mark can set no record.
    pub has_cheated: bool,
    pub is_invulnerable: bool,
    pub has_noclip: bool,
}

fn pickups_in(gift: Gift) -> Vec<Pickup> {
    let full = |kind| Pickup::Ammunition(kind, 1000);
    match gift {
        Gift::All => {
            let parts = Gift::ALL.iter().filter(|part| !matches!(part, Gift::All | Gift::Fury | Gift::Shield));
            parts.flat_map(|&part| pickups_in(part)).collect()
        }
        Gift::Health => vec![Pickup::Health(1000)],
        Gift::Armour => vec![Pickup::Armour(1000)],
        Gift::Ammunition => [Ammunition::Bullets, Ammunition::Shells, Ammunition::Rounds].map(full).into(),
        Gift::Shotgun => vec![Pickup::Weapon(Weapon::Shotgun)],
        Gift::Rifle => vec![Pickup::Weapon(Weapon::Rifle)],
        Gift::Knife => vec![Pickup::Weapon(Weapon::Knife)],
        Gift::MachineGun => vec![Pickup::Weapon(Weapon::MachineGun)],
        Gift::Grenades => vec![full(Ammunition::Grenades)],
        Gift::SilverKey => vec![Pickup::DoorKey(DoorKey::Silver)],
        Gift::GoldKey => vec![Pickup::DoorKey(DoorKey::Gold)],
        Gift::Fury => vec![Pickup::PowerUp(PowerUp::Fury)],
        Gift::Shield => vec![Pickup::PowerUp(PowerUp::Shield)],
    }
}

fn within_limits(point: Vec3) -> Vec3 {
    point.map(|coordinate| coordinate.clamp(-MAX_COORDINATE as f32, MAX_COORDINATE as f32))
}

impl TickContext<'_> {
    pub fn apply_cheat(&mut self, id: PlayerId, cheat: Cheat) {
        match cheat {
            Cheat::Noclip => self.state.players[id].inventory.cheats.has_noclip ^= true,
            Cheat::God => self.state.players[id].inventory.cheats.is_invulnerable ^= true,
            Cheat::Kill => self.damage_player(id, FATAL_DAMAGE, None),
            Cheat::Give(gift) => {
                for pickup in pickups_in(gift) {
                    if self.state.players[id].inventory.can_use(pickup) {
                        self.give(id, pickup);
                    }
                }
            }
            Cheat::Teleport(mut camera) => {
                let player = &mut self.state.players[id];
                camera.turn(0.0, 0.0);
                player.eye_lag = 0.0;
                player.body.height = STANDING_HEIGHT;
                let feet = within_limits(camera.eye - (player.eye() - player.body.feet));
                let free_position = self.free_position(feet, STANDING_HEIGHT);
                let player = &mut self.state.players[id];
                // Inside a wall, the player could not move in any other way.
                let has_noclip = &mut player.inventory.cheats.has_noclip;
                *has_noclip |= free_position.is_none();
                player.body.feet = free_position.filter(|_| !*has_noclip).unwrap_or(feet);
                player.body.velocity = Vec3::zero();
                player.body.ground = None;
                player.yaw = camera.yaw;
                player.pitch = camera.pitch;
                self.events.push(ShooterEvent::Discontinuity);
            }
        }
        let player = &mut self.state.players[id];
        player.inventory.cheats.has_cheated = true;
        player.starting_inventory.cheats = CheatState { has_noclip: false, ..player.inventory.cheats };
    }

    /// Moves the player as a swimmer is steered, with no walls, weight or harm.
    pub fn fly_through_walls(&mut self, id: PlayerId, input: &Input) {
        let player = &mut self.state.players[id];
        let wish = player.wish_direction(input, true);
        player.body.feet = within_limits(player.body.feet + wish * (NOCLIP_SPEED * TICK_SECONDS));
        player.body.velocity = Vec3::zero();
        player.body.ground = None;
        player.is_submerged = self.level_def.collision_model.liquid_at(player.eye()).is_some();
    }
}
