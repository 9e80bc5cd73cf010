//! What the HUD says of an event, a hint, a ghost order, or a thing within reach.

use super::markers::DEAD_COLOUR;
use super::{DrawContext, HintStep, message_ids};
use crate::input::{Actions, InputCommand};
use crate::rules::timeline::solver::Hint;
use crate::rules::timeline::{Order, TimedOrder, TimelineEvent};
use crate::view::ui::overlay::{AMBER, OFF_WHITE};
use std::fmt::{Display, Write};

fn hint_id(hint: Option<Hint>, step: HintStep) -> (&'static str, Option<TimedOrder>) {
    let ids = |ids: [&'static str; 3], timed| (ids[step as usize], Some(timed));
    match hint {
        None => ("timeline-hint-thinking", None),
        Some(Hint::Give(timed)) if timed.order.is_for_flatter() => {
            ids(["timeline-nudge-order", "timeline-hint-place", "timeline-hint-give"], timed)
        }
        Some(Hint::Give(timed)) => ids(["timeline-nudge-use", "timeline-hint-place", "timeline-hint-give"], timed),
        Some(Hint::Cancel(timed)) => {
            ids(["timeline-nudge-cancel", "timeline-hint-place", "timeline-hint-cancel"], timed)
        }
        Some(Hint::AlreadySolved) => ("timeline-hint-solved", None),
        Some(Hint::Impossible) => ("timeline-hint-impossible", None),
        Some(Hint::GaveUp) => ("timeline-hint-gave-up", None),
    }
}

impl DrawContext<'_> {
    /// Puts the most pressing message into `self.text`, and returns its colour. `None` if there is nothing to say.
    pub(super) fn compose_message(&mut self, event: Option<TimelineEvent>) -> Option<[u8; 4]> {
        let language = self.options.language;
        let help = self.help;
        let mut key = help.prompts.button_name(InputCommand::Hint);
        let (id, timed, colour) = match (event.zip(event.and_then(message_ids::event_message)), help.hint) {
            (Some((TimelineEvent::Refused(_), id)), _) => (id, None, DEAD_COLOUR),
            (_, Some(hint)) => {
                let (id, timed) = hint_id(hint, help.hint_step);
                (id, timed, AMBER)
            }
            (Some((TimelineEvent::OrderGiven(timed) | TimelineEvent::OrderCancelled(timed), id)), _) => {
                (id, Some(timed), OFF_WHITE)
            }
            (Some((_, id)), _) => (id, None, OFF_WHITE),
            (None, None) => match (self.previewed_order(), self.game.usable_in_reach()) {
                (Some(timed), _) if self.preview.is_empty() => ("timeline-preview-refused", Some(timed), OFF_WHITE),
                (Some(timed), _) => ("timeline-preview", Some(timed), OFF_WHITE),
                (None, usable) => {
                    key = self.button_name(InputCommand::Action(Actions::STONE))?;
                    let is_stone = matches!(usable?, Order::Shift(_));
                    (if is_stone { "timeline-stone-prompt" } else { "timeline-checkpoint-prompt" }, None, OFF_WHITE)
                }
            },
        };
        let order = timed.map_or("", |timed| language.text(message_ids::order_name(timed.order)));
        let instant = timed.map_or(0, |timed| timed.instant);
        let arguments = [("order", &order as &dyn Display), ("instant", &instant), ("key", &key)];
        let is_unfinished_hint = colour == AMBER && timed.is_some() && help.hint_step != HintStep::Order;
        let own_nudge = self.game.puzzle.lvl.nudges.get(language.code()).next();
        self.text.clear();
        match own_nudge.filter(|_| is_unfinished_hint && help.hint_step == HintStep::Nudge && !help.has_given_nudge) {
            Some(nudge) => help.prompts.fill_into(language.translate(nudge), self.text),
            None => write!(self.text, "{}", language.display(id, &arguments)).expect("a string takes any text"),
        }
        if is_unfinished_hint {
            write!(self.text, " · {}", language.display("timeline-hint-more", &arguments))
                .expect("a string takes any text");
        }
        Some(colour)
    }
}
