//! What the cheats do, and the mark that they leave.

use super::*;
use crate::input::{Cheat, Gift};

impl TestGame {
    fn cheat(&mut self, cheat: Cheat) -> &mut Self {
        self.hold(1, Input { cheat: Some(cheat), ..Input::default() })
    }
}

#[test]
fn noclip_passes_through_a_wall_until_it_is_switched_off() {
    let mut test = TestGame::in_hall(&wall([-1000, 100, 0], [1000, 116, 400]), "");
    assert!(test.hold(100, Actions::FORWARD).feet().z < 10.0);
    assert!(test.cheat(Cheat::Noclip).hold(50, Actions::FORWARD).feet().z > 20.0);
    assert!(test.cheat(Cheat::Noclip).hold(200, Actions::BACK).feet().z > 11.6);
}

#[test]
fn god_takes_no_harm() {
    let mut test = TestGame::in_hall("", &brush_entity("trigger_hurt", [-99, 50, 0], [99, 999, 99], "dmg 30"));
    assert_eq!(test.cheat(Cheat::God).hold(100, Actions::FORWARD).health(), 100);
    assert_eq!(test.cheat(Cheat::God).wait(100).health(), 70);
}

#[test]
fn the_mark_of_a_cheat_outlasts_a_save_a_death_and_the_level() {
    let mut test = TestGame::in_hall("", "");
    assert!(!test.game.player().inventory.cheats.has_cheated);
    assert!(test.cheat(Cheat::Give(Gift::All)).game.player().inventory.weapons.iter().all(|&is_owned| is_owned));
    let mut loaded = TestGame::in_hall("", "");
    loaded.game.restore(&test.game.to_bytes()).unwrap();
    assert!(loaded.cheat(Cheat::Kill).health() <= 0);
    assert_eq!(loaded.wait(150).hold(1, Actions::JUMP).health(), 100);
    assert!(loaded.game.player().inventory.for_next_level().cheats.has_cheated);
}
