//! Tests of the work that play gives an old card: compiling, shading vertices and waiting. They read the stand-in
//! driver's journal.

use crate::desktop_with_faulty_driver;
use crate::support::desktop::NO_SPEED_UP_OFFER;
use crate::support::{TestUser, wait_until};

/// What the card did for one frame, with any loading before it.
#[derive(Default)]
struct FrameWork {
    has_loaded: bool,
    has_waited: bool,
    compiled_states: Vec<String>,
    indexed_draws: usize,
    vertices_shaded: usize,
    vertices_used: usize,
}

fn journal(user: &TestUser) -> Vec<FrameWork> {
    let mut frames = Vec::new();
    let mut frame = FrameWork::default();
    // A game that is still running may have written part of a line.
    for line in user.read("journal.txt").split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("load", _) => frame.has_loaded = true,
            ("finish", _) => frame.has_waited = true,
            ("compile", state) => frame.compiled_states.push(state.into()),
            ("shade", counts) => {
                let (shaded, used) = counts.split_once(' ').unwrap();
                frame.indexed_draws += 1;
                frame.vertices_shaded += shaded.parse::<usize>().unwrap();
                frame.vertices_used += used.parse::<usize>().unwrap();
            }
            ("swap", _) => frames.push(std::mem::take(&mut frame)),
            _ => panic!("{line}"),
        }
    }
    frames
}

#[track_caller]
fn assert_compiles_only_on_loading(frames: &[FrameWork], load_count: usize, what: &str) {
    let (loading, playing): (Vec<_>, Vec<_>) = frames.iter().partition(|frame| frame.has_loaded);
    let late: Vec<_> = playing.iter().flat_map(|frame| &frame.compiled_states).collect();
    assert!(late.is_empty(), "{what}: {late:#?}");
    assert_eq!(loading.len(), load_count, "{what}");
    assert!(loading.iter().all(|frame| !frame.compiled_states.is_empty()) && playing.len() > 10, "{what}");
}

fn wait_for_frames(user: &TestUser, count: usize) {
    let start = journal(user).len();
    wait_until("frames", || journal(user).len() >= start + count);
}

#[test]
fn the_quay_compiles_only_on_loading_and_spares_a_mali_400() {
    check_campaign_demo(&desktop_with_faulty_driver("journal").user, "quay --ticks 10000", 1);
}

#[test]
#[ignore = "takes over two minutes; `make compat` runs it"]
fn the_whole_campaign_compiles_only_on_loading_and_spares_a_mali_400() {
    let user = &desktop_with_faulty_driver("journal").user;
    user.json("autoplay --headless --record all.demo");
    check_campaign_demo(user, "all.demo", 6);
}

fn check_campaign_demo(user: &TestUser, demo: &str, level_count: usize) {
    user.json(&format!("replay {demo} --timedemo --size 160x90"));
    let frames = journal(user);
    assert_compiles_only_on_loading(&frames, level_count, "the campaign");
    let mut worst_ratios = Vec::new();
    for level in frames.chunk_by(|_, next| !next.has_loaded) {
        let played = &level[1..];
        let shaded = played.iter().map(|frame| frame.vertices_shaded);
        let used = played.iter().map(|frame| frame.vertices_used);
        let worst_ratio =
            shaded.clone().zip(used.clone()).map(|(shaded, used)| shaded as f64 / used as f64).fold(0.0, f64::max);
        let [mean_shaded, mean_used] = [shaded.clone().sum::<usize>(), used.sum()].map(|sum| sum / played.len());
        let most_shaded = shaded.max().unwrap();
        let draws = played.iter().map(|frame| frame.indexed_draws).sum::<usize>() / played.len();
        println!(
            "{draws} draws use {mean_used} and shade {mean_shaded}; at worst {most_shaded}, and {worst_ratio:.1} times"
        );
        assert!(mean_used > 1000);
        worst_ratios.push(worst_ratio);
    }
    assert!(worst_ratios.iter().all(|&ratio| ratio <= 6.0), "{worst_ratios:?}");
}

#[test]
fn the_flashlight_and_the_weapons_compile_nothing_in_any_fog_or_target() {
    let user = &desktop_with_faulty_driver("journal").user;
    let moves = "30 fire\n8 turn=0.8\n1 flashlight\n8 turn=0.8\n60 fire\n20 scope\n";
    for level in ["quay", "town", "cistern"] {
        user.write("moves.demo", format!("niebla-demo 2\nmode campaign\nlevel {level}\n{moves}"));
        for options in ["--fog off", "--fog table --filter linear --aspect 1:1", "--bpp 16 --dither --fog-curve linear"]
        {
            user.json(&format!("replay moves.demo --timedemo {options}"));
            assert_compiles_only_on_loading(&journal(user), 1, &format!("{level} {options}"));
        }
    }
}

#[test]
fn classic_and_timeline_compile_only_on_loading() {
    let user = &desktop_with_faulty_driver("journal").user;
    for (demo, load_count) in [("arena", 1), ("arena --fog table --aspect 1:1", 1), ("medley", 1), ("lever", 1)] {
        user.json(&format!("replay {demo} --timedemo --size 320x240"));
        assert_compiles_only_on_loading(&journal(user), load_count, demo);
    }
}

#[test]
fn a_card_that_was_reset_compiles_everything_again_at_once() {
    let user = &desktop_with_faulty_driver("journal,reset").user;
    user.json("replay quay --timedemo --ticks 2000 --size 160x120");
    assert_compiles_only_on_loading(&journal(user), 2, "quay");
}

#[test]
fn menus_and_maps_compile_nothing_and_a_new_setting_compiles_in_one_frame() {
    for level in ["arena", "quay", "medley"] {
        let desktop = desktop_with_faulty_driver("journal");
        let user = &desktop.user;
        user.write("home/settings.toml", NO_SPEED_UP_OFFER);
        let game = user.start(&format!("play {level} --json"));
        desktop.game_window();
        let play = |keys: &str| {
            desktop.tap(keys);
            wait_for_frames(user, 20);
        };
        wait_for_frames(user, 1);
        ["Tab", "Tab f", "Escape Escape"].into_iter().for_each(play);
        let before = journal(user);
        assert_compiles_only_on_loading(&before, 1, level);

        // The keys change Options > Picture > Texture filter.
        play("Escape Up Up Up Return Down Return Down Down Down Down Down Down Down Down Right Escape Escape Escape");
        assert!(user.read("home/settings.toml").contains("linear"), "{level}");
        ["f", "Tab", "Tab"].into_iter().for_each(play);
        let after = &journal(user)[before.len()..];
        assert_eq!(after.iter().filter(|frame| !frame.compiled_states.is_empty()).count(), 1, "{level}");
        game.signal("TERM");
        game.json();
    }
}

#[test]
fn l2_only_classic_and_timedemos_wait_for_the_card() {
    let user = &desktop_with_faulty_driver("journal").user;
    for (command, waits) in [
        ("play arena", true),
        ("play arena --mode campaign", false),
        ("play medley", false),
        ("replay quay --timedemo", true),
    ] {
        let game = user.start(&format!("{command} --json"));
        let played = || journal(user).into_iter().filter(|frame| !frame.has_loaded);
        wait_until("frames", || played().count() > 20);
        game.signal("TERM");
        game.json();
        assert!(played().all(|frame| frame.has_waited == waits), "{command}");
        std::fs::remove_file(user.path("journal.txt")).unwrap();
    }
}
