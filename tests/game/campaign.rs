//! The campaign, played by the bot and by demos.

use crate::support::images::ImageDifference;
use crate::support::{TestUser, assert_contains, assert_near, number, project_file};
use serde_json::Value;

pub const LEVELS: [&str; 6] = ["quay", "town", "cistern", "aqueduct", "foundry", "alcazar"];

/// One of the figures of each level of a run.
fn figures(run: &Value, key: &str) -> Vec<f64> {
    run["levels"].as_array().unwrap().iter().map(|level| number(&level[key])).collect()
}

fn total(run: &Value, key: &str) -> f64 {
    figures(run, key).iter().sum()
}

#[track_caller]
fn assert_finishes(run: &Value, max_deaths: f64) {
    let levels = run["levels"].as_array().unwrap();
    assert_eq!(levels.iter().map(|level| level["level"].as_str().unwrap()).collect::<Vec<_>>(), LEVELS);
    assert!(levels.iter().all(|level| level["completed"] == true) && total(run, "deaths") <= max_deaths, "{levels:#?}");
}

#[test]
fn the_ai_finishes_on_easy_and_with_at_most_15_deaths_on_hard() {
    let user = TestUser::new();
    assert_finishes(&user.json("autoplay --headless --difficulty easy"), 4.0);
    assert_finishes(&user.json("autoplay --headless --difficulty hard"), 15.0);
}

#[test]
fn on_normal_the_ai_meets_a_rising_challenge_with_all_its_weapons_and_its_demo_plays_the_same() {
    let user = TestUser::new();
    let end = user.json("autoplay --headless --record all.demo");
    assert_finishes(&end, 4.0);
    let damage = figures(&end, "damage_taken");
    assert!(damage.windows(2).all(|pair| pair[0] < pair[1] && pair[1] <= 2.0 * pair[0]), "{damage:?}");
    assert!(total(&end, "combat_ticks") >= 0.3 * total(&end, "ticks"));
    assert!(figures(&end, "lowest_life").iter().filter(|&&life| life < 50.0).count() >= 4);
    assert!(figures(&end, "largest_fight")[1..].iter().all(|&enemies| enemies >= 6.0));
    let has_a_long_boss_fight: Vec<_> = figures(&end, "boss_ticks").iter().map(|&ticks| ticks >= 6000.0).collect();
    assert_eq!(has_a_long_boss_fight, [false, false, true, false, false, true]);
    let kills = ["pistol", "shotgun", "rifle", "knife", "machine_gun", "grenade"].map(|weapon| {
        end["levels"].as_array().unwrap().iter().map(|level| number(&level["kills_by_weapon"][weapon])).sum::<f64>()
    });
    assert!(kills.iter().all(|&count| count > 0.0 && count <= 0.4 * kills.iter().sum::<f64>()), "{kills:?}");
    assert!(end["enemies"].as_array().unwrap().iter().any(|enemy| enemy["kind"] == "watchman" && enemy["life"] == 0));
    // A bot that stands still has taken twice the damage before it has played for as long.
    let still = user.json(&format!("autoplay --headless --no-dodge --ticks {}", end["ticks"]));
    assert!(total(&still, "damage_taken") >= 2.0 * total(&end, "damage_taken"));

    let replayed = user.json("replay all.demo --headless");
    assert_eq!((&end["completed"], &replayed["state_hash"]), (&true.into(), &end["state_hash"]));

    // Standing still from where the bot's first fight began must be fatal.
    let demo = user.read("all.demo");
    user.write("still.demo", format!("{} fire\n12000\n", &demo[..demo.find(" fire").unwrap()]));
    assert_eq!(user.json("replay still.demo --headless")["player"]["life"], 0);
}

#[test]
fn a_grid_is_played_by_the_campaigns_rules_with_its_own_items() {
    let user = TestUser::new();
    user.write(
        "yard.grid",
        "cell 60\nmap\n0\nplayer 0 -20 0\nenemy 3 0 20 3.14\nitem Shotgun 0 -10\nitem health 20 20\n",
    );
    user.write("still.demo", "niebla-demo 1\nmode campaign\nlevel yard.grid\n2000\n");
    assert_eq!(user.json("replay still.demo --headless")["player"]["life"], 0);
    user.write("shot.demo", "niebla-demo 1\nmode campaign\nlevel yard.grid\n60 move=0,1\n30\n1 fire\n");
    assert!(number(&user.json("replay shot.demo --headless")["enemies"][0]["life"]) < 200.0 - 15.0);
    assert_eq!(user.json("autoplay yard.grid --headless")["completed"], true);
    assert_contains(&user.error("autoplay --headless --mode classic"), &["campaign"]);
    user.write("bad.grid", "map\n0\nitem sword 0 0");
    assert_contains(&user.error("compile bad.grid"), &["line 3", "`sword`", "shotgun"]);
}

#[test]
fn a_version_1_campaign_demo_plays_as_it_was_recorded() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats"), "kept");
    let end = user.json("replay kept/v1-campaign.demo --headless");
    assert_eq!((&end["completed"], end["state_hash"].as_str()), (&true.into(), Some("8712be6ca9f29f98")));
}

#[test]
fn the_flashlight_brightens_what_is_ahead_and_the_scope_thins_the_fog_on_every_renderer() {
    let user = TestUser::new();
    user.write("dark.grid", "cell 120\nambient 282828\nmap\n0\nplayer 0 50 0\n");
    user.write("light.demo", "niebla-demo 1\nmode campaign\nlevel dark.grid\n1\n1 flashlight\n");
    let lit = ["soft", "gl", "gles"].map(|renderer| {
        user.json(&format!(
            "replay light.demo --frames {renderer} --renderer {renderer} --fog off --no-hud --size 160x120"
        ));
        let [dark, lit] = [1, 2].map(|tick| user.read_image(&format!("{renderer}/{tick:06}.png")));
        let light = |picture: &image::RgbImage| (50..70).map(|y| u32::from(picture[(80, y)][0])).sum::<u32>();
        assert!(light(&lit) > 3 * light(&dark), "{renderer}");
        lit
    });
    assert!(lit[1..].iter().all(|other| ImageDifference::between(&lit[0], other).is_small(false)));

    // A black wall 50 away in white fog of density 0.05, which the scope divides by 2.5.
    user.write("black.grid", "cell 120\nambient 000000\nmap\n0\nplayer 0 10 0\n");
    let fog_with = |scope| {
        f64::from(user.shot(&format!("black.grid --mode campaign --renderer soft --no-hud {scope}"))[(330, 230)][0])
    };
    assert_near(fog_with(""), 255.0 * (1.0 - (-2.5f64).exp()), 2.0);
    assert_near(fog_with("--scope 0.5"), 255.0 * (1.0 - (-1.0f64).exp()), 2.0);
}

#[test]
fn culling_through_portals_changes_no_picture_of_a_fight() {
    let user = TestUser::new();
    for cull in ["all", "none"] {
        user.json(&format!("replay quay --renderer soft --size 320x240 --cull {cull} --frames {cull} --every 150"));
    }
    for name in (1..=40).map(|count| format!("{:06}.png", 150 * count)) {
        let [culled, whole] = ["all", "none"].map(|cull| user.read_image(&format!("{cull}/{name}")));
        let changed = culled
            .pixels()
            .zip(whole.pixels())
            .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 8));
        assert!(changed.count() < 8, "{name}");
    }
}
