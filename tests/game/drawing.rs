//! What `shot` and `replay --frames` draw.

use crate::support::images::{self, ImageDifference, centre, changed_area, distinct_channel_values};
use crate::support::{TestUser, assert_near, number};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::fmt::Write;

const RENDERERS: [&str; 3] = ["gl", "gles", "soft"];

/// A user with a one-cell hall whose north wall, at z = 40, has this colour.
fn user_with_plain_hall(colour: [u8; 3]) -> TestUser {
    let user = TestUser::new();
    user.write("hall.grid", "cell 80\nmap\n0\n");
    user.write("data/textures/0.png", images::solid_png(colour));
    user
}

#[test]
fn d6_fog_at_known_depths_follows_each_curve() {
    let user = user_with_plain_hall([0; 3]);
    type Curve = fn(f64) -> f64;
    let curves: [(&str, Curve); 3] = [
        ("exp", |d| (-0.05 * d).exp()),
        ("exp2", |d| (-(0.05 * d).powi(2)).exp()),
        ("linear", |d| ((30.0 - d) / 29.7).max(0.0)),
    ];
    let depths = [2.0, 10.0, 20.0, 45.0];
    user.write(
        "walk.demo",
        depths.iter().fold("niebla-demo 1\nlevel hall.grid\n".to_owned(), |demo, depth| {
            format!("{demo}1 camera=0,3,{},0,0\n", 40.0 - depth)
        }),
    );
    for (renderer, kind, (curve, visibility)) in RENDERERS.into_iter().flat_map(|renderer| {
        ["vertex", "table"].into_iter().flat_map(move |kind| curves.map(|curve| (renderer, kind, curve)))
    }) {
        user.json(&format!("replay walk.demo --frames out --data data --no-hud --size 64x48 --renderer {renderer} --fog {kind} --fog-curve {curve}"));
        for (tick, depth) in (1..).zip(depths) {
            assert_near(
                centre(&user.read_image(&format!("out/{tick:06}.png")))[1].into(),
                255.0 * (1.0 - visibility(depth)),
                2.0,
            );
        }
    }
}

#[test]
fn d4_d5_a_surface_is_its_texture_times_the_ambient_light() {
    let user = user_with_plain_hall([255, 102, 0]);
    for renderer in RENDERERS {
        let seen = centre(&user.shot(&format!("hall.grid --data data --fog off --no-hud --renderer {renderer}")));
        assert!(
            seen.iter().zip([240, 96, 0]).all(|(seen, expected)| seen.abs_diff(expected) <= 1),
            "{renderer}: {seen:?}"
        );
    }
}

#[test]
fn d3_the_vertical_field_is_one_radian() {
    let user = user_with_plain_hall([255, 0, 0]);
    let image = user.shot("hall.grid --data data --fog off --no-hud --pos 0,3,20 --renderer soft");
    let wall_rows = (0..480).filter(|&y| image[(320, y)].0 == [240, 0, 0]).count();
    assert_near(wall_rows as f64, 480.0 * 8.0 / (2.0 * 20.0 * 0.5f64.tan()), 1.0);
}

/// A demo of `count` cameras, each in a random free cell and looking in a random direction.
fn tour_demo(level: &str, grid: &str, rng: &mut TestRng, count: usize) -> String {
    let value = |word| grid.lines().find_map(|line| line.strip_prefix(word)?.trim().parse::<f64>().ok());
    let rows: Vec<_> = grid
        .lines()
        .skip_while(|line| *line != "map")
        .skip(1)
        .take_while(|line| line.starts_with(char::is_numeric))
        .collect();
    let cell = value("cell").unwrap();
    let free = rows
        .iter()
        .enumerate()
        .flat_map(|(row, text)| text.match_indices('0').map(move |(column, _)| (column as f64, row as f64)));
    let free: Vec<_> = free.collect();
    (0..count).fold(format!("niebla-demo 1\nlevel {level}\n"), |mut demo, _| {
        let (column, row) = free[rng.random_range(0..free.len())];
        let x = (column + rng.random_range(0.1..0.9) - rows[0].len() as f64 / 2.0) * cell;
        let z = (rows.len() as f64 / 2.0 - row - rng.random_range(0.1..0.9)) * cell;
        writeln!(
            demo,
            "1 camera={x},{},{z},{},{}",
            rng.random_range(1.0..6.0),
            rng.random_range(0.0..6.3),
            rng.random_range(-0.5..0.5)
        )
        .unwrap();
        demo
    })
}

fn render_tour(user: &TestUser, options: &str) -> Vec<image::RgbImage> {
    let count = number(&user.json(&format!("replay tour.demo --frames out --no-hud {options}"))["frames"]) as u32;
    (1..=count).map(|tick| user.read_image(&format!("out/{tick:06}.png"))).collect()
}

fn seeded_rng() -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[2; 32])
}

#[test]
fn d7_vertex_and_table_fog_differ_by_at_most_2_in_the_built_in_levels() {
    let user = TestUser::new();
    for level in ["arena", "maze"] {
        let grid = std::fs::read_to_string(crate::support::project_file(&format!("data/levels/{level}.grid"))).unwrap();
        user.write("tour.demo", tour_demo(level, &grid, &mut seeded_rng(), 20));
        for options in ["--renderer gl", "--renderer soft", "--renderer soft --fog-curve linear"] {
            let [vertex, table] =
                ["vertex", "table"].map(|kind| render_tour(&user, &format!("--size 160x120 --fog {kind} {options}")));
            let worst = vertex.iter().zip(&table).map(|(a, b)| ImageDifference::between(a, b).mean).fold(0.0, f64::max);
            assert!(worst > 0.0 && worst <= 2.0, "{level} {options}: {worst}");
        }
    }
}

#[test]
fn culling_changes_nothing_on_random_grids() {
    let user = TestUser::new();
    let mut rng = seeded_rng();
    for round in 0..8 {
        let mut rows: Vec<String> =
            (0..12).map(|_| (0..12).map(|_| b"00000000011112345"[rng.random_range(0..17)] as char).collect()).collect();
        rows[5].replace_range(5..7, "00");
        let grid = format!("cell 4\nmap\n{}\nenemy 3 1 2\nenemy 5 -2 2\n", rows.join("\n"));
        user.write("random.grid", &grid);
        user.write("tour.demo", tour_demo("random.grid", &grid, &mut rng, 25));
        let renderer = if round % 4 == 0 { "gl" } else { "soft" };
        let [all, none] = ["all", "none"]
            .map(|cull| render_tour(&user, &format!("--size 160x120 --fog off --cull {cull} --renderer {renderer}")));
        let differing = all.iter().zip(&none).map(|(a, b)| a.pixels().zip(b.pixels()).filter(|(a, b)| a != b).count());
        // Where two blocks meet at an edge, the faces behind it tie in depth with those in front.
        assert!(
            differing.sum::<usize>() <= 3,
            "{renderer}:
{grid}"
        );
    }
}

#[test]
fn d1_d2_each_test_leaves_out_more_and_nothing_is_drawn_from_inside_solid() {
    let user = TestUser::new();
    let counts = |options: &str| user.json(&format!("shot --out shot.png --renderer soft --no-hud {options}"));
    let [all, pvs, frustum, none] =
        ["all", "pvs", "frustum", "none"].map(|cull| number(&counts(&format!("maze --cull {cull}"))["leaves_drawn"]));
    assert!(all < pvs.min(frustum) && pvs.max(frustum) < none);
    assert_eq!(none, number(&user.json("compile maze")["leaves"]));
    assert_eq!(counts("--pos -58,3,0")["triangles"], 0);
    assert_eq!(
        (&counts("--pos 0,3,-30")["objects_drawn"], &counts("--yaw 3.14")["objects_drawn"]),
        (&5.into(), &0.into())
    );
}

#[test]
fn a_level_takes_one_draw_for_each_texture() {
    let user = TestUser::new();
    user.write("three.grid", "map\n00000\n01010\n00000\n");
    assert_eq!(user.json("shot three.grid --out shot.png --renderer soft --no-hud --cull none")["draw_calls"], 3);
}

#[test]
fn d11_the_scopes_opening_is_round_and_the_same_at_every_strength_and_aspect() {
    let user = user_with_plain_hall([255; 3]);
    let opening = |options: &str| {
        let picture = user.shot(&format!("hall.grid --data data --no-hud --renderer soft {options}"));
        let [left, top, right, bottom] =
            changed_area(&picture, &image::RgbImage::new(picture.width(), picture.height()));
        [right - left, bottom - top]
    };
    let [width, height] = opening("--scope 0.7");
    assert!(width.abs_diff(height) <= 1 && (400..480).contains(&height), "{width} × {height}");
    for options in ["--scope 0.1", "--scope 0.4 --size 1600x480", "--scope 0.4 --size 480x900"] {
        assert!(opening(options).iter().all(|side| side.abs_diff(height) <= 2), "{options}");
    }
}

#[test]
fn d8_d9_the_crosshair_is_red_and_the_text_lets_the_scene_through() {
    let lit =
        |colour| user_with_plain_hall(colour).shot("hall.grid --data data --fog off --pos 0,3,38 --renderer soft");
    let on_black = lit([0; 3]);
    let on_blue = lit([0, 0, 255]);
    assert_eq!([(311, 240), (329, 240), (320, 231), (320, 249)].map(|at| on_blue[at].0), [[255, 0, 0]; 4]);
    let health_area = (430..480).flat_map(|y| (0..220).map(move |x| (x, y)));
    let strokes: Vec<_> = health_area.filter(|&at| on_black[at][0] > 180).collect();
    assert!(strokes.len() > 500 && strokes.iter().all(|&at| on_blue[at][2] > on_black[at][2] + 5));
}

#[test]
fn sixteen_bits_are_truly_sixteen_on_every_renderer() {
    let user = TestUser::new();
    for renderer in RENDERERS {
        for (format, max) in
            [("--bpp 16", [32, 64, 32]), ("--format x1r5g5b5", [32; 3]), ("--format r5g6b5 --dither", [32, 64, 32])]
        {
            let found = distinct_channel_values(&user.shot(&format!("--renderer {renderer} {format}")));
            assert!(
                found.iter().zip(max).all(|(&count, max)| count <= max && count > 20),
                "{renderer} {format}: {found:?}"
            );
        }
    }
}

#[test]
fn the_software_device_gives_the_same_bytes_for_any_threads_and_instructions() {
    let draw = |simd: &str, threads| {
        TestUser::new()
            .with_env("NIEBLA_SIMD", simd)
            .shot(&format!("--renderer soft --filter linear --threads {threads}"))
    };
    let reference = draw("plain", 1);
    assert!(reference == draw("sse2", 2) && reference == draw("avx2", 5));
}

#[test]
fn g7_a_character_outside_the_pvs_is_not_queued() {
    let user = TestUser::new();
    user.write(
        "bends.grid",
        "map\n000011111\n111011111\n111000011\n111111011\n111111000\nplayer -16 8\nenemy 1 16 -8\n",
    );
    let objects = ["none", "frustum", "pvs", "all"].map(|cull| {
        let counts =
            user.json(&format!("shot bends.grid --pos -16,3,8 --yaw 2.03 --cull {cull} --renderer soft --out a.png"));
        number(&counts["objects_drawn"])
    });
    assert_eq!(objects, [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_picture_is_written_in_the_format_that_its_name_says() {
    let user = TestUser::new();
    for (name, signature) in
        [("x.jpg", &b"\xFF\xD8\xFF"[..]), ("x.JPEG", b"\xFF\xD8\xFF"), ("x.bmp", b"BM"), ("x", b"\x89PNG")]
    {
        user.json(&format!("shot arena --renderer soft --size 64x48 --out {name}"));
        let file = std::fs::read(user.path(name)).unwrap();
        assert!(file.starts_with(signature), "{name}");
        assert_eq!(image::load_from_memory(&file).unwrap().width(), 64);
    }
}
