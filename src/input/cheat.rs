//! Cheats. They reach the rules as part of a tick's input, so that a demo holds them.

use crate::geometry::Camera;
use crate::named::named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    /// Switches flying through walls on or off.
    Noclip,
    /// Switches invulnerability on or off.
    God,
    Give(Gift),
    /// Puts the player's eye at this camera.
    Teleport(Camera),
    Kill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    /// Every weapon, full ammunition, health and armour, and both keys.
    All,
    Health,
    Armour,
    Ammunition,
    Shotgun,
    Rifle,
    Knife,
    MachineGun,
    Grenades,
    SilverKey,
    GoldKey,
    Fury,
    Shield,
}

named!(Gift {
    All => "all",
    Health => "health",
    Armour => "armour",
    Ammunition => "ammunition",
    Shotgun => "shotgun",
    Rifle => "rifle",
    Knife => "knife",
    MachineGun => "machine-gun",
    Grenades => "grenades",
    SilverKey => "silver-key",
    GoldKey => "gold-key",
    Fury => "fury",
    Shield => "shield",
});
