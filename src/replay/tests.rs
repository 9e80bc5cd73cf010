//! Going back in time, by a save, a rewind or a seek, must change nothing of what follows.

use super::*;
use crate::content::{LevelName, Vfs};
use crate::formats::demo::Demo;
use crate::game::{GameRequest, LevelFile, LevelLoader, PendingGame, Playthrough};
use crate::input::{Difficulty, Input, Mode};
use crate::persist::SaveGame;
use crate::platform::{Home, Log};
use crate::rules::campaign::Rng;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::testing::{damaged, seeded};
use image::RgbImage;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

fn with_loader(test: impl FnOnce(&LevelLoader)) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::new(Some(folder.path()));
    test(&LevelLoader { vfs: &Vfs::new(&[]).unwrap(), home: &home, log: &Log::create(&home), threads: 2 });
}

fn start_game(loader: &LevelLoader, level: LevelName, mode: Mode) -> Playthrough {
    let rules = loader.vfs.rules;
    let request = GameRequest {
        level,
        mode: Some(mode),
        rules,
        difficulty: Difficulty::Hard,
        has_puppet: false,
        multiplayer: None,
    };
    PendingGame::open(loader, &request, LevelFile::Named).unwrap().loading.finish(loader).unwrap()
}

fn built_in_demo(loader: &LevelLoader, name: &str) -> Demo {
    DemoFile::open(loader, name.as_ref(), None, Difficulty::Normal).unwrap().demo
}

/// Seeks to `target`, and returns whether that changed the level.
fn seek(demo_player: &mut DemoPlayer, play: &mut Playthrough, target: u64, loader: &LevelLoader) -> bool {
    let mut changes = 0;
    while let Some(change) = demo_player.seek(play, target, loader.vfs).unwrap() {
        play.change_level(change, loader).unwrap();
        changes += 1;
    }
    changes > 0
}

fn built_in(name: &str) -> LevelName {
    LevelName::Listed(name.into())
}

/// The bot's inputs, and the hash after each number of them.
fn play_with_bot(loader: &LevelLoader, mut play: Playthrough, ticks: usize) -> (Vec<Input>, Vec<StableHash>) {
    let mut inputs = Vec::new();
    let mut hashes = vec![play.game.state_hash()];
    while let Some(input) = play
        .game
        .bot_input(crate::game::BotOptions { plays_all_levels: true, ..Default::default() })
        .filter(|_| inputs.len() < ticks)
    {
        play.tick_and_follow(&[input], loader).unwrap();
        inputs.push(input);
        hashes.push(play.game.state_hash());
    }
    (inputs, hashes)
}

fn save_and_load(play: &Playthrough, loader: &LevelLoader) -> Playthrough {
    let bytes = SaveGame::capture(play, loader, &RgbImage::new(64, 48)).to_bytes();
    SaveGame::parse(&bytes).unwrap().open("test.save".as_ref(), loader).unwrap().loading.finish(loader).unwrap()
}

#[test]
fn saving_and_loading_at_random_ticks_ends_as_playing_straight_through() {
    with_loader(|loader| {
        let (inputs, hashes) = play_with_bot(loader, start_game(loader, built_in("cistern"), Mode::Campaign), 15_000);
        let arena = built_in_demo(loader, "arena");
        let mut classic = start_game(loader, built_in("arena"), Mode::Classic);
        arena.inputs().for_each(|input| _ = classic.game.tick(&[input]));
        let games = [
            ("cistern", Mode::Campaign, inputs, hashes[15_000]),
            ("arena", Mode::Classic, arena.inputs().collect(), classic.game.state_hash()),
        ];
        for (level, mode, inputs, expected) in games {
            let mut play = start_game(loader, built_in(level), mode);
            let mut rng = Rng(7);
            let mut loads = 0;
            for input in &inputs {
                if rng.one_in(inputs.len() as u32 / 25) {
                    play = save_and_load(&play, loader);
                    loads += 1;
                }
                play.game.tick(&[*input]);
            }
            assert!(loads > 15);
            assert_eq!(play.game.state_hash(), expected, "{level}");
        }
    });
}

#[test]
fn a_game_under_rules_1_keeps_them_through_saves_and_enters_its_next_level_under_rules_2() {
    with_loader(|loader| {
        let vfs = loader.vfs.with_rules(RulesVersion::V1);
        let old = &LevelLoader { vfs: &vfs, ..*loader };
        let (inputs, hashes) = play_with_bot(old, start_game(old, built_in("quay"), Mode::Campaign), 60_000);
        let mut play = start_game(old, built_in("quay"), Mode::Campaign);
        let mut life = 0;
        for (tick, input) in inputs.iter().enumerate() {
            if tick % 5000 == 1 {
                play = save_and_load(&play, loader);
            }
            if tick % 100 == 0 {
                assert_eq!((play.config.rules, play.game.state_hash()), (RulesVersion::V1, hashes[tick]));
            }
            life = play.game.players()[0].life;
            if play.tick_and_follow(&[*input], loader).unwrap() {
                break;
            }
        }
        assert_eq!((play.level.clone(), play.config.rules), (built_in("town"), RulesVersion::V2));
        assert_eq!(play.game.players()[0].life, life);
        // At tick 0, only what the player has brought along can differ from a new game.
        assert_ne!(play.game.state_hash(), start_game(loader, built_in("town"), Mode::Campaign).game.state_hash());
    });
}

#[test]
fn rewinding_at_random_ticks_goes_back_exactly_for_half_a_minute_within_8_mb() {
    with_loader(|loader| {
        let (inputs, hashes) = play_with_bot(loader, start_game(loader, built_in("alcazar"), Mode::Campaign), 20_000);
        let mut play = start_game(loader, built_in("alcazar"), Mode::Campaign);
        let mut rewind = RewindBuffer::default();
        let mut rng = Rng(7);
        let mut deepest = 0;
        while let Some(input) = inputs.get(play.ticks() as usize) {
            rewind.record(&play, *input);
            play.game.tick(&[*input]);
            if rng.one_in(150) {
                let is_whole = rewind.available_ticks() >= MAX_REWIND_TICKS && deepest < MAX_REWIND_TICKS;
                let ticks =
                    if is_whole { MAX_REWIND_TICKS } else { u64::from(rng.below(90)).min(rewind.available_ticks()) };
                let before = play.ticks();
                assert!(rewind.estimated_bytes() < 8_000_000 && rewind.available_ticks() < MAX_REWIND_TICKS + 100);
                rewind.step_back(&mut play, ticks);
                assert_eq!((play.ticks(), play.game.state_hash()), (before - ticks, hashes[(before - ticks) as usize]));
                deepest = deepest.max(ticks);
            }
        }
        assert_eq!((play.game.state_hash(), deepest), (hashes[inputs.len()], MAX_REWIND_TICKS));
    });
}

#[test]
fn the_rewind_of_a_horde_stays_within_8_mb_too() {
    with_loader(|loader| {
        let path = loader.home.cache().with_file_name("horde.grid");
        let enemies: String =
            (0..3000).map(|index| format!("enemy 5 {} {}\n", 4 * (index % 60), 150 + 4 * (index / 60))).collect();
        std::fs::write(&path, format!("cell 800\nmap\n0\nplayer 0 -300\n{enemies}")).unwrap();
        let mut play = start_game(loader, LevelName::File(path), Mode::Campaign);
        let mut rewind = RewindBuffer::default();
        for _ in 0..4000 {
            rewind.record(&play, Input::default());
            play.game.tick(&[Input::default()]);
            assert!(rewind.estimated_bytes() < 8_000_000);
        }
        rewind.step_back(&mut play, MAX_REWIND_TICKS);
        assert_eq!(play.ticks(), 1000);
    });
}

#[test]
fn a_demo_is_sought_in_both_directions_and_across_levels() {
    with_loader(|loader| {
        let level = |name: &str| loader.home.cache().with_file_name(name);
        let first = include_str!("../../tests/formats/v1-campaign.map");
        std::fs::write(level("first.map"), first).unwrap();
        std::fs::write(
            level("Second.MAP"),
            first.replace("\"second\"", "\"none\"").replace("monster_goblin", "monster_brute"),
        )
        .unwrap();
        let start_game = || start_game(loader, LevelName::File(level("first.map")), Mode::Campaign);
        let (inputs, hashes) = play_with_bot(loader, start_game(), 30_000);
        let mut demo = Demo::default();
        inputs.iter().for_each(|&input| demo.push(&[input]));
        let mut demo_player = DemoPlayer::new(demo);
        let mut play = start_game();
        let mut rng = Rng(7);
        let mut crossings = 0;
        for _ in 0..30 {
            let target = rng.below(hashes.len() as u32);
            crossings += u32::from(seek(&mut demo_player, &mut play, target.into(), loader));
            assert_eq!((play.ticks(), play.game.state_hash()), (target.into(), hashes[target as usize]));
        }
        assert!(crossings > 5);
    });
}

#[test]
fn a_forged_state_is_refused_or_plays_on() {
    with_loader(|loader| {
        let level = LevelName::File(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1-campaign.map").into());
        let (inputs, _) = play_with_bot(loader, start_game(loader, level.clone(), Mode::Campaign), 600);
        let mut play = start_game(loader, level, Mode::Campaign);
        inputs[..300].iter().for_each(|input| _ = play.game.tick(&[*input]));
        let state = play.game.encode_state();
        let play = std::cell::RefCell::new(play);
        let outcome = TestRunner::new(seeded(3000)).run(&damaged(state), |bytes| {
            let play = &mut *play.borrow_mut();
            if play.game.restore_state(&bytes).is_some() {
                let before = play.ticks();
                inputs[300..360].iter().for_each(|input| _ = play.game.tick(&[*input]));
                prop_assert_eq!(play.ticks(), before + 60);
            }
            Ok(())
        });
        outcome.unwrap();
    });
}

#[test]
fn timeline_is_saved_loaded_and_sought_exactly_and_a_forged_state_is_refused_or_plays_on() {
    with_loader(|loader| {
        let demo = built_in_demo(loader, "twice");
        let [mut straight, mut play] = [(); 2].map(|()| start_game(loader, built_in("twice"), Mode::Timeline));
        let mut rng = Rng(7);
        for input in demo.inputs() {
            if rng.one_in(100) {
                play = save_and_load(&play, loader);
            }
            [&mut straight, &mut play].into_iter().for_each(|play| _ = play.game.tick(&[input]));
        }
        assert!(play.game.is_completed() && play.game.state_hash() == straight.game.state_hash());

        let mut play = start_game(loader, built_in("twice"), Mode::Timeline);
        let mut demo_player = DemoPlayer::new(demo);
        let mut hash_at = |tick| {
            seek(&mut demo_player, &mut play, tick, loader);
            play.game.state_hash()
        };
        assert_eq!([hash_at(1234), hash_at(u64::MAX)], [hash_at(1234), straight.game.state_hash()]);

        let state = play.game.encode_state();
        let play = std::cell::RefCell::new(play);
        let outcome = TestRunner::new(seeded(500)).run(&damaged(state), |bytes| {
            let play = &mut *play.borrow_mut();
            if play.game.restore_state(&bytes).is_some() {
                let before = play.ticks();
                (0..32)
                    .for_each(|bit| _ = play.game.tick(&[crate::input::Actions::from_bits_truncate(1 << bit).into()]));
                prop_assert_eq!(play.ticks(), before + 32);
            }
            Ok(())
        });
        outcome.unwrap();
    });
}
