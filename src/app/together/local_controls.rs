//! Gives each player at this screen their own controls. The keyboard and the mouse are always the first player's.

use crate::app::controls::Controls;
use crate::input::Button;
use crate::platform::{Event, PadId};
use crate::settings::Settings;

#[derive(Default)]
pub struct LocalControls {
    connected: Vec<PadId>,
    pub players: Vec<Controls>,
    /// Each player's controller.
    pads: Vec<Option<PadId>>,
}

impl LocalControls {
    pub fn set_player_count(&mut self, count: usize) {
        self.players = (0..count).map(|_| Controls::default()).collect();
        self.pads = vec![None; count];
        self.share_out_pads();
    }

    /// Nobody loses a controller that is still connected. The first player gets one last, as they have the keyboard.
    fn share_out_pads(&mut self) {
        for (pad, controls) in self.pads.iter_mut().zip(&mut self.players) {
            if pad.take_if(|pad| !self.connected.contains(pad)).is_some() {
                *controls = Controls::default();
            }
        }
        let free: Vec<_> = self.connected.iter().copied().filter(|&pad| !self.pads.contains(&Some(pad))).collect();
        let is_short = free.len() < self.pads.iter().filter(|pad| pad.is_none()).count();
        for (place, pad) in self.pads.iter_mut().skip(is_short.into()).filter(|pad| pad.is_none()).zip(free) {
            *place = Some(pad);
        }
    }

    /// The first player who has nothing to play with.
    pub fn player_without_device(&self) -> Option<usize> {
        (1..self.pads.len()).find(|&player| self.pads[player].is_none())
    }

    /// Returns the player and the button, if the event is a press.
    pub fn handle_event(&mut self, event: &Event, settings: &Settings) -> Option<(usize, Button)> {
        let is_alone = self.players.len() == 1;
        let (player, event) = match *event {
            Event::PadsChanged(ref connected) => {
                self.connected.clone_from(connected);
                self.share_out_pads();
                return None;
            }
            Event::OnPad(..) if is_alone => return None,
            Event::OnPad(pad, event) => (self.pads.iter().position(|&own| own == Some(pad))?, &Event::from(event)),
            Event::Pressed(Button::Pad(_)) | Event::Released(Button::Pad(_)) | Event::Sticks(_) if !is_alone => {
                return None;
            }
            _ => (0, event),
        };
        self.players.get_mut(player)?.handle_event(event, settings);
        if let Event::Pressed(button) = *event { Some((player, button)) } else { None }
    }

    pub fn clear_pending(&mut self) {
        self.players.iter_mut().for_each(Controls::clear_pending);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::PadButton;
    use crate::platform::PadEvent;

    fn owner_of(controls: &mut LocalControls, pad: u32) -> Option<usize> {
        let press = Event::OnPad(PadId(pad), PadEvent::Pressed(PadButton::A));
        controls.handle_event(&press, &Settings::default()).map(|(player, _)| player)
    }

    #[test]
    fn the_first_player_has_a_controller_only_if_all_have_and_nobody_loses_theirs() {
        let mut controls = LocalControls::default();
        controls.set_player_count(3);
        let mut connect = |pads: &[u32]| {
            controls.handle_event(&Event::PadsChanged(pads.iter().copied().map(PadId).collect()), &Settings::default());
            ([7, 8, 9, 10].map(|pad| owner_of(&mut controls, pad)), controls.player_without_device())
        };
        assert_eq!(connect(&[7]), ([Some(1), None, None, None], Some(2)));
        assert_eq!(connect(&[7, 8, 9]), ([Some(1), Some(0), Some(2), None], None));
        assert_eq!(connect(&[8, 9]), ([None, Some(0), Some(2), None], Some(1)));
        assert_eq!(connect(&[8, 9, 10]), ([None, Some(0), Some(2), Some(1)], None));
    }
}
