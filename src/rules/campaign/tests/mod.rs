//! Helpers for the campaign's tests: small maps, and a game to drive in them.

mod arms;
mod bosses;
mod bot;
mod cheats;
mod crowds;
mod enemies;
mod fog;
mod gameplay;
mod later_enemies;
mod movement;
mod multiplayer;
mod players;
mod quake;
mod random_input;
mod splashes;
mod tester;
mod versions;

use super::*;
use crate::input::Difficulty;
use crate::named::Named;
use crate::rules::shooter::Weapon;
use crate::testing::maps::{block, compile, entity};
use cgmath::vec3;

/// A game in a small map, with every event that has happened in it.
struct TestGame {
    level: Level,
    game: Campaign,
    events: Vec<shooter::ShooterEvent>,
}

/// A hall 2,000 map units square and 400 high, with the player in its middle, facing +Z.
fn hall(world: &str, entities: &str) -> String {
    let walls = (0..6).map(|side| {
        let mut low = [-1016.0, -1016.0, -16.0];
        let mut high = [1016.0, 1016.0, 416.0];
        let axis = side / 2;
        if side % 2 == 0 {
            high[axis] = low[axis] + 16.0
        } else {
            low[axis] = high[axis] - 16.0
        }
        block(low, high, "wall")
    });
    entity("worldspawn", &(world.to_owned() + "\n" + &walls.collect::<String>()))
        + &point("info_player_start", [0, 0, 24], "angle 90")
        + entities
}

/// Formats an entity's keys from "key value" pairs of words.
fn keys(pairs: &str) -> String {
    pairs
        .split_whitespace()
        .collect::<Vec<_>>()
        .chunks(2)
        .map(|pair| format!("\"{}\" \"{}\"\n", pair[0], pair[1]))
        .collect()
}

fn point(class: &str, [x, y, z]: [i32; 3], pairs: &str) -> String {
    entity(class, &format!("\"origin\" \"{x} {y} {z}\"\n{}", keys(pairs)))
}

/// A monster entity that faces the player.
fn monster(kind: &str, north: i32) -> String {
    point(&format!("monster_{kind}"), [0, north, 24], "angle 270")
}

/// Water 20 deep, over all of the hall that lies north of a line.
fn pool(south: i32) -> String {
    block([-1000.0, south.into(), 0.0], [1000.0, 1000.0, 20.0], "*water")
}

fn wall(low: [i32; 3], high: [i32; 3]) -> String {
    block(low.map(f64::from), high.map(f64::from), "wall")
}

fn brush_entity(class: &str, low: [i32; 3], high: [i32; 3], pairs: &str) -> String {
    entity(class, &(keys(pairs) + &wall(low, high)))
}

impl TestGame {
    fn new(difficulty: Difficulty, level: Level) -> Self {
        Self {
            game: Campaign::new(LevelDef::new(&level, difficulty, level.info.rules), &[Inventory::default()]),
            level,
            events: Vec::new(),
        }
    }

    fn in_hall(world: &str, entities: &str) -> Self {
        Self::new(Difficulty::Normal, compile(&hall(world, entities)))
    }

    fn hold(&mut self, ticks: u32, input: impl Into<Input>) -> &mut Self {
        let input = input.into();
        (0..ticks).for_each(|_| self.game.tick(&self.level, &[input], &mut self.events));
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(ticks, Input::default())
    }

    /// Holds `input` until `condition` is true. Returns the ticks that it took.
    #[track_caller]
    fn until(&mut self, max_ticks: u32, input: impl Into<Input>, mut condition: impl FnMut(&Self) -> bool) -> u32 {
        let input = input.into();
        (1..=max_ticks)
            .find(|_| condition(self.hold(1, input)))
            .unwrap_or_else(|| panic!("not within {max_ticks} ticks: {:#?}", self.game.state.enemies))
    }

    /// Gives the player a weapon, ready in the hand, with 12 of each kind of ammunition.
    fn arm(&mut self, weapon: Weapon) -> &mut Self {
        let player = &mut self.game.state.players[PlayerId::FIRST];
        player.inventory.weapons[weapon as usize] = true;
        player.inventory.ammunition = [12; 4];
        player.weapon_state.selected = weapon;
        self
    }

    fn look_at(&mut self, point: Vec3) -> &mut Self {
        let player = &mut self.game.state.players[PlayerId::FIRST];
        let delta = point - player.eye();
        player.yaw = crate::geometry::direction_to_yaw(delta);
        player.pitch = delta.y.atan2(delta.x.hypot(delta.z));
        self
    }

    /// Keeps the player alive for a test that is about something else.
    fn shield(&mut self) -> &mut Self {
        self.game.state.players[PlayerId::FIRST].power_up_ticks[PowerUp::Shield as usize] = u16::MAX;
        self
    }

    fn healths(&self) -> Vec<i32> {
        self.game.state.enemies.iter().map(|enemy| enemy.health).collect()
    }

    fn has_fired(&self, name: &str) -> bool {
        self.game.state.first_fired_at(&self.game.level_def, self.game.level_def.name_indices[name]).is_some()
    }

    fn feet(&self) -> Vec3 {
        self.game.state.players[PlayerId::FIRST].body.feet
    }

    fn health(&self) -> i32 {
        self.game.state.players[PlayerId::FIRST].inventory.health
    }

    fn enemy(&self) -> &Enemy {
        &self.game.state.enemies[0]
    }

    fn count(&self, is_wanted: impl Fn(&CampaignEvent) -> bool) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, shooter::ShooterEvent::Campaign(event) if is_wanted(event)))
            .count()
    }

    fn has_heard(&self, sound: CampaignSound) -> bool {
        self.count(|event| matches!(*event, CampaignEvent::Sound(heard, _) | CampaignEvent::PlayerSound(_, heard) if heard == sound)) > 0
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
