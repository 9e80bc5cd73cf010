use super::parse::MAX_TICKS;
use super::*;
use crate::geometry::Camera;
use crate::input::Gift;
use crate::testing::{damaged, seeded};
use cgmath::vec3;
use proptest::prelude::*;

const EXAMPLE: &str = "niebla-demo 1\nmode classic\nlevel My rooms/hall.grid  # a comment\n\
    100 forward\n1 jump\n50\n20 forward left turn=0.01\n1 FIRE Zoom-In\n";

#[test]
fn the_example_reads_as_written() {
    let demo = parse(EXAMPLE.as_bytes()).unwrap();
    assert_eq!(demo.level.as_deref(), Some("My rooms/hall.grid"));
    let inputs: Vec<_> = demo.inputs().collect();
    assert_eq!(inputs.len(), 172);
    assert_eq!(inputs[100], Actions::JUMP.into());
    assert_eq!(inputs[151], Input { yaw_delta: 0.01, ..(Actions::FORWARD | Actions::LEFT).into() });
    assert_eq!(inputs[171].held, Actions::FIRE | Actions::ZOOM_IN);
}

#[test]
fn a_start_state_of_any_length_is_read_back_whole() {
    let demo = Demo { start: (0..=255).collect(), ..Demo::default() };
    assert_eq!(parse(demo.to_string().as_bytes()).unwrap(), demo);
    assert_eq!(parse(b"niebla-demo 2\nstart 0g").unwrap_err().to_string(), "line 2: `start` takes pairs of hex digits");
}

#[test]
fn each_player_has_a_part_of_the_line() {
    let text =
        "niebla-demo 2\ngame Deathmatch\nplayers 2\nbots 1\nname \"Ana #1\"\n2 forward | | fire turn=0.5\n1 | away\n";
    let demo = parse(text.as_bytes()).unwrap();
    let [nothing, away] = [Input::default(), Actions::AWAY.into()];
    let first = [Actions::FORWARD.into(), nothing, Input { yaw_delta: 0.5, ..Actions::FIRE.into() }];
    let ticks: Vec<_> = demo.ticks().map(|inputs| inputs.to_vec()).collect();
    assert_eq!(ticks, [first, first, [nothing, away, nothing]]);
    assert_eq!(demo.names, ["Ana #1"]);
    assert_eq!(parse(demo.to_string().as_bytes()), Ok(demo));
    let error = |text: &str| parse(format!("niebla-demo 2\n{text}").as_bytes()).unwrap_err().to_string();
    assert_eq!(error("game coop\nplayers 2\n1 | | fire"), "line 4: the line has more players than the demo's 2");
    assert_eq!(error("players 2"), "line 2: `players` must follow a `game` line");
    assert_eq!(error("game coop\nplayers 5"), "coop takes 1 to 4 players, bots included, and not 5");
    assert_eq!(error("1 fire | jump"), "line 2: `|` is not an action");
}

#[test]
fn faults_are_named_with_their_line() {
    let error = |text: &str| parse(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error("niebla-demo 3"), "line 1: this is a version 3 demo, from a newer Niebla");
    assert_eq!(error("niebla-demo 1\n\n5 fly"), "line 3: `fly` is not an action");
    assert_eq!(error("niebla-demo 1\n1 camera=1,2"), "line 2: `camera` takes X,Y,Z,YAW,PITCH");
    assert!(error("niebla-demo 1\n1 turn=inf").starts_with("line 2: `turn` must be a number"));
    assert!(error("niebla-demo 1\n99999999\n2").starts_with("line 3: a demo has at most"));
}

fn any_input() -> impl Strategy<Value = Input> {
    let camera = prop::array::uniform5(-99.0f32..99.0).prop_map(|[x, y, z, yaw, pitch]| Camera {
        eye: vec3(x, y, z),
        yaw,
        pitch,
    });
    (any::<u64>(), -1.0f32..1.0, -1e-9f32..1e-9, prop::option::of(camera)).prop_map(|(bits, turn, look, camera)| {
        Input {
            held: Actions::from_bits_truncate(bits),
            yaw_delta: turn,
            pitch_delta: look,
            stick_move: [turn, 0.0],
            camera,
            cheat: [None, Some(Cheat::God), Some(Cheat::Give(Gift::GoldKey)), camera.map(Cheat::Teleport)]
                [bits as usize % 4],
        }
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_to_the_bit(
        inputs in prop::collection::vec(any_input(), 0..20), level in "[a-c#\" /ñ]{1,9}", puppet: bool,
    ) {
        let mut demo = Demo { mod_path: puppet.then(|| level.clone()), level: Some(level), level_hashes: vec![StableHash::EMPTY, StableHash(7)], difficulty: Some(Difficulty::Hard), puppet, ..Demo::default() };
        inputs.iter().for_each(|&input| demo.push(&[input]));
        prop_assert_eq!(parse(demo.to_string().as_bytes()), Ok(demo));
    }

    #[test]
    fn a_damaged_demo_is_refused_or_finite(bytes in damaged(EXAMPLE.into())) {
        if let Ok(demo) = parse(&bytes) {
            prop_assert!(demo.runs.iter().all(|run| run.input.yaw_delta.is_finite() && run.ticks <= MAX_TICKS));
        }
    }
}
