//! The sound of each event in Timeline.

use crate::audio::EffectVoice;
use crate::game::SoundRequest;
use crate::rules::timeline::{Fate, Order, TimedOrder, TimelineEvent};

pub fn sound_for_event(event: &TimelineEvent) -> SoundRequest {
    let (name, gain) = match event {
        TimelineEvent::OrderGiven(TimedOrder { order: Order::Shift(_), .. }) => ("stomp", 0.8),
        TimelineEvent::OrderGiven(TimedOrder { order: Order::Checkpoint(_), .. }) => ("armour", 0.8),
        TimelineEvent::TimeGained => ("power-up", 0.6),
        TimelineEvent::OrderGiven(_) | TimelineEvent::Redone => ("pickup", 0.6),
        TimelineEvent::OrderCancelled(_) | TimelineEvent::Undone => ("swing", 0.7),
        TimelineEvent::Refused(_) => ("locked", 0.7),
        TimelineEvent::FlatterEnded(Fate::ReachedGoal) | TimelineEvent::PlayerTouchedGoal => ("key", 0.8),
        TimelineEvent::FlatterEnded(_) => ("hit", 0.6),
        TimelineEvent::SwitchFlipped => ("switch", 0.8),
        TimelineEvent::Jumped => ("jump", 0.5),
        TimelineEvent::Landed => ("land", 0.5),
        TimelineEvent::FellOut => ("teleport", 0.7),
        TimelineEvent::Completed => ("secret", 1.0),
    };
    SoundRequest { name: (name, None), gain, is_warning: false, position: None, voice: EffectVoice::Second }
}
