//! Timeline's messages and labels, in English and Spanish.

use crate::language::Localised;
use crate::rules::timeline::{Fate, Heading, InstantState, Order, Refusal, TimelineEvent};

pub fn order_name(order: Order) -> Localised {
    match order {
        Order::Move(Heading::Forward) => ["forward", "adelante"],
        Order::Move(Heading::Back) => ["back", "atrás"],
        Order::Move(Heading::Stop) => ["stop", "parar"],
        Order::Jump => ["jump", "saltar"],
        Order::Shift(_) => ["shift the stone", "mover la piedra"],
    }
}

fn fate_text(fate: Fate) -> Localised {
    match fate {
        Fate::ReachedGoal => ["is home", "está en casa"],
        Fate::Killed => ["has touched red, and is dead", "tocó lo rojo, y ha muerto"],
        Fate::Crushed => ["has been crushed", "ha muerto aplastado"],
        Fate::Fallen => ["has fallen out", "ha caído al vacío"],
    }
}

/// What the flatter is doing, as the rest of a sentence that starts with its name.
pub fn flatter_activity(state: &InstantState) -> Localised {
    match (state.fate, state.heading) {
        (Some(fate), _) => fate_text(fate),
        _ if state.body.vertical_speed > 0.0 => ["is jumping", "salta"],
        _ if !state.body.is_standing => ["is falling", "cae"],
        (_, Heading::Forward) => ["walks forward", "va adelante"],
        (_, Heading::Back) => ["walks back", "va atrás"],
        (_, Heading::Stop) => ["stands still", "está quieto"],
    }
}

pub fn has_message(event: TimelineEvent) -> bool {
    !matches!(
        event,
        TimelineEvent::Jumped
            | TimelineEvent::Landed
            | TimelineEvent::SwitchFlipped
            | TimelineEvent::Completed
            | TimelineEvent::FlatterEnded(_)
    )
}

/// The HUD appends the order's name and instant, where the event has an order.
pub fn event_message(event: TimelineEvent) -> Localised {
    match event {
        TimelineEvent::OrderGiven(_) => ["Ordered", "Orden"],
        TimelineEvent::OrderCancelled(_) => ["Cancelled", "Anulada"],
        TimelineEvent::Undone => ["Undone", "Deshecho"],
        TimelineEvent::Redone => ["Redone", "Rehecho"],
        TimelineEvent::FellOut => ["You fell. Your orders stand.", "Has caído. Tus órdenes siguen ahí."],
        TimelineEvent::PlayerTouchedGoal => ["You have touched the goal.", "Has tocado la meta."],
        TimelineEvent::Refused(refusal) => match refusal {
            Refusal::Distorted => ["No order is heard inside a distortion.", "En una distorsión no se oyen órdenes."],
            Refusal::Ended(Fate::ReachedGoal) => ["It is home by this instant.", "En este instante ya está en casa."],
            Refusal::Ended(_) => {
                ["It is dead by now. Go back to an earlier instant.", "Ya ha muerto. Vuelve a un instante anterior."]
            }
            Refusal::InTheAir => ["It needs ground or a wall to jump from.", "Necesita suelo o pared para saltar."],
            Refusal::SameHeading => ["It is doing that already.", "Ya lo está haciendo."],
            Refusal::NothingToCancel => {
                ["There is no order near this instant.", "No hay órdenes cerca de este instante."]
            }
            Refusal::NothingToUndo => ["There is nothing to undo.", "No hay nada que deshacer."],
            Refusal::NothingToRedo => ["There is nothing to redo.", "No hay nada que rehacer."],
            Refusal::PlayerBlocksStone => ["You are standing where it would go.", "Estás donde iría la piedra."],
            Refusal::NoStoneInReach => ["No stone is within your reach.", "No tienes ninguna piedra a mano."],
        },
        _ => [""; 2],
    }
}

/// The labels of the keys, in the order of `TimelineHelp::COMMANDS`.
pub const KEY_LABELS: [Localised; 10] = [
    ["Send forward", "Que avance"],
    ["Send back", "Que vuelva"],
    ["Stop it", "Que pare"],
    ["Make it jump", "Que salte"],
    ["Cancel", "Anular"],
    ["Undo", "Deshacer"],
    ["Redo", "Rehacer"],
    ["Stone", "Piedra"],
    ["Hint", "Pista"],
    ["Enlarge", "Ampliar"],
];
