//! How the cost of a level grows with its size.

use crate::limits::{brushes_map, floor_obj};
use crate::support::map_text::{block, entity, keyed};
use crate::support::{BINARY, ChildProcess, TestUser, project_file};
use std::f64::consts::{PI, TAU};
use std::time::Instant;

/// Ten times the input may cost this many times the time.
const MAX_GROWTH: f32 = 20.0;

/// A number below `limit` that looks random, and is the same on each run.
fn scattered(index: usize, limit: u64) -> u64 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) % limit
}

fn square_grid(side: usize, is_wall: impl Fn(usize, usize) -> bool) -> String {
    let row = |y| (0..side).map(|x| if is_wall(x, y) { '1' } else { '0' }).chain(['\n']).collect::<String>();
    format!("map\n{}", (0..side).map(row).collect::<String>())
}

fn maze_grid(cells: usize) -> String {
    square_grid(cells.isqrt() | 1, |x, y| {
        x % 2 + y % 2 == 2 || x % 2 + y % 2 == 1 && (x * 7919 + y * 104_729 + x * y) % 5 < 2
    })
}

fn pillars_grid(cells: usize) -> String {
    let side = cells.isqrt();
    square_grid(side, |x, y| x.abs_diff(side / 2) > 2 && scattered(y * side + x, 10) == 0)
}

fn enemies_grid(count: usize) -> String {
    let side = count.isqrt() + 1;
    let enemy = |index: usize| {
        let [x, z] = [index % side, index / side].map(|step| 8.0 * step as f64 - 4.0 * side as f64);
        format!("enemy {} {x} {z} {}\n", index % 5 + 1, index % 6)
    };
    let corner = -4.0 * (side + 3) as f64;
    let hall = square_grid(side + 4, |_, _| false);
    format!("cell 8\n{hall}player {corner} {corner}\n{}", (0..count).map(enemy).collect::<String>())
}

/// A sealed hall from the origin to `width` along X and Y, with the player in its first corner.
fn hall_map(width: f64, world: &str, entities: &str) -> String {
    let far = [width, width, 256.0];
    let wall = |side: usize| {
        let mut low = [-16.0; 3];
        let mut high = far.map(|end| end + 16.0);
        match side % 2 {
            0 => high[side / 2] = 0.0,
            _ => low[side / 2] = far[side / 2],
        }
        block(low, high, "3")
    };
    let walls: String = (0..6).map(wall).collect();
    entity("worldspawn", &(walls + world)) + &keyed("info_player_start", "origin=64 64 24", "") + entities
}

fn pillars_map(count: usize, is_detail: bool) -> String {
    let side = count.isqrt() + 1;
    let pillar = |index: usize| {
        let [x, y] = [(index % side, 0), (index / side, 1)]
            .map(|(step, axis)| (256 + 160 * step as u64 + 8 * scattered(3 * index + axis, 8)) as f64);
        block([x, y, 0.0], [x + 48.0, y + 48.0, (32 + 8 * scattered(3 * index + 2, 21)) as f64], "3")
    };
    let pillars: String = (0..count).map(pillar).collect();
    let width = (160 * side + 512) as f64;
    if is_detail { hall_map(width, "", &entity("func_detail", &pillars)) } else { hall_map(width, &pillars, "") }
}

/// The player starts in a trigger that fires `r0`.
fn relays_map(count: usize, is_loop: bool) -> String {
    let relay = |index: usize| {
        let [name, target] = if is_loop { [0, 0] } else { [index, index + 1] };
        keyed("trigger_relay", &format!("targetname=r{name}; target=r{target}"), "")
    };
    let trigger = keyed("trigger_once", "target=r0", &block([16.0, 16.0, 0.0], [128.0, 128.0, 64.0], "trigger"));
    hall_map(512.0, "", &(trigger + &(0..count).map(relay).collect::<String>()))
}

/// An OBJ's lines for a sheet of quads, each as two triangles. `point` gives a vertex by its column and row.
fn sheet([columns, rows]: [usize; 2], point: impl Fn(usize, usize) -> [f64; 3]) -> String {
    let quad = |at: usize| {
        let corners = [[0, 0], [0, 1], [1, 1], [1, 0]].map(|[x, y]| point(at % columns + x, at / columns + y));
        corners.map(|[x, y, z]| format!("v {x:.5} {y:.5} {z:.5}\n")).concat() + "f -4 -3 -2\nf -4 -2 -1\n"
    };
    (0..columns * rows).map(quad).collect()
}

/// Rolling ground under a pointed roof.
fn terrain_obj(triangles: usize) -> String {
    let side = (triangles / 2).isqrt();
    let ground = |column: usize, row: usize| {
        let [x, z] = [column, row].map(|step| 200.0 * step as f64 / side as f64);
        let is_rim = column.is_multiple_of(side) || row.is_multiple_of(side);
        [x - 100.0, if is_rim { 0.0 } else { 0.8 * (x / 7.0).sin() * (z / 5.0).cos() - 1.0 }, z - 100.0]
    };
    let rim = |at: usize| {
        let step = at % side;
        let [column, row] = [[step, 0], [side, step], [side - step, side], [0, side - step]][at / side % 4];
        let [x, y, z] = ground(column, row);
        format!("v {x:.5} {y:.5} {z:.5}\n")
    };
    let roof = (0..4 * side).map(|at| format!("{}{}v 0 80 0\nf -3 -2 -1\n", rim(at), rim(at + 1)));
    sheet([side; 2], ground) + &roof.collect::<String>()
}

/// A ball that hangs in a room.
fn sphere_obj(triangles: usize) -> String {
    let rows = (triangles / 4).isqrt();
    let point = |column: usize, row: usize| {
        let around = TAU * (column % (2 * rows)) as f64 / (2 * rows) as f64;
        let down = PI * row as f64 / rows as f64;
        [10.0 + 4.0 * down.sin() * around.cos(), 8.0 + 4.0 * down.cos(), 10.0 - 4.0 * down.sin() * around.sin()]
    };
    let corners =
        (0..8).map(|bits| format!("v {} {} {}\n", (bits & 4) * 10 - 20, (bits & 2) * 8, (bits & 1) * 40 - 20));
    let room = "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";
    corners.collect::<String>() + room + &sheet([2 * rows, rows], point)
}

fn timeline_lvl(instants: usize, platforms: usize) -> String {
    let platform = |index: usize| {
        let [x, y] = [index % 16 * 2, 5 + index / 16];
        format!("platform,slab.obj,{x},{y},{},{},{}\n", x + 1, y + 1, 1.0 / (37 + 6 * index) as f64)
    };
    let start = "player_position,0,1\nflatter_position,0,1\ngoal_position,3,1\nlevel_obj,slab.obj";
    format!("{start}\nlevel_length,{instants}\n{}", (0..platforms).map(platform).collect::<String>())
}

/// Linux counts all the memory that a process may write as its data.
#[cfg(target_os = "linux")]
#[test]
fn the_largest_open_grid_compiles_within_256_mb() {
    let user = TestUser::new();
    user.write("open.grid", square_grid(512, |_, _| false));
    let script = "ulimit -d 262144; exec \"$0\" compile open.grid --json --home home --threads 1";
    let summary = ChildProcess::start(user.program("sh").args(["-c", script, BINARY])).json();
    assert_eq!(summary["leaves"], 1);
}

#[test]
fn open_ground_and_a_ball_get_no_pvs_and_a_field_of_pillars_that_reach_the_roof_gets_one() {
    let user = TestUser::new();
    let visible_fraction = |name: &str, text: String| {
        user.write(name, text);
        let summary = user.json(&format!("compile {name}"));
        assert!(summary["sealed"] == true && summary["portals"].as_u64() > Some(1000), "{name}: {summary}");
        summary["mean_visible_leaves"].as_f64().unwrap() / summary["leaves"].as_f64().unwrap()
    };
    assert_eq!(visible_fraction("terrain.obj", terrain_obj(800)), 1.0);
    assert_eq!(visible_fraction("ball.obj", sphere_obj(1000)), 1.0);
    assert!(visible_fraction("pillars.grid", pillars_grid(8000)) < 0.5);
}

#[test]
#[ignore = "a benchmark"]
fn ten_times_the_usual_size() {
    let user = TestUser::new();
    user.copy(&project_file("tests/formats/v1-slab.obj"), "slab.obj");
    let play = |level: &str, input: &str| {
        user.write(&format!("{level}.demo"), format!("niebla-demo 2\nlevel {level}\n{input}\n"));
        format!("replay --headless {level}.demo")
    };
    type Make<'a> = &'a dyn Fn(usize) -> String;
    // A case with no command is compiled.
    let cases: [(Option<String>, &str, usize, Make); 15] = [
        (None, "unsealed-brushes.map", 1000, &brushes_map),
        (None, "unsealed-triangles.obj", 10_000, &|triangles| floor_obj((triangles / 2).isqrt())),
        (None, "maze-cells.grid", 1600, &maze_grid),
        (None, "open-cells.grid", 26_000, &|cells| square_grid(cells.isqrt(), |_, _| false)),
        (None, "pillar-cells.grid", 10_000, &pillars_grid),
        (None, "detail-brushes.map", 1000, &|count| pillars_map(count, true)),
        (None, "pillar-brushes.map", 300, &|count| pillars_map(count, false)),
        (None, "terrain-triangles.obj", 2000, &terrain_obj),
        (None, "sphere-triangles.obj", 1600, &sphere_obj),
        (Some(play("enemies.grid", "200")), "enemies.grid", 1000, &enemies_grid),
        (Some(play("looping-relays.map", "50")), "looping-relays.map", 500, &|count| relays_map(count, true)),
        (Some(play("chained-relays.map", "4100")), "chained-relays.map", 400, &|count| relays_map(count, false)),
        (Some(play("platforms.lvl", "1 order-jump")), "platforms.lvl", 25, &|count| timeline_lvl(100_000, count)),
        (Some("shot --renderer soft --out a.png instants.lvl".into()), "instants.lvl", 3000, &|instants| {
            timeline_lvl(instants, 0)
        }),
        (Some("replay --headless ticks.demo".into()), "ticks.demo", 30_000, &|ticks| {
            format!("niebla-demo 1\n{}", "1 forward turn=0.01\n".repeat(ticks))
        }),
    ];
    let mut too_steep = Vec::new();
    for (command, name, usual, make) in cases {
        let command = command.unwrap_or_else(|| format!("compile {name}"));
        let [one, ten] = [usual, 10 * usual].map(|size| {
            user.write(name, make(size));
            let start = Instant::now();
            let output = user.run(&format!("{command} --threads 1"));
            assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
            start.elapsed().as_secs_f32()
        });
        println!("{usual} {name}: {one:.2} s; ten times as many: {ten:.2} s, {:.1} times that", ten / one);
        too_steep.extend((ten / one > MAX_GROWTH).then_some(name));
    }
    assert_eq!(too_steep, [""; 0]);
}
