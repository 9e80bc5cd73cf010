//! The ids of Timeline's messages and labels.

use crate::rules::timeline::{Fate, Heading, InstantState, Order, Refusal, TimelineEvent};

pub fn order_name(order: Order) -> &'static str {
    match order {
        Order::Move(Heading::Forward) => "timeline-order-forward",
        Order::Move(Heading::Back) => "timeline-order-back",
        Order::Move(Heading::Stop) => "timeline-order-stop",
        Order::Jump => "timeline-order-jump",
        Order::Shift(_) => "timeline-order-shift",
        Order::Checkpoint(_) => "timeline-order-checkpoint",
    }
}

fn fate_text(fate: Fate) -> &'static str {
    match fate {
        Fate::ReachedGoal => "timeline-flatter-home",
        Fate::Killed => "timeline-flatter-killed",
        Fate::Crushed => "timeline-flatter-crushed",
        Fate::Fallen => "timeline-flatter-fallen",
    }
}

/// What the flatter is doing, as a sentence with the attributes `deaf`, `short` and `short-deaf`.
pub fn flatter_activity(state: &InstantState) -> &'static str {
    match (state.fate, state.heading) {
        (Some(fate), _) => fate_text(fate),
        _ if state.body.vertical_speed > 0.0 => "timeline-flatter-jumping",
        _ if !state.body.is_standing => "timeline-flatter-falling",
        (_, Heading::Forward) => "timeline-flatter-forward",
        (_, Heading::Back) => "timeline-flatter-back",
        (_, Heading::Stop) => "timeline-flatter-still",
    }
}

/// An event's message id, if it shows a message. A message about an order takes `$order` and `$instant`.
pub fn event_message(event: TimelineEvent) -> Option<&'static str> {
    Some(match event {
        TimelineEvent::OrderGiven(_) => "timeline-ordered",
        TimelineEvent::OrderCancelled(_) => "timeline-cancelled",
        TimelineEvent::Undone => "timeline-undone",
        TimelineEvent::Redone => "timeline-redone",
        TimelineEvent::TimeGained => "timeline-time-gained",
        TimelineEvent::FellOut => "timeline-fell-out",
        TimelineEvent::PlayerTouchedGoal => "timeline-touched-goal",
        TimelineEvent::Refused(refusal) => match refusal {
            Refusal::Distorted => "timeline-refused-distorted",
            Refusal::Ended(Fate::ReachedGoal) => "timeline-refused-home",
            Refusal::Ended(_) => "timeline-refused-dead",
            Refusal::InTheAir => "timeline-refused-in-the-air",
            Refusal::SameHeading => "timeline-refused-same-heading",
            Refusal::NothingToCancel => "timeline-refused-cancel",
            Refusal::NothingToUndo => "timeline-refused-undo",
            Refusal::NothingToRedo => "timeline-refused-redo",
            Refusal::PlayerBlocksStone => "timeline-refused-in-the-way",
            Refusal::NoStoneInReach => "timeline-refused-no-stone",
            Refusal::NothingInReach => "timeline-refused-nothing-near",
            Refusal::CheckpointSet => return None,
        },
        TimelineEvent::Jumped
        | TimelineEvent::Landed
        | TimelineEvent::SwitchFlipped
        | TimelineEvent::Completed
        | TimelineEvent::FlatterEnded(_) => return None,
    })
}
