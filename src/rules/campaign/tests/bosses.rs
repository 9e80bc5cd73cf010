//! Tests of the serpent and the watchman.

use super::*;

fn arena(world: &str, kind: &str, corners: [[i32; 2]; 3]) -> TestGame {
    let links = "target_phase2 second target_phase3 third target_stunned stunned target_recovered recovered";
    let boss = point(&format!("monster_{kind}"), [0, 300, 30], &format!("angle 270 health 900 target c0 {links}"));
    let corner = |(index, [x, y]): (i32, [i32; 2])| {
        point("path_corner", [x, y, 24], &format!("targetname c{index} target c{}", (index + 1) % 3))
    };
    let mut test = TestGame::in_hall(world, &(boss + &(0..).zip(corners).map(corner).collect::<String>()));
    test.shield();
    test
}

fn serpent() -> TestGame {
    arena(&pool(100), "serpent", [[0, 300], [-200, 300], [200, 300]])
}

fn watchman() -> TestGame {
    arena("\"fog\" \"0.25 1 1 1\"", "watchman", [[0, 700], [-600, 300], [600, 300]])
}

impl TestGame {
    /// Fires one round through the scope at a height over the boss's feet. Returns the health that the boss loses.
    fn snipe(&mut self, height: f32) -> i32 {
        let player = &mut self.game.state.players[PlayerId::FIRST];
        player.weapon_state = weapons::WeaponState { is_scoped: true, ..Default::default() };
        let Enemy { health, body, .. } = *self.enemy();
        self.arm(Weapon::Rifle).look_at(body.feet + vec3(0.0, height, 0.0)).hold(1, Actions::SCOPE | Actions::FIRE);
        health - self.enemy().health
    }

    fn until_presence(&mut self, presence: f32) -> &mut Self {
        self.until(2000, Input::default(), |test| test.enemy().is_awake() && test.enemy().presence == presence);
        self
    }

    fn orbs_in_next_volley(&mut self) -> usize {
        self.game.state.projectiles.fill(None);
        self.events.clear();
        self.until(3000, Input::default(), |test| test.has_heard(CampaignSound::Spit));
        self.game.state.projectiles.iter().flatten().filter(|it| it.kind == ProjectileKind::Orb).count()
    }
}

#[test]
fn the_serpent_can_be_shot_only_while_it_is_up_and_rises_somewhere_else_after_each_dive() {
    let mut test = serpent();
    assert_eq!(test.until_presence(0.0).snipe(1.0), 0);
    assert_eq!(test.until_presence(1.0).snipe(6.0), 90);
    let first = test.enemy().body.feet;
    assert!(test.until_presence(0.0).until_presence(1.0).enemy().body.feet.distance(first) > 19.0);
}

#[test]
fn a_grenade_in_the_water_brings_the_serpent_up_stunned_to_take_half_as_much_again() {
    let mut test = serpent();
    test.until_presence(1.0).until_presence(0.0);
    test.game.state.enemies[0].body.feet = vec3(0.0, 0.6, 30.0);
    test.game.state.enemies[0].boss.corner = 0;
    test.arm(Weapon::Grenade).hold(1, Actions::FIRE).until(100, Input::default(), |test| test.has_fired("stunned"));
    assert_eq!(test.wait(30).snipe(6.0), 135);
}

#[test]
fn each_third_of_a_bosss_health_begins_a_phase_with_a_wider_volley() {
    let mut test = serpent();
    let phases = [900, 600, 300].map(|health| {
        test.game.state.enemies[0].health = health;
        (test.wait(10).orbs_in_next_volley(), test.has_fired("second"), test.has_fired("third"))
    });
    assert_eq!(phases, [(3, false, false), (5, true, false), (7, true, true)]);
    assert!(test.game.state.combat_stats.boss_ticks + 16 >= test.game.state.clock);
}

#[test]
fn the_watchman_hides_beyond_the_fog_and_is_hurt_only_while_his_lantern_is_broken() {
    let mut test = watchman();
    test.until_presence(0.0).until_presence(1.0);
    assert!(test.enemy().body.feet.distance(test.feet()) > test.game.sight_range());
    assert_eq!([test.snipe(6.0), test.snipe(13.2), test.snipe(13.2)], [0; 3]);
    assert!(!test.has_fired("stunned"));
    test.snipe(13.2);
    assert!(test.wait(1).has_fired("stunned") && test.has_heard(CampaignSound::Glass));
    assert_eq!(test.snipe(6.0), 135);
    // He comes for the player until the lantern burns again, 14 s after it broke.
    test.until(1300, Input::default(), |test| test.enemy().body.feet.distance(test.feet()) < 12.0);
    test.until(1400, Input::default(), |test| test.has_fired("recovered"));
    assert_eq!(test.until_presence(0.0).until_presence(1.0).snipe(6.0), 0);
}

#[test]
fn a_boss_with_no_path_fights_where_it_stands() {
    for (world, kind) in [(pool(100), "serpent"), (String::new(), "watchman")] {
        let mut test = TestGame::in_hall(&world, &monster(kind, 300));
        test.shield();
        assert_eq!([(); 6].map(|()| test.orbs_in_next_volley()), [3; 6]);
        assert_near(test.enemy().body.feet.z, 30.0, 0.1);
    }
}

#[test]
fn a_boss_that_is_killed_at_one_blow_still_fires_its_phases() {
    let mut test = serpent();
    test.until_presence(1.0).game.state.enemies[0].health = 1;
    test.snipe(6.0);
    assert!(test.enemy().health == 0 && test.has_fired("second") && test.has_fired("third"));
}
