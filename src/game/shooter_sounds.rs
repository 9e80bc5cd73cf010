//! The sound of each event in classic and the campaign.

use super::{SoundName, SoundRequest};
use crate::audio::EffectVoice;
use crate::geometry::Vec3;
use crate::rules::campaign::{self, CampaignSound, EnemyKind, Pickup, SplashCause};
use crate::rules::shooter::{ShooterEvent, Weapon};

#[derive(Default)]
pub struct ShooterSounds {
    is_left_foot: bool,
    marks_warnings: bool,
}

impl ShooterSounds {
    pub fn new(marks_warnings: bool) -> Self {
        Self { is_left_foot: false, marks_warnings }
    }

    pub fn emit(&mut self, events: &[ShooterEvent], play: &mut dyn FnMut(SoundRequest)) {
        self.emit_with_events(events, &mut |_, sound| play(sound));
    }

    /// Gives each sound as the event's own player would hear it.
    pub fn emit_with_events(&mut self, events: &[ShooterEvent], play: &mut dyn FnMut(&ShooterEvent, SoundRequest)) {
        let mut last = None;
        for event in events {
            let Some((name, gain, position)) = sound_for_event(event, &mut self.is_left_foot) else { continue };
            // A repeated sound plays once, so that a shotgun's eight pellets make one sound.
            if last.replace((name, event.player())) == Some((name, event.player())) {
                continue;
            }
            // Weapons have the first voice, and all else shares the second (A2).
            let voice =
                if matches!(event, ShooterEvent::Shot { .. }) { EffectVoice::First } else { EffectVoice::Second };
            let is_warning = self.marks_warnings && matches!(name.0, "alert" | "windup");
            play(event, SoundRequest { name, gain, is_warning, position, voice });
        }
    }
}

/// The warnings of snipers and bosses must carry from beyond the fog.
fn warning_gain(kind: EnemyKind) -> f32 {
    if kind == EnemyKind::Sniper || kind.is_boss() { 2.25 } else { 1.0 }
}

/// Returns the event's sound, its gain, and its position. The player's own sounds have no position.
fn sound_for_event(event: &ShooterEvent, is_left_foot: &mut bool) -> Option<(SoundName, f32, Option<Vec3>)> {
    use campaign::CampaignEvent as Campaign;
    let player_sound = |name| ((name, None), 1.0, None);
    let mut noise = |noise, at: Option<Vec3>| {
        let (name, character, gain) = match noise {
            // A wraith's whisper is how it is found.
            CampaignSound::Mutter(kind @ EnemyKind::Wraith) => ("idle", Some(kind as u8), 1.2),
            CampaignSound::Mutter(kind) => ("idle", Some(kind as u8), 0.6),
            CampaignSound::Alert(kind) => ("alert", Some(kind as u8), warning_gain(kind)),
            CampaignSound::WindUp(kind) => ("windup", Some(kind as u8), warning_gain(kind)),
            CampaignSound::Step => {
                *is_left_foot ^= true;
                (if *is_left_foot { "step1" } else { "step2" }, None, if at.is_some() { 0.9 } else { 0.4 })
            }
            CampaignSound::Stomp => ("stomp", None, 1.0),
            CampaignSound::Splash => ("splash", None, 0.5),
            CampaignSound::Swing => ("swing", None, 1.0),
            CampaignSound::Gunfire => ("rifle", None, 0.7),
            CampaignSound::DryFire => ("empty", None, 1.0),
            CampaignSound::Click => ("click", None, 1.0),
            CampaignSound::Door => ("door", None, 0.8),
            CampaignSound::Lift => ("lift", None, 0.9),
            CampaignSound::Switch => ("switch", None, 1.0),
            CampaignSound::Bell => ("bell", None, 2.5),
            CampaignSound::Stab => ("stab", None, 1.0),
            CampaignSound::Bounce => ("bounce", None, 1.0),
            CampaignSound::FirePot => ("fire-pot", None, 1.3),
            CampaignSound::Spit => ("spit", None, 2.0),
            CampaignSound::Glass => ("glass", None, 4.0),
            CampaignSound::PowerDown => ("power-down", None, 1.0),
        };
        ((name, character), if at.is_none() { gain.min(1.0) } else { gain }, at)
    };
    Some(match *event {
        ShooterEvent::Shot { weapon: Weapon::Pistol, .. } => player_sound("shot"),
        ShooterEvent::Shot { weapon: Weapon::Shotgun, .. } => player_sound("shotgun"),
        ShooterEvent::Shot { weapon: Weapon::Rifle, .. } => player_sound("rifle"),
        ShooterEvent::Shot { weapon: Weapon::Knife | Weapon::Grenade, .. } => player_sound("swing"),
        ShooterEvent::Shot { weapon: Weapon::MachineGun, .. } => (("machine-gun", None), 0.8, None),
        ShooterEvent::Discontinuity => return None,
        ShooterEvent::Jumped(_) => player_sound("jump"),
        ShooterEvent::Landed(_) => player_sound("land"),
        ShooterEvent::ScopeRaised(_) => player_sound("scope"),
        ShooterEvent::Wounded { character, position: at } => (("pain", Some(character)), 1.0, Some(at)),
        ShooterEvent::Killed { character, position: at } => (("death", Some(character)), 1.0, Some(at)),
        ShooterEvent::Campaign(event) => match event {
            Campaign::Sound(what, at) => noise(what, Some(at)),
            Campaign::PlayerSound(_, what) | Campaign::PartySound(what) => noise(what, None),
            Campaign::HitWall { position: at, .. } => (("ricochet", None), 0.45, Some(at)),
            Campaign::HitEnemy { .. } => (("hit", None), 0.6, None),
            Campaign::Deflected(at) => (("clang", None), 1.5, Some(at)),
            Campaign::Explosion(at) => (("explosion", None), 3.0, Some(at)),
            Campaign::PlayerHurt { .. } => player_sound("hurt"),
            Campaign::PlayerDied { .. } => (("death", Some(EnemyKind::Soldier as u8)), 1.0, None),
            Campaign::PickedUp(_, Pickup::DoorKey(_) | Pickup::Weapon(_)) => player_sound("key"),
            Campaign::PickedUp(_, Pickup::Armour(_)) => player_sound("armour"),
            Campaign::PickedUp(_, Pickup::PowerUp(_)) => player_sound("power-up"),
            Campaign::PickedUp(..) | Campaign::SharedPickup(..) => player_sound("pickup"),
            Campaign::Locked(..) => player_sound("locked"),
            Campaign::FoundSecret => player_sound("secret"),
            Campaign::Teleported(_) => player_sound("teleport"),
            Campaign::EnemySpawned(at) => (("teleport", None), 1.0, Some(at)),
            Campaign::Message { .. } | Campaign::CounterAdvanced { .. } => player_sound("click"),
            Campaign::Splash { position, cause: SplashCause::Shot, .. } => (("plop", None), 0.7, Some(position)),
            Campaign::Splash { position, cause: SplashCause::Body, .. } => (("plunge", None), 1.0, Some(position)),
            // A foot's splash is its step's sound.
            Campaign::Splash { .. } | Campaign::AlarmRaised | Campaign::EnemyBled(_) => return None,
        },
    })
}
