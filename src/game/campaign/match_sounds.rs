//! How the players at this screen hear a game of several: the others from where they stand, and each sound once.

use crate::game::{SoundName, SoundRequest};
use crate::geometry::{Vec3, yaw_to_direction};
use crate::rules::campaign::{Campaign, CampaignEvent, CampaignSound, PlayerId};
use crate::rules::shooter::ShooterEvent;
use cgmath::{InnerSpace, MetricSpace, vec3};
use std::collections::VecDeque;

/// A rollback may move a sound by this many ticks, and it is still the one that was heard.
const SAME_SOUND_TICKS: u64 = 8;
/// A sound that a rollback brings to light any later than this is left out.
const MAX_LATE_TICKS: u64 = 40;

#[derive(Default)]
pub struct MatchSounds {
    /// The recent sounds, each with its tick and its maker.
    heard: VecDeque<(u64, SoundName, Option<PlayerId>)>,
    latest_tick: u64,
}

impl MatchSounds {
    /// Call once for each tick that is run, before its sounds. Returns whether the tick has been run before.
    pub fn begin_tick(&mut self, tick: u64) -> bool {
        if tick + 4 * MAX_LATE_TICKS < self.latest_tick {
            *self = Self::default();
        }
        self.heard.retain(|&(at, ..)| at + 2 * MAX_LATE_TICKS > tick);
        let is_repeated = tick <= self.latest_tick;
        self.latest_tick = self.latest_tick.max(tick);
        is_repeated
    }

    /// The sound as it is to be played for these listeners, if it is to be played at all.
    pub fn adapt(
        &mut self,
        event: &ShooterEvent,
        sound: SoundRequest,
        game: &Campaign,
        listeners: &[PlayerId],
        is_repeated: bool,
    ) -> Option<SoundRequest> {
        let maker = match *event {
            ShooterEvent::Campaign(CampaignEvent::PlayerDied { victim, .. }) => Some(victim),
            _ => event.player(),
        };
        let tick = game.state.ticks;
        // The feet take turns, so either may be heard for the same step.
        let name = if sound.name.0.starts_with("step") { ("step", None) } else { sound.name };
        let was_heard =
            |&(at, other, by): &(u64, _, _)| (other, by) == (name, maker) && at.abs_diff(tick) <= SAME_SOUND_TICKS;
        if is_repeated && (tick + MAX_LATE_TICKS < self.latest_tick || self.heard.iter().any(was_heard)) {
            return None;
        }
        self.heard.push_back((tick, name, maker));
        let sound = match maker.filter(|maker| !listeners.contains(maker)) {
            Some(other) => heard_from_afar(event, sound, game, other)?,
            None => sound,
        };
        Some(SoundRequest {
            position: sound.position.map(|position| for_first_listener(position, game, listeners)),
            ..sound
        })
    }
}

fn heard_from_afar(
    event: &ShooterEvent,
    sound: SoundRequest,
    game: &Campaign,
    maker: PlayerId,
) -> Option<SoundRequest> {
    let player = &game.state.players[maker];
    let gain = match event {
        ShooterEvent::Campaign(
            CampaignEvent::HitEnemy { .. } | CampaignEvent::Locked(..) | CampaignEvent::SharedPickup(..),
        ) => {
            return None;
        }
        ShooterEvent::Campaign(CampaignEvent::PlayerSound(_, CampaignSound::Step)) if player.is_crouching() => {
            return None;
        }
        ShooterEvent::Shot { .. } if sound.name.0 == "swing" => 1.0,
        ShooterEvent::Shot { .. } | ShooterEvent::Campaign(CampaignEvent::PlayerSound(..)) => 2.5,
        _ => 1.0,
    };
    Some(SoundRequest { gain: gain * sound.gain, position: Some(player.eye()), ..sound })
}

/// A screen has one pair of speakers, so a sound is placed as the listener who is nearest to it would hear it.
fn for_first_listener(position: Vec3, game: &Campaign, listeners: &[PlayerId]) -> Vec3 {
    let players = &game.state.players;
    let Some(&nearest) = listeners.iter().min_by_key(|&&id| players[id].eye().distance2(position).to_bits()) else {
        return position;
    };
    let axes = |id: PlayerId| {
        let ahead = yaw_to_direction(players[id].yaw);
        [vec3(ahead.z, 0.0, -ahead.x), Vec3::unit_y(), ahead]
    };
    let offset = position - players[nearest].eye();
    let turned = axes(nearest).into_iter().zip(axes(listeners[0])).map(|(from, to)| to * offset.dot(from));
    players[listeners[0]].eye() + turned.sum::<Vec3>()
}
