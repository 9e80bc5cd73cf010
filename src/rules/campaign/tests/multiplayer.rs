//! Co-op, deathmatch and survival.

use super::*;
use crate::input::{GameType, MatchConfig};

const FIRST: PlayerId = PlayerId::FIRST;
const SECOND: PlayerId = PlayerId(1);
const IDLE: Actions = Actions::empty();

fn start(config: MatchConfig, map: &str) -> TestGame {
    let level = compile(map);
    let level_def = LevelDef::for_match(&level, Difficulty::Normal, level.info.rules, Some(config));
    let game = Campaign::new(level_def, &vec![Inventory::for_game(Some(config.game)); config.player_count()]);
    TestGame { level, game, events: Vec::new() }
}

fn for_two(game: GameType) -> MatchConfig {
    MatchConfig { people: 2, ..MatchConfig::new(game) }
}

/// Two starts that face each other, 200 map units apart.
fn duel_starts() -> String {
    point("info_player_deathmatch", [0, 0, 24], "angle 90")
        + &point("info_player_deathmatch", [0, 200, 24], "angle 270")
}

impl TestGame {
    fn player(&self, id: PlayerId) -> &CampaignPlayer {
        &self.game.state.players[id]
    }

    fn hold_both(&mut self, ticks: u32, held: [Actions; 2]) -> &mut Self {
        (0..ticks).for_each(|_| self.game.tick(&self.level, &held.map(Input::from), &mut self.events));
        self
    }

    #[track_caller]
    fn both_until(&mut self, max_ticks: u32, held: [Actions; 2], condition: impl Fn(&Self) -> bool) -> u32 {
        (1..=max_ticks).find(|_| condition(self.hold_both(1, held))).expect("it did not come about")
    }

    fn play_bots(&mut self, skills: &[Difficulty], ticks: u32) {
        let mut bots: Vec<_> = self.game.state.players.ids().map(Bot::for_player).collect();
        for _ in 0..ticks {
            let input = |(id, (bot, &skill)): (u8, (&mut Bot, _))| {
                self.game.viewpoint = PlayerId(id);
                bot.input(&self.game, &self.level.tree, BotStyle::companion(skill))
            };
            let inputs: Vec<_> = (0..).zip(bots.iter_mut().zip(skills)).map(input).collect();
            self.game.tick(&self.level, &inputs, &mut Vec::new());
        }
    }
}

#[test]
fn a_kill_is_a_frag_the_victim_comes_back_and_the_limit_ends_the_match() {
    let mut test = start(MatchConfig { frag_limit: 2, ..for_two(GameType::Deathmatch) }, &hall("", &duel_starts()));
    test.both_until(1000, [Actions::FIRE, IDLE], |test| !test.player(SECOND).is_alive());
    assert_eq!([FIRST, SECOND].map(|id| test.player(id).score), [1, 0]);
    // The tick of the shot is the first of the wait.
    assert_eq!(1 + test.both_until(1000, [IDLE; 2], |test| test.player(SECOND).is_alive()), RESPAWN_TICKS);
    assert_eq!(test.player(SECOND).inventory.health, 100);
    test.arm(Weapon::Pistol).game.state.players[FIRST].inventory.ammunition[0] = 50;
    test.both_until(2000, [Actions::FIRE, IDLE], |test| test.game.is_completed());
    assert_eq!(test.player(FIRST).score, 2);
    test.hold_both(MIN_SCOREBOARD_TICKS, [IDLE; 2]).hold_both(1, [IDLE, Actions::JUMP]);
    assert_eq!((test.game.state.status, test.player(FIRST).score), (LevelStatus::Playing, 0));
}

#[test]
fn a_deathmatch_ends_at_its_time_has_no_monsters_and_brings_items_back() {
    let entities = duel_starts() + &monster("soldier", 600) + &point("weapon_supershotgun", [0, -100, 24], "");
    let mut test = start(MatchConfig { minutes: 1, ..for_two(GameType::Deathmatch) }, &hall("", &entities));
    let has_item = |test: &TestGame| test.game.state.items[0].position.is_some();
    test.both_until(200, [Actions::BACK, IDLE], |test| !has_item(test));
    test.hold_both(100, [Actions::BACK, IDLE]);
    assert_eq!(test.both_until(2000, [IDLE; 2], has_item), 1200 - 100);
    test.both_until(6000, [IDLE; 2], |test| test.game.is_completed());
    assert_eq!((test.game.state.ticks, test.game.state.enemies.len()), (6000, 0));
}

#[test]
fn partners_cannot_hurt_each_other_and_share_a_weapon() {
    let entities =
        point("info_player_coop", [0, 200, 24], "angle 90") + &point("weapon_supershotgun", [0, 400, 24], "");
    let mut test = start(for_two(GameType::Coop), &hall("", &entities));
    test.hold_both(200, [Actions::FIRE, IDLE]).hold_both(100, [IDLE, Actions::FORWARD]);
    assert_eq!(test.player(SECOND).inventory.health, 100);
    assert!(test.player(FIRST).inventory.weapons[Weapon::Shotgun as usize]);
}

#[test]
fn a_fallen_partner_comes_back_beside_the_other_and_the_level_goes_on() {
    let pit = brush_entity("trigger_hurt", [-200, 500, 0], [200, 900, 64], "dmg 500");
    let mut test = start(for_two(GameType::Coop), &hall("", &pit));
    test.both_until(500, [IDLE, Actions::FORWARD], |test| !test.player(SECOND).is_alive());
    test.both_until(RESPAWN_TICKS, [IDLE; 2], |test| test.player(SECOND).is_alive());
    assert_eq!(test.game.state.status, LevelStatus::Playing);
    assert_near(test.player(SECOND).body.feet.z, 0.0, 5.0);
}

#[test]
fn a_door_that_closes_for_good_brings_along_whoever_it_would_shut_out() {
    let walls = wall([-1000, 300, 0], [-64, 316, 400])
        + &wall([64, 300, 0], [1000, 316, 400])
        + &wall([-64, 300, 128], [64, 316, 400]);
    let door =
        brush_entity("func_door", [-64, 302, 0], [64, 314, 128], "targetname gate angle -1 spawnflags 1 wait -1");
    let trap = brush_entity("trigger_once", [-200, 600, 0], [200, 640, 64], "target gate");
    let mut test = start(for_two(GameType::Coop), &hall(&walls, &(door + &trap)));
    test.both_until(500, [Actions::FORWARD, IDLE], |test| test.has_fired("gate"));
    assert!(test.player(SECOND).body.feet.z < 5.0);
    assert!(test.hold_both(300, [IDLE; 2]).player(SECOND).body.feet.z > 45.0);
}

#[test]
fn a_button_takes_a_partner_to_the_other_and_an_empty_place_is_no_target() {
    let mut test = start(for_two(GameType::Coop), &hall("", ""));
    test.hold_both(200, [Actions::FORWARD, IDLE]).hold_both(50, [IDLE; 2]).hold_both(1, [IDLE, Actions::REGROUP]);
    assert!(test.feet().z > 40.0);
    assert_near(test.player(SECOND).body.feet.z, test.feet().z, 5.0);
    test.hold_both(2 * RESPAWN_TICKS, [IDLE, Actions::AWAY]);
    assert!(!test.player(SECOND).is_alive() && test.game.state.deaths == 0);
    assert!(test.hold_both(1, [IDLE; 2]).player(SECOND).is_alive());
}

#[test]
fn survivals_waves_grow_while_the_fog_thickens_until_all_have_fallen() {
    let gates =
        point("info_wave_spawn", [0, 800, 24], "angle 270") + &point("info_wave_spawn", [800, 0, 24], "angle 180");
    let mut test = start(for_two(GameType::Survival), &hall("", &gates));
    let waves = |test: &TestGame| test.game.state.multiplayer.as_ref().unwrap().waves;
    let mut budgets = Vec::new();
    let mut fogs = Vec::new();
    for wave in 1..=3 {
        test.both_until(2000, [IDLE; 2], |test| waves(test).begun == wave);
        budgets.push(waves(&test).budget);
        fogs.push(test.game.state.fog_thickness());
        while waves(&test).survived < wave {
            test.hold_both(1, [IDLE; 2]).game.state.enemies.iter_mut().for_each(Enemy::despawn);
        }
    }
    assert_eq!(budgets, [12, 18, 24]);
    assert_eq!(test.game.state.damage_in_wave(50), 62);
    assert!(fogs[0] == 1.0 && fogs[1] > 1.1 && fogs[2] > fogs[1], "{fogs:?}");
    test.both_until(20_000, [IDLE; 2], |test| test.game.is_completed());
    assert_eq!(waves(&test).survived, 3);
}

#[test]
fn a_better_bot_beats_a_worse_one() {
    let corners = [[-800, -800], [800, -800], [800, 800], [-800, 800]]
        .map(|[x, y]| point("info_player_deathmatch", [x, y, 24], ""));
    let bullets = [[-400, 0], [400, 0], [0, 400], [0, -400]].map(|[x, y]| point("item_spikes", [x, y, 24], ""));
    let map = hall(&wall([100, 100, 0], [300, 300, 400]), &(corners.concat() + &bullets.concat()));
    for skills in [[Difficulty::Easy, Difficulty::Normal], [Difficulty::Normal, Difficulty::Hard]] {
        let mut test = start(MatchConfig { frag_limit: 0, ..for_two(GameType::Deathmatch) }, &map);
        test.play_bots(&skills, 30_000);
        let [worse, better] = [FIRST, SECOND].map(|id| test.player(id).score);
        assert!(better > worse && better >= 10, "{skills:?}: {worse} to {better}");
    }
}

#[test]
fn a_match_is_stored_whole_and_goes_on_alike_after_a_rollback() {
    for game in [GameType::Coop, GameType::Deathmatch, GameType::Survival] {
        let map = hall("", &(duel_starts() + &monster("goblin", 600) + &point("item_health", [100, 100, 24], "")));
        let [mut test, mut loaded] = [(); 2].map(|()| start(for_two(game), &map));
        test.play_bots(&[Difficulty::Hard; 2], 1200);
        loaded.game.restore(&test.game.to_bytes()).unwrap();
        assert_eq!(loaded.game.state, test.game.state);
        let before = test.game.state.clone();
        test.hold_both(100, [Actions::FIRE | Actions::LEFT, Actions::BACK]).game.roll_back_to(&before);
        let [rolled_back, straight] =
            [test, loaded].map(|mut test| test.hold_both(300, [Actions::FORWARD, Actions::FIRE]).game.hash());
        assert_eq!(rolled_back, straight, "{game:?}");
    }
}
