//! Tests of the limits that make the bot a fair measure of a level.

use super::*;
use crate::rules::campaign::bot::draw_aim_error;

impl TestGame {
    /// Lets the bot play, and returns its inputs.
    fn autoplay(&mut self, ticks: u32, style: BotStyle) -> Vec<Input> {
        let mut bot = Bot::default();
        let mut tick = || {
            let input = bot.input(&self.game, &self.level.tree, style);
            self.hold(1, input);
            input
        };
        (0..ticks).map(|_| tick()).collect()
    }
}

#[test]
fn the_bots_aim_is_off_by_two_degrees_in_the_root_mean_square() {
    let mut rng = Rng(1);
    let squares =
        (0..20_000).map(|_| draw_aim_error(&mut rng).iter().map(|angle| angle.to_degrees().powi(2)).sum::<f32>());
    assert_near((squares.sum::<f32>() / 20_000.0).sqrt(), 2.0, 0.03);
}

#[test]
fn the_bot_fires_no_sooner_than_a_quarter_of_a_second_after_it_sees_an_enemy() {
    let inputs = TestGame::in_hall("", &monster("soldier", 60)).autoplay(100, BotStyle::default());
    let first_shot = inputs.iter().position(|input| input.held.contains(Actions::FIRE));
    assert!(first_shot.is_some_and(|tick| (25..60).contains(&tick)), "{first_shot:?}");
}

#[test]
fn a_bot_that_does_not_dodge_stands_still_in_a_fight() {
    let distance = |dodges| {
        let mut test = TestGame::in_hall("", &monster("soldier", 400));
        test.game.state.enemies[0].health = 10_000;
        let mut bot = Bot::default();
        let mut travelled = 0.0;
        for tick in 0..600 {
            let before = test.feet();
            let input = bot.input(&test.game, &test.level.tree, BotStyle { dodges, ..BotStyle::default() });
            test.shield().hold(1, input);
            travelled += if tick > 150 { test.feet().distance(before) } else { 0.0 };
        }
        travelled
    };
    assert!(distance(false) < 1.0 && distance(true) > 50.0, "{} {}", distance(false), distance(true));
}

#[test]
fn the_bot_lights_a_wraith_and_takes_armour_and_a_power_up() {
    let items = point("item_armor1", [0, 100, 24], "") + &point("item_artifact_super_damage", [60, 150, 24], "");
    let mut test = TestGame::in_hall("", &(items + &monster("wraith", 900)));
    let inputs = test.autoplay(1000, BotStyle::default());
    assert!(inputs.iter().any(|input| input.held.contains(Actions::FLASHLIGHT)) && test.enemy().health == 0);
    assert_eq!(
        test.count(|event| matches!(event, CampaignEvent::PickedUp(_, Pickup::Armour(_) | Pickup::PowerUp(_)))),
        2
    );
}
