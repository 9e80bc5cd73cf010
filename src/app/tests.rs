//! Going back in time, by a save, a rewind or a seek, must change nothing of what follows.

use super::history::{REWIND_TICKS, Rewind};
use super::saves::Save;
use super::*;
use crate::content::{LevelName, Library};
use crate::digest::Digest;
use crate::formats::demo::Demo;
use crate::input::{Difficulty, Input, Mode};
use crate::platform::{Home, Log};
use crate::ruleset::RulesVersion;
use crate::shooter::campaign::Dice;
use crate::testing::{damaged, seeded};
use image::RgbImage;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

fn in_a_workshop(work: impl FnOnce(&Workshop)) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::new(Some(folder.path()));
    work(&Workshop { library: &Library::new(&[]).unwrap(), home: &home, log: &Log::start(&home), threads: 2 });
}

fn begin(workshop: &Workshop, level: LevelName, mode: Mode) -> Playthrough {
    Ingredients::read(workshop, level, Some(mode), Difficulty::Hard).unwrap().begin(workshop, None).unwrap()
}

fn listed(name: &str) -> LevelName {
    LevelName::Listed(name.into())
}

/// The AI's inputs, and the hash after each number of them.
fn straight_through(workshop: &Workshop, mut play: Playthrough, ticks: usize) -> (Vec<Input>, Vec<Digest>) {
    let mut pilot = Pilot::new(true);
    let mut inputs = Vec::new();
    let mut hashes = vec![play.game.digest()];
    while let Some(input) = pilot.input(&play).filter(|_| inputs.len() < ticks) {
        play.tick(&input, workshop, None).unwrap();
        inputs.push(input);
        hashes.push(play.game.digest());
    }
    (inputs, hashes)
}

fn saved(play: &Playthrough, workshop: &Workshop) -> Vec<u8> {
    Save::of(play, workshop, &RgbImage::new(64, 48)).to_bytes()
}

#[test]
fn saving_and_loading_at_random_ticks_ends_as_playing_straight_through() {
    in_a_workshop(|workshop| {
        let (inputs, hashes) = straight_through(workshop, begin(workshop, listed("cistern"), Mode::Campaign), 15_000);
        let (arena, _) = Script::read(workshop, "arena".as_ref(), None, Difficulty::Normal).unwrap();
        let mut classic = begin(workshop, listed("arena"), Mode::Classic);
        arena.demo.inputs().for_each(|input| classic.game.tick(&input));
        let games = [
            ("cistern", Mode::Campaign, inputs, hashes[15_000]),
            ("arena", Mode::Classic, arena.demo.inputs().collect(), classic.game.digest()),
        ];
        for (level, mode, inputs, expected) in games {
            let mut play = begin(workshop, listed(level), mode);
            let mut dice = Dice(7);
            let mut loads = 0;
            for input in &inputs {
                if dice.one_in(inputs.len() as u32 / 25) {
                    play = Save::parse(&saved(&play, workshop)).unwrap().resume(workshop, None).unwrap();
                    loads = loads + 1;
                }
                play.game.tick(input);
            }
            assert!(loads > 15);
            assert_eq!(play.game.digest(), expected, "{level}");
        }
    });
}

#[test]
fn a_game_under_rules_1_keeps_them_through_saves_and_enters_its_next_level_under_rules_2() {
    in_a_workshop(|workshop| {
        let library = workshop.library.under(RulesVersion::V1);
        let old = &Workshop { library: &library, ..*workshop };
        let (inputs, hashes) = straight_through(old, begin(old, listed("quay"), Mode::Campaign), 60_000);
        let mut play = begin(old, listed("quay"), Mode::Campaign);
        let mut inventory = None;
        for (tick, input) in inputs.iter().enumerate() {
            if tick % 5000 == 1 {
                play = Save::parse(&saved(&play, workshop)).unwrap().resume(workshop, None).unwrap();
            }
            if tick % 100 == 0 {
                assert_eq!((play.terms.rules, play.game.digest()), (RulesVersion::V1, hashes[tick]));
            }
            inventory = play.game.campaign().map(|game| game.player().kit.rested());
            if play.tick(input, workshop, None).unwrap() {
                break;
            }
        }
        assert_eq!((play.level.clone(), play.terms.rules), (listed("town"), RulesVersion::V2));
        assert_eq!(play.game.campaign().map(|game| game.player().kit), inventory);
        assert_ne!(inventory, Some(Default::default()));
    });
}

#[test]
fn rewinding_at_random_ticks_goes_back_exactly_for_half_a_minute_within_8_mb() {
    in_a_workshop(|workshop| {
        let (inputs, hashes) = straight_through(workshop, begin(workshop, listed("alcazar"), Mode::Campaign), 20_000);
        let mut play = begin(workshop, listed("alcazar"), Mode::Campaign);
        let mut rewind = Rewind::default();
        let mut dice = Dice(7);
        let mut deepest = 0;
        while let Some(input) = inputs.get(play.ticks() as usize) {
            rewind.note(&play, *input);
            play.game.tick(input);
            if dice.one_in(150) {
                let is_whole = rewind.depth() >= REWIND_TICKS && deepest < REWIND_TICKS;
                let ticks = if is_whole { REWIND_TICKS } else { u64::from(dice.below(90)).min(rewind.depth()) };
                let before = play.ticks();
                assert!(rewind.bytes() < 8_000_000 && rewind.depth() < REWIND_TICKS + 100);
                rewind.take_back(&mut play, ticks);
                assert_eq!((play.ticks(), play.game.digest()), (before - ticks, hashes[(before - ticks) as usize]));
                deepest = deepest.max(ticks);
            }
        }
        assert_eq!((play.game.digest(), deepest), (hashes[inputs.len()], REWIND_TICKS));
    });
}

#[test]
fn the_rewind_of_a_horde_stays_within_8_mb_too() {
    in_a_workshop(|workshop| {
        let path = workshop.home.cache().with_file_name("horde.grid");
        let enemies: String =
            (0..3000).map(|number| format!("enemy 5 {} {}\n", 4 * (number % 60), 150 + 4 * (number / 60))).collect();
        std::fs::write(&path, format!("cell 800\nmap\n0\nplayer 0 -300\n{enemies}")).unwrap();
        let mut play = begin(workshop, LevelName::File(path), Mode::Campaign);
        let mut rewind = Rewind::default();
        for _ in 0..4000 {
            rewind.note(&play, Input::default());
            play.game.tick(&Input::default());
            assert!(rewind.bytes() < 8_000_000);
        }
        rewind.take_back(&mut play, REWIND_TICKS);
        assert_eq!(play.ticks(), 1000);
    });
}

#[test]
fn a_demo_is_sought_in_both_directions_and_across_levels() {
    in_a_workshop(|workshop| {
        let level = |name: &str| workshop.home.cache().with_file_name(name);
        let first = include_str!("../../tests/formats/v1-campaign.map");
        std::fs::write(level("first.map"), first).unwrap();
        std::fs::write(
            level("Second.MAP"),
            first.replace("\"second\"", "\"none\"").replace("monster_goblin", "monster_brute"),
        )
        .unwrap();
        let begin = || begin(workshop, LevelName::File(level("first.map")), Mode::Campaign);
        let (inputs, hashes) = straight_through(workshop, begin(), 30_000);
        let mut demo = Demo::default();
        inputs.iter().for_each(|&input| demo.push(input));
        let mut projector = Projector::new(demo);
        let mut play = begin();
        let mut dice = Dice(7);
        let mut crossings = 0;
        for _ in 0..30 {
            let goal = dice.below(hashes.len() as u32);
            crossings += u32::from(projector.seek(&mut play, goal.into(), workshop, None).unwrap());
            assert_eq!((play.ticks(), play.game.digest()), (goal.into(), hashes[goal as usize]));
        }
        assert!(crossings > 5);
    });
}

#[test]
fn a_forged_state_is_refused_or_plays_on() {
    in_a_workshop(|workshop| {
        let level = LevelName::File(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1-campaign.map").into());
        let (inputs, _) = straight_through(workshop, begin(workshop, level.clone(), Mode::Campaign), 600);
        let mut play = begin(workshop, level, Mode::Campaign);
        inputs[..300].iter().for_each(|input| play.game.tick(input));
        let state = play.game.packed();
        let play = std::cell::RefCell::new(play);
        let outcome = TestRunner::new(seeded(3000)).run(&damaged(state), |bytes| {
            let play = &mut *play.borrow_mut();
            if play.game.unpack(&bytes).is_some() {
                let before = play.ticks();
                inputs[300..360].iter().for_each(|input| play.game.tick(input));
                prop_assert_eq!(play.ticks(), before + 60);
            }
            Ok(())
        });
        outcome.unwrap();
    });
}

#[test]
fn timeline_is_saved_loaded_and_sought_exactly_and_a_forged_state_is_refused_or_plays_on() {
    in_a_workshop(|workshop| {
        let (script, _) = Script::read(workshop, "twice".as_ref(), None, Difficulty::Normal).unwrap();
        let [mut straight, mut play] = [(); 2].map(|()| begin(workshop, listed("twice"), Mode::Timeline));
        let mut dice = Dice(7);
        for input in script.demo.inputs() {
            if dice.one_in(100) {
                play = Save::parse(&saved(&play, workshop)).unwrap().resume(workshop, None).unwrap();
            }
            [&mut straight, &mut play].into_iter().for_each(|play| play.game.tick(&input));
        }
        assert!(play.game.is_completed() && play.game.digest() == straight.game.digest());

        let mut play = begin(workshop, listed("twice"), Mode::Timeline);
        let mut projector = Projector::new(script.demo.clone());
        let mut hash_at = |tick| projector.seek(&mut play, tick, workshop, None).map(|_| play.game.digest()).unwrap();
        assert_eq!([hash_at(1234), hash_at(u64::MAX)], [hash_at(1234), straight.game.digest()]);

        let state = play.game.packed();
        let play = std::cell::RefCell::new(play);
        let outcome = TestRunner::new(seeded(500)).run(&damaged(state), |bytes| {
            let play = &mut *play.borrow_mut();
            if play.game.unpack(&bytes).is_some() {
                let before = play.ticks();
                (0..32).for_each(|bit| play.game.tick(&crate::input::Actions::from_bits_truncate(1 << bit).into()));
                prop_assert_eq!(play.ticks(), before + 32);
            }
            Ok(())
        });
        outcome.unwrap();
    });
}
