//! Input that is too large, or that holds terminal control characters.

use crate::support::{BINARY, ChildProcess, TestUser, assert_contains, project_file};
use std::time::Instant;

/// Runs the binary with 1 GB of address space. Returns the exit status and stderr.
fn run_with_memory_cap(user: &TestUser, arguments: &str) -> (Option<i32>, String) {
    let script = format!("ulimit -v 976562; exec \"$0\" {arguments} --home home --threads 1");
    let output = ChildProcess::start(user.program("sh").args(["-c", &script, BINARY])).finish();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

fn patched_file(file: &str, words: &[(usize, u32)]) -> Vec<u8> {
    let mut bytes = std::fs::read(project_file(file)).unwrap();
    words.iter().for_each(|&(at, word)| bytes[at..at + 4].copy_from_slice(&word.to_le_bytes()));
    bytes
}

pub fn brushes_map(count: usize) -> String {
    let brush = |index: usize| {
        let [x, y] = [index % 320, index / 320].map(|cell| cell * 64);
        let [right, back] = [x + 32, y + 32];
        let faces = [
            format!("( {x} 0 0 ) ( {x} 1 0 ) ( {x} 0 1 )"),
            format!("( {right} 0 0 ) ( {right} 0 1 ) ( {right} 1 0 )"),
            format!("( 0 {y} 0 ) ( 0 {y} 1 ) ( 1 {y} 0 )"),
            format!("( 0 {back} 0 ) ( 1 {back} 0 ) ( 0 {back} 1 )"),
            "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 )".into(),
            "( 0 0 32 ) ( 0 1 32 ) ( 1 0 32 )".into(),
        ];
        format!("{{\n{}}}\n", faces.map(|face| face + " 0 0 0 0 1 1\n").concat())
    };
    format!("{{\n\"classname\" \"worldspawn\"\n{}}}\n", (0..count).map(brush).collect::<String>())
}

/// An OBJ floor of 2 × `side`² triangles.
pub fn floor_obj(side: usize) -> String {
    let vertices =
        (0..(side + 1).pow(2)).map(|at| format!("v {} 0.{} {}\n", at % (side + 1), at * 7 % 10, at / (side + 1)));
    let corners = (0..side * side).map(|at| at + at / side + 1);
    let faces =
        corners.map(|a| format!("f {a} {} {}\nf {} {} {}\n", a + side + 1, a + 1, a + 1, a + side + 1, a + side + 2));
    vertices.chain(faces).collect()
}

fn timeline_lvl(instants: u32) -> String {
    format!(
        "player_position,0,1\nflatter_position,0,1\ngoal_position,3,1\nlevel_length,{instants}\nlevel_obj,slab.obj\n"
    )
}

/// With `--nocapture`, this test prints how long each refusal took.
#[test]
fn input_past_each_limit_is_refused_within_1_gb() {
    let user = TestUser::new();
    let row = |cells: usize| "0".repeat(cells) + "\n";
    let triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    let cases: [(&str, &str, Vec<u8>, &str); 14] = [
        ("inspect", "wide.dds", patched_file("tests/fuzz_cases/plain.dds", &[(12, 8193), (16, 8193)]), "1 to 8192"),
        ("inspect", "frames.md2", patched_file("tests/fuzz_cases/plain.md2", &[(40, 4097)]), "4096"),
        ("inspect", "triangles.md2", patched_file("tests/fuzz_cases/plain.md2", &[(32, 21_846)]), "21845"),
        ("inspect", "entries.wad", patched_file("tests/fuzz_cases/plain.wad", &[(4, 65_537)]), "65536 entries"),
        ("compile", "wide.grid", format!("map\n{}", row(513)).into(), "512"),
        ("compile", "long.grid", format!("map\n{}", row(512).repeat(513)).into(), "512"),
        ("compile", "brushes.map", brushes_map(100_001).into(), "100000 brushes"),
        ("compile", "keys.map", format!("{{\n{}}}", "\"a\" \"b\"\n".repeat(257)).into(), "256 keys"),
        ("compile", "triangles.obj", floor_obj(1001).into(), "2000000 triangles"),
        ("compile", "corners.obj", format!("{triangle}f{}", " 1".repeat(20 << 20)).into(), "4096 corners"),
        ("solve", "long.lvl", timeline_lvl(100_001).into(), "100000"),
        ("replay --headless", "long.demo", "niebla-demo 1\n100000000\n1\n".into(), "100000000 ticks"),
        ("replay --headless", "busy.demo", format!("niebla-demo 1\n{}", "1\n".repeat(4_000_001)).into(), "4000000"),
        ("inspect", "huge.map", Vec::new(), "512 MiB"),
    ];
    for (command, name, bytes, limit) in cases {
        user.write(name, &bytes);
        if bytes.is_empty() {
            std::fs::File::create(user.path(name)).unwrap().set_len((512 << 20) + 1).unwrap();
        }
        let start = Instant::now();
        let (status, message) = run_with_memory_cap(&user, &format!("{command} {name}"));
        println!("{name:14} {:.2} s", start.elapsed().as_secs_f32());
        assert_eq!(status, Some(1), "{name}: {message}");
        assert_contains(&message, &[name, limit]);
    }
}

#[test]
fn what_would_multiply_a_small_file_costs_no_more_than_once() {
    let user = TestUser::new();
    image::RgbImage::new(2048, 2048).save(user.path("large.png")).unwrap();
    user.write("shared.mtl", (0..500).map(|name| format!("newmtl m{name}\nmap_Kd large.png\n")).collect::<String>());
    let faces: String = (0..500).map(|name| format!("mtllib shared.mtl\nusemtl m{name}\nf 1 3 2\n")).collect();
    user.write("shared.obj", format!("v 0 0 0\nv 9 0 0\nv 0 0 9\n{faces}"));
    let one = brushes_map(1);
    let brush = &one[one.rfind('{').unwrap()..one.len() - 2];
    user.write("pasted.map", one.replace(brush, &brush.repeat(20_000)));
    user.write("home/settings.toml", format!("a = \"\"\"\n{}", "\\\n".repeat(100)));
    for name in ["shared.obj", "pasted.map"] {
        let (status, message) = run_with_memory_cap(&user, &format!("compile {name}"));
        assert_eq!(status, Some(0), "{name}: {message}");
    }
}

#[test]
fn control_characters_reach_neither_the_terminal_nor_the_log() {
    const CONTROL_CHARACTERS: &str = "\x1B[2J\x07\u{9B}\x7F";
    let user = TestUser::new();
    let map = brushes_map(1).replace(" 0 0 0 0 1 1", " \u{9B}\x7F 0 0 0 1 1")
        + &format!("{{\n\"classname\" \"{CONTROL_CHARACTERS}\"\n}}\n");
    let files = [
        ("map", map),
        (
            "obj",
            format!(
                "mtllib {CONTROL_CHARACTERS}.mtl\nusemtl {CONTROL_CHARACTERS}\nv 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 3 2\n"
            ),
        ),
        ("grid", format!("{CONTROL_CHARACTERS}\n")),
        ("lvl", timeline_lvl(9).replace("slab", CONTROL_CHARACTERS)),
        ("demo", format!("niebla-demo 1\nlevel {CONTROL_CHARACTERS}.map\nmode campaign\n1\n")),
    ];
    user.write("home/settings.toml", format!("{CONTROL_CHARACTERS}\n"));
    let mut printed = String::new();
    for (extension, text) in files {
        user.write(&format!("{CONTROL_CHARACTERS}.{extension}"), text);
        let own = if extension == "demo" { "replay --headless" } else { "compile" };
        for (command, json) in ["inspect", own].into_iter().flat_map(|command| [(command, ""), (command, "--json")]) {
            let output = user.run(&format!("{command} {CONTROL_CHARACTERS}.{extension} {json}"));
            printed += &String::from_utf8([output.stdout, output.stderr, user.log().into()].concat()).unwrap();
        }
    }
    assert_contains(&printed, &["\\u{1b}[2J", "\\u009b"]);
    assert_eq!(printed.lines().find(|line| line.contains(char::is_control)), None);
}
