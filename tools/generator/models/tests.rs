//! Tests of what the game relies on in the meshes and their frames.

use super::characters::FLOOR_Z;
use super::geometry::{Vec3, bounds, length};
use super::*;
use cgmath::{dot, vec3};
use std::rc::Rc;

const STAND_FRAMES: std::ops::Range<usize> = 0..40;
const RUN_FRAMES: std::ops::Range<usize> = 40..46;

fn named(name: &str) -> Rc<Model> {
    thread_local! {
        static MODELS: Vec<Rc<Model>> = models().into_iter().map(Rc::new).collect();
    }
    MODELS.with(|models| models.iter().find(|model| model.name == name).unwrap().clone())
}

fn size(frame: &md2::Frame) -> Vec3 {
    let (low, high) = bounds(&frame.points);
    high - low
}

#[test]
fn characters_have_the_standard_frames_and_a_modest_mesh() {
    #[rustfmt::skip]
    let landmarks = [
        (0, "stand01"), (39, "stand40"), (40, "run1"), (46, "attack1"), (54, "pain101"),
        (58, "pain201"), (62, "pain301"), (66, "jump1"), (72, "flip01"), (84, "salute01"),
        (95, "taunt01"), (112, "wave01"), (123, "point01"), (135, "crstnd01"), (154, "crwalk1"),
        (160, "crattak1"), (169, "crpain1"), (173, "crdeath1"), (178, "death101"),
        (184, "death201"), (190, "death301"), (197, "death308"),
    ];
    for model in characters::models() {
        assert_eq!(model.frames.len(), 198);
        for (index, name) in landmarks {
            assert_eq!(model.frames[index].name, name);
        }
        assert!((400..=900).contains(&model.mesh.triangles().len()));
    }
}

#[test]
fn characters_are_as_tall_as_the_game_expects() {
    let expected =
        [(STAND_FRAMES, 56.0), (STAND_FRAMES, 56.0), (STAND_FRAMES, 62.0), (STAND_FRAMES, 56.0), (RUN_FRAMES, 30.0)];
    for (model, (frames, height)) in characters::models().iter().zip(expected) {
        for frame in &model.frames[frames] {
            let found = size(frame).z;
            let who = &model.name;
            let when = &frame.name;
            assert!((found - height).abs() < 3.0, "{who} is {found} in {when}");
        }
    }
}

#[test]
fn the_hit_sphere_stays_on_the_body() {
    for model in characters::models() {
        for frame in &model.frames[STAND_FRAMES.start..RUN_FRAMES.end] {
            let (low, high) = bounds(&frame.points);
            let centre = (low + high) / 2.0;
            let offset = centre.x.abs().max(centre.y.abs());
            assert!(offset < 4.0, "{} {} {centre:?}", model.name, frame.name);
            assert_eq!(low.z, FLOOR_Z);
        }
    }
}

#[test]
fn corpses_lie_flat_with_the_torso_on_the_floor() {
    for model in characters::models() {
        let torso = model.mesh.vertex_grids[0].concat();
        for corpse in [177, 183, 189, 197].map(|index| &model.frames[index]) {
            let label = format!("{} {}", model.name, corpse.name);
            // A horn or an ear may stick up, but not the torso.
            let standing = size(&model.frames[0]).z;
            assert!(size(corpse).z < 0.5 * standing, "{label}");
            let low = |&vertex: &usize| corpse.points[vertex].z < FLOOR_Z + 0.25 * standing;
            assert!(torso.iter().all(low), "{label}");
            let touches = |&vertex: &usize| corpse.points[vertex].z < FLOOR_Z + 0.3;
            assert!(torso.iter().any(touches), "{label}");
        }
    }
}

#[test]
fn a_planted_foot_moves_back_evenly() {
    for model in characters::models() {
        let run = &model.frames[RUN_FRAMES];
        let left_leg = model.mesh.vertex_grids[2].concat();
        let sole = left_leg.iter().filter(|&&vertex| run[1].points[vertex].z < FLOOR_Z + 0.01);
        let forwards = |&vertex: &usize| run[1].points[vertex].x;
        let toe = sole.max_by(|a, b| forwards(a).total_cmp(&forwards(b)));
        let toe = *toe.expect("the left foot is flat on the floor in run2");
        let steps = [0, 1, 2].map(|frame| run[frame].points[toe].x - run[frame + 1].points[toe].x);
        let even = |step: &f32| *step > 3.0 && (step / steps[1] - 1.0).abs() < 0.08;
        assert!(steps.iter().all(even), "{} {steps:?}", model.name);
    }
}

#[test]
fn triangles_are_clockwise_from_outside() {
    for model in models() {
        // A part that is inside out, such as a reflected limb, counts against the volume.
        let mut volumes = [0.0; 2];
        for corners in model.mesh.triangles() {
            let [a, b, c] = corners.map(|corner| model.bake_pose[corner.vertex]);
            volumes[usize::from((a + b + c).y > 0.0)] += dot(a, c.cross(b));
        }
        assert!(volumes.iter().all(|&it| it > 0.0), "{}", model.name);
    }
}

#[test]
fn weapons_keep_their_open_ends_out_of_a_wide_view() {
    let half_height = libm::tanf(0.5);
    let in_view =
        |point: &Vec3| point.z.abs() < point.x * half_height && point.y.abs() < point.x * half_height * 16.0 / 9.0;
    for model in weapons::models() {
        // The forearm is the last part, and one of its end rings is the open elbow.
        let sleeve = &model.mesh.vertex_grids[model.mesh.vertex_grids.len() - 1];
        for frame in &model.frames {
            let label = format!("{} {}", model.name, frame.name);
            let mut visible = frame.points.iter().filter(|point| in_view(point));
            assert!(visible.all(|it| (4.0..60.0).contains(&it.x)), "{label}");
            let hidden = |ring: &[usize]| ring.iter().all(|&it| !in_view(&frame.points[it]));
            assert!(hidden(&sleeve[0]) || hidden(&sleeve[sleeve.len() - 1]), "{label}");
        }
    }
}

#[test]
fn pickups_rest_on_the_floor_at_a_size_to_be_noticed() {
    for model in pickups::models() {
        let (low, high) = bounds(&model.frames[0].points);
        assert_eq!(low.z, 0.0);
        assert!((12.0..=18.0).contains(&(high - low).y), "{}", model.name);
    }
}

#[test]
fn small_things_are_cheap_and_rest_on_the_floor() {
    #[rustfmt::skip]
    let limits = [
        ("spare-knife", 200), ("spare-machine-gun", 200), ("grenades", 200), ("armour", 200), ("fury", 200),
        ("shield", 200), ("barrel", 100), ("thrown-grenade", 60), ("fire-pot", 60),
    ];
    for (name, triangles) in limits {
        let model = named(name);
        assert!(model.mesh.triangles().len() < triangles, "{name}");
        assert_eq!(bounds(&model.frames[0].points).0.z, 0.0, "{name}");
    }
    assert!(length(size(&named("barrel").frames[0]) - vec3(28.0, 28.0, 40.0)) < 0.1);
}

#[test]
fn short_characters_have_their_sequences_in_order_and_a_modest_mesh() {
    const NAMES: [&str; 7] = ["stand", "run", "attack", "jump", "shout", "pain", "death"];
    #[rustfmt::skip]
    let expected = [
        ("6", [12, 6, 8, 6, 0, 4, 7], 900), ("7", [12, 6, 8, 6, 0, 4, 6], 900), ("8", [12, 6, 8, 0, 0, 4, 6], 900),
        ("9", [12, 6, 8, 0, 0, 4, 8], 900), ("10", [12, 6, 8, 0, 7, 4, 8], 900), ("11", [12, 6, 8, 6, 6, 4, 8], 1400),
        ("12", [12, 6, 8, 6, 8, 4, 8], 1400),
    ];
    for (name, counts, triangles) in expected {
        let model = named(name);
        let found = model.frames.iter().map(|frame| frame.name.trim_end_matches(char::is_numeric));
        assert!(found.eq(NAMES.into_iter().zip(counts).flat_map(|(name, count)| vec![name; count])), "{name}");
        assert!((400..=triangles).contains(&model.mesh.triangles().len()), "{name}");
        assert!(model.frames.iter().flat_map(|frame| &frame.points).all(|&point| length(point) < 200.0), "{name}");
    }
}

#[test]
fn short_characters_stand_where_the_game_expects() {
    #[rustfmt::skip]
    let expected = [
        ("6", -24.0, 6.0), ("7", -24.0, -4.0), ("8", -24.0, 32.0), ("9", -24.0, 37.0), ("10", -22.0, 34.0),
        ("11", -66.0, 98.0), ("12", -24.0, 126.0),
    ];
    for (name, bottom, top) in expected {
        let (low, high) = bounds(&named(name).frames[0].points);
        assert!((low.z - bottom).abs() < 3.0 && (high.z - top).abs() < 3.0, "{name} {low:?} {high:?}");
    }
    let wingspan = named("6").frames.iter().map(|frame| size(frame).y).fold(0.0, f32::max);
    assert!((wingspan - 70.0).abs() < 4.0, "{wingspan}");
    let (tail, snout) = bounds(&named("7").frames[0].points);
    assert!((snout.x - 37.5).abs() < 3.0 && (tail.x + 37.5).abs() < 3.0);
}

#[test]
fn short_characters_die_on_the_floor() {
    for model in characters::short_models() {
        let (low, high) = bounds(&model.frames[model.frames.len() - 1].points);
        let is_boss = matches!(model.name.as_str(), "11" | "12");
        assert!(low.z < FLOOR_Z + 0.5, "{} {low:?}", model.name);
        assert!(high.z < FLOOR_Z + if is_boss { 40.0 } else { 18.0 }, "{} {high:?}", model.name);
    }
}

#[test]
fn the_serpents_lunge_reaches_far_and_low() {
    let model = named("11");
    let lunge = model.frames.iter().find(|frame| frame.name == "jump4").unwrap();
    let snout = lunge.points.iter().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
    assert!((110.0..135.0).contains(&snout.x) && snout.z.abs() < 12.0, "{snout:?}");
}

#[test]
fn the_watchmans_lantern_stays_in_its_place_while_he_is_up() {
    let model = named("12");
    let is_lantern = |part: &part::Part| part.binding.0[0].1 == rig::Bone::Prop;
    let lantern = model.mesh.vertex_grids[model.mesh.parts.iter().position(is_lantern).unwrap()].concat();
    for frame in model.frames.iter().take_while(|frame| !frame.name.starts_with("pain")) {
        let (low, high) = bounds(&lantern.iter().map(|&vertex| frame.points[vertex]).collect::<Vec<_>>());
        assert!(length((low + high) / 2.0 - vec3(0.0, 0.0, 108.0)) < 8.0, "{} {low:?} {high:?}", frame.name);
        assert!(length(high - low - vec3(30.0, 30.0, 34.0)) < 5.0, "{} {low:?} {high:?}", frame.name);
    }
}

#[test]
fn an_md2_header_accounts_for_the_whole_file() {
    let model = &weapons::models()[0];
    let bytes = md2::encode(&model.mesh, &model.frames);
    let word = |index: usize| {
        let word = bytes[4 * index..][..4].try_into().unwrap();
        u32::from_le_bytes(word) as usize
    };
    assert_eq!((&bytes[..4], word(1)), (&b"IDP2"[..], 8));
    let counts = [word(5), word(7), word(8), word(10), word(9)];
    for (section, item_bytes) in [64, 4, 12, word(4), 4].into_iter().enumerate() {
        let length = word(12 + section) - word(11 + section);
        assert_eq!(length, counts[section] * item_bytes);
    }
    assert_eq!(word(16), bytes.len());
}

#[test]
fn the_players_models_share_their_frames_and_are_cheap() {
    let models = characters::player::models();
    let counts = [("stand", 8), ("run", 8), ("attack", 4), ("jump", 3), ("crstnd", 6), ("crwalk", 6), ("death", 8)];
    let names = counts.map(|(name, count)| (1..=count).map(|number| format!("{name}{number:02}")).collect::<Vec<_>>());
    for model in &models {
        assert!(model.frames.iter().map(|frame| &frame.name).eq(names.iter().flatten()), "{}", model.name);
    }
    let triangles: Vec<_> = models.iter().map(|model| model.mesh.triangles().len()).collect();
    assert!(triangles[0] + triangles[1] <= 640 && triangles[2..].iter().all(|&count| count < 80), "{triangles:?}");
}

#[test]
fn the_player_is_as_tall_as_the_game_expects() {
    for frame in &named("player-coat").frames {
        let height = bounds(&frame.points).1.z - FLOOR_Z;
        let expected = match frame.name.trim_end_matches(char::is_numeric) {
            "crstnd" | "crwalk" => 28.0..32.0,
            "death" if frame.name == "death08" => 0.0..14.0,
            "death" => 0.0..58.0,
            _ => 52.0..58.0,
        };
        assert!(expected.contains(&height), "{} is {height}", frame.name);
    }
}
