//! Tests of the knife, the machine gun, grenades, barrels, armour and the power-ups.

use super::*;

/// A monster that has its back to the player.
fn sentry(kind: &str, [x, y]: [i32; 2]) -> String {
    point(&format!("monster_{kind}"), [x, y, 24], "angle 90")
}

/// A barrel's origin is its corner.
fn barrel([x, y]: [i32; 2], pairs: &str) -> String {
    point("misc_explobox", [x - 16, y - 16, 0], pairs)
}

#[test]
fn the_knife_kills_a_sentry_from_behind_and_wakes_nobody_where_the_pistol_does() {
    let attack = |weapon| {
        let mut test = TestGame::in_hall("", &(sentry("swordsman", [0, 120]) + &sentry("soldier", [100, 200])));
        test.arm(weapon).until(100, Actions::FORWARD, |test| test.feet().z > 6.0);
        test.wait(20).hold(1, Actions::FIRE).wait(100);
        (test.enemy().health == 0, test.game.state.enemies[1].is_awake())
    };
    assert_eq!([attack(Weapon::Knife), attack(Weapon::Pistol)], [(true, false), (false, true)]);
}

#[test]
fn the_knife_needs_no_ammunition_reaches_six_units_and_does_35_to_an_enemy_who_is_awake() {
    let health_after = |north| {
        let mut test = TestGame::in_hall("", &monster("sniper", north));
        test.arm(Weapon::Knife).wait(30).game.state.players[PlayerId::FIRST].inventory.ammunition = [0; 4];
        test.hold(1, Actions::FIRE).enemy().health
    };
    assert_eq!([health_after(60), health_after(100)], [45 - 35, 45]);
}

#[test]
fn the_machine_gun_spends_the_pistols_bullets_over_three_times_as_fast() {
    let left_after_a_second = |weapon| {
        let mut test = TestGame::in_hall("", "");
        test.arm(weapon).hold(90, Actions::FIRE).game.player().inventory.count(Ammunition::Bullets)
    };
    assert_eq!([Weapon::Pistol, Weapon::MachineGun].map(left_after_a_second), [12 - 3, 12 - 10]);
}

#[test]
fn each_weapon_has_its_key_and_the_wheel_goes_round_those_that_are_held() {
    let mut test = TestGame::in_hall("", "");
    test.arm(Weapon::Knife).arm(Weapon::Grenade);
    let mut after = |action: Actions| test.hold(1, action).wait(1).game.player().weapon_state.weapon();
    let keys = [Actions::KNIFE, Actions::MACHINE_GUN, Actions::NEXT_WEAPON, Actions::NEXT_WEAPON, Actions::ZOOM_OUT];
    assert_eq!(keys.map(&mut after), [Weapon::Knife, Weapon::Knife, Weapon::Grenade, Weapon::Pistol, Weapon::Grenade]);
}

#[test]
fn a_grenade_kills_a_pack_and_spares_what_is_behind_a_wall() {
    let pack = [[0, 200], [50, 220], [-40, 230], [110, 200]].map(|at| sentry("soldier", at)).concat();
    let mut test = TestGame::in_hall(&wall([76, 100, 0], [84, 300, 200]), &pack);
    test.arm(Weapon::Grenade).wait(10).hold(1, Actions::FIRE).wait(60);
    assert_eq!((test.healths(), test.health()), (vec![0, 0, 0, 50], 100));
    assert_eq!(test.game.state.combat_stats.kills_by_weapon[Weapon::Grenade as usize], 3);
}

#[test]
fn a_grenade_that_meets_nobody_bounces_and_goes_off_after_a_second_and_a_half() {
    let mut test = TestGame::in_hall(&wall([-200, 60, 0], [200, 76, 200]), "");
    test.arm(Weapon::Grenade).wait(10).hold(1, Actions::FIRE);
    let ticks =
        test.until(300, Input::default(), |test| test.count(|event| matches!(event, CampaignEvent::Explosion(_))) == 1);
    assert!(ticks == 150 && test.has_heard(CampaignSound::Bounce) && test.health() < 100, "{ticks} {}", test.health());
}

#[test]
fn a_barrel_blocks_the_way_and_when_shot_sets_off_the_next_and_fires_its_target() {
    let barrels = barrel([0, 300], "") + &barrel([0, 420], "target boom") + &barrel([0, 800], "");
    let mut test = TestGame::in_hall("", &(barrels.clone() + &sentry("soldier", [60, 480])));
    test.wait(10).look_at(vec3(0.0, 2.0, 30.0)).hold(1, Actions::FIRE).wait(60);
    assert_eq!(test.count(|event| matches!(event, CampaignEvent::Explosion(_))), 2);
    assert!(test.has_fired("boom") && test.enemy().health == 0 && test.health() == 100);
    // The barrel is 1.4 from its middle to its side, and the player 1.6.
    assert_near(TestGame::in_hall("", &barrels).hold(200, Actions::FORWARD).feet().z, 27.0, 0.05);
}

#[test]
fn armour_takes_half_of_each_hit_until_it_is_used_up() {
    let trap = |damage: i32| brush_entity("trigger_hurt", [-50, 200, 0], [50, 210, 99], &format!("dmg {damage}"));
    let after = |damage| {
        let mut test = TestGame::in_hall("", &(point("item_armor1", [0, 60, 24], "") + &trap(damage)));
        let inventory = test.hold(150, Actions::FORWARD).game.player().inventory;
        (inventory.health, inventory.armour, test.game.state.combat_stats.damage_taken)
    };
    assert_eq!([after(40), after(120)], [(80, 30, 40), (30, 0, 120)]);
}

#[test]
fn fury_triples_damage_for_thirty_seconds() {
    let mut test =
        TestGame::in_hall("", &(point("item_artifact_super_damage", [0, 0, 24], "") + &sentry("brute", [0, 200])));
    assert_eq!(test.wait(10).hold(1, Actions::FIRE).enemy().health, 200 - 45);
    let ticks = test.shield().until(4000, Input::default(), |test| test.has_heard(CampaignSound::PowerDown));
    assert_eq!(ticks, 3000 - 10);
    assert!(!test.game.player().has_power_up(PowerUp::Fury));
}

#[test]
fn the_shield_keeps_lava_off_for_twenty_seconds() {
    let lava = block([-200.0, -200.0, 0.0], [200.0, 200.0, 10.0], "*lava");
    let mut test = TestGame::in_hall(&lava, &point("item_artifact_invulnerability", [0, 0, 24], ""));
    assert_eq!(test.wait(1990).health(), 100);
    assert!(test.wait(40).health() < 100);
}

#[test]
fn a_state_with_everything_in_the_air_is_restored_whole_and_plays_on_alike() {
    let kinds = ["harpy", "grenadier", "wraith", "sniper", "watchman"];
    let entities: String = (3..).zip(kinds).map(|(row, kind)| monster(kind, 100 * row)).collect();
    let mut test = TestGame::in_hall("", &(entities + &barrel([0, 250], "")));
    test.arm(Weapon::Grenade).shield();
    for _ in 0..20 {
        let bytes = test.hold(37, Actions::FIRE | Actions::LEFT).game.to_bytes();
        let state = test.game.state.clone();
        let hash = test.wait(30).game.hash();
        test.game.restore(&bytes).expect("the state is valid");
        assert_eq!(test.game.state, state);
        assert_eq!(test.wait(30).game.hash(), hash);
    }
}

#[test]
fn fury_does_not_make_a_grenade_worse_for_its_thrower() {
    let health_after = |item| {
        let mut test = TestGame::in_hall(&wall([-200, 60, 0], [200, 76, 200]), &point(item, [0, 0, 24], ""));
        test.arm(Weapon::Grenade).wait(10).hold(1, Actions::FIRE).wait(200).health()
    };
    assert!(health_after("info_null") < 100);
    assert_eq!(health_after("item_artifact_super_damage"), health_after("info_null"));
}

#[test]
fn a_gun_comes_up_after_the_last_grenade_which_can_then_not_be_chosen() {
    let mut test = TestGame::in_hall("", "");
    test.arm(Weapon::Grenade).game.state.players[PlayerId::FIRST].inventory.ammunition[Ammunition::Grenades as usize] =
        1;
    test.hold(1, Actions::FIRE).wait(100).hold(1, Actions::GRENADE);
    assert_eq!(test.game.player().weapon_state.weapon(), Weapon::Pistol);
}
